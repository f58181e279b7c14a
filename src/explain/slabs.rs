//! The slab test, step by step.

use super::explanation::Step;
use super::marks::{Mark, along};
use super::numbers::{about, measures_at_most};
use crate::geometry::{Axis, Number, Point, Segment};
use crate::language::{Phrase, phrase};
use crate::overlap::slab::{Passage, Slab, Slabs};

pub fn slab_steps(ray: Segment, slabs: &Slabs) -> Vec<Step> {
    let mut steps = vec![one_slab(&slabs.x), one_slab(&slabs.y)];
    if let Some(both) = slabs.in_both() {
        let title =
            Phrase::fixed("Last entry ≤ first exit, within 0 to 1?", "在 0 到 1 内，最晚进入 ≤ 最早离开吗？");
        let [entry, exit] = [both.entry, both.exit].map(|share| along(ray, share.measured().clamp(0.0, 1.0)));
        steps.push(
            Step::new(title, measures_at_most(both.entry.measured(), both.exit.measured()))
                .ticked(slabs.holds())
                .pointing_at([Mark::line(entry, exit), Mark::dot(entry, ""), Mark::dot(exit, "")]),
        );
    }
    steps
}

fn one_slab(slab: &Slab) -> Step {
    let (axis, from, run) = (slab.axis.letter(), slab.from, slab.run);
    let (low, high) = (slab.between.low, slab.between.high);
    let step = match slab.passage {
        Passage::Through(stay) => {
            let (near, far) = if run > Number::ZERO { (low, high) } else { (high, low) };
            let from = if from < Number::ZERO { format!("+ {}", -from) } else { format!("− {from}") };
            let [entry, exit] = [(near, stay.entry), (far, stay.exit)]
                .map(|(side, share)| format!("({side} {from}) / {run} {}", about(share.measured())));
            Step {
                title: phrase!("When is the ray in the {axis} slab?", "射线何时在 {axis} 条带内？"),
                formula: phrase!("in {entry},\nout {exit}", "进 {entry},\n出 {exit}"),
                ..Step::default()
            }
        }
        Passage::Within | Passage::Outside => {
            let title =
                phrase!("Parallel to the {axis} slab: is it within?", "与 {axis} 条带平行：在条带内吗？");
            Step::new(title, format!("{low} ≤ {from} ≤ {high}"))
                .ticked(matches!(slab.passage, Passage::Within))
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
