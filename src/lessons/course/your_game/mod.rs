//! The user's own game, replayed from the lines that it prints.

use super::contents::{Contents, Goal, Task};
use super::preset::preset;
use crate::language::phrase;

pub(super) static CONTENTS: Contents = Contents {
    name: "your-game",
    title: phrase!("Your game"),
    idea: phrase!(
        "Most collision bugs lie between two frames. Have your game print one line a frame, and the lab sweeps each step exactly, and names the frame where it went wrong."
    ),
    tasks: &[Task {
        text: phrase!("Play the log, and stop at the frame where it goes wrong."),
        goal: Goal::FaultInALog,
    }],
    is_for_beginners: false,
    presets: &[preset!("your-game", phrase!("a short log"))],
};

/// What the window replays until the user has a log of their own.
pub const SHORT_LOG: &str = include_str!("your-game.log");
