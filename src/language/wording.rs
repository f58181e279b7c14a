//! Small helps for writing a message about what a user typed.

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
