//! What a trial has learned so far.

use super::asking::{Answered, Asker, Stop};
use super::causes::Causes;
use super::classes::{Case, Class, Truth};
use super::report::{Fault, FaultKind, Touching};
use crate::lessons::listings::CodeKind;

pub struct Trial<'a> {
    pub asker: Asker<'a, Case>,
    pub kinds: [CodeKind; 2],
    /// Within each class, the simplest first.
    pub answers: Vec<Answered<Case>>,
    pub stops: Vec<Stop<Case>>,
    pub touching: Option<Touching>,
    pub is_on_ints: bool,
    /// The causes of misses, and then those of false alarms.
    pub causes: [Causes; 2],
    pub faults: Vec<Fault>,
}

impl Trial<'_> {
    /// The ordinary cases that got a wrong answer, or none.
    pub fn failures(&self) -> impl Iterator<Item = &Case> {
        let wrong = self.answers.iter().filter(|one| self.is_wrong(one)).map(|one| &one.case);
        wrong.chain(self.stops.iter().map(|stop| &stop.case)).filter(|case| case.class == Class::Ordinary)
    }

    pub fn has_failed(&self) -> bool {
        self.failures().next().is_some()
    }

    pub fn is_wrong(&self, Answered { case, got }: &Answered<Case>) -> bool {
        match (case.truth, self.touching) {
            (Truth::Touching, Some(Touching::True)) => !got,
            (Truth::Touching, Some(Touching::False)) => *got,
            (Truth::Touching, _) => false,
            _ => *got != case.meets(),
        }
    }
}

pub fn kind_of(class: Class) -> FaultKind {
    match class {
        Class::Ordinary => FaultKind::Logic,
        Class::ZeroSize | Class::NegativeSize => FaultKind::Degenerate,
        Class::Close | Class::Huge => FaultKind::Rounding,
        Class::Fractions => FaultKind::Fractions,
    }
}
