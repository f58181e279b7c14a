//! Drags. Each but a stroke of paint is worked out from the state at the press, so nothing jumps or drifts.

use super::gesture::{Drag, Purpose};
use super::target::{NoteFocus, NotePart, NoteTarget};
use super::{Button, Editor, Target, reshape};
use crate::geometry::{Bodies, Number, Point, Segment, Shape, ShapeId, Vec2, Vector};
use crate::language::Phrase;
use crate::render::views::Handle;

/// A press that travels less than this many pixels is a click, and draws nothing.
const CLICK_TRAVEL: f64 = 3.0;

impl Editor {
    /// What is being dragged, or else what a press would take.
    pub fn pointed_at(&self) -> Option<Target> {
        match self.drag.as_ref().map(|drag| drag.purpose) {
            Some(Purpose::Reshape(target)) => Some(target),
            Some(Purpose::MayPaint(stroke) | Purpose::Paint(stroke)) => {
                Some(Target { of: stroke.of, handle: Handle::Cells })
            }
            Some(_) => None,
            None => self.shape_target_at(self.hover?),
        }
    }

    /// What a press here would take, unless that is a note.
    pub fn shape_target_at(&self, at: Vec2) -> Option<Target> {
        self.target_at(at).filter(|_| self.note_target_at(at).is_none())
    }

    /// The part of a note that is being dragged, or else that a press would take.
    pub fn pointed_part_of_note(&self) -> Option<NotePart> {
        match self.drag.as_ref().map(|drag| drag.purpose) {
            Some(Purpose::Note(target)) => Some(target.part),
            Some(_) => None,
            None => self.note_target_at(self.hover?).map(|target| target.part),
        }
    }

    pub fn bodies_before_drag(&self) -> Option<&Bodies> {
        self.drag.as_ref().map(|drag| &drag.original)
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Why a drag has done less than it asked for.
    pub fn take_limit_met(&mut self) -> Option<Phrase> {
        self.limit_met.take()
    }

    pub fn hover(&self) -> Option<Vec2> {
        self.hover
    }

    pub(super) fn can_draw_a(&self) -> bool {
        matches!(self.shape(ShapeId::A), Shape::Segment(_)) && !self.is_following()
    }

    pub(super) fn press(&mut self, button: Button, at: Vec2) {
        // The second press of a double click comes after the click has opened a note.
        let is_on_the_typed_note =
            self.note_target_at(at).is_some_and(|target| Some(target.index) == self.typed_note());
        if self.drag.is_some() || is_on_the_typed_note {
            return;
        }
        self.finish_gesture();
        self.hover = Some(at);
        let note = self.note_target_at(at);
        self.note_focus = note.map(|target| NoteFocus::Selected(target.index));
        if button == Button::Edit {
            self.is_chosen &= self.shape_target_at(at).is_some_and(|target| target.of == self.selected());
        }
        let purpose = match (button, note, self.target_at(at)) {
            (Button::Pan, ..) => Purpose::Pan,
            (_, Some(NoteTarget { part: NotePart::Remove, .. }), _) => {
                self.remove_selected_note();
                return self.finish_gesture();
            }
            (_, Some(target), _) => Purpose::Note(target),
            (_, None, Some(Target { of, handle: Handle::Cells })) if self.chosen() == Some(of) => {
                Purpose::Paint(self.stroke_from(of, at))
            }
            (_, None, Some(Target { of, handle: Handle::Cells })) => {
                Purpose::MayPaint(self.stroke_from(of, at))
            }
            (_, None, Some(target)) => Purpose::Reshape(self.take_hold_of(target)),
            _ if self.can_draw_a() => Purpose::MayDraw,
            _ => return,
        };
        let (original, original_notes) = (self.bodies().clone(), self.document.scene.notes.clone());
        let camera = match purpose {
            Purpose::Reshape(target) => self.camera_on(target.of, self.camera()),
            _ => self.camera(),
        };
        self.drag = Some(Drag { purpose, from: at, camera, original, original_notes });
        if let Purpose::Reshape(Target { handle: Handle::Tile(_), .. }) | Purpose::Paint(_) = purpose {
            self.point(at);
        }
    }

    fn take_hold_of(&mut self, mut target: Target) -> Target {
        self.selected = target.of;
        if let Handle::NewVertex(index) = target.handle
            && self.add_vertex_after(target.of, index).is_ok()
        {
            target.handle = Handle::Vertex(index + 1);
        }
        if let Handle::Vertex(index) = target.handle {
            self.vertex = index;
        }
        target
    }

    pub(super) fn point(&mut self, at: Vec2) {
        self.hover = Some(at);
        let Some(mut drag) = self.drag.take() else { return };
        match drag.purpose {
            _ if (at - drag.from).length() < CLICK_TRAVEL => {}
            Purpose::MayDraw => (drag.purpose, self.selected) = (Purpose::Draw, ShapeId::A),
            Purpose::MayPaint(stroke) => drag.purpose = Purpose::Paint(stroke),
            _ => {}
        }
        match drag.purpose {
            Purpose::MayDraw | Purpose::MayPaint(_) => {}
            Purpose::Paint(stroke) => drag.purpose = Purpose::Paint(self.paint(stroke, at)),
            Purpose::Pan => self.pan_from(&drag.camera, at - drag.from),
            Purpose::Note(target) => self.drag_note(&drag, target, at),
            Purpose::Draw => self.put(
                ShapeId::A,
                Shape::Segment(Segment::new(drag.camera.to_grid(drag.from), drag.camera.to_grid(at))),
            ),
            Purpose::Reshape(Target { of, handle: Handle::Motion }) => {
                let tip = drag
                    .carried(Point::default().moved(drag.original.motion_of(of).unwrap_or_default()), at)
                    .within_limit();
                self.adjust(|scene| scene.bodies.set_motion_of(of, Some(Point::default().to(tip))));
            }
            Purpose::Reshape(Target { of, handle: Handle::Tile(direction) }) => {
                let pitch = drag.camera.pixels(self.tile_pitch(drag.original.shape(of), direction).to_f64());
                let further = ((at - drag.from).dot(pitch) / pitch.dot(pitch)).clamp(0.0, 1000.0);
                self.lay_row(&drag.original, of, direction, 1 + further as usize);
            }
            Purpose::Reshape(target) => {
                if let Some(shape) = drag.reshaped(target, at) {
                    self.put(target.of, shape);
                }
            }
        }
        self.drag = Some(drag);
    }

    pub(super) fn release(&mut self, button: Button, at: Vec2) {
        if let Some(drag) =
            self.drag.as_ref().filter(|drag| (drag.purpose == Purpose::Pan) == (button == Button::Pan))
        {
            // Only a click brings out a shape's numbers. After every drag they would cover the explanation.
            let (purpose, is_a_click) = (drag.purpose, (at - drag.from).length() < CLICK_TRAVEL);
            self.is_chosen |= is_a_click && matches!(purpose, Purpose::Reshape(_));
            self.point(at);
            if let (true, Purpose::MayDraw | Purpose::MayPaint(_)) = (is_a_click, purpose)
                && let Some(map) = self.map_at(at)
            {
                self.choose(map);
            }
            self.finish_gesture();
        }
    }

    pub(super) fn double_click(&mut self, at: Vec2) {
        if let Some(NoteTarget { index, part: NotePart::Text }) = self.note_target_at(at) {
            self.finish_gesture();
            self.note_focus = Some(NoteFocus::Typing(index));
        } else if let Some(Target { of, handle: Handle::Vertex(index) }) = self.target_at(at) {
            self.finish_gesture();
            (self.selected, self.vertex, self.note_focus) = (of, index, None);
            // A segment's end or a triangle's corner cannot be removed.
            if self.remove_vertex(of, index).is_ok() {
                self.finish_gesture();
            }
        }
    }
}

impl Drag {
    fn reshaped(&self, target: Target, at: Vec2) -> Option<Shape> {
        let shape = self.original.shape(target.of);
        let core = if shape.is_a_tile_map() { Vec::new() } else { shape.core() };
        match target.handle {
            _ if at == self.from => Some(shape.clone()),
            Handle::Vertex(index) => Some(reshape::with_point(shape, index, self.carried(core[index], at))),
            Handle::Corner(index) => Some(reshape::with_corner(
                shape,
                index,
                self.carried(core[index], at),
                self.camera.grid_step(),
            )),
            Handle::Radius => {
                let [first, last] = [core[0], core[core.len() - 1]].map(|end| self.camera.to_page(end));
                let reach = |at: Vec2| {
                    if first == last {
                        (at - first).length()
                    } else {
                        (last - first).unit().cross(at - first).abs()
                    }
                };
                let radius = self.nudged(shape.radius(), (reach(at) - reach(self.from)) / self.camera.scale);
                reshape::with_number(shape, shape.kind().fields().len() - 1, radius.max(Number::ZERO)).ok()
            }
            Handle::Turn => {
                let middle = self.camera.to_page(shape.bounds().centre());
                let [before, after] = [self.from, at].map(|pointer| self.camera.units(pointer - middle));
                reshape::turned(shape, before.cross(after).atan2(before.dot(after)).to_degrees().round())
            }
            Handle::Body | Handle::NewVertex(_) | Handle::Motion | Handle::Tile(_) | Handle::Cells => {
                let first = shape.written_points()[0];
                let way: Vector = first.to(self.carried(first, at));
                Some(shape.moved(shape.move_within_limit(way)))
            }
        }
    }
}
