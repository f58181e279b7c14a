//! Which test answers for a scene. The tests that are not exact are in `lessons::methods`.

use crate::geometry::{Bodies, Shape, ShapeId};
use crate::language::{Phrase, phrase};
use crate::scene::of_obstacle;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    #[default]
    Exact,
    /// What the blog posts do, in `f32`, faults included.
    Tutorial,
    /// Whether the bounding boxes meet.
    Bounds,
}

impl Method {
    pub fn summary(self) -> Phrase {
        match self {
            Self::Exact => phrase!("Right for the numbers as written"),
            Self::Tutorial => phrase!("What a libGDX blog tutorial does, in f32, faults and all"),
            Self::Bounds => phrase!("True if the bounding boxes meet"),
        }
    }

    pub const ALL: [Self; 3] = [Self::Exact, Self::Tutorial, Self::Bounds];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Tutorial => "tutorial",
            Self::Bounds => "bounds",
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Exact => phrase!("exact"),
            Self::Tutorial => phrase!("tutorial"),
            Self::Bounds => phrase!("bounds"),
        }
    }

    /// Says why, if the method cannot answer for A and each of its obstacles.
    pub fn accepts(self, bodies: &Bodies) -> Result<(), Phrase> {
        if self != Self::Exact && bodies.motion().is_some() {
            let method = self.name();
            Err(phrase!("a move needs the exact method, not {method}", method))
        } else if self != Self::Exact && bodies.has_a_tile_map() {
            Err(phrase!("a tile map needs the exact method, not {method}", method = self.name()))
        } else if self == Self::Tutorial
            && let Some(number) = bodies.obstacles().position(|b| !has_tutorial_test(bodies.a(), b))
        {
            let cause = no_tutorial_test(bodies.a(), bodies.shape(ShapeId::Obstacle(number)));
            Err(if bodies.has_one_obstacle() { cause } else { of_obstacle(number, cause) })
        } else {
            Ok(())
        }
    }
}

fn has_tutorial_test(a: &Shape, b: &Shape) -> bool {
    use Shape::{Circle, Point, Rect, Segment};
    matches!(
        (a, b),
        (Rect(_), Circle(_) | Rect(_) | Segment(_) | Point(_))
            | (Circle(_) | Segment(_) | Point(_), Rect(_))
            | (Segment(_), Segment(_))
    )
}

#[cold]
pub fn no_tutorial_test(a: &Shape, b: &Shape) -> Phrase {
    let unturned = |shape: &Shape| shape.unturned_rect().map_or_else(|| shape.clone(), Shape::Rect);
    if has_tutorial_test(&unturned(a), &unturned(b)) {
        return phrase!(
            "the tutorial method has no test for a rect with an angle; set the angle to 0, or use the exact method"
        );
    }
    let (a, b) = (a.kind().name(), b.kind().name());
    phrase!(
        "the tutorial method has no test for {a} and {b}; it knows a rect with a circle, rect, segment or point, and two segments",
        a,
        b
    )
}
