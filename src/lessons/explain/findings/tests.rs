use proptest::prelude::*;

use super::*;
use crate::geometry::{Vector, Which};
use crate::language::Language;
use crate::lessons::course;
use crate::lessons::explain::{Analysis, Selection, called};
use crate::motion::time_of_impact;
use crate::scene::Scene;
use crate::testing::{bodies, grid_number, seeded, shape_of};

const ROW: &str = "rect 0 0 10 10 | rect 10 0 10 10 | rect 20 0 10 10 | rect 30 0 10 10";

fn decided(text: &str) -> (usize, Vec<usize>) {
    let bodies = bodies(text);
    let findings = Findings::of(&bodies, Method::Exact);
    (findings.obstacle(), findings.meets())
}

fn named(mut bodies: Bodies, names: &[&str]) -> Bodies {
    for (id, name) in bodies.ids().zip(names) {
        bodies.set_name(id, name).unwrap();
    }
    bodies
}

fn following(bodies: Bodies, obstacle: usize) -> Analysis {
    Analysis::following(
        &Scene::of(bodies),
        Selection { obstacle: Some(obstacle), ..Selection::default() },
        Effort::Full,
    )
}

#[test]
fn the_first_reached_decides_or_else_the_first_met_or_else_the_nearest() {
    assert_eq!(decided(&format!("point 50 5 | {ROW} | move -35 0")), (3, vec![1, 2, 3]));
    assert_eq!(decided(&format!("rect 15 5 10 10 | {ROW}")), (1, vec![1, 2]));
    assert_eq!(decided(&format!("point 25 20 | {ROW}")), (2, vec![]));
    assert_eq!(decided(&format!("point 25 20 | {ROW} | move 0 5")), (2, vec![]));
    // The circle's box is 3√2 ≈ 4.2 away, but the circle is 13√2 − 10 ≈ 8.4 away.
    assert_eq!(decided("point 0 0 | circle 13 13 10 | point 0 -6"), (1, vec![]));
}

#[test]
fn a_tie_goes_to_the_lowest_number() {
    assert_eq!(decided(&format!("circle 20 17.3 1.7 | {ROW} | move 0 -9.1")), (1, vec![1, 2]));
    assert_eq!(decided(&format!("circle 20 17.3 1.7 | {ROW}")), (1, vec![]));
}

#[test]
fn following_a_missed_obstacle_keeps_the_whole_verdict() {
    let analysis = following(bodies(&format!("rect 15 5 10 10 | {ROW}")), 3);
    assert!(
        analysis.verdict() && analysis.verdict_at(Which::A) && !analysis.verdict_at(ShapeId::Obstacle(3))
    );
    assert_eq!(
        analysis.explanation.sentence.english,
        "Here B is obstacle 3. There is a gap on the x axis, and one gap is enough to separate them. \
         But A meets obstacles 1 and 2, so the verdict is true."
    );
    assert_eq!(following(bodies(&format!("rect 15 5 10 10 | {ROW}")), 4).obstacle, 1);
}

#[test]
fn a_long_list_is_cut_short_and_a_shared_name_gives_way_to_the_number() {
    let row = bodies(&format!("rect 0 0 40 5 | {ROW} | {ROW}"));
    let sentence = following(named(row, &["hero", "floor", "wall", "tile", "tile"]), 0).explanation.sentence;
    assert!(
        sentence.english.ends_with("Hero also meets wall, obstacle 2, obstacle 3 and 4 more."),
        "{sentence:?}"
    );
}

#[test]
fn a_frame_hits_if_it_meets_any_obstacle() {
    // The six frames are at x = 10, 20 … 60, and step over the wall at 14.
    let text = "point 0 0 | rect 14 -1 2 2 | rect 29 -1 2 2 | rect 49 -1 2 2 | move 60 0";
    let analysis = Analysis::of(&Scene::of(bodies(text)));
    let hits: Vec<_> = analysis.sweep().unwrap().samples.iter().map(|sample| sample.hit).collect();
    assert_eq!(hits, [false, false, false, true, false, true, false]);
    assert!(analysis.explanation.sentence.english.contains("between two frames"));
}

#[test]
fn a_method_is_at_fault_only_if_its_whole_verdict_is_wrong() {
    let fault = |text| Findings::of(&bodies(text), Method::Bounds).fault();
    assert_eq!(fault("point 9 9 | point 50 50 | circle 0 0 10"), Some(Fault::Logic));
    assert_eq!(fault("point 9 9 | circle 0 0 10 | circle 9 9 1"), None);
}

#[test]
fn no_sentence_or_title_calls_a_named_shape_by_its_letter() {
    let lone =
        ["segment 3 0 3 0 | segment 1 1 1 1", "point 1 1 | point 2 2", "point 1 1 | capsule 0 0 5 0 1"];
    for scene in
        course::presets().map(|preset| preset.scene()).chain(lone.map(|text| Scene::of(bodies(text))))
    {
        let names = [vec!["hero"], vec!["wall"; scene.bodies.obstacle_count()]].concat();
        let scene = Scene { bodies: named(scene.bodies.clone(), &names), ..scene };
        let findings = Findings::of(&scene.bodies, scene.method());
        for explanation in [Analysis::of(&scene).explanation, findings.explanation(YAxis::Up)] {
            let titles = explanation.steps.iter().map(|step| &step.title);
            for phrase in titles.chain([&explanation.sentence]) {
                // The English "A" may be an article, but in Chinese it can only be the letter.
                let words = |language| phrase.get(language).split([' ', '\'', ',', '.', '，', '。', '？']);
                let is_formula = phrase.english.contains('=');
                let has_letter = words(Language::ENGLISH).any(|word| word == "B")
                    || words(crate::testing::chinese()).any(|word| word == "A" || word == "B");
                assert!(is_formula || !has_letter, "{phrase:?}");
            }
        }
    }
}

#[test]
fn a_name_replaces_the_letter_and_not_the_article() {
    let analysis = following(named(bodies("point 0 0 | point 5 0 | move 9 0"), &["hero"]), 0);
    assert!(analysis.explanation.steps[1].title.english.starts_with("A game tests only where hero is at"));
}

#[test]
fn a_name_is_shown_short_and_with_no_control_characters() {
    let shown =
        |name: &str| called(&named(bodies("point 0 0 | point 1 1"), &[name]), Which::A).english.clone();
    assert_eq!(shown("\u{1B}[31mred\r\n\u{202E}box\u{9B}"), "[31mred box");
    assert_eq!(shown(&"墙".repeat(200)), "墙".repeat(23) + "…");
    assert_eq!(shown(" \t\u{7}"), "A");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn several_obstacles_agree_with_each_pair_alone(
        a in shape_of(grid_number()), b in shape_of(grid_number()),
        more in prop::collection::vec(shape_of(grid_number()), 1..5),
        motion in prop::option::of((grid_number(), grid_number())),
    ) {
        let mut bodies = Bodies::new(a, b).moving(motion.map(|(x, y)| Vector::new(x, y)));
        more.into_iter().for_each(|shape| bodies.add_obstacle(shape));
        let findings = Findings::of(&bodies, Method::Exact);
        let time = |obstacle| time_of_impact(bodies.a(), obstacle, bodies.motion().unwrap_or_default()).map(|time| time.to_f64());
        let gap = |obstacle| match contact(bodies.a(), obstacle) {
            Contact::Apart { distance, .. } => distance,
            _ => 0.0,
        };
        for (number, obstacle) in bodies.obstacles().enumerate() {
            prop_assert_eq!(findings.meets().contains(&number), time(obstacle).is_some());
            match time(obstacle) {
                Some(later) => prop_assert!(time(findings.b()).unwrap() <= later + 1e-12),
                None => prop_assert!(findings.verdict() || gap(findings.b()) <= gap(obstacle) + 1e-12),
            }
        }
    }
}

#[test]
fn a_billionth_decides_which_obstacle_is_told_of() {
    for text in [
        "point 0 0 | rect 5.000000001 -1 1 2 | rect 5 -1 1 2 | move 100000 0",
        "circle 0 0 1 | rect 900000000.000000001 -1 1 2 | circle 900000002 0 2 | move 1000000000 0",
        "segment 0 0 1000000000 0 | rect 900000000.000000001 -1 1 2 | rect 900000000 -1 1 2",
        "point 0 0 | rect 900000000.000000001 -1 1 2 | circle 0 900000002 2",
    ] {
        let bodies = bodies(text);
        let findings = Findings::of(&bodies, Method::Exact);
        assert_eq!(findings.obstacle(), 1, "{text}");
        assert!(findings.hit().is_none_or(|hit| hit.obstacle == 1), "{text}");
    }
}
