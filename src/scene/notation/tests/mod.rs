mod changes;
mod libraries;
mod properties;
mod readings;

use proptest::prelude::*;

use super::*;
use crate::motion::{Contact, contact};
use crate::testing::{any_shape, cases, seeded};

fn read(text: &str) -> Result<String, String> {
    Reader::default().shape(text).map(|shape| shape.to_string()).map_err(|error| error.english.to_string())
}

#[test]
fn pasted_forms_read_as_their_plain_form() {
    let misread = cases(include_str!("../../../../tests/cases/forms.txt"))
        .into_iter()
        .filter(|case| read(case.input).as_deref() != Ok(case.answer))
        .map(|case| format!("{}: {:?}", case.input, read(case.input)));
    assert_eq!(misread.collect::<Vec<_>>().join("\n"), "");
}

#[test]
fn a_terminals_colour_codes_are_not_read_as_numbers() {
    assert_eq!(read("\x1B[1;32mINFO\x1B[0m: circle 1 \x1B[33m2\x1B[m 3").unwrap(), "circle 1 2 3");
}

#[test]
fn refusals_name_their_cause() {
    let mut wrong = Vec::new();
    for case in cases(include_str!("../../../../tests/cases/refusals.txt")) {
        let message = read(case.input).err().unwrap_or_default().to_lowercase();
        if !message.replacen(&case.input.to_lowercase(), "", 1).contains(case.answer) {
            wrong.push(format!("{}: {message}", case.input));
        }
    }
    assert_eq!(wrong.join("\n"), "");
}

#[test]
fn only_the_first_rounded_number_is_warned_of() {
    let mut reader = Reader::default();
    reader.shape("point 1.50000000000 2").unwrap();
    assert_eq!(reader.rounding, None);
    let shape = reader.shape("point -0.0000000015 1e-400").unwrap();
    assert_eq!(shape.to_string(), "point -0.000000002 0");
    assert!(reader.rounding.unwrap().english.starts_with("-0.0000000015 "));
}

#[test]
fn a_pair_has_two_shapes_and_perhaps_a_move() {
    let pair = |text| Reader::default().pair(text).map(|bodies| bodies.to_string());
    assert_eq!(pair("点 1 2｜点 3 4｜移动（5，6）").unwrap(), "point 1 2 | point 3 4 | move 5 6");
    assert!(pair("point 1 2").is_err());
    assert!(pair("point 1 2 | point 3 4 | move 5 6 | move 7 8").is_err());
}

#[test]
fn two_shapes_need_no_bar_where_it_is_clear_where_they_part() {
    let pair = |text| Reader::default().pair(text).map(|bodies| bodies.to_string());
    for text in [
        "Rect { x: 1, y: 2, w: 3, h: 4 } vs Circle { x: 5, y: 6, r: 7 }",
        "[DEBUG] miss: wall=Rectangle(1, 2, 3, 4), ball=Circle(5, 6, 7)",
        "playerRect=(1,2,3,4) ball_circle=(5,6,7)",
        "rect 1 2 3 4 and circle 5 6 7",
        "矩形（1，2，3，4）与圆（5，6，7）",
        "rect 1 2 3 4\r\ncircle 5 6 7\r\n",
        "[src/main.rs:4:5] r = Rect {\n  x: 1,\n  y: 2,\n  w: 3,\n  h: 4,\n}\n[src/main.rs:5:5] c = Circle {\n  x: 5,\n  y: 6,\n  r: 7,\n}",
        "12:00:01 | INFO | Rect(1, 2, 3, 4) | 12:00:02 | INFO | Circle(5, 6, 7)",
    ] {
        assert_eq!(pair(text).as_deref(), Ok("rect 1 2 3 4 | circle 5 6 7"), "{text}");
    }
    let three = pair("Rect(1, 2, 3, 4) Circle(5, 6, 7) Circle(8, 9, 1)");
    assert_eq!(three.as_deref(), Ok("rect 1 2 3 4 | circle 5 6 7 | circle 8 9 1"));
    assert!(pair("line (1, 2) (3, 4)").is_err());
}

#[test]
fn a_polygon_has_at_most_a_thousand_vertices() {
    assert!(read(&format!("polygon{}", " 1 2".repeat(1000))).is_ok());
    assert!(read(&format!("polygon{}", " 1 2".repeat(1001))).unwrap_err().contains("1000"));
}

#[test]
fn a_last_point_is_a_shape_and_a_last_vector_is_a_move_whatever_comes_between() {
    for between in [" | ", ", ", "\n"] {
        for (last, expected) in
            [("Point(1, 2)", "point 1 2"), ("new Point(1, 2)", "point 1 2"), ("Vector2(1, 2)", "move 1 2")]
        {
            let text = ["Rect(1, 2, 3, 4)", "Circle(5, 6, 7)", last].join(between);
            let read = Reader::default().pair(&text).unwrap().to_string();
            assert_eq!(read, format!("rect 1 2 3 4 | circle 5 6 7 | {expected}"), "{text}");
        }
    }
}

#[test]
fn further_shapes_are_obstacles_and_a_last_part_may_be_the_move() {
    let pair = |rest| Reader::default().pair(&format!("point 1 2 | point 3 4 | {rest}"));
    for (rest, plain) in [
        ("point 5 6", "point 5 6"),
        ("5 6", "move 5 6"),
        ("hit_point = Vec2(5, 6)", "move 5 6"),
        ("circle 1 2 3 | Rect(1, 2, 3, 4) | 5 6", "circle 1 2 3 | rect 1 2 3 4 | move 5 6"),
    ] {
        assert_eq!(pair(rest).unwrap().to_string(), format!("point 1 2 | point 3 4 | {plain}"));
    }
    let too_many = ["circel"; 201].join("|");
    for (rest, cause) in [
        ("circel 1 2 3", "obstacle 1: cannot read"),
        ("point 5 6 | rect 1 | move 1 1", "obstacle 2: cannot read"),
        ("move 1 2 | point 5 6", "comes last"),
        ("1 2 3", "move DX DY"),
        ("mvoe 1 2", "move DX DY"),
        (&too_many, "the limit is 200"),
    ] {
        let message = pair(rest).unwrap_err().english.clone();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_angle_is_not_dropped_between_two_shapes_with_no_bar() {
    let bodies = Reader::default().pair("Rect(1, 2, 3, 4) angle 30 vs Circle(5, 6, 7)").unwrap();
    assert_eq!(bodies.to_string(), "rect 1 2 3 4 angle 30 | circle 5 6 7");
}

#[test]
fn turned_shapes_are_as_far_apart_or_as_deep_as_the_cases_say() {
    for case in cases(include_str!("../../../../tests/cases/angles.txt")) {
        let bodies = Reader::default().pair(case.input).unwrap();
        let (word, expected) = case.answer.split_once(' ').unwrap();
        let found = match (word, contact(bodies.a(), bodies.first_obstacle())) {
            ("distance", Contact::Apart { distance, .. }) => distance,
            ("depth", Contact::Overlapping { depth, .. }) => depth,
            (_, other) => panic!("{}: {other:?}", case.input),
        };
        assert!((found - expected.parse::<f64>().unwrap()).abs() < 0.0001, "{}: {found}", case.input);
        assert_eq!(
            crate::overlap::overlaps(bodies.a(), bodies.first_obstacle()),
            word == "depth",
            "{}",
            case.input
        );
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn printing_and_parsing_round_trips(shape in any_shape()) {
        prop_assert_eq!(Reader::default().shape(&shape.to_string()), Ok(shape));
    }

    #[test]
    fn any_text_is_refused_or_gives_a_shape_that_round_trips(
        text in r"(rect|circle|polygon|capsule|点|\PC)( |x=|y=|max|min|size|a|b|r| angle | at |rad|[-+.,e({})]|[0-9]{1,11}|\PC){0,16}"
    ) {
        match read(&text) {
            Ok(plain) => prop_assert_eq!(read(&plain), Ok(plain)),
            Err(message) => prop_assert!(message.starts_with("cannot read")),
        }
    }
}
