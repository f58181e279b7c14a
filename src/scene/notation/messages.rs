//! Pieces of text that several error messages use.

use super::tokens;
use crate::language::{Phrase, excerpt, phrase};

pub fn stray(mark: char) -> Phrase {
    match mark {
        '“' | '”' | '‘' | '’' => {
            phrase!("it has a curly quote {mark}; remove it or use a straight one", mark)
        }
        _ => {
            let mark = mark.escape_debug();
            phrase!("\"{mark}\" does not belong here", mark)
        }
    }
}

pub fn with_comma_hint(cause: Phrase, text: &str) -> Phrase {
    if let Some(digits) = tokens::thousands(text) {
        return phrase!(
            "{cause} (a comma separates numbers, so {digits} is two; decimals need a point, and thousands no comma)",
            cause,
            digits
        );
    }
    if !tokens::has_comma_between_digits(text) {
        return cause;
    }
    phrase!("{cause} (a comma separates numbers; decimals need a point, as in 1.5)", cause)
}

pub fn expecting(cause: Phrase, form: &str) -> Phrase {
    phrase!("{cause}; expected {form}", cause, form)
}

pub fn unreadable(text: &str, cause: Phrase) -> Phrase {
    let text = excerpt(text);
    phrase!("cannot read \"{text}\": {cause}", text, cause)
}

pub fn lacking(word: &str) -> Phrase {
    let (is_a_ray, word) = (word.to_ascii_lowercase().starts_with("ray") || word == "射线", excerpt(word));
    if is_a_ray {
        return phrase!("\"{word}\" has no end; write a long segment X1 Y1 X2 Y2 from its start", word);
    }
    phrase!(
        "\"{word}\" is not a shape that can be read here; write it as a circle, a capsule or a polygon's vertices",
        word
    )
}

pub fn second_shape(word: &str) -> Phrase {
    let word = excerpt(word);
    phrase!("one shape is wanted here, but \"{word}\" is another", word)
}

pub fn cannot_apply(word: &str) -> Phrase {
    let word = excerpt(word);
    phrase!("\"{word}\" would change the shape, and cannot be applied here", word)
}

pub fn not_a_number(word: &str) -> Phrase {
    if let Ok(mark) = word.parse::<char>()
        && !mark.is_alphanumeric()
    {
        return stray(mark);
    }
    let word = excerpt(word);
    phrase!("\"{word}\" stands where a number is needed", word)
}

pub fn passed_over(word: &str) -> Phrase {
    let word = excerpt(word);
    phrase!("\"{word}\" was passed over", word)
}

pub fn unnamed(word: &str) -> Phrase {
    let word = excerpt(word);
    phrase!("{word} has no field name", word)
}

pub fn part_of_a_shape(word: &str) -> Phrase {
    let word = excerpt(word);
    phrase!("\"{word}\" may make a shape of a point; write that shape with all its own numbers", word)
}
