use crate::geometry::ShapeId;
use crate::language::Phrase;
use crate::scene::notation::Reader;
use crate::scene::*;
use crate::testing::{bodies, shape};

const PAIR: &str = "a = \"point 1 2\"\nb = \"circle 3 4 5\"\n";

fn read(text: &str) -> Result<Scene, Phrase> {
    Scene::from_toml(text, &mut Reader::default())
}

#[test]
fn version_2_opens_whole_and_only_its_version_changes() {
    let sample = include_str!("../../../tests/formats/scene-2.toml");
    let scene = read(sample).unwrap();
    assert_eq!(scene.to_toml(), sample.replace("version = 2", "version = 3"));
    assert_eq!((scene.bodies.obstacle_count(), scene.bodies.name(ShapeId::Obstacle(2))), (3, Some("wall")));
}

#[test]
fn so_does_a_sample_with_the_keys_of_a_figure() {
    let sample = include_str!("../../../tests/formats/scene-2-figure.toml");
    let scene = read(sample).unwrap();
    assert_eq!(
        (scene.to_toml(), scene.notes[1].text.as_str()),
        (sample.replace("version = 2", "version = 3"), "接缝")
    );
}

#[test]
fn moving_one_obstacle_leaves_the_others_as_they_were_typed() {
    let text = format!("version = 2\n{PAIR}more = [\n  'Point(1, 1)', # near\n  \"point 2 2\", # far\n]\n");
    let mut scene = read(&text).unwrap();
    *scene.bodies.shape_mut(ShapeId::Obstacle(2)) = shape("point 2 3");
    assert_eq!(scene.to_toml_over(&text), text.replace("2 2", "2 3").replace("version = 2", "version = 3"));
}

#[test]
fn a_scene_at_every_limit_reads_back_whole() {
    let polygon = format!("polygon{}", " -999999999.999999999".repeat(40));
    let mut scene = Scene::of(bodies(&[polygon.as_str(); 201].join(" | ")));
    for (id, piece) in scene.bodies.ids().zip(["\u{1}", "\u{1F980}", "\"\\", "\r\n", " ]]>"].iter().cycle()) {
        scene.bodies.set_name(id, &piece.chars().cycle().take(200).collect::<String>()).unwrap();
    }
    for text in [scene.to_toml(), scene.to_toml_over(PAIR)] {
        assert_eq!(read(&text).as_ref(), Ok(&scene));
    }
}

#[test]
fn a_refusal_names_the_obstacle_and_its_own_line() {
    let heavy = format!("'polygon{}',", " 1 2".repeat(1000));
    for (lines, start) in [
        ("more = [\n'point 1 1',\n'rect 1 2 3',\n]".into(), "line 5: more: obstacle 2: cannot read"),
        ("more = [\n7]".into(), "line 4: more: obstacle 1: expected text"),
        ("more = 'point 1 1'".into(), "line 3: more: expected a list"),
        (format!("names = ['',\n'{}']", "x".repeat(201)), "line 4: names: obstacle 0: the name is longer"),
        ("names = ['a', 'b', 'c']".into(), "line 3: names: there are 3 names for 2 shapes"),
        (
            format!("more = [{}]", "'?',".repeat(200)),
            "line 3: more: there are 201 obstacles; the limit is 200",
        ),
        (format!("more = [{}]", heavy.repeat(4)), "line 3: more: the obstacles have 4001 vertices"),
    ] {
        let message = read(&format!("{PAIR}{lines}")).unwrap_err().english.clone();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn several_obstacles_are_pasted_with_bars_or_one_a_line() {
    let pasted = |text: &str| Pasted::read(text, &mut Reader::default());
    let plain = "rect 1 2 3 4 angle 5 | circle 5 6 7 | point 8 9";
    for text in [
        plain,
        "rect 1 2 3 4 angle 5\ncircle 5 6 7 # ball\n\npoint 8 9",
        "rect 1 2 3 4 angle 5 | circle 5 6 7 |\npoint 8 9",
        "9:00:00 | INFO | Rect(1, 2, 3, 4) angle 5\n9:00:01 | INFO | Circle(5, 6, 7)\n9:00:02 | INFO | Point(8, 9)",
    ] {
        assert_eq!(pasted(text), Ok(Pasted::Pair(bodies(plain))), "{text}");
    }
    let moving = format!("{plain} | move 1 2");
    assert_eq!(pasted(&moving.replace(" | ", "\n")), Ok(Pasted::Pair(bodies(&moving))));
    assert!(pasted("point 0 0\npoint 1 1\nrect 1 2\npoint 2 2").unwrap_err().english.starts_with("line 3"));
}
