//! `check` on shapes that libraries read differently.

use crate::sandbox::Sandbox;

/// As centres the first ends at 50, and the second starts at 72.
const IN_DOUBT: &str = "Rect(0, 0, 100, 100) | Rect(82, 0, 20, 20)";

#[test]
fn a_note_names_the_reading_that_would_change_the_verdict_and_its_flag_chooses_it() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&["check", IN_DOUBT]);
    assert!(run.succeeded && run.out == "true\n");
    assert_eq!(run.errors, "note: read as centres, these miss by 22 (--rects centre)\n");
    assert_eq!(sandbox.run(&["check", "--rects", "centre", IN_DOUBT]).out, "false\n");

    let corners = "Rect(10, 10, 20, 20) | point 25 25";
    assert_eq!(sandbox.run(&["check", "--rects", "ltrb", corners]).out, "false\n");
    let run = sandbox.run(&["check", "--circles", "diameter", "circle(0, 0, 10) | point 8 0"]);
    assert_eq!(run.out, "false\n");
    assert_eq!(run.errors, "note: read as radii, these overlap (--circles radius)\n");
}

#[test]
fn no_verdict_rests_on_a_guess() {
    let sandbox = Sandbox::new();
    for (pair, flags, engines) in [
        ("Rect(10, 20, 110, 70) | point 115 80", ["--rects xywh", "--rects ltrb"], ["pygame", "android"]),
        ("circle(50, 50, 40) | point 80 50", ["--circles radius", "--circles diameter"], ["love", "p5"]),
        (
            "Rectangle(Point(10,10), Point(50,50)) | point 55 55",
            ["--rects xywh", "--rects ltrb"],
            ["monogame", "opencv"],
        ),
        (
            "draw_rectangle(10, 10, 50, 50, 0) | point 55 55",
            ["--rects xywh", "--rects ltrb"],
            ["macroquad", "gamemaker"],
        ),
    ] {
        for command in [&["check"][..], &["scene"], &["render", "-o", "x.png"]] {
            let refusal = sandbox.refusal(&[command, &[pair]].concat());
            assert!(flags.iter().chain(&["--engine"]).all(|flag| refusal.contains(flag)), "{refusal}");
        }
        for ((flag, engine), verdict) in flags.into_iter().zip(engines).zip(["true\n", "false\n"]) {
            assert_eq!(
                sandbox.run(&[&["check", pair], &Vec::from_iter(flag.split(' '))[..]].concat()).out,
                verdict,
                "{pair}"
            );
            assert_eq!(sandbox.run(&["check", pair, "--engine", engine]).out, verdict, "{pair}");
        }
    }
    sandbox.write("pairs.txt", "Rect(10, 20, 110, 70) | point 115 80\nRect(10, 20, 110, 70) | point 50 50");
    let run = sandbox.run(&["check", "--file", "pairs.txt"]);
    assert_eq!((run.out.as_str(), run.succeeded), ("error\ntrue\n", false));
    // Numbers that cannot be two corners, and types that every library reads alike.
    for pair in [
        "Rect(400, 300, 32, 32) | point 410 310",
        "new Circle(50, 50, 40) | point 80 50",
        "new Rectangle(10, 20, 110, 70) | point 115 80",
    ] {
        assert_eq!(sandbox.run(&["check", pair]).out, "true\n");
    }
}

#[test]
fn a_note_says_when_the_librarys_own_test_is_false_for_a_touch() {
    let sandbox = Sandbox::new();
    for (pair, test) in [
        ("pygame.Rect(0, 0, 10, 10) | pygame.Rect(10, 0, 5, 5)", Some("pygame's colliderect")),
        ("pygame.Rect(0, 0, 10, 10) | point 10 5", Some("pygame's collidepoint")),
        ("pygame.Rect(0, 0, 10, 10) | point 0 5", None),
        ("pygame.Rect(0, 0, 10, 10) | pygame.Rect(9, 0, 5, 5)", None),
        ("macroquad::Rect::new(0., 0., 10., 10.) | rect 10 0 5 5", None),
    ] {
        let run = sandbox.run(&["check", pair]);
        assert_eq!(
            (run.out.as_str(), run.errors.contains("says false")),
            ("true\n", test.is_some()),
            "{pair}"
        );
        assert!(run.errors.contains(test.unwrap_or_default()), "{}", run.errors);
    }
}

#[test]
fn a_pasted_name_is_used_in_the_explanation_and_in_the_json() {
    let (sandbox, pair) = (Sandbox::new(), "ball=<rect(0, 0, 10, 10)> | rect 20 0 5 5");
    assert!(sandbox.output(&["check", "--explain", pair]).contains("ball"));
    assert_eq!(sandbox.json_lines(&["check", "--json", pair])[0]["names"], serde_json::json!(["ball", null]));
}

#[test]
fn the_plain_form_heeds_no_flag_and_gets_no_note() {
    let run = Sandbox::new().run(&["check", "--rects", "centre", "rect 0 0 100 100 | rect 82 0 20 20"]);
    assert_eq!((run.out.as_str(), run.errors.as_str()), ("true\n", ""));
}

#[test]
fn a_file_gets_each_note_once() {
    let sandbox = Sandbox::new();
    let whole = "pygame.Rect(0.9, 0, 10.9, 10) | pygame.Rect(11.5, 0, 5, 5)";
    let unknown = "{x: 0, y: 0, width: 1, height: 1, wibble: 3} | point 0 0";
    sandbox.write(
        "pairs.txt",
        ["point 0 0 | point 0 0", IN_DOUBT, IN_DOUBT, whole, whole, unknown, unknown].join("\n"),
    );
    let run = sandbox.run(&["check", "--file", "pairs.txt"]);
    assert_eq!(run.out, "true\ntrue\ntrue\nfalse\nfalse\ntrue\ntrue\n");
    let notes: Vec<_> = run.errors.lines().collect();
    assert_eq!(notes.len(), 3, "{notes:?}");
    assert!(notes[0].starts_with("note: line 2: read as centres"));
    assert!(notes[1].starts_with("note: line 4: pygame's Rect holds whole numbers"));
    assert!(notes[2].starts_with("note: line 6: ") && notes[2].contains("wibble"));
}

#[test]
fn an_unknown_convention_lists_the_choices() {
    assert!(Sandbox::new().refusal(&["check", "--rects", "center", IN_DOUBT]).contains("xywh, ltrb, centre"));
}

#[test]
fn top_is_the_side_that_is_on_top_on_the_librarys_screen_and_no_number_changes() {
    let sandbox = Sandbox::new();
    let landing = "<rect(10, 0, 20, 20)> | <rect(0, 100, 200, 20)> | move 0 160";
    let answer = |more: &[&str]| sandbox.json_lines(&[&["check", "--json"], more].concat()).remove(0);
    let (down, mut up) = (answer(&[landing]), answer(&[landing, "--y-axis", "up"]));
    assert_eq!([&down["hit"]["side"], &up["hit"]["side"]], ["top", "bottom"]);
    assert_eq!(down["hit"]["normal"], serde_json::json!([0.0, -1.0]));
    up["hit"]["side"] = "top".into();
    assert_eq!(down, up);
    assert!(sandbox.output(&["check", "--explain", landing]).contains("on the top of B"));

    let plain = "rect 10 0 20 20 | rect 0 100 200 20 | move 0 160";
    assert_eq!(answer(&[plain, "--y-axis", "down"]), down);
    sandbox.write("pairs.txt", format!("{landing}\n{plain}"));
    let lines = sandbox.json_lines(&["check", "--json", "--file", "pairs.txt"]);
    assert_eq!([&lines[0]["hit"]["side"], &lines[1]["hit"]["side"]], ["top", "bottom"]);
}

#[test]
fn the_steps_before_a_move_follow_the_y_axis_too() {
    let pair = "segment 0 0 10 0 | segment 2 5 8 5 | move 0 1";
    let told = |y_axis| Sandbox::new().output(&["check", "--explain", pair, "--y-axis", y_axis]);
    assert!(told("up").contains("positive: left of") && told("down").contains("positive: right of"));
}

#[test]
fn where_libraries_disagree_y_is_down_and_a_note_names_both() {
    let run =
        Sandbox::new().run(&["check", "--json", "RectInt(0, 0, 5, 5) | pygame.Rect(0, 9, 5, 5) | move 0 9"]);
    assert!(run.succeeded && run.out.contains(r#""side":"top""#));
    assert!(run.errors.starts_with("note: y points down in pygame but up in Unity"), "{}", run.errors);
}

#[test]
fn a_scene_or_a_picture_of_a_pasted_pair_has_its_librarys_y_axis() {
    let (sandbox, pair) = (Sandbox::new(), "<rect(10, 0, 20, 20)> | <rect(0, 100, 200, 20)>");
    let is_down = |more: &[&str]| sandbox.output(&[&["scene"], more].concat()).contains("y_axis = \"down\"");
    assert!(is_down(&[pair]) && !is_down(&[pair, "--y-axis", "up"]) && !is_down(&[IN_DOUBT]));
    sandbox.output(&["render", pair, "-o", "pasted.svg"]);
    sandbox.output(&["render", "rects", "--y-axis", "down", "-o", "chosen.svg"]);
    assert!(is_down(&["pasted.svg"]) && is_down(&["chosen.svg"]));
    assert!(sandbox.refusal(&["--y-axis", "down", "check", pair]).contains("put the command first"));
    assert!(sandbox.refusal(&["--y-axis", "left"]).contains("up, down"));
}

#[test]
fn a_pasted_name_is_cut_only_with_a_warning() {
    for (length, is_cut) in [(200, false), (201, true)] {
        let pair = format!("{} = pygame.Rect(0, 0, 4, 4) | point 1 1", "n".repeat(length));
        let run = Sandbox::new().run(&["scene", &pair]);
        assert!(run.out.contains(&format!("\"{}\"", "n".repeat(200))), "{}", run.out);
        assert_eq!(run.errors.contains("cut to the limit of 200 characters"), is_cut, "{}", run.errors);
    }
}
