//! A fault as a figure, to hand back to the one who wrote the function.

use super::report::{Answer, Fault};
use crate::geometry::{Bodies, Bounds, Pair, Point, Rect, Shape};
use crate::language::{Language, phrase};
use crate::motion::Response;
use crate::scene::{Layer, Note, ProgramAnswer, ProgramSaid, Scene, Scenery, SceneryColour, view_of};

impl Fault {
    /// The shapes alone, for a program that is running to answer about.
    pub fn scene(&self) -> Scene {
        if self.bodies.motion().is_none() {
            return Scene::on_trial(self.bodies.clone());
        }
        let show = Some([Layer::Grid, Layer::Labels].into_iter().collect());
        let scene = Scene { response: Some(Response::Slide), show, ..Scene::of(self.bodies.clone()) };
        // The view must hold a shape that is thrown far, too.
        Scene { view: Some(view_of(self.with_the_answer(scene.clone(), "").framing())), ..scene }
    }

    /// With the program's name, its wrong answer and the hint. It runs nothing when it is opened.
    pub fn as_feedback(&self, program: &str, language: Language) -> Scene {
        let name: String = program.chars().take(Bodies::LONGEST_NAME).collect();
        let mut caption = phrase!("{name}: {sentence}", name, sentence = &self.sentence);
        if let Some(hint) = &self.hint {
            caption = phrase!("{caption} Hint: {hint}", caption, hint);
        }
        let scene =
            Scene { caption: Some(caption.get(language).into()), language: Some(language), ..self.scene() };
        self.with_the_answer(scene, &name)
    }

    fn with_the_answer(&self, mut scene: Scene, name: &str) -> Scene {
        match (self.got, Pair::of(&self.bodies)) {
            (Some(Answer::Verdict(verdict)), Some(pair)) => {
                let answer = Some(ProgramAnswer { pair, verdict });
                scene.program = Some(ProgramSaid { name: name.into(), answer, map: None });
            }
            (Some(Answer::Corner(corner)), _) => {
                let (scenery, note) = end_of_a_move(&self.bodies, corner, name);
                (scene.scenery, scene.notes) = (vec![scenery], vec![note]);
            }
            _ => {}
        }
        scene
    }
}

/// A where a program has left its corner, with the program's name pointing at it.
pub fn end_of_a_move(bodies: &Bodies, corner: Point, name: &str) -> (Scenery, Note) {
    let start = bodies.a().bounds();
    let end = Rect { corner, size: start.low().to(start.high()) }.bounds();
    // The name goes above or below, on the side where the shapes reach less far.
    let near = bodies.obstacles().map(Shape::bounds).filter(|wall| wall.meets(end.grown(end.y.length())));
    let all = near.fold(start.union(end), Bounds::union);
    let (margin, x) = (end.y.length().times_ratio(1, 3), end.centre().x);
    let [edge, y] = if all.y.high - end.y.high <= end.y.low - all.y.low {
        [end.y.high, all.y.high + margin]
    } else {
        [end.y.low, all.y.low - margin]
    };
    let note = Note {
        text: name.into(),
        at: Point::new(x, y).within_limit(),
        to: Some(Point::new(x, edge).within_limit()),
    };
    (Scenery { shape: Shape::covering(end), colour: SceneryColour::Amber, is_dashed: false }, note)
}
