//! Tests of which side of a line each end is on.

use super::boxes;
use super::explanation::{Explanation, Reply, Step};
use super::marks::{Mark, along};
use super::names::Names;
use super::numbers::{coordinates, equals, measure, relation, unbroken};
use super::terms::Term;
use crate::geometry::{Point, Segment, Which, YAxis};
use crate::language::{Phrase, Quantity, formula, phrase};
use crate::motion::shared_stretch;
use crate::overlap::rect_rect::RectRect;
use crate::overlap::segment_segment::{SegmentSegment, Side, SideOf, Sides};

/// A step for each end: B's against A's line, then A's against B's.
pub fn four_sides(names: &Names, sides: &Sides) -> Vec<Step> {
    let first = one_side(names, Which::B, &sides.b_start);
    let question = &first.title;
    let title = phrase!("{question} Ask the sign of the cross product", question);
    vec![
        Step { title, ..first }.using([Term::cross_product_as_side(sides.b_start.line, names.y_axis)]),
        one_side(names, Which::B, &sides.b_end),
        one_side(names, Which::A, &sides.a_start),
        one_side(names, Which::A, &sides.a_end),
    ]
}

/// `A₁→A₂`, in the colour of everything that is measured against that line.
fn line_name(names: &Names, of: Which, line: Segment) -> Phrase {
    Quantity::Of(of).mark(format!("{}→{}", names.letter(of, line.start), names.letter(of, line.end)))
}

/// "left of A₁→A₂", as it looks on screen when walking along that line.
pub fn side_of_line(names: &Names, line_of: Which, step: &SideOf) -> Phrase {
    let line = line_name(names, line_of, step.line);
    Quantity::Of(line_of).mark(match (step.side, names.y_axis) {
        (Side::On, _) => phrase!("in line with {line}", line),
        (Side::Left, YAxis::Up) | (Side::Right, YAxis::Down) => phrase!("left of {line}", line),
        (Side::Right, YAxis::Up) | (Side::Left, YAxis::Down) => phrase!("right of {line}", line),
    })
}

fn one_side(names: &Names, owner: Which, step: &SideOf) -> Step {
    let (line_of, quantity) = (owner.other(), Quantity::Of(owner.other()));
    let (point, [start, end]) = (names.name(owner, step.point), names.end_names(line_of, step.line));
    let (line, side) = (line_name(names, line_of, step.line), side_of_line(names, line_of, step));
    let title = phrase!("Which side of {line} is {point} on?", line, point);
    let value = quantity.mark(unbroken(&equals(step.cross)));
    let product = formula!("({end}−{start})×({point}−{start}) {value}", end, start, point, value);
    let formula = match step.side {
        Side::On => phrase!("{product},\nzero: {side}", product, side),
        Side::Left => phrase!("{product},\npositive: {side}", product, side),
        Side::Right => phrase!("{product},\nnegative: {side}", product, side),
    };
    Step::new(title, formula)
        .drawing([
            Mark::Heading { along: step.line, of: line_of },
            names.dot(owner, step.point),
            Mark::Note { at: step.point, text: side, quantity: Some(quantity) },
        ])
        .pointing_at([Mark::Extension(step.line), Mark::guide(step.line.start, step.point)])
}

pub fn conclusion(names: &Names, sides: &Sides) -> Step {
    let on_one_side = |owner: Which, one: &SideOf, other: &SideOf| {
        let side = side_of_line(names, owner.other(), one);
        let (one, other) = (names.name(owner, one.point), names.name(owner, other.point));
        Reply::no(phrase!("{one} and {other} are both {side}", one, other, side))
    };
    let reply = if sides.differ() {
        each_reaches_the_other()
    } else if sides.b_start.side == sides.b_end.side {
        on_one_side(Which::B, &sides.b_start, &sides.b_end)
    } else {
        on_one_side(Which::A, &sides.a_start, &sides.a_end)
    };
    Step::question(phrase!("Are both pairs of ends on different sides?"), reply)
        .drawing(sides.differ().then(|| crossing_mark(crossing(sides))))
}

pub fn each_reaches_the_other() -> Reply {
    Reply::yes(phrase!("each one reaches the other's line"))
}

/// Where the two lines cross; only for lines that do.
pub fn crossing(sides: &Sides) -> Point {
    let Sides { b_start, b_end, a_start, a_end } = sides;
    if let Some(end) = [b_start, b_end, a_start, a_end].into_iter().find(|end| end.side == Side::On) {
        return end.point;
    }
    along(b_start.line, a_start.cross.to_f64() / (a_start.cross.to_f64() - a_end.cross.to_f64()))
}

pub fn crossing_mark(at: Point) -> Mark {
    let (x, y) = (at.x.to_f64(), at.y.to_f64());
    Mark::Dot { at, label: format!("X {} ({}, {})", relation(&[x, y]), measure(x), measure(y)) }
}

pub fn segment_segment(names: &Names, record: &SegmentSegment) -> Explanation {
    match record {
        SegmentSegment::TwoLines(sides) => on_two_lines(names, sides),
        SegmentSegment::Collinear(sides, boxes) => on_one_line(names, sides, boxes),
    }
}

fn on_two_lines(names: &Names, sides: &Sides) -> Explanation {
    let Sides { b_start, b_end, a_start, .. } = sides;
    let [a, b] = names.both_called();
    let sentence = match (sides.differ(), sides.ends_on_a_line()) {
        (true, 0) => phrase!("Each segment has its ends on opposite sides of the other, so they cross."),
        (true, 1) => phrase!("An end of one segment lies exactly on the other: a T."),
        (true, _) => phrase!("The segments share an end."),
        (false, _) if b_start.cross == b_end.cross => {
            phrase!("The segments are parallel, so they never meet.")
        }
        (false, _) if b_start.side == b_end.side => {
            phrase!("Both ends of {b} are on the same side of {a}'s line, so they cannot cross.", b, a)
        }
        (false, _) => {
            phrase!("Both ends of {a} are on the same side of {b}'s line, so they cannot cross.", a, b)
        }
    };
    let mut last = conclusion(names, sides);
    if !sides.differ() {
        let separating_line = if b_start.side == b_end.side { b_start.line } else { a_start.line };
        last.marks.push(Mark::Extension(separating_line));
    }
    let mut steps = four_sides(names, sides);
    steps.push(last);
    Explanation { verdict: sides.differ(), sentence, steps }
}

fn on_one_line(names: &Names, sides: &Sides, boxes: &RectRect) -> Explanation {
    let dots_of = |of, line: Segment| line.ends().map(|end| names.dot(of, end));
    let title = phrase!("Are all four ends on one line? Ask the cross product");
    let in_line = Step::question(title, Reply::yes(phrase!("it is zero for every end")))
        .drawing(dots_of(Which::A, sides.b_start.line))
        .drawing(dots_of(Which::B, sides.a_start.line))
        .pointing_at([Mark::Extension(sides.b_start.line)])
        .using([Term::cross_product_as_side(sides.b_start.line, names.y_axis)]);
    let mut steps = vec![in_line, boxes::intervals(names, &boxes.x), boxes::intervals(names, &boxes.y)];
    if let Some(stretch) = shared_stretch(names.a, names.b) {
        let [from, to] = stretch.ends().map(coordinates);
        let step = Step::new(phrase!("The stretch that they share"), phrase!("{from} to {to}", from, to));
        steps.push(step.pointing_at([Mark::Edge(stretch)]));
    }
    let sentence = if boxes.holds() {
        phrase!("The segments are collinear, and their intervals meet.")
    } else {
        phrase!("The segments are collinear, but there is a gap between them.")
    };
    Explanation { verdict: boxes.holds(), sentence, steps }
}
