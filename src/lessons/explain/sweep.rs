//! A move: what a game sees, and what really happens.

use super::explanation::{Explanation, Reply, Step};
use super::hit::no_hit;
use super::marks::Mark;
use super::names::Names;
use super::numbers::{about, coordinates, measure, relation};
use crate::geometry::{Bodies, Point, Segment, ShapeId};
use crate::language::{Phrase, Quantity, phrase};
use crate::motion::Hit;
use crate::scene::{Look, Sweep};

fn never(names: &Names) -> Phrase {
    let [a, b] = names.both_called();
    phrase!("{a} never meets {b}, at any moment of the move.", a, b)
}

fn at_the_start(names: &Names) -> Phrase {
    let [a, b] = names.both_called();
    phrase!("{a} meets {b} before it has moved at all.", a, b)
}

/// `= 0.5`, or `≈ 0.517`.
fn shown_time(time: f64) -> String {
    let is_exact = relation(&[time]) == '=';
    if is_exact || time < 0.0005 { about(time) } else { format!("≈ {time:.3}") }
}

/// The plain look leaves out the time t.
fn at_time(event: Phrase, time: f64, look: Look) -> Phrase {
    if look == Look::Plain { event } else { phrase!("{event} at t {time}", event, time = shown_time(time)) }
}

pub fn frames_verdict(sweep: &Sweep, hit: Option<Hit>, look: Look) -> Phrase {
    match sweep.first_hit().map(|sample| sample.time) {
        Some(time) if hit.is_none_or(|hit| time < hit.time) => at_time(phrase!("frames: touch"), time, look),
        Some(time) => at_time(phrase!("frames: hit"), time, look),
        None => phrase!("frames: miss"),
    }
}

pub fn sweep_verdict(bodies: &Bodies, sweep: &Sweep, hit: Option<Hit>, look: Look) -> Phrase {
    match hit {
        Some(hit) => at_time(phrase!("sweep: hit"), hit.time, look),
        None if sweep.first_contact.is_some() => {
            let touch = no_hit(bodies);
            phrase!("sweep: {touch}", touch)
        }
        None => phrase!("sweep: miss"),
    }
}

/// `sweep` is against this one obstacle.
pub fn explain_sweep(names: &Names, sweep: &Sweep) -> Explanation {
    let [a, b] = names.both_called();
    let sentence = match (sweep.first_contact, sweep.first_hit()) {
        (None, _) => never(names),
        (Some(time), None) => unseen(names, sweep, time),
        (Some(0.0), Some(_)) => at_the_start(names),
        (Some(_), Some(_)) => {
            phrase!("{a} meets {b} on the way, and one of the game's frames sees it.", a, b)
        }
    };
    let centre = names.a.bounds().centre();
    let places = sweep.samples.iter().map(|sample| centre.moved(sample.instant.travelled(sweep.motion)));
    let (length, frames) = (sweep.motion.to_f64().length(), sweep.frames);
    let [whole, step] = [length, length / f64::from(frames)].map(measure);
    let sign = relation(&[length, length / f64::from(frames)]);
    let stride = phrase!(
        "length {whole} / {frames} frames {sign} {step}",
        whole,
        frames,
        sign,
        step = Quantity::Stride.mark(&step)
    );
    let first_step = places
        .clone()
        .zip(places.clone().skip(1))
        .next()
        .map(|(from, to)| Mark::length(from, to, Quantity::Stride, step));
    let mut count = count_of_hits(sweep);
    if names.bodies.has_several_obstacles() {
        count = phrase!("{b}: {count}", b, count);
    }
    let sampling = Step::question(
        phrase!("A game tests only where {a} is at each frame. Does it see a hit?", a),
        Reply { is_yes: sweep.first_hit().is_some(), reason: count },
    );
    let in_one_frame = Quantity::Stride.mark(phrase!("in one frame"));
    let steps = [
        Step::new(phrase!("How far {a} goes {in_one_frame}", a, in_one_frame), stride)
            .pointing_at(first_step),
        sampling.pointing_at(places.take(60).map(|at| Mark::dot(at, ""))),
        sweeping(names, sweep.first_contact),
    ];
    let steps = difference(names).into_iter().chain(steps).collect();
    Explanation { verdict: sweep.first_contact.is_some(), sentence, steps }
}

/// If B moves, the steps that follow this one are as B sees them.
fn difference(names: &Names) -> Option<Step> {
    let own = names.bodies.motion_of(ShapeId::Obstacle(names.obstacle))?;
    let relative = names.bodies.relative_motion(names.obstacle);
    let ([a, b], centre) = (names.both_called(), names.a.bounds().centre());
    let [of_a, of_b, left] =
        [relative + own, own, relative].map(|way| coordinates(Point::default().moved(way)));
    let title = phrase!("Hold {b} still, and give {a} the difference of the moves", a, b);
    let step = Step::new(title, Phrase::verbatim(format!("{of_a} − {of_b} = {left}")));
    Some(step.pointing_at([Mark::Arrow(Segment::new(centre, centre.moved(relative)))]))
}

/// Says when a contact happens that none of the frames sees.
fn unseen(names: &Names, sweep: &Sweep, contact: f64) -> Phrase {
    let [a, b] = names.both_called();
    if sweep.samples.iter().all(|sample| contact < sample.time) {
        phrase!(
            "{a} meets {b} before the first frame, so a game that looks once a frame never sees it.",
            a,
            b
        )
    } else if sweep.samples.iter().all(|sample| sample.time < 1.0 && sample.time <= contact) {
        phrase!("{a} meets {b} after the last frame, so no frame of this move sees it.", a, b)
    } else {
        phrase!("{a} meets {b} between two frames, so a game that looks once a frame never sees it.", a, b)
    }
}

/// The start does not count as a frame, so the count equals the scene's `frames` at every phase.
fn count_of_hits(sweep: &Sweep) -> Phrase {
    let (hits, frames) =
        (sweep.samples.iter().filter(|sample| sample.hit && sample.time > 0.0).count(), sweep.frames);
    let count = phrase!("{hits} of {frames} frames hit", hits, frames);
    if sweep.first_hit().is_some_and(|sample| sample.time == 0.0) {
        phrase!("the start hits; {count}", count)
    } else {
        count
    }
}

/// Explains the move without a game's frames. `explanation` is that of the shapes where they start.
pub fn explain_first_contact(
    names: &Names,
    mut explanation: Explanation,
    first_contact: Option<f64>,
) -> Explanation {
    if explanation.verdict {
        return Explanation { sentence: at_the_start(names), ..explanation };
    }
    explanation.steps.extend(difference(names).into_iter().chain([sweeping(names, first_contact)]));
    let sentence = first_contact.map(shown_time).map_or_else(
        || never(names),
        |time| {
            let [a, b] = names.both_called();
            phrase!("{a} starts clear of {b}, and first meets it at t {time} of the move.", a, b, time)
        },
    );
    Explanation { verdict: first_contact.is_some(), sentence, ..explanation }
}

fn sweeping(names: &Names, first_contact: Option<f64>) -> Step {
    let [a, b] = names.both_called();
    let title = phrase!("Sweep the whole path: does {a} ever meet {b}?", a, b);
    let reason = match first_contact.map(about) {
        Some(time) => phrase!("first at t {time} of the move", time),
        None => phrase!("at no point of the move"),
    };
    let paths = names
        .a
        .core()
        .into_iter()
        .take(12)
        .map(|vertex| Mark::guide(vertex, vertex.moved(names.bodies.relative_motion(names.obstacle))));
    Step::question(title, Reply { is_yes: first_contact.is_some(), reason }).pointing_at(paths)
}
