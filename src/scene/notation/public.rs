//! How other programs make shapes.

use std::str::FromStr;

use super::Reader;
use crate::geometry::{Kind, Shape, ShapeError};
use crate::language::Phrase;

impl FromStr for Shape {
    type Err = ShapeError;

    /// Reads the notation. Decimals past the ninth are rounded to the nearest.
    fn from_str(text: &str) -> Result<Self, ShapeError> {
        Reader::default().shape(text).map_err(in_english)
    }
}

/// Each `f64` stands for the decimal that it prints as, so `0.1` is one tenth.
/// A number out of range, a negative radius or a wrong count of vertices is an error.
impl Shape {
    /// A point.
    pub fn point(x: f64, y: f64) -> Result<Self, ShapeError> {
        from_floats(Kind::Point, &[x, y])
    }

    /// A segment between two ends.
    pub fn segment(x1: f64, y1: f64, x2: f64, y2: f64) -> Result<Self, ShapeError> {
        from_floats(Kind::Segment, &[x1, y1, x2, y2])
    }

    /// A circle around a centre.
    pub fn circle(x: f64, y: f64, radius: f64) -> Result<Self, ShapeError> {
        from_floats(Kind::Circle, &[x, y, radius])
    }

    /// A rect from the corner (x, y) to (x + width, y + height).
    pub fn rect(x: f64, y: f64, width: f64, height: f64) -> Result<Self, ShapeError> {
        from_floats(Kind::Rect, &[x, y, width, height])
    }

    /// Everything within `radius` of a segment.
    pub fn capsule(x1: f64, y1: f64, x2: f64, y2: f64, radius: f64) -> Result<Self, ShapeError> {
        from_floats(Kind::Capsule, &[x1, y1, x2, y2, radius])
    }

    /// A polygon through 3 to 1,000 `[x, y]` vertices.
    pub fn polygon(vertices: &[[f64; 2]]) -> Result<Self, ShapeError> {
        from_floats(Kind::Polygon, vertices.as_flattened())
    }
}

fn from_floats(kind: Kind, floats: &[f64]) -> Result<Shape, ShapeError> {
    let mut reader = Reader::default();
    let numbers: Result<Vec<_>, _> =
        floats.iter().map(|float| reader.number(&format!("{float:?}"))).collect();
    numbers.and_then(|numbers| Ok(Shape::from_numbers(kind, &numbers)?)).map_err(in_english)
}

fn in_english(cause: Phrase) -> ShapeError {
    ShapeError(cause.english.to_string())
}
