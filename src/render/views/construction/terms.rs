//! Where the marks that show a term lie on the page.

use crate::geometry::{Point, Segment, Vec2};
use crate::lessons::explain::Projection;
use crate::render::views::projection::shadows;
use crate::render::views::sheet::Sheet;

/// Longer than the arrow that a hit always has, so that it stands out from that.
const NORMAL_LENGTH: f64 = 64.0;

pub fn normal(sheet: &Sheet, at: Point, direction: Vec2) -> Option<[Vec2; 2]> {
    let from = sheet.camera.to_page(at);
    sheet.reach().clip_line([from, from + sheet.camera.pixels(direction).unit() * NORMAL_LENGTH])
}

pub fn drop_lines(sheet: &Sheet, projection: &Projection) -> Vec<[Vec2; 2]> {
    let (projected, drawn) = (&projection.shadows, shadows(sheet, projection));
    let across = sheet.camera.pixels(projected.normal.to_f64()).unit().perpendicular();
    let mut lines = Vec::new();
    for (shadow, line) in [(projected.a, drawn.first()), (projected.b, drawn.last())] {
        let Some(&[on_the_axis, _]) = line else { continue };
        for vertex in [shadow.low, shadow.high].map(|vertex| sheet.camera.to_page(vertex)) {
            let foot = vertex + across * (on_the_axis - vertex).dot(across);
            lines.extend(sheet.reach().clip_line([vertex, foot]));
        }
    }
    lines
}

/// Empty if the line is off the page, where a shaded side would tell nothing.
pub fn positive_side(sheet: &Sheet, line: Segment) -> Vec<Vec2> {
    let Some([from, to]) = sheet.camera.endless_line(line) else { return Vec::new() };
    let (way, size) = (line.direction().to_f64(), sheet.reach().size().length());
    let along = (to - from).unit() * size;
    let aside = sheet.camera.pixels(way.perpendicular()).unit() * size;
    let (start, end) = (from - along, to + along);
    sheet.reach().clip_ring(vec![start, end, end + aside, start + aside])
}
