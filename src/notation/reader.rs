//! Text to numbers and shapes.

use super::conventions::{Conventions, Reading};
use super::digits;
use super::fields::Fields;
use super::head::{Head, head, no_kind};
use super::messages::{expecting, stray, unreadable, with_comma_hint};
use super::placement::{self, Placement};
use super::tokens::{self, Token};
use super::{parts, words};
use crate::geometry::{Kind, Number, Shape, Vector};
use crate::language::{Phrase, excerpt, phrase};

/// The one parser. It remembers the first number that it had to round, for one warning.
#[derive(Default)]
pub struct Reader {
    pub rounding: Option<Phrase>,
    pub conventions: Conventions,
    /// In the order read. Whoever reads many lines takes these, and the notes, after each.
    pub readings: Vec<Reading>,
    /// What was passed over, or may have been meant otherwise.
    pub notes: Vec<Phrase>,
}

impl Reader {
    pub const LONGEST_LINE: usize = 256 * 1024;

    pub fn line_too_long() -> Phrase {
        Phrase::fixed("the line is longer than the limit of 256 KB", "这一行超过了 256 KB 的上限")
    }

    pub fn number(&mut self, text: &str) -> Result<Number, Phrase> {
        let plain = tokens::plain_characters(text);
        self.numeral(plain.trim()).map_err(|cause| with_comma_hint(cause, &plain))
    }

    pub fn shape(&mut self, text: &str) -> Result<Shape, Phrase> {
        if text.len() > Self::LONGEST_LINE {
            return Err(Self::line_too_long());
        }
        let mut columns = parts::columns(text);
        let (message, None) = (columns.next().unwrap_or(text), columns.next()) else {
            return Err(unreadable(
                text,
                Phrase::fixed("one shape is wanted here, with no |", "这里只要一个图形，不能有 |"),
            ));
        };
        let plain = tokens::plain_characters(message);
        let tokens = tokens::split(&plain);
        let Some(Head { word, kind, body }) = head(&tokens) else {
            return Err(unreadable(text, no_kind(&tokens)));
        };
        let (body, placing) = body.split_at(placement::start(kind, body).unwrap_or(body.len()));
        let shape = self.numbers(kind, body).and_then(|numbers| match numbers.len() {
            count if count != 6 && kind == Kind::Polygon && words::is_triangle(word) => Err(phrase!(
                "a triangle needs 6 numbers, not {count}",
                "三角形需要 6 个数，而不是 {count} 个"
            )),
            _ => Shape::from_numbers(kind, &numbers),
        });
        let shape = shape.map_err(|cause| {
            let count = body.iter().filter(|token| matches!(token, Token::Numeral(_))).count();
            let count_is_right =
                if kind == Kind::Polygon { count % 2 == 0 } else { count == kind.fields().len() };
            let cause = if count_is_right { cause } else { with_comma_hint(cause, &plain) };
            unreadable(text, expecting(cause, &kind.form()))
        })?;
        if placing.is_empty() {
            return Ok(shape);
        }
        let placement = Placement::read(kind, placing, |numeral| self.numeral(numeral));
        let placement = placement.map_err(|cause| with_comma_hint(cause, &plain));
        let placed = placement.and_then(|placement| placement.apply(shape));
        placed.map_err(|cause| unreadable(text, expecting(cause, &placement::form(kind))))
    }

    /// `move DX DY`, or the two numbers alone.
    pub fn motion(&mut self, text: &str) -> Result<Vector, Phrase> {
        let [x, y] = self.list(text, Kind::Point, "move DX DY")?;
        Ok(Vector::new(x, y))
    }

    /// As many numbers as a `kind` has, with no word for it in front.
    pub fn list<const N: usize>(
        &mut self,
        text: &str,
        kind: Kind,
        form: &str,
    ) -> Result<[Number; N], Phrase> {
        let plain = tokens::plain_characters(text);
        let tokens = tokens::split(&plain);
        let body = match &tokens[..] {
            [Token::Word(word), rest @ ..] if kind == Kind::Point && words::is_move(word) => rest,
            all => all,
        };
        let numbers = self.numbers(kind, body).and_then(|numbers| {
            let found = numbers.len();
            let wrong_count =
                || phrase!("it needs {N} numbers, not {found}", "需要 {N} 个数，而不是 {found} 个");
            numbers.try_into().map_err(|_| with_comma_hint(wrong_count(), &plain))
        });
        numbers.map_err(|cause| unreadable(text, expecting(cause, form)))
    }

    /// Whether a shape is written with `angle` or `at`, which may leave no trace in the shape itself.
    pub fn is_placed(text: &str) -> bool {
        let plain = tokens::plain_characters(text);
        head(&tokens::split(&plain)).is_some_and(|head| placement::start(head.kind, head.body).is_some())
    }

    fn numeral(&mut self, text: &str) -> Result<Number, Phrase> {
        Ok(match digits::read(text)? {
            digits::Reading::Exact(number) => number,
            digits::Reading::Rounded(number) => {
                self.rounding.get_or_insert_with(|| {
                    let text = excerpt(text);
                    phrase!(
                        "{text} has more than 9 decimals and was rounded to {number}",
                        "{text} 超过 9 位小数，已舍入为 {number}"
                    )
                });
                number
            }
        })
    }

    fn numbers(&mut self, kind: Kind, body: &[Token]) -> Result<Vec<Number>, Phrase> {
        let mut fields = Fields::new(kind);
        for (index, token) in body.iter().enumerate() {
            let next = body.get(index + 1);
            match *token {
                Token::Numeral(text) => fields.put(self.numeral(text)?)?,
                Token::Word(word) => {
                    let is_call = matches!(next, Some(Token::Open | Token::Mark(':' | '.')));
                    let is_nested_point = is_call && words::kind(word) == Some(Kind::Point);
                    if !is_nested_point && fields.name(word).is_none() && !words::is_filler(word) {
                        let word = excerpt(word);
                        return Err(phrase!(
                            "\"{word}\" is neither a number nor one of its fields",
                            "“{word}”既不是数，也不是它的字段"
                        ));
                    }
                }
                Token::Mark('.') if !matches!(next, Some(Token::Numeral(_))) => {}
                // An arrow between two ends, not a minus that lost its number.
                Token::Mark('-') if next == Some(&Token::Mark('>')) => {}
                Token::Open
                | Token::Close
                | Token::Mark(',' | ';' | ':' | '=' | '!' | '&' | '<' | '>' | '→' | '"' | '\'' | '`') => {}
                Token::Mark(mark) => return Err(stray(mark)),
            }
        }
        fields.finish()
    }
}
