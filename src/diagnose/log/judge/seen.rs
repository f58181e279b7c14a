//! One frame, with what every rule asks of it. The broad phase runs here, once.

use super::tracks::{self, Track, step_between};
use crate::diagnose::log::frame::{Frame, Named};
use crate::diagnose::step::{allowed_depth, peeled, smaller_side};
use crate::geometry::{
    Bounds, Cell, Circle, Number, Obstacle, ObstacleId, Obstacles, Point, Polygon, Shape, Vector,
};
use crate::motion::{Contact, contact};
use crate::overlap::overlaps;

/// Cutting the fractions off both coordinates moves a shape by less than this.
const ERROR_OF_PIXELS: Number = Number::thousandths(1500);
/// Whole numbers are taken for pixels only if A is at least this large.
const SMALLEST_SPRITE: Number = Number::whole(8);
const SKINS_IN_A_SIDE: i64 = 16;

/// Which body of a frame an obstacle is, or is a cell of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Level(usize),
    Other(usize),
}

/// An obstacle that is near A, or near its way from the frame before.
#[derive(Clone, Debug)]
pub struct Near {
    pub source: Source,
    pub cell: Option<Cell>,
    pub shape: Shape,
    pub bounds: Bounds,
    pub is_one_way: bool,
    /// Its own move from the frame before. `None` if it has just appeared.
    pub step: Option<Vector>,
    pub is_met: bool,
    pub has_a_in_it: bool,
}

impl Near {
    pub fn new(source: Source, obstacle: Obstacle, step: Option<Vector>) -> Self {
        let (cell, bounds, is_one_way) = (obstacle.id.cell, obstacle.shape.bounds(), obstacle.is_one_way);
        let shape = obstacle.shape.into_owned();
        Self { source, cell, shape, bounds, is_one_way, step, is_met: false, has_a_in_it: false }
    }
}

pub struct Seen {
    pub frame: Frame,
    /// Among all the frames of the log.
    pub place: u64,
    pub bounds: Bounds,
    /// A's move from the frame before.
    pub step: Option<Vector>,
    /// An overlap no deeper than this is no fault.
    pub depth: Number,
    /// A gap or a move no longer than this may be a game's margin, or its rounding.
    pub skin: Number,
    /// One for each of the frame's other bodies.
    pub tracks: Vec<Track>,
    pub near: Vec<Near>,
}

pub fn is_in_whole_numbers(shape: &Shape) -> bool {
    let low = shape.bounds().low();
    [low.x, low.y].iter().all(|number| number.billionths() % Number::ONE.billionths() == 0)
}

/// Zero if they meet.
pub fn distance(a: &Shape, b: &Shape) -> f64 {
    if let (Shape::Rect(a), Shape::Rect(b)) = (a, b) {
        return a.bounds().gaps(b.bounds()).to_f64().length();
    }
    match contact(a, b) {
        Contact::Apart { distance, .. } => distance,
        Contact::Nothing => f64::INFINITY,
        _ => 0.0,
    }
}

impl Seen {
    pub fn new(frame: Frame, place: u64, before: Option<&Self>, is_in_pixels: bool) -> Self {
        let a = &frame.a.shape;
        let is_a_sprite = is_in_pixels && smaller_side(a) >= SMALLEST_SPRITE;
        let depth = allowed_depth(a).max(if is_a_sprite { ERROR_OF_PIXELS } else { Number::ZERO });
        let (others, tracks) =
            before.map_or((&[][..], &[][..]), |before| (&before.frame.others, &before.tracks));
        let seen = Self {
            place,
            bounds: a.bounds(),
            step: before.and_then(|before| step_between(&before.frame.a.shape, a)),
            depth,
            skin: depth.max(smaller_side(a).times_ratio(1, SKINS_IN_A_SIDE)),
            tracks: tracks::follow(&frame.others, others, tracks),
            near: Vec::new(),
            frame,
        };
        let mut near = seen.broad_phase();
        seen.measure(&mut near);
        Self { near, ..seen }
    }

    pub fn a(&self) -> &Shape {
        &self.frame.a.shape
    }

    pub fn body(&self, source: Source) -> &Named {
        match source {
            Source::Level(number) => &self.frame.level.bodies[number],
            Source::Other(index) => &self.frame.others[index],
        }
    }

    /// An obstacle that A is in.
    pub fn holder(&self) -> Option<&Near> {
        self.near.iter().find(|near| near.has_a_in_it)
    }

    /// What a body of the frame before has done in this frame. `None` if it has gone.
    pub fn track_from(&self, earlier: usize) -> Option<&Track> {
        self.tracks.iter().find(|track| track.earlier == Some(earlier))
    }

    pub fn is_in(&self, obstacle: &Shape) -> bool {
        // A point or a segment has no layer to take off, so the obstacle loses one.
        if matches!(self.a(), Shape::Point(_)) && obstacle.is_thin() {
            false
        } else if self.a().is_thin() {
            overlaps(self.a(), &peeled(obstacle, allowed_depth(obstacle)))
        } else {
            overlaps(&peeled(self.a(), self.depth), obstacle)
        }
    }

    fn broad_phase(&self) -> Vec<Near> {
        let (area, back) = (self.bounds.grown(self.skin.times_ratio(3, 1)), -self.step.unwrap_or_default());
        let fixed = |found: Obstacle| Near::new(Source::Level(found.id.number), found, Some(Vector::ZERO));
        let mut near = Vec::from_iter(self.frame.level.along(area, back).into_iter().map(fixed));
        for (index, (body, track)) in self.frame.others.iter().zip(&self.tracks).enumerate() {
            let found = body.shape.along(area, back + track.step.unwrap_or_default());
            near.extend(found.into_iter().map(|found| Near::new(Source::Other(index), found, track.step)));
        }
        near
    }

    fn measure(&self, obstacles: &mut [Near]) {
        let (outer, inner) = (self.bounds.grown(self.depth), self.bounds.grown(-self.depth));
        for near in obstacles.iter_mut().filter(|near| outer.meets(near.bounds)) {
            near.has_a_in_it = !near.is_one_way && inner.meets(near.bounds) && self.is_in(&near.shape);
            near.is_met = near.has_a_in_it || distance(self.a(), &near.shape) <= self.depth.to_f64();
        }
        if obstacles.iter().any(|near| near.has_a_in_it) && self.stands_on_a_slope(obstacles) {
            obstacles.iter_mut().for_each(|near| near.has_a_in_it = false);
        }
    }

    /// Many games stand the middle of a box's foot on a slope, and mean its corner to be in the ground.
    fn stands_on_a_slope(&self, obstacles: &[Near]) -> bool {
        let is_a_slope =
            |near: &&Near| matches!(near.shape, Shape::Polygon(_) | Shape::Segment(_) | Shape::TurnedRect(_));
        let mut slopes = obstacles.iter().filter(is_a_slope);
        if !matches!(self.a(), Shape::Rect(_)) || slopes.clone().next().is_none() {
            return false;
        }
        let middles = |bounds: Bounds| bounds.sides().map(|side| side.start.midpoint(side.end));
        let is_clear = |vertices: [Point; 4]| {
            let diamond = Shape::Polygon(Polygon::new(vertices.into()));
            !obstacles.iter().any(|near| near.has_a_in_it && overlaps(&diamond, &near.shape))
        };
        let is_under_a_foot = |near: &Near| {
            let foot = |centre| Shape::Circle(Circle { centre, radius: self.skin });
            middles(self.bounds).into_iter().any(|middle| overlaps(&foot(middle), &near.shape))
        };
        let inner @ [bottom, right, top, left] = middles(self.bounds.grown(-self.skin));
        let [right, left] = [right, left].map(|side| side.midpoint(self.bounds.centre()));
        // A narrow diamond stays out of even a steep slope. Going downhill, the foot may be off the ground.
        slopes.clone().any(is_under_a_foot) && is_clear([bottom, right, top, left])
            || slopes.any(|near| near.step == Some(Vector::ZERO)) && is_clear(inner)
    }
}

/// Some of a frame's near obstacles, numbered by their places in the slice.
pub struct Among<'a>(pub &'a [Near]);

impl Obstacles for Among<'_> {
    fn obstacle(&self, number: usize) -> Option<&Shape> {
        self.0.get(number).map(|near| &near.shape)
    }

    fn along(&self, start: Bounds, motion: Vector) -> Vec<Obstacle<'_>> {
        let met = self.0.iter().enumerate().filter(|(_, near)| near.bounds.meets(start.swept(motion)));
        met.map(|(number, near)| Obstacle {
            is_one_way: near.is_one_way,
            ..Obstacle::whole(number, &near.shape)
        })
        .collect()
    }
}

/// All the obstacles of a frame that have not moved: the level's, and then the line's.
pub struct Still<'a>(pub &'a Seen);

impl Still<'_> {
    pub fn source_of(&self, id: ObstacleId) -> Source {
        id.number.checked_sub(self.0.frame.level.bodies.len()).map_or(Source::Level(id.number), Source::Other)
    }
}

impl Obstacles for Still<'_> {
    fn obstacle(&self, number: usize) -> Option<&Shape> {
        let Frame { level, others, .. } = &self.0.frame;
        level.bodies.iter().chain(others).nth(number).map(|body| &body.shape)
    }

    fn along(&self, start: Bounds, motion: Vector) -> Vec<Obstacle<'_>> {
        let Frame { level, others, .. } = &self.0.frame;
        let mut found = level.along(start, motion);
        for (number, (body, track)) in (level.bodies.len()..).zip(others.iter().zip(&self.0.tracks)) {
            if track.step == Some(Vector::ZERO) {
                let parts = body.shape.along(start, motion).into_iter();
                found.extend(parts.map(|part| Obstacle { id: ObstacleId { number, ..part.id }, ..part }));
            }
        }
        found
    }
}
