//! A picture, a GIF or a page of a log's first fault, or of the frames that were asked for.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::ArgMatches;

use crate::diagnose::log::{Fault, Log, News, Options, View};
use crate::language::{Language, Phrase, excerpt, phrase};
use crate::platform::cli::console::Console;
use crate::platform::cli::flags::flag_value;
use crate::platform::files::{FileIdentity, cannot_write, write_atomically};
use crate::render::export::{Export, page};
use crate::render::views::{Format, Scale, Style};
use crate::scene::{Scene, Theme};

const MOST_FRAMES: u64 = 600;
/// A film goes on after its fault, and a fault is known only some frames after it began.
const FRAMES_AFTER: u64 = 30;
/// A fault that goes on for longer is told as it is by then, before its first frames are dropped.
const LONGEST_FAULT: u64 = 10_000;

pub struct Picture {
    path: PathBuf,
    format: Format,
    /// As the game counts.
    wanted: Option<RangeInclusive<u64>>,
    /// The places of the first run of frames with those numbers.
    found: Option<RangeInclusive<u64>>,
    log: Log,
    pub has_its_frames: bool,
}

impl Picture {
    pub fn asked_for(matches: &ArgMatches, options: &Options) -> Result<Option<Self>, Phrase> {
        let Some(path) = matches.get_one::<PathBuf>("output").cloned() else { return Ok(None) };
        let shown = path.display();
        let format = Format::of(&path).ok_or_else(|| {
            phrase!("cannot write {shown}: the formats are .png, .svg, .gif and .html", shown)
        })?;
        let inputs = ["log", "level"]
            .into_iter()
            .filter_map(|name| FileIdentity::of(matches.get_one::<PathBuf>(name)?));
        if inputs.map(Some).any(|input| input == FileIdentity::of(&path)) {
            return Err(phrase!(
                "{shown} is being read, and would be overwritten; give another place after -o",
                shown
            ));
        }
        // This is told now, and not after the game has been played.
        if path.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            return Err(cannot_write(&path, &std::io::ErrorKind::NotFound.into()));
        }
        let (wanted, log) = (flag_value(matches, "frames", read_frames)?, Log::new(options.clone()));
        Ok(Some(Self { path, format, wanted, found: None, log, has_its_frames: false }))
    }

    pub fn hear(&mut self, news: News) {
        if self.has_its_frames {
            return;
        }
        let first_ongoing = news.ongoing.iter().map(|fault| *fault.places.start()).min();
        let start = self.log.places().end;
        self.log.append(news);
        (start..self.log.places().end).for_each(|place| self.look_at(place));
        let last = match (&self.wanted, &self.found) {
            (None, _) => self.log.faults().front().map(|fault| *fault.places.start()),
            (_, found) => found.as_ref().map(|found| *found.end()),
        };
        self.has_its_frames = last.is_some_and(|last| {
            let goes_on = first_ongoing.is_some_and(|first| first <= last);
            self.log.places().end > last + if goes_on { LONGEST_FAULT } else { FRAMES_AFTER }
        });
    }

    fn look_at(&mut self, place: u64) {
        let number = |place| self.log.entry(place).map(|entry| entry.number);
        if !self.wanted.as_ref().zip(number(place)).is_some_and(|(wanted, number)| wanted.contains(&number)) {
            return;
        }
        match &self.found {
            None => self.found = Some(place..=place),
            Some(run) if run.end() + 1 == place && number(*run.end()) < number(place) => {
                self.found = Some(*run.start()..=place)
            }
            Some(_) => {}
        }
    }

    pub fn has_no_subject(&self) -> bool {
        self.wanted.is_none() && self.log.faults().is_empty()
    }

    pub fn no_fault() -> Phrase {
        phrase!("no fault was found, so no picture is written; choose frames with --frames FROM-TO")
    }

    /// After a report, the file's name goes to standard error.
    pub fn save(&self, follows_a_report: bool, console: &mut Console) -> Result<(), Phrase> {
        let (language, path) = (console.language, self.path.display());
        let (places, fault) = self.subject()?;
        let style = Style::new(Theme::default(), language);
        let export = |scene| Export::of_scene(scene, style, Scale::ONE, self.format);
        let no_frame = || phrase!("there is no frame to show");
        let view = View::of_frames(&self.log, places.clone()).ok_or_else(no_frame)?;
        let first = match self.format {
            Format::Gif => Export::of_film(self.log.film(places, view, language), style, Scale::ONE)?,
            _ => export(self.still(places, fault, view, language).ok_or_else(no_frame)?)?,
        };
        console.warn(first.warning());
        match fault {
            Some(fault) if self.format == Format::Html => {
                let caption = phrase!("{cause} {cure}", cause = &fault.cause, cure = &fault.cure);
                let step = Scene { caption: Some(caption.get(language).into()), ..fault.step.clone() };
                let html = page(&[first, export(step)?], fault.title().get(language));
                write_atomically(&self.path, |out| out.write_all(html.as_bytes()))?;
            }
            _ => first.save(&self.path, &mut |_| {})?,
        }
        if follows_a_report {
            console.tell(&phrase!("Saved {path}", path));
        } else {
            writeln!(console.out, "{path}").ok();
        }
        Ok(())
    }

    /// The places of the frames to show, and the first fault among them.
    fn subject(&self) -> Result<(RangeInclusive<u64>, Option<&Fault>), Phrase> {
        let Some(wanted) = &self.wanted else {
            let first = self.log.faults().front().ok_or_else(Self::no_fault)?;
            return Ok((self.log.places_round(*first.places.start()), Some(first)));
        };
        let places = self.found.clone().ok_or_else(|| {
            let newest = self.log.entry(self.log.places().end.saturating_sub(1));
            let (from, to, last) = (wanted.start(), wanted.end(), newest.map_or(0, |entry| entry.number));
            phrase!("the log has no frame from {from} to {to}; its last is frame {last}", from, to, last)
        })?;
        let fault = places.clone().find_map(|place| self.log.fault_at(place));
        Ok((places, fault.map(|index| &self.log.faults()[index])))
    }

    /// Of chosen frames, it is the first that has a fault, or else the last, with its trail.
    fn still(
        &self,
        places: RangeInclusive<u64>,
        fault: Option<&Fault>,
        view: View,
        language: Language,
    ) -> Option<Scene> {
        let place = match fault {
            Some(fault) if self.wanted.is_none() => return self.log.scene_of(fault, language),
            Some(fault) => *fault.places.start().max(places.start()),
            None => *places.end(),
        };
        self.log.film(place..=place, view, language).pop()
    }
}

fn read_frames(text: &str) -> Result<RangeInclusive<u64>, Phrase> {
    let (from, to) = text.split_once('-').unwrap_or((text, text));
    match [from, to].map(|number| number.trim().parse::<u64>()) {
        [Ok(from), Ok(to)] if from <= to && to - from < MOST_FRAMES => Ok(from..=to),
        [Ok(from), Ok(to)] if from <= to => Err(phrase!("the limit is {most} frames", most = MOST_FRAMES)),
        _ => {
            Err(phrase!("\"{text}\" is not a first and a last frame, such as 200-230", text = excerpt(text)))
        }
    }
}
