//! `tiles X Y W H ROW ROW …`. Rows are not made of tokens, so a map is cut out of a text before the rest is read.

use std::ops::Range;

use super::conventions::{Doubt, Part, Reading};
use super::digits;
use super::messages::expecting;
use crate::geometry::{Kind, Point, Rect, Shape, Tile, TileMap, Vector};
use crate::language::{Phrase, excerpt, phrase};

/// Where the word stands before a number, so that a variable of that name is no map.
fn keyword_in(text: &str) -> Option<usize> {
    let keyword = Kind::Tiles.keyword();
    text.match_indices(keyword).map(|(at, _)| at).find(|&at| {
        let after = &text[at + keyword.len()..];
        let digits = after.trim_start().trim_start_matches(['-', '+', '.']);
        !text[..at].ends_with(is_of_a_name)
            && after.starts_with(char::is_whitespace)
            && digits.starts_with(|c: char| c.is_ascii_digit())
    })
}

/// Where the first map stands in a text, with its name if it has one. It ends with the last line that has rows.
pub fn find(text: &str) -> Option<Range<usize>> {
    let at = keyword_in(text)?;
    let line_start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let start = if name_in(&text[line_start..at]).is_some() { line_start } else { at };
    let mut lines = text[at..].split_inclusive('\n');
    let first = lines.next().map_or(0, str::len);
    // A line with no digit cannot be another shape, so it is taken for rows, and a mistake in it is named.
    let is_of_the_map = |line: &&str| {
        let rows = line.split("moving").next().unwrap_or_default();
        !rows.contains(|c: char| c.is_ascii_digit())
    };
    Some(start..at + first + lines.take_while(is_of_the_map).map(str::len).sum::<usize>())
}

fn is_of_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// `walls`, `walls =` or `walls:`.
fn name_in(text: &str) -> Option<&str> {
    let name = text.trim().trim_end_matches(['=', ':']).trim_end();
    (name.starts_with(char::is_alphabetic) && name.chars().all(is_of_a_name)).then_some(name)
}

/// The text is what `find` has found.
pub fn read(text: &str) -> Result<Part, Phrase> {
    let at = keyword_in(text).unwrap_or(0);
    let words = text[at..].split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let (words, mut rounding) = (Vec::from_iter(words.skip(1)), None);
    let mut vector = |x: &str, y: &str| -> Result<Vector, Phrase> {
        let mut number = |text| {
            digits::read_noting(text, &mut rounding).map_err(|cause| expecting(cause, &Kind::Tiles.form()))
        };
        Ok(Vector::new(number(x)?, number(y)?))
    };
    let [x, y, width, height, rest @ ..] = &words[..] else {
        return Err(expecting(phrase!("a tile map needs 4 numbers and then its rows"), &Kind::Tiles.form()));
    };
    let first_cell = Rect { corner: Point::default().moved(vector(x, y)?), size: vector(width, height)? };
    let (rows, motion) = match rest {
        [rows @ .., "moving", x, y] => (rows, Some(vector(x, y)?)),
        rows => (rows, None),
    };
    let rows: Result<Vec<_>, _> =
        rows.iter().enumerate().map(|(number, row)| tiles_of(number, row)).collect();
    let shape = Shape::Tiles(TileMap::new(first_cell, &rows?)?);
    let reading = name_in(&text[..at]).map(|name| Reading {
        shape: shape.clone(),
        name: Some(name.into()),
        how: Kind::Tiles.name(),
        doubt: Doubt::None,
        library: None,
    });
    Ok(Part { motion, rounding, reading, ..Part::plain(shape) })
}

fn tiles_of(number: usize, row: &str) -> Result<Vec<Tile>, Phrase> {
    let tile = |letter: char| {
        Tile::ALL.into_iter().find(|tile| tile.letter() == letter.to_ascii_uppercase()).ok_or_else(|| {
            phrase!(
                "row {number}, \"{row}\", has \"{letter}\"; X is solid, . is empty and - is one-way",
                number,
                row = excerpt(row),
                letter = excerpt(&letter.to_string())
            )
        })
    };
    row.chars().map(tile).collect()
}
