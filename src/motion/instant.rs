//! Whether A meets B at one exact instant of its move.
//!
//! A third of the way along, A usually lies between billionths, where no `Shape` can hold it. But two edges
//! meet for one unbroken stretch of time, and a cast from each end of the move finds that stretch exactly.

use super::cast::time_of_impact;
use super::fraction::Fraction;
use super::hand::Hand;
use crate::geometry::{Capsule, Number, Segment, Shape, Vector};
use crate::overlap::general::edges_meet;
use crate::overlap::{find_edge_pair, overlaps};

/// The time `elapsed / whole` of a move.
#[derive(Clone, Copy, Debug)]
pub struct Instant {
    pub elapsed: i64,
    pub whole: i64,
}

impl Instant {
    pub fn time(self) -> Fraction {
        Fraction::ratio(self.elapsed, self.whole)
    }

    /// To the nearest billionth.
    pub fn travelled(self, motion: Vector) -> Vector {
        motion.times_ratio(self.elapsed, self.whole)
    }
}

pub fn meets_at(a: &Shape, b: &Shape, motion: Vector, instant: Instant) -> bool {
    if motion == Vector::ZERO {
        return overlaps(a, b);
    }
    let Instant { elapsed, whole } = instant;
    let (time, time_left) = (instant.time(), Fraction::ratio(whole - elapsed, whole));
    // A's rounded place only rules edges out, and a billionth to spare makes up for its rounding.
    let (travelled, radius) = (instant.travelled(motion), a.radius() + b.radius());
    let margin = radius + Number::SMALLEST;
    if !a.bounds().moved(travelled).grown(Number::SMALLEST).meets(b.bounds()) {
        return false;
    }
    if let Shape::Tiles(map) = b {
        let mut near = map.filled_along(a.bounds().moved(travelled).grown(Number::SMALLEST), Vector::ZERO);
        return near.any(|cell| meets_at(a, &map.shape_of(cell), motion, instant));
    }
    let meet_now = |rounded: Segment, on_b: Segment| {
        let at_the_start = Shape::Segment(rounded).moved(-travelled);
        let on_b = Shape::Capsule(Capsule { spine: on_b, radius });
        time_of_impact(&at_the_start, &on_b, motion).is_some_and(|first| first <= time)
            && time_of_impact(&at_the_start.moved(motion), &on_b, -motion)
                .is_some_and(|last| last <= time_left)
    };
    let (a, b) = (a.core(), b.core());
    let rounded: Vec<_> = a.iter().map(|vertex| vertex.moved(travelled)).collect();
    find_edge_pair(&rounded, &b, margin, |on_a, on_b| edges_meet(on_a, on_b, margin) && meet_now(on_a, on_b)).is_some()
        // The outlines are clear of each other, so a whole core is inside if one of its vertices is.
        || Hand::Left.is_filled(&b, a[0], motion, time)
        || Hand::Left.is_filled(&a, b[0], -motion, time)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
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
            meets_at(&pair.a, &pair.b, motion, third)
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
                let numbers: Vec<_> = shape.numbers().iter().map(|number| number.times_ratio(3, 1)).collect();
                Shape::from_numbers(shape.kind(), &numbers).unwrap()
            };
            let expected = overlaps(&tripled(&a).moved(Vector::new(x.times_ratio(thirds, 1), y.times_ratio(thirds, 1))), &tripled(&b));
            let instant = Instant { elapsed: thirds * 333_000_000_000, whole: 999_000_000_000 };
            prop_assert_eq!(meets_at(&a, &b, Vector::new(x, y), instant), expected);
        }

        #[test]
        fn the_end_of_any_move_agrees_with_the_moved_shape(
            a in any_shape(), b in any_shape(), x in extreme_number(), y in extreme_number(),
        ) {
            let (motion, whole) = (Vector::new(x, y), 1_000_000_000_000);
            let meets = meets_at(&a, &b, motion, Instant { elapsed: whole, whole });
            prop_assert_eq!(meets, overlaps(&a.moved(motion), &b));
        }
    }
}
