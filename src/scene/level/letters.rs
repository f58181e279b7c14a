//! A text in which each character is a cell.

use std::collections::HashSet;

use super::contents::{Form, Mark};
use super::rows::{Rows, has_a_word, is_the_size, row_of_letters};
use crate::language::{on_line, phrase};

/// A title starts a new level, as in a collection of Sokoban puzzles.
pub fn find(text: &str) -> Vec<Rows> {
    let lines = Vec::from_iter(text.lines());
    let titles = titles_among(&lines);
    let (mut found, mut start) = (Vec::new(), 0);
    for part in titles.chunk_by(|one, next| one == next) {
        let end = start + part.len();
        if !part[0] {
            let title = start.checked_sub(1).map_or("", |above| lines[above]);
            let name = title.trim_matches(|c: char| !c.is_alphanumeric()).into();
            found.extend(rows_in(&lines[start..end], start + 1).map(|rows| Rows { name, ..rows }));
        }
        start = end;
    }
    let rows: usize = found.iter().map(|rows| rows.rows.len()).sum();
    let is_mostly_words = rows < titles.iter().filter(|&&is_a_title| is_a_title).count();
    // A table of measurements, say, which `table` has rejected.
    let is_of_numbers = |line: &&&str| {
        line.contains([',', ';'])
            && line.chars().all(|c| "0123456789.,;-+e ".contains(c))
            && line.contains(char::is_numeric)
    };
    if is_mostly_words || lines.iter().filter(is_of_numbers).count() * 2 > rows { Vec::new() } else { found }
}

/// For each line, whether it is no row. A row may spell a word by chance, but then it is like the rows round it.
fn titles_among(lines: &[&str]) -> Vec<bool> {
    let width = |line: &str| line.chars().count();
    let is_a_comment = |line: &str| line.starts_with("; ") || line.starts_with("// ");
    let wordy = Vec::from_iter(
        lines.iter().map(|line| has_a_word(line) || is_a_comment(line) || has_short_words(line)),
    );
    let plain = || lines.iter().zip(&wordy).filter(|(line, is_wordy)| !**is_wordy && !line.is_empty());
    let letters: HashSet<char> = plain().flat_map(|(line, _)| line.chars().take(1000)).collect();
    let widths: HashSet<usize> = plain().map(|(line, _)| width(line)).collect();
    let is_one_block = lines.len() > 2
        && lines.iter().all(|line| width(line) == width(lines[0]) && line.chars().all(char::is_alphabetic));
    let is_plain = |index: usize| lines.get(index).is_some_and(|line| !line.is_empty() && !wordy[index]);
    let is_like_a_row = |index: usize| {
        let line = lines[index];
        let known = line.chars().filter(|letter| !letter.is_whitespace() && letters.contains(letter)).count();
        let has_known_ends =
            [line.chars().next(), line.chars().last()].iter().flatten().all(|end| letters.contains(end));
        let is_between_rows = index > 0 && is_plain(index - 1) && is_plain(index + 1);
        let is_like_a_title =
            known * 2 < width(line.trim()) && line.contains(|c: char| c.is_lowercase() || c.is_numeric());
        let has_the_one_width = widths.len() == 1 && widths.contains(&width(line));
        line.chars().all(|letter| letters.contains(&letter))
            || has_known_ends && has_the_one_width
            || is_between_rows && !is_like_a_title
    };
    Vec::from_iter((0..lines.len()).map(|index| wordy[index] && !is_one_block && !is_like_a_row(index)))
}

/// As in "by Ana" or "Lv 2".
fn has_short_words(line: &str) -> bool {
    let is_a_word = |word: &str| {
        word.len() > 1
            && word.bytes().all(|byte| byte.is_ascii_alphabetic())
            && word.contains(char::is_lowercase)
            && !word.bytes().all(|byte| byte == word.as_bytes()[0])
    };
    line.split_once(' ')
        .is_some_and(|(first, rest)| is_a_word(first) && rest.starts_with(char::is_alphanumeric))
}

/// An editor may strip the spaces from an empty row, so an empty line between rows is a row.
pub fn rows_in(lines: &[&str], first_line: usize) -> Option<Rows> {
    let mut first = lines.iter().position(|line| !line.is_empty())?;
    let last = lines.iter().rposition(|line| !line.trim().is_empty())?;
    let widest_after = lines[first + 1..].iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let has_empty_lines_above = first > 0 && first_line == 1;
    first += usize::from(first < last && is_the_size(lines[first], widest_after, last - first));
    let mut own = lines[first..=last].to_vec();
    // A file whose line endings were converted twice has an empty line after each row.
    let is_double_spaced =
        own.len() > 3 && own.iter().enumerate().all(|(index, line)| line.is_empty() == (index % 2 == 1));
    own.retain(|line| !is_double_spaced || !line.is_empty());
    let indent = common_indent(&own, '\t');
    let own =
        Vec::from_iter(own.iter().map(|line| line.get(indent..).unwrap_or_default().trim_end_matches('\t')));
    let cells = own.iter().map(|line| row_of_letters(line)).collect();
    let mut rows = Rows::new(Form::Characters, cells, first_line + first..=first_line + last);
    rows.fault = lines[first..=last]
        .iter()
        .position(|line| line.get(indent..).is_some_and(|line| line.trim_end().contains('\t')))
        .map(|index| {
            on_line(
                first_line + first + index,
                phrase!("a tab may stand for any number of cells; write spaces or dots in its place"),
            )
        });
    if has_empty_lines_above {
        rows.notes.push(phrase!(
            "row 0 is line {number}; the empty lines above it are no rows",
            number = first + 1
        ));
    }
    if is_double_spaced {
        rows.notes.push(phrase!("every second line is empty, and those were passed over"));
    }
    close_up(&mut rows);
    rows.is_repetitive().then_some(rows)
}

pub fn common_indent(lines: &[&str], space: char) -> usize {
    let filled = lines.iter().filter(|line| !line.trim().is_empty());
    filled.map(|line| line.len() - line.trim_start_matches(space).len()).min().unwrap_or(0)
}

/// A grid that a program has printed, such as `# . . #`, has a space between its cells.
fn close_up(rows: &mut Rows) {
    let is_spaced = rows.rows.iter().all(|row| {
        row.len() > 2 && row.iter().enumerate().all(|(column, mark)| mark.is_none() == (column % 2 == 1))
    });
    if is_spaced && rows.rows.iter().flatten().any(|&mark| mark == Some(Mark::Letter('.'))) {
        rows.rows.iter_mut().for_each(|row| row.retain(Option::is_some));
        rows.notes.push(phrase!("the spaces between the cells were passed over"));
    }
}
