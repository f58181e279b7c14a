use super::*;
use crate::geometry::YAxis;
use crate::language::Language;
use crate::methods::Method;
use crate::scene::lessons;
use crate::testing::{cases, pair};

fn told(text: &str) -> Explanation {
    explain(&pair(text), Method::Exact, YAxis::Up)
}

fn workings(explanation: &Explanation) -> Vec<String> {
    explanation.steps.iter().map(|reason| reason.working(Language::English).replace('\u{A0}', " ")).collect()
}

#[test]
fn a_corner_in_the_circle_is_worked_through_in_three_steps() {
    let explanation = told("rect 140 90 190 110 | circle 400 240 100");
    assert_eq!(workings(&explanation), ["P = (330, 200)", "dx = 70, dy = 40", "6500 ≤ 10000  ✓"]);
}

#[test]
fn each_preset_is_told_as_its_case() {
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
        ("segment-rect-end-inside", "is inside"),
        ("segment-rect-through", "meets the right side"),
        ("rects-x-only", "gap on the y axis"),
        ("rects-button", "in the rectangle"),
        ("any-pair-crossing", "crosses an edge"),
        ("any-pair-inside", "odd number"),
        ("any-pair-star", "does not reach"),
    ];
    for (name, words) in expected {
        let sentence =
            explain(&lessons::named(name).unwrap().scene().pair, Method::Exact, YAxis::Up).sentence.english;
        assert!(sentence.contains(words), "{name}: {sentence}");
    }
}

#[test]
fn a_rounded_value_is_not_said_to_be_equal() {
    // 0.111 × −0.111 = −0.012321
    let explanation = told("segment 0 0 0.111 0 | circle -0.111 0 1");
    assert_eq!(workings(&explanation)[0], "t ≈ -0.0123 ≤ 0: A₁ is nearest");
}

#[test]
fn the_general_rule_is_told_at_the_nearest_place() {
    // The corner (0, 0) is within reach too, and is met first.
    let sentence = told("polygon 0 0 10 0 10 10 0 10 | circle 12 5 20").sentence.english;
    assert_eq!(sentence, "C is within the summed radii of the edge A₂A₃.");
}

#[test]
fn with_y_down_the_top_is_called_the_bottom() {
    let pair = pair("rect 0 0 10 10 | circle 5 12 3");
    assert!(explain(&pair, Method::Exact, YAxis::Down).sentence.english.contains("bottom"));
}

/// Orders two printed decimals as a reader would, with no help from the code under test.
fn reads_as_at_most(left: &str, right: &str) -> Option<bool> {
    let read = |text: &str| {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        ethnum::I256::from_str_radix(&format!("{}{fraction:0<36}", whole.trim_start_matches('≈')), 10).ok()
    };
    Some(read(left)? <= read(right)?)
}

#[test]
fn every_known_pair_is_explained_and_no_comparison_contradicts_its_tick() {
    let mut comparisons = 0;
    for case in cases(include_str!("../../tests/cases/pairs.txt")) {
        let explanation = told(case.input);
        assert_eq!(explanation.verdict, case.answer.starts_with("true"));
        assert!((1..=12).contains(&explanation.steps.len()), "{}", case.input);
        for (reason, working) in explanation.steps.iter().zip(workings(&explanation)) {
            let words: Vec<_> = working.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).collect();
            let answers: Vec<_> = words
                .windows(3)
                .filter(|w| w[1] == "≤")
                .filter_map(|w| reads_as_at_most(w[0], w[2]))
                .collect();
            if !answers.is_empty() {
                comparisons += 1;
                assert_eq!(
                    answers.iter().all(|&holds| holds),
                    reason.tick.unwrap_or(true),
                    "{}: {working}",
                    case.input
                );
            }
        }
    }
    assert!(comparisons > 1000);
}

#[test]
fn the_tutorial_is_told_in_its_own_numbers() {
    let rounding = explain(&pair("rect 100.2 100 200.4 200 | point 300.6 200"), Method::Tutorial, YAxis::Up);
    assert_eq!(workings(&rounding), ["100.2 ≤ 300.6 ≤ 300.59998  ✗"]);
    for case in cases(include_str!("../../tests/cases/tutorial.txt")) {
        let explanation = explain(&pair(case.input), Method::Tutorial, YAxis::Up);
        assert_eq!(explanation.steps.last().unwrap().tick, Some(case.answer == "true"), "{}", case.input);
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
fn measures_keep_four_digits_however_small() {
    assert_eq!(
        [19.37742, 0.000001, 4.05022e-20, 123456.7, 100.0].map(measure),
        ["19.38", "0.000001", "4.050e-20", "123457", "100"]
    );
}
