//! Picks the explanation that fits a pair and a method.

use super::explanation::Explanation;
use super::names::Names;
use super::{boxes, general, round, segments, tutorial};
use crate::geometry::{Pair, Which, YAxis};
use crate::methods::{Method, bounding_rect};
use crate::overlap::{Test, traced};

/// Explains a pair that stands still. A method that does not know the pair falls back on the exact one.
pub fn explain(pair: &Pair, method: Method, y_axis: YAxis) -> Explanation {
    let names = Names { a: &pair.a, b: &pair.b, first: Which::A, y_axis };
    match method {
        Method::Exact => exact(names),
        Method::Tutorial => tutorial::explain(&names).unwrap_or_else(|| exact(names)),
        Method::Bounds => boxes::of_bounds(
            exact(Names { a: &bounding_rect(names.a), b: &bounding_rect(names.b), ..names }),
            &names,
        ),
    }
}

fn exact(names: Names) -> Explanation {
    let record = traced(names.a, names.b);
    let names = Names { first: record.first, ..names };
    let tell = match record.test {
        Test::RectRect => boxes::rect_rect,
        Test::CircleCircle => round::circle_circle,
        Test::RectCircle => round::rect_circle,
        Test::SegmentCircle => round::segment_circle,
        Test::SegmentSegment => segments::segment_segment,
        Test::SegmentRect => segments::segment_rect,
        Test::General => general::general,
    };
    tell(&names, &record)
}
