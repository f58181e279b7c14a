//! Measures the text in finished pictures from the fonts' outlines, independently of the layout code.

use std::path::Path;

use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};

use crate::geometry::Tile;
use crate::geometry::{ShapeId, Vec2};
use crate::lab::editor::{BasicCommand, Editor, Tools};
use crate::language::Language;
use crate::lessons::course;
use crate::lessons::explain::{Analysis, called, shown_name};
use crate::motion::Response;
use crate::render::picture::{Area, Face, Font, Item, Outline, Picture, fonts, ring_edges};
use crate::render::views::tile_surface::GridInView;
use crate::render::views::{Figure, Handle, Style};
use crate::scene::notation::Reader;
use crate::scene::{Keyword, Layer, Look, Scene, Theme};
use crate::testing::bodies;

struct Ink {
    text: String,
    font: Font,
    area: Area,
    /// What it must stay within: the frame, or below that the page.
    limit: Area,
}

/// The box round the marks that a line of text makes.
fn inked_area(text: &str, at: Vec2, font: Font) -> Option<Area> {
    let mut corners = Vec::new();
    for glyph in fonts::set(text, font.face).glyphs {
        let face = glyph.font.loaded();
        let bounds = face.file.glyph_metrics(Size::unscaled(), LocationRef::default()).bounds(glyph.id);
        // A space makes no mark.
        if let Some(bounds) = bounds.filter(|bounds| bounds.x_min < bounds.x_max) {
            for (x, y) in [(bounds.x_min, bounds.y_min), (bounds.x_max, bounds.y_max)] {
                let in_ems = Vec2::new(x.into(), (-y).into()) * face.units_per_em.recip();
                corners.push(at + (glyph.at + in_ems) * font.size);
            }
        }
    }
    Area::around(&corners)
}

fn inks(picture: &Picture) -> Vec<Ink> {
    let page = Area::sized(Vec2::default(), picture.size);
    let (mut inks, mut limit) = (Vec::new(), page);
    for item in &picture.items {
        match item {
            Item::Clip(area) => limit = area.unwrap_or(page),
            Item::Text { text, at, font, .. } if !text.trim().is_empty() => {
                let area = inked_area(text, *at, *font).expect("visible text has a size");
                inks.push(Ink { text: text.clone(), font: *font, area, limit });
            }
            _ => {}
        }
    }
    inks
}

fn collisions(picture: &Picture) -> Vec<String> {
    let (inks, mut faults) = (inks(picture), Vec::new());
    for (index, ink) in inks.iter().enumerate() {
        if !ink.limit.holds(ink.area) {
            faults.push(format!("\"{}\" crosses the frame", ink.text));
        }
        // Below the frame, a line of code is set in pieces that abut.
        let is_code = |ink: &Ink| ink.font.face == Face::Mono;
        let margin = |other| if is_code(ink) && is_code(other) { -1.0 } else { 0.0 };
        for other in inks[..index].iter().filter(|other| other.area.grown(margin(other)).meets(ink.area)) {
            faults.push(format!("\"{}\" crosses \"{}\"", ink.text, other.text));
        }
    }
    faults
}

/// A name is recognised by its large bold type. The same word may also appear beside an interval's bar.
fn missing_names(figure: &Figure, picture: &Picture) -> Vec<String> {
    let (bodies, inks) = (&figure.scene.bodies, inks(picture));
    let is_a_sight_line = figure.analysis.ray().is_some_and(|cast| cast.is_sight_line);
    let needs_name = |&id: &ShapeId| match id {
        ShapeId::A => !is_a_sight_line,
        _ if bodies.shape(id).is_a_tile_map() => shown_name(bodies, id).is_some(),
        _ => id == figure.analysis.followed() || shown_name(bodies, id).is_some(),
    };
    let is_by_a_bar = |ink: &Ink| ink.font.size <= 11.0 && bodies.has_one_obstacle();
    let is_shown = |name: &String| {
        inks.iter().any(|ink| ink.text == *name && ink.font.face == Face::Bold && !is_by_a_bar(ink))
    };
    let names =
        bodies.ids().filter(needs_name).map(|id| called(bodies, id).get(figure.style.language).to_string());
    names.filter(|name| !is_shown(name)).map(|name| format!("\"{name}\" is left out")).collect()
}

fn texts_across_outlines(figure: &Figure, picture: &Picture) -> Vec<String> {
    let (bodies, camera, mut faults) = (&figure.scene.bodies, figure.camera(), Vec::new());
    let inks = inks(picture);
    for shape in bodies.shapes() {
        let within = camera.frame.grown(20.0);
        let edges = match shape.tile_map() {
            // The cells are faded behind the readout of a game, which does not move when they scroll.
            Some(map) if !camera.framing.holds(map.bounds()) => Vec::new(),
            Some(map) => {
                GridInView::new(map.grid(), &camera, within).outline(|cell| map.tile(cell) == Tile::Solid)
            }
            None => Vec::from_iter(ring_edges(&Outline::of_shape(shape, &camera, within).ring)),
        };
        for ink in inks.iter().filter(|ink| camera.frame.holds(ink.area)) {
            if edges.iter().any(|&edge| ink.area.clip_line(edge).is_some()) {
                faults.push(format!("\"{}\" lies across {shape}", ink.text));
            }
        }
    }
    faults
}

fn scenes_in(folder: &Path, scenes: &mut Vec<(String, Scene)>) {
    for path in std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            scenes_in(&path, scenes);
        } else if path.extension().is_some_and(|extension| extension == "toml") {
            let scene = Scene::from_toml(&std::fs::read_to_string(&path).unwrap(), &mut Reader::default());
            scenes.push((path.display().to_string(), scene.unwrap()));
        }
    }
}

/// Every preset, under each response that it offers, and the manual's scenes, which a packaged crate may lack.
fn published_scenes() -> Vec<(String, Scene)> {
    let mut scenes: Vec<_> = course::presets().map(|preset| (preset.name.into(), preset.scene())).collect();
    for preset in course::Lesson::Response.presets() {
        for &response in Response::CHOICES.iter().filter(|&&other| preset.scene().response != Some(other)) {
            let scene = Scene { response: Some(response), ..preset.scene() };
            scenes.push((format!("{} by {}", preset.name, response.word()), scene));
        }
    }
    scenes_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/scenes"), &mut scenes);
    scenes
}

fn assert_no_faults(scenes: &[(String, Scene)], widths: &[f64], find: fn(&Figure, &Picture) -> Vec<String>) {
    let mut faults = Vec::new();
    for (name, scene) in scenes {
        let analysis = Analysis::of(scene);
        for language in Language::ALL {
            for &width in widths {
                // As on a phone, the narrowest has more height.
                let headroom = if width < 350.0 { 130.0 } else { 0.0 };
                let style = Style { width, headroom, ..Style::new(Theme::Light, language) };
                let figure = Figure::new(scene, &analysis, style);
                let found = find(&figure, &figure.draw());
                faults.extend(found.iter().map(|fault| format!("{name}, {language:?}, {width}: {fault}")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn with_figure<T>(scene: &Scene, look: impl FnOnce(&Figure, Picture) -> T) -> T {
    let analysis = Analysis::of(scene);
    let figure = Figure::new(scene, &analysis, Style::new(Theme::Light, Language::ENGLISH));
    look(&figure, figure.draw())
}

fn area_of(picture: &Picture, text: &str) -> Area {
    inks(picture).into_iter().find(|ink| ink.text == text).expect(text).area
}

/// A narrow page has too little space to keep text off every outline as well.
#[test]
fn no_label_crosses_another_the_readout_or_the_frame_and_no_name_is_left_out() {
    assert_no_faults(&published_scenes(), &[800.0, 500.0, 360.0, 320.0], |figure, picture| {
        let mut faults = collisions(picture);
        if figure.scene.layers().has(Layer::Labels) {
            faults.extend(missing_names(figure, picture));
        }
        if figure.style.width == Style::FIGURE_WIDTH {
            faults.extend(texts_across_outlines(figure, picture));
        }
        faults
    });
}

#[test]
fn no_label_of_a_plain_figure_crosses_another_or_an_outline() {
    let plain = |(name, scene)| (name, Scene { look: Some(Look::Plain), ..scene });
    let scenes: Vec<_> = published_scenes().into_iter().map(plain).collect();
    assert_no_faults(&scenes, &[800.0], |figure, picture| {
        [collisions(picture), texts_across_outlines(figure, picture)].concat()
    });
}

#[test]
fn a_label_that_is_moved_or_dropped_is_found_out() {
    with_figure(&course::named("rect-circle").unwrap().scene(), |figure, picture| {
        let is_b = |item: &Item| matches!(item, Item::Text { text, .. } if text == "B");
        let index = picture.items.iter().position(is_b).unwrap();
        let with_b_at = |place| {
            let mut picture = picture.clone();
            if let Item::Text { at, .. } = &mut picture.items[index] {
                *at = place;
            }
            picture
        };
        for other in ["A", "false"] {
            let faults = collisions(&with_b_at(area_of(&picture, other).centre()));
            assert!(matches!(&faults[..], [fault] if fault.contains(&format!("\"{other}\""))), "{faults:?}");
        }
        assert_eq!(collisions(&with_b_at(Vec2::new(795.0, 100.0))), ["\"B\" crosses the frame"]);
        let across = texts_across_outlines(figure, &with_b_at(Vec2::new(495.0, 245.0)));
        assert_eq!(across, ["\"B\" lies across circle 400 240 100"]);
        let mut without_b = picture.clone();
        without_b.items.remove(index);
        assert_eq!(missing_names(figure, &without_b), ["\"B\" is left out"]);
    });
}

#[test]
fn no_handle_for_turning_or_tiling_covers_text() {
    let mut faults = Vec::new();
    for preset in course::presets() {
        let mut editor = Editor::new(preset, Tools::All);
        for width in [800.0, 540.0] {
            editor.set_page(crate::render::picture::PageSize::of_width(width));
            let scene = editor.scene();
            let analysis = Analysis::of(&scene);
            let style = Style { width, ..Style::new(Theme::Light, Language::ENGLISH) };
            let inks = inks(&Figure::new(&scene, &analysis, style).draw());
            for _ in 0..2 {
                for (target, at) in editor.handles() {
                    let radius = match target.handle {
                        Handle::Turn => 9.0,
                        Handle::Tile(_) if width == 800.0 => 5.0,
                        _ => continue,
                    };
                    for ink in inks.iter().filter(|ink| (ink.area.nearest_to(at) - at).length() < radius) {
                        faults.push(format!("{}, {width}: {:?} on {}", preset.name, target.handle, ink.text));
                    }
                }
                editor.run_basic(BasicCommand::SelectNext);
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_readout_leaves_its_corner_for_a_shape_and_only_for_that() {
    let is_at_home = |x: i32| {
        let scene = Scene::of(bodies(&format!("rect 100 20 200 120 | circle {x} 70 45")));
        with_figure(&scene, |figure, picture| {
            assert_eq!(texts_across_outlines(figure, &picture), [""; 0], "{x}");
            let verdict = area_of(&picture, &figure.analysis.verdict().to_string());
            verdict.min.x > 600.0 && verdict.min.y > 400.0
        })
    };
    // On the way the verdict changes twice, and the words above it at every step.
    let mut places: Vec<_> = (50..=750).step_by(7).map(is_at_home).collect();
    places.dedup();
    assert_eq!(places, [true, false]);
}

#[test]
fn no_patch_of_paper_is_laid_over_an_outline() {
    let paper = Theme::Light.palette().paper.rgb;
    let is_outline = |item: &Item| matches!(item, Item::Rings { paint, .. } if paint.stroke.is_some());
    let is_patch = |item: &Item| matches!(item, Item::Rings { paint, .. } if paint.fill.is_some_and(|fill| fill.rgb == paper));
    // Every corner has an outline through it.
    let scene = Scene {
        bodies: bodies("rect 90 50 620 370 | circle 240 80 20"),
        ..course::named("find-the-bug-inside").unwrap().scene()
    };
    with_figure(&scene, |_, picture| {
        let last_patch = picture.items.iter().rposition(is_patch).unwrap();
        assert!(last_patch < picture.items.iter().position(is_outline).unwrap());
    });
}

#[test]
fn the_names_of_points_that_lie_close_together_are_each_nearest_their_own() {
    with_figure(&course::named("any-pair-capsules").unwrap().scene(), |_, picture| {
        // B₁ is at (440, 300), and P six units along the spine to the right.
        let [vertex, foot] = ["B₁", "P"].map(|name| area_of(&picture, name));
        assert!(vertex.centre().x < 440.0 && foot.centre().x > 446.0 && !vertex.grown(6.0).meets(foot));
    });
}

#[test]
fn the_labels_of_a_polygon_with_many_vertices_keep_apart() {
    let vertex = |index: i32| {
        let at =
            Vec2::new(150.0 + f64::from(index % 2) * 12.0, 0.0).turned(f64::from(index * 3).to_radians());
        format!(" {:.0} {:.0}", 400.0 + at.x, 240.0 + at.y)
    };
    let gear: String = (0..120).map(vertex).collect();
    let others = ["circle 600 300 30", "segment 500 260 700 330", "capsule 575 200 700 150 15"];
    let scenes = others.map(|other| (other.into(), Scene::of(bodies(&format!("{other} | polygon{gear}")))));
    assert_no_faults(&scenes, &[800.0, 500.0], |_, picture| collisions(picture));
    assert_no_faults(&scenes, &[800.0], texts_across_outlines);
}

#[test]
fn all_four_ends_of_collinear_segments_are_marked() {
    with_figure(&course::named("find-the-bug-collinear").unwrap().scene(), |_, picture| {
        for (x, y) in [(100.0, 100.0), (500.0, 300.0), (300.0, 200.0), (700.0, 400.0)] {
            let end = Vec2::new(x, 480.0 - y);
            let is_mark = |item: &Item| matches!(item, Item::Circle { centre, radius, .. } if *centre == end && *radius > 3.5);
            assert!(picture.items.iter().any(is_mark), "{x} {y}");
        }
    });
}

#[test]
fn crossing_segments_have_no_arrow_for_a_minimum_translation() {
    let has_it = |name| {
        with_figure(&Scene { depth: None, ..course::named(name).unwrap().scene() }, |_, picture| {
            picture.texts().any(|text| text == "way out")
        })
    };
    assert!(!has_it("segments-crossing") && has_it("segment-rect-through"));
}

#[test]
fn the_readout_keeps_its_corner_while_a_shape_is_dragged_through_it() {
    let before = bodies("rect 100 20 200 120 | circle 400 300 45");
    for x in (500..800).step_by(20) {
        let scene = Scene {
            bodies: bodies(&format!("rect 100 20 200 120 | circle {x} 50 45")),
            view: Some(Scene::read_view("0 0 800 480", &mut Reader::default()).unwrap()),
            ..Scene::of(before.clone())
        };
        let picture = with_figure(&scene, |figure, _| Figure { at_rest: Some(&before), ..*figure }.draw());
        let verdict = area_of(&picture, "false");
        assert!(verdict.min.x > 600.0 && verdict.min.y > 400.0, "{x}");
    }
}
