//! Results to standard output; warnings, errors and progress to standard error.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use crate::language::{Language, Phrase, phrase};
use crate::platform::desktop::show_error_box;

pub enum Failure {
    Message(Phrase),
    /// The errors have been reported one by one.
    Reported,
    /// As `Reported`, for a program that could not be tested, or a log that could not be judged.
    NoVerdict,
    Output(io::Error),
}

impl From<Phrase> for Failure {
    fn from(message: Phrase) -> Self {
        Self::Message(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub struct Console {
    pub language: Language,
    pub out: BufWriter<StdoutLock<'static>>,
    /// For a user who has no terminal.
    pub shows_errors_in_a_box: bool,
}

impl Console {
    pub fn new(language: Language) -> Self {
        let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        Self { language, out, shows_errors_in_a_box: false }
    }

    pub fn tell(&mut self, message: &Phrase) {
        // Flushed first, so that a terminal shows both streams in order. A failure here shows
        // again at the next write, and there is nowhere to report one of standard error's.
        self.out.flush().ok();
        io::stderr().write_all(format!("{}\n", message.get(self.language)).as_bytes()).ok();
    }

    pub fn warn(&mut self, warning: Option<Phrase>) {
        if let Some(warning) = warning {
            self.tell(&phrase!("warning: {warning}", warning));
        }
    }

    pub fn note(&mut self, note: Phrase) {
        self.tell(&phrase!("note: {note}", note));
    }

    pub fn report(&mut self, error: Phrase) {
        let error = phrase!("error: {error}", error);
        self.tell(&error);
        if self.shows_errors_in_a_box {
            show_error_box(error.get(self.language));
        }
    }

    /// clap answers with a mistake in the arguments, or with the help or the version.
    pub fn exit_with(&self, answer: &clap::Error) -> ! {
        if self.shows_errors_in_a_box && answer.use_stderr() {
            show_error_box(&answer.to_string());
        }
        answer.exit()
    }

    pub fn finish(mut self, outcome: Result<(), Failure>) -> ExitCode {
        let flushed = self.out.flush().map_err(Failure::Output);
        match outcome.and(flushed) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Err(Failure::Output(error)) => self.report(phrase!("cannot write the output: {error}", error)),
            Err(Failure::Message(message)) => self.report(message),
            Err(Failure::Reported) => {}
            Err(Failure::NoVerdict) => return ExitCode::from(2),
        }
        ExitCode::FAILURE
    }
}
