//! A lesson's Code tab.

use super::block::{Action, Block, Words};
use crate::lab::figure::FigureState;
use crate::lab::{FigureMessage, Setting};
use crate::language::phrase;
use crate::lessons::explain::{CodeFit, Trace};
use crate::lessons::listings::{Line, listing};
use crate::render::views::{Figure, coloured_line};
use crate::scene::CodeLanguage;

/// The buttons, and the lines. These are the whole file's, but only the main function shows at first.
pub fn code(state: &FigureState, figure: &Figure) -> (Vec<Block>, Vec<Block>) {
    let (fit, chosen, style) =
        (CodeFit::of(figure.scene, figure.analysis), state.code_language(), state.style());
    let (listing, language) = (listing(fit.topic, chosen), style.language);

    let choice = |code: CodeLanguage| {
        Block::button(code.name(), FigureMessage::Set(Setting::Code(code))).chosen_if(code == chosen)
    };
    let mut controls = Vec::from(CodeLanguage::ALL.map(choice));
    let copy =
        Block::acting("button copy", phrase!("Copy").get(language), Action::Copy(listing.text.clone()));
    controls.push(copy.with_detail(phrase!("✓ Copied").get(language)));
    controls.extend(fit.remark.iter().map(|remark| Block::text("aside", remark.get(language))));

    let deciding = fit.trace.as_ref().and_then(Trace::deciding);
    let lit = deciding.and_then(|line| Some((line.place_in(&listing.lines)?, line)));
    let mut lines = Vec::new();
    for (number, text) in listing.text.lines().enumerate() {
        // A line before the main function wraps round to an index that is beyond it.
        let index = number.wrapping_sub(listing.start);
        let line = Line { text: text.into(), tag: listing.lines.get(index).and_then(|line| line.tag) };
        let text =
            Words::coloured(coloured_line(&line, deciding.map(|_| fit.topic), chosen, style.theme.palette()));
        lines.push(match &lit {
            Some((place, live)) if place.contains(&index) && index + 1 == place.end => Block {
                answer: Words::of(&live.answer().unwrap_or_default(), style),
                ..Block::text("line lit", text).with_detail(Words::of(live.numbers(), style))
            },
            Some((place, _)) if place.contains(&index) => Block::text("line lit", text),
            _ if index < listing.lines.len() => Block::text("line", text),
            _ => Block::text("line helper", text),
        });
    }
    lines
        .extend(listing.about_helpers().map(|words| Block::text("aside about-helpers", words.get(language))));
    (controls, lines)
}
