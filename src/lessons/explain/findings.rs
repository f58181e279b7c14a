//! What a method says of A and its obstacles, and which obstacle decides.

mod explanation;

use std::sync::OnceLock;

use super::cells::{CellQuery, CellsTested};
use super::hit::Surfaces;
use super::journey::Journey;
use super::minimum_translation::why_given_up;
use super::ray::RayCast;
use crate::geometry::{Bodies, Cell, Shape, ShapeId, YAxis};
use crate::language::{Phrase, phrase};
use crate::lessons::methods::Fault;
use crate::motion::{
    Contact, Effort, Ending, Fraction, Hit, MinimumTranslation, ResponseRule, Travel, cast_ray,
    cells_met_along, contact, first_hit_of, minimum_translation, nearest_shape, travel,
};
use crate::overlap::overlaps;
use crate::scene::{Depth, Look, Method, Query, Sampling, Scene, StatedQuery, Sweep, first_contacts};

/// Each part is worked out when asked for, so a bare verdict is cheap.
pub struct Findings<'a> {
    pub bodies: &'a Bodies,
    method: Method,
    query: Query,
    /// It also applies to a zero move, where A may start inside an obstacle.
    response: Option<ResponseRule>,
    effort: Effort,
    look: Look,
    depth: Depth,
    obstacle: OnceLock<usize>,
    axis: Option<usize>,
    first_contacts: OnceLock<Vec<Option<Fraction>>>,
    hit: OnceLock<Option<Hit>>,
    minimum_translation: OnceLock<MinimumTranslation>,
    travel: OnceLock<Option<Travel>>,
    cells_tested: OnceLock<Vec<CellsTested>>,
}

impl<'a> Findings<'a> {
    pub fn of(bodies: &'a Bodies, method: Method) -> Self {
        Self {
            bodies,
            method,
            obstacle: OnceLock::new(),
            axis: None,
            first_contacts: OnceLock::new(),
            hit: OnceLock::new(),
            minimum_translation: OnceLock::new(),
            travel: OnceLock::new(),
            cells_tested: OnceLock::new(),
            query: Query::of(bodies, StatedQuery::of_notation(bodies, method).unwrap_or_default(), None),
            response: None,
            effort: Effort::Full,
            look: Look::Full,
            depth: Depth::Shown,
        }
    }

    pub fn responding(self, response: Option<ResponseRule>) -> Self {
        let query = self
            .query
            .motion()
            .zip(response)
            .map_or(self.query, |(motion, rule)| Query::Response(motion, rule.response));
        Self { query, response, ..self }
    }

    pub(super) fn of_scene(scene: &'a Scene) -> Self {
        Self {
            query: scene.query(),
            response: scene.response_rule(),
            look: scene.look(),
            depth: scene.depth(),
            ..Self::of(&scene.bodies, scene.method())
        }
    }

    pub(super) fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// Explains this obstacle in place of the deciding one, if it exists.
    pub fn following(self, obstacle: Option<usize>) -> Self {
        match obstacle {
            Some(number) if number < self.bodies.obstacle_count() => Self { obstacle: number.into(), ..self },
            _ => self,
        }
    }

    /// Explains the separating-axis test on this axis in place of the deciding one.
    pub(super) fn on_axis(self, axis: Option<usize>) -> Self {
        Self { axis, ..self }
    }

    /// Whether A meets any obstacle: along its move if it has one, or else by the method.
    pub fn verdict(&self) -> bool {
        self.met().next().is_some()
    }

    /// The numbers of the obstacles that make the verdict true, in order.
    pub fn meets(&self) -> Vec<usize> {
        self.met().collect()
    }

    fn met(&self) -> impl Iterator<Item = usize> {
        (0..self.bodies.obstacle_count()).filter(|&number| match self.bodies.motion() {
            Some(_) => self.first_contacts()[number].is_some(),
            None => {
                self.method.verdict(self.bodies.a(), self.bodies.shape(ShapeId::Obstacle(number)))
                    == Some(true)
            }
        })
    }

    /// The number of a tile map, and the cells of it that A meets. Of several maps, it is the deciding
    /// obstacle, or else the first that is met.
    pub fn cells_met(&self) -> Option<(usize, Vec<Cell>)> {
        let rank =
            |&(number, _): &(usize, _)| (number != self.obstacle(), !self.met().any(|met| met == number));
        let (number, map) = self.bodies.tile_maps().min_by_key(rank)?;
        Some((number, cells_met_along(self.bodies.a(), map, self.bodies.relative_motion(number))))
    }

    /// For each tile map.
    pub(super) fn cells_tested(&self) -> &[CellsTested] {
        let of_a_map = |(obstacle, map)| {
            let query = CellQuery { a: self.bodies.a(), obstacle, map, hit: self.hit() };
            match (self.query.ray(), self.query.motion().and_then(|_| self.travel())) {
                (Some(ray), _) => query.along_a_ray(ray),
                (_, Some(travel)) => query.along_a_path(travel),
                _ => query.under_the_box(self.bodies.relative_motion(obstacle)),
            }
        };
        self.cells_tested.get_or_init(|| self.bodies.tile_maps().map(of_a_map).collect())
    }

    /// The obstacle that the measures and the explanation are about.
    pub fn obstacle(&self) -> usize {
        *self.obstacle.get_or_init(|| self.deciding_obstacle())
    }

    pub fn b(&self) -> &'a Shape {
        self.bodies.shape(ShapeId::Obstacle(self.obstacle()))
    }

    /// The first that a move or a ray reaches, else the first that A meets, else the nearest.
    fn deciding_obstacle(&self) -> usize {
        if self.bodies.has_one_obstacle() {
            return 0;
        }
        let reached = self
            .first_contacts()
            .iter()
            .enumerate()
            .filter_map(|(number, time)| Some((time.as_ref()?, number)));
        reached
            .min()
            .map(|(_, number)| number)
            .or_else(|| Some(self.hit()?.obstacle))
            .or_else(|| self.met().next())
            .unwrap_or_else(|| nearest_shape(self.bodies.a(), self.bodies.obstacles()))
    }

    fn first_contacts(&self) -> &[Option<Fraction>] {
        self.first_contacts.get_or_init(|| first_contacts(self.bodies))
    }

    /// The time at which A first meets B.
    pub fn first_contact(&self) -> Option<f64> {
        self.bodies.motion()?;
        self.first_contacts()[self.obstacle()].map(Fraction::to_f64)
    }

    /// What stops A's move, or A as a ray. It is exact under any method.
    pub fn hit(&self) -> Option<Hit> {
        *self.hit.get_or_init(|| match self.bodies.motion() {
            Some(_) => first_hit_of(self.bodies, self.effort),
            None => cast_ray(self.bodies.still_segment()?, self.bodies),
        })
    }

    /// The minimum translation out of all the obstacles together, before any move.
    pub fn minimum_translation(&self) -> MinimumTranslation {
        *self
            .minimum_translation
            .get_or_init(|| minimum_translation(self.bodies.a(), self.bodies, self.effort))
    }

    /// With a move and a response, where A really goes.
    pub fn travel(&self) -> Option<&Travel> {
        self.travel
            .get_or_init(|| {
                Some(travel(self.bodies.a(), self.bodies, self.bodies.motion()?, self.response?, self.effort))
            })
            .as_ref()
    }

    /// Fails, with the cause, if the minimum translation or the travel is not known.
    pub fn check_that_all_is_worked_out(&self) -> Result<(), Phrase> {
        let cause = why_given_up(self.effort);
        if self.minimum_translation() == MinimumTranslation::GivenUp {
            Err(phrase!("the way out could not be worked out: {cause}", cause))
        } else if self.travel().is_some_and(|travel| travel.ending == Ending::Stuck) {
            Err(phrase!("the travel could not be worked out, since it needs a way out: {cause}", cause))
        } else {
            Ok(())
        }
    }

    pub(super) fn surfaces(&self, y_axis: YAxis) -> Surfaces<'a> {
        Surfaces { bodies: self.bodies, followed: self.obstacle(), y_axis, look: self.look }
    }

    pub(super) fn journey(&self, y_axis: YAxis) -> Option<Journey> {
        self.query.motion()?;
        Some(Journey::of(self.surfaces(y_axis), self.response?, self.travel()?, self.effort))
    }

    pub(super) fn ray_cast(&self) -> Option<RayCast> {
        let ray = self.query.ray()?;
        Some(RayCast::of(self.bodies, ray, self.hit(), self.obstacle(), self.look))
    }

    /// The contact between A and B, before any move.
    pub fn contact(&self) -> Contact {
        contact(self.bodies.a(), self.b())
    }

    /// By the exact test, before any move: whether A meets any obstacle, or this obstacle meets A.
    pub fn meets_at_the_start(&self, id: ShapeId) -> bool {
        let meets_a = |obstacle| overlaps(self.bodies.a(), obstacle);
        if id == ShapeId::A { self.bodies.obstacles().any(meets_a) } else { meets_a(self.bodies.shape(id)) }
    }

    /// Why the whole verdict is wrong, if it is.
    pub fn fault(&self) -> Option<Fault> {
        if self.method == Method::Exact || self.verdict() == self.meets_at_the_start(ShapeId::A) {
            return None;
        }
        let fault_with = |obstacle| self.method.fault(self.bodies.a(), obstacle);
        fault_with(self.b()).or_else(|| self.bodies.obstacles().find_map(fault_with))
    }

    /// The move, sampled against all the obstacles.
    pub(super) fn sweep(&self, sampling: Sampling) -> Option<Sweep> {
        Some(Sweep::sampled(self.bodies, self.query.motion()?, self.first_contacts(), sampling))
    }
}

#[cfg(test)]
mod tests;
