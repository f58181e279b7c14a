//! `code`: prints a collision test in the user's programming language.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::console::{Console, Failure};
use super::flags::chosen;
use crate::language::{Phrase, excerpt, nearest_word, phrase};
use crate::lessons::listings::{
    CodeKind, Exercise, FunctionBody, Topic, line_to_print, listed, listing, runnable,
};
use crate::platform::files::write_new;
use crate::scene::{CodeLanguage, Keyword};

enum Requested {
    Pair([CodeKind; 2]),
    Recipe(Topic),
    /// The function that `test move` tries.
    Move,
    /// The lines that print a log for `replay`.
    Log,
}

pub fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let language = chosen::<CodeLanguage>(matches, "in")?;
    let body = if matches.get_flag("blank") {
        Some(FunctionBody::Blank)
    } else {
        matches.get_flag("runnable").then_some(FunctionBody::Listing)
    };
    let words: Vec<&str> = matches.get_many::<String>("what").into_iter().flatten().map(|w| &**w).collect();
    let output = matches.get_one::<PathBuf>("output").map(PathBuf::as_path);
    if words.is_empty() && body.is_none() && output.is_none() {
        return list(console);
    }
    let text = text(requested(&words)?, language_for(language, output)?, body)?;
    let Some(path) = output else { return Ok(console.out.write_all(text.as_bytes())?) };
    write_new(path, |out| out.write_all(text.as_bytes()))?;
    Ok(writeln!(console.out, "{}", path.display())?)
}

/// `--in` and the file's name may each say it, but they must agree.
fn language_for(named: Option<CodeLanguage>, output: Option<&Path>) -> Result<CodeLanguage, Phrase> {
    match (named, output.and_then(CodeLanguage::of_file)) {
        (Some(named), Some(of_file)) if named != of_file => {
            let (named, of_file) = (named.name(), of_file.name());
            Err(phrase!("--in asks for {named}, but the file's name asks for {of_file}", named, of_file))
        }
        (Some(language), _) | (_, Some(language)) => Ok(language),
        (None, None) => {
            let all = all_languages();
            Err(phrase!("name a language with --in: {all}", all))
        }
    }
}

fn requested(words: &[&str]) -> Result<Requested, Phrase> {
    let recipes = Topic::RECIPES.map(Topic::keywords);
    let typed = words.join("-");
    if typed.eq_ignore_ascii_case("move") {
        return Ok(Requested::Move);
    }
    if typed.eq_ignore_ascii_case("log") {
        return Ok(Requested::Log);
    }
    if let Some(index) = recipes.iter().position(|name| name.eq_ignore_ascii_case(&typed)) {
        return Ok(Requested::Recipe(Topic::RECIPES[index]));
    }
    // Lessons are named like `rect-circle`, so people type a pair that way too.
    match typed.split(['-', ' ']).collect::<Vec<_>>()[..] {
        [a, b] => Ok(Requested::Pair([CodeKind::from_word(a)?, CodeKind::from_word(b)?])),
        [word] if !word.is_empty() && CodeKind::from_word(word).is_err() => {
            let kinds = CodeKind::ALL.map(CodeKind::keyword);
            let (word, nearest) = (
                excerpt(word),
                nearest_word(word, recipes.iter().map(|r| &**r).chain(kinds).chain(["move", "log"])),
            );
            Err(phrase!("unknown kind or recipe \"{word}\"; the nearest is \"{nearest}\"", word, nearest))
        }
        _ => Err(phrase!(
            "name two kinds of shape or one recipe, as in: overlap-lab code rect circle --in python"
        )),
    }
}

fn text(requested: Requested, language: CodeLanguage, body: Option<FunctionBody>) -> Result<String, Phrase> {
    let or_blank = |cause: Phrase| {
        if language.has_starter() {
            phrase!("{cause}. To write your own, add --runnable --blank", cause)
        } else {
            cause
        }
    };
    match (requested, body) {
        (Requested::Pair(kinds), None) => Ok(listing(listed(kinds).map_err(or_blank)?, language).text),
        (Requested::Pair(kinds), Some(body)) => {
            if body == FunctionBody::Listing && language.has_starter() {
                listed(kinds).map_err(or_blank)?;
            }
            runnable(Exercise::Overlap(kinds), language, body)
        }
        (Requested::Move, None) => Ok(listing(Topic::Slide, language).text),
        (Requested::Move | Requested::Recipe(Topic::Slide), Some(body)) => {
            runnable(Exercise::Move, language, body)
        }
        (Requested::Recipe(topic), None) => Ok(listing(topic, language).text),
        (Requested::Log, None) => Ok(line_to_print(language).into()),
        (other, Some(_)) => {
            let recipe = if let Requested::Recipe(topic) = other { topic.keywords() } else { "log".into() };
            Err(phrase!(
                "--runnable and --blank need two kinds of shape, or `move`: `test` does not try `{recipe}`",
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
