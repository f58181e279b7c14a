//! The state of one figure. The window has one for each lesson, and a web page needs nothing else.
//!
//! | job | file |
//! |---|---|
//! | the editor, the scene as it is shown, and its analysis | `state` |
//! | the messages, and what each one does | `update` |
//! | playing A's move | `playback` |
//! | the games that the arrow keys play | `room` |
//! | which game is played, and the input that it takes | `playing` |
//! | the lesson's task, and the hunt for the bug | `progress`, `task_progress` |
//! | the words and buttons round the picture | `guidance`, `prompt` |
//! | the handles that are drawn over it | `grips` |

mod grips;
mod guidance;
mod playback;
mod playing;
mod progress;
mod prompt;
mod room;
mod state;
mod task_progress;
mod update;

pub use guidance::{Offer, PresetButton};
pub use prompt::Prompt;
pub use room::Room;
pub use state::{FigureState, Preferences};
pub use task_progress::{TaskProgress, TaskState};
pub use update::FigureMessage;
