//! What `test` found, as text, as a table and as JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::console::Console;
use crate::diagnose::trial::{Answer, Fault, FaultKind, Report, Strictness, Touching};
use crate::language::{Language, Phrase, phrase};
use crate::lessons::listings::Exercise;

pub struct Marked {
    pub name: String,
    /// The function that was called, if the file has no loop of its own.
    pub function: Option<String>,
    /// In seconds, if it cut short a trial that had found a failure.
    pub time_limit_reached: Option<u64>,
    pub outcome: Result<Report, Phrase>,
}

fn opening(marked: &Marked, report: &Report) -> Phrase {
    let (name, summary) = (&marked.name, report.summary());
    let called = marked.function.iter().map(|function| phrase!("  The lab called {function}.", function));
    called.fold(phrase!("{name}: {summary}", name, summary), Phrase::above)
}

/// For one program of several. Its warnings are only named, so that they do not bury the others' failures.
pub fn write_short_pass(marked: &Marked, report: &Report, console: &mut Console) -> io::Result<()> {
    let mut text = opening(marked, report);
    if !report.faults.is_empty() {
        text = text.above(phrase!("  Warnings: {kinds}.", kinds = kinds_of(&report.faults).join(", ")));
    }
    writeln!(console.out, "{}\n", text.get(console.language))
}

fn kinds_of<'a>(faults: impl IntoIterator<Item = &'a Fault>) -> Vec<&'static str> {
    let mut kinds = Vec::from_iter(faults.into_iter().map(|fault| fault.kind).map(FaultKind::keyword));
    kinds.dedup();
    kinds
}

pub fn write_report(
    marked: &Marked,
    report: &Report,
    strictness: Strictness,
    console: &mut Console,
) -> io::Result<()> {
    let mut text = opening(marked, report);
    if let Some(seconds) = marked.time_limit_reached {
        text = text.above(phrase!("  The trial was cut short at its time limit of {seconds} s.", seconds));
    }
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
pub fn write_table(
    all: &[Marked],
    exercise: Exercise,
    strictness: Strictness,
    console: &mut Console,
) -> io::Result<()> {
    const CASES: usize = 1;
    const TOUCHING: usize = 2;
    let heading = phrase!("result  cases  touching  warnings  failures  program");
    let mut rows = vec![Vec::from_iter(heading.get(console.language).split_whitespace().map(String::from))];
    rows.extend(all.iter().map(|marked| row(marked, strictness, console.language).into()));
    if exercise == Exercise::Move {
        rows.iter_mut().for_each(|row| _ = row.remove(TOUCHING));
    }
    // Our own words are in English or Chinese, and a Chinese character is two columns wide.
    let width =
        |cell: &String| cell.chars().map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum::<usize>();
    for row in &rows {
        let Some((name, cells)) = row.split_last() else { continue };
        for (column, cell) in cells.iter().enumerate() {
            let widest = rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
            let padding = " ".repeat(widest - width(cell));
            let (before, after) = if column == CASES { (&padding, cell) } else { (cell, &padding) };
            write!(console.out, "{before}{after}  ")?;
        }
        writeln!(console.out, "{name}")?;
    }
    writeln!(console.out, "\n{}", totals(all, strictness).get(console.language))
}

/// Ends with the programs that need the teacher, since a terminal shows the last lines.
fn totals(all: &[Marked], strictness: Strictness) -> Phrase {
    let (mut passed, mut failed, mut untested) = (Vec::new(), Vec::new(), Vec::new());
    for Marked { name, outcome, .. } in all {
        match outcome {
            Ok(report) if report.passed(strictness) => passed.push(report),
            Ok(report) => failed.extend(worst(report).map(|fault| {
                let cause = fault.hint.as_ref().unwrap_or(&fault.sentence);
                phrase!("  {name}: {cause}", name, cause)
            })),
            Err(_) => untested.push(Phrase::verbatim(format!("  {name}"))),
        }
    }
    let mut text = phrase!("Passed: {count} of {total}", count = passed.len(), total = all.len());
    if passed.iter().any(|report| !report.faults.is_empty()) {
        text = text.above(phrase!("  A warning is no failure. To see its example, test that file alone."));
    }
    for (heading, lines) in [
        (phrase!("Not tested: {count}", count = untested.len()), untested),
        (phrase!("Failed: {count}", count = failed.len()), failed),
    ] {
        if !lines.is_empty() {
            text = lines.into_iter().fold(text.above(heading), Phrase::above);
        }
    }
    text
}

fn worst(report: &Report) -> Option<&Fault> {
    report.faults.iter().find(|fault| fault.kind.is_failure()).or(report.faults.first())
}

fn row(Marked { name, outcome, .. }: &Marked, strictness: Strictness, language: Language) -> [String; 6] {
    let result = match outcome {
        Ok(report) if report.passed(strictness) => phrase!("passed"),
        Ok(_) => phrase!("failed"),
        Err(_) => phrase!("not tested"),
    };
    let report = outcome.clone().unwrap_or_default();
    let (failures, warnings): (Vec<_>, Vec<_>) =
        report.faults.iter().partition(|fault| strictness.fails(fault));
    let failures = if failures.is_empty() { "-".into() } else { kinds_of(failures).join(",") };
    let warnings = if warnings.is_empty() { "-".into() } else { warnings.len().to_string() };
    let touching = report.touching.map_or("-", Touching::keyword);
    [
        result.get(language).trim().into(),
        report.cases.to_string(),
        touching.into(),
        warnings,
        failures,
        name.clone(),
    ]
}

fn answer_as_json(answer: Answer) -> Value {
    match answer {
        Answer::Verdict(verdict) => json!(verdict),
        Answer::Corner(corner) => json!([corner.x.to_f64(), corner.y.to_f64()]),
    }
}

pub fn as_json(marked: &Marked, strictness: Strictness, language: Language) -> Value {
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
        "function": marked.function,
        "passed": marked.outcome.is_ok() && report.passed(strictness),
        "cases": report.cases,
        "touching": report.touching.map(|touching| match touching {
            Touching::Mixed => json!("mixed"),
            _ => json!(touching == Touching::True),
        }),
        "faults": report.faults.iter().map(fault_as_json).collect::<Vec<_>>(),
        "cut_short": marked.time_limit_reached.is_some(),
        "error": marked.outcome.as_ref().err().map(|cause| cause.get(language)),
    })
}
