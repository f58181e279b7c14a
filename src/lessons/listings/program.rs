//! A whole program: a function, and the loop that answers `overlap-lab test` with it.

use super::argument::Argument;
use super::exercise::Exercise;
use super::folder::Starter;
use super::kind::CodeKind;
use super::listing::listing;
use super::topic::Topic;
use crate::language::{Phrase, phrase};
use crate::scene::CodeLanguage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FunctionBody {
    Listing,
    /// An empty function for the user to fill in. Every pair of kinds has one.
    Blank,
}

pub fn runnable(exercise: Exercise, language: CodeLanguage, body: FunctionBody) -> Result<String, Phrase> {
    let starter = Starter::of(language).ok_or_else(|| {
        let language = language.name();
        phrase!("{language} has only listings: `test` cannot run it, so there is no whole program", language)
    })?;
    let (answering, function) = match exercise {
        Exercise::Overlap(kinds) => overlap_parts(kinds, language, starter, body)?,
        Exercise::Move => move_parts(language, starter, body),
    };
    Ok(format!("{}\n", with_function(&answering, &function).trim_end()))
}

/// The listing of these kinds, or a message that names the nearest.
pub fn listed(kinds: [CodeKind; 2]) -> Result<Topic, Phrase> {
    Topic::of(kinds).ok_or_else(|| {
        let (asked, nearest) = (kinds.map(CodeKind::keyword).join(" "), Topic::nearest(kinds).keywords());
        phrase!("there is no listing for `{asked}`; the nearest is `{nearest}`", asked, nearest)
    })
}

/// The loop and the function. The loop reads its shapes in the order of `kinds`.
fn overlap_parts(
    kinds: [CodeKind; 2],
    language: CodeLanguage,
    starter: &Starter,
    body: FunctionBody,
) -> Result<(String, String), Phrase> {
    let name_of = |kinds: [CodeKind; 2]| starter.naming.join(&kinds.map(CodeKind::keyword));
    let [a, b] = &Argument::both(kinds);
    let (function, name, order) = match body {
        FunctionBody::Blank => {
            let notes = [a, b].map(|argument| format!("{} {}", language.comment(), argument.note()));
            let blank = with_lines(starter.overlap.blank, "$NOTES", &notes.join("\n"))
                .replace("$NAME", &name_of(kinds))
                .replace("$PARAMETERS", &[a, b].map(|argument| argument.parameters(starter)).join(", "));
            (blank, name_of(kinds), [a, b])
        }
        FunctionBody::Listing => {
            let topic = listed(kinds)?;
            let order = if topic.takes(kinds) { [a, b] } else { [b, a] };
            (listing(topic, language).text, name_of(topic.kinds()), order)
        }
    };
    let unpacking = [a, b].map(|argument| argument.unpacking(starter)).join("\n");
    let answering = with_lines(starter.overlap.answering, "$UNPACK", &unpacking)
        .replace("$KINDS", &kinds.map(CodeKind::keyword).join(" "))
        .replace("$NAME", &name)
        .replace("$ARGUMENTS", &order.map(|argument| argument.passed(starter)).join(", "));
    Ok((answering, function))
}

/// The loop and the function.
fn move_parts(language: CodeLanguage, starter: &Starter, body: FunctionBody) -> (String, String) {
    let (function, name) = match body {
        FunctionBody::Blank => (starter.moving.blank.replace("$NAME", starter.mover), starter.mover.into()),
        FunctionBody::Listing => (listing(Topic::Slide, language).text, starter.naming.join(&["slide"])),
    };
    (starter.moving.answering.replace("$NAME", &name), function)
}

/// The function loses the imports that the loop has already, since a compiler may warn of a second.
fn with_function(answering: &str, function: &str) -> String {
    let imports: Vec<_> = answering.lines().take_while(|line| *line != "$FUNCTION").collect();
    let lines = function.lines().skip_while(|line| imports.contains(line));
    answering.replace("$FUNCTION", &lines.map(|line| format!("{line}\n")).collect::<String>())
}

/// Puts `lines` in place of `slot`, each indented as the slot is.
fn with_lines(template: &str, slot: &str, lines: &str) -> String {
    let indent = template.lines().find_map(|line| line.strip_suffix(slot)).unwrap_or_default();
    template.replace(slot, &lines.replace('\n', &format!("\n{indent}")))
}
