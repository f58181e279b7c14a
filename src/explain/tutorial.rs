//! The tutorial method's own steps, with the `f32` values that it really had.

use super::explanation::{Explanation, Step};
use super::marks::Mark;
use super::names::Names;
use crate::geometry::{Axis, Bounds, Interval, Number, Point, Shape, Which};
use crate::language::{Phrase, phrase};
use crate::methods::tutorial::{Comparison, TutorialTest};

pub fn explain(names: &Names) -> Option<Explanation> {
    let mut steps = Vec::new();
    let verdict = TutorialTest::as_posted(|step| steps.push(step)).test(names.a, names.b)?;
    let rect = Which::BOTH.into_iter().find(|&which| matches!(names.shape(which), Shape::Rect(_)));
    let names = Names { first: rect.unwrap_or(Which::A), ..*names };
    let reasons = match steps[0] {
        Comparison::End(_) => grouped(&names, &steps, verdict),
        _ => steps.iter().map(|step| reason(&names, step)).collect(),
    };
    Some(Explanation { verdict, sentence: sentence(&steps, verdict), steps: reasons })
}

fn sentence(steps: &[Comparison<f32>], verdict: bool) -> Phrase {
    let [english, chinese] = match (steps, verdict) {
        ([Comparison::Corner { .. }], _) => {
            ["The tutorial finds a corner within the radius.", "教程方法发现有一个角在半径之内。"]
        }
        ([Comparison::Corner { .. }, ..], true) => [
            "The tutorial finds the centres close enough, and the circle facing a side.",
            "教程方法发现两个中心足够近，而且圆正对着一条边。",
        ],
        ([Comparison::Corner { .. }, ..], false) => [
            "The tutorial finds no corner in the circle, and neither of its centre tests passes.",
            "教程方法发现没有角在圆内，两个中心距检测也都没有通过。",
        ],
        ([Comparison::LinesCross { at }, ..], _) if !at.iter().all(|value| value.is_finite()) => {
            ["The tutorial divides by zero, and finds no crossing point.", "教程方法除以了零，找不到交点。"]
        }
        ([Comparison::LinesCross { .. }, ..], true) => [
            "The lines cross strictly between the ends of both segments.",
            "两条直线的交点严格位于两条线段的端点之间。",
        ],
        ([Comparison::LinesCross { .. }, ..], false) => [
            "The lines cross, but not strictly between the ends on every axis.",
            "两条直线有交点，但它并非在每个轴上都严格位于端点之间。",
        ],
        ([Comparison::End(_), ..], true) => [
            "The tutorial finds an end inside, or a side crossed.",
            "教程方法发现有端点在内，或者有一条边被穿过。",
        ],
        ([Comparison::End(_), ..], false) => [
            "The tutorial finds no end inside, and no side crossed.",
            "教程方法发现没有端点在内，也没有边被穿过。",
        ],
        (_, true) => ["In f32, the comparisons hold on both axes.", "用 f32 计算，两个轴上的比较都成立。"],
        (_, false) => ["In f32, a comparison fails on one axis.", "用 f32 计算，有一个轴上的比较不成立。"],
    };
    Phrase::fixed(english, chinese)
}

fn span(axis: Axis, ends: [f32; 2], of: Which) -> Mark {
    let [low, high] = ends.map(|end| Number::nearest(end.into()));
    Mark::Span { axis, interval: Interval { low, high }, of }
}

// An f32 prints with just enough digits to tell it from its neighbours, so no difference is hidden.
fn reason(names: &Names, step: &Comparison<f32>) -> Step {
    let (rect, other) = (names.first, names.second());
    let [middle, centre] = [rect, other].map(|which| names.shape(which).bounds().centre());
    match *step {
        Comparison::Corner { corner, squared, radius_squared, holds } => {
            let title = Phrase::fixed(
                "Is the nearest corner in the circle? distance² ≤ r²",
                "最近的角在圆内吗？距离² ≤ r²",
            );
            let marks = [Mark::dot(corner, ""), Mark::line(corner, centre)];
            let reason = Step::new(title, format!("{squared} ≤ {radius_squared}")).ticked(holds);
            if holds { reason.drawing(marks) } else { reason.pointing_at(marks) }
        }
        Comparison::Band { axis, distance, limit, offset, half, holds } => {
            let (test, strip) = match axis {
                Axis::X => {
                    ("d\u{A0}<\u{A0}w/2\u{A0}+\u{A0}r, |dy|\u{A0}<\u{A0}h/2", names.shape(rect).bounds().y)
                }
                Axis::Y => {
                    ("d\u{A0}<\u{A0}h/2\u{A0}+\u{A0}r, |dx|\u{A0}<\u{A0}w/2", names.shape(rect).bounds().x)
                }
            };
            let radius = Number::nearest(limit.into());
            let reach = Bounds::at(middle).grown(radius);
            let band =
                if axis == Axis::X { Bounds { y: strip, ..reach } } else { Bounds { x: strip, ..reach } };
            let title = phrase!("Centres: {test}", "中心距：{test}");
            let line = Mark::Line { along: crate::geometry::Segment::new(middle, centre), label: "d".into() };
            Step::new(title, format!("{distance}\u{A0}<\u{A0}{limit}, {offset}\u{A0}<\u{A0}{half}"))
                .ticked(holds)
                .drawing([line, Mark::dot(middle, ""), Mark::dot(centre, "")])
                .pointing_at([Mark::Ring { centre: middle, radius }, Mark::Box(band)])
        }
        Comparison::LinesCross { at: [x, y] } => {
            let is_in_range = [x, y].iter().all(|value| value.abs() < 2e9);
            let at = Point::new(Number::nearest(x.into()), Number::nearest(y.into()));
            Step::new(
                Phrase::fixed("Find where the two lines cross", "求两条直线的交点"),
                format!("X = ({x}, {y})"),
            )
            .drawing(is_in_range.then(|| Mark::dot(at, "X")))
            .pointing_at([names.a, names.b].into_iter().filter_map(|shape| match shape {
                Shape::Segment(segment) => Some(Mark::Edge(*segment)),
                _ => None,
            }))
        }
        Comparison::StrictlyBetween { axis, owner, value, ends: [low, high], holds } => {
            let letter = axis.letter();
            let title = phrase!(
                "Is X's {letter} strictly between {owner}'s ends?",
                "X 的 {letter} 严格位于 {owner} 的两端之间吗？"
            );
            Step::new(title, format!("{low} < {value} < {high}")).ticked(holds).pointing_at([span(
                axis,
                [low, high],
                owner,
            )])
        }
        Comparison::StrictIntervals { axis, first, second, holds } => {
            let letter = axis.letter();
            let title = phrase!(
                "On {letter}, does each start strictly before the other ends?",
                "在 {letter} 轴上，各自都严格地在对方结束前开始吗？"
            );
            Step::new(
                title,
                format!("{}\u{A0}<\u{A0}{}, {}\u{A0}<\u{A0}{}", first[0], second[1], second[0], first[1]),
            )
            .ticked(holds)
            .drawing([span(axis, first, rect), span(axis, second, other)])
        }
        Comparison::Within { axis, value, ends: [low, high], holds } => {
            let letter = axis.letter();
            let title = phrase!(
                "Is {other}'s {letter} between {rect}'s sides?",
                "{other} 的 {letter} 在 {rect} 的两边之间吗？"
            );
            Step::new(title, format!("{low} ≤ {value} ≤ {high}")).ticked(holds).pointing_at([span(
                axis,
                [low, high],
                rect,
            )])
        }
        Comparison::End(at) => {
            let end = names.name(other, at);
            Step {
                title: phrase!("Is the end {end} in {rect}?", "端点 {end} 在 {rect} 内吗？"),
                ..Step::default()
            }
            .drawing([names.dot(other, at)])
        }
        Comparison::RectSide(edge) => {
            let index = names.shape(rect).bounds().sides().iter().position(|&side| side == edge);
            let side = names.side_name(index.unwrap_or(0));
            Step {
                title: phrase!("Does {other} cross the {side}?", "{other} 穿过{side}吗？", side),
                ..Step::default()
            }
            .pointing_at([Mark::Edge(edge)])
        }
    }
}

/// One line for each end and side, with the comparison that settled it.
fn grouped(names: &Names, steps: &[Comparison<f32>], verdict: bool) -> Vec<Step> {
    let groups: Vec<_> =
        steps.chunk_by(|_, next| !matches!(next, Comparison::End(_) | Comparison::RectSide(_))).collect();
    let line = |(index, group): (usize, &&[Comparison<f32>])| {
        let last = &group[group.len() - 1];
        let (Comparison::Within { axis, value, .. } | Comparison::StrictlyBetween { axis, value, .. }) = last
        else {
            unreachable!("a group ends in a comparison")
        };
        let (letter, comparison) = (axis.letter(), reason(names, last).formula);
        let formula = if value.is_finite() {
            phrase!("{letter}: {comparison}", "{letter}：{comparison}", comparison)
        } else {
            phrase!("divided by zero: {comparison}", "除以了零：{comparison}", comparison)
        };
        Step { formula, ..reason(names, &group[0]) }.ticked(verdict && index + 1 == groups.len())
    };
    groups.iter().enumerate().map(line).collect()
}
