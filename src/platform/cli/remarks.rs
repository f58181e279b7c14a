//! What the command line says of how it read a pair.

use std::path::Path;

use clap::ArgMatches;

use super::flags::chosen;
use crate::geometry::{Bodies, Body};
use crate::language::{Phrase, phrase};
use crate::lessons::explain::{OtherReading, dilemma, other_readings, strict_test};
use crate::platform::files::{Content, is_a_pair, open};
use crate::scene::Keyword;
use crate::scene::notation::{Convention, Conventions, Doubt, Reader};

const MOST_NOTES: usize = 20;

pub fn conventions(matches: &ArgMatches) -> Result<Conventions, Phrase> {
    Ok(Conventions {
        engine: chosen(matches, "engine")?,
        rects: chosen(matches, "rects")?,
        circles: chosen(matches, "circles")?,
    })
}

/// Fails if the verdict on `text`, which `reader` has just read, would rest on a guess.
pub fn refuse_a_guess(text: &str, level: &[Body], bodies: &Bodies, reader: &Reader) -> Result<(), Phrase> {
    if reader.readings.iter().all(|reading| reading.doubt != Doubt::Guess) {
        return Ok(());
    }
    let Some(readings) =
        dilemma(bodies, &other_readings(bodies, reader, |again| again.pair_in_level(text, level)))
    else {
        return Ok(());
    };
    let [one, other] = readings.each_ref().map(with_its_flag);
    Err(phrase!(
        "libraries read this in two ways: {one}; {other}. Give one of those flags, or name the library with --engine",
        one,
        other
    ))
}

/// A file means the same whatever the flags say, so they are only for a pair.
pub fn open_with_no_guess(argument: &Path, reader: &mut Reader) -> Result<Content, Phrase> {
    if !is_a_pair(argument) {
        reader.conventions = Conventions::default();
        return open(argument, reader);
    }
    let content = open(argument, reader)?;
    if let Content::Scene(opened) = &content {
        refuse_a_guess(&argument.to_string_lossy(), &[], &opened.scene.bodies, reader)?;
    }
    Ok(content)
}

fn with_its_flag(reading: &OtherReading) -> Phrase {
    let flag = match reading.convention {
        Convention::Rects(rects) => format!("--rects {}", rects.word()),
        Convention::Circles(circles) => format!("--circles {}", circles.word()),
    };
    phrase!("{upset} ({flag})", upset = reading.outcome, flag)
}

/// The notes that `check` makes, each said once however long the file.
#[derive(Default)]
pub struct Remarks {
    notes: Vec<Phrase>,
    has_told_of_conventions: bool,
}

impl Remarks {
    /// Returns the notes on how `reader` read `text`, except those that have been printed before.
    pub fn on(&mut self, text: &str, level: &[Body], bodies: &Bodies, reader: &Reader) -> Vec<Phrase> {
        let mut news = Vec::new();
        let of_touching = reader.deciding_library().and_then(|library| strict_test(bodies, library));
        for note in reader.notes.iter().chain(&of_touching) {
            if self.notes.len() <= MOST_NOTES && !self.notes.contains(note) {
                self.notes.push(note.clone());
                news.push(if self.notes.len() <= MOST_NOTES {
                    note.clone()
                } else {
                    phrase!("further notes of this kind are left out")
                });
            }
        }
        if !self.has_told_of_conventions && reader.readings.iter().any(|reading| reading.doubt != Doubt::None)
        {
            let others = other_readings(bodies, reader, |again| again.pair_in_level(text, level));
            let upsets = others.iter().filter(|other| other.changes_the_verdict).map(with_its_flag);
            let note = upsets.reduce(|first, next| phrase!("{first}; {next}", first, next));
            self.has_told_of_conventions = note.is_some();
            news.extend(note);
        }
        news
    }
}
