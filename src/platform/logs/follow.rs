//! Reads a log to its end, and tells of its frames and faults about 30 times a second.

use std::io::BufRead;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::source::{PassOn, Source};
use crate::diagnose::log::{News, Options, Reading};
use crate::lab::LogSource;
use crate::language::{Phrase, phrase};
use crate::platform::programs::Game;

const BETWEEN_NEWS: Duration = Duration::from_millis(33);
/// How long the last lines may take, after a game has ended or been asked to end.
const GRACE: Duration = Duration::from_secs(1);

/// Returns what became of a game that was run. `stop` ends the log early, and its faults so far are still told.
/// If `hear` breaks, nothing more is told.
pub fn follow(
    source: &LogSource,
    options: Options,
    pass_on: PassOn,
    stop: &AtomicBool,
    hear: &mut dyn FnMut(News) -> ControlFlow<()>,
) -> Result<Option<Phrase>, Phrase> {
    let mut following = Following {
        source: Source::open(source, pass_on)?,
        reading: Reading::new(options),
        stop,
        hear,
        last_news: Instant::now(),
        has_news: false,
        deadline: None,
        is_wanted: true,
    };
    let outcome = following.read_to_the_end();
    let Following { mut source, mut reading, hear, is_wanted, .. } = following;
    let ending = source.game.take().map(Game::end);
    if is_wanted {
        reading.end();
        let is_still_wanted = hear(reading.news()).is_continue();
        // What the game printed comes before anything that the caller prints next.
        let waiting = Instant::now();
        let may_give_up = || stop.load(Ordering::Relaxed) || !source.is_at_its_end();
        while is_still_wanted && !source.has_passed_all_on() && !(may_give_up() && waiting.elapsed() > GRACE)
        {
            thread::sleep(Duration::from_millis(5));
        }
    }
    outcome.map(|()| ending)
}

struct Following<'a> {
    source: Source,
    reading: Reading,
    stop: &'a AtomicBool,
    hear: &'a mut dyn FnMut(News) -> ControlFlow<()>,
    last_news: Instant,
    has_news: bool,
    /// It is set once `stop` has been seen.
    deadline: Option<Instant>,
    is_wanted: bool,
}

impl Following<'_> {
    fn read_to_the_end(&mut self) -> Result<(), Phrase> {
        let lost = |error| phrase!("cannot read the log back from a temporary file: {error}", error);
        let (mut line, mut last_line) = (String::new(), Instant::now());
        while self.goes_on() {
            let is_at_its_end = self.source.is_at_its_end();
            let patience = if is_at_its_end { Duration::ZERO } else { BETWEEN_NEWS };
            let Some(mut batch) = self.source.lines.take(patience).map_err(lost)? else {
                let has_exited = self.source.game.as_mut().map(Game::has_exited);
                // A process that the game left behind may keep its output open for ever.
                match has_exited {
                    None | Some(true) if is_at_its_end => break,
                    Some(true) if last_line.elapsed() > GRACE => break,
                    Some(false) if is_at_its_end => thread::sleep(BETWEEN_NEWS),
                    Some(false) => last_line = Instant::now(),
                    _ => {}
                }
                continue;
            };
            while batch.bytes.read_line(&mut line).map_err(lost)? > 0 {
                self.reading.take(&line);
                self.has_news = true;
                line.clear();
                if !self.goes_on() {
                    return Ok(());
                }
            }
            if let Some(count) = batch.lines_lost {
                self.reading.lose(count);
                self.has_news = true;
            }
            last_line = Instant::now();
        }
        self.source.unfinished_lines()?.iter().for_each(|line| self.reading.take(line));
        Ok(())
    }

    /// Tells the news if it is time to.
    fn goes_on(&mut self) -> bool {
        let now = Instant::now();
        if self.has_news && now - self.last_news >= BETWEEN_NEWS {
            self.is_wanted = (self.hear)(self.reading.news()).is_continue();
            (self.has_news, self.last_news) = (false, Instant::now());
        }
        if self.deadline.is_none() && self.stop.load(Ordering::Relaxed) {
            self.source.game.iter().for_each(Game::ask_to_end);
            self.deadline = Some(now + if self.source.game.is_some() { GRACE } else { 3 * BETWEEN_NEWS });
        }
        self.is_wanted && self.deadline.is_none_or(|deadline| now < deadline)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_step_is_judged_across_lost_lines_and_later_lines_keep_their_numbers() {
        let news_with = |lost: Option<usize>| {
            let mut reading = Reading::new(Options::default());
            for step in 0..12 {
                lost.filter(|_| step == 6).into_iter().for_each(|count| reading.lose(count));
                reading.take(&format!("ball rect {} 0 10 10 | wall rect 220 -99 4 200\n", 40 * step));
            }
            reading.take("ball rect nan 0 10 10 | wall rect 220 -99 4 200\n");
            reading.end();
            reading.news()
        };
        let (whole, broken) = (news_with(None), news_with(Some(100)));
        assert_eq!((whole.faults.len(), broken.faults.len()), (1, 0));
        assert!(broken.unreadable[0].english.starts_with("line 7: 100 lines were lost"));
        assert!(broken.unreadable[1].english.starts_with("line 113:"));
    }
}
