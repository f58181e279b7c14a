//! Whether A meets B at one exact instant of its move.
//!
//! A third of the way along, A usually lies between billionths, where no `Shape` can hold it.
//! Multiplying every length by the instant's denominator puts it on whole numbers again and changes
//! no verdict. So this is the general rule of `overlap`, in integers that are wide enough for that.

use ethnum::{I256, U256};

use crate::geometry::{Bounds, Number, Point, Segment, Shape, Vector};

/// The share `elapsed / whole` of a move. `whole` is at most 10¹², so lengths stay within 104 bits.
#[derive(Clone, Copy, Debug)]
pub struct Instant {
    pub elapsed: i64,
    pub whole: i64,
}

impl Instant {
    pub fn time(self) -> f64 {
        self.elapsed as f64 / self.whole as f64
    }

    /// To the nearest billionth.
    pub fn travelled(self, motion: Vector) -> Vector {
        Vector::new(motion.x.share(self.elapsed, self.whole), motion.y.share(self.elapsed, self.whole))
    }
}

/// A pair made ready to be asked about many instants.
pub struct MovingPair {
    a: Core,
    b: Core,
    reach: Number,
    motion: Vector,
}

struct Core {
    vertices: Vec<Point>,
    bounds: Bounds,
    runs: Vec<Run>,
}

/// A few successive edges, which can be passed over together when their box is far off.
struct Run {
    edges: Vec<Segment>,
    bounds: Bounds,
}

impl Core {
    fn of(shape: &Shape) -> Self {
        let vertices = shape.core();
        let next = vertices.iter().cycle().skip(1);
        let edges: Vec<_> =
            vertices.iter().zip(next).map(|(&start, &end)| Segment::new(start, end)).collect();
        let run = |edges: &[Segment]| Run {
            edges: edges.to_vec(),
            bounds: edges.iter().fold(edges[0].bounds(), |so_far, edge| so_far.union(edge.bounds())),
        };
        Self { bounds: Bounds::around(&vertices), runs: edges.chunks(32).map(run).collect(), vertices }
    }

    /// By the even-odd rule, for a point that is on no edge.
    fn contains(&self, point: Wide, place: impl Fn(Point) -> Wide) -> bool {
        let mut is_inside = false;
        for edge in self.runs.iter().flat_map(|run| &run.edges) {
            let [start, end] = edge.ends().map(&place);
            let [low, high] = if start.y < end.y { [start, end] } else { [end, start] };
            if low.y <= point.y && point.y < high.y && side([low, high], point) > 0 {
                is_inside = !is_inside;
            }
        }
        is_inside
    }
}

impl MovingPair {
    pub fn new(a: &Shape, b: &Shape, motion: Vector) -> Self {
        Self { a: Core::of(a), b: Core::of(b), reach: a.radius() + b.radius(), motion }
    }

    pub fn meets_at(&self, instant: Instant) -> bool {
        let scaled = |length: Number, by: i64| i128::from(length.billionths()) * i128::from(by);
        let on_b =
            |point: Point| Wide { x: scaled(point.x, instant.whole), y: scaled(point.y, instant.whole) };
        let on_a = |point: Point| Wide {
            x: scaled(point.x, instant.whole) + scaled(self.motion.x, instant.elapsed),
            y: scaled(point.y, instant.whole) + scaled(self.motion.y, instant.elapsed),
        };
        let reach = scaled(self.reach, instant.whole);
        // The rounded move only rules edges out, so a billionth to spare makes up for its rounding.
        let (travelled, margin) = (instant.travelled(self.motion), self.reach + Number::SMALLEST);
        let near = |of_a: Bounds| of_a.moved(travelled).grown(margin);
        if !near(self.a.bounds).meets(self.b.bounds) {
            return false;
        }
        for run_a in &self.a.runs {
            let near_run = near(run_a.bounds);
            for run_b in self.b.runs.iter().filter(|run| run.bounds.meets(near_run)) {
                for edge_a in &run_a.edges {
                    let near_edge = near(edge_a.bounds());
                    let rounded = Segment::new(edge_a.start.moved(travelled), edge_a.end.moved(travelled));
                    let meets = |edge_b: &Segment| {
                        edge_b.bounds().meets(near_edge)
                            && !is_clear_of_line(rounded, *edge_b, margin)
                            && !is_clear_of_line(*edge_b, rounded, margin)
                            && edges_meet(edge_a.ends().map(on_a), edge_b.ends().map(on_b), reach)
                    };
                    if near_edge.meets(run_b.bounds) && run_b.edges.iter().any(meets) {
                        return true;
                    }
                }
            }
        }
        // The boundaries are clear of each other, so one vertex speaks for its whole core.
        self.b.contains(on_a(self.a.vertices[0]), on_b) || self.a.contains(on_b(self.b.vertices[0]), on_a)
    }
}

/// True only if all of `edge` is more than `margin` to one side of the line through `line`.
fn is_clear_of_line(edge: Segment, line: Segment, margin: Number) -> bool {
    let along = line.direction();
    // |x| + |y| is never less than the length.
    let limit = margin * (along.x.abs() + along.y.abs());
    let [start, end] = edge.ends().map(|end| along.cross(line.start.to(end)));
    start.min(end) > limit || start.max(end) < -limit
}

/// A point or a vector, times the instant's denominator.
#[derive(Clone, Copy)]
struct Wide {
    x: i128,
    y: i128,
}

impl Wide {
    fn to(self, other: Self) -> Self {
        Self { x: other.x - self.x, y: other.y - self.y }
    }

    fn dot(self, other: Self) -> I256 {
        times(self.x, other.x) + times(self.y, other.y)
    }

    fn cross(self, other: Self) -> I256 {
        times(self.x, other.y) - times(self.y, other.x)
    }
}

/// Two 128-bit factors cannot overflow 256 bits, and the checked form is slow.
fn times(one: i128, other: i128) -> I256 {
    I256::new(one).wrapping_mul(I256::new(other))
}

/// 1 if the point is left of the edge, −1 if right, and 0 on its line.
fn side([start, end]: [Wide; 2], point: Wide) -> i128 {
    start.to(end).cross(start.to(point)).signum128()
}

fn edges_meet(a: [Wide; 2], b: [Wide; 2], reach: i128) -> bool {
    let straddles = |edge, [start, end]: [Wide; 2]| side(edge, start) * side(edge, end) < 0;
    straddles(a, b) && straddles(b, a)
        || a.into_iter().any(|end| is_within_reach(b, end, reach))
        || b.into_iter().any(|end| is_within_reach(a, end, reach))
}

fn is_within_reach([start, end]: [Wide; 2], point: Wide, reach: i128) -> bool {
    let (along, from_start, from_end) = (start.to(end), start.to(point), end.to(point));
    if from_start.dot(along) <= 0 {
        from_start.dot(from_start) <= times(reach, reach)
    } else if from_end.dot(along) >= 0 {
        from_end.dot(from_end) <= times(reach, reach)
    } else {
        // The distance to the line is cross / |along|.
        let cross = along.cross(from_start);
        size_of_product(cross, cross) <= size_of_product(times(reach, reach), along.dot(along))
    }
}

/// The upper and lower 256 bits, by long multiplication. The factors must fit in 254 bits.
fn size_of_product(one: I256, other: I256) -> [U256; 2] {
    let halves = |factor: I256| <[u128; 2]>::from(factor.unsigned_abs().into_words()).map(U256::new);
    let ([one_high, one_low], [other_high, other_low]) = (halves(one), halves(other));
    let low = one_low.wrapping_mul(other_low);
    let middle = one_high.wrapping_mul(other_low) + one_low.wrapping_mul(other_high) + U256::new(*low.high());
    let high = one_high.wrapping_mul(other_high) + U256::new(*middle.high());
    [high, U256::from_words(*middle.low(), *low.low())]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::overlap::overlaps;
    use crate::testing::{
        any_shape, extreme_number, grid_number, pair, seeded, shape_of, with_corners_written,
    };

    #[test]
    fn a_billionth_decides_at_the_largest_sizes() {
        // A third of the move leaves the centre 3 × 10⁸ × (−4, 3) / 5 from the segment's middle.
        let meets = |radius| {
            let text = format!(
                "circle -240000001 179999998.666666667 {radius} | segment -600000000 -800000000 600000000 800000000"
            );
            let (pair, third) = (pair(&text), Instant { elapsed: 333_000_000_000, whole: 999_000_000_000 });
            let motion = Vector::new(Number::whole(3), Number::from_billionths(3_999_999_999));
            MovingPair::new(&pair.a, &pair.b, motion).meets_at(third)
        };
        assert_eq!(["300000000", "299999999.999999999"].map(meets), [true, false]);
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn thirds_agree_with_the_same_scene_at_three_times_the_size(
            a in shape_of(grid_number()), b in shape_of(grid_number()),
            x in grid_number(), y in grid_number(), thirds in 0..=3i64,
        ) {
            let tripled = |shape: &Shape| {
                let shape = with_corners_written(shape);
                let numbers: Vec<_> = shape.numbers().iter().map(|number| number.share(3, 1)).collect();
                Shape::from_numbers(shape.kind(), &numbers).unwrap()
            };
            let expected = overlaps(&tripled(&a).moved(Vector::new(x.share(thirds, 1), y.share(thirds, 1))), &tripled(&b));
            let instant = Instant { elapsed: thirds * 333_000_000_000, whole: 999_000_000_000 };
            prop_assert_eq!(MovingPair::new(&a, &b, Vector::new(x, y)).meets_at(instant), expected);
        }

        #[test]
        fn the_end_of_any_move_agrees_with_the_moved_shape(
            a in any_shape(), b in any_shape(), x in extreme_number(), y in extreme_number(),
        ) {
            let (motion, whole) = (Vector::new(x, y), 1_000_000_000_000);
            let meets = MovingPair::new(&a, &b, motion).meets_at(Instant { elapsed: whole, whole });
            prop_assert_eq!(meets, overlaps(&a.moved(motion), &b));
        }
    }
}
