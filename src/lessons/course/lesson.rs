//! The lessons, and which one a scene belongs in.

use std::mem::discriminant;

use super::contents::{Contents, Goal};
use super::preset::{Play, Preset, Role};
use crate::geometry::Number;
use crate::motion::Response;
use crate::overlap::separating_axis;
use crate::scene::{Query, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lesson {
    RectCircle,
    Segments,
    SegmentRect,
    Rects,
    AnyPair,
    FindTheBug,
    Tunnelling,
    Circles,
    Sat,
    Rays,
    Response,
    YourCode,
    Bounce,
    Tiles,
    YourGame,
}

impl Lesson {
    pub const ALL: [Self; 15] = [
        Self::RectCircle,
        Self::Segments,
        Self::SegmentRect,
        Self::Rects,
        Self::AnyPair,
        Self::FindTheBug,
        Self::Tunnelling,
        Self::Circles,
        Self::Sat,
        Self::Rays,
        Self::Response,
        Self::YourCode,
        Self::Bounce,
        Self::Tiles,
        Self::YourGame,
    ];
    /// What `cargo run` opens.
    pub const FIRST: Self = Self::RectCircle;

    pub(super) fn contents(self) -> &'static Contents {
        match self {
            Self::RectCircle => &super::rect_circle::CONTENTS,
            Self::Segments => &super::segments::CONTENTS,
            Self::SegmentRect => &super::segment_rect::CONTENTS,
            Self::Rects => &super::rects::CONTENTS,
            Self::AnyPair => &super::any_pair::CONTENTS,
            Self::FindTheBug => &super::find_the_bug::CONTENTS,
            Self::Tunnelling => &super::tunnelling::CONTENTS,
            Self::Circles => &super::circles::CONTENTS,
            Self::Sat => &super::sat::CONTENTS,
            Self::Rays => &super::rays::CONTENTS,
            Self::Response => &super::response::CONTENTS,
            Self::YourCode => &super::your_code::CONTENTS,
            Self::Bounce => &super::bounce::CONTENTS,
            Self::Tiles => &super::tiles::CONTENTS,
            Self::YourGame => &super::your_game::CONTENTS,
        }
    }

    pub fn presets(self) -> &'static [Preset] {
        self.contents().presets
    }

    pub fn first_preset(self) -> &'static Preset {
        &self.presets()[0]
    }

    /// The preset that its picture in the gallery is drawn from.
    pub fn cover(self) -> &'static Preset {
        self.presets().iter().find(|preset| preset.is_the_cover).unwrap_or(self.first_preset())
    }

    /// Where a user's function moves the player.
    pub fn room_for_a_program() -> &'static Preset {
        &Self::YourCode.presets()[1]
    }

    /// The preset that its tasks were written for.
    pub fn preset_of_tasks(self) -> &'static Preset {
        let is_played = self.contents().tasks.iter().any(|task| matches!(task.goal, Goal::SnagInTheRoom));
        let room =
            self.presets().iter().find(|preset| is_played && preset.role == Role::Room(Play::Platformer));
        room.unwrap_or(self.first_preset())
    }

    /// Whether a scene is enough like that preset for the words of the tasks to be true of it.
    pub fn has_tasks_for(self, scene: &Scene) -> bool {
        let sketch = |scene: &Scene| {
            let mut kinds = [scene.bodies.a(), scene.bodies.first_obstacle()].map(|shape| shape.kind() as u8);
            kinds.sort();
            (kinds, discriminant(&scene.query()), scene.method())
        };
        let model = self.preset_of_tasks().scene();
        let has_its_names = model.bodies.names().iter().all(|name| scene.bodies.names().contains(name));
        match self {
            Self::YourCode => scene.bodies.has_one_obstacle() && scene.query() == Query::Overlap,
            _ => has_its_names && sketch(scene) == sketch(&model),
        }
    }

    /// Its key. The game has 8, and later lessons are reached by the gallery.
    pub fn number(self) -> Option<usize> {
        Some(self as usize + 1).filter(|&number| number < 8)
    }

    /// The responses that it compares. Only a room needs one, so a figure may also have none.
    pub fn responses(self) -> &'static [Response] {
        match self {
            Self::Bounce => &[Response::Bounce, Response::Flip],
            Self::Tiles => &[Response::Push, Response::Axes, Response::Slide, Response::Bounce],
            _ => &[Response::Push, Response::Axes, Response::Slide],
        }
    }

    pub fn is_for_beginners(self) -> bool {
        self.contents().is_for_beginners
    }

    /// The lesson that a scene belongs in.
    pub fn home_of(scene: &Scene) -> Self {
        use crate::geometry::Kind::{Circle, Point, Polygon, Rect, Segment};
        let (a, b) = (scene.bodies.a(), scene.bodies.first_obstacle());
        let is_turned = a.angle() != Number::ZERO || b.angle() != Number::ZERO;
        match (a.kind(), b.kind()) {
            _ if scene.program.is_some() => Self::YourCode,
            _ if scene.bodies.has_a_tile_map() => Self::Tiles,
            _ if scene.bodies.motion().is_some()
                && matches!(scene.response, Some(Response::Bounce | Response::Flip)) =>
            {
                Self::Bounce
            }
            _ if scene.bodies.motion().is_some() && scene.response.is_some() => Self::Response,
            _ if scene.bodies.motion().is_some() => Self::Tunnelling,
            _ if scene.method() != crate::scene::Method::Exact => Self::FindTheBug,
            _ if scene.query().ray().is_some() => Self::Rays,
            (Rect, Rect) if is_turned => Self::Sat,
            (Rect | Polygon, Polygon) | (Polygon, Rect) if separating_axis::test(a, b).is_some() => Self::Sat,
            _ if is_turned => Self::AnyPair,
            (Rect, Circle) | (Circle, Rect) => Self::RectCircle,
            (Circle, Circle | Point) | (Point, Circle) => Self::Circles,
            (Segment, Segment) => Self::Segments,
            (Segment, Rect) | (Rect, Segment) => Self::SegmentRect,
            (Rect, Rect | Point) | (Point, Rect) => Self::Rects,
            _ => Self::AnyPair,
        }
    }
}

pub fn presets() -> impl Iterator<Item = &'static Preset> {
    Lesson::ALL.into_iter().flat_map(Lesson::presets)
}

pub fn named(name: &str) -> Option<&'static Preset> {
    presets().find(|preset| preset.name.eq_ignore_ascii_case(name.trim()))
}
