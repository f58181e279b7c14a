//! What each lesson's folder states about it.

use super::preset::Preset;
use crate::language::Phrase;
use crate::lessons::explain::Analysis;
use crate::scene::Scene;

pub(super) struct Contents {
    /// By which a finished task is stored, so it must never change.
    pub name: &'static str,
    pub title: Phrase,
    /// The main idea, in two sentences.
    pub idea: Phrase,
    /// The first earns the lesson's tick. Each of the others is offered when the one before it is done.
    pub tasks: &'static [Task],
    /// A lesson for beginners hides the tools that would get in the way in the first minute.
    pub is_for_beginners: bool,
    pub presets: &'static [Preset],
}

/// A thing to try.
pub struct Task {
    pub text: Phrase,
    pub goal: Goal,
}

/// What must happen for a task to be done.
#[derive(Clone, Copy)]
pub enum Goal {
    InTheScene(fn(&Scene, &Analysis) -> bool),
    SnagInTheRoom,
    MissedLanding,
    FaultInALog,
}
