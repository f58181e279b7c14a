//! Chinese sets a Latin name off with spaces, and a Chinese one with none.

use std::fmt::{Arguments, Result, Write};

/// As `format!`, but a Chinese word that is filled in closes up to the Chinese round it. Its own text is never changed.
pub fn chinese(template: Arguments) -> String {
    let mut sentence = Sentence { text: String::new(), last: Piece::Other };
    sentence.write_fmt(template).expect("a string takes any text");
    sentence.text
}

struct Sentence {
    text: String,
    last: Piece,
}

/// A run of the template, or something filled in.
#[derive(Clone, Copy, PartialEq)]
enum Piece {
    ChineseWord,
    SpaceAfterAChineseWord,
    EndsInChineseAndASpace,
    Other,
}

fn is_han(character: char) -> bool {
    matches!(character, '\u{4E00}'..='\u{9FFF}')
}

impl Write for Sentence {
    fn write_str(&mut self, text: &str) -> Result {
        let piece = if !text.is_empty() && text.chars().all(is_han) {
            Piece::ChineseWord
        } else if text == " " && self.last == Piece::ChineseWord {
            Piece::SpaceAfterAChineseWord
        } else if text.strip_suffix(' ').is_some_and(|words| words.ends_with(is_han)) {
            Piece::EndsInChineseAndASpace
        } else {
            Piece::Other
        };
        if self.last == Piece::EndsInChineseAndASpace && piece == Piece::ChineseWord
            || self.last == Piece::SpaceAfterAChineseWord && text.starts_with(is_han)
        {
            self.text.pop();
        }
        let closed_up = text
            .strip_prefix(' ')
            .filter(|words| self.last == Piece::ChineseWord && words.starts_with(is_han));
        self.text += closed_up.unwrap_or(text);
        self.last = piece;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_wholly_chinese_name_closes_up() {
        for (a, b, expected) in [
            ("玩家", "墙", "玩家在墙的左边：玩家墙"),
            ("A", "墙", "A 在墙的左边：A 墙"),
            ("小 明", "图.png", "小 明 在 图.png 的左边：小 明 图.png"),
        ] {
            assert_eq!(chinese(format_args!("{a} 在 {b} 的左边：{a} {b}")), expected);
        }
    }
}
