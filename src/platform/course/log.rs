//! The lesson that replays a game's log. Each frame is made a scene here, so the page needs no code to judge a log.

use serde_json::json;

use super::card::{Card, block, say};
use super::still::picture;
use crate::diagnose::log::{Fault, View};
use crate::lab::Replay;
use crate::language::{Language, phrase};
use crate::lessons::course::{Lesson, Page};
use crate::lessons::explain::Analysis;
use crate::lessons::listings::line_to_print;
use crate::render::export::html::escaped;
use crate::render::views::{Figure, Style};
use crate::scene::{CodeLanguage, Theme};

pub fn lesson(language: Language) -> String {
    let log = Replay::of_the_lesson().log;
    let view = View::of_all(&log, 0).expect("the lesson's log has frames");
    let scenes = Vec::from_iter(log.places().filter_map(|place| log.scene_at(place, view, language)));
    let line = |place| log.entry(place).map_or("", |entry| &entry.text);
    let frames = log.places().zip(&scenes).map(|(place, scene)| {
        json!({ "scene": scene.to_toml(), "line": line(place), "is_the_fault": log.fault_at(place).is_some() })
    });
    let frames = serde_json::Value::from_iter(frames).to_string().replace('<', "\\u003c");
    let first =
        picture(&Figure::new(&scenes[0], &Analysis::of(&scenes[0]), Style::new(Theme::default(), language)));
    let card = Card {
        bar: say(&Lesson::YourGame.first_preset().title, language),
        question: say(&phrase!("Where does it go wrong?"), language),
        task: say(&Page::Lesson(Lesson::YourGame).tasks()[0].text, language),
        stage: format!(
            r#"<overlap-figure inert scene="{}">{first}</overlap-figure>"#,
            escaped(&scenes[0].to_toml())
        ),
        tools: timeline(scenes.len(), language),
        panel: block("aside", &phrase!("The game printed"), language)
            + &format!("<pre class=\"printed\">{}</pre>\n", escaped(line(0)))
            + &String::from_iter(log.faults().iter().map(|fault| fault_in_full(fault, language))),
    };
    format!(
        "{}\n{}<script type=\"application/json\">{frames}</script>",
        card.to_html(),
        code_to_print(language)
    )
}

fn timeline(frames: usize, language: Language) -> String {
    let [play, pause, previous, next, frame] = [
        phrase!("Play"),
        phrase!("Pause"),
        phrase!("Previous frame"),
        phrase!("Next frame"),
        phrase!("Frame"),
    ]
    .map(|words| say(&words, language));
    format!(
        r#"<button class="button play"><span>{play}</span><span>{pause}</span></button>
<button class="button" data-step="-1" aria-label="{previous}">‹</button>
<button class="button" data-step="1" aria-label="{next}">›</button>
<input type="range" max="{}" value="0" autocomplete="off" aria-label="{frame}">"#,
        frames - 1
    )
}

fn fault_in_full(fault: &Fault, language: Language) -> String {
    let words =
        [&fault.what, &fault.cause, &fault.cure].map(|words| format!("<p>{}</p>", say(words, language)));
    let (show_me, title) =
        (say(&phrase!("Show me"), language), block("sentence warning", &fault.title(), language));
    format!(
        "<details><summary>{show_me}</summary><div class=\"remark\">{title}{}</div></details>\n",
        words.concat()
    )
}

fn code_to_print(language: Language) -> String {
    let (mut buttons, mut listings) = (String::new(), String::new());
    for code in CodeLanguage::ALL {
        let (keyword, name, is_chosen) = (code.keyword(), code.name(), code == CodeLanguage::default());
        let hidden = if is_chosen { "" } else { " hidden" };
        buttons += &format!(
            r#"<button class="button" data-code="{keyword}" aria-pressed="{is_chosen}">{name}</button>"#
        );
        listings += &format!("<pre data-code=\"{keyword}\"{hidden}>{}</pre>\n", escaped(line_to_print(code)));
    }
    let [print, copy, copied, then] = [
        phrase!("Print one line in each frame."),
        phrase!("Copy"),
        phrase!("✓ Copied"),
        phrase!("Then run the game through the lab, or open, drop or paste what it printed:"),
    ]
    .map(|words| say(&words, language));
    format!(
        r#"<div class="column to-print"><div class="card">
<div class="sentence">{print}</div>
<div class="controls">{buttons}<button class="button copy"><span>{copy}</span><span>{copied}</span></button></div>
{listings}<p>{then} <code>overlap-lab replay -- python game.py</code></p>
</div></div>
"#
    )
}
