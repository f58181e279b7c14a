//! Tells a shape that is badly written from a game's other output.

use crate::geometry::Kind;
use crate::language::{Phrase, phrase};
use crate::scene::notation::paste::is_geometric;
use crate::scene::notation::tokens::Token;
use crate::scene::notation::words;

/// What programs print in place of a number.
pub fn is_no_number(word: &str) -> bool {
    const WORDS: [&str; 7] = ["nan", "inf", "infinity", "undefined", "null", "nil", "none"];
    WORDS.iter().any(|known| word.eq_ignore_ascii_case(known))
}

pub fn lost_number(word: &str) -> Phrase {
    phrase!("the game printed {word} where a number is needed", word)
}

fn is_a_value(token: &Token) -> bool {
    matches!(token, Token::Numeral(_)) || matches!(token, Token::Word(word) if is_no_number(word))
}

/// Each word that is no value, with the values that follow it.
fn runs<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = (&'a str, Vec<Token<'a>>)> {
    let goes_on = |_: &Token, next: &Token| !matches!(next, Token::Word(_)) || is_a_value(next);
    tokens.chunk_by(goes_on).filter_map(|run| match run {
        [Token::Word(word), rest @ ..] => Some((*word, rest.iter().copied().filter(is_a_value).collect())),
        _ => None,
    })
}

/// The `NaN` of `rect NaN 2 3 4` or of `x: NaN`.
pub fn lost_number_in<'a>(tokens: &'a [Token<'a>]) -> Option<&'a str> {
    let mut of_shapes =
        runs(tokens).filter(|(word, _)| words::kind_of_type(word).is_some() || is_geometric(word));
    of_shapes.find_map(|(_, values)| {
        values.into_iter().find_map(|value| if let Token::Word(word) = value { Some(word) } else { None })
    })
}

/// A traceback's `line 12` has one number, so a line with no other sign of a frame needs two.
pub fn has_a_shape(tokens: &[Token], is_in_a_frame: bool) -> bool {
    let mut fields = 0;
    for (word, values) in runs(tokens) {
        let is_a_place_in_code = word.eq_ignore_ascii_case("line") && values.len() < 3;
        let least = if is_in_a_frame { 1 } else { 2 };
        let is_mistyped = || {
            let is_near = |kind: &Kind| strsim::damerau_levenshtein(word, kind.keyword()) == 1;
            is_in_a_frame && values.len() > 2 && Kind::ALL.iter().any(is_near)
        };
        if words::kind_of_type(word).is_some() && values.len() >= least && !is_a_place_in_code
            || is_mistyped()
        {
            return true;
        }
        let is_prose = words::is_one_of(word, &["from", "to", "start", "end", "min", "max", "s", "points"]);
        fields += usize::from(is_geometric(word) && !is_prose && !values.is_empty());
    }
    fields >= if is_in_a_frame { 2 } else { 3 }
}
