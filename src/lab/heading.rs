//! The title, the question and the thing to try. Each is worked out from the scene, so it cannot go stale.

use super::figure::{Offer, Prompt, TaskState};
use super::message::{Message, ReplayAction};
use super::state::Lab;
use super::trial::Trial;
use crate::language::{Phrase, excerpt, phrase};
use crate::lessons::course::{Lesson, ListDirection, Page};

/// The line under the question.
#[derive(Default)]
pub struct Invitation {
    /// The line begins with a tick.
    pub is_done: bool,
    pub words: Phrase,
    pub link: Option<Link>,
}

pub struct Link {
    pub label: Phrase,
    pub message: Message,
}

impl From<Offer> for Link {
    fn from(Offer { label, message }: Offer) -> Self {
        Self { label, message: message.into() }
    }
}

impl Lab {
    pub fn title(&self) -> Phrase {
        if let Some(replay) = self.replay() {
            return phrase!("{name} · {axis}", name = self.page.title(), axis = replay.description());
        }
        if let Some(own) = self.own_lesson().filter(|_| self.place_in_own_lesson().is_some()) {
            return Phrase::verbatim(excerpt(&own.title));
        }
        match self.workspace().source_path().and_then(|path| path.file_name()) {
            Some(name) if self.page != Page::Game => Phrase::verbatim(excerpt(&name.to_string_lossy())),
            _ => self.subject().title().clone(),
        }
    }

    /// The lesson that the scene is about. A paste or an edit can make that another than the one that it is in.
    pub fn subject(&self) -> Page {
        let home = Lesson::home_of(self.scene());
        let is_as_given =
            self.editor().preset().is_some_and(|preset| Lesson::home_of(&preset.scene()) == home);
        if self.page == Page::Game
            || self.replay().is_some()
            || is_as_given
            || self.room().is_some()
            || self.lesson == Lesson::YourCode && self.trial.is_some()
            || self.figure_state().fits_the_tasks()
        {
            self.page
        } else {
            Page::Lesson(home)
        }
    }

    pub fn question(&self) -> Phrase {
        match self.page {
            Page::Game => phrase!("Does Bob land?"),
            _ if self.replay().is_some() => phrase!("Where does it go wrong?"),
            _ => self.figure_state().question(),
        }
    }

    pub fn invitation(&self) -> Invitation {
        let (state, is_done) = (self.figure_state(), self.task_state() == TaskState::Done);
        let open = |words, link| Invitation { is_done: false, words, link };
        if self.page == Page::Game {
            return if is_done {
                self.on_to_the_next_page()
            } else {
                open(self.page.tasks()[0].text.clone(), None)
            };
        }
        if let Some(replay) = self.replay() {
            let link = |label| Some(Link { label, message: Message::Replay(ReplayAction::ShowCode(None)) });
            return match replay.fault().filter(|_| !replay.is_playing()) {
                Some(_) if replay.is_the_lessons_own => Invitation {
                    is_done: true,
                    words: Phrase::default(),
                    link: link(phrase!("Next: print such lines from your own game")),
                },
                _ if replay.is_the_lessons_own => open(self.page.tasks()[0].text.clone(), None),
                Some(fault) => open(fault.title(), None),
                None if replay.log.places().is_empty() => {
                    open(phrase!("There is no frame yet."), link(phrase!("The line to print")))
                }
                None => open(phrase!("← → step through the frames, and N goes to the next fault."), None),
            };
        }
        if self.lesson == Lesson::YourCode
            && !self.is_answer_hidden()
            && let Some(room) = self.room()
        {
            let words = if room.is_paused() {
                phrase!("Paused. Space goes on.")
            } else if room.is_driven() {
                phrase!("Your function moves the player. Walk with ← →, and jump with ↑.")
            } else {
                phrase!("Choose a file or write a starter, and your own function moves the player.")
            };
            return open(state.trouble().unwrap_or(words), None);
        }
        // The task is done once a program answers, but a tick would read as praise for a wrong one.
        let is_on_trial = self.lesson == Lesson::YourCode && !self.is_answer_hidden();
        if let Some(words) = self.trial().filter(|_| is_on_trial).and_then(Trial::what_to_mend) {
            return open(words, None);
        }
        match state.prompt(self.workspace().source_path().is_some()) {
            Some(Prompt { is_done, words, offer }) => {
                Invitation { is_done, words, link: offer.map(Link::from) }
            }
            None => self.on_to_the_next_page(),
        }
    }

    fn on_to_the_next_page(&self) -> Invitation {
        let link = match self.page.beside(ListDirection::Next) {
            Some(page) => {
                Link { label: phrase!("Next: {task}", task = page.title()), message: Message::Show(page) }
            }
            None => Link { label: phrase!("See all the lessons"), message: Message::ToggleGallery },
        };
        Invitation { is_done: true, link: Some(link), ..Invitation::default() }
    }
}
