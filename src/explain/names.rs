//! What the words call the shapes and their parts.

use super::marks::Mark;
use super::numbers;
use crate::geometry::{Point, Segment, Shape, Which, YAxis};
use crate::language::Phrase;

/// The pair as the words see it.
pub struct Names<'a> {
    pub a: &'a Shape,
    pub b: &'a Shape,
    /// The shape that plays the first part in the test's name.
    pub first: Which,
    pub y_axis: YAxis,
}

impl Names<'_> {
    pub fn shape(&self, which: Which) -> &Shape {
        if which == Which::A { self.a } else { self.b }
    }

    pub fn second(&self) -> Which {
        self.first.other()
    }

    /// `A₂` for A's second vertex; a lone point goes by its shape's letter, a centre by C.
    pub fn name(&self, which: Which, point: Point) -> String {
        match (self.shape(which), self.shape(which.other())) {
            (Shape::Point(_), _) => which.to_string(),
            (Shape::Circle(_), Shape::Circle(_)) => format!("C{}", numbers::subscript(1 + which as usize)),
            (Shape::Circle(_), _) => "C".into(),
            (shape, _) => {
                let index = shape.with_core(|core| core.iter().position(|&vertex| vertex == point));
                format!("{which}{}", numbers::subscript(1 + index.unwrap_or(0)))
            }
        }
    }

    pub fn end_names(&self, which: Which, edge: Segment) -> [String; 2] {
        edge.ends().map(|end| self.name(which, end))
    }

    /// A point is already drawn and labelled as a shape.
    pub fn dot(&self, which: Which, at: Point) -> Mark {
        let label =
            if matches!(self.shape(which), Shape::Point(_)) { String::new() } else { self.name(which, at) };
        Mark::Dot { at, label }
    }

    /// The name of a rect's side as it shows on screen.
    pub fn rect_side(&self, side: RectSide) -> Phrase {
        match (side, self.y_axis) {
            (RectSide::LowX, _) => Phrase::fixed("left side", "左边"),
            (RectSide::HighX, _) => Phrase::fixed("right side", "右边"),
            (RectSide::LowY, YAxis::Up) | (RectSide::HighY, YAxis::Down) => Phrase::fixed("bottom", "下边"),
            (RectSide::HighY, YAxis::Up) | (RectSide::LowY, YAxis::Down) => Phrase::fixed("top", "上边"),
        }
    }

    /// The same, by its place in `Bounds::sides`.
    pub fn side_name(&self, index: usize) -> Phrase {
        self.rect_side(RectSide::ALL[index])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RectSide {
    LowY,
    HighX,
    HighY,
    LowX,
}

impl RectSide {
    /// In the order of `Bounds::sides`.
    pub const ALL: [Self; 4] = [Self::LowY, Self::HighX, Self::HighY, Self::LowX];
}
