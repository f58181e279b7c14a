//! The tests of the blog posts, with their faults kept on purpose.
//!
//! They run in real `f32`. To tell which kind of fault a wrong answer is, the same code also runs
//! in `f64` with rounding forgiven, and with touching counted.

use std::ops::{Add, Div, Mul, Sub};

use crate::geometry::{Axis, Number, Point, Segment, Shape, Which};

pub trait Real:
    Copy
    + PartialOrd
    + From<f32>
    + Into<f64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    fn of(number: Number) -> Self;
    fn root(self) -> Self;
}

impl Real for f32 {
    #[inline]
    fn of(number: Number) -> Self {
        // Past 2⁵³ billionths the way through f64 would round twice; a compiler rounds the digits once.
        if number.billionths().unsigned_abs() >> 53 == 0 {
            number.to_f64() as f32
        } else {
            number.to_string().parse().expect("a number prints as a decimal")
        }
    }

    fn root(self) -> Self {
        self.sqrt()
    }
}

impl Real for f64 {
    fn of(number: Number) -> Self {
        number.to_f64()
    }

    fn root(self) -> Self {
        self.sqrt()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Comparison<R> {
    /// Is the nearest corner within the radius?
    Corner {
        corner: Point,
        squared: R,
        radius_squared: R,
        holds: bool,
    },
    /// Is the distance between centres under `limit`, and their offset across `axis` under `half`?
    Band {
        axis: Axis,
        distance: R,
        limit: R,
        offset: R,
        half: R,
        holds: bool,
    },
    LinesCross {
        at: [R; 2],
    },
    StrictlyBetween {
        axis: Axis,
        owner: Which,
        value: R,
        ends: [R; 2],
        holds: bool,
    },
    StrictIntervals {
        axis: Axis,
        first: [R; 2],
        second: [R; 2],
        holds: bool,
    },
    Within {
        axis: Axis,
        value: R,
        ends: [R; 2],
        holds: bool,
    },
    /// The steps that follow are about this end of the segment.
    End(Point),
    /// The steps that follow are about this side of the rect.
    RectSide(Segment),
}

#[derive(Clone, Copy, PartialEq)]
enum Rules {
    AsPosted,
    WithoutRounding,
    CountingTouches,
}

pub struct TutorialTest<R, Record> {
    rules: Rules,
    origin: Point,
    record: Record,
    arithmetic: std::marker::PhantomData<R>,
}

impl<Record: FnMut(Comparison<f32>)> TutorialTest<f32, Record> {
    pub fn as_posted(record: Record) -> Self {
        Self { rules: Rules::AsPosted, origin: Point::default(), record, arithmetic: Default::default() }
    }
}

impl TutorialTest<f64, fn(Comparison<f64>)> {
    /// Measures from `near`, so that large coordinates cost no precision.
    pub fn without_rounding(near: &Shape) -> Self {
        Self {
            rules: Rules::WithoutRounding,
            origin: near.bounds().low(),
            record: |_| {},
            arithmetic: Default::default(),
        }
    }

    pub fn counting_touches(near: &Shape) -> Self {
        Self { rules: Rules::CountingTouches, ..Self::without_rounding(near) }
    }
}

/// A rect as libGDX holds it, beside the exact corners that the steps point at.
#[derive(Clone, Copy)]
struct FloatRect<R> {
    low: [R; 2],
    size: [R; 2],
    exact: crate::geometry::Bounds,
}

impl<R: Real> FloatRect<R> {
    fn span(&self, axis: usize) -> [R; 2] {
        [self.low[axis], self.low[axis] + self.size[axis]]
    }

    fn corners(&self) -> [[R; 2]; 4] {
        let ([left, right], [bottom, top]) = (self.span(0), self.span(1));
        [[left, bottom], [right, bottom], [right, top], [left, top]]
    }
}

type Ends<R> = [[R; 2]; 2];
const AXES: [Axis; 2] = [Axis::X, Axis::Y];

fn ordered<R: Real>(one: R, other: R) -> [R; 2] {
    if other < one { [other, one] } else { [one, other] }
}

fn squared_distance<R: Real>(from: [R; 2], to: [R; 2]) -> R {
    let [dx, dy] = [from[0] - to[0], from[1] - to[1]];
    dx * dx + dy * dy
}

impl<R: Real, Record: FnMut(Comparison<R>)> TutorialTest<R, Record> {
    /// `None` for a pair that the posts do not cover.
    pub fn test(&mut self, a: &Shape, b: &Shape) -> Option<bool> {
        match (a, b) {
            (Shape::Segment(a), Shape::Segment(b)) => {
                Some(self.segments(self.ends(*a), self.ends(*b), Which::B))
            }
            (Shape::Rect(rect), other) | (other, Shape::Rect(rect)) => {
                let rect = self.rect(rect.bounds());
                match other {
                    Shape::Circle(circle) => {
                        Some(self.rect_circle(rect, self.point(circle.centre), R::of(circle.radius)))
                    }
                    Shape::Rect(other) => Some(self.rects(rect, self.rect(other.bounds()))),
                    Shape::Point(point) => Some(self.contains(rect, self.point(*point))),
                    Shape::Segment(segment) => Some(self.segment_rect(*segment, rect)),
                    Shape::Capsule(_) | Shape::Polygon(_) => None,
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

    fn rect(&self, exact: crate::geometry::Bounds) -> FloatRect<R> {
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

    fn rect_circle(&mut self, rect: FloatRect<R>, centre: [R; 2], radius: R) -> bool {
        let squares = rect.corners().map(|corner| squared_distance(corner, centre));
        let nearest = (0..4).fold(0, |best, i| if squares[i] < squares[best] { i } else { best });
        let (squared, radius_squared) = (squares[nearest], radius * radius);
        let holds = self.at_most(squared, radius_squared);
        (self.record)(Comparison::Corner {
            corner: rect.exact.corners()[nearest],
            squared,
            radius_squared,
            holds,
        });
        let halves = rect.size.map(|size| size / R::from(2.0));
        let middle = [rect.low[0] + halves[0], rect.low[1] + halves[1]];
        let distance = squared_distance(middle, centre).root();
        holds
            || (0..2).any(|along| {
                let [near, far] = ordered(middle[1 - along], centre[1 - along]);
                let (limit, offset, half) = (halves[along] + radius, far - near, halves[1 - along]);
                let holds = self.less(distance, limit) && self.less(offset, half);
                (self.record)(Comparison::Band { axis: AXES[along], distance, limit, offset, half, holds });
                holds
            })
    }

    /// `second_is` names the segment `b`, which the posts treat differently from `a`.
    fn segments(&mut self, a: Ends<R>, b: Ends<R>, second_is: Which) -> bool {
        let ([[x1, y1], [x2, y2]], [[x3, y3], [x4, y4]]) = (a, b);
        let (at, fixed) = if x3 == x4 {
            ([x3, y1 + (x3 - x1) * (y2 - y1) / (x2 - x1)], Some(Axis::X))
        } else if y3 == y4 {
            ([x1 + (y3 - y1) * (x2 - x1) / (y2 - y1), y3], Some(Axis::Y))
        } else if x1 == x2 || y1 == y2 {
            return self.segments(b, a, second_is.other());
        } else {
            let (k1, k2) = ((y2 - y1) / (x2 - x1), (y4 - y3) / (x4 - x3));
            let divisor = if self.is_a_tie(k1, k2) { R::from(0.0) } else { k2 - k1 };
            let x = (k2 * x3 - k1 * x1 + y1 - y3) / divisor;
            ([x, k1 * (x - x1) + y1], None)
        };
        (self.record)(Comparison::LinesCross { at });
        [(second_is.other(), a), (second_is, b)].into_iter().all(|(owner, [start, end])| {
            (0..2).filter(|&i| owner != second_is || fixed != Some(AXES[i])).all(|i| {
                let ends = ordered(start[i], end[i]);
                let holds = self.less(ends[0], at[i]) && self.less(at[i], ends[1]);
                (self.record)(Comparison::StrictlyBetween {
                    axis: AXES[i],
                    owner,
                    value: at[i],
                    ends,
                    holds,
                });
                holds
            })
        })
    }

    fn segment_rect(&mut self, segment: Segment, rect: FloatRect<R>) -> bool {
        let corners = rect.corners();
        segment.ends().into_iter().any(|end| {
            (self.record)(Comparison::End(end));
            self.contains(rect, self.point(end))
        }) || (0..4).any(|i| {
            (self.record)(Comparison::RectSide(rect.exact.sides()[i]));
            self.segments(self.ends(segment), [corners[i], corners[(i + 1) % 4]], Which::B)
        })
    }

    fn rects(&mut self, a: FloatRect<R>, b: FloatRect<R>) -> bool {
        (0..2).all(|i| {
            let (first, second) = (a.span(i), b.span(i));
            let holds = self.less(first[0], second[1]) && self.less(second[0], first[1]);
            (self.record)(Comparison::StrictIntervals { axis: AXES[i], first, second, holds });
            holds
        })
    }

    fn contains(&mut self, rect: FloatRect<R>, point: [R; 2]) -> bool {
        (0..2).all(|i| {
            let ends = rect.span(i);
            let holds = self.at_most(ends[0], point[i]) && self.at_most(point[i], ends[1]);
            (self.record)(Comparison::Within { axis: AXES[i], value: point[i], ends, holds });
            holds
        })
    }
}
