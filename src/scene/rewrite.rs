//! A scene written into the text of a scene file, which keeps what its author typed.

use std::mem;

use toml_edit::{DocumentMut, Item, RawString, Value};

use super::Scene;
use super::read::without_fence;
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

fn as_typed(document: &DocumentMut, key: &str) -> Option<String> {
    document
        .iter()
        .map(|(typed, _)| typed)
        .find(|typed| typed.trim().eq_ignore_ascii_case(key))
        .map(String::from)
}

/// What is kept as typed can be newer than the scene that it spells: an empty `more`, a polygon with an angle.
fn has_spelling_of_version_2(document: &DocumentMut) -> bool {
    let item = |key| document.get(&as_typed(document, key)?);
    let is_placed = |key| item(key).and_then(Item::as_str).is_some_and(Reader::is_placed);
    item("more").is_some() || item("names").is_some() || is_placed("a") || is_placed("b")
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

/// Comments inside a list cannot stay in the new one, so they move above it.
fn replace(document: &mut DocumentMut, key: &str, mut new: Value) -> Option<()> {
    let (mut key, item) = document.get_key_value_mut(key)?;
    let old = item.as_value_mut()?;
    *new.decor_mut() = old.decor().clone();
    let old = mem::replace(old, new);
    let above = format!("{}{}", text_of(key.leaf_decor().prefix()), comments_inside(&old));
    key.leaf_decor_mut().set_prefix(above);
    Some(())
}

/// The key's comments stay where it stood: those above the first key are often about the whole file.
fn remove(document: &mut DocumentMut, key: &str) -> Option<()> {
    let next = document.iter().skip_while(|&(other, _)| other != key).nth(1).map(|(next, _)| next.to_owned());
    let (key, item) = document.remove_entry(key)?;
    let value = item.as_value()?;
    let mut left = text_of(key.leaf_decor().prefix()).trim_end_matches([' ', '\t']).to_owned();
    left += &comments_inside(value);
    left += &comments_in(value.decor().suffix());
    if let Some(next) = next {
        let mut next = document.key_mut(&next)?;
        left += text_of(next.leaf_decor().prefix());
        next.leaf_decor_mut().set_prefix(left);
    } else {
        left += text_of(Some(document.trailing()));
        document.set_trailing(left);
    }
    Some(())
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
