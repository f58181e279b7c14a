//! What the editor remembers while keys are held, a drag is under way, the wheel turns or the view follows A.

use super::input::{Control, Pace};
use super::target::{NoteTarget, Target};
use crate::geometry::{Bodies, Bounds, Number, Point, Rect, Shape, ShapeId, Tile, Vec2, Vector, YAxis};
use crate::render::picture::Camera;
use crate::scene::{Framing, Note};

pub struct Held {
    pub control: Control,
    pub since: f64,
    pub repeats: i64,
}

/// All that the keys have done since the first went down. It is applied to the shape as it
/// was then, so rounding never piles up.
pub struct Gesture {
    pub original: Shape,
    pub shift: Vector,
    pub growth: Vector,
    pub degrees: f64,
}

#[derive(Default)]
pub struct Keys {
    pub pace: Pace,
    pub held: Vec<Held>,
    pub gesture: Option<Gesture>,
}

impl Keys {
    pub fn any_held(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn let_go(&mut self) {
        self.held.clear();
        self.gesture = None;
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Reshape(Target),
    Note(NoteTarget),
    /// On empty canvas, and not yet far enough to be a drag.
    MayDraw,
    Draw,
    /// On a map that is not chosen, where a click only chooses it.
    MayPaint(Stroke),
    Paint(Stroke),
    Pan,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Stroke {
    pub of: ShapeId,
    pub tile: Tile,
    /// How far it has been painted.
    pub last: Point,
}

pub struct Drag {
    pub purpose: Purpose,
    pub from: Vec2,
    pub camera: Camera,
    pub original: Bodies,
    pub original_notes: Vec<Note>,
}

impl Drag {
    /// A value after the pointer has added to it: on the grid once it has moved at all.
    pub fn nudged(&self, value: Number, units: f64) -> Number {
        let (by, grid_step) = (Number::nearest(units), self.camera.grid_step());
        if by.rounded_to(grid_step) == Number::ZERO { value } else { (value + by).rounded_to(grid_step) }
    }

    pub fn carried(&self, point: Point, at: Vec2) -> Point {
        let travel = self.camera.units(at - self.from);
        Point::new(self.nudged(point.x, travel.x), self.nudged(point.y, travel.y))
    }
}

/// The point that stays under a resting pointer, however many notches follow.
#[derive(Clone, Copy)]
pub struct ZoomAnchor {
    pub pointer: Vec2,
    pub point: Point,
    pub framing: Framing,
}

/// What the canvas shows while a tile map is played in.
#[derive(Clone, Copy)]
pub struct PlayView {
    pub view: Rect,
    pub y_axis: YAxis,
    /// Where A was last followed to, and at what size of view. While both stay the same, the view can be panned.
    pub followed: Option<(Bounds, Vector)>,
}
