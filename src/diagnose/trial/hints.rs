//! Common mistakes that could explain a function's answers. One is named only if it explains them all.

use super::asking::Answered;
use super::classes::{Case, agrees, could_say};
use super::mix_ups::mix_up;
use super::sentences::is_inside;
use crate::geometry::{Circle, Number, Pair, Point, Polygon, Rect, Segment, Shape, Vector, convex_hull};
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
    (Mistake::Shape(|shape| in_half_sizes(shape, [-1, -1], [2, 2])),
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
    (Mistake::Shape(|shape| in_half_sizes(shape, [-1, -1], [4, 4])), FULL_SIZE),
    (Mistake::Shape(|shape| in_half_sizes(shape, [-1, 0], [4, 2])), FULL_SIZE),
    (Mistake::Shape(|shape| in_half_sizes(shape, [0, -1], [2, 4])), FULL_SIZE),
    (Mistake::Shape(|shape| in_half_sizes(shape, [1, 1], [2, 2])), FULL_SIZE),
    (Mistake::Shape(|shape| in_half_sizes(shape, [1, 0], [2, 2])), FULL_SIZE),
    (Mistake::Shape(|shape| in_half_sizes(shape, [0, 1], [2, 2])), FULL_SIZE),
    (Mistake::Shape(|shape| in_half_sizes(shape, [0, 0], [4, 4])), FULL_SIZE),
    (Mistake::Shape(|shape| in_half_sizes(shape, [-2, -2], [4, 4])), FULL_SIZE),
    (Mistake::Shape(|shape| circle(shape).map(|c| with_radius(c, c.radius + c.radius))),
        phrase!("It answers as if it used a circle's diameter where its radius is due.")),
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
    (Mistake::Shape(|shape| Some(Shape::covering(shape.bounds()))),
        phrase!("It answers as if it tested a shape's bounding box in place of the shape.")),
    (Mistake::Test(|pair, got| agrees(gaps(pair).x, got)), phrase!("It answers as if it looked only at x.")),
    (Mistake::Test(|pair, got| agrees(gaps(pair).y, got)), phrase!("It answers as if it looked only at y.")),
    (Mistake::Test(|pair, got| agrees(gaps(pair).x.min(gaps(pair).y), got)),
        phrase!("It answers as if overlap along x or along y were enough. Both are needed.")),
    (Mistake::Shape(|shape| extended(shape, -FAR, FAR)),
        phrase!("It answers as if a segment were a line with no ends.")),
    (Mistake::Shape(|shape| extended(shape, -FAR, 1)),
        phrase!("It answers as if a segment went on past its first end.")),
    (Mistake::Shape(|shape| extended(shape, 0, FAR)),
        phrase!("It answers as if a segment went on past its second end.")),
    (Mistake::Shape(|shape| (!shape.is_convex()).then(|| Shape::Polygon(Polygon::new(convex_hull(&shape.core()))))),
        phrase!("It answers as if a concave polygon's dents were filled in.")),
    (Mistake::Test(outlines_only),
        phrase!("It answers as if it tested only the outlines, so it misses a shape that lies inside the other.")),
    (Mistake::Test(|pair, got| corners_only(&[(&pair.a, &pair.b)], got)), CORNERS),
    (Mistake::Test(|pair, got| corners_only(&[(&pair.b, &pair.a)], got)), CORNERS),
    (Mistake::Test(|pair, got| corners_only(&[(&pair.a, &pair.b), (&pair.b, &pair.a)], got)), CORNERS),
];

/// A segment that is made this many times as long reaches past every other shape.
const FAR: i64 = 10_000;

const FULL_SIZE: Phrase =
    phrase!("It answers as if it used a rect's full width or height where half is due.");

const CORNERS: Phrase = phrase!(
    "It answers as if it asked only whether a corner or an end lies in the other shape. \
    Shapes can overlap with none inside."
);

/// `answers` are for ordinary shapes that do not just touch. Some are wrong, and those come first.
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
    MISTAKES
        .iter()
        .find(|(mistake, _)| explains(mistake))
        .map(|(_, hint)| hint.clone())
        .or_else(|| mix_up(answers))
}

/// `answers` are for shapes that only touch, and get both answers.
pub fn hint_on_touching(answers: &[&Answered<Case>]) -> Option<Phrase> {
    let touches_with = |end: usize, pair: &Pair| {
        [(&pair.a, &pair.b), (&pair.b, &pair.a)].into_iter().any(|(shape, other)| {
            matches!(shape, Shape::Segment(segment) if overlaps(&Shape::Point(segment.ends()[end]), other))
        })
    };
    let is_open = |end| answers.iter().all(|one| one.got || touches_with(end, &one.case.pair));
    (is_open(0) != is_open(1)).then_some(phrase!(
        "It answers as if a segment were open at one end. Does it use < at one end and ≤ at the other?"
    ))
}

fn is_right(pair: &Pair, got: bool) -> bool {
    could_say(&pair.a, &pair.b, got)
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

/// A rect with its corner moved and its size set, both counted in halves of its size.
fn in_half_sizes(shape: &Shape, shift: [i64; 2], new_size: [i64; 2]) -> Option<Shape> {
    let Rect { corner, size } = rect(shape)?;
    let halves = |[x, y]: [i64; 2]| Vector::new(size.x.times_ratio(x, 2), size.y.times_ratio(y, 2));
    Some(Shape::Rect(Rect { corner: corner.moved(halves(shift)), size: halves(new_size) }))
}

/// With the sum of the two radii replaced.
fn with_reach(pair: &Pair, reach: fn(f64, f64) -> f64) -> Option<Pair> {
    let radius = Number::nearest(reach(pair.a.radius().to_f64(), pair.b.radius().to_f64()));
    let (round, other) = circle(&pair.a).map(|a| (a, &pair.b)).or(circle(&pair.b).map(|b| (b, &pair.a)))?;
    let other = circle(other).map_or(other.clone(), |other| Shape::Point(other.centre));
    Some(Pair::new(with_radius(round, radius), other))
}

/// The segment made much longer: it runs from `start` to `end` times its length.
fn extended(shape: &Shape, start: i64, end: i64) -> Option<Shape> {
    let Shape::Segment(segment) = shape else { return None };
    let along = segment.direction();
    let at = |lengths| segment.start.moved(along.times_ratio(lengths, 1));
    Some(Shape::Segment(Segment::new(at(start), at(end))))
}

/// The gaps between the bounding boxes on x and y; negative where their intervals overlap.
fn gaps(pair: &Pair) -> Vector {
    let (a, b) = (pair.a.bounds(), pair.b.bounds());
    Vector::new((a.x.low - b.x.high).max(b.x.low - a.x.high), (a.y.low - b.y.high).max(b.y.low - a.y.high))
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
