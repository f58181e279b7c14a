//! The controls that only a scene with a tile map has.

use egui::Ui;

use super::controls::Controls;
use crate::geometry::{Axis, ShapeId, Tile};
use crate::lab::editor::{Command, Field};
use crate::lab::{FigureMessage, Message, Room};
use crate::language::phrase;
use crate::lessons::course::{Page, Play};

impl Controls<'_> {
    pub(super) fn map_counts(&mut self, ui: &mut Ui, id: ShapeId) {
        self.field(ui, Field::Count(id, Axis::X), &self.say(phrase!("columns")));
        self.field(ui, Field::Count(id, Axis::Y), &self.say(phrase!("rows")));
    }

    pub(super) fn map_brush(&mut self, ui: &mut Ui) {
        let name = |tile| if tile == Tile::Solid { phrase!("solid") } else { phrase!("one-way") };
        let (label, brush) = (self.say(phrase!("brush")), self.lab.editor().brush());
        if let Some(tile) = self.choice(ui, &label, &[Tile::Solid, Tile::OneWay], brush, name) {
            self.send(Message::Edit(Command::SetBrush(tile)));
        }
        let hint = phrase!("Drag to paint. Start on a cell of the brush's kind to erase.");
        ui.add(egui::Label::new(self.muted(self.say(hint))).wrap());
    }

    /// In the top bar, where it takes no space from the map.
    pub(super) fn ways_to_play(&mut self, ui: &mut Ui) {
        let current = self.lab.room().map(Room::play);
        let has_a_map = self.lab.page() != Page::Game
            && self.lab.replay().is_none()
            && self.lab.scene().bodies.has_a_tile_map();
        if !has_a_map || current == Some(Play::Breakout) {
            return;
        }
        self.menu(ui, &self.say(phrase!("Play in it")), current.is_some(), |controls, ui| {
            for (play, text) in [
                (Some(Play::Platformer), phrase!("As a platformer")),
                (Some(Play::FromAbove), phrase!("From above")),
                (None, phrase!("Not playing")),
            ] {
                let message = FigureMessage::PlayInTheMap(play).into();
                controls.menu_item(ui, text.get(controls.language), play == current, message);
            }
        });
    }
}
