//! The numbers of the listings that sweep a shape, push a box out and bounce a ball.

use super::line::{LiveLine, Trace};
use super::recipes::named;
use crate::geometry::{Bounds, Circle, Interval, Number, Point, Segment, Shape, Vector};
use crate::language::phrase;
use crate::lessons::explain::marks::{Mark, along};
use crate::lessons::explain::numbers::about;
use crate::motion::{Hit, time_of_impact};

/// The shapes start apart, and `motion` is A's as B sees it.
pub fn sweep(a: &Shape, b: &Shape, motion: Vector) -> Trace {
    // The first of one shape's corners to touch the other shape, and the way that it goes until then.
    let first_corner = |moving: &Shape, still: &Shape, motion: Vector| {
        let touch = |centre: Point| {
            let ball = Shape::Circle(Circle { centre, radius: moving.radius() });
            let time = time_of_impact(&ball, still, motion)?.to_f64();
            Some((time, Mark::line(centre, along(Segment::new(centre, centre.moved(motion)), time))))
        };
        moving.core().into_iter().filter_map(touch).min_by(|one, other| one.0.total_cmp(&other.0))
    };
    let touches = [("a", first_corner(a, b, motion)), ("b", first_corner(b, a, -motion))];
    let first = touches.iter().filter_map(|(_, touch)| Some(touch.as_ref()?.0)).reduce(f64::min);
    let mut lines = Vec::from(touches.map(|(tag, touch)| match touch {
        Some((time, way)) => LiveLine::new(tag, format!("t{tag} {}", about(time))).pointing_at([way]),
        None => LiveLine::in_words(tag, phrase!("no corner touches during the move")),
    }));
    lines.push(match first {
        Some(time) => LiveLine::new("first", format!("first {}", about(time))),
        None => LiveLine::in_words("first", phrase!("no corner touches during the move")),
    });
    Trace::ending(lines)
}

pub fn push_out(a: Bounds, b: Bounds) -> Trace {
    let penetration = |a: Interval, b: Interval| {
        let (back, on) = ((a.high - b.low).max(Number::ZERO), (b.high - a.low).max(Number::ZERO));
        if back <= on { -back } else { on }
    };
    let (px, py) = (penetration(a.x, b.x), penetration(a.y, b.y));
    let (horizontal, vertical) = (Vector::new(px, Number::ZERO), Vector::new(Number::ZERO, py));
    let line = |tag, numbers, push: Vector| {
        let arrow = Mark::Arrow(Segment::new(a.centre(), a.centre().moved(push)));
        LiveLine::new(tag, numbers).pointing_at((push != Vector::ZERO).then_some(arrow))
    };
    let (tag, sign, push) =
        if px.abs() <= py.abs() { ("across", '≤', horizontal) } else { ("upright", '>', vertical) };
    Trace::ending(vec![
        line("x", format!("px = {px}"), horizontal),
        line("y", format!("py = {py}"), vertical),
        line("compare", format!("{} {sign} {}", px.abs(), py.abs()), push),
        line(tag, format!("({}, {})", push.x, push.y), push),
    ])
}

/// The loop's first round, for a ball that starts outside the walls.
pub fn bounce(centre: Point, motion: Vector, hit: Option<Hit>, restitution: f64) -> Trace {
    let stop = along(Segment::new(centre, centre.moved(motion)), hit.map_or(1.0, |hit| hit.time));
    let advance =
        LiveLine::new("advance", named(["x", "y"], [stop.x, stop.y])).pointing_at([Mark::line(centre, stop)]);
    let Some((time, normal)) = hit.and_then(|hit| Some((hit.time, hit.normal?))) else {
        return Trace::ending(vec![LiveLine::in_words("hit", phrase!("nothing is in the way")), advance]);
    };
    let dot = motion.to_f64().dot(normal);
    let turned = motion.to_f64() - normal * ((1.0 + restitution) * dot);
    let arrow = |direction| [Mark::Normal { at: stop, direction }];
    Trace::ending(vec![
        LiveLine::new("hit", format!("t {}, nx {}, ny {}", about(time), about(normal.x), about(normal.y)))
            .pointing_at(arrow(normal)),
        advance,
        LiveLine::new("dot", format!("dot {}", about(dot))).pointing_at(arrow(normal)),
        LiveLine::new("reflect", format!("dx {}, dy {}", about(turned.x), about(turned.y)))
            .pointing_at([Mark::line(stop, stop.moved((turned * (1.0 - time)).nearest_vector()))]),
    ])
}
