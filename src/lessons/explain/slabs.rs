//! The slab test, step by step.

use super::comparisons::{Asked, in_range, letter_of};
use super::explanation::{Reply, Step};
use super::marks::{Mark, along};
use super::numbers::{about, interval};
use crate::geometry::{Axis, Number, Point, Segment};
use crate::language::{Phrase, Quantity, formula, phrase};
use crate::motion::slab::{Passage, Slab, Slabs, Stay};

pub fn slab_steps(ray: Segment, slabs: &Slabs) -> Vec<Step> {
    let mut steps = vec![one_slab(&slabs.x), one_slab(&slabs.y)];
    if let Some(both) = slabs.in_both() {
        let title = phrase!("Is it in both slabs at once, for some t from 0 to 1?");
        let reply = Reply::either(
            slabs.holds(),
            phrase!("it is in both before it leaves either"),
            phrase!("there is no such t"),
        );
        let [entry, exit] = [both.entry, both.exit].map(|time| along(ray, time.to_f64().clamp(0.0, 1.0)));
        steps.push(Step::new(title, last_in_and_first_out(slabs, both)).answered(reply).pointing_at([
            Mark::line(entry, exit),
            Mark::dot(entry, ""),
            Mark::dot(exit, ""),
        ]));
    }
    steps
}

/// Each time has the colour of the slab that it comes from, unless it is an end of the ray.
pub fn last_in_and_first_out(slabs: &Slabs, both: Stay) -> Phrase {
    let (entry, sign, exit) =
        Asked::AtMost.of_measures(both.entry.to_f64(), both.exit.to_f64(), slabs.holds());
    let marked = |time: String, is_its_own: &dyn Fn(Stay) -> bool| {
        let is_the_source = |slab: &Slab| matches!(slab.passage, Passage::Through(stay) if is_its_own(stay));
        match [slabs.x, slabs.y].into_iter().find(is_the_source) {
            Some(slab) => Quantity::Along(slab.axis).mark(time),
            None => Phrase::verbatim(time),
        }
    };
    let last_in = marked(entry, &|stay| stay.entry == both.entry);
    let first_out = marked(exit, &|stay| stay.exit == both.exit);
    phrase!(
        "last\u{A0}in\u{A0}{last_in}\u{A0}{sign} first\u{A0}out\u{A0}{first_out}",
        last_in,
        sign,
        first_out
    )
}

fn one_slab(slab: &Slab) -> Step {
    let (axis, from, run) = (letter_of(slab.axis), slab.from, slab.run);
    let (low, high) = (slab.between.low, slab.between.high);
    let quantity = Quantity::Along(slab.axis);
    let range = quantity.mark(interval(slab.between));
    let step = match slab.passage {
        Passage::Through(stay) => {
            let (near, far) = if run > Number::ZERO { (low, high) } else { (high, low) };
            let from = if from < Number::ZERO { format!("+ {}", -from) } else { format!("− {from}") };
            let [entry, exit] = [(near, stay.entry), (far, stay.exit)].map(|(side, time)| {
                let time = quantity.mark(about(time.to_f64()));
                formula!("({side} {from}) / {run} {time}", side, from, run, time)
            });
            Step::new(
                phrase!(
                    "At what fraction t of its length is the ray's {axis} in {range}, the {axis} slab?",
                    axis,
                    range
                ),
                phrase!("in {entry},\nout {exit}", entry, exit),
            )
        }
        Passage::Within | Passage::Outside => {
            let title =
                phrase!("The ray's {axis} never changes. Is it in the {axis} slab, {range}?", axis, range);
            Step::new(title, Asked::AtMost.between(slab.axis, from, [low, high]))
                .answered(in_range(slab.axis, matches!(slab.passage, Passage::Within)))
        }
    };
    step.pointing_at([low, high].map(|side| Mark::Extension(line_at(slab.axis, side))))
}

/// A piece of the line on which this coordinate has this value.
pub fn line_at(axis: Axis, value: Number) -> Segment {
    let [start, end] = [Number::ZERO, Number::ONE].map(|other| match axis {
        Axis::X => Point::new(value, other),
        Axis::Y => Point::new(other, value),
    });
    Segment::new(start, end)
}
