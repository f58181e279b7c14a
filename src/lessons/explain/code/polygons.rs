//! The numbers of the listings that loop over edges.

use super::line::{LiveLine, Trace};
use crate::geometry::{Point, Product, Shape, Which};
use crate::language::{Phrase, Quantity, formula, phrase};
use crate::lessons::explain::comparisons::Asked;
use crate::lessons::explain::explanation::Reply;
use crate::lessons::explain::general::parity;
use crate::lessons::explain::marks::{Mark, Projection};
use crate::lessons::explain::numbers::{about, equals, exactly_told_apart, measure};
use crate::overlap::point_polygon::{self, crossed_edges};
use crate::overlap::shadows::{self, Shadow};
use crate::overlap::{edges, overlaps};

const MOST_EDGES_DRAWN: usize = 12;

pub fn point_polygon(point: Point, ring: &[Point]) -> Trace {
    for edge in edges(ring) {
        let [u, v] = edge.ends().map(|end| point.to(end));
        if u.cross(v) == Product::ZERO && u.dot(v) <= Product::ZERO {
            let line = LiveLine::new("boundary", format!("cross = 0, dot {}", equals(u.dot(v))));
            return Trace::ending(vec![
                line.answered(Reply::yes(phrase!("it is on this edge"))).pointing_at([Mark::Edge(edge)]),
            ]);
        }
    }
    let ray = point_polygon::test(point, ring);
    let (count, total) = (ray.crossings, ring.len());
    let mut marks = vec![Mark::Ray(point)];
    marks.extend(crossed_edges(point, ring).take(MOST_EDGES_DRAWN).map(Mark::Edge));
    Trace::ending(vec![
        LiveLine::comparing("boundary", (Phrase::default(), Reply::no(phrase!("on no edge"))))
            .pointing_at([Mark::dot(point, "")]),
        LiveLine::in_words("crossing", phrase!("for {count} of {total} edges", count, total))
            .pointing_at(marks.clone()),
        LiveLine::comparing("parity", (Phrase::default(), parity(&ray))).pointing_at(marks),
    ])
}

/// The loop's iteration for the axis that is `shown`, or else for the first axis with a gap.
pub fn convex_convex(a: &Shape, b: &Shape, shown: Option<&Projection>) -> Option<Trace> {
    let shadows = match shown {
        Some(projection) => projection.shadows,
        None => {
            let axes = shadows::on_every_axis(&a.core(), &b.core());
            *axes.iter().find(|shadows| shadows.gap() > 0.0).or(axes.first())?
        }
    };
    // The listing's normal is as long as its edge, so these are not the lengths on the canvas.
    let normal = shadows.edge.direction().perpendicular();
    let ends = |shadow: Shadow| {
        let [one, other] = [shadow.low, shadow.high].map(|vertex| normal.dot(Point::default().to(vertex)));
        [one.min(other), one.max(other)]
    };
    let ([a0, a1], [b0, b1]) = (ends(shadows.a), ends(shadows.b));
    let (a_first, b_first) = (ends_before(Which::A, a1, b0), ends_before(Which::B, b1, a0));
    let comparisons = match (a1 < b0, b1 < a0) {
        (true, _) => a_first,
        (_, true) => b_first,
        _ => formula!("{a_first},\n{b_first}", a_first, b_first),
    };
    let reply =
        Reply::either(a1 < b0 || b1 < a0, phrase!("the shadows have a gap"), phrase!("the shadows meet"));
    let gap = LiveLine::comparing("gap", (comparisons, reply));
    let edge = Mark::Edge(shadows.edge);
    let mark = shown.map_or(edge.clone(), |projection| Mark::Projection(Box::new(projection.clone())));
    let [a0, a1, b0, b1] = [a0, a1, b0, b1].map(rounded);
    let of_a = Quantity::Of(Which::A).mark(format!("a: {a0}, {a1}"));
    let of_b = Quantity::Of(Which::B).mark(format!("b: {b0}, {b1}"));
    let mut lines = vec![
        LiveLine::in_words(
            "axis",
            Quantity::Normal.mark(format!(
                "nx {}, ny {}",
                about(normal.x.to_f64()),
                about(normal.y.to_f64())
            )),
        )
        .pointing_at([edge]),
        LiveLine::in_words("project", of_a.above(of_b)).pointing_at([mark.clone()]),
        gap.pointing_at([mark.clone()]),
    ];
    if overlaps(a, b) {
        lines.push(LiveLine::in_words("meet", phrase!("no axis has a gap")).pointing_at([mark]));
    }
    Some(Trace::ending(lines))
}

fn rounded(value: Product) -> String {
    about(value.to_f64()).replace(['=', ' '], "")
}

/// Compares the end of one shadow with the start of the other. It prints all the digits only if rounding would
/// hide the difference.
fn ends_before(one: Which, end: Product, start: Product) -> Phrase {
    let look_equal = end != start && measure(end.to_f64()) == measure(start.to_f64());
    let [left, right] = if look_equal { exactly_told_apart(end, start) } else { [end, start].map(rounded) };
    Asked::LessThan.written(Quantity::Of(one).mark(left), Quantity::Of(one.other()).mark(right), end < start)
}
