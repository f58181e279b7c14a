//! What is wrong with one answer. Any sound way passes: a slide, either axis first, or small steps.

use super::question::MoveQuestion;
use crate::diagnose::step::{Step, allowed_depth};
use crate::diagnose::trial::report::FaultKind;
use crate::geometry::{Axis, Number, Obstacles, Vec2};

/// A sound function may stop this far short of a wall: a pixel, or a smaller skin.
pub const SLACK: Number = Number::thousandths(1010);
/// With no wall near, only rounding is allowed for.
const SLACK_IN_THE_OPEN: Number = Number::thousandths(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Inside,
    Thrown,
    Tunnelled,
    Snag(Axis),
    /// It is off by no more than cutting the fractions would put it.
    Fractions,
}

impl Flaw {
    pub fn kind_in(self, question: &MoveQuestion) -> FaultKind {
        match self {
            Self::Fractions => FaultKind::Fractions,
            _ if question.is_fast() => FaultKind::Fast,
            Self::Inside => FaultKind::Inside,
            Self::Thrown => FaultKind::Thrown,
            Self::Tunnelled => FaultKind::Tunnelled,
            Self::Snag(_) => FaultKind::Snag,
        }
    }
}

pub fn flaws(question: &MoveQuestion, answer: Vec2) -> Vec<Flaw> {
    let found = flaws_beyond(Number::ZERO, question, answer);
    // The position and the move each lose less than 1.
    let is_only_cut =
        || question.has_fractions() && flaws_beyond(Number::whole(2), question, answer).is_empty();
    if !found.is_empty() && is_only_cut() { vec![Flaw::Fractions] } else { found }
}

fn flaws_beyond(error: Number, question: &MoveQuestion, answer: Vec2) -> Vec<Flaw> {
    let Some(corner) = MoveQuestion::corner_in(answer) else { return vec![Flaw::Thrown] };
    let (bodies, went) = (question.bodies(), question.a.corner.to(corner));
    let is_in_the_open =
        bodies.near(question.a.bounds().swept(question.motion).grown(SLACK + error)).is_empty();
    let slack = error + if is_in_the_open { SLACK_IN_THE_OPEN } else { SLACK };
    let step = Step::new(bodies.a(), &bodies, went, allowed_depth(bodies.a()) + error);
    let furthest = question.motion.to_f64().length() + slack.to_f64() * std::f64::consts::SQRT_2;
    let found = [
        step.ends_in().map(|_| Flaw::Inside),
        (went.to_f64().length() > furthest).then_some(Flaw::Thrown),
        step.tunnels_through().map(|_| Flaw::Tunnelled),
    ];
    let mut found = Vec::from_iter(found.into_iter().flatten());
    if found.is_empty() {
        found.extend(step.snags_along(question.motion, slack).map(Flaw::Snag));
    }
    found
}
