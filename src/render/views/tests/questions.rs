use crate::language::Language;
use crate::lessons::course;
use crate::lessons::explain::Analysis;
use crate::render::picture::{Item, Picture};
use crate::render::views::{Figure, Moment, Style, draw_grips, overflow};
use crate::scene::{Answer, Keyword, Layer, Scene, Theme};
use crate::testing::bodies;

fn hidden(scene: Scene) -> Scene {
    Scene { answer: Some(Answer::Hidden), show: Some(Layer::CHOICES.iter().copied().collect()), ..scene }
}

fn drawn(scene: &Scene) -> Picture {
    Figure::new(scene, &Analysis::of(scene), Style::new(Theme::Light, Language::ENGLISH)).draw()
}

fn colours(picture: &Picture) -> Vec<[u8; 3]> {
    let mut colours = Vec::new();
    for item in &picture.items {
        match item {
            Item::Rings { paint, .. } | Item::Circle { paint, .. } => {
                colours.extend(paint.fill.into_iter().chain(paint.stroke.map(|stroke| stroke.colour)));
            }
            Item::Lines { stroke, .. } => colours.push(stroke.colour),
            Item::Text { colour, .. } => colours.push(*colour),
            Item::Clip(_) => {}
        }
    }
    colours.iter().map(|colour| colour.rgb).collect()
}

#[test]
fn no_preset_shows_a_verdicts_colour_or_word_while_its_answer_is_hidden() {
    for preset in course::presets() {
        let scene = hidden(Scene { caption: None, notes: Vec::new(), ..preset.scene() });
        // A listing has both words in it, whatever the answer.
        let no_code = Scene { show: Some(scene.layers().toggled(Layer::Code)), ..scene.clone() };
        let analysis = Analysis::of(&scene);
        for (theme, language) in [(Theme::Light, Language::ENGLISH), (Theme::Dark, crate::testing::chinese())]
        {
            let (figure, palette) =
                (Figure::new(&scene, &analysis, Style::new(theme, language)), theme.palette());
            let canvas = figure.camera().frame.grown(300.0);
            let around =
                [overflow(&figure, canvas), draw_grips(&figure, &[], Some(scene.bodies.a()), canvas)];
            let used: Vec<_> = around.iter().chain([&figure.draw()]).flat_map(colours).collect();
            let [red, blue] = [true, false].map(|verdict| palette.verdict(verdict));
            for presentation in
                [red, blue, palette.measure, palette.warning, palette.false_alarm, palette.highlight]
            {
                assert!(!used.contains(&presentation.rgb), "{}: {presentation:?}", preset.name);
            }
            let figure = Figure { scene: &no_code, ..figure };
            let mut words: String = figure.draw().texts().collect();
            words.extend([figure.alt_text().get(language), figure.title().get(language)]);
            for word in
                ["true", "false", "hit", "miss", "contact", "apart", "touch", "overlap", "≈", "命中", "接触"]
            {
                assert!(!words.contains(word), "{}: {words}", preset.name);
            }
        }
    }
}

#[test]
fn a_hidden_figure_is_the_same_whatever_the_analysis_says_and_whatever_is_pointed_at() {
    let style = Style::new(Theme::Light, Language::ENGLISH);
    let other = Analysis::of(&Scene::of(bodies("point 0 0 | circle 90 0 1 | circle 9 0 1 | move 20 0")));
    for preset in course::presets() {
        let scene = hidden(preset.scene());
        let own = Analysis::of(&scene);
        for moment in [Moment::Whole, Moment::At(0.5)] {
            let figure = Figure { moment, ..Figure::new(&scene, &own, style) };
            let pointed_marks = &other.explanation.steps[0].details;
            let misled = Figure { analysis: &other, highlight: Some(0), pointed_marks, ..figure };
            assert!(figure.draw() == misled.draw(), "{}", preset.name);
            assert_eq!([figure.alt_text(), figure.title()], [misled.alt_text(), misled.title()]);
            assert_eq!(figure.size(), figure.draw().size);
        }
    }
}

#[test]
fn a_touch_and_a_near_miss_are_drawn_with_the_same_strokes() {
    for text in ["rect 100 100 100 100 | circle X 150 50", "point 50 50 | rect X 0 90 90 | move 200 0"] {
        // Only their numbers may tell them apart.
        let question =
            |x| Scene { show: Some(Default::default()), ..hidden(Scene::of(bodies(&text.replace('X', x)))) };
        let [touch, miss] = ["250", "250.000000001"].map(|x| drawn(&question(x)));
        assert_eq!(colours(&touch), colours(&miss));
        assert!(touch.texts().eq(miss.texts()));
    }
}

#[test]
fn names_vertices_notes_the_caption_and_the_arrow_stay() {
    let text = "version = 2\na = 'segment 100 100 300 300'\nb = 'circle 500 200 50'\nnames = ['', 'ball']\n\
        answer = 'hidden'\ncaption = 'Guess'\n[[note]]\ntext = 'here'\nat = '600 400'";
    let scene = Scene::from_toml(text, &mut Default::default()).unwrap();
    let picture = drawn(&scene);
    for word in ["A", "ball", "A₁", "A₂", "C", "here", "Guess", "100"] {
        assert!(picture.texts().any(|text| text == word), "{word}");
    }
    let moving = drawn(&hidden(Scene::of(bodies("point 100 80 | circle 300 80 20 | move 600 0"))));
    let is_arrowhead = |item: &Item| matches!(item, Item::Rings { rings, .. } if rings[0][0] == crate::geometry::Vec2::new(700.0, 400.0));
    assert!(moving.items.iter().any(is_arrowhead));
}

#[test]
fn a_question_shows_every_number_that_it_takes_to_work_it_out() {
    let text = "rect 140 90 190.16 110 | circle 400 270 99 moving -1.5 60";
    let scene = Scene { answer: Some(Answer::Hidden), ..Scene::of(crate::testing::bodies(text)) };
    let style = Style::new(Theme::Light, Language::ENGLISH);
    let picture = Figure::new(&scene, &Analysis::of(&scene), style).draw();
    let texts = Vec::from_iter(picture.texts().map(|text| text.replace('\u{A0}', " ")));
    for wanted in ["(140, 90)", "190.16 × 110", "(400, 270)", "r = 99", "move (-1.5, 60)"] {
        assert!(texts.iter().any(|text| text == wanted), "{wanted}: {texts:?}");
    }
}
