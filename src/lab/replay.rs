//! A game's log as the window plays it: where it comes from, and which frame shows.

use super::effect::LogNews;
use super::program_source::ProgramSource;
use super::replay_source::LogSource;
use crate::diagnose::log::{Fault, Log, Options, Reading, View};
use crate::geometry::YAxis;
use crate::language::{Phrase, phrase};
use crate::lessons::course::{ListDirection, SHORT_LOG};
use crate::lessons::explain::shown_text;
use crate::lessons::listings::Topic;
use crate::scene::Timeline;

/// A log does not say how long its frames take, and most games show 60 a second.
const FRAME_SECONDS: f64 = 1.0 / 60.0;
pub const SPEEDS: [f64; 3] = [1.0, 0.25, 0.1];

#[derive(Clone, Debug, PartialEq)]
pub enum Feed {
    /// More frames may come.
    Open,
    /// With what became of a game that was run.
    Ended(Option<Phrase>),
    Failed(Phrase),
}

pub struct Replay {
    pub log: Log,
    /// `None` for a paste, and for the lesson's own log.
    pub source: Option<LogSource>,
    pub is_the_lessons_own: bool,
    pub feed: Feed,
    pub speed: f64,
    /// The listing that the Code tab shows in place of the line to print.
    pub cure: Option<Topic>,
    place: u64,
    clock: Timeline<()>,
    /// Until the user takes over, a file shows its first fault, and a running game its newest frame.
    is_led: bool,
    /// The view that was last chosen here. If the scene has another, the user has zoomed or panned.
    pub(super) view: Option<View>,
    /// Whatever changes the frame's picture adds one to it.
    pub(super) revision: u64,
}

impl Replay {
    pub(super) fn of(source: Option<LogSource>, options: Options) -> Self {
        let mut replay = Self {
            log: Log::new(options),
            source,
            is_the_lessons_own: false,
            feed: Feed::Open,
            speed: SPEEDS[0],
            cure: None,
            place: 0,
            clock: Timeline::new(0),
            is_led: true,
            view: None,
            revision: 0,
        };
        replay.clock.is_playing = replay.is_live();
        replay
    }

    pub(super) fn of_text(text: &str, options: Options) -> Self {
        let mut replay = Self::of(None, options.clone());
        replay.hear(LogNews::Read(Box::new(Reading::of_text(text, options))));
        replay.hear(LogNews::Ended(None));
        replay
    }

    /// It waits at its start, for the learner to find the fault.
    pub fn of_the_lesson() -> Self {
        Self {
            is_the_lessons_own: true,
            place: 0,
            is_led: false,
            speed: SPEEDS[1],
            ..Self::of_text(SHORT_LOG, Options::default())
        }
    }

    pub fn is_live(&self) -> bool {
        self.feed == Feed::Open
            && matches!(self.source, Some(LogSource::StandardInput | LogSource::Command(..)))
    }

    pub(super) fn hear(&mut self, news: LogNews) {
        let (fault_before, place_before) = (self.fault().cloned(), self.place);
        let had_frames = !self.log.places().is_empty();
        match news {
            LogNews::Read(news) => self.log.append(*news),
            LogNews::Ended(how) => self.feed = Feed::Ended(how),
            LogNews::Failed(trouble) => self.feed = Feed::Failed(trouble),
        }
        match self.log.faults().front() {
            _ if !self.is_led => {}
            _ if self.is_live() => self.place = u64::MAX,
            Some(first) => (self.place, self.clock.is_playing) = (*first.places.start(), false),
            None => self.clock.is_playing = false,
        }
        self.place = self.nearest_kept(self.place);
        if self.place != place_before || self.fault() != fault_before.as_ref() || !had_frames {
            self.revision += 1;
        }
    }

    fn nearest_kept(&self, place: u64) -> u64 {
        place.min(self.log.places().end.saturating_sub(1)).max(self.log.places().start)
    }

    pub fn place(&self) -> u64 {
        self.place
    }

    /// The one that the frame is in.
    pub fn fault(&self) -> Option<&Fault> {
        self.log.faults().get(self.log.fault_at(self.place)?)
    }

    pub fn is_playing(&self) -> bool {
        self.clock.is_playing
    }

    /// A running game's frames come as news, and need no clock.
    pub(super) fn is_moving(&self) -> bool {
        self.is_playing() && !self.is_led
    }

    pub(super) fn go_to(&mut self, place: u64) {
        (self.place, self.is_led, self.clock.is_playing) = (self.nearest_kept(place), false, false);
        self.revision += 1;
    }

    pub(super) fn step(&mut self, way: ListDirection) {
        self.go_to(if way == ListDirection::Next { self.place + 1 } else { self.place.saturating_sub(1) });
    }

    /// Whether there is a fault to go to, other than the one at which it has stopped.
    pub fn has_another_fault(&self) -> bool {
        self.log.faults().len() > usize::from(self.fault().is_some() && !self.is_playing())
    }

    /// After the last fault comes the first again.
    pub(super) fn step_to_a_fault(&mut self, way: ListDirection) {
        let starts = || self.log.faults().iter().map(|fault| self.nearest_kept(*fault.places.start()));
        let found = match way {
            ListDirection::Next => starts().find(|&start| start > self.place).or(starts().next()),
            ListDirection::Previous => starts().rfind(|&start| start < self.place).or(starts().next_back()),
        };
        found.into_iter().for_each(|place| self.go_to(place));
    }

    pub(super) fn play_or_pause(&mut self) {
        let (was_playing, is_at_the_end) = (self.is_playing(), self.place + 1 >= self.log.places().end);
        self.go_to(if is_at_the_end && !was_playing && !self.is_live() { 0 } else { self.place });
        (self.clock.is_playing, self.clock.waited) = (!was_playing, 0.0);
    }

    /// Goes back to showing the newest frame of a running game.
    pub(super) fn follow(&mut self) {
        self.go_to(u64::MAX);
        (self.is_led, self.clock.is_playing) = (self.is_live(), self.is_live());
    }

    pub(super) fn advance(&mut self, seconds: f64) {
        self.clock.advance(if self.is_led { 0.0 } else { seconds * self.speed });
        while !self.is_led && self.clock.take_tick(FRAME_SECONDS) {
            (self.place, self.revision) = (self.place + 1, self.revision + 1);
            if self.place + 1 >= self.log.places().end {
                self.follow();
            }
        }
    }

    /// What is replayed, with its library and the way that y points.
    pub fn description(&self) -> Phrase {
        let name = match &self.source {
            None if self.is_the_lessons_own => phrase!("a short log"),
            None => phrase!("a pasted log"),
            Some(LogSource::StandardInput) => phrase!("standard input"),
            Some(LogSource::File(path)) => {
                Phrase::verbatim(shown_text(&path.file_name().unwrap_or_default().to_string_lossy()))
            }
            Some(LogSource::Command(program, arguments)) => Phrase::verbatim(shown_text(
                &ProgramSource::Command(program.clone(), arguments.clone()).typed(),
            )),
        };
        let axis = if self.log.y_axis == YAxis::Down { phrase!("y down") } else { phrase!("y up") };
        match self.log.library {
            Some(library) => phrase!("{name} · {library}, {axis}", name, library, axis),
            None => phrase!("{name} · {axis}", name, axis),
        }
    }
}
