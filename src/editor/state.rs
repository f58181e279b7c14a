//! A document, its history, and what is selected and held.

use std::path::Path;
use std::sync::Arc;

use super::gesture::{Drag, Keys, ZoomAnchor};
use super::history::{Document, History};
use super::target::Tools;
use crate::geometry::{Shape, Vec2, Which};
use crate::picture::Camera;
use crate::scene::lessons::Preset;
use crate::scene::{Opened, Scene};

pub struct Editor {
    pub(super) document: Document,
    pub(super) history: History,
    /// The highest serial that a document has had.
    pub(super) last_serial: u32,
    pub(super) tools: Tools,
    pub(super) selected: Which,
    /// Of the selected shape, if it is a polygon.
    pub(super) vertex: usize,
    pub(super) keys: Keys,
    pub(super) drag: Option<Drag>,
    pub(super) hover: Option<Vec2>,
    pub(super) zoom_anchor: Option<ZoomAnchor>,
    pub(super) page_width: f64,
}

impl Editor {
    pub fn new(preset: &'static Preset, tools: Tools) -> Self {
        Self {
            document: Document::of(Arc::new(Opened::of_preset(preset)), 0),
            history: History::default(),
            last_serial: 0,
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

    /// The scene as it is drawn, saved and exported.
    pub fn scene(&self) -> Scene {
        self.document.shown()
    }

    /// The preset that the scene was last set from, however it has been edited since.
    pub fn preset(&self) -> Option<&'static Preset> {
        self.origin()?.preset
    }

    /// The preset or file that the scene was set from, as it was then.
    pub fn origin(&self) -> Option<&Opened> {
        self.document.origin.as_deref()
    }

    /// Tells the document from the others that this editor has held.
    pub fn serial(&self) -> u32 {
        self.document.serial
    }

    /// A reset to that file now means what has just been written to it.
    pub fn saved_to(&mut self, path: &Path) {
        if self.document.start.file.as_deref() == Some(path) {
            self.document.start =
                Arc::new(Opened { scene: self.scene(), ..Opened::clone(&self.document.start) });
        }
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

    pub(super) fn shape(&self, which: Which) -> &Shape {
        self.document.scene.pair.shape(which)
    }

    /// A change that is part of a longer gesture, such as scrubbing a number or typing a caption.
    pub(super) fn adjust(&mut self, change: impl FnOnce(&mut Scene)) {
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

    pub(super) fn put(&mut self, which: Which, shape: Shape) {
        self.adjust(|scene| *scene.pair.shape_mut(which) = shape);
    }
}
