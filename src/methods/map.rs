//! Every position of B at which a method is wrong.

use super::method::Method;
use super::region::{Region, Span, outlines};
use super::scanner::{Row, Scanner};
use crate::geometry::{Bounds, Interval, Number, Point, Polygon, Shape};
use crate::language::Phrase;
use crate::overlap::convex_hull;

#[derive(Clone, Debug, Default)]
pub struct Map {
    /// The point of B whose position is mapped: the centre of its bounding box.
    pub anchor: Point,
    pub misses: Region,
    pub false_alarms: Region,
    /// Out of all true overlaps, by area; `None` where those have no area.
    pub missed_share: Option<f64>,
    /// Out of all the method's trues, by area.
    pub false_alarm_share: Option<f64>,
    /// The true regions may have detail that is finer than the scan.
    pub is_rough: bool,
}

/// To keep dragging interactive, a polygon with more vertices than this is thinned.
const MOST_VERTICES: usize = 100;
const THINNED_VERTICES: usize = 40;

impl Map {
    /// The shares cover all positions; the outlines are traced only within `seen`.
    pub fn of(
        a: &Shape,
        b: &Shape,
        method: Method,
        seen: impl FnOnce(Bounds) -> Option<Bounds>,
    ) -> Result<Self, Phrase> {
        let (box_a, box_b) = (a.bounds(), b.bounds());
        let anchor = box_b.centre();
        let boxes_meet = Bounds::between(
            box_a.low().moved(box_b.high().to(anchor)),
            box_a.high().moved(box_b.low().to(anchor)),
        );
        let possible = with_slack(boxes_meet, method);
        let is_mostly_slack =
            possible.size().x * possible.size().y > 20.0 * boxes_meet.size().x * boxes_meet.size().y;
        let is_rough = is_intricate(a) || is_intricate(b) || is_mostly_slack;
        let (a, b) = (thinned(a), thinned(b));
        let weight = (a.core().len() + b.core().len()) as f64;
        let fineness = (8.0 / weight).sqrt().clamp(0.4, 1.0);
        let (columns, rows) = ((32.0 * fineness) as usize, (360.0 * fineness * fineness) as usize);
        // Spikes, and the steps that rounding makes, can lie between two rows that agree.
        let longest_stride = if is_rough || possible != boxes_meet { 0 } else { rows / 24 };
        let scanner = Scanner { a, b, anchor, method, columns, rows, longest_stride };

        let whole = scanner.scan(possible)?;
        let area = |spans: &dyn Fn(&Row) -> Vec<Span>| -> f64 {
            whole.iter().flat_map(spans).map(|span| span.length()).sum()
        };
        let has_area = possible.size().x * possible.size().y > 0.0;
        let share = |part: f64, of: f64| (has_area && of > 1e-3).then(|| part.abs() / of);
        let missed_share =
            share(area(&|row| scanner.without(&row.exact, &row.method)), area(&|row| row.exact.clone()));
        let false_alarm_share =
            share(area(&|row| scanner.without(&row.method, &row.exact)), area(&|row| row.method.clone()));

        let mut map = Self { anchor, missed_share, false_alarm_share, is_rough, ..Self::default() };
        if let Some(window) = seen(possible).filter(|_| has_area) {
            let rows = if window == possible { whole } else { scanner.scan(window)? };
            map.misses = outlines(rows.iter().map(|row| scanner.without(&row.exact, &row.method)), window);
            map.false_alarms =
                outlines(rows.iter().map(|row| scanner.without(&row.method, &row.exact)), window);
        }
        Ok(map)
    }
}

/// Adds the positions at which a method's rounding can still bring the boxes together.
fn with_slack(boxes_meet: Bounds, method: Method) -> Bounds {
    let longest = boxes_meet.x.length().max(boxes_meet.y.length());
    let widened = |side: Interval| {
        let slack = method.slack(side.low.abs().max(side.high.abs()).to_f64() + longest.to_f64());
        let length = if side.length() == Number::ZERO { longest } else { side.length() };
        // A margin this thin could change no share that is shown.
        if slack < 1e-4 * length.to_f64() {
            return side;
        }
        Interval { low: side.low - Number::nearest(slack), high: side.high + Number::nearest(slack) }
    };
    Bounds { x: widened(boxes_meet.x), y: widened(boxes_meet.y) }
}

/// Spikes and hollows can fall between the scan's samples, and thinning moves the outline.
fn is_intricate(shape: &Shape) -> bool {
    let Shape::Polygon(Polygon { vertices, .. }) = shape else { return false };
    vertices.len() > MOST_VERTICES || !shape.is_convex()
}

/// Keeps the bounding box, and the outline roughly.
fn thinned(shape: &Shape) -> Shape {
    let Shape::Polygon(Polygon { vertices, .. }) = shape else { return shape.clone() };
    if vertices.len() <= MOST_VERTICES {
        return shape.clone();
    }
    // An even stride would keep only the tips of a star, or only its hollows.
    let stride = vertices.len().div_ceil(THINNED_VERTICES) | 1;
    let hull = convex_hull(vertices);
    let extremes = [
        hull.iter().min_by_key(|v| v.x),
        hull.iter().max_by_key(|v| v.x),
        hull.iter().min_by_key(|v| v.y),
        hull.iter().max_by_key(|v| v.y),
    ];
    let kept =
        vertices.iter().enumerate().filter(|(i, vertex)| i % stride == 0 || extremes.contains(&Some(vertex)));
    Shape::Polygon(Polygon::new(kept.map(|(_, vertex)| *vertex).collect()))
}
