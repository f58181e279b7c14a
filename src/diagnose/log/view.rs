//! Which part of a game's world a figure shows.

use std::ops::RangeInclusive;

use super::frame::Frame;
use super::store::Log;
use crate::geometry::{Bounds, Number, Rect, Vec2};
use crate::scene::{Framing, framing_of, view_of};

const PROPORTIONS: Vec2 = Vec2::new(800.0, 480.0);
/// In a view that is wider than this many times A's size, A would be a speck.
const WIDEST: f64 = 70.0;
const MOST_SAMPLED: u64 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View(pub Rect);

fn round(area: Bounds, least_width: f64) -> Framing {
    let scale =
        (1.15 * area.size().x.max(least_width) / PROPORTIONS.x).max(1.15 * area.size().y / PROPORTIONS.y);
    Framing { centre: area.centre(), size: PROPORTIONS * scale.max(Framing::NARROWEST) }
}

/// A point has no size, so it counts as a pixel of most games.
fn size_of_a(frame: &Frame) -> f64 {
    let size = frame.a.shape.bounds().size();
    Some(size.x.max(size.y)).filter(|&size| size > 0.0).unwrap_or(12.0)
}

impl View {
    /// The level and all that has moved in it, or the part round A if that is too wide.
    pub fn of_all(log: &Log, place: u64) -> Option<Self> {
        let (frame, places) = (log.frame(place)?, log.places());
        let sampled = places.clone().step_by((places.end - places.start).div_ceil(MOST_SAMPLED) as usize);
        let moving = sampled
            .filter_map(|place| log.frame(place))
            .flat_map(|frame| frame.others.into_iter().chain([frame.a]));
        let bodies = moving.chain(frame.level.bodies.iter().cloned()).chain(frame.others.iter().cloned());
        let a = frame.a.shape.bounds();
        let all = round(bodies.fold(a, |all, body| all.union(body.shape.bounds())), 12.0 * size_of_a(&frame));
        Some(Self(view_of(if all.size.x > WIDEST * size_of_a(&frame) {
            round(a, 40.0 * size_of_a(&frame))
        } else {
            all
        })))
    }

    /// Close round A's places in these frames.
    pub fn of_frames(log: &Log, places: RangeInclusive<u64>) -> Option<Self> {
        let frames = Vec::from_iter(places.filter_map(|place| log.frame(place)));
        let size = size_of_a(frames.first()?);
        let all = frames.iter().map(|frame| frame.a.shape.bounds()).reduce(Bounds::union)?;
        Some(Self(view_of(round(all.grown(Number::nearest(2.0 * size)), 12.0 * size))))
    }

    pub fn holds(self, area: Bounds) -> bool {
        framing_of(self.0).holds(area)
    }

    /// As it is if it shows the area, and else with the area in its middle.
    pub fn showing(self, area: Bounds) -> Self {
        if self.holds(area) {
            self
        } else {
            Self(view_of(Framing { centre: area.centre(), ..framing_of(self.0) }))
        }
    }
}
