use super::*;
use crate::geometry::Shape;
use crate::overlap::overlaps;
use crate::scene::Method;
use crate::testing::{cases, pair};

#[test]
fn the_tutorial_method_answers_as_the_posts_do_in_java() {
    for case in cases(include_str!("../../../tests/cases/tutorial.txt")) {
        let pair = pair(case.input);
        assert_eq!(Method::Tutorial.verdict(&pair.a, &pair.b), Some(case.answer == "true"), "{pair}");
    }
}

#[test]
fn each_known_fault_is_named_for_its_kind() {
    let faults = [
        ("rect 250 140 300 200 | circle 245 170 20", Fault::Logic),
        ("rect 200 40 400 400 | circle 240 80 20", Fault::Logic),
        ("rect 250 140 300 200 | circle 230 170 20", Fault::Logic),
        ("segment 100 240 700 240 | segment 400 40 400 440", Fault::Logic),
        ("segment 100 240 700 240 | rect 250 140 300 200", Fault::Logic),
        ("segment 50 50 350 350 | rect 100 100 200 200", Fault::Logic),
        ("segment 100 100 500 300 | segment 300 200 700 400", Fault::Logic),
        ("rect 100 100 200 200 | rect 300 100 200 200", Fault::Convention),
        ("segment 0 0 4 2 | segment 2 1 3 7", Fault::Convention),
        ("rect 100.2 100 200.4 200 | point 300.6 200", Fault::Rounding),
        ("rect 0 0 300 1 | point 300.000000001 1", Fault::Rounding),
        ("rect 0 0 300.000000001 1 | rect 300 0 1 1", Fault::Rounding),
    ];
    for (text, fault) in faults {
        let pair = pair(text);
        assert_eq!(Method::Tutorial.fault(&pair.a, &pair.b), Some(fault), "{text}");
    }
}

#[test]
fn the_bounds_method_raises_false_alarms_and_never_misses() {
    let corner = pair("circle 14 14 5 | rect 0 0 10 10");
    assert_eq!(Method::Bounds.fault(&corner.a, &corner.b), Some(Fault::Logic));
    for case in cases(include_str!("../../../tests/cases/pairs.txt"))
        .iter()
        .filter(|case| case.answer.starts_with("true"))
    {
        let pair = pair(case.input);
        assert_eq!(Method::Bounds.verdict(&pair.a, &pair.b), Some(true), "{pair}");
    }
}

#[test]
fn a_pair_that_a_method_does_not_know_is_refused_by_name() {
    let refusal =
        Method::Tutorial.accepts(&crate::testing::bodies("circle 0 0 1 | capsule 0 0 1 1 1")).unwrap_err();
    assert!(refusal.english.contains("circle and capsule"));
    assert!(Method::Bounds.accepts(&crate::testing::bodies("point 0 0 | point 1 1 | move 1 1")).is_err());
}

fn map(text: &str, method: Method) -> Map {
    let pair = pair(text);
    Map::of(&pair.a, &pair.b, method, Some).unwrap()
}

#[test]
fn the_map_measures_the_tutorials_misses() {
    let missed = |text| 100.0 * map(text, Method::Tutorial).missed_fraction.unwrap();
    assert!((missed("rect 250 140 300 200 | circle 245 170 20") - 11.8).abs() < 0.05);
    assert!((missed("rect 10 10 100 50 | circle 400 240 100") - 0.3).abs() < 0.05);
    assert_eq!(missed("segment 100 240 700 240 | segment 400 40 400 440"), 100.0);
}

#[test]
fn segments_that_are_missed_only_where_they_touch_have_no_missed_fraction() {
    for text in ["segment 300 400 400 150 | segment 300 400 400 200", "segment 0 0 2 -5 | segment 0 0 2 -4"] {
        assert_eq!(map(text, Method::Tutorial).missed_fraction, Some(0.0), "{text}");
    }
}

#[test]
fn two_circles_have_false_alarms_in_the_corners_of_a_square() {
    let map = map("circle 0 0 30 | circle 500 7 20", Method::Bounds);
    assert!((map.false_alarm_fraction.unwrap() - (1.0 - std::f64::consts::FRAC_PI_4)).abs() < 1e-3);
    assert_eq!((map.missed_fraction, map.misses.len()), (Some(0.0), 0));
    let shaded = |text: &str| {
        let point = crate::testing::shape(text);
        map.false_alarms
            .iter()
            .any(|ring| overlaps(&Shape::Polygon(crate::geometry::Polygon::new(ring.clone())), &point))
    };
    assert!(
        shaded("point 40 40") && shaded("point -36 36") && !shaded("point 35 35") && !shaded("point 51 40")
    );
}

#[test]
fn a_map_is_carried_along_only_while_a_new_scan_would_agree() {
    let first = map("rect 250 140 300 200 | circle 245 170 20", Method::Bounds);
    let carried = |text, method| first.moved_to(&pair(text).a, &pair(text).b, method, Some);
    let moved = "rect -7.5 900 300 200 | circle 1 2 20";
    let (carried_map, scanned) = (carried(moved, Method::Bounds).unwrap(), map(moved, Method::Bounds));
    assert!(!scanned.false_alarms.is_empty());
    assert_eq!((carried_map.anchor, carried_map.false_alarms), (scanned.anchor, scanned.false_alarms));

    assert!(carried(moved, Method::Tutorial).is_none());
    assert!(carried("rect 250 140 301 200 | circle 245 170 20", Method::Bounds).is_none());
    assert!(carried("rect 250 140 300 200 | circle 245 170 21", Method::Bounds).is_none());
    let far = pair("rect 100000000 0 13 10 | point 0 0");
    assert!(
        map("rect 0 0 13 10 | point 0 0", Method::Tutorial)
            .moved_to(&far.a, &far.b, Method::Tutorial, Some)
            .is_none()
    );
}

#[test]
fn the_fractions_do_not_depend_on_the_view() {
    let pair = pair("rect 250 140 300 200 | circle 245 170 20");
    let unseen = Map::of(&pair.a, &pair.b, Method::Tutorial, |_| None).unwrap();
    assert_eq!(
        unseen.missed_fraction,
        Map::of(&pair.a, &pair.b, Method::Tutorial, Some).unwrap().missed_fraction
    );
    assert!(unseen.misses.is_empty());
}

#[test]
fn the_map_of_a_star_counts_its_hollows_and_says_that_it_is_rough() {
    let star = |vertices: u32| {
        let vertex = |index: u32| {
            let radius = if index.is_multiple_of(2) { 200.0 } else { 40.0 };
            let (sin, cos) = (std::f64::consts::TAU * f64::from(index) / f64::from(vertices)).sin_cos();
            format!(" {:.6} {:.6}", radius * cos, radius * sin)
        };
        map(&format!("point 0 0 | polygon{}", (0..vertices).map(vertex).collect::<String>()), Method::Bounds)
    };
    // 80 triangles of ½ · 200 · 40 · sin 4.5° fill 15.7% of the 400 × 400 box.
    assert!((star(80).false_alarm_fraction.unwrap() - 0.843).abs() < 0.02);
    assert!(star(80).is_rough && star(1000).is_rough);
    assert!(!map("point 0 0 | polygon 0 0 9 0 0 9", Method::Bounds).is_rough);
}

#[test]
fn the_map_finds_false_alarms_outside_the_boxes() {
    // Here f32 counts in eights: the rect ends at 16, and points from −4 to 20 round into it.
    let map = map("rect 100000000 0 13 10 | point 100000019 5", Method::Tutorial);
    assert!((map.false_alarm_fraction.unwrap() - 11.0 / 24.0).abs() < 0.01);
    assert!(!map.false_alarms.is_empty());
}

#[test]
fn a_batch_is_answered_in_order_or_refused_with_the_cause() {
    let pairs =
        ["rect 0 0 2 2 | point 1 1", "rect 0 0 2 2 | point 3 1", "circle 0 0 1 | point 0 0"].map(pair);
    let batch = || pairs.iter().map(|pair| (&pair.a, &pair.b));
    assert_eq!(Method::Exact.verdicts(batch()), Ok(vec![true, false, true]));
    assert!(Method::Tutorial.verdicts(batch()).unwrap_err().english.contains("circle and point"));
}

#[test]
fn the_tutorial_reads_a_negative_size_as_spanning_the_other_way() {
    for text in ["rect 10 10 -10 -10 | point 5 5", "rect 10 10 -10 -10 | rect 4 4 2 2"] {
        let pair = pair(text);
        assert_eq!(Method::Tutorial.verdict(&pair.a, &pair.b), Some(true), "{text}");
    }
}

#[test]
fn the_tutorial_blames_the_angle_only_where_that_is_all_that_it_lacks() {
    let refusal = |text| Method::Tutorial.accepts(&crate::testing::bodies(text)).unwrap_err().english.clone();
    assert!(refusal("circle 0 0 1 | rect 0 0 4 2 angle 30").contains("a rect with an angle"));
    assert!(refusal("capsule 0 0 1 1 1 | rect 0 0 4 2 angle 30").contains("capsule"));
}

#[test]
fn the_tutorial_accepts_the_pairs_that_it_has_a_test_for_and_no_others() {
    let shapes = [
        "point 1 2",
        "segment 1 2 3 4",
        "circle 1 2 3",
        "rect 1 2 3 4",
        "rect 1 2 3 4 angle 9",
        "capsule 1 2 3 4 5",
        "polygon 1 2 3 4 5 9",
    ];
    for text in shapes.iter().flat_map(|a| shapes.map(|b| format!("{a} | {b}"))) {
        let pair = pair(&text);
        let has_a_verdict = Method::Tutorial.verdict(&pair.a, &pair.b).is_some();
        assert_eq!(Method::Tutorial.accepts(&pair.into()).is_ok(), has_a_verdict, "{text}");
    }
}
