//! A one-way cell is a platform that A can jump up through and then land on.
//!
//! Its face is the side towards the earlier rows. It stops only an A that starts wholly before the face,
//! and touches the face at the moment when it reaches the face's line.

use super::instant::{Instant, meets_at};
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

    /// The move along y that brings A's leading edge onto the face's line.
    pub fn way_from(self, a: &Shape) -> Vector {
        let span = a.bounds().y;
        Vector::new(Number::ZERO, self.y - if self.inward > 0 { span.high } else { span.low })
    }
}

pub fn comes_onto(a: &Shape, motion: Vector, cell: &Obstacle) -> bool {
    let Some(face) = Face::of(cell) else { return false };
    let [gap, whole] = [face.way_from(a), motion].map(|way| way.y.billionths() * face.inward);
    whole > 0
        && (0..=whole).contains(&gap)
        && meets_at(a, &cell.shape, motion, Instant { elapsed: gap, whole })
}
