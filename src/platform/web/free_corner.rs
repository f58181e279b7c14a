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
    let scene = shown.figure().scene;
    let shapes = scene
        .bodies
        .ids()
        .map(|id| scene.bodies.shape(id))
        .chain(scene.scenery.iter().map(|piece| &piece.shape));
    let mut taken = Vec::from_iter(shapes.map(|shape| (camera.area(shape.bounds()).grown(1.0), 1.0)));
    for item in figure.draw_without_the_band(&shown).items {
        let mark = match item {
            Item::Text { text, at, font, .. } => {
                // The larger a word is, the more it matters, and the verdict is the largest.
                let least = if text.contains(char::is_alphabetic) { 1.0 } else { 0.0 };
                let area = Area::between(at, at + Vec2::new(font.width(&text), -0.75 * font.size));
                Some((area, (font.size - SMALL_PRINT).max(least)))
            }
            // What has no outline is the paper, or shading.
            Item::Rings { rings, paint } if paint.stroke.is_some() => {
                Area::around(&rings.concat()).map(|area| (area, 1.0))
            }
            Item::Circle { centre, radius, .. } => {
                Some((Area::centred(centre, Vec2::new(radius, radius) * 2.0), 1.0))
            }
            Item::Lines { lines, stroke } if stroke.colour != figure.style.theme.palette().grid => {
                // A dashed outline is many short lines.
                taken.extend(lines.iter().map(|&[from, _]| (Area::centred(from, Vec2::new(3.0, 3.0)), 1.0)));
                None
            }
            _ => None,
        };
        taken.extend(mark);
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
