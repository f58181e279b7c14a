//! The lessons as one page, for a class.

use super::html::{escaped, image, page};
use super::svg;
use crate::language::{Language, Phrase, phrase};
use crate::lessons::course::{CHAPTERS, Lesson, Page, Preset, Role, translate_names};
use crate::lessons::explain::{Analysis, CodeFit, Trace};
use crate::lessons::listings::listing;
use crate::render::views::{Figure, Scale, Shown, Style};
use crate::scene::{CodeLanguage, Theme};

const TITLE: Phrase = phrase!("A course in 2D collision detection");
const INTRODUCTION: Phrase = phrase!(
    "Do two shapes meet? Drag them, and the answer, its steps and the code follow. Red is yes and blue is no. Touching counts."
);
const NO_SCRIPT: Phrase = phrase!(
    "Scripts are off here, so the figures stand still. Open this file in a browser with JavaScript to drag them."
);
const CONTENTS: Phrase = phrase!("Contents");

pub fn course(language: Language) -> String {
    let say = |words: &Phrase| escaped(words.get(language));
    let (mut links, mut sections) = (String::new(), String::new());
    for chapter in &CHAPTERS {
        links += &format!("<div><h2>{}</h2><ul>\n", say(&chapter.title));
        for lesson in lessons_among(chapter.pages) {
            let (first, still) = (lesson.first_preset().name, still_preset(lesson));
            let (name, title) = (still.name, say(Page::Lesson(lesson).title()));
            links += &format!("<li><a href=\"#{name}\">{title}</a></li>\n");
            sections += &format!(
                r##"<section id="{name}">
<p class="trail"><span>{}</span><a href="#contents">↑ {}</a></p>
<h2>{title}</h2>
<p>{}</p>
<overlap-figure lesson="{first}">{}</overlap-figure>
</section>
"##,
                say(&chapter.title),
                say(&CONTENTS),
                say(Page::Lesson(lesson).idea()),
                still_lesson(still, language)
            );
        }
        links += "</ul></div>\n";
    }
    let [title, introduction, no_script, contents] =
        [TITLE, INTRODUCTION, NO_SCRIPT, CONTENTS].map(|words| say(&words));
    let body = format!(
        r#"<header>
<p class="trail">Overlap Lab</p>
<h1>{title}</h1>
<p>{introduction}</p>
<noscript><p>{no_script}</p></noscript>
</header>
<nav id="contents" aria-label="{contents}">
{links}</nav>
<main>
{sections}</main>"#
    );
    page(TITLE.get(language), language, &body)
}

/// The game and the reader's own programs need the window.
fn lessons_among(pages: &[Page]) -> impl Iterator<Item = Lesson> {
    pages.iter().filter_map(|&page| match page {
        Page::Game | Page::Lesson(Lesson::YourCode | Lesson::YourGame) => None,
        Page::Lesson(lesson) => Some(lesson),
    })
}

/// The first preset that works as a still picture. A hunt for a bug needs dragging, so it is skipped.
fn still_preset(lesson: Lesson) -> &'static Preset {
    lesson.presets().iter().find(|preset| preset.role != Role::Hunt).unwrap_or(lesson.first_preset())
}

/// What shows with no script: the picture, the steps and the code.
fn still_lesson(preset: &Preset, language: Language) -> String {
    let mut scene = preset.scene();
    translate_names(&mut scene.bodies, language);
    let analysis = Analysis::of(&scene);
    let figure = Figure::new(&scene, &analysis, Style::new(Theme::default(), language));
    let image = image(&figure, &svg::of_figure(&figure, &figure.draw(), Scale::ONE));
    let shown = Shown::of(&figure);
    format!(
        r#"<div class="still">{image}<div>{}{}</div></div>"#,
        steps(&shown.figure()),
        code(&shown.figure())
    )
}

fn steps(figure: &Figure) -> String {
    let (explanation, language) = (&figure.analysis.explanation, figure.style.language);
    let mut html = format!("<p>{}</p>\n<ol>\n", escaped(explanation.sentence.get(language)));
    for step in &explanation.steps {
        let (title, working) = (escaped(step.title.get(language)), escaped(&step.working(language)));
        html += &format!("<li>{title}<code>{working}</code></li>\n");
    }
    html + "</ol>\n"
}

fn code(figure: &Figure) -> String {
    let fit = CodeFit::of(figure.scene, figure.analysis);
    let lines = listing(fit.topic, CodeLanguage::default()).lines;
    let lit = fit.trace.as_ref().and_then(Trace::deciding).and_then(|line| line.place_in(&lines));
    let mut html = String::new();
    if let Some(remark) = &fit.remark {
        html += &format!("<p class=\"aside\">{}</p>\n", escaped(remark.get(figure.style.language)));
    }
    html += "<pre>";
    for (index, line) in lines.iter().enumerate() {
        let (text, is_lit) = (escaped(&line.text), lit.as_ref().is_some_and(|lit| lit.contains(&index)));
        html += &if is_lit { format!("<mark>{text}</mark>\n") } else { text + "\n" };
    }
    html + "</pre>"
}
