//! The tests and recipes that have a listing.

use super::kind::CodeKind::{self, Circle, Convex, Point, Polygon, Rect, Segment};
use crate::language::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    PointRect,
    RectRect,
    CircleCircle,
    RectCircle,
    SegmentSegment,
    SegmentRect,
    SegmentCircle,
    PointPolygon,
    ConvexConvex,
    RayRect,
    RayTiles,
    Sweep,
    PushOut,
    Slide,
    Bounce,
    MoveInTiles,
}

impl Topic {
    pub const PAIRS: [Self; 9] = [
        Self::PointRect,
        Self::RectRect,
        Self::CircleCircle,
        Self::RectCircle,
        Self::SegmentSegment,
        Self::SegmentRect,
        Self::SegmentCircle,
        Self::PointPolygon,
        Self::ConvexConvex,
    ];
    /// These answer with more than true or false.
    pub const RECIPES: [Self; 7] = [
        Self::RayRect,
        Self::RayTiles,
        Self::Sweep,
        Self::PushOut,
        Self::Slide,
        Self::Bounce,
        Self::MoveInTiles,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::PAIRS.into_iter().chain(Self::RECIPES)
    }

    /// The test of these kinds, in either order.
    pub fn of([a, b]: [CodeKind; 2]) -> Option<Self> {
        Self::PAIRS.into_iter().find(|topic| topic.takes([a, b]) || topic.takes([b, a]))
    }

    /// Whether its function takes these kinds in this order.
    pub fn takes(self, kinds: [CodeKind; 2]) -> bool {
        self.kinds() == kinds || (self == Self::PointPolygon && kinds == [Point, Convex])
    }

    /// The test of these kinds, or else the best one to build it from.
    pub fn nearest(kinds: [CodeKind; 2]) -> Self {
        let has = |kind| kinds.contains(&kind);
        if let Some(topic) = Self::of(kinds) {
            topic
        } else if has(CodeKind::Capsule) {
            Self::SegmentCircle
        } else if has(Point) && !has(Segment) {
            Self::CircleCircle
        } else if has(Point) || has(Circle) {
            Self::SegmentCircle
        } else if has(Segment) && has(Polygon) {
            Self::SegmentSegment
        } else {
            Self::ConvexConvex
        }
    }

    /// In the order in which its function takes them.
    pub fn kinds(self) -> [CodeKind; 2] {
        match self {
            Self::PointRect => [Point, Rect],
            Self::RectRect | Self::PushOut | Self::Slide | Self::MoveInTiles => [Rect, Rect],
            Self::CircleCircle => [Circle, Circle],
            Self::RectCircle => [Rect, Circle],
            Self::SegmentSegment => [Segment, Segment],
            Self::SegmentRect | Self::RayRect | Self::RayTiles => [Segment, Rect],
            Self::Bounce => [Circle, Rect],
            Self::Sweep => [Polygon, Polygon],
            Self::SegmentCircle => [Segment, Circle],
            Self::PointPolygon => [Point, Polygon],
            Self::ConvexConvex => [Convex, Convex],
        }
    }

    /// What follows `overlap-lab code` to print it.
    pub fn keywords(self) -> String {
        match self {
            Self::RayRect => "ray-rect".into(),
            Self::RayTiles => "ray-tiles".into(),
            Self::Sweep => "sweep".into(),
            Self::PushOut => "push-out".into(),
            Self::Slide => "slide".into(),
            Self::Bounce => "bounce".into(),
            Self::MoveInTiles => "move-in-tiles".into(),
            _ => self.kinds().map(CodeKind::keyword).join(" "),
        }
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::PointRect => phrase!("Point and rectangle"),
            Self::RectRect => phrase!("Two rectangles"),
            Self::CircleCircle => phrase!("Two circles"),
            Self::RectCircle => phrase!("Rectangle and circle"),
            Self::SegmentSegment => phrase!("Two segments"),
            Self::SegmentRect => phrase!("Segment and rectangle"),
            Self::SegmentCircle => phrase!("Segment and circle"),
            Self::PointPolygon => phrase!("Point and polygon"),
            Self::ConvexConvex => phrase!("Two convex polygons"),
            Self::RayRect => phrase!("Where a ray hits a rectangle"),
            Self::RayTiles => phrase!("Where a ray hits a tile map"),
            Self::Sweep => phrase!("When a moving shape first touches another"),
            Self::PushOut => phrase!("Push a box out of a box"),
            Self::Slide => phrase!("Slide a box along walls"),
            Self::Bounce => phrase!("Bounce a ball off walls"),
            Self::MoveInTiles => phrase!("Move a box through a tile map"),
        }
    }
}
