//! Comparisons, written with the sign that is true, and their answers in words.

use std::cmp::Ordering;
use std::fmt::Display;

use super::explanation::Reply;
use super::numbers::{measure, told_apart};
use crate::geometry::{Axis, Number, read_float};
use crate::language::{Phrase, Quantity, Value, formula, phrase};

/// What a test asks of two values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    AtMost,
    LessThan,
}

impl Asked {
    pub fn holds<T: PartialOrd>(self, left: T, right: T) -> bool {
        if self == Self::AtMost { left <= right } else { left < right }
    }

    /// The sign that was asked about if it holds, and its opposite if not.
    pub fn true_sign(self, holds: bool) -> char {
        match (self, holds) {
            (Self::AtMost, true) => '≤',
            (Self::AtMost, false) => '>',
            (Self::LessThan, true) => '<',
            (Self::LessThan, false) => '≥',
        }
    }

    pub fn written(self, left: impl Value, right: impl Value, holds: bool) -> Phrase {
        formula!("{left}\u{A0}{sign} {right}", left, sign = self.true_sign(holds), right)
    }

    /// Two measures and the sign between them, given the exact answer. Floats may be too coarse to show it.
    pub fn of_measures(self, left: f64, right: f64, holds: bool) -> (String, char, String) {
        let sign = if self.holds(left, right) == holds { self.true_sign(holds) } else { '≈' };
        let [left, right] = told_apart(left, right);
        (left, sign, right)
    }

    /// `low ≤ x value ≤ high` if that is true, or else the value against the end that it is beyond.
    pub fn between<T: PartialOrd + Display>(self, axis: Axis, value: T, [low, high]: [T; 2]) -> Phrase {
        let named = Quantity::Along(axis).mark(format!("{}\u{A0}{value}", axis.letter()));
        let sign = self.true_sign(true);
        if self.holds(&low, &value) && self.holds(&value, &high) {
            return formula!(
                "{low}\u{A0}{sign}\u{A0}{named}\u{A0}{sign}\u{A0}{high}",
                low,
                sign,
                named,
                high
            );
        }
        let end = if self.holds(&low, &value) { high } else { low };
        let sign = match value.partial_cmp(&end) {
            Some(Ordering::Less) => '<',
            Some(Ordering::Equal) => '=',
            Some(Ordering::Greater) => '>',
            // The tutorial's division by zero gives NaN, which has no order.
            None => return named,
        };
        formula!("{named}\u{A0}{sign}\u{A0}{end}", named, sign, end)
    }
}

/// Whether a coordinate is in its range.
pub fn in_range(axis: Axis, holds: bool) -> Reply {
    let axis = letter_of(axis);
    Reply::either(holds, phrase!("{axis} is in the range", axis), phrase!("{axis} is out of the range", axis))
}

pub fn letter_of(axis: Axis) -> Phrase {
    Quantity::Along(axis).mark(axis.letter())
}

/// Whether a distance is within a radius. `order` is the test's own result, which a float could contradict.
pub fn within_radius(distance: f64, radius: Number, order: Ordering) -> Reply {
    let printed = measure(distance);
    let shows_the_order =
        read_float(&printed).is_some_and(|read| read.partial_cmp(&radius.to_f64()) == Some(order));
    let (distance, radius) = (printed, Quantity::Radius.mark(radius));
    match (order, shows_the_order) {
        (Ordering::Equal, _) => Reply::yes(phrase!("the distance is exactly {radius}", radius)),
        (Ordering::Less, true) => Reply::yes(phrase!("{distance} is less than {radius}", distance, radius)),
        (Ordering::Less, false) => Reply::yes(phrase!("the distance is just under {radius}", radius)),
        (Ordering::Greater, true) => Reply::no(phrase!("{distance} is more than {radius}", distance, radius)),
        (Ordering::Greater, false) => Reply::no(phrase!("the distance is just over {radius}", radius)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(phrase: Phrase) -> String {
        phrase.english.replace('\u{A0}', " ")
    }

    #[test]
    fn a_value_is_written_against_the_end_that_it_is_beyond() {
        let written = |asked: Asked, value: f32| text(asked.between(Axis::X, value, [1.0, 5.0]));
        assert_eq!([0.0, 5.0, 7.0].map(|x| written(Asked::AtMost, x)), ["x 0 < 1", "1 ≤ x 5 ≤ 5", "x 7 > 5"]);
        assert_eq!(
            [2.0, 5.0, f32::NAN].map(|x| written(Asked::LessThan, x)),
            ["1 < x 2 < 5", "x 5 = 5", "x NaN"]
        );
    }

    #[test]
    fn rounding_never_contradicts_the_answer() {
        // 100.005 is printed as 100, which is less than the radius.
        let reply = within_radius(100.005, Number::thousandths(100_004), Ordering::Greater);
        assert_eq!(text(reply.reason), "the distance is just over 100.004");
        assert_eq!(Asked::AtMost.of_measures(0.5, 0.5, false), ("0.5".into(), '≈', "0.5".into()));
    }
}
