//! Tests of which side of a line each end is on.

use super::boxes;
use super::explanation::{Explanation, Step};
use super::marks::Mark;
use super::marks::along;
use super::names::Names;
use super::numbers::{equals, measure, signed};
use crate::geometry::{Point, Which, YAxis};
use crate::language::{Phrase, phrase};
use crate::overlap::{Side, SideOf, Step as Recorded, Traced};

/// B's ends against A's line, then A's ends against B's.
pub struct Sides<'a>([&'a SideOf; 4]);

impl<'a> Sides<'a> {
    /// Takes the four sides off the front of the steps.
    pub fn split(steps: &'a [Recorded]) -> (Self, &'a [Recorded]) {
        let [Recorded::Side(b1), Recorded::Side(b2), Recorded::Side(a1), Recorded::Side(a2), rest @ ..] =
            steps
        else {
            unreachable!("a segment test starts with four sides")
        };
        (Self([b1, b2, a1, a2]), rest)
    }

    fn ends_on_a_line(&self) -> usize {
        self.0.iter().filter(|step| step.side == Side::On).count()
    }

    /// Where the two lines cross; only for lines that do.
    fn crossing(&self) -> Point {
        let [b1, _, a1, a2] = self.0;
        let on_the_line = self.0.iter().find(|step| step.side == Side::On).map(|step| step.point);
        on_the_line
            .unwrap_or_else(|| along(b1.line, a1.cross.to_f64() / (a1.cross.to_f64() - a2.cross.to_f64())))
    }

    pub fn reasons(&self, names: &Names) -> Vec<Step> {
        let owners = [Which::B, Which::B, Which::A, Which::A];
        let reason = |(step, owner): (&SideOf, Which)| {
            let (point, [start, end]) =
                (names.name(owner, step.point), names.end_names(owner.other(), step.line));
            let side = side_word(step.side, names.y_axis);
            let title = match step.side {
                Side::On => phrase!("{point} is on the line {start}{end}", "{point} 在直线 {start}{end} 上"),
                _ => phrase!("{point} is {side} of {start}→{end}", "{point} 在 {start}→{end} 的{side}", side),
            };
            Step::new(title, format!("({end}−{start})×({point}−{start}) {}", equals(step.cross)))
                .drawing([names.dot(owner, step.point), Mark::Note { at: step.point, text: side }])
                .pointing_at([Mark::Extension(step.line), Mark::guide(step.line.start, step.point)])
        };
        self.0.into_iter().zip(owners).map(reason).collect()
    }

    pub fn conclusion(&self, names: &Names, verdict: bool) -> Step {
        let [b1, b2, a1, a2] = self.0.map(|step| side_word(step.side, names.y_axis));
        let reason = Step {
            title: Phrase::fixed(
                "Are both pairs of ends on different sides?",
                "两对端点都各在不同的一侧吗？",
            ),
            formula: phrase!("{b1} ≠ {b2}, {a1} ≠ {a2}", "{b1} ≠ {b2}，{a1} ≠ {a2}", b1, b2, a1, a2),
            ..Step::default()
        };
        reason.ticked(verdict).drawing(verdict.then(|| self.crossing_mark()))
    }

    fn crossing_mark(&self) -> Mark {
        let at = self.crossing();
        Mark::Dot { at, label: format!("X ≈ ({}, {})", measure(at.x.to_f64()), measure(at.y.to_f64())) }
    }
}

/// As it looks on screen, walking along the line.
fn side_word(side: Side, y_axis: YAxis) -> Phrase {
    match (side, y_axis) {
        (Side::On, _) => Phrase::fixed("on", "线上"),
        (Side::Left, YAxis::Up) | (Side::Right, YAxis::Down) => Phrase::fixed("left", "左侧"),
        (Side::Right, YAxis::Up) | (Side::Left, YAxis::Down) => Phrase::fixed("right", "右侧"),
    }
}

pub fn segment_segment(names: &Names, record: &Traced) -> Explanation {
    let (sides, rest) = Sides::split(&record.steps);
    let mut reasons = sides.reasons(names);
    if let [Recorded::Intervals(x), Recorded::Intervals(y)] = rest {
        reasons.extend([boxes::intervals(names, x), boxes::intervals(names, y)]);
    } else {
        reasons.push(sides.conclusion(names, record.verdict));
    }
    let [b1, b2, a1, _] = sides.0;
    let has_no_length = [b1.line, a1.line].iter().any(|line| line.start == line.end);
    let [english, chinese] = match (record.verdict, sides.ends_on_a_line()) {
        (true, _) if has_no_length => [
            "One segment is a single point, and it lies on the other.",
            "一条线段只是一个点，它落在另一条上。",
        ],
        (false, _) if has_no_length => [
            "One segment is a single point, and it lies off the other.",
            "一条线段只是一个点，它不在另一条上。",
        ],
        (true, 4) => {
            ["The segments are collinear, and their intervals meet.", "两条线段共线，而且区间相交。"]
        }
        (false, 4) => {
            ["The segments are collinear, but there is a gap between them.", "两条线段共线，但中间有间隙。"]
        }
        (true, 0) => [
            "Each segment has its ends on opposite sides of the other, so they cross.",
            "每条线段的两端都在另一条的两侧，所以它们相交。",
        ],
        (true, 1) => [
            "An end of one segment lies exactly on the other: a T.",
            "一条线段的端点恰好落在另一条上，成 T 形。",
        ],
        (true, _) => ["The segments share an end.", "两条线段有一个公共端点。"],
        (false, _) if b1.cross == b2.cross => {
            ["The segments are parallel, so they never meet.", "两条线段平行，永不相交。"]
        }
        (false, _) if b1.side == b2.side => [
            "Both ends of B are on the same side of A's line, so they cannot cross.",
            "B 的两端在 A 所在直线的同一侧，所以不可能相交。",
        ],
        (false, _) => [
            "Both ends of A are on the same side of B's line, so they cannot cross.",
            "A 的两端在 B 所在直线的同一侧，所以不可能相交。",
        ],
    };
    if !record.verdict && rest.is_empty() && !has_no_length {
        let parting_line = if b1.side == b2.side { b1.line } else { a1.line };
        reasons[4].marks.push(Mark::Extension(parting_line));
    }
    Explanation { verdict: record.verdict, sentence: Phrase::fixed(english, chinese), steps: reasons }
}

pub fn segment_rect(names: &Names, record: &Traced) -> Explanation {
    let (segment, rect) = (names.first, names.second());
    let groups: Vec<_> =
        record.steps.chunk_by(|_, next| !matches!(next, Recorded::End(_) | Recorded::RectSide(_))).collect();
    let mut sentence = phrase!(
        "Neither end of {segment} is in {rect}, and it meets none of the four sides.",
        "{segment} 的两端都不在 {rect} 内，也不与四条边中的任何一条相交。"
    );
    let mut reasons = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        // The test stops at the first question that holds.
        let holds = record.verdict && index + 1 == groups.len();
        reasons.push(match group {
            [Recorded::End(at), Recorded::Intervals(x), Recorded::Intervals(y)] => {
                let end = names.name(segment, *at);
                if holds {
                    sentence = phrase!("The end {end} is inside the rectangle.", "端点 {end} 在矩形内。");
                }
                let title = phrase!("Is the end {end} in {rect}?", "端点 {end} 在 {rect} 内吗？");
                Step::new(title, format!("{}, {}", boxes::chain(x), boxes::chain(y)))
                    .ticked(holds)
                    .drawing([names.dot(segment, *at)])
            }
            [Recorded::RectSide(edge), steps @ ..] => {
                let side = names.side_name(index - 2);
                if holds {
                    sentence = phrase!(
                        "Both ends are outside, but {segment} meets the {side} of {rect}.",
                        "两端都在外面，但 {segment} 与 {rect} 的{side}相交。",
                        side
                    );
                }
                let title = phrase!("Does {segment} meet the {side}?", "{segment} 与{side}相交吗？", side);
                Step { title, ..against_a_side(names, steps, holds) }
                    .pointing_at([Mark::Edge(*edge)])
                    .drawing(holds.then_some(Mark::Edge(*edge)))
            }
            _ => unreachable!("each group is an end or a side"),
        });
    }
    Explanation { verdict: record.verdict, sentence, steps: reasons }
}

/// A whole segment test in one line.
fn against_a_side(names: &Names, steps: &[Recorded], holds: bool) -> Step {
    let (sides, rest) = Sides::split(steps);
    if let [Recorded::Intervals(x), Recorded::Intervals(y)] = rest {
        let step = if x.holds && (!y.holds || x.first.low == x.first.high) { y } else { x };
        let comparisons = boxes::intervals(names, step).formula;
        let formula = phrase!("collinear: {comparisons}", "共线：{comparisons}", comparisons);
        return Step { formula, ..Step::default() }.ticked(holds);
    }
    let [corner, other_corner, end, other_end] = sides.0.map(|step| signed(step.cross));
    let formula = phrase!(
        "signs differ: {corner}\u{A0}|\u{A0}{other_corner} and {end}\u{A0}|\u{A0}{other_end}",
        "叉积异号：{corner}\u{A0}|\u{A0}{other_corner} 且 {end}\u{A0}|\u{A0}{other_end}"
    );
    Step { formula, ..sides.conclusion(names, holds) }.pointing_at([Mark::Extension(sides.0[0].line)])
}
