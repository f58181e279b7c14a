//! Edits that happen at once.

use std::sync::Arc;

use super::history::{Document, History};
use super::reshape;
use super::scenery::SceneryCommand;
use super::{Editor, Field};
use crate::geometry::{Kind, Number, ShapeId, Tile, Vec2, Vector, YAxis};
use crate::language::{Phrase, phrase};
use crate::lessons::course::{Opened, Preset, Role};
use crate::motion::Response;
use crate::render::views::Direction;
use crate::scene::notation::{Conventions, Reader};
use crate::scene::{Animation, Answer, Depth, Keyword, Layer, Method, Scene, StatedQuery};

/// What the end of a hunt shows.
const LAYERS_OF_THE_BUG: [Layer; 2] = [Layer::Map, Layer::Construction];

/// What every figure can do, in a web page too. None of these can fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BasicCommand {
    SelectNext,
    Reset,
    Preset(&'static Preset),
    SetResponse(Option<Response>),
    ToggleAnswer,
    /// Ends the hunt.
    ShowTheBug,
}

/// What only the window can do. A web page never runs one, so its script leaves their code out.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Select(ShapeId),
    SelectVertex(ShapeId, usize),
    Undo,
    Redo,
    Swap,
    Snap,
    SetKind(ShapeId, Kind),
    AddVertex,
    RemoveVertex,
    Fit,
    Zoom(f64),
    /// By a fraction of the frame, as if dragged.
    Pan(Vec2),
    Open(Box<Opened>),
    Paste(String, Conventions),
    /// The text that was pasted last, by other conventions.
    Reread(Conventions),
    /// A number, as it was typed.
    Type(Field, String),
    SetMethod(Method),
    SetQuery(StatedQuery),
    SetAnimation(Animation),
    ToggleLayer(Layer),
    ToggleDepth,
    ToggleYAxis,
    /// Of the selected shape.
    ToggleMotion,
    Scenery(SceneryCommand),
    AddObstacle(Kind),
    Duplicate(Direction),
    RemoveObstacle,
    SetBrush(Tile),
    /// The selected note, a polygon's selected vertex, or any other obstacle whole.
    Delete,
}

impl Editor {
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn run_basic(&mut self, command: BasicCommand) {
        self.finish_gesture();
        self.note_focus = None;
        match command {
            BasicCommand::SelectNext => self.select_next(),
            BasicCommand::Reset => {
                self.start_from(self.document.start.clone());
                self.selected = ShapeId::A;
            }
            BasicCommand::Preset(preset) => self.start_from(Arc::new(Opened::of_preset(preset))),
            BasicCommand::SetResponse(response) => self.adjust(|scene| scene.response = response),
            BasicCommand::ToggleAnswer => self
                .adjust(|scene| scene.answer = (scene.answer() == Answer::Shown).then_some(Answer::Hidden)),
            BasicCommand::ShowTheBug => self.show_the_bug(),
        }
        self.finish_gesture();
    }

    /// Opens the first scene, which undo cannot take away.
    pub fn begin_with(&mut self, opened: Opened) {
        self.start_from(Arc::new(opened));
        self.history = History::default();
    }

    /// For a frame of a log. Frames come sixty times a second, so only one that was edited keeps a serial of its own.
    pub fn show_frame(&mut self, opened: Opened) {
        let serial = if self.history.can_undo() { self.next_serial() } else { self.document.serial };
        self.select_nothing();
        (self.document, self.history) = (Document::of(Arc::new(opened), serial), History::default());
        self.revision += 1;
    }

    /// Returns anything that the user should be told. After an error nothing has changed.
    pub fn run(&mut self, command: Command) -> Result<Option<Phrase>, Phrase> {
        self.finish_gesture();
        let outcome = self.perform(command);
        self.finish_gesture();
        outcome
    }

    fn perform(&mut self, command: Command) -> Result<Option<Phrase>, Phrase> {
        let (selected, vertex) = (self.selected(), self.selected_vertex(self.selected()));
        if matches!(command, Command::Delete | Command::RemoveObstacle) && self.selected_note().is_some() {
            self.remove_selected_note();
            return Ok(None);
        }
        self.note_focus = None;
        match command {
            Command::Select(id) | Command::SelectVertex(id, _) | Command::SetKind(id, _)
                if !self.bodies().has(id) => {}
            Command::Select(id) => self.choose(id),
            Command::SelectVertex(id, index) => (self.selected, self.vertex) = (id, index),
            Command::Open(opened) => self.start_from(opened.into()),
            Command::Undo => self.retrace(History::undo),
            Command::Redo => self.retrace(History::redo),
            Command::Swap if !self.can_swap() => return Err(phrase!("A tile map cannot be A")),
            Command::Swap => {
                let obstacle = self.obstacle_at_hand();
                self.try_to(|bodies| {
                    bodies.swap(obstacle);
                    Ok(())
                })?
            }
            Command::Snap => return self.snap().map(Some),
            Command::SetKind(id, kind) if kind == Kind::Tiles || self.shape(id).is_a_tile_map() => {
                return Err(phrase!("A tile map keeps its kind. Add another obstacle instead."));
            }
            Command::SetKind(id, kind) => {
                self.try_to_put(id, reshape::as_kind(self.shape(id), kind, self.camera().grid_step()))?
            }
            Command::AddVertex => {
                self.add_vertex_after(selected, vertex)?;
                self.vertex = vertex + 1;
            }
            Command::SetBrush(tile) => self.brush = tile,
            Command::AddObstacle(Kind::Tiles) => self.add_tile_map()?,
            Command::AddObstacle(kind) => self.add_obstacle(kind)?,
            Command::Duplicate(direction) => self.duplicate(direction)?,
            Command::RemoveObstacle => self.remove_obstacle()?,
            Command::Delete
                if self.shape(selected).is_a_tile_map()
                    || self.bodies().has_several_obstacles()
                        && self.shape(selected).kind() != Kind::Polygon =>
            {
                self.remove_obstacle()?
            }
            Command::RemoveVertex | Command::Delete => self.remove_vertex(selected, vertex)?,
            Command::Fit => self.fit(),
            Command::Zoom(factor) => self.zoom(factor),
            Command::Pan(fraction) => {
                let camera = self.camera();
                self.pan_from(
                    &camera,
                    Vec2::new(fraction.x * camera.frame.size().x, fraction.y * camera.frame.size().y),
                );
            }
            Command::Paste(text, conventions) => return self.paste(text, selected, conventions),
            Command::Reread(conventions) => return self.reread(conventions),
            Command::Type(field, text) => {
                let mut reader = Reader::default();
                let scene = field.typed_into(&self.scene(), &text, &mut reader)?;
                self.adjust(|old| *old = scene);
                return Ok(reader.rounding);
            }
            Command::SetQuery(query) => {
                self.adjust(|scene| scene.query = (query == StatedQuery::Ray).then_some(query))
            }
            Command::SetMethod(method) => self.adjust(|scene| scene.method = Some(method)),
            Command::SetAnimation(animation) => self
                .adjust(|scene| scene.animation = (animation != Animation::default()).then_some(animation)),
            Command::ToggleLayer(layer) => {
                self.adjust(|scene| scene.show = Some(scene.layers().toggled(layer)))
            }
            Command::ToggleDepth => {
                self.adjust(|scene| scene.depth = (scene.depth() == Depth::Shown).then_some(Depth::Hidden))
            }
            Command::ToggleYAxis => {
                self.adjust(|scene| scene.y_axis = (scene.y_axis() == YAxis::Up).then_some(YAxis::Down))
            }
            Command::ToggleMotion => self.toggle_motion(),
            Command::Scenery(command) => self.edit_scenery(command)?,
        }
        Ok(None)
    }

    fn retrace(&mut self, step: fn(&mut History, &mut Document)) {
        step(&mut self.history, &mut self.document);
        self.revision += 1;
    }

    /// It is part of the gesture that is under way, if there is one.
    pub fn show_the_bug(&mut self) {
        self.adjust(|scene| scene.show = Some(scene.layers().iter().chain(LAYERS_OF_THE_BUG).collect()));
        if !self.is_busy() {
            self.finish_gesture();
        }
    }

    fn toggle_motion(&mut self) {
        let camera = self.camera();
        let across =
            Number::nearest(camera.framing.size.x / 2.0).rounded_to(camera.grid_step()).within_limit();
        let id = self.selected();
        // An obstacle comes the other way.
        let across =
            if id == ShapeId::A { across } else { -across.times_ratio(1, 2).rounded_to(camera.grid_step()) };
        let motion = self.bodies().motion_of(id).is_none().then_some(Vector::new(across, Number::ZERO));
        self.adjust(|scene| scene.bodies.set_motion_of(id, motion));
    }

    fn next_serial(&mut self) -> u32 {
        self.last_serial += 1;
        self.last_serial
    }

    fn start_from(&mut self, start: Arc<Opened>) {
        let mut document = Document::of(start, self.next_serial());
        if document.start.preset.is_some() {
            self.carry_display_choices_into(&mut document);
        }
        self.replace(document);
        self.is_chosen = false;
    }

    /// What the user has ticked or unticked carries over to the next preset, but not to a file.
    fn carry_display_choices_into(&self, next_document: &mut Document) {
        let next = &mut next_document.scene;
        let (given, chosen) = (&self.document.start.scene, &self.document.scene);
        if chosen.y_axis() != given.y_axis() && !self.has_a_pasted_y_axis() {
            next.y_axis = chosen.y_axis;
        }
        if chosen.answer() != given.answer() {
            next.answer = chosen.answer;
        }
        if chosen.depth() != given.depth() {
            next.depth = chosen.depth;
        }
        // The end of a hunt turns its layers on, which is no choice of the user's. A new hunt needs them off.
        let is_a_hunt = |opened: &Opened| opened.preset.is_some_and(|preset| preset.role == Role::Hunt);
        let spares_the_bug = is_a_hunt(&self.document.start) || is_a_hunt(&next_document.start);
        for &layer in
            Layer::CHOICES.iter().filter(|layer| !spares_the_bug || !LAYERS_OF_THE_BUG.contains(layer))
        {
            let is_wanted = chosen.layers().has(layer);
            if is_wanted != given.layers().has(layer) && is_wanted != next.layers().has(layer) {
                next.show = Some(next.layers().toggled(layer));
            }
        }
    }

    /// Puts in a scene that belongs to no preset or file.
    pub(super) fn replace_by_pasted(&mut self, scene: Scene) {
        let mut document = self.document.holding(scene);
        (document.origin, document.serial) = (None, self.next_serial());
        self.replace(document);
    }

    pub(super) fn replace(&mut self, document: Document) {
        self.history.begin(&self.document);
        // A selected obstacle leads the explanation, and another scene has other obstacles.
        if document.serial != self.document.serial && document.scene.bodies.has_several_obstacles() {
            self.selected = ShapeId::A;
        }
        self.play_view.take_if(|_| document.serial != self.document.serial);
        self.document = document;
        self.revision += 1;
    }
}
