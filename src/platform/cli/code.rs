//! `code`: prints a collision test in the user's programming language.

use std::io::Write;

use clap::ArgMatches;

use super::console::{Console, Failure};
use super::flags::chosen;
use crate::language::{Phrase, excerpt, nearest_word, phrase};
use crate::lessons::listings::{CodeKind, Exercise, FunctionBody, Topic, listed, listing, runnable};
use crate::scene::{CodeLanguage, Keyword};

enum Requested {
    Pair([CodeKind; 2]),
    Recipe(Topic),
}

pub fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let language = chosen::<CodeLanguage>(matches, "in")?;
    let body = if matches.get_flag("blank") {
        Some(FunctionBody::Blank)
    } else {
        matches.get_flag("runnable").then_some(FunctionBody::Listing)
    };
    let words: Vec<&str> = matches.get_many::<String>("what").into_iter().flatten().map(|w| &**w).collect();
    if words.is_empty() && body.is_none() {
        return list(console);
    }
    let requested = requested(&words)?;
    let language = language.ok_or_else(|| {
        let all = all_languages();
        phrase!("name a language with --in: {all}", all)
    })?;
    Ok(console.out.write_all(text(requested, language, body)?.as_bytes())?)
}

fn requested(words: &[&str]) -> Result<Requested, Phrase> {
    let recipes = Topic::RECIPES.map(Topic::keywords);
    let typed = words.join("-");
    if let Some(index) = recipes.iter().position(|name| name.eq_ignore_ascii_case(&typed)) {
        return Ok(Requested::Recipe(Topic::RECIPES[index]));
    }
    // Lessons are named like `rect-circle`, so people type a pair that way too.
    match typed.split(['-', ' ']).collect::<Vec<_>>()[..] {
        [a, b] => Ok(Requested::Pair([CodeKind::from_word(a)?, CodeKind::from_word(b)?])),
        [word] if !word.is_empty() && CodeKind::from_word(word).is_err() => {
            let kinds = CodeKind::ALL.map(CodeKind::keyword);
            let (word, nearest) =
                (excerpt(word), nearest_word(word, recipes.iter().map(|r| &**r).chain(kinds)));
            Err(phrase!("unknown kind or recipe \"{word}\"; the nearest is \"{nearest}\"", word, nearest))
        }
        _ => Err(phrase!(
            "name two kinds of shape or one recipe, as in: overlap-lab code rect circle --in python"
        )),
    }
}

fn text(requested: Requested, language: CodeLanguage, body: Option<FunctionBody>) -> Result<String, Phrase> {
    let or_blank = |cause: Phrase| phrase!("{cause}. To write your own, add --runnable --blank", cause);
    match (requested, body) {
        (Requested::Pair(kinds), None) => Ok(listing(listed(kinds).map_err(or_blank)?, language).text),
        (Requested::Pair(kinds), Some(body)) => {
            runnable(Exercise::Overlap(kinds), language, body).map_err(or_blank)
        }
        (Requested::Recipe(topic), None) => Ok(listing(topic, language).text),
        (Requested::Recipe(topic), Some(_)) => {
            let recipe = topic.keywords();
            Err(phrase!(
                "--runnable and --blank need two kinds of shape: `test` takes true or false, and `{recipe}` gives numbers",
                recipe
            ))
        }
    }
}

fn list(console: &mut Console) -> Result<(), Failure> {
    let width = Topic::all().map(|topic| topic.keywords().len()).max().unwrap_or(0);
    for topic in Topic::all() {
        writeln!(console.out, "{:width$}  {}", topic.keywords(), topic.title().get(console.language))?;
    }
    let all = all_languages();
    console.tell(&phrase!("\nLanguages: {all}\nFor example: overlap-lab code rect circle --in python", all));
    Ok(())
}

fn all_languages() -> String {
    CodeLanguage::ALL.map(CodeLanguage::keyword).join(", ")
}
