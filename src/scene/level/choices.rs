//! What a level's file does not say: which layers count, which cells are solid, and how large they are.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::contents::{CellKind, Form, Level, Mark};
use crate::geometry::{Tile, Vector};

#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    /// By their places in the level.
    pub layers: BTreeSet<usize>,
    /// A mark that is not here is empty.
    pub(super) tiles: BTreeMap<Mark, Tile>,
    pub cell_size: Vector,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    ToggleLayer(usize),
    Tile(Mark, Tile),
    /// Of every kind that is not blank.
    AllTiles(Tile),
    CellSize(Vector),
}

/// Parts of the names that people give to the layer that a game collides with. An earlier one is a stronger hint.
const NAMES_OF_WALLS: [&str; 10] =
    ["colli", "碰撞", "solid", "wall", "obstacle", "block", "platform", "terrain", "bound", "ground"];

impl Choices {
    pub fn tile(&self, mark: Mark) -> Tile {
        self.tiles.get(&mark).copied().unwrap_or_default()
    }
}

impl Level {
    /// The kinds of cell in these layers, the commonest first.
    pub fn kinds(&self, layers: &BTreeSet<usize>) -> Vec<CellKind> {
        let mut counts = BTreeMap::<Mark, usize>::new();
        for cells in layers.iter().filter_map(|&layer| self.layers[layer].cells()) {
            cells.counts().iter().for_each(|(&mark, count)| *counts.entry(mark).or_default() += count);
        }
        let mut kinds = Vec::from_iter(counts.into_iter().map(|(mark, count)| CellKind { mark, count }));
        kinds.sort_by_key(|kind| (kind.mark.is_blank(), Reverse(kind.count)));
        kinds
    }

    pub(super) fn filled_kinds(&self, layers: &BTreeSet<usize>) -> Vec<CellKind> {
        self.kinds(layers).into_iter().filter(|kind| !kind.mark.is_blank()).collect()
    }

    /// `None` if there are several layers of cells to choose among.
    pub(super) fn obvious_layers(&self) -> Option<BTreeSet<usize>> {
        let of_cells = self.layers.iter().filter(|layer| layer.cells().is_some());
        (of_cells.count() <= 1).then(|| (0..self.layers.len()).collect())
    }

    /// The sets of layers that the user may mean, the likeliest first.
    pub(super) fn likely_layers(&self) -> impl Iterator<Item = BTreeSet<usize>> {
        let mut places = Vec::from_iter(0..self.layers.len());
        places.sort_by_cached_key(|&place| {
            let layer = &self.layers[place];
            let name = layer.name.to_lowercase().replace("background", "").replace("foreground", "");
            let rank = NAMES_OF_WALLS.iter().position(|part| name.contains(part));
            (rank.unwrap_or(usize::MAX), layer.cells().is_none())
        });
        self.obvious_layers().into_iter().chain(places.into_iter().map(|place| [place].into()))
    }

    /// A first offer for the window, where the user sees it and can change it.
    pub(super) fn guessed_tiles(&self, layers: &BTreeSet<usize>) -> BTreeMap<Mark, Tile> {
        let mut kinds = self.filled_kinds(layers);
        let mut all_cells =
            layers.iter().filter_map(|&layer| self.layers[layer].cells()).flat_map(|cells| cells.marks());
        let is_a_wall = |mark: Mark| matches!(mark, Mark::Letter('#' | 'X' | 'x' | 'W' | '█'));
        // With no blank cell, the commonest kind is the floor or the sky.
        if kinds.len() > 1 && all_cells.all(|cell| cell.is_some_and(|mark| !mark.is_blank())) {
            kinds.remove(kinds.iter().position(|kind| !is_a_wall(kind.mark)).unwrap_or(0));
        }
        let has_walls = kinds.iter().any(|kind| is_a_wall(kind.mark));
        let tile = |(place, kind): (usize, &CellKind)| match kind.mark {
            Mark::Number(_) => (kind.mark, Tile::Solid),
            mark if is_a_wall(mark) || place == 0 && !has_walls => (mark, Tile::Solid),
            Mark::Letter('-') => (kind.mark, Tile::OneWay),
            mark => (mark, Tile::Empty),
        };
        kinds.iter().enumerate().map(tile).collect()
    }

    pub fn changed(&self, choices: &Choices, change: Change) -> Choices {
        let mut new = choices.clone();
        match change {
            Change::ToggleLayer(layer) => {
                if self.form != Form::Tiled {
                    new.layers = [layer].into();
                } else if !new.layers.remove(&layer) {
                    new.layers.insert(layer);
                }
                // The kinds that the user has seen stay as they are.
                let seen =
                    self.kinds(&choices.layers).into_iter().map(|kind| (kind.mark, choices.tile(kind.mark)));
                new.tiles = self.guessed_tiles(&[layer].into());
                new.tiles.extend(seen);
            }
            Change::Tile(mark, tile) => new.tiles.extend([(mark, tile)]),
            Change::AllTiles(tile) => {
                new.tiles.extend(self.filled_kinds(&new.layers).iter().map(|kind| (kind.mark, tile)))
            }
            Change::CellSize(size) => new.cell_size = self.cell_size.unwrap_or(size),
        }
        new
    }
}
