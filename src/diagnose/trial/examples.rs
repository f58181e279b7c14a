//! Chooses one wrong answer for each fault, shrinks it, and finds its hint.

use super::asking::{Answered, paired};
use super::causes::Causes;
use super::classes::{Case, Class, Truth};
use super::hints::hint;
use super::ints::excuse_for_ints;
use super::record::{Trial, kind_of};
use super::report::{Answer, Fault, FaultKind};
use super::sentences::describe_wrong;
use super::shrink::simpler_pairs;
use super::tested_function::Patience;
use crate::language::Phrase;

impl Trial<'_> {
    pub fn report_wrong_answers(&mut self) -> Result<(), Phrase> {
        if self.has_failed() && self.hint_for_all().is_none() {
            let due = |got: bool| {
                Causes::among(self.clear_answers().filter(|one| one.case.meets() != got).collect())
            };
            self.causes = [false, true].map(due);
        }
        let mut examples: Vec<Answered<Case>> = Vec::new();
        // A pair with two causes at work is a poor example of either.
        for one in self.answers.iter().filter(|one| self.is_wrong(one) && self.causes_of(one).len() < 2) {
            if !examples.iter().any(|example| self.is_same_fault(example, one)) {
                examples.push(Answered { case: one.case.clone(), got: one.got });
            }
        }
        self.shrink(&mut examples)?;
        let hint_for_all = self.hint_for_all();
        for Answered { case, got } in examples {
            let kind = kind_of(case.class);
            let words = self.asker.other_output_for(&case)?;
            let hint = hint_for_all.clone().or_else(|| self.causes[usize::from(got)].hint(&case.pair));
            let (sentence, hint) = (describe_wrong(&case, got), hint.filter(|_| kind == FaultKind::Logic));
            self.faults.push(Fault {
                kind,
                bodies: case.pair.into(),
                expected: Answer::Verdict(!got),
                got: Some(Answer::Verdict(got)),
                sentence,
                hint,
                words,
            });
        }
        Ok(())
    }

    fn clear_answers(&self) -> impl Iterator<Item = &Answered<Case>> {
        self.answers
            .iter()
            .filter(|one| one.case.class == Class::Ordinary && one.case.truth != Truth::Touching)
    }

    /// There is none for a program that stopped: it gave too few answers.
    fn hint_for_all(&self) -> Option<Phrase> {
        let (wrong, right): (Vec<_>, Vec<_>) = self.clear_answers().partition(|one| self.is_wrong(one));
        if wrong.is_empty() || !self.stops.is_empty() { None } else { hint(&[wrong, right].concat()) }
    }

    fn causes_of(&self, one: &Answered<Case>) -> Vec<usize> {
        self.causes[usize::from(one.got)].of(&one.case.pair)
    }

    /// On ordinary shapes, a miss and a false alarm are two faults, and so are two causes of either.
    fn is_same_fault(&self, one: &Answered<Case>, other: &Answered<Case>) -> bool {
        one.case.class == other.case.class
            && (one.case.class != Class::Ordinary
                || one.got == other.got && self.causes_of(one) == self.causes_of(other))
    }

    /// Shrinks all the examples together, so that one run of the program serves them all.
    fn shrink(&mut self, examples: &mut [Answered<Case>]) -> Result<(), Phrase> {
        const MOST_ROUNDS: usize = 6;
        // Skip warnings about rounding: they are simple already, and any change makes them disappear.
        let mut shrinking: Vec<_> = examples
            .iter_mut()
            .filter(|example| kind_of(example.case.class) != FaultKind::Rounding)
            .collect();
        for _ in 0..MOST_ROUNDS {
            let mut cases = Vec::new();
            for example in &shrinking {
                let mut simpler =
                    Vec::from_iter(simpler_pairs(&example.case.pair, self.kinds).into_iter().map(Case::of));
                if self.is_on_ints {
                    simpler.iter_mut().for_each(excuse_for_ints);
                }
                let is_alike =
                    |case: &Case| case.class == example.case.class && case.truth == example.case.truth;
                cases.extend(simpler.into_iter().filter(is_alike));
            }
            if cases.is_empty() {
                break;
            }
            let run = self.asker.run(&cases, Patience::Short)?;
            let answers = paired(&cases, &run);
            shrinking.retain_mut(|example| {
                let simpler =
                    answers.iter().find(|one| self.is_wrong(one) && self.is_same_fault(example, one));
                if let Some(simpler) = simpler {
                    **example = Answered { case: simpler.case.clone(), got: simpler.got };
                }
                simpler.is_some()
            });
            let is_clear = |one: &Answered<Case>| one.case.class == Class::Ordinary;
            self.answers.extend(answers.into_iter().filter(is_clear));
            if run.halt.is_some() {
                break;
            }
        }
        Ok(())
    }
}
