//! Fits a figure into its space in the page. Only the reader's own choice changes its height.

use super::free_corner::{HIDES_NOTHING, least_hiding};
use crate::geometry::Vec2;
use crate::render::picture::{Corner, PageSize, Picture};
use crate::render::views::{Figure, Shown, Style};

const NARROWEST: f64 = 200.0;
/// Text does not shrink with the shapes, so a drawing that is lower than this gets crowded.
const ROOMY_HEIGHT: f64 = 312.0;
const MOST_HEADROOM: f64 = 130.0;
/// With a smaller zoom than this, a label has less than 9 pixels.
const READABLE_ZOOM: f64 = 0.7;
/// A drawing that is lower than this, in its own pixels, has no space for its labels.
const LOWEST_DRAWING: f64 = 240.0;
const SMALLEST_ZOOM: f64 = 0.2;
const ZOOM_STEP: f64 = 0.94;
/// On a phone, the drawing gives up this fraction of its height to keep the band readable.
const GIVEN_TO_THE_BAND: f64 = 0.1;
/// About the space that the buttons and the hint need.
const TOOLS: Vec2 = Vec2::new(400.0, 36.0);

/// What the page has for the figure, in the page's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    pub width: f64,
    /// That of the picture whose place the figure takes. With none, the figure may choose.
    pub height: Option<f64>,
}

/// The drawing is above, and the band of its caption, steps and code is below. Lengths are in the page's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub size: Vec2,
    /// The drawing starts lower if the buttons need a strip of their own.
    pub top_of_the_drawing: f64,
    pub top_of_the_band: f64,
    /// The page's pixels to each pixel of the drawing.
    pub zoom: f64,
    band_zoom: f64,
    /// The drawing's size in its own pixels.
    pub page: PageSize,
    /// Where the buttons are.
    pub corner: Corner,
}

impl Layout {
    /// For a figure whose buttons are elsewhere. One that would be too small in the given height chooses its own.
    pub fn of(figure: &Figure, space: Space) -> Self {
        Self::within(figure, space, 0.0).unwrap_or_else(|| Self::at_full_size(figure, space.width, 0.0))
    }

    /// The buttons lie over a free corner of the drawing, or else in a strip above it, if there is space for one.
    pub fn with_tools(figure: &Figure, space: Space) -> Self {
        let within = Self::within(figure, space, 0.0);
        let mut layout = within.unwrap_or_else(|| Self::at_full_size(figure, space.width, 0.0));
        match within {
            _ if layout.move_the_tools_aside(figure) => layout,
            Some(_) => Self::within(figure, space, TOOLS.y).unwrap_or(layout),
            None => Self::at_full_size(figure, space.width, TOOLS.y),
        }
    }

    fn at_full_size(figure: &Figure, width: f64, strip: f64) -> Self {
        let width = width.clamp(1.0, Style::FIGURE_WIDTH);
        let zoom = (width / NARROWEST).min(1.0);
        let headroom = (ROOMY_HEIGHT - 0.6 * width).clamp(0.0, MOST_HEADROOM);
        let band = (Shown::of(figure).band(width / zoom).size.y * zoom).ceil();
        let drawing = (height_of_the_view(figure, width) + headroom * zoom).round();
        Self::stacked(figure, width, [strip, drawing, band], zoom)
    }

    fn within(figure: &Figure, space: Space, strip: f64) -> Option<Self> {
        let size = Vec2::new(space.width.max(1.0), space.height?);
        let (shown, view) = (Shown::of(figure), height_of_the_view(figure, size.x));
        let zoom_of_the_picture = size.x / Style::FIGURE_WIDTH;
        let readable_band = shown.band(size.x / READABLE_ZOOM).size.y * READABLE_ZOOM;
        let left_over = (size.y - view).max(0.0);
        let band = if readable_band == 0.0 || zoom_of_the_picture < READABLE_ZOOM {
            readable_band.ceil().min((left_over + GIVEN_TO_THE_BAND * view).round())
        } else {
            left_over.round()
        };
        let drawing = size.y - strip - band;
        if drawing <= strip {
            return None;
        }
        let zoom = (drawing / ROOMY_HEIGHT).clamp(READABLE_ZOOM, 1.0).min(drawing / LOWEST_DRAWING);
        let zoom = zoom.min(size.x / NARROWEST).max(zoom_of_the_picture);
        let mut layout = Self::stacked(figure, size.x, [strip, drawing, band], zoom);
        layout.band(&shown);
        (layout.band_zoom >= 0.7 * zoom_of_the_picture).then_some(layout)
    }

    fn stacked(figure: &Figure, width: f64, [strip, drawing, band]: [f64; 3], zoom: f64) -> Self {
        // A picture's height is rounded, which is no reason to move its shapes.
        let spare = (drawing - height_of_the_view(figure, width)).trunc();
        Self {
            size: Vec2::new(width, strip + drawing + band),
            top_of_the_drawing: strip,
            top_of_the_band: strip + drawing,
            zoom,
            band_zoom: zoom.max(READABLE_ZOOM),
            page: PageSize { width: width / zoom, headroom: spare / zoom },
            corner: Corner::TopLeft,
        }
    }

    /// From a place on the canvas.
    pub fn on_the_drawing(&self, at: Vec2) -> Vec2 {
        (at - Vec2::new(0.0, self.top_of_the_drawing)) * self.zoom.recip()
    }

    pub fn sized<'a>(&self, figure: Figure<'a>) -> Figure<'a> {
        let PageSize { width, headroom } = self.page;
        Figure { style: Style { width, headroom, ..figure.style }, ..figure }
    }

    pub fn has_small_text(&self) -> bool {
        self.zoom.min(self.band_zoom) < 0.95 * READABLE_ZOOM
    }

    /// The band with its zoom. Words that outgrow their space shrink, and stay so, or they would flicker in a drag.
    pub fn band(&mut self, shown: &Shown) -> (Picture, f64) {
        loop {
            let band = shown.band(self.size.x / self.band_zoom);
            // The band ends in a margin, of which a little may be lost.
            let fits = (band.size.y - 6.0) * self.band_zoom <= self.size.y - self.top_of_the_band;
            if fits || self.band_zoom < SMALLEST_ZOOM {
                return (band, self.band_zoom);
            }
            self.band_zoom *= ZOOM_STEP;
        }
    }

    /// Returns whether the buttons now hide nothing.
    pub fn move_the_tools_aside(&mut self, figure: &Figure) -> bool {
        if self.top_of_the_drawing > 0.0 {
            return true;
        }
        let (corner, hidden) = least_hiding(&self.sized(*figure), TOOLS * self.zoom.recip(), self.corner);
        self.corner = corner;
        hidden <= HIDES_NOTHING
    }
}

fn height_of_the_view(figure: &Figure, width: f64) -> f64 {
    let view = figure.scene.framing().size;
    width * view.y / view.x
}
