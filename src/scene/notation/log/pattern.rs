//! Which numerals of a line become which numbers of its shapes.
//!
//! A game prints the same line again and again with other numbers. The usual reader is shown that line once with
//! numbers that all differ, and where they turn up is the pattern. So no library's form is written a second time.

use std::sync::Arc;

use super::markers::filled;
use crate::geometry::{Kind, Number, Shape};
use crate::scene::notation::digits::{self};

#[derive(Clone, Debug, PartialEq)]
pub struct Named {
    pub name: Option<Arc<str>>,
    pub shape: Shape,
}

pub struct Pattern {
    bodies: Vec<Slots>,
    /// Some types cut fractions off, which is left to the usual reader.
    takes_fractions: bool,
}

struct Slots {
    name: Option<Arc<str>>,
    kind: Kind,
    /// For each of the shape's numbers, an index into the line's numerals.
    numerals: Vec<usize>,
}

impl Pattern {
    /// `None` if some number is worked out, as a corner is from a centre.
    pub fn learn(skeleton: &str, count: usize, read: impl Fn(&str) -> Option<Vec<Named>>) -> Option<Self> {
        [true, false].into_iter().find_map(|takes_fractions| {
            // No sum, difference or half of these numbers equals one of them, so a computed number is noticed.
            let probe =
                |index| format!("{}{}", 1_000_003 + 14 * index, if takes_fractions { ".37" } else { "" });
            let probes = Vec::from_iter((0..count).map(probe));
            let values: Vec<Number> =
                probes.iter().map(|probe| digits::read_rounded(probe).ok()).collect::<Option<_>>()?;
            let slots = |Named { name, shape }| {
                let numbers = Shape::numbers(&shape);
                let numerals =
                    numbers.iter().map(|number| values.binary_search(number).ok()).collect::<Option<_>>()?;
                let is_only_numbers =
                    Shape::from_numbers(shape.kind(), &numbers).is_ok_and(|made| made == shape);
                is_only_numbers.then(|| Slots { name, kind: shape.kind(), numerals })
            };
            let bodies = read(&filled(skeleton, &probes))?.into_iter().map(slots).collect::<Option<_>>()?;
            Some(Self { bodies, takes_fractions })
        })
    }

    /// `None` if the numbers are unusual in any way.
    pub fn bodies(&self, numerals: &[&str]) -> Option<Vec<Named>> {
        let mut numbers = Vec::with_capacity(8);
        let body = |slots: &Slots| {
            numbers.clear();
            for &index in &slots.numerals {
                let is_taken = |number: &Number| self.takes_fractions || !number.has_a_fraction();
                numbers.push(digits::read_rounded(numerals[index]).ok().filter(is_taken)?);
            }
            if slots.kind == Kind::Rect && numbers[2].min(numbers[3]) < Number::ZERO {
                return None;
            }
            Some(Named { name: slots.name.clone(), shape: Shape::from_numbers(slots.kind, &numbers).ok()? })
        };
        self.bodies.iter().map(body).collect()
    }
}
