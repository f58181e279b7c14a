//! The bar under the canvas. Only a scene that moves, compares methods or runs a program has one.

use egui::{Panel, Slider, Ui};

use super::controls::Controls;
use super::style::TEXT;
use super::widgets::slider;
use crate::geometry::Number;
use crate::lab::editor::{BasicCommand, Command, Field};
use crate::lab::{FigureMessage, Message, Room};
use crate::language::{Phrase, phrase};
use crate::lessons::course::{Lesson, ListDirection, Page};
use crate::lessons::listings::Exercise;
use crate::motion::Response;
use crate::render::views::{Figure, Moment};
use crate::scene::{Animation, Keyword, Method};

/// Of the controls that stand beside the time slider.
const SETTINGS_WIDTH: f32 = 400.0;

type Group<'g, C> = dyn Fn(&mut C, &mut Ui) + 'g;

impl Controls<'_> {
    pub(super) fn scene_bar(&mut self, ui: &mut Ui) {
        let (lab, scene) = (self.lab, self.lab.scene());
        let compares_methods = scene.method() != Method::Exact || lab.lesson() == Lesson::FindTheBug;
        let is_on_trial = lab.lesson() == Lesson::YourCode && lab.place_in_own_lesson().is_none();
        let contents: &Group<Self> = match lab.room() {
            _ if lab.page() == Page::Game => &Self::time_controls,
            _ if let Some(replay) = lab.replay() => &move |controls, ui| controls.replay_controls(ui, replay),
            _ if is_on_trial && lab.exercise() == Exercise::Move => &Self::trial_controls,
            Some(room) => &|controls, ui| controls.room_controls(ui, room),
            None if scene.bodies.motion().is_some() => &Self::motion_controls,
            None if is_on_trial => &Self::trial_controls,
            None if compares_methods && !lab.figure_state().is_hunting() => &Self::methods,
            None => return,
        };
        Panel::bottom("scene bar")
            .resizable(false)
            .frame(self.bar_frame(9))
            .show(ui, |ui| contents(self, ui));
    }

    /// Two groups of controls side by side, or one above the other where the bar is narrow.
    pub(super) fn two_groups(&mut self, ui: &mut Ui, [first, second]: [&Group<Self>; 2]) {
        let first_width = ui.available_width() - SETTINGS_WIDTH - 24.0;
        if first_width < 260.0 {
            ui.horizontal(|ui| first(self, ui));
            ui.horizontal(|ui| second(self, ui));
            return;
        }
        ui.horizontal(|ui| {
            ui.allocate_ui([first_width, ui.available_height()].into(), |ui| first(self, ui));
            ui.add_space(18.0);
            second(self, ui);
        });
    }

    fn motion_controls(&mut self, ui: &mut Ui) {
        let scene = self.lab.scene();
        // A response or a pass takes the place of a game's frames.
        let settings: fn(&mut Self, &mut Ui) = match (scene.response, scene.animation()) {
            (Some(Response::Bounce | Response::Flip), _) => Self::bounces,
            (Some(_), _) => Self::responses,
            _ if matches!(self.lab.lesson(), Lesson::Response | Lesson::Bounce)
                && !scene.bodies.has_moving_obstacles() =>
            {
                Self::responses
            }
            (None, Animation::Pass) => Self::animations,
            (None, Animation::Ghosts) => Self::frames_and_phase,
        };
        self.two_groups(ui, [&Self::playback, &settings]);
        self.refusal(ui, |field| matches!(field, Field::Frames | Field::Phase | Field::Restitution));
    }

    fn frames_and_phase(&mut self, ui: &mut Ui) {
        let width = ui.available_width().min(SETTINGS_WIDTH) / 2.0 - 4.0;
        for (field, label, range) in
            [(Field::Frames, phrase!("frames"), 1.0..=60.0), (Field::Phase, phrase!("phase"), 0.0..=1.0)]
        {
            ui.allocate_ui([width, ui.available_height()].into(), |ui| {
                self.field_with_slider(ui, field, &self.say(label), range)
            });
        }
    }

    fn bounces(&mut self, ui: &mut Ui) {
        let choices = Vec::from_iter(Lesson::Bounce.responses().iter().copied().map(Some));
        self.choose_a_response(ui, "", &choices);
        ui.add_space(8.0);
        if self.lab.scene().response == Some(Response::Bounce) {
            self.field_with_slider(ui, Field::Restitution, &self.say(phrase!("restitution")), 0.0..=1.0);
        } else {
            self.field_with_slider(ui, Field::Frames, &self.say(phrase!("frames")), 1.0..=60.0);
        }
    }

    fn responses(&mut self, ui: &mut Ui) {
        // In the room, something has to stop the player.
        let none = self.lab.room().is_none().then_some(None);
        let is_in_a_map = self.lab.figure_state().is_playing_in_a_map();
        let responses = if is_in_a_map { Response::CHOICES } else { self.lab.lesson().responses() };
        let choices = Vec::from_iter(none.into_iter().chain(responses.iter().copied().map(Some)));
        self.choose_a_response(ui, &self.say(phrase!("response")), &choices);
    }

    pub(super) fn choose_a_response(&mut self, ui: &mut Ui, label: &str, choices: &[Option<Response>]) {
        let name = |response: Option<Response>| response.map_or(phrase!("none"), Response::name);
        let chosen = self.choice(ui, label, choices, self.lab.scene().response, name);
        self.memory.messages.extend(chosen.map(|response| BasicCommand::SetResponse(response).into()));
    }

    fn room_controls(&mut self, ui: &mut Ui, room: &Room) {
        let time = |controls: &mut Self, ui: &mut Ui| {
            controls.play_or_pause(ui, !room.is_paused(), FigureMessage::PlayOrPause.into());
            let back = room.can_step_back().then_some(FigureMessage::Step(ListDirection::Previous).into());
            controls.button_if(ui, back, phrase!("‹ tick"));
            controls.button(ui, phrase!("tick ›"), FigureMessage::Step(ListDirection::Next).into());
        };
        self.two_groups(ui, [&time, &Self::responses]);
    }

    pub(super) fn play_or_pause(&mut self, ui: &mut Ui, is_playing: bool, message: Message) {
        let label = if is_playing { phrase!("Pause") } else { phrase!("Play") };
        self.command(ui, self.chip(self.say(label), true).min_size([64.0, 0.0].into()), Some(message));
    }

    pub(super) fn animations(&mut self, ui: &mut Ui) {
        let name = |animation| match animation {
            Animation::Ghosts => phrase!("ghosts"),
            Animation::Pass => phrase!("pass"),
        };
        let (label, current) = (self.say(phrase!("play as")), self.lab.scene().animation());
        if let Some(chosen) = self.choice(ui, &label, Animation::CHOICES, current, name) {
            self.send(Message::Edit(Command::SetAnimation(chosen)));
        }
    }

    fn field_with_slider(
        &mut self,
        ui: &mut Ui,
        field: Field,
        label: &str,
        range: std::ops::RangeInclusive<f64>,
    ) {
        let (mut value, step) =
            (field.value(self.lab.scene()).unwrap_or_default().to_f64(), self.step_of(field));
        let left = ui.cursor().left();
        self.field(ui, field, label);
        // The slider must not move as the number beside it grows.
        let width = (TEXT.width(label) as f32 + 50.0).max(92.0);
        ui.add_space((left + width - ui.cursor().left()).max(0.0));
        let slider = slider(ui, Slider::new(&mut value, range).step_by(step.to_f64()));
        if slider.changed() {
            self.send(FigureMessage::Scrub(field, Number::nearest(value).rounded_to(step)).into());
        }
        if slider.drag_stopped() || slider.changed() && !slider.is_pointer_button_down_on() {
            self.send(Message::EndGesture);
        }
    }

    fn playback(&mut self, ui: &mut Ui) {
        let playback = self.lab.figure_state().playback();
        self.play_or_pause(ui, playback.is_playing(), FigureMessage::PlayOrPause.into());
        self.button(ui, Phrase::verbatim("■"), FigureMessage::ShowMoment(Moment::Whole).into())
            .on_hover_text(self.say(phrase!("Show the whole move")));
        let mut fraction = Figure { moment: playback.moment(), ..self.lab.figure() }.fraction_shown();
        ui.label(self.muted(format!("t {fraction:.2}")).monospace());
        if slider(ui, Slider::new(&mut fraction, 0.0..=1.0)).changed() {
            self.send(FigureMessage::ShowMoment(Moment::At(fraction)).into());
        }
    }
}
