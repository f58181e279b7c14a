//! The keys of version 3, and how files from before it open.

use crate::geometry::ShapeId;
use crate::language::Phrase;
use crate::scene::notation::Reader;
use crate::scene::{Depth, Look, Query, Scene, StatedQuery};
use crate::testing::{bodies, shape};

const SEGMENTS: &str = "a = 'segment 300 100 500 300'\nb = 'segment 250 200 600 200'\n";

fn read(text: &str) -> Result<Scene, Phrase> {
    Scene::from_toml(text, &mut Reader::default())
}

fn is_a_ray(text: &str) -> bool {
    matches!(read(text).unwrap().query(), Query::Ray(_))
}

#[test]
fn the_sample_of_version_3_opens_whole_and_is_written_back_the_same() {
    let sample = include_str!("../../../tests/formats/scene-3.toml");
    assert!(is_a_ray(sample));
    assert_eq!(read(sample).unwrap().to_toml(), sample);
}

#[test]
fn the_look_and_the_depth_are_read_written_and_kept_with_their_comments() {
    let usual = read(SEGMENTS).unwrap();
    assert_eq!((usual.look(), usual.depth()), (Look::Full, Depth::Shown));
    let file = format!("version = 3\n{SEGMENTS}look = 'Plain' # quiet\ndepth = 'hidden'\n");
    let scene = read(&file).unwrap();
    assert!(scene.to_toml().ends_with("look = \"plain\"\ndepth = \"hidden\"\n"));
    assert_eq!(scene.to_toml_over(&file), file);
    let saved = usual.with_the_keys_of(&scene).to_toml_over(&file);
    assert!(saved.ends_with("look = \"full\" # quiet\ndepth = \"shown\"\n"), "{saved}");
    let refusal = read(&format!("{SEGMENTS}look = 'plane'")).unwrap_err().english.clone();
    assert!(refusal.starts_with("line 3: look:") && refusal.contains("\"plain\""), "{refusal}");
}

#[test]
fn only_the_query_makes_a_ray() {
    for more in ["", "names = ['L1', 'L2']", "more = ['point 1 1']"] {
        assert!(!is_a_ray(&format!("version = 3\n{SEGMENTS}{more}")), "{more}");
        assert!(is_a_ray(&format!("version = 3\nquery = 'ray'\n{SEGMENTS}{more}")), "{more}");
    }
}

#[test]
fn an_older_file_keeps_its_ray_when_it_is_opened_and_saved() {
    for version in ["", "version = 1\n", "version = 2\n"] {
        for (more, was_a_ray) in [
            ("", false),
            ("names = ['', 'L2']", false),
            ("names = ['L1', 'L2']", true),
            ("more = ['point 1 1']", true),
            ("names = ['L1']\nmethod = 'bounds'", false),
            ("names = ['L1']\nmove = '0 0'", false),
        ] {
            let old = format!("# mine\n{version}{SEGMENTS}{more}\n");
            let saved = read(&old).unwrap().to_toml_over(&old);
            assert!(saved.contains("# mine") && saved.contains("version = 3"), "{saved}");
            assert_eq!([is_a_ray(&old), is_a_ray(&saved)], [was_a_ray; 2], "{old}");
        }
    }
}

#[test]
fn a_ray_that_cannot_be_cast_is_refused_with_its_line() {
    for rest in [
        format!("{SEGMENTS}move = '1 1'"),
        format!("{SEGMENTS}method = 'bounds'"),
        "a = 'point 1 1'\nb = 'point 2 2'".into(),
    ] {
        let refusal = read(&format!("version = 3\nquery = 'ray'\n{rest}")).unwrap_err().english.clone();
        assert!(refusal.starts_with("line 2: query: a ray needs a segment"), "{refusal}");
    }
}

#[test]
fn an_edit_that_leaves_no_segment_drops_the_ray() {
    let mut scene = Scene::of_notation(bodies("segment 0 0 9 9 | point 1 1 | point 2 2"));
    assert_eq!(scene.query, Some(StatedQuery::Ray));
    *scene.bodies.shape_mut(ShapeId::A) = shape("circle 0 0 1");
    scene.drop_what_does_not_apply();
    assert_eq!(read(&scene.to_toml()).unwrap().query, None);
}

const FULL: &str = include_str!("../../../tests/formats/scene-3-figure.toml");

fn scene_in(text: &str) -> Result<Scene, String> {
    Scene::from_toml(text, &mut Reader::default()).map_err(|cause| cause.english.to_string())
}

#[test]
fn moves_vertices_scenery_and_arrows_are_written_as_they_were_read() {
    assert_eq!(scene_in(FULL).unwrap().to_toml(), FULL);
}

#[test]
fn a_mistake_in_them_is_refused_with_its_line() {
    for (right, wrong, cause) in [
        ("0.8", "1.5", "line 6: restitution: expected a number from 0 to 1"),
        (
            "\"p4\"",
            "\"p4\", \"p5\"",
            "line 4: vertices: obstacle 0: there are 3 names for a shape of 2 points",
        ),
        ("amber", "red", "line 10: colour: unknown value"),
        ("80 24", "80 24 moving 1 1", "stands still"),
        (
            "restitution = 0.8",
            "response = 'bounce'",
            "line 6: response: a response needs obstacles that stand still",
        ),
        ("500 300\"", "500 300 moving 1 1\"\nmove = '1 1'", "line 3: move: A's move is given twice"),
        ("dashed = true", "frames = 3", "line 11: frames: move it above the first [[scenery]]"),
        ("to = \"330 200\"", "", "line 13: this [[note]] needs the key text"),
    ] {
        let message = scene_in(&FULL.replace(right, wrong)).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn saving_over_them_keeps_the_comments() {
    let file = FULL
        .replace("500 300\"", "500 300 moving 1 1\" # L1")
        .replace("[[scenery]]", "# a brick\n[[scenery]]");
    let mut scene = scene_in(&file).unwrap();
    scene.scenery[0].is_dashed = false;
    scene.bodies.set_motion(crate::testing::bodies("point 0 0 | point 0 0 | move 2 2").motion());
    assert_eq!(
        scene.to_toml_over(&file),
        file.replace("dashed = true\n", "").replace("moving 1 1", "moving 2 2")
    );
}

#[test]
fn a_tile_map_is_written_with_a_line_for_each_row() {
    let sample = include_str!("../../../tests/formats/scene-3-tiles.toml");
    let scene = read(sample).unwrap();
    assert_eq!(
        scene.bodies,
        bodies("rect 40 40 20 24 | tiles 0 0 32 32 X....X X.--.X X....X XXXXXX | move 0 90")
    );
    assert_eq!([scene.to_toml(), scene.to_toml_over(sample)], [sample; 2]);
    assert_eq!(read(&sample.replace('\n', "\r\n")).unwrap(), scene);
}
