//! The function that is tested, and the result of one run of it.

use crate::geometry::Pair;
use crate::language::Phrase;

/// A line of a program's input.
pub trait Question: Clone {
    type Answer: Copy;

    fn line(&self) -> String;

    /// `None` if this line of the program's output is something else.
    fn answer_in(line: &str) -> Option<Self::Answer>;
}

impl Question for Pair {
    type Answer = bool;

    fn line(&self) -> String {
        self.to_string()
    }

    fn answer_in(line: &str) -> Option<bool> {
        match line.to_lowercase().as_str() {
            "true" | "1" => Some(true),
            "false" | "0" => Some(false),
            _ => None,
        }
    }
}

pub trait TestedFunction<Q: Question> {
    /// An error ends the trial with no verdict.
    fn run(&mut self, questions: &[Q], patience: Patience) -> Result<Run<Q::Answer>, Phrase>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Patience {
    Full,
    /// A shorter timeout, to find the pair that causes a hang after the full timeout has passed once.
    Short,
}

impl Patience {
    pub const FULL_SECONDS: u64 = 5;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run<Answer = bool> {
    /// Never more than there were questions.
    pub answers: Vec<Answer>,
    /// Why there are fewer answers than questions, if there are.
    pub halt: Option<Halt>,
    /// Its other output, cleaned up for display.
    pub words: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    /// With the exit status or signal.
    Crashed(Phrase),
    Silent,
    /// The whole trial has reached its time limit. No case is to blame.
    OutOfTime,
    /// It exited normally, but may have skipped any pair, so the answers cannot be matched with the pairs.
    Ended,
}
