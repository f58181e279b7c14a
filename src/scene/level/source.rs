//! Rows in source code: a list of strings, a long string, or nested lists of numbers or characters.

use super::contents::Form;
use super::letters::{common_indent, rows_in};
use super::rows::{Row, Rows, cell_in, has_a_word, not_a_cell, row_of_letters, whole_number};
use super::source_tokens::{Token, tokens, unescaped};
use crate::geometry::TileMap;
use crate::language::{Phrase, phrase};

/// A value in a list.
#[derive(Clone, Copy)]
struct Item<'a> {
    line: usize,
    text: &'a str,
    is_quoted: bool,
}

enum SourceRow<'a> {
    Text(Item<'a>),
    List(Vec<Item<'a>>),
}

struct Bracket {
    /// It holds a function's arguments or an index, so its numbers are no row.
    is_a_call: bool,
    rows_before: usize,
}

#[derive(Default)]
struct Finder<'a> {
    brackets: Vec<Bracket>,
    /// The values since the last bracket or sign.
    items: Vec<Item<'a>>,
    /// What the rows are assigned to.
    name: Option<Item<'a>>,
    rows: Vec<SourceRow<'a>>,
    /// The first line among the rows on which code works a row out, as in `[1] * 20`.
    computed: Option<usize>,
    found: Vec<Rows>,
}

/// Each variable that holds rows is a level.
pub fn find(text: &str) -> Vec<Rows> {
    const DEEPEST: usize = 64;
    const MOST_TOKENS: usize = 8 * TileMap::MOST_CELLS;
    let mut finder = Finder::default();
    // The last word, and the last word before a type, which is the name in `const MAP: [&str; 9] =`.
    let (mut word, mut typed_name): (Option<Item>, Option<Item>) = (None, None);
    let (mut follows_a_name, mut previous) = (false, Token::Other);
    for (count, (line, token)) in tokens(text).enumerate() {
        if count > MOST_TOKENS || finder.brackets.len() > DEEPEST {
            return Vec::new();
        }
        let is_in_a_call = finder.is_in_a_call();
        let mut is_a_name = false;
        let computes =
            matches!((previous, token), (_, Token::Times | Token::Word("for")) | (Token::Close, Token::Plus));
        if computes && !finder.brackets.is_empty() && !is_in_a_call {
            finder.computed.get_or_insert(line);
        }
        match token {
            Token::Word(text) => {
                let item = Item { line, text, is_quoted: false };
                is_a_name = text.starts_with(|c: char| c.is_alphabetic() || c == '_') && text != "return";
                word = if is_a_name && !is_in_a_call { Some(item) } else { word };
                // Outside a list, a word is a part of a statement. It may also be the prefix of a string.
                if !is_a_name || !finder.brackets.is_empty() && !is_in_a_call {
                    finder.items.push(item);
                }
            }
            Token::Text(text) => {
                finder.items.pop_if(|prefix| follows_a_name && !prefix.is_quoted);
                finder.items.push(Item { line, text, is_quoted: true });
            }
            Token::Comma => {}
            Token::Open(bracket) => {
                finder.items.pop_if(|name| follows_a_name && !name.is_quoted);
                finder.end_list();
                let is_a_call = follows_a_name && bracket != '{';
                finder.brackets.push(Bracket { is_a_call, rows_before: finder.rows.len() });
            }
            Token::Close => {
                finder.close_list();
                // The second index of `map[2][3]` follows the first.
                is_a_name = is_in_a_call;
                if finder.brackets.pop().is_some_and(|bracket| finder.rows.len() >= bracket.rows_before + 2) {
                    finder.end_level();
                }
            }
            Token::Colon => {
                let key = finder.items.pop().filter(|key| key.is_quoted).or(word);
                typed_name = typed_name.filter(|name| name.line == line).or(key);
                finder.assign_to(key);
            }
            Token::Equals => {
                finder.items.pop_if(|name| follows_a_name && !name.is_quoted);
                finder.assign_to(typed_name.take().filter(|name| name.line == line).or(word));
            }
            Token::Plus | Token::Times | Token::Other => finder.end_list(),
        }
        (follows_a_name, previous) = (is_a_name, token);
    }
    finder.end_list();
    finder.end_level();
    finder.found
}

impl<'a> Finder<'a> {
    fn is_in_a_call(&self) -> bool {
        self.brackets.last().is_some_and(|bracket| bracket.is_a_call)
    }

    /// Rows may be added to one variable by several statements.
    fn assign_to(&mut self, name: Option<Item<'a>>) {
        self.end_list();
        if name.map(|name| name.text) != self.name.map(|name| name.text) {
            self.end_level();
            self.name = name;
        }
    }

    /// Names that no bracket closes belong to a statement, and are no row.
    fn end_list(&mut self) {
        if self.items.iter().all(|item| !item.is_quoted && whole_number(item.text).is_none()) {
            self.items.clear();
        }
        self.close_list();
    }

    fn close_list(&mut self) {
        let items = std::mem::take(&mut self.items);
        let is_short = |item: &Item| {
            item.text.chars().nth(1).is_none()
                || item.text.starts_with('-') && whole_number(item.text).is_some()
        };
        let is_a_cell = |item: &Item| !item.is_quoted || is_short(item) || whole_number(item.text).is_some();
        let are_cells =
            items.iter().all(is_a_cell) && items.iter().any(|item| !item.is_quoted || is_short(item));
        let may_be_a_row = items.len() > 1 || !self.rows.is_empty() && self.brackets.len() > 1;
        if !are_cells {
            self.rows.extend(items.into_iter().filter(|item| item.is_quoted).map(SourceRow::Text));
        } else if may_be_a_row && !self.is_in_a_call() {
            self.rows.push(SourceRow::List(items));
        }
    }

    fn end_level(&mut self) {
        let (rows, computed) = (std::mem::take(&mut self.rows), self.computed.take());
        self.brackets.iter_mut().for_each(|bracket| bracket.rows_before = 0);
        let (mut texts, mut lists) = (Vec::new(), Vec::new());
        for row in &rows {
            match row {
                SourceRow::Text(text) => texts.push(*text),
                SourceRow::List(list) => lists.push(&list[..]),
            }
        }
        let level = if texts.len() > lists.len() { of_texts(&texts) } else { of_lists(lists) };
        let Some(mut level) = level.filter(|level| level.rows.len() > 1 && level.is_repetitive()) else {
            return;
        };
        if let Some(line) = computed {
            level.fault = Some(phrase!(
                "line {line} works a row out, and the lab runs no code; print the level, and open what is printed",
                line
            ));
        }
        if let Some(name) = self.name {
            // Several levels in one list have one name, so the later ones are numbered.
            let is_first = self.found.last().is_none_or(|last| *last.lines.start() < name.line);
            if is_first {
                (level.name, level.lines) =
                    (name.text.into(), name.line.min(*level.lines.start())..=*level.lines.end());
            }
        }
        self.found.push(level);
    }
}

fn of_texts(texts: &[Item]) -> Option<Rows> {
    let plain = Vec::from_iter(texts.iter().map(|item| unescaped(item.text)));
    let lines =
        Vec::from_iter(plain.iter().flat_map(|text| if text.is_empty() { "\n" } else { text }.lines()));
    let (first, last) = (texts[0], texts[texts.len() - 1]);
    // Rows may spell words by chance, but a list of words is seldom a block with straight sides.
    let is_a_block =
        lines.len() > 3 && lines.iter().all(|line| line.len() == lines[0].len() && line.len() > 5);
    let is_of_words =
        |line: &&&str| has_a_word(line) && (!is_a_block || line.contains(|c: char| c.is_ascii_digit()));
    if lines.iter().filter(is_of_words).count() * 2 > lines.iter().filter(|line| !line.is_empty()).count() {
        return None;
    }
    let place = first.line..=last.line + last.text.matches('\n').count();
    if texts.len() > 1 {
        return Some(Rows::new(Form::Characters, lines.into_iter().map(row_of_letters).collect(), place));
    }
    // A long string whose closing quotes are indented is indented with the code round it.
    let is_indented =
        first.text.rsplit_once('\n').is_some_and(|(_, end)| !end.is_empty() && end.trim().is_empty());
    let indent = if is_indented { common_indent(&lines, ' ') } else { 0 };
    let lines = Vec::from_iter(lines.iter().map(|line| line.get(indent..).unwrap_or_default()));
    let opening = usize::from(lines.first() == Some(&""));
    Some(Rows { lines: place, ..rows_in(&lines[opening..], first.line + opening)? })
}

fn of_lists(mut lists: Vec<&[Item]>) -> Option<Rows> {
    // A flat array has a row on each line.
    if let [only] = lists[..] {
        lists = only.chunk_by(|one, next| one.line == next.line).collect();
    }
    let place = lists.first()?.first()?.line..=lists.last()?.last()?.line;
    let (mut fault, mut bad_count): (Option<Phrase>, usize) = (None, 0);
    let mut cell = |item: &Item| {
        cell_in(item.text).unwrap_or_else(|_| {
            fault.get_or_insert_with(|| not_a_cell(item.line, item.text));
            bad_count += 1;
            None
        })
    };
    let rows: Vec<Row> = lists.iter().map(|list| list.iter().map(&mut cell).collect()).collect();
    let items = || lists.iter().copied().flatten();
    let form =
        if items().any(|item| whole_number(item.text).is_some()) { Form::Numbers } else { Form::Characters };
    let rows = Rows { fault, ..Rows::new(form, rows, place) };
    let are_points = rows.columns() <= 2;
    let are_colours = rows.columns() <= 4 && items().any(|item| item.text == "255");
    (bad_count * 4 <= items().count() && !are_points && !are_colours).then_some(rows)
}
