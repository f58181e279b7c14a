//! Reads shapes and pairs, in the plain form and as people paste them from code, logs and chat.

mod digits;
mod fields;
#[cfg(test)]
mod tests;
mod tokens;
mod words;

use std::fmt;

use super::{Kind, Number, Shape, Vector, Which};
use crate::language::{Phrase, excerpt, nearest_word, phrase};
use digits::Reading;
use fields::Fields;
use tokens::Token;

/// Two shapes, and perhaps a move of the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub a: Shape,
    pub b: Shape,
    pub motion: Option<Vector>,
}

impl Pair {
    pub fn shape(&self, which: Which) -> &Shape {
        match which {
            Which::A => &self.a,
            Which::B => &self.b,
        }
    }

    pub fn shape_mut(&mut self, which: Which) -> &mut Shape {
        match which {
            Which::A => &mut self.a,
            Which::B => &mut self.b,
        }
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} | {}", self.a, self.b)?;
        self.motion.map_or(Ok(()), |by| write!(out, " | move {} {}", by.x, by.y))
    }
}

/// The one parser. It remembers the first number that it had to round, for one warning.
#[derive(Default)]
pub struct Reader {
    pub rounding: Option<Phrase>,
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
        let plain = tokens::plain_characters(text);
        let tokens = tokens::split(&plain);
        let Some(Head { word, kind, body }) = head(&tokens) else {
            return Err(unreadable(text, no_kind(&tokens)));
        };
        let shape = self.numbers(kind, body).and_then(|numbers| match numbers.len() {
            count if count != 6 && kind == Kind::Polygon && words::is_triangle(word) => Err(phrase!(
                "a triangle needs 6 numbers, not {count}",
                "三角形需要 6 个数，而不是 {count} 个"
            )),
            _ => Shape::from_numbers(kind, &numbers),
        });
        shape.map_err(|cause| {
            let count = body.iter().filter(|token| matches!(token, Token::Numeral(_))).count();
            let count_is_right =
                if kind == Kind::Polygon { count % 2 == 0 } else { count == kind.fields().len() };
            let cause = if count_is_right { cause } else { with_comma_hint(cause, &plain) };
            unreadable(text, expecting(cause, &kind.form()))
        })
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

    /// `SHAPE | SHAPE`, with `| move DX DY` if A moves.
    pub fn pair(&mut self, text: &str) -> Result<Pair, Phrase> {
        let mut parts = text.split(Self::BARS);
        match [parts.next(), parts.next(), parts.next(), parts.next()] {
            [Some(a), Some(b), motion, None] => self.pair_of(a, b, motion),
            _ => Err(Self::not_a_pair(text)),
        }
    }

    pub fn not_a_pair(text: &str) -> Phrase {
        let cause = Phrase::fixed("a pair is two shapes with | between them", "一对图形之间要用 | 隔开");
        unreadable(text, expecting(cause, "SHAPE | SHAPE [| move DX DY]"))
    }

    pub const BARS: [char; 2] = ['|', '\u{FF5C}'];

    pub fn pair_of(&mut self, a: &str, b: &str, motion: Option<&str>) -> Result<Pair, Phrase> {
        Ok(Pair {
            a: self.shape(a)?,
            b: self.shape(b)?,
            motion: motion.map(|text| self.motion(text)).transpose()?,
        })
    }

    fn numeral(&mut self, text: &str) -> Result<Number, Phrase> {
        Ok(match digits::read(text)? {
            Reading::Exact(number) => number,
            Reading::Rounded(number) => {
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

/// The word that names the shape, and what follows it.
struct Head<'a> {
    word: &'a str,
    kind: Kind,
    body: &'a [Token<'a>],
}

/// Looks past what code and logs put in front: `12:01 [INFO] wall: `, `Rect r = new `, `java.awt.`.
fn head<'a>(tokens: &'a [Token<'a>]) -> Option<Head<'a>> {
    let mut found: Option<Head> = None;
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        match *token {
            Token::Numeral(_) if found.is_some() => break,
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            Token::Word(word) if depth == 0 => {
                // A call needs no introduction, but a point's could be a part of a mistyped shape.
                let is_a_call = |kind| kind != Kind::Point && tokens.get(index + 1) == Some(&Token::Open);
                let kind =
                    words::kind(word).filter(|&kind| introduces(tokens[..index].last()) || is_a_call(kind));
                // A second word of the same kind means that the first was a type or a variable.
                if let Some(kind) = kind.filter(|&kind| found.as_ref().is_none_or(|head| head.kind == kind)) {
                    found = Some(Head { word, kind, body: &tokens[index + 1..] });
                }
            }
            _ => {}
        }
    }
    found
}

fn introduces(before: Option<&Token>) -> bool {
    match before {
        None
        | Some(Token::Close | Token::Mark(':' | '=' | '.' | '>' | '-' | '$' | '&' | '"' | '\'' | '`')) => {
            true
        }
        Some(Token::Word(word)) => word.eq_ignore_ascii_case("new"),
        Some(_) => false,
    }
}

fn no_kind(tokens: &[Token]) -> Phrase {
    let kinds = Kind::ALL.map(Kind::keyword);
    let all = kinds.join(", ");
    match tokens.iter().find(|token| **token != Token::Word("new")) {
        Some(Token::Mark(mark)) => stray(*mark),
        Some(Token::Word(word)) if words::is_ambiguous_box(word) => {
            let cause = phrase!(
                "the numbers of a \"{word}\" could be corners, or a corner and a size",
                "“{word}”的数可能是两个角，也可能是一个角加尺寸"
            );
            expecting(cause, &Kind::Rect.form())
        }
        // 圆 in GBK happens to be a valid Armenian letter in UTF-8.
        Some(Token::Word(word)) if word.chars().all(|c| ('\u{100}'..'\u{800}').contains(&c)) => {
            let word = excerpt(word);
            phrase!(
                "\"{word}\" is not a shape; if this is Chinese in a legacy encoding such as GBK, save it as UTF-8",
                "“{word}”不是图形；如果这是 GBK 之类旧编码的中文，请另存为 UTF-8"
            )
        }
        Some(Token::Word(word)) => {
            let nearest = nearest_word(word, kinds);
            let form = words::kind(nearest).map(Kind::form).unwrap_or_default();
            let word = excerpt(word);
            phrase!(
                "\"{word}\" is not a shape; the nearest is {form} (shapes: {all})",
                "“{word}”不是图形；最接近的是 {form}（图形有：{all}）"
            )
        }
        _ => phrase!(
            "a shape starts with its kind, as in rect X Y W H (shapes: {all})",
            "图形要以种类开头，例如 rect X Y W H（图形有：{all}）"
        ),
    }
}

fn stray(mark: char) -> Phrase {
    match mark {
        '“' | '”' | '‘' | '’' => phrase!(
            "it has a curly quote {mark}; remove it or use a straight one",
            "含有弯引号 {mark}；请删除或改用直引号"
        ),
        _ => {
            let mark = mark.escape_debug();
            phrase!("\"{mark}\" does not belong here", "这里不应出现“{mark}”")
        }
    }
}

fn with_comma_hint(cause: Phrase, text: &str) -> Phrase {
    if !tokens::has_comma_between_digits(text) {
        return cause;
    }
    phrase!(
        "{cause} (a comma separates numbers; decimals need a point, as in 1.5)",
        "{cause}（逗号用来分隔数；小数要用小数点，如 1.5）",
        cause
    )
}

fn expecting(cause: Phrase, form: &str) -> Phrase {
    phrase!("{cause}; expected {form}", "{cause}；应写成 {form}", cause)
}

fn unreadable(text: &str, cause: Phrase) -> Phrase {
    let text = excerpt(text);
    phrase!("cannot read \"{text}\": {cause}", "无法读取“{text}”：{cause}", cause)
}
