//! The frame of a lesson, with the parts and the style sheet that a live lesson has.

use crate::language::{Language, Phrase};
use crate::render::export::html::escaped;

/// Each part is HTML.
#[derive(Default)]
pub struct Card {
    pub bar: String,
    pub question: String,
    pub task: String,
    pub stage: String,
    pub tools: String,
    pub panel: String,
}

impl Card {
    pub fn to_html(&self) -> String {
        let Self { bar, question, task, stage, tools, panel } = self;
        format!(
            r#"<div class="column lesson"><div class="card">
<div class="bar">{bar}</div>
<div class="heading"><div class="question">{question}</div><div class="task">{task}</div></div>
<div class="stage">{stage}</div>
<div class="tools">{tools}</div>
<div class="panel"><div class="clipped">
{panel}</div></div>
</div></div>"#
        )
    }
}

pub fn say(words: &Phrase, language: Language) -> String {
    escaped(words.get(language))
}

/// `kind` is its class in the style sheet.
pub fn block(kind: &str, words: &Phrase, language: Language) -> String {
    format!("<div class=\"{kind}\">{}</div>\n", say(words, language))
}
