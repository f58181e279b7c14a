//! Painting and erasing the cells of a tile map. One drag is one stroke, and one step of undo.

use super::gesture::Stroke;
use super::tile_maps::grown_to_hold;
use super::{Editor, Target};
use crate::geometry::{
    Axis, Bounds, Cell, Number, Point, Rect, Segment, Shape, ShapeId, Tile, TileMap, Vec2, Vector,
};
use crate::language::phrase;
use crate::overlap::overlaps;
use crate::render::views::Handle;

impl Editor {
    /// What a stroke paints.
    pub fn brush(&self) -> Tile {
        self.brush
    }

    /// The chosen map comes first. It reaches one cell past its edge, where a stroke makes it grow.
    pub(super) fn map_at(&self, at: Vec2) -> Option<ShapeId> {
        let point = self.camera().to_plane(at);
        let under_the_pointer = self.bodies().tile_maps().filter_map(|(number, map)| {
            let (id, size) = (ShapeId::Obstacle(number), map.grid().first_cell.size);
            let is_chosen = self.chosen() == Some(id);
            let margin = if is_chosen { size.x.abs().min(size.y.abs()) } else { Number::ZERO };
            let order = (!is_chosen, tile_at(map, point) == Tile::Empty);
            map.bounds().grown(margin).meets(Bounds::at(point)).then_some((id, order))
        });
        under_the_pointer.min_by_key(|&(_, order)| order).map(|(id, _)| id)
    }

    pub(super) fn cells_at(&self, at: Vec2) -> Option<Target> {
        let of = self.map_at(at)?;
        // Until the map is chosen, a drag from an empty cell draws a segment anew, as it does on any empty place.
        let draws_a = self.can_draw_a()
            && self.chosen() != Some(of)
            && tile_at(self.shape(of).tile_map()?, self.camera().to_plane(at)) == Tile::Empty;
        (!draws_a).then_some(Target { of, handle: Handle::Cells })
    }

    /// The cell under the pointer, which may lie just outside this map.
    pub fn hovered_cell(&self, of: ShapeId) -> Option<Shape> {
        let (grid, point) = (self.shape(of).tile_map()?.grid(), self.camera().to_plane(self.hover?));
        let offset =
            |axis| grid.cell_size(axis).times_ratio(grid.divide(axis, point.on(axis)).floor as i64, 1);
        Some(Shape::Rect(grid.first_cell).moved(Vector::new(offset(Axis::X), offset(Axis::Y))))
    }

    /// A stroke that starts on a cell of the brush's kind erases.
    pub(super) fn stroke_from(&self, of: ShapeId, at: Vec2) -> Stroke {
        let last = self.camera().to_plane(at);
        let erases = self.shape(of).tile_map().is_some_and(|map| tile_at(map, last) == self.brush);
        Stroke { of, tile: if erases { Tile::Empty } else { self.brush }, last }
    }

    /// Paints every cell on the line from the last place, so a fast drag leaves no gaps.
    pub(super) fn paint(&mut self, Stroke { of, tile, last }: Stroke, at: Vec2) -> Stroke {
        let line = Segment::new(last, self.camera().to_plane(at));
        if let Some(map) = self.shape(of).tile_map().cloned() {
            let painted = |map: &TileMap| Shape::Tiles(map.painted(cells_on(line, map), tile));
            let may_grow = tile != Tile::Empty && self.chosen() == Some(of);
            if !may_grow || map.grid().cell_at(line.end).is_some() {
                self.put(of, painted(&map));
            } else if let Err(cause) =
                grown_to_hold(&map, line.end).and_then(|grown| self.try_to_put(of, painted(&grown)))
            {
                self.limit_met = Some(phrase!("The map cannot grow to there: {cause}", cause));
                self.put(of, painted(&map));
            }
        }
        Stroke { of, tile, last: line.end }
    }
}

fn tile_at(map: &TileMap, point: Point) -> Tile {
    map.grid().cell_at(point).map_or(Tile::Empty, |cell| map.tile(cell))
}

/// Each cell is taken without its far sides, so a stroke along a grid line paints only one row.
fn cells_on(line: Segment, map: &TileMap) -> impl Iterator<Item = Cell> {
    let grid = map.grid();
    let short_of = |side: Number| side - Number::from_billionths(side.billionths().signum());
    let size = Vector::new(short_of(grid.cell_size(Axis::X)), short_of(grid.cell_size(Axis::Y)));
    grid.cells_along(Bounds::at(line.start), line.direction()).filter(move |&cell| {
        overlaps(&Shape::Segment(line), &Shape::Rect(Rect { size, ..grid.rect_of(cell) }))
    })
}
