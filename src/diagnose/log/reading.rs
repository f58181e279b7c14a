//! From the lines of a log to its frames and faults, as the lines come.

use std::borrow::Cow;
use std::sync::Arc;

pub use super::entry::Entry;
use super::entry::{frame_of, is_ignored, no_body_named};
use super::fault::Fault;
use super::frame::{Level, Named, Options};
use super::judge::Judge;
use super::other_lines::{OtherLines, Sort};
use crate::geometry::{Bodies, Kind, YAxis};
use crate::language::{Phrase, excerpt, on_line, phrase, printable};
use crate::scene::Keyword;
use crate::scene::notation::{Conventions, Engine, Library, Line, LineReader, RectNumbers};

const MOST_UNREADABLE_TOLD: usize = 20;
const MOST_EARLIER_NAMES: usize = 16;

/// What has been read since the last news.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct News {
    pub entries: Vec<Entry>,
    pub faults: Vec<Fault>,
    /// All the faults that have not ended yet. They replace those of the last news.
    pub ongoing: Vec<Fault>,
    /// For the first few lines that look like frames and cannot be read: the number and the cause.
    pub unreadable: Vec<Phrase>,
    /// The count of the other such lines.
    pub more_unreadable: usize,
    /// The lines after the newest frame, such as those of a crash. They replace those of the last news.
    pub last_words: String,
    pub y_axis: YAxis,
    /// The name of the library that the shapes are from, if that is known.
    pub library: Option<&'static str>,
}

/// What the next frame is compared with.
struct LastFrame {
    a: (Option<Arc<str>>, Kind),
    number: u64,
    is_numbered: bool,
    text: String,
}

pub struct Reading {
    options: Options,
    reader: LineReader,
    judge: Judge,
    news: News,
    line_number: usize,
    level: Arc<Level>,
    /// The kinds in the `level` line that libraries read differently.
    guessed_in_level: Vec<Kind>,
    has_told_of_a_guess: bool,
    library: Option<&'static Library>,
    /// From a `y-axis` line.
    stated_y_axis: Option<YAxis>,
    other_lines: OtherLines,
    last: Option<LastFrame>,
    has_a_gap: bool,
    /// The names that A has had. Only a few are kept.
    earlier_names: Vec<Arc<str>>,
    is_in_a_traceback: bool,
}

impl Reading {
    pub fn new(options: Options) -> Self {
        Self {
            reader: LineReader::under(options.conventions),
            judge: Judge::default(),
            news: News::default(),
            line_number: 0,
            level: level_of(Vec::new(), "", &options),
            guessed_in_level: Vec::new(),
            has_told_of_a_guess: false,
            library: options.conventions.engine.map(|engine| engine.0),
            stated_y_axis: None,
            other_lines: OtherLines::default(),
            last: None,
            has_a_gap: false,
            earlier_names: Vec::new(),
            is_in_a_traceback: false,
            options,
        }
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
        self.line_number += 1;
        let text = line.trim_start_matches('\u{FEFF}').trim_end();
        let is_clean = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        let text = if is_clean { Cow::from(text) } else { printable(text).into() };
        let is_cut_off =
            !line.ends_with('\n') && self.last.as_ref().is_some_and(|last| is_cut_off(&text, &last.text));
        let kept = if is_cut_off { Ok(Some(Sort::Prose)) } else { self.read(&text) };
        let sort = kept.unwrap_or_else(|cause| {
            self.has_a_gap = true;
            match cause {
                _ if !line.ends_with('\n') && self.last.is_some() => {}
                Some(cause) if self.news.unreadable.len() < MOST_UNREADABLE_TOLD => {
                    self.news.unreadable.push(on_line(self.line_number, cause));
                }
                _ => self.news.more_unreadable += 1,
            }
            Some(Sort::Prose)
        });
        if let Some(sort) = sort {
            self.other_lines.push(sort, &text);
        }
    }

    /// Gives the sort of a line that is no frame. An error has no cause if that has been told already.
    fn read(&mut self, text: &str) -> Result<Option<Sort>, Option<Phrase>> {
        if let Some(sort) = self.heed(text) {
            return Ok(Some(sort));
        }
        // Python quotes the game's source, which may state a shape.
        self.is_in_a_traceback =
            text.starts_with("Traceback (") || self.is_in_a_traceback && text.starts_with(' ');
        if self.is_in_a_traceback {
            return Ok(Some(Sort::Prose));
        }
        if !text.is_empty() && text == self.level.text {
            return Ok(Some(Sort::Level));
        }
        let mut line = self.reader.read(text);
        if line.markers.is_a_level
            && (!line.bodies.is_empty()
                || line.refusal.is_some()
                || text.trim_end_matches([' ', '[', ']']) == "level")
        {
            return self.change_the_level(line, text).map(|()| Some(Sort::Level)).map_err(Some);
        }
        if self.is_an_aside(&line, text) {
            return Ok(Some(Sort::Prose));
        }
        if let Some(cause) = line.refusal.take().or_else(|| self.loss_of_a(&line, text)) {
            return Err(Some(cause));
        }
        if line.bodies.is_empty() {
            return Ok(Some(Sort::Prose));
        }
        self.learn_from(&line);
        self.refuse_a_guess(&line)?;
        self.add_a_frame(line, text).map(|()| None).map_err(Some)
    }

    /// For a line that says how to read the others. pygame-ce's banner is the only sign that its `Rect(…)` is its own.
    fn heed(&mut self, text: &str) -> Option<Sort> {
        if let Some((_, word)) = text.rsplit_once("y-axis ") {
            self.stated_y_axis = Some(YAxis::from_word(word).ok()?);
            return Some(Sort::YAxis);
        }
        if !text.starts_with("pygame") || !text.contains("(SDL ") {
            return None;
        }
        let known = self.reader.conventions();
        let engine = known.engine.or(Engine::from_word("pygame").ok());
        (self.reader, self.library) =
            (LineReader::under(Conventions { engine, ..known }), engine.map(|engine| engine.0));
        Some(Sort::Banner)
    }

    fn learn_from(&mut self, line: &Line) {
        let says_down = |library: &&Library| library.y_axis == Some(YAxis::Down);
        self.library = self.library.filter(says_down).or(line.library).or(self.library);
        if line.rules_out_corners {
            let rects = Some(RectNumbers::CornerAndSize);
            self.reader = LineReader::under(Conventions { rects, ..self.reader.conventions() });
        }
    }

    fn refuse_a_guess(&mut self, line: &Line) -> Result<(), Option<Phrase>> {
        let mut guessed = line.guessed.iter().chain(&self.guessed_in_level);
        let Some(&kind) = guessed.find(|&&kind| !self.reader.conventions().has_a_choice_for(kind)) else {
            return Ok(());
        };
        let cause = if kind == Kind::Circle {
            phrase!(
                "libraries read a bare circle(…) in two ways; give --circles radius or --circles diameter, or name the library with --engine"
            )
        } else {
            phrase!(
                "libraries read a bare Rect(…) in two ways; give --rects xywh for a corner and a size or --rects ltrb for two corners, or name the library with --engine"
            )
        };
        Err((!std::mem::replace(&mut self.has_told_of_a_guess, true)).then_some(cause))
    }

    /// Even a line that cannot be read ends the level before it.
    fn change_the_level(&mut self, mut line: Line, text: &str) -> Result<(), Phrase> {
        self.learn_from(&line);
        let over_limit = Bodies::check_obstacle_count(line.bodies.len()).err().map(Phrase::from);
        let refusal = line.refusal.take().or(over_limit);
        let (bodies, text) = if refusal.is_none() { (line.bodies, text) } else { (Vec::new(), "") };
        let level = level_of(bodies, text, &self.options);
        // With a time stamp, the same level comes in another text.
        if level.bodies != self.level.bodies {
            (self.level, self.has_a_gap) = (level, true);
        }
        self.guessed_in_level = line.guessed;
        refusal.map_or(Ok(()), Err)
    }

    fn name_of_a(&self) -> Option<&str> {
        self.options.body.as_deref().or_else(|| self.last.as_ref()?.a.0.as_deref())
    }

    /// A line such as `clicked at Vector2(3, 4)`, among frames that are plainly of another make.
    fn is_an_aside(&self, line: &Line, text: &str) -> bool {
        let Some(last) = self.last.as_ref().filter(|_| !line.markers.are_of_a_frame()) else { return false };
        let has_only_points =
            line.refusal.is_none() && line.bodies.iter().all(|body| body.shape.kind() == Kind::Point);
        last.is_numbered
            && !(line.refusal.is_some() && self.name_of_a().is_some_and(|name| has_word(text, name)))
            || has_only_points && last.a.1 != Kind::Point
    }

    /// In `frame 7 player=None wall=…`, the wall must not become A.
    fn loss_of_a(&self, line: &Line, text: &str) -> Option<Phrase> {
        let name = self.name_of_a().filter(|_| line.markers.are_of_a_frame())?;
        if line.bodies.iter().any(|body| body.name.as_deref() == Some(name)) || !has_word(text, name) {
            return None;
        }
        let is_empty = ["None", "null", "nil", "undefined"].iter().any(|word| has_word(text, word));
        (is_empty || !line.bodies.is_empty() || line.markers.velocity.is_some()).then(|| no_body_named(name))
    }

    fn add_a_frame(&mut self, line: Line, text: &str) -> Result<(), Phrase> {
        let next = self.last.as_ref().map_or(0, |last| last.number.saturating_add(1));
        let (stated, body_count) = (line.markers.number, line.bodies.len() as u16);
        let mut frame = frame_of(line, stated.unwrap_or(next), self.level.clone(), &self.options)?;
        let (a, number) = ((frame.a.name.clone(), frame.a.shape.kind()), frame.number);
        self.refuse_a_line_for_each_body(a.0.as_ref())?;
        let has_a_gap = std::mem::take(&mut self.has_a_gap);
        let follows_a_gap = self.last.as_ref().is_some_and(|last| has_a_gap || number != next || last.a != a);
        frame.follows_a_gap = follows_a_gap;
        self.last = Some(LastFrame { a, number, is_numbered: stated.is_some(), text: text.into() });
        let y_axis = self.y_axis();
        self.news.entries.push(Entry {
            text: text.into(),
            before: std::mem::take(&mut self.other_lines).text().into(),
            number,
            level: self.level.clone(),
            conventions: self.reader.conventions(),
            body_count,
            is_in_contact: self.judge.see(frame, y_axis),
            follows_a_gap,
        });
        Ok(())
    }

    /// If bodies take turns to be A, no step is ever judged, and a report of no fault would mislead.
    fn refuse_a_line_for_each_body(&mut self, name: Option<&Arc<str>>) -> Result<(), Phrase> {
        let last = self.last.as_ref().and_then(|last| last.a.0.clone());
        let Some((name, last)) = name.zip(last).filter(|(name, last)| *name != last) else { return Ok(()) };
        if self.earlier_names.contains(name) {
            // The next line starts afresh, so a game that only changes its hero loses one frame.
            self.earlier_names.clear();
            let (name, last) = (excerpt(name), excerpt(&last));
            return Err(phrase!(
                "\"{name}\" and \"{last}\" take turns to come first; print all the bodies of a frame on one line",
                name,
                last
            ));
        }
        self.earlier_names.truncate(MOST_EARLIER_NAMES);
        self.earlier_names.push(last);
        Ok(())
    }

    fn y_axis(&self) -> YAxis {
        self.options.y_axis.or(self.stated_y_axis).or_else(|| self.library?.y_axis).unwrap_or_default()
    }

    /// Lines that were dropped unread. They count as unreadable, and no step is judged across them.
    pub fn lose(&mut self, count: usize) {
        let cause = phrase!(
            "{count} lines were lost from here on, because they came faster than they could be judged",
            count
        );
        self.news.unreadable.push(on_line(self.line_number + 1, cause));
        self.news.more_unreadable += count.saturating_sub(1);
        (self.line_number, self.has_a_gap) = (self.line_number + count, true);
    }

    pub fn end(&mut self) {
        self.judge.end();
    }

    pub fn news(&mut self) -> News {
        News {
            faults: self.judge.take_finished(),
            ongoing: self.judge.ongoing(),
            last_words: self.other_lines.text(),
            y_axis: self.y_axis(),
            library: self.library.map(|library| library.name),
            ..std::mem::take(&mut self.news)
        }
    }
}

fn level_of(bodies: Vec<Named>, text: &str, options: &Options) -> Arc<Level> {
    let all = options.level.iter().cloned().chain(bodies);
    Arc::new(Level { bodies: all.filter(|body| !is_ignored(body, options)).collect(), text: text.into() })
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|own| own == word)
}

/// For a line with no end, which a paste's last line also is. A cut one can still be read, as a wrong frame: it has
/// fewer words than the frame before it, or its last word is the start of that frame's.
fn is_cut_off(text: &str, last: &str) -> bool {
    let words = |text| Vec::from_iter(str::split(text, [' ', ',']).filter(|word| !word.is_empty()));
    let (own, whole) = (words(text), words(last));
    let stops_early =
        own.last().zip(whole.last()).is_some_and(|(own, whole)| own != whole && whole.starts_with(own));
    own.len() < whole.len() || own.len() == whole.len() && stops_early
}
