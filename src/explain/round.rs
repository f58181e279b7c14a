//! Tests that end in a distance against a radius.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::boxes::is_on_the_boundary;
use super::explanation::{Explanation, Step};
use super::marks::{Mark, along};
use super::names::{Names, RectSide};
use super::numbers::{at_most, brief, coordinates, equals};
use crate::geometry::{Axis, Number, Point, Segment, Shape, Which};
use crate::language::{Phrase, phrase};
use crate::overlap::circle_circle::Distance;
use crate::overlap::rect_circle::RectCircle;
use crate::overlap::segment_circle::{Comparison, LineDistance, Part, Projection, SegmentCircle};

/// The two steps that measure between named points and compare with the reach.
fn distance(step: &Distance, [from, to]: [&str; 2]) -> [Step; 2] {
    let way = step.from.to(step.to);
    let elbow = Point::new(step.to.x, step.from.y);
    let leg = |along, label: String| Mark::Guide { along, label };
    let (dx, dy) = (format!("dx {}", brief(way.x)), format!("dy {}", brief(way.y)));
    let line = Mark::line(step.from, step.to);
    let legs = match (way.x, way.y) {
        (Number::ZERO, Number::ZERO) => vec![Mark::dot(step.to, "")],
        (Number::ZERO, _) => vec![Mark::Line { along: Segment::new(step.from, step.to), label: dy }],
        (_, Number::ZERO) => vec![Mark::Line { along: Segment::new(step.from, step.to), label: dx }],
        _ => vec![leg(Segment::new(step.from, elbow), dx), leg(Segment::new(elbow, step.to), dy)],
    };
    let measuring = phrase!("Measure from {from} to {to}", "求 {from} 到 {to} 的位移");
    let comparing = Phrase::fixed("Compare squares: dx² + dy² ≤ r²", "比较平方：dx² + dy² ≤ r²");
    [
        Step::new(measuring, format!("dx\u{A0}=\u{A0}{}, dy\u{A0}=\u{A0}{}", way.x, way.y)).drawing(legs),
        Step::new(comparing, at_most(step.squared, step.reach_squared))
            .ticked(step.holds())
            .drawing([line])
            .pointing_at([Mark::Ring { centre: step.to, radius: step.reach }]),
    ]
}

pub fn summed_radii(names: &Names) -> Step {
    let (a, b) = (names.a.radius(), names.b.radius());
    Step::new(Phrase::fixed("Add the radii", "把半径相加"), format!("r = {a} + {b} = {}", a + b))
}

/// A ring for each rounded end.
pub fn radii(names: &Names) -> Vec<Mark> {
    let rounded = [names.a, names.b].into_iter().filter(|shape| shape.radius() > Number::ZERO);
    rounded
        .flat_map(|shape| {
            shape.core().into_iter().map(|centre| Mark::Ring { centre, radius: shape.radius() })
        })
        .collect()
}

pub fn circle_circle(names: &Names, step: &Distance) -> Explanation {
    let centres = [names.dot(Which::A, step.from), names.dot(Which::B, step.to)];
    let mut steps = vec![summed_radii(names).drawing(centres).pointing_at(radii(names))];
    steps.extend(distance(
        step,
        [&names.vertex_called(Which::A, step.from), &names.vertex_called(Which::B, step.to)],
    ));
    let points = [names.a, names.b].iter().filter(|shape| matches!(shape, Shape::Point(_))).count();
    let [english, chinese] = match (points, step.holds()) {
        (2, true) => ["The two points are the same.", "两个点重合。"],
        (2, false) => ["The two points differ.", "两个点不重合。"],
        (1, true) => ["The point is within the radius of the circle's centre.", "点到圆心的距离不超过半径。"],
        (1, false) => {
            ["The point is further from the circle's centre than the radius.", "点到圆心的距离大于半径。"]
        }
        (_, true) => ["The centres are within the sum of the radii.", "圆心距不超过半径之和。"],
        (_, false) => ["The centres are further apart than the sum of the radii.", "圆心距大于半径之和。"],
    };
    Explanation { verdict: step.holds(), sentence: Phrase::fixed(english, chinese), steps }
}

fn against_the_circle(step_holds: bool, is_a_tie: bool) -> Phrase {
    match (step_holds, is_a_tie) {
        (true, true) => Phrase::fixed("exactly on the circle", "恰好在圆周上"),
        (true, false) => Phrase::fixed("inside the circle", "在圆内"),
        (false, _) => Phrase::fixed("outside the circle", "在圆外"),
    }
}

pub fn rect_circle(names: &Names, record: &RectCircle) -> Explanation {
    let step = &record.distance;
    let (nearest, centre) = (step.from, step.to);
    let rect = names.called(names.first);
    let lies = against_the_circle(step.holds(), step.is_a_tie());
    let on_side = |side| {
        let side = names.rect_side(side);
        phrase!(
            "The nearest point of {rect} is on its {side}, and it lies {lies}.",
            "{rect} 上最近的点在它的{side}，这个点{lies}。",
            side,
            lies
        )
    };
    let sentence = match (centre.x.cmp(&nearest.x), centre.y.cmp(&nearest.y)) {
        (Equal, Equal) if is_on_the_boundary(centre, record.rect) => phrase!(
            "The circle's centre is on the boundary of {rect}, so it is its own nearest point.",
            "圆心在 {rect} 的边界上，最近的点就是圆心本身。"
        ),
        (Equal, Equal) => {
            phrase!(
                "The circle's centre is inside {rect}, so it is its own nearest point.",
                "圆心在 {rect} 的内部，最近的点就是圆心本身。"
            )
        }
        (Equal, Less) => on_side(RectSide::LowY),
        (Greater, Equal) => on_side(RectSide::HighX),
        (Equal, Greater) => on_side(RectSide::HighY),
        (Less, Equal) => on_side(RectSide::LowX),
        _ => phrase!(
            "The nearest point of {rect} is a corner, and it lies {lies}.",
            "{rect} 上最近的点是一个角，这个点{lies}。",
            lies
        ),
    };
    let dots = if step.from == step.to {
        vec![Mark::dot(step.to, "P = C")]
    } else {
        vec![Mark::dot(step.from, "P"), Mark::dot(step.to, "C")]
    };
    let spans = [(Axis::X, record.rect.x), (Axis::Y, record.rect.y)].map(|(axis, interval)| Mark::Span {
        axis,
        interval,
        of: names.first,
    });
    let clamping = Phrase::fixed("Clamp C to the rectangle", "把圆心 C 限制在矩形范围内");
    let mut steps =
        vec![Step::new(clamping, format!("P = {}", coordinates(step.from))).drawing(dots).pointing_at(spans)];
    steps.extend(distance(step, ["P", "C"]));
    Explanation { verdict: record.holds(), sentence, steps }
}

fn projection(step: &Projection, point: &str, [start, end]: &[String; 2]) -> Step {
    let title = phrase!(
        "Project {point} onto {start}{end}: t = ({point}−{start})·({end}−{start})",
        "把 {point} 投影到 {start}{end} 上：t = ({point}−{start})·({end}−{start})"
    );
    let formula = match step.part {
        Part::Start => {
            let equals_dot = equals(step.dot);
            phrase!("t {equals_dot} ≤ 0: {start} is nearest", "t {equals_dot} ≤ 0：{start} 最近")
        }
        Part::End => {
            let comparison = at_most(step.length_squared, step.dot);
            phrase!("length² ≤ t ({comparison}): {end} is nearest", "长度² ≤ t（{comparison}）：{end} 最近")
        }
        Part::Middle => {
            let comparison = at_most(step.dot, step.length_squared).replace('≤', "<");
            phrase!("t < length² ({comparison}): between the ends", "t < 长度²（{comparison}）：在两端之间")
        }
    };
    Step { title, formula, ..Step::default() }.pointing_at([Mark::Extension(step.segment)])
}

fn line_distance(
    step: &LineDistance,
    projected: &Projection,
    point: &str,
    [start, end]: &[String; 2],
) -> [Step; 2] {
    let foot = along(projected.segment, projected.dot.to_f64() / projected.length_squared.to_f64());
    let crossing = Phrase::fixed("The cross product is distance × length", "叉积等于距离 × 长度");
    let comparing = Phrase::fixed("Compare squares: cross² ≤ r² · length²", "比较平方：叉积² ≤ r² · 长度²");
    let marks = if foot == projected.point {
        vec![]
    } else {
        vec![Mark::line(foot, projected.point), Mark::dot(foot, "P")]
    };
    [
        Step::new(crossing, format!("({end}−{start})×({point}−{start}) {}", equals(step.cross)))
            .drawing(marks),
        Step::new(comparing, at_most(step.cross_squared, step.bound))
            .ticked(step.holds())
            .pointing_at([Mark::Ring { centre: projected.point, radius: step.reach }]),
    ]
}

/// The steps of a vertex of `vertex_of` against an edge of the other shape.
pub fn vertex_to_edge(names: &Names, vertex_of: Which, record: &SegmentCircle) -> Vec<Step> {
    let projected = &record.projection;
    let (edge_of, edge) = (vertex_of.other(), projected.segment);
    let (point, ends) = (names.name(vertex_of, projected.point), names.end_names(edge_of, edge));
    let dots =
        [names.dot(vertex_of, projected.point), names.dot(edge_of, edge.start), names.dot(edge_of, edge.end)];
    let [measuring, comparing] = match &record.comparison {
        Comparison::ToEnd(step) => distance(
            step,
            [&names.vertex_called(edge_of, step.from), &names.vertex_called(vertex_of, projected.point)],
        ),
        Comparison::ToLine(step) => line_distance(step, projected, &point, &ends),
    };
    if edge.start == edge.end {
        vec![measuring.drawing(dots), comparing]
    } else {
        vec![projection(projected, &point, &ends).drawing(dots), measuring, comparing]
    }
}

pub fn segment_circle(names: &Names, record: &SegmentCircle) -> Explanation {
    let (segment, other) = (names.called(names.first), names.called(names.second()));
    let (part, is_a_tie) = match &record.comparison {
        Comparison::ToEnd(step) => (Phrase::fixed("an end", "一个端点"), step.is_a_tie()),
        Comparison::ToLine(step) => (Phrase::fixed("between its ends", "两端之间的一点"), step.is_a_tie()),
    };
    let lies = match (names.shape(names.second()), record.holds()) {
        (Shape::Point(_), true) => phrase!("exactly at {other}", "正是 {other}"),
        (Shape::Point(_), false) => phrase!("away from {other}", "不是 {other}"),
        _ => against_the_circle(record.holds(), is_a_tie),
    };
    let sentence = phrase!(
        "The nearest point of {segment} is {part}, and it lies {lies}.",
        "{segment} 上最近的点是{part}，这个点{lies}。",
        part,
        lies
    );
    Explanation { verdict: record.holds(), sentence, steps: vertex_to_edge(names, names.second(), record) }
}
