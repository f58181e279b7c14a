//! Helpers for writing a message about what a user typed.

use super::phrase::{Phrase, phrase};

/// A user's text made fit for a one-line message: short, and with no control characters.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 72;
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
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
            // These reorder the text around them.
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            _ if character.is_control() => {}
            _ => kept.push(character),
        }
    }
    kept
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
