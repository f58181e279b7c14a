//! The tests of the blog posts, with their faults kept on purpose.
//!
//! They run in real `f32`. To tell which kind of fault a wrong answer is, the same code also runs
//! in `f64` with a tolerance for rounding, and with touching counted.

use std::marker::PhantomData;

use super::real::Real;
use super::record::{
    Band, Chain, Corner, EndInside, Record, SideCrossed, StrictIntervals, StrictlyBetween, Within,
};
use crate::geometry::{Axis, Bounds, Point, Segment, Shape, Which};

#[derive(Clone, Copy, PartialEq)]
enum Rules {
    AsPosted,
    WithoutRounding,
    CountingTouches,
}

pub struct TutorialTest<R> {
    rules: Rules,
    origin: Point,
    arithmetic: PhantomData<R>,
}

impl TutorialTest<f32> {
    pub fn as_posted() -> Self {
        Self { rules: Rules::AsPosted, origin: Point::default(), arithmetic: PhantomData }
    }
}

impl TutorialTest<f64> {
    /// Measures from `near`, so that large coordinates cost no precision.
    pub fn without_rounding(near: &Shape) -> Self {
        Self { rules: Rules::WithoutRounding, origin: near.bounds().low(), arithmetic: PhantomData }
    }

    pub fn counting_touches(near: &Shape) -> Self {
        Self { rules: Rules::CountingTouches, ..Self::without_rounding(near) }
    }
}

/// A rect as a corner and a size, beside the exact corners that the steps point at.
/// A negative size is first made positive, which libGDX does not do.
#[derive(Clone, Copy)]
struct FloatRect<R> {
    low: [R; 2],
    size: [R; 2],
    exact: Bounds,
}

impl<R: Real> FloatRect<R> {
    fn span(&self, axis: usize) -> [R; 2] {
        [self.low[axis], self.low[axis] + self.size[axis]]
    }

    fn corners(&self) -> [[R; 2]; 4] {
        let ([left, right], [bottom, top]) = (self.span(X), self.span(Y));
        [[left, bottom], [right, bottom], [right, top], [left, top]]
    }
}

type Ends<R> = [[R; 2]; 2];
const AXES: [Axis; 2] = [Axis::X, Axis::Y];
const X: usize = 0;
const Y: usize = 1;

fn ordered<R: Real>(one: R, other: R) -> [R; 2] {
    if other < one { [other, one] } else { [one, other] }
}

fn squared_distance<R: Real>(from: [R; 2], to: [R; 2]) -> R {
    let [dx, dy] = [from[0] - to[0], from[1] - to[1]];
    dx * dx + dy * dy
}

/// Where two lines cross, and the checks that this lies on both segments.
struct Crossing<R> {
    at: [R; 2],
    between: Chain<StrictlyBetween<R>, 4>,
}

impl<R: Real> TutorialTest<R> {
    #[inline]
    pub fn verdict(&self, a: &Shape, b: &Shape) -> Option<bool> {
        self.record(a, b).as_ref().map(Record::verdict)
    }

    /// `None` for a pair that the posts do not cover.
    #[inline(always)]
    pub fn record(&self, a: &Shape, b: &Shape) -> Option<Record<R>> {
        match (a, b) {
            (Shape::Segment(a), Shape::Segment(b)) => {
                let Crossing { at, between } = self.segments(self.ends(*a), self.ends(*b));
                Some(Record::Segments { crossing: at, between })
            }
            (Shape::Rect(rect), other) | (other, Shape::Rect(rect)) => {
                let rect = self.rect(rect.bounds());
                match other {
                    Shape::Circle(circle) => {
                        Some(self.rect_circle(rect, self.point(circle.centre), R::of(circle.radius)))
                    }
                    Shape::Rect(other) => Some(Record::Rects(self.rects(rect, self.rect(other.bounds())))),
                    Shape::Point(point) => Some(Record::RectPoint(self.contains(rect, self.point(*point)))),
                    Shape::Segment(segment) => Some(self.segment_rect(*segment, rect)),
                    Shape::Capsule(_) | Shape::Polygon(_) | Shape::TurnedRect(_) | Shape::Tiles(_) => None,
                }
            }
            _ => None,
        }
    }

    fn point(&self, point: Point) -> [R; 2] {
        let from_origin = self.origin.to(point);
        [R::of(from_origin.x), R::of(from_origin.y)]
    }

    fn ends(&self, segment: Segment) -> Ends<R> {
        segment.ends().map(|end| self.point(end))
    }

    fn rect(&self, exact: Bounds) -> FloatRect<R> {
        FloatRect {
            low: self.point(exact.low()),
            size: [R::of(exact.x.length()), R::of(exact.y.length())],
            exact,
        }
    }

    fn is_a_tie(&self, left: R, right: R) -> bool {
        let [left, right]: [f64; 2] = [left.into(), right.into()];
        self.rules != Rules::AsPosted && (left - right).abs() < 1e-10 + 1e-14 * left.abs().min(right.abs())
    }

    fn less(&self, left: R, right: R) -> bool {
        if self.is_a_tie(left, right) { self.rules == Rules::CountingTouches } else { left < right }
    }

    fn at_most(&self, left: R, right: R) -> bool {
        left <= right || self.is_a_tie(left, right)
    }

    #[inline(always)]
    fn rect_circle(&self, rect: FloatRect<R>, centre: [R; 2], radius: R) -> Record<R> {
        let squares = rect.corners().map(|corner| squared_distance(corner, centre));
        let nearest = (0..4).fold(0, |best, i| if squares[i] < squares[best] { i } else { best });
        let (squared, radius_squared) = (squares[nearest], radius * radius);
        let holds = self.at_most(squared, radius_squared);
        let corner = Corner { at: rect.exact.corners()[nearest], squared, radius_squared, holds };
        if holds {
            return Record::RectCircle { corner, bands: None };
        }
        let halves = rect.size.map(|size| size / R::from(2.0));
        let middle = [rect.low[0] + halves[0], rect.low[1] + halves[1]];
        let distance = squared_distance(middle, centre).root();
        let band = |along: usize| {
            let [near, far] = ordered(middle[1 - along], centre[1 - along]);
            let (limit, offset, half) = (halves[along] + radius, far - near, halves[1 - along]);
            let holds = self.less(distance, limit) && self.less(offset, half);
            Band { axis: AXES[along], distance, limit, offset, half, holds }
        };
        Record::RectCircle { corner, bands: Some(Chain::new(band(X)).or(|| band(Y))) }
    }

    /// The posts have a special case for a vertical or horizontal second segment, and swap the two to use it.
    #[inline(always)]
    fn segments(&self, a: Ends<R>, b: Ends<R>) -> Crossing<R> {
        let is_slanted = |[start, end]: Ends<R>| start[X] != end[X] && start[Y] != end[Y];
        let (a, b, second_is) =
            if is_slanted(b) && !is_slanted(a) { (b, a, Which::A) } else { (a, b, Which::B) };
        let ([[x1, y1], [x2, y2]], [[x3, y3], [x4, y4]]) = (a, b);
        let (at, fixed) = if x3 == x4 {
            ([x3, y1 + (x3 - x1) * (y2 - y1) / (x2 - x1)], Some(Axis::X))
        } else if y3 == y4 {
            ([x1 + (y3 - y1) * (x2 - x1) / (y2 - y1), y3], Some(Axis::Y))
        } else {
            let (k1, k2) = ((y2 - y1) / (x2 - x1), (y4 - y3) / (x4 - x3));
            let divisor = if self.is_a_tie(k1, k2) { R::from(0.0) } else { k2 - k1 };
            let x = (k2 * x3 - k1 * x1 + y1 - y3) / divisor;
            ([x, k1 * (x - x1) + y1], None)
        };
        let check = |owner: Which, [start, end]: Ends<R>, axis: usize| {
            let (value, ends) = (at[axis], ordered(start[axis], end[axis]));
            let holds = self.less(ends[0], value) && self.less(value, ends[1]);
            StrictlyBetween { axis: AXES[axis], owner, value, ends, holds }
        };
        let first_is = second_is.other();
        let mut between = Chain::new(check(first_is, a, X)).and(|| check(first_is, a, Y));
        for axis in [X, Y] {
            if fixed != Some(AXES[axis]) {
                between = between.and(|| check(second_is, b, axis));
            }
        }
        Crossing { at, between }
    }

    #[inline(always)]
    fn segment_rect(&self, segment: Segment, rect: FloatRect<R>) -> Record<R> {
        let inside = |end| EndInside { end, deciding: self.contains(rect, self.point(end)).deciding() };
        let ends = Chain::new(inside(segment.start)).or(|| inside(segment.end));
        if ends.holds() {
            return Record::SegmentRect { ends, sides: None };
        }
        let (segment, corners) = (self.ends(segment), rect.corners());
        let crossed = |side: usize| {
            let crossing = self.segments(segment, [corners[side], corners[(side + 1) % 4]]);
            SideCrossed { side, deciding: crossing.between.deciding() }
        };
        let sides = Chain::new(crossed(0)).or(|| crossed(1)).or(|| crossed(2)).or(|| crossed(3));
        Record::SegmentRect { ends, sides: Some(sides) }
    }

    #[inline(always)]
    fn rects(&self, a: FloatRect<R>, b: FloatRect<R>) -> Chain<StrictIntervals<R>, 2> {
        let check = |axis: usize| {
            let (first, second) = (a.span(axis), b.span(axis));
            let holds = self.less(first[0], second[1]) && self.less(second[0], first[1]);
            StrictIntervals { axis: AXES[axis], first, second, holds }
        };
        Chain::new(check(X)).and(|| check(Y))
    }

    #[inline(always)]
    fn contains(&self, rect: FloatRect<R>, point: [R; 2]) -> Chain<Within<R>, 2> {
        let check = |axis: usize| {
            let (value, ends) = (point[axis], rect.span(axis));
            let holds = self.at_most(ends[0], value) && self.at_most(value, ends[1]);
            Within { axis: AXES[axis], value, ends, holds }
        };
        Chain::new(check(X)).and(|| check(Y))
    }
}
