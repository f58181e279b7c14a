//! Shortcuts that are right on most small shapes, and wrong in a game.

use super::floats::*;
use super::subjects::report_on;
use crate::diagnose::trial::FaultKind;
use crate::lessons::listings::CodeKind::{Capsule, Circle, Convex, Point, Polygon, Rect, Segment};

macro_rules! caught {
    ($($name:ident: $kinds:expr, $function:expr;)*) => {
        $(#[test] fn $name() {
            let report = report_on($kinds, $function);
            assert_eq!(report.faults.first().map(|fault| fault.kind), Some(FaultKind::Logic), "{report:?}");
        })*
    };
}

fn along(s: &[f64], steps: u32) -> impl Iterator<Item = [f64; 2]> {
    (0..=steps).map(move |step| [0, 1].map(|i| s[i] + (s[i + 2] - s[i]) * f64::from(step) / f64::from(steps)))
}

fn grid_in(r: &[f64], other: &[f64]) -> bool {
    along(&[r[0], 0.0, r[0] + r[2], 0.0], 8)
        .any(|[x, _]| along(&[x, r[1], x, r[1] + r[3]], 8).any(|p| in_rect(&p, other, LE)))
}

fn centre(r: &[f64]) -> [f64; 2] {
    [r[0] + r[2] / 2.0, r[1] + r[3] / 2.0]
}

fn sine(a: &[f64], b: &[f64]) -> f64 {
    let length = |s: &[f64]| distance_squared(s, &s[2..]).sqrt();
    ((side_of(a, &b[2..]) - side_of(a, b)) / length(a) / length(b)).abs()
}

fn regular(c: &[f64], count: u32) -> Vec<f64> {
    let angles = (0..count).map(|index| std::f64::consts::TAU * f64::from(index) / f64::from(count));
    angles.flat_map(|angle| [c[0] + c[2] * libm::cos(angle), c[1] + c[2] * libm::sin(angle)]).collect()
}

fn first(ring: &[f64], vertices: usize) -> &[f64] {
    &ring[..ring.len().min(2 * vertices)]
}

caught! {
    samples_along_a_segment: [Segment, Circle], |s, c| along(s, 20).any(|p| distance_squared(&p, c) <= c[2] * c[2]);
    many_samples_along_a_segment: [Segment, Circle], |s, c| along(s, 200).any(|p| distance_squared(&p, c) <= c[2] * c[2]);
    many_samples_through_a_rect: [Segment, Rect], |s, r| along(s, 500).any(|p| in_rect(&p, r, LE));
    a_capsule_as_a_row_of_circles: [Capsule, Circle],
        |s, c| along(s, 50).any(|p| distance_squared(&p, c).sqrt() <= s[4] + c[2]);
    a_grid_of_samples: [Rect, Rect], |a, b| grid_in(a, b) || grid_in(b, a);
    too_small_a_bounding_circle: [Rect, Circle],
        |r, c| distance_squared(&centre(r), c).sqrt() <= 0.68 * r[2].max(r[3]) + c[2] && rect_circle(r, c, LE);
    an_early_out_at_a_fixed_distance: [Rect, Rect], |a, b| distance_squared(a, b) < 1e6 && rects(a, b, LE);
    half_a_degree_taken_as_parallel: [Segment, Segment],
        |a, b| (sine(a, b) == 0.0 || sine(a, b) > 0.0087) && segments(a, b);
    a_fifth_of_a_degree_taken_as_parallel: [Segment, Segment],
        |a, b| (sine(a, b) == 0.0 || sine(a, b) > 0.0035) && segments(a, b);
    a_hundredth_of_a_segment_as_an_epsilon: [Segment, Circle], |s, c| segment_circle(s, c, |t| t.clamp(-0.01, 1.01));
    half_a_pixel_as_an_epsilon: [Rect, Rect], |a, b| rects(a, b, |low, high| low < high + 0.5);
    a_tenth_as_an_epsilon: [Circle, Circle], |a, b| distance_squared(a, b).sqrt() < a[2] + b[2] + 0.1;
    a_hundredth_of_a_radius_as_an_epsilon: [Point, Circle], |p, c| distance_squared(p, c).sqrt() < c[2] * 1.01;
    a_circle_as_a_polygon: [Rect, Circle], |r, c| separating_axes(&corners(r), &regular(c, 24), LE);
    room_for_eight_vertices: [Convex, Convex], |a, b| separating_axes(first(a, 8), first(b, 8), LE);
    room_for_sixty_four_vertices: [Convex, Convex], |a, b| separating_axes(first(a, 64), first(b, 64), LE);
    room_for_a_hundred_vertices: [Point, Polygon], |p, ring| crossings(p, &sides(first(ring, 100)), half_open);
    a_ray_that_ends_at_a_thousand: [Point, Polygon],
        |p, ring| crossings(p, &sides(ring), half_open) != crossings(&[1000.0, p[1]], &sides(ring), half_open);
    squares_in_sixteen_bits: [Circle, Circle], |a, b| distance_squared(a, b) % 65536.0 <= (a[2] + b[2]).powi(2);
}
