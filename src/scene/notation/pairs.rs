//! Text to A, its obstacles and its move.

use super::conventions::{Meaning, Part};
use super::messages::{expecting, passed_over, second_shape, unreadable};
use super::reader::{Reader, columns};
use super::tokens::Token;
use super::{plain, tokens, words};
use crate::geometry::{Bodies, Body, Point, ShapeId};
use crate::language::{Phrase, excerpt, on_line, phrase};
use crate::scene::of_obstacle;

pub enum Shapes {
    One(Body),
    Several(Bodies),
}

impl Reader {
    /// `SHAPE | SHAPE`, then any further obstacles, then `| move DX DY` if A moves.
    pub fn pair(&mut self, text: &str) -> Result<Bodies, Phrase> {
        match self.shapes(text)? {
            Shapes::Several(bodies) => Ok(bodies),
            Shapes::One(_) => Err(Self::not_a_pair(text)),
        }
    }

    /// As `pair`, with a level's obstacles after those of the text. The text may then have none of its own.
    pub fn pair_in_level(&mut self, text: &str, level: &[Body]) -> Result<Bodies, Phrase> {
        let Some(first) = level.first() else { return self.pair(text) };
        let mut parts = self.parts_between_bars(text)?;
        refuse_a_log(text, &parts)?;
        // This stands in for the level, so that what follows A is read as it is in any pair.
        let after_a = parts.iter().position(is_a_shape).map_or(0, |a| a + 1);
        parts.insert(after_a, Part::plain(first.shape.clone()));
        let Shapes::Several(mut bodies) = self.shapes_of(text, parts)? else {
            return Err(Self::not_a_pair(text));
        };
        level.iter().for_each(|obstacle| bodies.add_obstacle(obstacle.clone()));
        bodies.remove_obstacle(0);
        bodies.check_limits()?;
        Ok(bodies)
    }

    pub fn two_moves() -> Phrase {
        phrase!("A's move is given twice, by \"moving\" and by \"move\"")
    }

    pub fn not_a_pair(text: &str) -> Phrase {
        let cause = phrase!("a pair is two shapes with | between them");
        unreadable(text, expecting(cause, "SHAPE | SHAPE [| move DX DY]"))
    }

    /// All that a text holds, with or without bars, on one line or several.
    pub fn shapes(&mut self, text: &str) -> Result<Shapes, Phrase> {
        // Nearly every line of a large file is this.
        if let Some((a, b)) = text.split_once('|')
            && let Some(a) = plain::exact(a)
            && let Some(b) = plain::exact(b)
        {
            return Ok(Shapes::Several(Bodies::new(a, b)));
        }
        let parts = self.parts_between_bars(text)?;
        refuse_a_log(text, &parts)?;
        self.shapes_of(text, parts)
    }

    fn shapes_of(&mut self, text: &str, mut parts: Vec<Part>) -> Result<Shapes, Phrase> {
        let mut motion = None;
        if parts.iter().rev().skip(1).filter(|part| is_a_shape(part)).count() >= 2 {
            let is_a_place = |part: &Part| {
                let is_named_so = part.name().is_some_and(|name| !words::suggests_a_move(name));
                part.meaning == Meaning::Vector
                    && (part.motion.is_some() || is_named_so && !text.contains(Self::BARS))
            };
            motion = parts.pop_if(|last| last.meaning != Meaning::Shape && !is_a_place(last));
        }
        if let Some(early) = parts.iter().find(|part| part.meaning == Meaning::Move) {
            return Err(on_its_line(
                text,
                early.line,
                phrase!("there is one move, and it comes last, after two shapes"),
            ));
        }
        for velocity in parts.extract_if(.., |part| !is_a_shape(part)) {
            self.notes.extend(velocity.name().map(passed_over));
        }
        let mut bodies = match &parts[..] {
            [] => return Err(Self::not_a_pair(text)),
            [only] => {
                return Ok(Shapes::One(Body { motion: only.motion, ..self.accept(parts.remove(0)).into() }));
            }
            [a, b, ..] => Bodies::new(a.shape.clone(), b.shape.clone()),
        };
        Bodies::check_obstacle_count(parts.len() - 1)?;
        parts[2..].iter().for_each(|part| bodies.add_obstacle(part.shape.clone()));
        bodies.check_limits()?;
        for (id, part) in bodies.ids().zip(parts) {
            bodies.set_name(id, part.name().unwrap_or_default())?;
            bodies.set_motion_of(id, part.motion);
            self.accept(part);
        }
        if let Some(mut part) = motion {
            if bodies.motion_of(ShapeId::A).or(part.motion).is_some() {
                return Err(on_its_line(text, part.line, Self::two_moves()));
            }
            let name = part.reading.take().and_then(|reading| reading.name);
            self.notes.extend(name.map(|name| phrase!("{name} was read as A's move", name)));
            bodies.set_motion(Some(Point::default().to(self.accept(part).core()[0])));
        }
        Ok(Shapes::Several(bodies))
    }

    fn parts_between_bars(&self, text: &str) -> Result<Vec<Part>, Phrase> {
        let columns = Vec::from_iter(columns(text));
        // One more column may be the move.
        Bodies::check_obstacle_count(columns.len().saturating_sub(2))?;
        let mut all = Vec::new();
        for (index, &(first_line, column)) in columns.iter().enumerate() {
            let place = |line: usize, cause: Phrase| match column.lines().nth(line - 1) {
                Some(own) if text.trim().contains('\n') => {
                    on_line(first_line + line - 1, unreadable(own, cause))
                }
                _ if columns.len() > 2 && index > 0 => of_obstacle(index - 1, unreadable(column, cause)),
                _ => unreadable(column, cause),
            };
            let is_last = index >= 2 && index + 1 == columns.len();
            let parts = match self.parts(column) {
                Err(_)
                    if is_last
                        && plain::is_meant_as_a_move(&tokens::split(&tokens::plain_characters(column))) =>
                {
                    vec![self.a_move(column)?]
                }
                parts => parts.map_err(|(line, cause)| place(line, cause))?,
            };
            let is_crowded =
                |two: &&[Part]| two[0].line == two[1].line && two[1].meaning != Meaning::Velocity;
            if let Some(two) = parts.windows(2).find(is_crowded).filter(|_| columns.len() > 1) {
                return Err(place(two[1].line, second_shape(two[1].shape.kind().keyword())));
            }
            all.extend(parts.into_iter().map(|part| Part { line: part.line + first_line - 1, ..part }));
        }
        Ok(all)
    }
}

fn is_a_shape(part: &Part) -> bool {
    matches!(part.meaning, Meaning::Shape | Meaning::Vector)
}

fn on_its_line(text: &str, line: usize, cause: Phrase) -> Phrase {
    if text.trim().contains('\n') { on_line(line, cause) } else { unreadable(text, cause) }
}

/// In a log each line is a frame. As a heap of obstacles, a shape would hit its own later places.
fn refuse_a_log(text: &str, parts: &[Part]) -> Result<(), Phrase> {
    for (index, part) in parts.iter().enumerate() {
        let is_the_same = |earlier: &Part| {
            earlier.line != part.line
                && earlier.name() == part.name()
                && earlier.shape.kind() == part.shape.kind()
        };
        if let Some(name) = part.name().filter(|_| parts[..index].iter().any(is_the_same)).map(excerpt) {
            let cause = phrase!(
                "\"{name}\" comes again, so this is a log with a frame on each line; paste one frame, or give the log to `overlap-lab replay`",
                name
            );
            return Err(on_line(part.line, cause));
        }
    }
    let lines = Vec::from_iter(parts.chunk_by(|one, next| one.line == next.line));
    let is_like_the_first = |line: &&[Part]| {
        let sketch = |part: &'_ Part| (part.shape.kind(), part.name().map(String::from));
        line.iter().map(sketch).eq(lines[0].iter().map(sketch))
    };
    let is_wrapped = text
        .lines()
        .map(str::trim)
        .any(|line| line.starts_with(Reader::BARS) || line.ends_with(Reader::BARS));
    let is_a_frame = |line: &str| {
        let line = tokens::plain_characters(line);
        tokens::split(&line)
            .iter()
            .any(|token| matches!(token, Token::Word(word) if words::is_one_of(word, &["frame", "tick"])))
    };
    let are_frames =
        || lines[0].len() > 1 || text.lines().filter(|line| is_a_frame(line)).count() >= lines.len();
    if lines.len() > 1 && lines.iter().all(is_like_the_first) && !is_wrapped && are_frames() {
        let cause = phrase!(
            "each line has the same kinds of shape, so this is a log with a frame on each line; paste one frame, or give the log to `overlap-lab replay`"
        );
        return Err(on_line(lines[1][0].line, cause));
    }
    Ok(())
}
