//! Which part of the plane a figure shows.

use crate::geometry::{Bodies, Bounds, Number, Point, Rect, Vec2, Vector};

/// The part of the plane that a picture shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    pub centre: Point,
    pub size: Vec2,
}

impl Framing {
    /// At the deepest zoom a gap of 0.000001 is 100 pixels wide.
    pub const NARROWEST: f64 = 8e-6;

    pub fn holds(self, bounds: Bounds) -> bool {
        let is_shown = |way: Vec2| way.x.abs() <= self.size.x * 0.5 && way.y.abs() <= self.size.y * 0.5;
        [bounds.low(), bounds.high()].iter().all(|&corner| is_shown(self.centre.to(corner).to_f64()))
    }

    /// As `part_of`, but what would fit in the frame is kept whole.
    pub fn part_or_all_of(self, bounds: Bounds) -> Option<Bounds> {
        let would_fit = bounds.size().x <= self.size.x && bounds.size().y <= self.size.y;
        self.part_of(bounds).map(|part| if would_fit { bounds } else { part })
    }

    /// The part of `bounds` that shows, if any.
    pub fn part_of(self, bounds: Bounds) -> Option<Bounds> {
        let half = (self.size * 0.5).nearest_vector();
        let shown = Bounds::between(self.centre.moved(-half), self.centre.moved(half));
        shown
            .meets(bounds)
            .then(|| Bounds { x: shown.x.shared_or_gap(bounds.x), y: shown.y.shared_or_gap(bounds.y) })
    }
}

/// The canvas of the blog posts.
const USUAL: Rect = Rect {
    corner: Point::new(Number::ZERO, Number::ZERO),
    size: Vector::new(Number::whole(800), Number::whole(480)),
};

pub fn framing_of(view: Rect) -> Framing {
    Framing { centre: view.bounds().centre(), size: view.size.to_f64() }
}

/// The view to write for this framing, rounded to no more digits than a pixel needs.
pub fn view_of(framing: Framing) -> Rect {
    let shrink = (Number::LIMIT.to_f64() / framing.size.x.max(framing.size.y)).min(1.0);
    let size = framing.size * shrink;
    let step = Number::power_of_ten_within(size.x.min(size.y) / 4000.0);
    let side = |length: f64| Number::nearest(length).rounded_to(step).clamp(Number::SMALLEST, Number::LIMIT);
    let corner = framing.centre.moved((size * -0.5).nearest_vector()).rounded_to(step);
    Rect { corner: corner.within_limit(), size: Vector::new(side(size.x), side(size.y)) }
}

/// The usual canvas, unless a shape or a note is outside it, or all the shapes are tiny in it.
pub fn automatic(bodies: &Bodies, all: Bounds) -> Framing {
    let is_speck = |size: Vec2| size.x.max(size.y) < 16.0;
    // Points have no size, but the distance between them may be worth zooming in on.
    let sizes = || bodies.shapes().map(|shape| shape.bounds().size());
    let have_size = sizes().any(|size| size != Vec2::default());
    let are_specks = sizes().all(is_speck) && (have_size || is_speck(all.size()));
    if USUAL.bounds().contains(all) && !are_specks {
        framing_of(USUAL)
    } else {
        fitted(all, framing_of(USUAL))
    }
}

/// A framing of the same proportions as `like` that holds `all`, with space for labels.
/// If `like` is too tall to show, it has the usual proportions.
pub fn fitted(all: Bounds, like: Framing) -> Framing {
    /// A page that is 800 pixels wide is then near the limit of 16,384 pixels a side.
    const MOST_WIDTHS_TALL: f64 = 20.0;
    let like = if like.size.y > MOST_WIDTHS_TALL * like.size.x { framing_of(USUAL) } else { like };
    let needed = (all.size().x / like.size.x * 1.3).max(all.size().y / like.size.y * 1.5);
    let factor =
        if needed == 0.0 { 10.0 / like.size.x } else { needed.max(Framing::NARROWEST / like.size.x) };
    let framing = Framing { centre: all.centre(), size: like.size * factor };
    let written = framing_of(view_of(framing));
    if written.holds(all) { written } else { framing }
}
