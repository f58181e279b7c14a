//! The newest frames of a log, with their faults and contacts.
//!
//! A frame's place counts all the frames before it, those that have been dropped too, so it never changes.

use std::collections::VecDeque;
use std::ops::Range;

use super::fault::Fault;
use super::frame::{Frame, Options};
use super::reading::{Entry, News};
use crate::geometry::YAxis;
use crate::language::Phrase;

const MOST_FRAMES: usize = 1_000_000;
const MOST_BODIES: usize = 3_000_000;
const MOST_BYTES: usize = 280 << 20;
const MOST_FAULTS: usize = 10_000;
const MOST_UNREADABLE_TOLD: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Log {
    options: Options,
    entries: VecDeque<Entry>,
    /// The place of the oldest entry.
    start: u64,
    bodies: usize,
    bytes: usize,
    contacts: VecDeque<Range<u64>>,
    /// By their first places.
    faults: VecDeque<Fault>,
    /// Those among them that have not ended yet.
    ongoing: Vec<Fault>,
    faults_dropped: usize,
    /// The first few.
    pub unreadable: Vec<Phrase>,
    pub unreadable_count: usize,
    pub last_words: String,
    pub y_axis: YAxis,
    pub library: Option<&'static str>,
}

/// A level is shared by its frames, and its line is counted among those before the first of them.
fn bytes_of(entry: &Entry) -> usize {
    entry.text.len() + 2 * entry.before.len()
}

impl Log {
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    pub fn append(&mut self, news: News) {
        for entry in news.entries {
            let place = self.places().end;
            match self.contacts.back_mut() {
                _ if !entry.is_in_contact => {}
                Some(run) if run.end == place => run.end += 1,
                _ => self.contacts.push_back(place..place + 1),
            }
            (self.bodies, self.bytes) =
                (self.bodies + usize::from(entry.body_count), self.bytes + bytes_of(&entry));
            self.entries.push_back(entry);
            while self.entries.len() > MOST_FRAMES || self.bodies > MOST_BODIES || self.bytes > MOST_BYTES {
                self.drop_the_oldest();
            }
        }
        for outdated in std::mem::replace(&mut self.ongoing, news.ongoing.clone()) {
            let index = self.faults.iter().rposition(|fault| *fault == outdated);
            index.and_then(|index| self.faults.remove(index));
        }
        for fault in news.faults.into_iter().chain(news.ongoing) {
            let index = self.faults.partition_point(|other| other.places.start() <= fault.places.start());
            self.faults.insert(index, fault);
        }
        while self.faults.len() > MOST_FAULTS
            || self.faults.front().is_some_and(|fault| *fault.places.end() < self.start)
        {
            self.faults.pop_front();
            self.faults_dropped += 1;
        }
        self.unreadable_count += news.unreadable.len() + news.more_unreadable;
        self.unreadable.extend(news.unreadable);
        self.unreadable.truncate(MOST_UNREADABLE_TOLD);
        (self.last_words, self.y_axis, self.library) = (news.last_words, news.y_axis, news.library);
    }

    fn drop_the_oldest(&mut self) {
        let Some(oldest) = self.entries.pop_front() else { return };
        (self.bodies, self.bytes) =
            (self.bodies - usize::from(oldest.body_count), self.bytes - bytes_of(&oldest));
        self.start += 1;
        self.contacts.pop_front_if(|run| run.end <= self.start);
    }

    /// Of the frames that are kept.
    pub fn places(&self) -> Range<u64> {
        self.start..self.start + self.entries.len() as u64
    }

    pub fn entry(&self, place: u64) -> Option<&Entry> {
        self.entries.get(usize::try_from(place.checked_sub(self.start)?).ok()?)
    }

    pub fn frame(&self, place: u64) -> Option<Frame> {
        self.entry(place)?.frame(&self.options)
    }

    pub fn faults(&self) -> &VecDeque<Fault> {
        &self.faults
    }

    /// With those that are no longer kept.
    pub fn fault_count(&self) -> usize {
        self.faults_dropped + self.faults.len()
    }

    /// The index of the fault that began last, of those that this frame is in.
    pub fn fault_at(&self, place: u64) -> Option<usize> {
        self.fault_among(place..place + 1)
    }

    pub fn fault_among(&self, places: Range<u64>) -> Option<usize> {
        // Few faults go on at once, so only the last few to begin can still be going on.
        const MOST_AT_ONCE: usize = 8;
        let begun = self.faults.partition_point(|fault| *fault.places.start() < places.end);
        (0..begun).rev().take(MOST_AT_ONCE).find(|&index| *self.faults[index].places.end() >= places.start)
    }

    pub fn has_a_contact_among(&self, places: Range<u64>) -> bool {
        let first = self.contacts.partition_point(|run| run.end <= places.start);
        self.contacts.get(first).is_some_and(|run| run.start < places.end)
    }

    /// As the game printed it. If the start has been dropped, the level that held then comes first.
    pub fn text(&self) -> String {
        let oldest = self.entries.front().filter(|oldest| self.start > 0 && !oldest.level.text.is_empty());
        let level = oldest.into_iter().flat_map(|oldest| [oldest.level.text.as_str(), "\n"]);
        let lines = self.entries.iter().flat_map(|entry| [&*entry.before, &entry.text, "\n"]);
        level.chain(lines).chain([self.last_words.as_str()]).collect()
    }
}
