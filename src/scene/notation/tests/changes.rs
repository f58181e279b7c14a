//! Pastes of several lines: statements, logs, and the line that a refusal names.

use super::*;
use crate::scene::Pasted;

fn paste(text: &str) -> Result<String, String> {
    match Pasted::read(&text.replace("\\n", "\n"), &mut Reader::default()) {
        Ok(Pasted::Shape(shape)) => Ok(shape.to_string()),
        Ok(Pasted::Pair(bodies)) => Ok(bodies.to_string()),
        Ok(Pasted::Scene(_)) => panic!("{text} is no scene"),
        Err(cause) => Err(cause.english.to_string()),
    }
}

#[test]
fn each_paste_is_read_rightly_or_refused_by_its_cause() {
    let mut wrong = Vec::new();
    for case in cases(include_str!("../../../../tests/cases/pastes.txt")) {
        let found = paste(case.input);
        let is_right = match (case.answer.strip_prefix("refused: "), &found) {
            (Some(words), Err(message)) => words.split(" … ").all(|word| message.contains(word)),
            (None, Ok(plain)) => plain == case.answer,
            _ => false,
        };
        if !is_right {
            wrong.push(format!("{} gave {found:?}", case.input));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_name_before_a_shape_is_its_name() {
    for text in [
        "ball=<rect(1, 2, 3, 4)> wall=<rect(5, 6, 7, 8)>",
        "frame 12 ball rect 1 2 3 4 | wall rect 5 6 7 8",
        "ball: x=1 y=2 w=3 h=4\nwall: x=5 y=6 w=7 h=8",
        r#"{"ball": {"x": 1, "y": 2, "w": 3, "h": 4}, "wall": {"x": 5, "y": 6, "w": 7, "h": 8}}"#,
    ] {
        let bodies = Reader::default().pair(text).unwrap();
        assert_eq!(bodies.to_string(), "rect 1 2 3 4 | rect 5 6 7 8", "{text}");
        assert_eq!(
            Vec::from_iter(bodies.ids().map(|id| bodies.name(id))),
            [Some("ball"), Some("wall")],
            "{text}"
        );
    }
}

#[test]
fn a_flood_of_words_is_refused_at_its_limit() {
    for words in ["a=", "if ", "x:1,"] {
        assert!(paste(&words.repeat(20_000)).unwrap_err().contains("limit of 10000"), "{words}");
    }
}
