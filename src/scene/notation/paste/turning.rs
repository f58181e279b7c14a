//! Turns a whole shape as a library's angle asks, and checks that it is still in range.

use crate::geometry::{Number, Point, Rotation, Shape};
use crate::language::{Phrase, phrase};

pub fn half(number: Number) -> Number {
    number.times_ratio(1, 2)
}

pub fn within_range(shape: Shape) -> Result<Shape, Phrase> {
    match shape.numbers().into_iter().chain([shape.angle()]).find(|number| number.abs() > Number::LIMIT) {
        Some(far) => Err(phrase!("it comes to {far}, out of range: numbers lie within ±1000000000", far)),
        None => Ok(shape),
    }
}

pub fn turned(shape: &Shape, degrees: Number, about: Point) -> Shape {
    let turn = |point| about.moved(Rotation::by_degrees(degrees).turn(about.to(point)));
    let Some(mut rect) = shape.unturned_rect() else { return shape.map_points(turn) };
    let centre = rect.corner.moved(rect.size.times_ratio(1, 2));
    rect.corner = rect.corner.moved(centre.to(turn(centre)));
    rect.at_angle(shape.angle() + degrees)
}

pub fn centroid(vertices: &[Point]) -> Point {
    let first = vertices[0];
    let (mut area, mut x, mut y) = (0.0, 0.0, 0.0);
    for edge in vertices[1..].windows(2) {
        let (a, b) = (first.to(edge[0]).to_f64(), first.to(edge[1]).to_f64());
        let part = a.cross(b);
        (area, x, y) = (area + part, x + part * (a.x + b.x) / 3.0, y + part * (a.y + b.y) / 3.0);
    }
    let along = |start: Number, moment: f64| (start + Number::nearest(moment / area)).within_limit();
    if area == 0.0 { first } else { Point::new(along(first.x, x), along(first.y, y)) }
}
