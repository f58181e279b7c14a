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
    assert_eq!(page.ask("press 60 445 0 true"), true);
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
    assert_eq!([page.ask("press 700 50 18 false"), page.ask("press 515 280 0 true")], [false; 2]);
    assert_eq!(page.ask("press 515 280 18 false"), true);
    page.ask("release 525 9999");
    assert_eq!(page.pair(), "segment 300 100 510 0 | segment 300 200 400 300");
}

#[test]
fn only_a_press_that_may_paint_takes_a_tile_map() {
    let mut page = Page::with("figure", "point 10 10 | tiles 100 400 100 -100 ...");
    assert_eq!([page.ask("press 150 130 18 false"), page.ask("press 150 130 0 true")], [false, true]);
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
        page.ask("surround 320 0 dark en full");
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
    page.ask("surround 800 0 light en reduce");
    let mut pictures = Vec::new();
    for _ in 0..3 {
        page.click("Step");
        let view = page.ask("frame 1");
        assert!(view["moving"] == false && !pictures.contains(&view["drawing"]));
        pictures.push(view["drawing"].clone());
    }
}

#[test]
fn a_hidden_answer_is_in_nothing_that_a_lesson_shows_or_says() {
    for preset in course::presets() {
        let mut page = Page::with("lesson", preset.name);
        page.click("Code");
        page.click("Hide the answer");
        let view = page.ask("frame 0");
        let words = [&view["description"], &view["announcement"], &view["drawing"], &view["band"]];
        let page = view["parts"]["page"].as_array().unwrap();
        let words = words.map(Value::to_string).concat()
            + &String::from_iter(page.iter().map(|block| block["words"].to_string()));
        assert!(!words.contains("true") && !words.contains("false"), "{}", preset.name);
        assert_eq!(
            (page.len(), &view["parts"]["controls"], &view["lesson"]["preset"]),
            (1, &json!([]), &Value::Null)
        );
    }
}

#[test]
fn the_task_of_tunnelling_can_be_done_with_its_buttons() {
    let mut page = Page::with("lesson", "tunnelling");
    let is_done = |page: &mut Page| page.ask("frame 0")["lesson"]["done"] == true;
    assert!(!is_done(&mut page));
    page.click("Phase: look later");
    assert!(is_done(&mut page));
}

#[test]
fn stepping_through_a_pass_lands_on_its_contact() {
    let scene =
        "version = 2\na = 'circle 100 240 3'\nb = 'rect 435 140 2 200'\nmove = '600 0'\nanimation = 'pass'";
    let mut page = Page::with("figure", scene);
    page.ask("surround 800 0 light en reduce");
    let step_is_red = |_: &u32| {
        page.click("Step");
        page.ask("frame 1")["drawing"].to_string().contains("touching exactly")
    };
    assert_eq!((0..14).filter(step_is_red).count(), 1);
}

#[test]
fn in_a_paused_pass_the_shape_that_shows_is_the_one_that_is_read_and_dragged() {
    let scene =
        "version = 3\na = 'circle 100 240 30'\nb = 'rect 390 140 20 200'\nmove = '600 0'\nanimation = 'pass'";
    let mut page = Page::with("figure", scene);
    page.ask("surround 800 0 light en reduce");
    assert_eq!(
        page.ask("read"),
        json!({ "pair": "circle 100 240 30 | rect 390 140 20 200", "overlap": false })
    );
    while page.pair() != "circle 400 240 30 | rect 390 140 20 200" {
        assert!(!page.pair().as_str().unwrap().starts_with("circle 700"), "no step is half way");
        page.click("Step");
    }
    assert_eq!(page.ask("read")["overlap"], true);
    // Nothing is drawn at the start now.
    assert_eq!([page.ask("press 100 240 0 true"), page.ask("press 380 240 0 true")], [false, true]);
    page.ask("release 380 80");
    let read = page.ask("read");
    assert!(read["overlap"] == false && read["pair"].as_str().unwrap().contains(" 400 30 | "), "{read}");
}

#[test]
fn a_figure_has_the_height_of_its_picture_and_its_words_stay_within_it() {
    let scene = "a = 'rect 60 60 200 120'\nb = 'circle 500 300 100'\ncaption = 'A caption'\nshow = ['explanation', 'code']";
    let picture = Page::with("figure", scene).ask("frame 0")["height"].as_f64().unwrap();
    for width in [800.0, 500.0, 304.0] {
        let (mut page, height) = (Page::with("figure", scene), (picture * width / 800.0).round());
        page.ask(&format!("surround {width} {height} light en full"));
        for key in ["ArrowUp", "ArrowRight", "KeyD"] {
            page.ask(&format!("keydown true 0 {key}\n"));
            for frame in 0..20 {
                let view = page.ask(&format!("frame {}", f64::from(frame) / 20.0));
                let [top, zoom] = ["top", "zoom"].map(|key| view["band"][key].as_f64().unwrap());
                let baselines =
                    view["band"]["items"].as_array().unwrap().iter().filter_map(|item| item["y"].as_f64());
                assert!(
                    view["height"] == height && top + zoom * baselines.fold(0.0, f64::max) < height,
                    "{width}"
                );
            }
        }
    }
}

#[test]
fn buttons_that_would_hide_a_shape_go_to_a_free_corner_or_get_a_strip() {
    let place = |scene| {
        let view = Page::with("figure", scene).ask("frame 0");
        json!([view["corner"]["top"], view["corner"]["left"], view["drawing"]["top"].as_f64().unwrap() > 0.0])
    };
    assert_eq!(place("rect 10 10 100 50 | circle 400 240 100"), json!([true, true, false]));
    assert_eq!(place("rect 10 420 100 50 | circle 400 240 100"), json!([true, false, false]));
    assert_eq!(place("rect 5 5 790 470 | circle 400 240 100"), json!([true, true, true]));
}

#[test]
fn a_drag_goes_on_when_the_page_repeats_its_surroundings() {
    let mut page = Page::with("figure", "rect 10 10 100 50 | circle 400 240 100");
    for request in [
        "surround 800 480 dark zh full",
        "press 60 445 0 true",
        "surround 800 480 dark zh full",
        "release 360 245",
    ] {
        page.ask(request);
    }
    assert_eq!(page.pair(), "rect 310 210 100 50 | circle 400 240 100");
}
