//! The minimum translation vector, judged by the overlap test.

use std::f64::consts::TAU;

use proptest::prelude::*;

use super::responses::is_clearly_in;
use crate::geometry::{Number, Point, Polygon, Shape, Vec2};
use crate::motion::{Effort, MinimumTranslation, minimum_translation};
use crate::overlap::overlaps;
use crate::testing::{bodies, grid_number, seeded, shape, shape_of};

/// Checks the minimum translation, and returns its length.
fn checked_length(a: &Shape, obstacles: &[Shape]) -> f64 {
    let scene = obstacles.iter().fold(a.to_string(), |text, obstacle| format!("{text} | {obstacle}"));
    let meets =
        |way: Vec2| obstacles.iter().any(|obstacle| overlaps(&a.moved(way.nearest_vector()), obstacle));
    let (exact, on_grid) = match minimum_translation(a, &obstacles.to_vec(), Effort::Full) {
        MinimumTranslation::Found { exact, on_grid } => (exact, on_grid),
        MinimumTranslation::NotNeeded => (Vec2::default(), Default::default()),
        MinimumTranslation::GivenUp => panic!("no way out of {scene}"),
    };
    assert!((on_grid.to_f64() - exact).length() < 1e-8, "{scene}");
    assert!(!obstacles.iter().any(|obstacle| is_clearly_in(&a.moved(on_grid), obstacle)), "{scene}");
    for step in (0..192).filter(|_| exact.length() > 1e-3) {
        let shorter = (exact * [0.999, 0.8, 0.4][step % 3]).turned((step / 3) as f64 * TAU / 64.0);
        assert!(meets(shorter), "{scene}: {shorter:?} is shorter than {exact:?}");
    }
    exact.length()
}

fn star(vertices: u32, centre: Vec2, inner_radius: f64, turn: f64) -> Shape {
    let vertex = |index: u32| {
        let radius = if index.is_multiple_of(2) { 120.0 } else { inner_radius };
        let way = centre + Vec2::new(radius, 0.0).turned(turn + TAU * f64::from(index) / f64::from(vertices));
        Point::default().moved(way.nearest_vector().rounded_to(Number::thousandths(10)))
    };
    Shape::Polygon(Polygon::new((0..vertices).map(vertex).collect()))
}

#[test]
fn a_point_in_an_l_leaves_by_the_nearest_side_whichever_of_them_moves() {
    let l = shape("polygon 0 0 400 0 400 200 200 200 200 400 0 400");
    for (x, y) in (10..200).step_by(30).flat_map(|x| (10..400).step_by(20).map(move |y| (x, y))) {
        let point = shape(&format!("point {x} {y}"));
        let [x, y] = [x, y].map(f64::from);
        let expected = x.min(y).min(400.0 - y).min((200.0 - x).hypot((200.0 - y).max(0.0)));
        for (a, b) in [(&l, &point), (&point, &l)] {
            assert!((checked_length(a, std::slice::from_ref(b)) - expected).abs() < 1e-9, "{a} | {b}");
        }
    }
}

#[test]
fn a_spike_with_no_area_is_taken_out_too() {
    let bodies = bodies("polygon 0 0 4 0 4 4 2 4 2 9 2 4 0 4 | rect -9 7 20 9");
    assert_eq!(checked_length(bodies.a(), std::slice::from_ref(bodies.first_obstacle())), 2.0);
    assert_eq!(checked_length(bodies.first_obstacle(), std::slice::from_ref(bodies.a())), 2.0);
}

#[test]
fn stars_of_many_vertices_have_a_way_out() {
    for (vertices, inner_radius) in [(24, 50.0), (60, 20.0), (100, 90.0)] {
        let [a, b] =
            [(0.0, 0.0), (35.0, 0.1)].map(|(x, turn)| star(vertices, Vec2::new(x, 9.0), inner_radius, turn));
        let lengths =
            [checked_length(&a, std::slice::from_ref(&b)), checked_length(&b, std::slice::from_ref(&a))];
        assert!(lengths[0] > 90.0 && (lengths[0] - lengths[1]).abs() < 1e-6, "{lengths:?}");
    }
}

fn ordinary_shape() -> impl Strategy<Value = Shape> {
    prop_oneof![shape_of(grid_number()), shape_of((-200_000..200_000i64).prop_map(Number::thousandths))]
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn the_way_out_leads_out_and_nothing_shorter_does(
        a in ordinary_shape(), obstacles in prop::collection::vec(ordinary_shape(), 1..5),
    ) {
        checked_length(&a, &obstacles);
    }

    #[test]
    fn the_way_out_is_as_long_whichever_shape_takes_it(a in ordinary_shape(), b in ordinary_shape()) {
        let lengths = [checked_length(&a, std::slice::from_ref(&b)), checked_length(&b, std::slice::from_ref(&a))];
        prop_assert!((lengths[0] - lengths[1]).abs() < 1e-6, "{a} | {b}: {lengths:?}");
    }
}

#[test]
fn a_way_out_keeps_its_digits_in_a_tiny_scene_and_in_a_huge_one() {
    let small = "polygon -0.0001 -0.0003 -0.0003 0.0002 0 0.0005 0.0002 0.0005 0.0005 -0.0001 0.0002 0.0001";
    let huge = "polygon -1000000000 0 1000000000 0 1000000000 -9 0 -5 -1000000000 -9";
    for (text, [x, y]) in [
        (format!("segment -0.0002 0.0002 -0.0001 0.0002 | {small}"), [-1e-4, 1e-4]),
        ("point 0 999999999.999999999 | circle 0 0 1000000000 | point 5 5".into(), [0.0, 1e-9]),
        (format!("point 3 -0.000000002 | {huge}"), [0.0, 2e-9]),
    ] {
        let bodies = bodies(&text);
        let MinimumTranslation::Found { exact, .. } = minimum_translation(bodies.a(), &bodies, Effort::Full)
        else {
            panic!("{text}")
        };
        assert!((exact - Vec2::new(x, y)).length() < 1e-13, "{text}: {exact:?}");
    }
}
