//! Finds the slide that brings one shape into exact contact with another.

use ethnum::I256;

use super::contact::{Contact, contact};
use super::nearest::{Nearest, nearest};
use super::touch::for_each_touch;
use crate::geometry::{Number, Segment, Shape, Vec2, Vector, Which};
use crate::overlap::general::edges_meet;
use crate::overlap::segment_circle::Part;
use crate::overlap::{edges, overlaps};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SnapKind {
    Touching,
    /// No position on the 9-decimal grid touches here; this is the nearest that overlaps.
    Overlapping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snap {
    pub slide: Vector,
    pub kind: SnapKind,
}

/// How far from the ideal place an exact touch may be, and still count as the same contact.
const SAME_CONTACT: f64 = 0.001;

/// `None` when contact lies outside the range of numbers.
pub fn snap_to_touch(moving: &Shape, still: &Shape) -> Option<Snap> {
    let snapper = Snapper { moving, still };
    if snapper.touches(Vector::ZERO) {
        return Some(Snap { slide: Vector::ZERO, kind: SnapKind::Touching });
    }
    let outside = match contact(moving, still) {
        Contact::Overlapping { push, .. } => snapper.just_outside(push, push.unit())?,
        Contact::Meeting => snapper.nearest_axis_exit()?,
        Contact::Apart { .. } | Contact::Touching { .. } => Vector::ZERO,
        Contact::Nothing => return None,
    };
    snapper.close_the_gap(outside)
}

struct Snapper<'a> {
    moving: &'a Shape,
    still: &'a Shape,
}

/// The slides within `radius` billionths of `centre` on each axis.
fn around(centre: Vector, radius: i64) -> impl Iterator<Item = Vector> {
    let steps = move || (-radius..=radius).map(Number::from_billionths);
    steps().flat_map(move |x| steps().map(move |y| centre + Vector::new(x, y)))
}

impl Snapper<'_> {
    fn reach(&self) -> Number {
        self.moving.radius() + self.still.radius()
    }

    fn placed(&self, slide: Vector) -> Option<Shape> {
        (self.moving.move_within_limit(slide) == slide).then(|| self.moving.moved(slide))
    }

    fn meets(&self, slide: Vector) -> bool {
        self.placed(slide).is_some_and(|placed| overlaps(&placed, self.still))
    }

    fn is_clear(&self, slide: Vector) -> bool {
        self.placed(slide).is_some_and(|placed| !overlaps(&placed, self.still))
    }

    fn closest(&self, slide: Vector) -> Option<Nearest> {
        Some(nearest(&self.placed(slide)?.core(), &self.still.core(), self.reach()))
    }

    fn touches(&self, slide: Vector) -> bool {
        self.meets(slide)
            && match contact(&self.moving.moved(slide), self.still) {
                Contact::Touching { .. } => true,
                // No depth is defined here. The shapes touch if they are exactly at reach, and one step would separate them.
                Contact::Meeting => {
                    around(slide, 1).any(|beside| self.is_clear(beside))
                        && self.closest(slide).is_some_and(|closest| closest.gap == 0.0)
                }
                Contact::Apart { .. } | Contact::Overlapping { .. } | Contact::Nothing => false,
            }
    }

    /// The first clear place at or just past `exit`, which is only approximate.
    fn just_outside(&self, exit: Vec2, direction: Vec2) -> Option<Vector> {
        let margins = (0..24).map(|doublings| 2e-9 * f64::from(1 << doublings));
        margins.map(|margin| (exit + direction * margin).nearest_vector()).find(|&slide| self.is_clear(slide))
    }

    fn nearest_axis_exit(&self) -> Option<Vector> {
        let directions = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]].map(|[x, y]| Vec2::new(x, y));
        let exits = directions.into_iter().filter_map(|direction| self.exit_along(direction));
        exits.min_by_key(|slide| slide.length_squared())
    }

    /// The shapes can only separate as a vertex leaves an edge's reach, so those moments are tried in order.
    fn exit_along(&self, direction: Vec2) -> Option<Vector> {
        let both = self.moving.bounds().union(self.still.bounds()).size();
        let length = (both.dot(direction).abs() + 1.0).min(Number::LIMIT.to_f64());
        let mut exits = Vec::new();
        // An exit is a first touch of the same move played backwards.
        let way = (direction * length).nearest_vector();
        for_each_touch(&self.moving.moved(way), -way, self.still, |touch| {
            exits.push(length * (1.0 - touch.time.estimate()))
        });
        exits.sort_unstable_by(f64::total_cmp);
        exits.dedup();
        let margin = (length * 1e-14).max(2e-9);
        let mut crossing = None;
        exits
            .into_iter()
            .map(|exit| (direction * (exit + margin)).nearest_vector())
            .find(|&slide| !self.still_crosses(&mut crossing, slide) && self.is_clear(slide))
    }

    /// Remembers two edges that meet, since they mostly still do a little further on.
    /// That keeps a million candidates cheap.
    fn still_crosses(&self, known: &mut Option<[Segment; 2]>, slide: Vector) -> bool {
        let reach = self.reach();
        let meet = |[edge, other]: [Segment; 2]| {
            let moved = Segment::new(edge.start.moved(slide), edge.end.moved(slide));
            moved.bounds().grown(reach).meets(other.bounds()) && edges_meet(moved, other, reach)
        };
        if !known.is_some_and(meet) {
            let (moving, still) = (self.moving.core(), self.still.core());
            *known = edges(&moving)
                .flat_map(|edge| edges(&still).map(move |other| [edge, other]))
                .find(|&e| meet(e));
        }
        known.is_some()
    }

    fn close_the_gap(&self, mut slide: Vector) -> Option<Snap> {
        let mut closest = self.closest(slide)?;
        // A long move is made in stages, since one f64 cannot hold it to the billionth.
        while closest.gap > 1e3 {
            slide = slide + (closest.towards_b() * (closest.gap * (1.0 - 1e-7))).nearest_vector();
            closest = self.closest(slide)?;
        }
        let rest = closest.towards_b() * closest.gap;
        let miss = |candidate: &Vector| ((*candidate - slide).to_f64() - rest).length();
        let mut nearby: Vec<_> = around(slide + rest.nearest_vector(), 2).collect();
        nearby.sort_by(|one, other| miss(one).total_cmp(&miss(other)));
        let on_the_edge = exact_slide_onto_edge(&closest, self.reach()).map(|more| slide + more);
        let near_on_the_edge = on_the_edge.filter(|candidate| miss(candidate) <= SAME_CONTACT);
        let touching = |slide| Snap { slide, kind: SnapKind::Touching };
        let overlapping = |slide| Snap { slide, kind: SnapKind::Overlapping };
        let first_touch = nearby.iter().copied().chain(near_on_the_edge).find(|&slide| self.touches(slide));
        first_touch
            .map(touching)
            .or_else(|| nearby.iter().copied().find(|&slide| self.meets(slide)).map(overlapping))
            // Shapes with no area overlap only where they touch, however far along the edge that is.
            .or_else(|| on_the_edge.filter(|&slide| self.touches(slide)).map(touching))
    }
}

/// The grid slide, nearest to the straight one, that puts the vertex exactly `reach` from the edge's line.
///
/// With the edge's direction in lowest terms (p, q), the vertex must satisfy
/// p·y − q·x = ±reach·√(p² + q²), which has whole solutions if and only if the right side is whole.
fn exact_slide_onto_edge(closest: &Nearest, reach: Number) -> Option<Vector> {
    if closest.part != Part::Middle {
        return None;
    }
    let whole = |vector: Vector| [vector.x, vector.y].map(|number| i128::from(number.billionths()));
    let [dx, dy] = whole(closest.edge.direction());
    let [divisor, for_x, for_y] = extended_gcd(dx, dy);
    let [p, q] = [dx / divisor, dy / divisor];
    let (norm, reach) = (p * p + q * q, i128::from(reach.billionths()));
    if reach != 0 && norm.isqrt().pow(2) != norm {
        return None;
    }
    let [x, y] = whole(closest.edge.start.to(closest.vertex));
    let height = p * y - q * x;
    let shortfall = I256::new(height.signum() * reach * norm.isqrt() - height);
    // p·for_x + q·for_y = 1 gives one solution; whole steps along the edge give the rest.
    let [slide_x, slide_y] = [-shortfall * for_y, shortfall * for_x];
    let steps = ((slide_x * p + slide_y * q) + norm / 2).div_euclid(I256::new(norm));
    let number = |value: I256| {
        i64::try_from(value).ok().filter(|v| v.unsigned_abs() >> 61 == 0).map(Number::from_billionths)
    };
    let slide = Vector::new(number(slide_x - steps * p)?, number(slide_y - steps * q)?);
    Some(if closest.vertex_of == Which::A { slide } else { -slide })
}

/// `[g, s, t]` with a·s + b·t = g, the greatest common divisor up to its sign.
fn extended_gcd(a: i128, b: i128) -> [i128; 3] {
    if b == 0 {
        return [a, 1, 0];
    }
    let [divisor, s, t] = extended_gcd(b, a % b);
    [divisor, t, s - a / b * t]
}
