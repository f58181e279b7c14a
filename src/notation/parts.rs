//! Finds the shapes of a pair in a line or a few lines of text.

pub const BARS: [char; 2] = ['|', '\u{FF5C}'];

/// Each try reads the whole text, so a long list of vertices is not tried at every bracket.
const MOST_CUTS_TRIED: usize = 32;
const JOINERS: [&str; 7] = [" vs ", " vs. ", " VS ", " and ", " with ", "和", "与"];

/// What stands between bars, less a log's own columns: `12:00:01 | DEBUG | `.
pub fn columns(text: &str) -> impl Iterator<Item = &str> {
    text.split(BARS).filter(|column| !is_a_logs_own(column.trim()))
}

fn is_a_logs_own(column: &str) -> bool {
    const LEVELS: [&str; 6] = ["trace", "debug", "info", "warn", "warning", "error"];
    let is_a_time = column.bytes().all(|byte| b"0123456789:-+./, TZ[]".contains(&byte))
        && column.matches(':').count() >= 2;
    is_a_time || LEVELS.iter().any(|level| level.eq_ignore_ascii_case(column))
}

/// The ways to cut text that has no bar into two halves: at a line's end, after a
/// closing bracket, or at a word such as "vs".
pub fn halves(text: &str) -> impl Iterator<Item = [&str; 2]> {
    let mut depth = 0;
    let cuts = text.char_indices().filter_map(move |(at, character)| {
        let closes = matches!(character, ')' | ']' | '}' | '）' | '】');
        depth += i32::from(matches!(character, '(' | '[' | '{' | '（' | '【')) - i32::from(closes);
        if depth != 0 {
            return None;
        }
        if let Some(after) = JOINERS.iter().find_map(|joiner| text[at..].strip_prefix(joiner)) {
            return Some([&text[..at], after]);
        }
        let (before, after) = text.split_at(at + character.len_utf8());
        (closes || character == '\n').then_some([before, after])
    });
    cuts.take(MOST_CUTS_TRIED)
}
