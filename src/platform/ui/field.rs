//! A number to type or scrub. Typed text counts only once it is entered and is right.

use egui::text::{CCursor, CCursorRange};
use egui::{CursorIcon, Id, Key, Sense, TextEdit, Ui, vec2};

use super::controls::Controls;
use super::memory::Draft;
use super::painter::colour;
use super::style::{CONTROL_HEIGHT, TEXT};
use crate::geometry::Number;
use crate::lab::editor::Field;
use crate::lab::{FigureMessage, Message};
use crate::scene::notation::Reader;

/// A longer number scrolls in its field.
const WIDEST: f32 = 130.0;

impl Controls<'_> {
    /// A row of labelled numbers, and under it why one of them cannot be taken.
    pub(super) fn fields<'a>(&mut self, ui: &mut Ui, row: impl IntoIterator<Item = (Field, &'a str)>) {
        let row: Vec<_> = row.into_iter().collect();
        ui.horizontal_wrapped(|ui| {
            for &(field, label) in &row {
                self.field(ui, field, label);
            }
        });
        self.refusal(ui, |refused| row.iter().any(|&(field, _)| field == refused));
    }

    pub(super) fn field(&mut self, ui: &mut Ui, field: Field, label: &str) {
        let (id, scene) = (Id::unique(field), self.lab.scene());
        let Some(value) = field.value(scene) else { return };
        let draft = self.memory.draft.as_ref().filter(|draft| draft.field == field);
        let is_refused = draft.is_some_and(|draft| draft.refusal.is_some());
        let mut text = draft.map_or_else(|| value.to_string(), |draft| draft.text.clone());
        let font = TEXT;
        let label_width = font.width(label).max(8.0) as f32;
        let width = (font.width(&text) as f32 + 12.0).clamp(38.0, WIDEST);
        let (whole, _) =
            ui.allocate_exact_size(vec2(label_width + 4.0 + width, CONTROL_HEIGHT), Sense::hover());
        ui.painter().text(
            whole.left_center(),
            egui::Align2::LEFT_CENTER,
            label,
            egui::FontId::proportional(TEXT.size as f32),
            colour(self.palette.muted),
        );

        let edit = TextEdit::singleline(&mut text).id(id).char_limit(80).align(egui::Align2::LEFT_CENTER);
        let edit =
            edit.margin(vec2(5.0, 2.0)).text_color_opt(is_refused.then(|| colour(self.palette.warning)));
        // A row of numbers is quieter with no lines round them.
        let outline = std::mem::take(&mut ui.visuals_mut().widgets.inactive.bg_stroke);
        let response = ui.place(whole.with_min_x(whole.max.x - width), edit);
        ui.visuals_mut().widgets.inactive.bg_stroke = outline;
        let could_be_first = self.memory.focus_first;
        self.offer_focus(&response);
        let was_offered_the_focus = could_be_first && response.has_focus();
        if response.changed() {
            let refusal = field.typed_into(scene, &text, &mut Reader::default()).err();
            self.memory.draft = Some(Draft { field, text: text.clone(), refusal, scene: scene.clone() });
        }
        if response.gained_focus() || was_offered_the_focus {
            select_all(ui, id, &text);
        }
        if response.has_focus() {
            return;
        }
        // A refused draft stays, so that its message does.
        if let Some(draft) =
            self.memory.draft.take_if(|draft| draft.field == field && draft.refusal.is_none())
        {
            // The click that ends the typing may also ask for another scene, and the number belongs to this one.
            if let Some(entry) = draft.entry() {
                self.memory.messages.push_front(entry);
            }
        }
        let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if is_entered && self.memory.draft.as_ref().is_some_and(|draft| draft.field == field) {
            response.request_focus();
        }
        // Lies over the text box until that has the focus: a drag scrubs, and a click starts typing.
        let cover = ui
            .interact(whole, id.with("scrub"), Sense::CLICK | Sense::DRAG)
            .on_hover_cursor(CursorIcon::ResizeHorizontal);
        if cover.clicked() {
            self.memory.clicked_field = Some(id);
            select_all(ui, id, &text);
        }
        self.scrub(ui, field, value, &cover);
    }

    /// What a field's values are rounded to when it is dragged.
    pub(super) fn step_of(&self, field: Field) -> Number {
        match field {
            Field::Frames | Field::Angle(_) | Field::Count(..) => Number::ONE,
            Field::Phase | Field::Restitution => Number::thousandths(10),
            Field::Shape(..) | Field::Motion(..) | Field::View(_) => self.lab.editor().camera().grid_step(),
        }
    }

    fn scrub(&mut self, ui: &Ui, field: Field, value: Number, cover: &egui::Response) {
        let travel = ui.input(|input| Some(input.pointer.latest_pos()?.x - input.pointer.press_origin()?.x));
        if cover.drag_started() {
            self.send(Message::EndGesture);
            ui.data_mut(|data| data.insert_temp(cover.id, value));
        }
        if let Some(travel) = travel.filter(|_| cover.dragged()) {
            let (start, step) =
                (ui.data(|data| data.get_temp(cover.id)).unwrap_or(value), self.step_of(field));
            let steps_a_point = match field {
                Field::Frames | Field::Count(..) => 0.1,
                Field::Phase | Field::Restitution => 0.5,
                _ => 1.0,
            };
            let change = Number::nearest(f64::from(travel) * steps_a_point * step.to_f64());
            // A pointer at rest asks for nothing, so that the window can sleep.
            if ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) || cover.drag_started() {
                self.send(FigureMessage::Scrub(field, (start + change).rounded_to(step)).into());
            }
        }
        if cover.drag_stopped() {
            self.send(Message::EndGesture);
        }
    }

    /// Says why typed text cannot be taken, if it is in one of these fields.
    pub(super) fn refusal(&self, ui: &mut Ui, is_here: impl Fn(Field) -> bool) {
        if let Some(Draft { field, refusal: Some(refusal), .. }) = &self.memory.draft
            && is_here(*field)
        {
            ui.label(self.tinted(refusal.get(self.language), self.palette.warning));
        }
    }

    pub(super) fn forget_a_hidden_draft(&mut self, ui: &Ui) {
        let has_focus = |field| ui.memory(|memory| memory.has_focus(Id::unique(field)));
        self.memory.draft.take_if(|draft| draft.scene != *self.lab.scene() && !has_focus(draft.field));
    }
}

pub fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    TextEdit::store_state(ui.ctx(), id, state);
}
