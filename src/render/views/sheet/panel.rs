//! Finds a corner for a block of text, such as the readout or a legend.
//!
//! Only the shapes and notes decide the corner, so a panel does not move when its text or the marks change.

use crate::geometry::{Bodies, Shape, Vec2, Which};
use crate::render::picture::{Area, Camera, Corner, Outline, ring_edges};
use crate::render::views::Handle;
use crate::render::views::figure::Figure;
use crate::render::views::handles::outer_handles;
use crate::render::views::labels::Labels;

/// For each step from the first layout to a more cramped one.
const COST_OF_LATER_LAYOUT: f64 = 1.5;
/// How far the intervals' bars reach in from the top and the right.
const BARS: f64 = 36.0;

pub struct Panel {
    /// The first is the preferred one.
    pub corners: &'static [Corner],
    /// The size of its smallest layout.
    pub least_size: Vec2,
}

/// One possible layout of a panel.
pub struct Layout<T> {
    pub content: T,
    pub covers: Vec<Area>,
}

/// The frame, without margins for the grid's numbers and the intervals' bars.
fn space(frame: Area) -> Area {
    let size = frame.size();
    let (side, top) = ((size.x / 22.0).min(36.0), (size.y / 7.0 - 28.0).clamp(6.0, 40.0));
    Area { min: Vec2::new(side + 4.0, top), max: frame.max - Vec2::new(side, (size.y / 16.0).min(30.0)) }
}

/// The same, but with no margins above and below, for a panel that must avoid a shape.
pub fn tall_space(frame: Area) -> Area {
    let Area { min, max } = space(frame);
    Area { min: Vec2::new(min.x, 8.0), max: Vec2::new(max.x, frame.max.y - 8.0) }
}

/// The areas for a panel, the best first. On a narrow page, the bars are wider than the usual margins.
pub fn spaces(frame: Area) -> [Area; 3] {
    let usual = space(frame);
    let inside_the_bars = Area {
        min: Vec2::new(usual.min.x, usual.min.y.max(BARS)),
        max: Vec2::new(usual.max.x.min(frame.max.x - BARS), usual.max.y),
    };
    [usual, tall_space(frame), inside_the_bars]
}

impl Panel {
    /// `layouts` gives the ways to fill a corner, the largest first. The chosen area is reserved.
    pub fn place<T>(
        &self,
        labels: &mut Labels,
        figure: &Figure,
        layouts: impl Fn(Corner) -> Vec<Layout<T>>,
    ) -> Option<Layout<T>> {
        let (mut corners, space) = (self.corners.to_vec(), space(figure.camera().frame));
        corners.sort_by_cached_key(|corner| crowding(figure, corner.of(space, self.least_size)));
        // The dots on a moving shape must not push a panel out of its corner.
        let is_taken = |area| {
            if figure.at_rest.is_some() { labels.is_taken_by_words(area) } else { labels.is_taken(area) }
        };
        let clashes = |layout: &Layout<T>| layout.covers.iter().filter(|&&area| is_taken(area)).count();
        let cost = |(index, layout): &(usize, Layout<T>)| {
            let covering = layout.covers.iter().map(|&area| labels.cost_of_covering(area));
            covering.fold(0.0, f64::max) + COST_OF_LATER_LAYOUT * *index as f64
        };
        let best_in = |corner| {
            let free = layouts(corner).into_iter().enumerate().filter(|(_, layout)| clashes(layout) == 0);
            free.min_by(|one, other| cost(one).total_cmp(&cost(other))).map(|(_, layout)| layout)
        };
        let least_clashing = || corners.iter().copied().flat_map(&layouts).min_by_key(clashes);
        let chosen = corners.iter().copied().find_map(best_in).or_else(least_clashing)?;
        for &area in &chosen.covers {
            labels.reserve(area);
        }
        Some(chosen)
    }

    /// For a panel that is left out if it would cover a shape.
    pub fn empty_corner(&self, figure: &Figure, space: Area) -> Option<Corner> {
        let is_empty =
            |corner: &Corner| crowding(figure, corner.of(space, self.least_size)) == Crowding::Empty;
        self.corners.iter().copied().find(is_empty)
    }
}

/// From the best place for text to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Crowding {
    Empty,
    /// Within a shape, on its move, or under its handle for turning.
    Readable,
    /// By an outline or a note.
    Crossed,
}

fn crowding(figure: &Figure, area: Area) -> Crowding {
    let (bodies, camera, area) =
        (figure.at_rest.unwrap_or(&figure.scene.bodies), &figure.camera(), area.grown(4.0));
    if figure.scene.notes.iter().filter_map(|note| note.placed(camera)).any(|note| note.area.meets(area)) {
        return Crowding::Crossed;
    }
    let mut is_within_a_shape = false;
    for shape in bodies.shapes().filter(|shape| camera.area(shape.bounds()).meets(area)) {
        if let Shape::Tiles(map) = shape {
            // The cells are faded behind a panel. In a game they scroll, and the panel must not jump.
            is_within_a_shape |= camera.framing.holds(map.bounds());
            continue;
        }
        let outline = Outline::of_shape(shape, camera, area.grown(12.0));
        if ring_edges(&outline.ring).any(|edge| area.is_crossed_by(edge)) {
            return Crowding::Crossed;
        }
        is_within_a_shape |= outline.contains(area.centre());
    }
    let is_on_the_move = figure.analysis.journey().is_none() && is_passed_over(bodies, camera, area);
    if is_within_a_shape || is_on_the_move || is_under_a_handle(bodies, camera, area) {
        Crowding::Readable
    } else {
        Crowding::Empty
    }
}

fn is_under_a_handle(bodies: &Bodies, camera: &Camera, area: Area) -> bool {
    let mut handles = Which::BOTH.into_iter().flat_map(|of| outer_handles(bodies, of.into(), camera));
    handles.any(|(handle, at)| handle == Handle::Turn && area.grown(8.0).contains(at))
}

fn is_passed_over(bodies: &Bodies, camera: &Camera, area: Area) -> bool {
    bodies.movers().any(|(id, motion)| {
        let start = camera.area(bodies.shape(id).bounds());
        let path = [start.centre(), start.centre() + camera.pixels(motion.to_f64())];
        Area::centred(area.centre(), area.size() + start.size()).is_crossed_by(path)
    })
}
