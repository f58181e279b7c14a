//! Puts the explanation of a whole scene together from its findings.

use super::Findings;
use crate::geometry::{Bodies, YAxis};
use crate::lessons::explain::broad_phase::BroadPhase;
use crate::lessons::explain::explanation::{Explanation, Step};
use crate::lessons::explain::hit_words::hit_step;
use crate::lessons::explain::minimum_translation::minimum_translation_step;
use crate::lessons::explain::names::{Names, as_sentence};
use crate::lessons::explain::others::{saying_which, with_the_others};
use crate::lessons::explain::pair::explain;
use crate::lessons::explain::response::explain_response;
use crate::lessons::explain::sweep::{explain_first_contact, explain_sweep};
use crate::motion::{Hit, Leg, LegKind, Response};
use crate::overlap::overlaps;
use crate::scene::{Method, Sampling, Sweep};

/// A panel or a figure has no space for a longer list of obstacles.
const MOST_LISTED: usize = 4;

impl<'a> Findings<'a> {
    /// Explains a move without a game's frames, and lists every obstacle that is met.
    pub fn explanation(&self, y_axis: YAxis) -> Explanation {
        if let Some(cast) = self.ray_cast() {
            return self.among_cells(cast.explain(self.bodies, self.obstacle(), y_axis), y_axis);
        }
        if let Some(journey) = self.journey(y_axis) {
            let told = self.among_cells(explain_response(self.surfaces(y_axis), &journey), y_axis);
            return Explanation {
                sentence: saying_which(told.sentence, self.bodies, self.obstacle()),
                ..told
            };
        }
        let mut explanation = self.among_the_others(self.explanation_of_b(y_axis), Bodies::MOST_OBSTACLES);
        explanation.steps.extend(self.hit_step(y_axis));
        if self.method == Method::Exact {
            explanation.steps.extend(minimum_translation_step(
                self.bodies,
                &self.contact(),
                self.minimum_translation(),
                self.effort,
            ));
        }
        explanation
    }

    /// For a figure, in which a game samples the move.
    pub(in crate::lessons::explain) fn sampled_explanation(
        &self,
        y_axis: YAxis,
        sweep: Option<&Sweep>,
        sampling: Sampling,
    ) -> Explanation {
        if let Some(cast) = self.ray_cast() {
            return self.among_cells(cast.explain(self.bodies, self.obstacle(), y_axis), y_axis);
        }
        let mut of_b = match sweep {
            None => self.explanation_of_b(y_axis),
            Some(sweep) if self.bodies.has_one_obstacle() && !self.bodies.has_moving_obstacles() => {
                explain_sweep(&self.names(y_axis), sweep)
            }
            Some(_) => {
                let bodies = self.bodies.as_seen_from(self.obstacle());
                let (motion, first_contact) =
                    (bodies.relative_motion(0), self.first_contacts()[self.obstacle()]);
                explain_sweep(
                    &self.names(y_axis),
                    &Sweep::sampled(&bodies, motion, &[first_contact], sampling),
                )
            }
        };
        if sweep.is_some() {
            of_b = self.among_cells(of_b, y_axis);
            of_b.steps.extend(self.hit_step(y_axis));
        }
        self.among_the_others(of_b, MOST_LISTED)
    }

    fn explanation_of_b(&self, y_axis: YAxis) -> Explanation {
        let names = self.names(y_axis);
        match (self.query.motion(), self.broad_phase(y_axis)) {
            (None, None) => explain(names, self.method),
            (None, Some(broad_phase)) => broad_phase.explain(),
            (Some(_), None) => {
                explain_first_contact(&names, explain(names, Method::Exact), self.first_contact())
            }
            (Some(_), Some(_)) => {
                let still = Explanation { verdict: overlaps(names.a, names.b), ..Explanation::default() };
                self.among_cells(explain_first_contact(&names, still, self.first_contact()), y_axis)
            }
        }
    }

    /// For a tile map, puts the broad phase before the steps of a ray or a move, and the one-way cells after.
    pub(in crate::lessons::explain) fn among_cells(
        &self,
        mut explanation: Explanation,
        y_axis: YAxis,
    ) -> Explanation {
        if let Some(broad_phase) = self.broad_phase(y_axis) {
            explanation.steps.splice(0..0, broad_phase.steps());
            let stop_of = |leg: &Leg| match leg.kind {
                LegKind::PushedOut(id) => Some(id),
                _ => leg.hit().map(Hit::id),
            };
            let stops: Vec<_> = match self.travel() {
                Some(travel) => travel.legs.iter().filter_map(stop_of).collect(),
                None => self.hit().map(Hit::id).into_iter().collect(),
            };
            // A flip stops at nothing, and its own steps tell where it turns.
            if self.response.is_none_or(|rule| rule.response != Response::Flip) {
                explanation.steps.extend(broad_phase.one_way_step(&stops));
            }
        }
        explanation
    }

    fn broad_phase(&self, y_axis: YAxis) -> Option<BroadPhase<'_>> {
        let map = self.b().tile_map()?;
        let cells = self.cells_tested().iter().find(|cells| cells.obstacle == self.obstacle())?;
        Some(BroadPhase { names: self.names(y_axis), map, cells })
    }

    /// A step that says what stops A, or that A touches something and is not stopped.
    fn hit_step(&self, y_axis: YAxis) -> Option<Step> {
        if self.bodies.motion().is_none() {
            return Some(hit_step(self.bodies, self.hit()?, self.obstacle(), y_axis));
        }
        let motion = self.query.motion()?;
        (self.verdict() || self.hit().is_some()).then(|| self.surfaces(y_axis).step(self.hit(), motion))
    }

    fn names(&self, y_axis: YAxis) -> Names<'a> {
        Names { axis: self.axis, depth: self.depth, ..Names::following(self.bodies, self.obstacle(), y_axis) }
    }

    fn among_the_others(&self, mut explanation: Explanation, most_listed: usize) -> Explanation {
        explanation.sentence = as_sentence(explanation.sentence);
        if self.bodies.has_several_obstacles() {
            let (obstacle, meets) = (self.obstacle(), self.meets());
            explanation.sentence = with_the_others(
                explanation.sentence,
                self.bodies,
                self.method,
                obstacle,
                &meets,
                most_listed,
            );
        }
        explanation
    }
}
