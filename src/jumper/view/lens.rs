//! From the game's world to the page, and back.

use crate::geometry::{Bounds, Number, Point, Vec2};
use crate::jumper::VIEW_HEIGHT;
use crate::render::picture::Area;

/// Pixels per unit.
pub const UNIT: f64 = 40.0;
pub const PAGE: Vec2 = Vec2::new(400.0, 600.0);

/// The part of the world that is on the page.
#[derive(Clone, Copy)]
pub struct Lens {
    pub bottom: f64,
}

impl Lens {
    /// For things that do not scroll.
    pub const FIXED: Self = Self { bottom: 0.0 };

    pub fn to_page(self, place: Vec2) -> Vec2 {
        Vec2::new(place.x * UNIT, PAGE.y - (place.y - self.bottom) * UNIT)
    }

    pub fn area(self, bounds: Bounds) -> Area {
        Area::between(self.to_page(bounds.low().to_f64()), self.to_page(bounds.high().to_f64()))
    }

    pub fn shows(self, place: Vec2) -> bool {
        (-2.0..VIEW_HEIGHT.to_f64() + 2.0).contains(&(place.y - self.bottom))
    }
}

/// A place on the page in the view's own units.
pub fn in_view(on_page: Vec2) -> Point {
    Point::new(Number::nearest(on_page.x / UNIT), Number::nearest((PAGE.y - on_page.y) / UNIT))
}
