//! Which obstacles can stop A.

use std::slice;

use super::cast::{Touching, cast};
use super::instant::{Instant, meets_at};
use super::one_way::Face;
use super::placement::{Placement, placement};
use crate::geometry::{Bounds, Number, Obstacle, Obstacles, Shape, Vector};

pub struct Barriers<'a> {
    obstacles: &'a dyn Obstacles,
    /// The numbers of those that cannot stop A.
    ignored: Vec<usize>,
}

impl<'a> Barriers<'a> {
    pub fn all(obstacles: &'a dyn Obstacles) -> Self {
        Self { obstacles, ignored: Vec::new() }
    }

    pub fn without(mut self, numbers: impl IntoIterator<Item = usize>) -> Self {
        self.ignored.extend(numbers);
        self
    }

    /// If neither has any thickness, an obstacle that A starts on or across cannot stop it.
    pub fn starting_with(self, a: &Shape) -> Self {
        if !a.is_thin() {
            return self;
        }
        let near = self.near(a.bounds());
        if placement(a, &near) == Placement::Outside {
            return self;
        }
        let is_crossed = |obstacle: &&Obstacle| {
            obstacle.shape.is_thin() && placement(a, slice::from_ref(obstacle)) != Placement::Outside
        };
        self.without(near.iter().filter(is_crossed).map(|obstacle| obstacle.id.number))
    }

    /// The obstacles that A must not be inside. One-way cells are not among them.
    pub fn near(&self, area: Bounds) -> Vec<Obstacle<'a>> {
        self.keeping(self.obstacles.near(area), |obstacle| !obstacle.is_one_way)
    }

    /// The same union, in fewer parts.
    pub fn merged_near(&self, area: Bounds) -> Vec<Obstacle<'a>> {
        self.keeping(self.obstacles.solids_near(area), |_| true)
    }

    /// The obstacles that may stop this move. The margin allows for a move that is rounded.
    pub fn in_the_way(&self, a: &Shape, motion: Vector) -> Vec<Obstacle<'a>> {
        let passed = self.obstacles.along(a.bounds().grown(Number::thousandths(1)), motion);
        self.keeping(passed, |obstacle| !obstacle.is_one_way || comes_onto(a, motion, obstacle))
    }

    fn keeping(&self, mut found: Vec<Obstacle<'a>>, keep: impl Fn(&Obstacle) -> bool) -> Vec<Obstacle<'a>> {
        found.retain(|obstacle| !self.ignored.contains(&obstacle.id.number) && keep(obstacle));
        found
    }
}

/// Whether a one-way cell stops A: it must start wholly before the face, and come onto it.
pub fn comes_onto(a: &Shape, motion: Vector, cell: &Obstacle) -> bool {
    let Some(face) = Face::of(cell) else { return false };
    let [gap, whole] = [face.way_from(a), motion].map(|way| face.inwards(way));
    // A round or slanting part of A may come down on the face's end, after its leading edge has gone past.
    let lands_later = || {
        let normal = cast(a, motion, &[Obstacle::whole(0, &cell.shape)], Touching::IsAllowed)
            .and_then(|hit| hit.normal);
        normal.is_some_and(|normal| normal.dot(face.normal().to_f64()) > 0.0)
    };
    whole > 0
        && (0..=whole).contains(&gap)
        && (meets_at(a, &cell.shape, motion, Instant { elapsed: gap, whole }) || lands_later())
}
