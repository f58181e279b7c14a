//! What a figure shows when the search for the minimum translation gives up.

use crate::language::Language;
use crate::lessons::explain::{Analysis, Selection};
use crate::motion::{Effort, Response};
use crate::render::picture::Item;
use crate::render::views::{Figure, Moment, Style};
use crate::scene::{Animation, Layer, Scene, Theme};
use crate::testing::{bodies, gears};

fn quickly_drawn(scene: &Scene, moment: Moment) -> Vec<Item> {
    let analysis = Analysis::after(None, scene, Selection::default());
    Figure { moment, ..Figure::new(scene, &analysis, Style::new(Theme::Light, Language::ENGLISH)) }
        .draw()
        .items
}

fn words(items: &[Item]) -> String {
    let texts = items
        .iter()
        .filter_map(|item| if let Item::Text { text, .. } = item { Some(text.as_str()) } else { None });
    texts.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_quick_search_says_that_it_gave_up() {
    let words = words(&quickly_drawn(&Scene::of(bodies(&gears(1000))), Moment::Whole));
    assert!(words.contains("way out unknown") && words.contains("quick search"), "{words}");
}

#[test]
fn a_travel_that_is_not_known_is_neither_told_nor_played() {
    for (response, animation) in [(Response::Push, Animation::Ghosts), (Response::Slide, Animation::Pass)] {
        let mut scene = Scene::of(bodies(&format!("{} | move 10 0", gears(1000))));
        (scene.response, scene.animation) = (Some(response), Some(animation));
        scene.show = Some(scene.layers().toggled(Layer::Explanation));
        let start = quickly_drawn(&scene, Moment::At(0.0));
        assert!(start == quickly_drawn(&scene, Moment::At(1.0)));
        let words = words(&start);
        assert!(
            words.contains("travel unknown") && !words.contains("travel (") && !words.contains("goes"),
            "{words}"
        );
    }
}

#[test]
fn a_film_keeps_to_the_full_search_unless_that_gives_up_too() {
    for (vertices, effort) in [(48, Effort::Full), (1000, Effort::WithinAFrame)] {
        let bodies = bodies(&format!("{} | move 10 0", gears(vertices)));
        let scene = Scene { animation: Some(Animation::Pass), ..Scene::of(bodies) };
        let analysis = Analysis::of(&scene);
        let figure = Figure::new(&scene, &analysis, Style::new(Theme::Light, Language::ENGLISH));
        assert_eq!(figure.analysis_for_a_film().effort, effort);
    }
}
