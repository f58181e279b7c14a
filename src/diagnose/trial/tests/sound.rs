use super::floats::*;
use super::subjects::{report_on, report_on_batches};
use crate::diagnose::trial::{FaultKind, Report, Run, Strictness, Touching};
use crate::lessons::listings::CodeKind::{self, Capsule, Circle, Convex, Point, Polygon, Rect, Segment};
use crate::overlap::overlaps;

fn assert_passes(report: &Report, touching: Touching) {
    assert!(report.passed(Strictness::Lenient) && report.cases > 1000, "{report:?}");
    assert_eq!(report.touching, Some(touching), "{report:?}");
}

fn passes_either_way(kinds: [CodeKind; 2], function: fn(&[f64], &[f64], Less) -> bool) {
    assert_passes(&report_on(kinds, |a, b| function(a, b, LE)), Touching::True);
    assert_passes(&report_on(kinds, |a, b| function(a, b, LT)), Touching::False);
}

#[test]
fn sound_tests_of_rects_and_circles_pass_with_either_comparison() {
    passes_either_way([Rect, Rect], rects);
    passes_either_way([Point, Rect], in_rect);
    passes_either_way([Rect, Circle], rect_circle);
    passes_either_way([Circle, Circle], |a, b, less| less(distance_squared(a, b).sqrt(), a[2] + b[2]));
}

#[test]
fn separating_axes_pass_with_either_comparison() {
    passes_either_way([Convex, Convex], separating_axes);
    passes_either_way([Segment, Convex], separating_axes);
}

#[test]
fn sound_tests_of_segments_pass() {
    assert_passes(&report_on([Segment, Segment], segments), Touching::True);
    let report = report_on([Segment, Circle], |s, c| segment_circle(s, c, |t| t.clamp(0.0, 1.0)));
    assert!(report.passed(Strictness::Lenient));
    // It divides by the length.
    assert!(report.faults.iter().any(|fault| fault.kind == FaultKind::Degenerate));
}

#[test]
fn counting_crossings_passes_with_a_warning_about_the_boundary() {
    let report = report_on([Point, Polygon], |p, ring| crossings(p, &sides(ring), half_open));
    assert_passes(&report, Touching::Mixed);
    assert_eq!(report.faults[0].kind, FaultKind::Touching);
    assert!(!report.passed(Strictness::Strict));
}

#[test]
fn single_precision_gets_only_warnings() {
    let report = report_on([Circle, Circle], |a, b| {
        let [x, y, r] = [a[0] as f32 - b[0] as f32, a[1] as f32 - b[1] as f32, a[2] as f32 + b[2] as f32];
        x * x + y * y <= r * r
    });
    assert_passes(&report, Touching::True);
    assert!(report.faults.iter().any(|fault| fault.kind == FaultKind::Rounding));
}

#[test]
fn the_exact_test_passes_strictly_and_is_told_that_this_is_no_proof() {
    for kinds in [[Point, Point], [Point, Segment], [Capsule, Rect], [Segment, Polygon], [Polygon, Circle]] {
        let report = report_on_batches(kinds, |pairs| Run {
            answers: pairs.iter().map(|pair| overlaps(&pair.a, &pair.b)).collect(),
            ..Run::default()
        });
        assert!(report.passed(Strictness::Strict), "{report:?}");
        assert!(report.summary().english.contains("not proof"));
    }
}

#[test]
fn a_small_epsilon_passes_on_either_side() {
    for less in [|a, b| a < b + 0.01, |a, b| a < b - 0.01, |a, b| a < b + 1e-9] as [Less; 3] {
        let on_circles = report_on([Circle, Circle], |a, b| less(distance_squared(a, b).sqrt(), a[2] + b[2]));
        for report in [report_on([Rect, Rect], |a, b| rects(a, b, less)), on_circles] {
            assert!(report.passed(Strictness::Lenient), "{report:?}");
        }
    }
}

#[test]
fn the_quadratic_formula_passes_in_single_precision() {
    let report = report_on([Segment, Circle], |s, c| {
        let [x1, y1, x2, y2, x, y, r] =
            [s[0], s[1], s[2], s[3], c[0], c[1], c[2]].map(|number| number as f32);
        let [dx, dy, fx, fy] = [x2 - x1, y2 - y1, x1 - x, y1 - y];
        let [a, b, c] = [dx * dx + dy * dy, 2.0 * (fx * dx + fy * dy), fx * fx + fy * fy - r * r];
        let root = (b * b - 4.0 * a * c).sqrt();
        (-b - root) / (2.0 * a) <= 1.0 && (-b + root) / (2.0 * a) >= 0.0
    });
    assert!(report.passed(Strictness::Lenient), "{report:?}");
}
