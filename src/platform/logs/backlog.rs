//! Bytes that one thread has read and another has not used yet. Past a few megabytes they wait on disk.

use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempfile::SpooledTempFile;

const MOST_IN_MEMORY: usize = 2 << 20;

#[derive(Clone, Copy)]
pub enum Limit {
    /// With this many bytes waiting, the writer waits too.
    WaitAt(usize),
    /// With this many bytes waiting, or a full disk, new ones are counted and dropped.
    LoseAt(usize),
}

pub struct Backlog {
    limit: Limit,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    waiting: SpooledTempFile,
    length: usize,
    /// They came after all that is waiting.
    lines_lost: Option<usize>,
    is_abandoned: bool,
}

/// All that was waiting at one moment.
pub struct Batch {
    pub bytes: Box<dyn BufRead>,
    /// After these bytes.
    pub lines_lost: Option<usize>,
}

impl Backlog {
    pub fn new(limit: Limit) -> Arc<Self> {
        let waiting = SpooledTempFile::new(MOST_IN_MEMORY);
        let state = Mutex::new(State { waiting, length: 0, lines_lost: None, is_abandoned: false });
        Arc::new(Self { limit, state, changed: Condvar::new() })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns whether anyone still wants them.
    pub fn push(&self, bytes: &[u8]) -> bool {
        let (Limit::WaitAt(most) | Limit::LoseAt(most)) = self.limit;
        let mut state = self.state();
        while !state.is_abandoned && !state.keep(bytes, most) {
            if matches!(self.limit, Limit::WaitAt(_)) && state.length > 0 {
                let is_full = |state: &mut State| state.length > 0 && !state.is_abandoned;
                state = self.changed.wait_while(state, is_full).unwrap_or_else(PoisonError::into_inner);
            } else {
                *state.lines_lost.get_or_insert(0) += bytes.iter().filter(|&&byte| byte == b'\n').count();
                break;
            }
        }
        self.changed.notify_all();
        !state.is_abandoned
    }

    /// `None` if nothing came in that time.
    pub fn take(&self, patience: Duration) -> io::Result<Option<Batch>> {
        let is_empty = |state: &mut State| state.length == 0 && state.lines_lost.is_none();
        let waited = self.changed.wait_timeout_while(self.state(), patience, is_empty);
        let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        if is_empty(&mut state) {
            return Ok(None);
        }
        let mut waiting = std::mem::replace(&mut state.waiting, SpooledTempFile::new(MOST_IN_MEMORY));
        let (length, lines_lost) = (std::mem::take(&mut state.length), state.lines_lost.take());
        self.changed.notify_all();
        waiting.rewind()?;
        Ok(Some(Batch { bytes: Box::new(BufReader::new(waiting.take(length as u64))), lines_lost }))
    }

    /// Nothing more will be taken.
    pub fn abandon(&self) {
        self.state().is_abandoned = true;
        self.changed.notify_all();
    }
}

impl State {
    fn keep(&mut self, bytes: &[u8], most: usize) -> bool {
        let is_kept =
            self.lines_lost.is_none() && self.length < most && self.waiting.write_all(bytes).is_ok();
        if is_kept {
            self.length += bytes.len();
        }
        is_kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn taken(backlog: &Backlog) -> Option<(String, Option<usize>)> {
        let batch = backlog.take(Duration::ZERO).unwrap()?;
        Some((io::read_to_string(batch.bytes).unwrap(), batch.lines_lost))
    }

    #[test]
    fn past_its_limit_lines_are_counted_at_their_place_and_later_ones_are_kept_again() {
        let backlog = Backlog::new(Limit::LoseAt(4));
        assert!(["a\n", "b\n", "c\nd\n", "e\n"].iter().all(|lines| backlog.push(lines.as_bytes())));
        assert_eq!(taken(&backlog), Some(("a\nb\n".into(), Some(3))));
        backlog.push(b"f\n");
        assert_eq!([taken(&backlog), taken(&backlog)], [Some(("f\n".into(), None)), None]);
    }

    #[test]
    fn what_does_not_fit_in_memory_comes_back_whole() {
        let (backlog, third) = (Backlog::new(Limit::LoseAt(usize::MAX)), "line\n".repeat(MOST_IN_MEMORY / 8));
        assert!((0..3).all(|_| backlog.push(third.as_bytes())));
        assert!(taken(&backlog) == Some((third.repeat(3), None)));
    }

    #[test]
    fn a_writer_that_waits_loses_nothing_and_is_freed_when_the_reader_leaves() {
        let backlog = Backlog::new(Limit::WaitAt(1));
        std::thread::scope(|scope| {
            scope.spawn(|| (0..).take_while(|number| backlog.push(format!("{number}").as_bytes())).count());
            let first_ten = Vec::from_iter(std::iter::repeat_with(|| taken(&backlog)).flatten().take(10));
            backlog.abandon();
            assert_eq!(first_ten, Vec::from_iter((0..10).map(|number| (number.to_string(), None))));
        });
    }
}
