//! People give a field its name in many ways. This turns them all into labels.

use super::field_names::{is_a_reshaping, is_geometric, roles};
use super::head::{Spelling, numbers_needed};
use super::tree::{Item, Value};
use super::types::Type;
use super::vectors::{self, is_a_list_of_vectors, scalar};
use crate::geometry::Kind;
use crate::language::Phrase;
use crate::scene::notation::form::Role;
use crate::scene::notation::messages::cannot_apply;
use crate::scene::notation::words::{self, is_one_of};

/// The field that a method sets: `Angle` for `setAngle`.
pub fn field_set_by(method: &str) -> &str {
    let field =
        method.split_at_checked(3).filter(|(verb, field)| is_one_of(verb, &["set"]) && !field.is_empty());
    field.map_or(method, |(_, field)| field)
}

/// `.setAngle(30)`, as the two items that it is in the tree. A full stop before a shape only ends a sentence.
pub fn is_chained(items: &[Item]) -> bool {
    matches!(items, [Item { value: Value::Mark('.'), .. }, Item { value: Value::Call(path, _), label: None, .. }, ..]
        if path.len() == 1 && (words::kind(path[0]).is_none()))
}

/// What is in the brackets and what follows them, as one list with no brackets to spare.
pub fn arguments_of<'a>(
    of_type: Type,
    spelling: Spelling,
    head: &Item<'a>,
    inside: Vec<Item<'a>>,
    after: &[Item<'a>],
) -> Result<Vec<Item<'a>>, Phrase> {
    let is_only_punctuation = |index: usize| {
        matches!(after[index].value, Value::Mark('"' | '\'' | '!' | '>' | '<' | '.' | ':' | '='))
            && after[index].label.is_none()
            && !is_chained(&after[index..])
    };
    let after = Vec::from_iter(
        (0..after.len()).filter(|&index| !is_only_punctuation(index)).map(|index| after[index].clone()),
    );
    let mut items = match spelling {
        Spelling::Words | Spelling::Fields => labelled(&[inside, after].concat())?,
        Spelling::Call | Spelling::List => {
            let (inside, after) = (labelled(&inside)?, labelled(&after)?);
            // In `line (1, 2) (3, 4)` the first brackets were only the first part.
            let goes_on = after
                .first()
                .is_some_and(|next| next.label.is_none() && !matches!(next.value, Value::Path(_)));
            let (words, fields): (Vec<Item>, Vec<Item>) = after
                .into_iter()
                .partition(|item| item.label.is_none() && matches!(item.value, Value::Path(_)));
            let words =
                words.iter().map(|word| word.called(Some(word.value.last_word()), Value::Path(vec!["true"])));
            let inside = if goes_on { vec![head.called(None, Value::group(inside))] } else { inside };
            inside.into_iter().chain(fields).chain(words).collect()
        }
    };
    let needed = of_type.kind.map_or(0, numbers_needed);
    while let [first, rest @ ..] = &items[..]
        && first.label.is_none()
        && rest.first().is_none_or(|next| next.label.is_some())
        && !first.value.items().is_empty()
        && vectors::only_gathers(first.value.path())
        && first.value.count_of_numbers() >= needed
    {
        items = [&labelled(first.value.items())?, rest].concat();
    }
    // A triangle's corners may have letters.
    if of_type.kind == Some(Kind::Polygon)
        && items.len() == 3
        && items
            .iter()
            .zip([["a", "p1"], ["b", "p2"], ["c", "p3"]])
            .all(|(item, names)| item.has_label(&names))
    {
        items.iter_mut().for_each(|item| item.label = None);
    }
    // A move's fields may be called dx and dy.
    if of_type.kind == Some(Kind::Point)
        && let Ok(numerals) = vectors::vector(&Value::group(items.clone()))
        && items.len() == 2
    {
        items = Vec::from_iter(
            items.iter().zip(numerals).map(|(item, numeral)| item.called(None, Value::Numeral(numeral))),
        );
    }
    Ok(items)
}

/// `radius 5`, `from (1, 2)`, `centre: 1, 2` and `.setAngle(30)` each become one item with a label.
fn labelled<'a>(mut items: &[Item<'a>]) -> Result<Vec<Item<'a>>, Phrase> {
    let (all, mut labelled) = (items, Vec::new());
    let is_once = |word| all.iter().take(8).filter(|item| item.value.last_word() == word).count() == 1;
    while let [item, rest @ ..] = items {
        let (word, is_bare) = (item.value.last_word(), item.label.is_none());
        let (mut item, mut rest) = match (&item.value, rest) {
            (_, [call, rest @ ..]) if is_chained(items) => (chained(call)?, rest),
            (Value::Path(path), [next, rest @ ..])
                if is_bare
                    && path.len() == 1
                    && roles(word).is_some()
                    && next.label.is_none()
                    && !next.follows_a_comma
                    && next.value.holds_a_number() =>
            {
                (item.called(Some(word), next.value.clone()), rest)
            }
            // WKT's `POLYGON Z (…)`.
            (Value::Call(_, inside), _) if is_one_of(word, &["z"]) => {
                (item.called(item.word(), Value::group(inside.clone())), rest)
            }
            (Value::Call(path, inside), _)
                if is_bare && path.len() == 1 && word.len() > 1 && is_geometric(word) && is_once(word) =>
            {
                (item.called(Some(word), Value::group(inside.clone())), rest)
            }
            _ => (item.clone(), rest),
        };
        // A field's numbers may have no brackets round them.
        let unlabelled = rest.iter().take_while(|next| next.label.is_none() && next.value.holds_a_number());
        let more = match item.word().and_then(roles) {
            Some([_, _]) if scalar(&item.value).is_some() => unlabelled.take(1).count(),
            Some([Role::Vertices])
                if !is_a_list_of_vectors(&item.value) && item.value.count_of_numbers() <= 2 =>
            {
                unlabelled.count()
            }
            _ => 0,
        };
        if more > 0 {
            let first = item.called(None, item.value.clone());
            (item.value, rest) = (Value::group([&[first], &rest[..more]].concat()), &rest[more..]);
        }
        labelled.push(item);
        items = rest;
    }
    Ok(labelled)
}

fn chained<'a>(call: &Item<'a>) -> Result<Item<'a>, Phrase> {
    let method = call.value.last_word();
    let field = field_set_by(method);
    if is_a_reshaping(method) || roles(field).is_none() && call.value.holds_a_number() {
        return Err(cannot_apply(method));
    }
    Ok(Item { follows_a_comma: true, ..call.called(Some(field), Value::group(call.value.items().to_vec())) })
}
