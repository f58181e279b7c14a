use proptest::prelude::*;

use super::known_hits::assert_known_hits;
use crate::geometry::{Number, Point, Segment, Shape, Vec2, Vector};
use crate::motion::{Contact, Effort, Hit, HitSide, cast_ray, contact, first_hit, slab};
use crate::overlap::overlaps;
use crate::testing::{extreme_number, grid_number, seeded, shape, shape_of};

fn hit_of(text: &str) -> Option<Hit> {
    let shapes: Vec<_> = text.split('|').map(shape).collect();
    let Shape::Segment(ray) = shapes[0] else { panic!("{text}") };
    cast_ray(ray, &shapes[1..].to_vec())
}

#[test]
fn every_known_ray_has_its_hit() {
    assert_known_hits(include_str!("../../../tests/cases/rays.txt"), hit_of);
}

#[test]
fn the_normal_and_side_are_those_of_the_union() {
    use HitSide::{Bottom, Corner, Left, Right, Top};
    let half = 0.5f64.sqrt();
    for (text, [x, y], side) in [
        ("segment 0 4 4 0 | rect 0 0 2 2 | rect 2 0 2 2", [0.0, 1.0], Some(Top)),
        ("segment 0 4 4 0 | rect 2 0 2 2 | rect 0 0 2 2", [0.0, 1.0], Some(Top)),
        ("segment 2 -1 2 9 | rect 0 0 2 2 | rect 2 0 2 2", [0.0, -1.0], Some(Bottom)),
        ("segment -1 2 9 2 | rect 0 0 2 2 | rect 0 2 2 2", [-1.0, 0.0], Some(Left)),
        ("segment 9 1 0 1 | rect 2 2 -2 -2", [1.0, 0.0], Some(Right)),
        ("segment 0 4 4 0 | rect 0 0 2 2 | polygon 2 2 4 2 3 0", [0.0, 1.0], Some(Top)),
        ("segment 0 4 4 0 | point 2 2 | rect 0 0 4 2", [0.0, 1.0], None),
        ("segment 0 3 4 1 | rect 0 0 9 2 | rect 2 2 2 2", [-half, half], Some(Corner)),
        ("segment -1 2 9 2 | rect 0 0 2 2", [-1.0, 0.0], Some(Corner)),
        ("segment -1 1 1 3 | rect 0 0 2 2", [-1.0, 0.0], Some(Corner)),
        ("segment -3 -4 3 4 | rect 0 0 2 2", [-0.6, -0.8], Some(Corner)),
        ("segment 0 0 9 0 | segment 7 0 3 0", [-1.0, 0.0], None),
        ("segment 0 0 9 0 | circle 5 1 1", [0.0, -1.0], None),
        ("segment 0 0 9 0 | circle 5 1 1 | circle 5 -1 1", [-1.0, 0.0], None),
        ("segment 0 0 9 0 | circle 5 1 2 | circle 5 -1 2", [-1.0, 0.0], None),
        ("segment 0 0 9 0 | capsule 5 1 5 7 2 | circle 5 -1 2", [-1.0, 0.0], None),
        ("segment 2 9 2 0 | polygon 0 0 4 4 4 0 0 4", [0.0, 1.0], None),
    ] {
        let hit = hit_of(text).unwrap();
        assert_eq!((hit.obstacle, hit.side), (0, side), "{text}");
        assert!((hit.normal.unwrap() - Vec2::new(x, y)).length() < 1e-12, "{text}: {hit:?}");
    }
}

#[test]
fn a_billionth_decides_which_is_first_on_the_longest_ray() {
    let ray = "segment -1000000000 0 1000000000 0";
    for nearer in ["rect 899999999.999999999 -1 1 2", "circle 900000003.999999999 3 5"] {
        for further in ["rect 900000000 -1 1 2", "capsule 900000001 -5 900000001 5 1"] {
            assert_eq!(hit_of(&format!("{ray} | {further} | {nearer}")).unwrap().obstacle, 1);
        }
    }
    assert_eq!(hit_of(&format!("{ray} | circle 9 1 2 | circle 8.999999999 1 2")).unwrap().obstacle, 1);
}

#[test]
fn a_start_in_an_obstacle_or_on_its_outline_has_no_normal() {
    for ray in ["segment 1 1 9 9", "segment 2 1 9 1", "segment 1 1 1 1"] {
        let hit = hit_of(&format!("{ray} | circle 6 6 1 | rect 0 0 2 2")).unwrap();
        assert_eq!((hit.obstacle, hit.time, hit.normal, hit.side), (1, 0.0, None, None), "{ray}");
    }
    assert_eq!(hit_of("segment 2.000000001 1 9 1 | rect 0 0 2 2"), None);
    assert_eq!(hit_of("segment 1 1 1 1 | segment 0 3 3 0 | circle 2 2 1.4"), None);
}

#[test]
fn a_hit_that_can_be_written_comes_out_as_written() {
    let hit = hit_of("segment 7 11 -12 -14 | rect 0 1 1 2").unwrap();
    assert_eq!((hit.time, hit.point.to_f64()), (0.32, Vec2::new(0.92, 3.0)));
}

fn scenes<S: Strategy<Value = Number>>(number: fn() -> S) -> impl Strategy<Value = (Segment, Vec<Shape>)> {
    let ray = prop::array::uniform4(number())
        .prop_map(|[x1, y1, x2, y2]| Segment::new(Point::new(x1, y1), Point::new(x2, y2)));
    let obstacle = (shape_of(number()), 0..3i64).prop_map(|(shape, turns)| match shape {
        Shape::Rect(rect) => rect.at_angle(Number::whole(turns * 45)),
        other => other,
    });
    (ray, prop::collection::vec(obstacle, 1..4))
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn there_is_a_hit_just_when_the_segment_overlaps(
        (ray, obstacles) in prop_oneof![scenes(grid_number), scenes(extreme_number)]
    ) {
        let meets = |shape: Shape| obstacles.iter().any(|obstacle| overlaps(&shape, obstacle));
        let hit = cast_ray(ray, &obstacles);
        prop_assert_eq!(hit.is_some(), meets(Shape::Segment(ray)));
        prop_assert_eq!(hit.is_some_and(|hit| hit.normal.is_none()), meets(Shape::Point(ray.start)));
        if let Some(Hit { time, normal: Some(normal), .. }) = hit {
            prop_assert!(time > 0.0 && time <= 1.0);
            prop_assert!((normal.length() - 1.0).abs() < 1e-12);
            prop_assert!(normal.dot(ray.direction().to_f64().unit()) < 1e-9);
        }
    }

    #[test]
    fn the_hit_is_on_its_obstacle_and_nothing_is_met_earlier((ray, obstacles) in scenes(grid_number)) {
        let Some(hit) = cast_ray(ray, &obstacles) else { return Ok(()) };
        let point = hit.point.nearest_point();
        if let Contact::Apart { distance, .. } = contact(&Shape::Point(point), &obstacles[hit.obstacle]) {
            prop_assert!(distance < 2e-9);
        }
        if let Some(normal) = hit.normal {
            // A whole number of millionths of the way is exactly on the ray.
            let (millionths, way) = ((hit.time * 1e6).ceil() as i64 - 2, ray.direction());
            let [x, y] = [way.x, way.y].map(|length| length.times_ratio(millionths.max(0), 1_000_000));
            let before = Shape::Segment(Segment::new(ray.start, Point::new(ray.start.x + x, ray.start.y + y)));
            let outside = Shape::Point(point.moved((normal * 1e-4).nearest_vector()));
            prop_assert!(!obstacles.iter().any(|obstacle| overlaps(&before, obstacle)));
            prop_assert!(!overlaps(&outside, &obstacles[hit.obstacle]));
        }
    }

    #[test]
    fn a_moving_point_is_stopped_where_the_ray_goes_in((ray, obstacles) in scenes(grid_number)) {
        let at = |millionths: i64| {
            let [x, y] = [ray.direction().x, ray.direction().y].map(|length| length.times_ratio(millionths, 1_000_000));
            ray.start.moved(Vector::new(x, y))
        };
        let meets = |shape: Shape| obstacles.iter().any(|obstacle| overlaps(&shape, obstacle));
        let moving = first_hit(&Shape::Point(ray.start), &obstacles, ray.direction(), Effort::Full);
        if !meets(Shape::Segment(ray)) {
            prop_assert_eq!(moving, None);
            return Ok(());
        }
        // The overlap test alone finds the time, to a millionth, by halving.
        let (mut clear, mut met) = (0, 1_000_000);
        while met - clear > 1 {
            let middle = (clear + met) / 2;
            *if meets(Shape::Segment(Segment::new(ray.start, at(middle)))) { &mut met } else { &mut clear } = middle;
        }
        // The ray goes in if rays that start beside it, one on each side, get no further.
        let aside = (ray.direction().to_f64().unit().perpendicular() * 1e-7).nearest_vector();
        let beyond = Shape::Segment(Segment::new(ray.start, at(met + 100)));
        let goes_in = meets(beyond.moved(aside)) && meets(beyond.moved(-aside));
        if goes_in && met < 999_000 && !meets(Shape::Point(ray.start)) {
            let (of_ray, moving) = (cast_ray(ray, &obstacles).unwrap(), moving.unwrap());
            prop_assert!((of_ray.time * 1e6 - met as f64).abs() <= 1.0);
            prop_assert_eq!((moving.obstacle, moving.time), (of_ray.obstacle, of_ray.time));
            prop_assert_eq!((moving.normal, moving.side), (of_ray.normal, of_ray.side));
        }
    }

    #[test]
    fn the_slab_test_agrees_with_the_test_of_the_sides(
        (ray, obstacles) in prop_oneof![scenes(grid_number), scenes(extreme_number)]
    ) {
        let bounds = obstacles[0].bounds();
        let (slabs, rect) = (slab::test(ray, bounds), Shape::covering(bounds));
        prop_assert_eq!(slabs.holds(), overlaps(&Shape::Segment(ray), &rect));
        if let Some(hit) = cast_ray(ray, &rect) {
            prop_assert!((slabs.in_both().unwrap().entry.to_f64() - hit.time).abs() < 1e-15);
        }
    }
}
