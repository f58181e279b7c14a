//! Tiled's objects as shapes.

use std::collections::BTreeMap;

use tiled::{ObjectData, ObjectShape};

use crate::geometry::{
    Body, Capsule, Circle, Number, Point, Polygon, Rect, Rotation, Segment, Shape, Vector,
};
use crate::language::{Phrase, phrase};
use crate::scene::notation::Reader;

#[derive(Default)]
pub struct Objects {
    pub start: Option<Point>,
    /// How many of each.
    unread: BTreeMap<Unread, usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unread {
    Oval,
    Polyline,
    Polygon,
    Picture,
    /// A point or a text, which nothing collides with.
    Marker,
}

pub fn out_of_range() -> Phrase {
    phrase!("a part of the Tiled map is out of range: numbers lie within ±1000000000")
}

/// The shortest digits that give the float are those of the file, so 0.1 stays exact.
fn number(float: f32) -> Result<Number, Phrase> {
    Reader::plain().number(&float.to_string())
}

pub fn vector(x: f32, y: f32) -> Result<Vector, Phrase> {
    Ok(Vector::new(number(x)?, number(y)?))
}

impl Objects {
    pub fn shapes_of(&mut self, objects: &[ObjectData], origin: Point) -> Result<Vec<Body>, Phrase> {
        let mut shapes = Vec::new();
        for object in objects {
            let place = origin.moved(vector(object.x, object.y)?);
            match shape_of(object, place)? {
                Ok(shape)
                    if [shape.bounds().low(), shape.bounds().high()]
                        .iter()
                        .any(|end| end.within_limit() != *end) =>
                {
                    return Err(out_of_range());
                }
                Ok(shape) => shapes.push(Body { name: object.name.clone(), ..shape.into() }),
                Err(Unread::Marker) if is_a_start(object) => self.start = self.start.or(Some(place)),
                Err(unread) => *self.unread.entry(unread).or_default() += 1,
            }
        }
        Ok(shapes)
    }

    pub fn notes(&self) -> impl Iterator<Item = Phrase> {
        self.unread.iter().map(|(unread, count)| match unread {
            Unread::Oval => phrase!("ovals are not read ({count}); make each a circle or a polygon", count),
            Unread::Polyline => phrase!("polylines are not read ({count}); close each into a polygon", count),
            Unread::Polygon => phrase!(
                "polygons with under 3 or over {most} vertices are not read ({count}); split a large one",
                most = Polygon::MOST_VERTICES,
                count
            ),
            Unread::Picture => phrase!(
                "tiles that are placed as objects are not read ({count}); draw a rect over each solid one",
                count
            ),
            Unread::Marker => phrase!("points and texts are no obstacles ({count})", count),
        })
    }
}

fn is_a_start(object: &ObjectData) -> bool {
    let words = format!("{} {}", object.name, object.user_type).to_lowercase();
    ["player", "start"].iter().any(|word| words.contains(word)) || words.trim() == "spawn"
}

/// Tiled turns an object about its place, which is the first corner of a rect or an ellipse.
fn shape_of(object: &ObjectData, place: Point) -> Result<Result<Shape, Unread>, Phrase> {
    let angle = number(object.rotation)?;
    let turned = |offset: Vector| place.moved(Rotation::by_degrees(angle).turn(offset));

    Ok(Ok(match object.shape {
        _ if object.tile_data().is_some() => return Ok(Err(Unread::Picture)),
        // Old maps have no points, and mark a place with a shape that has no size.
        ObjectShape::Rect { width: 0.0, height: 0.0 }
        | ObjectShape::Ellipse { width: 0.0, height: 0.0 }
        | ObjectShape::Point(..)
        | ObjectShape::Text { .. } => return Ok(Err(Unread::Marker)),
        ObjectShape::Rect { width, height } => {
            let size = vector(width, height)?;
            Rect { corner: turned(size.times_ratio(1, 2)).moved(-size.times_ratio(1, 2)), size }
                .at_angle(angle)
        }
        ObjectShape::Ellipse { width, height } if width != height => return Ok(Err(Unread::Oval)),
        ObjectShape::Ellipse { width, height } => {
            let middle = vector(width, height)?.times_ratio(1, 2);
            Shape::Circle(Circle { centre: turned(middle), radius: middle.x.abs() })
        }
        ObjectShape::Capsule { width, height } => {
            let size = vector(width.abs(), height.abs())?;
            let radius = size.x.min(size.y).times_ratio(1, 2);
            let inset = Vector::new(radius, radius);
            Shape::Capsule(Capsule { spine: Segment::new(turned(inset), turned(size - inset)), radius })
        }
        ObjectShape::Polyline { .. } => return Ok(Err(Unread::Polyline)),
        ObjectShape::Polygon { ref points } => {
            if !(Polygon::FEWEST_VERTICES..=Polygon::MOST_VERTICES).contains(&points.len()) {
                return Ok(Err(Unread::Polygon));
            }
            let vertices: Result<_, Phrase> =
                points.iter().map(|&(x, y)| Ok(turned(vector(x, y)?))).collect();
            Shape::Polygon(Polygon::new(vertices?))
        }
    }))
}
