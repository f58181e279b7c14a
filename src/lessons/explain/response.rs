//! Explains a response, one leg of the path at a time.

use super::bounce::{bounce_steps, describe_bounce, describe_flip, flip_steps};
use super::explanation::{Explanation, Step};
use super::hit::Surfaces;
use super::journey::Journey;
use super::legs::{offset, step, sweep_again, swept};
use super::marks::Mark;
use super::minimum_translation::why_given_up;
use super::names::{as_sentence, called};
use super::numbers::{amount, components};
use crate::geometry::{ShapeId, Tile, Vector};
use crate::language::{Phrase, Quantity, phrase};
use crate::motion::{Ending, Leg, LegKind, MOST_BOUNCES, Response};

/// More pushes than this are explained in one step.
const MOST_PUSHES_TOLD: usize = 3;

pub fn explain_response(surfaces: Surfaces, journey: &Journey) -> Explanation {
    let (mut steps, mut legs) = (Vec::new(), &journey.travel.legs[..]);
    if let [first, rest @ ..] = legs
        && first.kind == LegKind::MinimumTranslation
    {
        let title = phrase!("It starts inside: take the {way_out}", way_out = the_way_out());
        steps.push(step(surfaces, title, Quantity::MinimumTranslation.mark(offset(first.went)), &legs[..1]));
        legs = rest;
    }
    match journey.rule.response {
        _ if legs.is_empty() => {}
        Response::Push => steps.extend(push_steps(surfaces, legs)),
        Response::Axes => steps.extend(axes_steps(surfaces, legs)),
        Response::Slide => steps.extend(slide_steps(surfaces, legs)),
        Response::Bounce => steps.extend(bounce_steps(surfaces, journey, legs)),
        Response::Flip => steps.extend(flip_steps(surfaces, legs)),
    }
    steps.push(last_step(surfaces, journey));
    let (a, outcome) = (called(surfaces.bodies, ShapeId::A), describe_journey(journey));
    let mut sentence = as_sentence(phrase!("{a} {outcome}.", a, outcome));
    if let Some((cure, cured)) = &journey.cure {
        let gap = amount((cured.total() - journey.travel.total()).to_f64().length());
        sentence = phrase!("{sentence} A {cure} would end {gap} away.", sentence, cure = cure.name(), gap);
    }
    Explanation { verdict: journey.touched.contains(&surfaces.followed), sentence, steps }
}

/// What happened, as words that can follow A's name.
pub fn describe_journey(journey: &Journey) -> Phrase {
    if !journey.is_known() {
        let cause = why_given_up(journey.effort);
        return phrase!("needs a way out, which is unknown: {cause}", cause);
    }
    let legs = &journey.travel.legs[..];
    let is_stopped = |leg: &Leg| leg.hit().is_some();
    let slides = legs.iter().skip_while(|leg| !is_stopped(leg)).skip(1).any(|leg| leg.went != Vector::ZERO);
    match (journey.rule.response, legs) {
        (Response::Bounce, _) => describe_bounce(journey),
        (Response::Flip, _) => describe_flip(journey),
        (Response::Push, [_, _]) => phrase!("goes in, and is pushed out"),
        (Response::Push, [_, _, ..]) => {
            phrase!("goes in, and is pushed out of each in turn")
        }
        (Response::Push, _) => phrase!("goes the whole way, with no push"),
        _ if !legs.iter().any(is_stopped) => phrase!("goes the whole way, with no hit"),
        (Response::Axes, [.., x, y]) if is_stopped(x) && is_stopped(y) => {
            phrase!("is stopped on both axes")
        }
        (Response::Axes, [.., y]) if is_stopped(y) => phrase!("is stopped along y only"),
        (Response::Axes, _) => phrase!("is stopped along x only"),
        (Response::Slide, [.., last]) if slides && is_stopped(last) => {
            phrase!("hits, slides, and is stopped")
        }
        (Response::Slide, _) if slides => phrase!("hits, and slides along the surface"),
        (Response::Slide, _) => phrase!("is stopped where it hits"),
    }
}

fn the_way_out() -> Phrase {
    Quantity::MinimumTranslation.mark(phrase!("way out"))
}

fn push_steps(surfaces: Surfaces, legs: &[Leg]) -> Vec<Step> {
    let (whole_way, pushes) = legs.split_at(1);
    let title = phrase!("Go the whole way, with no test");
    let mut steps = vec![step(surfaces, title, offset(legs[0].went), whole_way)];
    if pushes.len() > MOST_PUSHES_TOLD {
        let (count, sum) = (pushes.len(), pushes.iter().fold(Vector::ZERO, |sum, leg| sum + leg.went));
        let title = phrase!("Push out of {count} obstacles in turn", count);
        steps.push(step(surfaces, title, Quantity::MinimumTranslation.mark(offset(sum)), pushes));
        return steps;
    }
    for leg in pushes {
        if let LegKind::PushedOut(id) = leg.kind {
            let name = surfaces.obstacle(id);
            let map = surfaces.bodies.shape(ShapeId::Obstacle(id.number)).tile_map();
            let title = if map.zip(id.cell).is_some_and(|(map, cell)| map.tile(cell) == Tile::OneWay) {
                phrase!("Go back onto the face of {name}", name)
            } else {
                phrase!("Shortest {way_out} of {name}", way_out = the_way_out(), name)
            };
            steps.push(step(surfaces, title, Quantity::MinimumTranslation.mark(offset(leg.went)), &[*leg]));
        }
    }
    steps
}

fn axes_steps(surfaces: Surfaces, legs: &[Leg]) -> Vec<Step> {
    let along = |(leg, axis): (&Leg, char)| {
        let title = phrase!("Go along {axis} until a hit", axis);
        swept(surfaces, title, &[*leg], leg)
    };
    legs.iter().zip(['x', 'y']).map(along).collect()
}

fn slide_steps(surfaces: Surfaces, legs: &[Leg]) -> Vec<Step> {
    let (first, later) = (legs[0], &legs[1..]);
    let title = phrase!("Sweep to the first hit");
    let mut steps = vec![swept(surfaces, title, &[first], &first)];
    if first.hit().is_some() {
        let title = phrase!("Of the rest, keep what runs along the surface");
        let before = components((first.wanted - first.went).to_f64());
        let formula = match later.first().map(|leg| components(leg.wanted.to_f64())) {
            Some(after) => {
                let normal = Quantity::Normal.mark(phrase!("normal"));
                phrase!(
                    "rest − (rest · {normal}) {normal}: {before}\u{A0}→\u{A0}{after}",
                    normal,
                    before,
                    after
                )
            }
            None => phrase!("rest {before}: none is kept", before),
        };
        let stop = surfaces.bodies.a().bounds().centre().moved(first.end());
        let rest = stop.moved(first.wanted - first.went);
        let kept = stop.moved(later.first().map_or(Vector::ZERO, |leg| leg.wanted));
        let triangle = [Mark::guide(stop, rest), Mark::guide(rest, kept), Mark::line(stop, kept)];
        steps.push(Step::new(title, formula).pointing_at(triangle));
    }
    steps.extend(sweep_again(surfaces, later));
    steps
}

fn last_step(surfaces: Surfaces, journey: &Journey) -> Step {
    let title = match (journey.travel.ending, journey.rule.response) {
        (Ending::Done, Response::Slide | Response::Bounce) => phrase!("Nothing is left of the move"),
        (Ending::Done, _) => phrase!("Add up the legs"),
        (Ending::WouldTurnBack, _) => {
            phrase!("The rest would turn back, so stop")
        }
        (Ending::TooManyHits, Response::Bounce) => phrase!("Stop after {MOST_BOUNCES} hits", MOST_BOUNCES),
        (Ending::TooManyHits, _) => phrase!("Stop after four hits"),
        (Ending::Stuck, _) => {
            let (title, cause) = (phrase!("Look for the way out"), why_given_up(journey.effort));
            return step(surfaces, title, phrase!("travel unknown: {cause}", cause), &[]);
        }
    };
    let total = components(journey.travel.total().to_f64());
    step(surfaces, title, Quantity::Travel.mark(phrase!("travel {total}", total)), &journey.travel.legs)
}
