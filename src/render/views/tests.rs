mod colours;
mod given_up;
mod legibility;
mod passes;
mod plain_look;
mod questions;
mod tile_maps;

use proptest::prelude::*;

use super::*;
use crate::geometry::{Bodies, Vec2};
use crate::language::Language;
use crate::lessons::course;
use crate::lessons::explain::Analysis;
use crate::render::picture::{Area, Colour, Item, Picture};
use crate::scene::{Layer, Scene, Theme};
use crate::testing::{any_shape, bodies, extreme_number, seeded};

const RED: Colour = Colour::hex(0xD92B2B);
const BLUE: Colour = Colour::hex(0x1F5FD9);

fn drawn(scene: &Scene, style: Style) -> Picture {
    Figure::new(scene, &Analysis::of(scene), style).draw()
}

fn plain() -> Style {
    Style::new(Theme::Light, Language::ENGLISH)
}

fn outlines_in(picture: &Picture, colour: Colour) -> usize {
    let is_outline = |item: &&Item| matches!(item, Item::Rings { paint, .. } | Item::Circle { paint, .. } if paint.stroke.is_some_and(|s| s.colour == colour));
    picture.items.iter().filter(is_outline).count()
}

fn text_areas(picture: &Picture) -> Vec<(&str, Area)> {
    let areas = picture.items.iter().filter_map(|item| match item {
        Item::Text { text, at, font, .. } => {
            Some((text.as_str(), Area::between(*at, *at + Vec2::new(font.width(text), -0.76 * font.size))))
        }
        _ => None,
    });
    areas.collect()
}

#[test]
fn both_shapes_and_the_readout_take_the_verdicts_colour_and_only_red_is_hatched() {
    for (name, word, colour, other) in
        [("rect-circle", "false", BLUE, RED), ("rect-circle-corner", "true", RED, BLUE)]
    {
        let picture = drawn(&course::named(name).unwrap().scene(), plain());
        assert_eq!([outlines_in(&picture, colour), outlines_in(&picture, other)], [2, 0]);
        let (_, readout) = text_areas(&picture).into_iter().find(|(text, _)| *text == word).unwrap();
        assert!(readout.min.x > 600.0 && readout.min.y > 400.0);
        let is_hatch = |item: &Item| matches!(item, Item::Lines { lines, stroke } if stroke.colour.rgb == colour.rgb && lines.len() > 10);
        assert_eq!(picture.items.iter().any(is_hatch), word == "true");
    }
}

#[test]
fn no_text_covers_other_text_or_leaves_the_page_in_any_lesson_language_or_width() {
    for preset in course::presets() {
        for language in Language::ALL {
            for width in [380.0, 800.0] {
                let mut scene = preset.scene();
                scene.show = Some(scene.layers().toggled(Layer::Explanation));
                let picture = drawn(&scene, Style { language, width, ..plain() });
                let texts = text_areas(&picture);
                for (index, (text, area)) in texts.iter().enumerate() {
                    assert!(
                        Area::sized(Vec2::default(), picture.size).holds(*area),
                        "{}: {text}",
                        preset.name
                    );
                    // The pieces of a line that has several colours abut.
                    let covered = texts[..index].iter().find(|(_, other)| other.grown(-0.01).meets(*area));
                    assert_eq!(covered, None, "{}: {text}", preset.name);
                }
            }
        }
    }
}

#[test]
fn pointing_at_any_step_lights_something_up() {
    for preset in course::presets() {
        let scene = preset.scene();
        let analysis = Analysis::of(&scene);
        let figure = Figure::new(&scene, &analysis, plain());
        for step in 0..analysis.explanation.steps.len() {
            assert!(
                Figure { highlight: Some(step), ..figure }.draw() != figure.draw(),
                "{} step {step}",
                preset.name
            );
        }
    }
}

#[test]
fn a_wrong_method_is_named_and_contradicted_on_the_canvas() {
    let picture = drawn(&course::named("find-the-bug").unwrap().scene(), plain());
    for words in [
        "false",
        "tutorial method:",
        "Wrong: the exact verdict is true (logic)",
        "misses: 11.8% of true overlaps",
    ] {
        assert!(picture.texts().any(|text| text == words), "{words}");
    }
}

#[test]
fn a_move_shows_both_verdicts_and_a_ghost_for_each_frame() {
    let picture = drawn(&course::named("tunnelling").unwrap().scene(), plain());
    for words in ["true", "frames: miss", "sweep: hit at t ≈ 0.517", "first contact"] {
        assert!(picture.texts().any(|text| text == words), "{words}");
    }
    assert_eq!(outlines_in(&picture, BLUE.faded(0.85)), 6);
}

#[test]
fn a_wrong_outcome_is_set_beside_the_right_one() {
    for (name, labels) in [
        ("response-seam", ["push ends here", "slide ends here"]),
        ("response-thin-wall", ["push ends here", "slide ends here"]),
        ("response-slope", ["axes ends here", "slide ends here"]),
        ("response-side", ["wrong: the centres say the left side", "hits the top"]),
    ] {
        let picture = drawn(&course::named(name).unwrap().scene(), plain());
        assert!(labels.iter().all(|label| picture.texts().any(|text| text == *label)), "{name}");
    }
}

#[test]
fn obstacles_are_coloured_by_the_path_and_not_by_the_straight_move() {
    let falls_then_slides =
        bodies("rect 0 10 2 2 | rect 0 0 15 5 | rect 15 0 15 5 | rect 18 -12 4 4 | move 20 -20");
    let scene = Scene { response: Some(crate::motion::Response::Slide), ..Scene::of(falls_then_slides) };
    assert_eq!(Analysis::of(&scene).meets, [0, 1]);
    assert_eq!(Analysis::of(&Scene { response: None, ..scene }).meets, [0, 2]);
}

#[test]
fn a_moving_shape_is_red_where_it_meets_and_not_before() {
    let circles_in = |text, colour| -> Vec<f64> {
        let scene =
            Scene { bodies: bodies(text), view: None, ..course::named("tunnelling").unwrap().scene() };
        let analysis = Analysis::of(&scene);
        let figure = Figure::new(&scene, &analysis, plain());
        let centre = |item: Item| match item {
            Item::Circle { centre, paint, .. } if paint.stroke?.colour == colour => {
                Some(figure.camera().to_plane(centre).x.to_f64().round())
            }
            _ => None,
        };
        figure.draw().items.into_iter().filter_map(centre).collect()
    };
    let clear = "circle 100 240 10 | rect 420 140 10 200 | move 600 0";
    assert_eq!([circles_in(clear, BLUE), circles_in(clear, RED)], [[100.0], [410.0]]);
    assert_eq!(circles_in("circle 100 240 10 | rect 105 140 10 200 | move 600 0", RED), [100.0]);
}

#[test]
fn the_area_that_a_thousand_teeth_sweep_is_a_few_items() {
    let comb: String = (0..1000).map(|i| format!(" {} {}", 100 + 50 * (i % 2), i)).collect();
    let picture = drawn(&Scene::of(bodies(&format!("polygon{comb} | point 0 0 | move 9 500"))), plain());
    assert!(picture.items.len() < 100, "{}", picture.items.len());
}

#[test]
fn the_legend_of_a_rough_map_says_so() {
    let star = course::named("any-pair-star").unwrap().scene().bodies;
    let scene = Scene { bodies: star, view: None, ..course::named("find-the-bug-bounds").unwrap().scene() };
    assert!(drawn(&scene, plain()).texts().any(|text| text.contains("roughly")));
}

#[test]
fn the_grids_numbers_follow_the_zoom() {
    let picture = drawn(&Scene::of(bodies("circle 0.005 0.003 0.001 | point 0.001 0.001")), plain());
    assert!(picture.texts().any(|text| text == "0.003"));
}

const TILES: &str = "rect 130 150 40 60 | rect 40 100 60 60 | rect 100 100 60 60 | rect 160 100 60 60";

#[test]
fn each_obstacle_has_its_own_colour_and_only_the_followed_one_is_called_b() {
    let picture = drawn(&Scene::of(bodies(TILES)), plain());
    assert_eq!([outlines_in(&picture, RED), outlines_in(&picture, BLUE)], [3, 1]);
    let is_letter =
        |item: &&Item| matches!(item, Item::Text { text, font, .. } if text == "B" && font.size > 15.0);
    let letters: Vec<_> = picture.items.iter().filter(is_letter).collect();
    assert!(matches!(letters[..], [Item::Text { at, .. }] if (100.0..160.0).contains(&at.x)), "{letters:?}");
}

#[test]
fn a_name_stands_by_its_own_tile_even_with_neighbours_all_round() {
    let tile = |index: usize| format!(" | rect {} {} 80 80", 280 + 80 * (index % 3), 120 + 80 * (index / 3));
    let mut scene = Scene::of(bodies(&format!("point 50 50{}", (0..9).map(tile).collect::<String>())));
    scene.bodies.set_name(crate::geometry::ShapeId::Obstacle(4), "middle").unwrap();
    let picture = drawn(&scene, plain());
    let (_, label) = text_areas(&picture).into_iter().find(|(text, _)| *text == "middle").unwrap();
    assert!(Area::between(Vec2::new(360.0, 200.0), Vec2::new(440.0, 280.0)).holds(label), "{label:?}");
}

#[test]
fn the_frame_holds_every_obstacle() {
    let scene = Scene::of(bodies(&format!("{TILES} | circle 5000 -900 30")));
    assert!(scene.bodies.obstacles().all(|obstacle| scene.framing().holds(obstacle.bounds())));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_scene_at_any_zoom_gives_a_small_picture_near_the_page(
        a in any_shape(), b in any_shape(), step in 0..4usize, method in 0..3usize,
        motion in prop::option::weighted(0.3, (extreme_number(), extreme_number())),
        view in prop::option::of((extreme_number(), extreme_number(), 0..18u32)),
    ) {
        let mut scene = Scene::of(Bodies::new(a, b).moving(motion.map(|(x, y)| crate::geometry::Vector::new(x, y))));
        scene.method = Some(crate::scene::Method::ALL[method]).filter(|method| method.accepts(&scene.bodies).is_ok());
        scene.show = Some(scene.layers().toggled(Layer::Map));
        scene.view = view.map(|(x, y, power)| {
            let side = crate::geometry::Number::from_billionths(10i64.pow(power));
            crate::geometry::Rect { corner: crate::geometry::Point::new(x, y), size: crate::geometry::Vector::new(side, side) }
        });
        let picture = Figure { highlight: Some(step), ..Figure::new(&scene, &Analysis::of(&scene), plain()) }.draw();
        let near = Area::sized(Vec2::default(), picture.size).grown(1000.0);
        for item in &picture.items {
            let points = match item {
                Item::Rings { rings, .. } => rings.concat(),
                Item::Lines { lines, .. } => lines.concat(),
                Item::Circle { centre: at, .. } | Item::Text { at, .. } => vec![*at],
                Item::Clip(_) => vec![],
            };
            prop_assert!(points.len() < 20_000 && points.iter().all(|&point| near.contains(point)), "{item:?}");
        }
    }
}

#[test]
fn a_segment_is_drawn_as_a_ray_only_when_that_is_the_query() {
    let shows = |scene: &Scene, text| drawn(scene, plain()).texts().any(|shown| shown == text);
    let mut scene = Scene::of(bodies("segment 100 200 700 300 | rect 400 150 50 200"));
    scene.bodies.set_name(crate::geometry::ShapeId::A, "laser").unwrap();
    assert!(!shows(&scene, "normal"));
    scene.query = Some(crate::scene::StatedQuery::Ray);
    assert!(shows(&scene, "blocked by B at 50.0% of the way") && shows(&scene, "normal"));
    assert!(shows(&scene, "laser") && !shows(&scene, "guard"));
    for preset in course::Lesson::Rays.presets() {
        let scene = preset.scene();
        assert!(shows(&scene, "guard") && shows(&scene, "player"), "{}", preset.name);
        assert_eq!(course::Lesson::home_of(&scene), course::Lesson::Rays);
    }
}

#[test]
fn a_guide_breaks_off_at_a_label() {
    let text = "a = \"rect 230 170 90 120\"\nb = \"rect 280 100 240 100\"\nview = \"40 20 680 330\"";
    let picture = drawn(&Scene::from_toml(text, &mut Default::default()).unwrap(), plain());
    let (_, label) = text_areas(&picture).into_iter().find(|(text, _)| *text == "way out").unwrap();
    let dashes: Vec<_> = picture
        .items
        .iter()
        .flat_map(|item| match item {
            Item::Lines { lines, stroke } if stroke.width == 1.0 && stroke.colour.alpha < 255 => &lines[..],
            _ => &[],
        })
        .collect();
    let is_above =
        |&&[from, _]: &&[Vec2; 2]| (label.min.x..label.max.x).contains(&from.x) && from.y < label.min.y;
    assert!(dashes.iter().any(is_above), "no guide comes near the label");
    assert!(!dashes.iter().any(|&&dash| label.is_crossed_by(dash)));
}
