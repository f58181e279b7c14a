//! Points and vectors.

use std::ops::{Add, Mul, Neg, Sub};

use super::{Number, Product};

/// A position in the plane; y points up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub(crate) x: Number,
    pub(crate) y: Number,
}

/// The exact displacement from one point to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Vector {
    pub x: Number,
    pub y: Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Axis {
    X,
    Y,
}

impl Axis {
    pub fn letter(self) -> char {
        match self {
            Self::X => 'x',
            Self::Y => 'y',
        }
    }
}

impl Point {
    pub(crate) const fn new(x: Number, y: Number) -> Self {
        Self { x, y }
    }

    #[inline]
    pub(crate) fn to(self, other: Self) -> Vector {
        Vector::new(other.x - self.x, other.y - self.y)
    }

    #[inline]
    pub(crate) fn moved(self, by: Vector) -> Self {
        Self::new(self.x + by.x, self.y + by.y)
    }

    pub(crate) fn midpoint(self, other: Self) -> Self {
        Self::new(self.x.midpoint(other.x), self.y.midpoint(other.y))
    }

    pub(crate) fn rounded_to(self, step: Number) -> Self {
        Self::new(self.x.rounded_to(step), self.y.rounded_to(step))
    }

    pub(crate) fn to_f64(self) -> Vec2 {
        Vec2::new(self.x.to_f64(), self.y.to_f64())
    }

    pub(crate) fn within_limit(self) -> Self {
        Self::new(self.x.within_limit(), self.y.within_limit())
    }

    #[inline]
    pub(crate) fn on(self, axis: Axis) -> Number {
        match axis {
            Axis::X => self.x,
            Axis::Y => self.y,
        }
    }
}

impl Vector {
    pub const ZERO: Self = Self::new(Number::ZERO, Number::ZERO);

    #[inline]
    pub const fn new(x: Number, y: Number) -> Self {
        Self { x, y }
    }

    pub fn along(axis: Axis, length: Number) -> Self {
        if axis == Axis::X { Self::new(length, Number::ZERO) } else { Self::new(Number::ZERO, length) }
    }

    #[inline]
    pub fn on(self, axis: Axis) -> Number {
        Point::new(self.x, self.y).on(axis)
    }

    #[inline]
    pub fn dot(self, other: Self) -> Product {
        self.x * other.x + self.y * other.y
    }

    /// Positive when `other` turns left from `self`.
    #[inline]
    pub fn cross(self, other: Self) -> Product {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    pub fn length_squared(self) -> Product {
        self.dot(self)
    }

    /// A quarter turn from x towards y.
    #[inline]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    #[inline]
    pub fn points_the_same_way(self, other: Self) -> bool {
        self.cross(other) == Product::ZERO && self.dot(other) > Product::ZERO
    }

    /// `self · numerator / denominator`, to the nearest billionth.
    pub fn times_ratio(self, numerator: i64, denominator: i64) -> Self {
        Self::new(self.x.times_ratio(numerator, denominator), self.y.times_ratio(numerator, denominator))
    }

    pub fn rounded_to(self, step: Number) -> Self {
        Self::new(self.x.rounded_to(step), self.y.rounded_to(step))
    }

    pub fn to_f64(self) -> Vec2 {
        Vec2::new(self.x.to_f64(), self.y.to_f64())
    }
}

/// An approximate vector, for measuring and drawing. It never decides a verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    pub x: f64,
    pub y: f64,
}

impl Vec2 {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// The unit vector in the same direction. The zero vector gives (1, 0).
    pub fn unit(self) -> Self {
        match self.length() {
            0.0 => Self::new(1.0, 0.0),
            length => Self::new(self.x / length, self.y / length),
        }
    }

    /// A quarter turn from x towards y.
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn turned(self, radians: f64) -> Self {
        let (sin, cos) = radians.sin_cos();
        self * cos + self.perpendicular() * sin
    }

    pub fn midpoint(self, other: Self) -> Self {
        (self + other) * 0.5
    }

    pub fn nearest_vector(self) -> Vector {
        Vector::new(Number::nearest(self.x), Number::nearest(self.y))
    }
}

macro_rules! componentwise {
    ($name:ident) => {
        impl Add for $name {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self::new(self.x + other.x, self.y + other.y)
            }
        }
        impl Sub for $name {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self::new(self.x - other.x, self.y - other.y)
            }
        }
        impl Neg for $name {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self::new(-self.x, -self.y)
            }
        }
    };
}
componentwise!(Vector);
componentwise!(Vec2);

impl Mul<f64> for Vec2 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Which way y points in a drawing. It changes words such as "top", never a verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum YAxis {
    #[default]
    Up,
    Down,
}
