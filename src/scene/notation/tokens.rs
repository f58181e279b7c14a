//! Cuts text into words, numbers and punctuation.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    /// Anything that starts like a number; `digits` checks the rest.
    Numeral(&'a str),
    /// Any of the three kinds of bracket.
    Open(char),
    Close,
    Mark(char),
    LineBreak,
}

/// Turns full-width and typographic characters into the ASCII ones that they stand for, and drops
/// a terminal's colour codes and the comments of code.
pub fn plain_characters(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii() && !matches!(byte, b'/' | b'\x1B' | b'\n')) {
        return text.into();
    }
    let has_several_lines = text.trim().contains('\n');
    let text = BLOCK_COMMENTS.into_iter().fold(text.to_owned(), |text, marks| without_blocks(&text, marks));
    let lines = Vec::from_iter(text.lines().map(|line| without_comment(line, has_several_lines)));
    let text = lines.join("\n");
    let mut pieces = text.split("\x1B[");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for coloured in pieces {
        let after_code = coloured.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        text += after_code.strip_prefix('m').unwrap_or(coloured);
    }
    let plain = |c: char| match c {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(c as u32 - 0xFEE0),
        '\u{2212}' | '\u{2010}'..='\u{2013}' => Some('-'),
        '\u{3001}' => Some(','),
        '\u{3010}' | '\u{3014}' => Some('['),
        '\u{3011}' | '\u{3015}' => Some(']'),
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}

const BLOCK_COMMENTS: [[&str; 2]; 3] = [["/*", "*/"], ["--[[", "]]"], ["\"\"\"", "\"\"\""]];

/// The line breaks stay, so that lines keep their numbers. A text that is all comment is still read.
fn without_blocks(text: &str, [open, close]: [&str; 2]) -> String {
    let (mut code, mut rest) = (String::new(), text);
    while let Some((before, from)) = rest.split_once(open)
        && let Some((comment, after)) = from.split_once(close)
    {
        code.extend([before, " "].into_iter().chain(comment.matches('\n')));
        rest = after;
    }
    code += rest;
    if code.contains(|c: char| c.is_numeric()) { code } else { text.into() }
}

/// A lone line that is all comment is still read, since nothing else can have been meant.
fn without_comment(line: &str, may_be_the_whole_line: bool) -> &str {
    let is_a_comment = |&(at, mark): &(usize, &str)| match (line[..at].trim(), mark) {
        ("", _) => may_be_the_whole_line,
        // Lua's. A log may have dashes before its shape.
        (code, "--") => code.ends_with([')', '}']) && !line[at..].contains(char::is_numeric),
        // Python's division, in the middle of a call.
        (code, _)
            if code.ends_with(char::is_alphanumeric)
                && line[at + 2..].trim_start().starts_with(char::is_numeric) =>
        {
            code.matches('(').count() <= code.matches(')').count() && line[..at].ends_with(' ')
        }
        _ => line[..at].ends_with([' ', ';', ')', '}']),
    };
    let marks = ["//", "--"].into_iter().flat_map(|mark| line.match_indices(mark).take(4));
    let code = marks.filter(is_a_comment).min().map_or(line, |(at, _)| &line[..at]);
    // A Chinese full stop ends a sentence; inside a number it stays, and is refused.
    code.trim_end().trim_end_matches('\u{3002}')
}

pub fn split(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::with_capacity(16);
    let mut rest = skip_spaces(text);
    while let Some(first) = rest.chars().next() {
        let run = |belongs: fn(char) -> bool| &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())];
        let (token, length) = if starts_a_number(rest) {
            let numeral =
                run(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '_' | '+' | '-' | '\u{3002}'));
            // The dash of `10->20` or of `10- 20` is no part of the number.
            let numeral = numeral.trim_end_matches(['+', '-']);
            (Token::Numeral(numeral), numeral.len())
        } else if first.is_ascii_alphabetic() || first == '_' {
            let word = run(|c| c.is_ascii_alphanumeric() || c == '_');
            (Token::Word(word), word.len())
        } else if first.is_alphabetic() {
            // Chinese puts no space before a number, and says "the radius is 5".
            let word = run(|c| c.is_alphabetic() && !c.is_ascii());
            (Token::Word(word.trim_end_matches(['为', '是'])), word.len())
        } else {
            let token = match first {
                '\n' => Token::LineBreak,
                '(' | '[' | '{' => Token::Open(first),
                ')' | ']' | '}' => Token::Close,
                _ => Token::Mark(first),
            };
            (token, first.len_utf8())
        };
        if token != Token::Word("") {
            tokens.push(token);
        }
        rest = skip_spaces(&rest[length..]);
    }
    tokens
}

/// Where a word or a numeral starts, in the text that it was cut from.
pub fn offset_of(piece: &str, text: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() && c != '\n')
}

fn starts_a_number(text: &str) -> bool {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    unsigned.strip_prefix('.').unwrap_or(unsigned).starts_with(|c: char| c.is_ascii_digit())
}

/// A line without its `#` comment. The `#` of a colour, as in `fill="#f00"`, does not start one.
pub fn before_comment(line: &str) -> &str {
    let is_a_colour = |at: usize| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let digits = after.bytes().take_while(u8::is_ascii_hexdigit).count();
        let is_quoted = before.ends_with(['"', '\'']) && after.starts_with(char::is_alphanumeric);
        let is_a_value = before.trim_end().ends_with([':', '=', ','])
            && matches!(digits, 3 | 4 | 6 | 8)
            && (before.ends_with([':', '='])
                || after[digits..].trim_start().starts_with([',', ')', '}', ';']));
        is_a_value
            || before.ends_with("url(")
            || is_quoted && before[..at - 1].trim_end().ends_with([':', '=', ',', '('])
    };
    line.match_indices('#').find(|&(at, _)| !is_a_colour(at)).map_or(line, |(at, _)| &line[..at])
}

/// `1,000`, which is two numbers. `10,200` counts only where other commas have a space after them.
pub fn thousands(text: &str) -> Option<&str> {
    let digits = |bytes: &mut dyn Iterator<Item = u8>| bytes.take_while(u8::is_ascii_digit).count();
    let has_spaced_commas = text
        .as_bytes()
        .windows(4)
        .any(|w| w[0].is_ascii_digit() && w[1..3] == *b", " && w[3].is_ascii_digit());
    text.match_indices(',').find_map(|(at, _)| {
        let (before, after) = (digits(&mut text[..at].bytes().rev()), digits(&mut text[at + 1..].bytes()));
        let is_grouped =
            (1..=3).contains(&before) && after == 3 && !text[..at - before].ends_with(['.', ':']);
        (is_grouped && (has_spaced_commas || text[at + 1..].starts_with('0')))
            .then(|| &text[at - before..at + 4])
    })
}

pub fn has_comma_between_digits(text: &str) -> bool {
    text.as_bytes().windows(3).any(|w| w[0].is_ascii_digit() && w[1] == b',' && w[2].is_ascii_digit())
}
