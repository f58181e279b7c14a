//! `check`: one pair, or a stream of them.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::console::{Console, Failure};
use super::flags::{chosen, flag_value};
use super::json;
use super::level::surroundings;
use super::remarks::{Remarks, conventions, refuse_a_guess};
use crate::geometry::{Bodies, Body, YAxis};
use crate::language::{Language, Phrase, on_line, phrase};
use crate::lessons::explain::{Findings, describe_contact, describe_fault};
use crate::motion::{Response, ResponseRule};
use crate::platform::files::{Lines, cannot_read, holds_a_log, is_for_replay};
use crate::scene::notation::{Conventions, Reader};
use crate::scene::{Method, Scene, check_for_a_response};

#[derive(Clone, Copy, PartialEq)]
enum Output {
    Verdict,
    Explained,
    Json,
    ExplainedJson,
}

#[derive(Clone, Copy)]
struct Check<'a> {
    /// The obstacles that `--level` adds to each pair.
    level: &'a [Body],
    method: Method,
    response: Option<ResponseRule>,
    conventions: Conventions,
    /// If it is given, it overrides the y axis of the library that the shapes were pasted from.
    y_axis: Option<YAxis>,
    output: Output,
}

pub fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let output = match (matches.get_flag("json"), matches.get_flag("explain")) {
        (false, false) => Output::Verdict,
        (false, true) => Output::Explained,
        (true, false) => Output::Json,
        (true, true) => Output::ExplainedJson,
    };
    let level = surroundings(matches, console)?;
    let check = Check {
        level: level.as_ref().map_or(&[], |level| &level.obstacles),
        method: chosen(matches, "method")?.unwrap_or_default(),
        response: response_rule(matches)?,
        conventions: conventions(matches)?,
        y_axis: chosen(matches, "y-axis")?.or(level.as_ref().map(|level| level.y_axis)),
        output,
    };
    match matches.get_one::<PathBuf>("file") {
        Some(path) if path == Path::new("-") => check.stream(io::stdin().lock(), path, console),
        Some(path) => {
            let file = File::open(path).map_err(|error| cannot_read(path, &error))?;
            let outcome = check.stream(file, path, console);
            if matches!(outcome, Err(Failure::Reported)) && holds_a_log(path) {
                console.note(is_for_replay(path));
            }
            outcome
        }
        None => check.one(
            &matches.get_many("shapes").into_iter().flatten().map(String::as_str).collect::<Vec<_>>(),
            console,
        ),
    }
}

fn response_rule(matches: &ArgMatches) -> Result<Option<ResponseRule>, Phrase> {
    let restitution =
        flag_value(matches, "restitution", |text| Scene::read_fraction(text, &mut Reader::plain()))?;
    match (chosen::<Response>(matches, "response")?, restitution) {
        (response, None) => Ok(response.map(ResponseRule::from)),
        (Some(Response::Bounce), Some(restitution)) => {
            Ok(Some(ResponseRule { restitution, ..Response::Bounce.into() }))
        }
        _ => Err(phrase!("--restitution needs --response bounce")),
    }
}

impl Check<'_> {
    fn one(self, parts: &[&str], console: &mut Console) -> Result<(), Failure> {
        let mut reader = Reader::under(self.conventions);
        if let [only] = parts
            && holds_a_log(Path::new(only))
        {
            return Err(is_for_replay(Path::new(only)).into());
        }
        let has_bars = parts.iter().any(|part| part.contains(Reader::BARS));
        // The shell splits a shape with no quotes into words and numbers. A quoted shape holds both.
        let is_whole = |part: &&str| part.contains(char::is_alphabetic) && part.contains(char::is_numeric);
        if parts.len() > 3 && !has_bars && !parts.iter().all(is_whole) {
            let example = r#"check "rect 0 0 10 10" "circle 5 5 1""#;
            return Err(
                phrase!("too many arguments; put each shape in quotes, as in {example}", example).into()
            );
        }
        let text = parts.join(if parts.len() > 3 && has_bars { " " } else { " | " });
        let bodies = self.pair_in(&text, &mut reader)?;
        console.warn(reader.rounding.clone());
        self.answer(&self.findings(&bodies)?, &reader, console)?;
        Remarks::default()
            .on(&text, self.level, &bodies, &reader)
            .into_iter()
            .for_each(|note| console.note(note));
        Ok(())
    }

    fn stream(self, source: impl Read, path: &Path, console: &mut Console) -> Result<(), Failure> {
        let unreadable = |error| cannot_read(path, &error);
        let mut lines = Lines::new(source);
        let (mut reader, mut outcome) = (Reader::under(self.conventions), Ok(()));
        let mut remarks = Remarks::default();
        for number in 1.. {
            if lines.may_wait() {
                console.out.flush()?;
            }
            let Some(line) = lines.next_line().map_err(unreadable)? else { break };
            let had_rounded = reader.rounding.is_some();
            let text = line.as_deref().map(Reader::uncommented).map_err(Phrase::clone);
            if text == Ok("") {
                continue;
            }
            reader.readings.clear();
            reader.notes.clear();
            let read = text.and_then(|text| Ok((text, self.pair_in(text, &mut reader)?)));
            match read
                .as_ref()
                .map_err(Phrase::clone)
                .and_then(|(text, bodies)| Ok((text, self.findings(bodies)?)))
            {
                Ok((text, findings)) => {
                    self.answer(&findings, &reader, console)?;
                    for note in remarks.on(text, self.level, findings.bodies, &reader) {
                        console.note(on_line(number, note));
                    }
                }
                Err(cause) => {
                    let error = on_line(number, cause);
                    match self.output {
                        Output::Verdict | Output::Explained => writeln!(console.out, "error")?,
                        Output::Json | Output::ExplainedJson => {
                            json::write_error(&mut console.out, error.get(console.language))?
                        }
                    }
                    console.report(error);
                    outcome = Err(Failure::Reported);
                }
            }
            if !had_rounded {
                console.warn(reader.rounding.clone().map(|warning| on_line(number, warning)));
            }
        }
        outcome
    }

    fn pair_in(self, text: &str, reader: &mut Reader) -> Result<Bodies, Phrase> {
        let bodies = reader.pair_in_level(text, self.level)?;
        refuse_a_guess(text, self.level, &bodies, reader)?;
        if self.response.is_some() {
            check_for_a_response(&bodies)?;
        }
        self.method.accepts(&bodies).map(|()| bodies)
    }

    /// A bare verdict needs no minimum translation, so it does not fail if the search for one gives up.
    fn findings(self, bodies: &Bodies) -> Result<Findings<'_>, Phrase> {
        let findings = Findings::of(bodies, self.method).responding(self.response);
        if self.output != Output::Verdict {
            findings.check_that_all_is_worked_out()?;
        }
        Ok(findings)
    }

    fn answer(self, findings: &Findings, reader: &Reader, console: &mut Console) -> io::Result<()> {
        let y_axis = self.y_axis.or(reader.y_axis()).unwrap_or_default();
        let (language, out) = (console.language, &mut console.out);
        match self.output {
            Output::Verdict => out.write_all(if findings.verdict() { b"true\n" } else { b"false\n" }),
            Output::Explained => write_explained(out, findings, y_axis, language),
            Output::Json => json::write_answer(out, findings, y_axis),
            Output::ExplainedJson => json::write_explained_answer(out, findings, y_axis, language),
        }
    }
}

fn write_explained(
    out: &mut impl Write,
    findings: &Findings,
    y_axis: YAxis,
    language: Language,
) -> io::Result<()> {
    let explanation = findings.explanation(y_axis);
    let mut gap = describe_contact(findings.bodies.a(), findings.b(), &findings.contact());
    if findings.bodies.motion().is_some() {
        gap = phrase!("at the start: {gap}", gap);
    }
    writeln!(out, "{}\n{}\n{}", findings.verdict(), explanation.sentence.get(language), gap.get(language))?;
    for (number, step) in (1..).zip(&explanation.steps) {
        writeln!(out, "{number}. {}", step.on_one_line(language))?;
    }
    if let Some(fault) = findings.fault() {
        writeln!(out, "{}", describe_fault(fault, findings.verdict()).get(language))?;
    }
    Ok(())
}
