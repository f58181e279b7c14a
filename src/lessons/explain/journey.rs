//! The path that a response takes, with all that the canvas shows of it.

use super::hit::{Surfaces, WrongSide};
use crate::geometry::{Bodies, Point, Vec2, Vector};
use crate::language::{Phrase, phrase};
use crate::motion::{Effort, Ending, Leg, LegKind, Response, ResponseRule, Travel, time_of_impact, travel};

/// Ends that are nearer than this differ only by their rounding.
const SAME_PLACE: f64 = 1e-6;

#[derive(Clone, Debug)]
pub struct Journey {
    pub rule: ResponseRule,
    /// It has no legs if it is not known where A goes.
    pub travel: Travel,
    /// How long the search for the minimum translation may run.
    pub effort: Effort,
    /// The numbers of the obstacles on the path, in order. Touching counts.
    pub touched: Vec<usize>,
    /// The correct response to compare a faulty one with, and its path, if that ends somewhere else.
    pub cure: Option<(Response, Travel)>,
    /// At the first hit of a bounce.
    pub reflection: Option<Reflection>,
    pub wrong_side: Option<WrongSide>,
    /// What happens on each leg, if anything does.
    pub events: Vec<Option<Phrase>>,
}

/// How a bounce turns the move.
#[derive(Clone, Copy, Debug)]
pub struct Reflection {
    /// A's centre.
    pub at: Point,
    pub normal: Vec2,
    pub before: Vec2,
    pub after: Vec2,
    /// The fraction of the whole time for which A goes straight, both before the hit and after it.
    pub time_to_spare: f64,
}

impl Reflection {
    fn of(bodies: &Bodies, travel: &Travel, restitution: f64) -> Option<Self> {
        let index = travel.legs.iter().position(|leg| leg.hit().is_some())?;
        let leg = travel.legs[index];
        let (normal, before) = (leg.hit()?.normal?, leg.wanted.to_f64());
        let after = before - normal * ((1.0 + restitution) * before.dot(normal));
        let time = |leg: &Leg, velocity: Vec2| leg.length() / velocity.length();
        let time_after = travel.legs.get(index + 1).map_or(1.0, |next| time(next, after));
        let at = bodies.a().bounds().centre().moved(leg.end());
        Some(Self { at, normal, before, after, time_to_spare: time(&leg, before).min(time_after) })
    }
}

impl Journey {
    pub(super) fn of(surfaces: Surfaces, rule: ResponseRule, taken: &Travel, effort: Effort) -> Self {
        let (bodies, motion) = (surfaces.bodies, surfaces.bodies.motion().unwrap_or_default());
        let touched = touched(bodies, taken);
        if taken.ending == Ending::Stuck {
            // The legs found so far end inside an obstacle. Drop them, or they would look like the answer.
            let travel = Travel { ending: Ending::Stuck, ..Travel::default() };
            return Self {
                rule,
                travel,
                effort,
                touched,
                cure: None,
                reflection: None,
                wrong_side: None,
                events: Vec::new(),
            };
        }
        let by = |response| {
            (response, travel(bodies.a(), bodies, motion, ResponseRule { response, ..rule }, effort))
        };
        let ends_elsewhere = |(_, other): &(Response, Travel)| {
            other.ending != Ending::Stuck && (other.total() - taken.total()).to_f64().length() > SAME_PLACE
        };
        let bounces = rule.response == Response::Bounce;
        let wrong_side = |leg: &Leg| surfaces.wrong_side(leg.hit()?, leg.end());
        Self {
            rule,
            travel: taken.clone(),
            effort,
            touched,
            cure: rule.response.cure().map(by).filter(ends_elsewhere),
            reflection: Reflection::of(bodies, taken, rule.restitution.to_f64()).filter(|_| bounces),
            wrong_side: taken.legs.iter().find_map(wrong_side).filter(|_| !bounces),
            events: taken.legs.iter().map(|leg| event(surfaces, leg).filter(|_| !bounces)).collect(),
        }
    }

    /// False if A needs a minimum translation, and the search for it gave up.
    pub fn is_known(&self) -> bool {
        self.travel.ending != Ending::Stuck
    }

    /// How far A has come after this fraction of the path's length.
    pub fn place_at(&self, fraction: f64) -> Vector {
        let mut left = fraction * self.length();
        for leg in &self.travel.legs {
            let length = leg.length();
            if left < length {
                return leg.from + (leg.went.to_f64() * (left / length)).nearest_vector();
            }
            left -= length;
        }
        self.travel.total()
    }

    /// How many legs A has finished after this fraction of the path's length.
    pub fn legs_done_at(&self, fraction: f64) -> usize {
        let (reached, mut so_far) = (fraction * self.length(), 0.0);
        let is_done = |leg: &&Leg| {
            so_far += leg.length();
            so_far <= reached
        };
        self.travel.legs.iter().take_while(is_done).count()
    }

    pub fn length(&self) -> f64 {
        self.travel.legs.iter().map(Leg::length).sum()
    }
}

fn event(surfaces: Surfaces, leg: &Leg) -> Option<Phrase> {
    match leg.kind {
        LegKind::MinimumTranslation => Some(phrase!(context = "a leg of a path", "way out")),
        LegKind::Frame { flips: 2 } => Some(phrase!("flips twice")),
        LegKind::Unchecked | LegKind::Frame { .. } => None,
        LegKind::PushedOut(_) => Some(phrase!("pushed out")),
        LegKind::Swept(hit) => hit.map(|hit| surfaces.hits(hit)),
    }
}

fn touched(bodies: &Bodies, travel: &Travel) -> Vec<usize> {
    let mut touched = Vec::new();
    let mut pass = |from: Vector, way: Vector| {
        let a = bodies.a().moved(from);
        let passed_over = a.bounds().swept(way);
        for (number, obstacle) in bodies.obstacles().enumerate() {
            if passed_over.meets(obstacle.bounds()) && time_of_impact(&a, obstacle, way).is_some() {
                touched.push(number);
            }
        }
    };
    if travel.legs.is_empty() {
        pass(Vector::ZERO, Vector::ZERO);
    }
    for leg in &travel.legs {
        pass(leg.from, leg.went);
    }
    // A stop is rounded away from the surface, and so may be a billionth short of it.
    touched.extend(travel.hits().map(|hit| hit.obstacle));
    touched.sort_unstable();
    touched.dedup();
    touched
}
