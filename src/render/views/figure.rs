//! What a figure shows: a scene, its analysis, and a moment of its move.

use super::style::Style;
use crate::geometry::{Bodies, ShapeId, Which};
use crate::lessons::explain::{Analysis, Mark, called};
use crate::render::picture::Camera;
use crate::scene::{Layer, Look, Scene};

/// How much of a move is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Moment {
    #[default]
    Whole,
    /// Up to this time t, from 0 to 1, with A drawn there.
    At(f64),
}

impl Moment {
    /// The whole move is shown up to its end.
    pub(super) fn time(self) -> f64 {
        if let Self::At(time) = self { time } else { 1.0 }
    }
}

#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub scene: &'a Scene,
    pub analysis: &'a Analysis,
    pub style: Style,
    pub moment: Moment,
    /// The index of the step whose marks stand out.
    pub highlight: Option<usize>,
    /// The marks of the line of code under the pointer, which also stand out.
    pub pointed_marks: &'a [Mark],
    /// The shapes before a drag or a pass. They choose the readout's corner, so that it does not jump.
    pub at_rest: Option<&'a Bodies>,
}

impl<'a> Figure<'a> {
    pub fn new(scene: &'a Scene, analysis: &'a Analysis, style: Style) -> Self {
        Self {
            scene,
            analysis,
            style,
            moment: Moment::Whole,
            highlight: None,
            pointed_marks: &[],
            at_rest: None,
        }
    }

    /// A, and as B the obstacle that the explanation follows.
    pub fn followed_pair(&self) -> Bodies {
        self.scene.bodies.against(self.analysis.obstacle)
    }

    pub(super) fn id_of(&self, which: Which) -> ShapeId {
        if which == Which::A { ShapeId::A } else { self.analysis.followed() }
    }

    pub(super) fn label_of(&self, id: ShapeId) -> String {
        called(&self.scene.bodies, id).get(self.style.language).into()
    }

    pub(super) fn is_plain(&self) -> bool {
        self.scene.look() == Look::Plain
    }

    /// Even a plain figure needs A and B where the words of its regions or its map use them.
    pub(super) fn has_letters(&self) -> bool {
        !self.is_plain() || self.scene.draws(Layer::Regions) || self.analysis.map().is_some()
    }

    pub fn camera(&self) -> Camera {
        Camera::on_page(self.scene.framing(), self.scene.y_axis(), self.style.page())
    }
}
