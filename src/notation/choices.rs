//! One choice of convention at a time, as a flag or a button offers it.

use super::{CircleNumber, Conventions, Fractions, Reading, RectNumbers};
use crate::geometry::Kind;
use crate::language::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    Rects(RectNumbers),
    Circles(CircleNumber),
    Fractions(Fractions),
}

impl Convention {
    /// Those that answer the same question stand together.
    pub const ALL: [Self; 7] = [
        Self::Rects(RectNumbers::CornerAndSize),
        Self::Rects(RectNumbers::TwoCorners),
        Self::Rects(RectNumbers::CentreAndSize),
        Self::Circles(CircleNumber::Radius),
        Self::Circles(CircleNumber::Diameter),
        Self::Fractions(Fractions::Kept),
        Self::Fractions(Fractions::Cut),
    ];

    /// Whether this choice has any say in how that shape is read.
    pub fn bears_on(self, reading: &Reading) -> bool {
        let is_a_circle = reading.shape.kind() == Kind::Circle;
        match self {
            Self::Rects(_) => reading.is_in_doubt && !is_a_circle,
            Self::Circles(_) => reading.is_in_doubt && is_a_circle,
            Self::Fractions(_) => reading.whole_type.is_some(),
        }
    }

    pub fn is_a_rival_of(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    pub fn subject(self) -> Phrase {
        match self {
            Self::Rects(_) => Phrase::fixed("rects", "矩形"),
            Self::Circles(_) => Phrase::fixed("circles", "圆"),
            Self::Fractions(_) => Phrase::fixed("fractions", "小数"),
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Rects(RectNumbers::CornerAndSize) => Phrase::fixed("corner", "一角"),
            Self::Rects(RectNumbers::TwoCorners) => Phrase::fixed("two corners", "两个角"),
            Self::Rects(RectNumbers::CentreAndSize) => Phrase::fixed("centre", "中心"),
            Self::Circles(CircleNumber::Radius) => Phrase::fixed("radius", "半径"),
            Self::Circles(CircleNumber::Diameter) => Phrase::fixed("diameter", "直径"),
            Self::Fractions(Fractions::Kept) => Phrase::fixed("kept", "保留"),
            Self::Fractions(Fractions::Cut) => Phrase::fixed("cut off", "截去"),
        }
    }
}

impl Conventions {
    pub fn with(self, choice: Convention) -> Self {
        match choice {
            Convention::Rects(rects) => Self { rects, ..self },
            Convention::Circles(circles) => Self { circles, ..self },
            Convention::Fractions(fractions) => Self { fractions, ..self },
        }
    }

    pub fn has(self, choice: Convention) -> bool {
        self.with(choice) == self
    }
}
