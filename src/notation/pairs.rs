//! Text to A, its obstacles and its move.

use super::head::head;
use super::messages::{expecting, unreadable};
use super::reader::Reader;
use super::tokens::{self, Token};
use super::{parts, placement, words};
use crate::geometry::{Pair, Vector};
use crate::language::Phrase;

impl Reader {
    pub const BARS: [char; 2] = parts::BARS;

    /// `SHAPE | SHAPE`, then any further obstacles, then `| move DX DY` if A moves.
    pub fn pair(&mut self, text: &str) -> Result<Pair, Phrase> {
        let mut parts = parts::columns(text);
        match [parts.next(), parts.next(), parts.next()] {
            [Some(a), Some(b), None] => self.pair_of(a, b),
            [Some(a), Some(b), Some(third)] => {
                let parts: Vec<_> = [a, b, third].into_iter().chain(parts).collect();
                self.pair_of_parts(&parts)
            }
            [Some(both), None, _] if both.len() <= Self::LONGEST_LINE => {
                let [a, b] =
                    parts::halves(both).find(are_whole_shapes).ok_or_else(|| Self::not_a_pair(text))?;
                self.pair_of(a, b)
            }
            _ => Err(Self::not_a_pair(text)),
        }
    }

    pub fn not_a_pair(text: &str) -> Phrase {
        let cause = Phrase::fixed("a pair is two shapes with | between them", "一对图形之间要用 | 隔开");
        unreadable(text, expecting(cause, "SHAPE | SHAPE [| move DX DY]"))
    }

    pub fn pair_of(&mut self, a: &str, b: &str) -> Result<Pair, Phrase> {
        Ok(Pair::new(self.shape(a)?, self.shape(b)?))
    }

    /// Three or more lines, a shape on each. Here a last `Point(1, 2)` is one more shape, not a move.
    pub fn pair_of_lines(&mut self, lines: &[&str]) -> Result<Pair, Phrase> {
        match lines.last() {
            Some(last) if Self::default().shape(last).is_ok() => self.shapes(lines),
            _ => self.pair_of_parts(lines),
        }
    }

    /// Three or more parts. The last is the move if it can be read as one.
    fn pair_of_parts(&mut self, parts: &[&str]) -> Result<Pair, Phrase> {
        let (shapes, last) = (&parts[..parts.len() - 1], parts[parts.len() - 1]);
        // A reader of its own, so that the warning is still of the first number to be rounded.
        let mut later = Self::default();
        let motion: Result<Vector, _> = later.motion(last);
        if motion.is_err() && !is_meant_as_a_move(last) {
            return self.shapes(parts);
        }
        let pair = self.shapes(shapes)?.moving(Some(motion?));
        self.rounding = self.rounding.take().or(later.rounding);
        Ok(pair)
    }

    /// A, and then one or more obstacles.
    fn shapes(&mut self, parts: &[&str]) -> Result<Pair, Phrase> {
        if let [a, b] = parts {
            return self.pair_of(a, b);
        }
        Pair::check_obstacle_count(parts.len() - 1)?;
        let a = self.shape(parts[0])?;
        let mut obstacle = |number: usize| {
            let text = parts[number + 1];
            self.shape(text).map_err(|cause| {
                if starts_with(text, words::is_move) {
                    let cause =
                        Phrase::fixed("there is one move, and it comes last", "移动只能有一个，且要放在最后");
                    return unreadable(text, cause);
                }
                Pair::of_obstacle(number, cause)
            })
        };
        let mut pair = Pair::new(a, obstacle(0)?);
        pair.more = (1..parts.len() - 1).map(obstacle).collect::<Result<_, _>>()?;
        pair.check_limits()?;
        Ok(pair)
    }
}

/// A cut must not part a shape from its angle, which the other half would pass over as a log's prefix.
fn are_whole_shapes([first, second]: &[&str; 2]) -> bool {
    let Ok(shape) = Reader::default().shape(first) else { return false };
    !starts_with(second, |word| placement::starts_a_clause(shape.kind(), word))
        && Reader::default().shape(second).is_ok()
}

fn starts_with(text: &str, is_wanted: impl Fn(&str) -> bool) -> bool {
    let plain = tokens::plain_characters(text);
    let first = tokens::split(&plain).into_iter().find(|token| *token != Token::Mark(','));
    matches!(first, Some(Token::Word(word)) if is_wanted(word))
}

/// Which complaint to make of a last part that is not a good move.
fn is_meant_as_a_move(text: &str) -> bool {
    let plain = tokens::plain_characters(text);
    let tokens = tokens::split(&plain);
    match tokens.first() {
        Some(Token::Word(word)) if words::is_move(word) => true,
        Some(Token::Word(word)) => head(&tokens).is_none() && strsim::damerau_levenshtein(word, "move") <= 1,
        _ => head(&tokens).is_none(),
    }
}
