//! Puts a program on trial, within a time limit.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::conversation::{FULL_PATIENCE, Limits, listen};
use super::program::Program;
use super::words::quoting;
use crate::diagnose::trial::{self, Halt, Patience, Question, Report, Run, Strictness, TestedFunction};
use crate::language::{Phrase, phrase};
use crate::lessons::listings::Exercise;

#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub exercise: Exercise,
    pub seed: u64,
    /// The limit of the whole trial, once the program is ready to run.
    pub seconds: u64,
}

impl Terms {
    pub fn of(exercise: Exercise) -> Self {
        Self { exercise, seed: 0, seconds: 60 }
    }
}

#[derive(Debug)]
pub struct Tested {
    pub report: Report,
    /// Such a report has a failure: an unfinished trial with none is an error.
    pub reached_the_time_limit: bool,
}

/// `progress` is told how many cases have been answered.
pub fn test(
    program: &Program,
    Terms { exercise, seed, seconds }: Terms,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(usize),
) -> Result<Tested, Phrase> {
    let end = Instant::now().checked_add(Duration::from_secs(seconds));
    let on_trial = &mut OnTrial { program, stop, slowest: None, end, is_out_of_time: false };
    let report = match exercise {
        Exercise::Overlap(kinds) => trial::examine(on_trial, kinds, seed, progress),
        Exercise::Move => trial::examine_moves(on_trial, seed, progress),
    }?;
    if on_trial.is_out_of_time && report.passed(Strictness::Lenient) {
        let cases = report.cases;
        return Err(phrase!(
            "the trial reached its time limit of {seconds} s (cases answered: {cases}); make the program faster, or raise --time-limit",
            seconds,
            cases
        ));
    }
    Ok(Tested { report, reached_the_time_limit: on_trial.is_out_of_time })
}

struct OnTrial<'a> {
    program: &'a Program,
    stop: &'a AtomicBool,
    /// The time of the slowest run that answered every pair.
    slowest: Option<Duration>,
    end: Option<Instant>,
    is_out_of_time: bool,
}

impl<Q: Question> TestedFunction<Q> for OnTrial<'_> {
    fn run(&mut self, questions: &[Q], patience: Patience) -> Result<Run<Q::Answer>, Phrase> {
        if self.is_out_of_time {
            return Ok(Run { answers: Vec::new(), halt: Some(Halt::OutOfTime), words: String::new() });
        }
        let patience = match (patience, self.slowest) {
            (Patience::Short, Some(slowest)) => FULL_PATIENCE.min(Duration::from_secs(1) + 2 * slowest),
            _ => FULL_PATIENCE,
        };
        let start = Instant::now();
        let run = self.program.run(questions, Limits { patience, end: self.end }, self.stop)?;
        match &run.halt {
            None => self.slowest = self.slowest.max(Some(start.elapsed())),
            Some(Halt::Crashed(status)) if self.slowest.is_none() && self.fails_unasked(&run.words)? => {
                let message = phrase!("the program fails as it starts ({status})", status);
                return Err(quoting(message, &run.words));
            }
            Some(halt) => self.is_out_of_time = *halt == Halt::OutOfTime,
        }
        Ok(run)
    }
}

impl OnTrial<'_> {
    /// A crash that is the same with no input, such as a missing import, says nothing of the function.
    fn fails_unasked(&self, words_of_the_crash: &str) -> Result<bool, Phrase> {
        let heard = listen(self.program.launch(), FULL_PATIENCE, self.stop)?;
        let has_crashed = heard.status.is_some_and(|status| !status.success());
        Ok(has_crashed && heard.words().lines().last() == words_of_the_crash.lines().last())
    }
}
