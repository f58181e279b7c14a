//! Jitter: at an obstacle, A's step along an axis turns round in four frames running.
//!
//! So does that of a ball in a narrow gap, or of a player who taps left and right. So there must also be a sign
//! that the obstacle does it: A is in the obstacle, or it goes a way that its velocity never points.

use crate::diagnose::log::judge::finding::{Detail, Verdict};
use crate::diagnose::log::judge::recent::Recent;
use crate::diagnose::log::judge::seen::{Near, Seen};
use crate::diagnose::step::{sign, smaller_side};
use crate::geometry::{Axis, Number};

const TURNS: usize = 4;

pub fn verdict(recent: Recent) -> Option<Verdict> {
    [Axis::X, Axis::Y].into_iter().find_map(|axis| along(axis, recent))
}

fn along(axis: Axis, recent: Recent) -> Option<Verdict> {
    let (now, frames) = (recent.now(), recent.back().take(TURNS + 1));
    let step_of = |seen: &Seen| seen.step.map_or(Number::ZERO, |step| step.on(axis));
    let turns = frames.clone().zip(frames.clone().skip(1));
    if turns.take_while(|(one, other)| sign(step_of(one)) * sign(step_of(other)) < 0).count() < TURNS {
        return None;
    }
    let shortest = frames.clone().map(|seen| step_of(seen).abs()).min()?;
    // A floor that A slides on cannot turn it along the floor, and a platform that shakes takes A with it.
    let is_in_the_way = |seen: &Seen, near: &Near| {
        let (a, b) = (seen.bounds, near.bounds);
        let (own, its) = if axis == Axis::X { (a.y, b.y) } else { (a.x, b.x) };
        let least = smaller_side(seen.a()).times_ratio(1, 4).min(its.length());
        own.meets(its)
            && own.shared_or_gap(its).length() >= least
            && near.step.is_some_and(|step| {
                (step.on(axis) - step_of(seen)).abs() > seen.depth.min(shortest.times_ratio(1, 2))
            })
    };
    let count_frames = |is_so: fn(&Near) -> bool| {
        let has_one = |seen: &&Seen| seen.near.iter().any(|near| is_so(near) && is_in_the_way(seen, near));
        frames.clone().filter(has_one).count()
    };
    let frames_in = count_frames(|near| near.has_a_in_it);
    let is_stuck = frames_in >= 2
        && shortest > now.depth.times_ratio(1, 2)
        && frames.clone().take(TURNS).all(|seen| seen.holder().is_some());
    // A game that says hit may have printed the frame before its response.
    let dips_in = frames_in >= 2 && frames.clone().all(|seen| seen.frame.hit.is_none());
    let never_wants = |way: i64| {
        frames.clone().all(|seen| seen.frame.velocity.is_some_and(|velocity| sign(velocity.on(axis)) != way))
    };
    let is_thrown_back = || {
        let is_thrown = |way: i64| {
            let is_behind = |seen: &Seen, near: &Near| {
                sign(near.bounds.centre().to(seen.bounds.centre()).on(axis)) == way
            };
            let meets_one = |seen: &Seen| {
                seen.near.iter().any(|near| near.is_met && is_in_the_way(seen, near) && is_behind(seen, near))
            };
            never_wants(way) && frames.clone().any(meets_one)
        };
        is_thrown(1) || is_thrown(-1)
    };
    if !(is_stuck || shortest > now.skin && (dips_in || is_thrown_back())) {
        return None;
    }
    let nearness = |near: &&Near| {
        (!near.has_a_in_it, !is_in_the_way(now, near), near.bounds.gaps(now.bounds).length_squared())
    };
    let obstacle = now.near.iter().min_by_key(nearness)?;
    Some(Verdict::begins(TURNS as u64, obstacle, Detail::Jitter { axis, is_stuck }))
}
