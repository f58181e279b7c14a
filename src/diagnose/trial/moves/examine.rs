//! The steps of the trial: a game's usual moves first, and fractions and fast moves only if those pass.

use super::cases::{Cases, Pace};
use super::hints::{Judged, hint};
use super::judge::flaws;
use super::question::MoveQuestion;
use super::sentences::describe_flaw;
use super::shrink::simpler_questions;
use crate::diagnose::trial::asking::{Answered, Asker, Stop, paired};
use crate::diagnose::trial::report::{Answer, Fault, FaultKind, Report};
use crate::diagnose::trial::sentences::describe_stop;
use crate::diagnose::trial::tested_function::{Halt, Patience, TestedFunction};
use crate::language::Phrase;

const MOST_ROUNDS_OF_SHRINKING: usize = 8;

/// `progress` is told how many cases have been answered.
pub fn examine_moves(
    function: &mut dyn TestedFunction<MoveQuestion>,
    seed: u64,
    progress: &mut dyn FnMut(usize),
) -> Result<Report, Phrase> {
    let asker = Asker::new(function, progress);
    let (mut trial, mut cases) = (Trial { asker, answers: Vec::new(), faults: Vec::new() }, Cases::new(seed));
    let slow = cases.whole(5000, Pace::Slow);
    // Ask one first, to see whether the program works at all, and how long it takes to start.
    let (first, rest) = slow.split_at(1);
    trial.ask(first)?;
    if trial.faults.is_empty() {
        trial.ask(rest)?;
    }
    if !trial.has_failed() {
        trial.ask(&cases.with_fractions(1000))?;
    }
    if !trial.has_failed() {
        trial.ask(&cases.whole(1000, Pace::Fast))?;
    }
    trial.report_wrong_answers()?;
    trial.faults.sort_by_key(|fault| fault.kind);
    Ok(Report { cases: trial.asker.cases, touching: None, faults: trial.faults })
}

struct Trial<'a> {
    asker: Asker<'a, MoveQuestion>,
    /// Within each batch, the simplest first.
    answers: Vec<Judged>,
    faults: Vec<Fault>,
}

fn judged(Answered { case, got }: Answered<MoveQuestion>) -> Judged {
    Judged { flaws: flaws(&case, got), question: case, got }
}

impl Trial<'_> {
    fn ask(&mut self, cases: &[MoveQuestion]) -> Result<(), Phrase> {
        let outcome = self.asker.ask(cases)?;
        self.answers.extend(outcome.answered.into_iter().map(judged));
        self.faults.extend(outcome.stop.map(fault_of_stop));
        Ok(())
    }

    fn has_failed(&self) -> bool {
        let kinds = self.answers.iter().flat_map(Judged::kinds);
        kinds.chain(self.faults.iter().map(|fault| fault.kind)).any(FaultKind::is_failure)
    }

    /// One example of each kind.
    fn report_wrong_answers(&mut self) -> Result<(), Phrase> {
        let mut examples: Vec<(FaultKind, Judged)> = Vec::new();
        for one in &self.answers {
            for kind in one.kinds() {
                if examples.iter().all(|(seen, _)| *seen != kind) {
                    examples.push((kind, one.clone()));
                }
            }
        }
        self.shrink(&mut examples)?;
        // A program that stopped gave too few answers for a hint.
        let has_stopped = !self.faults.is_empty();
        for (kind, Judged { question, got, flaws }) in examples {
            let Some(flaw) = flaws.into_iter().find(|flaw| flaw.kind_in(&question) == kind) else { continue };
            let words = self.asker.other_output_for(&question)?;
            self.faults.push(Fault {
                kind,
                bodies: question.bodies(),
                expected: Answer::Corner(question.end_of_a_slide()),
                got: MoveQuestion::corner_in(got).map(Answer::Corner),
                sentence: describe_flaw(flaw, &question, got),
                hint: hint(kind, &self.answers).filter(|_| !has_stopped),
                words,
            });
        }
        Ok(())
    }

    /// Shrinks all the examples together, so that one run of the program serves them all.
    fn shrink(&mut self, examples: &mut [(FaultKind, Judged)]) -> Result<(), Phrase> {
        let mut shrinking = Vec::from_iter(examples);
        for _ in 0..MOST_ROUNDS_OF_SHRINKING {
            let batches =
                Vec::from_iter(shrinking.iter().map(|(_, example)| simpler_questions(&example.question)));
            let questions = batches.concat();
            if questions.is_empty() {
                break;
            }
            let run = self.asker.run(&questions, Patience::Short)?;
            let (mut answers, mut counts) =
                (paired(&questions, &run).into_iter(), batches.iter().map(Vec::len));
            shrinking.retain_mut(|(kind, example)| {
                let own = Vec::from_iter(answers.by_ref().take(counts.next().unwrap_or(0)));
                let simpler = own.into_iter().map(judged).find(|one| one.kinds().any(|other| other == *kind));
                simpler.map(|simpler| *example = simpler).is_some()
            });
            if run.halt.is_some() {
                break;
            }
        }
        Ok(())
    }
}

fn fault_of_stop(stop: Stop<MoveQuestion>) -> Fault {
    let kind = match stop.halt {
        _ if stop.case.is_fast() => FaultKind::Fast,
        _ if stop.case.has_fractions() => FaultKind::Fractions,
        Halt::Silent => FaultKind::Timeout,
        _ => FaultKind::Crash,
    };
    let (bodies, expected) = (stop.case.bodies(), Answer::Corner(stop.case.end_of_a_slide()));
    Fault { kind, bodies, expected, got: None, sentence: describe_stop(&stop), hint: None, words: stop.words }
}
