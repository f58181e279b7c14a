//! Closures in place of programs.

use crate::diagnose::trial::{Fault, Patience, Report, Run, TestedFunction, examine};
use crate::geometry::{Pair, Shape};
use crate::language::Phrase;
use crate::lessons::listings::CodeKind;

pub struct Batches<F>(pub F);

impl<F: FnMut(&[Pair]) -> Run> TestedFunction<Pair> for Batches<F> {
    fn run(&mut self, pairs: &[Pair], _: Patience) -> Result<Run, Phrase> {
        Ok(self.0(pairs))
    }
}

pub fn floats(shape: &Shape) -> Vec<f64> {
    shape.numbers().iter().map(|number| number.to_f64()).collect()
}

pub fn report_on_batches(kinds: [CodeKind; 2], run: impl FnMut(&[Pair]) -> Run) -> Report {
    examine(&mut Batches(run), kinds, 0, &mut |_| {}).unwrap()
}

/// The function gets each shape's numbers in written order.
pub fn report_on(kinds: [CodeKind; 2], function: impl Fn(&[f64], &[f64]) -> bool) -> Report {
    report_on_batches(kinds, |pairs| Run {
        answers: pairs.iter().map(|pair| function(&floats(&pair.a), &floats(&pair.b))).collect(),
        ..Run::default()
    })
}

impl Fault {
    pub fn pair(&self) -> Pair {
        Pair::of(&self.bodies).unwrap()
    }
}
