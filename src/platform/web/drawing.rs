//! The display list as a 2D canvas takes it.

use std::fmt::Write;

use serde_json::Value;

use super::json::object;
use crate::geometry::Vec2;
use crate::render::picture::{Area, Colour, Item, Paint, Picture};

pub fn css(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb;
    format!("#{red:02x}{green:02x}{blue:02x}{:02x}", colour.alpha)
}

/// Shapes are SVG path data, which `Path2D` reads.
pub fn items(picture: &Picture) -> Vec<Value> {
    let item = |item: &Item| match item {
        Item::Rings { rings, paint } => painted(rings.iter().map(|ring| path(ring) + "Z").collect(), *paint),
        Item::Lines { lines, stroke } => painted(
            lines.iter().map(|line| path(line)).collect(),
            Paint { fill: None, stroke: Some(*stroke) },
        ),
        Item::Circle { centre, radius, paint } => {
            let (start, radius) = (path(&[*centre - Vec2::new(*radius, 0.0)]), hundredths(*radius));
            let half = |across: i64| format!("a{radius}e-2 {radius}e-2 0 0 0 {across}e-2 0");
            painted(format!("{start}{}{}Z", half(2 * radius), half(-2 * radius)), *paint)
        }
        Item::Text { text, at, font, colour } => object! {
            "text": text.as_str(), "x": at.x, "y": at.y, "face": font.face as usize, "size": font.size, "fill": css(*colour),
        },
        Item::Clip(area) => {
            let area = area.unwrap_or(Area::sized(Vec2::default(), picture.size));
            object! { "clip": path(&area.corners()) + "Z" }
        }
    };
    picture.items.iter().map(item).collect()
}

fn painted(path: String, paint: Paint) -> Value {
    let (stroke, width) = paint.stroke.map(|stroke| (css(stroke.colour), stroke.width)).unzip();
    object! { "path": path, "fill": paint.fill.map(css), "stroke": stroke, "width": width }
}

/// Whole numbers print several times faster than floats.
fn hundredths(pixels: f64) -> i64 {
    (pixels * 100.0).round() as i64
}

fn path(points: &[Vec2]) -> String {
    let mut path = String::new();
    for (index, point) in points.iter().enumerate() {
        let verb = if index == 0 { 'M' } else { 'L' };
        write!(path, "{verb}{}e-2 {}e-2", hundredths(point.x), hundredths(point.y)).ok();
    }
    path
}
