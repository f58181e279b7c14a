//! Writes changed obstacles and names into a file one by one, so that each keeps its comments and spelling.

use toml_edit::{DocumentMut, Value};

use super::keys::{array_at, as_typed, comments_in, remove, set, text_of};
use super::list::{List, Row};
use crate::geometry::{Bodies, ShapeId};
use crate::scene::write::{obstacle_value, quoted};

/// Writes `b`, and also `more` and `names` where the file has them. Returns the keys that it has dealt with.
pub fn replace_obstacles(
    document: &mut DocumentMut,
    old: &Bodies,
    new: &Bodies,
) -> Option<Vec<&'static str>> {
    let (sources, mut done) = (sources(old, new), vec!["b"]);
    let text = |bodies: &Bodies, number| obstacle_value(bodies.body(ShapeId::Obstacle(number)));
    let mut old_b = text(old, 0);
    if let Some(array) = array_at(document, "more") {
        let mut list = List::of(array);
        // When `b` is removed, an item of `more` takes its place.
        let promoted = sources[0].and_then(|number| list.rows.get(number.checked_sub(1)?)).cloned();
        let items = sources.iter().enumerate().skip(1).map(|(number, source)| {
            let source = source.and_then(|number| number.checked_sub(1));
            let is_unchanged = source.is_some_and(|index| text(old, index + 1) == text(new, number));
            Item { source, text: (!is_unchanged).then(|| text(new, number)) }
        });
        edit(&mut list, items.collect())?;
        list.write_into(array);
        if new.has_one_obstacle() && old.has_several_obstacles() {
            remove(document, &as_typed(document, "more")?)?;
        }
        if let Some(row) = promoted {
            old_b = text(old, sources[0]?);
            promote(document, row)?;
        }
        done.push("more");
    }
    if text(new, 0) != old_b {
        set(document, "b", Some(text(new, 0)))?;
    }
    if let Some(array) = array_at(document, "names") {
        let mut list = List::of(array);
        let items = names(&list, new, &sources);
        edit(&mut list, items)?;
        list.write_into(array);
        if new.names().is_empty() && !old.names().is_empty() {
            remove(document, &as_typed(document, "names")?)?;
        }
        done.push("names");
    }
    Some(done)
}

/// An item of the new list.
struct Item {
    /// Its place in the old list, if it had one.
    source: Option<usize>,
    /// As TOML, or `None` if it stays as it was typed.
    text: Option<String>,
}

/// The items' `source` indices must be in ascending order.
fn edit(list: &mut List, items: Vec<Item>) -> Option<()> {
    for index in (0..list.rows.len()).rev() {
        if items.iter().all(|item| item.source != Some(index)) {
            list.remove(index);
        }
    }
    for (index, Item { source, text }) in items.into_iter().enumerate() {
        let Some(text) = text else { continue };
        let value: Value = text.parse().ok()?;
        match source {
            Some(_) => list.rows[index].value = value,
            None => list.insert(index, value),
        }
    }
    Some(())
}

/// The list names A first, and may stop before the last obstacle.
fn names(list: &List, new: &Bodies, sources: &[Option<usize>]) -> Vec<Item> {
    let places = [Some(0)].into_iter().chain(sources.iter().map(|source| source.map(|number| number + 1)));
    let mut items = Vec::new();
    for (id, place) in new.ids().zip(places) {
        let (name, source) =
            (new.name(id).unwrap_or_default(), place.filter(|&place| place < list.rows.len()));
        let is_unchanged = source.is_some_and(|place| list.rows[place].value.as_str() == Some(name));
        items.push(Item { source, text: (!is_unchanged).then(|| quoted(name)) });
    }
    while items.len() > new.names().len() && items.last().is_some_and(|last| last.source.is_none()) {
        items.pop();
    }
    items
}

/// Makes an item of `more` the value of `b`, with its own comments in place of those of the old `b`.
fn promote(document: &mut DocumentMut, Row { above, value, beside }: Row) -> Option<()> {
    let typed = as_typed(document, "b")?;
    let is_first_key = document.iter().next().is_some_and(|(first, _)| first == typed);
    let (mut key, item) = document.get_key_value_mut(&typed)?;
    let old = item.as_value_mut()?;
    *old = value.decorated(text_of(old.decor().prefix()), beside);
    let comments = comments_in(Some(&above.into()));
    if !comments.is_empty() {
        // What stands above the first key is often about the whole file.
        let kept = if is_first_key { text_of(key.leaf_decor().prefix()) } else { "" };
        let prefix = format!("{kept}{comments}");
        key.leaf_decor_mut().set_prefix(prefix);
    }
    Some(())
}

/// For each new obstacle, the number of the old one that it is, though it may have been edited.
///
/// Edits keep the obstacles in order, so this is a sequence alignment, as in a diff.
fn sources(old: &Bodies, new: &Bodies) -> Vec<Option<usize>> {
    let (old, new) = (words_of_obstacles(old), words_of_obstacles(new));
    // `best[i][j]` is the highest total likeness between `old[i..]` and `new[j..]`.
    let mut best = vec![vec![0; new.len() + 1]; old.len() + 1];
    for i in (0..old.len()).rev() {
        for j in (0..new.len()).rev() {
            let paired = likeness(&old[i], &new[j]) + best[i + 1][j + 1];
            best[i][j] = paired.max(best[i + 1][j]).max(best[i][j + 1]);
        }
    }
    let (mut sources, mut i) = (Vec::new(), 0);
    while sources.len() < new.len() {
        let j = sources.len();
        if i < old.len() && best[i][j] == likeness(&old[i], &new[j]) + best[i + 1][j + 1] {
            sources.push(Some(i));
            i += 1;
        } else if i < old.len() && best[i][j] == best[i + 1][j] {
            i += 1;
        } else {
            sources.push(None);
        }
    }
    sources
}

/// The name, the kind and the numbers of each.
fn words_of_obstacles(bodies: &Bodies) -> Vec<Vec<String>> {
    let words = |id| {
        let name = bodies.name(id).unwrap_or_default();
        [name].into_iter().chain(bodies.shape(id).to_string().split(' ')).map(String::from).collect()
    };
    bodies.ids().skip(1).map(words).collect()
}

/// It is never zero, since an obstacle can be changed into any other.
fn likeness(one: &[String], other: &[String]) -> usize {
    let shared = one.iter().zip(other).filter(|(one, other)| one == other).count();
    let percent = 100 * shared / one.len().max(other.len());
    let has_the_same_name = !one[0].is_empty() && one[0] == other[0];
    1 + percent + 100 * usize::from(one == other) + 100 * usize::from(has_the_same_name)
}
