//! The line under a figure's question: the thing to try next.

use super::guidance::Offer;
use super::state::FigureState;
use super::task_progress::TaskState;
use super::update::FigureMessage;
use crate::lab::editor::BasicCommand;
use crate::language::{Phrase, phrase};
use crate::lessons::course::Page;

pub struct Prompt {
    /// The line begins with a tick.
    pub is_done: bool,
    pub words: Phrase,
    pub offer: Option<Offer>,
}

impl Prompt {
    fn open(words: Phrase, offer: Option<Offer>) -> Self {
        Self { is_done: false, words, offer }
    }
}

impl FigureState {
    /// `None` when all of the lesson's tasks are done. The tasks are not about a scene that `is_the_users`.
    pub fn prompt(&self, is_the_users: bool) -> Option<Prompt> {
        Some(if self.is_answer_hidden() {
            Prompt::open(phrase!("Predict the answer, and then reveal it."), Some(self.hide_or_reveal()))
        } else if let Some(offer) = self.end_of_the_hunt() {
            Prompt::open(Page::Lesson(self.lesson).tasks()[0].text.clone(), Some(offer))
        } else if self.is_playing_breakout() {
            let serve = phrase!("Press ← or → to serve. Then try “flip”, and watch for its two bugs.");
            Prompt::open(self.trouble().unwrap_or(serve), None)
        } else if self.is_playing_in_a_map() {
            Prompt::open(self.trouble().unwrap_or(self.suggestion()), None)
        } else if is_the_users || !self.fits_the_tasks() {
            self.free_play()
        } else {
            match self.present_task()? {
                task if self.task_state() == TaskState::Done => {
                    Prompt { is_done: true, words: phrase!("Next: {task}", task = task.text), offer: None }
                }
                task if self.solves(task) => self.free_play(),
                task => Prompt::open(task.text.clone(), None),
            }
        })
    }

    /// For a scene that the task is not about, or in which it is solved already.
    fn free_play(&self) -> Prompt {
        let has_a_task = self.editor().preset().is_some() && self.task_state() == TaskState::Open;
        let message = FigureMessage::Edit(BasicCommand::Preset(self.lesson.preset_of_tasks()));
        let offer = has_a_task.then_some(Offer { label: phrase!("Go to the task"), message });
        Prompt::open(self.suggestion(), offer)
    }
}
