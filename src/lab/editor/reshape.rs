//! Changes to one shape. None of them leaves the range of numbers.

use crate::geometry::{
    Bounds, Capsule, Circle, Kind, Number, Point, Polygon, Rect, Rotation, Segment, Shape, Vec2, Vector,
};
use crate::language::{Phrase, phrase};
use crate::render::views::can_turn;

/// The shape with one of its written numbers replaced.
pub fn with_number(shape: &Shape, index: usize, value: Number) -> Result<Shape, Phrase> {
    let mut numbers = shape.numbers();
    numbers[index] = value.within_limit();
    if let (Shape::Tiles(map), &[x, y, w, h]) = (shape, &numbers[..]) {
        return Ok(Shape::Tiles(
            map.with_first_cell(Rect { corner: Point::new(x, y), size: Vector::new(w, h) })?,
        ));
    }
    Ok(with_angle(&Shape::from_numbers(shape.kind(), &numbers)?, shape.angle()))
}

/// Only a rect has an angle to set.
pub fn with_angle(shape: &Shape, degrees: Number) -> Shape {
    shape.unturned_rect().map_or_else(|| shape.clone(), |rect| rect.at_angle(degrees))
}

/// The turned rect that spans `way`, along its own sides, from `fixed`.
fn turned_rect_from(fixed: Point, way: Vector, degrees: Number, fineness: Number) -> Shape {
    let way = Vector::new(way.x.within_limit(), way.y.within_limit());
    let half = |vector: Vector| vector.times_ratio(1, 2);
    let centre = fixed.moved(half(Rotation::by_degrees(degrees).turn(way)));
    let size = Vector::new(way.x.abs(), way.y.abs());
    let corner = Point::default().to(centre.moved(-half(size))).rounded_to(fineness);
    Rect { corner: Point::default().moved(corner).within_limit(), size }.at_angle(degrees)
}

/// A rect with one corner dragged, and the opposite one where it was.
pub fn with_corner(shape: &Shape, index: usize, dragged: Point, grid_step: Number) -> Shape {
    let (fixed, degrees) = (shape.core()[(index + 2) % 4], shape.angle());
    if degrees == Number::ZERO {
        return rect_between(fixed, dragged);
    }
    let along_its_sides = Rotation::by_degrees(-degrees).turn(fixed.to(dragged.within_limit()));
    turned_rect_from(fixed, along_its_sides.rounded_to(grid_step), degrees, fineness(shape))
}

/// What "wider" and "taller" change. The sign is the way that the shape spans.
fn extents(shape: &Shape) -> Vector {
    match shape {
        Shape::Point(_) | Shape::Tiles(_) => Vector::ZERO,
        Shape::Segment(segment) => segment.direction(),
        Shape::Circle(circle) => Vector::new(circle.radius, Number::ZERO),
        Shape::Rect(rect) => rect.size,
        Shape::TurnedRect(turned) => turned.rect.size,
        Shape::Capsule(capsule) => Vector::new(capsule.spine.direction().x, capsule.radius),
        Shape::Polygon(_) => Rect::covering(shape.bounds()).size,
    }
}

/// As much of a growth as stops at zero. A polygon stops a grid step short, since a flat one has lost its shape.
pub fn allowed_growth(shape: &Shape, growth: Vector, grid_step: Number) -> Vector {
    let least = if shape.kind() == Kind::Polygon { grid_step } else { Number::ZERO };
    let held = |growth: Number, extent: Number| {
        growth.clamp((least - extent.abs()).min(Number::ZERO), Number::LIMIT)
    };
    Vector::new(held(growth.x, extents(shape).x), held(growth.y, extents(shape).y))
}

pub fn grown(shape: &Shape, growth: Vector) -> Shape {
    let old = extents(shape);
    let grow = |extent: Number, by: Number| if extent < Number::ZERO { extent - by } else { extent + by };
    let new = Vector::new(grow(old.x, growth.x), grow(old.y, growth.y));
    let reaching = |start: Point, way: Vector| Segment::new(start, start.moved(way).within_limit());
    match *shape {
        _ if growth == Vector::ZERO => shape.clone(),
        Shape::Point(_) | Shape::Tiles(_) => shape.clone(),
        Shape::Segment(segment) => Shape::Segment(reaching(segment.start, new)),
        Shape::Circle(circle) => Shape::Circle(Circle { radius: new.x.within_limit(), ..circle }),
        Shape::Rect(rect) => {
            Shape::Rect(Rect { size: Vector::new(new.x.within_limit(), new.y.within_limit()), ..rect })
        }
        Shape::TurnedRect(ref turned) => turned_rect_from(
            turned.corners[0],
            Vector::new(new.x.abs(), new.y.abs()),
            turned.angle,
            fineness(shape),
        ),
        Shape::Capsule(Capsule { spine, .. }) => Shape::Capsule(Capsule {
            spine: reaching(spine.start, Vector::new(new.x, spine.direction().y)),
            radius: new.y.within_limit(),
        }),
        Shape::Polygon(_) => {
            let (low, fineness) = (shape.bounds().low(), fineness(shape));
            let extra = |offset: Number, old: Number, by: Number| match old {
                Number::ZERO => Number::ZERO,
                _ if offset == old => by,
                _ => offset.times_ratio(by.billionths(), old.billionths()).rounded_to(fineness),
            };
            let shift = |from_low: Vector| {
                Vector::new(extra(from_low.x, old.x, growth.x), extra(from_low.y, old.y, growth.y))
            };
            shape.map_points(|vertex| vertex.moved(shift(low.to(vertex))).within_limit())
        }
    }
}

/// What leaves the grid is rounded to about five digits of the shape's size, to keep its numbers readable.
fn fineness(shape: &Shape) -> Number {
    Number::nearest(10f64.powf(shape.bounds().size().length().log10().floor() - 4.0)).max(Number::SMALLEST)
}

/// Anticlockwise about the middle. `None` if that would leave the range.
pub fn turned(shape: &Shape, degrees: f64) -> Option<Shape> {
    if (degrees % 360.0).abs() < 1e-6 || !can_turn(shape) {
        return Some(shape.clone());
    }
    if let Some(rect) = shape.unturned_rect() {
        // Kept from -180 to 180, so that turning on and on stays readable.
        let (half, angle) =
            (Number::whole(180).billionths(), (shape.angle() + Number::nearest(degrees)).billionths());
        return Some(rect.at_angle(Number::from_billionths(half - (half - angle).rem_euclid(2 * half))));
    }
    let (middle, fineness) = (shape.bounds().centre(), fineness(shape));
    let turned = shape.map_points(|point| {
        middle.moved(
            middle.to(point).to_f64().turned(degrees.to_radians()).nearest_vector().rounded_to(fineness),
        )
    });
    turned.written_points().iter().all(|&point| point == point.within_limit()).then_some(turned)
}

/// A shape of another kind in about the same place and size.
pub fn as_kind(shape: &Shape, kind: Kind, grid_step: Number) -> Shape {
    let has_no_size = shape.bounds().size() == Vec2::default();
    let bounds: Bounds =
        shape.bounds().grown(if has_no_size { grid_step.times_ratio(50, 1) } else { Number::ZERO });
    let (centre, size) = (bounds.centre(), bounds.size());
    let tidy = |length: f64| Number::nearest(length).rounded_to(grid_step).within_limit();
    let at = |x: f64, y: f64| centre.moved(Vector::new(tidy(x * size.x), tidy(y * size.y))).within_limit();
    match kind {
        _ if kind == shape.kind() => shape.clone(),
        Kind::Point => Shape::Point(at(0.0, 0.0)),
        Kind::Segment => Shape::Segment(Segment::new(at(-0.5, -0.5), at(0.5, 0.5))),
        Kind::Circle => Shape::Circle(Circle { centre: at(0.0, 0.0), radius: tidy((size.x + size.y) / 4.0) }),
        Kind::Rect | Kind::Tiles => {
            Shape::Rect(Rect { corner: at(-0.5, -0.5), size: Vector::new(tidy(size.x), tidy(size.y)) })
        }
        Kind::Capsule => Shape::Capsule(Capsule {
            spine: Segment::new(at(-0.3, -0.3), at(0.3, 0.3)),
            radius: tidy((size.x + size.y) / 10.0),
        }),
        Kind::Polygon if shape.kind() == Kind::Rect => {
            Shape::Polygon(Polygon::new(shape.core().into_iter().map(Point::within_limit).collect()))
        }
        Kind::Polygon => Shape::Polygon(Polygon::new(vec![
            at(-0.3, -0.5),
            at(0.3, -0.5),
            at(0.5, 0.1),
            at(0.0, 0.5),
            at(-0.5, 0.1),
        ])),
    }
}

/// With a new vertex in the middle of the edge that starts at `index`.
pub fn with_vertex_after(shape: &Shape, index: usize) -> Option<Shape> {
    let Shape::Polygon(Polygon { vertices, .. }) = shape else { return None };
    let mut vertices = vertices.clone();
    vertices.insert(index + 1, vertices[index].midpoint(vertices[(index + 1) % vertices.len()]));
    (vertices.len() <= Polygon::MOST_VERTICES).then_some(Shape::Polygon(Polygon::new(vertices)))
}

pub fn without_vertex(shape: &Shape, index: usize) -> Option<Shape> {
    let Shape::Polygon(Polygon { vertices, .. }) = shape else { return None };
    let mut vertices = vertices.clone();
    vertices.remove(index);
    (vertices.len() >= Polygon::FEWEST_VERTICES).then_some(Shape::Polygon(Polygon::new(vertices)))
}

/// Moves one written point: an end of a segment or capsule, or a polygon's vertex.
pub fn with_point(shape: &Shape, index: usize, to: Point) -> Shape {
    let mut numbers = shape.numbers();
    numbers[2 * index..][..2].copy_from_slice(&[to.x.within_limit(), to.y.within_limit()]);
    Shape::from_numbers(shape.kind(), &numbers).unwrap_or_else(|_| shape.clone())
}

/// The rect between two opposite corners, as far as that can be written.
fn rect_between(fixed: Point, dragged: Point) -> Shape {
    let way = fixed.to(dragged.within_limit());
    let rect = Rect::covering(Bounds::between(
        fixed,
        fixed.moved(Vector::new(way.x.within_limit(), way.y.within_limit())),
    ));
    Shape::Rect(Rect { corner: rect.corner.within_limit(), ..rect })
}

pub fn out_of_range() -> Phrase {
    phrase!("That would leave the range of numbers, ±1000000000")
}
