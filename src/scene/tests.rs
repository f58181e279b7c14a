mod notes;
mod version_2;
mod version_3;

use proptest::prelude::*;

use super::*;
use crate::geometry::{Bodies, ShapeId, Vec2};
use crate::language::Phrase;
use crate::lessons::course::{self, Opened};
use crate::scene::notation::Reader;
use crate::testing::{any_shape, bodies, seeded};

const PAIR: &str = "a = \"point 1 2\"\nb = \"circle 3 4 5\"\n";

fn read(text: &str) -> Result<Scene, Phrase> {
    Scene::from_toml(text, &mut Reader::default())
}

#[test]
fn version_1_opens_whole_and_only_its_version_changes() {
    let sample = include_str!("../../tests/formats/scene-1.toml");
    assert_eq!(read(sample).unwrap().to_toml(), sample.replace("version = 1", "version = 3"));
}

#[test]
fn keys_left_out_stay_out() {
    assert_eq!(read(PAIR).unwrap().to_toml(), format!("version = 3\n{PAIR}"));
}

#[test]
fn a_code_fence_from_a_chat_is_looked_through() {
    let pasted = |text: &str| Pasted::read(text, &mut Reader::default());
    for text in ["a = \"point 1 2\"\nb = \"point 3 4\"", "point 1 2 | point 3 4"] {
        assert_eq!(pasted(&format!("```toml\r\n{text}\n```\n")), Ok(pasted(text).unwrap()));
    }
    assert!(pasted("```\na = \"point 1\"\n```").unwrap_err().english.starts_with("line 2"));
}

#[test]
fn two_log_entries_are_pasted_as_a_pair_and_one_as_a_shape() {
    let pasted = |text: &str| Pasted::read(text, &mut Reader::default());
    let (rect, circle) = ("r = Rect {\n x: 1,\n y: 2,\n w: 3,\n h: 4,\n}", "9:30:00 | INFO | circle 5 6 7");
    let bodies = Ok(Pasted::Pair(crate::testing::bodies("rect 1 2 3 4 | circle 5 6 7")));
    let Ok(Pasted::Pair(named)) = pasted(&format!("{rect}\nc = Circle {{\n x: 5,\n y: 6,\n r: 7,\n}}"))
    else {
        panic!("no pair")
    };
    assert_eq!(named.to_string(), "rect 1 2 3 4 | circle 5 6 7");
    assert_eq!(named.names(), ["r", "c"]);
    assert_eq!(pasted(&format!("9:29:59 | INFO | rect 1 2 3 4\n{circle}")), bodies);
    assert!([rect, circle].iter().all(|text| matches!(pasted(text), Ok(Pasted::Shape(_)))));
    assert!(pasted("circel(1, 2, 3)\nrect 1 2 3 4").unwrap_err().english.contains("circel"));
}

#[test]
fn letter_case_and_other_spellings_of_a_value_do_not_matter() {
    let loose = "A = 'POINT(1, 2)'\nB = 'Circle 3 4 5'\nTheme = 'DARK'\nVIEW = [0, 0, 8.5, 4]\nshow = 'Grid, MAP'\nframes = '6'\nLang = 'zh-CN'";
    let clean =
        "view = \"0 0 8.5 4\"\nshow = [\"grid\", \"map\"]\ntheme = \"dark\"\nlang = \"zh\"\nframes = 6\n";
    assert_eq!(read(loose).unwrap().to_toml(), format!("version = 3\n{PAIR}{clean}"));
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let refusals = [
        ("captoin = \"x\"", "\"caption\""),
        ("language = \"en\"", "\"lang\""),
        ("theme = \"drak\"", "\"dark\""),
        ("show = [\"gird\"]", "\"grid\""),
        ("version = 4\n[new]", "newer"),
        ("caption = “x”", "curly"),
        ("caption = \"x”", "curly"),
        ("phase = 0,5", "point"),
        ("move = \"1,5 2\"", "point"),
        ("frames　= 6", "U+3000"),
        ("frames = 1001", "1000"),
        ("phase = 1.5", "0 to 1"),
        ("view = \"0 0 0 1\"", "above zero"),
        ("A = \"point 0 0\"", "twice"),
        ("method = \"tutorial\"", "point and circle"),
    ];
    for (line, cause) in refusals {
        let message = read(&format!("{PAIR}{line}")).unwrap_err().english.clone();
        assert!(message.starts_with("line 3:") && message.contains(cause), "{message}");
    }
}

#[test]
fn the_usual_view_gives_way_when_a_shape_leaves_it_or_both_are_specks() {
    let is_usual = |text| Scene::of(bodies(text)).framing().size == Vec2::new(800.0, 480.0);
    assert!(is_usual("rect 0 0 800 480 | point 1 1"));
    assert!(!is_usual("rect 0 0 801 480 | point 1 1"));
    assert!(!is_usual("rect 0.7 0 0.1 1 | point 0.8 1"));
    assert!(!is_usual("circle 100 240 10 | rect 420 140 10 200 | move 900 0"));
}

#[test]
fn fitting_keeps_a_views_proportions_unless_it_is_too_tall_to_show() {
    let proportion_after_fitting = |view: &str| {
        let scene = read(&format!("{PAIR}view = \"{view}\"")).unwrap();
        let framing = fitted(scene.extent(), scene.framing());
        assert!(framing.holds(scene.extent()));
        (10.0 * framing.size.y / framing.size.x).round() / 10.0
    };
    assert_eq!(proportion_after_fitting("0 0 100 300"), 3.0);
    assert_eq!(proportion_after_fitting("0 0 800 1000000000"), 480.0 / 800.0);
}

#[test]
fn presets_set_no_language_or_theme_and_belong_to_their_lessons() {
    for lesson in course::Lesson::ALL {
        for preset in lesson.presets() {
            let scene = preset.scene();
            assert_eq!(
                (scene.language, scene.theme, Opened::of_preset(preset).lesson()),
                (None, None, lesson),
                "{}",
                preset.name
            );
        }
    }
}

#[test]
fn each_find_the_bug_preset_but_the_hunt_shows_a_fault() {
    for preset in
        course::Lesson::FindTheBug.presets().iter().filter(|preset| preset.role != course::Role::Hunt)
    {
        let scene = preset.scene();
        assert!(
            scene.method().fault(scene.bodies.a(), scene.bodies.first_obstacle()).is_some()
                && preset.remark_for(&scene).is_some(),
            "{}",
            preset.name
        );
    }
}

#[test]
fn a_game_samples_the_move_at_each_frames_time() {
    let samples = |name| {
        let scene = course::named(name).unwrap().scene();
        let sweep = Sweep::of(&scene.bodies, scene.sampling()).unwrap();
        sweep
            .samples
            .iter()
            .map(|sample| {
                format!("{}{}", sample.instant.travelled(sweep.motion).x, if sample.hit { "!" } else { "" })
            })
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(samples("tunnelling"), "0 100 200 300 400 500 600");
    assert_eq!(samples("tunnelling-lucky"), "25 125 225 325! 425 525");
}

const BY_HAND: &str = r#"# For the second post
Theme = 'DARK' # like the site
B = 'Circle(3, 4, 5)'

# The one that moves
"a"   =   "point 1 2"   # nudge me
show = [
  "grid", # faint
  "labels",
]
phase = 0.50
# The end
"#;

#[test]
fn saving_over_a_file_changes_only_what_changed() {
    for ending in ["\n", "\r\n"] {
        let text = format!("version = 3\n{BY_HAND}").replace('\n', ending);
        let mut scene = read(&text).unwrap();
        assert_eq!(scene.to_toml_over(&text), text);
        *scene.bodies.shape_mut(ShapeId::A) = crate::testing::shape("point 1 3");
        assert_eq!(scene.to_toml_over(&text), text.replace("point 1 2", "point 1 3"));
    }
}

#[test]
fn a_new_key_goes_last_and_a_removed_key_leaves_its_comments() {
    let scene = Scene { theme: None, show: None, phase: None, frames: Some(9), ..read(BY_HAND).unwrap() };
    let expected = r#"# For the second post
# like the site
B = 'Circle(3, 4, 5)'

# The one that moves
"a"   =   "point 1 2"   # nudge me
# faint
frames = 9
version = 3
# The end
"#;
    assert_eq!(scene.to_toml_over(BY_HAND), expected);
}

#[test]
fn comments_inside_a_changed_list_move_above_it() {
    let scene = Scene { show: Some(Layers::from_list("map").unwrap()), ..read(BY_HAND).unwrap() };
    assert!(scene.to_toml_over(BY_HAND).contains("# faint\nshow = [\"map\"]\n"));
}

#[test]
fn text_that_is_no_scene_is_replaced_whole() {
    for text in ["", "# only a comment", "[package]\nname = \"x\"", "a = "] {
        assert_eq!(read(PAIR).unwrap().to_toml_over(text), format!("version = 3\n{PAIR}"));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_scene_saved_over_a_file_reads_back_and_keeps_the_comments(
        a in any_shape(), caption: Option<String>, is_kept: [bool; 13], is_fenced: bool
    ) {
        let sample = include_str!("../../tests/formats/scene-1.toml");
        let lines = sample.lines().zip(is_kept).filter(|&(line, is_kept)| is_kept || line[1..].starts_with(" ="));
        let mut scene = read(&lines.map(|(line, _)| format!("{line}\n")).collect::<String>()).unwrap();
        (*scene.bodies.shape_mut(ShapeId::A), scene.caption, scene.method) = (a, caption, None);
        let existing = if is_fenced { format!("```toml\n{BY_HAND}```\n") } else { BY_HAND.into() };
        let saved = scene.to_toml_over(&existing);
        prop_assert_eq!(read(&saved), Ok(scene));
        for comment in BY_HAND.lines().filter_map(|line| line.split_once('#')) {
            prop_assert!(saved.contains(comment.1), "{saved}");
        }
    }

    #[test]
    fn any_scene_survives_a_round_trip_and_is_framed_whole(a in any_shape(), b in any_shape(), caption: String) {
        let scene = Scene { caption: Some(caption), ..Scene::of(Bodies::new(a, b)) };
        prop_assert!(scene.framing().holds(scene.bodies.a().bounds().union(scene.bodies.first_obstacle().bounds())));
        prop_assert_eq!(read(&scene.to_toml()), Ok(scene));
    }

    #[test]
    fn any_text_is_refused_with_its_line_or_round_trips(
        text in r#"((view|move|show|phase|frames|version|caption|\PC) ?=? ?(["\[\]{}.,e -]|[0-9]{1,3}|\PC){0,9}\n){0,3}"#
    ) {
        match read(&format!("{PAIR}{text}")) {
            Ok(scene) => prop_assert_eq!(read(&scene.to_toml()), Ok(scene)),
            Err(message) => prop_assert!(message.english.starts_with("line ")),
        }
    }
}
