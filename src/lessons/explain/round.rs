//! Explains the tests that end by comparing a distance with a radius.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::boxes::is_on_the_boundary;
use super::comparisons::{Asked, letter_of, within_radius};
use super::explanation::{Explanation, Reply, Step};
use super::marks::{Mark, along};
use super::names::{Names, RectSide};
use super::numbers::{about, brief, coordinates, equals, exactly_told_apart, interval, signed, unbroken};
use super::radii;
use super::terms::Term;
use crate::geometry::{Axis, Number, Point, Shape, Which};
use crate::language::{Phrase, Quantity, formula, phrase, strong};
use crate::overlap::circle_circle::Distance;
use crate::overlap::rect_circle::RectCircle;
use crate::overlap::segment_circle::{Comparison, LineDistance, Part, Projection, SegmentCircle};

/// `dx = 70, dy = 40`, and its lines in the picture.
pub fn legs(step: &Distance) -> (Phrase, Vec<Mark>) {
    let (way, elbow) = (step.from.to(step.to), Point::new(step.to.x, step.from.y));
    let mut marks = Vec::new();
    let mut leg = |axis: Axis, length: Number, from, to| {
        let (quantity, letter) = (Quantity::Along(axis), axis.letter());
        if length != Number::ZERO {
            marks.push(Mark::length(from, to, quantity, format!("d{letter} {}", brief(length))));
        }
        quantity.mark(format!("d{letter}\u{A0}=\u{A0}{length}"))
    };
    let (dx, dy) = (leg(Axis::X, way.x, step.from, elbow), leg(Axis::Y, way.y, elbow, step.to));
    if marks.is_empty() {
        marks.push(Mark::dot(step.to, ""));
    }
    (formula!("{dx}, {dy}", dx, dy), marks)
}

/// `70² + 40² ≤ 100²`, and its answer.
pub fn squares(step: &Distance) -> (Phrase, Reply) {
    let way = step.from.to(step.to);
    let square = |quantity: Quantity, value: Number| {
        quantity.mark(if value < Number::ZERO { format!("({value})²") } else { format!("{value}²") })
    };
    let sum = formula!("{x} + {y}", x = square(Quantity::X, way.x), y = square(Quantity::Y, way.y));
    (
        Asked::AtMost.written(sum, square(Quantity::Radius, step.reach), step.holds()),
        within_radius(way.to_f64().length(), step.reach, step.squared.cmp(&step.reach_squared)),
    )
}

/// The same for the distance from a line, whose squares are both multiplied by the line's length².
pub fn squares_by_a_line(step: &LineDistance, projected: &Projection) -> (Phrase, Reply) {
    let distance = step.cross.to_f64().abs() / projected.length_squared.to_f64().sqrt();
    let [cross, bound] = exactly_told_apart(step.cross_squared, step.bound);
    (
        Asked::AtMost.written(cross, Quantity::Radius.mark(bound), step.holds()),
        within_radius(distance, step.reach, step.cross_squared.digits.cmp(&step.bound.digits)),
    )
}

fn the_radius() -> Phrase {
    Quantity::Radius.mark(phrase!(context = "in a sentence", "radius"))
}

/// The step that compares `left` with `right`, which holds the square of the radius.
fn comparing(names: &Names, left: Phrase, right: &str, (formula, reply): (Phrase, Reply)) -> Step {
    let (radius, right) = (the_radius(), Quantity::Radius.mark(right));
    let title = phrase!("Is that within the {radius}? Compare {left} with {right}", radius, left, right);
    Step::new(title, formula).answered(reply).drawing(radii::lines(names))
}

/// The two steps that measure between named points and compare with the reach.
fn distance(names: &Names, step: &Distance, [from, to]: [Phrase; 2]) -> [Step; 2] {
    let (lengths, marks) = legs(step);
    let sum = formula!("{x}\u{A0}+\u{A0}{y}", x = Quantity::X.mark("dx²"), y = Quantity::Y.mark("dy²"));
    [
        Step::new(phrase!("Measure from {from} to {to}", from, to), lengths).drawing(marks),
        comparing(names, sum, "r²", squares(step))
            .drawing([Mark::line(step.from, step.to)])
            .pointing_at([Mark::Ring { centre: step.to, radius: step.reach }]),
    ]
}

pub fn circle_circle(names: &Names, step: &Distance) -> Explanation {
    let centres = [names.dot(Which::A, step.from), names.dot(Which::B, step.to)];
    let mut steps = vec![radii::summed(names).drawing(centres)];
    let ends = [names.vertex_called(Which::A, step.from), names.vertex_called(Which::B, step.to)];
    steps.extend(distance(names, step, ends));
    let (radius, sum) = (the_radius(), Quantity::Radius.mark(phrase!("sum of the radii")));
    let points = [names.a, names.b].iter().filter(|shape| matches!(shape, Shape::Point(_))).count();
    let text = match (points, step.holds()) {
        (2, true) => phrase!("The two points are the same."),
        (2, false) => phrase!("The two points differ."),
        (1, true) => phrase!("The point is within the {radius} of the circle's centre.", radius),
        (1, false) => {
            phrase!("The point is further from the circle's centre than the {radius}.", radius)
        }
        (_, true) => phrase!("The centres are within the {sum}.", sum),
        (_, false) => phrase!("The centres are further apart than the {sum}.", sum),
    };
    Explanation { verdict: step.holds(), sentence: text, steps }
}

fn against_the_circle(step_holds: bool, is_a_tie: bool) -> Phrase {
    match (step_holds, is_a_tie) {
        (true, true) => phrase!("exactly on the circle"),
        (true, false) => phrase!("inside the circle"),
        (false, _) => phrase!("outside the circle"),
    }
}

pub fn rect_circle(names: &Names, record: &RectCircle) -> Explanation {
    let step = &record.distance;
    let (nearest, centre) = (step.from, step.to);
    let rect = names.called(names.first);
    let lies = against_the_circle(step.holds(), step.is_a_tie());
    let on_side = |side| {
        let side = names.rect_side(side);
        phrase!("The nearest point of {rect} is on its {side}, and it lies {lies}.", rect, side, lies)
    };
    let sentence = match (centre.x.cmp(&nearest.x), centre.y.cmp(&nearest.y)) {
        (Equal, Equal) if is_on_the_boundary(centre, record.rect) => {
            phrase!("The circle's centre is on the boundary of {rect}, so it is its own nearest point.", rect)
        }
        (Equal, Equal) => {
            phrase!("The circle's centre is inside {rect}, so it is its own nearest point.", rect)
        }
        (Equal, Less) => on_side(RectSide::LowY),
        (Greater, Equal) => on_side(RectSide::HighX),
        (Equal, Greater) => on_side(RectSide::HighY),
        (Less, Equal) => on_side(RectSide::LowX),
        _ => phrase!("The nearest point of {rect} is a corner, and it lies {lies}.", rect, lies),
    };
    let mut steps = vec![clamping(names, record)];
    steps.extend(distance(names, step, ["P", "C"].map(strong)));
    Explanation { verdict: record.holds(), sentence, steps }
}

fn clamping(names: &Names, record: &RectCircle) -> Step {
    let (nearest, centre, rect) = (record.distance.from, record.distance.to, names.called(names.first));
    let dots = if nearest == centre {
        vec![Mark::dot(centre, "P = C")]
    } else {
        vec![Mark::dot(nearest, "P"), Mark::dot(centre, "C")]
    };
    let spans = [(Axis::X, record.rect.x), (Axis::Y, record.rect.y)].map(|(axis, interval)| Mark::Span {
        axis,
        interval,
        of: names.first,
    });
    let working = |axis: Axis, from: Number, range, to: Number| {
        let (letter, range) = (letter_of(axis), Quantity::Along(axis).mark(interval(range)));
        phrase!("{letter}\u{A0}{from}\u{A0}into\u{A0}{range}\u{A0}→\u{A0}{to}", letter, from, range, to)
    };
    let x = working(Axis::X, centre.x, record.rect.x, nearest.x);
    let y = working(Axis::Y, centre.y, record.rect.y, nearest.y);
    let point = coordinates(nearest);
    let (p, c) = (strong("P"), strong("C"));
    let title = phrase!("Find the nearest point, {p}: clamp the centre {c} to {rect}", p, c, rect);
    Step::new(title, phrase!("{x},\n{y},\nP\u{A0}=\u{A0}{point}", x, y, point))
        .drawing(dots)
        .pointing_at(spans.clone())
        .using([Term::clamp(centre, nearest, spans)])
}

/// `called` is the point in words, and `point` its letter in a formula.
fn projection(step: &Projection, called: &Phrase, point: &Phrase, [start, end]: &[Phrase; 2]) -> Step {
    let title = phrase!("Project {called} onto {start}{end}: how far along is it?", called, start, end);
    let place = match step.part {
        Part::Start => phrase!("so {start} is nearest", start),
        Part::End => phrase!("so {end} is nearest", end),
        Part::Middle => phrase!("between\u{A0}the\u{A0}ends"),
    };
    let fraction = unbroken(&about(step.dot.to_f64() / step.length_squared.to_f64()));
    let division = format!("{}\u{A0}/\u{A0}{}", signed(step.dot), signed(step.length_squared));
    let division = if division.contains('≈') {
        format!("≈\u{A0}{}", division.replace('≈', ""))
    } else {
        format!("=\u{A0}{division}")
    };
    let formula = phrase!(
        "({point}−{start})·({end}−{start})\u{A0}/\u{A0}length² {division} {fraction}\u{A0}of\u{A0}the\u{A0}way, {place}",
        point,
        start,
        end,
        division,
        fraction,
        place
    );
    Step::new(title, formula)
        .pointing_at([Mark::Extension(step.segment)])
        .using([Term::projection_of_point(step.point, step.segment)])
}

fn line_distance(
    names: &Names,
    step: &LineDistance,
    projected: &Projection,
    called: &Phrase,
    point: &Phrase,
    [start, end]: &[Phrase; 2],
) -> [Step; 2] {
    let foot = along(projected.segment, projected.dot.to_f64() / projected.length_squared.to_f64());
    let marks = if foot == projected.point {
        vec![]
    } else {
        vec![Mark::line(foot, projected.point), Mark::dot(foot, "P")]
    };
    let length = projected.length_squared.to_f64().sqrt();
    let (cross, length) = (equals(step.cross), unbroken(&about(length)));
    let measuring =
        phrase!("How far is {called} from the line? The cross product is distance × length", called);
    let product = phrase!(
        "({end}−{start})×({point}−{start}) {cross}, length\u{A0}{length}",
        end,
        start,
        point,
        cross,
        length
    );
    [
        Step::new(measuring, product)
            .drawing(marks)
            .using([Term::cross_product_as_area(projected.segment, projected.point)]),
        comparing(
            names,
            Phrase::verbatim("cross²"),
            "r²\u{A0}·\u{A0}length²",
            squares_by_a_line(step, projected),
        )
        .pointing_at([Mark::Ring { centre: projected.point, radius: step.reach }]),
    ]
}

/// The steps of a vertex of `vertex_of` against an edge of the other shape.
pub fn vertex_to_edge(names: &Names, vertex_of: Which, record: &SegmentCircle) -> Vec<Step> {
    let projected = &record.projection;
    let (edge_of, edge) = (vertex_of.other(), projected.segment);
    let (point, ends) = (names.name(vertex_of, projected.point), names.end_names(edge_of, edge));
    let called = names.vertex_called(vertex_of, projected.point);
    let dots =
        [names.dot(vertex_of, projected.point), names.dot(edge_of, edge.start), names.dot(edge_of, edge.end)];
    let [measuring, comparing] = match &record.comparison {
        Comparison::ToEnd(step) => {
            distance(names, step, [names.vertex_called(edge_of, step.from), called.clone()])
        }
        Comparison::ToLine(step) => line_distance(names, step, projected, &called, &point, &ends),
    };
    if edge.start == edge.end {
        vec![measuring.drawing(dots), comparing]
    } else {
        vec![projection(projected, &called, &point, &ends).drawing(dots), measuring, comparing]
    }
}

pub fn segment_circle(names: &Names, record: &SegmentCircle) -> Explanation {
    let (segment, other) = (names.called(names.first), names.called(names.second()));
    let part = match record.comparison {
        Comparison::ToEnd(_) => phrase!("an end"),
        Comparison::ToLine(_) => phrase!("between its ends"),
    };
    let lies = match (names.shape(names.second()), record.holds()) {
        (Shape::Point(_), true) => phrase!("exactly at {other}", other),
        (Shape::Point(_), false) => phrase!("away from {other}", other),
        _ => against_the_circle(record.holds(), record.is_a_tie()),
    };
    let sentence =
        phrase!("The nearest point of {segment} is {part}, and it lies {lies}.", segment, part, lies);
    Explanation { verdict: record.holds(), sentence, steps: vertex_to_edge(names, names.second(), record) }
}
