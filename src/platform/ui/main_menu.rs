//! The menu that holds whatever is not about one shape, with each item's key.

use egui::Ui;

use super::controls::Controls;
use crate::lab::editor::{BasicCommand, Command};
use crate::lab::{GameAction, Message, Setting, TextSize};
use crate::language::{Phrase, phrase};
use crate::lessons::course::{ListDirection, Page};
use crate::scene::{Keyword, Theme};

const COLUMN_WIDTH: f32 = 238.0;

/// Its text, what it sends, and whether it can be used now.
type Item = (Phrase, Message, bool);

impl Controls<'_> {
    pub(super) fn main_menu(&mut self, ui: &mut Ui) {
        let button = ui.add(self.quiet_chip("⋯")).on_hover_text(self.say(phrase!("Menu")));
        let first = match self.lab.page() {
            Page::Game => (phrase!("Game"), self.game_items()),
            Page::Lesson(_) => (phrase!("Edit"), self.edit_items()),
        };
        let sections = [first, (phrase!("File"), self.file_items()), (phrase!("View"), self.view_items())];
        let width = COLUMN_WIDTH.min((ui.ctx().content_rect().width() - 50.0) / 3.0);
        self.drop_down(&button, |controls, ui| {
            ui.set_width(width * sections.len() as f32);
            ui.columns(sections.len(), |columns| {
                for (ui, (title, items)) in columns.iter_mut().zip(sections) {
                    controls.menu_heading(ui, title);
                    for (text, message, is_possible) in items {
                        controls.menu_item_if(ui, text, message, is_possible);
                    }
                }
            });
            ui.separator();
            controls.display_settings(ui);
        });
    }

    fn edit_items(&self) -> Vec<Item> {
        let (editor, answer) = (self.lab.editor(), self.lab.figure_state().hide_or_reveal());
        vec![
            (phrase!("Undo"), Message::Edit(Command::Undo), editor.can_undo()),
            (phrase!("Redo"), Message::Edit(Command::Redo), editor.can_redo()),
            (phrase!("Reset"), BasicCommand::Reset.into(), true),
            (phrase!("Select the next shape"), BasicCommand::SelectNext.into(), true),
            (phrase!("Snap to touch"), Message::Edit(Command::Snap), true),
            (phrase!("Swap A and B"), Message::Edit(Command::Swap), editor.can_swap()),
            (phrase!("Add a note"), Message::AddNote, true),
            (phrase!("Add an arrow"), Message::AddArrow, true),
            (answer.label, answer.message.into(), true),
            (phrase!("Paste"), Message::Paste, true),
            (phrase!("Name your library…"), Message::AskForEngine, true),
        ]
    }

    fn game_items(&self) -> Vec<Item> {
        let play = self.lab.play();
        let items = [
            (phrase!("Hit boxes"), GameAction::ToggleOverlay, true),
            (phrase!("Autopilot"), GameAction::ToggleAutopilot, true),
            (phrase!("Swept landings"), GameAction::ToggleSweep, true),
            (phrase!("Slow motion"), GameAction::NextSpeed, true),
            (phrase!("A tick back"), GameAction::StepBack, play.game.can_step_back()),
            (phrase!("A tick forward"), GameAction::StepForward, play.game.can_step_forward()),
            (phrase!("Open in the lab"), GameAction::OpenInLab, play.thing_for_the_lab().is_some()),
        ];
        items.map(|(text, action, is_possible)| (text, Message::Game(action), is_possible)).into()
    }

    fn file_items(&self) -> Vec<Item> {
        let is_a_scene = self.lab.page() != Page::Game;
        let mut items = vec![
            (phrase!("Open…"), Message::Open, true),
            (phrase!("Open a folder…"), Message::OpenFolder, true),
            (phrase!("Unsaved…"), Message::ListUnsaved, true),
            (phrase!("Save"), Message::Save, is_a_scene),
            (phrase!("Save as…"), Message::SaveAs, is_a_scene),
            (phrase!("Save picture"), Message::QuickSave, true),
            (phrase!("Export…"), Message::ToggleExport, is_a_scene),
            (phrase!("Copy pair"), Message::CopyPair, is_a_scene),
            (phrase!("Copy scene"), Message::CopyScene, is_a_scene),
        ];
        if self.lab.can_save_revealed() {
            items.insert(5, (phrase!("Save with the answer shown"), Message::SaveRevealed, is_a_scene));
        }
        if self.lab.level().is_some() {
            items.push((phrase!("How the level was read"), Message::ToggleLevel, true));
        }
        items
    }

    fn view_items(&self) -> Vec<Item> {
        let is_a_scene = self.lab.page() != Page::Game;
        vec![
            (phrase!("Zoom in"), Message::Edit(Command::Zoom(2.0)), is_a_scene),
            (phrase!("Zoom out"), Message::Edit(Command::Zoom(0.5)), is_a_scene),
            (phrase!("Fit the shapes"), Message::Edit(Command::Fit), is_a_scene),
            (
                phrase!("Next preset"),
                Message::Walk(ListDirection::Next),
                self.lab.can_walk(ListDirection::Next),
            ),
            (
                phrase!("Previous preset"),
                Message::Walk(ListDirection::Previous),
                self.lab.can_walk(ListDirection::Previous),
            ),
            (phrase!("Lessons"), Message::ToggleGallery, true),
            (phrase!("Why?"), Message::ToggleWhy, true),
            (phrase!("Keys and mouse"), Message::ToggleHelp, true),
        ]
    }

    fn display_settings(&mut self, ui: &mut Ui) {
        let (theme, size) = (self.lab.style().theme, self.lab.settings().text_size);
        self.menu_block(ui, |controls, ui| {
            let theme =
                controls.choice(ui, &controls.say(phrase!("theme")), Theme::CHOICES, theme, Theme::name);
            let size =
                controls.choice(ui, &controls.say(phrase!("text")), TextSize::CHOICES, size, TextSize::name);
            let settings = [theme.map(Setting::Theme), size.map(Setting::TextSize)];
            controls.memory.messages.extend(settings.into_iter().flatten().map(Message::Set));
        });
    }
}
