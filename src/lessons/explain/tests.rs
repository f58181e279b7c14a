use super::Findings;
use super::explanation::Explanation;
use super::marks::Mark;
use super::names::Names;
use super::numbers::{about, amount, measure};
use crate::geometry::{Bodies, Shape, ShapeId, YAxis};
use crate::language::Language;
use crate::lessons::course;
use crate::scene::Method;
use crate::testing::{bodies, cases};

fn explain(bodies: &Bodies, method: Method, y_axis: YAxis) -> Explanation {
    super::pair::explain(Names::following(bodies, 0, y_axis), method)
}

fn told(text: &str) -> Explanation {
    explain(&bodies(text), Method::Exact, YAxis::Up)
}

fn workings(explanation: &Explanation) -> Vec<String> {
    explanation
        .steps
        .iter()
        .map(|reason| reason.working(Language::ENGLISH).replace(['\u{A0}', '\n'], " "))
        .collect()
}

#[test]
fn a_corner_in_the_circle_is_worked_through_in_three_steps() {
    let explanation = told("rect 140 90 190 110 | circle 400 240 100");
    assert_eq!(
        workings(&explanation),
        [
            "x 400 into [140, 330] → 330, y 240 into [90, 200] → 200, P = (330, 200)",
            "dx = 70, dy = 40",
            "70² + 40² ≤ 100². Yes: 80.62 is less than 100."
        ]
    );
}

#[test]
fn each_preset_gets_the_explanation_that_it_is_meant_to_show() {
    let expected = [
        ("rect-circle-miss", "right side, and it lies outside"),
        ("rect-circle-side", "right side, and it lies inside"),
        ("rect-circle-top", "on its top, and it lies inside"),
        ("rect-circle-corner", "a corner, and it lies inside"),
        ("rect-circle-corner-near-miss", "a corner, and it lies outside"),
        ("rect-circle-inside", "centre is inside"),
        ("rect-circle-touch", "exactly on the circle"),
        ("segments-crossing", "so they cross"),
        ("segments-t", "a T"),
        ("segments-shared-end", "share an end"),
        ("segments-parallel", "parallel"),
        ("segments-collinear", "collinear, and"),
        ("segments-collinear-apart", "collinear, but"),
        ("segment-rect", "meets none of the four sides"),
        ("segment-rect-end-inside", "is inside"),
        ("segment-rect-through", "enters B at the left side"),
        ("segment-rect-corner", "grazes a corner of B"),
        ("rects-x-only", "gap on the y axis"),
        ("rects-button", "in the rectangle"),
        ("any-pair-crossing", "crosses an edge"),
        ("any-pair-inside", "odd number"),
        ("any-pair-star", "does not reach"),
    ];
    for (name, words) in expected {
        let sentence = explain(&course::named(name).unwrap().scene().bodies, Method::Exact, YAxis::Up)
            .sentence
            .english
            .clone();
        assert!(sentence.contains(words), "{name}: {sentence}");
    }
}

#[test]
fn a_rounded_value_is_not_said_to_be_equal() {
    // 0.111 × −0.111 = −0.012321
    let explanation = told("segment 0 0 0.111 0 | circle -0.111 0 1");
    assert_eq!(
        workings(&explanation)[0],
        "(C−A₁)·(A₂−A₁) / length² ≈ -0.0123 / 0.0123 = -1 of the way, so A₁ is nearest"
    );
}

#[test]
fn the_general_rule_is_told_at_the_nearest_place() {
    // The corner (0, 0) is within reach too, and is met first.
    let sentence = told("polygon 0 0 10 0 10 10 0 10 | circle 12 5 20").sentence.english.clone();
    assert_eq!(sentence, "C is within the summed radii of the edge A₂A₃.");
}

#[test]
fn with_y_down_the_top_is_called_the_bottom() {
    let bodies = bodies("rect 0 0 10 10 | circle 5 12 3");
    assert!(explain(&bodies, Method::Exact, YAxis::Down).sentence.english.contains("bottom"));
}

#[test]
fn a_segment_of_no_length_is_told_as_a_point() {
    let others = [
        "segment -3 2 0 2",
        "segment 3 -1 3 1",
        "rect 0 1 5 5",
        "rect 0 0 5 5",
        "circle 0 0 3",
        "polygon 0 1 5 1 0 5",
    ];
    for other in others {
        for (which, text) in
            [("A", format!("segment 3 0 3 0 | {other}")), ("B", format!("{other} | segment 3 0 3 0"))]
        {
            let explanation = told(&text);
            assert!(
                explanation
                    .sentence
                    .english
                    .starts_with(&format!("{which} has no length, so it is a point."))
            );
            let lines: Vec<_> =
                explanation.steps.iter().map(|step| step.on_one_line(Language::ENGLISH)).collect();
            for (index, line) in lines.iter().enumerate() {
                assert!(
                    !line.contains(&format!("{which}₁")) && !lines[..index].contains(line),
                    "{text}: {line}"
                );
            }
        }
    }
}

#[test]
fn a_place_on_the_boundary_is_not_said_to_be_inside() {
    for other in ["segment 4 2 9 9", "segment 9 9 2 0", "segment 0 4 -5 9", "circle 0 2 1", "circle 4 4 1"] {
        let sentence = told(&format!("rect 0 0 4 4 | {other}")).sentence.english.clone();
        assert!(sentence.contains("on the boundary"), "{other}: {sentence}");
    }
}

#[test]
fn a_segment_through_a_rect_is_marked_where_it_enters() {
    let expected = [
        ("-2 1 6 1", "left side", "0 1"),
        ("6 1 -2 1", "right side", "4 1"),
        ("1 6 1 -2", "top", "1 4"),
        ("1 -2 1 6", "bottom", "1 0"),
        ("-1 3 3 -1", "left side", "0 2"),
    ];
    for (ends, side, place) in expected {
        let explanation = told(&format!("segment {ends} | rect 0 0 4 4"));
        assert!(explanation.sentence.english.ends_with(&format!("enters B at the {side}.")), "{ends}");
        let marks = explanation.steps.iter().flat_map(|step| &step.marks);
        let crossings: Vec<_> = marks
            .filter_map(|mark| match mark {
                Mark::Dot { at, label } if label.starts_with('X') => Some(Shape::Point(*at).to_string()),
                _ => None,
            })
            .collect();
        assert_eq!(crossings, [format!("point {place}")], "{ends}");
    }
}

#[test]
fn a_side_that_is_missed_says_why_with_no_numbers() {
    // The segment lies above the rect, and the bottom's line is y = 0.
    let above = told("segment -2 5 -1 6 | rect 0 0 4 4");
    assert_eq!(workings(&above)[2], "No: A₁ and A₂ are both above it.");
    // It goes straight up, past the rect's right side.
    let beside = told("segment 9 -5 9 5 | rect 0 0 4 4");
    assert_eq!(workings(&beside)[2], "No: both of its corners are left of A₁→A₂.");
}

#[test]
fn a_side_of_a_line_is_named_with_that_line() {
    let explanation = told("segment 0 0 4 0 | segment 1 1 9 2");
    assert_eq!(workings(&explanation)[1], "(A₂−A₁)×(B₂−A₁) = 8, positive: left of A₁→A₂");
    assert_eq!(workings(&explanation)[4], "No: B₁ and B₂ are both left of A₁→A₂.");
}

#[test]
fn a_miss_is_written_as_the_relation_that_is_true() {
    let last = |text| workings(&told(text)).pop().unwrap();
    assert_eq!(
        last("rect 10 10 100 50 | circle 400 240 100"),
        "290² + 180² > 100². No: 341.3 is more than 100."
    );
    assert_eq!(
        last("rect 0 0 4 4 | rect 1 6 4 4"),
        "A's start 0 ≤ B's end 10, B's start 6 > A's end 4. No: B starts after A ends."
    );
}

#[test]
fn collinear_segments_end_with_the_stretch_that_they_share() {
    assert_eq!(workings(&told("segment 0 0 4 2 | segment 8 4 2 1")).last().unwrap(), "(2, 1) to (4, 2)");
}

#[test]
fn a_circle_by_a_capsule_is_told_against_the_spine_with_the_radii_summed() {
    let explanation = told("circle 5 5 2 | capsule 0 0 10 0 2");
    assert_eq!(explanation.sentence.english, "C is further than the summed radii from the edge B₁B₂.");
    let workings = workings(&explanation);
    assert_eq!(
        [&workings[0], &workings[3]],
        ["r = r₁ + r₂ = 2 + 2 = 4", "2500 > 1600. No: 5 is more than 4."]
    );
}

/// A printed decimal, or a sum of their squares, as a reader would work it out: in units of 10⁻³⁶.
fn read_value(words: &[&str]) -> Option<ethnum::I256> {
    let read = |text: &str, places: usize| {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        ethnum::I256::from_str_radix(&format!("{}{fraction:0<places$}", whole.trim_start_matches('≈')), 10)
            .ok()
    };
    let square = |text: &str| Some(read(text.strip_suffix('²')?, 18)?.pow(2));
    match *words {
        [.., x, "+", y] => Some(square(x)? + square(y)?),
        [.., last] => square(last).or_else(|| read(last, 36)),
        [] => None,
    }
}

#[test]
fn every_known_pair_is_explained_and_every_comparison_is_true_and_agrees_with_its_answer() {
    let mut comparisons = 0;
    for case in cases(include_str!("../../../tests/cases/pairs.txt")) {
        let explanation = told(case.input);
        assert_eq!(explanation.verdict, case.answer.starts_with("true"));
        assert!((1..=12).contains(&explanation.steps.len()), "{}", case.input);
        for (step, working) in explanation.steps.iter().zip(workings(&explanation)) {
            let working = working.replace("is less than", "<").replace("is more than", ">");
            let words: Vec<_> = working
                .split([' ', ',', '('])
                .map(|word| word.trim_end_matches('.').replace(')', ""))
                .filter(|word| word.ends_with(|c: char| c.is_ascii_digit() || "²+≤<>".contains(c)))
                .collect();
            let words: Vec<_> = words.iter().map(String::as_str).collect();
            for index in (1..words.len().max(1) - 1).filter(|&index| ["≤", "<", ">"].contains(&words[index]))
            {
                // A distance below a billionth has an exponent. The squares beside it are still checked.
                if words[index - 1].contains("e-") {
                    continue;
                }
                let (left, right) = (
                    read_value(&words[..index]).expect(&working),
                    read_value(&words[index + 1..index + 2]).unwrap(),
                );
                let is_true = match words[index] {
                    "≤" => left <= right,
                    "<" => left < right,
                    _ => left > right,
                };
                assert!(
                    is_true && !(words[index] == ">" && step.is_answered_yes()),
                    "{}: {working}",
                    case.input
                );
                comparisons += 1;
            }
        }
    }
    assert!(comparisons > 1000);
}

#[test]
fn the_tutorial_is_told_in_its_own_numbers() {
    let rounding =
        explain(&bodies("rect 100.2 100 200.4 200 | point 300.6 200"), Method::Tutorial, YAxis::Up);
    assert_eq!(workings(&rounding), ["x 300.6 > 300.59998. No: x is out of the range."]);
    for case in cases(include_str!("../../../tests/cases/tutorial.txt")) {
        let explanation = explain(&bodies(case.input), Method::Tutorial, YAxis::Up);
        assert_eq!(
            explanation.steps.last().unwrap().is_answered_yes(),
            case.answer == "true",
            "{}",
            case.input
        );
    }
}

#[test]
fn a_thousand_vertices_take_no_more_than_twelve_steps() {
    let comb = |left: i32| -> String {
        (0..1000).map(|i| format!(" {} {}", left + i, 50 * (i % 2) + i / 999)).collect()
    };
    for left in [500, 5000] {
        assert!(told(&format!("polygon{} | polygon{}", comb(0), comb(left))).steps.len() <= 12);
    }
}

#[test]
fn only_a_rounded_measure_is_marked_as_one() {
    assert_eq!([60.0, 0.1 + 0.2, 123456.0, 6e-9].map(amount), ["60", "0.3", "123456", "0.000000006"]);
    assert_eq!([60.000000001, 105.25, 1.0 / 3.0].map(amount), ["≈ 60", "≈ 105.2", "≈ 0.3333"]);
    // A float this large cannot tell 10⁹ from a billionth less.
    assert_eq!([about(0.5), about(1e9 - 1e-9)], ["= 0.5", "≈ 1000000000"]);
    for text in [
        "segment 0 0 4 4 | segment 0 4 4 0",
        "point 0 0 | rect 4 -1 1 2 | move 8 0",
        "rect 7 -4 6 6 | rect -20 -20 50 20 | rect 10 0 20 20",
    ] {
        let explanation = Findings::of(&bodies(text), Method::Exact).explanation(YAxis::Up);
        assert!(!format!("{explanation:?}").contains('≈'), "{explanation:?}");
    }
}

#[test]
fn a_tiny_gap_is_not_printed_as_a_distance_equal_to_the_radius() {
    let last = |text| workings(&told(text)).pop().unwrap();
    assert!(last("point 5.000001 0 | circle 0 0 5").ends_with("> 5². No: the distance is just over 5."));
    assert_eq!(last("point 3 4 | circle 0 0 5"), "(-3)² + (-4)² ≤ 5². Yes: the distance is exactly 5.");
}

#[test]
fn a_name_that_is_a_plain_word_starts_a_sentence_with_a_capital() {
    for (name, start) in [("player", "Player starts"), ("my_ship", "my_ship starts"), ("b", "b starts")] {
        let mut bodies = bodies("point 0 0 | rect 4 -1 1 2 | move 8 0");
        bodies.set_name(ShapeId::A, name).unwrap();
        let sentence = Findings::of(&bodies, Method::Exact).explanation(YAxis::Up).sentence;
        assert!(
            sentence.english.starts_with(start) && sentence.get(crate::testing::chinese()).starts_with(name),
            "{sentence:?}"
        );
    }
}

#[test]
fn measures_keep_four_digits_however_small() {
    assert_eq!(
        [19.37742, 0.000001, 4.05022e-20, 123456.7, 100.0].map(measure),
        ["19.38", "0.000001", "4.050e-20", "123457", "100"]
    );
}

#[test]
fn a_segment_that_does_not_go_into_a_rect_is_never_said_to_enter() {
    for (text, words) in [
        ("segment -1 1 1 -1 | rect 0 0 4 4", "A grazes a corner of B, and does not go in."),
        ("rect 0 0 4 4 | segment 5 3 3 5", "B grazes a corner of A, and does not go in."),
        ("segment -2 0 6 0 | rect 0 0 4 4", "A runs along the bottom of B, and does not go in."),
        ("segment 4 9 4 -9 | rect 0 0 4 4", "A runs along the right side of B, and does not go in."),
        ("segment -5 1 5 1 | rect 0 0 0 4", "A crosses B, which has no area."),
        ("segment 0 -5 0 9 | rect 0 0 0 4", "A runs along B, which has no area."),
        ("segment -5 4 5 4 | rect 0 0 0 4", "A touches B, which has no area."),
        ("segment -1 -1 1 1 | rect 0 0 0 0", "A touches B, which has no area."),
        ("segment -1 1.000000001 1 -1 | rect 0 0 4 4", "A enters B at the left side."),
    ] {
        assert_eq!(told(text).sentence.english, format!("Both ends are outside, but {words}"));
    }
}

#[test]
fn shapes_with_no_area_cross_or_share_a_stretch_and_have_no_depth() {
    for (text, words) in [
        ("segment 0 0 4 4 | segment 0 4 4 0", "crossing at one point"),
        ("rect 0 0 0 4 | rect -2 2 4 0", "crossing at one point"),
        ("polygon 0 0 4 4 1 1 | capsule 0 4 4 0 0", "crossing at one point"),
        ("segment 0 0 6 8 | segment 3 4 9 12", "sharing a stretch of 5"),
        ("rect 0 0 0 4 | segment 0 1 0 9", "sharing a stretch of 3"),
        ("segment 0 0 3 4 | segment 3 4 9 12", "touching exactly"),
        ("segment 0 0 4 0 | segment 2 0 2 5", "touching exactly"),
        ("segment -2 0 6 0 | rect 0 0 4 4", "touching exactly"),
        ("segment -2 1 6 1 | rect 0 0 4 4", "overlapping by 1"),
    ] {
        let bodies = bodies(text);
        let contact = crate::motion::contact(bodies.a(), bodies.first_obstacle());
        assert_eq!(
            super::describe_contact(bodies.a(), bodies.first_obstacle(), &contact).english,
            words,
            "{text}"
        );
    }
}
