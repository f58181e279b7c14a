//! A user's program on trial: what has been asked of it, and what it has said.

use super::effect::{Effect, ProgramNews};
use super::program_source::ProgramSource;
use crate::diagnose::trial::{Fault, MoveQuestion, Report, Strictness};
use crate::geometry::{Bodies, Number, Pair, Point, Polygon, Shape};
use crate::lab::editor::as_kind;
use crate::language::{Phrase, phrase};
use crate::lessons::course::{Lesson, ListDirection, Opened};
use crate::lessons::listings::{CodeKind, Exercise};
use crate::scene::{ProgramSaid, Scene};

pub struct Trial {
    source: ProgramSource,
    exercise: Exercise,
    said: ProgramSaid,
    asked: Option<Pair>,
    /// The last move that it was asked to make, and A's new corner once it has answered.
    last_move: Option<(MoveQuestion, Option<Point>)>,
    progress: Progress,
    /// Why the shapes on the canvas got no answer.
    trouble: Option<Phrase>,
    /// The fault that was put on the canvas last.
    shown: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// With the cases tried so far.
    Testing(usize),
    Tested(Report),
    /// It could not be compiled or started.
    Failed(Phrase),
}

/// A turned rect goes to a program as its corners.
pub fn as_programs_read_it(pair: &Pair) -> Pair {
    let plain = |shape: &Shape| match shape {
        Shape::TurnedRect(_) => Shape::Polygon(Polygon::new(shape.core())),
        _ => shape.clone(),
    };
    Pair::new(plain(&pair.a), plain(&pair.b))
}

/// What a program would be asked about these shapes.
pub fn exercise_of(bodies: &Bodies) -> Exercise {
    match MoveQuestion::of(bodies) {
        Some(_) => Exercise::Move,
        None => Exercise::Overlap([bodies.a(), bodies.first_obstacle()].map(CodeKind::of)),
    }
}

/// A scene for a program that has no fault to show.
pub(super) fn example_of(exercise: Exercise) -> Opened {
    let Exercise::Overlap([a, b]) = exercise else { return Opened::of_preset(Lesson::room_for_a_program()) };
    let bodies = Lesson::YourCode.first_preset().scene().bodies;
    let as_kind = |shape, kind: CodeKind| as_kind(shape, kind.shape_kind(), Number::ONE);
    Opened::of(Scene::on_trial(Bodies::new(as_kind(bodies.a(), a), as_kind(bodies.first_obstacle(), b))))
}

impl Trial {
    /// Only the user's own choice of a program may lead here.
    pub(super) fn start(source: ProgramSource, exercise: Exercise, effects: &mut Vec<Effect>) -> Self {
        effects.push(Effect::WatchProgram(source.clone(), exercise));
        let name = source.short_name().chars().take(Bodies::LONGEST_NAME).collect();
        let (said, progress) = (ProgramSaid { name, answer: None, map: None }, Progress::Testing(0));
        Self { source, exercise, said, asked: None, last_move: None, progress, trouble: None, shown: None }
    }

    /// Asks for this move, unless it has been asked for already. Gives A's new corner once that is known.
    pub(super) fn follow_a_move(
        &mut self,
        question: MoveQuestion,
        effects: &mut Vec<Effect>,
    ) -> Option<Point> {
        match &self.last_move {
            Some((asked, corner)) if *asked == question => return *corner,
            _ => effects.push(Effect::AskMove(question.clone())),
        }
        self.last_move = Some((question, None));
        None
    }

    /// Other kinds of shape, or a move in place of an overlap, are another trial.
    pub(super) fn turn_to(&mut self, exercise: Exercise, effects: &mut Vec<Effect>) {
        let shapes_of = |exercise| match exercise {
            Exercise::Overlap(kinds) => Some(kinds.map(CodeKind::shape_kind)),
            Exercise::Move => None,
        };
        if shapes_of(exercise) != shapes_of(self.exercise) {
            *self = Self::start(self.source.clone(), exercise, effects);
        }
    }

    /// Keeps the program's questions up with the canvas.
    pub(super) fn follow(&mut self, question: Pair, effects: &mut Vec<Effect>) {
        if self.asked.as_ref() != Some(&question) {
            effects.push(Effect::AskProgram(question.clone()));
            self.asked = Some(question);
        }
    }

    pub(super) fn hear(&mut self, news: ProgramNews) {
        match news {
            ProgramNews::Changed => {
                (self.said.answer, self.said.map, self.trouble, self.shown) = (None, None, None, None);
                (self.progress, self.last_move) = (Progress::Testing(0), None);
            }
            ProgramNews::Tried(cases) => self.progress = Progress::Testing(cases),
            ProgramNews::Tested(report) => self.progress = Progress::Tested(report),
            ProgramNews::CannotRun(trouble) => self.progress = Progress::Failed(trouble),
            ProgramNews::Answered(answer) => (self.said.answer, self.trouble) = (Some(answer), None),
            ProgramNews::Moved(question, corner) => {
                if let Some((_, answer)) = self.last_move.as_mut().filter(|(asked, _)| *asked == question) {
                    (*answer, self.trouble) = (Some(corner), None);
                }
            }
            ProgramNews::NoAnswer(trouble) => (self.said.answer, self.trouble) = (None, Some(trouble)),
            ProgramNews::Mapped(map) => self.said.map = Some(map),
        }
    }

    pub(super) fn next_fault(&mut self, way: ListDirection) -> Option<Scene> {
        let count = self.faults().len();
        let index = match (self.shown, way) {
            (None, ListDirection::Next) => 0,
            (None, ListDirection::Previous) => count.checked_sub(1)?,
            (Some(shown), ListDirection::Next) => (shown + 1) % count,
            (Some(shown), ListDirection::Previous) => (shown + count - 1) % count,
        };
        self.show_fault(index)
    }

    pub(super) fn show_fault(&mut self, index: usize) -> Option<Scene> {
        let scene = self.faults().get(index)?.scene();
        self.shown = Some(index);
        Some(scene)
    }

    /// Whether a step through the faults would show other shapes than these.
    pub fn has_a_fault_besides(&self, shown: &Bodies) -> bool {
        self.faults().iter().any(|fault| fault.bodies != *shown)
    }

    pub(super) fn what_to_mend(&self) -> Option<Phrase> {
        match &self.progress {
            Progress::Testing(_) => Some(phrase!("Your function is being tested.")),
            Progress::Failed(_) => {
                Some(phrase!("Your function could not be tested. Mend it, and try again."))
            }
            Progress::Tested(report) if report.passed(Strictness::Lenient) => None,
            Progress::Tested(_) => {
                Some(phrase!("Your function fails on some shapes. Mend it, and try again."))
            }
        }
    }

    pub fn said(&self) -> &ProgramSaid {
        &self.said
    }

    pub fn exercise(&self) -> Exercise {
        self.exercise
    }

    pub fn is_watched(&self) -> bool {
        self.source.file().is_some()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn trouble(&self) -> Option<&Phrase> {
        self.trouble.as_ref()
    }

    pub fn faults(&self) -> &[Fault] {
        if let Progress::Tested(report) = &self.progress { &report.faults } else { &[] }
    }
}
