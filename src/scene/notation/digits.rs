//! One number, read straight from its digits.

use crate::geometry::Number;
use crate::language::{Phrase, excerpt, phrase};

/// What programming languages and style sheets put after a number.
const SUFFIXES: [&str; 11] = ["f32", "f64", "i32", "i64", "u32", "u64", "px", "f", "d", "l", "u"];

pub enum Reading {
    Exact(Number),
    Rounded(Number),
}

pub fn read(text: &str) -> Result<Reading, Phrase> {
    let Some(written) = Written::split(text) else {
        let text = excerpt(text);
        return Err(phrase!("\"{text}\" is not a number", text));
    };
    written.value().ok_or_else(|| {
        let text = excerpt(text);
        phrase!("{text} is out of range: numbers lie within ±1000000000", text)
    })
}

/// Reads a number, and rounds it with no warning.
pub fn read_rounded(text: &str) -> Result<Number, Phrase> {
    read(text).map(|(Reading::Exact(number) | Reading::Rounded(number))| number)
}

/// Reads a number, and keeps a warning if it is the first that had to be rounded.
pub fn read_noting(text: &str, rounding: &mut Option<Phrase>) -> Result<Number, Phrase> {
    Ok(match read(text)? {
        Reading::Exact(number) => number,
        Reading::Rounded(number) => {
            rounding.get_or_insert_with(|| {
                let text = excerpt(text);
                phrase!("{text} has more than 9 decimals and was rounded to {number}", text, number)
            });
            number
        }
    })
}

struct Written<'a> {
    sign: i64,
    whole: &'a str,
    fraction: &'a str,
    exponent: i64,
}

fn split_sign(text: &str) -> (i64, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(|b| b.is_ascii_digit() || *b == b'_').count())
}

fn digits_of(text: &str) -> impl Iterator<Item = i64> {
    text.bytes().filter(u8::is_ascii_digit).map(|digit| i64::from(digit - b'0'))
}

impl<'a> Written<'a> {
    fn split(text: &'a str) -> Option<Self> {
        let (sign, rest) = split_sign(text);
        let (whole, rest) = split_digits(rest);
        let (fraction, mut rest) = rest.strip_prefix('.').map_or(("", rest), split_digits);
        digits_of(whole).chain(digits_of(fraction)).next()?;
        let mut exponent = 0;
        if let Some(after_e) = rest.strip_prefix(['e', 'E']) {
            let (sign, unsigned) = split_sign(after_e);
            let (digits, after) = split_digits(unsigned);
            let size = digits_of(digits).reduce(|size, digit| (size * 10 + digit).min(1 << 40))?;
            (exponent, rest) = (sign * size, after);
        }
        let is_complete = rest.is_empty() || SUFFIXES.iter().any(|suffix| suffix.eq_ignore_ascii_case(rest));
        is_complete.then_some(Self { sign, whole, fraction, exponent })
    }

    /// `None` when out of range.
    fn value(&self) -> Option<Reading> {
        let mut to_keep = digits_of(self.whole).count() as i64 + self.exponent + i64::from(Number::DECIMALS);
        let (mut billionths, mut carry, mut lost) = (0i64, 0, 0);
        for digit in digits_of(self.whole).chain(digits_of(self.fraction)) {
            if to_keep > 0 {
                billionths = billionths.checked_mul(10)?.checked_add(digit)?;
            } else {
                carry |= i64::from(to_keep == 0 && digit >= 5);
                lost |= digit;
            }
            to_keep -= 1;
        }
        if billionths != 0 && to_keep > 0 {
            billionths = billionths.checked_mul(10i64.checked_pow(to_keep.try_into().ok()?)?)?;
        }
        let number = Number::from_billionths(self.sign * billionths.checked_add(carry)?);
        let reading = if lost == 0 { Reading::Exact(number) } else { Reading::Rounded(number) };
        (number.abs() <= Number::LIMIT).then_some(reading)
    }
}
