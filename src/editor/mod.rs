//! Input as data in, edits out. It knows nothing of the window, so it is tested without one.

mod commands;
mod handles;
mod history;
mod keys;
mod pointer;
mod reshape;
#[cfg(test)]
mod tests;
mod view;

use crate::geometry::{Shape, Vec2, Which};
use crate::picture::Camera;
use crate::scene::Scene;
use crate::scene::lessons::Preset;
use history::{Document, History};
use keys::Keys;
use pointer::Drag;
use view::ZoomAnchor;

pub use commands::Command;
pub use handles::{Handle, Target, Tools};
pub use keys::{Control, Pace};
pub use reshape::with_number;

/// Positions are on the figure's page, and times in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    KeyDown(Control, f64),
    KeyUp(Control, f64),
    Pace(Pace),
    /// Time has passed for the keys that are held.
    Tick(f64),
    Press(Button, Vec2),
    Pointer(Vec2),
    Release(Button, Vec2),
    DoubleClick(Vec2),
    Wheel {
        at: Vec2,
        notches: f64,
    },
    PointerAway,
    /// Whatever is held counts as let go.
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Edit,
    Pan,
}

pub struct Editor {
    document: Document,
    history: History,
    /// What a reset goes back to: the preset or file that was opened last.
    start: Document,
    tools: Tools,
    selected: Which,
    /// Of the selected shape, if it is a polygon.
    vertex: usize,
    keys: Keys,
    drag: Option<Drag>,
    hover: Option<Vec2>,
    zoom_anchor: Option<ZoomAnchor>,
    page_width: f64,
}

impl Editor {
    pub fn new(lesson: &'static Preset, tools: Tools) -> Self {
        Self {
            document: Document::of_preset(lesson),
            history: History::default(),
            start: Document::of_preset(lesson),
            tools,
            selected: Which::A,
            vertex: 0,
            keys: Keys::default(),
            drag: None,
            hover: None,
            zoom_anchor: None,
            page_width: 800.0,
        }
    }

    pub fn handle(&mut self, input: Input) {
        match input {
            Input::KeyDown(control, time) => self.key_down(control, time),
            Input::KeyUp(control, time) => self.key_up(control, time),
            Input::Pace(pace) => self.keys.pace = pace,
            Input::Tick(time) => self.repeat_keys(time),
            Input::Press(button, at) => self.press(button, at),
            Input::Pointer(at) => self.point(at),
            Input::Release(button, at) => self.release(button, at),
            Input::DoubleClick(at) => self.double_click(at),
            Input::Wheel { at, notches } => self.wheel(at, notches),
            Input::PointerAway => self.hover = None,
            Input::FocusLost => self.finish_gesture(),
        }
    }

    /// The scene as it is drawn, saved and exported.
    pub fn scene(&self) -> Scene {
        self.document.shown()
    }

    /// The preset that the scene was last set from, however it has been edited since.
    pub fn preset(&self) -> Option<&'static Preset> {
        self.document.preset
    }

    pub fn camera(&self) -> Camera {
        Camera::new(self.document.framing(), self.document.scene.y_axis(), self.page_width)
    }

    pub fn set_page_width(&mut self, width: f64) {
        self.page_width = width;
    }

    pub fn selected(&self) -> Which {
        self.selected
    }

    pub fn selected_vertex(&self, of: Which) -> usize {
        if of == self.selected { self.vertex.min(self.shape(of).with_core(<[_]>::len) - 1) } else { 0 }
    }

    pub fn tools(&self) -> Tools {
        self.tools
    }

    pub fn has_keys_held(&self) -> bool {
        self.keys.any_held()
    }

    pub fn is_busy(&self) -> bool {
        self.has_keys_held() || self.drag.is_some()
    }

    fn shape(&self, which: Which) -> &Shape {
        self.document.scene.pair.shape(which)
    }

    /// A change that is part of a longer gesture, such as scrubbing a number or typing a caption.
    pub fn adjust(&mut self, change: impl FnOnce(&mut Scene)) {
        self.history.begin(&self.document);
        let scene = &mut self.document.scene;
        change(scene);
        if scene.method().accepts(&scene.pair).is_err() {
            scene.method = None;
        }
    }

    /// A change that is one step of undo.
    pub fn change(&mut self, change: impl FnOnce(&mut Scene)) {
        self.finish_gesture();
        self.adjust(change);
        self.finish_gesture();
    }

    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    pub fn finish_gesture(&mut self) {
        self.keys.let_go();
        self.drag = None;
        self.history.end(&self.document);
    }

    fn put(&mut self, which: Which, shape: Shape) {
        self.adjust(|scene| *scene.pair.shape_mut(which) = shape);
    }
}
