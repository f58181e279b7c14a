use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::Sandbox;

#[test]
fn a_pair_is_two_arguments_or_one_and_false_is_no_error() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.output(&["check", "rect 0.7 0 0.1 1", "point 0.8 1"]), "true\n");
    assert_eq!(sandbox.output(&["check", "rect 0.7 0 0.1 1 | point 0.800000001 1"]), "false\n");
    assert_eq!(
        sandbox.output(&["check", "circle 100 240 10", "rect 420 140 10 200", "move 600 0"]),
        "true\n"
    );
}

#[test]
fn a_bad_shape_is_quoted_with_the_expected_form() {
    let message = Sandbox::new().refusal(&["check", "rect 1 2 3", "point 0 0"]);
    assert!(message.contains("rect 1 2 3") && message.contains("rect X Y W H"), "{message}");
}

#[test]
fn json_has_every_field_for_each_relation() {
    let answer = |pair| Sandbox::new().json_lines(&["check", "--json", pair]).remove(0);
    assert_eq!(
        answer("Circle(0, 0, 1f) | circle 5 0 2 | move 8 0"),
        json!({"a": "circle 0 0 1", "b": "circle 5 0 2", "overlap": true, "relation": "apart", "distance": 2.0,
            "closest": [[1.0, 0.0], [3.0, 0.0]], "depth": null, "push": null, "time": 0.25, "meets": [0],
            "hit": {"obstacle": 0, "time": 0.25, "point": [3.0, 0.0], "normal": [-1.0, 0.0], "side": null},
            "way_out": null})
    );
    assert_eq!(
        answer("rect 0 0 4 4 | rect 3 0 4 4"),
        json!({"a": "rect 0 0 4 4", "b": "rect 3 0 4 4", "overlap": true, "relation": "overlapping",
            "distance": 0.0, "closest": null, "depth": 1.0, "push": [-1.0, 0.0], "time": null, "meets": [0],
            "way_out": [-1.0, 0.0]})
    );
    assert_eq!(answer("rect 0 0 4 4 | rect 4 0 4 4")["relation"], "touching");
    assert_eq!(answer("polygon 0 0 9 0 9 9 5 2 0 9 | point 1 1")["relation"], "meeting");
}

#[test]
fn each_of_several_obstacles_may_be_an_argument_but_needs_its_quotes() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.output(&["check", "point 5 5", "point 0 0", "point 1 1", "circle 5 5 1"]), "true\n");
    assert_eq!(sandbox.output(&["check", "point 5 5", "point 0 0", "point 1 1", "move 1 0"]), "false\n");
    assert!(sandbox.refusal(&["check", "point", "5", "5", "point", "0", "0"]).contains("in quotes"));
}

#[test]
fn with_several_obstacles_the_fields_and_the_explanation_tell_of_the_deciding_one() {
    let sandbox = Sandbox::new();
    let pair = "point 0 0 | rect 6 -1 1 2 | point 0 1 | rect 2 -1 1 2 | move 8 0";
    let answer = sandbox.json_lines(&["check", "--json", pair]).remove(0);
    assert_eq!(
        ["overlap", "meets", "obstacle", "b", "distance", "time"].map(|field| answer[field].clone()),
        [json!(true), json!([0, 2]), json!(2), json!("rect 2 -1 1 2"), json!(2.0), json!(0.25)]
    );
    let explained = sandbox.output(&["check", "--explain", pair]);
    assert!(
        explained.contains("B is obstacle 2") && explained.contains("also meets obstacle 0"),
        "{explained}"
    );
}

#[test]
fn a_method_answers_for_every_obstacle_or_names_the_one_that_it_cannot() {
    let (sandbox, pair) = (Sandbox::new(), "rect 9 9 1 1 | point 0 0 | circle 0 0 10 | capsule 0 0 1 1 9");
    assert_eq!(
        sandbox.json_lines(&["check", "--json", "--method", "bounds", pair])[0]["meets"],
        json!([1, 2])
    );
    assert!(sandbox.refusal(&["check", "--method", "tutorial", pair]).contains("obstacle 2"));
}

#[test]
fn only_the_verdict_follows_the_method() {
    let (sandbox, pair) = (Sandbox::new(), "rect 250 140 300 200 | circle 245 170 20");
    let answer = sandbox.json_lines(&["check", "--json", "--method", "tutorial", pair]).remove(0);
    assert_eq!([&answer["overlap"], &answer["depth"]], [&json!(false), &json!(15.0)]);
    let moving = format!("{pair} | move 1 0");
    assert!(sandbox.refusal(&["check", "--method", "bounds", &moving]).contains("needs the exact method"));
}

#[test]
fn an_explanation_is_the_verdict_the_sentence_the_gap_and_the_steps() {
    let (sandbox, pair) = (Sandbox::new(), "rect 0 0 10 10 | circle 13 14 4");
    let explained = sandbox.output(&["check", "--explain", pair]);
    let lines: Vec<_> = explained.lines().collect();
    assert_eq!(lines[0], "false");
    assert!(lines[1].contains("corner") && lines[2].contains("apart") && lines[3].starts_with("1. "));
    assert!(explained.ends_with("3² + 4² > 4². No: 5 is more than 4.\n"), "{explained}");
    assert!(sandbox.output(&["--lang", "zh", "check", "--explain", pair]).contains('圆'));
}

#[test]
fn the_readmes_show_what_check_prints() {
    for readme in [include_str!("../../README.md"), include_str!("../../README.zh-CN.md")] {
        let (_, example) = readme.split_once("$ overlap-lab check ").unwrap();
        let (command, rest) = example.split_once('\n').unwrap();
        let (flags, shapes) = command.split_once('"').unwrap();
        let mut arguments = vec!["check"];
        arguments.extend(flags.split_whitespace());
        arguments.extend(shapes.split('"').step_by(2));
        let shown = rest.split("```").next().unwrap();
        assert_eq!(Sandbox::new().output(&arguments), shown.replace('\r', ""));
    }
}

#[test]
fn a_bad_line_keeps_its_place_and_the_rest_still_run() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "pairs.txt",
        "# hits\npoint 0 0 | point 0 0  # same\n\ncircel 1 2 3 | point 0 0\npoint 0 0 | point 0 1",
    );
    let run = sandbox.run(&["check", "--file", "pairs.txt"]);
    assert_eq!(run.out, "true\nerror\nfalse\n");
    assert!(!run.succeeded && run.errors.contains("line 4"), "{}", run.errors);
    let as_json = sandbox.run(&["check", "--json", "--file", "pairs.txt"]).out;
    assert!(as_json.lines().nth(1).unwrap().starts_with("{\"error\":\"line 4"));
}

#[test]
fn a_file_from_powershell_reads_as_a_clean_one_and_warns_of_rounding_once() {
    let sandbox = Sandbox::new();
    let text = "\u{FEFF}POINT 0.0000000001 0 | point 0 0\r\n圆（０，０，１） | point 2.0000000002 0\r\n";
    sandbox.write("碰撞 日志.TXT", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let run = sandbox.run(&["check", "--file", "碰撞 日志.TXT"]);
    assert_eq!(run.out, "true\nfalse\n");
    assert!(run.errors.lines().count() == 1 && run.errors.contains("0.0000000001"), "{}", run.errors);
}

#[test]
fn standard_input_is_answered_as_it_comes_and_a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["check", "--file", "-"]);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut input, mut answer) = (child.stdin.take().unwrap(), String::new());
    writeln!(input, "point 0 0 | point 0 0").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "true\n");
    while writeln!(input, "point 0 0 | point 0 0").is_ok() {}
    let end = child.wait_with_output().unwrap();
    assert!(end.status.success() && end.stderr.is_empty());
}

#[test]
fn a_still_segment_as_a_has_a_hit_and_its_first_obstacle_is_the_one_described() {
    let answer = |pair| Sandbox::new().json_lines(&["check", "--json", pair]).remove(0);
    let blocked = answer("segment 0 1 10 1 | rect 8 0 1 2 | rect 4 0 1 2");
    assert_eq!(
        blocked["hit"],
        json!({"obstacle": 1, "time": 0.4, "point": [4.0, 1.0], "normal": [-1.0, 0.0], "side": "left"})
    );
    assert_eq!(blocked["b"], "rect 4 0 1 2");
    assert_eq!(
        answer("segment 0 1 10 1 | circle 0 0 2")["hit"],
        json!({"obstacle": 0, "time": 0.0, "point": [0.0, 1.0], "normal": null, "side": null})
    );
    assert_eq!(answer("segment 0 1 10 1 | point 0 0").get("hit"), Some(&json!(null)));
    assert_eq!(answer("point 0 1 | segment 0 1 10 1").get("hit"), None);
}

#[test]
fn an_explanation_of_a_ray_ends_with_its_hit() {
    for pair in ["segment 0 1 10 1 | rect 4 0 1 2", "segment 0 1 10 1 | rect 8 0 1 2 | rect 4 0 1 2"] {
        let explained = Sandbox::new().output(&["check", "--explain", pair]);
        assert!(
            explained.ends_with("the left side of B: t = 0.4 at (4, 1), normal (-1, 0)\n"),
            "{explained}"
        );
    }
}

const ON_A_SEAM: &str = "rect 3 0 6 4 | rect 10 -5 10 5 | rect 0 -5 10 5 | move 2 -3";

#[test]
fn a_landing_is_a_hit_and_a_walk_along_the_floor_is_none() {
    let sandbox = Sandbox::new();
    let (landing, walk) =
        ("circle 3 5 1 | rect 0 -5 10 5 | move 0 -8", "rect 1 0 2 2 | rect 0 -5 10 5 | move 4 0");
    assert_eq!(
        sandbox.json_lines(&["check", "--json", landing])[0]["hit"],
        json!({"obstacle": 0, "time": 0.5, "point": [3.0, 0.0], "normal": [0.0, 1.0], "side": "top"})
    );
    assert!(
        sandbox
            .output(&["check", "--explain", landing])
            .contains("top of B: t = 0.5 at (3, 0), normal (0, 1)")
    );
    let answer = sandbox.json_lines(&["check", "--json", walk]).remove(0);
    assert_eq!([answer.get("time"), answer.get("hit")], [Some(&json!(0.0)), Some(&json!(null))]);
    assert!(sandbox.output(&["check", "--explain", walk]).contains("slides along, no hit"));
}

#[test]
fn the_way_out_leaves_all_the_obstacles_and_concave_ones_too() {
    let sandbox = Sandbox::new();
    for pair in [
        "rect 7 -4 6 6 | rect -20 -20 50 20 | rect 10 0 20 20",
        "rect 7 -4 6 6 | polygon -20 -20 30 -20 30 20 10 20 10 0 -20 0",
    ] {
        assert_eq!(sandbox.json_lines(&["check", "--json", pair])[0]["way_out"], json!([-3.0, 4.0]));
        assert!(sandbox.output(&["check", "--explain", pair]).contains("(-3, 4), way out"), "{pair}");
    }
}

#[test]
fn only_push_snags_on_a_seam() {
    let sandbox = Sandbox::new();
    for (response, x) in [("push", 1.0), ("axes", 2.0), ("slide", 2.0)] {
        let answer = sandbox.json_lines(&["check", "--json", "--response", response, ON_A_SEAM]).remove(0);
        assert_eq!(answer["travel"], json!([x, 0.0]), "{response}");
        let told = sandbox.output(&["check", "--explain", "--response", response, ON_A_SEAM]);
        assert!(told.ends_with(&format!("travel ({x}, 0)\n")), "{told}");
    }
    assert_eq!(sandbox.json_lines(&["check", "--json", ON_A_SEAM])[0].get("travel"), None);
}

/// A gear, or with few vertices a star, centred on the x axis.
fn gear(vertices: u32, inner_radius: f64, x: f64) -> String {
    let corner = |i: u32| {
        let radius = if i.is_multiple_of(2) { 200.0 } else { inner_radius };
        let (sin, cos) = (std::f64::consts::TAU * f64::from(i) / f64::from(vertices)).sin_cos();
        format!(" {:.3} {:.3}", x + radius * cos, radius * sin)
    };
    format!("polygon{}", (0..vertices).map(corner).collect::<String>())
}

#[test]
fn a_way_out_or_a_travel_that_cannot_be_worked_out_is_an_error_but_the_verdict_is_not() {
    let sandbox = Sandbox::new();
    let [inside, clear, b] = [0.0, -500.0, 90.0].map(|x| gear(1000, 150.0, x));
    sandbox.write("inside.txt", format!("{inside} | {b}\npoint 0 0 | point 0 0"));
    assert_eq!(sandbox.output(&["check", "--file", "inside.txt"]), "true\ntrue\n");
    let run = sandbox.run(&["check", "--explain", "--file", "inside.txt"]);
    assert!(!run.succeeded && run.out.starts_with("error\ntrue\n"));
    assert!(run.errors.contains("line 1: the way out could not be worked out: too many edges"));

    sandbox.write("pushed.txt", format!("{clear} | {b} | move 500 0"));
    let run = sandbox.run(&["check", "--json", "--response", "push", "--file", "pushed.txt"]);
    assert!(!run.succeeded && run.out.starts_with(r#"{"error":"line 1: the travel could not be worked out"#));
}

#[test]
fn render_finds_the_way_out_that_check_finds() {
    let (sandbox, stars) = (Sandbox::new(), format!("{} | {}", gear(24, 90.0, 0.0), gear(24, 90.0, 90.0)));
    let way_out = sandbox.json_lines(&["check", "--json", &stars]).remove(0)["way_out"].take();
    let pushed = format!("{stars} | move 0.001 0");
    sandbox.write("stars.toml", sandbox.output(&["scene", &pushed]) + "response = 'push'");
    sandbox.output(&["render", "stars.toml", "-o", "stars.svg"]);
    assert!(way_out.is_array());
    assert!(String::from_utf8(sandbox.read("stars.svg")).unwrap().contains("is pushed out"));
}

#[test]
fn travel_keeps_the_billionth_that_leaves_a_point_short_of_a_far_wall() {
    let pair = "point 0 0 | segment 20000000 -1 20000000 1 | move 30000000 0";
    let answer = Sandbox::new().output(&["check", "--json", "--response", "slide", pair]);
    assert!(answer.contains("\"travel\":[19999999.999999999,0.0],"), "{answer}");
}

#[test]
fn a_bounce_gives_its_path_and_its_velocity() {
    let (sandbox, drop) = (Sandbox::new(), "circle 0 5 1 | rect -9 -2 18 2 | move 4 -8");
    let answer =
        &sandbox.json_lines(&["check", "--json", drop, "--response", "bounce", "--restitution", "0.5"])[0];
    assert_eq!(answer["path"], serde_json::json!([[2.0, -4.0], [4.0, -2.0]]));
    assert_eq!(answer["velocity"], serde_json::json!([4.0, 4.0]));
    assert!(sandbox.refusal(&["check", drop, "--restitution", "0.5"]).contains("--response bounce"));
    assert!(
        sandbox.refusal(&["check", drop, "--response", "bounce", "--restitution", "2"]).contains("0 to 1")
    );
}

#[test]
fn two_moving_shapes_are_answered_but_get_no_response() {
    let (sandbox, bullets) = (Sandbox::new(), "circle 0 0 1 moving 8 0 | circle 10 0 1 moving -8 0");
    let answer = &sandbox.json_lines(&["check", "--json", bullets])[0];
    assert_eq!([&answer["time"], &answer["hit"]["point"][0]], [0.5, 5.0]);
    assert!(sandbox.output(&["check", "--explain", bullets]).contains("(8, 0) − (-8, 0) = (16, 0)"));
    assert!(sandbox.refusal(&["check", bullets, "--response", "slide"]).contains("stand still"));
}

#[test]
fn a_tile_map_gives_its_cells_and_the_cell_that_is_hit() {
    let pair = "rect 40 40 20 24 | tiles 0 0 32 32 X....X X.--.X X....X XXXXXX | move 0 64";
    let answer = Sandbox::new().json_lines(&["check", "--json", "--y-axis", "down", pair]).remove(0);
    assert_eq!([&answer["meets"], &answer["cells"]], [&json!([0]), &json!([[1, 3]])]);
    let hit = &answer["hit"];
    assert_eq!([&hit["time"], &hit["cell"], &hit["side"]], [&json!(0.5), &json!([1, 3]), &json!("top")]);
    assert_eq!(Sandbox::new().output(&["check", "point 15 15 | tiles 0 0 10 10 XX X"]), "false\n");
}

#[test]
fn a_bad_tile_map_is_refused_with_its_cause() {
    let too_large = format!("point 0 0 | tiles 0 0 1 1 {} {}", "X".repeat(501), ". ".repeat(499));
    for (pair, cause) in [
        ("point 0 0 | tiles 0 0 8 8 X#X", "has \"#\""),
        ("point 0 0 | tiles 0 0 8", "4 numbers"),
        ("point 0 0 | tiles 0 0 0 8 XX", "cannot be zero"),
        ("point 0 0 | tiles 0 0 8 8", "at least one row"),
        ("tiles 0 0 8 8 XX | point 0 0", "cannot be A"),
        (&too_large, "501 by 500 cells"),
    ] {
        let message = Sandbox::new().refusal(&["check", pair]);
        assert!(message.contains(cause), "{message}");
    }
}
