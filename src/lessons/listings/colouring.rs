//! Splits a line of a listing into the pieces that are coloured differently.

use super::folder::Folder;
use crate::scene::CodeLanguage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Plain,
    Keyword,
    Number,
    Comment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: TokenKind,
}

/// Together they are the whole line. The listings hold no strings, and no comments that span lines.
pub fn tokens(line: &str, language: CodeLanguage) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let (length, kind) = if rest.starts_with(language.comment()) {
            (rest.len(), TokenKind::Comment)
        } else if first.is_ascii_digit() {
            (number_length(rest), TokenKind::Number)
        } else if is_in_a_word(first) {
            let word = &rest[..word_length(rest)];
            let is_keyword = Folder::of(language).keywords.split_whitespace().any(|keyword| keyword == word);
            (word.len(), if is_keyword { TokenKind::Keyword } else { TokenKind::Plain })
        } else {
            (first.len_utf8(), TokenKind::Plain)
        };
        tokens.push(Token { text: &rest[..length], kind });
        rest = &rest[length..];
    }
    tokens
}

fn is_in_a_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn word_length(text: &str) -> usize {
    text.find(|character| !is_in_a_word(character)).unwrap_or(text.len())
}

/// A dot is part of a number only if a digit follows it, so `0..4` is two numbers.
fn number_length(text: &str) -> usize {
    let whole = word_length(text);
    match text[whole..].strip_prefix('.') {
        Some(fraction) if fraction.starts_with(|next: char| next.is_ascii_digit()) => {
            whole + 1 + word_length(fraction)
        }
        _ => whole,
    }
}

#[cfg(test)]
mod tests {
    use super::TokenKind::{Comment, Keyword, Number, Plain};
    use super::*;

    fn coloured(line: &str, language: CodeLanguage) -> Vec<(&str, TokenKind)> {
        let all = tokens(line, language);
        assert_eq!(all.iter().map(|token| token.text).collect::<String>(), line);
        all.iter().filter(|token| token.kind != Plain).map(|token| (token.text, token.kind)).collect()
    }

    #[test]
    fn only_whole_words_are_keywords_and_numbers() {
        assert_eq!(
            coloured("if x1 in_ 0.5 // 2 or info:  # if ≤ 3", CodeLanguage::Python),
            [("if", Keyword), ("0.5", Number), ("2", Number), ("or", Keyword), ("# if ≤ 3", Comment)]
        );
    }

    #[test]
    fn a_range_is_two_numbers() {
        assert_eq!(
            coloured("for _ in 0..4 { // or", CodeLanguage::Rust),
            [("for", Keyword), ("in", Keyword), ("0", Number), ("4", Number), ("// or", Comment)]
        );
    }
}
