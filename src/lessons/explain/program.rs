//! The answer of a user's program, compared with the exact one.

use super::describe::describe_contact;
use super::names::shown_text;
use crate::geometry::Pair;
use crate::language::{Phrase, phrase};
use crate::motion::Contact;
use crate::scene::{AnswerAge, Depth, Look, Scene};

#[derive(Clone, Debug)]
pub struct ProgramVerdict {
    pub name: String,
    pub age: AnswerAge,
    /// What the shapes really do, if the answer is current and wrong.
    pub correction: Option<Phrase>,
}

impl ProgramVerdict {
    pub fn in_scene(scene: &Scene, contact: &Contact) -> Option<Self> {
        let said = scene.program.as_ref()?;
        let age = said.answer_to(&Pair::of(&scene.bodies)?);
        let is_wrong = match (age, contact) {
            (AnswerAge::Current(verdict), Contact::Apart { .. }) => verdict,
            // For shapes that only touch, both answers are accepted.
            (_, Contact::Touching { .. }) => false,
            (AnswerAge::Current(verdict), _) => !verdict,
            _ => false,
        };
        let correction = is_wrong.then(|| {
            let hides_depth = scene.depth() == Depth::Hidden || scene.look() == Look::Plain;
            if *contact == Contact::Meeting || hides_depth && matches!(contact, Contact::Overlapping { .. }) {
                return phrase!("Wrong: they meet");
            }
            let truth = describe_contact(scene.bodies.a(), scene.bodies.first_obstacle(), contact);
            phrase!("Wrong: they are {truth}", truth)
        });
        Some(Self { name: shown_text(&said.name), age, correction })
    }
}
