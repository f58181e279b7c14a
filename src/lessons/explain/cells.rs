//! The cells of a tile map that matter to a query: those that are looked at, and those that A meets.

use std::collections::BTreeMap;
use std::ops::Range;

use super::hit::SAME_TIME;
use crate::geometry::{Block, Bounds, Cell, Number, Segment, Shape, TileMap, Vector};
use crate::motion::{Hit, LegKind, Travel, cells_met_along, nearest_cell, time_of_impact};

/// How the broad phase finds its cells.
#[derive(Clone, Debug)]
pub enum Search {
    /// Under the box round A, or round its whole move.
    UnderABox(Bounds),
    /// Under the box round each leg of a path.
    AlongAPath,
    /// From cell to cell, in this order.
    AlongARay(Segment, Vec<Cell>),
}

#[derive(Clone, Debug)]
pub struct CellsTested {
    /// The map's number among the obstacles.
    pub obstacle: usize,
    pub search: Search,
    /// No cell is in two of them.
    pub looked_at: Vec<Block>,
    /// Row by row. Of a ray's, only the one that stops it.
    pub met: Vec<Cell>,
    /// The one that is hit, or else the nearest. `None` if the map is empty.
    pub deciding: Option<Cell>,
}

/// What is asked of one map.
#[derive(Clone, Copy)]
pub struct CellQuery<'a> {
    pub a: &'a Shape,
    pub obstacle: usize,
    pub map: &'a TileMap,
    /// Among all the obstacles.
    pub hit: Option<Hit>,
}

impl CellQuery<'_> {
    pub fn under_the_box(self, motion: Vector) -> CellsTested {
        let area = self.a.bounds().swept(motion);
        let met = cells_met_along(self.a, self.map, motion);
        self.found(Search::UnderABox(area), vec![self.map.grid().under(area)], met)
    }

    pub fn along_a_path(self, travel: &Travel) -> CellsTested {
        let (mut blocks, mut met) = (Vec::new(), Vec::new());
        for leg in &travel.legs {
            // These responses look only where a step ends.
            let (from, wanted, went) = match leg.kind {
                LegKind::Unchecked | LegKind::Frame { .. } => (leg.end(), Vector::ZERO, Vector::ZERO),
                _ => (leg.from, leg.wanted, leg.went),
            };
            let a = self.a.moved(from);
            blocks.push(self.map.grid().under(a.bounds().swept(wanted)));
            met.extend(cells_met_along(&a, self.map, went));
        }
        // A stop is rounded away from the surface, and so may be a billionth short of it.
        met.extend(travel.hits().filter_map(|hit| self.cell_of(hit)));
        met.sort_unstable();
        met.dedup();
        self.found(Search::AlongAPath, without_overlaps(&blocks), met)
    }

    pub fn along_a_ray(self, ray: Segment) -> CellsTested {
        let (end, until) = self.hit.map_or((ray.end, 1.0), |hit| (hit.point.nearest_point(), hit.time));
        let near =
            self.map.grid().cells_along(Bounds::at(ray.start).grown(Number::SMALLEST), ray.start.to(end));
        let entered = |cell| {
            let time = time_of_impact(&Shape::Point(ray.start), &self.map.shape_of(cell), ray.direction())?;
            (time.to_f64() <= until + SAME_TIME).then_some((time, cell))
        };
        let mut steps: Vec<_> = near.filter_map(entered).collect();
        steps.sort();
        let walk: Vec<_> = steps.into_iter().map(|(_, cell)| cell).collect();
        let looked_at = without_overlaps(&Vec::from_iter(walk.iter().copied().map(Block::of_one)));
        let met = Vec::from_iter(self.hit.and_then(|hit| self.cell_of(hit)));
        self.found(Search::AlongARay(ray, walk), looked_at, met)
    }

    fn cell_of(self, hit: Hit) -> Option<Cell> {
        hit.cell.filter(|_| hit.obstacle == self.obstacle)
    }

    fn found(self, search: Search, looked_at: Vec<Block>, met: Vec<Cell>) -> CellsTested {
        let hit = self.hit.and_then(|hit| self.cell_of(hit));
        let deciding = hit.or(met.first().copied()).or_else(|| nearest_cell(self.a, self.map));
        CellsTested { obstacle: self.obstacle, search, looked_at, met, deciding }
    }
}

impl CellsTested {
    /// The filled cells among those that are looked at. Each gets an exact test.
    pub fn tested<'a>(&'a self, map: &'a TileMap) -> impl Iterator<Item = Cell> + 'a {
        self.looked_at.iter().flat_map(Block::cells).filter(|&cell| map.is_filled(cell))
    }
}

/// The same cells, as runs along each row.
fn without_overlaps(blocks: &[Block]) -> Vec<Block> {
    let mut rows: BTreeMap<usize, Vec<Range<usize>>> = BTreeMap::new();
    for block in blocks.iter().filter(|block| block.count() > 0) {
        block.rows.clone().for_each(|row| rows.entry(row).or_default().push(block.columns.clone()));
    }
    let mut runs: Vec<Block> = Vec::new();
    for (row, mut ranges) in rows {
        ranges.sort_by_key(|columns| columns.start);
        for columns in ranges {
            match runs.last_mut() {
                Some(run) if run.rows.start == row && columns.start <= run.columns.end => {
                    run.columns.end = run.columns.end.max(columns.end);
                }
                _ => runs.push(Block { columns, rows: row..row + 1 }),
            }
        }
    }
    runs
}
