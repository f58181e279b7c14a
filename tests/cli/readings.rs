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
    assert_eq!(run.out, "true\n".repeat(7));
    let notes: Vec<_> = run.errors.lines().collect();
    assert_eq!(notes.len(), 3, "{notes:?}");
    assert!(notes[0].starts_with("note: line 2: read as centres"));
    assert!(notes[1].starts_with("note: line 4: cut to whole numbers") && notes[1].ends_with("miss by 1"));
    assert!(notes[2].starts_with("note: line 6: ") && notes[2].contains("wibble"));
}

#[test]
fn an_unknown_convention_lists_the_choices() {
    assert!(Sandbox::new().refusal(&["check", "--rects", "center", IN_DOUBT]).contains("xywh, ltrb, centre"));
}
