//! Everything that is asked about a pair, worked out in one place for the window, figures and `check`.

use std::sync::OnceLock;

use super::explanation::Explanation;
use super::pair::explain;
use super::sweep::{explain_first_contact, explain_sweep};
use crate::geometry::{Pair, Vector, Which, YAxis};
use crate::methods::{Fault, Map, Method};
use crate::overlap::{Contact, contact, first_contact};
use crate::scene::{Layer, Sampling, Scene, Sweep};

/// What a method says of a pair. Each part is worked out when asked for, so a bare verdict is cheap.
pub struct Findings<'a> {
    pub pair: &'a Pair,
    method: Method,
    first_contact: OnceLock<Option<f64>>,
}

impl<'a> Findings<'a> {
    pub fn of(pair: &'a Pair, method: Method) -> Self {
        Self { pair, method, first_contact: OnceLock::new() }
    }

    /// The swept one if A moves, or else the method's.
    pub fn verdict(&self) -> bool {
        match self.pair.motion {
            Some(_) => self.first_contact().is_some(),
            None => self.method.verdict(&self.pair.a, &self.pair.b) == Some(true),
        }
    }

    /// The share of the move at which A first meets B.
    pub fn first_contact(&self) -> Option<f64> {
        let motion = self.pair.motion?;
        *self.first_contact.get_or_init(|| first_contact(&self.pair.a, &self.pair.b, motion))
    }

    /// Before any move.
    pub fn contact(&self) -> Contact {
        contact(&self.pair.a, &self.pair.b)
    }

    pub fn fault(&self) -> Option<Fault> {
        self.method.fault(&self.pair.a, &self.pair.b)
    }

    /// A zero move is the plain test.
    fn real_motion(&self) -> Option<Vector> {
        self.pair.motion.filter(|&motion| motion != Vector::ZERO)
    }

    fn sweep(&self, sampling: Sampling) -> Option<Sweep> {
        Some(Sweep::sampled(self.pair, self.real_motion()?, self.first_contact(), sampling))
    }

    /// It tells of a move alone, with no game sampling it.
    pub fn explanation(&self, y_axis: YAxis) -> Explanation {
        match self.real_motion() {
            Some(_) => explain_first_contact(self.pair, self.first_contact()),
            None => explain(self.pair, self.method, y_axis),
        }
    }
}

/// What the reader has chosen to look at. It is no part of the scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Interest {
    /// In place of the deciding one.
    pub obstacle: Option<usize>,
    /// Of the separating-axis test, in place of the deciding one.
    pub axis: Option<usize>,
}

/// Which of the separating-axis test's axes is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AxisShown {
    pub index: usize,
    pub count: usize,
}

/// All the findings about a scene, with its frames and its map, to keep until the scene changes.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// The obstacle that the explanation follows.
    pub obstacle: usize,
    pub axis: Option<AxisShown>,
    /// Its verdict is the one shown: the chosen method's, or the swept one.
    pub explanation: Explanation,
    pub contact: Contact,
    pub fault: Option<Fault>,
    pub sweep: Option<Sweep>,
    pub map: Option<Map>,
}

impl Analysis {
    pub fn of(scene: &Scene) -> Self {
        Self::following(scene, Interest::default())
    }

    pub fn following(scene: &Scene, interest: Interest) -> Self {
        let obstacle = interest.obstacle.unwrap_or(0);
        let pair = scene.pair.against(obstacle);
        let findings = Findings::of(&pair, scene.method());
        let sweep = findings.sweep(scene.sampling());
        let explanation = match &sweep {
            Some(sweep) => explain_sweep(&pair, sweep),
            None => findings.explanation(scene.y_axis()),
        };
        Self {
            obstacle,
            axis: None,
            explanation,
            contact: findings.contact(),
            fault: findings.fault(),
            sweep,
            map: map_of(scene),
        }
    }

    pub fn verdict(&self) -> bool {
        self.explanation.verdict
    }

    /// The verdict for a shape where it is drawn: a moving A may well start clear of B.
    pub fn verdict_at(&self, which: Which) -> bool {
        if which == Which::A && self.sweep.is_some() {
            !matches!(self.contact, Contact::Apart { .. })
        } else {
            self.verdict()
        }
    }
}

/// A method that cannot answer for the pair has no map.
fn map_of(scene: &Scene) -> Option<Map> {
    if scene.method() == Method::Exact || !scene.layers().has(Layer::Map) {
        return None;
    }
    Map::of(&scene.pair.a, &scene.pair.b, scene.method(), |possible| scene.framing().part_of(possible)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Number;
    use crate::scene::lessons;
    use crate::testing::pair;

    fn sampled(text: &str, frames: u32, phase: i64) -> Analysis {
        let (frames, phase) = (Some(frames), Some(Number::thousandths(phase)));
        Analysis::of(&Scene { frames, phase, ..Scene::of(pair(text)) })
    }

    #[test]
    fn the_findings_that_check_prints_are_those_of_the_figure() {
        for scene in lessons::presets().map(|preset| preset.scene()) {
            let findings = Findings::of(&scene.pair, scene.method());
            assert_eq!(findings.verdict(), Analysis::of(&scene).verdict(), "{}", scene.pair);
        }
    }

    #[test]
    fn a_frame_between_billionths_is_decided_where_it_really_is() {
        let hits = |text| -> Vec<bool> {
            sampled(text, 3, 0).sweep.unwrap().samples.iter().map(|sample| sample.hit).collect()
        };
        // The path (300t, 100t) meets the line x + 1.5y = 150 at t = 1/3.
        assert_eq!(hits("point 0 0 | segment 0 100 300 -100 | move 300 100"), [false, true, false, false]);
        // 2/3 rounds to the rect's edge, and is short of it.
        assert_eq!(hits("point 0 0 | rect 0.666666667 -1 0.1 2 | move 1 0"), [false; 4]);
    }

    #[test]
    fn an_unseen_contact_is_placed_before_between_or_after_the_frames() {
        for (wall, words) in
            [(105, "before the first frame"), (400, "between two frames"), (690, "after the last frame")]
        {
            let text = format!("circle 100 240 10 | rect {wall} 140 10 200 | move 600 0");
            let sentence = sampled(&text, 6, 500).explanation.sentence.english;
            assert!(sentence.contains(words), "{sentence}");
        }
    }

    #[test]
    fn the_count_of_frames_is_the_scenes_at_every_phase() {
        let count = |wall, phase| {
            let text = format!("circle 100 240 10 | rect {wall} 140 10 200 | move 600 0");
            sampled(&text, 6, phase).explanation.steps[1].formula.english.clone()
        };
        assert_eq!([count(420, 0), count(420, 1000)], ["0 of 6 frames hit"; 2]);
        assert_eq!(count(420, 250), "1 of 6 frames hit");
        assert_eq!(count(100, 0), "the start hits; 0 of 6 frames hit");
    }

    #[test]
    fn touching_rects_blame_the_comparison_and_not_f32() {
        let sentence =
            |name| Analysis::of(&lessons::named(name).unwrap().scene()).explanation.sentence.english;
        let touching = sentence("find-the-bug-touching");
        assert!(touching.contains('<') && touching.contains('≤') && !touching.contains("f32"));
        assert!(sentence("find-the-bug-rounding").contains("f32"));
    }
}
