//! The path to type when a file is asked for.

use egui::{Id, Key, TextEdit, Ui};

use super::field::select_all;
use super::help::DIALOG_WIDTH;
use super::pass::Pass;
use crate::lab::{Message, PathPrompt, Purpose};

impl Pass<'_> {
    pub(super) fn path_dialog(&mut self, ui: &Ui, prompt: &PathPrompt) {
        let (title, verb) = match prompt.purpose {
            Purpose::Open => (
                self.say("Open a scene, or a PNG or SVG that holds one", "打开场景，或含有场景的 PNG、SVG"),
                self.say("Open", "打开"),
            ),
            Purpose::OpenFolder => (
                self.say("Open a folder of scenes as a lesson", "把场景文件夹作为一课打开"),
                self.say("Open", "打开"),
            ),
            Purpose::Program => {
                (self.say("Choose a file to run and test", "选择要运行并测试的文件"), self.say("Run", "运行"))
            }
            Purpose::Starter(_) => {
                (self.say("Write a starter, and watch it", "生成起步代码并监视它"), self.say("Save", "保存"))
            }
            Purpose::Save => (self.say("Save the scene", "保存场景"), self.say("Save", "保存")),
            Purpose::Export => (self.say("Export", "导出"), self.say("Save", "保存")),
        };
        self.modal(ui, &title, DIALOG_WIDTH, |pass, ui| {
            let mut text = prompt.text.clone();
            let edit =
                TextEdit::singleline(&mut text).id(Id::unique("path")).margin(6).desired_width(f32::INFINITY);
            let field = ui.add(edit.hint_text(pass.say("Type a path", "输入路径")));
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if !pass.memory.had_dialog {
                select_all(ui, field.id, &text);
            }
            if is_entered || ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            if field.changed() {
                pass.send(Message::TypePath(text));
            }
            if let Some(trouble) = &prompt.trouble {
                ui.label(pass.tinted(trouble.get(pass.language), pass.palette.warning));
            }
            ui.horizontal(|ui| {
                if ui.add(pass.chip(verb, true)).clicked() || is_entered {
                    pass.send(Message::EnterPath);
                }
                pass.button(ui, "Cancel", "取消", Message::Escape);
            });
        });
    }
}
