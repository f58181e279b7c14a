//! Places that fall between the numbers that can be written.

use ethnum::I256;

use crate::geometry::{Decimal, Number, Point, Segment, Vec2, Vector};

/// A place off the grid of billionths.
///
/// An `f64` is finer than the grid near zero, but a hundred times coarser at 10⁹.
/// So the place is worked out both ways.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ApproximatePoint {
    on_grid: Point,
    /// In floats, the place is `base + offset`.
    base: Point,
    offset: Vec2,
}

impl ApproximatePoint {
    pub fn at(point: Point) -> Self {
        Self::beside(point, Vec2::default())
    }

    /// A place that is known only by an approximate offset from an exact one.
    pub fn beside(base: Point, offset: Vec2) -> Self {
        Self { on_grid: base.moved(offset.nearest_vector()), base, offset }
    }

    /// The foot of the perpendicular from `point` to the line; `approximate` is the offset to it.
    pub fn foot(point: Point, line: Segment, approximate: Vec2) -> Self {
        let along = line.direction();
        let (cross, length_squared) = (along.cross(line.start.to(point)), along.length_squared());
        let scaled = |component: Number| {
            let (product, divisor) = (digits(component) * digits(cross), digits(length_squared));
            Number::from_billionths(((product + product.signum() * (divisor / 2)) / divisor).as_i64())
        };
        let on_grid = point.moved(Vector::new(scaled(along.y), scaled(-along.x)));
        Self { on_grid, base: point, offset: approximate }
    }

    /// The place `length` further on in a direction; `approximate` is the offset to it.
    pub fn moved(self, direction: Vector, length: Number, approximate: Vec2) -> Self {
        if direction == Vector::ZERO {
            return self;
        }
        // component · length / |direction|, as the root of its square. It is found doubled, so that it can be rounded.
        let scaled = |component: Number| {
            let square = (component.squared() * length.squared()).digits / digits(direction.length_squared());
            let size = ((4 * square.as_i128()).isqrt() + 1) / 2;
            Number::from_billionths(size as i64 * component.billionths().signum())
        };
        let on_grid = self.on_grid.moved(Vector::new(scaled(direction.x), scaled(direction.y)));
        Self { on_grid, base: self.base, offset: self.offset + approximate }
    }

    /// The place at an approximate offset from this one.
    pub fn beyond(self, way: Vec2) -> Self {
        if way == Vec2::default() { self } else { Self::beside(self.base, self.offset + way) }
    }

    /// The vector to another place.
    pub fn to(self, other: Self) -> Vec2 {
        self.base.to(other.base).to_f64() + other.offset - self.offset
    }

    /// The coordinates in floats, unless the grid shows that those have drifted.
    pub fn to_f64(self) -> Vec2 {
        let (in_floats, on_grid) = (self.base.to_f64() + self.offset, self.on_grid.to_f64());
        if (in_floats - on_grid).length() <= 2.0 * Number::SMALLEST.to_f64() { in_floats } else { on_grid }
    }

    pub fn nearest_point(self) -> Point {
        self.on_grid
    }
}

fn digits(value: impl Into<Decimal>) -> I256 {
    value.into().digits
}
