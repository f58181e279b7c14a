//! A program that keeps running, and answers one question at a time.

use std::io::Write;
use std::process::ChildStdin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::child::Running;
use super::conversation::{Chunk, Heard, TICK, flood, forward};
use super::launch::Launch;
use super::program::Program;
use super::words::quoting;
use crate::diagnose::trial::{Patience, Question};
use crate::language::{Phrase, phrase};

pub struct Dialogue<'a> {
    launch: &'a Launch,
    /// It is started by the first question, and again by the next one after it has failed.
    process: Option<Process>,
}

struct Process {
    _running: Running,
    input: ChildStdin,
    output: Receiver<Chunk>,
    unfinished_line: Vec<u8>,
}

impl<'a> Dialogue<'a> {
    pub fn with(program: &'a Program) -> Self {
        Self { launch: program.launch(), process: None }
    }

    pub fn ask<Q: Question>(&mut self, question: &Q, stop: &AtomicBool) -> Result<Q::Answer, Phrase> {
        let mut process = self.process.take().map_or_else(|| Process::start(self.launch), Ok)?;
        // A program that has stopped reading shows that by its missing answer.
        writeln!(process.input, "{}", question.line()).ok();
        let answer = process.next_answer(Q::answer_in, stop)?;
        self.process = Some(process);
        Ok(answer)
    }
}

impl Process {
    fn start(launch: &Launch) -> Result<Self, Phrase> {
        let mut running = Running::start(launch.command()).map_err(|error| launch.cannot_start(&error))?;
        let (input, stdout, stderr) = running.take_pipes().expect("a launch has three pipes");
        let (sender, output) = mpsc::sync_channel(256);
        forward(stdout, Chunk::Output, sender.clone());
        forward(stderr, Chunk::Errors, sender);
        Ok(Self { _running: running, input, output, unfinished_line: Vec::new() })
    }

    fn next_answer<Answer>(
        &mut self,
        answer_in: fn(&str) -> Option<Answer>,
        stop: &AtomicBool,
    ) -> Result<Answer, Phrase> {
        let (mut heard, seconds) = (Heard::nothing(), Patience::FULL_SECONDS);
        let deadline = Instant::now() + Duration::from_secs(seconds);
        while !stop.load(Ordering::Relaxed) && Instant::now() < deadline {
            match self.output.recv_timeout(TICK) {
                Ok(chunk) => heard.take(chunk, &mut self.unfinished_line, answer_in),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(quoting(phrase!("the program ended with no answer"), &heard.words()));
                }
            }
            if let Some(answer) = heard.answers.pop() {
                return Ok(answer);
            } else if heard.is_flooded(&self.unfinished_line) {
                return Err(flood(&heard));
            }
        }
        let message = phrase!(
            "the program gave no answer within {seconds} s; to move the player, it must answer each line as it comes, and flush",
            seconds
        );
        Err(quoting(message, &heard.words()))
    }
}
