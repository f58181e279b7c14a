use proptest::prelude::*;
use resvg::{tiny_skia, usvg};

use super::*;
use crate::geometry::{ShapeId, Vec2};
use crate::language::Language;
use crate::lessons::course;
use crate::platform::files::scene_in;
use crate::render::views::Background;
use crate::scene::notation::Reader;
use crate::scene::{Answer, Note, Theme};
use crate::testing::{bodies, seeded};

const AWKWARD: &str = "a < b & c ]]> --> </metadata><overlap-lab-scene>\"圆\"\\ \u{1}\r\n\tend\u{FFFF}";

fn style() -> Style {
    Style::new(Theme::Light, Language::ENGLISH)
}

fn lesson(name: &str) -> Scene {
    course::named(name).unwrap().scene()
}

fn bytes(scene: &Scene, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    Export::of_scene(scene.clone(), style(), Scale::ONE, format).unwrap().write(&mut bytes).unwrap();
    bytes
}

fn reopened(bytes: &[u8]) -> Result<Scene, Phrase> {
    scene_in(bytes, Some(Format::Png), &mut Reader::default())
}

#[test]
fn a_picture_restores_its_scene_whatever_the_caption_and_is_the_same_each_time() {
    let scene = Scene { caption: Some(AWKWARD.into()), ..lesson("tunnelling") };
    for format in [Format::Png, Format::Svg] {
        assert_eq!(reopened(&bytes(&scene, format)), Ok(scene.clone()));
        assert!(bytes(&scene, format) == bytes(&scene, format));
    }
}

#[test]
fn an_svg_is_well_formed_needs_no_font_and_describes_itself() {
    let scene = Scene { caption: Some("a < b & c ]]> -->".into()), ..lesson("rect-circle-corner") };
    let svg = String::from_utf8(bytes(&scene, Format::Svg)).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let text_of =
        |tag: &str| document.descendants().find(|node| node.has_tag_name(tag)).map(|node| node.text());
    assert_eq!(text_of("title"), Some(Some("a < b & c ]]> -->")));
    let description = text_of("desc").flatten().unwrap();
    assert!(description.starts_with("A is a 190 by 110 rectangle. B is a circle"), "{description}");
    assert!(description.ends_with("The answer is true. Caption: a < b & c ]]> -->"), "{description}");
    assert_eq!(text_of("text"), None);
}

#[test]
fn pixels_land_where_the_numbers_say_and_the_background_can_be_transparent() {
    let style = Style { background: Background::Transparent, ..style() };
    let pixels = Export::of_scene(lesson("rect-circle-corner"), style, Scale::DOUBLE, Format::Png)
        .unwrap()
        .pixels()
        .unwrap();
    let at = |x: usize, y: usize| &pixels.rgba[4 * (2 * y * 1600 + 2 * x)..][..4];
    assert_eq!([pixels.width, pixels.height], [1600, 960]);
    assert_eq!(at(500, 240), [0xD9, 0x2B, 0x2B, 255]);
    assert_eq!(at(675, 75)[3], 0);
}

#[test]
fn a_png_looks_as_another_renderer_draws_the_svg() {
    // The SVG rounds to a hundredth of a pixel, which can move an edge past one of a pixel's four rows of samples.
    const MOST_APART: u8 = 96;
    for (name, theme, language, background) in [
        ("find-the-bug", Theme::Light, Language::ENGLISH, Background::Paper),
        ("any-pair-star", Theme::Dark, crate::testing::chinese(), Background::Paper),
        ("tunnelling", Theme::Light, Language::ENGLISH, Background::Transparent),
    ] {
        let style = Style { background, ..Style::new(theme, language) };
        let export = |format| Export::of_scene(lesson(name), style, Scale::DOUBLE, format).unwrap();
        let mut svg = Vec::new();
        export(Format::Svg).write(&mut svg).unwrap();
        let ours = export(Format::Png).pixels().unwrap();
        let mut theirs = tiny_skia::Pixmap::new(ours.width, ours.height).unwrap();
        let tree =
            usvg::Tree::from_str(str::from_utf8(&svg).unwrap(), &Default::default(), &Default::default());
        resvg::render(&tree.unwrap(), tiny_skia::Transform::identity(), &mut theirs.as_mut());

        let premultiplied = ours.rgba.as_chunks().0.iter().flat_map(|&[red, green, blue, alpha]| {
            [red, green, blue, 255].map(|part| (u32::from(part) * u32::from(alpha) / 255) as u8)
        });
        let gaps: Vec<u8> =
            premultiplied.zip(theirs.data()).map(|(our, &their)| our.abs_diff(their)).collect();
        let (widest, visible) = (gaps.iter().max().unwrap(), gaps.iter().filter(|&&gap| gap > 4).count());
        assert!(*widest <= MOST_APART && visible < gaps.len() / 500, "{name}: {widest}, {visible}");
    }
}

#[test]
fn a_picture_without_a_scene_says_so() {
    let mut png = Vec::new();
    let picture = Picture::new(Vec2::new(4.0, 4.0));
    Export::of_picture(picture, Scale::ONE).unwrap().write(&mut png).unwrap();
    for picture in [&png[..], b"<svg/>", b"GIF89a"] {
        assert!(reopened(picture).unwrap_err().english.contains("holds no scene"));
    }
}

#[test]
fn a_character_that_no_font_has_is_named() {
    let export = |caption: &str| {
        Export::of_scene(
            Scene { caption: Some(caption.into()), ..lesson("rects") },
            style(),
            Scale::ONE,
            Format::Svg,
        )
    };
    assert!(export("crab 🦀").unwrap().warning().unwrap().english.contains("🦀 (U+1F980)"));
    assert_eq!(export("矩形 ≤ ü\ttab").unwrap().warning(), None);
}

#[test]
fn limits_and_still_gifs_are_refused_before_drawing() {
    let refusal = |scale, format| {
        Export::of_scene(lesson("rects"), style(), Scale::read(scale).unwrap(), format)
            .err()
            .unwrap()
            .english
            .clone()
    };
    assert!(refusal("21", Format::Png).contains("16384"));
    assert!(refusal("13", Format::Png).contains("64 megapixels"));
    assert!(refusal("1", Format::Gif).contains("needs a move"));
}

fn with_a_note(text: &str) -> Scene {
    let mut scene = lesson("rect-circle-corner");
    scene.notes.push(Note { text: text.into(), at: scene.framing().centre, to: None });
    scene
}

#[test]
fn names_and_notes_stay_text_and_come_back_whole() {
    for text in [
        AWKWARD,
        "</desc><script>alert(1)</script>&amp;",
        "''' \"\"\"\n[[note]]\\",
        " \0\u{85}\u{202E}\u{7F} ",
    ] {
        let mut scene = with_a_note(text);
        scene.bodies.set_name(ShapeId::A, text).unwrap();
        for format in [Format::Png, Format::Svg] {
            assert_eq!(reopened(&bytes(&scene, format)), Ok(scene.clone()));
        }
        let svg = String::from_utf8(bytes(&scene, Format::Svg)).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let tags: Vec<_> = document.root_element().children().filter(|node| node.is_element()).collect();
        let names: Vec<_> = tags.iter().map(|tag| tag.tag_name().name()).collect();
        assert_eq!(names, ["title", "desc", "metadata", "defs", "g"]);
        assert!(tags[..2].iter().all(|tag| tag.first_element_child().is_none()));
        assert!(!text.contains("script") || tags[1].text().unwrap().contains(&format!("Note: “{text}”")));
    }
}

#[test]
fn a_character_of_a_note_that_no_font_has_is_named() {
    let export = Export::of_scene(with_a_note("crab 🦀"), style(), Scale::ONE, Format::Png).unwrap();
    assert!(export.warning().unwrap().english.contains("🦀 (U+1F980)"));
}

#[test]
fn an_svg_with_its_answer_hidden_asks_in_its_title_and_does_not_tell_in_its_description() {
    let scene = Scene { answer: Some(Answer::Hidden), caption: None, ..lesson("rect-circle-corner") };
    let svg = String::from_utf8(bytes(&scene, Format::Svg)).unwrap();
    assert!(svg.contains("<title>Does A meet B?</title>") && svg.contains("to the right of A.</desc>"));
}

#[test]
fn a_quick_save_falls_back_on_the_next_folder() {
    let folder = tempfile::tempdir().unwrap();
    let export = Export::of_scene(lesson("rects"), style(), Scale::ONE, Format::Svg).unwrap();
    let saved = export.save_quickly(&[folder.path().join("missing"), folder.path().into()], "rects");
    assert_eq!(saved, Ok(folder.path().join("rects-001.svg")));
}

#[test]
fn version_1_pictures_still_open() {
    let expected =
        Scene::from_toml(include_str!("../../../tests/formats/scene-1.toml"), &mut Reader::default());
    assert_eq!(reopened(include_bytes!("../../../tests/formats/scene-1.png")), expected);
    assert_eq!(reopened(include_bytes!("../../../tests/formats/scene-1.svg")), expected);
    assert!(expected.is_ok());
}

#[test]
fn version_2_pictures_still_open() {
    let expected =
        Scene::from_toml(include_str!("../../../tests/formats/scene-2.toml"), &mut Reader::default());
    assert_eq!(reopened(include_bytes!("../../../tests/formats/scene-2.png")), expected);
    assert_eq!(reopened(include_bytes!("../../../tests/formats/scene-2.svg")), expected);
    assert!(expected.is_ok());
}

#[test]
fn a_picture_restores_every_obstacle_and_name() {
    let mut scene = Scene::of(bodies(&format!("rect 9 9 50 50 angle 5{}", " | circle 90 90 5".repeat(200))));
    for id in [ShapeId::A, ShapeId::Obstacle(199)] {
        scene.bodies.set_name(id, AWKWARD).unwrap();
    }
    for format in [Format::Png, Format::Svg] {
        assert_eq!(reopened(&bytes(&scene, format)), Ok(scene.clone()));
    }
    assert!(roxmltree::Document::parse(&String::from_utf8(bytes(&scene, Format::Svg)).unwrap()).is_ok());
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_picture_gives_a_message_or_a_scene_that_round_trips(
        is_png: bool, edits in prop::collection::vec((0..900usize, any::<u8>()), 1..4), length in 0..4000usize
    ) {
        let mut file = if is_png { include_bytes!("../../../tests/formats/scene-1.png").to_vec() } else { include_bytes!("../../../tests/formats/scene-1.svg").to_vec() };
        edits.into_iter().for_each(|(at, byte)| file[at] = byte);
        file.truncate(length);
        match reopened(&file) {
            Ok(scene) => prop_assert_eq!(Scene::from_toml(&scene.to_toml(), &mut Reader::default()), Ok(scene)),
            Err(message) => prop_assert!(!message.english.is_empty() && !message.get(crate::testing::chinese()).is_empty()),
        }
    }
}
