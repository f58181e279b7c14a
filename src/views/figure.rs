//! A scene as a picture, layer by layer.

use super::labels::Labels;
use super::{Background, Sheet, Style, band, construction, grid, map, readout, shapes, sweep};
use crate::explain::Analysis;
use crate::geometry::{Vec2, Which};
use crate::picture::{Area, Camera, Picture};
use crate::scene::{Layer, Scene};

/// How much of a move is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Moment {
    #[default]
    Whole,
    /// Up to this share of it, with A drawn there.
    At(f64),
}

#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub scene: &'a Scene,
    pub analysis: &'a Analysis,
    pub style: Style,
    pub moment: Moment,
    /// The index of the step whose marks stand out.
    pub highlight: Option<usize>,
}

impl<'a> Figure<'a> {
    pub fn new(scene: &'a Scene, analysis: &'a Analysis, style: Style) -> Self {
        Self { scene, analysis, style, moment: Moment::Whole, highlight: None }
    }

    pub fn camera(&self) -> Camera {
        Camera::new(self.scene.framing(), self.scene.y_axis(), self.style.width)
    }

    /// Known before anything is drawn, so that a picture that is too large can be refused.
    pub fn size(&self) -> Vec2 {
        self.camera().frame.size() + Vec2::new(0.0, band::set(self, 0.0).size.y)
    }

    pub fn draw(&self) -> Picture {
        let (camera, layers, palette) = (self.camera(), self.scene.layers(), self.style.theme.palette());
        let band = band::set(self, camera.frame.max.y);
        let picture = Picture::new(camera.frame.size() + Vec2::new(0.0, band.size.y));
        let mut sheet =
            Sheet { picture, camera, palette, style: self.style, labels: Labels::within(camera.frame) };
        if self.style.background == Background::Paper {
            sheet.picture.area(Area::sized(Vec2::default(), sheet.picture.size), palette.paper.fill());
        }
        sheet.picture.clip(Some(camera.frame));
        sweep::draw_swept_area(&mut sheet, self);
        if layers.has(Layer::Grid) {
            grid::draw_lines(&mut sheet);
        }
        map::draw_regions(&mut sheet, self);
        for which in [Which::B, Which::A] {
            shapes::draw(&mut sheet, self, which);
        }
        sweep::draw_ghosts(&mut sheet, self);
        construction::draw(&mut sheet, self);
        if layers.has(Layer::Readout) {
            readout::draw(&mut sheet, self);
        }
        map::draw_legend(&mut sheet, self);
        if layers.has(Layer::Labels) {
            sheet.labels.place(&mut sheet.picture);
        }
        if layers.has(Layer::Grid) {
            grid::draw_numbers(&mut sheet);
        }
        sheet.picture.clip(None);
        sheet.picture.items.extend(band.items);
        sheet.picture
    }
}
