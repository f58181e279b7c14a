//! What stops a move: the surface in words, or how A touches without being stopped.

use super::explanation::{Reply, Step};
use super::hit_words::{hit_step, normal_in_words, obstacle_on_the_canvas, side_name};
use super::marks::Mark;
use super::names::called;
use crate::geometry::{Bodies, ObstacleId, Segment, Shape, ShapeId, Tile, TileMap, Vec2, Vector, YAxis};
use crate::language::{Phrase, phrase};
use crate::motion::{Contact, Effort, Hit, HitSide, contact, first_hit, time_of_impact};
use crate::scene::Look;

/// Times along a move that differ by less than this differ only by rounding.
pub const SAME_TIME: f64 = 1e-9;

/// The parts of a scene that are needed to describe a hit.
#[derive(Clone, Copy)]
pub struct Surfaces<'a> {
    pub bodies: &'a Bodies,
    pub followed: usize,
    pub y_axis: YAxis,
    pub look: Look,
}

/// A case in which comparing two rects' centres names one side, but another side is hit.
#[derive(Clone, Debug)]
pub struct WrongSide {
    pub side: Segment,
    /// From the obstacle's centre to A's, at the hit.
    pub centres: Segment,
    pub text: Phrase,
}

impl Surfaces<'_> {
    pub fn obstacle(self, id: ObstacleId) -> Phrase {
        obstacle_on_the_canvas(self.bodies, id, self.followed, self.look)
    }

    /// "the top of floor", or just the name where the sides have none.
    pub fn surface(self, hit: Hit) -> Phrase {
        let name = self.obstacle(hit.id());
        match hit.side.map(|side| side_name(side, self.y_axis)) {
            Some(side) => phrase!("{side} of {name}", side, name),
            None => name,
        }
    }

    pub fn with_normal(self, hit: Hit) -> Phrase {
        let surface = self.surface(hit);
        let surface = phrase!("hits {surface}", surface);
        match hit.normal.map(normal_in_words) {
            Some(normal) => {
                phrase!("{surface}, {normal}", surface, normal)
            }
            None => surface,
        }
    }

    /// For a label on the canvas.
    pub fn hits(self, hit: Hit) -> Phrase {
        match hit.side.map(|side| side_name(side, self.y_axis)) {
            Some(side) => phrase!("hits {side}", side),
            None => {
                let name = self.obstacle(hit.id());
                phrase!("hits {name}", name)
            }
        }
    }

    /// For a move that meets something, whether or not it is stopped.
    pub fn step(self, hit: Option<Hit>, motion: Vector) -> Step {
        if let Some(hit) = hit {
            return hit_step(self.bodies, hit, self.followed, self.y_axis);
        }
        let (a, centre) = (called(self.bodies, ShapeId::A), self.bodies.a().bounds().centre());
        Step::question(phrase!("Does {a} go into anything?", a), Reply::no(no_hit(self.bodies)))
            .pointing_at([Mark::line(centre, centre.moved(motion))])
    }

    /// Only for one rect against another: among tiles it would hide the path.
    pub fn wrong_side(self, hit: Hit, travelled: Vector) -> Option<WrongSide> {
        let (a, b) = (
            self.bodies.a().unturned_rect()?.bounds(),
            self.bodies.first_obstacle().unturned_rect()?.bounds(),
        );
        let centres = Segment::new(b.centre(), a.centre().moved(travelled));
        let Vec2 { x, y } = centres.direction().to_f64();
        let guess = HitSide::facing(if x.abs() > y.abs() { Vec2::new(x, 0.0) } else { Vec2::new(0.0, y) });
        let is_wrong = hit.side.is_some_and(|side| side != guess && side != HitSide::Corner);
        if !is_wrong || self.bodies.has_several_obstacles() {
            return None;
        }
        let [bottom, right, top, left] = b.sides();
        let side = match guess {
            HitSide::Bottom => bottom,
            HitSide::Right => right,
            HitSide::Top => top,
            HitSide::Left | HitSide::Corner => left,
        };
        let name = side_name(guess, self.y_axis);
        let text = phrase!("wrong: the centres say {name}", name);
        Some(WrongSide { side, centres, text })
    }
}

/// For a move that meets an obstacle and goes into none.
pub fn no_hit(bodies: &Bodies) -> Phrase {
    let is_crossed = |obstacle: &Shape| {
        obstacle.is_thin() && matches!(contact(bodies.a(), obstacle), Contact::Overlapping { .. })
    };
    if bodies.a().is_thin() && bodies.obstacles().any(is_crossed) {
        return phrase!("already crosses, no hit");
    }
    if bodies
        .tile_maps()
        .any(|(number, map)| enters_a_one_way_cell(bodies.a(), map, bodies.relative_motion(number)))
    {
        return phrase!("passes a one-way cell, no hit");
    }
    // The last contact is the first one of the move played backwards.
    let stays_on = |(number, obstacle): (usize, &Shape)| {
        let motion = bodies.relative_motion(number);
        let at_the_end = bodies.a().moved(motion);
        let first = time_of_impact(bodies.a(), obstacle, motion)?.to_f64();
        Some(1.0 - time_of_impact(&at_the_end, obstacle, -motion)?.to_f64() > first + SAME_TIME)
    };
    if bodies.obstacles().enumerate().any(|obstacle| stays_on(obstacle) == Some(true)) {
        phrase!("slides along, no hit")
    } else {
        phrase!("only touches, no hit")
    }
}

fn enters_a_one_way_cell(a: &Shape, map: &TileMap, motion: Vector) -> bool {
    let one_way = map.filled_along(a.bounds(), motion).filter(|&cell| map.tile(cell) == Tile::OneWay);
    one_way.map(|cell| map.shape_of(cell)).any(|as_a_solid| {
        matches!(contact(a, &as_a_solid), Contact::Overlapping { .. })
            || first_hit(a, &as_a_solid, motion, Effort::WithinAFrame).is_some()
    })
}
