mod choices;
mod text;
mod tiled;

use super::{Level, Request};
use crate::geometry::{Bodies, ShapeId};
use crate::language::Phrase;

fn english(phrase: Phrase) -> String {
    phrase.english.to_string()
}

fn level(text: &str) -> Result<Level, String> {
    Level::of_file(text, &|_| None).map_err(english)?.ok_or("no level".into())
}

fn solid(list: &str) -> Request {
    Request { solid: Some(list.into()), ..Request::default() }
}

fn layers(names: &[&str]) -> Request {
    Request { layers: names.iter().map(|&name| name.into()).collect(), ..Request::default() }
}

/// In the notation, with no A.
fn obstacles_in(bodies: &Bodies) -> String {
    Vec::from_iter(bodies.ids().filter(|&id| id != ShapeId::A).map(|id| bodies.shape(id).to_string()))
        .join(" | ")
}

fn read_with(text: &str, request: &Request) -> Result<String, String> {
    let level = level(text)?;
    let scene = request.settled(&level).and_then(|choices| level.scene(&choices)).map_err(english)?;
    Ok(obstacles_in(&scene.bodies))
}

fn read(text: &str) -> Result<String, String> {
    read_with(text, &Request::default())
}

fn notes(text: &str) -> String {
    let level = level(text).unwrap();
    let choices = Request::default().or_guessed(&level).unwrap();
    Vec::from_iter(level.notes_under(&choices).into_iter().map(english)).join("\n")
}

#[track_caller]
fn assert_refused(outcome: Result<String, String>, cause: &str) {
    assert!(outcome.as_ref().is_err_and(|message| message.contains(cause)), "{outcome:?}");
}
