//! A user's game. It keeps the lab's standard input, folder and environment; only its output is taken.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use super::child::{Running, duplicate, line_buffered_pipe};
use super::conversation::TICK;
use super::launch::Launch;
use super::program::describe_status;
use crate::language::{Phrase, phrase};

/// A game that is asked to end has this long to save its state.
const TIME_TO_END: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub enum Stream {
    Output,
    Errors,
}

impl Stream {
    /// With no lock, since the main thread holds that of standard output.
    pub fn of_the_lab(self) -> io::Result<File> {
        match self {
            Self::Output => duplicate(io::stdout()),
            Self::Errors => duplicate(io::stderr()),
        }
    }
}

type Outputs = Vec<(Stream, Box<dyn Read + Send>)>;

/// On Linux it ends with the thread that started it.
pub struct Game(Running);

impl Game {
    /// With one stream, all that it prints comes as `Errors`.
    pub fn start(
        program: &OsStr,
        arguments: &[OsString],
        is_one_stream: bool,
    ) -> Result<(Self, Outputs), Phrase> {
        let start = || {
            let mut command = Command::new(program);
            command.args(arguments);
            if std::env::var_os("PYTHONUNBUFFERED").is_none() {
                command.env("PYTHONUNBUFFERED", "1");
            }
            let (output, its_output) = line_buffered_pipe()?;
            let outputs: Outputs = if is_one_stream {
                command.stderr(its_output.try_clone()?);
                vec![(Stream::Errors, Box::new(output))]
            } else {
                let (errors, its_errors) = io::pipe()?;
                command.stderr(its_errors);
                vec![(Stream::Output, Box::new(output)), (Stream::Errors, Box::new(errors))]
            };
            command.stdout(its_output);
            Ok((Self(Running::start_in_the_terminal(command)?), outputs))
        };
        start().map_err(|error| Launch::of(program).cannot_start(&error))
    }

    pub fn has_exited(&mut self) -> bool {
        self.0.exit_status().is_some()
    }

    pub fn ask_to_end(&self) {
        self.0.ask_to_end();
    }

    /// Ends it and all that it started, and says what became of it.
    pub fn end(mut self) -> Phrase {
        match self.0.exit_status() {
            Some(status) if status.success() => phrase!("The game has ended."),
            Some(status) => phrase!("The game has ended with {status}.", status = describe_status(status)),
            None => phrase!("The game was stopped."),
        }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let asked = Instant::now();
        self.ask_to_end();
        while !self.has_exited() && asked.elapsed() < TIME_TO_END {
            thread::sleep(TICK);
        }
    }
}
