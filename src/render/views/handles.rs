//! The handles of a shape. The editor drags them, and a figure keeps its labels clear of them.

use crate::geometry::{Bodies, Shape, ShapeId, Vec2};
use crate::overlap::overlaps;
use crate::render::picture::Camera;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    Body,
    /// An end of a segment or capsule, or a polygon's vertex.
    Vertex(usize),
    Corner(usize),
    Radius,
    /// The middle of the edge that starts at this vertex.
    NewVertex(usize),
    Turn,
    /// Beside an obstacle: adds copies of it in that direction, edge to edge.
    Tile(Direction),
    /// The tip of its move.
    Motion,
    /// The cells of a tile map, which a drag paints.
    Cells,
}

/// On the screen, whichever way y points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
}

/// The handles that appear outside a selected shape, where a figure would put its labels.
pub fn outer_handles(bodies: &Bodies, id: ShapeId, camera: &Camera) -> Vec<(Handle, Vec2)> {
    let (shape, tiles) = (bodies.shape(id), tile_handles(bodies, id, camera));
    let has_tile_above = tiles.iter().any(|(handle, _)| *handle == Handle::Tile(Direction::Up));
    let clearance = if has_tile_above { 40.0 } else { 24.0 };
    let turn = can_turn(shape).then(|| (Handle::Turn, turning_handle(shape, clearance, camera)));
    turn.into_iter().chain(tiles).collect()
}

/// One handle beside each free side of an axis-aligned rect that is an obstacle.
fn tile_handles(bodies: &Bodies, id: ShapeId, camera: &Camera) -> Vec<(Handle, Vec2)> {
    let shape = bodies.shape(id);
    if id == ShapeId::A || !matches!(shape, Shape::Rect(_)) {
        return Vec::new();
    }
    let around = camera.area(shape.bounds()).grown(14.0);
    let place = |direction| match direction {
        Direction::Left => Vec2::new(around.min.x, around.centre().y),
        Direction::Right => Vec2::new(around.max.x, around.centre().y),
        Direction::Up => Vec2::new(around.centre().x, around.min.y),
        Direction::Down => Vec2::new(around.centre().x, around.max.y),
    };
    let is_free = |at: Vec2| {
        let point = Shape::Point(camera.to_plane(at));
        bodies.shapes().all(|other| !overlaps(other, &point))
    };
    let handles = Direction::ALL.map(|direction| (Handle::Tile(direction), place(direction)));
    handles.into_iter().filter(|&(_, at)| is_free(at)).collect()
}

/// It is above the shape. A rect's handle turns with the rect.
fn turning_handle(shape: &Shape, clearance: f64, camera: &Camera) -> Vec2 {
    let on_page = camera.area(shape.bounds());
    let Some(rect) = shape.unturned_rect() else {
        return Vec2::new(on_page.centre().x, on_page.min.y - clearance);
    };
    let up = camera.pixels(camera.units(Vec2::new(0.0, -1.0)).turned(shape.angle().to_f64().to_radians()));
    on_page.centre() + up * (rect.size.y.abs().to_f64() * camera.scale / 2.0 + clearance)
}

pub fn can_turn(shape: &Shape) -> bool {
    !matches!(shape, Shape::Point(_) | Shape::Circle(_) | Shape::Tiles(_))
}
