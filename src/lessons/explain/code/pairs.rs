//! The numbers of the listings that test two shapes, under the names that the listings give them.

use super::line::{LiveLine, Trace};
use super::polygons;
use crate::geometry::{Axis, Bounds, Circle, Point, Rect, Segment, Shape, Which};
use crate::language::{Phrase, Quantity, formula, phrase};
use crate::lessons::explain::boxes::{coordinate_in_interval, point_in_rect, spans};
use crate::lessons::explain::comparisons::{in_range, letter_of};
use crate::lessons::explain::explanation::Reply;
use crate::lessons::explain::marks::{Mark, along};
use crate::lessons::explain::numbers::{coordinates, equals};
use crate::lessons::explain::{radii, round};
use crate::overlap::circle_circle::{self, Distance};
use crate::overlap::rect_circle;
use crate::overlap::rect_rect::{self, Intervals};
use crate::overlap::segment_circle::{self, Comparison, Part};
use crate::overlap::segment_segment::{self, Side, SideOf};

/// The shapes come in the order that the function takes them, and `first_is` says which the first one is.
pub fn trace(first: &Shape, second: &Shape, first_is: Which) -> Option<Trace> {
    Some(match (first, second) {
        (Shape::Point(point), Shape::Rect(rect)) => {
            let record = rect_rect::test(rect.bounds(), Bounds::at(*point));
            let on_axes = [("x", record.x), ("y", record.y)].map(|(tag, on)| {
                LiveLine::in_words(tag, coordinate_in_interval(&on))
                    .answered(in_range(on.axis, on.meet))
                    .pointing_at(spans(&on, first_is.other()))
            });
            on_both_axes(on_axes, [record.x, record.y], first_is.other())
        }
        (Shape::Rect(a), Shape::Rect(b)) => {
            let record = rect_rect::test(a.bounds(), b.bounds());
            let on_axes = [("x", record.x), ("y", record.y)].map(|(tag, on)| spans_meet(tag, &on, first_is));
            on_both_axes(on_axes, [record.x, record.y], first_is)
        }
        (Shape::Circle(a), Shape::Circle(b)) => {
            let reach = radii::sum(a.radius, b.radius);
            let rings = [a, b].map(|circle| Mark::Ring { centre: circle.centre, radius: circle.radius });
            ending_in_a_distance(
                LiveLine::in_words("reach", reach).pointing_at(rings),
                &circle_circle::test(*a, *b),
            )
        }
        (Shape::Rect(rect), Shape::Circle(circle)) => {
            let distance = rect_circle::test(rect.bounds(), *circle).distance;
            let nearest = distance.from;
            let clamp = LiveLine::new("clamp", format!("px = {}, py = {}", nearest.x, nearest.y));
            ending_in_a_distance(clamp.pointing_at([Mark::dot(nearest, "")]), &distance)
        }
        (Shape::Segment(a), Shape::Segment(b)) => two_segments(*a, *b),
        (Shape::Segment(segment), Shape::Rect(rect)) => segment_and_rect(*segment, *rect),
        (Shape::Segment(segment), Shape::Circle(circle)) => segment_and_circle(*segment, *circle),
        (Shape::Point(point), _) => polygons::point_polygon(*point, &second.core()),
        _ => return None,
    })
}

fn spans_in_words(on: &Intervals) -> Phrase {
    let [one, other] = [on.first, on.second]
        .map(|span| Quantity::Along(on.axis).mark(format!("{}..{}", span.low, span.high)));
    if on.meet {
        phrase!("{one} meets {other}", one, other)
    } else {
        phrase!("{one} misses {other}", one, other)
    }
}

fn spans_meet(tag: &'static str, on: &Intervals, first_is: Which) -> LiveLine {
    LiveLine::in_words(tag, spans_in_words(on)).pointing_at(spans(on, first_is))
}

fn meet_on_both(x: &Intervals, y: &Intervals) -> Reply {
    let axis = letter_of(if x.meet { Axis::Y } else { Axis::X });
    Reply::either(
        x.meet && y.meet,
        phrase!("they meet on both axes"),
        phrase!("there is a gap on {axis}", axis),
    )
}

/// The first axis with a gap decides, or else the line that joins the two.
fn on_both_axes([x_line, y_line]: [LiveLine; 2], [x, y]: [Intervals; 2], first_is: Which) -> Trace {
    let result = |on: &Intervals| Quantity::Along(on.axis).mark(format!("{}: {}", on.axis.letter(), on.meet));
    let both = LiveLine::comparing(
        "both",
        (formula!("{x}, {y}", x = result(&x), y = result(&y)), meet_on_both(&x, &y)),
    )
    .pointing_at([spans(&x, first_is), spans(&y, first_is)].concat());
    let deciding = match (x.meet, y.meet) {
        (false, _) => "x",
        (true, false) => "y",
        (true, true) => "both",
    };
    Trace { lines: vec![x_line, y_line, both], deciding }
}

fn ending_in_a_distance(first: LiveLine, distance: &Distance) -> Trace {
    let (lengths, marks) = round::legs(distance);
    let measure = LiveLine::in_words("measure", lengths).pointing_at(marks);
    Trace::ending(vec![first, measure, within_reach("compare", distance)])
}

fn within_reach(tag: &'static str, distance: &Distance) -> LiveLine {
    LiveLine::comparing(tag, round::squares(distance)).pointing_at([
        Mark::line(distance.from, distance.to),
        Mark::Ring { centre: distance.to, radius: distance.reach },
    ])
}

fn two_segments(ab: Segment, cd: Segment) -> Trace {
    let sides = segment_segment::sides(ab, cd);
    let [c, d, a, b] = [sides.b_start, sides.b_end, sides.a_start, sides.a_end];
    let marks = |one: SideOf, other: SideOf| {
        [Mark::Extension(one.line), Mark::dot(one.point, ""), Mark::dot(other.point, "")]
    };
    let values = |one: SideOf, other: SideOf, [name, other_name]: [char; 2]| {
        let line_of = if name == 'c' { Which::A } else { Which::B };
        Quantity::Of(line_of).mark(format!(
            "{name} {}, {other_name} {}",
            equals(one.cross),
            equals(other.cross)
        ))
    };
    let mut lines = vec![
        LiveLine::in_words("first", values(c, d, ['c', 'd'])).pointing_at(marks(c, d)),
        LiveLine::in_words("second", values(a, b, ['a', 'b'])).pointing_at(marks(a, b)),
    ];
    for (one, other, names) in [(c, d, ['c', 'd']), (a, b, ['a', 'b'])] {
        if one.side == other.side && one.side != Side::On {
            lines.push(
                LiveLine::in_words("sides", values(one, other, names))
                    .answered(Reply::yes(phrase!("their signs are the same")))
                    .pointing_at(marks(one, other)),
            );
            return Trace::ending(lines);
        }
    }
    let all = formula!("{cd},\n{ab}", cd = values(c, d, ['c', 'd']), ab = values(a, b, ['a', 'b']));
    lines.push(
        LiveLine::in_words("sides", all)
            .answered(Reply::no(phrase!("neither pair is on one side")))
            .pointing_at([ab, cd].map(Mark::Extension)),
    );
    let boxes = rect_rect::test(ab.bounds(), cd.bounds());
    let (x, y) = (spans_in_words(&boxes.x), spans_in_words(&boxes.y));
    lines.push(
        LiveLine::in_words("spans", phrase!("{x},\n{y}", x, y))
            .answered(meet_on_both(&boxes.x, &boxes.y))
            .pointing_at([spans(&boxes.x, Which::A), spans(&boxes.y, Which::A)].concat()),
    );
    // Unless all four ends are on one line, the sides have already decided, and the spans do not matter.
    let is_one_line = [a, b, c, d].iter().all(|end| end.side == Side::On);
    Trace { lines, deciding: if is_one_line { "spans" } else { "sides" } }
}

fn segment_and_rect(segment: Segment, rect: Rect) -> Trace {
    let mut lines = Vec::new();
    for (tag, end) in [("start", segment.start), ("end", segment.end)] {
        let (formula, reply) = point_in_rect(end, rect.bounds());
        let is_inside = reply.is_yes;
        lines.push(LiveLine::comparing(tag, (formula, reply)).pointing_at([Mark::dot(end, "")]));
        if is_inside {
            return Trace::ending(lines);
        }
    }
    // The listing goes round from the written corner, whatever the signs of the size.
    let (near, far) = (rect.corner, rect.corner.moved(rect.size));
    let corners = [near, Point::new(far.x, near.y), far, Point::new(near.x, far.y)];
    let sides = [0, 1, 2, 3].map(|i| Segment::new(corners[i], corners[(i + 1) % 4]));
    if let Some(i) = sides.iter().position(|&side| segment_segment::test(segment, side).holds()) {
        let [from, to] = sides[i].ends().map(coordinates);
        let line = LiveLine::in_words("side", phrase!("i = {i}: {from} to {to}", i, from, to));
        lines.push(
            line.answered(Reply::yes(phrase!("it meets this side"))).pointing_at([Mark::Edge(sides[i])]),
        );
    } else {
        let marks = sides.map(Mark::Edge);
        lines.extend([
            LiveLine::new("side", "i = 0, 1, 2, 3".into())
                .answered(Reply::no(phrase!("it meets no side")))
                .pointing_at(marks.clone()),
            LiveLine::in_words("apart", phrase!("no end is in, no side is met")).pointing_at(marks),
        ]);
    }
    Trace::ending(lines)
}

fn segment_and_circle(segment: Segment, circle: Circle) -> Trace {
    let record = segment_circle::test(segment, circle);
    let projection = record.projection;
    let (dot, length2) = (projection.dot, projection.length_squared);
    let mut lines = vec![
        LiveLine::new("project", format!("dot {}", equals(dot)))
            .pointing_at([Mark::Extension(segment), Mark::guide(segment.start, circle.centre)]),
    ];
    let past_the_start = LiveLine::new("start", format!("dot {} > 0", equals(dot)))
        .pointing_at([Mark::dot(segment.start, "")]);
    match &record.comparison {
        Comparison::ToEnd(distance) if projection.part == Part::Start => {
            lines.push(within_reach("start", distance))
        }
        Comparison::ToEnd(distance) => lines.extend([past_the_start, within_reach("end", distance)]),
        Comparison::ToLine(distance) => {
            let across = Mark::line(along(segment, dot.to_f64() / length2.to_f64()), circle.centre);
            lines.extend([
                past_the_start,
                LiveLine::new("end", format!("dot {} < length2 {}", equals(dot), equals(length2)))
                    .pointing_at([Mark::dot(segment.end, "")]),
                LiveLine::new("cross", format!("cross {}", equals(distance.cross)))
                    .pointing_at([across.clone()]),
                LiveLine::comparing("compare", round::squares_by_a_line(distance, &projection))
                    .pointing_at([across, Mark::Ring { centre: circle.centre, radius: circle.radius }]),
            ]);
        }
    }
    Trace::ending(lines)
}
