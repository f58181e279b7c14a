//! From the lines of a log to its frames and faults, as the lines come.

use std::sync::Arc;

use super::fault::Fault;
use super::frame::{Frame, Level, Named, Options};
use super::judge::Judge;
use crate::geometry::YAxis;
use crate::language::Phrase;
use crate::scene::notation::Reader;

/// A frame as it is kept. Its line is smaller than its shapes would be, and is read again when it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub text: Box<str>,
    /// The other lines since the frame before, `level` lines too, each with its line end.
    pub before: Box<str>,
    pub number: u64,
    pub level: Arc<Level>,
    pub body_count: u16,
    pub is_in_contact: bool,
    pub follows_a_gap: bool,
}

impl Entry {
    pub fn frame(&self, _options: &Options) -> Option<Frame> {
        let bodies = Reader::default().pair(&self.text).ok()?;
        let mut named = bodies
            .ids()
            .map(|id| Named { name: bodies.name(id).map(Into::into), shape: bodies.shape(id).clone() });
        Some(Frame {
            number: self.number,
            a: named.next()?,
            others: named.collect(),
            ignored: Vec::new(),
            level: self.level.clone(),
            velocity: None,
            hit: None,
            follows_a_gap: self.follows_a_gap,
        })
    }
}

/// What has been read since the last news.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct News {
    pub entries: Vec<Entry>,
    pub faults: Vec<Fault>,
    /// All the faults that have not ended yet. They replace those of the last news.
    pub ongoing: Vec<Fault>,
    /// For each line that looks like a frame and cannot be read: its number and the cause.
    pub unreadable: Vec<Phrase>,
    /// The lines after the newest frame, such as those of a crash. They replace those of the last news.
    pub last_words: String,
    pub y_axis: YAxis,
    /// The name of the library that the shapes are from, if that is known.
    pub library: Option<&'static str>,
}

pub struct Reading {
    options: Options,
    judge: Judge,
    news: News,
    count: u64,
}

impl Reading {
    pub fn new(options: Options) -> Self {
        Self { options, judge: Judge::default(), news: News::default(), count: 0 }
    }

    /// All of a text at once.
    pub fn of_text(text: &str, options: Options) -> News {
        let mut reading = Self::new(options);
        text.split_inclusive('\n').for_each(|line| reading.take(line));
        reading.end();
        reading.news()
    }

    /// A line with its line end. Only the last line of a log can have none, and then it may be cut off.
    pub fn take(&mut self, line: &str) {
        let (text, before, level) = (line.trim_end().into(), "".into(), Arc::default());
        let mut entry = Entry {
            text,
            before,
            number: self.count,
            level,
            body_count: 1,
            is_in_contact: false,
            follows_a_gap: false,
        };
        if let Some(frame) = entry.frame(&self.options) {
            (entry.is_in_contact, self.count) = (self.judge.see(frame, self.news.y_axis), self.count + 1);
            self.news.entries.push(entry);
        }
    }

    pub fn end(&mut self) {
        self.judge.end();
    }

    pub fn news(&mut self) -> News {
        News {
            faults: self.judge.take_finished(),
            ongoing: self.judge.ongoing(),
            ..std::mem::take(&mut self.news)
        }
    }
}

/// Whether a paste, or the start of a file, is a log and not shapes, a scene or a level.
pub fn is_a_log(text: &str) -> bool {
    text.starts_with("frame")
}
