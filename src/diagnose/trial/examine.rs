//! The steps of a trial: ordinary shapes first, and the edge cases only if those pass.

use super::asking::{Asker, Stop};
use super::cases::Cases;
use super::classes::{Case, Class, Truth, decimals};
use super::hints::hint_on_touching;
use super::ints::{collapses, cuts_fractions, excuse_for_ints, may_overflow};
use super::record::{Trial, kind_of};
use super::report::{Answer, Fault, FaultKind, Report, Touching};
use super::sentences::{describe_mixed, describe_stop, with_circumstance};
use super::tested_function::{Halt, TestedFunction};
use crate::geometry::Pair;
use crate::language::Phrase;
use crate::lessons::listings::CodeKind;

/// `progress` is told how many cases have been answered.
pub fn examine(
    function: &mut dyn TestedFunction<Pair>,
    kinds: [CodeKind; 2],
    seed: u64,
    progress: &mut dyn FnMut(usize),
) -> Result<Report, Phrase> {
    let asker = Asker::new(function, progress);
    let (answers, stops, faults) = (Vec::new(), Vec::new(), Vec::new());
    let mut trial = Trial {
        asker,
        kinds,
        answers,
        stops,
        touching: None,
        is_on_ints: false,
        causes: Default::default(),
        faults,
    };
    trial.ask_in_stages(Cases::new(kinds, seed))?;
    trial.report_wrong_answers()?;
    trial.faults.extend(trial.stops.into_iter().map(fault_of_stop));
    trial.faults.sort_by_key(|fault| fault.kind);
    Ok(Report { cases: trial.asker.cases, touching: trial.touching, faults: trial.faults })
}

impl Trial<'_> {
    fn ask_in_stages(&mut self, mut cases: Cases) -> Result<(), Phrase> {
        let small = cases.small();
        // Ask one pair first, to see whether the program works at all, and how long it takes to start.
        let (first, rest) = small.split_at(1);
        self.ask(first)?;
        if self.stops.is_empty() {
            self.ask(rest)?;
        }
        if self.stops.is_empty() {
            self.judge_touching();
        }
        if self.has_failed() {
            return Ok(());
        }
        let game = cases.of_a_game();
        self.ask(&game)?;
        // Fractions show whether it works on ints, and so whether an overflow could be to blame.
        if self.failures().all(|case| may_overflow(&case.pair)) {
            self.ask_about_fractions(&cases.with_fractions(&game))?;
        }
        if self.has_failed() {
            // A warning about touching would distract from the failure.
            self.faults.clear();
            return Ok(());
        }
        self.ask(&cases.degenerate(Class::ZeroSize))?;
        self.ask(&cases.degenerate(Class::NegativeSize))?;
        let mut delicate = cases.delicate(&small);
        delicate.retain(|case| !self.is_on_ints || decimals(&case.pair) == 0);
        self.ask(&delicate)
    }

    fn ask(&mut self, cases: &[Case]) -> Result<(), Phrase> {
        let outcome = self.asker.ask(cases)?;
        self.answers.extend(outcome.answered);
        self.stops.extend(outcome.stop);
        Ok(())
    }

    fn ask_about_fractions(&mut self, cases: &[Case]) -> Result<(), Phrase> {
        // A program that stops this soon cannot read a fraction at all.
        const FIRST_FEW: usize = 20;
        let (answered, stopped) = (self.answers.len(), self.stops.len());
        self.ask(cases)?;
        self.is_on_ints = match self.stops.get(stopped) {
            Some(Stop { case, .. }) => {
                cases.iter().take(FIRST_FEW).any(|early| early == case) || collapses(&case.pair, self.kinds)
            }
            None => cuts_fractions(&self.answers[answered..], self.kinds),
        };
        if self.is_on_ints {
            let answered = self.answers.iter_mut().map(|one| &mut one.case);
            answered.chain(self.stops.iter_mut().map(|stop| &mut stop.case)).for_each(excuse_for_ints);
        }
        Ok(())
    }

    fn judge_touching(&mut self) {
        let touching = Vec::from_iter(self.answers.iter().filter(|one| one.case.truth == Truth::Touching));
        let first = |got| touching.iter().find(|one| one.got == got);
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
                hint: hint_on_touching(&touching),
                words: String::new(),
            });
        }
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
