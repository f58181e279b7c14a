//! Keeps A outside the obstacles although its position has only 9 decimals.
//!
//! The exact place of a hit can seldom be written. So each leg is rounded, and is then cast again as rounded.

use ethnum::I256;

use super::barriers::Barriers;
use super::cast::{Touching, cast, first_touches};
use super::hit::Hit;
use super::placement::{Placement, placement};
use super::travel::{LegKind, Travel};
use crate::geometry::{Bounds, Number, Obstacle, Point, Product, Shape, Vector};

/// Moves a shape that starts outside, leg by leg.
pub struct Mover<'a> {
    a: Shape,
    barriers: Barriers<'a>,
    /// Those that may stop the present leg.
    obstacles: Vec<Obstacle<'a>>,
    /// The whole move that was asked for.
    pub motion: Vector,
    /// How far A has gone on that move.
    gone: Vector,
    pub travel: Travel,
}

/// A leg that ended on a surface.
pub struct Stop {
    pub hit: Hit,
    /// The part of the leg that A could not go.
    pub rest: Vector,
}

impl<'a> Mover<'a> {
    pub fn new(a: Shape, barriers: Barriers<'a>, motion: Vector, travel: Travel) -> Self {
        Self { a, barriers, obstacles: Vec::new(), motion, gone: Vector::ZERO, travel }
    }

    /// After a bounce, what is left is a move of its own, which may well go back the way that A came.
    pub fn begin_a_move(&mut self, motion: Vector) {
        (self.motion, self.gone) = (motion, Vector::ZERO);
    }

    /// Goes as far along `wanted` as it can.
    pub fn go_until_hit(&mut self, wanted: Vector) -> Option<Stop> {
        self.obstacles = self.barriers.in_the_way(&self.a, wanted);
        let hit = cast(&self.a, wanted, &self.obstacles, Touching::IsAllowed).map(Hit::on_one_face);
        let went = match hit {
            None if wanted == Vector::ZERO || self.can_rest_after(wanted) => wanted,
            _ => self.free_part_of(wanted, hit.map_or(1.0, |hit| hit.time)),
        };
        self.travel.add_leg(LegKind::Swept(hit), wanted, went);
        (self.a, self.gone) = (self.a.moved(went), self.gone + went);
        hit.map(|hit| Stop { hit, rest: wanted - went })
    }

    /// rest − (rest · n) n, rounded away from the surface so that the same one is not hit again.
    pub fn rest_along_surface(&self, stop: &Stop) -> Vector {
        let is_good =
            |&way: &Vector| way.dot(stop.hit.face) >= Product::ZERO && self.is_no_further_than_asked(way);
        neighbours(deflected(stop.rest, stop.hit.face, Number::ZERO), Number::SMALLEST)
            .find(is_good)
            .unwrap_or_default()
    }

    /// The 9-decimal move, nearest to `wanted` up to that time, on which nothing is hit.
    fn free_part_of(&self, wanted: Vector, time: f64) -> Vector {
        // A stop that makes no progress would let a shape in a hollow move back and forth.
        let is_good = |&way: &Vector| {
            way.dot(self.motion) > Product::ZERO
                && self.is_no_further_than_asked(way)
                && first_touches(&self.a, way, &self.obstacles, Touching::IsAllowed).is_empty()
                && self.can_rest_after(way)
        };
        let leg = Bounds::at(Point::default()).swept(wanted);
        let is_within_the_leg = |&way: &Vector| leg.meets(Bounds::at(Point::default().moved(way)));
        let (mut length, direction) = (wanted.to_f64().length() * time, wanted.to_f64().unit());
        let mut step_back = 1e-9;
        while length >= 0.5e-9 {
            let nearest = (direction * length).nearest_vector();
            let around = || neighbours(nearest, Number::SMALLEST);
            // To get off a thin wall that it runs along, A has to step to one side.
            let aside = || if self.can_rest_after(nearest) { None } else { around().find(is_good) };
            if let Some(way) = around().filter(is_within_the_leg).find(is_good).or_else(aside) {
                return way;
            }
            length -= step_back;
            step_back *= 4.0;
        }
        Vector::ZERO
    }

    /// A must not be left where the next move could not tell which side of a wall it is on.
    fn can_rest_after(&self, way: Vector) -> bool {
        !self.a.is_thin() || placement(&self.a.moved(way), &self.obstacles) != Placement::Between
    }

    fn is_no_further_than_asked(&self, way: Vector) -> bool {
        (self.gone + way).length_squared() <= self.motion.length_squared()
    }
}

/// v − (1 + e)(v · n) n to the nearest billionth, for a normal of any length. With e = 0 it runs along the surface.
pub fn deflected(way: Vector, normal: Vector, restitution: Number) -> Vector {
    let wide = |number: Number| I256::from(number.billionths());
    let [x, y] = [wide(normal.x), wide(normal.y)];
    let shadow = (x * wide(way.x) + y * wide(way.y)) * wide(Number::ONE + restitution);
    let divisor = (x * x + y * y) * wide(Number::ONE);
    let part = |before: Number, along: I256| {
        let after = wide(before) * divisor - along * shadow;
        Number::from_billionths((2 * after + divisor).div_euclid(2 * divisor).as_i64())
    };
    Vector::new(part(way.x, x), part(way.y, y))
}

/// A move, and then the eight that are one step beside it.
pub fn neighbours(way: Vector, step: Number) -> impl Iterator<Item = Vector> {
    let steps = [[0, 0], [0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];
    let length = move |count: i64| Number::from_billionths(count * step.billionths());
    steps.into_iter().map(move |[x, y]| way + Vector::new(length(x), length(y)))
}
