//! Both shapes' shadows on every axis of the separating-axis test, for a reader to step through.

use std::collections::HashMap;

use super::edges::edges;
use crate::geometry::{Number, Point, Product, Segment, Vector, Which, convex_hull};

/// The vertices that project to the two ends of a shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadow {
    pub low: Point,
    pub high: Point,
}

/// The shadows on the normal of one edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadows {
    pub edge: Segment,
    pub edge_of: Which,
    /// Towards +x, or else +y. It is as long as the edge.
    pub normal: Vector,
    pub a: Shadow,
    pub b: Shadow,
}

impl Shadows {
    /// From the end of the lower shadow to the start of the higher: forwards over a gap, and backwards
    /// over an overlap. If one shadow contains the other, it is the shorter move that separates them.
    pub fn facing_ends(&self) -> Segment {
        let [a_first, b_first] =
            [Segment::new(self.a.high, self.b.low), Segment::new(self.b.high, self.a.low)];
        if self.normal.dot(a_first.direction()) >= self.normal.dot(b_first.direction()) {
            a_first
        } else {
            b_first
        }
    }

    /// Negative for an overlap. The value is approximate, but its sign is exact.
    pub fn gap(&self) -> f64 {
        self.length_of(self.facing_ends().direction())
    }

    /// The position of a vertex's projection on the axis, measured from the origin.
    pub fn place_of(&self, vertex: Point) -> f64 {
        self.length_of(Point::default().to(vertex))
    }

    fn length_of(&self, way: Vector) -> f64 {
        self.normal.dot(way).to_f64() / self.normal.to_f64().length()
    }

    /// Chooses between two parallel axes. One that shows a gap or a touch comes first. Otherwise, the
    /// better edge to show is the one that faces the other shape.
    fn tells_more_than(&self, parallel: &Self) -> bool {
        let [own, other] = [self, parallel].map(|shadows| shadows.gap().partial_cmp(&0.0));
        if own != other {
            return own > other;
        }
        let facing = self.facing_ends().ends();
        self.edge_of == parallel.edge_of && self.edge.ends().iter().any(|end| facing.contains(end))
    }
}

/// A's axes and then B's. Parallel ones count once.
pub fn on_every_axis(a: &[Point], b: &[Point]) -> Vec<Shadows> {
    let (mut a_projector, mut b_projector) = (Projector::new(a), Projector::new(b));
    let mut axes: Vec<Shadows> = Vec::new();
    let mut index_by_bearing = HashMap::new();
    for (edge_of, ring) in [(Which::A, a), (Which::B, b)] {
        for edge in edges(ring).filter(|edge| edge.start != edge.end) {
            let normal = normal_of(edge);
            let shadows = Shadows {
                edge,
                edge_of,
                normal,
                a: a_projector.project(normal),
                b: b_projector.project(normal),
            };
            let index = *index_by_bearing.entry(bearing(normal)).or_insert(axes.len());
            if index == axes.len() {
                axes.push(shadows);
            } else if shadows.tells_more_than(&axes[index]) {
                axes[index] = shadows;
            }
        }
    }
    axes
}

fn normal_of(edge: Segment) -> Vector {
    let normal = edge.direction().perpendicular();
    if (normal.x, normal.y) > (Number::ZERO, Number::ZERO) { normal } else { -normal }
}

/// In millionths of a degree, because rounded corners leave rects at one angle not quite parallel.
fn bearing(normal: Vector) -> i64 {
    let normal = normal.to_f64();
    ((libm::atan2(normal.y, normal.x).to_degrees() * 1e6).round() as i64).rem_euclid(180_000_000)
}

/// Finds a shadow's ends by walking round the hull from the previous axis's ends, which are usually near.
struct Projector {
    hull: Vec<Point>,
    low: usize,
    high: usize,
}

impl Projector {
    fn new(ring: &[Point]) -> Self {
        Self { hull: convex_hull(ring), low: 0, high: 0 }
    }

    fn project(&mut self, normal: Vector) -> Shadow {
        (self.low, self.high) = (self.furthest(-normal, self.low), self.furthest(normal, self.high));
        Shadow { low: self.hull[self.low], high: self.hull[self.high] }
    }

    fn furthest(&self, towards: Vector, mut index: usize) -> usize {
        let count = self.hull.len();
        for step in [1, count - 1] {
            while towards.dot(self.hull[index].to(self.hull[(index + step) % count])) > Product::ZERO {
                index = (index + step) % count;
            }
        }
        index
    }
}
