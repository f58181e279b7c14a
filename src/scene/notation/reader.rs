//! Text to numbers and shapes.

use super::conventions::{Conventions, Meaning, Part, Reading, Refusal};
use super::library::Library;
use super::messages::{expecting, not_a_number, second_shape, unreadable, with_comma_hint};
use super::tokens::{self, Token};
use super::{digits, paste, plain, tiles, words};
use crate::geometry::{Bodies, Body, Kind, Number, Point, Shape, Vector, YAxis};
use crate::language::{Phrase, phrase};

/// Reads what is not in plain form. Only the function that a program names is linked into it.
type OtherForms = fn(&[Token], Conventions) -> Result<Vec<Part>, Refusal>;

/// The one parser. It remembers the first number that it had to round, for one warning.
pub struct Reader {
    pub rounding: Option<Phrase>,
    pub conventions: Conventions,
    /// In the order read. Whoever reads many lines takes these, and the notes, after each.
    pub readings: Vec<Reading>,
    /// What was passed over, or may have been meant otherwise.
    pub notes: Vec<Phrase>,
    other_forms: OtherForms,
}

impl Default for Reader {
    fn default() -> Self {
        Self { other_forms: paste::find_all, ..Self::plain() }
    }
}

impl Reader {
    pub const LONGEST_LINE: usize = 256 * 1024;
    pub const BARS: [char; 2] = ['|', '\u{FF5C}'];

    /// Reads only the plain form, in which every scene is written. Code that a web page can reach must
    /// use this reader, or the page's script has to carry the forms of all the libraries.
    pub fn plain() -> Self {
        let (rounding, conventions, readings, notes) = Default::default();
        let other_forms: OtherForms =
            |_, _| Err((1, phrase!("a page reads only the plain form, which `overlap-lab scene` prints")));
        Self { rounding, conventions, readings, notes, other_forms }
    }

    pub fn under(conventions: Conventions) -> Self {
        Self { conventions, ..Self::default() }
    }

    pub fn line_too_long() -> Phrase {
        phrase!("the line is longer than the limit of 256 KB")
    }

    /// Whether the text has `tiles X Y W H …` in it.
    pub fn has_a_tile_map(text: &str) -> bool {
        tiles::find(text).is_some()
    }

    /// A line less its `#` comment, which the `#` of a colour does not start.
    pub fn uncommented(line: &str) -> &str {
        tokens::before_comment(line).trim()
    }

    pub fn number(&mut self, text: &str) -> Result<Number, Phrase> {
        let plain = tokens::plain_characters(text);
        digits::read_noting(plain.trim(), &mut self.rounding).map_err(|cause| with_comma_hint(cause, &plain))
    }

    pub fn shape(&mut self, text: &str) -> Result<Shape, Phrase> {
        match self.body(text)? {
            Body { shape, motion: None, .. } => Ok(shape),
            _ => Err(unreadable(text, phrase!("a shape that stands still is wanted here"))),
        }
    }

    /// A shape, and its move if it has one.
    pub fn body(&mut self, text: &str) -> Result<Body, Phrase> {
        let mut columns = columns(text).map(|(_, column)| column);
        let (column, None) = (columns.next().unwrap_or(text), columns.next()) else {
            return Err(unreadable(text, phrase!("one shape is wanted here, with no |")));
        };
        let part = self.one_part(column).map_err(|cause| unreadable(text, cause))?;
        Ok(Body { motion: part.motion, ..self.accept(part).into() })
    }

    /// `move DX DY`, or the two numbers alone.
    pub fn motion(&mut self, text: &str) -> Result<Vector, Phrase> {
        let part = self.a_move(text)?;
        Ok(Point::default().to(self.accept(part).core()[0]))
    }

    /// As many numbers as a `kind` has, with no word for it in front.
    pub fn list<const N: usize>(
        &mut self,
        text: &str,
        kind: Kind,
        form: &str,
    ) -> Result<[Number; N], Phrase> {
        let part = self.unnamed(text, kind.keyword(), form)?;
        let numbers = self.accept(part).numbers();
        numbers.try_into().map_err(|_| unreadable(text, expecting(second_shape(text), form)))
    }

    pub(super) fn a_move(&self, text: &str) -> Result<Part, Phrase> {
        let plain = tokens::plain_characters(text);
        let has_its_word =
            matches!(tokens::split(&plain).first(), Some(Token::Word(word)) if words::is_move(word));
        let part = self.unnamed(text, if has_its_word { "" } else { "move" }, "move DX DY")?;
        Ok(Part { meaning: Meaning::Move, ..part })
    }

    fn unnamed(&self, text: &str, word: &str, form: &str) -> Result<Part, Phrase> {
        let refused = |cause: Phrase| {
            unreadable(text, if cause.english.contains(form) { cause } else { expecting(cause, form) })
        };
        // The user's choices are about pasted calls, and not about these numbers.
        let reader = Self { other_forms: self.other_forms, ..Self::plain() };
        match reader.one_part(&format!("{word} {text}")).map_err(refused)? {
            Part { motion: Some(_), .. } => Err(refused(not_a_number("moving"))),
            part => Ok(Part { reading: None, ..part }),
        }
    }

    fn one_part(&self, text: &str) -> Result<Part, Phrase> {
        let mut parts = self.parts(text).map_err(|(_, cause)| cause)?.into_iter();
        let first = parts.next().ok_or_else(|| Self::not_a_pair(text))?;
        match parts.find(|part| part.meaning != Meaning::Velocity) {
            Some(second) => Err(second_shape(second.shape.kind().keyword())),
            None => Ok(first),
        }
    }

    /// All that is in a text with no bar.
    pub(super) fn parts(&self, text: &str) -> Result<Vec<Part>, Refusal> {
        let (mut all, mut rest, mut line) = (Vec::new(), text, 1);
        while let Some(place) = tiles::find(rest) {
            all.extend(self.parts_from_line(line, &rest[..place.start])?);
            line += rest[..place.start].matches('\n').count();
            all.push(Part { line, ..tiles::read(&rest[place.clone()]).map_err(|cause| (line, cause))? });
            Bodies::check_obstacle_count(all.len() - 1).map_err(|limit| (line, limit.into()))?;
            line += rest[place.clone()].matches('\n').count();
            rest = &rest[place.end..];
        }
        if all.is_empty() {
            return self.parts_of_numbers(text);
        }
        all.extend(self.parts_from_line(line, rest)?);
        Ok(all)
    }

    /// For the text before or after a tile map.
    fn parts_from_line(&self, first_line: usize, text: &str) -> Result<Vec<Part>, Refusal> {
        if text.trim().is_empty() {
            return Ok(Vec::new());
        }
        let parts = self.parts_of_numbers(text).map_err(|(line, cause)| (line + first_line - 1, cause))?;
        Ok(parts.into_iter().map(|part| Part { line: part.line + first_line - 1, ..part }).collect())
    }

    fn parts_of_numbers(&self, text: &str) -> Result<Vec<Part>, Refusal> {
        if text.len() > Self::LONGEST_LINE {
            return Err((1, Self::line_too_long()));
        }
        let first_line = 1 + text[..text.len() - text.trim_start().len()].matches('\n').count();
        if let Some(shape) = plain::exact(text) {
            return Ok(vec![Part { line: first_line, ..Part::plain(shape) }]);
        }
        let text = tokens::plain_characters(text);
        let tokens = tokens::split(&text);
        let parts = match plain::read(&tokens) {
            Some(part) => {
                part.map(|part| vec![Part { line: first_line, ..part }]).map_err(|cause| (first_line, cause))
            }
            None => (self.other_forms)(&tokens, self.conventions),
        };
        let own_line = |line: usize| text.lines().nth(line - 1).unwrap_or_default();
        let mut parts = parts.map_err(|(line, cause)| (line, with_comma_hint(cause, own_line(line))))?;
        if let (Some(digits), Some(part)) = (tokens::thousands(&text), parts.first_mut()) {
            part.notes
                .push(phrase!("{digits} was read as two numbers; write thousands with no comma", digits));
        }
        Ok(parts)
    }

    /// Keeps the account of how a part was read.
    pub(super) fn accept(&mut self, part: Part) -> Shape {
        self.rounding = self.rounding.take().or(part.rounding);
        if let Some(reading) = part.reading {
            let libraries =
                |reader: &Self| [YAxis::Down, YAxis::Up].map(|y_axis| reader.first_library_with(y_axis));
            let agreed = libraries(self).contains(&None);
            self.readings.push(reading);
            if let (true, [Some(down), Some(up)]) = (agreed, libraries(self)) {
                self.notes.push(phrase!(
                    "y points down in {down} but up in {up}; check that these shapes use the same coordinates",
                    down = down.name,
                    up = up.name
                ));
            }
        }
        self.notes.extend(part.notes);
        part.shape
    }

    /// The library that the shapes came from. Where libraries disagree on y, one whose y is down decides.
    pub fn deciding_library(&self) -> Option<&'static Library> {
        let engine = self.conventions.engine.map(|engine| engine.0);
        self.first_library_with(YAxis::Down).or_else(|| self.first_library_with(YAxis::Up)).or(engine)
    }

    /// `None` if neither the text nor the user names a library.
    pub fn y_axis(&self) -> Option<YAxis> {
        self.deciding_library()?.y_axis
    }

    fn first_library_with(&self, y_axis: YAxis) -> Option<&'static Library> {
        self.readings
            .iter()
            .filter_map(|reading| reading.library)
            .find(|library| library.y_axis == Some(y_axis))
    }
}

/// The columns between bars, each with the line that it starts on. A log's own columns, as in
/// `12:00:01 | DEBUG | `, are left out, and `||` is no bar.
pub(super) fn columns(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut line, mut rest) = (1, Some(text));
    let all = std::iter::from_fn(move || {
        let text = rest?;
        let is_alone = |&(at, bar): &(usize, &str)| {
            !text[..at].ends_with('|') && !text[at + bar.len()..].starts_with('|')
        };
        let bar = text.match_indices(Reader::BARS).find(is_alone);
        let (first_line, column) = (line, bar.map_or(text, |(at, _)| &text[..at]));
        line += column.matches('\n').count();
        rest = bar.map(|(at, bar)| &text[at + bar.len()..]);
        Some((first_line, column))
    });
    all.filter(|(_, column)| !is_a_time(column.trim()) && !words::is_a_logs_own(column.trim()))
}

fn is_a_time(column: &str) -> bool {
    let is_a_label =
        |word: &str| word.chars().all(char::is_alphabetic) && words::kind_of_type(word).is_none();
    let labelled = column.split_once([':', '：']).filter(|(word, _)| is_a_label(word));
    let time = labelled.map_or(column, |(_, rest)| rest);
    time.chars().all(|c| c.is_whitespace() || "0123456789:-+./,TZ[]".contains(c))
        && time.matches(':').count() >= 2
}
