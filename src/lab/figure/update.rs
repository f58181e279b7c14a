//! Everything that can happen to a figure.

use super::playback::Playback;
use super::state::FigureState;
use crate::geometry::Number;
use crate::lab::editor::{BasicCommand, Editor, Field, Input};
use crate::lab::settings::Setting;
use crate::lessons::course::{ListDirection, Play};
use crate::lessons::explain::AxisShown;
use crate::render::picture::PageSize;
use crate::render::views::Moment;
use crate::scene::{Answer, LONGEST_FRAME};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FigureMessage {
    /// The pointer, the held keys, or the passing of time.
    Input(Input),
    /// The space that the figure is laid out in.
    PageSize(PageSize),
    Edit(BasicCommand),
    /// One of the values that a drag passes through. The whole drag is one step of undo.
    Scrub(Field, Number),
    /// Through the separating axes, or the ticks of the room.
    Step(ListDirection),
    PlayOrPause,
    /// Starts a game in the scene's tile map, or ends it.
    PlayInTheMap(Option<Play>),
    ShowMoment(Moment),
    Set(Setting),
}

impl FigureState {
    pub fn update(&mut self, message: FigureMessage) {
        match message {
            FigureMessage::Input(input) => self.input(input),
            FigureMessage::PageSize(page) => self.editor.set_page(page),
            FigureMessage::Edit(command) => {
                if !self.run_in_play(command) {
                    self.edit(|editor| editor.run_basic(command));
                }
            }
            FigureMessage::PlayInTheMap(play) => self.choose_play(play),
            FigureMessage::Scrub(field, value) => self.editor.scrub(field, value),
            FigureMessage::Step(way) => self.step(way),
            FigureMessage::PlayOrPause => match &mut self.room {
                Some(room) => room.toggle_pause(),
                None => self.playback.toggle_pause(),
            },
            FigureMessage::ShowMoment(moment) => self.playback = Playback::paused_at(moment),
            FigureMessage::Set(setting) => self.set(setting),
        }
        self.refresh();
    }

    /// The axis and the room belong to one scene, so they go if the edit opens another.
    pub(in crate::lab) fn edit<T>(&mut self, edit: impl FnOnce(&mut Editor) -> T) -> T {
        let serial = self.editor.serial();
        let outcome = edit(&mut self.editor);
        // A move that plays on would soon show the answer that has just been hidden.
        if !self.is_answer_hidden() && self.editor.scene().answer() == Answer::Hidden {
            self.playback = Playback::paused_at(Moment::Whole);
        }
        if self.editor.serial() != serial {
            (self.axis, self.room, self.choice) = (None, None, None);
            if !self.playback.is_playing() {
                self.playback = Playback::paused_at(Moment::Whole);
            }
        } else if let Some(room) = &mut self.room {
            room.wake();
        }
        outcome
    }

    /// The window shows this figure from `time` on. The room starts again if another page was showing.
    pub(in crate::lab) fn enter(&mut self, time: f64, was_showing: bool) {
        (self.time, self.playback, self.axis) = (time, Playback::paused_at(Moment::Whole), None);
        self.room.take_if(|_| !was_showing);
    }

    fn input(&mut self, input: Input) {
        if let Input::Tick(time) = input {
            self.tick(time);
        } else if let Some(input) = self.input_in_play(input) {
            self.editor.handle(input);
        }
    }

    fn tick(&mut self, time: f64) {
        let elapsed = (time - self.time).clamp(0.0, LONGEST_FRAME);
        self.time = time;
        self.editor.handle(Input::Tick(time));
        if let (true, Moment::At(now)) = (self.playback.is_playing(), self.playback.moment()) {
            self.playback.advance(elapsed, self.figure().next_contact_after(now));
        }
        let played = self.room().filter(|room| room.is_moving()).map(|_| self.scene_to_play());
        if let (Some(room), Some(scene)) = (&mut self.room, played) {
            room.advance(elapsed, &scene);
        }
        self.refresh();
        self.check_task();
    }

    fn step(&mut self, way: ListDirection) {
        let scene = self.scene_to_play();
        if let Some(room) = &mut self.room {
            match way {
                ListDirection::Previous => room.step_back(),
                ListDirection::Next => room.step_on(&scene),
            }
        } else if let Some(AxisShown { index, count }) = self.analysis().axis() {
            self.axis = Some((index + if way == ListDirection::Next { 1 } else { count - 1 }) % count);
        }
    }

    /// A scene's own theme or language would hide the new setting, so it changes too.
    fn set(&mut self, setting: Setting) {
        let editor = &mut self.editor;
        match setting {
            Setting::Language(new) => editor.change(|scene| scene.language = scene.language.and(Some(new))),
            Setting::Theme(new) => editor.change(|scene| scene.theme = scene.theme.and(Some(new))),
            Setting::Code(new) => editor.change(|scene| scene.code = scene.code.and(Some(new))),
            Setting::TextSize(_) | Setting::Sound(_) | Setting::Why(_) | Setting::Engine(_) => {}
        }
        self.preferences.settings.apply(setting);
    }
}
