//! What A and the obstacles look like from very close to one place where they meet.
//!
//! From there each edge is an endless ray, and each shape is a few wedges. A tiny move of A is blocked
//! if it takes A's point into an obstacle, takes the obstacles' point into A, or makes two edges cross.
//! The obstacles are asked together, so the seam between two tiles is no way in.

use super::fraction::Fraction;
use super::hand::Hand;
use crate::geometry::{Bounds, Circle, Number, Obstacle, ObstacleId, Point, Product, Segment, Shape, Vector};
use crate::overlap::segment_circle::{self, Comparison};
use crate::overlap::{edges, overlaps};

pub struct Neighbourhood<'a> {
    a: Closeup<'a>,
    /// The obstacles that reach the place, with their ids.
    obstacles: Vec<(ObstacleId, Closeup<'a>)>,
}

/// A ray that has free space on one side.
pub struct Boundary {
    pub ray: Vector,
    pub free_side: Hand,
    pub obstacle: ObstacleId,
}

impl<'a> Neighbourhood<'a> {
    /// A's point `on_a` is taken to lie at the obstacles' point `place`. A has no radius.
    pub fn at(a: &'a Shape, on_a: Point, obstacles: &'a [Obstacle], place: Point) -> Self {
        let reaches_it =
            |shape: &Shape| shape.bounds().meets(Bounds::at(place)) && overlaps(&Shape::Point(place), shape);
        let there = obstacles.iter().filter(|obstacle| reaches_it(&obstacle.shape));
        let obstacles = there.map(|obstacle| (obstacle.id, Closeup::of(&obstacle.shape, place))).collect();
        Self { a: Closeup::of(a, on_a), obstacles }
    }

    fn blocks(&self, motion: Vector) -> bool {
        Hand::BOTH.into_iter().all(|hand| self.is_blocked_beside(motion, hand))
    }

    /// If any move is free, then so is one along an edge or a tangent.
    pub fn blocks_every_move(&self) -> bool {
        let tangents = self.closeups().filter_map(|closeup| closeup.inward).map(Vector::perpendicular);
        let any_other = Vector::new(Number::ONE, Number::ZERO);
        let mut moves = self.rays().map(|(_, ray)| ray).chain(tangents).chain([any_other]);
        moves.all(|motion| self.blocks(motion) && self.blocks(-motion))
    }

    /// Whether the free space may be in separate parts here, as on a thin wall or where two solids share a point.
    pub fn may_be_split(&self) -> bool {
        if self.closeups().any(Closeup::is_curved) {
            // A point may be in the thin gap beside a curve. An edge of A would show which side it is on.
            return self.a.rays.is_empty() && self.obstacles.len() > 1;
        }
        // Going anticlockwise, each part begins at a ray that has free space on its left.
        let mut starts = self.boundaries().filter(|boundary| boundary.free_side == Hand::Left);
        starts.next().is_some_and(|first| starts.any(|other| !first.ray.points_the_same_way(other.ray)))
    }

    /// Where the blocked moves end and the free ones begin.
    pub fn boundaries(&self) -> impl Iterator<Item = Boundary> {
        let both_sides = |(obstacle, ray)| Hand::BOTH.map(|free_side| Boundary { ray, free_side, obstacle });
        self.rays()
            .flat_map(both_sides)
            .filter(|boundary| !self.is_blocked_beside(boundary.ray, boundary.free_side))
    }

    fn closeups(&self) -> impl Iterator<Item = &Closeup<'a>> {
        self.obstacles.iter().map(|(_, closeup)| closeup)
    }

    /// The moves that slide a point along an edge, each with the obstacle that takes part.
    fn rays(&self) -> impl Iterator<Item = (ObstacleId, Vector)> {
        let of_obstacles =
            self.obstacles.iter().flat_map(|(id, closeup)| closeup.rays.iter().map(|&ray| (*id, ray)));
        let of_a = self.a.rays.iter().filter_map(|&ray| Some((self.obstacles.first()?.0, -ray)));
        of_obstacles.chain(of_a)
    }

    /// Whether the moves that are turned very slightly to this side of `motion` are blocked.
    pub fn is_blocked_beside(&self, motion: Vector, hand: Hand) -> bool {
        // Two edges cross after any move that lies between the obstacle's ray and the reverse of A's.
        let lies_between = |from: Vector, to: Vector| {
            hand.is_turned(from, to) && hand.turn(from, motion) >= Product::ZERO && hand.is_turned(motion, to)
        };
        let crosses_a =
            |&ray: &Vector| self.a.rays.iter().any(|&own| lies_between(ray, -own) || lies_between(-own, ray));
        self.closeups().any(|closeup| {
            closeup.fills_beside(motion, hand)
                || closeup.rays.iter().chain(&closeup.inward).any(crosses_a)
                || self.a.fills_beside(-motion, hand)
        })
    }
}

/// One shape, seen from a point that is in it or on its outline.
struct Closeup<'a> {
    shape: &'a Shape,
    place: Point,
    /// Along each straight part of the outline that leaves the place.
    rays: Vec<Vector>,
    /// For a place on the outline of a shape with a radius: straight into the shape.
    inward: Option<Vector>,
}

impl<'a> Closeup<'a> {
    fn of(shape: &'a Shape, place: Point) -> Self {
        let mut closeup = Self { shape, place, rays: Vec::new(), inward: None };
        shape.with_core(|core| {
            for edge in
                edges(core).filter(|edge| edge.bounds().grown(shape.radius()).meets(Bounds::at(place)))
            {
                closeup.add(edge);
            }
        });
        closeup
    }

    fn add(&mut self, edge: Segment) {
        let (radius, along) = (self.shape.radius(), edge.direction());
        let record = segment_circle::test(edge, Circle { centre: self.place, radius });
        let to_edge = match record.comparison {
            Comparison::ToEnd(distance) if distance.is_a_tie() => self.place.to(distance.from),
            Comparison::ToLine(distance) if distance.is_a_tie() => {
                if distance.cross > Product::ZERO {
                    -along.perpendicular()
                } else {
                    along.perpendicular()
                }
            }
            _ => return,
        };
        self.inward = (radius > Number::ZERO).then_some(to_edge);
        let (passed, length) = (record.projection.dot, record.projection.length_squared);
        if (Product::ZERO..=length).contains(&passed) {
            self.rays.extend((passed < length).then_some(along));
            self.rays.extend((passed > Product::ZERO).then_some(-along));
        }
    }

    fn is_curved(&self) -> bool {
        self.inward.is_some() && self.rays.len() < 2
    }

    /// Whether the shape fills the space just beside a ray from the place.
    fn fills_beside(&self, direction: Vector, hand: Hand) -> bool {
        match self.inward {
            // A curve bends away from its tangent, and a flat side does not.
            Some(inward) if self.rays.iter().any(|ray| ray.points_the_same_way(direction)) => {
                hand.is_turned(direction, inward)
            }
            Some(inward) => inward.dot(direction) > Product::ZERO,
            None if self.shape.radius() > Number::ZERO => true,
            None => self.shape.with_core(|core| hand.is_filled(core, self.place, direction, Fraction::START)),
        }
    }
}
