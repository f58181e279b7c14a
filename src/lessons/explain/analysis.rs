//! Everything that the window and figures show of a scene, worked out in one place.

use std::borrow::Cow;

use super::cells::CellsTested;
use super::explanation::Explanation;
use super::findings::Findings;
use super::journey::Journey;
use super::marks::AxisShown;
use super::minimum_translation::describe_minimum_translation;
use super::path_contacts::{PathContact, path_contacts};
use super::program::ProgramVerdict;
use super::ray::RayCast;
use super::response::explain_response;
use crate::geometry::{Bodies, Pair, Shape, ShapeId};
use crate::language::Phrase;
use crate::lessons::methods::{Fault, Map};
use crate::motion::{Contact, Effort, Hit, MinimumTranslation};
use crate::scene::{Animation, Layer, Method, ProgramMap, Scene, Sweep};

/// What the reader has chosen to look at. It is not stored in the scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// The obstacle to explain, in place of the one that decides the verdict.
    pub obstacle: Option<usize>,
    /// The separating axis to show, in place of the one that decides the verdict.
    pub axis: Option<usize>,
}

/// All the findings about a scene, with its frames and its map, to keep until the scene changes.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// How long the search for the minimum translation may run.
    pub effort: Effort,
    pub selection: Selection,
    /// The obstacle that the explanation follows.
    pub obstacle: usize,
    /// The numbers of the obstacles that A meets: along its path or its move, or else by the chosen method.
    pub meets: Vec<usize>,
    /// For each body that moves, its exact verdict where it starts.
    pub verdicts_at_the_start: Vec<(ShapeId, bool)>,
    /// Its verdict is for the followed obstacle alone.
    pub explanation: Explanation,
    /// The contact between A and the followed obstacle.
    pub contact: Contact,
    pub minimum_translation: MinimumTranslation,
    /// For each tile map.
    pub cells: Vec<CellsTested>,
    pub result: QueryResult,
}

/// What only one kind of query finds.
#[derive(Clone, Debug)]
pub enum QueryResult {
    Overlap {
        /// Why the verdict for the whole scene is wrong, if it is.
        fault: Option<Fault>,
        /// If a user's program answers for the scene. `meets` is then what it said.
        program: Option<ProgramVerdict>,
        /// For the followed obstacle.
        map: Option<Map>,
    },
    Ray(Box<RayCast>),
    Sweep(StraightMove),
    Response(StraightMove, Box<Journey>),
}

/// A's move as it was asked for, against all the obstacles.
#[derive(Clone, Debug)]
pub struct StraightMove {
    pub sweep: Sweep,
    /// The hit, and a label that names the side or the obstacle.
    pub hit: Option<(Hit, Phrase)>,
    /// Filled only for the `pass` animation, which stops at each contact.
    pub path_contacts: Vec<PathContact>,
}

impl Analysis {
    /// With full effort, for whatever is printed or written to a file.
    pub fn of(scene: &Scene) -> Self {
        Self::following(scene, Selection::default(), Effort::Full)
    }

    pub fn following(scene: &Scene, selection: Selection, effort: Effort) -> Self {
        Self::without_map(scene, selection, effort).with_map(scene, None)
    }

    /// For a live view, which must keep up with a drag. The map of an `earlier` scene may save a scan.
    pub fn after(earlier: Option<&Map>, scene: &Scene, selection: Selection) -> Self {
        Self::without_map(scene, selection, Effort::WithinAFrame).with_map(scene, earlier)
    }

    /// Repeats a live view's quick analysis of this scene, with full effort.
    pub fn with_full_effort(&self, scene: &Scene) -> Self {
        match self.effort {
            Effort::Full => self.clone(),
            Effort::WithinAFrame => {
                Self::without_map(scene, self.selection, Effort::Full).holding(self.map().cloned())
            }
        }
    }

    fn with_map(self, scene: &Scene, earlier: Option<&Map>) -> Self {
        let map = map_of(scene, scene.bodies.shape(self.followed()), earlier);
        self.holding(map)
    }

    /// Adds a map that was made earlier.
    pub fn holding(mut self, made: Option<Map>) -> Self {
        if let QueryResult::Overlap { map, .. } = &mut self.result {
            *map = made;
        }
        self
    }

    fn without_map(scene: &Scene, selection: Selection, effort: Effort) -> Self {
        let findings = Findings::of_scene(scene)
            .following(selection.obstacle)
            .with_effort(effort)
            .on_axis(selection.axis);
        let (contact, y_axis) = (findings.contact(), scene.y_axis());
        let result = QueryResult::of(scene, &findings, &contact);
        let told = |sweep| findings.sampled_explanation(y_axis, sweep, scene.sampling());
        let (meets, explanation) = match &result {
            QueryResult::Overlap { program: Some(program), .. } => {
                (Vec::from_iter((program.age.verdict() == Some(true)).then_some(0)), told(None))
            }
            QueryResult::Overlap { .. } | QueryResult::Ray(_) => (findings.meets(), told(None)),
            QueryResult::Sweep(straight) => (findings.meets(), told(Some(&straight.sweep))),
            QueryResult::Response(_, journey) => {
                let told = explain_response(findings.surfaces(y_axis), journey);
                (journey.touched.clone(), findings.among_cells(told, y_axis))
            }
        };
        Self {
            effort,
            selection,
            obstacle: findings.obstacle(),
            meets,
            verdicts_at_the_start: scene
                .bodies
                .movers()
                .map(|(id, _)| (id, findings.meets_at_the_start(id)))
                .collect(),
            explanation,
            contact,
            minimum_translation: findings.minimum_translation(),
            cells: findings.cells_tested().to_vec(),
            result,
        }
    }

    pub fn followed(&self) -> ShapeId {
        ShapeId::Obstacle(self.obstacle)
    }

    /// `None` if the contact with one obstacle already gives the minimum translation.
    pub fn minimum_translation_in_words(&self, bodies: &Bodies) -> Option<Phrase> {
        describe_minimum_translation(bodies, &self.contact, self.minimum_translation, self.effort)
    }

    /// The followed obstacle, or for a tile map its deciding cell.
    pub fn deciding_shape<'a>(&self, bodies: &'a Bodies) -> Option<Cow<'a, Shape>> {
        match bodies.shape(self.followed()) {
            Shape::Tiles(map) => {
                let cells = self.cells.iter().find(|cells| cells.obstacle == self.obstacle)?;
                Some(Cow::Owned(map.shape_of(cells.deciding?)))
            }
            shape => Some(Cow::Borrowed(shape)),
        }
    }

    /// The axis that is shown, if the separating-axis test is explained.
    pub fn axis(&self) -> Option<AxisShown> {
        self.explanation.projection().map(|projection| projection.axis)
    }

    pub fn fault(&self) -> Option<Fault> {
        if let QueryResult::Overlap { fault, .. } = self.result { fault } else { None }
    }

    pub fn program(&self) -> Option<&ProgramVerdict> {
        if let QueryResult::Overlap { program, .. } = &self.result { program.as_ref() } else { None }
    }

    pub fn map(&self) -> Option<&Map> {
        if let QueryResult::Overlap { map, .. } = &self.result { map.as_ref() } else { None }
    }

    pub fn ray(&self) -> Option<&RayCast> {
        if let QueryResult::Ray(cast) = &self.result { Some(cast) } else { None }
    }

    pub fn straight_move(&self) -> Option<&StraightMove> {
        if let QueryResult::Sweep(straight) | QueryResult::Response(straight, _) = &self.result {
            Some(straight)
        } else {
            None
        }
    }

    pub fn sweep(&self) -> Option<&Sweep> {
        self.straight_move().map(|straight| &straight.sweep)
    }

    /// What stops the straight move.
    pub fn hit(&self) -> Option<Hit> {
        self.straight_move()?.hit.as_ref().map(|&(hit, _)| hit)
    }

    pub fn path_contacts(&self) -> &[PathContact] {
        self.straight_move().map_or(&[], |straight| &straight.path_contacts)
    }

    pub fn journey(&self) -> Option<&Journey> {
        if let QueryResult::Response(_, journey) = &self.result { Some(journey) } else { None }
    }

    /// Whether A meets any obstacle.
    pub fn verdict(&self) -> bool {
        !self.meets.is_empty()
    }

    /// The verdict for a shape where it is drawn: one that moves may well start clear of everything.
    pub fn verdict_at(&self, id: impl Into<ShapeId>) -> bool {
        match id.into() {
            id if let Some(&(_, verdict)) =
                self.verdicts_at_the_start.iter().find(|(mover, _)| *mover == id) =>
            {
                verdict
            }
            ShapeId::A => self.verdict(),
            ShapeId::Obstacle(number) => self.meets.binary_search(&number).is_ok(),
        }
    }
}

impl QueryResult {
    fn of(scene: &Scene, findings: &Findings, contact: &Contact) -> Self {
        if let Some(sweep) = findings.sweep(scene.sampling()) {
            let (surfaces, journey) = (findings.surfaces(scene.y_axis()), findings.journey(scene.y_axis()));
            let is_a_pass = scene.animation() == Animation::Pass;
            let straight = StraightMove {
                sweep,
                hit: findings.hit().map(|hit| (hit, surfaces.hits(hit))),
                path_contacts: if is_a_pass {
                    path_contacts(&scene.bodies, journey.as_ref())
                } else {
                    Vec::new()
                },
            };
            return match journey {
                Some(journey) => Self::Response(straight, Box::new(journey)),
                None => Self::Sweep(straight),
            };
        }
        match (findings.ray_cast(), ProgramVerdict::in_scene(scene, contact)) {
            (Some(cast), None) => Self::Ray(Box::new(cast)),
            (_, program) => Self::Overlap { fault: findings.fault(), program, map: None },
        }
    }
}

/// A method that cannot answer for the pair has no map.
fn map_of(scene: &Scene, obstacle: &Shape, earlier: Option<&Map>) -> Option<Map> {
    if !scene.layers().has(Layer::Map) {
        return None;
    }
    if let Some((said, pair)) = scene.program.as_ref().zip(Pair::of(&scene.bodies)) {
        let map = said.map.as_ref().filter(|map| ProgramMap::serves_both(&map.pair, &pair))?;
        return Some(map.to_map(obstacle));
    }
    if scene.method() == Method::Exact {
        return None;
    }
    // Scanning only the visible part takes a second scan, so do it only for a map larger than the frame.
    let seen = |possible| scene.framing().part_or_all_of(possible);
    let (a, method) = (scene.bodies.a(), scene.method());
    earlier
        .and_then(|map| map.moved_to(a, obstacle, method, seen))
        .or_else(|| Map::of(a, obstacle, method, seen).ok())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Number;
    use crate::lessons::course;
    use crate::testing::bodies;

    fn sampled(text: &str, frames: u32, phase: i64) -> Analysis {
        let (frames, phase) = (Some(frames), Some(Number::thousandths(phase)));
        Analysis::of(&Scene { frames, phase, ..Scene::of(bodies(text)) })
    }

    #[test]
    fn the_findings_that_check_prints_are_those_of_the_figure() {
        for scene in course::presets().map(|preset| preset.scene()) {
            let findings = Findings::of(&scene.bodies, scene.method());
            assert_eq!(findings.verdict(), Analysis::of(&scene).explanation.verdict, "{}", scene.bodies);
        }
    }

    #[test]
    fn a_frame_between_billionths_is_decided_where_it_really_is() {
        let hits = |text| -> Vec<bool> {
            sampled(text, 3, 0).sweep().unwrap().samples.iter().map(|sample| sample.hit).collect()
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
            let sentence = sampled(&text, 6, 500).explanation.sentence.english.clone();
            assert!(sentence.contains(words), "{sentence}");
        }
    }

    #[test]
    fn the_count_of_frames_is_the_scenes_at_every_phase() {
        let count = |wall, phase| {
            let text = format!("circle 100 240 10 | rect {wall} 140 10 200 | move 600 0");
            sampled(&text, 6, phase).explanation.steps[1].reply.clone().unwrap().reason.english.clone()
        };
        assert_eq!([count(420, 0), count(420, 1000)], ["0 of 6 frames hit"; 2]);
        assert_eq!(count(420, 250), "1 of 6 frames hit");
        assert_eq!(count(100, 0), "the start hits; 0 of 6 frames hit");
    }

    #[test]
    fn touching_rects_blame_the_comparison_and_not_f32() {
        let sentence =
            |name| Analysis::of(&course::named(name).unwrap().scene()).explanation.sentence.english.clone();
        let touching = sentence("find-the-bug-touching");
        assert!(touching.contains('<') && touching.contains('≤') && !touching.contains("f32"));
        assert!(sentence("find-the-bug-rounding").contains("f32"));
    }
}
