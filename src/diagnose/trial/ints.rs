//! Recognises a function that works on whole numbers, such as one that uses pygame's `Rect`.

use super::asking::Answered;
use super::classes::{Case, Class, Truth, decimals};
use super::shrink::suits;
use crate::geometry::{Bounds, Number, Pair, Point, Shape};
use crate::lessons::listings::CodeKind;
use crate::overlap::overlaps;

type Rounding = fn(f64) -> f64;

/// The last three are the `round` of C, of Python and of Java.
const ROUNDINGS: [Rounding; 6] =
    [f64::trunc, f64::floor, f64::ceil, f64::round, f64::round_ties_even, |number| (number + 0.5).floor()];

/// Which of a shape's numbers lose their fractions.
#[derive(Clone, Copy)]
enum Cut {
    All,
    Nothing,
    Position,
    Edges,
}

const CUTS: [Cut; 4] = [Cut::All, Cut::Nothing, Cut::Position, Cut::Edges];

impl Cut {
    fn of(self, shape: &Shape, rounding: Rounding) -> Shape {
        let number = |number: Number| Number::whole(rounding(number.to_f64()) as i64);
        let point = |point: Point| Point::new(number(point.x), number(point.y));
        match (self, shape) {
            (Self::Nothing, _) => shape.clone(),
            (Self::All, _) => {
                let numbers = Vec::from_iter(shape.numbers().into_iter().map(number));
                Shape::from_numbers(shape.kind(), &numbers).unwrap_or_else(|_| shape.clone())
            }
            (Self::Edges, Shape::Rect(rect)) => {
                let bounds = rect.bounds();
                Shape::covering(Bounds::between(point(bounds.low()), point(bounds.high())))
            }
            _ => shape.map_points(point),
        }
    }
}

/// Whether some answers on fractions are wrong, and one way of cutting them off explains every answer.
pub fn cuts_fractions(answers: &[Answered<Case>], kinds: [CodeKind; 2]) -> bool {
    let (wrong, right): (Vec<_>, Vec<_>) = answers
        .iter()
        .filter(|one| decimals(&one.case.pair) > 0)
        .partition(|one| one.got != one.case.meets());
    let explains = |rounding, cut_of_a: Cut, cut_of_b: Cut| {
        wrong.iter().chain(&right).all(|Answered { case, got }| {
            let cut = Pair::new(cut_of_a.of(&case.pair.a, rounding), cut_of_b.of(&case.pair.b, rounding));
            overlaps(&cut.a, &cut.b) == *got || allows_any_answer(cut, kinds)
        })
    };
    let overflow_is_all = wrong.iter().all(|one| may_overflow(&one.case.pair));
    !overflow_is_all
        && ROUNDINGS
            .into_iter()
            .any(|rounding| CUTS.into_iter().any(|a| CUTS.into_iter().any(|b| explains(rounding, a, b))))
}

fn allows_any_answer(pair: Pair, kinds: [CodeKind; 2]) -> bool {
    if may_overflow(&pair) || !suits(&pair, kinds) {
        return true;
    }
    let case = Case::of(pair);
    case.class != Class::Ordinary || case.truth == Truth::Touching
}

/// Whether cutting the fractions leaves a shape with no size, which a function may well divide by.
pub fn collapses(pair: &Pair, kinds: [CodeKind; 2]) -> bool {
    ROUNDINGS.into_iter().any(|rounding| {
        let cut = Pair::new(Cut::All.of(&pair.a, rounding), Cut::All.of(&pair.b, rounding));
        !suits(&cut, kinds) || Case::of(cut).class == Class::ZeroSize
    })
}

/// Sound tests of edges multiply four lengths, as in b² − 4ac. That soon overflows 32 bits.
pub fn may_overflow(pair: &Pair) -> bool {
    let both = |is_plain: fn(&Shape) -> bool| is_plain(&pair.a) && is_plain(&pair.b);
    let has_no_edge_test = both(|shape| matches!(shape, Shape::Point(_) | Shape::Rect(_)))
        || both(|shape| matches!(shape, Shape::Point(_) | Shape::Circle(_)));
    let across = pair.a.bounds().union(pair.b.bounds()).size();
    !has_no_edge_test && 4.0 * across.dot(across) * across.dot(across) > f64::from(i32::MAX)
}

/// A function on ints gets only warnings for fractions and for overflows.
pub fn excuse_for_ints(case: &mut Case) {
    if case.class == Class::Ordinary && decimals(&case.pair) > 0 {
        case.class = Class::Fractions;
    } else if case.class == Class::Ordinary && may_overflow(&case.pair) {
        case.class = Class::Huge;
    }
}
