//! What a trial found.

use crate::geometry::Pair;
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

/// What it says of shapes that only touch.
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

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub kind: FaultKind,
    pub pair: Pair,
    pub expected: bool,
    /// `None` if it gave no answer.
    pub got: Option<bool>,
    pub sentence: Phrase,
    pub hint: Option<Phrase>,
    /// What the program printed for this pair, besides an answer.
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FaultKind {
    Logic,
    Crash,
    Timeout,
    Touching,
    Degenerate,
    Rounding,
}

impl FaultKind {
    pub fn keyword(self) -> &'static str {
        ["logic", "crash", "timeout", "touching", "degenerate", "rounding"][self as usize]
    }

    pub fn name(self) -> Phrase {
        let chinese = ["逻辑错误", "崩溃", "超时", "接触", "退化图形", "舍入误差"][self as usize];
        Phrase::fixed(self.keyword(), chinese)
    }

    pub fn is_failure(self) -> bool {
        matches!(self, Self::Logic | Self::Crash | Self::Timeout)
    }
}

impl Touching {
    pub fn keyword(self) -> &'static str {
        ["true", "false", "mixed"][self as usize]
    }

    pub fn sentence(self) -> Phrase {
        match self {
            Self::True => Phrase::fixed("Touching counts as true.", "接触算作 true。"),
            Self::False => Phrase::fixed("Touching counts as false.", "接触算作 false。"),
            Self::Mixed => Phrase::fixed("Touching gets both answers.", "接触时两种回答都有。"),
        }
    }
}

impl Report {
    pub fn passed(&self, strictness: Strictness) -> bool {
        match strictness {
            Strictness::Lenient => !self.faults.iter().any(|fault| fault.kind.is_failure()),
            Strictness::Strict => self.faults.is_empty(),
        }
    }

    pub fn summary(&self) -> Phrase {
        let cases = self.cases;
        if !self.passed(Strictness::Lenient) {
            return match cases {
                0 => Phrase::fixed("Failed before its first answer.", "未通过：一个回答也没有给出。"),
                1 => Phrase::fixed("Failed after 1 case.", "未通过，共试了 1 个用例。"),
                _ => phrase!("Failed after {cases} cases.", "未通过，共试了 {cases} 个用例。"),
            };
        }
        let warnings = match self.faults.len() {
            0 => Phrase::default(),
            1 => Phrase::fixed(", with 1 warning", "，有 1 个警告"),
            count => phrase!(", with {count} warnings", "，有 {count} 个警告"),
        };
        phrase!(
            "No failure in {cases} cases{warnings}. That is evidence, not proof.",
            "{cases} 个用例中没有失败{warnings}。这是证据，不是证明。",
            warnings
        )
    }
}
