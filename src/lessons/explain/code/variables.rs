//! The quantities that the listings' variables hold.

use crate::geometry::Which;
use crate::language::Quantity;
use crate::lessons::listings::Topic;

/// For a variable in a tagged line. Some languages spell one differently, or keep two of them in an array.
pub fn quantity_of_variable(topic: Topic, variable: &str) -> Option<Quantity> {
    use Topic::*;
    Some(match (topic, variable) {
        (CircleCircle | RectCircle | SegmentCircle, "dx") => Quantity::X,
        (CircleCircle | RectCircle | SegmentCircle, "dy") => Quantity::Y,
        (CircleCircle | RectCircle | SegmentCircle, "r" | "ar" | "br") => Quantity::Radius,
        (PointRect | RectRect | SegmentSegment, "on_x" | "onX") => Quantity::X,
        (PointRect | RectRect | SegmentSegment, "on_y" | "onY") => Quantity::Y,
        (RayRect | Slide, "x0" | "xd" | "x1" | "tx") => Quantity::X,
        (RayRect | Slide, "y0" | "yd" | "y1" | "ty") => Quantity::Y,
        (PushOut, "px") => Quantity::X,
        (PushOut, "py") => Quantity::Y,
        (RayRect | RayTiles | Bounce | ConvexConvex, "nx" | "ny") => Quantity::Normal,
        // The ends c and d are measured against A's line, and a and b against B's.
        (SegmentSegment, "c" | "d") | (ConvexConvex, "a0" | "a1" | "s") => Quantity::Of(Which::A),
        (SegmentSegment, "a" | "b") | (ConvexConvex, "b0" | "b1" | "t") => Quantity::Of(Which::B),
        _ => return None,
    })
}
