//! `replay`: a game's log in the window, as a report, or as a picture.
//!
//! | job | files |
//! |---|---|
//! | `--report` and `--json` | `report` |
//! | `-o` and `--frames` | `picture` |

mod picture;
mod report;

use std::ffi::OsString;
use std::fs::File;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use clap::ArgMatches;

use super::arguments::what_to_print;
use super::console::{Console, Failure};
use super::flags::chosen;
use super::level::surroundings;
use super::remarks::conventions;
use crate::diagnose::log::{Named, News, Options};
use crate::geometry::Body;
use crate::lab::{FirstScreen, LogSource};
use crate::language::{Language, Phrase, phrase};
use crate::platform::desktop;
use crate::platform::files::{cannot_read, how_to_follow_a_game, is_source_code, within};
use crate::platform::logs::{PassOn, follow};
use crate::platform::programs::put_off_signals_during;
use picture::Picture;
use report::{Counts, Report};

pub fn run(matches: &ArgMatches, language: Option<Language>, console: &mut Console) -> Result<(), Failure> {
    match replay(matches, language, console) {
        // Status 1 says that faults were found, so no error may end with it.
        Err(Failure::Message(message)) => console.report(message),
        // Only faults are printed before the end, so the reader that left has seen one.
        Err(Failure::Output(error)) if error.kind() == std::io::ErrorKind::BrokenPipe => {
            return Err(Failure::Reported);
        }
        Err(Failure::Output(error)) => console.report(phrase!("cannot write the output: {error}", error)),
        outcome => return outcome,
    }
    Err(Failure::NoVerdict)
}

fn replay(matches: &ArgMatches, language: Option<Language>, console: &mut Console) -> Result<(), Failure> {
    let (source, options) = (source(matches)?, options(matches, console)?);
    let (report, picture) = (Report::asked_for(matches, &source), Picture::asked_for(matches, &options)?);
    if report.is_none() && picture.is_none() {
        return Ok(desktop::open(FirstScreen::Replay(source, Box::new(options)), language)?);
    }
    let pass_on = if matches.get_flag("json") { PassOn::AllToErrors } else { PassOn::EachToItsOwn };
    put_off_signals_during(|stop| {
        let outcome =
            Job { source, report, picture, counts: Counts::default() }.run(options, pass_on, stop, console);
        // A signal ends the program as soon as this returns.
        match outcome {
            Err(Failure::Message(message)) if stop.load(Ordering::Relaxed) => {
                console.report(message);
                Err(Failure::NoVerdict)
            }
            outcome => {
                console.out.flush().ok();
                outcome
            }
        }
    })
}

fn source(matches: &ArgMatches) -> Result<LogSource, Phrase> {
    let mut words = matches.get_many::<OsString>("command").into_iter().flatten().cloned();
    Ok(match matches.get_one::<PathBuf>("log") {
        None => LogSource::Command(words.next().unwrap_or_default(), words.collect()),
        Some(path) if path == Path::new("-") => LogSource::StandardInput,
        Some(path) if is_source_code(path) => {
            return Err(
                within(path, phrase!("this is source code, and not a log.")).above(how_to_follow_a_game())
            );
        }
        Some(path) => {
            // A mistyped name is told here, and opens no window. Opening a named pipe would wait.
            if path.is_file() || !path.exists() {
                File::open(path).map_err(|error| cannot_read(path, &error))?;
            }
            LogSource::File(path.clone())
        }
    })
}

fn options(matches: &ArgMatches, console: &mut Console) -> Result<Options, Phrase> {
    let level = surroundings(matches, console)?;
    let named = |Body { name, shape, .. }| Named { name: (!name.is_empty()).then(|| name.into()), shape };
    Ok(Options {
        conventions: conventions(matches)?,
        y_axis: chosen(matches, "y-axis")?.or(level.as_ref().map(|level| level.y_axis)),
        body: matches.get_one::<String>("body").cloned(),
        ignored: matches.get_many::<String>("ignore").into_iter().flatten().cloned().collect(),
        level: level.into_iter().flat_map(|level| level.obstacles).map(named).collect(),
    })
}

struct Job {
    source: LogSource,
    report: Option<Report>,
    picture: Option<Picture>,
    counts: Counts,
}

impl Job {
    fn run(
        mut self,
        options: Options,
        pass_on: PassOn,
        stop: &AtomicBool,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let mut written = Ok(());
        let ending = follow(&self.source.clone(), options, pass_on, stop, &mut |news| {
            written = self.hear(news, console);
            if written.is_err() || self.has_enough() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        written?;
        if stop.load(Ordering::Relaxed) {
            console.note(phrase!("interrupted; only the frames so far were judged"));
        } else if let Some(ending) = ending {
            console.tell(&ending);
        }
        self.counts.tell_of_the_rest(console);
        let has_a_report = self.report.is_some();
        if let Some(report) = self.report {
            report.finish(&self.counts, console)?;
        }
        if self.counts.frames == 0 {
            return Err(self.counts.no_frame(&self.source).above(what_to_print()).into());
        }
        match self.picture {
            Some(picture) if picture.has_no_subject() && has_a_report => console.note(Picture::no_fault()),
            Some(picture) => picture.save(has_a_report, console)?,
            None => {}
        }
        if has_a_report && self.counts.faults > 0 { Err(Failure::Reported) } else { Ok(()) }
    }

    fn hear(&mut self, news: News, console: &mut Console) -> std::io::Result<()> {
        self.counts.add(&news, console);
        if let Some(report) = &mut self.report {
            report.tell_of(&news.faults, console)?;
        }
        if let Some(picture) = &mut self.picture {
            picture.hear(news);
        }
        Ok(())
    }

    /// A game is never ended for a picture's sake.
    fn has_enough(&self) -> bool {
        matches!(self.source, LogSource::File(_))
            && self.report.is_none()
            && self.picture.as_ref().is_some_and(|picture| picture.has_its_frames)
    }
}
