//! Judges one step of a moving shape from where it starts and ends. It knows nothing of who made the step.
//!
//! Games keep a skin round their shapes, and their floats are rounded. So A is "in" an obstacle only if it is
//! deeper than a fiftieth of its own smaller side.

use std::collections::BTreeSet;

use crate::geometry::{
    Axis, Bounds, Capsule, Circle, Number, Obstacle, ObstacleId, Obstacles, Polygon, Rect, Shape, Vec2,
    Vector,
};
use crate::motion::time_of_impact;
use crate::overlap::overlaps;

const DEPTHS_IN_A_SIDE: i64 = 50;

pub fn smaller_side(a: &Shape) -> Number {
    match a {
        Shape::TurnedRect(turned) => turned.rect.size.x.abs().min(turned.rect.size.y.abs()),
        Shape::Rect(_) | Shape::Polygon(_) | Shape::Tiles(_) => {
            a.bounds().x.length().min(a.bounds().y.length())
        }
        _ => a.radius() + a.radius(),
    }
}

/// An overlap no deeper than this is no fault.
pub fn allowed_depth(a: &Shape) -> Number {
    smaller_side(a).times_ratio(1, DEPTHS_IN_A_SIDE)
}

/// A with a layer of this depth taken off. If this meets an obstacle, A is in it.
pub fn peeled(a: &Shape, depth: Number) -> Shape {
    let peeled_rect = |rect: Rect| Rect::covering(rect.bounds().grown(-depth));
    match a {
        &Shape::Rect(rect) => Shape::Rect(peeled_rect(rect)),
        Shape::TurnedRect(turned) => peeled_rect(turned.rect).at_angle(turned.angle),
        &Shape::Circle(circle) => Shape::Circle(Circle { radius: circle.radius - depth, ..circle }),
        &Shape::Capsule(capsule) => Shape::Capsule(Capsule { radius: capsule.radius - depth, ..capsule }),
        Shape::Polygon(Polygon { vertices, .. }) => {
            // The centre of a triangle's box can lie on an edge, so it shrinks towards the mean of its vertices.
            let sum =
                vertices.iter().fold(Vec2::default(), |sum, &vertex| sum + vertices[0].to(vertex).to_f64());
            let centre = vertices[0].moved((sum * (vertices.len() as f64).recip()).nearest_vector());
            let scale = 1.0 - 2.0 * depth.to_f64() / smaller_side(a).to_f64().max(f64::MIN_POSITIVE);
            a.map_points(|point| centre.moved((centre.to(point).to_f64() * scale).nearest_vector()))
        }
        Shape::Point(_) | Shape::Segment(_) | Shape::Tiles(_) => a.clone(),
    }
}

/// Places are given as offsets from where A starts.
pub struct Step<'a> {
    a: &'a Shape,
    peeled: Shape,
    obstacles: &'a dyn Obstacles,
    went: Vector,
}

impl<'a> Step<'a> {
    /// `depth` is how deep A may be without being in. It must be less than half of A's smaller side.
    pub fn new(a: &'a Shape, obstacles: &'a dyn Obstacles, went: Vector, depth: Number) -> Self {
        Self { a, peeled: peeled(a, depth), obstacles, went }
    }

    /// The obstacle that A ends in.
    pub fn ends_in(&self) -> Option<ObstacleId> {
        self.obstacle_at(self.went)
    }

    /// The obstacle that A must have gone through, if it is out at both ends.
    ///
    /// A game may go straight, by one axis and then the other, or along the walls. It has tunnelled only if no such way is free.
    pub fn tunnels_through(&self) -> Option<ObstacleId> {
        let crossed = self.obstacle_on_the_way(Vector::ZERO, self.went)?;
        let is_out_at_both_ends = self.obstacle_at(Vector::ZERO).or(self.ends_in()).is_none();
        (is_out_at_both_ends && !self.has_a_way_round()).then_some(crossed)
    }

    /// An axis along which A went more than `slack` less far than it wanted to, though no face stood in its way.
    ///
    /// The face may have been met at any point of the step, since A may have moved off it afterwards.
    pub fn snags_along(&self, wanted: Vector, slack: Number) -> Option<Axis> {
        [Axis::X, Axis::Y].into_iter().find(|&axis| {
            let lost = (wanted - self.went).on(axis);
            let falls_short = lost.abs() > slack && sign(lost) == sign(wanted.on(axis));
            falls_short && !self.could_meet_a_face(axis, wanted, slack)
        })
    }

    fn could_meet_a_face(&self, axis: Axis, wanted: Vector, slack: Number) -> bool {
        let nudge = |axis, length: Number| Vector::along(axis, length.times_ratio(sign(wanted.on(axis)), 1));
        // A step that is pushed back has still come as far as its start.
        let ahead = |axis| {
            if sign(self.went.on(axis)) == sign(wanted.on(axis)) { self.went.on(axis) } else { Number::ZERO }
        };
        // A step that stops dead exactly at a corner would have met the face a little further on.
        let other_axis = if axis == Axis::X { Axis::Y } else { Axis::X };
        let reach = Vector::new(ahead(Axis::X), ahead(Axis::Y)) + nudge(other_axis, slack);
        // Between two turning places, A may be beside a face that it is clear of at both.
        let [columns, rows] = self.turning_places(reach).map(|places| {
            let middles = Vec::from_iter(places.windows(2).map(|two| two[0].midpoint(two[1])));
            [places, middles].concat()
        });
        let onwards = nudge(axis, slack + allowed_depth(self.a));
        // A ledge that is lower than the allowed depth may stop A too, if A is not sunk into the floor as far.
        let exact = Self::new(self.a, self.obstacles, self.went, Number::SMALLEST.min(allowed_depth(self.a)));
        let is_blocked = |place| {
            [self, &exact].iter().any(|step| {
                step.obstacle_at(place).is_none()
                    && step.obstacle_on_the_way(place, place + onwards).is_some()
            })
        };
        columns
            .iter()
            .flat_map(|&x| rows.iter().map(move |&y| Vector::new(x, y)))
            .chain([self.went])
            .any(is_blocked)
    }

    /// Whether a staircase of moves along the axes leads to the end, never going back.
    fn has_a_way_round(&self) -> bool {
        let [columns, rows] = self.turning_places(self.went);
        let mut is_reached = vec![false; columns.len()];
        for (row, &y) in rows.iter().enumerate() {
            for (column, &x) in columns.iter().enumerate() {
                let is_free_from = |from| self.obstacle_on_the_way(from, Vector::new(x, y)).is_none();
                is_reached[column] = (row, column) == (0, 0)
                    || row > 0 && is_reached[column] && is_free_from(Vector::new(x, rows[row - 1]))
                    || column > 0
                        && is_reached[column - 1]
                        && is_free_from(Vector::new(columns[column - 1], y));
            }
        }
        is_reached[columns.len() - 1]
    }

    /// For each axis, in order from 0 to `end`: the offsets at which A's box is flush with an obstacle's.
    fn turning_places(&self, end: Vector) -> [Vec<Number>; 2] {
        let own = self.a.bounds();
        let boxes: Vec<Bounds> =
            solid(self.obstacles.near(own.swept(end))).map(|near| near.shape.bounds()).collect();
        [Axis::X, Axis::Y].map(|axis| {
            let flush = |other: &Bounds| {
                [own.high().to(other.low()), own.low().to(other.high())].map(|way| way.on(axis))
            };
            let is_on_the_way =
                |offset: &Number| sign(*offset) == sign(end.on(axis)) && offset.abs() < end.on(axis).abs();
            let places =
                boxes.iter().flat_map(flush).filter(is_on_the_way).chain([Number::ZERO, end.on(axis)]);
            let mut places = Vec::from_iter(BTreeSet::from_iter(places));
            places.sort_by_key(|offset| offset.abs());
            places
        })
    }

    fn obstacle_at(&self, place: Vector) -> Option<ObstacleId> {
        let a = self.peeled.moved(place);
        solid(self.obstacles.near(a.bounds())).find(|near| overlaps(&a, &near.shape)).map(|near| near.id)
    }

    /// The first obstacle that A meets between two places.
    fn obstacle_on_the_way(&self, from: Vector, to: Vector) -> Option<ObstacleId> {
        let (a, way) = (self.peeled.moved(from), to - from);
        let timed = |near: Obstacle| Some((time_of_impact(&a, &near.shape, way)?, near.id));
        solid(self.obstacles.along(a.bounds(), way)).filter_map(timed).min().map(|(_, id)| id)
    }
}

fn solid(obstacles: Vec<Obstacle<'_>>) -> impl Iterator<Item = Obstacle<'_>> {
    obstacles.into_iter().filter(|obstacle| !obstacle.is_one_way)
}

/// 1, 0 or −1.
pub fn sign(number: Number) -> i64 {
    number.billionths().signum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::bodies;

    /// A is 10 by 10, at the origin. Gives whether it is inside, has tunnelled and has snagged.
    fn judged(walls: &str, wanted: [i64; 2], went: [i64; 2]) -> [bool; 3] {
        let bodies = bodies(&format!("rect 0 0 10 10 | {walls}"));
        let [wanted, went] = [wanted, went].map(|[x, y]| Vector::new(Number::whole(x), Number::whole(y)));
        let step = Step::new(bodies.a(), &bodies, went, allowed_depth(bodies.a()));
        [
            step.ends_in().is_some(),
            step.tunnels_through().is_some(),
            step.snags_along(wanted, Number::ONE).is_some(),
        ]
    }

    const SOUND: [bool; 3] = [false; 3];

    #[test]
    fn a_skin_is_not_in_and_anything_deeper_is() {
        assert_eq!(judged("rect 10.81 0 10 10", [1, 0], [1, 0]), SOUND);
        assert_eq!(judged("rect 10.79 0 10 10", [1, 0], [1, 0]), [true, false, false]);
    }

    #[test]
    fn a_seam_is_no_face_and_a_step_in_the_floor_is() {
        let snagged = [false, false, true];
        assert_eq!(judged("rect -10 10 20 10 | rect 10 10 20 10", [4, 3], [0, 0]), snagged);
        assert_eq!(judged("rect -10 10 20 10 | rect 10 10 20 10", [4, 3], [4, 0]), SOUND);
        assert_eq!(judged("rect -10 10 20 10 | rect 10 9 20 10", [4, 3], [0, 0]), SOUND);
        assert_eq!(judged("rect 10 9.9 20 10", [4, 0], [0, 0]), SOUND);
        // It stops in the open, short of the wall.
        assert_eq!(judged("rect 14 0 10 10", [6, 0], [0, 0]), snagged);
        assert_eq!(judged("rect 14 0 10 10", [6, 0], [3, 0]), SOUND);
    }

    #[test]
    fn a_face_counts_even_if_the_step_ends_clear_of_it() {
        assert_eq!(judged("rect 10 -18 10 20", [5, 5], [0, 5]), SOUND);
    }

    #[test]
    fn only_a_step_with_no_way_round_has_tunnelled() {
        assert_eq!(judged("rect 15 -50 2 100", [30, 9], [30, 9]), [false, true, false]);
        assert_eq!(judged("rect 12 8 2 2", [30, 30], [30, 30]), SOUND);
        // Down, through a slot that it just fits, and down again: neither the straight way nor an L is free.
        assert_eq!(judged("rect 15 -50 2 65 | rect 15 25 2 50", [30, 30], [30, 30]), SOUND);
        assert_eq!(judged("rect 15 -50 2 65 | rect 15 24 2 50", [30, 30], [30, 30]), [false, true, false]);
    }
}
