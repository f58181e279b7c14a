//! The bounce, and the flip that people often write in its place.

use super::barriers::comes_onto;
use super::rounding::{Mover, deflected, neighbours};
use super::travel::{Ending, Leg, LegKind, Travel};
use crate::geometry::{Number, Obstacle, Obstacles, Product, Shape, Vector};
use crate::overlap::overlaps;

pub const MOST_BOUNCES: usize = 64;

pub fn bounce(mover: &mut Mover, restitution: Number) -> Ending {
    let (mut velocity, mut rest) = (mover.motion, mover.motion);
    mover.travel.velocity = Some(velocity);
    let mut last_normal: Option<Vector> = None;
    for _ in 0..MOST_BOUNCES {
        mover.begin_a_move(rest);
        let Some(stop) = mover.go_until_hit(rest) else { return Ending::Done };
        // In the cusp between two round shapes neither surface faces the move, and the only way is back.
        let normal = if rest.dot(stop.hit.face) < Product::ZERO { stop.hit.face } else { -rest };
        // The rest of the move is the velocity times the time that is left, so both turn alike.
        velocity = reflected(velocity, normal, restitution);
        // Between two walls that both touch it, A would bounce for ever and never get along them.
        let is_pinched =
            stop.rest == rest && last_normal.is_some_and(|last| normal.points_the_same_way(-last));
        rest = reflected(stop.rest, normal, if is_pinched { Number::ZERO } else { restitution });
        last_normal = Some(normal);
        mover.travel.velocity = Some(velocity);
        if rest == Vector::ZERO {
            return Ending::Done;
        }
    }
    Ending::TooManyHits
}

/// v − (1 + e)(v · n) n, rounded away from the surface so that the same one is not hit again.
fn reflected(way: Vector, normal: Vector, restitution: Number) -> Vector {
    let leaves = |way: &Vector| way.dot(normal) >= Product::ZERO;
    if leaves(&way) {
        return way;
    }
    neighbours(deflected(way, normal, restitution), Number::SMALLEST).find(leaves).unwrap_or_default()
}

/// As in a first Breakout: a side wall flips x, and a paddle, a brick or a ceiling flips y.
pub fn flip(a: &Shape, obstacles: &dyn Obstacles, motion: Vector, frames: u32) -> Travel {
    let (mut travel, mut velocity) = (Travel::default(), motion);
    for _ in 0..frames {
        let step = velocity.times_ratio(1, frames.into());
        let before = a.moved(travel.total());
        let (moved, mut flips) = (before.moved(step), 0);
        let is_hit = |near: &&Obstacle| {
            overlaps(&moved, &near.shape) && (!near.is_one_way || comes_onto(&before, step, near))
        };
        for obstacle in obstacles.near(moved.bounds()).iter().filter(is_hit) {
            let size = obstacle.shape.bounds().size();
            if size.y > size.x && !obstacle.is_one_way {
                velocity.x = -velocity.x;
            } else {
                velocity.y = -velocity.y;
            }
            flips += 1;
        }
        travel.add_leg(LegKind::Frame { flips }, step, step);
    }
    Travel { velocity: Some(velocity), ..travel }
}

/// The two classic bugs of a flip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlipFault {
    /// One step does not take A out again, so the next flip sends it back in.
    Sticks,
    /// Two obstacles flip the same axis in one frame.
    CancelsOut,
}

impl FlipFault {
    /// `frames` are legs of a flip, one after the other.
    pub fn among(frames: &[Leg]) -> Option<Self> {
        let flips = |leg: &Leg| if let LegKind::Frame { flips } = leg.kind { flips } else { 0 };
        let cancels_out = |two: &[Leg]| flips(&two[0]) > 1 && two[0].went == two[1].went;
        let sticks = |three: &[Leg]| three.iter().all(|leg| flips(leg) > 0) && three[0].went == three[2].went;
        if frames.windows(2).any(cancels_out) {
            Some(Self::CancelsOut)
        } else {
            frames.windows(3).any(sticks).then_some(Self::Sticks)
        }
    }
}
