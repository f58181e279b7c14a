//! How far apart, or how deep. The relation is exact; the lengths are approximate.

use super::approximate_point::ApproximatePoint;
use super::depth::shallowest_exit;
use super::fraction::Fraction;
use super::nearest::{Nearest, nearest, nearest_cell};
use super::placement::{Placement, placement};
use crate::geometry::{
    Bounds, Circle, Number, Obstacles, Point, Product, Segment, Shape, TileMap, Vec2, Vector, Which,
    convex_hull,
};
use crate::overlap::general::cores_within;
use crate::overlap::segment_circle::Part;
use crate::overlap::{cells_met, find_edge_pair, overlaps, segment_segment};

/// An `f64` holds the largest coordinates to within this.
const ERROR_OF_A_PLACE: Number = Number::from_billionths(1000);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Apart {
        distance: f64,
        on_a: ApproximatePoint,
        on_b: ApproximatePoint,
    },
    /// They meet, and the smallest move separates them.
    Touching {
        at: ApproximatePoint,
    },
    /// `push` is the minimum translation vector; it carries A's point `deepest` to B's boundary.
    Overlapping {
        depth: f64,
        push: Vec2,
        deepest: ApproximatePoint,
    },
    /// They meet, and one is a tile map or a polygon that is not convex, so no depth is defined.
    Meeting,
    /// B is a tile map with no filled cell, so there is nothing to measure to.
    Nothing,
}

pub fn contact(a: &Shape, b: &Shape) -> Contact {
    if let Shape::Tiles(map) = b {
        return contact_with_cells(a, b, map);
    }
    let (core_a, core_b) = (a.core(), b.core());
    let reach = a.radius() + b.radius();
    if !overlaps(a, b) {
        let closest = nearest(&core_a, &core_b, reach);
        let [on_a, on_b] = on_surfaces(&closest, a, b);
        return Contact::Apart { distance: closest.gap, on_a, on_b };
    }
    if !a.is_convex() || !b.is_convex() {
        return Contact::Meeting;
    }
    if !cores_within(&core_a, &core_b, Number::ZERO).holds() {
        let closest = nearest(&core_a, &core_b, reach);
        let [deepest, _] = on_surfaces(&closest, a, b);
        return with_depth(-closest.gap, -closest.towards_b(), deepest);
    }
    let exit = shallowest_exit(&convex_hull(&core_a), &convex_hull(&core_b));
    if exit.depth == 0.0 && reach == Number::ZERO {
        let [at, _] = on_surfaces(&nearest(&core_a, &core_b, reach), a, b);
        return Contact::Touching { at };
    }
    let behind = a.radius().to_f64() + if exit.vertex_of == Which::B { exit.depth } else { 0.0 };
    let offset = exit.direction * -behind + exit.to_middle_of_faces(&core_a, &core_b);
    with_depth(exit.depth + reach.to_f64(), exit.direction, ApproximatePoint::beside(exit.vertex, offset))
}

fn contact_with_cells(a: &Shape, b: &Shape, map: &TileMap) -> Contact {
    let Some(nearest) = nearest_cell(a, map) else { return Contact::Nothing };
    let with_cell = |cell| contact(a, &map.shape_of(cell));
    // A point in a seam touches both cells, and is inside their union.
    let only_touches = || {
        cells_met(a, map).all(|cell| matches!(with_cell(cell), Contact::Touching { .. }))
            && placement(a, &b.near(a.bounds())) != Placement::Inside
    };
    match with_cell(nearest) {
        apart @ Contact::Apart { .. } => apart,
        touching if only_touches() => touching,
        _ => Contact::Meeting,
    }
}

fn with_depth(depth: f64, minimum_translation: Vec2, deepest: ApproximatePoint) -> Contact {
    if depth == 0.0 {
        Contact::Touching { at: deepest }
    } else {
        Contact::Overlapping { depth, push: minimum_translation * depth, deepest }
    }
}

/// The closest places of the cores, each moved outwards by its shape's radius: A's, then B's.
fn on_surfaces(closest: &Nearest, a: &Shape, b: &Shape) -> [ApproximatePoint; 2] {
    let Nearest { vertex, edge, .. } = *closest;
    let (on_edge, towards_edge) = match closest.part {
        Part::Start => (ApproximatePoint::at(edge.start), vertex.to(edge.start)),
        Part::End => (ApproximatePoint::at(edge.end), vertex.to(edge.end)),
        Part::Middle => (ApproximatePoint::foot(vertex, edge, closest.to_edge), normal_towards(edge, vertex)),
    };
    let (on_a, on_b, towards_b) = match closest.vertex_of {
        Which::A => (ApproximatePoint::at(vertex), on_edge, towards_edge),
        Which::B => (on_edge, ApproximatePoint::at(vertex), -towards_edge),
    };
    [
        on_a.moved(towards_b, a.radius(), closest.towards_b() * a.radius().to_f64()),
        on_b.moved(-towards_b, b.radius(), closest.towards_b() * -b.radius().to_f64()),
    ]
}

/// The normal that leads from a point to a line.
fn normal_towards(line: Segment, from: Point) -> Vector {
    let along = line.direction();
    let rightward = -along.perpendicular();
    if along.cross(line.start.to(from)) > Product::ZERO { rightward } else { -rightward }
}

/// One point that two shapes share. For convex shapes it is A's deepest, unless that has come out on B's far side.
pub fn shared_point(a: &Shape, b: &Shape) -> ApproximatePoint {
    if let Shape::Point(point) = a {
        return ApproximatePoint::at(*point);
    }
    if let Some(cell) = b.tile_map().and_then(|map| Some(map.shape_of(cells_met(a, map).next()?))) {
        return shared_point(a, &cell);
    }
    let lies_in_b = |place: ApproximatePoint| {
        overlaps(&Shape::Circle(Circle { centre: place.nearest_point(), radius: ERROR_OF_A_PLACE }), b)
    };
    match contact(a, b) {
        Contact::Touching { at } => return at,
        Contact::Overlapping { deepest, .. } if lies_in_b(deepest) => return deepest,
        _ => {}
    }
    let vertex_in =
        |one: &Shape, other| one.core().into_iter().find(|&vertex| overlaps(&Shape::Point(vertex), other));
    if let Some(vertex) = vertex_in(a, b).or_else(|| vertex_in(b, a)) {
        return ApproximatePoint::at(vertex);
    }
    let (core_a, core_b) = (a.core(), b.core());
    let crosses = |on_a, on_b| segment_segment::sides(on_a, on_b).cross_properly();
    if let Some(pair) = find_edge_pair(&core_a, &core_b, Number::ZERO, crosses) {
        let (along, to_b) = (pair.on_b.direction(), pair.on_a.start.to(pair.on_b.start));
        return Fraction::ratio(along.cross(to_b), along.cross(pair.on_a.direction())).along(pair.on_a);
    }
    // The cores are apart, and the radius of one of the shapes reaches the other's core.
    let [on_a, on_b] = on_surfaces(&nearest(&core_a, &core_b, a.radius() + b.radius()), a, b);
    if a.radius() == Number::ZERO || b.radius() > Number::ZERO && lies_in_b(on_a) { on_a } else { on_b }
}

/// For shapes that are [`Contact::Touching`] and have no radius: the stretch that they share,
/// if it is more than a point. Each of its ends is a vertex of one shape that lies on the other.
pub fn shared_stretch(a: &Shape, b: &Shape) -> Option<Segment> {
    if a.radius() + b.radius() > Number::ZERO || b.is_a_tile_map() {
        return None;
    }
    let mut shared = Vec::new();
    for (shape, other) in [(a, b), (b, a)] {
        let near = other.bounds();
        let lies_on_other =
            |&vertex: &Point| near.meets(Bounds::at(vertex)) && overlaps(&Shape::Point(vertex), other);
        shared.extend(shape.core().into_iter().filter(lies_on_other));
    }
    let (start, end) = (*shared.iter().min()?, *shared.iter().max()?);
    (start != end).then_some(Segment::new(start, end))
}
