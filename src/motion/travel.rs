//! The path that A really takes under a response.

use super::hit::Hit;
use crate::geometry::{ObstacleId, Vector};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Travel {
    pub legs: Vec<Leg>,
    pub ending: Ending,
    /// After a bounce or a flip, the move as it points at the end.
    pub velocity: Option<Vector>,
}

/// A straight stretch of A's path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub kind: LegKind,
    /// How far A had come before it.
    pub from: Vector,
    pub wanted: Vector,
    pub went: Vector,
}

impl Leg {
    /// How far A has come after it.
    pub fn end(&self) -> Vector {
        self.from + self.went
    }

    pub fn length(&self) -> f64 {
        self.went.to_f64().length()
    }

    /// The hit that stopped it.
    pub fn hit(&self) -> Option<Hit> {
        if let LegKind::Swept(hit) = self.kind { hit } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LegKind {
    /// A starts inside, and first leaves the obstacles.
    MinimumTranslation,
    /// A moves with no test on the way.
    Unchecked,
    /// A is pushed out of this one obstacle, whatever else is there.
    PushedOut(ObstacleId),
    Swept(Option<Hit>),
    /// A moves with no test on the way, and then flips once for each obstacle that it overlaps.
    Frame {
        flips: usize,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// Nothing is left of the move.
    #[default]
    Done,
    /// What is left would go against the move.
    WouldTurnBack,
    TooManyHits,
    /// A is inside, and the search for the minimum translation was given up.
    Stuck,
}

impl Travel {
    pub fn total(&self) -> Vector {
        self.legs.last().map_or(Vector::ZERO, Leg::end)
    }

    pub fn hits(&self) -> impl Iterator<Item = Hit> {
        self.legs.iter().filter_map(Leg::hit)
    }

    /// Whether A bounces so often that only the path matters, and not any one hit.
    pub fn is_a_rally(&self) -> bool {
        self.velocity.is_some() && self.hits().count() > 3
    }

    /// How far A has come at the end of each leg.
    pub fn path(&self) -> impl Iterator<Item = Vector> {
        self.legs.iter().map(Leg::end)
    }

    pub(super) fn add_leg(&mut self, kind: LegKind, wanted: Vector, went: Vector) {
        self.legs.push(Leg { kind, from: self.total(), wanted, went });
    }
}
