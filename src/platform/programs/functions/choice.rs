//! Chooses the function to test. If that is in doubt it says how to go on, and tests none.

use std::sync::atomic::AtomicBool;

use super::caller::{Caller, Function, ReadsInput, reads_input};
use super::calls::calls;
use super::jobs::{has_another_job, is_named_as_an_answer};
use super::names::{family, kinds_in};
use super::probe::{Probed, answers_by_itself, probe};
use crate::lab::ProgramLanguage;
use crate::language::{Phrase, excerpt, phrase};
use crate::lessons::listings::Exercise;
use crate::platform::programs::launch::Launch;

pub struct Chosen {
    pub launch: Launch,
    pub signature: String,
}

/// A function whose parameters suit the exercise, with its best call.
struct Candidate<'a> {
    function: &'a Function,
    call: String,
    probed: Probed,
}

impl Candidate<'_> {
    fn fits(&self) -> bool {
        matches!(self.probed, Probed::Right | Probed::Doubtful)
    }

    /// A line that says why it does not fit.
    fn cause(&self) -> Option<Phrase> {
        let (Probed::OtherJob(cause) | Probed::Fails(cause)) = &self.probed else { return None };
        let name = &self.function.name;
        Some(phrase!("    {name} was tried: {cause}", name, cause))
    }
}

/// `None` if the file has a loop of its own, which `whole` runs.
pub fn function_to_test(
    (source, language): (&str, ProgramLanguage),
    whole: &Launch,
    caller: &Caller,
    exercise: Exercise,
    stop: &AtomicBool,
) -> Result<Option<Chosen>, Phrase> {
    let has_a_loop = || answers_by_itself(whole, exercise, stop);
    match reads_input(source, language) {
        ReadsInput::Yes => Ok(None),
        ReadsInput::Perhaps if has_a_loop() => Ok(None),
        ReadsInput::Perhaps => match find(caller, exercise, None, stop) {
            Ok(Found::One(chosen)) => Ok(Some(chosen)),
            Ok(Found::InDoubt(cause)) => Err(cause),
            // It may have a loop that is broken, and the trial will show how.
            Err(_) => Ok(None),
        },
        ReadsInput::No => match choose(caller, exercise, None, stop) {
            Err(_) if has_a_loop() => Ok(None),
            chosen => chosen.map(Some),
        },
    }
}

pub fn choose(
    caller: &Caller,
    exercise: Exercise,
    name: Option<&str>,
    stop: &AtomicBool,
) -> Result<Chosen, Phrase> {
    match find(caller, exercise, name, stop)? {
        Found::One(chosen) => Ok(chosen),
        Found::InDoubt(cause) => Err(cause),
    }
}

enum Found {
    One(Chosen),
    /// A function fits, but a broken one may be the answer.
    InDoubt(Phrase),
}

fn find(caller: &Caller, exercise: Exercise, name: Option<&str>, stop: &AtomicBool) -> Result<Found, Phrase> {
    let all = caller.functions(stop)?;
    let wanted = Vec::from_iter(all.iter().filter(|function| match name {
        Some(name) => function.name == name || function.short_name() == name,
        None => !is_named_for_other_shapes(function, exercise),
    }));
    if let (Some(name), []) = (name, &wanted[..]) {
        let (name, found) = (excerpt(name), listed(&all));
        return Err(phrase!("it has no function {name}; its functions are: {found}", name, found));
    }
    let candidates = candidates(caller, &wanted, exercise, stop)?;
    // A helper is not tested in place of the function that calls it.
    let is_a_helper = |function: &Function| {
        candidates.iter().any(|other| other.fits() && other.function.calls(function, &all))
    };
    let outermost = Vec::from_iter(candidates.iter().filter(|one| !is_a_helper(one.function)));
    let fitting = Vec::from_iter(outermost.iter().copied().filter(|one| one.fits()));
    // Nor is any function tested in place of one that may be the answer, and is broken.
    for &function in wanted.iter().filter(|function| !is_a_helper(function)) {
        let tried = candidates.iter().find(|one| std::ptr::eq(one.function, function));
        if tried.is_some_and(Candidate::fits) || has_another_job(function, exercise, tried.is_some()) {
            continue;
        }
        let is_a_rival = tried.is_some() && is_named_as_an_answer(function, exercise);
        if let Some(other) = fitting.iter().find(|one| is_a_rival || function.calls(one.function, &all)) {
            return Ok(Found::InDoubt(in_doubt(function, tried, other.function)));
        }
    }
    match fitting[..] {
        [one] => {
            Ok(Found::One(Chosen { launch: caller.doing(&one.call), signature: one.function.signature() }))
        }
        [] => Err(none_fits(&all, &outermost, exercise)),
        _ => {
            let found = listed(fitting.iter().map(|one| one.function));
            Err(phrase!(
                "several functions fit: {found}; choose one with `overlap-lab test --function NAME`",
                found
            ))
        }
    }
}

fn is_named_for_other_shapes(function: &Function, exercise: Exercise) -> bool {
    let Exercise::Overlap(kinds) = exercise else { return false };
    let (named, kinds) = (kinds_in(function.short_name()), kinds.map(family));
    named.iter().any(|kind| !kinds.contains(kind))
        || matches!(named[..], [a, b] if a == b && kinds[0] != kinds[1])
}

fn candidates<'a>(
    caller: &Caller,
    functions: &[&'a Function],
    exercise: Exercise,
    stop: &AtomicBool,
) -> Result<Vec<Candidate<'a>>, Phrase> {
    let calls = Vec::from_iter(functions.iter().map(|function| calls(function, exercise)));
    let mut results = probe(caller, &calls.concat(), exercise, stop)?.into_iter();
    let rank = |probed: &Probed| match probed {
        Probed::Right => 0,
        Probed::Doubtful => 1,
        Probed::OtherJob(_) => 2,
        Probed::Fails(_) => 3,
    };
    let best = |(&function, calls): (&&'a Function, Vec<String>)| {
        let (call, probed) =
            calls.into_iter().zip(results.by_ref()).min_by_key(|(_, probed)| rank(probed))?;
        Some(Candidate { function, call, probed })
    };
    Ok(functions.iter().zip(calls).filter_map(best).collect())
}

fn listed<'a>(functions: impl IntoIterator<Item = &'a Function>) -> String {
    let mut signatures = Vec::from_iter(functions.into_iter().map(Function::signature));
    if signatures.len() > 8 {
        signatures.splice(8.., ["…".into()]);
    }
    if signatures.is_empty() { "-".into() } else { signatures.join(", ") }
}

fn in_doubt(broken: &Function, tried: Option<&Candidate>, fitting: &Function) -> Phrase {
    let (name, other) = (&broken.name, &fitting.name);
    let cause = tried.and_then(Candidate::cause).unwrap_or_else(|| {
        phrase!("    The lab cannot tell what to pass to {signature}.", signature = broken.signature())
    });
    phrase!("{name} may be the answer, so {other} is not tested in its place", name, other)
        .above(cause)
        .above(phrase!(
            "    Correct {name}, or choose the other with `overlap-lab test --function {other}`.",
            name,
            other
        ))
}

fn none_fits(all: &[Function], tried: &[&Candidate], exercise: Exercise) -> Phrase {
    let (words, found) = (exercise.keywords(), listed(all));
    let mut text = match all {
        [] => phrase!("it defines no function, and does not read its input"),
        _ => phrase!("no function fits `{words}`; its functions are: {found}", words, found),
    };
    text = tried.iter().filter_map(|one| one.cause()).fold(text, Phrase::above);
    let needed = match exercise {
        Exercise::Move => phrase!(
            "It needs a function such as move(x, y, w, h, dx, dy, walls) or move(player, dx, dy, walls)."
        ),
        Exercise::Overlap(_) => {
            phrase!("It needs a function that takes the two shapes, or all their numbers.")
        }
    };
    text.above(phrase!(
        "    {needed}\n    Name it with --function NAME, or call it from the starter: overlap-lab code {words} --runnable --blank --in LANGUAGE",
        needed,
        words
    ))
}
