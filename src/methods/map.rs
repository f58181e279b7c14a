//! Every position of B at which a method is wrong.
//!
//! Positions are scanned in rows. Along a row, the places where each of the two verdicts changes
//! are found by bisection. Each verdict's own region is fat, so even a thin sliver between the two
//! is caught, which sampling their difference would miss.

use super::method::Method;
use crate::geometry::{Bounds, Point, Polygon, Shape, Vec2, Vector};
use crate::overlap::{convex_hull, overlaps};

/// Closed outlines, filled by the even-odd rule.
pub type Region = Vec<Vec<Point>>;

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
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Span {
    from: f64,
    to: f64,
}

/// One row's spans, as shares of the scanned width.
struct Row {
    exact: Vec<Span>,
    method: Vec<Span>,
}

struct Scanner {
    a: Shape,
    b: Shape,
    anchor: Point,
    method: Method,
    columns: usize,
    rows: usize,
}

const BISECTIONS: i32 = 8;
/// Polygons are thinned to this many vertices, to keep dragging interactive.
const MOST_VERTICES: usize = 40;

impl Map {
    /// The shares cover all positions; the outlines are traced only within `seen`.
    pub fn of(a: &Shape, b: &Shape, method: Method, seen: impl FnOnce(Bounds) -> Option<Bounds>) -> Self {
        let (box_a, box_b) = (a.bounds(), b.bounds());
        let anchor = box_b.centre();
        // Both methods say false once the bounding boxes part.
        let possible = Bounds::between(
            box_a.low().moved(box_b.high().to(anchor)),
            box_a.high().moved(box_b.low().to(anchor)),
        );
        let (a, b) = (thinned(a), thinned(b));
        let weight = (a.core().len() + b.core().len()) as f64;
        let fineness = (8.0 / weight).sqrt().clamp(0.4, 1.0);
        let (columns, rows) = ((32.0 * fineness) as usize, (360.0 * fineness * fineness) as usize);
        let scanner = Scanner { a, b, anchor, method, columns, rows };

        let whole = scanner.scan(possible);
        let area = |spans: &dyn Fn(&Row) -> Vec<Span>| -> f64 {
            whole.iter().flat_map(spans).map(|s| s.to - s.from).sum()
        };
        let has_area = possible.size().x * possible.size().y > 0.0;
        let share = |part: f64, of: f64| (has_area && of > 1e-3).then(|| part.abs() / of);
        let missed_share =
            share(area(&|row| scanner.without(&row.exact, &row.method)), area(&|row| row.exact.clone()));
        let false_alarm_share =
            share(area(&|row| scanner.without(&row.method, &row.exact)), area(&|row| row.method.clone()));

        let mut map = Self { anchor, missed_share, false_alarm_share, ..Self::default() };
        if let Some(window) = seen(possible).filter(|_| has_area) {
            let rows = if window == possible { whole } else { scanner.scan(window) };
            map.misses = outlines(rows.iter().map(|row| scanner.without(&row.exact, &row.method)), window);
            map.false_alarms =
                outlines(rows.iter().map(|row| scanner.without(&row.method, &row.exact)), window);
        }
        map
    }
}

/// Keeps the bounding box, and the outline roughly.
fn thinned(shape: &Shape) -> Shape {
    let Shape::Polygon(Polygon { vertices }) = shape else { return shape.clone() };
    let stride = vertices.len().div_ceil(MOST_VERTICES);
    let hull = convex_hull(vertices);
    let extremes = [
        hull.iter().min_by_key(|v| v.x),
        hull.iter().max_by_key(|v| v.x),
        hull.iter().min_by_key(|v| v.y),
        hull.iter().max_by_key(|v| v.y),
    ];
    let kept =
        vertices.iter().enumerate().filter(|(i, vertex)| i % stride == 0 || extremes.contains(&Some(vertex)));
    Shape::Polygon(Polygon { vertices: kept.map(|(_, vertex)| *vertex).collect() })
}

/// The place at the given shares of a window's width and height.
#[inline]
fn place(window: Bounds, across: f64, up: f64) -> Point {
    let part = |length: crate::geometry::Number, share: f64| {
        crate::geometry::Number::from_billionths((length.billionths() as f64 * share) as i64)
    };
    window.low().moved(Vector::new(part(window.x.length(), across), part(window.y.length(), up)))
}

impl Scanner {
    fn scan(&self, window: Bounds) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::with_capacity(self.rows);
        for index in 0..self.rows {
            let up = (index as f64 + 0.5) / self.rows as f64;
            let placed = |across: f64| self.b.moved(self.anchor.to(place(window, across, up)));
            // The middles of the last row's spans follow a region that is narrower than a column.
            let hints = rows.last().into_iter().flat_map(|row| row.exact.iter().chain(&row.method));
            let regular = (0..=self.columns)
                .map(|column| (column as f64 / self.columns as f64).clamp(1e-5, 1.0 - 1e-5));
            let mut samples: Vec<f64> =
                regular.chain(hints.map(|span| span.from.midpoint(span.to))).collect();
            samples.sort_by(f64::total_cmp);
            rows.push(Row {
                exact: spans(&samples, |across| overlaps(&self.a, &placed(across))),
                method: spans(&samples, |across| self.method.verdict(&self.a, &placed(across)) == Some(true)),
            });
        }
        rows
    }

    /// What is left of `spans` without `others`, less slivers at the limit of the bisection.
    fn without(&self, spans: &[Span], others: &[Span]) -> Vec<Span> {
        let mut left = Vec::new();
        for span in spans {
            let mut from = span.from;
            for other in others.iter().filter(|other| other.to > span.from && other.from < span.to) {
                left.push(Span { from, to: other.from });
                from = other.to;
            }
            left.push(Span { from, to: span.to });
        }
        let resolution = 0.5f64.powi(BISECTIONS) / self.columns as f64;
        left.retain(|span| span.to - span.from > 1.5 * resolution);
        left
    }
}

fn spans(samples: &[f64], holds: impl Fn(f64) -> bool) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut open = holds(samples[0]).then_some(0.0);
    for pair in samples.windows(2) {
        let was_inside = open.is_some();
        if holds(pair[1]) == was_inside {
            continue;
        }
        let (mut before, mut after) = (pair[0], pair[1]);
        for _ in 0..BISECTIONS {
            let middle = before.midpoint(after);
            *(if holds(middle) == was_inside { &mut before } else { &mut after }) = middle;
        }
        match open.take() {
            Some(from) => spans.push(Span { from, to: before.midpoint(after) }),
            None => open = Some(before.midpoint(after)),
        }
    }
    spans.extend(open.map(|from| Span { from, to: 1.0 }));
    spans
}

/// Spans of successive rows that continue one another.
struct Strip {
    first_row: usize,
    spans: Vec<Span>,
}

/// Joins the rows' spans into strips, so that edges come out smooth, not as stairs.
fn outlines(rows: impl ExactSizeIterator<Item = Vec<Span>>, window: Bounds) -> Region {
    let row_count = rows.len() as f64;
    let (mut open, mut closed) = (Vec::<Strip>::new(), Vec::new());
    let joins = |one: &Span, other: &Span| one.from <= other.to && other.from <= one.to;
    for (index, row) in rows.enumerate() {
        let lasts: Vec<Span> = open.iter().map(|strip| strip.spans[strip.spans.len() - 1]).collect();
        let mut previous: Vec<Option<Strip>> = open.drain(..).map(Some).collect();
        for span in &row {
            let below: Vec<usize> = (0..lasts.len()).filter(|&i| joins(&lasts[i], span)).collect();
            let continued = match below[..] {
                [only] if row.iter().filter(|other| joins(&lasts[only], other)).count() == 1 => {
                    previous[only].take()
                }
                _ => None,
            };
            let mut strip = continued.unwrap_or(Strip { first_row: index, spans: Vec::new() });
            strip.spans.push(*span);
            open.push(strip);
        }
        closed.extend(previous.into_iter().flatten());
    }
    let outline = |strip: &Strip| {
        let side = |across: fn(&Span) -> f64| {
            let last = strip.spans.len() - 1;
            let middles =
                strip.spans.iter().enumerate().map(|(i, span)| Vec2::new(across(span), i as f64 + 0.5));
            let start = Vec2::new(across(&strip.spans[0]), 0.0);
            let end = Vec2::new(across(&strip.spans[last]), last as f64 + 1.0);
            let mut points: Vec<Vec2> = [start].into_iter().chain(middles).chain([end]).collect();
            drop_straight_runs(&mut points);
            points.into_iter().map(|at| place(window, at.x, (strip.first_row as f64 + at.y) / row_count))
        };
        side(|span| span.from).chain(side(|span| span.to).rev()).collect()
    };
    closed.iter().chain(&open).map(outline).collect()
}

fn drop_straight_runs(points: &mut Vec<Vec2>) {
    let is_corner = |i: usize| {
        i == 0 || i + 1 == points.len() || points[i - 1].x != points[i].x || points[i].x != points[i + 1].x
    };
    *points = (0..points.len()).filter(|&i| is_corner(i)).map(|i| points[i]).collect();
}
