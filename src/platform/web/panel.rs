//! What a lesson has round its figure: the presets, the question, the task and the steps.

use super::block::{Action, Block, Tab, Words};
use crate::lab::FigureMessage;
use crate::lab::figure::{FigureState, PresetButton, Prompt};
use crate::language::{Phrase, phrase};
use crate::render::views::Figure;

/// The button before the list of presets, the list, and the button after it. They go round at the ends.
pub fn stepper(state: &FigureState) -> [Vec<Block>; 3] {
    let (buttons, language) = (state.preset_buttons::<FigureMessage>(), state.style().language);
    let (count, presets) = (buttons.len(), state.lesson().presets());
    let place = presets.iter().position(|preset| Some(preset) == state.editor().preset()).unwrap_or(0);
    let step = |label: Phrase, by: usize| {
        let action = Action::Send(buttons[(place + by) % count].message);
        vec![Block::acting("arrow", label.get(language), action)]
    };
    let option = |(index, button): (usize, &PresetButton<FigureMessage>)| {
        let (title, number) = (&button.title, index + 1);
        let label = if state.is_answer_hidden() {
            phrase!("{number} of {count}", number, count)
        } else {
            phrase!("{title} · {number} of {count}", title, number, count)
        };
        Block::acting("option", label.get(language), Action::Send(button.message)).chosen_if(index == place)
    };
    [
        step(phrase!("Previous preset"), count - 1),
        buttons.iter().enumerate().map(option).collect(),
        step(phrase!("Next preset"), 1),
    ]
}

pub fn heading(state: &FigureState) -> Vec<Block> {
    let language = state.style().language;
    let all_done = Prompt { is_done: true, words: Phrase::default(), offer: None };
    let Prompt { is_done, words, offer } = state.prompt(false).unwrap_or(all_done);
    let tick = if is_done { phrase!("✓ Done.") } else { Phrase::default() };
    let mut blocks = vec![
        Block::text("question", state.question().get(language)),
        Block::text("task", tick.get(language)).with_detail(words.get(language)),
    ];
    blocks.extend(
        offer.map(|offer| Block::acting("link", offer.label.get(language), Action::Send(offer.message))),
    );
    blocks
}

pub fn tabs(state: &FigureState, chosen: Tab) -> Vec<Block> {
    let language = state.style().language;
    let tab = |tab, label: Phrase| {
        Block::acting("tab", label.get(language), Action::Show(tab)).chosen_if(tab == chosen)
    };
    vec![tab(Tab::Why, phrase!("Why")), tab(Tab::Code, phrase!("Code"))]
}

pub fn show_all(state: &FigureState) -> Vec<Block> {
    vec![Block::acting("button", phrase!("Show all").get(state.style().language), Action::ShowAll)]
}

/// `figure` is the one that the picture shows, which in a pass is A at one stop.
pub fn steps(state: &FigureState, figure: &Figure, pinned: Option<usize>) -> Vec<Block> {
    let (explanation, language) = (&figure.analysis.explanation, state.style().language);
    if let Some(words) = state.in_place_of_the_steps() {
        let mut blocks = vec![Block::text("sentence", words.get(language))];
        blocks.extend(state.trouble().map(|trouble| Block::text("warning", trouble.get(language))));
        return blocks;
    }
    let words = |phrase: &Phrase| Words::of(phrase, state.style());
    let mut blocks = vec![Block::text("sentence", words(&explanation.sentence))];
    for (index, step) in explanation.steps.iter().enumerate() {
        let block = Block::text("step", words(&step.title)).with_detail(words(&step.formula));
        blocks.push(Block {
            answer: words(&explanation.answer_of(index).unwrap_or_default()),
            action: Some(Action::Pin(index)),
            is_chosen: Some(pinned == Some(index)),
            ..block
        });
    }
    let definitions = explanation.terms().into_iter().map(|(_, term)| &term.definition);
    blocks.extend(definitions.chain(state.remark()).map(|words| Block::text("remark", words.get(language))));
    blocks
}
