//! What stops a ray or a moving shape.

use super::approximate_point::ApproximatePoint;
use crate::geometry::{Cell, Obstacle, ObstacleId, Shape, Vec2, Vector};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The lowest number among those that are hit at once.
    pub obstacle: usize,
    /// If that obstacle is a tile map.
    pub cell: Option<Cell>,
    /// The time of impact, from 0 to 1. It is found exactly, and rounded only here.
    pub time: f64,
    pub point: ApproximatePoint,
    /// A unit vector out of the obstacles' union. A ray that starts in an obstacle has none.
    pub normal: Option<Vec2>,
    /// Only a rect with no angle has sides with names.
    pub side: Option<HitSide>,
    /// The exact normal, of any length, of one surface that faces the move. In a corner there are two.
    pub(super) face: Vector,
}

impl Hit {
    pub fn id(self) -> ObstacleId {
        ObstacleId { number: self.obstacle, cell: self.cell }
    }

    /// For an A that meets the obstacle before it moves.
    pub(super) fn at_the_start(obstacle: &Obstacle, point: ApproximatePoint, normal: Option<Vec2>) -> Self {
        let side = normal.filter(|_| matches!(*obstacle.shape, Shape::Rect(_))).map(HitSide::facing);
        let ObstacleId { number, cell } = obstacle.id;
        Self { obstacle: number, cell, time: 0.0, point, normal, side, face: Vector::ZERO }
    }

    /// The hit as a response sees it, which turns the move at one surface at a time.
    pub(super) fn on_one_face(self) -> Self {
        Self { normal: Some(self.face.to_f64().unit()), ..self }
    }
}

/// Where a rect is hit. The top has the greater y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitSide {
    Left,
    Right,
    Bottom,
    Top,
    Corner,
}

impl HitSide {
    /// The side whose normal this is. Only a corner has a slanting one.
    pub fn facing(normal: Vec2) -> Self {
        match (normal.x, normal.y) {
            (..0.0, 0.0) => Self::Left,
            (_, 0.0) => Self::Right,
            (0.0, ..0.0) => Self::Bottom,
            (0.0, _) => Self::Top,
            _ => Self::Corner,
        }
    }

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Bottom => "bottom",
            Self::Top => "top",
            Self::Corner => "corner",
        }
    }
}
