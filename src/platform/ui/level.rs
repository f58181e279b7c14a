//! How a level was read, with each choice a click away. It takes the panel's place, so the canvas shows the result.

use egui::{Id, Label, RichText, TextEdit, Ui};

use super::controls::Controls;
use crate::geometry::{Number, Tile, Vector};
use crate::lab::{ChosenLevel, Message};
use crate::language::{Phrase, phrase};
use crate::lessons::explain::shown_text;
use crate::scene::level::{CellKind, Change, Form, read_cell_size};

/// A layer that is drawn from a large tileset has more, and then "all" is the likely choice.
const MOST_KINDS: usize = 100;
const KINDS_IN_VIEW: usize = 8;
const USUAL_SIZES: [i64; 4] = [8, 16, 32, 64];

impl Controls<'_> {
    pub(super) fn level_panel(&mut self, ui: &mut Ui) {
        let Some(chosen @ ChosenLevel { level, choices, .. }) = self.lab.level() else { return };
        self.heading(ui, phrase!("How the level was read"));
        let size = match Vec::from_iter(&choices.layers)[..] {
            [&only] => level.layers[only].size(),
            ref several => phrase!("{count} layers", count = several.len()),
        };
        ui.label(self.muted(self.say(phrase!("{size}, from {form}", size, form = level.form.name()))));
        self.button(ui, phrase!("Done"), Message::ToggleLevel);
        self.cell_size(ui, chosen);
        if level.layers.len() > 1 {
            self.layers_to_choose(ui, chosen);
        }
        // A note that comes and goes would move the chips under the pointer, but a long list would hide it.
        if level.kinds(&choices.layers).len() > KINDS_IN_VIEW {
            self.level_notes(ui, chosen);
            self.kinds(ui, chosen);
        } else {
            self.kinds(ui, chosen);
            self.level_notes(ui, chosen);
        }
    }

    fn level_notes(&self, ui: &mut Ui, ChosenLevel { level, choices, .. }: &ChosenLevel) {
        for note in level.notes_under(choices) {
            ui.label(self.tinted(self.say(note.capitalised()), self.palette.warning));
        }
    }

    fn change_level(&mut self, change: Option<Change>) {
        self.memory.messages.extend(change.map(Message::ChangeLevel));
    }

    fn cell_size(&mut self, ui: &mut Ui, ChosenLevel { level, choices, .. }: &ChosenLevel) {
        self.heading(ui, phrase!("Cell size"));
        let written = |Vector { x, y }| if x == y { x.to_string() } else { format!("{x}×{y}") };
        if level.cell_size.is_some() {
            ui.label(self.say(phrase!("{size}, as the map says", size = written(choices.cell_size))));
            return;
        }
        ui.horizontal_wrapped(|ui| {
            for size in USUAL_SIZES.map(Number::whole).map(|side| Vector::new(side, side)) {
                let chip = self.chip(written(size), size == choices.cell_size);
                self.command(ui, chip, Some(Message::ChangeLevel(Change::CellSize(size))));
            }
            let id = Id::unique("cell size");
            let mut text =
                ui.data_mut(|data| data.remove_temp(id)).unwrap_or_else(|| written(choices.cell_size));
            let field =
                ui.add(TextEdit::singleline(&mut text).id(id).char_limit(20).desired_width(52.0).margin(5));
            match read_cell_size(&text) {
                Ok(size) => self.change_level(field.lost_focus().then_some(Change::CellSize(size))),
                Err(refusal) => drop(ui.label(self.tinted(self.say(refusal), self.palette.warning))),
            }
            if field.has_focus() {
                ui.data_mut(|data| data.insert_temp(id, text));
            }
        });
    }

    fn layers_to_choose(&mut self, ui: &mut Ui, ChosenLevel { level, choices, .. }: &ChosenLevel) {
        self.heading(ui, if level.form == Form::Tiled { phrase!("Layers") } else { phrase!("Levels") });
        ui.horizontal_wrapped(|ui| {
            for (place, layer) in level.layers.iter().enumerate() {
                let (name, is_chosen) = (short(&shown_text(&layer.name)), choices.layers.contains(&place));
                let is_clicked = if level.form == Form::Tiled {
                    let label = if layer.cells().is_some() {
                        name
                    } else {
                        format!("{name} ({})", self.say(layer.size()))
                    };
                    self.tick_box(ui, &label, is_chosen)
                } else {
                    ui.add(self.chip(name, is_chosen)).clicked()
                };
                self.change_level(is_clicked.then_some(Change::ToggleLayer(place)));
            }
        });
    }

    fn kinds(&mut self, ui: &mut Ui, ChosenLevel { level, choices, .. }: &ChosenLevel) {
        let kinds = level.kinds(&choices.layers);
        if kinds.is_empty() {
            return;
        }
        self.heading(ui, phrase!("Kinds of cell"));
        if kinds.len() > 4 {
            let mut tiles =
                kinds.iter().filter(|kind| !kind.mark.is_blank()).map(|kind| choices.tile(kind.mark));
            let shared = tiles.next().filter(|&first| tiles.all(|tile| tile == first));
            self.tile_row(ui, RichText::new(self.say(phrase!("all"))), shared, Change::AllTiles);
        }
        for &CellKind { mark, count } in kinds.iter().take(MOST_KINDS) {
            let label = RichText::new(shown_text(&mark.to_string())).monospace().size(15.0);
            ui.horizontal(|ui| {
                self.tile_row(ui, label, Some(choices.tile(mark)), |tile| Change::Tile(mark, tile));
                ui.add(Label::new(self.muted(format!("×{count}"))).truncate());
            });
        }
        if kinds.len() > MOST_KINDS {
            ui.label(self.muted(self.say(phrase!("…and {more} more", more = kinds.len() - MOST_KINDS))));
        }
    }

    fn tile_row(
        &mut self,
        ui: &mut Ui,
        label: RichText,
        chosen: Option<Tile>,
        change: impl Fn(Tile) -> Change,
    ) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 6.0;
            let width = ui.label(label).rect.width();
            ui.add_space((30.0 - width).max(0.0));
            for tile in Tile::ALL {
                let chip = self.chip(self.say(name_of(tile)), Some(tile) == chosen);
                self.command(ui, chip, Some(Message::ChangeLevel(change(tile))));
            }
        });
    }
}

fn name_of(tile: Tile) -> Phrase {
    match tile {
        Tile::Solid => phrase!("solid"),
        Tile::OneWay => phrase!("one-way"),
        Tile::Empty => phrase!("empty"),
    }
}

/// A tick box does not wrap. The end of a name says more than its groups do.
fn short(name: &str) -> String {
    const LONGEST: usize = 24;
    let excess = name.chars().count().saturating_sub(LONGEST);
    if excess == 0 { name.into() } else { std::iter::once('…').chain(name.chars().skip(excess)).collect() }
}
