use proptest::prelude::*;

use crate::geometry::{Number, Shape, Vec2, Vector};
use crate::motion::{Contact, SnapKind, contact, shared_stretch, snap_to_touch, time_of_impact};
use crate::overlap::overlaps;
use crate::testing::{any_shape, bodies, cases, extreme_number, grid_number, seeded, shape, shape_of};

#[test]
fn every_known_contact_has_its_relation_and_measure() {
    for case in cases(include_str!("../../../tests/cases/contacts.txt")) {
        let bodies = bodies(case.input);
        let (relation, expected) = case.answer.split_once(' ').unwrap();
        let expected: f64 = expected.parse().unwrap();
        for (a, b) in [(bodies.a(), bodies.first_obstacle()), (bodies.first_obstacle(), bodies.a())] {
            let (found, measure) = match contact(a, b) {
                Contact::Apart { distance, .. } => ("apart", distance),
                Contact::Touching { .. } => ("touching", 0.0),
                Contact::Overlapping { depth, .. } => ("overlapping", depth),
                Contact::Meeting => ("meeting", 0.0),
                Contact::Nothing => ("nothing", 0.0),
            };
            assert_eq!(found, relation, "{a} | {b}");
            assert!((measure - expected).abs() <= expected * 1e-7, "{a} | {b}: {measure}");
        }
    }
}

#[test]
fn every_known_sweep_has_its_verdict_and_time() {
    for case in cases(include_str!("../../../tests/cases/sweeps.txt")) {
        let bodies = bodies(case.input);
        let expected = case.answer.strip_prefix("true ").map(|time| time.parse::<f64>().unwrap());
        let motion = bodies.motion().unwrap();
        for found in [
            time_of_impact(bodies.a(), bodies.first_obstacle(), motion),
            time_of_impact(bodies.first_obstacle(), bodies.a(), -motion),
        ] {
            let found = found.map(|time| time.to_f64());
            assert_eq!(found.is_some(), expected.is_some(), "{bodies}");
            assert!((found.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 2e-6, "{bodies}: {found:?}");
        }
    }
}

#[test]
fn a_move_of_a_few_billionths_beside_a_huge_circle_is_timed() {
    let bodies = bodies("point -0.000000001 0 | circle 1000000000 0 1000000000 | move 0.000000004 0");
    let time =
        time_of_impact(bodies.a(), bodies.first_obstacle(), bodies.motion().unwrap()).unwrap().to_f64();
    assert!((time - 0.25).abs() < 1e-9);
}

#[test]
fn a_great_radius_does_not_blur_which_place_is_nearest() {
    // The point is a billionth to the right of a vertical spine.
    let bodies = bodies("capsule 0 -10000000 0 0.000000001 10000000 | point 0.000000001 0");
    for (a, b, way) in
        [(bodies.a(), bodies.first_obstacle(), -1e7), (bodies.first_obstacle(), bodies.a(), 1e7)]
    {
        let Contact::Overlapping { push, .. } = contact(a, b) else { panic!("they overlap") };
        assert!((push - Vec2::new(way, 0.0)).length() < 1e-6, "{push:?}");
    }
}

#[test]
fn the_closest_points_are_right_to_the_billionth_however_large_the_shapes() {
    let expected = [
        // The gap is (0.6, 0.8) · 6e-10, which is under half a billionth on each axis.
        ("circle 0 0 999999999 | point 599999999.400000001 799999999.2", "599999999.400000001 799999999.2"),
        ("circle 0 0 999999999 | point 599999999.400000003 799999999.200000004", "599999999.4 799999999.2"),
        (
            "capsule -4 3 4 -3 999999999 | point 599999999.400000003 799999999.200000004",
            "599999999.4 799999999.2",
        ),
        (
            "segment -400000000 300000000 400000000 -300000000 | point 299999999.700000003 399999999.600000004",
            "0 0",
        ),
        // The segment's end is further only by 1 part in 10¹⁸.
        ("segment -1 0 5 0 | point 0 900000000", "0 0"),
    ];
    for (text, place) in expected {
        let bodies = bodies(text);
        let Contact::Apart { on_a, .. } = contact(bodies.a(), bodies.first_obstacle()) else {
            panic!("{text}")
        };
        assert_eq!(Shape::Point(on_a.nearest_point()), shape(&format!("point {place}")), "{text}");
    }
}

#[test]
fn shapes_that_touch_along_an_edge_share_a_stretch() {
    let stretch = |text| {
        let bodies = bodies(text);
        shared_stretch(bodies.a(), bodies.first_obstacle()).map(Shape::Segment)
    };
    assert_eq!(stretch("segment 4 2 0 0 | segment 2 1 8 4"), Some(shape("segment 2 1 4 2")));
    assert_eq!(stretch("rect 0 0 4 4 | rect 4 1 4 9"), Some(shape("segment 4 1 4 4")));
    assert_eq!(stretch("segment -1 0 9 0 | rect 0 0 4 4"), Some(shape("segment 0 0 4 0")));
    assert_eq!(stretch("segment 0 0 2 1 | segment 2 1 8 4"), None);
}

#[test]
fn convexity_allows_straight_angles_but_not_stars_or_spikes() {
    let convex = |text| shape(text).is_convex();
    assert!(convex("polygon 0 0 2 0 4 0 4 0 4 4"));
    assert!(convex("polygon 0 0 4 4 2 2"));
    assert!(!convex("polygon 0 10 6 -8 -10 3 10 3 -6 -8"));
    assert!(!convex("polygon 0 0 8 0 4 0 4 4"));
}

fn snapped(text: &str) -> (String, SnapKind) {
    let bodies = bodies(text);
    let snap = snap_to_touch(bodies.a(), bodies.first_obstacle()).unwrap();
    (bodies.a().moved(snap.slide).to_string(), snap.kind)
}

#[test]
fn snapping_slides_to_the_nearest_touch_from_outside_and_inside() {
    let touching = |text: &str| (text.to_string(), SnapKind::Touching);
    assert_eq!(snapped("rect 0 200 100 80 | circle 400 240 100"), touching("rect 200 200 100 80"));
    assert_eq!(snapped("circle 3 4 5 | circle 0 0 5"), touching("circle 6 8 5"));
    assert_eq!(snapped("point -999999999.3 7 | point 999999999.1 5"), touching("point 999999999.1 5"));
    // From the left arm of a U, the nearest way out is into the hollow.
    let arms = "polygon 0 0 30 0 30 30 20 30 20 10 10 10 10 30 0 30";
    assert_eq!(snapped(&format!("circle 8 20 1 | {arms}")), touching("circle 11 20 1"));
}

#[test]
fn snapping_finds_a_grid_point_on_a_slanted_edge() {
    for text in ["point 100 7 | segment 0 0 317 211", "circle 100 7 3 | segment 0 0 119 120"] {
        let (placed, kind) = snapped(text);
        assert_eq!(kind, SnapKind::Touching);
        assert!(matches!(contact(&shape(&placed), bodies(text).first_obstacle()), Contact::Touching { .. }));
    }
}

#[test]
fn where_no_decimal_touches_snapping_overlaps_by_a_hair_and_says_so() {
    let (placed, kind) = snapped("circle 5 5 1 | point 0 0");
    assert_eq!(kind, SnapKind::Overlapping);
    // 1/√2 = 0.70710678118…
    assert_eq!(placed, "circle 0.707106781 0.707106781 1");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_push_is_a_way_out_and_no_shorter_one_exists(a in shape_of(grid_number()), b in shape_of(grid_number())) {
        if let Contact::Overlapping { depth, push, .. } = contact(&a, &b) {
            prop_assert!(!overlaps(&a.moved((push * 1.001).nearest_vector()), &b));
            for turn in 0..32 {
                let shorter = Vec2::new(depth * 0.999, 0.0).turned(f64::from(turn) * std::f64::consts::TAU / 32.0);
                prop_assert!(overlaps(&a.moved(shorter.nearest_vector()), &b));
            }
        }
    }

    #[test]
    fn the_closest_points_lie_on_the_shapes_a_distance_apart(a in shape_of(grid_number()), b in shape_of(grid_number())) {
        if let Contact::Apart { distance, on_a, on_b } = contact(&a, &b) {
            prop_assert!(((on_a.to_f64() - on_b.to_f64()).length() - distance).abs() < 1e-9);
            for (spot, owner) in [(on_a, &a), (on_b, &b)] {
                let speck = crate::geometry::Circle { centre: spot.nearest_point(), radius: Number::from_billionths(2) };
                prop_assert!(overlaps(&Shape::Circle(speck), owner));
            }
        }
    }

    #[test]
    fn the_closest_points_lie_on_the_shapes_across_the_range(a in any_shape(), b in any_shape()) {
        if let Contact::Apart { on_a, on_b, .. } = contact(&a, &b) {
            for (spot, owner) in [(on_a, &a), (on_b, &b)] {
                let speck = crate::geometry::Circle { centre: spot.nearest_point(), radius: Number::from_billionths(2) };
                prop_assert!(overlaps(&Shape::Circle(speck), owner));
            }
        }
    }

    #[test]
    fn small_shapes_always_snap_into_contact(a in shape_of(grid_number()), b in shape_of(grid_number())) {
        let placed = a.moved(snap_to_touch(&a, &b).unwrap().slide);
        prop_assert!(overlaps(&placed, &b));
        if let Contact::Overlapping { depth, .. } = contact(&placed, &b) {
            prop_assert!(depth < 3e-9);
        }
    }

    #[test]
    fn measures_hold_up_across_the_range(a in any_shape(), b in any_shape(), x in extreme_number(), y in extreme_number()) {
        match contact(&a, &b) {
            Contact::Apart { distance, .. } => prop_assert!(distance > 0.0 && !overlaps(&a, &b)),
            Contact::Overlapping { depth, .. } => prop_assert!(depth > 0.0 && overlaps(&a, &b)),
            Contact::Touching { .. } | Contact::Meeting => prop_assert!(overlaps(&a, &b)),
            Contact::Nothing => prop_assert!(b.is_a_tile_map()),
        }
        let motion = Vector::new(x, y);
        let time = time_of_impact(&a, &b, motion);
        prop_assert!(time.map_or(!overlaps(&a.moved(motion), &b), |time| (0.0..=1.0).contains(&time.to_f64())));
        prop_assert_eq!(time_of_impact(&a, &b, Vector::ZERO).is_some(), overlaps(&a, &b));
        if let Some(snap) = snap_to_touch(&a, &b) {
            prop_assert!(overlaps(&a.moved(snap.slide), &b));
        }
    }
}
