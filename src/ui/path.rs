//! Asking for a file: the system's dialog where there is one, and always a path to type.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use egui::{Id, Key, TextEdit, Ui};

use super::Pass;
use super::field::select_all;
use crate::desktop::actions::Action;
use crate::desktop::app::Dialog;
use crate::desktop::desktop::choose_file;
use crate::files::{create_folder, has_extension};
use crate::language::{Phrase, phrase};
use crate::views::Format;

/// A system dialog that gives up sooner than this was never there; one that takes longer was cancelled.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Export,
}

pub struct PathDialog {
    purpose: Purpose,
    suggestion: PathBuf,
    text: String,
    system: Option<Receiver<Option<PathBuf>>>,
    opened: Instant,
    is_new: bool,
    trouble: Option<Phrase>,
    /// The file that the user has been warned would be replaced.
    warned_of: Option<PathBuf>,
}

impl PathDialog {
    pub fn new(purpose: Purpose, suggestion: PathBuf) -> Self {
        let (folder, name) = (
            suggestion.parent().unwrap_or(Path::new("")).to_owned(),
            suggestion.file_name().unwrap_or_default().display().to_string(),
        );
        let extension = suggestion.extension().unwrap_or_default().display().to_string();
        let system = choose_file(move |dialog| match purpose {
            Purpose::Open => dialog
                .set_directory(folder)
                .add_filter("Overlap Lab", &["toml", "png", "svg", "TOML", "PNG", "SVG"])
                .pick_file(),
            Purpose::Save | Purpose::Export => dialog
                .set_directory(folder)
                .set_file_name(name)
                .add_filter(&extension, &[&extension])
                .save_file(),
        });
        let text = if purpose == Purpose::Open { String::new() } else { suggestion.display().to_string() };
        Self {
            purpose,
            suggestion,
            text,
            system: Some(system),
            opened: Instant::now(),
            is_new: true,
            trouble: None,
            warned_of: None,
        }
    }

    /// Reads a path as people paste it: perhaps in quotes, perhaps from `~`.
    fn typed(&self) -> PathBuf {
        let text = self.text.trim().trim_matches(['"', '\'']);
        let from_home = text.strip_prefix("~/").zip(std::env::home_dir());
        from_home.map_or_else(|| text.into(), |(rest, home)| home.join(rest))
    }

    fn action_for(&mut self, mut path: PathBuf) -> Result<Action, Phrase> {
        if path.as_os_str().is_empty() {
            return Err(Phrase::fixed("Type the path of a file.", "请输入文件的路径。"));
        }
        if self.purpose == Purpose::Open {
            return Ok(Action::Open(path));
        }
        if path.is_dir() {
            path.push(self.suggestion.file_name().unwrap_or_default());
        }
        let has_a_right_extension = if self.purpose == Purpose::Save {
            has_extension(&path, "toml")
        } else {
            Format::of(&path).is_some()
        };
        if !has_a_right_extension {
            path.add_extension(self.suggestion.extension().unwrap_or_default());
        }
        if path.exists() && self.warned_of.replace(path.clone()).as_ref() != Some(&path) {
            let name = path.file_name().unwrap_or_default().display();
            return Err(phrase!(
                "{name} exists. Save again to replace it.",
                "{name} 已存在。再保存一次即可替换。"
            ));
        }
        // A typed path has no New Folder button.
        create_folder(path.parent().unwrap_or(Path::new("")))?;
        Ok(if self.purpose == Purpose::Save { Action::Save(path) } else { Action::Export(path) })
    }
}

enum Reply {
    Waiting,
    Chosen(PathBuf),
    Cancelled,
}

impl PathDialog {
    fn system_reply(&mut self) -> Reply {
        match self.system.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => Reply::Waiting,
            Some(Ok(Some(path))) => {
                // The system's dialog has asked about replacing already.
                (self.system, self.text, self.warned_of) =
                    (None, path.display().to_string(), Some(path.clone()));
                Reply::Chosen(path)
            }
            Some(Ok(None) | Err(TryRecvError::Disconnected)) => {
                self.system = None;
                let is_untouched = self.text.is_empty() || Path::new(&self.text) == self.suggestion;
                if is_untouched && self.opened.elapsed() > QUICKEST_CANCEL {
                    Reply::Cancelled
                } else {
                    Reply::Waiting
                }
            }
        }
    }
}

impl Pass<'_> {
    pub(super) fn path_dialog(&mut self, ui: &Ui) {
        let Dialog::Path(mut dialog) = std::mem::replace(&mut self.app.dialog, Dialog::Help) else { return };
        let mut reply = dialog.system_reply();
        if dialog.system.is_some() {
            ui.ctx().request_repaint();
        }
        let (title, verb) = match dialog.purpose {
            Purpose::Open => (
                self.say("Open a scene, or a PNG or SVG that holds one", "打开场景，或含有场景的 PNG、SVG"),
                self.say("Open", "打开"),
            ),
            Purpose::Save => (self.say("Save the scene", "保存场景"), self.say("Save", "保存")),
            Purpose::Export => (self.say("Save the picture", "保存图片"), self.say("Save", "保存")),
        };
        self.modal(ui, &title, |pass, ui| {
            let edit = TextEdit::singleline(&mut dialog.text)
                .id(Id::unique("path"))
                .margin(6)
                .desired_width(f32::INFINITY);
            let field = ui.add(edit.hint_text(pass.say("Type a path", "输入路径")));
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if !ui.is_sizing_pass() && std::mem::take(&mut dialog.is_new) {
                select_all(ui, field.id, &dialog.text);
            }
            if is_entered || ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            if let Some(trouble) = &dialog.trouble {
                ui.label(pass.tinted(trouble.get(pass.language), pass.palette.warning));
            }
            ui.horizontal(|ui| {
                if ui.add(pass.chip(verb, true)).clicked() || is_entered {
                    reply = Reply::Chosen(dialog.typed());
                }
                if ui.button(pass.say("Cancel", "取消")).clicked() {
                    reply = Reply::Cancelled;
                }
            });
        });
        let stays = match reply {
            Reply::Waiting => self.app.dialog.is_modal(),
            Reply::Cancelled => false,
            Reply::Chosen(path) => {
                dialog.trouble = dialog.action_for(path).and_then(|action| self.app.attempt(action)).err();
                dialog.trouble.is_some()
            }
        };
        self.app.dialog = if stays { Dialog::Path(dialog) } else { Dialog::None };
        if !stays {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
    }
}
