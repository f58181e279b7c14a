//! The vertex and edge at which two cores come closest.

use std::borrow::Cow;
use std::cmp::Ordering;

use ethnum::I256;

use crate::geometry::{
    Bounds, Cell, Decimal, Number, Point, Segment, Shape, TileMap, Vec2, Which, big, compare_roots,
};
use crate::overlap::segment_circle::{Part, project};
use crate::overlap::{cells_met, chains, overlaps};

#[derive(Clone, Copy, Debug)]
pub struct Nearest {
    pub vertex_of: Which,
    pub vertex: Point,
    pub edge: Segment,
    pub part: Part,
    /// The sum of the two radii.
    reach: Number,
    /// The distance less the reach. It is zero only when that is exactly so, and its sign is exact.
    pub gap: f64,
    /// From the vertex to the nearest point of the edge.
    pub to_edge: Vec2,
}

impl Nearest {
    pub fn between(vertex_of: Which, vertex: Point, edge: Segment, reach: Number) -> Self {
        let part = project(edge, vertex).part;
        // d − r is found as (d² − r²) / (d + r) with an exact numerator, so a very small gap is not lost.
        let (to_edge, excess) = if part == Part::Middle {
            let (along, length_squared) = (edge.direction(), edge.direction().length_squared());
            let cross = along.cross(edge.start.to(vertex));
            let excess = (cross * cross).excess_over(reach.squared() * length_squared);
            let scale = length_squared.to_f64().recip();
            (along.to_f64().perpendicular() * (-cross.to_f64() * scale), excess * scale)
        } else {
            let to_end = vertex.to(if part == Part::Start { edge.start } else { edge.end });
            (to_end.to_f64(), (to_end.length_squared() - reach.squared()).to_f64())
        };
        let gap = if excess == 0.0 { 0.0 } else { excess / (to_edge.length() + reach.to_f64()) };
        Self { vertex_of, vertex, edge, part, reach, gap, to_edge }
    }

    /// The direction from A's core to B's.
    pub fn towards_b(&self) -> Vec2 {
        self.to_edge.unit() * if self.vertex_of == Which::A { 1.0 } else { -1.0 }
    }

    /// Floats settle a clear case. A close one is settled exactly, since far apart, or beside a huge
    /// radius, distances that round alike can belong to quite different places.
    fn is_nearer_than(&self, other: &Self) -> bool {
        to_beat(self) < other.to_edge.dot(other.to_edge) || self.compare_gaps(other).is_lt()
    }

    /// The comparison is exact. Each gap is √(n / d) − reach.
    fn compare_gaps(&self, other: &Self) -> Ordering {
        let ([mine, my_divisor], [theirs, their_divisor]) =
            (self.distance_squared(), other.distance_squared());
        if my_divisor == their_divisor && self.reach == other.reach {
            return mine.cmp(&theirs);
        }
        let (my_divisor, their_divisor) = (big(my_divisor), big(their_divisor));
        let both = &my_divisor * &their_divisor;
        let difference = big((other.reach - self.reach).billionths().into()) * &both;
        compare_roots(&difference, &(big(mine) * their_divisor * &both), &(big(theirs) * my_divisor * both))
    }

    /// As a numerator and a divisor.
    fn distance_squared(&self) -> [I256; 2] {
        let to_end = |end: Point| [Decimal::from(self.vertex.to(end).length_squared()).digits, I256::ONE];
        match self.part {
            Part::Start => to_end(self.edge.start),
            Part::End => to_end(self.edge.end),
            Part::Middle => {
                let cross = self.edge.direction().cross(self.edge.start.to(self.vertex));
                [(cross * cross).digits, Decimal::from(self.edge.direction().length_squared()).digits]
            }
        }
    }
}

/// The closest vertex and edge. The cores come closest there, unless two edges cross.
pub fn nearest(a: &[Point], b: &[Point], reach: Number) -> Nearest {
    let mut best = Nearest::between(Which::A, a[0], Segment::new(b[0], b[1 % b.len()]), reach);
    for (vertex_of, vertices, core) in [(Which::A, a, b), (Which::B, b, a)] {
        for chain in chains(core) {
            let chain_box = chain.bounds();
            for &vertex in vertices {
                if !could_beat(&best, vertex, chain_box) {
                    continue;
                }
                for edge in chain.edges() {
                    if could_beat(&best, vertex, edge.bounds()) && line_could_beat(&best, vertex, edge) {
                        let candidate = Nearest::between(vertex_of, vertex, edge, reach);
                        if candidate.is_nearer_than(&best) {
                            best = candidate;
                        }
                    }
                }
            }
        }
    }
    best
}

/// The number of the shape that is nearest to A. A tie goes to the lowest number.
pub fn nearest_shape<'a>(a: &Shape, shapes: impl Iterator<Item = &'a Shape> + Clone) -> usize {
    if let Some(met) = shapes.clone().position(|shape| overlaps(a, shape)) {
        return met;
    }
    let nearest_part = |shape: &'a Shape| match shape {
        Shape::Tiles(map) => nearest_cell(a, map).map(|cell| Cow::Owned(map.shape_of(cell))),
        _ => Some(Cow::Borrowed(shape)),
    };
    let parts = shapes.enumerate().filter_map(|(number, shape)| Some((number, nearest_part(shape)?)));
    nearest_among(a, parts).map_or(0, |(number, _)| number)
}

/// The first filled cell that A meets, or else the nearest. The search begins beside A, and widens.
pub fn nearest_cell(a: &Shape, map: &TileMap) -> Option<Cell> {
    if let Some(met) = cells_met(a, map).next() {
        return Some(met);
    }
    let mut reach = map.grid().first_cell.size.to_f64().length();
    loop {
        let is_everywhere = reach > Number::LIMIT.to_f64();
        let area = if is_everywhere { map.bounds() } else { a.bounds().grown(Number::nearest(reach)) };
        let cells = map.filled_under(area).into_iter().map(|cell| (cell, Cow::Owned(map.shape_of(cell))));
        let found = nearest_among(a, cells);
        // A cell outside the area is further off than the reach.
        if area.contains(map.bounds()) || found.is_some_and(|(_, gap)| gap < reach * (1.0 - 1e-9)) {
            return found.map(|(cell, _)| cell);
        }
        reach *= 2.0;
    }
}

/// The key of the nearest shape, and its gap. A meets none of them. A tie goes to the first.
fn nearest_among<'a, Key>(
    a: &Shape,
    shapes: impl Iterator<Item = (Key, Cow<'a, Shape>)> + Clone,
) -> Option<(Key, f64)> {
    let (core, bounds) = (a.core(), a.bounds());
    let closest = |shape: &Shape| shape.with_core(|other| nearest(&core, other, a.radius() + shape.radius()));
    let gap_of_boxes = |shape: &Shape| bounds.gaps(shape.bounds()).to_f64().length();
    // No shape is nearer than its box, so the one with the nearest box rules out most of the rest.
    let measured = shapes.clone().map(|(_, shape)| (gap_of_boxes(&shape), shape));
    let (_, likely) = measured.min_by(|(one, _), (other, _)| one.total_cmp(other))?;
    let to_beat = closest(&likely).gap * (1.0 + 1e-9);
    let rivals = shapes.filter(|(_, shape)| gap_of_boxes(shape) <= to_beat);
    let gaps = rivals.map(|(key, shape)| (key, closest(&shape)));
    gaps.min_by(|(_, one), (_, other)| one.compare_gaps(other)).map(|(key, nearest)| (key, nearest.gap))
}

/// The squared distance to beat, with slack so that rounding never discards a winner.
#[inline]
fn to_beat(best: &Nearest) -> f64 {
    best.to_edge.dot(best.to_edge) * (1.0 + 1e-9)
}

#[inline]
fn could_beat(best: &Nearest, vertex: Point, bounds: Bounds) -> bool {
    let gaps = Bounds::at(vertex).gaps(bounds).to_f64();
    gaps.dot(gaps) <= to_beat(best)
}

#[inline]
fn line_could_beat(best: &Nearest, vertex: Point, edge: Segment) -> bool {
    let cross = edge.direction().cross(edge.start.to(vertex)).to_f64();
    let along = edge.direction().to_f64();
    cross * cross <= to_beat(best) * along.dot(along)
}
