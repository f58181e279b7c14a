//! A scene, with where it came from.

use std::path::PathBuf;

use super::Scene;
use super::lessons::Preset;

#[derive(Clone, Debug)]
pub struct Opened {
    pub scene: Scene,
    /// What files made from it are called.
    pub stem: String,
    pub preset: Option<&'static Preset>,
    /// Where to suggest saving it: its own file, or one beside its picture.
    pub scene_file: Option<PathBuf>,
}

impl Opened {
    pub fn of(scene: Scene) -> Self {
        let stem = format!("{}-{}", scene.pair.a.kind().keyword(), scene.pair.b.kind().keyword());
        Self { scene, stem, preset: None, scene_file: None }
    }
}
