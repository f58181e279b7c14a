//! The faults of a log, in words or as JSON. Nothing is kept in memory once it has been told.

use std::io::{self, Seek, Write};

use clap::ArgMatches;
use serde_json::json;
use tempfile::SpooledTempFile;

use crate::diagnose::log::{Fault, News, tally};
use crate::lab::LogSource;
use crate::language::{Language, Phrase, phrase};
use crate::platform::cli::console::Console;
use crate::platform::cli::json::write_object;
use crate::platform::programs::printable;
use crate::scene::Keyword;

const MOST_UNREADABLE_TOLD: usize = 5;

#[derive(Default)]
pub struct Counts {
    pub frames: usize,
    pub faults: usize,
    unreadable: usize,
    unreadable_told: usize,
}

impl Counts {
    pub fn add(&mut self, news: &News, console: &mut Console) {
        for cause in news.unreadable.iter().take(MOST_UNREADABLE_TOLD - self.unreadable_told) {
            self.unreadable_told += 1;
            console.warn(Some(cause.clone()));
        }
        self.frames += news.entries.len();
        self.faults += news.faults.len();
        self.unreadable += news.unreadable.len() + news.more_unreadable;
    }

    pub fn tell_of_the_rest(&self, console: &mut Console) {
        let more = self.unreadable - self.unreadable_told;
        console.warn((more > 0).then(|| phrase!("…and {more} more", more)));
    }

    pub fn no_frame(&self, source: &LogSource) -> Phrase {
        match source {
            _ if self.unreadable > 0 => phrase!("no frame could be read."),
            LogSource::Command(..) => phrase!("the game printed no frame."),
            _ => phrase!("the log has no frame."),
        }
    }

    fn summary(&self) -> Phrase {
        let Self { frames, faults, unreadable, .. } = *self;
        let found = phrase!("{tally}.", tally = tally(faults, frames as u64));
        match unreadable {
            0 => found,
            _ => found.above(phrase!(
                "Lines that could not be read, and were not judged: {unreadable}.",
                unreadable
            )),
        }
    }
}

pub enum Report {
    Json,
    Words,
    /// The words wait until the game has ended, or they would scroll away among its own lines.
    WordsAfterTheGame(SpooledTempFile),
}

impl Report {
    pub fn asked_for(matches: &ArgMatches, source: &LogSource) -> Option<Self> {
        match source {
            _ if matches.get_flag("json") => Some(Self::Json),
            _ if !matches.get_flag("report") => None,
            LogSource::Command(..) => Some(Self::WordsAfterTheGame(SpooledTempFile::new(1 << 20))),
            _ => Some(Self::Words),
        }
    }

    pub fn tell_of(&mut self, faults: &[Fault], console: &mut Console) -> io::Result<()> {
        for fault in faults {
            match self {
                Self::Json => write_json(fault, &mut console.out)?,
                Self::Words => console.out.write_all(in_words(fault, console.language).as_bytes())?,
                Self::WordsAfterTheGame(kept) => {
                    kept.write_all(in_words(fault, console.language).as_bytes())?
                }
            }
        }
        console.out.flush()
    }

    pub fn finish(self, counts: &Counts, console: &mut Console) -> io::Result<()> {
        let Counts { frames, faults, unreadable, .. } = *counts;
        match self {
            Self::Json => {
                let mut fields = vec![("frames", frames), ("faults", faults)];
                fields.extend((unreadable > 0).then_some(("unreadable", unreadable)));
                return write_object(&mut console.out, &fields);
            }
            _ if frames == 0 => return Ok(()),
            Self::Words => {}
            Self::WordsAfterTheGame(mut kept) => {
                writeln!(console.out)?;
                kept.rewind()?;
                io::copy(&mut kept, &mut console.out)?;
            }
        }
        writeln!(console.out, "{}", counts.summary().get(console.language))?;
        if faults > 0 {
            let advice = phrase!("To watch it, leave out --report. For a bug report, add -o fault.gif.");
            writeln!(console.out, "{}", advice.get(console.language))?;
        }
        Ok(())
    }
}

fn write_json(fault: &Fault, out: &mut impl Write) -> io::Result<()> {
    let fields = [
        ("fault", json!(fault.kind.keyword())),
        ("frame", json!(fault.frames.start())),
        ("last_frame", json!(fault.frames.end())),
        ("obstacle", json!(fault.obstacle)),
        ("pair", json!(pair_of(fault))),
    ];
    write_object(out, &fields)
}

/// The step in the plain notation, with the move of each obstacle that has one.
fn pair_of(fault: &Fault) -> String {
    let bodies = &fault.step.bodies;
    let shapes = bodies.ids().enumerate().map(|(index, id)| match bodies.motion_of(id) {
        Some(by) if index > 0 => format!("{} moving {} {}", bodies.shape(id), by.x, by.y),
        _ => bodies.shape(id).to_string(),
    });
    let motion = bodies.motion().map(|by| format!("move {} {}", by.x, by.y));
    Vec::from_iter(shapes.chain(motion)).join(" | ")
}

fn in_words(fault: &Fault, language: Language) -> String {
    let (pair, axis) = (pair_of(fault), fault.step.y_axis().word());
    let lines = [
        fault.what.clone(),
        fault.cause.clone(),
        fault.cure.clone(),
        phrase!("The code: overlap-lab code {topic} --in LANGUAGE", topic = fault.code.keywords()),
        phrase!("This step: overlap-lab \"{pair}\" --y-axis {axis}", pair, axis),
    ];
    let lines = String::from_iter(lines.iter().map(|line| format!("  {}\n", line.get(language))));
    // The names in it are the log's, and must not steer the terminal.
    printable(&format!("{}\n{lines}\n", fault.title().get(language)))
}
