//! A number to type or scrub. Typed text counts only once it is entered and is right.

use egui::text::{CCursor, CCursorRange};
use egui::{CursorIcon, Id, Key, Sense, TextEdit, Ui, vec2};

use super::Pass;
use super::painter::colour;
use super::style::CONTROL_HEIGHT;
use crate::desktop::app::Notice;
use crate::geometry::Number;
use crate::language::Phrase;
use crate::notation::Reader;
use crate::picture::Face;
use crate::scene::Scene;

pub struct Draft {
    id: Id,
    text: String,
    /// Why the text cannot be taken.
    refusal: Option<Phrase>,
    /// The row of fields under which the refusal shows.
    row: Id,
    /// The scene that it was typed into; it lapses when that changes.
    scene: Scene,
}

pub struct Field<'a> {
    pub row: Id,
    pub label: &'a str,
    pub value: Number,
    /// How much a point of scrubbing adds, and what the result is rounded to.
    pub rate: f64,
    pub step: Number,
    /// Puts a new value into a scene, or says what is wrong with it.
    pub set: &'a dyn Fn(&mut Scene, Number) -> Result<(), Phrase>,
}

impl Pass<'_> {
    pub(super) fn field(&mut self, ui: &mut Ui, field: Field) {
        let id = field.row.with(field.label);
        let draft = self.memory.draft.as_ref().filter(|draft| draft.id == id);
        let is_refused = draft.is_some_and(|draft| draft.refusal.is_some());
        let mut text = draft.map_or_else(|| field.value.to_string(), |draft| draft.text.clone());
        let font = Face::Sans.at(13.0);
        let label_width = font.width(field.label).max(8.0) as f32;
        let width = (font.width(&text) as f32 + 14.0)
            .clamp(48.0, (ui.max_rect().width() - label_width - 8.0).max(48.0));
        let (whole, _) =
            ui.allocate_exact_size(vec2(label_width + 4.0 + width, CONTROL_HEIGHT), Sense::hover());
        ui.painter().text(
            whole.left_center(),
            egui::Align2::LEFT_CENTER,
            field.label,
            egui::FontId::proportional(13.0),
            colour(self.palette.muted),
        );

        let edit = TextEdit::singleline(&mut text).id(id).char_limit(80).align(egui::Align2::RIGHT_CENTER);
        let edit =
            edit.margin(vec2(5.0, 2.0)).text_color_opt(is_refused.then(|| colour(self.palette.warning)));
        let response = ui.place(whole.with_min_x(whole.max.x - width), edit);
        if response.changed() {
            let refusal = self.tried(&field, &text).err();
            self.memory.draft = Some(Draft {
                id,
                text: text.clone(),
                refusal,
                row: field.row,
                scene: self.answer.scene.clone(),
            });
        }
        if response.gained_focus() {
            select_all(ui, id, &text);
        }
        if response.has_focus() {
            return;
        }
        if self.take_draft(&field, id).is_err()
            && response.lost_focus()
            && ui.input(|input| input.key_pressed(Key::Enter))
        {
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
        self.scrub(ui, &field, &cover);
    }

    fn tried(&self, field: &Field, text: &str) -> Result<(), Phrase> {
        (field.set)(&mut self.answer.scene.clone(), Reader::default().number(text)?)
    }

    /// A refused draft stays, so that its message does.
    fn take_draft(&mut self, field: &Field, id: Id) -> Result<(), Phrase> {
        let Some(draft) = self.memory.draft.as_ref().filter(|draft| draft.id == id) else { return Ok(()) };
        let mut reader = Reader::default();
        let value = draft.refusal.clone().map_or_else(|| reader.number(&draft.text), Err)?;
        self.app.editor_mut().change(|scene| drop((field.set)(scene, value)));
        self.app.notice = reader.rounding.map(Notice::Done);
        self.memory.draft = None;
        Ok(())
    }

    fn scrub(&mut self, ui: &Ui, field: &Field, cover: &egui::Response) {
        let travel = ui.input(|input| Some(input.pointer.latest_pos()?.x - input.pointer.press_origin()?.x));
        if cover.drag_started() {
            self.app.editor_mut().finish_gesture();
            ui.data_mut(|data| data.insert_temp(cover.id, field.value));
        }
        if let Some(travel) = travel.filter(|_| cover.dragged()) {
            let start = ui.data(|data| data.get_temp(cover.id)).unwrap_or(field.value);
            let value = (start + Number::nearest(f64::from(travel) * field.rate))
                .rounded_to(field.step)
                .within_limit();
            // Past the end of what is allowed, the value rests at zero or stays as it was.
            self.app.editor_mut().adjust(|scene| {
                drop((field.set)(scene, value).or_else(|refusal| {
                    if value < Number::ZERO { (field.set)(scene, Number::ZERO) } else { Err(refusal) }
                }))
            });
        }
        if cover.drag_stopped() {
            self.app.editor_mut().finish_gesture();
        }
    }

    /// Says, under its row, why typed text cannot be taken.
    pub(super) fn refusal(&self, ui: &mut Ui, row: Id) {
        if let Some(refusal) = self
            .memory
            .draft
            .as_ref()
            .filter(|draft| draft.row == row)
            .and_then(|draft| draft.refusal.as_ref())
        {
            ui.label(self.tinted(refusal.get(self.language), self.palette.warning));
        }
    }

    pub(super) fn forget_a_hidden_draft(&mut self, ui: &Ui) {
        self.memory.draft.take_if(|draft| {
            draft.scene != self.answer.scene && !ui.memory(|memory| memory.has_focus(draft.id))
        });
    }
}

pub fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    TextEdit::store_state(ui.ctx(), id, state);
}
