//! The way in for the benchmarks and fuzz targets. Nothing here is promised to stay.

use std::hint::black_box;
use std::path::Path;

use crate::diagnose::log::{Log, Options, Reading, View};
use crate::geometry::{Obstacle, Shape, Vec2, Vector};
use crate::jumper::{Autopilot, Steer, TickRate, World};
use crate::language::Language;
use crate::lessons::course;
use crate::lessons::explain::{Analysis, Selection};
use crate::lessons::methods::Map;
use crate::motion::{Effort, Response, Touching, cast, cast_ray, travel};
use crate::platform::files::{Content, Lines, open, scene_in};
use crate::render::export::Export;
use crate::render::views::{Figure, Format, Scale, Style};
use crate::scene::level::{Level, Request};
use crate::scene::notation::Reader;
use crate::scene::{Method, Pasted, Scene, Theme};

pub fn lesson_names() -> Vec<&'static str> {
    course::presets().map(|preset| preset.name).collect()
}

fn named(argument: &str) -> Scene {
    let Ok(Content::Scene(opened)) = open(Path::new(argument), &mut Reader::default()) else {
        panic!("{argument} is no lesson or pair")
    };
    opened.scene
}

fn style() -> Style {
    Style::new(Theme::Light, Language::ENGLISH)
}

/// A frame's verdict, explanation and picture. The map has its own benchmark, so it is made once.
pub fn frame(argument: &str) -> impl FnMut() + use<> {
    frame_of(named(argument))
}

/// The same, with a name to place for every shape.
pub fn frame_with_names(argument: &str) -> impl FnMut() + use<> {
    let mut scene = named(argument);
    for (number, id) in scene.bodies.ids().enumerate() {
        scene.bodies.set_name(id, &format!("t{number}")).expect("a short name");
    }
    frame_of(scene)
}

fn frame_of(scene: Scene) -> impl FnMut() {
    let without_map = Scene { show: None, ..scene.clone() };
    let map = Analysis::of(&scene).map().cloned();
    move || {
        let analysis =
            Analysis::following(black_box(&without_map), Selection::default(), Effort::WithinAFrame)
                .holding(map.clone());
        black_box(Figure::new(&scene, &analysis, style()).draw());
    }
}

/// By the scene's own method, or by bounding boxes if that is the exact one.
pub fn map(argument: &str) -> impl FnMut() + use<> {
    let scene = named(argument);
    let method = scene.method.unwrap_or(Method::Bounds);
    move || {
        black_box(
            Map::of(scene.bodies.a(), scene.bodies.first_obstacle(), method, |all| {
                scene.framing().part_or_all_of(all)
            })
            .ok(),
        );
    }
}

/// A's move with the `slide` response, and nothing else.
pub fn slide(argument: &str) -> impl FnMut() + use<> {
    let bodies = named(argument).bodies;
    let motion = bodies.motion().expect("a move");
    move || {
        black_box(travel(black_box(bodies.a()), &bodies, motion, Response::Slide, Effort::Full));
    }
}

/// The first hit of A, a segment, as a ray.
pub fn ray(argument: &str) -> impl FnMut() + use<> {
    let bodies = named(argument).bodies;
    let ray = bodies.still_segment().expect("a segment");
    move || {
        black_box(cast_ray(black_box(ray), &bodies));
    }
}

/// The time of impact and the normal of a moving shape's hit. A point's is a ray's.
pub fn shape_cast(a: &Shape, motion: &Move, b: &Shape) -> Option<(f64, [f64; 2])> {
    let hit = cast(a, motion.0, &[Obstacle::whole(0, b)], Touching::Counts)?;
    let normal = hit.normal.unwrap_or_default();
    Some((black_box(hit).time, [normal.x, normal.y]))
}

pub struct Move(Vector);

impl Move {
    pub fn new(x: f64, y: f64) -> Self {
        Self(Vec2::new(x, y).nearest_vector())
    }
}

/// The next tick of a level that the autopilot has played before, over and over.
pub fn tick(seed: u64) -> impl FnMut() {
    let (start, rate) = (World::new(seed, 0), TickRate::USUAL);
    let (mut world, mut autopilot) = (start.clone(), Autopilot::default());
    let mut steering: Vec<Steer> = Vec::new();
    while world.outcome.is_none() && world.seconds < 600.0 {
        let steer = autopilot.steer(&world, rate);
        world.step(steer, rate);
        steering.push(steer);
    }
    move || match steering.get(world.tick as usize) {
        Some(&steer) => world.step(steer, rate),
        None => world.clone_from(&start),
    }
}

/// Reads and judges a log as a report does, and gives the count of its frames.
pub fn read_log(text: &str) -> usize {
    let (mut reading, mut frames) = (Reading::new(Options::default()), 0);
    for (index, line) in text.split_inclusive('\n').enumerate() {
        reading.take(line);
        if index % 1000 == 0 {
            frames += reading.news().entries.len();
        }
    }
    reading.end();
    frames + reading.news().entries.len()
}

/// What the window does to show a frame of this log: each call goes to another one.
pub fn frame_of_a_log(text: &str) -> impl FnMut() + use<> {
    let mut log = Log::default();
    log.append(Reading::of_text(text, Options::default()));
    let mut place = 0;
    move || {
        place = (place + 7919) % log.places().end;
        let view = View::of_frames(&log, place..=place).expect("a frame");
        frame_of(log.scene_at(place, view, Language::ENGLISH).expect("a frame"))();
    }
}

/// Panics if text that was read does not print and read back the same.
pub fn fuzz_notation(bytes: &[u8]) {
    let mut lines = Lines::new(bytes);
    while let Ok(Some(line)) = lines.next_line() {
        let line = line.unwrap_or_default();
        if let Ok(bodies) = Reader::default().pair(&line) {
            let plain = bodies.to_string();
            assert_eq!(Reader::default().pair(&plain).map(|again| again.to_string()), Ok(plain));
        }
    }
    black_box(Pasted::read(&String::from_utf8_lossy(bytes), &mut Reader::default()).ok());
    if let Ok(Some(level)) = Level::of_paste(&String::from_utf8_lossy(bytes)) {
        black_box(Request::default().or_guessed(&level).ok());
    }
}

/// Panics if a scene that was read, from TOML or from a picture, is not the same in its own SVG.
pub fn fuzz_scene(bytes: &[u8]) {
    let Ok(scene) = scene_in(bytes, None, &mut Reader::default()) else { return };
    let Ok(export) = Export::of_scene(scene.clone(), style(), Scale::ONE, Format::Svg) else { return };
    let mut svg = Vec::new();
    export.write(&mut svg).expect("memory can be written");
    assert_eq!(scene_in(&svg, None, &mut Reader::default()), Ok(scene));
}
