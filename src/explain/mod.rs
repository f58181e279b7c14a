//! Turns the steps that a test recorded into a sentence, formulas and marks. It decides nothing.

mod analysis;
mod boxes;
mod general;
mod marks;
mod numbers;
mod round;
mod segments;
mod sweep;
#[cfg(test)]
mod tests;
mod tutorial;

use crate::geometry::{Pair, Point, Segment, Shape, Which, YAxis};
use crate::language::{Language, Phrase, phrase};
use crate::methods::{Fault, Method, bounding_rect};
use crate::overlap::{Contact, Test, traced};

pub use analysis::Analysis;
pub use marks::Mark;
pub use numbers::{measure, percent};
pub use sweep::{explain_first_contact, explain_sweep, frames_verdict, sweep_verdict};

#[derive(Clone, Debug)]
pub struct Explanation {
    pub verdict: bool,
    pub sentence: Phrase,
    pub reasons: Vec<Reason>,
}

/// One numbered step.
#[derive(Clone, Debug, Default)]
pub struct Reason {
    pub title: Phrase,
    pub formula: Phrase,
    /// Whether the formula holds, if it is a question.
    pub tick: Option<bool>,
    /// Drawn as the construction.
    pub marks: Vec<Mark>,
    /// Drawn only while the step is pointed at, since all of them at once would be a thicket.
    pub details: Vec<Mark>,
}

impl Reason {
    fn new(title: Phrase, formula: String) -> Self {
        Self { title, formula: Phrase::verbatim(formula), ..Self::default() }
    }

    fn ticked(self, holds: bool) -> Self {
        Self { tick: Some(holds), ..self }
    }

    fn drawing(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    fn pointing_at(mut self, details: impl IntoIterator<Item = Mark>) -> Self {
        self.details.extend(details);
        self
    }

    pub fn on_one_line(&self, language: Language) -> String {
        let title = self.title.get(language);
        let joint =
            if title.ends_with(['?', '？']) { Phrase::fixed(" ", "") } else { Phrase::fixed(": ", "：") };
        format!("{title}{}{}", joint.get(language), self.working(language)).replace('\u{A0}', " ")
    }

    /// The formula with its tick, which never wraps onto a line of its own.
    pub fn working(&self, language: Language) -> String {
        let tick = self.tick.map_or("", |holds| if holds { "\u{A0}\u{A0}✓" } else { "\u{A0}\u{A0}✗" });
        format!("{}{tick}", self.formula.get(language))
    }
}

/// The pair as the words see it.
struct Cast<'a> {
    a: &'a Shape,
    b: &'a Shape,
    /// The shape that plays the first part in the test's name.
    first: Which,
    y_axis: YAxis,
}

impl Cast<'_> {
    fn shape(&self, which: Which) -> &Shape {
        if which == Which::A { self.a } else { self.b }
    }

    fn second(&self) -> Which {
        self.first.other()
    }

    /// `A₂` for A's second vertex; a lone point goes by its shape's letter, a centre by C.
    fn name(&self, which: Which, point: Point) -> String {
        match (self.shape(which), self.shape(which.other())) {
            (Shape::Point(_), _) => which.to_string(),
            (Shape::Circle(_), Shape::Circle(_)) => format!("C{}", numbers::subscript(1 + which as usize)),
            (Shape::Circle(_), _) => "C".into(),
            (shape, _) => {
                let index = shape.with_core(|core| core.iter().position(|&vertex| vertex == point));
                format!("{which}{}", numbers::subscript(1 + index.unwrap_or(0)))
            }
        }
    }

    fn end_names(&self, which: Which, edge: Segment) -> [String; 2] {
        edge.ends().map(|end| self.name(which, end))
    }

    /// A point is already drawn and labelled as a shape.
    fn dot(&self, which: Which, at: Point) -> Mark {
        let label =
            if matches!(self.shape(which), Shape::Point(_)) { String::new() } else { self.name(which, at) };
        Mark::Dot { at, label }
    }

    /// The name of a rect's side, counted anticlockwise from the one at its least y.
    fn side_name(&self, index: usize) -> Phrase {
        let on_screen = if self.y_axis == YAxis::Down && index.is_multiple_of(2) { 2 - index } else { index };
        let [english, chinese] =
            [["bottom", "下边"], ["right side", "右边"], ["top", "上边"], ["left side", "左边"]][on_screen];
        Phrase::fixed(english, chinese)
    }
}

/// Explains a pair that stands still. A method that does not know the pair falls back on the exact one.
pub fn explain(pair: &Pair, method: Method, y_axis: YAxis) -> Explanation {
    let cast = Cast { a: &pair.a, b: &pair.b, first: Which::A, y_axis };
    match method {
        Method::Exact => exact(cast),
        Method::Tutorial => tutorial::explain(&cast).unwrap_or_else(|| exact(cast)),
        Method::Bounds => boxes::of_bounds(
            exact(Cast { a: &bounding_rect(cast.a), b: &bounding_rect(cast.b), ..cast }),
            &cast,
        ),
    }
}

fn exact(cast: Cast) -> Explanation {
    let record = traced(cast.a, cast.b);
    let cast = Cast { first: record.first, ..cast };
    let tell = match record.test {
        Test::RectRect => boxes::rect_rect,
        Test::CircleCircle => round::circle_circle,
        Test::RectCircle => round::rect_circle,
        Test::SegmentCircle => round::segment_circle,
        Test::SegmentSegment => segments::segment_segment,
        Test::SegmentRect => segments::segment_rect,
        Test::General => general::general,
    };
    tell(&cast, &record)
}

pub fn describe_contact(contact: &Contact) -> Phrase {
    match *contact {
        Contact::Apart { distance, .. } => {
            let distance = measure(distance);
            phrase!("apart by ≈ {distance}", "相距 ≈ {distance}")
        }
        Contact::Touching { .. } => Phrase::fixed("touching exactly", "恰好接触"),
        Contact::Overlapping { depth, .. } => {
            let depth = measure(depth);
            phrase!("overlapping by ≈ {depth}", "重叠深度 ≈ {depth}")
        }
        Contact::Meeting => Phrase::fixed("meeting (not convex, so no depth)", "相交（非凸，没有深度）"),
    }
}

/// What a wrong method did, given that it answered `verdict`.
pub fn describe_fault(fault: Fault, verdict: bool) -> Phrase {
    let kind = match fault {
        Fault::Logic => Phrase::fixed("logic", "逻辑错误"),
        Fault::Convention => Phrase::fixed("touching convention", "相接约定"),
        Fault::Rounding => Phrase::fixed("rounding", "舍入误差"),
    };
    let exact = !verdict;
    phrase!("Wrong: the exact verdict is {exact} ({kind})", "错了：精确结果是 {exact}（{kind}）", kind)
}
