//! Follows a game's log off the window's thread.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::{self, JoinHandle};

use crate::diagnose::log::Options;
use crate::lab::{LogNews, LogSource};
use crate::language::phrase;
use crate::platform::logs::{PassOn, follow};

/// While the window takes no news, the judging waits. The game's lines are still read.
const MOST_WAITING: usize = 8;

pub struct Follower {
    news: Option<Receiver<LogNews>>,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Follower {
    pub fn start(source: LogSource, options: Options, wake_the_window: fn()) -> Self {
        let ((sender, news), stop) = (sync_channel(MOST_WAITING), Arc::<AtomicBool>::default());
        let its_stop = stop.clone();
        let thread = thread::spawn(move || {
            let tell = |news| match sender.send(news) {
                Ok(()) => {
                    wake_the_window();
                    ControlFlow::Continue(())
                }
                Err(_) => ControlFlow::Break(()),
            };
            let hear = &mut |news| tell(LogNews::Read(Box::new(news)));
            let run = AssertUnwindSafe(|| follow(&source, options, PassOn::EachToItsOwn, &its_stop, hear));
            let outcome = catch_unwind(run).unwrap_or(Err(phrase!("the log could not be read")));
            _ = tell(outcome.map_or_else(LogNews::Failed, LogNews::Ended));
        });
        Self { news: Some(news), stop, thread: Some(thread) }
    }

    pub fn news(&self) -> Vec<LogNews> {
        self.news.iter().flat_map(Receiver::try_iter).take(MOST_WAITING + 1).collect()
    }
}

impl Drop for Follower {
    /// Waits until the game has been ended, so that it cannot outlive the lab.
    fn drop(&mut self) {
        self.news = None;
        self.stop.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}
