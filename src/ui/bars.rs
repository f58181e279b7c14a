//! The lesson tabs on top, and the key hints and notices at the bottom.

use egui::{Align, Align2, Area, Id, Layout, Order, Panel, Rect, Ui};

use super::pass::Pass;
use super::widgets::text_width;
use crate::lab::{Binding, Message, Notice, Page, Setting, Side, bindings};
use crate::language::{Language, Phrase};

const HINTS_HEIGHT: f32 = 36.0;

static GAME_TITLE: Phrase = Phrase::fixed("Jumper", "跳跳");

impl Pass<'_> {
    pub(super) fn tabs(&mut self, ui: &mut Ui) {
        let title = |page| match page {
            Page::Lesson(lesson) => lesson.title(),
            Page::Game => &GAME_TITLE,
        };
        let titles: Vec<_> = Page::numbered().map(|page| title(page).get(self.language)).collect();
        Panel::top("tabs").resizable(false).exact_size(48.0).frame(self.bar_frame(10)).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                // In a narrow window only the chosen tab keeps its title.
                let has_room = titles.iter().map(|title| text_width(title) + 40.0).sum::<f32>() + 250.0
                    < ui.available_width();
                for ((number, page), title) in (1..).zip(Page::numbered()).zip(&titles) {
                    let is_titled = has_room || page == self.lab.page();
                    let response = ui.add(self.chip(
                        if is_titled { format!("{number} {title}") } else { number.to_string() },
                        page == self.lab.page(),
                    ));
                    if (if is_titled { response } else { response.on_hover_text(*title) }).clicked() {
                        self.send(Message::Show(page));
                    }
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.button(ui, "?", "?", Message::ToggleHelp);
                    let export = self.chip(self.say("Export", "导出"), self.lab.side() == Side::Export);
                    if ui.add_enabled(self.lab.page() != Page::Game, export).clicked() {
                        self.send(Message::ToggleExport);
                    }
                    let next = Language::ALL[(self.language as usize + 1) % Language::ALL.len()];
                    if ui.add(self.chip(next.own_name(), false)).clicked() {
                        self.send(Message::Set(Setting::Language(next)));
                    }
                    let fold = if self.lab.side() == Side::Nothing { "«" } else { "»" };
                    self.button(ui, fold, fold, Message::TogglePanel)
                        .on_hover_text(self.say("Hide or show the panel", "隐藏或显示面板"));
                });
            });
        });
    }

    pub(super) fn hints(&mut self, ui: &mut Ui) {
        let (page, language) = (self.lab.page(), self.language);
        let has_a_move = self.lab.scene().pair.motion.is_some();
        let plays = |binding: &&Binding| binding.trigger_for(&Message::PlayOrPause).is_some();
        let (playing, others): (Vec<_>, Vec<_>) = bindings(page).partition(plays);
        let hint = |binding: &Binding| {
            Some(format!("{}  {}", binding.main_keys(language), binding.hint.as_ref()?.get(language)))
        };
        let mut hints: Vec<String> =
            playing.into_iter().filter(|_| has_a_move).chain(others).filter_map(hint).collect();
        // The way to all the keys is shown however narrow the window.
        let last = hints.pop().unwrap_or_default();
        Panel::bottom("hints").resizable(false).exact_size(HINTS_HEIGHT).frame(self.bar_frame(4)).show(
            ui,
            |ui| {
                ui.horizontal_centered(|ui| {
                    ui.spacing_mut().item_spacing.x = 26.0;
                    for hint in hints {
                        if text_width(&hint) + text_width(&last) + 30.0 < ui.available_width() {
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
        let Some(notice) = self.lab.notice() else { return };
        let screen = ui.ctx().content_rect();
        // The offer leaves the hints in view, since it is the first thing that a returning user sees.
        let (corner, width) = if *notice == Notice::Unsaved {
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
            let frame = self.bar_frame(if *notice == Notice::Unsaved { 4 } else { 9 });
            frame.show(ui, |ui| match notice {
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
                Notice::Unsaved => {
                    ui.horizontal(|ui| {
                        if self.lab.unsaved().len() > 1 {
                            self.button(ui, "Others…", "其他…", Message::ListUnsaved);
                        }
                        self.button(ui, "Reopen the last scene", "打开上次的场景", Message::Reopen(0));
                    });
                }
            });
        });
        self.memory.notice = shown.response.rect;
    }
}
