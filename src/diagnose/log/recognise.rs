//! Tells a log from shapes, a scene or a level.

use crate::language::printable;
use crate::scene::level::Level;
use crate::scene::notation::{Conventions, Line, LineReader, Reader};

const LINES_LOOKED_AT: usize = 400;

/// Whether a paste, or the start of a file, is a log and not shapes, a scene or a level.
pub fn is_a_log(text: &str) -> bool {
    let text = text.trim_start_matches('\u{FEFF}').trim_start();
    let is_markup = ["<?xml", "<map", "<svg", "<!"].iter().any(|start| text.starts_with(start));
    if is_markup || !text.trim_end().contains('\n') {
        return false;
    }
    let mut reader = LineReader::under(Conventions::default());
    let (mut has_a_level, mut numbered, mut frames) = (false, 0, Vec::new());
    for text in text.lines().take(LINES_LOOKED_AT).filter(|line| !is_of_a_scene(line.trim())) {
        let line = reader.read(&printable(text));
        if line.bodies.is_empty() {
            continue;
        }
        // In code, `level = [Rect(…), …]` is a variable.
        let is_a_level = line.markers.is_a_level && !text.contains("level =");
        numbered += usize::from(line.markers.number.is_some());
        if numbered >= 2 || has_a_level && line.markers.are_of_a_frame() {
            return true;
        }
        has_a_level |= is_a_level;
        frames.extend((!is_a_level).then_some(line));
    }
    repeat_their_bodies(&frames)
        && Reader::default().shapes(text).is_err()
        && !matches!(Level::of_paste(text), Ok(Some(_)))
}

/// A comment, a TOML key with a string or a list, or a string in such a list.
fn is_of_a_scene(line: &str) -> bool {
    let is_a_key = |(key, value): (&str, &str)| {
        key.trim().chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
            && value.trim_start_matches([' ', '[']).starts_with(['"', '\''])
    };
    line.starts_with(['#', '"', '\'']) || line.split_once('=').is_some_and(is_a_key)
}

fn repeat_their_bodies(frames: &[Line]) -> bool {
    let sketch =
        |line: &Line| Vec::from_iter(line.bodies.iter().map(|body| (body.name.clone(), body.shape.kind())));
    let sketches = Vec::from_iter(frames.iter().map(sketch));
    let a_comes_again = |(index, sketch): (usize, &Vec<(Option<_>, _)>)| {
        sketch[0].0.is_some() && sketches[..index].iter().any(|earlier| earlier[0] == sketch[0])
    };
    let are_alike = sketches.len() > 1 && sketches.iter().all(|sketch| *sketch == sketches[0]);
    let are_marked = frames.iter().all(|line| line.markers.are_of_a_frame());
    sketches.iter().enumerate().any(a_comes_again) || are_alike && (sketches[0].len() > 1 || are_marked)
}
