//! What one line of a log says.

use std::collections::HashMap;

use super::labels::{split_at_lists, with_equals_signs};
use super::markers::{self, GAP, Markers, SplitLine, filled};
use super::pattern::{Named, Pattern};
use super::signs::{has_a_shape, lost_number, lost_number_in};
use crate::geometry::{Kind, Point, Vector};
use crate::language::Phrase;
use crate::scene::notation::conventions::{Conventions, Doubt, Meaning, Part};
use crate::scene::notation::library::Library;
use crate::scene::notation::paste::is_geometric;
use crate::scene::notation::reader::{Reader, columns};
use crate::scene::notation::{tokens, words};

const MOST_PATTERNS: usize = 256;
const LONGEST_PATTERN: usize = 16 * 1024;

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub markers: Markers,
    /// There are none in a game's other output, or in a line that cannot be read.
    pub bodies: Vec<Named>,
    /// Why a line that seems to hold a shape cannot be read.
    pub refusal: Option<Phrase>,
    /// It may be left out when the line is like an earlier one.
    pub library: Option<&'static Library>,
    /// The kinds that it has in calls that libraries read differently.
    pub guessed: Vec<Kind>,
    /// It has a bare `Rect(…)` whose numbers cannot be two corners.
    pub rules_out_corners: bool,
}

enum Known {
    SeenOnce,
    Quick(Pattern),
    Slow,
}

pub struct LineReader {
    conventions: Conventions,
    skeletons: HashMap<String, Known>,
}

impl LineReader {
    pub fn under(conventions: Conventions) -> Self {
        Self { conventions, skeletons: HashMap::new() }
    }

    pub fn conventions(&self) -> Conventions {
        self.conventions
    }

    pub fn read(&mut self, text: &str) -> Line {
        let text = tokens::plain_characters(text);
        let text = if text.contains(GAP) { text.replace(GAP, " ").into() } else { text };
        let SplitLine { markers, skeleton, numerals, bad_velocity } =
            markers::split(&text, &tokens::split(&text));
        let known = self.skeletons.get(&skeleton);
        if let (Some(Known::Quick(pattern)), None) = (known, &bad_velocity)
            && let Some(bodies) = pattern.bodies(&numerals)
        {
            return Line { markers, bodies, ..Line::default() };
        }
        let mut line = self.read_slowly(&filled(&skeleton, &numerals), markers);
        if bad_velocity.is_some() && !line.bodies.is_empty() {
            (line.bodies, line.refusal) = (Vec::new(), bad_velocity);
        }
        let is_sure = line.guessed.is_empty() && !line.rules_out_corners && line.markers == markers;
        if !is_sure || line.bodies.is_empty() || markers.is_a_level || skeleton.len() > LONGEST_PATTERN {
            return line;
        }
        let learnt = match known {
            None => Known::SeenOnce,
            Some(Known::SeenOnce) => {
                let read = |text: &str| Some(self.read_slowly(text, markers).bodies);
                Pattern::learn(&skeleton, numerals.len(), read)
                    .filter(|pattern| pattern.bodies(&numerals).as_ref() == Some(&line.bodies))
                    .map_or(Known::Slow, Known::Quick)
            }
            Some(_) => return line,
        };
        if self.skeletons.len() >= MOST_PATTERNS {
            self.skeletons.clear();
        }
        self.skeletons.insert(skeleton, learnt);
        line
    }

    /// The text has no markers.
    fn read_slowly(&self, text: &str, markers: Markers) -> Line {
        let mut line = Line { markers, ..Line::default() };
        let mut reader = Reader::under(self.conventions);
        let parts = match parts_of(text, &reader, markers.are_of_a_frame()) {
            Ok(parts) => parts,
            Err(cause) => return Line { refusal: Some(cause), ..line },
        };
        let has_a_true_shape = parts.iter().any(|part| part.shape.kind() != Kind::Point);
        for (index, part) in parts.into_iter().enumerate() {
            let vector = || -> Vector { Point::default().to(part.shape.core()[0]) };
            let is_a_body = match (part.meaning, part.name()) {
                (Meaning::Move | Meaning::Velocity, _) => false,
                // A `pos` beside a rect is that rect's own, and no obstacle.
                (_, Some(name)) if part.shape.kind() == Kind::Point => {
                    !(words::suggests_a_move(name) || has_a_true_shape && is_geometric(name))
                }
                (Meaning::Vector, None) => index == 0,
                _ => true,
            };
            let motion = if part.meaning == Meaning::Move {
                Some(vector())
            } else {
                part.motion.filter(|_| index == 0)
            };
            line.markers.velocity = line.markers.velocity.or(motion);
            if is_a_body {
                let name = part.name().map(Into::into);
                line.bodies.push(Named { name, shape: reader.accept(part) });
            }
        }
        let with = |doubt| reader.readings.iter().filter(move |reading| reading.doubt == doubt);
        line.guessed = with(Doubt::Guess).map(|reading| reading.shape.kind()).collect();
        line.rules_out_corners = with(Doubt::NotCorners).next().is_some();
        Line { library: reader.deciding_library(), ..line }
    }
}

/// A column with no sign of a shape, such as a score, is passed over.
fn parts_of(text: &str, reader: &Reader, is_in_a_frame: bool) -> Result<Vec<Part>, Phrase> {
    let mut parts = Vec::new();
    for column in columns(text).flat_map(|(_, column)| split_at_lists(column)) {
        let tokens = tokens::split(column);
        let is_meant = || has_a_shape(&tokens, is_in_a_frame || !parts.is_empty());
        if let Some(word) = lost_number_in(&tokens).filter(|_| is_meant()) {
            return Err(lost_number(word));
        }
        if !column.contains(|c: char| c.is_ascii_digit()) {
            continue;
        }
        let labelled = is_meant().then(|| with_equals_signs(column, &tokens)).filter(|text| text != column);
        match labelled.and_then(|text| reader.parts(&text).ok()).map_or_else(|| reader.parts(column), Ok) {
            Ok(found) => parts.extend(found),
            Err((_, cause)) if is_meant() || Reader::has_a_tile_map(column) && tokens.len() > 6 => {
                return Err(cause);
            }
            Err(_) => {}
        }
    }
    Ok(parts)
}
