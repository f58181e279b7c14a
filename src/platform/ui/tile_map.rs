//! The controls that only a scene with a tile map has.

use egui::Ui;

use super::controls::Controls;
use crate::geometry::{Axis, ShapeId, Tile};
use crate::lab::editor::{Command, Field};
use crate::lab::{FigureMessage, Message, Room};
use crate::language::phrase;
use crate::lessons::course::Play;

impl Controls<'_> {
    /// Under the chosen map's numbers.
    pub(super) fn map_rows(&mut self, ui: &mut Ui, id: ShapeId) {
        ui.horizontal(|ui| {
            self.field(ui, Field::Count(id, Axis::X), &self.say(phrase!("columns")));
            self.field(ui, Field::Count(id, Axis::Y), &self.say(phrase!("rows")));
        });
        let name = |tile| if tile == Tile::Solid { phrase!("solid") } else { phrase!("one-way") };
        let (label, brush) = (self.say(phrase!("brush")), self.lab.editor().brush());
        if let Some(tile) = self.choice(ui, &label, &[Tile::Solid, Tile::OneWay], brush, name) {
            self.send(Message::Edit(Command::SetBrush(tile)));
        }
        let hint = phrase!("Drag to paint. Start on a cell of the brush's kind to erase.");
        ui.add(egui::Label::new(self.muted(self.say(hint))).wrap());
    }

    pub(super) fn ways_to_play(&mut self, ui: &mut Ui) {
        let name = |play| match play {
            None => phrase!(context = "play in the map", "off"),
            Some(Play::FromAbove) => phrase!("from above"),
            Some(_) => phrase!("platformer"),
        };
        let (label, current) = (self.say(phrase!("play in the map")), self.lab.room().map(Room::play));
        let ways = [None, Some(Play::Platformer), Some(Play::FromAbove)];
        if let Some(play) = self.choice(ui, &label, &ways, current, name) {
            self.send(FigureMessage::PlayInTheMap(play).into());
        }
    }
}
