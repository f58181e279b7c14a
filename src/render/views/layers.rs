//! A figure as a picture, layer by layer.

use super::band::{self, SetBand};
use super::figure::Figure;
use super::labels::Labels;
use super::sheet::Sheet;
use super::shown::Shown;
use super::style::Background;
use super::{
    cells, construction, gap, grid, journey, map, notes, numbers, ray, readout, regions, shapes, steady,
    sweep,
};
use crate::geometry::{Segment, Vec2};
use crate::render::picture::{Area, Picture};
use crate::scene::{Layer, Scene};

impl Figure<'_> {
    /// Known before anything is drawn, so that a picture that is too large can be refused.
    pub fn size(&self) -> Vec2 {
        let shown = Shown::of(self);
        shown.figure().camera().frame.size() + Vec2::new(0.0, self.band(&shown).picture.size.y)
    }

    pub fn draw(&self) -> Picture {
        let shown = Shown::of(self);
        shown.inked(shown.figure().draw_layers(self.scene, &shown.track, self.band(&shown).picture))
    }

    /// The drawing alone. A web page fits the band under it into whatever space is left.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn draw_without_the_band(&self, shown: &Shown) -> Picture {
        shown.inked(shown.figure().draw_layers(self.scene, &shown.track, Picture::default()))
    }

    fn band(&self, shown: &Shown) -> SetBand {
        band::set(shown, shown.figure().camera().frame.max.y, steady::least_heights(self))
    }

    /// In a pass or a question the bodies stand still, and only the `original` scene has their moves.
    fn draw_layers(&self, original: &Scene, track: &[Segment], band: Picture) -> Picture {
        let (camera, layers, palette) = (self.camera(), self.scene.layers(), self.style.theme.palette());
        let picture = Picture::new(camera.frame.size() + Vec2::new(0.0, band.size.y));
        let mut sheet = Sheet {
            picture,
            camera,
            palette,
            style: self.style,
            labels: Labels::within(camera.frame),
            answer_age: self.analysis.program().map(|program| program.age),
            above_the_tiles: None,
        };
        if self.style.background == Background::Paper {
            sheet.picture.area(Area::sized(Vec2::default(), sheet.picture.size), palette.paper.fill());
        }
        sheet.picture.clip(Some(camera.frame));
        // A response takes the place of the straight move and its frames.
        let goes_straight = self.analysis.journey().is_none();
        if goes_straight {
            sweep::draw_swept_area(&mut sheet, self);
        }
        // A tile map has a grid of its own.
        let has_a_map = self.scene.bodies.has_a_tile_map();
        if layers.has(Layer::Grid) && !has_a_map {
            grid::draw_lines(&mut sheet, self.scene.look());
        }
        shapes::draw_scenery(&mut sheet, &self.scene.scenery);
        cells::draw_surfaces(&mut sheet, self);
        sheet.above_the_tiles = has_a_map.then_some(sheet.picture.items.len());
        cells::draw_verdicts(&mut sheet, self);
        regions::draw(&mut sheet, self);
        map::draw_regions(&mut sheet, self);
        ray::draw_under_the_shapes(&mut sheet, self);
        sweep::draw_track(&mut sheet, track);
        shapes::draw(&mut sheet, self);
        if goes_straight {
            sweep::draw_ghosts(&mut sheet, self);
        }
        journey::draw(&mut sheet, self);
        if layers.has(Layer::Labels) {
            numbers::name_vertices(&mut sheet, self);
        }
        gap::draw(&mut sheet, self);
        construction::draw(&mut sheet, self);
        ray::draw(&mut sheet, self);
        notes::draw(&mut sheet, &self.scene.notes);
        if layers.has(Layer::Readout) {
            readout::draw(&mut sheet, self);
        }
        map::draw_legend(&mut sheet, self);
        if !layers.has(Layer::Labels) {
            sheet.labels.forget();
        }
        if layers.has(Layer::Numbers) {
            numbers::draw(&mut sheet, self, original);
        }
        sheet.labels.place(&mut sheet.picture);
        construction::clear_guides(&mut sheet);
        if layers.has(Layer::Grid) && !self.is_plain() {
            if has_a_map {
                cells::draw_numbers(&mut sheet, self);
            } else {
                grid::draw_numbers(&mut sheet);
            }
        }
        sheet.picture.clip(None);
        sheet.picture.items.extend(band.items);
        sheet.picture
    }
}
