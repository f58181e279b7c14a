//! A lesson's figure, and where each scene that has been in it is saved.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::chosen_level::ChosenLevel;
use super::figure::FigureState;
use super::file_stem::file_stem;
use crate::render::views::Format;
use crate::scene::{Answer, Scene};

/// A scene file, and what it held when it was last read or written.
#[derive(Clone, PartialEq)]
pub struct OwnFile {
    pub path: PathBuf,
    pub scene: Scene,
}

/// A lesson keeps its edits while the app runs.
pub struct Workspace {
    pub figure: FigureState,
    /// By the serial of the document, since undo can bring an earlier one back.
    saved: HashMap<u32, OwnFile>,
    /// What has been handed over to be kept as unsaved work, likewise.
    kept: HashMap<u32, Scene>,
    /// The picture that was last exported, likewise, and by whether it hides its answer.
    pictures: HashMap<(u32, bool), PathBuf>,
    /// How the document was read from a level, by its serial.
    levels: HashMap<u32, ChosenLevel>,
}

impl Workspace {
    pub fn of(figure: FigureState) -> Self {
        Self {
            figure,
            saved: HashMap::new(),
            kept: HashMap::new(),
            pictures: HashMap::new(),
            levels: HashMap::new(),
        }
    }

    pub fn level(&self) -> Option<&ChosenLevel> {
        self.levels.get(&self.figure.editor.serial())
    }

    pub fn set_level(&mut self, level: ChosenLevel) {
        self.levels.insert(self.figure.editor.serial(), level);
    }

    /// The scene file that the document was last saved to, or else the file or picture that it was opened from.
    pub fn source_path(&self) -> Option<&Path> {
        let saved = self.saved.get(&self.figure.editor.serial()).map(|file| file.path.as_path());
        saved.or_else(|| self.figure.editor.origin()?.file.as_deref())
    }

    /// The document as it was last saved, or else as it was opened.
    pub fn source_scene(&self) -> Option<&Scene> {
        let saved = self.saved.get(&self.figure.editor.serial()).map(|file| &file.scene);
        saved.or(self.figure.editor.origin().map(|origin| &origin.scene))
    }

    pub fn source(&self) -> Option<OwnFile> {
        Some(OwnFile { path: self.source_path()?.into(), scene: self.source_scene()?.clone() })
    }

    /// The source, unless that is a picture or a game's level.
    pub fn own_file(&self) -> Option<OwnFile> {
        let level = self
            .figure
            .editor
            .origin()
            .filter(|origin| origin.is_a_level)
            .and_then(|origin| origin.file.as_ref());
        self.source().filter(|file| Format::of(&file.path).is_none() && level != Some(&file.path))
    }

    /// Revealing the answer of a quiz is not an edit, so its file still hides the answer.
    pub fn scene_to_save(&self) -> Scene {
        let Some(source) = self.source_scene() else { return self.figure.editor.scene() };
        let mut scene = self.figure.editor.scene().with_the_keys_of(source);
        if source.answer() == Answer::Hidden {
            scene.answer = source.answer;
        }
        scene
    }

    /// What files made from the document are called.
    pub fn stem(&self) -> String {
        let scene = self.figure.editor.scene();
        let of_file = self.own_file().and_then(|file| Some(file.path.file_stem()?.to_string_lossy().into()));
        let of_origin = || self.figure.editor.origin().map(|origin| file_stem(origin, scene.answer()));
        of_file.or_else(of_origin).unwrap_or_else(|| scene.stem())
    }

    /// A question and its answer have separate pictures, because the answer's file name may give it away.
    fn picture_key(&self) -> (u32, bool) {
        (self.figure.editor.serial(), self.figure.editor.scene().answer() == Answer::Hidden)
    }

    pub fn last_picture(&self) -> Option<&Path> {
        self.pictures.get(&self.picture_key()).map(PathBuf::as_path)
    }

    pub fn mark_exported(&mut self, path: PathBuf) {
        self.pictures.insert(self.picture_key(), path);
    }

    pub fn has_saved_to(&self, path: &Path) -> bool {
        self.saved.values().any(|file| file.path == path)
    }

    pub fn mark_saved(&mut self, path: PathBuf, scene: Scene) {
        self.kept.remove(&self.figure.editor.serial());
        self.figure.editor.saved_to(&path, &scene);
        self.saved.insert(self.figure.editor.serial(), OwnFile { path, scene });
    }

    /// The scene, if it holds work that is neither in a file nor kept yet. It then counts as kept.
    pub fn take_unsaved(&mut self) -> Option<Scene> {
        let (mut scene, serial) = (self.scene_to_save(), self.figure.editor.serial());
        // A new note is no work until it has words.
        if let Some(index) =
            self.figure.editor.typed_note().filter(|&index| scene.notes[index].text.is_empty())
        {
            scene.notes.remove(index);
        }
        if self.source_scene().is_some_and(|safe| is_same_work(safe, &scene))
            || self.kept.get(&serial) == Some(&scene)
        {
            return None;
        }
        self.kept.insert(serial, scene.clone());
        Some(scene)
    }
}

/// Zooming, ticking a layer, hiding the answer or the depth, or trying a method or a response does not count as work.
fn is_same_work(one: &Scene, other: &Scene) -> bool {
    let Scene { view, show, y_axis, theme, language, method, response, answer, look, depth, .. } = *other;
    Scene { view, show, y_axis, theme, language, method, response, answer, look, depth, ..one.clone() }
        == *other
}
