//! Chooses the function to test. If that is in doubt it says how to go on, and tests none.

use std::sync::atomic::AtomicBool;

use super::caller::{Caller, Function, ReadsInput, reads_input};
use super::calls::calls;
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
        ReadsInput::Perhaps => Ok(choose(caller, exercise, None, stop).ok()),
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
    // A helper is not tested in place of the function that calls it, even if that one fails.
    let is_a_helper = |one: &Candidate| {
        candidates.iter().any(|other| {
            other.function.calls(one.function, &all) && !matches!(other.probed, Probed::OtherJob(_))
        })
    };
    let outermost = Vec::from_iter(candidates.iter().filter(|one| !is_a_helper(one)));
    let fitting =
        Vec::from_iter(outermost.iter().filter(|one| matches!(one.probed, Probed::Right | Probed::Doubtful)));
    match fitting[..] {
        [one] => Ok(Chosen { launch: caller.doing(&one.call), signature: one.function.signature() }),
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

fn none_fits(all: &[Function], tried: &[&Candidate], exercise: Exercise) -> Phrase {
    let (words, found) = (exercise.keywords(), listed(all));
    let mut text = match all {
        [] => phrase!("it defines no function, and does not read its input"),
        _ => phrase!("no function fits `{words}`; its functions are: {found}", words, found),
    };
    for Candidate { function, probed, .. } in tried {
        if let Probed::OtherJob(cause) | Probed::Fails(cause) = probed {
            let name = &function.name;
            text = text.above(phrase!("    {name} was tried: {cause}", name, cause));
        }
    }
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
