//! One run of a process: its input is written, and its output read, within limits.

use std::io::{Read, Write};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::child::Running;
use super::launch::Launch;
use super::words::{abridged, printable, quoting};
use crate::diagnose::trial::Patience;
use crate::language::{Phrase, phrase};

const MOST_WORDS: usize = 1 << 20;
/// How often `stop` is looked at.
pub const TICK: Duration = Duration::from_millis(10);
/// How long to wait for more output after the last answer or the exit.
const GRACE: Duration = Duration::from_millis(300);

pub const FULL_PATIENCE: Duration = Duration::from_secs(Patience::FULL_SECONDS);

#[derive(Clone, Copy)]
pub struct Limits {
    /// It runs from the start of the process, or from its last answer.
    pub patience: Duration,
    /// When the process is ended, however steadily it answers.
    pub end: Option<Instant>,
}

impl Limits {
    pub fn patience(patience: Duration) -> Self {
        Self { patience, end: None }
    }

    pub fn has_ended(self) -> bool {
        self.end.is_some_and(|end| Instant::now() >= end)
    }
}

pub struct Heard<Answer> {
    pub answers: Vec<Answer>,
    /// Everything else that it printed, on either stream.
    words: Vec<u8>,
    /// `None` if it had to be ended.
    pub status: Option<ExitStatus>,
}

impl<Answer> Heard<Answer> {
    pub fn nothing() -> Self {
        Self { answers: Vec::new(), words: Vec::new(), status: None }
    }

    /// `unfinished` keeps the start of a line until its end comes.
    pub fn take(&mut self, chunk: Chunk, unfinished: &mut Vec<u8>, answer_in: fn(&str) -> Option<Answer>) {
        match chunk {
            Chunk::Errors(bytes) => self.words.extend(bytes),
            Chunk::Output(bytes) => {
                for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
                    unfinished.extend(piece);
                    if piece.ends_with(b"\n") {
                        self.take_line(&std::mem::take(unfinished), answer_in);
                    }
                }
            }
        }
    }

    /// If it is, the unfinished line is among its words.
    pub fn is_flooded(&mut self, unfinished: &[u8]) -> bool {
        let is_flooded = self.words.len() + unfinished.len() > MOST_WORDS;
        if is_flooded {
            self.words.extend(unfinished);
        }
        is_flooded
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.words).into()
    }

    pub fn words(&self) -> String {
        abridged(&self.text())
    }

    fn take_line(&mut self, line: &[u8], answer_in: fn(&str) -> Option<Answer>) {
        let text = printable(&String::from_utf8_lossy(line));
        match answer_in(text.trim_start_matches('\u{feff}').trim()) {
            Some(answer) => self.answers.push(answer),
            None => self.words.extend(line),
        }
    }
}

pub enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Runs a tool that is asked nothing, such as a compiler.
pub fn listen(launch: &Launch, patience: Duration, stop: &AtomicBool) -> Result<Heard<()>, Phrase> {
    converse(launch, &[], |_| None, Limits::patience(patience), stop)
}

/// Gives the process a line for each question.
pub fn converse<Answer>(
    launch: &Launch,
    questions: &[String],
    answer_in: fn(&str) -> Option<Answer>,
    limits: Limits,
    stop: &AtomicBool,
) -> Result<Heard<Answer>, Phrase> {
    let patience = limits.patience;
    let mut running = Running::start(launch.command()).map_err(|error| launch.cannot_start(&error))?;
    let input: String = questions.iter().map(|line| format!("{line}\n")).collect();
    let (sender, chunks) = mpsc::sync_channel(256);
    if let Some((mut stdin, stdout, stderr)) = running.take_pipes() {
        // A program that stops reading shows that by its missing answers.
        thread::spawn(move || stdin.write_all(input.as_bytes()).ok());
        forward(stdout, Chunk::Output, sender.clone());
        forward(stderr, Chunk::Errors, sender);
    }

    let (mut heard, mut unfinished) = (Heard::nothing(), Vec::new());
    let mut deadline = Instant::now() + patience;
    loop {
        if stop.load(Ordering::Relaxed) {
            return Err(phrase!("stopped"));
        }
        let answered = heard.answers.len();
        match chunks.recv_timeout(TICK) {
            Ok(chunk) => heard.take(chunk, &mut unfinished, answer_in),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) if heard.status.is_some() => break,
            Err(RecvTimeoutError::Disconnected) => thread::sleep(Duration::from_millis(1)),
        }
        if heard.is_flooded(&unfinished) {
            return Err(flood(&heard));
        }
        if heard.answers.len() > answered {
            deadline = Instant::now() + if heard.answers.len() < questions.len() { patience } else { GRACE };
        }
        if heard.status.is_none() {
            heard.status = running.exit_status();
            if heard.status.is_some() {
                // Something that it started may hold the pipes open.
                let is_owed_answers = heard.answers.len() < questions.len();
                deadline = Instant::now() + if is_owed_answers { 5 * GRACE } else { GRACE };
            }
        }
        if limits.has_ended() {
            // Its last line may have been cut short.
            return Ok(heard);
        }
        if heard.answers.len() > questions.len() || Instant::now() > deadline {
            break;
        }
    }
    heard.take_line(&unfinished, answer_in);
    Ok(heard)
}

pub fn forward(
    mut stream: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) {
    thread::spawn(move || {
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = stream.read(&mut buffer) {
            if sender.send(wrap(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

pub fn flood<Answer>(heard: &Heard<Answer>) -> Phrase {
    let megabytes = MOST_WORDS >> 20;
    let message = phrase!(
        "the program printed more than the limit of {megabytes} MB besides its answers; is there a print in a loop?",
        megabytes
    );
    quoting(message, &abridged(&String::from_utf8_lossy(&heard.words[..2000])))
}
