//! What a user's function is asked to do.

use super::kind::CodeKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// It says whether two shapes of these kinds meet.
    Overlap([CodeKind; 2]),
    /// It moves a rect among rects, and gives its new corner.
    Move,
}

impl Exercise {
    /// What follows `overlap-lab test`.
    pub fn keywords(self) -> String {
        match self {
            Self::Overlap(kinds) => kinds.map(CodeKind::keyword).join(" "),
            Self::Move => "move".into(),
        }
    }
}
