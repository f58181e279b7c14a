//! What a figure remembers, and how its scene and analysis follow the editor.

use std::cell::OnceCell;
use std::sync::Arc;

use super::playback::Playback;
use super::room::Room;
use super::task_progress::TaskProgress;
use crate::geometry::ShapeId;
use crate::lab::editor::{Editor, Tools};
use crate::lab::settings::Settings;
use crate::language::Language;
use crate::lessons::course::{Lesson, Opened, Play, translate_names};
use crate::lessons::explain::{Analysis, Selection};
use crate::motion::Response;
use crate::render::views::{Figure, Moment, Style};
use crate::scene::{CodeLanguage, Layer, Layers, Look, Note, ProgramSaid, Scene, Scenery};

/// How to show a scene that does not say so itself.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Preferences {
    pub settings: Settings,
    /// It overrides even the scene's own language.
    pub forced_language: Option<Language>,
    /// The window's figure follows its Why panel. `None` leaves the look to the scene.
    pub look: Option<Look>,
}

impl Preferences {
    pub fn style_of(self, scene: &Scene) -> Style {
        let language = self.forced_language.or(scene.language).or(self.settings.language);
        Style::new(scene.theme.unwrap_or(self.settings.theme), language.unwrap_or_default())
    }

    fn code_language_of(self, scene: &Scene) -> CodeLanguage {
        scene.code.or(self.settings.code).unwrap_or_default()
    }
}

/// How the user has chosen to play in a tile map. None of it goes into the document.
#[derive(Clone, Copy)]
pub struct Choice {
    pub play: Option<Play>,
    pub response: Response,
}

pub struct FigureState {
    pub(in crate::lab) editor: Editor,
    pub(in crate::lab) preferences: Preferences,
    pub(super) lesson: Lesson,
    pub(super) playback: Playback,
    pub(super) room: Option<Room>,
    /// `None` leaves it to the preset whether the scene is played in.
    pub(super) choice: Option<Choice>,
    /// The separating axis that has been stepped to.
    pub(super) axis: Option<usize>,
    pub(super) progress: TaskProgress,
    /// Of the last tick, in seconds.
    pub(super) time: f64,
    program: Option<ProgramSaid>,
    /// Where a user's program leaves A after the scene's move.
    programs_end: Option<(Scenery, Note)>,
    scene: Scene,
    /// The revisions of the editor and the room, and the preferences, that `scene` was made from.
    made_from: Option<(u64, Option<u64>, Preferences)>,
    selection: Selection,
    /// It is made when it is first asked for, and dropped when the scene or the selection changes.
    analysis: OnceCell<Arc<Analysis>>,
    /// The analysis before this one. A drag can reuse its map.
    earlier: Option<Arc<Analysis>>,
}

impl FigureState {
    pub fn of_lesson(lesson: Lesson) -> Self {
        let tools = if lesson.is_for_beginners() { Tools::Basic } else { Tools::All };
        let editor = Editor::new(lesson.first_preset(), tools);
        Self {
            scene: editor.scene(),
            editor,
            preferences: Preferences::default(),
            lesson,
            playback: Playback::paused_at(Moment::Whole),
            room: None,
            choice: None,
            axis: None,
            progress: TaskProgress::default(),
            time: 0.0,
            program: None,
            programs_end: None,
            made_from: None,
            selection: Selection::default(),
            analysis: OnceCell::new(),
            earlier: None,
        }
    }

    /// In the lesson that suits the scene.
    pub fn of(opened: Opened) -> Self {
        let mut figure = Self::of_lesson(opened.lesson());
        figure.editor.begin_with(opened);
        figure.refresh();
        figure
    }

    /// Catches up with the editor. It does almost no work if nothing has changed.
    pub(in crate::lab) fn refresh(&mut self) {
        let mut has_changed = false;
        if self.made_from != Some(self.sources()) {
            let scene = self.make_scene();
            // Many edits change nothing, such as a drag within one step of the grid.
            has_changed = scene != self.scene;
            (self.scene, self.made_from) = (scene, Some(self.sources()));
        }
        // Bricks that break renumber the rest, so there is nothing to select.
        if self.is_playing_breakout() {
            self.editor.select_nothing();
        }
        let obstacle = match self.editor.selected() {
            ShapeId::Obstacle(number) if self.scene.bodies.has_several_obstacles() => Some(number),
            _ => None,
        };
        let selection = Selection { obstacle, axis: self.axis };
        if has_changed || selection != self.selection {
            self.selection = selection;
            self.earlier = self.analysis.take().or(self.earlier.take());
        }
        let is_on_its_way = self.playback.moment() != Moment::Whole;
        let offsets = if is_on_its_way { self.figure().offsets_of_bodies() } else { Vec::new() };
        self.editor.set_offsets(offsets);
    }

    /// After a change that no revision counts.
    pub(super) fn remake_scene(&mut self) {
        self.made_from = None;
        self.refresh();
    }

    fn sources(&self) -> (u64, Option<u64>, Preferences) {
        (self.editor.revision(), self.room.as_ref().map(Room::revision), self.preferences)
    }

    fn make_scene(&mut self) -> Scene {
        let mut scene = self.scene_in_play();
        if self.editor.preset().is_some() {
            let language = self.preferences.style_of(&scene).language;
            translate_names(&mut scene.bodies, language);
        }
        // An exported figure must store the language that its code is drawn in.
        if scene.layers().has(Layer::Code) {
            scene.code = Some(self.preferences.code_language_of(&scene));
        }
        match self.preferences.look {
            Some(Look::Full) => scene.look = None,
            Some(Look::Plain) if self.may_be_plain() => scene.look = Some(Look::Plain),
            _ => {}
        }
        if let Some((scenery, note)) = self.programs_end.clone() {
            scene.scenery.push(scenery);
            scene.notes.push(note);
        }
        Scene { program: self.program.clone().or(scene.program), ..scene }
    }

    /// An author's file shows as it was made. A map, or text under the figure, needs all of its page.
    pub fn may_be_plain(&self) -> bool {
        let is_a_file = self.editor.origin().is_some_and(|origin| origin.file.is_some());
        !is_a_file
            && self
                .editor
                .document()
                .scene
                .layers()
                .iter()
                .all(|layer| Layers::default().has(layer) || layer == Layer::Numbers)
    }

    /// Puts what a user's program has said into the scene.
    pub(in crate::lab) fn show_program(&mut self, said: Option<&ProgramSaid>, end: Option<(Scenery, Note)>) {
        if self.program.as_ref() != said || self.programs_end != end {
            (self.program, self.programs_end) = (said.cloned(), end);
            self.remake_scene();
        }
    }

    /// The editor's scene, with the room's player, translated names and a program's answers put in.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// What `overlap` says about the scene. It is asked once for each change.
    pub fn analysis(&self) -> &Arc<Analysis> {
        let earlier_map = self.earlier.as_ref().and_then(|earlier| earlier.map());
        self.analysis.get_or_init(|| Arc::new(Analysis::after(earlier_map, &self.scene, self.selection)))
    }

    pub fn figure(&self) -> Figure<'_> {
        let (moment, at_rest) = (self.playback.moment(), self.editor.bodies_before_drag());
        Figure { moment, at_rest, ..Figure::new(&self.scene, self.analysis(), self.style()) }
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn is_playing_breakout(&self) -> bool {
        self.room().is_some_and(|room| room.play() == Play::Breakout)
    }

    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    pub fn style(&self) -> Style {
        self.preferences.style_of(&self.scene)
    }

    pub fn code_language(&self) -> CodeLanguage {
        self.preferences.code_language_of(&self.scene)
    }

    /// Whether time alone would change the next frame.
    pub fn is_moving(&self) -> bool {
        self.playback.is_playing() && self.analysis().sweep().is_some()
            || self.room().is_some_and(Room::is_moving)
            || self.editor.has_keys_held()
    }
}
