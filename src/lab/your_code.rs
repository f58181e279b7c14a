//! The lesson in which the user's own program answers.

use std::path::PathBuf;

use super::effect::Effect;
use super::message::TrialAction;
use super::page::Tab;
use super::state::Lab;
use super::trial::{Trial, kinds_of};
use crate::geometry::{Bodies, Pair};
use crate::lab::editor::Command;
use crate::language::Phrase;
use crate::lessons::course::{Lesson, Opened, Page};
use crate::lessons::listings::{Exercise, FunctionBody, runnable};
use crate::scene::{CodeLanguage, Scene};

impl Lab {
    pub(super) fn act_in_trial(&mut self, action: TrialAction) {
        let bodies = match (action, &mut self.trial) {
            (TrialAction::Begin, _) => {
                Some(self.scene().bodies.against(self.analysis().obstacle).moving(None))
            }
            (TrialAction::StepFault(way), Some(trial)) => trial.next_fault(way).map(Bodies::from),
            (TrialAction::ShowFault(index), Some(trial)) => trial.show_fault(index).map(Bodies::from),
            (TrialAction::Stop, _) => {
                self.trial = None;
                self.effects.push(Effect::StopProgram);
                None
            }
            (_, None) => None,
        };
        if let Some(bodies) = bodies {
            self.show(Page::Lesson(Lesson::YourCode));
            self.tab = Tab::Why;
            self.edit(Command::Open(Box::new(Opened::of(Scene::on_trial(bodies))))).ok();
        }
    }

    pub(super) fn start_trial(&mut self, path: PathBuf) {
        self.dialog = None;
        self.show(Page::Lesson(Lesson::YourCode));
        self.open_why();
        self.tab = Tab::Why;
        self.trial = Some(Trial::start(path, kinds_of(&self.editor().scene().bodies), &mut self.effects));
    }

    pub(super) fn starter_name(&self, language: CodeLanguage) -> String {
        let [a, b] = kinds_of(&self.scene().bodies).map(|kind| kind.keyword());
        format!("{a}_{b}.{}", language.extension())
    }

    pub(super) fn write_starter(&mut self, path: PathBuf, language: CodeLanguage) -> Result<(), Phrase> {
        let text =
            runnable(Exercise::Overlap(kinds_of(&self.scene().bodies)), language, FunctionBody::Blank)?;
        self.effects.push(Effect::WriteStarter(path, text));
        Ok(())
    }

    /// Puts what the program has said into the scene, and asks it about the shapes there.
    pub(super) fn consult_program(&mut self) {
        if self.lesson != Lesson::YourCode {
            return;
        }
        let figure = &mut self.workspaces[self.lesson as usize].figure;
        let said = self.trial.as_mut().zip(Pair::of(&figure.scene().bodies)).map(|(trial, question)| {
            trial.follow(question, &mut self.effects);
            trial.said()
        });
        figure.show_program(said);
    }
}
