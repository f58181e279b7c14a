//! The lesson tabs on top, and the key hints and notices at the bottom.

use egui::{Align, Align2, Area, Id, Layout, Order, Panel, Rect, Ui};

use super::Pass;
use crate::desktop::actions::Action;
use crate::desktop::app::{Mode, Notice, Side};
use crate::language::{Language, Phrase};
use crate::picture::Face;
use crate::scene::lessons::LESSONS;

const HINTS_HEIGHT: f32 = 36.0;

static GAME_TITLE: Phrase = Phrase::fixed("Jumper", "跳跳");

static LESSON_HINTS: &[Phrase] = &[
    Phrase::fixed("← ↑ ↓ →  move", "← ↑ ↓ →  移动"),
    Phrase::fixed("W A S D  resize", "W A S D  改变大小"),
    Phrase::fixed("drag  move or reshape", "拖动  移动或变形"),
    Phrase::fixed("Tab  other shape", "Tab  换一个图形"),
    Phrase::fixed("R  reset", "R  重置"),
    Phrase::fixed("F12  save picture", "F12  保存图片"),
];

static MOVE_HINT: Phrase = Phrase::fixed("Space  play", "空格  播放");

static GAME_HINTS: &[Phrase] = &[
    Phrase::fixed("← → or A D  steer", "← → 或 A D  控制方向"),
    Phrase::fixed("Space  pause", "空格  暂停"),
    Phrase::fixed("H  hit boxes", "H  碰撞框"),
    Phrase::fixed("< >  a tick back, forward", "< >  后退、前进一帧"),
    Phrase::fixed("G  autopilot", "G  自动游玩"),
    Phrase::fixed("F12  save picture", "F12  保存图片"),
];

pub fn text_width(text: &str) -> f32 {
    Face::Sans.at(13.0).width(text) as f32
}

impl Pass<'_> {
    pub(super) fn tabs(&mut self, ui: &mut Ui) {
        let titles = LESSONS.iter().map(|lesson| &lesson.title).chain([&GAME_TITLE]);
        let titles: Vec<_> = titles.map(|title| title.get(self.language)).collect();
        let chosen = if self.app.mode == Mode::Game { LESSONS.len() } else { self.app.lesson };
        Panel::top("tabs").resizable(false).exact_size(48.0).frame(self.bar_frame(10)).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                // In a narrow window only the chosen tab keeps its title.
                let has_room = titles.iter().map(|title| text_width(title) + 40.0).sum::<f32>() + 250.0
                    < ui.available_width();
                for (index, title) in titles.iter().enumerate() {
                    let number = index + 1;
                    let is_titled = has_room || index == chosen;
                    let response = ui.add(self.chip(
                        if is_titled { format!("{number} {title}") } else { number.to_string() },
                        index == chosen,
                    ));
                    if (if is_titled { response } else { response.on_hover_text(*title) }).clicked() {
                        self.act(Action::ShowTab(index));
                    }
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.button(ui, "?", "?", Action::ToggleHelp);
                    let export = self.chip(self.say("Export", "导出"), self.app.side == Side::Export);
                    if ui.add_enabled(self.app.mode == Mode::Lesson, export).clicked() {
                        self.act(Action::ToggleExport);
                    }
                    let next = Language::ALL[(self.language as usize + 1) % Language::ALL.len()];
                    if ui.add(self.chip(next.own_name(), false)).clicked() {
                        self.act(Action::SetLanguage(next));
                    }
                    let fold = if self.app.side == Side::Nothing { "«" } else { "»" };
                    self.button(ui, fold, fold, Action::TogglePanel)
                        .on_hover_text(self.say("Hide or show the panel: Ctrl+B", "隐藏或显示面板：Ctrl+B"));
                });
            });
        });
    }

    pub(super) fn hints(&mut self, ui: &mut Ui) {
        let hints = if self.app.mode == Mode::Game { GAME_HINTS } else { LESSON_HINTS };
        let has_a_move = self.app.mode == Mode::Lesson && self.answer.scene.pair.motion.is_some();
        let hints = has_a_move.then_some(&MOVE_HINT).into_iter().chain(hints);
        let last = self.say("?  all keys", "?  全部按键");
        Panel::bottom("hints").resizable(false).exact_size(HINTS_HEIGHT).frame(self.bar_frame(4)).show(
            ui,
            |ui| {
                ui.horizontal_centered(|ui| {
                    ui.spacing_mut().item_spacing.x = 26.0;
                    for hint in hints.map(|hint| hint.get(self.language)) {
                        if text_width(hint) + text_width(&last) + 30.0 < ui.available_width() {
                            ui.label(self.muted(hint));
                        }
                    }
                    ui.label(self.muted(last));
                });
            },
        );
    }

    /// Covers the hints until the next key or click, and grows upwards if it is long.
    pub(super) fn notice(&mut self, ui: &Ui) {
        self.memory.notice = Rect::NOTHING;
        let Some(notice) = self.app.notice.clone() else { return };
        let screen = ui.ctx().content_rect();
        // The offer leaves the hints in view, since it is the first thing that a returning user sees.
        let (corner, width) = if notice == Notice::LastScene {
            (Align2::RIGHT_BOTTOM, 0.0)
        } else {
            (Align2::LEFT_BOTTOM, screen.width() - 28.0)
        };
        let area = Area::new(Id::unique("notice").with(width as u32))
            .order(Order::Foreground)
            .anchor(corner, [0.0, 0.0])
            .fade_in(false)
            .sense(egui::Sense::hover());
        let shown = area.show(ui.ctx(), |ui| {
            let frame = self.bar_frame(if notice == Notice::LastScene { 4 } else { 9 });
            frame.show(ui, |ui| match &notice {
                Notice::Done(text) | Notice::Trouble(text) => {
                    ui.set_width(width);
                    ui.set_min_height(HINTS_HEIGHT - 19.0);
                    let tint = if matches!(notice, Notice::Done(_)) {
                        self.palette.ink
                    } else {
                        self.palette.warning
                    };
                    ui.label(self.tinted(text.get(self.language), tint));
                }
                Notice::LastScene => {
                    drop(self.button(ui, "Reopen the last scene", "打开上次的场景", Action::ReopenLast))
                }
            });
        });
        self.memory.notice = shown.response.rect;
    }
}
