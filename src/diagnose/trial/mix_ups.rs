//! Finds one number that a function uses in place of another, such as y for x.

use super::asking::Answered;
use super::classes::{Case, agrees, could_say, numbers};
use crate::geometry::{Bounds, Kind, Number, Pair, Point, Rect, Shape};
use crate::language::{Phrase, phrase};

/// `answers` have the wrong ones first, so that most guesses fail at once.
pub fn mix_up(answers: &[&Answered<Case>]) -> Option<Phrase> {
    let pair = &answers.first()?.case.pair;
    let (names_of_a, names_of_b) = (names(&pair.a)?, names(&pair.b)?);
    let name = |index: usize| match names_of_a.get(index) {
        Some(&name) => phrase!("the first shape's {name}", name),
        None => phrase!("the second shape's {name}", name = names_of_b[index - names_of_a.len()]),
    };
    let count = names_of_a.len() + names_of_b.len();
    let guesses = || (0..count).flat_map(|due| (0..count).map(move |used| Guess { due, used }));
    let wrong = &answers[..answers.partition_point(|one| one.got != one.case.meets())];
    let explains = |fits: &dyn Fn(&Pair, bool) -> bool| {
        // A guess that makes the shapes touch fits either answer, so it must also foretell some wrong ones.
        let foretold = || wrong.iter().filter(|one| !fits(&one.case.pair, !one.got)).count();
        answers.iter().all(|one| fits(&one.case.pair, one.got)) && 10 * foretold() > wrong.len()
    };
    if let Some(Guess { due, used }) = guesses().find(|guess| explains(&|pair, got| guess.fits(pair, got))) {
        return Some(phrase!(
            "It answers as if it used {used} in place of {due}.",
            used = name(used),
            due = name(due)
        ));
    }
    let in_one_edge =
        |guess: &Guess| (0..8).any(|edge| explains(&|pair, got| guess.fits_edge(edge, pair, got)));
    let Guess { due, used } = guesses().find(in_one_edge)?;
    Some(phrase!(
        "It answers as if, for one edge, it used {used} in place of {due}.",
        used = name(used),
        due = name(due)
    ))
}

fn names(shape: &Shape) -> Option<&'static [&'static str]> {
    (shape.kind() != Kind::Polygon).then(|| shape.kind().fields())
}

/// Two places among a pair's numbers.
struct Guess {
    due: usize,
    used: usize,
}

impl Guess {
    /// `None` if it makes a radius negative.
    fn misread(&self, pair: &Pair) -> Option<Pair> {
        let mut numbers = numbers(pair);
        numbers[self.due] = numbers[self.used];
        let (of_a, of_b) = numbers.split_at(pair.a.numbers().len());
        Some(Pair::new(
            Shape::from_numbers(pair.a.kind(), of_a).ok()?,
            Shape::from_numbers(pair.b.kind(), of_b).ok()?,
        ))
    }

    fn fits(&self, pair: &Pair, got: bool) -> bool {
        let is_inside_out =
            |shape: &Shape| edges_of(shape).is_some_and(|edges| shape_within(edges).is_none());
        self.misread(pair)
            .is_none_or(|Pair { a, b, .. }| is_inside_out(&a) || is_inside_out(&b) || could_say(&a, &b, got))
    }

    /// `edge` counts the four edges of A, and then those of B.
    fn fits_edge(&self, edge: usize, pair: &Pair, got: bool) -> bool {
        let Some(misread) = self.misread(pair) else { return true };
        let (shape, wrong, other) =
            if edge < 4 { (&pair.a, &misread.a, &pair.b) } else { (&pair.b, &misread.b, &pair.a) };
        let (Some(mut edges), Some(wrong)) = (edges_of(shape), edges_of(wrong)) else { return false };
        edges[edge % 4] = wrong[edge % 4];
        let Some(others) = edges_of(other) else {
            return matches!(shape, Shape::Rect(_))
                && shape_within(edges).is_none_or(|rect| could_say(&rect, other, got));
        };
        let gap = [0, 1].map(|axis| (edges[axis] - others[axis + 2]).max(others[axis] - edges[axis + 2]));
        agrees(gap[0].max(gap[1]), got)
    }
}

/// x, y, x + w and y + h, in that order even if a size is negative.
fn edges_of(shape: &Shape) -> Option<[Number; 4]> {
    match shape {
        Shape::Point(Point { x, y }) => Some([*x, *y, *x, *y]),
        Shape::Rect(Rect { corner, size }) => {
            Some([corner.x, corner.y, corner.x + size.x, corner.y + size.y])
        }
        _ => None,
    }
}

/// `None` if the edges are the wrong way round. Tests differ in what they make of that.
fn shape_within([left, low, right, high]: [Number; 4]) -> Option<Shape> {
    let bounds = Bounds::between(Point::new(left, low), Point::new(right, high));
    (left <= right && low <= high).then(|| Shape::covering(bounds))
}
