use super::floats::*;
use super::subjects::{floats, report_on};
use crate::diagnose::trial::{Answer, FaultKind};
use crate::lessons::listings::CodeKind::{self, Circle, Convex, Point, Polygon, Rect, Segment};
use crate::overlap::overlaps;

/// `hint` is a part of the expected hint, or empty if none is expected.
fn is_caught(kinds: [CodeKind; 2], hint: &str, function: fn(&[f64], &[f64]) -> bool) {
    let report = report_on(kinds, function);
    assert!(!report.faults.is_empty());
    for fault in &report.faults {
        let (a, b) = (floats(&fault.pair().a), floats(&fault.pair().b));
        assert_eq!(fault.kind, FaultKind::Logic, "{}", fault.pair());
        assert!(a.iter().chain(&b).all(|number| number.abs() <= 20.0), "{}", fault.pair());
        assert_eq!(fault.got, Some(Answer::Verdict(function(&a, &b))));
        assert_eq!(fault.expected, Answer::Verdict(overlaps(&fault.pair().a, &fault.pair().b)));
        assert_ne!(fault.got, Some(fault.expected));
        let given = fault.hint.as_ref().map_or("", |hint| &hint.english);
        assert!(given.contains(hint) && given.is_empty() == hint.is_empty(), "{}: {given}", fault.pair());
    }
}

macro_rules! faulty {
    ($($name:ident: $kinds:expr, $hint:literal, $function:expr;)*) => {
        $(#[test] fn $name() { is_caught($kinds, $hint, $function) })*
    };
}

faulty! {
    a_function_left_blank_is_caught: [Point, Segment], "always says false", |_, _| false;
    a_forgotten_not_is_caught: [Rect, Rect], "opposite", |a, b| !rects(a, b, LE);
    a_corner_taken_for_the_centre_is_caught: [Rect, Rect], "were its centre",
        |a, b| (a[0] - b[0]).abs() * 2.0 < a[2] + b[2] && (a[1] - b[1]).abs() * 2.0 < a[3] + b[3];
    width_for_height_in_one_rect_is_caught: [Rect, Rect], "also its height",
        |a, b| rects(a, &[b[0], b[1], b[2], b[2]], LT);
    a_size_taken_for_the_far_corner_is_caught: [Rect, Rect], "far corner",
        |a, b| a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
    x_for_y_is_caught: [Rect, Rect], "the first shape's x in place of the first shape's y",
        |a, b| rects(&[a[0], a[0], a[2], a[3]], b, LE);
    y_for_x_in_one_edge_is_caught: [Rect, Rect], "one edge, it used the second shape's y in place of the second shape's x",
        |a, b| a[0] < b[1] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
    y_for_x_in_one_edge_of_a_clamp_is_caught: [Rect, Circle], "one edge, it used the first shape's y",
        |r, c| distance_squared(&[c[0].min(r[1] + r[2]).max(r[0]), c[1].min(r[1] + r[3]).max(r[1])], c) < c[2] * c[2];
    a_full_size_for_half_is_caught: [Rect, Rect], "where half is due",
        |a, b| (0..2).all(|i| (a[i] + a[i + 2] / 2.0 - b[i] - b[i + 2] / 2.0).abs() < a[i + 2] + b[i + 2]);
    the_other_half_of_a_clamp_is_caught: [Segment, Circle], "past its first end", |s, c| segment_circle(s, c, |t| t.min(1.0));
    or_for_and_is_caught: [Rect, Rect], "Both are needed",
        |a, b| a[0] < b[0] + b[2] && b[0] < a[0] + a[2] || a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
    a_forgotten_axis_is_caught: [Rect, Rect], "only at x", |a, b| a[0] < b[0] + b[2] && b[0] < a[0] + a[2];
    testing_only_corners_misses_a_cross: [Rect, Rect], "a corner or an end",
        |a, b| corners(a).chunks(2).any(|p| in_rect(p, b, LE)) || corners(b).chunks(2).any(|p| in_rect(p, a, LE));
    y_running_the_other_way_is_caught: [Point, Rect], "y − height",
        |p, r| in_rect(p, &[r[0], r[1] - r[3], r[2], r[3]], LE);
    an_unsquared_radius_is_caught: [Circle, Circle], "not squared", |a, b| distance_squared(a, b) <= a[2] + b[2];
    a_sum_of_squared_radii_is_caught: [Circle, Circle], "r₁² + r₂²",
        |a, b| distance_squared(a, b) <= a[2] * a[2] + b[2] * b[2];
    a_radius_taken_for_the_diameter_is_caught: [Circle, Circle], "diameter",
        |a, b| distance_squared(a, b).sqrt() < (a[2] + b[2]) / 2.0;
    a_distance_along_the_axes_is_caught: [Circle, Circle], "",
        |a, b| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() <= a[2] + b[2];
    a_grown_rect_is_caught_at_its_corners: [Rect, Circle], "bounding box",
        |r, c| in_rect(c, &[r[0] - c[2], r[1] - c[2], r[2] + 2.0 * c[2], r[3] + 2.0 * c[2]], LE);
    testing_only_the_centre_is_caught: [Rect, Circle], "only its centre", |r, c| in_rect(c, r, LE);
    a_circle_placed_by_its_corner_is_caught: [Rect, Circle], "corner of its box",
        |r, c| rect_circle(r, &[c[0] + c[2], c[1] + c[2], c[2]], LE);
    a_circle_inside_a_rect_is_not_missed: [Rect, Circle], "only the outlines",
        |r, c| sides(&corners(r)).iter().any(|side| segment_circle(side, c, |t| t.clamp(0.0, 1.0)));
    a_segment_inside_a_rect_is_not_missed: [Segment, Rect], "only the outlines",
        |s, r| sides(&corners(r)).iter().any(|side| segments(s, side));
    testing_only_the_ends_is_caught: [Segment, Rect], "a corner or an end",
        |s, r| in_rect(s, r, LE) || in_rect(&s[2..], r, LE);
    a_forgotten_clamp_is_caught: [Segment, Circle], "no ends", |s, c| segment_circle(s, c, |t| t);
    half_a_clamp_is_caught: [Segment, Circle], "past its second end", |s, c| segment_circle(s, c, |t| t.max(0.0));
    segments_apart_on_one_line_are_tried: [Segment, Segment], "parallel", straddle;
    segments_that_share_a_stretch_are_tried: [Segment, Segment], "parallel",
        |a, b| side_of(a, b) != side_of(a, &b[2..]) && straddle(a, b);
    a_division_by_a_vertical_line_is_caught: [Segment, Circle], "vertical", |s, c| {
        let slope = (s[3] - s[1]) / (s[2] - s[0]);
        let foot = (c[0] + slope * (c[1] - s[1] + slope * s[0])) / (1.0 + slope * slope);
        let x = foot.clamp(s[0].min(s[2]), s[0].max(s[2]));
        distance_squared(&[x, s[1] + slope * (x - s[0])], c) <= c[2] * c[2]
    };
    one_winding_only_is_caught: [Point, Convex], "run clockwise",
        |p, ring| sides(ring).iter().all(|side| side_of(side, p) >= 0.0);
    a_vertex_counted_twice_is_caught: [Point, Polygon], "level with a vertex",
        |p, ring| crossings(p, &sides(ring), |start, end, y| start.min(end) <= y && y <= start.max(end));
    a_forgotten_closing_side_is_caught: [Point, Polygon], "",
        |p, ring| crossings(p, &sides(ring)[..ring.len() / 2 - 1], half_open);
    the_axes_of_one_polygon_are_not_enough: [Convex, Convex], "", |a, b| shadows_meet(a, b, &sides(a), LE);
    a_polygon_inside_another_is_not_missed: [Convex, Convex], "only the outlines",
        |a, b| sides(a).iter().any(|one| sides(b).iter().any(|other| segments(one, other)));
    separating_axes_on_concave_polygons_are_caught: [Polygon, Polygon], "", |a, b| separating_axes(a, b, LE);
}

#[test]
fn a_fault_found_among_large_numbers_is_shrunk_to_its_edge() {
    let report = report_on([Point, Rect], |p, r| in_rect(p, r, LE) && r[2] < 100.0);
    let numbers = [floats(&report.faults[0].pair().a), floats(&report.faults[0].pair().b)].concat();
    assert!(numbers.iter().all(|number| number.fract() == 0.0 && number.abs() < 130.0), "{numbers:?}");
}

fn by_slopes(a: &[f64], b: &[f64]) -> bool {
    let [m, n] = [a, b].map(|s| (s[3] - s[1]) / (s[2] - s[0]));
    let x = (b[1] - n * b[0] - a[1] + m * a[0]) / (m - n);
    [a, b].iter().all(|s| s[0].min(s[2]) - 1e-9 <= x && x <= s[0].max(s[2]) + 1e-9)
}

#[test]
fn a_test_by_slopes_gets_an_example_and_a_hint_for_each_cause() {
    let report = report_on([Segment, Segment], by_slopes);
    let shown = |hint: &str| {
        let fault = report
            .faults
            .iter()
            .find(|fault| fault.hint.as_ref().is_some_and(|it| it.english.contains(hint)));
        let pair = fault.unwrap_or_else(|| panic!("{hint}: {report:?}")).pair();
        let (a, b) = (floats(&pair.a), floats(&pair.b));
        (a[0] == a[2] || b[0] == b[2], side_of(&a, &b) == side_of(&a, &b[2..]))
    };
    assert_eq!(
        (shown("vertical"), shown("parallel"), report.faults.len()),
        ((true, false), (false, true), 2)
    );
}

#[test]
fn a_segment_that_is_open_at_one_end_is_named() {
    let report = report_on([Segment, Segment], |a, b| {
        segments(a, b) && (side_of(b, &a[2..]) != 0.0 || side_of(b, a) == 0.0)
    });
    assert_eq!(report.faults[0].kind, FaultKind::Touching);
    assert!(report.faults[0].hint.as_ref().unwrap().english.contains("open at one end"));
}

#[test]
fn a_mix_up_that_would_fit_any_answer_is_not_named() {
    let report = report_on([Point, Rect], |p, r| p[0] <= r[0] && in_rect(&[r[0], p[1]], r, LE));
    let mut hints = report.faults.iter().filter_map(|fault| fault.hint.as_ref());
    assert!(!report.faults.is_empty() && !hints.any(|hint| hint.english.contains("in place of")));
}
