//! Runs a user's program off the window's thread, and again each time that its file is saved.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use crate::diagnose::trial::MoveQuestion;
use crate::geometry::Pair;
use crate::lab::{ProgramNews, ProgramSource, as_programs_read_it};
use crate::language::{Phrase, phrase};
use crate::lessons::listings::Exercise;
use crate::platform::programs::{self, Dialogue, Program, Terms};
use crate::scene::{ProgramAnswer, ProgramMap};

const LOOK_AT_THE_FILE_EVERY: Duration = Duration::from_millis(150);

pub struct Watcher {
    shared: Arc<Shared>,
    news: Receiver<ProgramNews>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Questions {
    pair: Option<Pair>,
    /// It is taken when it is put to the program.
    step: Option<MoveQuestion>,
}

struct Shared {
    /// Only the newest question matters.
    question: Mutex<Questions>,
    changed: Condvar,
    is_closing: AtomicBool,
    news: Sender<ProgramNews>,
    wake_the_window: fn(),
}

impl Watcher {
    pub fn start(source: ProgramSource, exercise: Exercise, wake_the_window: fn()) -> Self {
        let (sender, news) = channel();
        let (question, changed, is_closing) = Default::default();
        let shared = Arc::new(Shared { question, changed, is_closing, news: sender, wake_the_window });
        let for_the_thread = shared.clone();
        Self {
            shared,
            news,
            thread: Some(thread::spawn(move || {
                programs::put_off_signals_during(|is_signalled| {
                    for_the_thread.watch(&source, exercise, is_signalled)
                })
            })),
        }
    }

    pub fn ask(&self, question: Pair) {
        self.shared.question.lock().unwrap_or_else(PoisonError::into_inner).pair = Some(question);
        self.shared.changed.notify_all();
    }

    pub fn ask_for_a_move(&self, question: MoveQuestion) {
        self.shared.question.lock().unwrap_or_else(PoisonError::into_inner).step = Some(question);
        self.shared.changed.notify_all();
    }

    pub fn news(&self) -> Vec<ProgramNews> {
        self.news.try_iter().collect()
    }
}

impl Drop for Watcher {
    /// Waits until the program has been ended, so that it cannot outlive the lab.
    fn drop(&mut self) {
        self.shared.is_closing.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            thread.join().ok();
        }
    }
}

fn last_saved(source: &ProgramSource) -> Option<(SystemTime, u64)> {
    let file = std::fs::metadata(source.file()?).ok()?;
    Some((file.modified().ok()?, file.len()))
}

impl Shared {
    fn tell(&self, news: ProgramNews, stop: &AtomicBool) {
        // Being stopped is no fault of the program's.
        if !stop.load(Ordering::Relaxed) {
            self.news.send(news).ok();
            (self.wake_the_window)();
        }
    }

    fn watch(&self, source: &ProgramSource, exercise: Exercise, is_signalled: &AtomicBool) {
        let is_over = || self.is_closing.load(Ordering::Relaxed) || is_signalled.load(Ordering::Relaxed);
        while !is_over() {
            let (saved, stop) = (last_saved(source), AtomicBool::new(false));
            thread::scope(|scope| {
                scope.spawn(|| self.run(source, exercise, &stop));
                while last_saved(source) == saved && !is_over() {
                    thread::park_timeout(LOOK_AT_THE_FILE_EVERY);
                }
                // The lock is held, so that no thread can start to wait after the flag is set and miss the call.
                let _question = self.question.lock();
                stop.store(true, Ordering::Relaxed);
                self.changed.notify_all();
            });
            self.tell(ProgramNews::Changed, &self.is_closing);
        }
    }

    fn run(&self, source: &ProgramSource, exercise: Exercise, stop: &AtomicBool) {
        let program = match Program::of(source, exercise, stop) {
            Ok(program) => program,
            Err(trouble) => return self.tell(ProgramNews::CannotRun(trouble), stop),
        };
        let answers = |pairs: &[Pair]| {
            program.answers(&pairs.iter().map(as_programs_read_it).collect::<Vec<_>>(), stop)
        };
        thread::scope(|scope| {
            if exercise == Exercise::Move {
                scope.spawn(|| self.keep_moving(&program, stop));
            } else {
                scope.spawn(|| self.keep_answering(&answers, stop));
                scope.spawn(|| self.keep_mapping(&answers, stop));
            }
            let tested = programs::test(&program, Terms::of(exercise), stop, &mut |cases| {
                self.tell(ProgramNews::Tried(cases), stop)
            });
            self.tell(
                tested.map_or_else(ProgramNews::CannotRun, |tested| ProgramNews::Tested(tested.report)),
                stop,
            );
        });
    }

    /// Waits for a question that has not been answered yet. Returns `None` after a stop.
    fn next_question(&self, is_dealt_with: impl Fn(&Pair) -> bool, stop: &AtomicBool) -> Option<Pair> {
        let is_idle = |questions: &mut Questions| {
            !stop.load(Ordering::Relaxed) && questions.pair.as_ref().is_none_or(&is_dealt_with)
        };
        let question = self.changed.wait_while(self.question.lock().ok()?, is_idle).ok()?;
        question.pair.clone().filter(|_| !stop.load(Ordering::Relaxed))
    }

    fn keep_answering(&self, answers: &impl Fn(&[Pair]) -> Result<Vec<bool>, Phrase>, stop: &AtomicBool) {
        let mut last = None;
        while let Some(pair) = self.next_question(|pair| last.as_ref() == Some(pair), stop) {
            let news = match answers(std::slice::from_ref(&pair)) {
                Ok(verdicts) => {
                    ProgramNews::Answered(ProgramAnswer { pair: pair.clone(), verdict: verdicts == [true] })
                }
                Err(trouble) => ProgramNews::NoAnswer(trouble),
            };
            self.tell(news, stop);
            last = Some(pair);
        }
    }

    /// One process answers all the moves, since a game cannot wait for a new one each tick.
    fn keep_moving(&self, program: &Program, stop: &AtomicBool) {
        let next_question = || {
            let is_idle =
                |questions: &mut Questions| !stop.load(Ordering::Relaxed) && questions.step.is_none();
            let mut questions = self.changed.wait_while(self.question.lock().ok()?, is_idle).ok()?;
            questions.step.take_if(|_| !stop.load(Ordering::Relaxed))
        };
        let mut dialogue = Dialogue::with(program);
        while let Some(question) = next_question() {
            let corner = dialogue.ask(&question, stop).and_then(|answer| {
                MoveQuestion::corner_in(answer).ok_or_else(|| {
                    phrase!("it answers {x} {y}, which is no place", x = answer.x, y = answer.y)
                })
            });
            self.tell(
                corner.map_or_else(ProgramNews::NoAnswer, |corner| ProgramNews::Moved(question, corner)),
                stop,
            );
        }
    }

    /// A program that crashes somewhere gets no map; its report says why.
    fn keep_mapping(&self, answers: &impl Fn(&[Pair]) -> Result<Vec<bool>, Phrase>, stop: &AtomicBool) {
        let mut last: Option<Pair> = None;
        while let Some(pair) = self
            .next_question(|pair| last.as_ref().is_some_and(|last| ProgramMap::serves_both(last, pair)), stop)
        {
            if let Ok(map) = ProgramMap::ask(&pair, answers) {
                self.tell(ProgramNews::Mapped(map), stop);
            }
            last = Some(pair);
        }
    }
}
