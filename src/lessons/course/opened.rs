//! A scene, with where it came from.

use std::path::{Path, PathBuf};

use super::{Lesson, Preset};
use crate::scene::Scene;

#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub scene: Scene,
    /// What files made from it are called.
    pub stem: String,
    pub preset: Option<&'static Preset>,
    /// The scene file or picture that it was read from.
    pub file: Option<PathBuf>,
    /// That file is a game's level, which no save may replace.
    pub is_a_level: bool,
}

impl Opened {
    pub fn of(scene: Scene) -> Self {
        Self { stem: scene.stem(), scene, preset: None, file: None, is_a_level: false }
    }

    pub fn of_file(scene: Scene, path: &Path) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into();
        Self { stem, file: Some(path.into()), ..Self::of(scene) }
    }

    pub fn of_preset(preset: &'static Preset) -> Self {
        Self {
            scene: preset.scene(),
            stem: preset.name.into(),
            preset: Some(preset),
            file: None,
            is_a_level: false,
        }
    }

    pub fn lesson(&self) -> Lesson {
        let has_it = |lesson: &Lesson| self.preset.is_some_and(|preset| lesson.presets().contains(preset));
        Lesson::ALL.into_iter().find(has_it).unwrap_or_else(|| Lesson::home_of(&self.scene))
    }
}

impl Scene {
    /// What files are called that are made from a scene with no name.
    pub fn stem(&self) -> String {
        format!("{}-{}", self.bodies.a().kind().keyword(), self.bodies.first_obstacle().kind().keyword())
    }
}
