use super::*;
use crate::geometry::Shape;
use crate::overlap::overlaps;
use crate::testing::{cases, pair};

#[test]
fn the_tutorial_method_answers_as_the_posts_do_in_java() {
    for case in cases(include_str!("../../tests/cases/tutorial.txt")) {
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
    for case in cases(include_str!("../../tests/cases/pairs.txt"))
        .iter()
        .filter(|case| case.answer.starts_with("true"))
    {
        let pair = pair(case.input);
        assert_eq!(Method::Bounds.verdict(&pair.a, &pair.b), Some(true), "{pair}");
    }
}

#[test]
fn a_pair_that_a_method_does_not_know_is_refused_by_name() {
    let refusal = Method::Tutorial.accepts(&pair("circle 0 0 1 | capsule 0 0 1 1 1")).unwrap_err();
    assert!(refusal.english.contains("circle and capsule"));
    assert!(Method::Bounds.accepts(&pair("point 0 0 | point 1 1 | move 1 1")).is_err());
}

fn map(text: &str, method: Method) -> Map {
    let pair = pair(text);
    Map::of(&pair.a, &pair.b, method, Some)
}

#[test]
fn the_map_measures_the_tutorials_misses() {
    let missed = |text| 100.0 * map(text, Method::Tutorial).missed_share.unwrap();
    assert!((missed("rect 250 140 300 200 | circle 245 170 20") - 11.8).abs() < 0.05);
    assert!((missed("rect 10 10 100 50 | circle 400 240 100") - 0.3).abs() < 0.05);
    assert_eq!(missed("segment 100 240 700 240 | segment 400 40 400 440"), 100.0);
}

#[test]
fn two_circles_have_false_alarms_in_the_corners_of_a_square() {
    let map = map("circle 0 0 30 | circle 500 7 20", Method::Bounds);
    assert!((map.false_alarm_share.unwrap() - (1.0 - std::f64::consts::FRAC_PI_4)).abs() < 1e-3);
    assert_eq!((map.missed_share, map.misses.len()), (Some(0.0), 0));
    let shaded = |text: &str| {
        let point = crate::testing::shape(text);
        map.false_alarms.iter().any(|ring| {
            overlaps(&Shape::Polygon(crate::geometry::Polygon { vertices: ring.clone() }), &point)
        })
    };
    assert!(
        shaded("point 40 40") && shaded("point -36 36") && !shaded("point 35 35") && !shaded("point 51 40")
    );
}

#[test]
fn the_shares_do_not_depend_on_the_view() {
    let pair = pair("rect 250 140 300 200 | circle 245 170 20");
    let unseen = Map::of(&pair.a, &pair.b, Method::Tutorial, |_| None);
    assert_eq!(unseen.missed_share, Map::of(&pair.a, &pair.b, Method::Tutorial, Some).missed_share);
    assert!(unseen.misses.is_empty());
}
