//! One figure in a page.

use serde_json::Value;

use super::block::{Action, Tab};
use super::json::object;
use super::keys::{KeyAction, action_for};
use super::layout::{Layout, Space};
use super::request::{Motion, Request, Setting, Surroundings};
use super::view::{Part, view};
use super::{code, panel, tools};
use crate::geometry::Vec2;
use crate::lab::editor::{BasicCommand, Button, Input, Target};
use crate::lab::figure::FigureState;
use crate::lab::{self, FigureMessage, Stroke};
use crate::language::{Phrase, excerpt, nearest_word, phrase};
use crate::lessons::course;
use crate::lessons::course::Opened;
use crate::render::views::{Figure, Handle, Moment, Scale, Shown, Style};
use crate::scene::Scene;
use crate::scene::notation::Reader;

pub struct LiveFigure {
    state: FigureState,
    setting: Setting,
    motion: Motion,
    space: Space,
    /// The reader has asked for text at its full size, whatever height that takes.
    is_enlarged: bool,
    layout: Layout,
    tab: Tab,
    /// From the finger to the handle that it took, which may lie a little way off.
    grab: Vec2,
    pinned_step: Option<usize>,
    /// Of the last frame, in seconds.
    time: f64,
}

/// As on the command line: a preset's name, a pair, or a scene.
fn read_scene(text: &str) -> Result<Opened, Phrase> {
    let (text, reader) = (text.trim(), &mut Reader::plain());
    if let Some(preset) = course::named(text) {
        Ok(Opened::of_preset(preset))
    } else if text.is_empty() || text.contains('=') {
        Scene::from_toml(text, reader).map(Opened::of)
    } else if text.contains(' ') {
        reader.pair(text).map(|bodies| Opened::of(Scene::of_notation(bodies)))
    } else {
        let (typed, nearest) =
            (excerpt(text), nearest_word(text, course::presets().map(|preset| preset.name)));
        Err(phrase!(
            "\"{typed}\" is not a scene, a pair or a preset; the nearest preset is {nearest}",
            typed,
            nearest
        ))
    }
}

impl LiveFigure {
    pub fn open(text: &str, setting: Setting) -> Result<Self, Phrase> {
        let state = FigureState::of(read_scene(text)?);
        Scale::ONE.pixels(state.figure().size())?;
        let (motion, is_enlarged, tab, grab, pinned_step, time) = Default::default();
        let space = Space { width: Style::FIGURE_WIDTH, height: None };
        let layout = Layout::of(&state.figure(), space);
        let mut live =
            Self { state, setting, motion, space, is_enlarged, layout, tab, grab, pinned_step, time };
        live.lay_out();
        Ok(live)
    }

    fn input(&mut self, input: Input) {
        self.state.update(FigureMessage::Input(input));
    }

    pub fn answer(&mut self, request: Request) -> Value {
        match request {
            Request::Open(..) | Request::Close => {}
            Request::Surround(surroundings) => self.follow(surroundings),
            Request::Code(language) => self.state.update(FigureMessage::Set(lab::Setting::Code(language))),
            Request::Frame(time) => {
                self.time = time;
                self.input(Input::Tick(time));
                let (figure, mut layout) = (self.figure(), self.layout);
                let shown = Shown::of(&figure);
                let view = view(&self.state, &figure, &shown, &mut layout, self.setting, &self.parts(&shown));
                self.layout = layout;
                return view;
            }
            Request::Read => return self.reading(),
            Request::Press { at, reach, may_paint } => {
                return self
                    .press(self.layout.on_the_drawing(at), reach / self.layout.zoom, may_paint)
                    .into();
            }
            Request::Point(at) => self.input(Input::Pointer(self.held_in_frame(at))),
            Request::Release(at) => {
                self.input(Input::Release(Button::Edit, self.held_in_frame(at)));
                if self.setting == Setting::Figure {
                    self.layout.move_the_tools_aside(&self.state.figure());
                }
            }
            Request::Leave => self.input(Input::PointerAway),
            Request::Blur => self.input(Input::FocusLost),
            Request::Key { stroke, pace, time, code, typed } => {
                let Some(action) = action_for(&self.state, code, typed) else { return false.into() };
                self.input(Input::Pace(pace));
                self.key(action, stroke, time);
                return true.into();
            }
            Request::Act(id) => self.act(id),
        }
        Value::Null
    }

    /// In a pass, the shapes and the verdict are those of the stop that shows.
    fn reading(&self) -> Value {
        let figure = self.state.figure();
        // What a question shows has no verdict.
        let shown = (!self.state.is_answer_hidden()).then(|| Shown::of(&figure));
        let read = shown.as_ref().map_or(figure, Shown::figure);
        object! { "pair": read.scene.bodies.to_string(), "overlap": read.analysis.verdict() }
    }

    /// A scene's own theme and language override those of the page.
    fn follow(&mut self, Surroundings { space, theme, language, motion }: Surroundings) {
        let (style, before) = (self.state.style(), self.space);
        (self.space, self.motion) = (space, motion);
        // A setting ends a drag, so one that has not changed is not set again.
        if self.state.scene().theme.is_none() && theme != style.theme {
            self.state.update(FigureMessage::Set(lab::Setting::Theme(theme)));
        }
        if self.state.scene().language.is_none() && language != style.language {
            self.state.update(FigureMessage::Set(lab::Setting::Language(language)));
        }
        if space != before || self.state.style().language != style.language {
            self.lay_out();
        }
    }

    fn lay_out(&mut self) {
        let space = Space { height: self.space.height.filter(|_| !self.is_enlarged), ..self.space };
        let lay_out = if self.setting == Setting::Figure { Layout::with_tools } else { Layout::of };
        self.layout = lay_out(&self.state.figure(), space);
        self.state.update(FigureMessage::PageSize(self.layout.page));
    }

    fn figure(&self) -> Figure<'_> {
        Figure { highlight: self.pinned_step, ..self.layout.sized(self.state.figure()) }
    }

    fn parts(&self, shown: &Shown) -> Vec<Part> {
        let (state, part) = (&self.state, |name, blocks| Part { name, blocks });
        if self.setting == Setting::Inert {
            return Vec::new();
        }
        let can_be_enlarged =
            self.setting == Setting::Figure && self.layout.has_small_text() && !self.is_enlarged;
        let mut parts = vec![part("tools", tools::tools(state, self.setting, self.motion, can_be_enlarged))];
        if self.setting == Setting::Lesson {
            let [previous, presets, next] = panel::stepper(state);
            let (controls, page) = match self.tab {
                Tab::Code if state.in_place_of_the_steps().is_none() => code::code(state, &shown.figure()),
                _ => (Vec::new(), panel::steps(state, &shown.figure(), self.pinned_step)),
            };
            parts.extend([
                part("previous", previous),
                part("presets", presets),
                part("next", next),
                part("heading", panel::heading(state)),
                part("tabs", panel::tabs(state, self.tab)),
                part("controls", controls),
                part("page", page),
                part("more", panel::show_all(state)),
            ]);
        }
        parts
    }

    /// A press on nothing is left to the page, which may scroll. A finger gets the nearest thing in reach.
    fn press(&mut self, at: Vec2, reach: f64, may_paint: bool) -> bool {
        let editor = self.state.editor();
        let handles = editor.handles().into_iter().map(|(_, place)| place);
        let around = (1..=2).flat_map(|ring| {
            let step = Vec2::new(reach * f64::from(ring) / 2.0, 0.0);
            (0..8).map(move |eighth| at + step.turned(f64::from(eighth) * std::f64::consts::FRAC_PI_4))
        });
        let near = handles.filter(|&place| (place - at).length() <= reach);
        let is_a_hold = |&place: &Vec2| {
            let is_on_a_shape = |target: Target| {
                !matches!(target.handle, Handle::Tile(_) | Handle::NewVertex(_) | Handle::Cells)
            };
            editor.camera().frame.grown(reach).contains(place)
                && (self.state.is_playing_breakout()
                    || self.state.is_on_the_player(place)
                    || editor.shape_target_at(place).is_some_and(is_on_a_shape))
        };
        let paints =
            may_paint && editor.shape_target_at(at).is_some_and(|target| target.handle == Handle::Cells);
        let held = [at].into_iter().chain(near).chain(around).find(is_a_hold);
        let Some(place) = held.or(paints.then_some(at)) else { return false };
        self.grab = place - at;
        self.input(Input::Press(Button::Edit, place));
        true
    }

    /// A reader cannot pan, so a shape must not be lost beyond the frame.
    fn held_in_frame(&self, at: Vec2) -> Vec2 {
        let at = self.layout.on_the_drawing(at);
        if !self.state.editor().is_dragging() {
            return at;
        }
        let (frame, at) = (self.state.editor().camera().frame, at + self.grab);
        Vec2::new(at.x.clamp(frame.min.x, frame.max.x), at.y.clamp(frame.min.y, frame.max.y))
    }

    fn key(&mut self, action: KeyAction, stroke: Stroke, time: f64) {
        match (action, stroke) {
            (KeyAction::Hold(control), Stroke::Down) => self.input(Input::KeyDown(control, time)),
            // As in the window, a key counts as held until the last frame.
            (KeyAction::Hold(control), Stroke::Up) => self.input(Input::KeyUp(control, self.time)),
            (KeyAction::Step(way), Stroke::Down | Stroke::Repeat) => {
                self.state.update(FigureMessage::Step(way))
            }
            (KeyAction::Play, Stroke::Down) => {
                self.state.update(tools::play(&self.state, self.motion).message)
            }
            (KeyAction::SelectNext, Stroke::Down) => {
                self.state.update(FigureMessage::Edit(BasicCommand::SelectNext))
            }
            (KeyAction::Reset, Stroke::Down) => self.start_afresh(BasicCommand::Reset),
            _ => {}
        }
    }

    fn act(&mut self, id: &str) {
        let action = id.split_once(' ').and_then(|(name, index)| {
            let part = self.parts(&Shown::of(&self.figure())).into_iter().find(|part| part.name == name)?;
            part.blocks.into_iter().nth(index.parse().ok()?)?.action
        });
        match action {
            Some(Action::Send(FigureMessage::Edit(
                command @ (BasicCommand::Reset | BasicCommand::Preset(_)),
            ))) => self.start_afresh(command),
            Some(Action::Send(message)) => {
                self.state.update(message);
                // The answer may bring its steps with it.
                if message == FigureMessage::Edit(BasicCommand::ToggleAnswer) {
                    self.lay_out();
                }
            }
            Some(Action::Show(tab)) => self.tab = tab,
            Some(Action::Enlarge) => {
                self.is_enlarged = true;
                self.lay_out();
            }
            Some(Action::Pin(step)) => {
                self.pinned_step = Some(step).filter(|_| self.pinned_step != Some(step))
            }
            Some(Action::Hold(_) | Action::ShowAll | Action::Copy(_)) | None => {}
        }
    }

    fn start_afresh(&mut self, command: BasicCommand) {
        self.pinned_step = None;
        self.state.update(FigureMessage::ShowMoment(Moment::Whole));
        self.state.update(FigureMessage::Edit(command));
        self.lay_out();
    }
}
