//! What a trial found.

use crate::geometry::{Bodies, Point};
use crate::language::{Phrase, phrase};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// How many pairs it answered.
    pub cases: usize,
    /// `None` if it stopped before it met shapes that only touch.
    pub touching: Option<Touching>,
    /// Failures first.
    pub faults: Vec<Fault>,
}

/// What the function answers for shapes that only touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touching {
    True,
    False,
    Mixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    Lenient,
    /// Warnings fail too.
    Strict,
}

impl Strictness {
    pub fn fails(self, fault: &Fault) -> bool {
        self == Self::Strict || fault.kind.is_failure()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub kind: FaultKind,
    pub bodies: Bodies,
    /// For a move, it is one of several sound answers.
    pub expected: Answer,
    /// `None` if it gave no answer.
    pub got: Option<Answer>,
    pub sentence: Phrase,
    pub hint: Option<Phrase>,
    /// What the program printed for this pair, besides an answer.
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Verdict(bool),
    /// Where A's corner is after a move.
    Corner(Point),
}

/// The failures come first, and then the warnings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FaultKind {
    Logic,
    Inside,
    Thrown,
    Snag,
    Tunnelled,
    Crash,
    Timeout,
    Touching,
    Degenerate,
    Rounding,
    Fractions,
    Fast,
}

impl FaultKind {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Logic => "logic",
            Self::Inside => "inside",
            Self::Thrown => "thrown",
            Self::Snag => "snag",
            Self::Tunnelled => "tunnelled",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Touching => "touching",
            Self::Degenerate => "degenerate",
            Self::Rounding => "rounding",
            Self::Fractions => "fractions",
            Self::Fast => "fast",
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Logic => phrase!("logic"),
            Self::Inside => phrase!(context = "a fault", "inside"),
            Self::Thrown => phrase!("thrown"),
            Self::Snag => phrase!("snag"),
            Self::Tunnelled => phrase!("tunnelled"),
            Self::Fractions => phrase!("fractions"),
            Self::Fast => phrase!("fast"),
            Self::Crash => phrase!("crash"),
            Self::Timeout => phrase!("timeout"),
            Self::Touching => phrase!("touching"),
            Self::Degenerate => phrase!("degenerate"),
            Self::Rounding => phrase!("rounding"),
        }
    }

    pub fn is_failure(self) -> bool {
        self <= Self::Timeout
    }
}

impl Touching {
    pub fn keyword(self) -> &'static str {
        ["true", "false", "mixed"][self as usize]
    }

    pub fn sentence(self) -> Phrase {
        match self {
            Self::True => phrase!("Touching counts as true."),
            Self::False => phrase!("Touching counts as false."),
            Self::Mixed => phrase!("Touching gets both answers."),
        }
    }
}

impl Report {
    pub fn passed(&self, strictness: Strictness) -> bool {
        !self.faults.iter().any(|fault| strictness.fails(fault))
    }

    pub fn summary(&self) -> Phrase {
        let cases = self.cases;
        if !self.passed(Strictness::Lenient) {
            return match cases {
                0 => phrase!("Failed before its first answer."),
                1 => phrase!("Failed after 1 case."),
                _ => phrase!("Failed after {cases} cases.", cases),
            };
        }
        let warnings = match self.faults.len() {
            0 => Phrase::default(),
            1 => phrase!(", with 1 warning"),
            count => phrase!(", with {count} warnings", count),
        };
        phrase!("No failure in {cases} cases{warnings}. That is evidence, not proof.", cases, warnings)
    }
}
