//! The application, with no I/O: messages in, effects out.
//!
//! A key, a click and a typed number each become a [`Message`] for [`Lab::update`]. Whatever needs a
//! file, the clipboard or a speaker comes back as an [`Effect`], and its [`Outcome`] is the next
//! message. The panel and the canvas only read the lab.
//!
//! | job | start in | helped by |
//! |---|---|---|
//! | editing one scene | `editor` | |
//! | one figure, which is all that a web page needs | `figure` | `settings` |
//! | the window's state | `state` | `start`, `page`, `dialog` |
//! | what is said round the picture | `heading` | `guidance`, `milestones`, `cover` |
//! | messages in, effects out | `update` | `message`, `effect` |
//! | the keys | `bindings` | `binding`, `key`, `keyboard` |
//! | opening, saving and unsaved work | `files` | `workspace`, `file_stem` |
//! | going through lessons and folders | `walk` | `own_lesson`, `left_scenes` |
//! | pasting | `pasting` | |
//! | opening a game's level | `levels` | `chosen_level` |
//! | exporting pictures | `pictures` | |
//! | the game | `game` | `play` |
//! | testing a user's program | `your_code` | `trial`, `program_source`, `program_language` |
//! | replaying a game's log | `your_game` | `replay`, `replay_source` |

mod binding;
mod bindings;
mod chosen_level;
mod cover;
mod dialog;
pub mod editor;
mod effect;
pub mod figure;
mod file_stem;
mod files;
mod game;
mod guidance;
mod heading;
mod key;
mod keyboard;
mod left_scenes;
mod levels;
mod message;
mod milestones;
mod own_lesson;
mod page;
mod pasting;
mod pictures;
mod play;
mod program_language;
mod program_source;
mod replay;
mod replay_source;
mod settings;
mod start;
mod state;
#[cfg(test)]
pub mod tests;
mod trial;
mod update;
mod walk;
mod workspace;
mod your_code;
mod your_game;

pub use binding::KeyNames;
pub use bindings::{bindings, key_for, message_anywhere};
pub use chosen_level::ChosenLevel;
pub use cover::{cover_of_page, cover_of_scene};
pub use dialog::{Asker, Dialog, PathPrompt, Purpose, WaitingPaste};
pub use effect::LogNews;
pub use effect::{
    Destination, Effect, Found, Outcome, ProgramNews, Replace, Shot, ShotOf, Unsaved, UnsavedName,
};
pub use figure::{FigureMessage, Offer, Room};
pub use file_stem::file_stem;
pub use heading::{Invitation, Link};
pub use key::{Key, KeyLabels, Modifiers, Stroke};
pub use message::ReplayAction;
pub use message::{ExportChoice, GameAction, Message, TrialAction};
pub use milestones::{Milestone, Milestones};
pub use own_lesson::OwnLesson;
pub use page::{SidePanel, Tab};
pub use play::GameOptions;
pub use program_language::ProgramLanguage;
pub use program_source::ProgramSource;
pub use replay::{Feed, Replay, SPEEDS};
pub use replay_source::LogSource;
pub use settings::{Setting, Settings, Sound, TextSize, Why};
pub use start::{FirstScreen, Start};
pub use state::{Lab, Notice};
pub use trial::{Progress, Trial, as_programs_read_it};
