//! A scene written into the text of a scene file, which keeps what its author typed.

use std::mem;

use toml_edit::{ArrayOfTables, DocumentMut, Item, RawString, Table, Value};

use super::read::without_fence;
use super::{Note, Scene};
use crate::geometry::Shape;
use crate::notation::Reader;

impl Scene {
    /// Keeps the comments, the order of the keys, and the spelling of whatever has not changed.
    /// Text that is no scene is replaced whole.
    pub fn to_toml_over(&self, existing: &str) -> String {
        match self.written_into(existing) {
            // A comment can push a line or the file past its limit, and the scene matters more.
            Some(text) if read(&text).as_ref() == Some(self) => text,
            _ => self.to_toml(),
        }
    }

    fn written_into(&self, existing: &str) -> Option<String> {
        let old_scene = read(existing)?;
        let mut document: DocumentMut = without_fence(existing).parse().ok()?;
        if self.notes != old_scene.notes {
            replace_notes(&mut document, &old_scene.notes, &self.notes)?;
        }
        for ((key, new), (_, old)) in self.entries().into_iter().zip(old_scene.entries()) {
            if new == old || key == "version" {
                continue;
            }
            if key == "more" && self.pair.more.len() == old_scene.pair.more.len() {
                replace_obstacles(&mut document, &old_scene.pair.more, &self.pair.more)?;
            } else {
                set(&mut document, key, new)?;
            }
        }
        let needed = if has_spelling_of_version_2(&document) { 2 } else { self.version_needed() };
        let version = self.version.for_contents_of(needed);
        if version != old_scene.version.0 {
            set(&mut document, "version", version.map(|version| version.to_string()))?;
        }
        let text = document.to_string();
        Some(if existing.contains("\r\n") { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text })
    }
}

fn read(text: &str) -> Option<Scene> {
    Scene::from_toml(text, &mut Reader::default()).ok()
}

fn as_typed(table: &Table, key: &str) -> Option<String> {
    table
        .iter()
        .map(|(typed, _)| typed)
        .find(|typed| typed.trim().eq_ignore_ascii_case(key))
        .map(String::from)
}

/// What is kept as typed can be newer than the scene that it spells: an empty `more`, a polygon with an angle.
fn has_spelling_of_version_2(document: &DocumentMut) -> bool {
    let item = |key| document.get(&as_typed(document, key)?);
    let is_placed = |key| item(key).and_then(Item::as_str).is_some_and(Reader::is_placed);
    ["more", "names", "note"].into_iter().any(|key| item(key).is_some()) || is_placed("a") || is_placed("b")
}

fn set(document: &mut DocumentMut, key: &str, new: Option<String>) -> Option<()> {
    match (as_typed(document, key), new) {
        (Some(key), Some(new)) => replace(document, &key, new.parse().ok()?)?,
        (Some(key), None) => remove(document, &key)?,
        (None, Some(new)) => document[key] = Item::Value(new.parse().ok()?),
        (None, None) => {}
    }
    Some(())
}

/// One at a time, so that each keeps the comment beside it, and the others their spelling.
fn replace_obstacles(document: &mut DocumentMut, old: &[Shape], new: &[Shape]) -> Option<()> {
    let key = as_typed(document, "more")?;
    let list = document.get_mut(&key)?.as_array_mut()?;
    for (index, (old, new)) in old.iter().zip(new).enumerate() {
        if old != new {
            list.replace(index, new.to_string());
        }
    }
    Some(())
}

/// A note keeps its table, and so its comments, for as long as its text or its place stays the same.
fn replace_notes(document: &mut DocumentMut, old: &[Note], new: &[Note]) -> Option<()> {
    let key = as_typed(document, "note").unwrap_or("note".into());
    let tables = document.remove(&key).and_then(|item| item.into_array_of_tables().ok()).unwrap_or_default();
    let mut unclaimed: Vec<_> = old.iter().zip(tables).collect();
    let mut written = ArrayOfTables::new();
    for note in new {
        let same = unclaimed.iter().position(|(old, _)| *old == note);
        let alike = same.or(unclaimed.iter().position(|(old, _)| old.text == note.text || old.at == note.at));
        let (before, mut table) = match alike.map(|index| unclaimed.remove(index)) {
            Some((old, table)) => (old.entries().map(|(_, value)| value), table),
            None => Default::default(),
        };
        for ((key, value), before) in note.entries().into_iter().zip(before) {
            match (as_typed(&table, key), value) {
                (_, value) if value == before => {}
                (Some(key), Some(value)) => replace(&mut table, &key, value.parse().ok()?)?,
                (None, Some(value)) => table[key] = Item::Value(value.parse().ok()?),
                (typed, None) => drop(table.remove(&typed?)),
            }
        }
        table.set_position(Some(1 + written.len() as isize));
        written.push(table);
    }
    if !written.is_empty() {
        document[&key] = Item::ArrayOfTables(written);
    }
    Some(())
}

/// Comments inside a list cannot stay in the new one, so they move above it.
fn replace(table: &mut Table, key: &str, mut new: Value) -> Option<()> {
    let (mut key, item) = table.get_key_value_mut(key)?;
    let old = item.as_value_mut()?;
    *new.decor_mut() = old.decor().clone();
    let old = mem::replace(old, new);
    let above = format!("{}{}", text_of(key.leaf_decor().prefix()), comments_inside(&old));
    key.leaf_decor_mut().set_prefix(above);
    Some(())
}

/// The key's comments stay where it stood: those above the first key are often about the whole file.
fn remove(document: &mut DocumentMut, key: &str) -> Option<()> {
    let values = document.iter().filter(|(_, item)| item.is_value());
    let next = values.skip_while(|&(other, _)| other != key).nth(1).map(|(next, _)| next.to_owned());
    let (key, item) = document.remove_entry(key)?;
    let value = item.as_value()?;
    let mut left = text_of(key.leaf_decor().prefix()).trim_end_matches([' ', '\t']).to_owned();
    left += &comments_inside(value);
    left += &comments_in(value.decor().suffix());
    if let Some(next) = next {
        let mut next = document.key_mut(&next)?;
        left += text_of(next.leaf_decor().prefix());
        next.leaf_decor_mut().set_prefix(left);
    } else if let Some(note) = first_note(document) {
        left += text_of(note.decor().prefix());
        note.decor_mut().set_prefix(left);
    } else {
        left += text_of(Some(document.trailing()));
        document.set_trailing(left);
    }
    Some(())
}

fn first_note(document: &mut DocumentMut) -> Option<&mut Table> {
    let key = as_typed(document, "note")?;
    document.get_mut(&key)?.as_array_of_tables_mut()?.get_mut(0)
}

fn comments_inside(value: &Value) -> String {
    let mut comments = String::new();
    if let Some(list) = value.as_array() {
        for item in list {
            let around = item.decor();
            comments += &comments_in(around.prefix());
            comments += &comments_inside(item);
            comments += &comments_in(around.suffix());
        }
        comments += &comments_in(Some(list.trailing()));
    }
    comments
}

/// The comments in the space between two tokens, each on a line of its own.
fn comments_in(space: Option<&RawString>) -> String {
    let comments = text_of(space).lines().map(str::trim).filter(|line| !line.is_empty());
    comments.map(|comment| format!("{comment}\n")).collect()
}

fn text_of(space: Option<&RawString>) -> &str {
    space.and_then(RawString::as_str).unwrap_or_default()
}
