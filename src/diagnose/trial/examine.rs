//! The steps of a trial: ordinary shapes first, and the edge cases only if those pass.

use super::asking::{Answered, Asker, Stop, paired};
use super::cases::Cases;
use super::classes::{Case, Class, Truth};
use super::hints::hint;
use super::report::{Answer, Fault, FaultKind, Report, Touching};
use super::sentences::{describe_mixed, describe_stop, describe_wrong, with_circumstance};
use super::shrink::simpler_pairs;
use super::subject::{Halt, Patience, TestedFunction};
use crate::geometry::Pair;
use crate::language::Phrase;
use crate::lessons::listings::CodeKind;

/// `progress` is told how many cases have been answered.
pub fn examine(
    subject: &mut dyn TestedFunction<Pair>,
    kinds: [CodeKind; 2],
    seed: u64,
    progress: &mut dyn FnMut(usize),
) -> Result<Report, Phrase> {
    let asker = Asker { subject, progress, cases: 0, is_talkative: false };
    let mut trial = Trial { asker, kinds, answers: Vec::new(), touching: None, faults: Vec::new() };
    trial.hear(Cases::new(kinds, seed))?;
    trial.report_wrong_answers()?;
    trial.faults.sort_by_key(|fault| fault.kind);
    Ok(Report { cases: trial.asker.cases, touching: trial.touching, faults: trial.faults })
}

struct Trial<'a> {
    asker: Asker<'a, Case>,
    kinds: [CodeKind; 2],
    /// Within each class, the simplest first.
    answers: Vec<Answered<Case>>,
    touching: Option<Touching>,
    faults: Vec<Fault>,
}

impl Trial<'_> {
    fn hear(&mut self, mut cases: Cases) -> Result<(), Phrase> {
        let small = cases.small();
        // Ask one pair first, to see whether the program works at all, and how long it takes to start.
        let (first, rest) = small.split_at(1);
        self.ask(first)?;
        if self.faults.is_empty() {
            self.ask(rest)?;
        }
        if self.faults.is_empty() {
            self.judge_touching();
        }
        if !self.has_failed() {
            self.ask(&cases.wider())?;
        }
        if !self.has_failed() {
            self.ask(&cases.degenerate(Class::ZeroSize))?;
            self.ask(&cases.degenerate(Class::NegativeSize))?;
            self.ask(&cases.delicate(&small))?;
        }
        Ok(())
    }

    fn ask(&mut self, cases: &[Case]) -> Result<(), Phrase> {
        let outcome = self.asker.ask(cases)?;
        self.answers.extend(outcome.answered);
        self.faults.extend(outcome.stop.map(fault_of_stop));
        Ok(())
    }

    fn has_failed(&self) -> bool {
        self.faults.iter().any(|fault| fault.kind.is_failure())
            || self.answers.iter().any(|one| self.is_wrong(one))
    }

    fn is_wrong(&self, Answered { case, got }: &Answered<Case>) -> bool {
        match (case.truth, self.touching) {
            (Truth::Touching, Some(Touching::True)) => !got,
            (Truth::Touching, Some(Touching::False)) => *got,
            (Truth::Touching, _) => false,
            _ => *got != case.meets(),
        }
    }

    fn judge_touching(&mut self) {
        let first = |got| self.answers.iter().find(|one| one.case.truth == Truth::Touching && one.got == got);
        let (counted, uncounted) = (first(true), first(false));
        self.touching = match (counted, uncounted) {
            (Some(_), Some(_)) => Some(Touching::Mixed),
            (Some(_), None) => Some(Touching::True),
            (None, Some(_)) => Some(Touching::False),
            (None, None) => None,
        };
        // Report this only if nothing else failed, so that it does not distract from a failure.
        if let (Some(counted), Some(uncounted), false) = (counted, uncounted, self.has_failed()) {
            self.faults.push(Fault {
                kind: FaultKind::Touching,
                bodies: uncounted.case.pair.clone().into(),
                expected: Answer::Verdict(true),
                got: Some(Answer::Verdict(false)),
                sentence: describe_mixed(&counted.case.pair),
                hint: None,
                words: String::new(),
            });
        }
    }

    fn report_wrong_answers(&mut self) -> Result<(), Phrase> {
        let mut examples: Vec<Answered<Case>> = Vec::new();
        for one in self.answers.iter().filter(|one| self.is_wrong(one)) {
            if !examples.iter().any(|example| is_same_fault(example, one)) {
                examples.push(Answered { case: one.case.clone(), got: one.got });
            }
        }
        self.shrink(&mut examples)?;
        for Answered { case, got } in examples {
            let kind = kind_of(case.class);
            let mut words = String::new();
            if self.asker.is_talkative {
                words = self.asker.run(std::slice::from_ref(&case), Patience::Full)?.words;
            }
            let (sentence, hint) = (describe_wrong(&case, got), self.hint(kind));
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

    /// There is no hint for a program that stopped: it gave too few answers.
    fn hint(&self, kind: FaultKind) -> Option<Phrase> {
        if kind != FaultKind::Logic || self.faults.iter().any(|fault| fault.got.is_none()) {
            return None;
        }
        let is_clear =
            |one: &&Answered<Case>| one.case.class == Class::Ordinary && one.case.truth != Truth::Touching;
        hint(&self.answers.iter().filter(is_clear).collect::<Vec<_>>())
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
                let simpler = simpler_pairs(&example.case.pair, self.kinds).into_iter().map(Case::of);
                let is_alike =
                    |case: &Case| case.class == example.case.class && case.truth == example.case.truth;
                cases.extend(simpler.filter(is_alike));
            }
            if cases.is_empty() {
                break;
            }
            let run = self.asker.run(&cases, Patience::Short)?;
            let answers = paired(&cases, &run);
            shrinking.retain_mut(|example| {
                let simpler = answers.iter().find(|one| self.is_wrong(one) && is_same_fault(example, one));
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

/// On ordinary shapes, a miss and a false alarm are two faults.
fn is_same_fault(one: &Answered<Case>, other: &Answered<Case>) -> bool {
    one.case.class == other.case.class && (one.case.class != Class::Ordinary || one.got == other.got)
}

fn kind_of(class: Class) -> FaultKind {
    match class {
        Class::Ordinary => FaultKind::Logic,
        Class::ZeroSize | Class::NegativeSize => FaultKind::Degenerate,
        Class::Close | Class::Huge => FaultKind::Rounding,
    }
}

fn fault_of_stop(stop: Stop<Case>) -> Fault {
    let kind = match (stop.case.class, &stop.halt) {
        (Class::Ordinary, Halt::Silent) => FaultKind::Timeout,
        (Class::Ordinary, _) => FaultKind::Crash,
        (class, _) => kind_of(class),
    };
    let (sentence, expected) =
        (with_circumstance(describe_stop(&stop), stop.case.class), Answer::Verdict(stop.case.meets()));
    Fault {
        kind,
        bodies: stop.case.pair.into(),
        expected,
        got: None,
        sentence,
        hint: None,
        words: stop.words,
    }
}
