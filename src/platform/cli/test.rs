//! `test`: puts programs on trial. `marks` prints what was found.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use clap::ArgMatches;

use super::console::{Console, Failure};
use super::flags::flag_value;
use super::marks::{Marked, as_json, write_report, write_short_pass, write_table};
use crate::diagnose::trial::{Report, Strictness};
use crate::lab::{FirstScreen, ProgramSource};
use crate::language::{Language, Phrase, excerpt, phrase};
use crate::lessons::listings::{CodeKind, Exercise};
use crate::platform::desktop;
use crate::platform::files::{create_folder, expand_wildcards, programs_in, write_under_new_name};
use crate::platform::programs::{self, Program, Terms, printable};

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
    let mut terms = Terms::of(exercise);
    terms.seed = flag_value(matches, "seed", read_seed)?.unwrap_or(terms.seed);
    terms.seconds = flag_value(matches, "time-limit", read_seconds)?.unwrap_or(terms.seconds);
    let strictness = if matches.get_flag("strict") { Strictness::Strict } else { Strictness::Lenient };
    let (folder, is_json) = (matches.get_one::<PathBuf>("save"), matches.get_flag("json"));
    if let Some(folder) = folder {
        create_folder(folder)?;
    }
    let mut all = Vec::new();
    for entrant in &entrants {
        let marked = programs::put_off_signals_during(|stop| mark(entrant, terms, console.language, stop));
        if is_json {
            writeln!(console.out, "{}", as_json(&marked, strictness, console.language))?;
        }
        match &marked.outcome {
            Ok(_) if is_json => {}
            Ok(report) if entrants.len() > 1 && report.passed(strictness) => {
                write_short_pass(&marked, report, console)?;
            }
            Ok(report) => write_report(&marked, report, strictness, console)?,
            Err(cause) => {
                let name = &marked.name;
                console.report(phrase!("{name}: not tested: {cause}", name, cause));
            }
        }
        if let (Some(folder), Ok(report)) = (folder, &marked.outcome) {
            save(report, entrant, folder, console)?;
        }
        console.out.flush()?;
        all.push(marked);
    }
    if all.len() > 1 && !is_json {
        write_table(&all, exercise, strictness, console)?;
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
    let source_of = |path| match matches.get_one::<String>("function") {
        Some(name) => ProgramSource::Function(path, name.clone()),
        None => ProgramSource::File(path),
    };
    let entrants = match (command.next(), files) {
        (Some(program), []) => vec![ProgramSource::Command(program, command.collect())],
        (None, [_, ..]) => programs_among(files)?.into_iter().map(source_of).collect(),
        _ => return Err(phrase!("name the files to test, or else give a command after --")),
    };
    Ok((exercise, entrants))
}

/// A folder stands for the programs in it.
fn programs_among(typed: &[&PathBuf]) -> Result<Vec<PathBuf>, Phrase> {
    let mut files = Vec::new();
    for path in typed.iter().flat_map(|typed| expand_wildcards(typed)) {
        match path.is_dir().then(|| programs_in(&path)) {
            Some(Ok(programs)) => files.extend(programs),
            Some(Err(cause)) if typed.len() == 1 => return Err(cause),
            // Among others, a folder with no program is listed as not tested, and does not stop the rest.
            _ => files.push(path),
        }
    }
    Ok(files)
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

fn read_seconds(text: &str) -> Result<u64, Phrase> {
    let shown = excerpt(text);
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0);
    seconds.ok_or_else(|| phrase!("\"{shown}\" is not a whole number of seconds from 1", shown))
}

fn name_of(source: &ProgramSource) -> String {
    printable(&source.typed()).replace('\n', " ")
}

/// The work is on another thread, so that progress shows even while a program is silent.
fn mark(source: &ProgramSource, terms: Terms, language: Language, stop: &AtomicBool) -> Marked {
    let cases = AtomicUsize::new(0);
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let worker = scope.spawn(|| {
            let _working = working;
            let (mut function, mut time_limit_reached) = (None, None);
            let outcome = Program::of(source, terms.exercise, stop).and_then(|program| {
                function.clone_from(&program.function);
                let tested = programs::test(&program, terms, stop, &mut |count| {
                    cases.store(count, Ordering::Relaxed)
                })?;
                time_limit_reached = tested.reached_the_time_limit.then_some(terms.seconds);
                Ok(tested.report)
            });
            Marked { name: name_of(source), function, time_limit_reached, outcome }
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
