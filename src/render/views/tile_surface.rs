//! A tile map as one surface: its merged cells, their outline, and a faint grid.

use super::sheet::Sheet;
use crate::geometry::{Axis, Block, Bounds, Cell, Grid, Tile, TileMap, Vec2};
use crate::render::picture::{Area, Camera, Colour};

/// A map with more blocks than this in view is drawn as shades, each for a square of cells.
const MOST_BLOCKS: usize = 10_000;
const SHADES: usize = 4;
/// In pixels. Smaller cells get no outline and no grid, which would cover them.
const SMALLEST_OUTLINED: f64 = 6.0;

/// The part of a grid that lies in an area of the page.
pub struct GridInView {
    pub grid: Grid,
    pub seen: Block,
    camera: Camera,
    within: Area,
}

impl GridInView {
    pub fn new(grid: Grid, camera: &Camera, within: Area) -> Self {
        let seen = grid.under(Bounds::between(camera.to_plane(within.min), camera.to_plane(within.max)));
        Self { grid, seen, camera: *camera, within }
    }

    /// In pixels.
    pub fn cell_size(&self, axis: Axis) -> f64 {
        self.grid.cell_size(axis).abs().to_f64() * self.camera.scale
    }

    pub fn has_large_cells(&self) -> bool {
        self.cell_size(Axis::X).min(self.cell_size(Axis::Y)) >= SMALLEST_OUTLINED
    }

    /// Every line is vertical or horizontal, so moving its ends into the area cuts it to the area.
    fn corner(&self, column: usize, row: usize) -> Vec2 {
        self.within.nearest_to(self.camera.to_page(self.grid.corner(column, row)))
    }

    pub fn area(&self, Block { columns, rows }: &Block) -> Area {
        Area::between(self.corner(columns.start, rows.start), self.corner(columns.end, rows.end))
    }

    /// The side on which one-way cells stop a shape.
    pub fn face(&self, Block { columns, rows }: &Block) -> [Vec2; 2] {
        [columns.start, columns.end].map(|column| self.corner(column, rows.start))
    }

    pub fn rings<'a>(&self, blocks: impl IntoIterator<Item = &'a Block>) -> Vec<Vec<Vec2>> {
        let in_view = blocks.into_iter().filter(|block| block.meets(&self.seen));
        in_view.map(|block| self.area(block).corners().into()).collect()
    }

    pub fn lines(&self) -> Vec<[Vec2; 2]> {
        let Block { columns, rows } = &self.seen;
        let vertical = (columns.start..=columns.end)
            .map(|column| [rows.start, rows.end].map(|row| self.corner(column, row)));
        let horizontal = (rows.start..=rows.end)
            .map(|row| [columns.start, columns.end].map(|column| self.corner(column, row)));
        vertical.chain(horizontal).collect()
    }

    /// The lines between the cells that are in a set and those that are not, each as long as it can be.
    pub fn outline(&self, is_in: impl Fn(Cell) -> bool) -> Vec<[Vec2; 2]> {
        let (Block { columns, rows }, mut lines) = (&self.seen, Vec::new());
        // One before the first wraps round to a number that is outside the grid too.
        let is_in =
            |column, row| column < self.grid.columns && row < self.grid.rows && is_in(Cell { row, column });
        for row in rows.start..=rows.end {
            let runs =
                runs(columns.clone(), |column| is_in(column, row) != is_in(column, row.wrapping_sub(1)));
            lines.extend(runs.map(|ends| ends.map(|column| self.corner(column, row))));
        }
        for column in columns.start..=columns.end {
            let runs = runs(rows.clone(), |row| is_in(column, row) != is_in(column.wrapping_sub(1), row));
            lines.extend(runs.map(|ends| ends.map(|row| self.corner(column, row))));
        }
        lines
    }
}

/// The start and the end of each stretch for which the test holds.
fn runs(
    mut indices: std::ops::Range<usize>,
    holds: impl Fn(usize) -> bool,
) -> impl Iterator<Item = [usize; 2]> {
    let end = indices.end;
    std::iter::from_fn(move || {
        let start = indices.find(|&index| holds(index))?;
        Some([start, indices.find(|&index| !holds(index)).unwrap_or(end)])
    })
}

impl Sheet {
    pub(super) fn in_view(&self, map: &TileMap) -> GridInView {
        GridInView::new(map.grid(), &self.camera, self.reach())
    }

    pub(super) fn tile_surface(&mut self, map: &TileMap, colour: Colour) {
        let view = self.in_view(map);
        let in_view = map.blocks().iter().filter(|(block, _)| block.meets(&view.seen));
        let blocks: Vec<_> = in_view.take(MOST_BLOCKS + 1).collect();
        // Small cells have no outline to set them off, so they are darker.
        let fill = colour.faded(if view.has_large_cells() { 0.22 } else { 0.55 });
        if blocks.len() > MOST_BLOCKS {
            for (shade, squares) in shades(map, &view.seen).iter().enumerate().skip(1) {
                self.picture.rings(view.rings(squares), fill.faded(shade as f64 / SHADES as f64).fill());
            }
            return;
        }
        let of_tile = |wanted| blocks.iter().filter(move |(_, tile)| *tile == wanted).map(|(block, _)| block);
        self.picture.rings(view.rings(of_tile(Tile::Solid)), fill.fill());
        self.picture.rings(view.rings(of_tile(Tile::OneWay)), fill.faded(0.4).fill());
        let faces: Vec<_> = of_tile(Tile::OneWay).map(|block| view.face(block)).collect();
        if view.has_large_cells() {
            let outline = view.outline(|cell| map.tile(cell) == Tile::Solid);
            self.picture.lines(outline.iter().copied(), colour.stroke(1.4));
            self.labels.avoid(outline);
            self.labels.avoid(faces.iter().copied());
        }
        self.picture.lines(faces, colour.stroke((view.cell_size(Axis::Y) / 5.0).clamp(0.5, 4.0)));
    }
}

/// For each shade from empty to full, the squares of cells that are about so full.
fn shades(map: &TileMap, seen: &Block) -> [Vec<Block>; SHADES + 1] {
    let side = seen.count().div_ceil(MOST_BLOCKS);
    let height = (side.isqrt() + 1).min(seen.rows.len());
    let width = side.div_ceil(height).max(2);
    let mut shades: [Vec<Block>; SHADES + 1] = Default::default();
    for top in seen.rows.clone().step_by(height) {
        for left in seen.columns.clone().step_by(width) {
            let (columns, rows) =
                (left..(left + width).min(seen.columns.end), top..(top + height).min(seen.rows.end));
            let filled_in =
                |row| map.row(row)[columns.clone()].iter().filter(|&&tile| tile != Tile::Empty).count();
            let filled: usize = rows.clone().map(filled_in).sum();
            let shade = &mut shades[(SHADES * filled).div_ceil(columns.len() * rows.len())];
            match shade.last_mut() {
                Some(before) if before.rows == rows && before.columns.end == left => {
                    before.columns.end = columns.end
                }
                _ => shade.push(Block { columns, rows }),
            }
        }
    }
    shades
}
