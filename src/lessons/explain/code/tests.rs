use super::CodeFit;
use crate::language::Language;
use crate::lessons::course;
use crate::lessons::explain::Analysis;
use crate::lessons::listings::{Topic, listing};
use crate::motion::Response;
use crate::scene::{CodeLanguage, Scene};
use crate::testing::bodies;

fn fit(scene: &Scene) -> CodeFit {
    CodeFit::of(scene, &Analysis::of(scene))
}

fn lit_in(scene: &Scene) -> String {
    let trace = fit(scene).trace.unwrap();
    let line = trace.deciding().unwrap();
    format!("{} | {}", line.tag, line.working(Language::ENGLISH).replace(['\u{A0}', '\n'], " "))
}

#[test]
fn every_preset_with_a_listing_has_a_lit_line_in_every_language() {
    for preset in course::presets() {
        let CodeFit { topic, trace, remark } = fit(&preset.scene());
        let Some(trace) = trace else {
            assert!(remark.is_some(), "{}", preset.name);
            continue;
        };
        assert!(trace.deciding().is_some(), "{}", preset.name);
        for language in CodeLanguage::ALL {
            let lines = listing(topic, language).lines;
            for live in &trace.lines {
                assert!(live.place_in(&lines).is_some(), "{} in {language:?}: {}", preset.name, live.tag);
            }
        }
    }
}

#[test]
fn the_numbers_are_those_of_the_line_whichever_shape_is_a() {
    for (one, other, expected) in [
        ("point 7 2", "rect 5 0 -4 3", "x | x 7 > 5. No: x is out of the range."),
        ("rect 0 0 2 2", "circle 5 6 5", "compare | 3² + 4² ≤ 5². Yes: the distance is exactly 5."),
        ("segment 0 0 10 0", "circle 13 4 1", "end | 3² + 4² > 1². No: 5 is more than 1."),
        ("segment 0 0 10 0", "circle 5 2 3", "compare | 400 ≤ 900. Yes: 2 is less than 3."),
        ("segment 9 1 -9 1", "rect 3 0 -2 2", "side | i = 1: (1, 0) to (1, 2). Yes: it meets this side."),
        ("segment 0 0 4 4", "rect 3 0 1 2", "apart | no end is in, no side is met"),
        ("point 1 1", "polygon 0 0 4 0 0 4", "parity | Yes: it crosses 1, an odd number."),
        ("point 1 0", "polygon 0 0 4 0 0 4", "boundary | cross = 0, dot = -3. Yes: it is on this edge."),
    ] {
        for text in [format!("{one} | {other}"), format!("{other} | {one}")] {
            assert_eq!(lit_in(&Scene::of(bodies(&text))), expected, "{text}");
        }
    }
}

#[test]
fn of_two_shapes_of_a_kind_a_is_the_first_argument() {
    for (text, expected) in [
        ("circle 0 0 1 | circle 3 4 2", "compare | 3² + 4² > 3². No: 5 is more than 3."),
        ("rect 0 5 2 2 | rect 1 0 2 2", "y | 5..7 misses 0..2"),
        ("segment 0 0 2 0 | segment 0 1 0 3", "sides | c = 2, d = 6. Yes: their signs are the same."),
        ("segment 0 1 0 3 | segment 0 0 2 0", "sides | a = 2, b = 6. Yes: their signs are the same."),
        // The edge from (40, 0) to (0, 30) has the normal (−30, −40).
        ("rect 32 21 10 10 | polygon 0 0 40 0 0 30", "gap | -1800 < -1200. Yes: the shadows have a gap."),
        ("polygon 0 0 40 0 0 30 | rect 32 21 10 10", "gap | -1800 < -1200. Yes: the shadows have a gap."),
    ] {
        assert_eq!(lit_in(&Scene::of(bodies(text))), expected, "{text}");
    }
}

#[test]
fn a_ray_and_a_slide_get_their_recipes() {
    assert_eq!(fit(&course::named("rays").unwrap().scene()).topic, Topic::RayRect);
    let falling = Scene::of(bodies("rect 0 5 1 1 | rect -10 -1 30 1 | move 8 -10"));
    let sliding = Scene { response: Some(Response::Slide), ..falling.clone() };
    assert_eq!(lit_in(&sliding), "slide | x = 4, y = 0, dx = 4, dy = 0");
    assert_eq!(fit(&falling).topic, Topic::Sweep);
}

#[test]
fn each_preset_shows_the_listing_of_what_it_teaches() {
    // These have shapes that the function does not take, so they get a remark in place of numbers.
    let without_numbers = ["response-corner", "response-slope", "bounce-slope"];
    for preset in course::presets() {
        let CodeFit { topic, trace, remark } = fit(&preset.scene());
        let taught = match preset.name {
            "response-seam" | "response-play" | "response-thin-wall" => Topic::PushOut,
            "response-slope" => Topic::MoveInTiles,
            "your-code-move" => Topic::Slide,
            "tiles-ray" => Topic::RayTiles,
            "rays-shapes" => Topic::SegmentCircle,
            name if name.starts_with("tunnelling") => Topic::Sweep,
            name if name.starts_with("response") => Topic::Slide,
            name if name.starts_with("bounce") => Topic::Bounce,
            name if name.starts_with("tiles") => Topic::MoveInTiles,
            name if name.starts_with("rays") => Topic::RayRect,
            name => {
                assert!(Topic::PAIRS.contains(&topic), "{name}");
                assert!(trace.is_some() || remark.unwrap().english.contains("no listing"), "{name}");
                continue;
            }
        };
        assert_eq!(topic, taught, "{}", preset.name);
        assert_eq!(trace.is_none(), without_numbers.contains(&preset.name), "{}", preset.name);
    }
}

#[test]
fn a_recipes_numbers_are_those_worked_out_by_hand() {
    use Response::{Axes, Bounce, Flip, Push};
    for (text, response, expected) in [
        ("circle 0 0 1 | rect 5 -2 1 4 | move 16 0", None, "first | first = 0.25"),
        ("circle 0 0 1 | circle 10 0 1 moving -8 0 | move 8 0", None, "first | first = 0.5"),
        ("rect 0 0 1 4 | polygon 3 2 9 0 9 4 | move 4 0", None, "first | first = 0.5"),
        ("circle 0 0 1 | rect 5 -2 1 4 | move 3 0", None, "first | no corner touches during the move"),
        ("rect 0 0 4 4 | rect 5 -9 9 20 | move 2 0", Some(Push), "across | (-1, 0)"),
        ("rect 0 5 4 4 | rect -9 0 20 4 | move 0 -3", Some(Push), "upright | (0, 2)"),
        ("circle 0 5 1 | rect -9 -1 30 1 | move 6 -8", Some(Bounce), "reflect | dx = 6, dy = 8"),
        ("circle 0 5 1 | rect -9 -1 30 1 | move 6 -8", Some(Flip), "reflect | dx = 6, dy = 8"),
        // The corner's normal is (−0.8, 0.6).
        ("circle -9 3 5 | rect 0 -9 9 9 | move 25 0", Some(Bounce), "reflect | dx = -7, dy = 24"),
        ("rect 1 1 6 6 | tiles 0 0 10 10 ..X .-. | move 90 90", Some(Axes), "y | x = 14, y = 4"),
        ("rect 10 0 20 10 | tiles 0 0 10 10 X..X", None, "columns | c = 1..2"),
    ] {
        assert_eq!(lit_in(&Scene { response, ..Scene::of(bodies(text)) }), expected, "{text}");
    }
}

#[test]
fn a_ray_in_a_map_has_numbers_unless_it_only_grazes_a_cell() {
    let among_tiles = |ray: &str| {
        let bodies = bodies(&format!("segment {ray} | tiles 0 0 10 10 ... ..X"));
        Scene { bodies, ..course::named("tiles-ray").unwrap().scene() }
    };
    assert_eq!(lit_in(&among_tiles("5 15 35 15")), "hit | t = 0.5, c = 2, r = 1, nx = -1, ny = 0");
    assert_eq!(lit_in(&among_tiles("5 5 35 5")), "miss | nothing is in the way");
    for grazing in ["5 20 35 20", "30 15 50 15"] {
        assert!(fit(&among_tiles(grazing)).trace.is_none(), "{grazing}");
    }
}

#[test]
fn a_recipe_that_does_not_take_the_scene_says_why_and_has_no_numbers() {
    for (text, response, why) in [
        ("circle 0 0 2 | rect 1 0 4 4 | move 9 0", None, "start apart"),
        ("circle 0 0 2 | rect 1 0 4 4 | move 9 0", Some(Response::Bounce), "start outside"),
        ("circle 0 0 2 | rect 5 0 4 4 | move 5 0", Some(Response::Push), "only rectangles"),
        ("rect 0 0 2 2 | tiles 5 0 4 4 XX", None, "square cells from (0, 0)"),
        ("rect 1 1 2 2 | tiles 0 0 4 4 XX | move 1 0", Some(Response::Axes), "start outside"),
    ] {
        let fit = fit(&Scene { response, ..Scene::of(bodies(text)) });
        assert!(fit.trace.is_none() && fit.remark.unwrap().english.contains(why), "{text}");
    }
}

#[test]
fn the_numbers_of_a_condition_stand_under_its_if_in_every_language() {
    let trace = fit(&course::named("sat").unwrap().scene()).trace.unwrap();
    for language in CodeLanguage::ALL {
        let lines = listing(Topic::ConvexConvex, language).lines;
        let lit = &lines[trace.deciding().unwrap().place_in(&lines).unwrap()];
        assert!(lit.len() == 1 && lit[0].text.trim_start().starts_with("if "), "{lit:?}");
    }
}

#[test]
fn a_pair_with_no_listing_names_the_nearest() {
    let fit = fit(&Scene::of(bodies("capsule 0 0 5 0 1 | circle 9 9 1")));
    assert!(fit.trace.is_none() && fit.remark.unwrap().english.contains("Segment and circle"));
}
