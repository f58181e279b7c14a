//! A user's program, ready to answer pairs.

use std::fs::File;
use std::path::Path;
use std::process::ExitStatus;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::conversation::{converse, listen};
use super::launch::Launch;
use super::toolchain::Build;
use super::words::quoting;
use crate::diagnose::trial::{self, Halt, Patience, Question, Report, Run, TestedFunction, describe_halt};
use crate::geometry::Pair;
use crate::lab::{ProgramLanguage, ProgramSource};
use crate::language::{Phrase, phrase};
use crate::lessons::listings::Exercise;
use crate::platform::files::{cannot_read, cannot_write};

const FULL_PATIENCE: Duration = Duration::from_secs(Patience::FULL_SECONDS);

#[derive(Debug)]
pub struct Program {
    launch: Launch,
    /// Holds what was compiled, until the program is dropped.
    _scratch: Option<TempDir>,
}

impl Program {
    /// Compiles it, if its language needs that.
    pub fn of(source: &ProgramSource, stop: &AtomicBool) -> Result<Self, Phrase> {
        match source {
            ProgramSource::File(path) => Self::of_file(path, stop),
            ProgramSource::Command(program, arguments) => {
                Ok(Self { launch: Launch::of(program).with(arguments), _scratch: None })
            }
        }
    }

    fn of_file(path: &Path, stop: &AtomicBool) -> Result<Self, Phrase> {
        let language = ProgramLanguage::of_file(path)?;
        if path.exists() && !path.is_file() {
            return Err(phrase!("it is not a file"));
        }
        let source = File::open(path).and_then(|_| std::path::absolute(path));
        let source = source.map_err(|error| cannot_read(path, &error))?;
        let scratch = TempDir::with_prefix("overlap-lab-");
        let scratch = scratch.map_err(|error| cannot_write(&std::env::temp_dir(), &error))?;
        let launch = Build { source: &source, scratch: scratch.path(), stop }.launch(language)?;
        // A lab that is killed leaves the folder behind, so it is kept only where it is used.
        let is_compiled =
            !matches!(language, ProgramLanguage::JavaScript | ProgramLanguage::Python | ProgramLanguage::Lua);
        Ok(Self { launch, _scratch: is_compiled.then_some(scratch) })
    }

    pub(super) fn launch(&self) -> &Launch {
        &self.launch
    }

    /// One for each pair, from one process.
    pub fn answers(&self, pairs: &[Pair], stop: &AtomicBool) -> Result<Vec<bool>, Phrase> {
        let run = self.run(pairs, FULL_PATIENCE, stop)?;
        match &run.halt {
            None => Ok(run.answers),
            Some(halt) => Err(quoting(describe_halt(halt), &run.words)),
        }
    }

    fn run<Q: Question>(
        &self,
        questions: &[Q],
        patience: Duration,
        stop: &AtomicBool,
    ) -> Result<Run<Q::Answer>, Phrase> {
        let lines: Vec<_> = questions.iter().map(Q::line).collect();
        let heard = converse(&self.launch, &lines, Q::answer_in, patience, stop)?;
        let words = heard.words();
        if heard.answers.len() > questions.len() {
            let message = phrase!(
                "the program gave more answers than there were questions; does a stray print look like an answer?"
            );
            return Err(quoting(message, &words));
        }
        let halt = match heard.status {
            _ if heard.answers.len() == questions.len() => None,
            None => Some(Halt::Silent),
            Some(status) if status.success() => Some(Halt::Ended),
            Some(status) => Some(Halt::Crashed(describe_status(status))),
        };
        Ok(Run { answers: heard.answers, halt, words })
    }
}

/// `progress` is told how many cases have been answered.
pub fn test(
    program: &Program,
    exercise: Exercise,
    seed: u64,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(usize),
) -> Result<Report, Phrase> {
    let on_trial = &mut OnTrial { program, stop, slowest: None };
    match exercise {
        Exercise::Overlap(kinds) => trial::examine(on_trial, kinds, seed, progress),
        Exercise::Move => trial::examine_moves(on_trial, seed, progress),
    }
}

struct OnTrial<'a> {
    program: &'a Program,
    stop: &'a AtomicBool,
    /// The time of the slowest run that answered every pair.
    slowest: Option<Duration>,
}

impl<Q: Question> TestedFunction<Q> for OnTrial<'_> {
    fn run(&mut self, questions: &[Q], patience: Patience) -> Result<Run<Q::Answer>, Phrase> {
        let patience = match (patience, self.slowest) {
            (Patience::Short, Some(slowest)) => FULL_PATIENCE.min(Duration::from_secs(1) + 2 * slowest),
            _ => FULL_PATIENCE,
        };
        let start = Instant::now();
        let run = self.program.run(questions, patience, self.stop)?;
        match &run.halt {
            None => self.slowest = self.slowest.max(Some(start.elapsed())),
            Some(Halt::Crashed(status)) if self.slowest.is_none() && self.fails_unasked(&run.words)? => {
                let message = phrase!("the program fails as it starts ({status})", status);
                return Err(quoting(message, &run.words));
            }
            Some(_) => {}
        }
        Ok(run)
    }
}

impl OnTrial<'_> {
    /// A crash that is the same with no input, such as a missing import, says nothing of the function.
    fn fails_unasked(&self, words_of_the_crash: &str) -> Result<bool, Phrase> {
        let heard = listen(&self.program.launch, FULL_PATIENCE, self.stop)?;
        let has_crashed = heard.status.is_some_and(|status| !status.success());
        Ok(has_crashed && heard.words().lines().last() == words_of_the_crash.lines().last())
    }
}

fn describe_status(status: ExitStatus) -> Phrase {
    match status.code() {
        Some(code) => phrase!("exit status {code}", code),
        None => Phrase::verbatim(status.to_string()),
    }
}
