//! What the layers are given to draw. A hidden answer and a pass each put another scene and analysis in
//! place of the figure's, so that no layer needs to know of either.

use std::borrow::Cow;

use super::figure::{Figure, Moment};
use super::presentation::Presentation;
use super::{pass, question};
use crate::geometry::{Segment, ShapeId, Vector};
use crate::lessons::explain::{Analysis, CodeFit, Selection};
use crate::render::picture::Picture;
use crate::scene::{Layer, Scene};

pub struct Shown<'a> {
    original: Figure<'a>,
    scene: Cow<'a, Scene>,
    analysis: Cow<'a, Analysis>,
    /// The path of the move, if the scene that is drawn no longer has one.
    pub track: Vec<Segment>,
}

impl Figure<'_> {
    /// How far a pass or a question has carried each body from its start.
    pub fn offsets_of_bodies(&self) -> Vec<(ShapeId, Vector)> {
        let shown = match self.presentation() {
            Presentation::Whole => return Vec::new(),
            Presentation::Pass => pass::stopped(self.scene, self.analysis.journey(), self.stop()),
            Presentation::Question => question::scene(self.scene, self.moment),
        };
        let bodies = &self.scene.bodies;
        let offset = |(id, _)| Some((id, bodies.shape(id).way_to(shown.bodies.shape(id))?));
        bodies.movers().filter_map(offset).collect()
    }
}

impl<'a> Shown<'a> {
    pub fn of(figure: &Figure<'a>) -> Self {
        match figure.presentation() {
            Presentation::Whole => Self {
                original: *figure,
                scene: Cow::Borrowed(figure.scene),
                analysis: Cow::Borrowed(figure.analysis),
                track: Vec::new(),
            },
            Presentation::Pass => Self::stop_of_a_pass(figure),
            Presentation::Question => Self::question(figure),
        }
    }

    fn stop_of_a_pass(figure: &Figure<'a>) -> Self {
        let journey = figure.analysis.journey();
        let scene = pass::stopped(figure.scene, journey, figure.stop());
        Self {
            original: *figure,
            analysis: Cow::Owned(Analysis::following(&scene, Selection::default(), figure.analysis.effort)),
            scene: Cow::Owned(scene),
            track: pass::track(figure.scene, journey),
        }
    }

    fn question(figure: &Figure<'a>) -> Self {
        let scene = question::scene(figure.scene, figure.moment);
        Self {
            original: Figure { highlight: None, pointed_marks: &[], ..*figure },
            analysis: Cow::Owned(question::analysis(figure.scene, &scene)),
            scene: Cow::Owned(scene),
            track: pass::track(figure.scene, None),
        }
    }

    pub fn figure(&self) -> Figure<'_> {
        let figure = Figure { scene: &self.scene, analysis: &self.analysis, ..self.original };
        if self.original.presentation() == Presentation::Whole {
            figure
        } else {
            let at_rest = figure.at_rest.or(Some(&self.original.scene.bodies));
            Figure { moment: Moment::Whole, at_rest, ..figure }
        }
    }

    /// If the `code` layer is on.
    pub fn code(&self) -> Option<CodeFit> {
        if !self.scene.draws(Layer::Code) {
            None
        } else if self.original.presentation() == Presentation::Question {
            Some(question::code(self.original.scene))
        } else {
            Some(CodeFit::of(&self.scene, &self.analysis))
        }
    }

    /// Takes the verdict's colour out of a picture of a question.
    pub fn inked(&self, mut picture: Picture) -> Picture {
        if self.original.presentation() == Presentation::Question {
            question::turn_blue_to_ink(&mut picture, self.original.style.theme.palette());
        }
        picture
    }
}
