//! What the pointer may take hold of, as it is drawn over the figure.

use super::room::Room;
use super::state::FigureState;
use crate::geometry::{Shape, ShapeId, Vec2};
use crate::lab::editor::Target;
use crate::render::views::{Grip, GripStyle, Handle};

impl FigureState {
    /// In the room, A is not where its handles are.
    fn is_a_in_play(&self) -> bool {
        self.room().is_some() && self.editor().selected() == ShapeId::A
    }

    /// What is being dragged, or else what a press would take. In Breakout a press only steers.
    pub fn pointed_at(&self) -> Option<Target> {
        let is_on_the_player = self.editor.hover().is_some_and(|at| self.is_on_the_player(at));
        if is_on_the_player && !self.editor.is_dragging() || self.room().is_some_and(Room::is_carried) {
            return Some(Target { of: ShapeId::A, handle: Handle::Body });
        }
        self.editor.pointed_at().filter(|_| !self.is_playing_breakout())
    }

    /// The shape that a press would pick up, or the cell that it would paint.
    pub fn hovered_shape(&self) -> Option<Shape> {
        let Target { of, handle } = self.pointed_at().filter(|_| !self.editor.is_dragging())?;
        match handle {
            Handle::Cells => self.editor.hovered_cell(of),
            Handle::Body | Handle::Radius if !self.is_a_in_play() => {
                let shape = self.scene().bodies.shape(of);
                (!shape.is_a_tile_map()).then(|| shape.moved(self.editor.offset_of(of)))
            }
            _ => None,
        }
    }

    pub fn grips(&self) -> Vec<Grip> {
        let editor = self.editor();
        if self.is_a_in_play() {
            return Vec::new();
        }
        let (pointed_at, selected, scene) = (self.pointed_at(), editor.selected(), editor.scene());
        let is_a_polygon = matches!(scene.bodies.shape(selected), Shape::Polygon(_));
        let grip = |(target, at): (Target, Vec2)| {
            let style = match target.handle {
                Handle::Motion => GripStyle::Round,
                _ if target.of != selected => GripStyle::Quiet,
                Handle::Corner(_) | Handle::Vertex(_) | Handle::Body | Handle::Cells => GripStyle::Corner,
                Handle::Radius => GripStyle::Round,
                Handle::NewVertex(_) | Handle::Tile(_) => GripStyle::Plus,
                Handle::Turn => GripStyle::Turn,
            };
            let is_chosen = is_a_polygon
                && target.of == selected
                && target.handle == Handle::Vertex(editor.selected_vertex(selected));
            Grip { at, style, lit: pointed_at == Some(target) || is_chosen }
        };
        editor.handles().into_iter().map(grip).collect()
    }
}
