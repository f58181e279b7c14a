//! A scene to play in with the arrows, under the scene's response. Playing does not edit the scene.

mod breakout;
mod driven;
mod from_above;
mod level;
mod platformer;

use breakout::Rally;
use from_above::Walker;
use level::{upright, with_rules_for_play};
use platformer::Player;

use crate::geometry::{Bodies, Number, Point, ShapeId, Vector, YAxis};
use crate::lab::editor::Control;
use crate::lessons::course::Play;
use crate::motion::{FlipFault, Response};
use crate::scene::{Layer, Scene, Timeline, view_of};

const TICK_SECONDS: f64 = 1.0 / 60.0;
const TICKS_REMEMBERED: usize = 300;

/// Everything that moves, between two ticks.
#[derive(Clone, Debug, PartialEq)]
enum World {
    Platformer(Player),
    FromAbove(Walker),
    Breakout(Rally),
}

#[derive(Clone, Debug)]
struct Tick {
    before: World,
    motion: Vector,
}

pub struct Room {
    /// As the scene has them.
    start: Bodies,
    world: World,
    timeline: Timeline<Tick>,
    held: Vec<Control>,
    /// Presses that no tick has seen yet.
    tapped: Vec<Control>,
    has_been_steered: bool,
    /// The x at which the pointer is held down, which the paddle follows.
    aim: Option<Number>,
    /// While the pointer carries the player, the point by which it holds A's start.
    hold: Option<Point>,
    /// The y axis that turns a platformer's one-way cells face up, if it has any.
    upright: Option<YAxis>,
    /// A user's program moves the player, so each tick waits for its answer.
    is_driven: bool,
    /// Nothing will happen until a key is pressed.
    is_resting: bool,
    /// Whatever changes the result of `as_scene` adds one to it.
    revision: u64,
}

impl Room {
    pub(super) fn new(play: Play, start: Bodies) -> Self {
        let world = match play {
            Play::Platformer => World::Platformer(Player::default()),
            Play::FromAbove => World::FromAbove(Walker::default()),
            Play::Breakout => World::Breakout(Rally::default()),
        };
        let (timeline, (held, tapped)) = (Timeline::new(TICKS_REMEMBERED), Default::default());
        let upright =
            start.tile_maps().find_map(|(_, map)| upright(map)).filter(|_| play == Play::Platformer);
        Self {
            start,
            world,
            timeline,
            held,
            tapped,
            has_been_steered: false,
            aim: None,
            hold: None,
            upright,
            is_driven: false,
            is_resting: false,
            revision: 0,
        }
    }

    pub fn play(&self) -> Play {
        match self.world {
            World::Platformer(_) => Play::Platformer,
            World::FromAbove(_) => Play::FromAbove,
            World::Breakout(_) => Play::Breakout,
        }
    }

    /// A platformer's obstacles can be edited in play. A rally knows its bricks by their numbers, so it must start again.
    pub(super) fn starts_from(&self, bodies: &Bodies) -> bool {
        if self.play() == Play::Breakout { self.start == *bodies } else { self.start.a() == bodies.a() }
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_paused(&self) -> bool {
        !self.timeline.is_playing
    }

    pub(super) fn is_moving(&self) -> bool {
        self.timeline.is_playing && !self.is_resting && !self.is_carried()
    }

    /// In the last tick in which anything happened.
    pub fn has_snagged(&self) -> bool {
        matches!(self.world, World::Platformer(player) if player.has_snagged)
    }

    pub fn flip_fault(&self) -> Option<FlipFault> {
        if let World::Breakout(rally) = &self.world { rally.fault } else { None }
    }

    pub(super) fn aim_at(&mut self, x: Option<Number>) {
        self.aim = x;
        self.wake();
    }

    pub(super) fn is_aimed(&self) -> bool {
        self.aim.is_some()
    }

    pub(super) fn is_carried(&self) -> bool {
        self.hold.is_some()
    }

    /// `offset` is where the player shows.
    pub(super) fn pick_up(&mut self, at: Point, offset: Vector) {
        self.hold = Some(at.moved(-offset));
        self.set_playing(true);
        self.carry_to(at);
    }

    pub(super) fn put_down(&mut self) {
        self.hold = None;
        self.set_playing(true);
    }

    pub(super) fn carry_to(&mut self, at: Point) {
        let Some(hold) = self.hold else { return };
        let offset = self.start.a().move_within_limit(hold.to(at));
        match &mut self.world {
            World::Platformer(player) => *player = Player::at(offset),
            World::FromAbove(walker) => *walker = Walker::at(offset),
            World::Breakout(_) => {}
        }
        self.revision += 1;
    }

    pub fn has_been_steered(&self) -> bool {
        self.has_been_steered
    }

    pub fn can_step_back(&self) -> bool {
        self.timeline.position() > 1
    }

    pub(super) fn hold(&mut self, control: Control) {
        self.has_been_steered = true;
        self.held.push(control);
        self.tapped.push(control);
        self.wake();
    }

    /// `None` lets go of every key.
    pub(super) fn let_go(&mut self, control: Option<Control>) {
        self.held.retain(|&held| control.is_some_and(|control| held != control));
        if control.is_none() {
            (self.aim, self.hold) = (None, None);
        }
    }

    pub(super) fn wake(&mut self) {
        self.is_resting = false;
    }

    pub(super) fn toggle_pause(&mut self) {
        self.set_playing(self.is_paused());
    }

    fn set_playing(&mut self, is_playing: bool) {
        (self.timeline.is_playing, self.timeline.waited, self.is_resting) = (is_playing, 0.0, false);
        self.revision += 1;
    }

    pub(super) fn advance(&mut self, seconds: f64, scene: &Scene) {
        self.timeline.advance(seconds);
        if self.is_driven {
            // A slow program slows the game down, and does not make it jump.
            self.timeline.waited = self.timeline.waited.min(2.0 * TICK_SECONDS);
            return;
        }
        while self.timeline.take_tick(TICK_SECONDS) {
            let tick = self.tick(scene);
            self.remember(tick);
        }
    }

    fn remember(&mut self, tick: Tick) {
        self.revision += 1;
        // Standing still is not worth stepping back through.
        if self.world == tick.before && self.held.is_empty() && tick.motion.x == Number::ZERO {
            (self.is_resting, self.timeline.waited) = (true, 0.0);
        } else {
            self.timeline.record(tick);
        }
    }

    pub(super) fn step_on(&mut self, scene: &Scene) {
        self.set_playing(false);
        if !self.is_driven {
            let tick = self.tick(scene);
            self.timeline.record(tick);
        }
    }

    pub(super) fn step_back(&mut self) {
        self.set_playing(false);
        if self.can_step_back()
            && let Some(undone) = self.timeline.step_back()
        {
            self.world = undone.before.clone();
        }
    }

    fn keys(&self) -> Vec<Control> {
        [&self.tapped[..], &self.held].concat()
    }

    fn tick(&mut self, scene: &Scene) -> Tick {
        let (before, keys) = (self.world.clone(), self.keys());
        self.tapped.clear();
        let heading_of = |back, forth| heading(&keys, back, forth);
        let (heading, scene) =
            (heading_of(Control::Left, Control::Right), &with_rules_for_play(scene.clone(), self.upright));
        let motion = match &mut self.world {
            World::Platformer(player) => player.tick(heading, &keys, scene),
            World::FromAbove(walker) => walker.tick(heading, heading_of(Control::Down, Control::Up), scene),
            World::Breakout(rally) => {
                let heading = self.aim.map_or(heading, |x| rally.heading_to(x, &scene.bodies));
                rally.tick(heading, self.aim.is_some() || !keys.is_empty(), scene)
            }
        };
        Tick { before, motion }
    }

    /// While paused, the scene has the last tick's move, to be explained. In play it only shows where A is.
    pub(super) fn as_scene(&self, scene: Scene) -> Scene {
        let mut scene = with_rules_for_play(scene, self.upright);
        scene.view = Some(scene.view.unwrap_or_else(|| view_of(scene.framing())));
        let tick = self.timeline.latest().filter(|_| self.is_paused() && !self.is_driven);
        match tick.map_or(&self.world, |tick| &tick.before) {
            World::Platformer(player) => {
                if tick.is_some() && scene.response == Some(Response::Bounce) {
                    scene.restitution = Some(player.restitution(&scene));
                }
                *scene.bodies.shape_mut(ShapeId::A) = self.start.a().moved(player.offset)
            }
            World::FromAbove(walker) => {
                *scene.bodies.shape_mut(ShapeId::A) = self.start.a().moved(walker.offset)
            }
            World::Breakout(rally) => scene.bodies = rally.bodies(&self.start),
        }
        scene.bodies.ids().for_each(|id| scene.bodies.set_motion_of(id, None));
        scene.bodies.set_motion(tick.map(|tick| tick.motion));
        if tick.is_none() {
            let is_quiet = |layer: &Layer| matches!(layer, Layer::Grid | Layer::Regions);
            scene.show = Some(scene.layers().iter().filter(is_quiet).collect());
        }
        scene
    }
}

/// −1, 0 or 1. Of two opposite keys, the later one wins.
fn heading(keys: &[Control], back: Control, forth: Control) -> i64 {
    keys.iter().rfind(|&&key| key == back || key == forth).map_or(0, |&key| if key == back { -1 } else { 1 })
}
