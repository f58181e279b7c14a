//! A lesson with no script: its first picture, the steps and the code.

use super::card::{Card, block, say};
use crate::lab::editor::BasicCommand;
use crate::lab::figure::FigureState;
use crate::lab::{FigureMessage, Setting};
use crate::language::{Language, phrase};
use crate::lessons::course::{Lesson, Opened};
use crate::lessons::explain::CodeFit;
use crate::lessons::listings::listing;
use crate::render::export::html::{escaped, image};
use crate::render::export::svg;
use crate::render::views::{Figure, Scale};
use crate::scene::CodeLanguage;

pub fn lesson(lesson: Lesson, language: Language) -> String {
    let mut state = FigureState::of(Opened::of_preset(lesson.first_preset()));
    state.update(FigureMessage::Set(Setting::Language(language)));
    let card = Card {
        bar: say(&lesson.first_preset().title, language),
        question: say(&state.question(), language),
        task: state.prompt(false).map(|prompt| say(&prompt.words, language)).unwrap_or_default(),
        stage: picture(&state.figure()),
        ..Card::default()
    };
    let panel = match state.in_place_of_the_steps() {
        None => steps(&state.figure()) + &code(&state.figure()),
        // The bug stays hidden until the reader asks.
        Some(words) => {
            state.update(FigureMessage::Edit(BasicCommand::ShowTheBug));
            let cause = state.remark().map(|remark| block("remark", remark, language)).unwrap_or_default();
            let (show_me, map) = (say(&phrase!("Show me"), language), picture(&state.figure()));
            block("sentence", &words, language)
                + &format!("<details><summary>{show_me}</summary>{map}{cause}</details>")
        }
    };
    Card { panel, ..card }.to_html()
}

pub fn picture(figure: &Figure) -> String {
    image(figure, &svg::of_figure(figure, &figure.draw(), Scale::ONE))
}

fn steps(figure: &Figure) -> String {
    let (explanation, language) = (&figure.analysis.explanation, figure.style.language);
    let mut html = block("sentence", &explanation.sentence, language);
    for step in &explanation.steps {
        let (title, working) = (say(&step.title, language), escaped(&step.working(language)));
        html += &format!("<div class=\"step\"><span>{title}</span><span>{working}</span></div>\n");
    }
    html
}

/// The whole file, so that what is selected runs.
fn code(figure: &Figure) -> String {
    let fit = CodeFit::of(figure.scene, figure.analysis);
    let remark = fit.remark.map(|remark| block("aside", &remark, figure.style.language)).unwrap_or_default();
    format!("{remark}<pre>{}</pre>", escaped(&listing(fit.topic, CodeLanguage::default()).text))
}
