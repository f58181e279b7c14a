//! A frame of a log as a scene, so that it is drawn, exported and opened again as any scene is.

use std::ops::RangeInclusive;

use super::fault::Fault;
use super::frame::{Frame, Named};
use super::label::label;
use super::store::Log;
use super::view::View;
use crate::geometry::{Bodies, Body, Bounds, Number, Shape, ShapeId, Vec2};
use crate::language::{Language, Phrase, phrase};
use crate::overlap::overlaps;
use crate::render::picture::Camera;
use crate::render::views::Style;
use crate::scene::{Layer, Look, Note, Scene, Scenery, SceneryColour, framing_of};

/// How many frames A's trail goes back, and how many of its places are shown.
const TRAIL: u64 = 40;
const MOST_IN_A_TRAIL: usize = 10;
/// A film of a fault starts this many frames before it, and goes on for as many after its start.
const ROUND_A_FAULT: u64 = 14;

impl Log {
    /// A with its trail and its velocity. The level is grey, but for what A meets and what the fault is about.
    pub fn scene_at(&self, place: u64, view: View, language: Language) -> Option<Scene> {
        let (frame, fault) = (self.frame(place)?, self.fault_at(place).map(|index| &self.faults()[index]));
        let (a, nearby) = (&frame.a.shape, Number::nearest(view.0.size.x.to_f64() / 400.0));
        let matters = |body: &&Named| {
            let is_pointed_at =
                |fault: &Fault| body.shape.bounds().meets(Bounds::at(fault.label.1).grown(nearby));
            body.shape.is_a_tile_map() || overlaps(a, &body.shape) || fault.is_some_and(is_pointed_at)
        };
        let (walls, grey): (Vec<_>, Vec<_>) = frame.level.bodies.iter().partition(matters);
        let mut bodies = bodies_of(&frame, walls.into_iter().chain(&frame.others), view);
        let name = match (&frame.a.name, frame.number) {
            (Some(name), number) => phrase!("{name}, frame {number}", name = &**name, number),
            (None, number) => phrase!("frame {number}", number),
        };
        bodies.set_name(ShapeId::A, name.get(language)).ok();

        let piece = |shape: &Shape, colour| Scenery { shape: shape.clone(), colour, is_dashed: false };
        let trail = self.trail(place);
        let colour =
            |age| if age == 0 && fault.is_some() { SceneryColour::Amber } else { SceneryColour::Violet };
        // A place under A would show through it, and spoil the colour of the verdict.
        let places = trail.iter().enumerate().filter(|(_, shape)| !overlaps(a, shape));
        let mut scenery = Vec::from_iter(places.map(|(age, shape)| piece(shape, colour(age))));
        let ignored = frame.ignored.iter().filter(|body| !body.shape.is_a_tile_map());
        scenery.extend(ignored.map(|body| piece(&body.shape, SceneryColour::Green)));
        let in_view = grey.into_iter().filter(|body| body.shape.bounds().meets(view.0.bounds()));
        scenery.extend(in_view.map(|body| piece(&body.shape, SceneryColour::Grey)));
        scenery.truncate(Bodies::MOST_OBSTACLES);

        let camera = Camera::new(framing_of(view.0), self.y_axis, Style::FIGURE_WIDTH);
        let label = fault.map(|fault| label(fault, &bodies, &trail, &camera, language));
        let notes = velocity(&frame).into_iter().chain(label);
        Some(Scene {
            view: Some(view.0),
            y_axis: Some(self.y_axis),
            show: Some([Layer::Grid, Layer::Labels].into_iter().collect()),
            look: Some(Look::Plain),
            scenery,
            notes: notes.collect(),
            ..Scene::of(bodies)
        })
    }

    /// The newest first.
    fn trail(&self, place: u64) -> Vec<Shape> {
        let follows_on = |&later: &u64| self.entry(later).is_some_and(|entry| !entry.follows_a_gap);
        let places = (place.saturating_sub(TRAIL) + 1..=place).rev().take_while(follows_on);
        let mut shapes = Vec::from_iter(places.filter_map(|later| Some(self.frame(later - 1)?.a.shape)));
        // Places that lie almost on each other would only make a smudge.
        shapes.dedup_by(|older, newer| {
            let (older, newer) = (older.bounds(), newer.bounds());
            older.centre().to(newer.centre()).to_f64().length() <= newer.size().length() / 3.0
        });
        shapes.truncate(MOST_IN_A_TRAIL);
        shapes
    }

    /// The frames of a film of what begins at this place.
    pub fn places_round(&self, first: u64) -> RangeInclusive<u64> {
        let kept = self.places();
        first.saturating_sub(ROUND_A_FAULT).max(kept.start)
            ..=(first + ROUND_A_FAULT).min(kept.end.saturating_sub(1))
    }

    /// The fault's first frame from close by, with its words as the caption.
    pub fn scene_of(&self, fault: &Fault, language: Language) -> Option<Scene> {
        let place = (*fault.places.start()).max(self.places().start);
        let view = View::of_frames(self, place.saturating_sub(4)..=place)?;
        Some(Scene {
            caption: Some(caption(fault).get(language).into()),
            ..self.scene_at(place, view, language)?
        })
    }

    /// A scene for each frame, all of one size. They have the caption of the first fault among them.
    pub fn film(&self, places: RangeInclusive<u64>, view: View, language: Language) -> Vec<Scene> {
        let fault = places.clone().find_map(|place| self.fault_at(place));
        let caption = fault.map(|index| caption(&self.faults()[index]).get(language).to_string());
        let scene_at =
            |place| Some(Scene { caption: caption.clone(), ..self.scene_at(place, view, language)? });
        places.filter_map(scene_at).collect()
    }
}

pub fn caption(fault: &Fault) -> Phrase {
    phrase!("{title}. {what} {cure}", title = fault.title(), what = &fault.what, cure = &fault.cure)
}

fn bodies_of<'a>(frame: &Frame, obstacles: impl Iterator<Item = &'a Named>, view: View) -> Bodies {
    // A scene needs an obstacle, so a point out of sight stands in until there is one.
    let out_of_sight = view.0.bounds().high().moved(view.0.size).within_limit();
    let mut bodies = Bodies::of(frame.a.shape.clone().into(), Shape::Point(out_of_sight).into());
    for (number, obstacle) in (1..).zip(obstacles.take(Bodies::MOST_OBSTACLES)) {
        bodies.add_obstacle(Body::from(obstacle.shape.clone()));
        bodies.set_name(ShapeId::Obstacle(number), obstacle.name.as_deref().unwrap_or_default()).ok();
    }
    if bodies.has_several_obstacles() {
        bodies.remove_obstacle(0);
    }
    bodies
}

/// It may be in any unit, so the arrow shows only its direction.
fn velocity(frame: &Frame) -> Option<Note> {
    let (way, bounds) = (frame.velocity?.to_f64(), frame.a.shape.bounds());
    let tip =
        bounds.centre().moved((way.unit() * (1.3 * bounds.size().length())).nearest_vector()).within_limit();
    (way != Vec2::default() && tip != bounds.centre()).then(|| Note {
        text: String::new(),
        at: bounds.centre(),
        to: Some(tip),
    })
}
