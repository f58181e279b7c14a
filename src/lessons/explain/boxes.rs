//! Tests of intervals: two rects, a point in a rect, and bounding boxes.

use std::fmt::Display;

use super::comparisons::{Asked, in_range, letter_of};
use super::explanation::{Explanation, Reply, Step};
use super::marks::Mark;
use super::names::Names;
use super::numbers::interval;
use crate::geometry::{Axis, Bounds, Number, Point, Shape, Which};
use crate::language::{Phrase, Quantity, formula, phrase};

use crate::overlap::rect_rect::{self, Intervals, RectRect};

/// Where the coordinate of a point, which is `second`, lies against the interval `first`.
pub fn coordinate_in_interval(step: &Intervals) -> Phrase {
    Asked::AtMost.between(step.axis, step.second.low, [step.first.low, step.first.high])
}

/// The same on both axes, and whether the point is in the rect.
pub fn point_in_rect(point: Point, rect: Bounds) -> (Phrase, Reply) {
    let RectRect { x, y } = rect_rect::test(rect, Bounds::at(point));
    let formula = formula!("{x}, {y}", x = coordinate_in_interval(&x), y = coordinate_in_interval(&y));
    let (x_meets, y_meets) = (x.meet, y.meet);
    let (x, y) = (letter_of(Axis::X), letter_of(Axis::Y));
    let reply = match (x_meets, y_meets) {
        (true, true) => Reply::yes(phrase!("{x} and {y} are both in range", x, y)),
        (false, false) => Reply::no(phrase!("{x} and {y} are both out of range", x, y)),
        (false, true) => in_range(Axis::X, false),
        (true, false) => in_range(Axis::Y, false),
    };
    (formula, reply)
}

/// Compares each interval's start with the other's end.
pub fn starts_and_ends<T: Display + PartialOrd + Copy>(
    names: &Names,
    axis: Axis,
    asked: Asked,
    [first, second]: [[T; 2]; 2],
) -> (Phrase, Reply) {
    let (mut reply, quantity) = (None, Quantity::Along(axis));
    let mut compare = |one: Which, start: T, end: T| {
        let (one, other, holds) = (names.called(one), names.called(one.other()), asked.holds(start, end));
        if !holds {
            reply = Some(Reply::no(match asked {
                Asked::AtMost => phrase!("{one} starts after {other} ends", one, other),
                Asked::LessThan => phrase!("{one} does not start before {other} ends", one, other),
            }));
        }
        let (start, sign, end) = (quantity.mark(start), asked.true_sign(holds), quantity.mark(end));
        phrase!(
            "{one}'s\u{A0}start\u{A0}{start}\u{A0}{sign} {other}'s\u{A0}end\u{A0}{end}",
            one,
            start,
            sign,
            other,
            end
        )
    };
    let there = compare(names.first, first[0], second[1]);
    let back = compare(names.second(), second[0], first[1]);
    let formula = phrase!("{there},\n{back}", there, back);
    (formula, reply.unwrap_or(Reply::yes(phrase!("neither starts after the other ends"))))
}

pub fn intervals(names: &Names, step: &Intervals) -> Step {
    let (axis, first, second) =
        (letter_of(step.axis), names.called(names.first), names.called(names.second()));
    let told = if matches!(names.shape(names.second()), Shape::Point(_)) {
        let title = phrase!("Is {second}'s {axis} between {first}'s sides?", second, axis, first);
        Step::new(title, coordinate_in_interval(step)).answered(in_range(step.axis, step.meet))
    } else {
        let both = [step.first, step.second];
        let [of_first, of_second] = both.map(|span| Quantity::Along(step.axis).mark(interval(span)));
        let title = phrase!(
            "On {axis}, do {first} {of_first} and {second} {of_second} meet?",
            axis,
            first,
            of_first,
            second,
            of_second
        );
        let (formula, reply) =
            starts_and_ends(names, step.axis, Asked::AtMost, both.map(|span| [span.low, span.high]));
        Step::new(title, formula).answered(reply)
    };
    told.drawing(spans(step, names.first))
}

pub fn spans(on: &Intervals, first_is: Which) -> [Mark; 2] {
    [(on.first, first_is), (on.second, first_is.other())].map(|(interval, of)| Mark::Span {
        axis: on.axis,
        interval,
        of,
    })
}

/// For a point that is in the rect.
pub fn is_on_the_boundary(point: Point, rect: Bounds) -> bool {
    [rect.x.low, rect.x.high].contains(&point.x) || [rect.y.low, rect.y.high].contains(&point.y)
}

pub fn rect_rect(names: &Names, record: &RectRect) -> Explanation {
    let RectRect { x, y } = record;
    let mut steps = vec![intervals(names, x), intervals(names, y)];
    let (rect, other) = (names.called(names.first), names.called(names.second()));
    let is_point = matches!(names.shape(names.second()), Shape::Point(_));
    let apart_on = letter_of(if x.meet { Axis::Y } else { Axis::X });
    let sentence = match (x.meet, y.meet) {
        (true, true) if is_point => {
            phrase!("{other} is between {rect}'s sides on both axes, so it is in the rectangle.", other, rect)
        }
        (true, true) => {
            let shared = Bounds { x: x.first.shared_or_gap(x.second), y: y.first.shared_or_gap(y.second) };
            let (width, height) = (shared.x.length(), shared.y.length());
            let title = if width.min(height) > Number::ZERO {
                phrase!("The shared area is where both intervals overlap")
            } else {
                phrase!("What they share has no area")
            };
            let size = phrase!(
                "{width} wide, {height} high",
                width = Quantity::X.mark(width),
                height = Quantity::Y.mark(height)
            );
            steps.push(Step::new(title, size).drawing([Mark::Area(shared)]));
            phrase!("The intervals meet on both axes, so the rectangles meet.")
        }
        (false, false) => phrase!("There is a gap on both axes; one would be enough to separate them."),
        _ => phrase!(
            "There is a gap on the {apart_on} axis, and one gap is enough to separate them.",
            apart_on
        ),
    };
    Explanation { verdict: record.holds(), sentence, steps }
}

/// The bounds method: the test of two rects, on the bounding boxes.
pub fn of_bounds(names: &Names) -> Explanation {
    let [a, b] = Which::BOTH.map(|which| names.shape(which).bounds());
    let record = rect_rect::test(a, b);
    let size = |which, bounds: Bounds| {
        let (width, height) = (Quantity::X.mark(bounds.x.length()), Quantity::Y.mark(bounds.y.length()));
        formula!("{name} {width}\u{A0}×\u{A0}{height}", name = names.called(which), width, height)
    };
    let sizes = formula!("{a}, {b}", a = size(Which::A, a), b = size(Which::B, b));
    let boxing = Step::new(phrase!("Replace each shape by its bounding box"), sizes);
    let sentence = if record.holds() {
        phrase!("The bounding boxes meet, which is all that this method asks.")
    } else {
        phrase!("The bounding boxes are apart, so the shapes must be too.")
    };
    let of_boxes =
        Names { a: &Shape::covering(names.a.bounds()), b: &Shape::covering(names.b.bounds()), ..*names };
    let steps = vec![
        boxing.drawing([Mark::Box(a), Mark::Box(b)]),
        intervals(&of_boxes, &record.x),
        intervals(&of_boxes, &record.y),
    ];
    Explanation { verdict: record.holds(), sentence, steps }
}
