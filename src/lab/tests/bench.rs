//! A lab whose effects are carried out on a disk and a clipboard in memory.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::geometry::Vec2;
use crate::lab::editor::{BasicCommand, Button, Command, Input};
use crate::lab::*;
use crate::language::Phrase;
use crate::lessons::course;
use crate::lessons::course::Opened;
use crate::scene::Scene;
use crate::scene::notation::Reader;

pub const CTRL: Modifiers = Modifiers { command: true, shift: false, alt: false };

pub struct Bench {
    pub lab: Lab,
    pub time: f64,
    pub clipboard: String,
    pub files: HashMap<PathBuf, Scene>,
    /// The newest last.
    pub kept: Vec<(UnsavedName, Scene)>,
    /// Those that the bench does not carry out.
    pub other_effects: Vec<Effect>,
}

impl Bench {
    pub fn new(first_screen: FirstScreen) -> Self {
        let lab = Lab::new(first_screen, Start { folder: "/here".into(), ..Start::default() });
        let (clipboard, files, kept, other_effects) = Default::default();
        Self { lab, time: 0.0, clipboard, files, kept, other_effects }
    }

    pub fn on(preset: &str) -> Self {
        Self::new(FirstScreen::Scene(Box::new(Opened::of_preset(course::named(preset).unwrap()))))
    }

    /// In the usual view, with y up.
    pub fn on_scene(bodies: &str) -> Self {
        let view = Scene::read_view("0 0 800 480", &mut Reader::plain()).ok();
        let scene = Scene { view, ..Scene::of(crate::testing::bodies(bodies)) };
        Self::new(FirstScreen::Scene(Box::new(Opened::of(scene))))
    }

    pub fn send(&mut self, message: Message) {
        for effect in self.lab.update(message) {
            if let Some(outcome) = self.carry_out(effect) {
                self.send(Message::Outcome(outcome));
            }
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Outcome> {
        match effect {
            Effect::CopyText(text) => self.clipboard = text,
            Effect::ReadClipboard => return Some(Outcome::Pasted(self.clipboard.clone())),
            Effect::Locate(typed) => {
                let path = Path::new("/here").join(typed);
                let found = if self.files.contains_key(&path) { Found::File } else { Found::Nothing };
                return Some(Outcome::Located(path, found));
            }
            Effect::OpenFile(path) => {
                let Some(scene) = self.files.get(&path) else {
                    return Some(Outcome::Failed(Phrase::verbatim("no such file")));
                };
                let opened = Box::new(Opened { file: Some(path), ..Opened::of(scene.clone()) });
                return Some(Outcome::Opened { opened, warning: None });
            }
            Effect::SaveScene { path, replace: Replace::Only(old), .. }
                if self.files.get(&path).is_some_and(|there| *there != *old) =>
            {
                return Some(Outcome::FileChanged(path));
            }
            Effect::SaveScene { path, scene, .. } => {
                self.files.insert(path.clone(), Scene::clone(&scene));
                return Some(Outcome::SceneSaved(path, scene));
            }
            Effect::KeepUnsaved(name, scene) => {
                self.kept.retain(|(other, _)| *other != name);
                self.kept.push((name, *scene));
            }
            Effect::ForgetUnsaved(name, _) => self.kept.retain(|(other, _)| *other != name),
            Effect::ListUnsaved => {
                let unsaved = |(_, scene): &(_, Scene)| Unsaved { scene: scene.clone(), age: Duration::ZERO };
                return Some(Outcome::Unsaved(self.kept.iter().rev().map(unsaved).collect()));
            }
            other => self.other_effects.push(other),
        }
        None
    }

    pub fn stroke(&mut self, key: Key, stroke: Stroke, modifiers: Modifiers) {
        self.send(Message::Key { key, stroke, modifiers, time: self.time });
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.stroke(key, Stroke::Down, modifiers);
        self.stroke(key, Stroke::Up, modifiers);
    }

    pub fn tap(&mut self, key: Key) {
        self.chord(Modifiers::default(), key);
    }

    pub fn hold(&mut self, key: Key, seconds: f64) {
        self.stroke(key, Stroke::Down, Modifiers::default());
        self.wait(seconds);
        self.stroke(key, Stroke::Up, Modifiers::default());
    }

    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds * 20.0).round() as u32 {
            self.time += 0.05;
            self.send(Message::Tick(self.time));
        }
    }

    /// Between places in the scene, at the usual view.
    pub fn drag(&mut self, from: [f64; 2], to: [f64; 2]) {
        let [from, to] = [from, to].map(|[x, y]| Vec2::new(x, 480.0 - y));
        for input in [Input::Press(Button::Edit, from), Input::Pointer(to), Input::Release(Button::Edit, to)]
        {
            self.send(Message::Canvas(input));
        }
    }

    pub fn edit(&mut self, command: Command) {
        self.send(Message::Edit(command));
    }

    pub fn edit_basic(&mut self, command: BasicCommand) {
        self.send(command.into());
    }

    pub fn click_preset(&mut self, name: &str) {
        self.edit_basic(BasicCommand::Preset(course::named(name).unwrap()));
    }

    pub fn enter_path(&mut self, path: &str) {
        self.send(Message::TypePath(path.into()));
        self.send(Message::EnterPath);
    }

    /// Puts a scene file on the disk, and opens it.
    pub fn open_file(&mut self, name: &str, bodies: &str) {
        self.files.insert(Path::new("/here").join(name), Scene::of(crate::testing::bodies(bodies)));
        self.chord(CTRL, Key::Of('O'));
        self.enter_path(name);
    }

    pub fn file(&self, name: &str) -> String {
        self.files[&Path::new("/here").join(name)].bodies.to_string()
    }

    pub fn pair(&self) -> String {
        self.lab.scene().bodies.to_string()
    }

    pub fn kept_pairs(&self) -> Vec<String> {
        self.kept.iter().map(|(_, scene)| scene.bodies.to_string()).collect()
    }

    pub fn prompt(&self) -> Option<&PathPrompt> {
        match self.lab.dialog() {
            Some(Dialog::Path(prompt)) => Some(prompt),
            _ => None,
        }
    }

    pub fn trouble(&self) -> String {
        match (self.prompt(), self.lab.notice()) {
            (Some(PathPrompt { trouble: Some(trouble), .. }), _) | (None, Some(Notice::Trouble(trouble))) => {
                trouble.english.to_string()
            }
            _ => String::new(),
        }
    }
}
