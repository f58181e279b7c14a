//! The user's own function, compared with the exact test.

use super::contents::{Contents, Goal, Task};
use super::preset::{Play, Role, preset};
use crate::language::phrase;

pub(super) static CONTENTS: Contents = Contents {
    name: "your-code",
    title: phrase!("Your code"),
    idea: phrase!(
        "The lab asks your own function about thousands of pairs, and compares each answer with the exact one. It shrinks a wrong answer to the smallest case, which often shows the cause."
    ),
    tasks: &[Task {
        text: phrase!("Write a starter, and let your own function colour the shapes."),
        goal: Goal::InTheScene(|scene, _| scene.program.as_ref().is_some_and(|said| said.answer.is_some())),
    }],
    is_for_beginners: false,
    presets: &[
        preset!("your-code", phrase!("an overlap")),
        preset!("your-code-move", phrase!("a move")).with_role(Role::Room(Play::Platformer)),
    ],
};
