//! What an explanation is made of.

use super::marks::{Mark, Projection};
use super::terms::Term;
use crate::language::{Emphasis, Language, Phrase, phrase};

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    pub verdict: bool,
    pub sentence: Phrase,
    pub steps: Vec<Step>,
}

impl Explanation {
    /// Each term once, with the index of the step where it first appears.
    pub fn terms(&self) -> Vec<(usize, &Term)> {
        let mut terms: Vec<(usize, &Term)> = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            for term in &step.terms {
                if terms.iter().all(|(_, earlier)| earlier.concept != term.concept) {
                    terms.push((index, term));
                }
            }
        }
        terms
    }

    /// A step's answer in words. The last answer that agrees with the verdict has its colour.
    pub fn answer_of(&self, index: usize) -> Option<Phrase> {
        let reply = self.steps.get(index)?.reply.as_ref()?;
        let agrees = |step: &Step| step.reply.as_ref().is_some_and(|reply| reply.is_yes == self.verdict);
        let is_the_verdict = self.steps.iter().rposition(agrees) == Some(index);
        Some(reply.in_words(if is_the_verdict { Emphasis::Verdict(self.verdict) } else { Emphasis::Strong }))
    }

    /// The projection on the axis that is shown, if this explains the separating-axis test.
    pub fn projection(&self) -> Option<&Projection> {
        self.steps.iter().flat_map(|step| &step.marks).find_map(|mark| match mark {
            Mark::Projection(projection) => Some(&**projection),
            _ => None,
        })
    }
}

/// The answer to a step's question.
#[derive(Clone, Debug)]
pub struct Reply {
    pub is_yes: bool,
    /// A clause that can follow "Yes:" or "No:".
    pub reason: Phrase,
}

impl Reply {
    pub(super) fn yes(reason: Phrase) -> Self {
        Self { is_yes: true, reason }
    }

    pub(super) fn no(reason: Phrase) -> Self {
        Self { is_yes: false, reason }
    }

    /// Gives the reason that fits.
    pub(super) fn either(is_yes: bool, if_yes: Phrase, if_no: Phrase) -> Self {
        Self { is_yes, reason: if is_yes { if_yes } else { if_no } }
    }

    pub(super) fn in_words(&self, emphasis: Emphasis) -> Phrase {
        let word = if self.is_yes { phrase!("Yes:") } else { phrase!("No:") };
        phrase!(
            "{yes_or_no} {reason}.",
            yes_or_no = Phrase::emphasised(&word, emphasis),
            reason = &self.reason
        )
    }
}

/// One numbered step.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub title: Phrase,
    /// Always a true statement. It is empty if the reply says all.
    pub formula: Phrase,
    pub reply: Option<Reply>,
    /// Drawn as the construction.
    pub marks: Vec<Mark>,
    /// Drawn only while the pointer is on the step, since all of them at once would be too many.
    pub details: Vec<Mark>,
    /// The terms that the step's text uses.
    pub terms: Vec<Term>,
}

impl Step {
    pub(super) fn new(title: Phrase, formula: Phrase) -> Self {
        Self { title, formula, ..Self::default() }
    }

    /// A question that needs no formula.
    pub(super) fn question(title: Phrase, reply: Reply) -> Self {
        Self { title, reply: Some(reply), ..Self::default() }
    }

    pub(super) fn using(mut self, terms: impl IntoIterator<Item = Term>) -> Self {
        self.terms.extend(terms);
        self
    }

    pub(super) fn answered(self, reply: Reply) -> Self {
        Self { reply: Some(reply), ..self }
    }

    pub fn is_answered_yes(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| reply.is_yes)
    }

    pub(super) fn drawing(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub(super) fn pointing_at(mut self, details: impl IntoIterator<Item = Mark>) -> Self {
        self.details.extend(details);
        self
    }

    pub fn on_one_line(&self, language: Language) -> String {
        let title = self.title.get(language);
        let (is_a_question, working) = (title.ends_with(['?', '？']), self.working(language));
        let line = if is_a_question {
            phrase!("{question} {working}", question = title, working)
        } else {
            phrase!("{title}: {working}", title, working)
        };
        line.get(language).replace(['\u{A0}', '\n'], " ")
    }

    /// The formula and the answer, as plain text.
    pub fn working(&self, language: Language) -> String {
        let working = match self.reply.as_ref().map(|reply| reply.in_words(Emphasis::Strong)) {
            None => self.formula.clone(),
            Some(answer) if self.formula.is_empty() => answer,
            Some(answer) => phrase!("{formula}. {answer}", formula = &self.formula, answer),
        };
        working.get(language).into()
    }
}
