//! Opening and saving, and keeping what has not been saved.

use std::path::{Path, PathBuf};

use super::dialog::{Asker, Dialog, PathPrompt, Purpose};
use super::effect::{Effect, Found, Replace, UnsavedName};
use super::own_lesson::OwnLesson;
use super::program_language::ProgramLanguage;
use super::state::{Lab, Notice};
use crate::language::{Phrase, phrase};
use crate::lessons::course::Opened;
use crate::render::views::Format;
use crate::scene::{Answer, CodeLanguage, Scene};

impl Lab {
    /// The document's own file is saved with no question asked.
    pub(super) fn save(&mut self) {
        self.editor_mut().finish_gesture();
        match self.workspace().own_file() {
            Some(file) => self.save_scene(file.path, Replace::Only(Box::new(file.scene))),
            None => self.ask_for_path(Purpose::Save),
        }
    }

    /// The answer shows, and a plain save would leave it hidden in the document's file.
    pub fn can_save_revealed(&self) -> bool {
        !self.is_answer_hidden()
            && self.came_with_its_answer_hidden()
            && self.workspace().own_file().is_some()
    }

    pub(super) fn save_revealed(&mut self) {
        self.editor_mut().finish_gesture();
        let Some(file) = self.workspace().own_file().filter(|_| self.can_save_revealed()) else { return };
        let scene = Box::new(Scene { answer: Some(Answer::Shown), ..self.workspace().scene_to_save() });
        self.effects.push(Effect::SaveScene {
            path: file.path,
            scene,
            replace: Replace::Only(Box::new(file.scene)),
        });
    }

    fn save_scene(&mut self, path: PathBuf, replace: Replace) {
        self.effects.push(Effect::SaveScene {
            path,
            scene: Box::new(self.workspace().scene_to_save()),
            replace,
        });
    }

    pub(super) fn ask_for_path(&mut self, purpose: Purpose) {
        let stem = self.workspace().stem();
        let suggestion = match (purpose, self.workspace().own_file()) {
            (Purpose::Export, _) => self.folder.join(self.picture_name()),
            (Purpose::Starter(language), _) => self.folder.join(self.starter_name(language)),
            (Purpose::Log, _) => self.folder.join("game.log"),
            (_, Some(file)) => file.path,
            (_, None) => self.unused_name(&stem),
        };
        self.effects.push(Effect::ChooseFile(purpose, suggestion.clone()));
        self.open_dialog(Dialog::Path(PathPrompt::new(purpose, suggestion)));
    }

    /// One that is not the name of another scene of this run.
    fn unused_name(&self, stem: &str) -> PathBuf {
        let mut path = self.folder.join(format!("{stem}.toml"));
        let mut number = 1;
        while self.opened_files.contains(&path) || self.workspaces.iter().any(|w| w.has_saved_to(&path)) {
            number += 1;
            path = self.folder.join(format!("{stem}-{number}.toml"));
        }
        path
    }

    fn prompt(&mut self) -> Option<&mut PathPrompt> {
        match &mut self.dialog {
            Some(Dialog::Path(prompt)) => Some(prompt),
            _ => None,
        }
    }

    pub(super) fn type_path(&mut self, text: String) {
        if let Some(prompt) = self.prompt() {
            prompt.text = text;
        }
    }

    /// Reads a path as people paste it, perhaps in quotes.
    pub(super) fn enter_path(&mut self) -> Result<(), Phrase> {
        let Some(prompt) = self.prompt() else { return Ok(()) };
        let path = PathBuf::from(prompt.text.trim().trim_matches(['"', '\'']));
        if path.as_os_str().is_empty() {
            return Err(phrase!("Type the path of a file."));
        }
        self.effects.push(Effect::Locate(path));
        Ok(())
    }

    pub(super) fn let_ask(&mut self, asker: Asker) {
        if let Some(prompt) = self.prompt() {
            prompt.asker = asker;
        }
    }

    pub(super) fn file_chosen(&mut self, path: PathBuf) {
        // If the file cannot be used, our own dialog says why and lets the user correct the path.
        self.let_ask(Asker::Lab);
        let format = self.format_for(&path);
        if let Some(prompt) = self.prompt() {
            // The system has asked about this file, but not about those beside a snippet.
            let is_agreed = prompt.purpose != Purpose::Export || format != Some(Format::Embed);
            (prompt.text, prompt.warned_of) = (path.display().to_string(), is_agreed.then(|| path.clone()));
            self.effects.push(Effect::Locate(path));
        }
    }

    pub(super) fn choice_cancelled(&mut self) {
        if self.prompt().is_some_and(|prompt| prompt.is_untouched()) {
            self.dialog = None;
        }
    }

    pub(super) fn located(&mut self, mut path: PathBuf, found: Found) -> Result<(), Phrase> {
        let own_file = self.workspace().own_file().filter(|file| file.path == path);
        let format = self.format_for(&path);
        let Some(prompt) = self.prompt() else { return Ok(()) };
        let purpose = prompt.purpose;
        let is_agreed = prompt.warned_of.as_ref() == Some(&path);
        let is_a_snippet = purpose == Purpose::Export && format == Some(Format::Embed);
        if purpose == Purpose::OpenFolder && found != Found::File
            || purpose == Purpose::Open && found == Found::Folder
        {
            self.effects.push(Effect::OpenFolder(path));
        } else if matches!(purpose, Purpose::Open | Purpose::OpenFolder) {
            self.effects.push(Effect::OpenFile(path));
        } else if purpose == Purpose::Program {
            check_program(&path, found)?;
            self.go_to_folder_of(&path);
            self.start_trial(path);
        } else if found == Found::Folder {
            path.push(prompt.suggestion.file_name().unwrap_or("scene".as_ref()));
            self.effects.push(Effect::Locate(path));
        } else if (own_file.is_none() || purpose != Purpose::Save) && !has_the_right_extension(&path, purpose)
        {
            let extension = match purpose {
                Purpose::Export => self.export.format.extension(),
                Purpose::Starter(language) => language.extension(),
                Purpose::Log => "log",
                _ => "toml",
            };
            path.as_mut_os_string().push(format!(".{extension}"));
            self.effects.push(Effect::Locate(path));
        } else if let Some(file) = own_file.filter(|_| purpose == Purpose::Save && !is_agreed) {
            self.save_scene(path, Replace::Only(Box::new(file.scene)));
        } else if is_a_snippet && found != Found::Nothing && !is_agreed {
            let (name, picture) = (file_name(&path), file_name(&path.with_extension("svg")));
            prompt.warned_of = Some(path);
            return Err(phrase!(
                "{name}, {picture} or the script beside them exists. Save again to replace all three.",
                name,
                picture
            ));
        } else if found == Found::File && !is_agreed {
            let name = file_name(&path);
            prompt.warned_of = Some(path);
            return Err(phrase!("{name} exists. Save again to replace it.", name));
        } else if purpose == Purpose::Save {
            self.save_scene(path, Replace::Anything);
        } else if purpose == Purpose::Log {
            self.save_log(path);
        } else if let Purpose::Starter(language) = purpose {
            self.write_starter(path, language)?;
        } else {
            self.dialog = None;
            self.go_to_folder_of(&path);
            self.export_to(path);
        }
        Ok(())
    }

    fn go_to_folder_of(&mut self, file: &Path) {
        if let Some(folder) = file.parent() {
            self.folder = folder.into();
        }
    }

    pub(super) fn file_opened(&mut self, opened: Opened, warning: Option<Phrase>) {
        let mut is_of_the_folder = false;
        if let Some(file) = &opened.file {
            self.go_to_folder_of(file);
            self.opened_files.push(file.clone());
            if let Some(lesson) = &mut self.own_lesson {
                lesson.follow_file(file, opened.scene.clone());
                is_of_the_folder = lesson.place_of(file).is_some();
            }
        }
        if is_of_the_folder {
            self.return_to(opened);
        } else {
            self.open(opened);
        }
        self.notice = warning.map(Notice::Done);
    }

    pub(super) fn folder_opened(&mut self, lesson: OwnLesson, warning: Option<Phrase>) {
        self.opened_files.extend(lesson.scenes.iter().filter_map(|opened| opened.file.clone()));
        let Some(first) = lesson.scenes.first().cloned() else { return };
        self.own_lesson = Some(lesson);
        self.file_opened(first, None);
        self.notice = warning.map(Notice::Trouble);
    }

    pub(super) fn scene_saved(&mut self, path: PathBuf, scene: Scene) {
        let shown = path.display();
        let news = if scene.answer() == self.scene().answer() {
            phrase!("Saved {shown}", shown)
        } else {
            phrase!("Saved {shown}, with its answer still hidden", shown)
        };
        (self.dialog, self.notice) = (None, Some(Notice::Done(news)));
        self.go_to_folder_of(&path);
        if let Some(lesson) = &mut self.own_lesson {
            lesson.follow_file(&path, scene.clone());
        }
        self.workspace_mut().mark_saved(path, scene.clone());
        self.last_checked = None;
        self.effects.push(Effect::ForgetUnsaved(self.unsaved_name(), Box::new(scene)));
    }

    /// Asks what to do, and returns the warning to show.
    pub(super) fn file_changed(&mut self, path: PathBuf) -> Phrase {
        let name = file_name(&path);
        let prompt = PathPrompt { warned_of: Some(path.clone()), ..PathPrompt::new(Purpose::Save, path) };
        self.open_dialog(Dialog::Path(prompt));
        phrase!("Something else has changed {name}. Save again to replace it, or type another name.", name)
    }

    fn unsaved_name(&self) -> UnsavedName {
        UnsavedName { lesson: self.lesson, serial: self.editor().serial() }
    }

    /// Each edited scene is kept under a name of its own, so none can displace another.
    pub(super) fn keep_unsaved_work(&mut self) {
        let now = Some((self.lesson, self.editor().revision()));
        if std::mem::replace(&mut self.last_checked, now) == now {
            return;
        }
        self.left_scenes.remember(self.lesson, &self.workspaces[self.lesson as usize]);
        if let Some(scene) = self.workspace_mut().take_unsaved() {
            self.effects.push(Effect::KeepUnsaved(self.unsaved_name(), Box::new(scene)));
        }
    }

    /// The cause is told once. A short warning stays for as long as it holds.
    pub(super) fn warn_of(&mut self, risk: Option<Phrase>) {
        if let Some(news) = risk.as_ref().filter(|_| risk != self.risk_to_unsaved) {
            self.notice = Some(Notice::Trouble(news.clone()));
        }
        self.risk_to_unsaved = risk;
    }

    pub(super) fn list_unsaved(&mut self) {
        self.open_dialog(Dialog::Unsaved);
        self.keep_unsaved_work();
        self.notice = None;
        self.effects.push(Effect::ListUnsaved);
    }

    pub(super) fn reopen(&mut self, index: usize) {
        if let Some(unsaved) = self.unsaved.get(index) {
            self.open(Opened::of(unsaved.scene.clone()));
        }
    }
}

fn has_the_right_extension(path: &Path, purpose: Purpose) -> bool {
    match purpose {
        Purpose::Export => Format::of(path).is_some(),
        Purpose::Starter(language) => CodeLanguage::of_file(path) == Some(language),
        Purpose::Log => path.extension().is_some(),
        _ => path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")),
    }
}

fn check_program(path: &Path, found: Found) -> Result<(), Phrase> {
    let name = file_name(path);
    if found != Found::File {
        return Err(phrase!("There is no file {name}.", name));
    }
    let language = ProgramLanguage::of_file(path);
    language.map(drop).map_err(|cause| phrase!("{name} cannot be run: {cause}.", name, cause))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
