//! The edited state, and undo: a step for each gesture.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Paste;
use crate::geometry::TileMap;
use crate::lessons::course::Opened;
use crate::scene::{Framing, Scene, framing_of, view_of};

#[derive(Clone, Debug)]
pub struct Document {
    pub scene: Scene,
    /// Stays the same through edits. Whatever replaces the scene gets a new one.
    pub serial: u32,
    /// The preset or file that the scene was set from; a pasted one has none.
    pub origin: Option<Arc<Opened>>,
    /// What a reset goes back to: the preset or file that was opened last.
    pub start: Arc<Opened>,
    pub paste: Option<Arc<Paste>>,
    /// How a scene with no view was framed when it arrived. Edits must not move the camera.
    first_framing: Framing,
}

impl Document {
    pub fn of(start: Arc<Opened>, serial: u32) -> Self {
        let scene = start.scene.clone();
        Self {
            first_framing: scene.framing(),
            scene,
            serial,
            origin: Some(start.clone()),
            start,
            paste: None,
        }
    }

    /// With a scene that is framed afresh.
    pub fn holding(&self, scene: Scene) -> Self {
        Self { first_framing: scene.framing(), scene, ..self.clone() }
    }

    pub fn shown(&self) -> Scene {
        let view = view_of(self.first_framing);
        // A framing too wide to be written down cannot be held still, and follows the shapes instead.
        let must_pin = self.scene.view.is_none()
            && self.scene.framing() != self.first_framing
            && framing_of(view) == self.first_framing;
        Scene { view: if must_pin { Some(view) } else { self.scene.view }, ..self.scene.clone() }
    }

    pub fn framing(&self) -> Framing {
        self.shown().framing()
    }

    fn framed_like(mut self, other: &Self) -> Self {
        (self.scene.view, self.first_framing) = (other.scene.view, other.first_framing);
        self
    }
}

/// What undoing a step does to the view.
#[derive(Clone, Copy)]
enum Framed {
    /// Zooming and panning are not edits, so undo leaves them be.
    AsNow,
    AsThen,
}

struct Step {
    document: Document,
    framed: Framed,
    /// The memory of the tile maps that the step changes. The others are shared.
    bytes: usize,
}

#[derive(Default)]
pub struct History {
    before_gesture: Option<Document>,
    undone: Vec<Step>,
    done: VecDeque<Step>,
}

impl History {
    const MOST_STEPS: usize = 2000;
    const MOST_BYTES: usize = 64 << 20;

    pub fn begin(&mut self, document: &Document) {
        self.before_gesture.get_or_insert_with(|| document.clone());
    }

    pub fn end(&mut self, now: &Document) {
        let differs = |before: &Document| before.shown() != now.shown() || before.origin != now.origin;
        let Some(document) = self.before_gesture.take().filter(differs) else { return };
        let framed = if document.framing() == now.framing() { Framed::AsNow } else { Framed::AsThen };
        self.undone.clear();
        self.done.push_back(Step::back_to(document, now, framed));
        let mut bytes: usize = self.done.iter().map(|step| step.bytes).sum();
        while self.done.len() > Self::MOST_STEPS || bytes > Self::MOST_BYTES {
            bytes -= self.done.pop_front().map_or(0, |oldest| oldest.bytes);
        }
    }

    pub fn before_gesture(&self) -> Option<&Document> {
        self.before_gesture.as_ref()
    }

    /// Something has changed since the last step of undo ended.
    pub fn is_in_a_gesture(&self) -> bool {
        self.before_gesture.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.is_in_a_gesture()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, now: &mut Document) {
        self.undone.extend(self.done.pop_back().map(|step| step.take(now)));
    }

    pub fn redo(&mut self, now: &mut Document) {
        self.done.extend(self.undone.pop().map(|step| step.take(now)));
    }
}

impl Step {
    fn back_to(document: Document, now: &Document, framed: Framed) -> Self {
        let is_shared = |map| now.scene.bodies.tile_maps().any(|(_, other)| other.shares_its_cells_with(map));
        let maps = document.scene.bodies.tile_maps().map(|(_, map)| map);
        let bytes = maps.filter(|map| !is_shared(map)).map(TileMap::bytes).sum();
        Self { document, framed, bytes }
    }

    /// Returns the step that leads back.
    fn take(self, now: &mut Document) -> Self {
        let restored = match self.framed {
            Framed::AsNow => self.document.framed_like(now),
            Framed::AsThen => self.document,
        };
        Self::back_to(std::mem::replace(now, restored), now, self.framed)
    }
}
