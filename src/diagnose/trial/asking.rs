//! Asks the tested function about cases, and finds the case that makes it crash or hang.

use super::tested_function::{Halt, Patience, Question, Run, TestedFunction};
use crate::language::Phrase;

/// A question, with what is needed to judge its answer.
pub trait TestCase: Clone {
    type Question: Question;

    fn question(&self) -> &Self::Question;
}

type AnswerTo<Case> = <<Case as TestCase>::Question as Question>::Answer;

pub struct Answered<Case: TestCase> {
    pub case: Case,
    pub got: AnswerTo<Case>,
}

/// A case that got no answer.
pub struct Stop<Case> {
    pub case: Case,
    pub halt: Halt,
    pub words: String,
    /// Set if no single case causes the stop: how many answers the whole run gave before it.
    pub only_after: Option<usize>,
}

pub struct Outcome<Case: TestCase> {
    pub answered: Vec<Answered<Case>>,
    pub stop: Option<Stop<Case>>,
}

pub struct Asker<'a, Case: TestCase> {
    function: &'a mut dyn TestedFunction<Case::Question>,
    progress: &'a mut dyn FnMut(usize),
    pub cases: usize,
    /// Whether it prints anything but answers.
    has_other_output: bool,
}

impl<'a, Case: TestCase> Asker<'a, Case> {
    pub fn new(
        function: &'a mut dyn TestedFunction<Case::Question>,
        progress: &'a mut dyn FnMut(usize),
    ) -> Self {
        Self { function, progress, cases: 0, has_other_output: false }
    }

    /// What the program prints for this case, besides its answer.
    pub fn other_output_for(&mut self, case: &Case) -> Result<String, Phrase> {
        if !self.has_other_output {
            return Ok(String::new());
        }
        Ok(self.run(std::slice::from_ref(case), Patience::Full)?.words)
    }

    pub fn run(&mut self, cases: &[Case], patience: Patience) -> Result<Run<AnswerTo<Case>>, Phrase> {
        let questions: Vec<_> = cases.iter().map(|case| case.question().clone()).collect();
        let run = self.function.run(&questions, patience)?;
        self.has_other_output |= !run.words.is_empty();
        Ok(run)
    }

    pub fn ask(&mut self, cases: &[Case]) -> Result<Outcome<Case>, Phrase> {
        if cases.is_empty() {
            return Ok(Outcome { answered: Vec::new(), stop: None });
        }
        let run = self.run(cases, Patience::Full)?;
        let answered = paired(cases, &run);
        self.cases += answered.len();
        (self.progress)(self.cases);
        let stop = match run.halt.clone() {
            Some(halt) => Some(self.find_stop(cases, halt, run)?).filter(|stop| stop.halt != Halt::OutOfTime),
            None => None,
        };
        Ok(Outcome { answered, stop })
    }

    /// The first unanswered case may not be the cause: earlier answers may still have been in a buffer.
    fn find_stop(
        &mut self,
        cases: &[Case],
        halt: Halt,
        run: Run<AnswerTo<Case>>,
    ) -> Result<Stop<Case>, Phrase> {
        let next = run.answers.len();
        let whole_run = Stop { case: cases[next].clone(), halt, words: run.words, only_after: None };
        if cases.len() == 1 {
            return Ok(whole_run);
        }
        let patience = if whole_run.halt == Halt::Silent { Patience::Short } else { Patience::Full };
        if whole_run.halt != Halt::Ended
            && let Some(stop) = self.stop_alone(&cases[next], patience)?
        {
            return Ok(stop);
        }
        let mut suspects = if whole_run.halt == Halt::Ended { cases } else { &cases[next..] };
        while suspects.len() > 1 {
            // Split near the start: the cause is usually an early case, and waiting for a hang is slow.
            let (earlier, later) = suspects.split_at(suspects.len().div_ceil(4));
            suspects = if self.run(earlier, patience)?.halt.is_some() { earlier } else { later };
        }
        Ok(self.stop_alone(&suspects[0], patience)?.unwrap_or(Stop { only_after: Some(next), ..whole_run }))
    }

    fn stop_alone(&mut self, case: &Case, patience: Patience) -> Result<Option<Stop<Case>>, Phrase> {
        let run = self.run(std::slice::from_ref(case), patience)?;
        Ok(run.halt.map(|halt| Stop { case: case.clone(), halt, words: run.words, only_after: None }))
    }
}

/// The answers that can be matched with their cases.
pub fn paired<Case: TestCase>(cases: &[Case], run: &Run<AnswerTo<Case>>) -> Vec<Answered<Case>> {
    if run.halt == Some(Halt::Ended) {
        return Vec::new();
    }
    cases.iter().zip(&run.answers).map(|(case, &got)| Answered { case: case.clone(), got }).collect()
}
