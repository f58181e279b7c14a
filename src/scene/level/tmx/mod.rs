//! Tiled's .tmx maps. The `tiled` crate reads the copy that `copy` makes, and this file takes its layers.
//!
//! | job | file |
//! |---|---|
//! | a copy with no tilesets or templates, which is safe to read | `copy` |
//! | the size of a layer's data, before it is unpacked | `data` |
//! | objects as shapes | `objects` |
//! | XML, and the messages for a damaged map | `xml` |

mod copy;
mod data;
mod objects;
mod xml;

use std::collections::BTreeSet;
use std::io::{self, Cursor};
use std::path::Path;

use tiled::{ChunkData, LayerTileData, LayerType, Loader, TileLayer};

use super::contents::{Cells, Contents, Form, Layer, Level, Mark, Neighbours};
use super::rows::check_cells_in_all;
use crate::geometry::{BadMap, Number, Point, TileMap, Vector};
use crate::language::{Phrase, phrase};
use objects::{Objects, out_of_range, vector};
use xml::damaged;

pub fn read(text: &str, neighbours: Neighbours) -> Result<Level, Phrase> {
    let copy = copy::of(text, neighbours)?;
    let bytes: std::sync::Arc<[u8]> = copy.xml.into_bytes().into();
    let mut loader = Loader::with_reader(move |_: &Path| io::Result::Ok(Cursor::new(bytes.clone())));
    let map = loader.load_tmx_map("map.tmx").map_err(damaged)?;
    let cell = vector(map.tile_width as f32, map.tile_height as f32)?;
    if cell.x.min(cell.y) == Number::ZERO {
        return Err(BadMap::CellWithNoArea.into());
    }
    let mut found = Found {
        cell,
        shaped_tiles: copy.shaped_tiles,
        layers: Vec::new(),
        objects: Objects::default(),
        cells: 0,
    };
    map.layers().try_for_each(|layer| found.add(layer, "", Point::default()))?;
    let Found { mut layers, objects, .. } = found;
    let notes = Vec::from_iter(copy.notes.into_iter().chain(objects.notes()));
    // An empty layer is no choice, unless there is nothing else: a new map opens, to be painted.
    let blank = layers.iter().position(|layer| layer.cells().is_some());
    match blank {
        _ if !layers.iter().all(Layer::is_empty) => layers.retain(|layer| !layer.is_empty()),
        Some(blank) => layers = vec![layers.swap_remove(blank)],
        None => {
            let cause = phrase!("the Tiled map has no layer of tiles, and no object that can be an obstacle");
            return Err(notes.into_iter().fold(cause, Phrase::above));
        }
    }
    Ok(Level { form: Form::Tiled, layers, cell_size: Some(cell), start: objects.start, notes })
}

struct Found {
    cell: Vector,
    shaped_tiles: BTreeSet<Mark>,
    layers: Vec<Layer>,
    objects: Objects,
    /// In all the layers.
    cells: usize,
}

impl Found {
    /// A hidden layer counts too, since the one that a game collides with is often hidden.
    fn add(&mut self, layer: tiled::Layer, groups: &str, origin: Point) -> Result<(), Phrase> {
        let origin = in_range(origin.moved(vector(layer.offset_x, layer.offset_y)?))?;
        let own_name =
            if layer.name.is_empty() { (self.layers.len() + 1).to_string() } else { layer.name.clone() };
        let (name, mut notes) = (format!("{groups}{own_name}"), Vec::new());
        let contents = match layer.layer_type() {
            LayerType::Group(group) => {
                return group.layers().try_for_each(|inner| self.add(inner, &format!("{name}/"), origin));
            }
            LayerType::Image(_) => return Ok(()),
            LayerType::Objects(objects) => {
                Contents::Shapes(self.objects.shapes_of(objects.object_data(), origin)?)
            }
            LayerType::Tiles(tiles) => {
                let cells = self.cells_of(&tiles, origin)?;
                if let Some(tile) = cells.counts().keys().find(|mark| self.shaped_tiles.contains(mark)) {
                    notes.push(phrase!(
                        "the tileset's own collision shapes are not read, so a tile such as {tile} fills its whole cell; draw a slope as a polygon in an object layer",
                        tile
                    ));
                }
                Contents::Cells(cells)
            }
        };
        self.layers.push(Layer { name, contents, notes });
        Ok(())
    }

    fn cells_of(&mut self, layer: &TileLayer, origin: Point) -> Result<Cells, Phrase> {
        let [columns, rows] = extent_of(layer);
        TileMap::check_size(columns.len(), rows.len())?;
        self.cells += columns.len() * rows.len();
        check_cells_in_all(self.cells)?;
        let tile_at = |x, y| match layer {
            TileLayer::Finite(finite) => finite.get_tile_data(x, y).map(mark_of),
            TileLayer::Infinite(infinite) => infinite.get_tile_data(x, y).map(mark_of),
        };
        let marks = rows.clone().flat_map(|y| columns.clone().map(move |x| tile_at(x, y))).collect();
        let along = |side: Number, count: i32| {
            let billionths = side
                .billionths()
                .checked_mul(count.into())
                .filter(|all| all.abs() <= Number::LIMIT.billionths());
            billionths.map(Number::from_billionths).ok_or_else(out_of_range)
        };
        let offset = Vector::new(along(self.cell.x, columns.start)?, along(self.cell.y, rows.start)?);
        Ok(Cells::new(in_range(origin.moved(offset))?, columns.len(), marks))
    }
}

fn in_range(point: Point) -> Result<Point, Phrase> {
    if point.within_limit() == point { Ok(point) } else { Err(out_of_range()) }
}

/// The copy has one tileset, which starts at 1. So this is the number that the file has for the tile.
fn mark_of(tile: &LayerTileData) -> Mark {
    Mark::of_number(i64::from(tile.id()) + 1)
}

/// The columns and the rows. An infinite layer is cut down to its tiles.
fn extent_of(layer: &TileLayer) -> [std::ops::Range<i32>; 2] {
    let infinite = match layer {
        TileLayer::Finite(finite) => return [0..finite.width() as i32, 0..finite.height() as i32],
        TileLayer::Infinite(infinite) => infinite,
    };
    let side = ChunkData::WIDTH as i32;
    let filled = infinite.chunk_data().flat_map(|((across, down), chunk)| {
        let places = (0..side).flat_map(move |y| (0..side).map(move |x| (x, y)));
        places
            .filter(|&(x, y)| chunk.get_tile_data(x, y).is_some())
            .map(move |(x, y)| [across * side + x, down * side + y])
    });
    let around = filled.map(|place| place.map(|at| at..at + 1)).reduce(|all, one| {
        [0, 1].map(|axis| all[axis].start.min(one[axis].start)..all[axis].end.max(one[axis].end))
    });
    let around = around.unwrap_or([0..side, 0..side]);
    // From 0, the cells keep the numbers that Tiled shows for them.
    let from_zero = around.clone().map(|range| range.start.min(0)..range.end);
    if TileMap::check_size(from_zero[0].len(), from_zero[1].len()).is_ok() { from_zero } else { around }
}
