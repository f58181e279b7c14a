//! Each quantity has one colour in the picture, the steps and the code.

use crate::geometry::ShapeId;
use crate::language::{Language, Quantity};
use crate::lessons::course;
use crate::lessons::explain::Analysis;
use crate::render::picture::{Colour, Item};
use crate::render::views::{Figure, Style};
use crate::scene::{CodeLanguage, Layers, Scene, Theme};
use crate::testing::bodies;

fn texts_in(scene: &Scene, style: Style, wanted: Colour) -> Vec<String> {
    let items = Figure::new(scene, &Analysis::of(scene), style).draw().items;
    let text = |item| match item {
        Item::Text { text, colour, .. } if colour == wanted => Some(text.replace('\u{A0}', " ")),
        _ => None,
    };
    items.into_iter().filter_map(text).collect()
}

fn with_the_band(preset: &str) -> Scene {
    let show = Layers::from_list("labels construction readout explanation code").ok();
    Scene { show, ..course::named(preset).unwrap().scene() }
}

#[test]
fn dx_dy_and_r_keep_their_colours_from_the_picture_to_the_lit_line() {
    for (theme, language) in [(Theme::Light, Language::ENGLISH), (Theme::Dark, crate::testing::chinese())] {
        for (quantity, expected) in [
            (Quantity::X, ["dx 70", "dx = 70", "70²", "dx"]),
            (Quantity::Y, ["dy 40", "dy = 40", "40²", "dy"]),
            (Quantity::Radius, ["r 100", "r²", "100²", "r"]),
        ] {
            let style = Style::new(theme, language);
            let texts =
                texts_in(&with_the_band("rect-circle-corner"), style, theme.palette().quantity(quantity));
            assert!(expected.iter().all(|&text| texts.contains(&text.into())), "{texts:?}");
        }
    }
}

#[test]
fn the_listing_has_the_pictures_colours_in_every_language() {
    let style = Style::new(Theme::Light, Language::ENGLISH);
    let violet = style.theme.palette().quantity(Quantity::Y);
    for preset in ["rect-circle", "circles", "rects", "segments", "sat", "rays"] {
        for code in CodeLanguage::ALL {
            let show = Layers::from_list("code").ok();
            let scene = Scene { code: Some(code), show, ..course::named(preset).unwrap().scene() };
            let is_a_variable = |text: &String| text.starts_with(char::is_alphabetic) && !text.contains(' ');
            assert!(texts_in(&scene, style, violet).iter().any(is_a_variable), "{preset} in {code:?}");
        }
    }
}

#[test]
fn only_the_answer_that_is_the_verdict_is_red_or_blue() {
    let (style, palette) = (Style::new(Theme::Light, Language::ENGLISH), Theme::Light.palette());
    // They meet on x, and not on y.
    let scene = with_the_band("rects-x-only");
    assert!(texts_in(&scene, style, palette.verdict(true)).is_empty());
    assert!(texts_in(&scene, style, palette.verdict(false)).contains(&"No:".into()));
}

#[test]
fn beside_a_named_shape_no_obstacle_among_several_is_called_b() {
    let mut scene =
        Scene::of(bodies("circle 400 300 20 | rect 100 100 90 60 | rect 350 100 90 60 | rect 600 100 90 60"));
    scene.bodies.set_name(ShapeId::A, "ball").unwrap();
    let style = Style::new(Theme::Light, Language::ENGLISH);
    assert_eq!(
        texts_in(&scene, style, style.theme.palette().verdict(false)),
        ["false", "obstacle 1", "ball"]
    );
    let sentence = Analysis::of(&scene).explanation.sentence.english.clone();
    assert!(sentence.starts_with("The nearest point of obstacle 1 is on its top"), "{sentence}");
}
