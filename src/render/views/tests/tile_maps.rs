use crate::language::Language;
use crate::lessons::course;
use crate::lessons::explain::Analysis;
use crate::render::picture::{Colour, Item, Picture, ring_edges};
use crate::render::views::{Figure, Style};
use crate::scene::notation::Reader;
use crate::scene::{Scene, Theme};
use crate::testing::bodies;

fn drawn(scene: &Scene) -> Picture {
    Figure::new(scene, &Analysis::of(scene), Style::new(Theme::Light, Language::ENGLISH)).draw()
}

/// The area of each ring that is filled with this hue, in square pixels.
fn filled_with(picture: &Picture, hue: Colour) -> Vec<f64> {
    let rings = picture.items.iter().flat_map(|item| match item {
        Item::Rings { rings, paint } if paint.fill.is_some_and(|fill| fill.rgb == hue.rgb) => &rings[..],
        _ => &[],
    });
    rings.map(|ring| ring_edges(ring).map(|[from, to]| from.cross(to)).sum::<f64>().abs() / 2.0).collect()
}

fn largest_map(letter: impl Fn(usize, usize) -> char) -> Scene {
    let row = |row| format!(" {}", String::from_iter((0..500).map(|column| letter(column, row))));
    Scene::of(bodies(&format!("point -9 -9 | tiles 0 0 32 32{}", String::from_iter((0..500).map(row)))))
}

#[test]
fn only_the_cells_under_the_box_are_lit_and_only_those_that_are_met_are_red() {
    // The box covers columns 1 to 3 and rows 1 and 2. The disc meets cell (2, 2), and misses (1, 2) and (3, 2).
    let scene = Scene::of(bodies("circle 100 66 22 | tiles 0 0 40 40 X....X X....X XXXXXX"));
    let (picture, palette) = (drawn(&scene), Theme::Light.palette());
    let cells_in = |hue| filled_with(&picture, hue).iter().sum::<f64>() / 1600.0;
    assert_eq!(
        [palette.highlight, palette.verdict(true), palette.verdict(false)].map(cells_in),
        [6.0, 1.0, 2.0]
    );
}

#[test]
fn a_hidden_answer_colours_no_cell() {
    let shown = course::named("tiles-slip").unwrap().scene().to_toml();
    let hidden = Scene::from_toml(&(shown + "answer = 'hidden'"), &mut Reader::default()).unwrap();
    let (picture, palette) = (drawn(&hidden), Theme::Light.palette());
    assert!(!filled_with(&picture, palette.muted).is_empty());
    for hue in [palette.highlight, palette.verdict(true), palette.verdict(false)] {
        assert_eq!(filled_with(&picture, hue), [0.0; 0]);
    }
}

#[test]
fn cells_are_merged_and_even_a_chessboard_takes_few_shapes() {
    let grey = Theme::Light.palette().muted;
    let walls = largest_map(|column, _| if column % 100 < 50 { 'X' } else { '.' });
    assert_eq!(filled_with(&drawn(&walls), grey).len(), 5);
    let chessboard = largest_map(|column, row| if (column + row) % 2 == 0 { 'X' } else { '.' });
    assert!((1..=10_000).contains(&filled_with(&drawn(&chessboard), grey).len()));
}

#[test]
fn every_layer_and_query_draws_with_any_map() {
    let layers =
        "['grid', 'labels', 'numbers', 'construction', 'readout', 'explanation', 'code', 'regions', 'map']";
    for map in [
        "tiles 0 0 40 40 X..X .--. XXXX",
        "tiles 160 120 -40 -40 X-.X",
        "tiles 0 0 40 40 ....",
        "tiles 0 0 40 40 X-X moving 5 90",
    ] {
        for a in [
            "rect 50 30 30 20",
            "circle 80 60 900",
            "segment 10 60 300 90",
            "point 80 80",
            "polygon 0 0 90 0 20 20 0 90",
        ] {
            for keys in [
                "",
                "look = 'plain'",
                "answer = 'hidden'",
                "move = '9 70'",
                "move = '9 70'\nanimation = 'pass'",
                "move = '9 70'\nresponse = 'bounce'",
                "query = 'ray'",
                "more = ['circle 70 40 9']\nnames = ['a', 'level']",
            ] {
                let text = format!("version = 3\na = '{a}'\nb = '{map}'\nshow = {layers}\n{keys}");
                let Ok(scene) = Scene::from_toml(&text, &mut Reader::default()) else {
                    assert!(keys.contains("ray") || map.contains("moving"), "{text}");
                    continue;
                };
                let analysis = Analysis::of(&scene);
                let figure = Figure::new(&scene, &analysis, Style::new(Theme::Dark, Language::ENGLISH));
                assert!(
                    figure.draw().texts().count() > 0 && figure.alt_text().english.contains("cells"),
                    "{text}"
                );
            }
        }
    }
}
