//! What the window and a web page both say round the picture.

use super::state::FigureState;
use super::update::FigureMessage;
use crate::lab::editor::BasicCommand;
use crate::language::{Phrase, phrase};
use crate::motion::{FlipFault, Response};
use crate::scene::{Animation, Answer, Query};

/// A preset, or a scene of a folder.
pub struct PresetButton<Message> {
    pub title: Phrase,
    pub is_shown: bool,
    pub message: Message,
}

/// A button that the window and a page both have.
pub struct Offer {
    pub label: Phrase,
    pub message: FigureMessage,
}

impl FigureState {
    pub fn is_answer_hidden(&self) -> bool {
        self.scene().answer() == Answer::Hidden
    }

    pub fn hide_or_reveal(&self) -> Offer {
        let label = match self.scene().answer() {
            Answer::Shown => phrase!("Hide the answer"),
            Answer::Hidden => phrase!("Reveal the answer"),
        };
        Offer { label, message: FigureMessage::Edit(BasicCommand::ToggleAnswer) }
    }

    pub fn end_of_the_hunt(&self) -> Option<Offer> {
        let (label, message) = (phrase!("Show me"), FigureMessage::Edit(BasicCommand::ShowTheBug));
        self.is_hunting().then_some(Offer { label, message })
    }

    /// What there is to learn from the preset, while that is true of the scene and gives nothing away.
    pub fn remark(&self) -> Option<&'static Phrase> {
        let is_told_whole = !self.is_answer_hidden() && self.scene().animation() == Animation::Ghosts;
        self.editor().preset()?.remark_for(self.scene()).filter(|_| is_told_whole)
    }

    pub fn preset_buttons<M: From<FigureMessage>>(&self) -> Vec<PresetButton<M>> {
        let shown = self.editor.preset().filter(|preset| preset.scene().bodies == self.editor.scene().bodies);
        self.buttons_for(self.lesson.presets().iter().map(|preset| {
            let message = FigureMessage::Edit(BasicCommand::Preset(preset));
            (preset.title.clone(), shown == Some(preset), message.into())
        }))
    }

    /// While the answer is hidden they are only numbered, because a title such as "miss" would give it away.
    pub fn buttons_for<M>(&self, scenes: impl Iterator<Item = (Phrase, bool, M)>) -> Vec<PresetButton<M>> {
        let button = |(number, (title, is_shown, message))| {
            let title = if self.is_answer_hidden() { Phrase::verbatim(format!("{number}")) } else { title };
            PresetButton { title, is_shown, message }
        };
        (1..).zip(scenes).map(button).collect()
    }

    /// What the readout answers.
    pub fn question(&self) -> Phrase {
        let scene = self.scene();
        match scene.query() {
            _ if self.is_playing_breakout() => phrase!("Where does the ball go?"),
            _ if self.room().is_some() => phrase!("Where does the player end up?"),
            // A pass has a verdict for each place, and none for the whole move.
            Query::Sweep(_) | Query::Response(..)
                if scene.animation() == Animation::Pass && !self.is_answer_hidden() =>
            {
                phrase!("Do they overlap at this moment?")
            }
            Query::Overlap if scene.bodies.has_several_obstacles() => phrase!("Does it overlap any of them?"),
            Query::Overlap => phrase!("Do they overlap?"),
            Query::Ray(_) => phrase!("Does the ray hit anything?"),
            Query::Sweep(_) => phrase!("Do they meet on the way?"),
            Query::Response(..) => phrase!("Does it hit, and where does it end up?"),
        }
    }

    /// What to say instead of the steps, if they would give an answer or a bug away, or change sixty times a second.
    pub fn in_place_of_the_steps(&self) -> Option<Phrase> {
        let text = if self.is_answer_hidden() && self.editor().scene().bodies.motion().is_some() {
            phrase!("What happens when it moves? Predict, and then reveal.")
        } else if self.is_answer_hidden() {
            phrase!("Do they meet? Predict, and then reveal.")
        } else if self.is_playing_breakout() && self.room().is_some_and(|room| !room.is_paused()) {
            phrase!(
                "← → move the paddle, and serve. Play with flip, and then with bounce. Pause, by Space or the button, to have the last tick explained."
            )
        } else if self.is_playing_in_a_map() && self.room().is_some_and(|room| !room.is_paused()) {
            phrase!(
                "The arrows move the player. Try each response. Pause, by Space or the button, to have the last tick explained."
            )
        } else if self.room().is_some_and(|room| !room.is_paused()) {
            phrase!(
                "← → walk, and ↑ jumps. Walk right along the floor with push, and then with slide. Pause, by Space or the button, to have the last tick explained."
            )
        } else if self.is_hunting() {
            phrase!(
                "A blog tutorial's test is colouring these shapes. Somewhere it is wrong. Can you find the place?"
            )
        } else {
            return None;
        };
        Some(text)
    }

    /// What to try in a scene that has no task.
    pub fn suggestion(&self) -> Phrase {
        let scene = self.scene();
        if !scene.bodies.has_a_tile_map() {
            phrase!("Drag a shape to see when the answer changes.")
        } else if !self.is_playing_in_a_map() {
            phrase!("Drag a shape, or drag over the cells to paint and erase them.")
        } else if scene.response == Some(Response::Flip) {
            phrase!("A flip never moves the player out of a cell, so it sticks or goes through.")
        } else if scene.y_axis() != self.editor.document().scene.y_axis() {
            phrase!("The map is shown with its first row on top, so that one-way cells face up.")
        } else {
            phrase!("Try each response. You can paint cells while you play.")
        }
    }

    /// What has just gone wrong in the room.
    pub fn trouble(&self) -> Option<Phrase> {
        let room = self.room().filter(|_| !self.is_answer_hidden())?;
        match room.flip_fault() {
            Some(FlipFault::Sticks) => Some(phrase!("It stuck! It was still inside after a flip, so it flipped back in.")),
            Some(FlipFault::CancelsOut) => Some(phrase!("It went through! Two bricks flipped it in one tick.")),
            None if room.is_driven() => {
                room.has_snagged().then_some(phrase!("Snagged! Your function held the player back, though nothing is in the way."))
            }
            None => room.has_snagged().then_some(phrase!(
                "Snagged! Gravity sank the player into the next tile, and the shortest way out of that was sideways."
            )),
        }
    }
}
