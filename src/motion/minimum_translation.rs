//! The minimum translation vector: A's shortest move after which it at most touches every obstacle.
//!
//! The moves after which A meets an obstacle are a Minkowski sum. The shortest move outside all the sums is
//! on an outline. `outline_search` offers such moves in floats, the shortest first, and an exact test decides.

use std::collections::BTreeSet;

use super::barriers::Barriers;
use super::contact::{Contact, contact};
use super::minkowski::moves_that_meet;
use super::outline_search::{Budget, Candidate, OutOfBudget, OutlineSearch};
use super::piece::Piece;
use super::placement::{Placement, placement};
use super::rounding::neighbours;
use crate::geometry::{Bounds, Number, Obstacles, Point, Segment, Shape, Vec2, Vector};
use crate::overlap::general::reaches;
use crate::overlap::{edges, overlaps, point_polygon};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MinimumTranslation {
    /// A meets no obstacle.
    NotNeeded,
    /// `on_grid` is the 9-decimal move beside `exact` that is known to get A out.
    Found { exact: Vec2, on_grid: Vector },
    /// The shapes have too many edges for the effort that was allowed.
    GivenUp,
}

/// How long the search may go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A few milliseconds, so that dragging never waits.
    WithinAFrame,
    /// A few seconds.
    Full,
}

/// Making one vertex of a Minkowski sum takes about this many of the search's steps.
const STEPS_FOR_A_VERTEX: usize = 10;
const STEPS_TO_FIND_OBSTACLES: usize = 100;
/// This keeps the sums within about 100 MB.
const MOST_VERTICES: usize = 2_000_000;

/// One-way cells are ignored.
pub fn minimum_translation(a: &Shape, obstacles: &dyn Obstacles, effort: Effort) -> MinimumTranslation {
    minimum_translation_among(a, &Barriers::all(obstacles), effort)
}

pub(super) fn minimum_translation_among(
    a: &Shape,
    barriers: &Barriers,
    effort: Effort,
) -> MinimumTranslation {
    let obstacles = barriers.near(a.bounds());
    let Some(met) = obstacles.iter().find(|obstacle| overlaps(a, &obstacle.shape)) else {
        return MinimumTranslation::NotNeeded;
    };
    if placement(a, &obstacles) != Placement::Inside {
        return MinimumTranslation::Found { exact: Vec2::default(), on_grid: Vector::ZERO };
    }
    let budget = Budget(if effort == Effort::Full { 600_000_000 } else { 1_000_000 });
    Search { a, barriers, budget }.run(&met.shape).unwrap_or(MinimumTranslation::GivenUp)
}

struct Search<'a> {
    a: &'a Shape,
    barriers: &'a Barriers<'a>,
    budget: Budget,
}

impl Search<'_> {
    fn run(&mut self, met: &Shape) -> Result<MinimumTranslation, OutOfBudget> {
        // No translation that frees A is shorter than one obstacle's penetration depth, so that is the answer if it is free.
        if let Some(push) = self.deepest_push()
            && let Some(on_grid) = self.free_move_beside(push, rounding_error(push.length()))?
        {
            return Ok(MinimumTranslation::Found { exact: push, on_grid });
        }
        // The search looks close by at first, so that far obstacles cost nothing.
        let [own_size, other_size] = [self.a, met].map(|shape| shape.bounds().size().length());
        let mut radius = if own_size > 0.0 { own_size } else { other_size }.max(1e3 * self.error_at(0.0));
        let (mut summed, mut pieces, mut vertices) = (BTreeSet::new(), Vec::new(), 0);
        while radius < 64.0 * Number::LIMIT.to_f64() {
            let area = self.a.bounds().grown(Number::nearest(radius));
            for obstacle in
                self.barriers.merged_near(area).into_iter().filter(|obstacle| summed.insert(obstacle.id))
            {
                let most = (self.budget.0 / STEPS_FOR_A_VERTEX).min(MOST_VERTICES - vertices);
                for ring in moves_that_meet(self.a, &obstacle.shape, most).ok_or(OutOfBudget)? {
                    self.budget.spend(STEPS_FOR_A_VERTEX * ring.len())?;
                    vertices = MOST_VERTICES.min(vertices + ring.len());
                    pieces.push(Piece::new(&ring, self.a.radius() + obstacle.shape.radius()));
                }
            }
            if let Some(found) = self.shortest_within(radius, &pieces)? {
                return Ok(found);
            }
            radius *= 4.0;
        }
        Ok(MinimumTranslation::GivenUp)
    }

    fn deepest_push(&self) -> Option<Vec2> {
        let met = self
            .barriers
            .near(self.a.bounds())
            .into_iter()
            .filter(|obstacle| overlaps(self.a, &obstacle.shape));
        let pushes = met.filter_map(|obstacle| match contact(self.a, &obstacle.shape) {
            Contact::Overlapping { push, .. } => Some(push),
            _ => None,
        });
        pushes.max_by(|one, other| one.length().total_cmp(&other.length()))
    }

    fn shortest_within(
        &mut self,
        radius: f64,
        pieces: &[Piece],
    ) -> Result<Option<MinimumTranslation>, OutOfBudget> {
        let error = self.error_at(radius);
        let mut search = OutlineSearch::new(pieces, radius, 4.0 * error);
        let mut in_a_gap: Option<Vec2> = None;
        while let Some(Candidate { place, outward }) = search.next(&mut self.budget)? {
            if in_a_gap.is_some_and(|found| found.length() <= place.length()) {
                break;
            }
            if self.is_buried(place.nearest_vector(), Number::nearest(4.0 * error))? {
                continue;
            }
            if let Some(on_grid) = self.free_move_beside(place, error)? {
                // Where the move can be written, the last digits of the floats are only noise.
                let can_be_written = (on_grid.to_f64() - place).length() <= 1e-15 * radius;
                let exact = if can_be_written || place == Vec2::default() { on_grid.to_f64() } else { place };
                return Ok(Some(MinimumTranslation::Found { exact, on_grid }));
            }
            for direction in outward {
                let found = self.free_move_along(place, direction, error)?;
                in_a_gap = in_a_gap
                    .into_iter()
                    .chain(found)
                    .min_by(|one, other| one.length().total_cmp(&other.length()));
            }
        }
        Ok(in_a_gap
            .filter(|found| found.length() <= radius)
            .map(|exact| MinimumTranslation::Found { exact, on_grid: exact.nearest_vector() }))
    }

    /// A place on a circle is found from its centre, so a huge radius adds to the error.
    fn error_at(&self, distance: f64) -> f64 {
        let area = self.a.bounds().grown(Number::nearest(distance));
        let near = self.barriers.merged_near(area).into_iter();
        let radius = near.map(|obstacle| obstacle.shape.radius()).max().unwrap_or_default() + self.a.radius();
        rounding_error(radius.to_f64() + distance)
    }

    /// The 9-decimal move nearest to `place` that gets A out, if there is one within the error.
    fn free_move_beside(&mut self, place: Vec2, error: f64) -> Result<Option<Vector>, OutOfBudget> {
        for way in neighbours(place.nearest_vector(), Number::nearest(error)) {
            if self.is_free(way)? {
                return Ok(Some(way));
            }
        }
        Ok(None)
    }

    /// The tip of a narrow gap holds no 9-decimal position, but there is one a little further out.
    fn free_move_along(
        &mut self,
        tip: Vec2,
        direction: Vec2,
        error: f64,
    ) -> Result<Option<Vec2>, OutOfBudget> {
        for step in 1..=10 {
            let way = (tip + direction * (error * 4f64.powi(step))).nearest_vector();
            if self.is_free(way)? {
                return Ok(Some(way.to_f64()));
            }
        }
        Ok(None)
    }

    /// The sums' pieces leave out the inside of a concave shape. A vertex that is deep in one shows it quickly.
    fn is_buried(&mut self, way: Vector, depth: Number) -> Result<bool, OutOfBudget> {
        let holds_a_vertex = |concave: &Shape, other: &Shape, way: Vector| {
            let is_deep = |ring: &[Point], vertex: Point| {
                let is_near = |edge: Segment| {
                    edge.bounds().grown(depth).meets(Bounds::at(vertex)) && reaches(vertex, edge, depth)
                };
                point_polygon::test(vertex, ring).holds() && !edges(ring).any(is_near)
            };
            concave.with_core(|ring| {
                other.with_core(|vertices| {
                    vertices
                        .iter()
                        .step_by(vertices.len().div_ceil(3))
                        .any(|vertex| is_deep(ring, vertex.moved(way)))
                })
            })
        };
        let area = self.a.bounds().moved(way);
        for obstacle in self.barriers.near(area) {
            for (concave, other, way) in [(&*obstacle.shape, self.a, way), (self.a, &*obstacle.shape, -way)] {
                if !concave.is_convex() {
                    self.budget.spend(concave.vertex_count())?;
                    if holds_a_vertex(concave, other, way) {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    fn is_free(&mut self, way: Vector) -> Result<bool, OutOfBudget> {
        let moved = self.a.moved(way);
        let near = self.barriers.near(moved.bounds());
        let edges: usize = near.iter().map(|obstacle| obstacle.shape.vertex_count()).sum();
        let own_edges = moved.vertex_count();
        self.budget.spend(STEPS_TO_FIND_OBSTACLES + 8 * (edges + own_edges) + edges * own_edges / 4)?;
        Ok(placement(&moved, &near) != Placement::Inside)
    }
}

/// How far off a length in floats may be. It is a billionth, unless the length is huge.
fn rounding_error(length: f64) -> f64 {
    Number::SMALLEST.to_f64().max(1e-15 * length)
}
