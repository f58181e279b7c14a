//! How far apart, or how deep. The relation is exact; the lengths are measures.

use super::general::{cores_within, edges};
use super::hull::{convex_hull, is_convex};
use super::nearest::{Nearest, nearest};
use super::overlaps;
use super::trace::Silent;
use crate::geometry::{Number, Point, Segment, Shape, Vec2, Which};

/// A place off the grid: an exact point and a measured way from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    base: Point,
    offset: Vec2,
}

impl Spot {
    pub fn measured(self) -> Vec2 {
        Point::default().to(self.base).measured() + self.offset
    }

    pub fn nearest_point(self) -> Point {
        self.base.moved(self.offset.nearest_vector())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Apart {
        distance: f64,
        on_a: Spot,
        on_b: Spot,
    },
    /// They meet, and the smallest move parts them.
    Touching {
        at: Spot,
    },
    /// `push` is A's shortest way out; it carries A's point `deepest` to B's boundary.
    Overlapping {
        depth: f64,
        push: Vec2,
        deepest: Spot,
    },
    /// They meet, and a polygon is not convex, so no depth is defined.
    Meeting,
}

pub fn contact(a: &Shape, b: &Shape) -> Contact {
    let (core_a, core_b) = (a.core(), b.core());
    let reach = a.radius() + b.radius();
    let on_surfaces = |closest: &Nearest| {
        let on_edge = match closest.part {
            super::Part::Start => Spot { base: closest.edge.start, offset: Vec2::default() },
            super::Part::End => Spot { base: closest.edge.end, offset: Vec2::default() },
            super::Part::Middle => Spot { base: closest.vertex, offset: closest.to_edge },
        };
        let on_vertex = Spot { base: closest.vertex, offset: Vec2::default() };
        let [on_a, on_b] =
            if closest.vertex_of == Which::A { [on_vertex, on_edge] } else { [on_edge, on_vertex] };
        let out = |spot: Spot, by: f64| Spot { offset: spot.offset + closest.towards_b() * by, ..spot };
        [out(on_a, a.radius().to_f64()), out(on_b, -b.radius().to_f64())]
    };
    if !overlaps(a, b) {
        let closest = nearest(&core_a, &core_b, reach);
        let [on_a, on_b] = on_surfaces(&closest);
        return Contact::Apart { distance: closest.gap, on_a, on_b };
    }
    if !is_convex(&core_a) || !is_convex(&core_b) {
        return Contact::Meeting;
    }
    if !cores_within(&core_a, &core_b, Number::ZERO, &mut Silent) {
        let closest = nearest(&core_a, &core_b, reach);
        let [deepest, _] = on_surfaces(&closest);
        return with_depth(-closest.gap, -closest.towards_b(), deepest);
    }
    let exit = shallowest_exit(&convex_hull(&core_a), &convex_hull(&core_b));
    if exit.depth == 0.0 && reach == Number::ZERO {
        return Contact::Touching { at: on_surfaces(&nearest(&core_a, &core_b, reach))[0] };
    }
    let behind = a.radius().to_f64() + if exit.vertex_of == Which::B { exit.depth } else { 0.0 };
    let offset = exit.direction * -behind + exit.to_middle_of_faces(&core_a, &core_b);
    with_depth(exit.depth + reach.to_f64(), exit.direction, Spot { base: exit.vertex, offset })
}

fn with_depth(depth: f64, way_out: Vec2, deepest: Spot) -> Contact {
    if depth == 0.0 {
        Contact::Touching { at: deepest }
    } else {
        Contact::Overlapping { depth, push: way_out * depth, deepest }
    }
}

/// A way for A's core to leave B's: it brings `vertex` level with an edge of the other.
struct Exit {
    depth: f64,
    direction: Vec2,
    vertex: Point,
    vertex_of: Which,
}

impl Exit {
    /// Where two flat sides face each other, any vertex of theirs is as deep as any other.
    /// This is the sideways step to the middle of the stretch that they share.
    fn to_middle_of_faces(&self, a: &[Point], b: &[Point]) -> Vec2 {
        let across = self.direction.perpendicular();
        let face = |core: &[Point], outwards: Vec2| {
            let places = || core.iter().map(|&vertex| self.vertex.to(vertex).measured());
            let front = places().map(|place| place.dot(outwards)).fold(f64::MIN, f64::max);
            let on_the_face = places().filter(|place| front - place.dot(outwards) <= 1e-12 * place.length());
            on_the_face
                .map(|place| place.dot(across))
                .fold([f64::MAX, f64::MIN], |[low, high], at| [low.min(at), high.max(at)])
        };
        let ([a_low, a_high], [b_low, b_high]) = (face(a, -self.direction), face(b, self.direction));
        across * a_low.max(b_low).midpoint(a_high.min(b_high))
    }
}

/// Convex sets part soonest along the normal of one of their edges.
fn shallowest_exit(a: &[Point], b: &[Point]) -> Exit {
    let mut exits = exits_past_edges(b, a, Which::A);
    exits.extend(exits_past_edges(a, b, Which::B));
    // Two coincident points have no edge, and any direction will do.
    let any = Exit { depth: 0.0, direction: Vec2::new(0.0, 1.0), vertex: a[0], vertex_of: Which::A };
    exits.into_iter().min_by(|one, other| one.depth.total_cmp(&other.depth)).unwrap_or(any)
}

fn exits_past_edges(hull: &[Point], vertices: &[Point], vertex_of: Which) -> Vec<Exit> {
    let back = (hull.len() == 2).then(|| Segment::new(hull[1], hull[0]));
    let mut deepest = None;
    let exit = |edge: Segment| {
        let inward = |index: usize| edge.direction().cross(edge.start.to(vertices[index % vertices.len()]));
        // As the edges turn anticlockwise, so does the deepest vertex; a half turn needs a new search.
        let resumed = deepest.filter(|_| hull.len() > 2);
        let mut index = resumed.or_else(|| (0..vertices.len()).max_by_key(|&i| inward(i))).unwrap_or(0);
        for _ in 1..vertices.len() {
            if inward(index + 1) < inward(index) {
                break;
            }
            index += 1;
        }
        deepest = Some(index % vertices.len());
        let along = edge.direction().measured();
        let sign = if vertex_of == Which::A { -1.0 } else { 1.0 };
        Exit {
            depth: inward(index).to_f64() / along.length(),
            direction: along.unit().perpendicular() * sign,
            vertex: vertices[index % vertices.len()],
            vertex_of,
        }
    };
    edges(hull).chain(back).filter(|edge| edge.start != edge.end).map(exit).collect()
}
