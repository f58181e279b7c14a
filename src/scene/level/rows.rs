//! Rows of cells that were found in a text, and the level that they make.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

use super::contents::{Cells, Contents, Form, Layer, Level, Mark};
use crate::geometry::{Point, TileMap};
use crate::language::{Phrase, excerpt, on_line, phrase};

pub type Row = Vec<Option<Mark>>;

/// One level's rows.
pub struct Rows {
    /// Its variable or its title, if it has one.
    pub name: String,
    pub form: Form,
    pub rows: Vec<Row>,
    /// Counted from 1.
    pub lines: RangeInclusive<usize>,
    /// The first cell that could not be read. It is an error only if the rest is a level.
    pub fault: Option<Phrase>,
    pub notes: Vec<Phrase>,
}

/// A whole number, a single character or nothing. NumPy writes 1 as `1.` or `1.0e+00`.
pub fn cell_in(field: &str) -> Result<Option<Mark>, NotACell> {
    let field = field.trim();
    let mut letters = field.chars();
    match (letters.next(), letters.next()) {
        (None, _) => Ok(None),
        (Some(digit @ '0'..='9'), None) => Ok(Some(Mark::Number(digit as i32 - '0' as i32))),
        (Some(digit @ '０'..='９'), None) => Ok(Some(Mark::Number(digit as i32 - '０' as i32))),
        (Some(letter), None) => Ok(Mark::of_letter(letter)),
        _ => whole_number(field).map(|number| Some(Mark::of_number(number))).ok_or(NotACell),
    }
}

pub struct NotACell;

pub fn whole_number(text: &str) -> Option<i64> {
    let number = match text.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok()?.into(),
        None => text.replace('−', "-").parse::<f64>().ok()?,
    };
    (number.fract() == 0.0 && number.abs() <= u32::MAX.into()).then_some(number as i64)
}

pub fn not_a_cell(line: usize, field: &str) -> Phrase {
    let field = excerpt(field);
    on_line(line, phrase!("\"{field}\" is no cell; a cell is a whole number or a single character", field))
}

/// Emoji may be followed by a selector, which takes no cell.
pub fn row_of_letters(text: &str) -> Row {
    text.chars().filter(|&letter| letter != '\u{FE0F}').map(Mark::of_letter).collect()
}

/// Whether a line holds what looks like a word of a language. Cells repeat, and letters in words seldom do.
pub fn has_a_word(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|run| {
        let letters = Vec::from_iter(run.chars().take(40).flat_map(char::to_lowercase));
        let fewest = if run.is_ascii() { 3 } else { 2 };
        letters.len() >= fewest
            && BTreeSet::from_iter(&letters).len() >= fewest
            && !letters.windows(3).any(|three| three[0] == three[1] && three[1] == three[2])
    })
}

/// Some games start a level's file with its width and its height.
pub fn is_the_size(line: &str, columns: usize, rows: usize) -> bool {
    let numbers = line.split([' ', '\t', ',', ';', 'x']).filter(|part| !part.is_empty()).map(str::parse);
    let numbers: Result<Vec<usize>, _> = numbers.take(3).collect();
    columns > 2 && numbers.is_ok_and(|numbers| numbers == [columns, rows] || numbers == [rows, columns])
}

impl Rows {
    pub fn new(form: Form, rows: Vec<Row>, lines: RangeInclusive<usize>) -> Self {
        Self { name: String::new(), form, rows, lines, fault: None, notes: Vec::new() }
    }

    pub fn columns(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Whether it has few kinds of cell for its size, as a level has and a sentence or a list of colours has not.
    pub fn is_repetitive(&self) -> bool {
        let cells = || self.rows.iter().flatten().take(TileMap::MOST_CELLS);
        let kinds = HashSet::<_>::from_iter(cells()).len();
        self.columns() >= 2 && kinds * 2 <= cells().count() && cells().any(Option::is_some)
    }

    fn into_layer(mut self, number: usize) -> Result<Layer, Phrase> {
        let columns = self.columns();
        self.fault.map_or(Ok(()), Err)?;
        TileMap::check_size(columns, self.rows.len())?;
        let short_row = self.rows.iter().position(|row| row.len() < columns && row.last() > Some(&None));
        if let Some(row) = short_row
            .filter(|_| self.form == Form::Numbers && !self.rows.iter().flatten().any(Option::is_none))
        {
            let count = self.rows[row].len();
            self.notes.push(phrase!(
                "row {row} has {count} of {columns} cells; short rows are empty at the end",
                row,
                count,
                columns
            ));
        }
        self.rows.iter_mut().for_each(|row| row.resize(columns, None));
        let cells = Cells::new(Point::default(), columns, with_digits_as_numbers(self.rows.concat()));
        if [0, -1].iter().all(|&number| cells.counts().contains_key(&Mark::Number(number))) {
            self.notes.push(phrase!("both 0 and -1 are empty unless you make them solid; in a CSV file from Tiled, 0 is the first tile"));
        }
        let name = if self.name.is_empty() { number.to_string() } else { excerpt(&self.name) };
        Ok(Layer { name, contents: Contents::Cells(cells), notes: self.notes })
    }
}

/// In a row such as `100001`, 0 is empty as it is in other rows of numbers.
fn with_digits_as_numbers(marks: Row) -> Row {
    let as_number = |mark: &Option<Mark>| match mark {
        Some(Mark::Letter(letter)) if *letter != '.' => {
            letter.to_digit(10).map(|digit| Some(Mark::Number(digit as i32)))
        }
        other => Some(*other),
    };
    marks.iter().map(as_number).collect::<Option<Row>>().unwrap_or(marks)
}

/// There is at least one set of rows, and they are in the order of the text.
pub fn level_of(text: &str, found: Vec<Rows>) -> Result<Level, Phrase> {
    if found.len() > Level::MOST_LAYERS {
        return Err(Level::too_many_layers());
    }
    let (form, notes) = (found[0].form, Vec::from_iter(lines_passed_over(text, &found)));
    let mut layers: Vec<Layer> = Vec::new();
    let mut cells = 0;
    for (number, rows) in (1..).zip(found) {
        let layer = rows.into_layer(number)?;
        cells += layer.cells().map_or(0, |cells| cells.marks().len());
        check_cells_in_all(cells)?;
        layers.push(layer);
    }
    Ok(Level { form, layers, cell_size: None, start: None, notes })
}

/// The limit for all the layers of a file together, chosen or not.
const MOST_CELLS_IN_ALL: usize = 16 * TileMap::MOST_CELLS;

pub fn check_cells_in_all(count: usize) -> Result<(), Phrase> {
    if count > MOST_CELLS_IN_ALL {
        return Err(phrase!(
            "the file holds more than {most} cells in all, and a map may have {each}",
            most = MOST_CELLS_IN_ALL,
            each = TileMap::MOST_CELLS
        ));
    }
    Ok(())
}

fn lines_passed_over(text: &str, found: &[Rows]) -> Option<Phrase> {
    let is_read = |number: &usize| {
        let next = found.partition_point(|rows| rows.lines.end() < number);
        found.get(next).is_some_and(|rows| rows.lines.contains(number))
    };
    let mut others = (1..)
        .zip(text.lines())
        .filter(|(number, line)| !is_read(number) && line.contains(char::is_alphanumeric));
    let (number, line) = others.next()?;
    let line = excerpt(line);
    Some(match others.count() {
        0 => phrase!("line {number} was passed over: {line}", number, line),
        more => phrase!("line {number} and {more} more were passed over: {line}", number, more, line),
    })
}
