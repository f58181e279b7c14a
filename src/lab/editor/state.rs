//! A document, its history, and what is selected and held.

use std::path::Path;
use std::sync::Arc;

use super::gesture::{Drag, Keys, PlayView, ZoomAnchor};
use super::history::{Document, History};
use super::target::{NoteFocus, Tools};
use crate::geometry::{Bodies, Shape, ShapeId, Tile, Vec2, Vector};
use crate::language::Phrase;
use crate::lessons::course::Opened;
use crate::lessons::course::Preset;
use crate::render::picture::{Camera, PageSize};
use crate::scene::{Method, Scene};

pub struct Editor {
    pub(super) document: Document,
    /// Whatever changes the scene adds one to it.
    pub(super) revision: u64,
    pub(super) history: History,
    /// The highest serial that a document has had.
    pub(super) last_serial: u32,
    pub(super) tools: Tools,
    pub(super) selected: ShapeId,
    /// The user has picked the selected shape, so its numbers and actions show. The keys move it either way.
    pub(super) is_chosen: bool,
    /// Of the selected shape, if it is a polygon.
    pub(super) vertex: usize,
    pub(super) note_focus: Option<NoteFocus>,
    pub(super) keys: Keys,
    pub(super) drag: Option<Drag>,
    /// The limit that a drag has run into, until it is told.
    pub(super) limit_met: Option<Phrase>,
    pub(super) hover: Option<Vec2>,
    pub(super) zoom_anchor: Option<ZoomAnchor>,
    pub(super) page: PageSize,
    pub(super) brush: Tile,
    pub(super) play_view: Option<PlayView>,
    /// How far from their starts the bodies are drawn, part of the way through a move.
    pub(super) offsets: Vec<(ShapeId, Vector)>,
}

impl Editor {
    pub fn new(preset: &'static Preset, tools: Tools) -> Self {
        Self {
            document: Document::of(Arc::new(Opened::of_preset(preset)), 0),
            history: History::default(),
            revision: 0,
            last_serial: 0,
            tools,
            selected: ShapeId::A,
            is_chosen: false,
            vertex: 0,
            note_focus: None,
            keys: Keys::default(),
            drag: None,
            limit_met: None,
            hover: None,
            zoom_anchor: None,
            page: PageSize::of_width(800.0),
            brush: Tile::Solid,
            play_view: None,
            offsets: Vec::new(),
        }
    }

    /// The scene as it is drawn, saved and exported.
    pub fn scene(&self) -> Scene {
        self.document.shown()
    }

    /// While this number stays the same, so does the scene.
    pub fn revision(&self) -> u64 {
        self.revision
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

    /// After a save, a reset goes back to what was saved.
    pub fn saved_to(&mut self, path: &Path, scene: &Scene) {
        if self.document.start.file.as_deref() == Some(path) {
            self.document.start =
                Arc::new(Opened { scene: scene.clone(), ..Opened::clone(&self.document.start) });
        }
    }

    /// All that `resume` needs to go on from here.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Goes back to a document that this editor has held, as one step of undo.
    pub fn resume(&mut self, document: Document) {
        self.finish_gesture();
        self.note_focus = None;
        self.replace(document);
        self.finish_gesture();
    }

    pub fn camera(&self) -> Camera {
        let y_axis = self.play_view.map_or(self.document.scene.y_axis(), |play| play.y_axis);
        Camera::on_page(self.framing(), y_axis, self.page)
    }

    pub fn set_offsets(&mut self, offsets: Vec<(ShapeId, Vector)>) {
        self.offsets = offsets;
    }

    pub fn offset_of(&self, id: ShapeId) -> Vector {
        self.offsets.iter().find(|(moved, _)| *moved == id).map_or(Vector::ZERO, |&(_, offset)| offset)
    }

    /// The camera that puts this body's start where the body is drawn, so that it is held where it shows.
    pub(super) fn camera_on(&self, id: ShapeId, mut camera: Camera) -> Camera {
        camera.framing.centre = camera.framing.centre.moved(-self.offset_of(id));
        camera
    }

    pub fn set_page(&mut self, page: PageSize) {
        self.page = page;
    }

    /// An undo may have taken the selected obstacle away.
    pub fn selected(&self) -> ShapeId {
        if self.bodies().has(self.selected) { self.selected } else { ShapeId::A }
    }

    /// The selected shape, if the user has picked it.
    pub fn chosen(&self) -> Option<ShapeId> {
        (self.is_chosen && self.note_focus.is_none()).then(|| self.selected())
    }

    pub(super) fn choose(&mut self, id: ShapeId) {
        (self.selected, self.is_chosen) = (id, true);
    }

    pub fn choose_the_selected_shape(&mut self) {
        self.let_go_of_note();
        self.is_chosen = true;
    }

    /// As at the start: the keys are A's, and no shape shows its numbers.
    pub fn select_nothing(&mut self) {
        (self.selected, self.is_chosen) = (ShapeId::A, false);
    }

    pub fn choose_nothing(&mut self) {
        self.let_go_of_note();
        self.is_chosen = false;
    }

    pub(super) fn bodies(&self) -> &Bodies {
        &self.document.scene.bodies
    }

    pub fn selected_vertex(&self, of: ShapeId) -> usize {
        if of == self.selected() {
            self.vertex.min(self.shape(of).vertex_count().saturating_sub(1))
        } else {
            0
        }
    }

    /// A beginner's lesson offers fewer tools, until its scene has a turned rect or several obstacles.
    pub fn tools(&self) -> Tools {
        let bodies = self.bodies();
        let is_turned = |shape: &Shape| matches!(shape, Shape::TurnedRect(_));
        if self.document.scene.method() == Method::Tutorial && bodies.has_one_obstacle() {
            // That test knows no turned shapes, so a turn would put the exact test in its place.
            Tools::Basic
        } else if bodies.has_one_obstacle() && !is_turned(bodies.a()) && !is_turned(bodies.first_obstacle()) {
            self.tools
        } else {
            Tools::All
        }
    }

    pub fn has_keys_held(&self) -> bool {
        self.keys.any_held()
    }

    pub fn is_busy(&self) -> bool {
        self.has_keys_held() || self.drag.is_some()
    }

    pub(super) fn shape(&self, id: ShapeId) -> &Shape {
        self.document.scene.bodies.shape(id)
    }

    /// A change that is part of a longer gesture, such as scrubbing a number or typing a caption.
    pub(super) fn adjust(&mut self, change: impl FnOnce(&mut Scene)) {
        self.history.begin(&self.document);
        self.revision += 1;
        let scene = &mut self.document.scene;
        change(scene);
        scene.drop_what_does_not_apply();
    }

    /// A change that is one step of undo.
    pub fn change(&mut self, change: impl FnOnce(&mut Scene)) {
        self.finish_gesture();
        self.adjust(change);
        self.finish_gesture();
    }

    pub fn finish_gesture(&mut self) {
        self.keys.let_go();
        self.drag = None;
        self.finish_typing_note();
        self.history.end(&self.document);
    }

    /// A change to the shapes that may run into their limits. After an error nothing has changed.
    pub(super) fn try_to(
        &mut self,
        change: impl FnOnce(&mut Bodies) -> Result<(), Phrase>,
    ) -> Result<(), Phrase> {
        let mut bodies = self.bodies().clone();
        change(&mut bodies)?;
        bodies.check_limits()?;
        self.adjust(|scene| scene.bodies = bodies);
        Ok(())
    }

    /// For a shape that may have more vertices than the one that it replaces.
    pub(super) fn try_to_put(&mut self, id: ShapeId, shape: Shape) -> Result<(), Phrase> {
        self.try_to(|bodies| {
            *bodies.shape_mut(id) = shape;
            Ok(())
        })
    }

    pub(super) fn put(&mut self, id: ShapeId, shape: Shape) {
        self.adjust(|scene| *scene.bodies.shape_mut(id) = shape);
    }
}
