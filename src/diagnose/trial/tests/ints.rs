//! Functions on whole numbers.

use super::floats::*;
use super::subjects::{floats, report_on, report_on_batches};
use crate::diagnose::trial::{FaultKind, Halt, Report, Run, Strictness};
use crate::geometry::Pair;
use crate::language::Phrase;
use crate::lessons::listings::CodeKind::{Circle, Convex, Point, Rect, Segment};

fn cut(numbers: &[f64], rounding: fn(f64) -> f64) -> Vec<f64> {
    numbers.iter().copied().map(rounding).collect()
}

fn assert_warned(report: &Report) {
    assert!(report.passed(Strictness::Lenient), "{report:?}");
    assert!(report.faults.iter().any(|fault| fault.kind == FaultKind::Fractions), "{report:?}");
}

#[test]
fn cutting_fractions_in_any_way_is_a_warning() {
    for rounding in [f64::trunc, f64::floor, f64::round, f64::round_ties_even] {
        assert_warned(&report_on([Rect, Rect], |a, b| {
            let (a, b) = (cut(a, rounding), cut(b, rounding));
            a[2] * a[3] * b[2] * b[3] != 0.0 && rects(&a, &b, LT)
        }));
    }
    assert_warned(&report_on([Rect, Circle], |r, c| rect_circle(&cut(r, f64::trunc), c, LE)));
    assert_warned(&report_on([Convex, Convex], |a, b| {
        separating_axes(&cut(a, f64::trunc), &cut(b, f64::trunc), LE)
    }));
}

#[test]
fn an_overflow_of_ints_is_a_warning() {
    let report = report_on([Segment, Segment], |a, b| {
        let (a, b) = (cut(a, f64::trunc), cut(b, f64::trunc));
        let straddles =
            |s: &[f64], t: &[f64]| (side_of(s, t) as i32).wrapping_mul(side_of(s, &t[2..]) as i32) <= 0;
        if straddle(&a, &b) {
            straddles(&a, &b) && straddles(&b, &a) && segments(&a, &b)
        } else {
            straddles(&a, &b) && straddles(&b, &a)
        }
    });
    assert_warned(&report);
    assert!(report.faults.iter().any(|fault| fault.kind == FaultKind::Rounding));
}

#[test]
fn a_program_that_cannot_read_a_fraction_gets_a_warning() {
    assert_warned(&report_on_batches([Rect, Rect], |pairs| {
        let is_whole = |pair: &&Pair| !pair.to_string().contains('.');
        let answers = Vec::from_iter(
            pairs.iter().take_while(is_whole).map(|pair| rects(&floats(&pair.a), &floats(&pair.b), LT)),
        );
        Run {
            halt: (answers.len() < pairs.len()).then(|| Halt::Crashed(Phrase::default())),
            answers,
            words: String::new(),
        }
    }));
}

#[test]
fn another_fault_on_fractions_still_fails() {
    let last_pixel = report_on([Point, Rect], |p, r| in_rect(p, &[r[0], r[1], r[2] - 1.0, r[3] - 1.0], LE));
    let at_least_one =
        report_on([Circle, Circle], |a, b| distance_squared(a, b).sqrt() <= (a[2] + b[2]).max(1.0));
    for report in [last_pixel, at_least_one] {
        assert_eq!(report.faults[0].kind, FaultKind::Logic, "{report:?}");
    }
}

#[test]
fn a_shortcut_on_ints_still_fails() {
    let report = report_on([Rect, Rect], |a, b| {
        (a[0] - b[0]).abs() < 200.0 && rects(&cut(a, f64::trunc), &cut(b, f64::trunc), LT)
    });
    assert_eq!(report.faults[0].kind, FaultKind::Logic);
}
