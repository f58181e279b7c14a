//! Looks the name of a type or a function up in the table.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::field_names::is_a_colour;
use super::libraries::LIBRARIES;
use super::tree::{Item, Value};
use crate::geometry::Kind;
use crate::language::Phrase;
use crate::scene::notation::conventions::Conventions;
use crate::scene::notation::form::{Clue, Form, Quirk};
use crate::scene::notation::library::{Engine, Library};
use crate::scene::notation::messages::lacking;
use crate::scene::notation::tokens::{self, Token};
use crate::scene::notation::words::{self, is_one_of};

impl Engine {
    pub const ALL: &'static [Self] = &{
        let mut engines = [Self(&LIBRARIES[0]); count_of_engines()];
        let mut index = 0;
        while index < engines.len() {
            engines[index] = Self(&LIBRARIES[index]);
            index += 1;
        }
        engines
    };
}

/// In the table, the engines come before the rows of shared calls.
const fn count_of_engines() -> usize {
    let mut count = 0;
    while !LIBRARIES[count].keyword.is_empty() {
        count += 1;
    }
    count
}

/// What a name says.
#[derive(Clone, Copy, Default)]
pub struct Type<'a> {
    pub word: &'a str,
    pub kind: Option<Kind>,
    /// These two are `None` unless the table has the name.
    pub form: Option<&'static Form>,
    pub library: Option<&'static Library>,
}

type Entry = (&'static Library, &'static Form, &'static str);

/// By the last word of each name, in lower case.
static ENTRIES: LazyLock<HashMap<String, Vec<Entry>>> = LazyLock::new(|| {
    let mut entries = HashMap::<_, Vec<_>>::new();
    for (library, form) in
        LIBRARIES.iter().flat_map(|library| library.forms.iter().map(move |form| (library, form)))
    {
        for name in form.names.split(' ') {
            entries
                .entry(name.rsplit('.').next().unwrap_or(name).to_lowercase())
                .or_default()
                .push((library, form, name));
        }
    }
    entries
});

impl<'a> Type<'a> {
    /// Looks up a name alone, with no arguments and none of the user's choices.
    pub fn named(path: &[&'a str]) -> Result<Self, Phrase> {
        Self::of(path, &[], Conventions::default())
    }

    /// A kind of shape that the lab does not have is refused.
    pub fn of(mut path: &[&'a str], arguments: &[Item], conventions: Conventions) -> Result<Self, Phrase> {
        while let [before @ .., last] = path
            && is_one_of(last, &["new", "set", "float", "double"])
        {
            path = before;
        }
        let Some((&word, before)) = path.split_last().filter(|(word, _)| **word != "{") else {
            return Ok(Self::default());
        };
        // The engine stands for the words that a bare name lacks.
        let is_the_engines = |library, form: &Form| {
            let is_bare = before.iter().all(|&word| word == "{") && !conventions.has_a_choice_for(form.kind);
            is_bare && conventions.engine.is_some_and(|engine| engine.0 == library)
        };
        let is_in_capitals = |name: &str| name.ends_with(word);
        let fits = |&&(library, form, name): &&Entry| {
            let mut given = before.iter().rev();
            let is_named =
                name.rsplit('.').skip(1).all(|wanted| given.any(|given| given.eq_ignore_ascii_case(wanted)));
            (is_named || is_the_engines(library, form) && !form.has(Quirk::Svg) && !is_a_method(name))
                && form.clue.is_none_or(|clue| shows(arguments, clue))
                && (is_in_capitals(name) || !form.has(Quirk::InCapitals))
        };
        // The first of the best: the engine's, then one whose owner comes right before it, then one spelt exactly so.
        let is_far = |name: &str| {
            let owners = name.rsplit('.').nth(1).zip(before.last());
            owners.is_some_and(|(wanted, given)| !given.eq_ignore_ascii_case(wanted))
        };
        let rank = |&&(library, form, name): &&Entry| {
            (!is_the_engines(library, form), is_far(name), !name.ends_with(word))
        };
        match ENTRIES.get(&word.to_lowercase()).into_iter().flatten().filter(fits).min_by_key(rank) {
            Some(&(_, form, name)) if form.has(Quirk::Unreadable) => Err(lacking(name)),
            Some(&(library, form, _)) => {
                Ok(Self { word, kind: Some(form.kind), form: Some(form), library: Some(library) })
            }
            None if words::is_lacking(word) => Err(lacking(word)),
            None => Ok(Self { word, kind: words::kind_of_type(word), form: None, library: None }),
        }
    }
}

/// `draw.rect` and `Rect.fromLTRB` are never called by their last word alone.
fn is_a_method(name: &str) -> bool {
    ["draw.", "add.", "Bodies.", "Rect.", "GameObjects."].iter().any(|owner| name.contains(owner))
}

fn shows(arguments: &[Item], clue: Clue) -> bool {
    let nth = |index: usize| arguments.get(index).map_or(&Value::Nothing, |item| &item.value);
    let (first, last) = (nth(0), nth(arguments.len().saturating_sub(1)));
    let has = |value: &Value, part: &str| value.path().iter().any(|word| word.to_lowercase().contains(part));
    match clue {
        Clue::StartsWithAMode => matches!(first, Value::Quoted(_)),
        Clue::StartsWithADeviceContext => matches!(first, Value::Path(_)) && has(first, "dc"),
        Clue::StartsWithAVariable => matches!(first, Value::Path(_)),
        Clue::StartsWithARect2 => has(first, "rect2"),
        Clue::EndsWithASize => has(last, "size"),
        Clue::EndsWithAColour => is_a_colour(last),
        Clue::EndsWithTrueOrFalse => is_one_of(last.last_word(), &["true", "false"]),
        Clue::EndsWithAPaint => has(last, "paint"),
        Clue::HasTwoPoints => has(nth(1), "point"),
        Clue::DrawsBetweenTwoPoints => [1, 2].iter().all(|&index| nth(index).items().len() == 2),
        Clue::IsOfVector3s => {
            !arguments.is_empty() && arguments.iter().all(|item| has(&item.value, "vector3"))
        }
    }
}

pub fn has_two_points(arguments: &[Item]) -> bool {
    shows(arguments, Clue::HasTwoPoints)
}

/// The first library that has a sign among these tokens.
pub fn library_shown_by(tokens: &[Token]) -> Option<&'static Library> {
    static SIGNS: LazyLock<Vec<(Vec<Token>, &Library)>> = LazyLock::new(|| {
        LIBRARIES
            .iter()
            .flat_map(|library| library.signs.iter().map(move |sign| (tokens::split(sign), library)))
            .collect()
    });
    let are_alike = |two: (&Token, &Token)| {
        matches!(two, (Token::Numeral(_), Token::Numeral(_)) | (Token::Open(_), Token::Open(_)))
            || two.0 == two.1
    };
    // A sign is near the start, but for matter.js's, which is in the first vertex.
    let tokens = &tokens[..tokens.len().min(400)];
    let has = |sign: &[Token]| tokens.windows(sign.len()).any(|part| part.iter().zip(sign).all(are_alike));
    SIGNS.iter().find(|(sign, _)| has(sign)).map(|&(_, library)| library)
}
