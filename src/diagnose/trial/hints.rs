//! Common mistakes that could explain a function's answers. One is named only if it explains them all.

use super::asking::Answered;
use super::classes::{Case, Truth, degeneracy, truth_and_margin};
use super::rings::is_anticlockwise;
use super::sentences::is_inside;
use super::shrink::with_numbers;
use crate::geometry::{
    Circle, Number, Pair, Point, Polygon, Product, Rect, Segment, Shape, Vector, convex_hull,
};
use crate::language::{Phrase, phrase};
use crate::overlap::overlaps;

enum Mistake {
    /// The right test on a misread shape: the first, the second or both.
    Shape(fn(&Shape) -> Option<Shape>),
    /// The right test on another pair.
    Pair(fn(&Pair) -> Option<Pair>),
    /// A different test. The function says whether that test could give this answer.
    Test(fn(&Pair, bool) -> bool),
}

/// The simplest explanation comes first.
#[rustfmt::skip]
const MISTAKES: &[(Mistake, Phrase)] = &[
    (Mistake::Test(|_, got| got), phrase!("It always says true.")),
    (Mistake::Test(|_, got| !got), phrase!("It always says false.")),
    (Mistake::Test(|pair, got| got != overlaps(&pair.a, &pair.b)),
        phrase!("Every answer is the opposite of the right one.")),
    (Mistake::Shape(corner_as_centre),
        phrase!("It answers as if a rect's x and y were its centre. Here they are its corner with the least x and y.")),
    (Mistake::Test(size_as_far_corner),
        phrase!("It answers as if a rect's width and height were its far corner.")),
    (Mistake::Shape(|shape| rect(shape).map(|r| resized(r, r.size.y, r.size.x))),
        phrase!("It answers as if a rect's width and height were swapped.")),
    (Mistake::Shape(|shape| rect(shape).map(|r| resized(r, r.size.x, r.size.x))),
        phrase!("It answers as if a rect's width were also its height.")),
    (Mistake::Shape(|shape| rect(shape).map(|r| resized(r, r.size.y, r.size.y))),
        phrase!("It answers as if a rect's height were also its width.")),
    (Mistake::Shape(|shape| rect(shape).map(|r| resized(r, r.size.x, -r.size.y))),
        phrase!("It answers as if a rect ran from y to y − height. Here it runs to y + height.")),
    (Mistake::Shape(|shape| circle(shape).map(|c| with_radius(c, c.radius.times_ratio(1, 2)))),
        phrase!("It answers as if a circle's radius were its diameter.")),
    (Mistake::Shape(|shape| circle(shape).map(|c| shape.moved(Vector::new(c.radius, c.radius)))),
        phrase!("It answers as if a circle's x and y were the corner of its box. Here they are its centre.")),
    (Mistake::Shape(|shape| circle(shape).map(|c| Shape::Point(c.centre))),
        phrase!("It answers as if a circle were only its centre.")),
    (Mistake::Pair(|pair| with_reach(pair, |a, b| (a + b).sqrt())),
        phrase!("It answers as if it compared a squared distance with a radius that is not squared.")),
    (Mistake::Pair(|pair| with_reach(pair, libm::hypot)),
        phrase!("It answers as if it used r₁² + r₂² in place of (r₁ + r₂)².")),
    (Mistake::Shape(|shape| Some(Shape::Rect(Rect::covering(shape.bounds())))),
        phrase!("It answers as if it tested a shape's bounding box in place of the shape.")),
    (Mistake::Test(|pair, got| agrees(gaps(pair).x, got)), phrase!("It answers as if it looked only at x.")),
    (Mistake::Test(|pair, got| agrees(gaps(pair).y, got)), phrase!("It answers as if it looked only at y.")),
    (Mistake::Test(|pair, got| agrees(gaps(pair).x.min(gaps(pair).y), got)),
        phrase!("It answers as if overlap along x or along y were enough. Both are needed.")),
    (Mistake::Shape(|shape| extended(shape, -1000)),
        phrase!("It answers as if a segment were a line with no ends.")),
    (Mistake::Shape(|shape| extended(shape, 0)),
        phrase!("It answers as if a segment went on past its second end.")),
    (Mistake::Shape(|shape| (!shape.is_convex()).then(|| Shape::Polygon(Polygon::new(convex_hull(&shape.core()))))),
        phrase!("It answers as if a concave polygon's dents were filled in.")),
    (Mistake::Test(misses_parallels),
        phrase!("It is wrong only where segments are parallel, or lie on one line.")),
    (Mistake::Test(outlines_only),
        phrase!("It answers as if it tested only the outlines, so it misses a shape that lies inside the other.")),
    (Mistake::Test(|pair, got| corners_only(&[(&pair.a, &pair.b)], got)), CORNERS),
    (Mistake::Test(|pair, got| corners_only(&[(&pair.b, &pair.a)], got)), CORNERS),
    (Mistake::Test(|pair, got| corners_only(&[(&pair.a, &pair.b), (&pair.b, &pair.a)], got)), CORNERS),
    (Mistake::Test(|pair, got| is_right(pair, got) || has_winding(pair, is_anticlockwise)),
        phrase!("It is wrong only where a polygon's vertices run anticlockwise (with y up).")),
    (Mistake::Test(|pair, got| is_right(pair, got) || has_winding(pair, |ring| !is_anticlockwise(ring))),
        phrase!("It is wrong only where a polygon's vertices run clockwise (with y up).")),
    (Mistake::Test(|pair, got| is_right(pair, got) || segments(pair).any(|along| along.x == Number::ZERO)),
        phrase!("It is wrong only where a segment is vertical. Does it divide by a difference in x?")),
    (Mistake::Test(cuts_off_fractions),
        phrase!("It answers as if fractions were cut off, as by an int or a pygame.Rect.")),
];

const CORNERS: Phrase = phrase!(
    "It answers as if it asked only whether a corner or an end lies in the other shape. \
    Shapes can overlap with none inside."
);

/// `answers` are for ordinary shapes that do not just touch, and some are wrong.
pub fn hint(answers: &[&Answered<Case>]) -> Option<Phrase> {
    // A few answers would fit almost any explanation.
    const FEWEST: usize = 100;
    if answers.len() < FEWEST {
        return None;
    }
    let all = |fits: &dyn Fn(&Pair, bool) -> bool| answers.iter().all(|one| fits(&one.case.pair, one.got));
    let explains = |mistake: &Mistake| match mistake {
        Mistake::Test(test) => all(test),
        Mistake::Pair(read) => all(&|pair, got| is_right(&read(pair).unwrap_or_else(|| pair.clone()), got)),
        Mistake::Shape(read) => {
            let read = |shape: &Shape| read(shape).unwrap_or_else(|| shape.clone());
            all(&|pair, got| could_say(&read(&pair.a), &read(&pair.b), got))
                || all(&|pair, got| could_say(&read(&pair.a), &pair.b, got))
                || all(&|pair, got| could_say(&pair.a, &read(&pair.b), got))
        }
    };
    MISTAKES.iter().find(|(mistake, _)| explains(mistake)).map(|(_, hint)| hint.clone())
}

fn is_right(pair: &Pair, got: bool) -> bool {
    could_say(&pair.a, &pair.b, got)
}

/// A correct test may answer true or false for shapes that only touch.
fn could_say(a: &Shape, b: &Shape, got: bool) -> bool {
    if overlaps(a, b) == got {
        return true;
    }
    let (truth, margin) = truth_and_margin(a, b);
    // Some explanations take a square root, which is rounded.
    let is_very_close = margin > 0.0 && margin < 1e-8;
    truth == Truth::Touching || is_very_close
}

fn rect(shape: &Shape) -> Option<Rect> {
    if let Shape::Rect(rect) = shape { Some(*rect) } else { None }
}

fn circle(shape: &Shape) -> Option<Circle> {
    if let Shape::Circle(circle) = shape { Some(*circle) } else { None }
}

fn resized(rect: Rect, width: Number, height: Number) -> Shape {
    Shape::Rect(Rect { size: Vector::new(width, height), ..rect })
}

fn with_radius(circle: Circle, radius: Number) -> Shape {
    Shape::Circle(Circle { radius, ..circle })
}

fn corner_as_centre(shape: &Shape) -> Option<Shape> {
    let size = rect(shape)?.size;
    Some(shape.moved(Vector::new(size.x.times_ratio(-1, 2), size.y.times_ratio(-1, 2))))
}

/// With the sum of the two radii replaced.
fn with_reach(pair: &Pair, reach: fn(f64, f64) -> f64) -> Option<Pair> {
    let radius = Number::nearest(reach(pair.a.radius().to_f64(), pair.b.radius().to_f64()));
    let (round, other) = circle(&pair.a).map(|a| (a, &pair.b)).or(circle(&pair.b).map(|b| (b, &pair.a)))?;
    let other = circle(other).map_or(other.clone(), |other| Shape::Point(other.centre));
    Some(Pair::new(with_radius(round, radius), other))
}

/// The segment made much longer: it begins at `start` times its length, and ends far past its end.
fn extended(shape: &Shape, start: i64) -> Option<Shape> {
    let Shape::Segment(segment) = shape else { return None };
    let along = segment.direction();
    let at = |lengths| {
        segment.start.moved(Vector::new(along.x.times_ratio(lengths, 1), along.y.times_ratio(lengths, 1)))
    };
    Some(Shape::Segment(Segment::new(at(start), at(1000))))
}

/// The gaps between the bounding boxes on x and y; negative where their intervals overlap.
fn gaps(pair: &Pair) -> Vector {
    let (a, b) = (pair.a.bounds(), pair.b.bounds());
    Vector::new((a.x.low - b.x.high).max(b.x.low - a.x.high), (a.y.low - b.y.high).max(b.y.low - a.y.high))
}

fn agrees(gap: Number, got: bool) -> bool {
    gap == Number::ZERO || got == (gap < Number::ZERO)
}

fn segments(pair: &Pair) -> impl Iterator<Item = Vector> {
    [&pair.a, &pair.b].into_iter().filter_map(|shape| match shape {
        Shape::Segment(segment) => Some(segment.direction()),
        _ => None,
    })
}

/// The mistake of reading a rect's size as its far corner, without putting the corners in order.
fn size_as_far_corner(pair: &Pair, got: bool) -> bool {
    let ends = |shape: &Shape| match shape {
        Shape::Rect(rect) => Some((rect.corner, Point::new(rect.size.x, rect.size.y))),
        Shape::Point(point) => Some((*point, *point)),
        _ => None,
    };
    let (Some((low_a, high_a)), Some((low_b, high_b))) = (ends(&pair.a), ends(&pair.b)) else { return false };
    let (one_way, other_way) = (high_b.to(low_a), high_a.to(low_b));
    agrees(one_way.x.max(one_way.y).max(other_way.x).max(other_way.y), got)
}

fn cuts_off_fractions(pair: &Pair, got: bool) -> bool {
    with_numbers(pair, |number| Number::whole(number.to_f64() as i64))
        .is_some_and(|cut| is_right(&cut, got) || !got && degeneracy(&cut.a).or(degeneracy(&cut.b)).is_some())
}

fn misses_parallels(pair: &Pair, got: bool) -> bool {
    let directions: Vec<_> = segments(pair).collect();
    is_right(pair, got) || matches!(directions[..], [one, other] if one.cross(other) == Product::ZERO)
}

fn outlines_only(pair: &Pair, got: bool) -> bool {
    let Pair { a, b, .. } = pair;
    if let Some((_, outer)) = [(a, b), (b, a)].into_iter().find(|(inner, outer)| is_inside(inner, outer)) {
        // A test of sides against a filled circle still finds a shape that is inside the circle.
        return !got || circle(outer).is_some();
    }
    // One that touches the outline from inside may get either answer.
    let is_within = |inner: &Shape, outer: &Shape| {
        outer.bounds().contains(inner.bounds())
            && inner.core().into_iter().all(|point| overlaps(&Shape::Point(point), outer))
    };
    is_right(pair, got) || !got && (is_within(a, b) || is_within(b, a))
}

/// Each entry is a shape whose corners are tried, and the shape that they are tried in.
fn corners_only(tries: &[(&Shape, &Shape)], got: bool) -> bool {
    let mut answers = tries.iter().flat_map(|(cornered, other)| {
        cornered.core().into_iter().map(move |corner| could_say(&Shape::Point(corner), other, got))
    });
    if got { answers.any(|could| could) } else { answers.all(|could| could) }
}

fn has_winding(pair: &Pair, is_wound: fn(&[Point]) -> bool) -> bool {
    [&pair.a, &pair.b]
        .iter()
        .any(|shape| matches!(shape, Shape::Polygon(polygon) if is_wound(&polygon.vertices)))
}
