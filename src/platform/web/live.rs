//! One figure in a page.

use serde_json::Value;

use super::block::Action;
use super::json::object;
use super::keys::{KeyAction, action_for};
use super::request::{Motion, Request, Setting, Surroundings};
use super::view::{Part, view};
use super::{panel, tools};
use crate::geometry::Vec2;
use crate::lab::editor::{BasicCommand, Button, Input};
use crate::lab::figure::FigureState;
use crate::lab::{self, FigureMessage, Stroke};
use crate::language::{Phrase, excerpt, nearest_word, phrase};
use crate::lessons::course;
use crate::lessons::course::Opened;
use crate::render::picture::PageSize;
use crate::render::views::{Figure, Handle, Moment, Scale, Shown, Style};
use crate::scene::Scene;
use crate::scene::notation::Reader;

const NARROWEST: f64 = 200.0;
const WIDE: f64 = 520.0;
const MOST_HEADROOM: f64 = 130.0;

pub struct LiveFigure {
    state: FigureState,
    setting: Setting,
    motion: Motion,
    page: PageSize,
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
        let (motion, grab, pinned_step, time) = Default::default();
        let page = PageSize::of_width(Style::FIGURE_WIDTH);
        Ok(Self { state, setting, motion, page, grab, pinned_step, time })
    }

    fn input(&mut self, input: Input) {
        self.state.update(FigureMessage::Input(input));
    }

    pub fn answer(&mut self, request: Request) -> Value {
        match request {
            Request::Open(..) | Request::Close => {}
            Request::Surround(surroundings) => self.follow(surroundings),
            Request::Frame(time) => {
                self.time = time;
                self.input(Input::Tick(time));
                return view(&self.state, &self.figure(), &self.parts());
            }
            Request::Read => {
                return object! { "pair": self.state.scene().bodies.to_string(), "overlap": self.state.analysis().verdict() };
            }
            Request::Press(at, reach) => return self.press(at, reach).into(),
            Request::Point(at) => self.input(Input::Pointer(self.held_in_frame(at))),
            Request::Release(at) => self.input(Input::Release(Button::Edit, self.held_in_frame(at))),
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

    /// A scene's own theme and language override those of the page.
    fn follow(&mut self, Surroundings { width, theme, language, motion }: Surroundings) {
        let width = width.clamp(NARROWEST, Style::FIGURE_WIDTH).floor();
        // Text does not shrink with the page, so a narrow one needs more space above and below the shapes.
        let headroom = (0.7 * (WIDE - width)).clamp(0.0, MOST_HEADROOM);
        (self.page, self.motion) = (PageSize { width, headroom }, motion);
        self.state.update(FigureMessage::PageSize(self.page));
        if self.state.scene().theme.is_none() {
            self.state.update(FigureMessage::Set(lab::Setting::Theme(theme)));
        }
        if self.state.scene().language.is_none() {
            self.state.update(FigureMessage::Set(lab::Setting::Language(language)));
        }
    }

    fn figure(&self) -> Figure<'_> {
        let figure = self.state.figure();
        let PageSize { width, headroom } = self.page;
        Figure { style: Style { width, headroom, ..figure.style }, highlight: self.pinned_step, ..figure }
    }

    fn parts(&self) -> Vec<Part> {
        let mut parts =
            vec![Part { name: "tools", blocks: tools::tools(&self.state, self.setting, self.motion) }];
        if self.setting == Setting::Lesson {
            let shown = Shown::of(&self.figure());
            parts.extend([
                Part { name: "heading", blocks: panel::heading(&self.state) },
                Part { name: "steps", blocks: panel::steps(&self.state, &shown.figure(), self.pinned_step) },
                Part { name: "code", blocks: panel::code(&self.state, &shown.figure()) },
            ]);
        }
        parts
    }

    /// A press on nothing is left to the page, which may scroll. A finger gets the nearest thing in reach.
    fn press(&mut self, at: Vec2, reach: f64) -> bool {
        let editor = self.state.editor();
        let handles = editor.handles().into_iter().map(|(_, place)| place);
        let around = (1..=2).flat_map(|ring| {
            let step = Vec2::new(reach * f64::from(ring) / 2.0, 0.0);
            (0..8).map(move |eighth| at + step.turned(f64::from(eighth) * std::f64::consts::FRAC_PI_4))
        });
        let near = handles.filter(|&place| (place - at).length() <= reach);
        let is_a_hold = |&place: &Vec2| {
            let target =
                editor.shape_target_at(place).filter(|_| editor.camera().frame.grown(reach).contains(place));
            target.is_some_and(|target| match target.handle {
                Handle::Tile(_) | Handle::NewVertex(_) => false,
                // Only a mouse paints. A map may fill the figure, and a finger must be able to scroll past it.
                Handle::Cells => reach == 0.0,
                _ => true,
            })
        };
        let Some(place) = [at].into_iter().chain(near).chain(around).find(is_a_hold) else { return false };
        self.grab = place - at;
        self.input(Input::Press(Button::Edit, place));
        true
    }

    /// A reader cannot pan, so a shape must not be lost beyond the frame.
    fn held_in_frame(&self, at: Vec2) -> Vec2 {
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
            let part = self.parts().into_iter().find(|part| part.name == name)?;
            part.blocks.into_iter().nth(index.parse().ok()?)?.action
        });
        match action {
            Some(Action::Send(FigureMessage::Edit(
                command @ (BasicCommand::Reset | BasicCommand::Preset(_)),
            ))) => self.start_afresh(command),
            Some(Action::Send(message)) => self.state.update(message),
            Some(Action::Pin(step)) => {
                self.pinned_step = Some(step).filter(|_| self.pinned_step != Some(step))
            }
            Some(Action::Hold(_)) | None => {}
        }
    }

    fn start_afresh(&mut self, command: BasicCommand) {
        self.pinned_step = None;
        self.state.update(FigureMessage::ShowMoment(Moment::Whole));
        self.state.update(FigureMessage::Edit(command));
    }
}
