//! A whole game: its screens, its clock, and the last few seconds to step back through.

use super::autopilot::Autopilot;
use super::landing::Landings;
use super::random::Random;
use super::scores::{Placing, Scores};
use super::screens::{Button, Screen};
use super::sounds::Cue;
use super::tick_rate::TickRate;
use super::world::{Event, Outcome, Steer, World};
use crate::geometry::Point;
use crate::scene::{LONGEST_FRAME, Timeline};

const REWIND_SECONDS: f64 = 5.0;
/// More than those seconds hold at the highest tick rate.
const MOST_TICKS: usize = 2000;
/// How long the autopilot lets a screen be read.
const AUTOPILOT_PAUSE: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Full,
    Quarter,
    Tenth,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Full, Self::Quarter, Self::Tenth];

    pub fn factor(self) -> f64 {
        [1.0, 0.25, 0.1][self as usize]
    }
}

/// What the game asks of the world outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Play(Cue),
    KeepScore(u32),
    ToggleSound,
}

/// What happens when Bob falls through a platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnMiss {
    PlayOn,
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fairness {
    Fair,
    /// Autoplayed, rewound or slowed.
    Assisted,
}

pub struct Game {
    pub screen: Screen,
    pub world: World,
    pub level: u32,
    pub scores: Scores,
    pub rate: TickRate,
    /// For the ticks to come; the world knows how its last one was checked.
    pub landings: Landings,
    pub speed: Speed,
    pub on_miss: OnMiss,
    pub autopilot: Option<Autopilot>,
    /// Which of the screen's buttons the keyboard is on.
    pub cursor: usize,
    pub effects: Vec<Effect>,
    seeds: Random,
    fairness: Fairness,
    /// The world before each tick. It also times a screen that the autopilot waits on.
    timeline: Timeline<World>,
    held: Steer,
    /// A press that no tick has seen yet.
    tapped: Option<Steer>,
}

impl Game {
    pub fn new(seed: u64, scores: Scores) -> Self {
        Self {
            screen: Screen::Menu,
            world: World::new(seed, 0),
            level: 1,
            scores,
            rate: TickRate::USUAL,
            landings: Landings::Sampled,
            speed: Speed::Full,
            on_miss: OnMiss::PlayOn,
            autopilot: None,
            cursor: 0,
            effects: Vec::new(),
            seeds: Random::new(!seed),
            fairness: Fairness::Fair,
            timeline: Timeline::new(MOST_TICKS),
            held: Steer::Straight,
            tapped: None,
        }
    }

    pub fn is_fair(&self) -> bool {
        self.fairness == Fairness::Fair
    }

    /// Whether time makes a difference on this screen.
    pub fn is_moving(&self) -> bool {
        match self.screen {
            Screen::Running => true,
            Screen::Paused | Screen::HighScores => false,
            // Going on would wipe out the missed landing, which the player wants to look at.
            Screen::GameOver(_) if !self.world.misses.is_empty() => false,
            _ => self.autopilot.is_some(),
        }
    }

    /// The tick before the last, and how far the display has come from it to the last.
    pub fn between_ticks(&self) -> (&World, f64) {
        match self.timeline.latest() {
            Some(before) if self.screen == Screen::Running => {
                (before, (self.timeline.waited * f64::from(self.rate.hertz())).min(1.0))
            }
            _ => (&self.world, 1.0),
        }
    }

    pub fn steer(&mut self, steer: Steer) {
        if steer != self.held && steer != Steer::Straight && self.screen == Screen::Running {
            self.tapped = Some(steer);
        }
        self.held = steer;
    }

    pub fn advance(&mut self, seconds: f64) {
        self.timeline.is_playing = self.is_moving();
        let is_running = self.screen == Screen::Running;
        let speed = if is_running { self.speed.factor() } else { 1.0 };
        self.timeline.advance(seconds.min(LONGEST_FRAME) * speed);
        if !is_running && self.timeline.take_tick(AUTOPILOT_PAUSE) {
            self.cursor = 0;
            self.confirm();
        }
        let tick = f64::from(self.rate.hertz()).recip();
        while self.screen == Screen::Running && self.timeline.take_tick(tick) {
            self.tick();
        }
    }

    fn tick(&mut self) {
        if self.autopilot.is_some() || self.speed != Speed::Full || self.screen == Screen::Paused {
            self.fairness = Fairness::Assisted;
        }
        self.timeline.forget_while(|old| old.seconds < self.world.seconds - REWIND_SECONDS);
        self.timeline.record(self.world.clone());
        self.world.landings = self.landings;
        let by_hand = self.tapped.take().unwrap_or(self.held);
        let steer =
            self.autopilot.as_mut().map_or(by_hand, |autopilot| autopilot.steer(&self.world, self.rate));
        self.world.step(steer, self.rate);
        self.effects.extend(self.world.events.iter().filter_map(|event| match event {
            Event::Ground => Some(Effect::Play(Cue::Jump)),
            Event::Met { thing, .. } => Some(Effect::Play(Cue::of(thing.kind))),
            Event::Missed { .. } => None,
        }));
        match self.world.outcome {
            Some(Outcome::Castle) => self.show(Screen::LevelEnd),
            Some(Outcome::Fell) => {
                let placing = self.enter_score();
                self.show(Screen::GameOver(placing));
            }
            None if self.on_miss == OnMiss::Pause
                && self.world.events.iter().any(|event| matches!(event, Event::Missed { .. })) =>
            {
                self.pause()
            }
            None => {}
        }
    }

    pub fn can_step_forward(&self) -> bool {
        matches!(self.screen, Screen::Ready | Screen::Running | Screen::Paused)
    }

    pub fn step_forward(&mut self) {
        if self.can_step_forward() {
            self.show(Screen::Paused);
            self.tick();
        }
    }

    pub fn can_step_back(&self) -> bool {
        self.timeline.position() > 0
    }

    pub fn step_back(&mut self) {
        if let Some(before) = self.timeline.step_back() {
            (self.world, self.fairness) = (before.clone(), Fairness::Assisted);
            self.reset_autopilot();
            self.show(Screen::Paused);
        }
    }

    pub fn pause(&mut self) {
        if self.screen == Screen::Running {
            self.show(Screen::Paused);
        }
    }

    /// A click, in the view's units. Returns whether it meant anything.
    pub fn click(&mut self, pointer: Point) -> bool {
        let button = self.screen.button_at(pointer);
        let goes_on = self.screen.buttons().is_empty();
        match button {
            Some(button) => self.press(button),
            None if goes_on => self.confirm(),
            None => {}
        }
        button.is_some() || goes_on
    }

    pub fn move_cursor(&mut self, by: isize) {
        self.cursor =
            (self.cursor as isize + by).rem_euclid(self.screen.buttons().len().max(1) as isize) as usize;
    }

    /// Presses the button that the keyboard is on, or goes on from a screen that has none.
    pub fn confirm(&mut self) {
        match self.screen {
            Screen::Ready => self.show(Screen::Running),
            Screen::LevelEnd => {
                self.new_world(self.level + 1, self.world.score);
                self.show(Screen::Ready);
            }
            screen => self.press(screen.buttons()[self.cursor]),
        }
    }

    fn press(&mut self, button: Button) {
        self.effects.push(Effect::Play(Cue::Click));
        match button {
            Button::Play => self.show(Screen::Ready),
            Button::HighScores => self.show(Screen::HighScores),
            Button::Sound => self.effects.push(Effect::ToggleSound),
            Button::Back => self.show(Screen::Menu),
            Button::Pause => self.show(Screen::Paused),
            Button::Resume => self.show(Screen::Running),
            Button::Again => self.start_afresh(Screen::Ready),
            Button::Quit | Button::Menu => self.quit(),
        }
    }

    /// Ends a game that is under way. Its score counts.
    pub fn quit(&mut self) {
        if !matches!(self.screen, Screen::GameOver(_)) {
            self.enter_score();
        }
        // Otherwise it would start the next game at once.
        self.autopilot = None;
        self.start_afresh(Screen::Menu);
    }

    fn enter_score(&mut self) -> Placing {
        let placing = if self.is_fair() { self.scores.enter(self.world.score) } else { Placing::Unplaced };
        if placing == Placing::HighScore {
            self.effects.push(Effect::KeepScore(self.world.score));
        }
        placing
    }

    fn start_afresh(&mut self, screen: Screen) {
        self.new_world(1, 0);
        self.fairness = Fairness::Fair;
        self.show(screen);
    }

    fn reset_autopilot(&mut self) {
        if let Some(autopilot) = &mut self.autopilot {
            *autopilot = Autopilot::default();
        }
    }

    fn new_world(&mut self, level: u32, score: u32) {
        (self.world, self.level) = (World::new(self.seeds.next(), score), level);
        self.timeline = Timeline::new(MOST_TICKS);
        self.reset_autopilot();
    }

    fn show(&mut self, screen: Screen) {
        // A paused game shows its last tick, so it resumes from there: with the next one due.
        let is_resuming = screen == Screen::Running;
        self.timeline.waited = if is_resuming { f64::from(self.rate.hertz()).recip() } else { 0.0 };
        (self.screen, self.cursor) = (screen, 0);
    }

    #[cfg(test)]
    pub(super) fn ticks_remembered(&self) -> usize {
        self.timeline.position()
    }
}
