//! The labelled values and lists that a game prints beside a shape.

use super::signs::has_a_shape;
use crate::geometry::Kind;
use crate::scene::notation::paste::is_geometric;
use crate::scene::notation::tokens::{self, Token};
use crate::scene::notation::{plain, words};

/// `score 5` becomes `score=5`, and `walls [...]` becomes `walls=[...]`, so that neither is taken for more numbers
/// of the shape before it. A word with several numbers is left, since it may be a mistyped shape.
pub fn with_equals_signs(text: &str, tokens: &[Token]) -> String {
    let (mut labelled, mut copied) = (String::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        let Token::Word(word) = token else { continue };
        let end = tokens::offset_of(word, text) + word.len();
        let has_one_value = match tokens[index + 1..] {
            [Token::Numeral(_), Token::Numeral(_) | Token::Mark(','), Token::Numeral(_), ..]
            | [Token::Numeral(_), Token::Numeral(_), ..] => false,
            [Token::Numeral(_) | Token::Open('[' | '{'), ..] => text[end..].starts_with(' '),
            _ => false,
        };
        let has_a_meaning = words::kind_of_type(word).is_some()
            || words::is_lacking(word)
            || is_geometric(word)
            || plain::starts_a_clause(Kind::Polygon, word);
        if has_one_value && !has_a_meaning {
            labelled.extend([&text[copied..end], "="]);
            copied = end;
        }
    }
    labelled + &text[copied..]
}

/// Cuts before each `walls=[…]`, which would be taken for an unknown field of the shape before it.
pub fn split_at_lists(text: &str) -> Vec<&str> {
    let tokens = tokens::split(text);
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0usize);
    for (index, token) in tokens.iter().enumerate() {
        match tokens[index..] {
            [Token::Word(word), Token::Mark('=' | ':'), Token::Open('['), ..]
            | [Token::Word(word), Token::Open('['), ..]
                if depth == 0 && words::kind_of_type(word).is_none() && !is_geometric(word) =>
            {
                let length = tokens[index..].iter().position(|token| *token == Token::Close).unwrap_or(0);
                if has_a_shape(&tokens[index..index + length], true) {
                    let at = tokens::offset_of(word, text);
                    pieces.push(&text[start..at]);
                    start = at;
                }
            }
            _ if matches!(token, Token::Open(_)) => depth += 1,
            _ if *token == Token::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    pieces.push(&text[start..]);
    pieces
}
