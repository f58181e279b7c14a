//! What the plain look and a hidden depth leave out, and what they keep.

use crate::geometry::ShapeId;
use crate::language::Language;
use crate::lessons::course::{self, Lesson};
use crate::lessons::explain::Analysis;
use crate::render::views::{Figure, Style};
use crate::scene::{Answer, Depth, Layer, Layers, Look, Scene, Theme};
use crate::testing::bodies;

fn plain(scene: Scene) -> Scene {
    Scene { look: Some(Look::Plain), ..scene }
}

/// The texts in the picture, and the alt text.
fn words(scene: &Scene) -> (Vec<String>, String) {
    let analysis = Analysis::of(scene);
    let figure = Figure::new(scene, &analysis, Style::new(Theme::Light, Language::ENGLISH));
    (figure.draw().texts().map(String::from).collect(), figure.alt_text().english.to_string())
}

#[test]
fn a_plain_figure_has_only_its_verdict_and_its_gap_whatever_layers_are_listed() {
    let show = Layers::from_list("grid labels construction readout explanation code").ok();
    let scene = plain(Scene { show, ..Scene::of(bodies("rect 10 10 100 50 | circle 400 240 100")) });
    // From the corner (110, 60), the centre is √(290² + 180²) = 341.3 away.
    let (texts, alt_text) = words(&scene);
    assert_eq!(texts, ["false", "241 apart"]);
    assert_eq!(
        alt_text,
        "The first shape is a 100 by 50 rectangle. The second shape is a circle of radius 100, centred above and to \
         the right of the first shape. Apart by ≈ 241.3. The answer is false."
    );
}

#[test]
fn a_small_gap_is_never_rounded_to_nothing() {
    for (x, label) in
        [("300.000000001", "0.000000001 apart"), ("300.1421", "0.14 apart"), ("309.5", "9.5 apart")]
    {
        let scene = plain(Scene::of(bodies(&format!("rect 100 100 200 200 | rect {x} 100 200 200"))));
        assert_eq!(words(&scene).0, ["false", label]);
    }
}

#[test]
fn a_plain_figure_keeps_the_names_that_its_author_gave() {
    let mut scene = plain(Scene::of(bodies("rect 140 90 190 110 | circle 400 240 100")));
    scene.bodies.set_name(ShapeId::B, "ball").unwrap();
    assert_eq!(words(&scene).0, ["true", "ball"]);
}

#[test]
fn no_plain_preset_has_a_letter_or_algebra_or_gives_a_hidden_answer_away() {
    for preset in course::presets() {
        let scene = plain(Scene { caption: None, notes: Vec::new(), ..preset.scene() });
        if !scene.draws(Layer::Regions) && !scene.draws(Layer::Map) {
            let (texts, alt_text) = words(&scene);
            let all = format!("{} {alt_text}", texts.join(" "));
            let is_algebra =
                |word: &str| ["A", "B", "P", "C", "t", "="].contains(&word) || word.contains('₁');
            assert!(!all.split([' ', '.', ',', ':']).any(is_algebra), "{}: {all}", preset.name);
        }
        let (texts, alt_text) = words(&Scene { answer: Some(Answer::Hidden), ..scene });
        let all = format!("{} {alt_text}", texts.join(" ")).to_lowercase();
        assert!(["apart", "true", "false", "hit"].iter().all(|word| !all.contains(word)), "{all}");
    }
}

#[test]
fn the_lessons_for_beginners_do_not_speak_of_depth_or_the_way_out() {
    let speaks_of_depth = |scene: &Scene| {
        let (texts, alt_text) = words(scene);
        let all = format!("{} {alt_text} {:?}", texts.join(" "), Analysis::of(scene).explanation);
        ["way out", "depth", "overlapping by"].iter().any(|words| all.contains(words))
    };
    for preset in Lesson::ALL.into_iter().filter(|lesson| lesson.is_for_beginners()).flat_map(Lesson::presets)
    {
        assert_eq!(preset.scene().depth(), Depth::Hidden, "{}", preset.name);
        assert!(!speaks_of_depth(&preset.scene()), "{}", preset.name);
    }
    let corner = course::named("rect-circle-corner").unwrap().scene();
    assert!(words(&corner).0.contains(&"dx 70".into()));
    assert!(speaks_of_depth(&Scene { depth: None, ..corner }));
    // A beginner may turn a rect, which brings in the separating axes.
    let turned = Scene::of(bodies("rect 100 100 200 200 angle 20 | rect 250 100 200 200"));
    assert!(speaks_of_depth(&turned) && !speaks_of_depth(&Scene { depth: Some(Depth::Hidden), ..turned }));
}
