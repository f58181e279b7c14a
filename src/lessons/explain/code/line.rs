//! A line of a listing with the scene's numbers in it.

use std::ops::Range;

use crate::language::{Emphasis, Phrase};
use crate::lessons::explain::explanation::{Reply, Step};
use crate::lessons::explain::marks::Mark;
use crate::lessons::listings::Line;

/// The values that the lines with one tag compute.
#[derive(Clone, Debug)]
pub struct LiveLine {
    pub tag: &'static str,
    step: Step,
}

/// The tagged lines that the function reaches.
#[derive(Clone, Debug)]
pub struct Trace {
    pub lines: Vec<LiveLine>,
    pub(super) deciding: &'static str,
}

impl Trace {
    /// The last line is the one that decides.
    pub(super) fn ending(lines: Vec<LiveLine>) -> Self {
        Self { deciding: lines.last().map_or("", |line| line.tag), lines }
    }

    pub fn deciding(&self) -> Option<&LiveLine> {
        self.lines.iter().find(|line| line.tag == self.deciding)
    }
}

impl LiveLine {
    pub(super) fn new(tag: &'static str, numbers: String) -> Self {
        Self::in_words(tag, Phrase::verbatim(numbers))
    }

    pub(super) fn in_words(tag: &'static str, formula: Phrase) -> Self {
        Self { tag, step: Step { formula, ..Step::default() } }
    }

    /// A comparison, with its answer.
    pub(super) fn comparing(tag: &'static str, (formula, reply): (Phrase, Reply)) -> Self {
        Self::in_words(tag, formula).answered(reply)
    }

    pub(super) fn answered(self, reply: Reply) -> Self {
        Self { step: self.step.answered(reply), ..self }
    }

    pub(super) fn pointing_at(self, marks: impl IntoIterator<Item = Mark>) -> Self {
        Self { step: self.step.pointing_at(marks), ..self }
    }

    /// It may be empty, if the answer says all.
    pub fn numbers(&self) -> &Phrase {
        &self.step.formula
    }

    /// Whether the line's condition holds, in words.
    pub fn answer(&self) -> Option<Phrase> {
        self.step.reply.as_ref().map(|reply| reply.in_words(Emphasis::Strong))
    }

    #[cfg(test)]
    pub fn working(&self, language: crate::language::Language) -> String {
        self.step.working(language)
    }

    /// The marks that are highlighted on the canvas while the pointer is on this line.
    pub fn details(&self) -> &[Mark] {
        &self.step.details
    }

    /// Its lines in a listing. A `return` or `continue` under an `if` is left out, since it may not run.
    pub fn place_in(&self, lines: &[Line]) -> Option<Range<usize>> {
        let is_tagged = |line: &Line| line.tag == Some(self.tag);
        let mut start = lines.iter().position(is_tagged)?;
        // Rust's formatter moves the tag of an `if` into its block.
        if lines[..start]
            .last()
            .is_some_and(|line| line.text.trim_start().starts_with("if ") && line.text.ends_with('{'))
        {
            start -= 1;
        }
        let mut end = lines.iter().rposition(is_tagged)? + 1;
        while end > start + 1 && is_an_early_exit(&lines[end - 1].text) {
            end -= 1;
        }
        Some(start..end)
    }
}

fn is_an_early_exit(text: &str) -> bool {
    let words = text.trim().trim_end_matches(';').to_ascii_lowercase();
    ["return true", "return false", "return none", "return null", "none", "continue", "}"]
        .contains(&words.as_str())
}
