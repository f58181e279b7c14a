//! A user's program, ready to answer pairs.

use std::fs::File;
use std::path::Path;
use std::process::ExitStatus;
use std::sync::atomic::AtomicBool;

use tempfile::TempDir;

use super::conversation::{FULL_PATIENCE, Limits, converse};
use super::functions::{choose, function_to_test};
use super::launch::Launch;
use super::toolchain::{Build, Built};
use super::words::{printable, quoting};
use crate::diagnose::trial::{Halt, Question, Run, describe_halt};
use crate::geometry::Pair;
use crate::lab::{ProgramLanguage, ProgramSource};
use crate::language::{Phrase, phrase};
use crate::lessons::listings::Exercise;
use crate::platform::files::{cannot_read, cannot_write};

#[derive(Debug)]
pub struct Program {
    launch: Launch,
    /// The name and parameters of the function that we call, if the file has no loop of its own.
    pub function: Option<String>,
    /// Holds what was compiled, until the program is dropped.
    _scratch: Option<TempDir>,
}

impl Program {
    /// Compiles it, if its language needs that.
    pub fn of(source: &ProgramSource, exercise: Exercise, stop: &AtomicBool) -> Result<Self, Phrase> {
        match source {
            ProgramSource::File(path) => Self::of_file(path, None, exercise, stop),
            ProgramSource::Function(path, name) => Self::of_file(path, Some(name), exercise, stop),
            ProgramSource::Command(program, arguments) => {
                Ok(Self { launch: Launch::of(program).with(arguments), function: None, _scratch: None })
            }
        }
    }

    fn of_file(
        path: &Path,
        name: Option<&str>,
        exercise: Exercise,
        stop: &AtomicBool,
    ) -> Result<Self, Phrase> {
        let language = ProgramLanguage::of_file(path)?;
        if path.exists() && !path.is_file() {
            return Err(phrase!("it is not a file"));
        }
        let source = File::open(path).and_then(|_| std::path::absolute(path));
        let source = source.map_err(|error| cannot_read(path, &error))?;
        let scratch = TempDir::with_prefix("overlap-lab-");
        let scratch = scratch.map_err(|error| cannot_write(&std::env::temp_dir(), &error))?;
        let build = Build { source: &source, scratch: scratch.path(), stop };
        let Built { whole, caller } = build.build(language)?;
        let chosen = match (caller, name) {
            (None, Some(_)) => return Err(phrase!("--function is for Python, JavaScript and Lua files")),
            (Some(caller), Some(_)) => Some(choose(&caller, exercise, name, stop)?),
            (Some(caller), None) => {
                function_to_test((&build.text()?, language), &whole, &caller, exercise, stop)?
            }
            (None, None) => None,
        };
        let function = chosen.as_ref().map(|chosen| printable(&chosen.signature));
        // A lab that is killed leaves the folder behind, so it is kept only where it is used.
        let is_used = scratch.path().read_dir().is_ok_and(|mut files| files.next().is_some());
        Ok(Self {
            launch: chosen.map_or(whole, |chosen| chosen.launch),
            function,
            _scratch: is_used.then_some(scratch),
        })
    }

    pub(super) fn launch(&self) -> &Launch {
        &self.launch
    }

    /// One for each pair, from one process.
    pub fn answers(&self, pairs: &[Pair], stop: &AtomicBool) -> Result<Vec<bool>, Phrase> {
        let run = self.run(pairs, Limits::patience(FULL_PATIENCE), stop)?;
        match &run.halt {
            None => Ok(run.answers),
            Some(halt) => Err(quoting(describe_halt(halt), &run.words)),
        }
    }

    pub(super) fn run<Q: Question>(
        &self,
        questions: &[Q],
        limits: Limits,
        stop: &AtomicBool,
    ) -> Result<Run<Q::Answer>, Phrase> {
        let lines: Vec<_> = questions.iter().map(Q::line).collect();
        let heard = converse(&self.launch, &lines, Q::answer_in, limits, stop)?;
        let words = heard.words();
        if heard.answers.len() > questions.len() {
            let message = phrase!(
                "the program gave more answers than there were questions; does a stray print look like an answer?"
            );
            return Err(quoting(message, &words));
        }
        let halt = match heard.status {
            _ if heard.answers.len() == questions.len() => None,
            _ if limits.has_ended() => Some(Halt::OutOfTime),
            None => Some(Halt::Silent),
            Some(status) if status.success() => Some(Halt::Ended),
            Some(status) => Some(Halt::Crashed(describe_status(status))),
        };
        Ok(Run { answers: heard.answers, halt, words })
    }
}

pub(super) fn describe_status(status: ExitStatus) -> Phrase {
    match status.code() {
        Some(code) => phrase!("exit status {code}", code),
        None => Phrase::verbatim(status.to_string()),
    }
}
