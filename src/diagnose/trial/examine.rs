//! The steps of a trial: ordinary shapes first, and the edge cases only if those pass.

use super::asking::{Answered, Asker, Stop, paired};
use super::cases::Cases;
use super::causes::Causes;
use super::classes::{Case, Class, Truth, decimals};
use super::hints::{hint, hint_on_touching};
use super::ints::{collapses, cuts_fractions, may_overflow};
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
    trial.hear(Cases::new(kinds, seed))?;
    trial.report_wrong_answers()?;
    trial.faults.extend(trial.stops.into_iter().map(fault_of_stop));
    trial.faults.sort_by_key(|fault| fault.kind);
    Ok(Report { cases: trial.asker.cases, touching: trial.touching, faults: trial.faults })
}

struct Trial<'a> {
    asker: Asker<'a, Case>,
    kinds: [CodeKind; 2],
    /// Within each class, the simplest first.
    answers: Vec<Answered<Case>>,
    stops: Vec<Stop<Case>>,
    touching: Option<Touching>,
    is_on_ints: bool,
    /// Of a wrong false, and of a wrong true.
    causes: [Causes; 2],
    faults: Vec<Fault>,
}

impl Trial<'_> {
    fn hear(&mut self, mut cases: Cases) -> Result<(), Phrase> {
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

    /// The ordinary cases that got a wrong answer, or none.
    fn failures(&self) -> impl Iterator<Item = &Case> {
        let wrong = self.answers.iter().filter(|one| self.is_wrong(one)).map(|one| &one.case);
        wrong.chain(self.stops.iter().map(|stop| &stop.case)).filter(|case| case.class == Class::Ordinary)
    }

    fn has_failed(&self) -> bool {
        self.failures().next().is_some()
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

    fn report_wrong_answers(&mut self) -> Result<(), Phrase> {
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
            let mut words = String::new();
            if self.asker.is_talkative {
                words = self.asker.run(std::slice::from_ref(&case), Patience::Full)?.words;
            }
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

/// A function on ints gets only warnings for fractions and for overflows.
fn excuse_for_ints(case: &mut Case) {
    if case.class == Class::Ordinary && decimals(&case.pair) > 0 {
        case.class = Class::Fractions;
    } else if case.class == Class::Ordinary && may_overflow(&case.pair) {
        case.class = Class::Huge;
    }
}

fn kind_of(class: Class) -> FaultKind {
    match class {
        Class::Ordinary => FaultKind::Logic,
        Class::ZeroSize | Class::NegativeSize => FaultKind::Degenerate,
        Class::Close | Class::Huge => FaultKind::Rounding,
        Class::Fractions => FaultKind::Fractions,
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
