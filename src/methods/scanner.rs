//! Where the exact test and a method each say true, as B goes over a window.
//!
//! Positions are scanned in rows. Along a row, the places where each of the two verdicts changes
//! are found by bisection. Each verdict's own region is fat, so even a thin sliver between the two
//! is caught, which sampling their difference would miss.

use super::method::Method;
use super::region::{Span, place};
use crate::geometry::{Bounds, Point, Shape};
use crate::language::Phrase;

/// One row's spans, as shares of the scanned width.
pub struct Row {
    pub exact: Vec<Span>,
    pub method: Vec<Span>,
}

pub struct Scanner {
    pub a: Shape,
    pub b: Shape,
    pub anchor: Point,
    pub method: Method,
    pub columns: usize,
    pub rows: usize,
}

const BISECTIONS: i32 = 8;

impl Scanner {
    pub fn scan(&self, window: Bounds) -> Result<Vec<Row>, Phrase> {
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
                exact: self.spans(Method::Exact, &samples, placed)?,
                method: self.spans(self.method, &samples, placed)?,
            });
        }
        Ok(rows)
    }

    /// Where along a row `method` says true. All of the row's changes are bisected together, in batches.
    fn spans(
        &self,
        method: Method,
        samples: &[f64],
        placed: impl Fn(f64) -> Shape,
    ) -> Result<Vec<Span>, Phrase> {
        let verdicts = method.verdicts(samples.iter().map(|&across| (&self.a, placed(across))))?;
        let mut changes: Vec<Change> = (1..samples.len())
            .filter(|&i| verdicts[i - 1] != verdicts[i])
            .map(|i| Change { before: samples[i - 1], after: samples[i], becomes: verdicts[i] })
            .collect();
        for _ in 0..BISECTIONS {
            let at_middles =
                method.verdicts(changes.iter().map(|change| (&self.a, placed(change.middle()))))?;
            for (change, verdict) in changes.iter_mut().zip(at_middles) {
                if verdict == change.becomes {
                    change.after = change.middle();
                } else {
                    change.before = change.middle();
                }
            }
        }
        let (mut spans, mut from) = (Vec::new(), 0.0);
        for change in changes {
            if change.becomes {
                from = change.middle();
            } else {
                spans.push(Span { from, to: change.middle() });
            }
        }
        if verdicts.last() == Some(&true) {
            spans.push(Span { from, to: 1.0 });
        }
        Ok(spans)
    }

    /// What is left of `spans` without `others`, less slivers at the limit of the bisection.
    pub fn without(&self, spans: &[Span], others: &[Span]) -> Vec<Span> {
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

/// A verdict changes somewhere between two places in a row.
struct Change {
    before: f64,
    after: f64,
    becomes: bool,
}

impl Change {
    fn middle(&self) -> f64 {
        self.before.midpoint(self.after)
    }
}
