//! A rect meets a circle when its point P nearest to the centre C is within the radius: |C − P|² ≤ r².
//!
//! dx² + dy² is least when each term is, and a rect lets x and y be chosen independently.
//! So P is C with each coordinate clamped to the rect.

use super::circle_circle::{self, Distance};
use crate::geometry::{Bounds, Circle, Point};

#[inline]
pub fn test(rect: Bounds, circle: Circle) -> RectCircle {
    let x = circle.centre.x.max(rect.x.low).min(rect.x.high);
    let y = circle.centre.y.max(rect.y.low).min(rect.y.high);
    let nearest = Point::new(x, y);
    RectCircle { rect, distance: circle_circle::test(Circle::dot(nearest), circle) }
}

#[derive(Clone, Copy, Debug)]
pub struct RectCircle {
    pub rect: Bounds,
    /// From P to C.
    pub distance: Distance,
}

impl RectCircle {
    #[inline]
    pub fn holds(&self) -> bool {
        self.distance.holds()
    }
}
