//! Snap to touch.

use super::Editor;
use super::reshape::out_of_range;
use crate::geometry::{Shape, ShapeId, Tile, TileMap, Vector};
use crate::language::{Phrase, excerpt, phrase};
use crate::motion::{
    Effort, MinimumTranslation, Snap, SnapKind, minimum_translation, nearest_cell, snap_to_touch,
};

impl Editor {
    pub(super) fn snap(&mut self) -> Result<Phrase, Phrase> {
        // A level stays where it is.
        let moving = if self.shape(self.selected()).is_a_tile_map() { ShapeId::A } else { self.selected() };
        let still =
            if moving == ShapeId::A { ShapeId::Obstacle(self.obstacle_at_hand()) } else { ShapeId::A };
        let snap = match self.shape(still) {
            Shape::Tiles(map) => snap_to_cells(self.shape(moving), map)?,
            still => snap_to_touch(self.shape(moving), still).ok_or_else(out_of_range)?,
        };
        let (framing, before) = (self.framing(), self.shape(moving).bounds());
        self.put(moving, self.shape(moving).moved(snap.slide));
        // Someone who has zoomed in on a part of the shape keeps that view, as long as it shows any.
        let after = self.shape(moving).bounds();
        if framing.holds(before) && !framing.holds(after) || framing.part_of(after).is_none() {
            self.fit();
        }
        let letter = |id| if id == ShapeId::A { "A" } else { "B" };
        let [moving, still] = [moving, still].map(|id| excerpt(self.bodies().name(id).unwrap_or(letter(id))));
        Ok(match snap.kind {
            SnapKind::Touching => phrase!("{moving} touches {still} exactly", moving, still),
            SnapKind::Overlapping => phrase!(
                "No 9-decimal position touches exactly here, so {moving} took the nearest one that overlaps",
                moving
            ),
        })
    }
}

/// A leaves the filled cells by the shortest way, and then touches the nearest one. One-way cells count too.
fn snap_to_cells(a: &Shape, map: &TileMap) -> Result<Snap, Phrase> {
    let filled = map.grid().all().cells().filter(|&cell| map.is_filled(cell));
    let out = match minimum_translation(a, &Shape::Tiles(map.painted(filled, Tile::Solid)), Effort::Full) {
        MinimumTranslation::NotNeeded => Vector::ZERO,
        MinimumTranslation::Found { on_grid, .. } if a.move_within_limit(on_grid) == on_grid => on_grid,
        MinimumTranslation::Found { .. } => return Err(out_of_range()),
        MinimumTranslation::GivenUp => return Err(phrase!("No way out of these cells was found")),
    };
    let outside = a.moved(out);
    let cell = nearest_cell(&outside, map).ok_or(phrase!("The map has no filled cell to touch"))?;
    let snap = snap_to_touch(&outside, &map.shape_of(cell)).ok_or_else(out_of_range)?;
    Ok(Snap { slide: out + snap.slide, ..snap })
}
