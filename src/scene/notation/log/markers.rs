//! The words of a log that are no shapes: `level`, `frame N`, `velocity X Y` and `hit true`.

use std::ops::Range;

use super::signs::{has_a_shape, is_no_number, lost_number};
use crate::geometry::{Kind, Vector};
use crate::language::Phrase;
use crate::scene::notation::tokens::{self, Token};
use crate::scene::notation::{digits, words};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Markers {
    pub is_a_level: bool,
    pub number: Option<u64>,
    pub velocity: Option<Vector>,
    pub hit: Option<bool>,
}

impl Markers {
    pub fn are_of_a_frame(&self) -> bool {
        self.number.is_some() || self.velocity.is_some() || self.hit.is_some()
    }
}

/// A line, split into its markers and the rest.
pub struct SplitLine<'a> {
    pub markers: Markers,
    /// The line less its markers, with `GAP` in place of each numeral.
    pub skeleton: String,
    pub numerals: Vec<&'a str>,
    /// Why the velocity cannot be read.
    pub bad_velocity: Option<Phrase>,
}

pub const GAP: char = '\0';

pub fn split<'a>(text: &'a str, tokens: &[Token<'a>]) -> SplitLine<'a> {
    let (mut markers, mut bad_velocity, mut cuts) = (Markers::default(), None, Vec::new());
    // In JSON the whole line is in braces. Deeper down, these words are some body's own fields.
    let top = usize::from(tokens.first() == Some(&Token::Open('{')));
    let (mut index, mut depth, mut level) = (0, 0usize, None);
    while let Some(token) = tokens.get(index) {
        let after = &tokens[index + 1..];
        let is = |names: &[&str]| matches!(token, Token::Word(word) if names.iter().any(|name| word.eq_ignore_ascii_case(name)));
        let is_before_any_shape = || !has_a_shape(&tokens[..index], false);
        let mut length = None;
        match token {
            Token::Open(_) => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            Token::Word(_)
                if is(&["frame", "帧"])
                    && markers.number.is_none()
                    && (depth <= top || is_before_any_shape()) =>
            {
                (markers.number, length) = frame_number(after).unzip();
            }
            Token::Word(_) if depth > top => {}
            Token::Word(_) if is(&["vel", "velocity", "速度"]) => match velocity(after) {
                Ok(found) => {
                    markers.velocity = markers.velocity.or(found.map(|found| found.0));
                    length = found.map(|found| found.1);
                }
                Err(cause) => bad_velocity = Some(cause),
            },
            Token::Word(_) if is(&["hit"]) && markers.hit.is_none() => {
                (markers.hit, length) = verdict(after).unzip()
            }
            Token::Word(_) if is(&["level", "关卡"]) && level.is_none() && !is_a_setting(after) => {
                level = is_before_any_shape().then_some(index);
            }
            _ => {}
        }
        let end = index + 1 + length.unwrap_or(0);
        cuts.extend(length.map(|_| with_punctuation(tokens, index..end)));
        index = end;
    }
    if let Some(index) = level.filter(|_| !markers.are_of_a_frame()) {
        markers.is_a_level = true;
        let start = if top == 0 { 0 } else { with_punctuation(tokens, index..index + 1).start };
        cuts.push(start..index + 1 + links(&tokens[index + 1..]));
    }
    let (skeleton, numerals) = skeleton(text, tokens, &cuts);
    SplitLine { markers, skeleton, numerals, bad_velocity }
}

/// The count of the marks between a word and its value.
fn links(after: &[Token]) -> usize {
    after.iter().take_while(|token| matches!(token, Token::Mark(':' | '=' | '"' | '\'' | '#'))).count()
}

/// A logger's `level=INFO`, or a game's `level=2`.
fn is_a_setting(after: &[Token]) -> bool {
    match after.get(links(after)) {
        Some(Token::Word(word)) => words::is_a_logs_own(word),
        Some(Token::Numeral(_)) => links(after) > 0,
        _ => false,
    }
}

/// Also gives the count of the tokens that the value takes up, as `verdict` and `velocity` do.
fn frame_number(after: &[Token]) -> Option<(u64, usize)> {
    let Token::Numeral(numeral) = after.get(links(after))? else { return None };
    Some((numeral.strip_suffix(".0").unwrap_or(numeral).parse().ok()?, links(after) + 1))
}

fn verdict(after: &[Token]) -> Option<(bool, usize)> {
    let (verdict, length) = match after[links(after)..] {
        [Token::Word(word), ..] if words::is_one_of(word, &["true", "yes"]) => (true, 1),
        [Token::Word(word), ..] if words::is_one_of(word, &["false", "no", "none", "nil", "null"]) => {
            (false, 1)
        }
        [Token::Numeral(digit @ ("0" | "1")), ..] => (digit == "1", 1),
        _ => return None,
    };
    Some((verdict, links(after) + length))
}

/// Two numbers, bare or in brackets, perhaps after a type. One number is a speed, which says no direction.
fn velocity(after: &[Token]) -> Result<Option<(Vector, usize)>, Phrase> {
    let (start, mut depth) = (links(after), 0);
    let mut numerals = Vec::with_capacity(3);
    for (index, token) in after.iter().enumerate().skip(start) {
        match *token {
            Token::Numeral(numeral) => numerals.push(numeral),
            Token::Word(word) if is_no_number(word) && !words::is_one_of(word, &["none", "nil", "null"]) => {
                return Err(lost_number(word));
            }
            Token::Word(word) if words::is_one_of(word, &["x", "y", "z", "pygame", "math"]) => {}
            Token::Word(word) if numerals.is_empty() && words::kind_of_type(word) == Some(Kind::Point) => {}
            Token::Open(_) if numerals.is_empty() => depth += 1,
            Token::Close if depth > 0 => depth -= 1,
            Token::Mark(',' | ':' | '=' | '"' | '\'' | '<' | '.' | '-') => {}
            _ => return Ok(None),
        }
        if let (0, [x, y] | [x, y, _]) = (depth, &numerals[..]) {
            let [x, y] = [x, y].map(|numeral| digits::read_rounded(numeral));
            let is_in_angles =
                after[start] == Token::Mark('<') && after.get(index + 1) == Some(&Token::Mark('>'));
            return Ok(Some((Vector::new(x?, y?), index + 1 + usize::from(is_in_angles))));
        }
    }
    Ok(None)
}

/// Widens a marker by its owner, as in `ball.vel`, its opening quote and the mark that ends it.
fn with_punctuation(tokens: &[Token], marker: Range<usize>) -> Range<usize> {
    let before = match tokens[..marker.start] {
        [.., Token::Word(_), Token::Mark('.')] => 2,
        [.., Token::Mark(quote @ ('"' | '\''))]
            if tokens.get(marker.start + 1) == Some(&Token::Mark(quote)) =>
        {
            1
        }
        _ => 0,
    };
    let after = usize::from(matches!(tokens.get(marker.end), Some(Token::Mark(',' | ':'))));
    marker.start - before..marker.end + after
}

fn skeleton<'a>(text: &'a str, tokens: &[Token<'a>], cuts: &[Range<usize>]) -> (String, Vec<&'a str>) {
    let (mut skeleton, mut numerals) = (String::with_capacity(text.len()), Vec::with_capacity(tokens.len()));
    let (mut copied, mut end) = (0, 0);
    for (index, token) in tokens.iter().enumerate() {
        let (start, length) = match token {
            Token::Word(piece) | Token::Numeral(piece) => (tokens::offset_of(piece, text), piece.len()),
            _ => {
                let mark = text[end..].char_indices().find(|(_, c)| !c.is_whitespace() && !c.is_alphabetic());
                mark.map_or((end, 0), |(at, mark)| (end + at, mark.len_utf8()))
            }
        };
        end = start + length;
        if cuts.iter().any(|cut| cut.contains(&index)) {
            skeleton += &text[copied..start];
            copied = end;
        } else if let Token::Numeral(numeral) = token {
            skeleton += &text[copied..start];
            skeleton.push(GAP);
            numerals.push(*numeral);
            copied = end;
        }
    }
    (skeleton + &text[copied..], numerals)
}

/// The skeleton, with numerals in its gaps.
pub fn filled(skeleton: &str, numerals: &[impl AsRef<str>]) -> String {
    let numerals = numerals.iter().map(AsRef::as_ref).chain([""]);
    skeleton.split(GAP).zip(numerals).flat_map(|(text, numeral)| [text, numeral]).collect()
}
