//! A rect: a shape of its own, and a cell of a tile map.

use super::{Bounds, Point, Vector};

/// An axis-aligned box; a negative size spans the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub(crate) corner: Point,
    pub(crate) size: Vector,
}

impl Rect {
    #[inline]
    pub(crate) fn bounds(self) -> Bounds {
        Bounds::between(self.corner, self.corner.moved(self.size))
    }

    pub(crate) fn covering(bounds: Bounds) -> Self {
        Self { corner: bounds.low(), size: bounds.low().to(bounds.high()) }
    }
}
