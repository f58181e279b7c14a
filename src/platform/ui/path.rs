//! The path to type when a file is asked for.

use egui::{Id, Key, TextEdit, Ui};

use super::controls::Controls;
use super::field::select_all;
use super::help::DIALOG_WIDTH;
use crate::lab::{Message, PathPrompt, Purpose};
use crate::language::phrase;

impl Controls<'_> {
    pub(super) fn path_dialog(&mut self, ui: &Ui, prompt: &PathPrompt) {
        let (title, verb) = match prompt.purpose {
            Purpose::Open => (
                self.say(phrase!("Open a scene, its PNG or SVG, a level or a game's log")),
                self.say(phrase!("Open")),
            ),
            Purpose::OpenFolder => {
                (self.say(phrase!("Open a folder of scenes as a lesson")), self.say(phrase!("Open")))
            }
            Purpose::Program => {
                (self.say(phrase!("Choose a file to run and test")), self.say(phrase!("Run")))
            }
            Purpose::Starter(_) => {
                (self.say(phrase!("Write a starter, and watch it")), self.say(phrase!("Save")))
            }
            Purpose::Save => (self.say(phrase!("Save the scene")), self.say(phrase!("Save"))),
            Purpose::Log => (self.say(phrase!("Save the log")), self.say(phrase!("Save"))),
            Purpose::Export => (self.say(phrase!("Export")), self.say(phrase!("Save"))),
        };
        self.modal(ui, &title, DIALOG_WIDTH, |controls, ui| {
            let mut text = prompt.text.clone();
            let edit =
                TextEdit::singleline(&mut text).id(Id::unique("path")).margin(6).desired_width(f32::INFINITY);
            let field = ui.add(edit.hint_text(controls.say(phrase!("Type a path"))));
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if !controls.memory.had_dialog {
                select_all(ui, field.id, &text);
            }
            if is_entered || ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            if field.changed() {
                controls.send(Message::TypePath(text));
            }
            if let Some(trouble) = &prompt.trouble {
                ui.label(controls.tinted(trouble.get(controls.language), controls.palette.warning));
            }
            ui.horizontal(|ui| {
                if ui.add(controls.chip(verb, true)).clicked() || is_entered {
                    controls.send(Message::EnterPath);
                }
                controls.button(ui, phrase!("Cancel"), Message::Escape);
            });
        });
    }
}
