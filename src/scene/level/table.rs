//! A text with a row on each line, and commas, semicolons, tabs or spaces between its cells.

use super::contents::{Form, Mark};
use super::rows::{Row, Rows, cell_in, has_a_word, is_the_size, not_a_cell};
use crate::language::{Phrase, phrase};

const SEPARATORS: [char; 5] = [',', ';', '\t', '，', '|'];

struct Line<'a> {
    number: usize,
    text: &'a str,
    cells: Row,
    /// The first field that is no cell.
    bad_field: Option<&'a str>,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Row,
    /// It has separators at most.
    Blank,
    Comment,
    Title,
}

/// A title starts a new level.
pub fn find(text: &str) -> Vec<Rows> {
    let lines_with = |separator: char| text.lines().filter(|line| line.trim().contains(separator)).count();
    let filled_lines = text.lines().filter(|line| !line.trim().is_empty()).count();
    let commonest = SEPARATORS.into_iter().rev().max_by_key(|&separator| lines_with(separator));
    let separator = commonest.filter(|&separator| lines_with(separator) * 3 > filled_lines);
    let mut lines =
        Vec::from_iter((1..).zip(text.lines()).map(|(number, text)| Line::read(number, text, separator)));
    if !is_a_table(&lines, separator) {
        return Vec::new();
    }
    pass_over_headings(&mut lines);
    let mut name = "";
    let mut found = Vec::new();
    for part in lines.chunk_by(|one, next| (one.role == Role::Title) == (next.role == Role::Title)) {
        if part[0].role == Role::Title {
            name = part[part.len() - 1].text.trim_matches(|c: char| !c.is_alphanumeric());
        } else {
            found.extend(rows_in(part).map(|rows| Rows { name: name.into(), ..rows }));
        }
    }
    found
}

impl<'a> Line<'a> {
    fn read(number: usize, text: &'a str, separator: Option<char>) -> Self {
        let fields: &mut dyn Iterator<Item = &str> = match separator {
            Some(separator) => &mut text.split(separator),
            None => &mut text.split_whitespace(),
        };
        let (mut cells, mut bad_field, mut bad_count) = (Row::new(), None, 0);
        for field in fields.map(|field| field.trim()) {
            let bare = field.strip_prefix(['"', '\'']).and_then(|rest| rest.strip_suffix(['"', '\'']));
            cells.push(cell_in(bare.unwrap_or(field)).unwrap_or_else(|_| {
                (bad_field, bad_count) = (bad_field.or(Some(field)), bad_count + 1);
                None
            }));
        }
        while cells.pop_if(|cell| cell.is_none()).is_some() {}
        let good_count = cells.iter().flatten().count();
        let role = match (good_count, bad_count) {
            (0, 0) => Role::Blank,
            (_, 1..) if text.trim_start().starts_with(['#', '/']) => Role::Comment,
            // Words may be a title, or damage to a row. They are damage if a row's numbers come before them.
            _ if good_count > bad_count * 2 || good_count >= bad_count && cells[0].is_some() => Role::Row,
            _ => Role::Title,
        };
        Self { number, text, cells, bad_field, role }
    }

    fn has_numbers(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Some(Mark::Number(_))))
    }
}

/// Rows of characters may have commas and spaces in them too.
fn is_a_table(lines: &[Line], separator: Option<char>) -> bool {
    let with = |role| lines.iter().filter(move |line| line.role == role);
    let (rows, wide_rows) =
        (with(Role::Row).count(), with(Role::Row).filter(|row| row.cells.len() > 1).count());
    let are_numbers = with(Role::Row).filter(|row| row.has_numbers()).count() * 2 > rows;
    let are_titles_words = with(Role::Title).chain(with(Role::Comment)).all(|line| has_a_word(line.text));
    let has_its_fields = match separator {
        Some(separator) => {
            are_numbers && separator != '|'
                || are_titles_words && with(Role::Row).all(|row| row.text.contains(separator))
        }
        None => {
            let last_count = with(Role::Row).next_back().map(|row| row.cells.len());
            let is_even = with(Role::Row).skip(1).all(|row| Some(row.cells.len()) == last_count);
            let is_single_spaced = |row: &Line| row.cells.len() > 1 && !row.text.trim().contains("  ");
            let has_a_blank =
                with(Role::Row).flat_map(|row| row.cells.iter().flatten()).any(|mark| mark.is_blank());
            let is_a_row_of_digits = |line: &Line| {
                line.text.trim().len() > 9 && line.text.trim().bytes().all(|byte| byte.is_ascii_digit())
            };
            are_numbers
                && wide_rows + 2 > rows
                && !lines.iter().any(is_a_row_of_digits)
                && (is_even && (has_a_blank || with(Role::Row).all(is_single_spaced))
                    || has_a_blank && with(Role::Row).all(is_single_spaced))
        }
    };
    has_its_fields && wide_rows * 2 > rows && rows >= with(Role::Title).count()
}

/// The first row may be the level's size, or the headings that a spreadsheet or pandas gives to the columns.
fn pass_over_headings(lines: &mut [Line]) {
    let mut rows = Vec::from_iter(lines.iter_mut().filter(|line| line.role == Role::Row));
    let [first, rest @ ..] = &mut rows[..] else { return };
    let Some(columns) = rest.iter().map(|row| row.cells.len()).max() else { return };
    let counts_up = |cells: &mut dyn Iterator<Item = &Option<Mark>>| {
        let cells = Vec::from_iter(cells.copied());
        cells.len() > 2
            && [0, 1].iter().any(|&from| (from..).zip(&cells).all(|(n, &cell)| cell == Some(Mark::Number(n))))
    };
    let has_row_numbers = first.cells[0].is_none()
        && counts_up(&mut first.cells[1..].iter())
        && counts_up(&mut rest.iter().map(|row| &row.cells[0]));
    let is_unlike_the_rest =
        |last: &Option<Mark>| rest.iter().flat_map(|row| &row.cells).all(|cell| cell < last);
    let is_a_heading = has_row_numbers
        || is_the_size(first.text, columns, rest.len())
        || !first.has_numbers()
            && first.cells.len() == columns
            && rest.iter().flat_map(|row| &row.cells).all(|cell| matches!(cell, Some(Mark::Number(_))))
        || columns > 3
            && first.cells.len() == columns
            && counts_up(&mut first.cells.iter())
            && first.cells.last().is_some_and(is_unlike_the_rest);
    if is_a_heading {
        first.role = Role::Comment;
    }
    if has_row_numbers {
        rest.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
}

fn rows_in(lines: &[Line]) -> Option<Rows> {
    // Where empty cells are left blank, a line of bare commas is a row. Where they are written as 0, it is not.
    let leaves_cells_blank = lines.iter().any(|line| line.role == Role::Row && line.cells.contains(&None));
    let is_a_row = |line: &Line| {
        line.role == Role::Row
            || line.role == Role::Blank && leaves_cells_blank && line.text.contains(SEPARATORS)
    };
    let first = lines.iter().position(is_a_row)?;
    let own = &lines[first..=lines.iter().rposition(|line| line.role == Role::Row)?];
    let cells = own.iter().filter(|line| is_a_row(line)).map(|line| line.cells.clone()).collect();
    let form = if own.iter().any(Line::has_numbers) { Form::Numbers } else { Form::Characters };
    let mut rows = Rows::new(form, cells, own[0].number..=own[own.len() - 1].number);
    rows.fault = own
        .iter()
        .filter(|line| is_a_row(line))
        .find_map(|line| Some(not_a_cell(line.number, line.bad_field?)));
    rows.notes.extend(own.iter().find(|line| !is_a_row(line)).map(|line| between_rows(line.number)));
    Some(rows)
}

fn between_rows(number: usize) -> Phrase {
    phrase!("line {number} is no row; the rows below it follow on from those above", number)
}
