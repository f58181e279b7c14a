//! A lesson's editor, and how safe each scene that has been in it is.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::editor::{Editor, Tools};
use crate::scene::Scene;
use crate::scene::lessons::Lesson;
use crate::views::Format;

/// A scene file, and what it held when it was last read or written.
#[derive(Clone)]
pub struct OwnFile {
    pub path: PathBuf,
    pub scene: Scene,
}

/// A lesson keeps its edits while the app runs.
pub struct Workspace {
    pub editor: Editor,
    /// By the serial of the document, since undo can bring an earlier one back.
    saved: HashMap<u32, OwnFile>,
    /// What has been handed over to be kept as unsaved work, likewise.
    kept: HashMap<u32, Scene>,
    /// The picture that was last exported, likewise.
    pictures: HashMap<u32, PathBuf>,
}

impl Workspace {
    pub fn of(lesson: Lesson) -> Self {
        let tools = if lesson.is_for_beginners() { Tools::Basic } else { Tools::All };
        Self {
            editor: Editor::new(lesson.first_preset(), tools),
            saved: HashMap::new(),
            kept: HashMap::new(),
            pictures: HashMap::new(),
        }
    }

    /// The scene file that the document was opened from or saved to.
    pub fn own_file(&self) -> Option<OwnFile> {
        if let Some(saved) = self.saved.get(&self.editor.serial()) {
            return Some(saved.clone());
        }
        let origin = self.editor.origin()?;
        let path = origin.file.clone().filter(|path| Format::of(path).is_none())?;
        Some(OwnFile { path, scene: origin.scene.clone() })
    }

    /// What files made from the document are called.
    pub fn stem(&self) -> String {
        let of_file = self.own_file().and_then(|file| Some(file.path.file_stem()?.to_string_lossy().into()));
        let of_origin = || self.editor.origin().map(|origin| origin.stem.clone());
        of_file.or_else(of_origin).unwrap_or_else(|| self.editor.scene().stem())
    }

    pub fn last_picture(&self) -> Option<&Path> {
        self.pictures.get(&self.editor.serial()).map(PathBuf::as_path)
    }

    pub fn mark_exported(&mut self, path: PathBuf) {
        self.pictures.insert(self.editor.serial(), path);
    }

    pub fn has_saved_to(&self, path: &Path) -> bool {
        self.saved.values().any(|file| file.path == path)
    }

    pub fn mark_saved(&mut self, path: PathBuf) {
        self.kept.remove(&self.editor.serial());
        self.editor.saved_to(&path);
        self.saved.insert(self.editor.serial(), OwnFile { path, scene: self.editor.scene() });
    }

    /// The scene, if it holds work that is neither in a file nor kept yet. It then counts as kept.
    pub fn take_unsaved(&mut self) -> Option<Scene> {
        let (mut scene, serial) = (self.editor.scene(), self.editor.serial());
        // A new note is no work until it has words.
        if let Some(index) = self.editor.typed_note().filter(|&index| scene.notes[index].text.is_empty()) {
            scene.notes.remove(index);
        }
        let saved = self.saved.get(&serial).map(|file| &file.scene);
        let safe = saved.or(self.editor.origin().map(|origin| &origin.scene));
        if safe.is_some_and(|safe| is_same_work(safe, &scene)) || self.kept.get(&serial) == Some(&scene) {
            return None;
        }
        self.kept.insert(serial, scene.clone());
        Some(scene)
    }
}

/// Zooming, ticking a layer, hiding the answer or trying a method or a response is only looking.
fn is_same_work(one: &Scene, other: &Scene) -> bool {
    let Scene { view, show, y_axis, theme, language, method, response, answer, .. } = *other;
    Scene { view, show, y_axis, theme, language, method, response, answer, ..one.clone() } == *other
}
