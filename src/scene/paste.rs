//! What the clipboard may hold.

use super::Scene;
use super::read::without_fence;
use crate::geometry::{Bodies, Body};
use crate::language::{Phrase, phrase};
use crate::scene::notation::{Reader, Shapes};

#[derive(Debug, PartialEq)]
pub enum Pasted {
    Shape(Body),
    Pair(Bodies),
    Scene(Box<Scene>),
}

impl Pasted {
    pub fn is_a_scene(text: &str) -> bool {
        text.lines().any(is_a_scenes_line)
    }

    pub fn read(text: &str, reader: &mut Reader) -> Result<Self, Phrase> {
        if text.len() > Scene::LARGEST_FILE {
            return Err(Scene::too_large());
        }
        let text = without_fence(text.trim_start_matches('\u{FEFF}'));
        if Self::is_a_scene(text) {
            return Scene::from_toml(text, reader).map(|scene| Self::Scene(Box::new(scene)));
        }
        if text.trim().is_empty() {
            return Err(phrase!("the clipboard holds no text"));
        }
        // Empty lines stay, so that a refusal names the line as the user counts it.
        let lines = Vec::from_iter(text.lines().map(Reader::uncommented));
        Ok(match reader.shapes(&lines.join("\n"))? {
            Shapes::One(body) => Self::Shape(body),
            Shapes::Several(bodies) => Self::Pair(bodies),
        })
    }
}

/// `a = "…"`, and not the `a = new Circle(…)` of a program.
fn is_a_scenes_line(line: &str) -> bool {
    line.split_once('=').is_some_and(|(key, value)| {
        matches!(key.trim(), "a" | "b" | "A" | "B") && value.trim_start().starts_with(['"', '\'', '“'])
    })
}
