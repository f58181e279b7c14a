//! Tunnelled: A is out in two frames running, and has no way from one place to the other but through an obstacle.

use crate::diagnose::log::judge::finding::{Detail, Verdict};
use crate::diagnose::log::judge::recent::Recent;
use crate::diagnose::log::judge::seen::{Near, Seen, Source, Still};
use crate::diagnose::step::{Step, peeled, smaller_side};
use crate::geometry::{Number, Obstacle, Vec2, Vector};
use crate::motion::{Face, time_of_impact};

/// A step may be this many times as long as the one before it or after it, and still be an ordinary one.
const MOST_GROWTH: f64 = 2.5;
/// In frames. A step that is longer still is taken for a teleport.
const LONGEST_FRAME: f64 = 60.0;
/// The cosines of about 25 degrees and of about 8 degrees.
const ROUGHLY_THE_SAME_WAY: f64 = 0.9;
const THE_SAME_WAY: f64 = 0.99;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Ordinary,
    LongFrame,
    /// A respawn, a wrap round the screen, or a teleport.
    Jump,
}

pub fn verdict(recent: Recent) -> Option<Verdict> {
    let (now, before) = (recent.now(), recent.before()?);
    let step = now.step?;
    // A sound slide over a hilltop or round a peg cuts it a little, so only A's core counts.
    let rind = smaller_side(now.a()).times_ratio(1, 4).max(now.depth);
    let core = now.bounds.grown(-rind);
    let mut is_the_level_judged = false;
    for near in now.near.iter().filter(|near| !near.has_a_in_it) {
        let Some(way) = near.step.map(|own| step - own) else { continue };
        if way == Vector::ZERO || !core.swept(-way).meets(near.bounds) {
            continue;
        }
        let pace = pace_against(near, recent);
        if pace == Pace::Jump || is_noticed(near, recent) {
            continue;
        }
        let start = now.a().moved(-way);
        if time_of_impact(&peeled(&start, rind), &near.shape, way).is_none() {
            continue;
        }
        let crossed = if near.is_one_way {
            falls_through(near, now, way).then_some(near)
        } else if way != step {
            Step::new(&start, &near.shape, way, now.depth).tunnels_through().map(|_| near)
        } else if before.holder().is_none() && !std::mem::replace(&mut is_the_level_judged, true) {
            let still = Still(now);
            Step::new(&start, &still, way, now.depth).tunnels_through().map(|id| {
                let is_it = |other: &&Near| (other.source, other.cell) == (still.source_of(id), id.cell);
                now.near.iter().find(is_it).unwrap_or(near)
            })
        } else {
            None
        };
        if let Some(crossed) = crossed {
            let detail = Detail::Tunnelled { way, is_a_long_frame: pace == Pace::LongFrame };
            return Some(Verdict::begins(0, crossed, detail));
        }
    }
    None
}

/// A game that sweeps may let a bullet fly on, and say hit or take the target away.
fn is_noticed(near: &Near, recent: Recent) -> bool {
    let now = recent.now();
    let is_taken_away =
        |next: &Seen| matches!(near.source, Source::Other(index) if next.track_from(index).is_none());
    let flies_on = |before: &Seen| {
        let is_steady = |(one, other): (Vector, Vector)| (one - other).to_f64().length() <= now.skin.to_f64();
        (before.frame.hit, now.frame.hit) == (Some(false), Some(true))
            && before.step.zip(now.step).is_none_or(is_steady)
    };
    recent.next().is_some_and(is_taken_away) || recent.before().is_some_and(flies_on)
}

/// Players drop through such platforms on purpose. It is a fault only if all of A passes the face in one step.
fn falls_through(near: &Near, now: &Seen, way: Vector) -> bool {
    let Some(face) = Face::of(&Obstacle { is_one_way: true, ..Obstacle::whole(0, &near.shape) }) else {
        return false;
    };
    let to_face = |place| Number::from_billionths(face.inwards(face.way_from(&now.a().moved(place))));
    let is_over_the_platform = |place| {
        let span = now.bounds.grown(-now.depth).moved(place).x;
        let is_of_the_row = |other: &&Near| other.is_one_way && other.bounds.y == near.bounds.y;
        now.near.iter().filter(is_of_the_row).any(|other| other.bounds.x.meets(span))
    };
    to_face(-way) > now.depth
        && to_face(Vector::ZERO) < -now.bounds.y.length()
        && [-way, Vector::ZERO].into_iter().all(is_over_the_platform)
}

/// Either body may have jumped, so each is judged by its own steps.
fn pace_against(near: &Near, recent: Recent) -> Pace {
    let (now, next) = (recent.now(), recent.next());
    let size = smaller_side(now.a()).to_f64();
    let of_a = [recent.before().and_then(|before| before.step), now.step, next.and_then(|next| next.step)];
    let of_the_obstacle = match near.source {
        Source::Level(_) => Pace::Ordinary,
        Source::Other(index) => {
            let after = next.and_then(|next| next.track_from(index)?.step);
            pace([now.tracks[index].step_before, near.step, after], size)
        }
    };
    match (pace(of_a, size), of_the_obstacle) {
        (_, Pace::Jump) => Pace::Jump,
        (Pace::Ordinary, other) => other,
        (own, _) => own,
    }
}

/// Of the middle one of three steps. A real move is like the one before it or the one after it.
fn pace(steps: [Option<Vector>; 3], size_of_a: f64) -> Pace {
    let [before, step, after] = steps.map(|step| step.map(Vector::to_f64));
    let step = step.unwrap_or_default();
    let length = step.length();
    if length <= size_of_a / 2.0 || (before, after) == (None, None) {
        return Pace::Ordinary;
    }
    let is_like = |other: Vec2, cosine: f64, growth: f64| {
        length <= growth * other.length() && step.dot(other) >= cosine * length * other.length()
    };
    let is_ordinary = |other| is_like(other, ROUGHLY_THE_SAME_WAY, MOST_GROWTH);
    let turns_back = before.is_some_and(|before| step.dot(before) < 0.0);
    let growth_after = if turns_back { 1.2 } else { MOST_GROWTH };
    if before.is_some_and(is_ordinary)
        || after.is_some_and(|after| is_like(after, ROUGHLY_THE_SAME_WAY, growth_after))
    {
        return Pace::Ordinary;
    }
    let came_that_way = before.is_none_or(|before| is_like(before, ROUGHLY_THE_SAME_WAY, LONGEST_FRAME));
    // In a long frame, gravity can take A from standing to falling fast.
    let starts_to_fall = step.y.abs() > step.x.abs() && !turns_back;
    let goes_on = after.or(before).is_some_and(|other| is_like(other, THE_SAME_WAY, LONGEST_FRAME));
    if goes_on && (came_that_way || starts_to_fall) { Pace::LongFrame } else { Pace::Jump }
}
