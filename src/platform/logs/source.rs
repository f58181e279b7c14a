//! The threads that read a log's lines as soon as they come, and those that pass a game's output on.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::backlog::{Backlog, Limit};
use crate::lab::LogSource;
use crate::language::{Phrase, phrase};
use crate::platform::files::{Lines, cannot_read, how_to_follow_a_game, is_source_code};
use crate::platform::programs::{Game, Stream};

const READ_AHEAD_IN_A_FILE: usize = 1 << 20;
/// Hours of any game's frames.
const MOST_BEHIND_A_GAME: usize = 256 << 20;

/// Where a game's own output goes.
#[derive(Clone, Copy, PartialEq)]
pub enum PassOn {
    EachToItsOwn,
    AllToErrors,
}

pub struct Source {
    /// Whole lines of UTF-8, each with `\n` after it.
    pub lines: Arc<Backlog>,
    pub game: Option<Game>,
    /// Each returns what came after its last line end.
    readers: Vec<JoinHandle<Result<String, Phrase>>>,
    writers: Vec<JoinHandle<()>>,
}

impl Source {
    pub fn open(source: &LogSource, pass_on: PassOn) -> Result<Self, Phrase> {
        let limit = match source {
            LogSource::File(path) if path.is_file() => Limit::WaitAt(READ_AHEAD_IN_A_FILE),
            // What is this far ahead is a long file that comes through a pipe, and none of it may be lost.
            LogSource::File(_) | LogSource::StandardInput => Limit::WaitAt(MOST_BEHIND_A_GAME),
            LogSource::Command(..) => Limit::LoseAt(MOST_BEHIND_A_GAME),
        };
        let mut opened =
            Self { lines: Backlog::new(limit), game: None, readers: Vec::new(), writers: Vec::new() };
        match source.clone() {
            LogSource::File(path) => opened.read(&path.clone(), || File::open(path)),
            LogSource::StandardInput => opened.read(Path::new("-"), || Ok(io::stdin())),
            LogSource::Command(program, arguments) => opened.run(&program, &arguments, pass_on)?,
        }
        Ok(opened)
    }

    /// Even opening may wait, if the file is a named pipe.
    fn read<R: Read>(&mut self, name: &Path, open: impl FnOnce() -> io::Result<R> + Send + 'static) {
        let (name, lines) = (name.to_owned(), self.lines.clone());
        self.readers.push(thread::spawn(move || {
            open().and_then(|input| read_lines(input, &lines)).map_err(|error| cannot_read(&name, &error))
        }));
    }

    fn run(&mut self, program: &OsStr, arguments: &[OsString], pass_on: PassOn) -> Result<(), Phrase> {
        // Only one stream keeps the exact order of frames and errors, so it is used if both go to one place.
        let is_one_stream =
            pass_on == PassOn::AllToErrors || io::stdout().is_terminal() && io::stderr().is_terminal();
        let (game, outputs) = Game::start(program, arguments, is_one_stream).map_err(|cause| {
            if is_source_code(Path::new(program)) { cause.above(how_to_follow_a_game()) } else { cause }
        })?;
        self.game = Some(game);
        for (stream, input) in outputs {
            let copy = Backlog::new(Limit::LoseAt(MOST_BEHIND_A_GAME));
            let to_write = copy.clone();
            self.read(Path::new(program), || Ok(Copying { input, copy }));
            self.writers.push(thread::spawn(move || {
                // If the lab's output is closed, the game and its replay still go on.
                write_out(&to_write, stream).ok();
                to_write.abandon();
            }));
        }
        Ok(())
    }

    pub fn is_at_its_end(&self) -> bool {
        self.readers.iter().all(JoinHandle::is_finished)
    }

    /// The last line of each stream that has ended with no line end.
    pub fn unfinished_lines(&mut self) -> Result<Vec<String>, Phrase> {
        let ended = self.readers.extract_if(.., |reader| reader.is_finished());
        let rests = ended.map(|reader| reader.join().unwrap_or(Err(phrase!("the log could not be read"))));
        rests.filter(|rest| rest.as_deref() != Ok("")).collect()
    }

    pub fn has_passed_all_on(&self) -> bool {
        self.writers.iter().all(JoinHandle::is_finished)
    }
}

impl Drop for Source {
    fn drop(&mut self) {
        // The game may print as it ends, so its output is read until then.
        self.game = None;
        self.lines.abandon();
    }
}

/// Returns what came after the last line end.
fn read_lines(input: impl Read, backlog: &Backlog) -> io::Result<String> {
    let (mut lines, mut batch) = (Lines::new(input), String::new());
    while let Some(line) = lines.next_line_as_it_is()? {
        if !line.ends_with('\n') {
            return Ok(line);
        }
        batch += &line;
        if lines.may_wait() && !backlog.push(std::mem::take(&mut batch).as_bytes()) {
            break;
        }
    }
    Ok(String::new())
}

/// Keeps a copy of all that is read through it.
struct Copying<R> {
    input: R,
    copy: Arc<Backlog>,
}

impl<R: Read> Read for Copying<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.copy.push(&buffer[..length]);
        Ok(length)
    }
}

fn write_out(backlog: &Arc<Backlog>, stream: Stream) -> io::Result<()> {
    let mut out = stream.of_the_lab()?;
    loop {
        // The thread that reads holds the only other reference, until the stream ends.
        let is_the_last = Arc::strong_count(backlog) == 1;
        let Some(mut batch) = backlog.take(Duration::from_millis(if is_the_last { 0 } else { 50 }))? else {
            if is_the_last {
                return Ok(());
            }
            continue;
        };
        io::copy(&mut batch.bytes, &mut out)?;
        if let Some(count) = batch.lines_lost {
            writeln!(out, "\n[overlap-lab: {count} lines were not passed on]")?;
        }
    }
}
