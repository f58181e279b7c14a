//! What a scene holds, and the default for each key that is left out.

use super::framing::{self, framing_of};
use super::query::{Query, StatedQuery, check_for_a_response};
use super::{Animation, Answer, Depth, Layer, Layers, Look, Note, Sampling, Scenery};
use crate::geometry::{Bodies, Bounds, Number, Rect, Shape, ShapeId, Vector, YAxis};
use crate::language::{Language, Phrase, phrase};
use crate::motion::{Effort, Response, ResponseRule, travel};
use crate::scene::{CodeLanguage, Framing, Method, ProgramSaid, Theme};

/// A key that was left out stays `None`, so that it stays out when the scene is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub bodies: Bodies,
    pub query: Option<StatedQuery>,
    pub caption: Option<String>,
    pub method: Option<Method>,
    pub view: Option<Rect>,
    pub y_axis: Option<YAxis>,
    pub show: Option<Layers>,
    /// The language of the `code` layer.
    pub code: Option<CodeLanguage>,
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    pub frames: Option<u32>,
    pub phase: Option<Number>,
    /// What A does when its move is stopped. It has no effect with no move.
    pub response: Option<Response>,
    /// The fraction of its speed along the normal that a bounce keeps.
    pub restitution: Option<Number>,
    pub animation: Option<Animation>,
    pub answer: Option<Answer>,
    pub look: Option<Look>,
    pub depth: Option<Depth>,
    pub scenery: Vec<Scenery>,
    pub notes: Vec<Note>,
    /// What a user's program said of these shapes. It is data, and runs nothing.
    pub program: Option<ProgramSaid>,
}

impl Scene {
    /// The format that is written. A file that names no version is version 1.
    pub const VERSION: u32 = 3;
    pub const LARGEST_FILE: usize = 1 << 20;

    pub fn of(bodies: Bodies) -> Self {
        Self {
            bodies,
            query: None,
            caption: None,
            method: None,
            view: None,
            y_axis: None,
            show: None,
            code: None,
            theme: None,
            language: None,
            frames: None,
            phase: None,
            response: None,
            restitution: None,
            animation: None,
            answer: None,
            look: None,
            depth: None,
            scenery: Vec::new(),
            notes: Vec::new(),
            program: None,
        }
    }

    /// From a line of notation, such as the command line takes.
    pub fn of_notation(bodies: Bodies) -> Self {
        Self { query: StatedQuery::of_notation(&bodies, Method::Exact), ..Self::of(bodies) }
    }

    /// A pair as the "Your code" lesson shows it: with the map, and no construction.
    pub fn on_trial(bodies: Bodies) -> Self {
        let layers = [Layer::Grid, Layer::Labels, Layer::Readout, Layer::Map];
        let scene = Self { show: Some(layers.into_iter().collect()), ..Self::of(bodies) };
        // A fitted view would leave no space for the map round the shapes.
        let framing = scene.framing();
        let wider = framing::view_of(Framing { size: framing.size * 1.8, ..framing });
        Self { view: (framing.size.x < 400.0).then_some(wider), ..scene }
    }

    pub fn too_large() -> Phrase {
        phrase!("the scene is larger than the limit of 1 MB")
    }

    pub fn method(&self) -> Method {
        self.method.unwrap_or_default()
    }

    pub fn query(&self) -> Query {
        Query::of(&self.bodies, self.query.unwrap_or_default(), self.response)
    }

    pub fn restitution(&self) -> Number {
        self.restitution.unwrap_or(Number::ONE)
    }

    pub fn response_rule(&self) -> Option<ResponseRule> {
        Some(ResponseRule {
            response: self.response?,
            restitution: self.restitution(),
            frames: self.sampling().frames,
        })
    }

    /// After an edit, drops whatever does not suit the shapes any more.
    pub fn drop_what_does_not_apply(&mut self) {
        self.bodies.ids().for_each(|id| self.bodies.body_mut(id).trim_vertex_names());
        self.response.take_if(|_| check_for_a_response(&self.bodies).is_err());
        self.method.take_if(|method| method.accepts(&self.bodies).is_err());
        let method = self.method();
        self.query.take_if(|query| query.accepts(&self.bodies, method).is_err());
    }

    pub fn animation(&self) -> Animation {
        self.animation.unwrap_or_default()
    }

    pub fn answer(&self) -> Answer {
        self.answer.unwrap_or_default()
    }

    pub fn look(&self) -> Look {
        self.look.unwrap_or_default()
    }

    pub fn depth(&self) -> Depth {
        self.depth.unwrap_or_default()
    }

    /// Changes nothing for `None` or for the current direction, so that no needless key is written.
    pub fn with_y_axis(self, y_axis: Option<YAxis>) -> Self {
        Self { y_axis: y_axis.filter(|&y_axis| y_axis != self.y_axis()).or(self.y_axis), ..self }
    }

    pub fn y_axis(&self) -> YAxis {
        self.y_axis.unwrap_or_default()
    }

    pub fn layers(&self) -> Layers {
        self.show.unwrap_or(self.usual_layers())
    }

    /// A question has its numbers, so that it can be worked out.
    pub(super) fn usual_layers(&self) -> Layers {
        if self.answer() == Answer::Hidden {
            Layers::default().toggled(Layer::Numbers)
        } else {
            Layers::default()
        }
    }

    /// Whether a layer is drawn. The plain look leaves out those that reason, even if `show` lists them.
    pub fn draws(&self, layer: Layer) -> bool {
        let is_reasoning = matches!(layer, Layer::Construction | Layer::Explanation | Layer::Code);
        self.layers().has(layer) && !(is_reasoning && self.look() == Look::Plain)
    }

    pub fn sampling(&self) -> Sampling {
        Sampling {
            frames: self.frames.unwrap_or(ResponseRule::USUAL_FRAMES),
            phase: self.phase.unwrap_or_default(),
        }
    }

    pub fn framing(&self) -> Framing {
        self.view.map_or_else(|| framing::automatic(&self.bodies, self.extent()), framing_of)
    }

    /// The bounding box of every shape, move and note.
    pub fn extent(&self) -> Bounds {
        let bodies = &self.bodies;
        let shapes =
            bodies.obstacles().chain(self.scenery.iter().map(|piece| &piece.shape)).map(Shape::bounds);
        let moves = bodies
            .movers()
            .filter(|&(id, _)| id != ShapeId::A)
            .map(|(id, by)| bodies.shape(id).bounds().moved(by));
        let stops = self.stops_of_a().into_iter().map(|offset| bodies.a().bounds().moved(offset));
        let notes = self.notes.iter().map(|note| Bounds::between(note.at, note.to.unwrap_or(note.at)));
        shapes.chain(moves).chain(stops).chain(notes).fold(bodies.a().bounds(), Bounds::union)
    }

    /// Where A turns or stops, since a bounce can go far from the straight move. After many bounces, the end of
    /// the straight move is left out.
    fn stops_of_a(&self) -> Vec<Vector> {
        let Some(motion) = self.bodies.motion() else { return Vec::new() };
        let Some(rule) =
            self.response_rule().filter(|rule| matches!(rule.response, Response::Bounce | Response::Flip))
        else {
            return vec![motion];
        };
        let travel = travel(self.bodies.a(), &self.bodies, motion, rule, Effort::WithinAFrame);
        travel.path().chain((!travel.is_a_rally()).then_some(motion)).collect()
    }
}
