//! The game in the window: its keys and mouse, its sounds and scores, and the way to the lab.

use macroquad::miniquad::KeyCode;

use super::actions::Action;
use super::app::{App, Notice};
use super::speaker::Speaker;
use crate::editor::{Button, Input};
use crate::geometry::{Number, Pair, Shape, Vec2, Vector};
use crate::jumper::{
    Autopilot, Effect, Game, Kind, Miss, OnMiss, Scores, Screen, Speed, Steer, TickRate, VIEW_HEIGHT,
};
use crate::language::Phrase;
use crate::overlap::overlaps;
use crate::scene::{Opened, Scene, fitted, view_of};
use crate::store::Sound;
use crate::views::game::{GameView, Overlay, PAGE, in_view};

pub struct GameOptions {
    pub seed: Option<u64>,
    pub rate: TickRate,
    pub autopilot: Option<Autopilot>,
}

#[derive(Clone, Copy, Debug)]
pub enum GameAction {
    Confirm,
    StepBack,
    StepForward,
    SetSpeed(Speed),
    ToggleOverlay,
    ToggleAutopilot,
    TogglePauseOnMiss,
    ToggleSound,
    /// Bob's box and this thing's.
    OpenInLab(usize),
    OpenMiss(Miss),
}

pub struct Play {
    pub game: Game,
    pub overlay: Overlay,
    /// The thing that was clicked while paused.
    pub chosen: Option<usize>,
    /// The steering keys that are down; the latest wins.
    keys: Vec<KeyCode>,
    /// Where the mouse is held, to steer towards.
    pointer: Option<Vec2>,
    speaker: Speaker,
}

fn steering(key: KeyCode) -> Option<Steer> {
    match key {
        KeyCode::Left | KeyCode::A => Some(Steer::Left),
        KeyCode::Right | KeyCode::D => Some(Steer::Right),
        _ => None,
    }
}

impl Play {
    pub fn new(options: GameOptions, scores: Scores) -> Self {
        let clock = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
        let mut game = Game::new(options.seed.unwrap_or(clock), scores);
        (game.rate, game.autopilot) = (options.rate, options.autopilot);
        Self {
            game,
            overlay: Overlay::Hidden,
            chosen: None,
            keys: Vec::new(),
            pointer: None,
            speaker: Speaker::default(),
        }
    }

    /// Keys that go on while held arrive here again as they repeat.
    pub fn key_down(&mut self, key: KeyCode) -> Option<Action> {
        use KeyCode::*;
        let game = &mut self.game;
        let is_steering = steering(key).is_some();
        let action = match key {
            Comma => Some(GameAction::StepBack),
            Period => Some(GameAction::StepForward),
            H => Some(GameAction::ToggleOverlay),
            G => Some(GameAction::ToggleAutopilot),
            M => Some(GameAction::SetSpeed(Speed::ALL[(game.speed as usize + 1) % Speed::ALL.len()])),
            L => self.thing_for_the_lab().map(GameAction::OpenInLab),
            Space | Enter | KpEnter => Some(GameAction::Confirm),
            Up | Down if !game.screen.buttons().is_empty() => {
                game.move_cursor(if key == Up { -1 } else { 1 });
                None
            }
            LeftShift | RightShift | LeftAlt | RightAlt | LeftSuper | RightSuper | Slash | Tab => None,
            Key1 | Key2 | Key3 | Key4 | Key5 | Key6 | Key7 | Key8 | Key9 => None,
            // A player who is still steering as the game ends should get to read the result.
            _ if game.screen == Screen::Ready || game.screen.buttons().is_empty() && !is_steering => {
                Some(GameAction::Confirm)
            }
            _ => None,
        };
        self.keys.extend(is_steering.then_some(key));
        self.steer();
        action.map(Action::Game)
    }

    pub fn key_up(&mut self, key: KeyCode) {
        self.keys.retain(|&held| held != key);
        self.steer();
    }

    pub fn input(&mut self, input: Input) {
        match input {
            Input::Press(Button::Edit, at) => self.press(at),
            Input::Pointer(at) => {
                self.pointer = self.pointer.and(Some(at));
                let hovered = self.game.screen.button_at(in_view(at));
                self.game.cursor = self
                    .game
                    .screen
                    .buttons()
                    .iter()
                    .position(|&button| Some(button) == hovered)
                    .unwrap_or(self.game.cursor);
            }
            Input::Release(Button::Edit, _) => self.pointer = None,
            Input::FocusLost => {
                (self.pointer, self.keys) = (None, Vec::new());
                if self.game.autopilot.is_none() {
                    self.game.pause();
                }
            }
            _ => {}
        }
        self.steer();
    }

    fn press(&mut self, at: Vec2) {
        if self.game.click(in_view(at)) {
            return;
        }
        if self.game.screen == Screen::Paused {
            let world = &self.game.world;
            let pointer = Shape::Point(
                in_view(at).moved(Vector::new(Number::ZERO, world.view_height() - VIEW_HEIGHT.share(1, 2))),
            );
            self.chosen =
                world.things.iter().rposition(|thing| thing.exists() && overlaps(&pointer, &thing.hit_box()));
        } else {
            self.pointer = Some(at);
        }
    }

    pub fn is_steered_by_mouse(&self) -> bool {
        self.pointer.is_some()
    }

    fn steer(&mut self) {
        let towards = |at: Vec2| match (in_view(at).x - self.game.world.bob.centre.x).to_f64() {
            _ if at.x < 0.0 => Steer::Left,
            _ if at.x > PAGE.x => Steer::Right,
            ..-0.2 => Steer::Left,
            0.2.. => Steer::Right,
            _ => Steer::Straight,
        };
        let steer = self.keys.last().and_then(|&key| steering(key)).or(self.pointer.map(towards));
        self.game.steer(steer.unwrap_or_default());
    }

    /// The chosen thing, or else the one that is nearest to Bob.
    pub fn thing_for_the_lab(&self) -> Option<usize> {
        let world = &self.game.world;
        let existing = (0..world.things.len())
            .filter(|&index| world.things[index].exists() && self.game.screen.shows_the_world());
        self.chosen.or_else(|| {
            existing
                .min_by_key(|&index| world.bob.bounds().gaps(world.things[index].bounds()).length_squared())
        })
    }
}

impl App {
    pub fn game_view(&self) -> GameView<'_> {
        let (style, play) = (self.style(), &self.play);
        let sound_label = match self.settings.sound {
            Sound::On => Phrase::fixed("Sound: on", "声音：开"),
            Sound::Off => Phrase::fixed("Sound: off", "声音：关"),
        };
        GameView {
            game: &play.game,
            theme: style.theme,
            language: style.language,
            overlay: play.overlay,
            chosen: play.chosen,
            sound_label,
        }
    }

    pub(super) fn advance_game(&mut self, seconds: f64) {
        self.play.steer();
        self.play.game.advance(seconds);
        self.play.chosen.take_if(|_| self.play.game.screen != Screen::Paused);
        self.carry_out_effects();
    }

    pub(super) fn carry_out_effects(&mut self) {
        for effect in std::mem::take(&mut self.play.game.effects) {
            match effect {
                Effect::Play(cue) if self.settings.sound == Sound::On => self.play.speaker.play(cue),
                Effect::Play(_) => {}
                Effect::ToggleSound => self.perform(Action::Game(GameAction::ToggleSound)),
                Effect::KeepScore(score) => self.keep_score(score),
            }
        }
    }

    /// The table on disk decides, since another copy may have changed it.
    fn keep_score(&mut self, score: u32) {
        let game = &mut self.play.game;
        let outcome = self.store.update(|stored: Option<Scores>| {
            let mut scores = stored.unwrap_or_default();
            let placing = scores.enter(score);
            if let Screen::GameOver(announced) = &mut game.screen {
                *announced = placing;
            }
            scores
        });
        game.scores = outcome.value.unwrap_or(game.scores);
        self.notice = outcome.trouble.map(Notice::Trouble);
    }

    pub(super) fn act_in_game(&mut self, action: GameAction) -> Result<(), Phrase> {
        let Play { game, overlay, .. } = &mut self.play;
        match action {
            GameAction::Confirm => game.confirm(),
            GameAction::StepBack => game.step_back(),
            GameAction::StepForward => game.step_forward(),
            GameAction::SetSpeed(speed) => game.speed = speed,
            GameAction::ToggleOverlay => {
                *overlay = if *overlay == Overlay::Hidden { Overlay::HitBoxes } else { Overlay::Hidden }
            }
            GameAction::ToggleAutopilot => {
                game.autopilot = game.autopilot.take().xor(Some(Autopilot::default()))
            }
            GameAction::TogglePauseOnMiss => {
                game.on_miss = if game.on_miss == OnMiss::Pause { OnMiss::PlayOn } else { OnMiss::Pause }
            }
            GameAction::ToggleSound => {
                let sound = if self.settings.sound == Sound::On { Sound::Off } else { Sound::On };
                self.remember(|settings| settings.sound = sound)?;
            }
            GameAction::OpenInLab(index) => {
                let pair =
                    Pair { a: game.world.bob.hit_box(), b: game.world.things[index].hit_box(), motion: None };
                let is_landed_on = Kind::is_landed_on(game.world.things[index].kind);
                self.open_in_lab(Scene::of(pair));
                self.notice = is_landed_on.then_some(Notice::Done(Phrase::fixed(
                    "A is Bob. To land, he must also be coming down, with his centre above B's.",
                    "A 是鲍勃。要想落上去，他还必须正在下落，而且中心高于 B 的中心。",
                )));
            }
            GameAction::OpenMiss(miss) => {
                self.open_in_lab(Scene { frames: Some(1), ..Scene::of(miss.pair()) });
                self.notice = Some(Notice::Done(miss.cause.lesson()));
            }
        }
        Ok(())
    }

    fn open_in_lab(&mut self, mut scene: Scene) {
        scene.view = Some(view_of(fitted(&scene.pair, scene.framing())));
        self.show(Opened::of(scene));
    }
}
