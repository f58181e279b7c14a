//! Which form of level a text has, if any.

use std::collections::BTreeSet;

use super::contents::{Contents, Form, Layer, Level, Mark, Neighbours};
use super::rows::{Rows, level_of};
use super::{letters, source, table};
use crate::geometry::{BadMap, TileMap};
use crate::language::{Phrase, phrase};
use crate::scene::notation::{Reader, Shapes};
use crate::scene::read::without_fence;
use crate::scene::{Pasted, Scene};

type Finder = fn(&str) -> Vec<Rows>;

impl Level {
    /// `None` if the text is no level. Its lines end with `\n`.
    pub fn of_file(text: &str, neighbours: Neighbours) -> Result<Option<Self>, Phrase> {
        if let Some(level) = of_an_editor(text, neighbours)? {
            Ok(Some(level))
        } else if Pasted::is_a_scene(text) || is_markup(text) {
            Ok(None)
        } else if Reader::has_a_tile_map(text) {
            of_notation(text).map(Some)
        } else {
            let found = rows_in(text)?;
            (!found.is_empty()).then(|| level_of(text, found)).transpose()
        }
    }

    /// `None` if the text is no level, or is more likely meant as shapes.
    pub fn of_paste(text: &str) -> Result<Option<Self>, Phrase> {
        if text.len() > Self::LARGEST_FILE {
            return Ok(None);
        }
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        let text =
            if text.starts_with("```") { without_fence(&text).trim_start_matches('\n') } else { &text };
        if let Some(level) = of_an_editor(text, &|_| None)? {
            return Ok(Some(level));
        }
        if Pasted::is_a_scene(text) || is_markup(text) || Reader::has_a_tile_map(text) {
            return Ok(None);
        }
        let found = rows_in(text)?;
        let is_a_level = match found.iter().map(likeness).max() {
            Some(Likeness::Sure) => true,
            Some(Likeness::Possible) => Pasted::read(text, &mut Reader::default()).is_err(),
            Some(Likeness::Unlikely) | None => false,
        };
        is_a_level.then(|| level_of(text, found)).transpose()
    }

    pub fn none_found() -> Phrase {
        phrase!(
            "no level was found; a level is rows of characters, rows of whole numbers, or a Tiled .tmx map"
        )
    }
}

fn is_markup(text: &str) -> bool {
    ["<?xml", "<!", "<svg", "<html", "<map", "<tileset", "<object"]
        .iter()
        .any(|tag| text.trim_start().starts_with(tag))
}

/// Reads a level editor's file, or says how to save it in a form that can be read.
#[cfg_attr(target_arch = "wasm32", allow(unused_variables))]
fn of_an_editor(text: &str, neighbours: Neighbours) -> Result<Option<Level>, Phrase> {
    let has = |word: &str| text.contains(word);
    if is_markup(text) {
        let mut tags = text.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!']));
        return match tags.next().and_then(|tag| tag.split([' ', '\n', '\t', '>', '/']).next()) {
            #[cfg(not(target_arch = "wasm32"))]
            Some("map") => super::tmx::read(text, neighbours).map(Some),
            Some("tileset") => {
                Err(phrase!("this is a Tiled tileset, and not a map; open the .tmx file that uses it"))
            }
            _ => Ok(None),
        };
    }
    if has("\"layerInstances\"") || has("\"LDtk Project JSON\"") {
        Err(phrase!(
            "LDtk's files are not read; turn on its Super Simple Export, and open the .csv file of an IntGrid layer"
        ))
    } else if has("tilewidth") && has("layers") && has("orientation") {
        Err(phrase!("Tiled's JSON, Lua and JavaScript maps are not read; in Tiled, save the map as .tmx"))
    } else {
        Ok(None)
    }
}

fn of_notation(text: &str) -> Result<Level, Phrase> {
    let lines = Vec::from_iter(text.lines().map(Reader::uncommented));
    let shapes = match Reader::default().shapes(&lines.join("\n"))? {
        Shapes::One(map) => vec![map],
        Shapes::Several(bodies) => bodies.ids().skip(1).map(|id| bodies.body(id).clone()).collect(),
    };
    let cell_size =
        shapes.iter().find_map(|body| body.shape.tile_map()).map(|map| map.grid().first_cell.bounds());
    let cell_size = cell_size.map(|cell| cell.low().to(cell.high()));
    let layers = vec![Layer { name: "1".into(), contents: Contents::Shapes(shapes), notes: Vec::new() }];
    Ok(Level { form: Form::Notation, layers, cell_size, start: None, notes: Vec::new() })
}

fn rows_in(text: &str) -> Result<Vec<Rows>, Phrase> {
    check_size(text)?;
    let starts_with = |marks: &[char]| text.lines().any(|line| line.trim_start().starts_with(marks));
    let opens_a_list =
        |line: &str| line.split_once(['=', ':']).is_some_and(|(_, value)| value.contains(['[', '{', '(']));
    let has_lists = starts_with(&['[', '{', '(']) || text.lines().any(opens_a_list);
    let has_strings = text.contains(['"', '\'', '`', '“', '‘'])
        && (starts_with(&['"', '\'', '`', '“', '‘'])
            || text.lines().any(|line| line.contains(['=', '(']) && line.contains(char::is_lowercase)));
    // A table's fields may have quotes, so strings alone do not make it source code.
    let finders: [(bool, Finder); 4] = [
        (has_lists, source::find),
        (true, table::find),
        (has_strings && !has_lists, source::find),
        (true, letters::find),
    ];
    let found = finders.iter().filter(|(applies, _)| *applies).map(|(_, find)| find(text));
    Ok(found.into_iter().find(|found| !found.is_empty()).unwrap_or_default())
}

/// A text that is far too large is refused from a rough count, before each of its cells takes memory.
fn check_size(text: &str) -> Result<(), Phrase> {
    /// In bytes. NumPy writes a number in 25.
    const LONGEST_CELL: usize = 28;
    if text.len() <= Scene::LARGEST_FILE {
        return Ok(());
    }
    let cells_in = |line: &str| match line.bytes().filter(|byte| matches!(byte, b',' | b';' | b'\t')).count()
    {
        0 if line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(' ') => {
            line.split_ascii_whitespace().count()
        }
        0 => line.chars().count().max(1),
        separators => (separators + usize::from(!line.ends_with([',', ';']))).max(line.len() / LONGEST_CELL),
    };
    let (mut columns, mut rows, mut cells) = (0, 0, 0);
    for count in text.lines().map(cells_in) {
        (columns, rows, cells) = (columns.max(count), rows + 1, cells + count);
    }
    if cells > 2 * TileMap::MOST_CELLS {
        let cause = Phrase::from(BadMap::TooManyCells { columns, rows });
        return Err(phrase!(
            "the text is larger than the limit of 1 MB for a scene, and too large for a level: {cause}",
            cause
        ));
    }
    Ok(())
}

/// How much some pasted rows look like a level, and not like the numbers of shapes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Unlikely,
    Possible,
    Sure,
}

/// A rect has 4 numbers and a capsule 5, and coordinates are seldom all under 10 or all alike.
fn likeness(found: &Rows) -> Likeness {
    let (columns, rows) = (found.columns(), found.rows.len());
    let marks = || found.rows.iter().flatten().flatten().take(TileMap::MOST_CELLS);
    let kinds = BTreeSet::from_iter(marks()).len();
    let is_small = |mark: &Mark| matches!(mark, Mark::Number(-1..=9) | Mark::Letter(_));
    let is_a_digit = |mark: &Mark| matches!(mark, Mark::Letter('0'..='9'));
    match found.form {
        _ if rows < 2 || !found.is_repetitive() => Likeness::Unlikely,
        Form::Characters if !marks().any(is_a_digit) && rows >= 4 && columns >= 6 => Likeness::Sure,
        Form::Characters if !marks().any(is_a_digit) => Likeness::Possible,
        Form::Characters if kinds <= 4 || rows > 4 && kinds * 8 <= marks().count() => Likeness::Possible,
        Form::Characters => Likeness::Unlikely,
        _ if found.fault.is_some() && (rows < 4 || columns < 6) => Likeness::Unlikely,
        _ if columns >= 3 && rows >= 3 && kinds <= 3 && marks().all(is_small) && found.fault.is_none() => {
            Likeness::Sure
        }
        _ if columns >= 7 && rows >= 5 && kinds * 4 <= marks().count() && found.fault.is_none() => {
            Likeness::Sure
        }
        _ if columns >= 5 || columns >= 3 && marks().all(is_small) => Likeness::Possible,
        _ => Likeness::Unlikely,
    }
}
