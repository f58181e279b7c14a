//! A text with a row on each line, and commas, semicolons, tabs or spaces between its cells.

use super::contents::{Form, Mark};
use super::rows::{Row, Rows, cell_in, has_a_word, is_the_size, not_a_cell};
use crate::language::{Phrase, phrase};

const SEPARATORS: [char; 4] = [',', ';', '\t', '，'];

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
        // A spreadsheet's error, such as #REF!, starts as a comment does.
        let start = text.trim_start();
        let is_a_comment = start.starts_with("# ")
            || start.starts_with("//")
            || start.starts_with('#') && good_count <= bad_count;
        let role = match (good_count, bad_count) {
            (0, 0) => Role::Blank,
            (_, 1..) if is_a_comment => Role::Comment,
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

fn with_role<'a>(role: Role, lines: &'a [Line]) -> Vec<&'a Line<'a>> {
    lines.iter().filter(|line| line.role == role).collect()
}

/// Rows of characters may have commas and spaces in them too.
fn is_a_table(lines: &[Line], separator: Option<char>) -> bool {
    let [rows, titles, comments] = [Role::Row, Role::Title, Role::Comment].map(|role| with_role(role, lines));
    let are_most =
        |is_so: &dyn Fn(&Line) -> bool| rows.iter().filter(|row| is_so(row)).count() * 2 > rows.len();
    let has_its_fields = match separator {
        None if !are_most(&|row| row.has_numbers()) => false,
        Some(separator) => {
            let are_the_others_words = titles.iter().chain(&comments).all(|line| has_a_word(line.text));
            are_most(&|row| row.has_numbers())
                || are_the_others_words && rows.iter().all(|row| row.text.contains(separator))
        }
        None => {
            do_spaces_separate_the_cells(&rows) && !titles.iter().any(|title| is_a_row_of_digits(title.text))
        }
    };
    has_its_fields && are_most(&|row| row.cells.len() > 1) && rows.len() >= titles.len()
}

/// It is too long to be one number.
fn is_a_row_of_digits(text: &str) -> bool {
    text.len() > 9 && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// In `1 0 1` they do. In `1   1` under `11111`, each space is an empty cell.
fn do_spaces_separate_the_cells(rows: &[&Line]) -> bool {
    let has_a_blank = rows.iter().flat_map(|row| row.cells.iter().flatten()).any(|mark| mark.is_blank());
    let are_single = rows.iter().all(|row| row.cells.len() > 1 && !row.text.trim().contains("  "));
    // The first may be the level's size.
    let are_equally_long = rows[1..].windows(2).all(|two| two[0].cells.len() == two[1].cells.len());
    let signs = [has_a_blank, are_single, are_equally_long];
    signs.into_iter().filter(|&sign| sign).count() >= 2 && rows[1..].iter().all(|row| row.cells.len() > 1)
}

/// The first row may be the level's size, or the headings that a spreadsheet or pandas gives to the columns.
fn pass_over_headings(lines: &mut [Line]) {
    let mut rows = Vec::from_iter(lines.iter_mut().filter(|line| line.role == Role::Row));
    let [first, rest @ ..] = &mut rows[..] else { return };
    let Some(columns) = rest.iter().map(|row| row.cells.len()).max() else { return };
    let below = || rest.iter().flat_map(|row| &row.cells);
    let are_letters_above_numbers =
        !first.has_numbers() && below().all(|cell| matches!(cell, Some(Mark::Number(_))));
    let are_column_numbers =
        columns > 3 && counts_up(&first.cells) && below().all(|cell| Some(cell) < first.cells.last());
    let has_row_numbers = first.cells[0].is_none()
        && counts_up(&first.cells[1..])
        && counts_up(&Vec::from_iter(rest.iter().map(|row| row.cells[0])));
    let are_headings = first.cells.len() == columns && (are_letters_above_numbers || are_column_numbers);
    if are_headings || has_row_numbers || is_the_size(first.text, columns, rest.len()) {
        first.role = Role::Comment;
    }
    if has_row_numbers {
        rest.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
}

/// From 0 or from 1.
fn counts_up(cells: &[Option<Mark>]) -> bool {
    let starts_at =
        |first: i32| (first..).zip(cells).all(|(number, &cell)| cell == Some(Mark::Number(number)));
    cells.len() > 2 && (starts_at(0) || starts_at(1))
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
