//! Each place on A's path at which it comes into contact with an obstacle.

use super::hit::SAME_TIME;
use super::journey::Journey;
use crate::geometry::{Bodies, Shape, Vector};
use crate::motion::{Fraction, Leg, LegKind, time_of_impact};

/// Concave shapes can separate and meet again, so the search restarts this many times on each leg.
const SEARCHES_OF_A_LEG: i64 = 96;

#[derive(Clone, Debug, PartialEq)]
pub struct PathContact {
    /// The fraction of the whole path's length.
    pub fraction: f64,
    pub leg: Leg,
    /// The time t along that leg, from 0 to 1.
    pub time: f64,
    /// The numbers of all that are reached at this moment.
    pub obstacles: Vec<usize>,
}

/// In order along the path. A contact that A starts with is left out.
pub fn path_contacts(bodies: &Bodies, journey: Option<&Journey>) -> Vec<PathContact> {
    if bodies.has_moving_obstacles() {
        return with_moving_obstacles(bodies);
    }
    let motion = bodies.motion().unwrap_or_default();
    let straight = [Leg { kind: LegKind::Unchecked, from: Vector::ZERO, wanted: motion, went: motion }];
    let legs = journey.map_or(&straight[..], |journey| &journey.travel.legs);

    let (whole, mut before) = (legs.iter().map(Leg::length).sum::<f64>(), 0.0);
    let mut contacts = Vec::new();
    for &leg in legs.iter().filter(|leg| leg.went != Vector::ZERO) {
        for together in on_leg(bodies, &leg).chunk_by(|one, next| one.0 == next.0) {
            let (time, obstacles) = (together[0].0, together.iter().map(|&(_, number)| number).collect());
            contacts.push(PathContact {
                fraction: (before + time * leg.length()) / whole,
                leg,
                time,
                obstacles,
            });
        }
        before += leg.length();
    }
    contacts
}

/// The leg of each contact is A's move as that obstacle sees it.
fn with_moving_obstacles(bodies: &Bodies) -> Vec<PathContact> {
    let mut contacts = Vec::new();
    for number in 0..bodies.obstacle_count() {
        let with_this = path_contacts(&bodies.as_seen_from(number), None).into_iter();
        contacts.extend(with_this.map(|contact| PathContact { obstacles: vec![number], ..contact }));
    }
    contacts.sort_by(|one, other| one.fraction.total_cmp(&other.fraction));
    contacts
}

/// Each time and its obstacle, the earliest first.
fn on_leg(bodies: &Bodies, leg: &Leg) -> Vec<(f64, usize)> {
    let a = bodies.a().moved(leg.from);
    let passed_over = a.bounds().swept(leg.went);
    let mut found = Vec::new();
    for (number, obstacle) in bodies.obstacles().enumerate() {
        if passed_over.meets(obstacle.bounds()) {
            found.extend(times_of_contact(&a, obstacle, leg.went).into_iter().map(|time| (time, number)));
        }
    }
    // A stop is rounded away from the surface, and so may be a billionth short of it.
    if let Some(hit) = leg.hit()
        && !found.iter().any(|&(time, number)| number == hit.obstacle && time > 1.0 - SAME_TIME)
    {
        found.push((1.0, hit.obstacle));
    }
    found.sort_by(|one, other| one.0.total_cmp(&other.0));
    found
}

fn times_of_contact(a: &Shape, obstacle: &Shape, way: Vector) -> Vec<f64> {
    let Some(first) = time_of_impact(a, obstacle, way).map(Fraction::to_f64) else { return Vec::new() };
    let mut times = vec![first];
    if !a.is_convex() || !obstacle.is_convex() {
        let place = |part| way.times_ratio(part, SEARCHES_OF_A_LEG);
        let time_at = |parts: f64| parts / SEARCHES_OF_A_LEG as f64;
        for part in (0..SEARCHES_OF_A_LEG).filter(|&part| time_at(part as f64) > first + SAME_TIME) {
            let again = time_of_impact(&a.moved(place(part)), obstacle, place(part + 1) - place(part));
            times.extend(
                again
                    .map(Fraction::to_f64)
                    .filter(|&time| time > 0.0)
                    .map(|time| time_at(part as f64 + time)),
            );
        }
    }
    times.retain(|&time| time > 0.0);
    times
}
