//! The kinds of shape that a function takes.

use crate::geometry::{Kind, Shape};
use crate::scene::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CodeKind {
    Point,
    Segment,
    Circle,
    Rect,
    Capsule,
    /// Polygons that do not cross themselves, convex or concave.
    Polygon,
    /// Convex polygons of either winding.
    Convex,
}

impl CodeKind {
    pub const ALL: [Self; 7] =
        [Self::Point, Self::Segment, Self::Circle, Self::Rect, Self::Capsule, Self::Polygon, Self::Convex];

    /// The most specific kind that fits. A turned rect goes to a function as its four corners.
    pub fn of(shape: &Shape) -> Self {
        match shape.kind() {
            Kind::Point => Self::Point,
            Kind::Segment => Self::Segment,
            Kind::Circle => Self::Circle,
            Kind::Rect if matches!(shape, Shape::Rect(_)) => Self::Rect,
            Kind::Capsule => Self::Capsule,
            Kind::Rect | Kind::Polygon if shape.is_convex() => Self::Convex,
            Kind::Rect | Kind::Polygon => Self::Polygon,
            // Each of its cells is tested as a rect.
            Kind::Tiles => Self::Rect,
        }
    }

    pub fn shape_kind(self) -> Kind {
        match self {
            Self::Point => Kind::Point,
            Self::Segment => Kind::Segment,
            Self::Circle => Kind::Circle,
            Self::Rect => Kind::Rect,
            Self::Capsule => Kind::Capsule,
            Self::Polygon | Self::Convex => Kind::Polygon,
        }
    }

    pub fn keyword(self) -> &'static str {
        if self == Self::Convex { "convex" } else { self.shape_kind().keyword() }
    }
}

impl Keyword for CodeKind {
    const CHOICES: &'static [Self] = &Self::ALL;

    fn word(self) -> &'static str {
        self.keyword()
    }
}
