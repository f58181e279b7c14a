//! The numbers of the listings that cast a ray and slide a box.

use super::line::{LiveLine, Trace};
use crate::geometry::{Axis, Bodies, Bounds, Interval, Number, Segment, ShapeId, Vector};
use crate::language::{Quantity, phrase};
use crate::lessons::explain::comparisons::Asked;
use crate::lessons::explain::explanation::Reply;
use crate::lessons::explain::marks::{Mark, along};
use crate::lessons::explain::numbers::about;
use crate::lessons::explain::slabs::{last_in_and_first_out, line_at};
use crate::motion::slab::{self, Passage, Slab, Slabs};
use crate::motion::{LegKind, Travel};

/// When a ray enters and leaves a slab, as `slab` of the ray's listing gives it.
#[derive(Clone, Copy)]
struct Times {
    entry: f64,
    exit: f64,
}

impl Times {
    const ALWAYS: Self = Self { entry: f64::NEG_INFINITY, exit: f64::INFINITY };
    const NEVER: Self = Self { entry: f64::INFINITY, exit: f64::NEG_INFINITY };

    fn of(slab: &Slab) -> Self {
        match slab.passage {
            Passage::Through(stay) => Self { entry: stay.entry.to_f64(), exit: stay.exit.to_f64() },
            Passage::Within => Self::ALWAYS,
            Passage::Outside => Self::NEVER,
        }
    }

    fn line(self, tag: &'static str, axis: Axis) -> LiveLine {
        let [entry, exit] = [self.entry, self.exit].map(|time| Quantity::Along(axis).mark(about(time)));
        LiveLine::in_words(tag, phrase!("in {entry}, out {exit}", entry, exit))
    }
}

/// The times at which a box enters a slab, is one skin deep in it, and is one skin from leaving it,
/// as `slab` of the slide's listing gives it.
#[derive(Clone, Copy)]
struct SkinTimes {
    entry: f64,
    deep: f64,
    exit: f64,
}

impl SkinTimes {
    fn of(slab: &Slab) -> Self {
        let [from, run, a, b] =
            [slab.from, slab.run, slab.between.low, slab.between.high].map(Number::to_f64);
        let skin = (from.abs() * 1e-6).max(0.001);
        let (low, high) = (a + skin, b - skin);
        let Times { entry, .. } = Times::of(slab);
        let time = |place: f64| (place - from) / run;
        if run > 0.0 {
            Self { entry, deep: time(low), exit: time(high) }
        } else if run < 0.0 {
            Self { entry, deep: time(high), exit: time(low) }
        } else {
            let Times { entry, exit } = if low < from && from < high { Times::ALWAYS } else { Times::NEVER };
            Self { entry, deep: entry, exit }
        }
    }

    fn line(self, tag: &'static str, axis: Axis) -> LiveLine {
        let [entry, deep, exit] =
            [self.entry, self.deep, self.exit].map(|time| Quantity::Along(axis).mark(about(time)));
        LiveLine::in_words(tag, phrase!("in {entry}, deep {deep}, out {exit}", entry, deep, exit))
    }
}

fn sides(slab: &Slab) -> [Mark; 2] {
    [slab.between.low, slab.between.high].map(|side| Mark::Extension(line_at(slab.axis, side)))
}

fn dot_at(ray: Segment, time: f64) -> Option<Mark> {
    (0.0..=1.0).contains(&time).then(|| Mark::dot(along(ray, time), ""))
}

pub fn ray_rect(ray: Segment, slabs: &Slabs) -> Trace {
    let (x, y) = (Times::of(&slabs.x), Times::of(&slabs.y));
    let (t, exit) = (x.entry.max(y.entry).max(0.0), x.exit.min(y.exit).min(1.0));
    let comparison = slabs.in_both().map(|both| last_in_and_first_out(slabs, both)).unwrap_or_default();
    let mut lines = vec![
        x.line("x", Axis::X).pointing_at(sides(&slabs.x)),
        y.line("y", Axis::Y).pointing_at(sides(&slabs.y)),
        LiveLine::new("enter", format!("t {}", about(t))).pointing_at(dot_at(ray, t)),
        LiveLine::in_words("compare", comparison)
            .answered(Reply::either(
                !slabs.holds(),
                phrase!("it is never in both slabs, so it misses"),
                phrase!("it is in both before it leaves either"),
            ))
            .pointing_at([dot_at(ray, t), dot_at(ray, exit)].into_iter().flatten()),
    ];
    if slabs.holds() {
        let against = |slab: &Slab| -slab.run.billionths().signum();
        let (nx, ny) = if t == x.entry {
            (against(&slabs.x), 0)
        } else if t == y.entry {
            (0, against(&slabs.y))
        } else {
            (0, 0)
        };
        lines.push(
            LiveLine::new("normal", format!("t {}, ({nx}, {ny})", about(t))).pointing_at(dot_at(ray, t)),
        );
    }
    Trace { lines, deciding: "compare" }
}

/// The loop's first iteration, against the wall that it hits, or else the `followed` one.
/// `None` if A starts inside a wall.
pub fn slide(bodies: &Bodies, travel: &Travel, followed: usize) -> Option<Trace> {
    let leg = travel.legs.first().filter(|leg| leg.kind != LegKind::MinimumTranslation)?;
    let (mover, hit) = (bodies.a().bounds(), leg.hit());
    let wall = bodies.shape(ShapeId::Obstacle(hit.map_or(followed, |hit| hit.obstacle))).bounds();
    let grow = |wall: Interval, mover: Interval| Interval { low: wall.low - mover.length(), high: wall.high };
    let grown = Bounds { x: grow(wall.x, mover.x), y: grow(wall.y, mover.y) };
    let (corner, stop) = (mover.low(), mover.low().moved(leg.went));
    let path = Segment::new(corner, corner.moved(leg.wanted));
    let slabs = slab::test(path, grown);
    let (x, y) = (SkinTimes::of(&slabs.x), SkinTimes::of(&slabs.y));
    let (enter, exit) = (x.entry.max(y.entry).max(0.0), x.exit.min(y.exit).min(1.0));
    let extent = format!("x {}..{}, y {}..{}", grown.x.low, grown.x.high, grown.y.low, grown.y.high);
    let mut lines = vec![
        LiveLine::new("grow", extent).pointing_at(grown.sides().map(Mark::Edge)),
        x.line("x", Axis::X).pointing_at(sides(&slabs.x)),
        y.line("y", Axis::Y).pointing_at(sides(&slabs.y)),
    ];
    let is_ahead = x.deep.max(y.deep) >= 0.0;
    if is_ahead {
        let (last_in, sign, first_out) = Asked::LessThan.of_measures(enter, exit, enter < exit);
        let reply = Reply::either(
            enter >= exit,
            phrase!("it is never in both slabs, so it misses"),
            phrase!("it is in both before it leaves either"),
        );
        lines.extend([
            LiveLine::new("enter", format!("enter {}", about(enter))).pointing_at(dot_at(path, enter)),
            LiveLine::new("compare", format!("{last_in}\u{A0}{sign} {first_out}"))
                .answered(reply)
                .pointing_at(dot_at(path, enter)),
        ]);
    }
    // The lab stops at a corner that is thinner than the skin. The listing passes it, and ends elsewhere.
    if hit.is_some() && !(is_ahead && enter < exit) {
        return Some(Trace::ending(lines));
    }
    let centre = mover.centre().moved(leg.went);
    lines.push(
        LiveLine::new("advance", named(["x", "y"], [stop.x, stop.y]))
            .pointing_at([Mark::line(mover.centre(), centre)]),
    );
    if hit.is_some() {
        let kept = travel.legs.get(1).map_or(Vector::ZERO, |next| next.wanted);
        lines.push(
            LiveLine::new(
                "slide",
                format!(
                    "{},\n{}",
                    named(["x", "y"], [stop.x, stop.y]),
                    named(["dx", "dy"], [kept.x, kept.y])
                ),
            )
            .pointing_at([Mark::dot(centre, ""), Mark::line(centre, centre.moved(kept))]),
        );
    }
    Some(Trace::ending(lines))
}

pub fn named([x_name, y_name]: [&str; 2], values: [Number; 2]) -> String {
    let [x, y] = values.map(|value| about(value.to_f64()));
    format!("{x_name} {x}, {y_name} {y}")
}

#[cfg(test)]
mod tests {
    use crate::lessons::explain::Analysis;
    use crate::lessons::explain::code::CodeFit;
    use crate::motion::Response;
    use crate::scene::Scene;
    use crate::testing::bodies;

    #[test]
    fn a_ledge_stops_a_sliding_box_only_if_it_is_wider_than_the_skin() {
        for (text, lit) in [
            ("rect 0.998 5 1 1 | rect 0 0 1 1 | move 0 -10", "slide"),
            ("rect 0.9995 5 1 1 | rect 0 0 1 1 | move 0 -10", "compare"),
            ("rect 10000.98 5 1 1 | rect 10000 0 1 1 | move 0 -10", "slide"),
            ("rect 10000.995 5 1 1 | rect 10000 0 1 1 | move 0 -10", "compare"),
        ] {
            let scene = Scene { response: Some(Response::Slide), ..Scene::of(bodies(text)) };
            let trace = CodeFit::of(&scene, &Analysis::of(&scene)).trace.unwrap();
            assert_eq!(trace.deciding, lit, "{text}");
        }
    }
}
