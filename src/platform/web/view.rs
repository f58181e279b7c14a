//! All that a page shows of a figure in one frame.

use serde_json::Value;

use super::block::Block;
use super::drawing::{css, items};
use super::json::{object, object_of};
use super::layout::Layout;
use super::request::Setting;
use crate::geometry::Vec2;
use crate::lab::figure::{FigureState, TaskState};
use crate::language::{Phrase, phrase};
use crate::lessons::explain::called;
use crate::render::picture::Area;
use crate::render::views::{Figure, GripStyle, Handle, Shown, draw_grips};

/// The blocks that stand together in one part of the element.
pub struct Part {
    pub name: &'static str,
    pub blocks: Vec<Block>,
}

pub fn view(
    state: &FigureState,
    figure: &Figure,
    shown: &Shown,
    layout: &mut Layout,
    setting: Setting,
    parts: &[Part],
) -> Value {
    let mut picture = figure.draw_without_the_band(shown);
    let (band, band_zoom) = layout.band(shown);
    let mut grips = state.grips();
    // A reader moves what is there, and adds nothing.
    grips.retain(|grip| grip.style != GripStyle::Plus && setting != Setting::Inert);
    let frame = Area::sized(Vec2::default(), figure.camera().frame.size());
    picture.items.extend(draw_grips(figure, &grips, state.hovered_shape().as_ref(), frame).items);

    let (palette, language) = (figure.style.theme.palette(), figure.style.language);
    let to_json = |part: &Part| {
        let blocks = part.blocks.iter().enumerate();
        let blocks = blocks.map(|(index, block)| block.to_json(format!("{} {index}", part.name)));
        blocks.collect::<Value>()
    };
    let names = Vec::from_iter(parts.iter().map(|part| part.name));
    // A screen reader is not told of every step of a drag.
    let is_at_rest = !state.is_moving() && !state.editor().is_dragging();
    let said = |words: Phrase| words.get(language).to_string();
    object! {
        "width": layout.size.x,
        "height": layout.size.y,
        "drawing": object! { "zoom": layout.zoom, "top": layout.top_of_the_drawing, "items": items(&picture) },
        "band": object! { "zoom": band_zoom, "top": layout.top_of_the_band, "items": items(&band) },
        "corner": object! { "top": layout.corner.is_top(), "left": layout.corner.is_left() },
        "parts": object_of(&names, &mut Vec::from_iter(parts.iter().map(to_json))),
        "colours": object! {
            "paper": css(palette.paper), "backdrop": css(palette.backdrop), "border": css(palette.border),
            "ink": css(palette.ink), "muted": css(palette.muted), "measure": css(palette.measure),
            "warning": css(palette.warning), "lit": css(palette.tint),
        },
        "cursor": match state.pointed_at().map(|target| target.handle) {
            None | Some(Handle::Tile(_)) => "auto",
            Some(Handle::Body) => "move",
            Some(_) => "pointer",
        },
        "language": language.code(),
        "description": is_at_rest.then(|| said(figure.alt_text())),
        "announcement": is_at_rest.then(|| said(announcement(state, figure))),
        "moving": state.is_moving(),
        "game": state.room().is_some(),
        "lesson": object! {
            // A preset's name may give a hidden answer away.
            "preset": state.editor().preset().filter(|_| !state.is_answer_hidden()).map(|preset| preset.name),
            "presets": said(phrase!("Presets")),
            "done": state.task_state() == TaskState::Done,
            "code": state.code_language().keyword(),
        },
    }
}

fn announcement(state: &FigureState, figure: &Figure) -> Phrase {
    let (selected, answer) =
        (called(&state.scene().bodies, state.editor().selected()), figure.answer_in_words());
    phrase!("{answer} The keys move {selected}.", answer, selected)
}
