//! The lessons as one page, for a class.
//!
//! | file | writes |
//! |---|---|
//! | `mod` | the gallery, and a section for each lesson |
//! | `card`, `still` | a lesson as it shows until it is live, or with no script |
//! | `log` | the lesson that replays a game's log |
//!
//! The page's own script is in web/src/course.

mod card;
mod log;
mod still;

use crate::lab::cover_of_page;
use crate::language::{Language, Phrase, phrase};
use crate::lessons::course::{CHAPTERS, Chapter, Lesson, Page};
use crate::render::export::html::{SCRIPT, data_address, page, script};
use crate::render::export::svg;
use crate::render::picture::fonts::FontFile;
use crate::render::views::Style;
use crate::scene::Theme;
use card::say;

const COURSE_SCRIPT: &str = include_str!("../../../assets/web/course.js");
const STYLE_SHEETS: [&str; 2] =
    [include_str!("../../../assets/web/card.css"), include_str!("../../../assets/web/course.css")];
const FONT_LICENCE: &str = include_str!("../../../assets/fonts/LICENSE-Inter.txt");

const TITLE: Phrase = phrase!("A course in 2D collision detection");
const INTRODUCTION: Phrase = phrase!(
    "Do two shapes meet? Drag them, and the answer, its steps and the code follow. Red is yes and blue is no. Touching counts."
);
const NO_SCRIPT: Phrase = phrase!(
    "Scripts are off here, so the figures stand still. Open this file in a browser with JavaScript to drag them."
);
const CONTENTS: Phrase = phrase!("Contents");
const CLEAR_THE_TICKS: Phrase = phrase!("Clear the ticks");

pub fn course(language: Language) -> String {
    let (mut gallery, mut sections) = (String::new(), String::new());
    for chapter in &CHAPTERS {
        gallery += &format!("<h2>{}</h2><ul>\n", say(&chapter.title, language));
        for lesson in lessons_among(chapter.pages) {
            gallery += &link_with_a_picture(lesson, language);
            sections += &section(chapter, lesson, language);
        }
        gallery += "</ul>\n";
    }
    let [title, introduction, no_script, contents, clear] =
        [TITLE, INTRODUCTION, NO_SCRIPT, CONTENTS, CLEAR_THE_TICKS].map(|words| say(&words, language));
    let scripts = [COURSE_SCRIPT, SCRIPT].map(script).join("\n");
    let body = format!(
        r#"<header>
<p class="trail">Overlap Lab</p>
<h1>{title}</h1>
<p>{introduction}</p>
<noscript><p>{no_script}</p></noscript>
</header>
<nav id="contents" aria-label="{contents}">
<button id="clear-the-ticks" hidden>{clear}</button>
{gallery}</nav>
<main>
{sections}</main>
{scripts}"#
    );
    page(TITLE.get(language), language, &(STYLE_SHEETS.concat() + &fonts()), &body)
}

/// The game and the reader's own programs need the window.
fn lessons_among(pages: &[Page]) -> impl Iterator<Item = Lesson> {
    pages.iter().filter_map(|&page| match page {
        Page::Game | Page::Lesson(Lesson::YourCode) => None,
        Page::Lesson(lesson) => Some(lesson),
    })
}

/// The window's font. It would be too much for a post's script.
fn fonts() -> String {
    let face = |(file, weight): (FontFile, &str)| {
        let address = data_address("font/otf", file.bytes());
        format!(
            "@font-face {{ font-family: \"Overlap Lab Inter\"; font-weight: {weight}; src: url({address}); }}\n"
        )
    };
    let faces = [(FontFile::Inter, "400"), (FontFile::InterBold, "600 700")].map(face).concat();
    format!("/*\n{FONT_LICENCE}*/\n{faces}")
}

fn link_with_a_picture(lesson: Lesson, language: Language) -> String {
    let page = Page::Lesson(lesson);
    let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| {
        let cover = svg::of_picture(&cover_of_page(page, Style::new(theme, language)));
        data_address("image/svg+xml", cover.as_bytes())
    });
    let (name, title, tick) = (page.name(), say(page.title(), language), tick(page, language));
    format!(
        r##"<li><a href="#{name}"><picture><source media="(prefers-color-scheme: dark)" srcset="{dark}"><img src="{light}" width="240" height="136" alt=""></picture><span>{title}</span>{tick}</a></li>
"##
    )
}

fn tick(page: Page, language: Language) -> String {
    let (name, done) = (page.name(), say(&phrase!("✓ Done."), language));
    format!(r#"<span class="tick" data-tick="{name}" role="img" aria-label="{done}" hidden>✓</span>"#)
}

fn section(chapter: &Chapter, lesson: Lesson, language: Language) -> String {
    let page = Page::Lesson(lesson);
    let [chapter, contents, title, idea] =
        [&chapter.title, &CONTENTS, page.title(), page.idea()].map(|words| say(words, language));
    let figure = match lesson {
        Lesson::YourGame => log::lesson(language),
        _ => {
            let (first, still) = (lesson.first_preset().name, still::lesson(lesson, language));
            format!(r#"<overlap-figure lesson="{first}">{still}</overlap-figure>"#)
        }
    };
    let (name, anchors, tick) = (page.name(), anchors(lesson), tick(page, language));
    format!(
        r##"<section id="{name}">{anchors}
<p class="trail"><span>{chapter}</span><a href="#contents">↑ {contents}</a></p>
<h2><a href="#{name}">{title}</a>{tick}</h2>
<p>{idea}</p>
{figure}
</section>
"##
    )
}

/// A preset's link is its name. The lesson's own link opens its first preset, so a later one of that name adds its number.
fn anchors(lesson: Lesson) -> String {
    let mut html = String::new();
    for (number, preset) in (1..).zip(lesson.presets()) {
        let name = preset.name;
        let id = match (name == Page::Lesson(lesson).name(), number) {
            (true, 1) => String::new(),
            (true, _) => format!(r#" id="{name}-{number}""#),
            (false, _) => format!(r#" id="{name}""#),
        };
        html += &format!(r#"<span{id} data-preset="{name}"></span>"#);
    }
    html
}
