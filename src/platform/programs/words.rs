//! A program's own output, made safe and short enough to show.

pub use crate::language::printable;
use crate::language::{Phrase, phrase};

/// The start and the end: compilers put the cause first, and Python puts it last.
pub fn abridged(text: &str) -> String {
    const LINES_AT_EACH_END: usize = 7;
    const LONGEST_LINE: usize = 200;
    let text = printable(text);
    // The frame of the lines that start a Python file is ours, and would mislead.
    let is_theirs = |line: &&str| !line.trim().is_empty() && !line.starts_with("  File \"<string>\", line");
    let mut lines: Vec<_> = text.lines().filter(is_theirs).collect();
    if lines.len() > 2 * LINES_AT_EACH_END + 1 {
        lines.splice(LINES_AT_EACH_END..lines.len() - LINES_AT_EACH_END, ["…"]);
    }
    let shortened = |line: &str| match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.trim_end().into(),
    };
    lines.into_iter().map(shortened).collect::<Vec<_>>().join("\n")
}

/// A message with the program's words beneath it.
pub fn quoting(message: Phrase, words: &str) -> Phrase {
    if words.is_empty() {
        return message;
    }
    let words = words.replace('\n', "\n    ");
    phrase!("{message}\n    {words}", message, words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_titles_and_cursor_moves_are_stripped() {
        assert_eq!(
            printable("\x1b[1;31mred\x1b[0m \x1b]0;title\x07a\r\x08\u{9b}b\x1b]8;;x\x1b\\c\n"),
            "red abc\n"
        );
    }

    #[test]
    fn long_output_keeps_its_start_and_its_end() {
        let text: String = (1..=100).map(|number| format!("{number}\n")).collect();
        assert_eq!(abridged(&text).replace('\n', " "), "1 2 3 4 5 6 7 … 94 95 96 97 98 99 100");
    }
}
