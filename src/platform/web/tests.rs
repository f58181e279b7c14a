//! The page's side of the conversation, with the bundled fonts in place of a browser's.

use serde_json::{Value, json};

use super::figures::Figures;
use crate::lessons::course;

struct Page(Figures);

impl Page {
    fn with(setting: &str, scene: &str) -> Self {
        let mut page = Self(Figures::default());
        assert_eq!(page.ask(&format!("open {setting} en\n{scene}")), Value::Null);
        page
    }

    fn ask(&mut self, request: &str) -> Value {
        self.0.answer(0, request)
    }

    fn pair(&mut self) -> Value {
        self.ask("read")["pair"].take()
    }

    fn click(&mut self, label: &str) {
        let view = self.ask("frame 0");
        let mut blocks =
            view["parts"].as_object().unwrap().values().flat_map(|part| part.as_array().unwrap());
        let button = blocks.find(|block| block["words"][0][0][0] == label).expect(label);
        self.ask(&format!("act\n{}", button["action"].as_str().unwrap()));
    }
}

#[test]
fn a_drag_changes_the_verdict_and_reset_brings_it_back() {
    let mut page = Page::with("figure", "rect 10 10 100 50 | circle 400 240 100");
    assert_eq!(page.ask("press 60 445 0"), true);
    page.ask("release 360 245");
    assert_eq!(
        page.ask("read"),
        json!({ "pair": "rect 310 210 100 50 | circle 400 240 100", "overlap": true })
    );
    assert!(page.ask("frame 0")["announcement"].as_str().unwrap().contains("The answer is true."));
    page.click("Reset");
    assert_eq!(page.ask("read")["overlap"], false);
}

#[test]
fn a_press_on_nothing_is_left_to_the_page_and_a_finger_reaches_further_than_a_mouse() {
    let mut page = Page::with("figure", "segments");
    assert_eq!([page.ask("press 700 50 18"), page.ask("press 515 280 0")], [false; 2]);
    assert_eq!(page.ask("press 515 280 18"), true);
    page.ask("release 525 9999");
    assert_eq!(page.pair(), "segment 300 100 510 0 | segment 300 200 400 300");
}

#[test]
fn a_mouse_paints_a_tile_map_and_a_finger_scrolls_past_it() {
    let mut page = Page::with("figure", "point 10 10 | tiles 100 400 100 -100 ...");
    assert_eq!([page.ask("press 150 130 18"), page.ask("press 150 130 0")], [false, true]);
    page.ask("release 250 130");
    assert_eq!(page.pair(), "point 10 10 | tiles 100 400 100 -100 XX.");
}

#[test]
fn only_the_figures_own_keys_are_taken() {
    let mut page = Page::with("figure", "rect-circle");
    for (code, is_taken) in
        [("Tab", false), ("Space", false), ("PageDown", false), ("KeyN", false), ("KeyW", true)]
    {
        assert_eq!(page.ask(&format!("keydown false 0 {code}\nz")), is_taken, "{code}");
    }
    assert_eq!(page.pair(), "rect 10 10 100 51.5 | circle 400 240 100");
}

#[test]
fn a_bad_scene_says_why_in_the_pages_language_and_leaves_the_others() {
    let mut page = Page::with("figure", "rects");
    for (scene, cause) in [
        ("a = \"rect 1 2\"", "第 1 行"),
        ("", "缺少键 a"),
        ("tuneling", "tunnelling"),
        ("a = \"point 0 0\"\nb = \"point 1 1\"\nview = \"0 0 1 9999\"", "16384"),
    ] {
        let answer = page.0.answer(1, &format!("open figure zh-CN\n{scene}"));
        assert!(answer["refusal"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert_eq!((page.0.answer(1, "read"), page.ask("read")["overlap"].take()), (Value::Null, false.into()));
}

#[test]
fn the_pages_scheme_holds_unless_the_scene_sets_one() {
    for (theme, paper) in [("", "#1a1e26ff"), ("theme = \"light\"", "#ffffffff")] {
        let mut page = Page::with("figure", &format!("a = \"point 0 0\"\nb = \"point 1 1\"\n{theme}"));
        page.ask("surround 320.5 dark en full");
        let view = page.ask("frame 0");
        assert_eq!((&view["colours"]["paper"], &view["width"]), (&paper.into(), &320.0.into()));
    }
}

#[test]
fn with_reduced_motion_a_move_is_stepped_and_never_runs() {
    let mut page = Page::with("figure", "tunnelling");
    page.click("Play");
    assert_eq!(page.ask("frame 0")["moving"], true);
    page.click("Reset");
    page.ask("surround 800 light en reduce");
    let mut pictures = Vec::new();
    for _ in 0..3 {
        page.click("Step");
        let view = page.ask("frame 1");
        assert!(view["moving"] == false && !pictures.contains(&view["items"]));
        pictures.push(view["items"].clone());
    }
}

#[test]
fn a_hidden_answer_is_in_nothing_that_a_lesson_shows_or_says() {
    for preset in course::presets() {
        let mut page = Page::with("lesson", preset.name);
        page.click("Hide the answer");
        let view = page.ask("frame 0");
        let words = [&view["description"], &view["announcement"], &view["items"], &view["parts"]["steps"]];
        let words = words.map(Value::to_string).concat();
        assert!(!words.contains("true") && !words.contains("false"), "{}", preset.name);
        assert_eq!(view["parts"]["code"], json!([]));
    }
}

#[test]
fn the_task_of_tunnelling_can_be_done_with_its_buttons() {
    let mut page = Page::with("lesson", "tunnelling");
    let is_done = |page: &mut Page| page.ask("frame 0")["parts"]["heading"].to_string().contains("task done");
    assert!(!is_done(&mut page));
    page.click("Phase: look later");
    assert!(is_done(&mut page));
}

#[test]
fn stepping_through_a_pass_lands_on_its_contact() {
    let scene =
        "version = 2\na = 'circle 100 240 3'\nb = 'rect 435 140 2 200'\nmove = '600 0'\nanimation = 'pass'";
    let mut page = Page::with("figure", scene);
    page.ask("surround 800 light en reduce");
    let step_is_red = |_: &u32| {
        page.click("Step");
        page.ask("frame 1")["items"].to_string().contains("touching exactly")
    };
    assert_eq!((0..14).filter(step_is_red).count(), 1);
}
