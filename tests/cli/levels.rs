//! A game's own level, wherever a scene opens, and under `--level`.

use serde_json::json;

use super::sandbox::Sandbox;

const FALL: &str = "rect 40 40 20 24 | move 0 90";
const TILED: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="art" tilewidth="16" tileheight="16"><image source="missing.png"/></tileset>
 <layer name="Walls" width="3" height="2"><data encoding="csv">0,0,0,1,1,1</data></layer>
 <objectgroup name="Things"><object name="crate" template="parts/crate.tx" x="40" y="8"/></objectgroup>
</map>"#;

fn with_a_cave() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("cave.txt", "\u{FEFF}The cave\r\n#....#\r\n#..=.#\r\n#P...#\r\nXXXXXX\r\n");
    sandbox
}

#[test]
fn check_adds_a_level_with_y_down() {
    let sandbox = with_a_cave();
    let arguments = ["check", "--json", FALL, "--level", "cave.txt", "--solid", "X#"];
    let hit = &sandbox.json_lines(&arguments)[0]["hit"];
    assert_eq!((&hit["cell"], &hit["side"]), (&json!([1, 3]), &json!("top")));
    assert!(sandbox.run(&arguments).errors.contains("line 1 was passed over: The cave"));
    let upwards = sandbox.json_lines(&[&arguments[..], &["--y-axis", "up"]].concat());
    assert_eq!(upwards[0]["hit"]["side"], "bottom");
}

#[test]
fn each_line_of_a_file_is_tested_in_the_level_and_keeps_its_own_obstacles() {
    let sandbox = with_a_cave();
    sandbox.write("pairs.txt", "point 5 5\npoint 20 20\npoint 20 20 | circle 20 20 1\n");
    let arguments = ["check", "--file", "pairs.txt", "--level", "cave.txt", "--solid", "#", "--cell", "16"];
    assert_eq!(sandbox.output(&arguments), "true\nfalse\ntrue\n");
}

#[test]
fn a_scenes_obstacles_serve_as_a_level() {
    let sandbox = Sandbox::new();
    sandbox.write("room.toml", "a = 'circle 0 0 5'\nb = 'rect 10 0 5 5'\nmore = ['rect 20 0 5 5']");
    for (point, verdict) in [("point 0 0", "false\n"), ("point 12 2", "true\n"), ("point 22 2", "true\n")] {
        assert_eq!(sandbox.output(&["check", point, "--level", "room.toml"]), verdict);
    }
}

#[test]
fn with_several_kinds_no_command_guesses() {
    let sandbox = with_a_cave();
    for command in [&["check", FALL, "--level"][..], &["scene"], &["render", "-o", "cave.svg"]] {
        let message = sandbox.refusal(&[command, &["cave.txt"]].concat());
        assert!(message.contains("# (6), X (6), = (1), P (1)") && message.contains("--solid"), "{message}");
    }
    assert!(sandbox.refusal(&["check", "point 0 0 | point 0 0", "--solid", "X"]).contains("is for a level"));
}

#[test]
fn a_level_prints_and_renders_as_a_scene() {
    let sandbox = with_a_cave();
    let flags = ["cave.txt", "--solid", "X#", "--one-way", "="];
    let scene = sandbox.output(&[&["scene"], &flags[..]].concat());
    assert!(
        scene.contains("X....X\nX..-.X\nX....X\nXXXXXX") && scene.contains("y_axis = \"down\""),
        "{scene}"
    );
    sandbox.output(&[&["render", "-o", "pictures/", "--format", "svg"], &flags[..]].concat());
    assert_eq!(sandbox.output(&["scene", "pictures/cave.svg"]), scene);
}

#[test]
fn a_tiled_map_opens_with_no_picture_and_finds_its_templates() {
    let sandbox = Sandbox::new();
    sandbox.write("maps/one.tmx", TILED);
    sandbox.write("maps/parts/crate.tx", "<template><object width='8' height='8'/></template>");
    let scene = sandbox.output(&["scene", "maps/one.tmx"]);
    assert!(scene.contains("tiles 0 0 16 16\n...\nXXX") && scene.contains("rect 40 8 8 8"), "{scene}");
    let run = sandbox.run(&["check", "point 44 10", "--level", "maps/one.tmx", "--layer", "Walls"]);
    assert!(run.out == "false\n" && run.errors.contains("\"Things\" are left out"), "{}", run.errors);
}

#[test]
fn a_file_that_cannot_be_a_level_says_why() {
    let sandbox = Sandbox::new();
    for (name, contents, cause) in [
        ("gbk.txt", &b"\xb7\xbd\xb7\xbd\n\xb7\xbd\xb7\xbd"[..], "not UTF-8"),
        ("notes.txt", b"Buy milk.\nCall home.", "no level was found"),
        ("empty.csv", b"", "no level was found"),
        ("cut.tmx", &TILED.as_bytes()[..250], "damaged"),
        ("huge.txt", &vec![b'X'; 17 << 20], "16 MB"),
    ] {
        sandbox.write(name, contents);
        let message = sandbox.refusal(&["scene", name]);
        assert!(message.contains(name) && message.contains(cause), "{message}");
    }
}
