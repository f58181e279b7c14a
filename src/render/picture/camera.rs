//! From the plane to the page, and back.

use super::Area;
use crate::geometry::{Bounds, Number, Point, Vec2, YAxis};
use crate::scene::Framing;

/// The space that a figure's frame is laid out in, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageSize {
    pub width: f64,
    /// Added to the height that the view needs. If it is negative, the view shrinks to fit.
    pub headroom: f64,
}

impl PageSize {
    pub fn of_width(width: f64) -> Self {
        Self { width, headroom: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub framing: Framing,
    pub y_axis: YAxis,
    /// The framed area on the page.
    pub frame: Area,
    /// Pixels per unit.
    pub scale: f64,
}

impl Camera {
    pub fn new(framing: Framing, y_axis: YAxis, width: f64) -> Self {
        let scale = width / framing.size.x;
        let height = (framing.size.y * scale).round().max(1.0);
        Self { framing, y_axis, frame: Area::sized(Vec2::default(), Vec2::new(width, height)), scale }
    }

    pub fn on_page(framing: Framing, y_axis: YAxis, PageSize { width, headroom }: PageSize) -> Self {
        let size = framing.size + Vec2::new(0.0, headroom * framing.size.x / width);
        let size = if headroom < 0.0 { size * (framing.size.y / size.y) } else { size };
        Self::new(Framing { size, ..framing }, y_axis, width)
    }

    /// The one place where y is flipped.
    fn flipped(&self, offset: Vec2) -> Vec2 {
        if self.y_axis == YAxis::Up { Vec2::new(offset.x, -offset.y) } else { offset }
    }

    /// Converts a vector in the plane to a vector on the page.
    pub fn pixels(&self, way: Vec2) -> Vec2 {
        self.flipped(way) * self.scale
    }

    /// Converts a vector on the page to a vector in the plane.
    pub fn units(&self, pixels: Vec2) -> Vec2 {
        self.flipped(pixels) * self.scale.recip()
    }

    /// The centre is subtracted exactly first, so deep zoom far from the origin stays sharp.
    pub fn to_page(self, point: Point) -> Vec2 {
        self.frame.centre() + self.pixels(self.framing.centre.to(point).to_f64())
    }

    pub fn area(self, bounds: Bounds) -> Area {
        Area::between(self.to_page(bounds.low()), self.to_page(bounds.high()))
    }

    pub fn to_plane(self, on_page: Vec2) -> Point {
        self.framing.centre.moved(self.units(on_page - self.frame.centre()).nearest_vector()).within_limit()
    }

    /// The nearest point on the grid that edits snap to.
    pub fn to_grid(self, on_page: Vec2) -> Point {
        self.to_plane(on_page).rounded_to(self.grid_step()).within_limit()
    }

    /// The power of ten that edits snap to: 1 for views from 160 to 1,600 units wide.
    pub fn grid_step(&self) -> Number {
        let exponent = ((self.framing.size.x / 800.0).log10() + 0.7).floor().clamp(-9.0, 7.0);
        Number::from_billionths(10i64.pow((exponent + 9.0) as u32))
    }
}
