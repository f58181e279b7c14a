//! Ticks the lesson's task when the learner does it, and ends the hunt for the bug.

use super::state::FigureState;
use super::task_progress::TaskState;
use crate::lessons::course::{Goal, Page, Play, Role, Task};
use crate::scene::Layer;

impl FigureState {
    pub fn task_state(&self) -> TaskState {
        self.progress.state()
    }

    /// The map shows where the bug is, so the hunt lasts for as long as it is off and the faulty test answers.
    pub fn is_hunting(&self) -> bool {
        let is_the_hunt = self.editor().preset().is_some_and(|preset| preset.role == Role::Hunt);
        is_the_hunt && !self.scene().layers().has(Layer::Map) && self.fits_the_tasks()
    }

    pub fn fits_the_tasks(&self) -> bool {
        let needs_the_room = self.lesson.preset_of_tasks().role == Role::Room(Play::Platformer);
        if needs_the_room { self.room().is_some() } else { self.lesson.has_tasks_for(&self.editor.scene()) }
    }

    /// `None` when all are done. A hunt can be begun again.
    pub fn present_task(&self) -> Option<&'static Task> {
        Page::Lesson(self.lesson).tasks().get(if self.is_hunting() { 0 } else { self.progress.done })
    }

    pub fn solves(&self, task: &Task) -> bool {
        match task.goal {
            Goal::InTheScene(holds) => holds(self.scene(), self.analysis()),
            Goal::SnagInTheRoom => self.room().is_some_and(|room| room.has_snagged()),
            Goal::MissedLanding | Goal::FaultInALog => false,
        }
    }

    pub(super) fn check_task(&mut self) {
        // A tick mark would give a hidden answer away.
        let Some(task) = self.present_task().filter(|_| !self.is_answer_hidden() && self.fits_the_tasks())
        else {
            return;
        };
        let (is_solved, is_hunting) = (self.solves(task), self.is_hunting());
        // The later tasks are about where a shape is left, and not about a place that it passes through.
        let may_be_passing = self.task_state() == TaskState::Done && self.editor.is_busy() && !is_hunting;
        if self.progress.observe(self.editor.serial(), is_solved && !may_be_passing) && is_hunting {
            self.editor.show_the_bug();
        }
    }
}
