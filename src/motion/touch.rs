//! The time of impact of one moving vertex with one edge.
//!
//! The vertex goes from S to S + m, so at time t it is at S + t·m. With a radius R, the edge is a band
//! with a disc at each end. The time is a fraction, with a square root in it if R is not zero.

use std::cmp::Ordering;

use super::fraction::Fraction;
use crate::geometry::{Number, Obstacle, Point, Product, Segment, Shape, Vector, Which};
use crate::overlap::chains;
use crate::overlap::segment_segment::{Side, side_of};

/// A vertex's path, as the other shape sees it, and an edge of that shape.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub vertex_of: Which,
    pub path: Segment,
    pub edge: Segment,
    /// The sum of the two shapes' radii.
    pub radius: Number,
}

#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub approach: Approach,
    pub time: Fraction,
    pub kind: TouchKind,
}

/// Each with the obstacle that is touched.
pub type Touches<'a> = Vec<(&'a Obstacle<'a>, Touch)>;

#[derive(Clone, Copy, Debug)]
pub enum TouchKind {
    /// The path goes through the flat side of the edge.
    CrossesSide,
    /// The path goes into the disc around this end of the edge.
    EntersDisc(Point),
    Grazes(Graze),
}

/// The path touches the edge, and this edge alone does not stop it.
#[derive(Clone, Copy, Debug)]
pub struct Graze {
    /// The end of the edge at which the touch begins, or the path's start if it begins there.
    pub at: Point,
    /// When the touch begins and ends, both multiplied by |m|².
    pub from: Product,
    pub until: Product,
    /// The side of the path that the edge is on.
    pub side: Side,
}

/// Calls `visit` with each touch of a vertex of one shape on an edge of the other, as A moves.
#[inline]
pub fn for_each_touch(a: &Shape, motion: Vector, b: &Shape, mut visit: impl FnMut(Touch)) {
    let radius = a.radius() + b.radius();
    a.with_core(|a| {
        b.with_core(|b| {
            for_each_approach(Which::A, a, motion, b, radius, |approach| {
                // In a ring, the end of each edge is the start of the next.
                let ends = &approach.edge.ends()[..if b.len() == 2 { 2 } else { 1 }];
                approach.touches(ends, &mut visit)
            });
            // Every meeting of two vertices has now been seen, so only A's sides are left.
            if a.len() > 1 {
                for_each_approach(Which::B, b, -motion, a, radius, |approach| {
                    approach.touches(&[], &mut visit)
                });
            }
        })
    })
}

/// Passes over each path and edge whose boxes are too far apart.
#[inline]
fn for_each_approach(
    vertex_of: Which,
    moving: &[Point],
    motion: Vector,
    still: &[Point],
    radius: Number,
    mut visit: impl FnMut(Approach),
) {
    for chain in chains(still) {
        let near_chain = chain.bounds().grown(radius);
        for &vertex in moving {
            let path = Segment::new(vertex, vertex.moved(motion));
            if path.bounds().meets(near_chain) {
                let near_path = path.bounds().grown(radius);
                for edge in chain.edges().filter(|edge| edge.bounds().meets(near_path)) {
                    visit(Approach { vertex_of, path, edge, radius });
                }
            }
        }
    }
}

impl Approach {
    #[inline]
    fn touches(self, discs: &[Point], visit: &mut impl FnMut(Touch)) {
        let mut visit_if_in_time = |touch: Option<Touch>| match touch {
            Some(touch) if touch.time <= Fraction::END => visit(touch),
            _ => {}
        };
        if self.radius == Number::ZERO {
            return visit_if_in_time(self.with_sharp_edge());
        }
        visit_if_in_time(self.with_band());
        for &centre in discs {
            visit_if_in_time(self.with_disc(centre));
        }
    }

    /// If the path passes between the edge's ends, it crosses when its height above the edge has fallen to zero.
    #[inline]
    fn with_sharp_edge(self) -> Option<Touch> {
        let Self { path, edge, .. } = self;
        match (side_of(path, edge.start).side, side_of(path, edge.end).side) {
            (Side::Left, Side::Left) | (Side::Right, Side::Right) => None,
            (Side::On, Side::On) => self.grazing(edge, Side::On),
            (Side::On, side) => self.grazing(Segment::new(edge.start, edge.start), side),
            (side, Side::On) => self.grazing(Segment::new(edge.end, edge.end), side),
            _ => {
                let (height, fall) = self.height_and_fall();
                if height == Product::ZERO {
                    // From a start on the edge, the path may lead in or out.
                    return self.grazing(Segment::new(path.start, path.start), Side::On);
                }
                let crossing = || Touch {
                    approach: self,
                    time: Fraction::ratio(height, fall),
                    kind: TouchKind::CrossesSide,
                };
                (height <= fall).then(crossing)
            }
        }
    }

    /// The smaller root of |S + t·m − C|² = R², for a disc with its centre at C.
    #[inline]
    fn with_disc(self, centre: Point) -> Option<Touch> {
        let (motion, to_centre) = (self.path.direction(), self.path.start.to(centre));
        let ahead = to_centre.dot(motion);
        if ahead < Product::ZERO {
            return None;
        }
        let aside = side_of(self.path, centre);
        let length_squared = motion.length_squared();
        let discriminant =
            (self.radius.squared() * length_squared).digits - (aside.cross * aside.cross).digits;
        if discriminant < 0 {
            return None;
        }
        if discriminant == 0 {
            return self.grazing(Segment::new(centre, centre), aside.side);
        }
        let time = Fraction::less_root(ahead, discriminant, length_squared);
        (time >= Fraction::START).then_some(Touch {
            approach: self,
            time,
            kind: TouchKind::EntersDisc(centre),
        })
    }

    /// When the path's height above the edge's line has fallen to R, if it is then beside the edge.
    #[inline]
    fn with_band(self) -> Option<Touch> {
        let Self { path, edge, radius, .. } = self;
        let along = edge.direction();
        if along == Vector::ZERO {
            return None;
        }
        let (height, fall) = self.height_and_fall();
        if fall < Product::ZERO {
            return None;
        }
        let radius_squared = (radius.squared() * along.length_squared()).digits;
        let time = match ((height * height).digits.cmp(&radius_squared), fall > Product::ZERO) {
            (Ordering::Equal, false) => return self.grazing(edge, side_of(path, edge.start).side),
            (Ordering::Less, _) | (_, false) => return None,
            (_, true) => Fraction::less_root(height, radius_squared, fall),
        };
        self.is_beside_the_edge_at(time).then_some(Touch {
            approach: self,
            time,
            kind: TouchKind::CrossesSide,
        })
    }

    /// How far the path starts from the edge's line, and how much nearer it ends. Both are multiplied by |e|.
    #[inline]
    fn height_and_fall(self) -> (Product, Product) {
        let along = self.edge.direction();
        let (height, climb) =
            (along.cross(self.edge.start.to(self.path.start)), along.cross(self.path.direction()));
        if height < Product::ZERO { (-height, climb) } else { (height, -climb) }
    }

    fn is_beside_the_edge_at(self, time: Fraction) -> bool {
        let along = self.edge.direction();
        let [to_start, to_end] = self.edge.ends().map(|end| along.dot(self.path.start.to(end)));
        let run = along.dot(self.path.direction());
        if run == Product::ZERO {
            return (to_start..=to_end).contains(&Product::ZERO);
        }
        let (first, last) = if run > Product::ZERO { (to_start, to_end) } else { (to_end, to_start) };
        Fraction::ratio(first, run) <= time && time <= Fraction::ratio(last, run)
    }

    /// A touch that lasts while the vertex passes `stretch`, which is parallel to its path.
    fn grazing(self, stretch: Segment, side: Side) -> Option<Touch> {
        let motion = self.path.direction();
        let [start, end] = stretch.ends().map(|end| (motion.dot(self.path.start.to(end)), end));
        let ((from, at), (until, _)) = (start.min(end), start.max(end));
        let (from, at) = if from > Product::ZERO { (from, at) } else { (Product::ZERO, self.path.start) };
        let time = Fraction::ratio(from, motion.length_squared());
        let kind = TouchKind::Grazes(Graze { at, from, until, side });
        (until >= Product::ZERO).then_some(Touch { approach: self, time, kind })
    }
}
