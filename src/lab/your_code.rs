//! The lesson in which the user's own program answers.

use std::path::PathBuf;

use super::effect::Effect;
use super::message::TrialAction;
use super::page::Tab;
use super::program_source::ProgramSource;
use super::state::Lab;
use super::trial::{Trial, exercise_of};
use crate::diagnose::trial::{MoveQuestion, end_of_a_move};
use crate::geometry::Pair;
use crate::lab::editor::Command;
use crate::language::Phrase;
use crate::lessons::course::{Lesson, Opened, Page};
use crate::lessons::listings::{Exercise, FunctionBody, runnable};
use crate::scene::{CodeLanguage, Scene};

impl Lab {
    pub(super) fn act_in_trial(&mut self, action: TrialAction) {
        let scene = match (action, &mut self.trial) {
            (TrialAction::Begin, _) => {
                Some(Scene::on_trial(self.scene().bodies.against(self.analysis().obstacle).moving(None)))
            }
            (TrialAction::StepFault(way), Some(trial)) => trial.next_fault(way),
            (TrialAction::ShowFault(index), Some(trial)) => trial.show_fault(index),
            (TrialAction::Stop, _) => {
                self.trial = None;
                self.effects.push(Effect::StopProgram);
                None
            }
            (_, None) => None,
        };
        if let Some(scene) = scene {
            self.show(Page::Lesson(Lesson::YourCode));
            self.tab = Tab::Why;
            self.edit(Command::Open(Box::new(Opened::of(scene)))).ok();
        }
    }

    pub(super) fn start_trial(&mut self, path: PathBuf) {
        self.dialog = None;
        self.show(Page::Lesson(Lesson::YourCode));
        self.open_why();
        self.tab = Tab::Why;
        self.trial = Some(Trial::start(ProgramSource::File(path), self.exercise(), &mut self.effects));
    }

    /// What a program is asked about the scene, as it is before any play.
    pub fn exercise(&self) -> Exercise {
        exercise_of(&self.editor().document().scene.bodies)
    }

    pub(super) fn starter_name(&self, language: CodeLanguage) -> String {
        format!("{}.{}", self.exercise().keywords().replace(' ', "_"), language.extension())
    }

    pub(super) fn write_starter(&mut self, path: PathBuf, language: CodeLanguage) -> Result<(), Phrase> {
        let text = runnable(self.exercise(), language, FunctionBody::Blank)?;
        self.effects.push(Effect::WriteStarter(path, text));
        Ok(())
    }

    /// Puts what the program has said into the scene, and asks it about the shapes there.
    pub(super) fn consult_program(&mut self) {
        if self.lesson != Lesson::YourCode {
            return;
        }
        let (exercise, figure) = (self.exercise(), &mut self.workspaces[self.lesson as usize].figure);
        let (mut said, mut end) = (None, None);
        figure.hand_the_room_over(self.trial.is_some() && exercise == Exercise::Move);
        if let Some(trial) = &mut self.trial {
            if exercise == Exercise::Move {
                trial.turn_to(exercise, &mut self.effects);
                let mut corner_after =
                    |bodies: &_| trial.follow_a_move(MoveQuestion::of(bodies)?, &mut self.effects);
                figure.make_awaited_moves(&mut corner_after);
                let bodies = &figure.scene().bodies;
                let corner = figure.room().is_none().then(|| corner_after(bodies)).flatten();
                end = corner.map(|corner| end_of_a_move(bodies, corner, &trial.said().name));
            } else if let Some(question) = Pair::of(&figure.scene().bodies) {
                trial.turn_to(exercise, &mut self.effects);
                trial.follow(question, &mut self.effects);
                said = Some(trial.said());
            }
        }
        figure.show_program(said, end);
    }
}
