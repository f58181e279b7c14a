//! The tile maps of a figure. Only the cells that matter are coloured: lit if the broad phase looks at
//! them, blue if they are tested, and red if A meets them.

use super::figure::Figure;
use super::sheet::Sheet;
use crate::geometry::{Axis, Block, Cell, ShapeId, Tile, TileMap, Vec2};
use crate::language::Quantity;
use crate::lessons::explain::{CellsTested, Search};
use crate::render::picture::{Face, ring_edges};
use crate::scene::Layer;

/// More cells of one colour than this are merged into a surface.
const MOST_DRAWN_SINGLY: usize = 60;
const NUMBER_SIZE: f64 = 11.0;

fn tested<'a>(figure: &Figure<'a>) -> impl Iterator<Item = (&'a TileMap, &'a CellsTested)> + use<'a> {
    let bodies = &figure.scene.bodies;
    let with_its_map =
        |cells: &'a CellsTested| Some((bodies.shape(ShapeId::Obstacle(cells.obstacle)).tile_map()?, cells));
    figure.analysis.cells.iter().filter_map(with_its_map)
}

/// Lit cells need no letters or numbers, so even a plain figure has them.
fn shows_the_broad_phase(figure: &Figure) -> bool {
    figure.scene.layers().has(Layer::Construction)
}

pub fn draw_surfaces(sheet: &mut Sheet, figure: &Figure) {
    let palette = sheet.palette;
    for (map, cells) in tested(figure).filter(|_| shows_the_broad_phase(figure)) {
        sheet.picture.rings(sheet.in_view(map).rings(&cells.looked_at), palette.highlight.faded(0.3).fill());
    }
    for (_, map) in figure.scene.bodies.tile_maps() {
        let view = sheet.in_view(map);
        if view.seen.count() == 0 {
            continue;
        }
        if view.has_large_cells() && figure.scene.layers().has(Layer::Grid) {
            sheet.picture.lines(view.lines(), palette.muted.faded(0.2).stroke(1.0));
        } else {
            sheet.picture.area(view.area(&view.seen), palette.border.outline(1.0));
        }
        sheet.tile_surface(map, palette.muted);
    }
}

pub fn draw_verdicts(sheet: &mut Sheet, figure: &Figure) {
    for (map, cells) in tested(figure) {
        if shows_the_broad_phase(figure) {
            let missed = cells.tested(map).filter(|cell| cells.met.binary_search(cell).is_err());
            draw_in_colour(sheet, map, &Vec::from_iter(missed), false);
        }
        draw_in_colour(sheet, map, &cells.met, true);
    }
}

fn draw_in_colour(sheet: &mut Sheet, map: &TileMap, cells: &[Cell], verdict: bool) {
    let (view, colour) = (sheet.in_view(map), sheet.verdict_colour(verdict));
    if cells.len() > MOST_DRAWN_SINGLY {
        return sheet.tile_surface(&map.with_only(cells), colour);
    }
    for &cell in cells {
        if !view.has_large_cells() {
            sheet.picture.rings(view.rings([&Block::of_one(cell)]), colour.fill());
        } else if map.tile(cell) == Tile::OneWay {
            // It is open but for its face, which has to stay in sight.
            let (area, face) = (view.area(&Block::of_one(cell)), view.face(&Block::of_one(cell)));
            sheet.picture.area(area, colour.faded(0.1).fill());
            sheet.picture.dashes(ring_edges(&area.corners()), colour.stroke(1.4));
            sheet.picture.lines([face], colour.stroke(4.0));
        } else {
            sheet.solid(&map.shape_of(cell), verdict);
        }
    }
}

/// The columns and the rows of the followed map, or of the first. They take the place of the grid's numbers.
pub fn draw_numbers(sheet: &mut Sheet, figure: &Figure) {
    let maps = figure.scene.bodies.tile_maps();
    let Some((number, map)) = maps.min_by_key(|&(number, _)| number != figure.analysis.obstacle) else {
        return;
    };
    let view = sheet.in_view(map);
    if view.seen.count() == 0 {
        return;
    }
    let lit = tested(figure).find_map(|(_, cells)| match cells.search {
        Search::UnderABox(area) if cells.obstacle == number && shows_the_broad_phase(figure) => {
            Some(map.grid().under(area))
        }
        _ => None,
    });
    let whole = view.area(&view.seen);
    for axis in [Axis::X, Axis::Y] {
        let along = |block: &Block| if axis == Axis::X { block.columns.clone() } else { block.rows.clone() };
        let widest = Face::Bold.at(NUMBER_SIZE).extent(&along(&view.seen).end.to_string());
        let space = if axis == Axis::X { widest.x + 6.0 } else { widest.y + 4.0 };
        let mut steps = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
        let Some(step) = steps.find(|&step| step as f64 * view.cell_size(axis) >= space) else { continue };
        for index in along(&view.seen).filter(|index| index % step == 0) {
            let cell =
                if axis == Axis::X { Cell { row: 0, column: index } } else { Cell { row: index, column: 0 } };
            let middle = sheet.camera.to_page(map.grid().rect_of(cell).bounds().centre());
            let centre = match axis {
                Axis::X => Vec2::new(middle.x, (whole.min.y - 10.0).max(10.0)),
                Axis::Y => {
                    Vec2::new((whole.min.x - 5.0 - widest.x / 2.0).max(4.0 + widest.x / 2.0), middle.y)
                }
            };
            let is_lit = lit.as_ref().is_some_and(|block| block.count() > 0 && along(block).contains(&index));
            let (font, colour) = if is_lit {
                (Face::Bold.at(NUMBER_SIZE), sheet.palette.quantity(Quantity::Along(axis)))
            } else {
                (Face::Sans.at(NUMBER_SIZE), sheet.palette.muted.faded(0.85))
            };
            sheet.grid_number(&index.to_string(), centre, font, colour, 2.0);
        }
    }
}
