//! Explains a bounce by its first hit, and a flip by its frames.

use super::explanation::Step;
use super::hit::Surfaces;
use super::journey::{Journey, Reflection};
use super::legs::{step, sweep_again, swept};
use super::numbers::{components, measure};
use crate::geometry::Number;
use crate::language::{Phrase, Quantity, phrase};
use crate::motion::{FlipFault, Leg, LegKind};

/// More frames than this are only counted.
const MOST_FRAMES_LISTED: usize = 8;

pub fn describe_bounce(journey: &Journey) -> Phrase {
    match journey.travel.hits().count() {
        0 => phrase!("goes the whole way, with no hit"),
        1 if journey.rule.restitution == Number::ZERO => phrase!("hits, and does not bounce back"),
        1 => phrase!("hits, and bounces off"),
        count => phrase!("bounces {count} times", count),
    }
}

pub fn describe_flip(journey: &Journey) -> Phrase {
    match (FlipFault::among(&journey.travel.legs), frames_that_flip(&journey.travel.legs).len()) {
        (Some(FlipFault::Sticks), _) => phrase!("flips frame after frame, and sticks"),
        (Some(FlipFault::CancelsOut), _) => phrase!("flips twice in one frame, and goes on"),
        (None, 0) => phrase!("overlaps nothing in any frame, and never flips"),
        (None, _) => phrase!("goes in, flips, and comes out"),
    }
}

pub fn bounce_steps(surfaces: Surfaces, journey: &Journey, legs: &[Leg]) -> Vec<Step> {
    let mut steps = vec![swept(surfaces, phrase!("Sweep to the first hit"), &legs[..1], &legs[0])];
    let Some(Reflection { before, after, normal, .. }) = journey.reflection else { return steps };
    let part_along = normal * before.dot(normal);
    let n = Quantity::Normal.mark(phrase!("normal"));
    let along = |words: Phrase| Quantity::AlongTheNormal.mark(words);
    let across = |words: Phrase| Quantity::AcrossTheNormal.mark(words);
    let formula = phrase!(
        "{v} = {along} + {across}",
        v = components(before),
        along = along(Phrase::verbatim(components(part_along))),
        across = across(Phrase::verbatim(components(before - part_along)))
    );
    let title = phrase!(
        "Split the move v: {along} the {n} n, and {across} it",
        along = along(phrase!("along")),
        across = across(phrase!("across")),
        n
    );
    steps.push(step(surfaces, title, formula, &legs[..1]));
    let (e, after) = (measure(journey.rule.restitution.to_f64()), components(after));
    let title =
        phrase!("Reverse the part {along} it, times the restitution e", along = along(phrase!("along")));
    let formula = phrase!(
        "v − (1 + e){along} with e = {e}: {after}",
        along = along(Phrase::verbatim("(v · n) n")),
        e,
        after
    );
    steps.push(step(surfaces, title, formula, &legs[..legs.len().min(2)]));
    steps.extend(sweep_again(surfaces, &legs[1..]));
    steps
}

pub fn flip_steps(surfaces: Surfaces, legs: &[Leg]) -> Vec<Step> {
    let (frames, first) = (legs.len(), components(legs[0].went.to_f64()));
    let title = phrase!("Go one step in each frame, with no sweep");
    let stepping =
        step(surfaces, title, phrase!("frames: {frames}; the first step: {first}", frames, first), legs);
    let flipping = frames_that_flip(legs);
    let listed = flipping.iter().take(MOST_FRAMES_LISTED).map(|&(frame, flips)| match flips {
        1 => frame.to_string(),
        _ => format!("{frame}\u{A0}(×{flips})"),
    });
    let listed =
        Vec::from_iter(listed.chain((flipping.len() > MOST_FRAMES_LISTED).then(|| "…".into()))).join(", ");
    let formula = if flipping.is_empty() {
        phrase!("no frame has an overlap")
    } else {
        phrase!("it flips in frame {listed}", listed)
    };
    let title = phrase!("For each overlap, flip x at a tall obstacle and y at a wide one");
    vec![
        stepping,
        step(surfaces, title, formula, &Vec::from_iter(flipping.iter().map(|(frame, _)| legs[frame - 1]))),
    ]
}

/// Each frame's number, counted from 1, and its flips.
fn frames_that_flip(legs: &[Leg]) -> Vec<(usize, usize)> {
    let flips = |(frame, leg): (usize, &Leg)| match leg.kind {
        LegKind::Frame { flips } if flips > 0 => Some((frame, flips)),
        _ => None,
    };
    (1..).zip(legs).filter_map(flips).collect()
}
