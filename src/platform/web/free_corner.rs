//! Finds the corner of a drawing where buttons hide least.

use crate::geometry::Vec2;
use crate::render::picture::{Area, Corner, Item};
use crate::render::views::{Figure, Shown};

/// In square pixels.
pub const HIDES_NOTHING: f64 = 40.0;
/// A number of this size or less is the grid's, and may be hidden.
const SMALL_PRINT: f64 = 11.0;

/// The corner, and how much of the shapes and words a box of this size hides there. It is `present`, if that is free.
pub fn least_hiding(figure: &Figure, size: Vec2, present: Corner) -> (Corner, f64) {
    let (shown, camera) = (Shown::of(figure), figure.camera());
    let bodies = &shown.figure().scene.bodies;
    let mut taken =
        Vec::from_iter(bodies.ids().map(|id| (camera.area(bodies.shape(id).bounds()).grown(1.0), 1.0)));
    for item in figure.draw_without_the_band(&shown).items {
        if let Item::Text { text, at, font, .. } = item {
            // The larger a word is, the more it matters, and the verdict is the largest.
            let least = if text.contains(char::is_alphabetic) { 1.0 } else { 0.0 };
            let weight = (font.size - SMALL_PRINT).max(least);
            taken.push((Area::between(at, at + Vec2::new(font.width(&text), -0.75 * font.size)), weight));
        }
    }
    let hidden_at = |corner: Corner| {
        let covered = corner.of(camera.frame, size);
        let hidden = |(area, weight): &(Area, f64)| {
            let size = covered.nearest_to(area.max) - covered.nearest_to(area.min);
            size.x * size.y * weight
        };
        (corner, taken.iter().map(hidden).sum::<f64>())
    };
    let others = [Corner::TopLeft, Corner::TopRight, Corner::BottomLeft, Corner::BottomRight].map(hidden_at);
    others
        .into_iter()
        .fold(hidden_at(present), |best, other| if other.1 < best.1 - HIDES_NOTHING { other } else { best })
}
