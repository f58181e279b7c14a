//! Helpers for writing a message about what a user typed.

use super::phrase::{Phrase, phrase};

/// A user's text made fit for a one-line message: short, and with no control characters.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 72;
    let mut characters =
        text.trim().chars().map(|c| if c.is_control() || is_direction_mark(c) { ' ' } else { c });
    let mut short: String = characters.by_ref().take(LONGEST).collect();
    if characters.next().is_some() {
        short.push('…');
    }
    short
}

/// With no terminal escapes, and no control characters but line ends.
pub fn printable(text: &str) -> String {
    let (mut kept, mut characters) = (String::new(), text.chars());
    while let Some(character) = characters.next() {
        match character {
            '\x1b' => skip_escape(&mut characters),
            '\t' => kept.push_str("    "),
            '\n' => kept.push('\n'),
            _ if character.is_control() || is_direction_mark(character) => {}
            _ => kept.push(character),
        }
    }
    kept
}

/// The words of a user's text, with one space between them, and no control characters.
pub fn on_one_line(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || is_direction_mark(c);
    Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty())).join(" ")
}

/// Unicode's Bidi_Control characters, which would reorder the text around them.
fn is_direction_mark(character: char) -> bool {
    matches!(character, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn skip_escape(rest: &mut std::str::Chars) {
    match rest.next() {
        Some('[') => _ = rest.find(|character| ('@'..='~').contains(character)),
        Some(']' | 'P' | '_' | '^' | 'X') => {
            let end = rest.find(|character| matches!(character, '\x07' | '\x1b' | '\n'));
            if end == Some('\x1b') {
                rest.next();
            }
        }
        Some('(' | ')') => _ = rest.next(),
        _ => {}
    }
}

pub fn on_line(number: usize, cause: Phrase) -> Phrase {
    phrase!("line {number}: {cause}", number, cause)
}

/// The known word that `typed` most resembles.
pub fn nearest_word<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> &'a str {
    let typed = excerpt(typed).to_ascii_lowercase();
    let distance = |word: &&str| {
        let is_part = word.contains(&typed) || typed.contains(word) && word.len() > 2;
        (!is_part, strsim::damerau_levenshtein(&typed, word))
    };
    known.into_iter().min_by_key(distance).unwrap_or_default()
}
