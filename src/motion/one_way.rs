//! A one-way cell is a platform that A can jump up through and then land on.
//!
//! Its face is the side towards the earlier rows.

use crate::geometry::{Number, Obstacle, Shape, Vector};

#[derive(Clone, Copy)]
pub struct Face {
    y: Number,
    /// 1 if the rows go towards greater y, and else −1.
    inward: i64,
}

impl Face {
    pub fn of(obstacle: &Obstacle) -> Option<Self> {
        let cell = obstacle.shape.unturned_rect().filter(|_| obstacle.is_one_way)?;
        Some(Self { y: cell.corner.y, inward: cell.size.y.billionths().signum() })
    }

    pub fn normal(self) -> Vector {
        Vector::new(Number::ZERO, Number::whole(-self.inward))
    }

    /// How far a move goes towards the later rows.
    pub fn inwards(self, way: Vector) -> i64 {
        way.y.billionths() * self.inward
    }

    /// The move along y that brings A's leading edge onto the face's line.
    pub fn way_from(self, a: &Shape) -> Vector {
        let span = a.bounds().y;
        Vector::new(Number::ZERO, self.y - if self.inward > 0 { span.high } else { span.low })
    }
}
