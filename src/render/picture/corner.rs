//! The corners of the page.

use super::area::Area;
use crate::geometry::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Corner {
    pub fn is_left(self) -> bool {
        matches!(self, Self::TopLeft | Self::BottomLeft)
    }

    pub fn is_top(self) -> bool {
        matches!(self, Self::TopLeft | Self::TopRight)
    }

    /// A box of this size, pushed into this corner of `space`.
    pub fn of(self, space: Area, size: Vec2) -> Area {
        let x = if self.is_left() { space.min.x } else { space.max.x - size.x };
        let y = if self.is_top() { space.min.y } else { space.max.y - size.y };
        Area::sized(Vec2::new(x, y), size)
    }
}
