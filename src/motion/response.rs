//! The responses: where A really goes when something is in the way of its move.

use super::barriers::{Barriers, comes_onto};
use super::bounce::{bounce, flip};
use super::minimum_translation::{
    Effort, MinimumTranslation, minimum_translation, minimum_translation_among,
};
use super::one_way::Face;
use super::placement::{Placement, placement};
use super::rounding::Mover;
use super::travel::{Ending, LegKind, Travel};
use crate::geometry::{Number, Obstacles, Product, Shape, Vector};

const MOST_HITS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// Goes the whole way, and then takes the minimum translation out of each obstacle in turn.
    /// It is the first thing that people write, and its faults are kept.
    Push,
    /// Goes along x until a hit, and then along y until a hit.
    Axes,
    /// Goes until a hit, drops the part of the rest that points into the surface, and goes on.
    Slide,
    /// Goes until a hit, turns the move about the surface's normal, and goes on for the time that is left.
    Bounce,
    /// Goes frame by frame, and reverses x or y for each obstacle that it overlaps. Its faults are kept too.
    Flip,
}

impl Response {
    /// The correct response that a faulty one is compared with.
    pub fn cure(self) -> Option<Self> {
        match self {
            Self::Push | Self::Axes => Some(Self::Slide),
            Self::Flip => Some(Self::Bounce),
            Self::Slide | Self::Bounce => None,
        }
    }
}

/// A response, with the numbers that some responses need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResponseRule {
    pub response: Response,
    /// The fraction of the speed along the normal that a bounce keeps, from 0 to 1.
    pub restitution: Number,
    /// How many steps a flip makes of the move.
    pub frames: u32,
}

impl ResponseRule {
    pub const USUAL_FRAMES: u32 = 6;
}

impl From<Response> for ResponseRule {
    fn from(response: Response) -> Self {
        Self { response, restitution: Number::ONE, frames: Self::USUAL_FRAMES }
    }
}

fn axes(mover: &mut Mover) -> Ending {
    let motion = mover.motion;
    mover.go_until_hit(Vector::new(motion.x, Number::ZERO));
    mover.go_until_hit(Vector::new(Number::ZERO, motion.y));
    Ending::Done
}

fn slide(mover: &mut Mover) -> Ending {
    let mut rest = mover.motion;
    for _ in 0..MOST_HITS {
        let Some(stop) = mover.go_until_hit(rest) else { return Ending::Done };
        rest = mover.rest_along_surface(&stop);
        if rest == Vector::ZERO {
            return Ending::Done;
        }
        if rest.dot(mover.motion) <= Product::ZERO {
            return Ending::WouldTurnBack;
        }
    }
    Ending::TooManyHits
}

fn push(a: &Shape, obstacles: &dyn Obstacles, motion: Vector, effort: Effort) -> Travel {
    let mut travel = Travel::default();
    travel.add_leg(LegKind::Unchecked, motion, motion);
    let (mut moved, mut last) = (a.moved(motion), None);
    let mut near = obstacles.near(moved.bounds()).into_iter();
    while let Some(obstacle) = near.find(|obstacle| Some(obstacle.id) > last) {
        last = Some(obstacle.id);
        let translation = match (minimum_translation(&moved, &*obstacle.shape, effort), Face::of(&obstacle)) {
            (MinimumTranslation::GivenUp, _) => return Travel { ending: Ending::Stuck, ..travel },
            (MinimumTranslation::NotNeeded | MinimumTranslation::Found { on_grid: Vector::ZERO, .. }, _) => {
                continue;
            }
            (MinimumTranslation::Found { on_grid, .. }, None) => on_grid,
            (_, Some(face)) if comes_onto(a, motion, &obstacle) => face.way_from(&moved),
            (_, Some(_)) => continue,
        };
        travel.add_leg(LegKind::PushedOut(obstacle.id), translation, translation);
        moved = moved.moved(translation);
        near = obstacles.near(moved.bounds()).into_iter();
    }
    travel
}

pub fn travel(
    a: &Shape,
    obstacles: &dyn Obstacles,
    motion: Vector,
    rule: impl Into<ResponseRule>,
    effort: Effort,
) -> Travel {
    let ResponseRule { response, restitution, frames } = rule.into();
    match response {
        Response::Push => push(a, obstacles, motion, effort),
        Response::Flip => flip(a, obstacles, motion, frames),
        Response::Axes => swept(a, obstacles, motion, effort, &axes),
        Response::Slide => swept(a, obstacles, motion, effort, &slide),
        Response::Bounce => swept(a, obstacles, motion, effort, &|mover| bounce(mover, restitution)),
    }
}

/// For the responses that never go in. An A that starts inside first takes the minimum translation.
fn swept(
    a: &Shape,
    obstacles: &dyn Obstacles,
    motion: Vector,
    effort: Effort,
    respond: &dyn Fn(&mut Mover) -> Ending,
) -> Travel {
    let barriers_for = |a: &Shape| Barriers::all(obstacles).starting_with(a);
    let (mut a, mut barriers, mut travel) = (a.clone(), barriers_for(a), Travel::default());
    if placement(&a, &barriers.near(a.bounds())) == Placement::Inside {
        let MinimumTranslation::Found { on_grid, .. } = minimum_translation_among(&a, &barriers, effort)
        else {
            return Travel { ending: Ending::Stuck, ..travel };
        };
        travel.add_leg(LegKind::MinimumTranslation, on_grid, on_grid);
        a = a.moved(on_grid);
        barriers = barriers_for(&a);
    }
    let mut mover = Mover::new(a, barriers, motion, travel);
    let ending = respond(&mut mover);
    Travel { ending, ..mover.travel }
}
