//! What a part of a phrase stands for, so that it looks the same in a picture, a sentence and a formula.

use crate::geometry::{Axis, Which};

/// A thing that an explanation measures. The theme gives each one its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// A distance, an interval or a slab along this axis.
    Along(Axis),
    /// This shape's shadow on an axis, or the sides of its line.
    Of(Which),
    Radius,
    /// The gap or the overlap between two shadows.
    Gap,
    Normal,
    MinimumTranslation,
    /// How far a shape goes in one frame.
    Stride,
    /// How far a shape has gone when its response ends.
    Travel,
    /// The two parts of a move that bounces.
    AlongTheNormal,
    AcrossTheNormal,
}

impl Quantity {
    pub const X: Self = Self::Along(Axis::X);
    pub const Y: Self = Self::Along(Axis::Y);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// The name of a point, or a Yes or a No.
    Strong,
    Quantity(Quantity),
    /// The Yes or the No that gives the verdict.
    Verdict(bool),
}

/// A stretch of a phrase's text with one emphasis, or with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run<'a> {
    pub text: &'a str,
    pub emphasis: Option<Emphasis>,
}
