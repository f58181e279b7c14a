//! Drags. Each is worked out from the state at the press, so nothing jumps or drifts.

use super::gesture::{Drag, Purpose};
use super::{Button, Command, Editor, Handle, Target, reshape};
use crate::geometry::{Number, Point, Segment, Shape, ShapeId, Vec2, Vector};

/// A press that travels less than this many pixels is a click, and draws nothing.
const CLICK_TRAVEL: f64 = 3.0;

impl Editor {
    /// What is being dragged, or else what a press would take.
    pub fn pointed_at(&self) -> Option<Target> {
        match self.drag.as_ref().map(|drag| drag.purpose) {
            Some(Purpose::Reshape(target)) => Some(target),
            Some(_) => None,
            None => self.target_at(self.hover?),
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub(super) fn press(&mut self, button: Button, at: Vec2) {
        if self.drag.is_some() {
            return;
        }
        self.finish_gesture();
        self.hover = Some(at);
        let purpose = match (button, self.target_at(at)) {
            (Button::Pan, _) => Purpose::Pan,
            (Button::Edit, Some(target)) => Purpose::Reshape(self.take_hold_of(target)),
            (Button::Edit, None) if matches!(self.shape(ShapeId::A), Shape::Segment(_)) => Purpose::MayDraw,
            (Button::Edit, None) => return,
        };
        self.drag = Some(Drag { purpose, from: at, camera: self.camera(), original: self.pair().clone() });
        if let Purpose::Reshape(Target { handle: Handle::Tile(_), .. }) = purpose {
            self.point(at);
        }
    }

    fn take_hold_of(&mut self, mut target: Target) -> Target {
        self.selected = target.of;
        if let Handle::NewVertex(index) = target.handle
            && let Some(shape) = reshape::with_vertex_after(self.shape(target.of), index)
            && self.try_to_put(target.of, shape).is_ok()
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
        if drag.purpose == Purpose::MayDraw && (at - drag.from).length() >= CLICK_TRAVEL {
            (drag.purpose, self.selected) = (Purpose::Draw, ShapeId::A);
        }
        match drag.purpose {
            Purpose::MayDraw => {}
            Purpose::Pan => self.pan_from(&drag.camera, at - drag.from),
            Purpose::Draw => {
                self.put(ShapeId::A, Shape::Segment(Segment::new(drag.on_grid(drag.from), drag.on_grid(at))))
            }
            Purpose::Reshape(Target { handle: Handle::Motion, .. }) => {
                let tip = drag
                    .carried(Point::default().moved(drag.original.motion.unwrap_or_default()), at)
                    .within_limit();
                self.adjust(|scene| scene.pair.motion = Some(Point::default().to(tip)));
            }
            Purpose::Reshape(Target { of, handle: Handle::Tile(direction) }) => {
                let pitch =
                    drag.camera.pixels(self.tile_pitch(drag.original.shape(of), direction).measured());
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
        if self.drag.as_ref().is_some_and(|drag| (drag.purpose == Purpose::Pan) == (button == Button::Pan)) {
            self.point(at);
            self.finish_gesture();
        }
    }

    pub(super) fn double_click(&mut self, at: Vec2) {
        if let Some(Target { of, handle: Handle::Vertex(index) }) = self.target_at(at) {
            // A segment's end or a triangle's corner just stays.
            self.run(Command::SelectVertex(of, index)).and_then(|_| self.run(Command::RemoveVertex)).ok();
        }
    }
}

impl Drag {
    fn on_grid(&self, at: Vec2) -> Point {
        let origin = Point::default();
        origin.moved(origin.to(self.camera.to_plane(at)).rounded_to(self.camera.grid_step())).within_limit()
    }

    /// A value after the pointer has added to it: on the grid once it has moved at all.
    fn nudged(&self, value: Number, units: f64) -> Number {
        let (by, grid_step) = (Number::nearest(units), self.camera.grid_step());
        if by.rounded_to(grid_step) == Number::ZERO { value } else { (value + by).rounded_to(grid_step) }
    }

    fn carried(&self, point: Point, at: Vec2) -> Point {
        let travel = self.camera.units(at - self.from);
        Point::new(self.nudged(point.x, travel.x), self.nudged(point.y, travel.y))
    }

    fn reshaped(&self, target: Target, at: Vec2) -> Option<Shape> {
        let shape = self.original.shape(target.of);
        let core = shape.core();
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
            Handle::Body | Handle::NewVertex(_) | Handle::Motion | Handle::Tile(_) => {
                let first = shape.written_points()[0];
                let way: Vector = first.to(self.carried(first, at));
                Some(shape.moved(shape.room_for(way)))
            }
        }
    }
}
