//! `test`: puts programs on trial, and prints what was found.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use clap::ArgMatches;
use serde_json::{Value, json};

use super::console::{Console, Failure};
use super::flags::flag_value;
use super::interrupt;
use crate::diagnose::trial::{Answer, Fault, FaultKind, Report, Strictness, Touching};
use crate::lab::{FirstScreen, ProgramSource};
use crate::language::{Language, Phrase, excerpt, phrase};
use crate::lessons::listings::{CodeKind, Exercise};
use crate::platform::desktop;
use crate::platform::files::{create_folder, expand_wildcards, write_under_new_name};
use crate::platform::programs::{self, Program, printable};

struct Marked {
    name: String,
    outcome: Result<Report, Phrase>,
}

pub fn run(matches: &ArgMatches, language: Option<Language>, console: &mut Console) -> Result<(), Failure> {
    // Exit status 1 is kept for a program that failed.
    mark_all(matches, language, console).map_err(|failure| match failure {
        Failure::Message(message) => {
            console.report(message);
            Failure::NoVerdict
        }
        other => other,
    })
}

fn mark_all(matches: &ArgMatches, language: Option<Language>, console: &mut Console) -> Result<(), Failure> {
    let (exercise, entrants) = requested(matches)?;
    let seed = flag_value(matches, "seed", read_seed)?.unwrap_or(0);
    let strictness = if matches.get_flag("strict") { Strictness::Strict } else { Strictness::Lenient };
    let (folder, is_json) = (matches.get_one::<PathBuf>("save"), matches.get_flag("json"));
    if let Some(folder) = folder {
        create_folder(folder)?;
    }
    let mut all = Vec::new();
    for entrant in &entrants {
        let outcome = interrupt::put_off_during(|stop| test(entrant, exercise, seed, console.language, stop));
        let marked = Marked { name: name_of(entrant), outcome };
        if is_json {
            writeln!(console.out, "{}", as_json(&marked, strictness, console.language))?;
        }
        match &marked.outcome {
            Ok(_) if is_json => {}
            Ok(report) => write_report(&marked.name, report, strictness, console)?,
            Err(cause) => {
                let name = &marked.name;
                console.report(phrase!("{name}: {cause}", name, cause));
            }
        }
        if let (Some(folder), Ok(report)) = (folder, &marked.outcome) {
            save(report, entrant, folder, console)?;
        }
        console.out.flush()?;
        all.push(marked);
    }
    if all.len() > 1 && !is_json {
        write_table(&all, strictness, console)?;
    }
    if matches.get_flag("open") {
        console.out.flush()?;
        desktop::open(first_screen(&all, entrants, exercise), language)?;
    }
    if all.iter().any(|marked| marked.outcome.is_err()) {
        return Err(Failure::NoVerdict);
    }
    let all_passed = all.iter().flat_map(|marked| &marked.outcome).all(|report| report.passed(strictness));
    if all_passed { Ok(()) } else { Err(Failure::Reported) }
}

/// The first program with a fault, on that fault.
fn first_screen(all: &[Marked], mut entrants: Vec<ProgramSource>, exercise: Exercise) -> FirstScreen {
    let first_fault = |marked: &Marked| marked.outcome.as_ref().ok()?.faults.first().cloned();
    let index = all.iter().position(|marked| first_fault(marked).is_some()).unwrap_or(0);
    FirstScreen::Trial(entrants.swap_remove(index), exercise, first_fault(&all[index]).map(Box::new))
}

/// The words are `move` or two kinds, and then the files.
fn requested(matches: &ArgMatches) -> Result<(Exercise, Vec<ProgramSource>), Phrase> {
    let words = Vec::from_iter(matches.get_many::<PathBuf>("words").into_iter().flatten());
    let (exercise, files) = match &words[..] {
        [first, files @ ..] if first.as_os_str().eq_ignore_ascii_case("move") => (Exercise::Move, files),
        [a, b, files @ ..] => (Exercise::Overlap([kind(a)?, kind(b)?]), files),
        _ => {
            return Err(phrase!(
                "name two kinds of shape, or `move`, as in: overlap-lab test rect circle mine.py"
            ));
        }
    };
    let mut command = matches.get_many::<OsString>("command").into_iter().flatten().cloned();
    let entrants = match (command.next(), files) {
        (Some(program), []) => vec![ProgramSource::Command(program, command.collect())],
        (None, [_, ..]) => {
            files.iter().flat_map(|typed| expand_wildcards(typed)).map(ProgramSource::File).collect()
        }
        _ => return Err(phrase!("name the files to test, or else give a command after --")),
    };
    Ok((exercise, entrants))
}

fn kind(word: &Path) -> Result<CodeKind, Phrase> {
    let word = word.to_string_lossy();
    CodeKind::ALL.into_iter().find(|kind| word.eq_ignore_ascii_case(kind.keyword())).ok_or_else(|| {
        let (word, kinds) = (excerpt(&word), CodeKind::ALL.map(CodeKind::keyword).join(", "));
        phrase!("\"{word}\" is not a kind of shape; the kinds are {kinds}", word, kinds)
    })
}

fn read_seed(text: &str) -> Result<u64, Phrase> {
    let shown = excerpt(text);
    text.parse().map_err(|_| phrase!("\"{shown}\" is not a whole number from 0", shown))
}

fn name_of(source: &ProgramSource) -> String {
    printable(&source.typed()).replace('\n', " ")
}

/// The work is on another thread, so that progress shows even while a program is silent.
fn test(
    source: &ProgramSource,
    exercise: Exercise,
    seed: u64,
    language: Language,
    stop: &AtomicBool,
) -> Result<Report, Phrase> {
    let cases = AtomicUsize::new(0);
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let worker = scope.spawn(|| {
            let _working = working;
            let program = Program::of(source, stop)?;
            programs::test(&program, exercise, seed, stop, &mut |count| cases.store(count, Ordering::Relaxed))
        });
        show_progress(&excerpt(&name_of(source)), &cases, &done, language);
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// On a terminal, one line that is rewritten each second. In a log, a line now and then.
fn show_progress(name: &str, cases: &AtomicUsize, done: &mpsc::Receiver<()>, language: Language) {
    let (is_terminal, mut seconds) = (io::stderr().is_terminal(), 0);
    while done.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
        seconds += 1;
        let cases = cases.load(Ordering::Relaxed);
        let line = phrase!("{name}: {seconds} s, cases so far: {cases}", name, seconds, cases);
        if is_terminal {
            write!(io::stderr(), "\r{}", line.get(language)).ok();
        } else if seconds % 5 == 3 {
            writeln!(io::stderr(), "{}", line.get(language)).ok();
        }
    }
    if is_terminal && seconds > 0 {
        write!(io::stderr(), "\r\x1b[K").ok();
    }
}

fn write_report(
    name: &str,
    report: &Report,
    strictness: Strictness,
    console: &mut Console,
) -> io::Result<()> {
    let summary = report.summary();
    let mut text = phrase!("{name}: {summary}", name, summary);
    if report.passed(Strictness::Lenient) {
        if let Some(touching) = report.touching.map(Touching::sentence) {
            text = text.above(phrase!("  {touching}", touching));
        }
        if !report.passed(strictness) {
            text = text.above(phrase!("  With --strict, a warning fails it."));
        }
    }
    for alike in report.faults.chunk_by(|one, other| one.hint == other.hint) {
        text = alike.iter().fold(text, |text, fault| text.above(describe(fault)));
        if let Some(hint) = &alike[0].hint {
            text = text.above(phrase!("\n  Hint: {hint}", hint));
        }
    }
    writeln!(console.out, "{}\n", text.get(console.language))
}

fn describe(fault: &Fault) -> Phrase {
    let Fault { bodies: pair, sentence, .. } = fault;
    let name = fault.kind.name();
    let weight = if fault.kind.is_failure() { phrase!("failure") } else { phrase!("warning") };
    let mut text = phrase!("\n  {weight} ({name}): {pair}\n    {sentence}", weight, name, pair, sentence);
    if !fault.words.is_empty() {
        let words = fault.words.replace('\n', "\n      ");
        text = text.above(phrase!("    It printed:\n      {words}", words));
    }
    text.above(phrase!("    See it: overlap-lab \"{pair}\"", pair))
}

/// The name comes last, because names in different scripts cannot be padded to one width.
fn write_table(all: &[Marked], strictness: Strictness, console: &mut Console) -> io::Result<()> {
    let heading = phrase!("result  cases  touching  faults                        program");
    writeln!(console.out, "{}", heading.get(console.language))?;
    for Marked { name, outcome } in all {
        let result = match outcome {
            Ok(report) if report.passed(strictness) => phrase!("passed"),
            Ok(_) => phrase!("failed"),
            Err(_) => phrase!("error "),
        };
        let report = outcome.clone().unwrap_or_default();
        let mut kinds: Vec<_> =
            report.faults.iter().map(|fault| fault.kind).map(FaultKind::keyword).collect();
        kinds.dedup();
        let faults = if kinds.is_empty() { "-".into() } else { kinds.join(",") };
        let touching = report.touching.map_or("-", Touching::keyword);
        let (result, cases) = (result.get(console.language), report.cases);
        writeln!(console.out, "{result}  {cases:5}  {touching:8}  {faults:28}  {name}")?;
    }
    Ok(())
}

fn answer_as_json(answer: Answer) -> Value {
    match answer {
        Answer::Verdict(verdict) => json!(verdict),
        Answer::Corner(corner) => json!([corner.x.to_f64(), corner.y.to_f64()]),
    }
}

fn as_json(marked: &Marked, strictness: Strictness, language: Language) -> Value {
    let fault_as_json = |fault: &Fault| {
        json!({
            "kind": fault.kind.keyword(),
            "pair": fault.bodies.to_string(),
            "expected": answer_as_json(fault.expected),
            "got": fault.got.map(answer_as_json),
            "hint": fault.hint.as_ref().map(|hint| hint.get(language)),
            "message": fault.sentence.get(language),
            "output": fault.words,
        })
    };
    let report = marked.outcome.clone().unwrap_or_default();
    json!({
        "program": marked.name,
        "passed": marked.outcome.is_ok() && report.passed(strictness),
        "cases": report.cases,
        "touching": report.touching.map(|touching| match touching {
            Touching::Mixed => json!("mixed"),
            _ => json!(touching == Touching::True),
        }),
        "faults": report.faults.iter().map(fault_as_json).collect::<Vec<_>>(),
        "error": marked.outcome.as_ref().err().map(|cause| cause.get(language)),
    })
}

fn save(
    report: &Report,
    entrant: &ProgramSource,
    folder: &Path,
    console: &mut Console,
) -> Result<(), Phrase> {
    let program = printable(&entrant.short_name());
    let stem = Path::new(&program).file_stem().unwrap_or_default().display();
    for fault in &report.faults {
        let scene = fault.as_feedback(&program, console.language).to_toml();
        let name = format!("{stem}-{}", fault.kind.keyword());
        let path = write_under_new_name(folder, &name, "toml", |out| out.write_all(scene.as_bytes()))?;
        let path = path.display();
        console.tell(&phrase!("saved {path}", path));
    }
    Ok(())
}
