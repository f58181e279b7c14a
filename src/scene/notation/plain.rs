//! The plain form: a kind, its numbers, and perhaps `angle A`, `moving DX DY`, or `at X Y` for a polygon.

use super::conventions::{Meaning, Part};
use super::digits::{self, Reading};
use super::messages::expecting;
use super::tokens::Token;
use super::words;
use crate::geometry::{Kind, Number, Point, Rotation, Shape, Vector, read_float};
use crate::language::{Phrase, excerpt, phrase};

/// The plain form as a program writes it, with nothing to warn of. It needs no tokens, so it is quick.
pub fn exact(text: &str) -> Option<Shape> {
    let mut words = text.split_ascii_whitespace();
    let keyword = words.next()?;
    let kind = Kind::ALL.into_iter().find(|kind| kind.keyword() == keyword)?;
    let mut numbers = Vec::with_capacity(8);
    for word in words {
        let (false, Ok(Reading::Exact(number))) = (word.contains('_'), digits::read(word)) else {
            return None;
        };
        numbers.push(number);
    }
    Shape::from_numbers(kind, &numbers).ok()
}

/// `None` if it is in another form.
pub fn read(tokens: &[Token]) -> Option<Result<Part, Phrase>> {
    let tokens = Vec::from_iter(
        tokens.iter().copied().filter(|token| !matches!(token, Token::Mark(',') | Token::LineBreak)),
    );
    let [Token::Word(word), rest @ ..] = &tokens[..] else { return None };
    let kind = if words::is_move(word) { Kind::Point } else { words::kind(word)? };
    let (numerals, clauses) =
        rest.split_at(rest.iter().take_while(|token| matches!(token, Token::Numeral(_))).count());
    let is_of_a_clause = |token: &Token| match token {
        Token::Word(word) => starts_a_clause(kind, word) || without_unit(word).is_some(),
        other => matches!(other, Token::Numeral(_) | Token::Mark('°')),
    };
    let starts_well =
        clauses.first().is_none_or(|first| matches!(first, Token::Word(word) if starts_a_clause(kind, word)));
    (starts_well && clauses.iter().all(is_of_a_clause)).then(|| {
        let mut rounding = None;
        let form = if words::is_move(word) { "move DX DY".into() } else { kind.form() };
        let shape =
            of_numerals(word, kind, numerals, &mut rounding).map_err(|cause| expecting(cause, &form))?;
        let (shape, motion) = placed(shape, clauses, &mut rounding)?;
        let meaning = if words::is_move(word) { Meaning::Move } else { words::meaning_of_type(word) };
        Ok(Part { meaning, rounding, motion, ..Part::plain(shape) })
    })
}

fn of_numerals(
    word: &str,
    kind: Kind,
    numerals: &[Token],
    rounding: &mut Option<Phrase>,
) -> Result<Shape, Phrase> {
    let mut numbers = Vec::new();
    for numeral in numerals {
        if let Token::Numeral(text) = numeral {
            numbers.push(digits::read_noting(text, rounding)?);
        }
    }
    check_a_triangle(word, numbers.len())?;
    Ok(Shape::from_numbers(kind, &numbers)?)
}

pub fn check_a_triangle(word: &str, count: usize) -> Result<(), Phrase> {
    if words::is_triangle(word) && count != 6 {
        Err(phrase!("a triangle needs 6 numbers, not {count}", count))
    } else {
        Ok(())
    }
}

/// Whether a last part that cannot be read is reported as a bad move, and not as a bad shape.
pub fn is_meant_as_a_move(tokens: &[Token]) -> bool {
    match tokens.first() {
        Some(Token::Word(word)) => {
            words::is_move(word) || strsim::damerau_levenshtein(word, "move") <= 1 || word.len() <= 2
        }
        _ => tokens.iter().all(|token| !matches!(token, Token::Word(word) if word.len() > 2)),
    }
}

/// Applies the clauses that follow a shape's own numbers. Also gives its move, if one of them is that.
pub fn placed(
    shape: Shape,
    clauses: &[Token],
    rounding: &mut Option<Phrase>,
) -> Result<(Shape, Option<Vector>), Phrase> {
    let kind = shape.kind();
    let placement = Placement::read(kind, clauses, |numeral| digits::read_noting(numeral, rounding));
    let placed = placement.and_then(|placement| Ok((placement.apply(shape)?, placement.motion)));
    let has_a_move = clauses.iter().any(|token| matches!(token, Token::Word(word) if words::is_moving(word)));
    placed.map_err(|cause| expecting(cause, &(form(kind) + if has_a_move { " moving DX DY" } else { "" })))
}

#[derive(Default)]
struct Placement {
    at: Option<Vector>,
    degrees: Option<Number>,
    motion: Option<Vector>,
}

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Degrees,
    Radians,
}

/// Longer spellings first, since some end in shorter ones.
const UNITS: [(&str, Unit); 10] = [
    ("radians", Unit::Radians),
    ("radian", Unit::Radians),
    ("rad", Unit::Radians),
    ("弧度", Unit::Radians),
    ("degrees", Unit::Degrees),
    ("degree", Unit::Degrees),
    ("deg", Unit::Degrees),
    ("度", Unit::Degrees),
    ("°", Unit::Degrees),
    ("º", Unit::Degrees),
];

pub fn starts_a_clause(kind: Kind, word: &str) -> bool {
    words::is_angle(word) || words::is_moving(word) || kind == Kind::Polygon && words::is_at(word)
}

/// The form to show beside a refusal.
fn form(kind: Kind) -> String {
    match kind {
        Kind::Rect => format!("{} angle A", kind.form()),
        Kind::Polygon => format!("{} at X Y angle A", kind.form()),
        _ => kind.form(),
    }
}

impl Placement {
    fn read(
        kind: Kind,
        tokens: &[Token],
        mut number: impl FnMut(&str) -> Result<Number, Phrase>,
    ) -> Result<Self, Phrase> {
        let is_punctuation = |token: &Token| {
            matches!(
                token,
                Token::Open(_)
                    | Token::Close
                    | Token::LineBreak
                    | Token::Mark(',' | ';' | ':' | '=' | '"' | '\'' | '`')
            )
        };
        let tokens: Vec<_> = tokens.iter().copied().filter(|token| !is_punctuation(token)).collect();
        let mut placement = Self::default();
        let goes_on =
            |_: &Token, next: &Token| !matches!(next, Token::Word(word) if starts_a_clause(kind, word));
        for clause in tokens.chunk_by(goes_on) {
            let is_repeated = match clause {
                [Token::Word(word), rest @ ..] if words::is_angle(word) => {
                    if !matches!(kind, Kind::Rect | Kind::Polygon) {
                        return Err(phrase!("only a rect or a polygon takes an angle"));
                    }
                    placement.degrees.replace(degrees(rest, &mut number)?).is_some()
                }
                [Token::Word(word), Token::Numeral(x), Token::Numeral(y)] => {
                    let slot = if words::is_moving(word) { &mut placement.motion } else { &mut placement.at };
                    slot.replace(Vector::new(number(x)?, number(y)?)).is_some()
                }
                _ => {
                    let word = if let Token::Word(word) = clause[0] { word } else { "at" };
                    return Err(phrase!("\"{word}\" needs 2 numbers", word));
                }
            };
            if is_repeated && let Token::Word(word) = clause[0] {
                return Err(phrase!("{word} is given twice", word));
            }
        }
        Ok(placement)
    }

    fn apply(&self, shape: Shape) -> Result<Shape, Phrase> {
        if self.degrees.is_none() && self.at.is_none() {
            return Ok(shape);
        }
        let degrees = self.degrees.unwrap_or_default();
        if let Shape::Rect(rect) = shape {
            return Ok(rect.at_angle(degrees));
        }
        if let Shape::TurnedRect(_) = shape {
            return Err(phrase!("the angle is given twice"));
        }
        let (rotation, origin) = (Rotation::by_degrees(degrees), Point::default());
        let at = origin.moved(self.at.unwrap_or_default());
        let placed = shape.map_points(|vertex| at.moved(rotation.turn(origin.to(vertex))));
        match placed.numbers().into_iter().find(|number| number.abs() > Number::LIMIT) {
            Some(far) => {
                Err(phrase!("a vertex lands at {far}, out of range: numbers lie within ±1000000000", far))
            }
            None => Ok(placed),
        }
    }
}

fn degrees(
    tokens: &[Token],
    mut number: impl FnMut(&str) -> Result<Number, Phrase>,
) -> Result<Number, Phrase> {
    let (numeral, unit) = match *tokens {
        [Token::Numeral(text)] => without_unit(text).unwrap_or((text, Unit::Degrees)),
        [Token::Numeral(text), Token::Mark('°')] => (text, Unit::Degrees),
        [Token::Numeral(text), Token::Word(word)] => match without_unit(word) {
            Some(("", unit)) => (text, unit),
            _ => {
                let word = excerpt(word);
                return Err(phrase!("\"{word}\" is not a unit of angle (deg or rad)", word));
            }
        },
        _ => {
            return Err(phrase!("an angle is one number: degrees, or radians with rad after it"));
        }
    };
    if unit == Unit::Degrees { number(numeral) } else { radians_as_degrees(numeral) }
}

fn without_unit(text: &str) -> Option<(&str, Unit)> {
    UNITS.into_iter().find_map(|(name, unit)| {
        let (before, end) = text.split_at_checked(text.len().checked_sub(name.len())?)?;
        end.eq_ignore_ascii_case(name).then_some((before, unit))
    })
}

/// Decimals past the ninth count here, so that a program's π/2 comes out as a right angle.
pub fn radians_as_degrees(numeral: &str) -> Result<Number, Phrase> {
    let rounded = digits::read_rounded(numeral)?;
    let radians = read_float(numeral).unwrap_or(rounded.to_f64());
    let degrees = Number::nearest(radians.to_degrees());
    if degrees.abs() > Number::LIMIT {
        return Err(phrase!(
            "{rounded} rad is out of range: an angle lies within ±1000000000 degrees",
            rounded
        ));
    }
    Ok(degrees)
}
