//! A frame as it is kept, and the part that each body of its line plays.

use std::sync::Arc;

use super::frame::{Frame, Level, Named, Options};
use crate::geometry::{Bodies, OverLimit};
use crate::language::{Phrase, excerpt, phrase};
use crate::scene::notation::{Conventions, Line, LineReader};

/// A frame as it is kept. Its line is smaller than its shapes would be, and is read again when it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub text: Box<str>,
    /// The other lines since the frame before, `level` lines too, each with its line end.
    pub before: Box<str>,
    pub number: u64,
    pub level: Arc<Level>,
    /// The user's, and what the log had shown of its library by this line.
    pub conventions: Conventions,
    pub body_count: u16,
    pub is_in_contact: bool,
    pub follows_a_gap: bool,
}

impl Entry {
    pub fn frame(&self, options: &Options) -> Option<Frame> {
        let line = LineReader::under(self.conventions).read(&self.text);
        let frame = frame_of(line, self.number, self.level.clone(), options).ok()?;
        Some(Frame { follows_a_gap: self.follows_a_gap, ..frame })
    }
}

pub fn is_ignored(body: &Named, options: &Options) -> bool {
    options.ignored.iter().any(|name| body.name.as_deref() == Some(name))
}

pub fn no_body_named(name: &str) -> Phrase {
    let name = excerpt(name);
    phrase!("A is \"{name}\", but the line has no shape of that name", name)
}

pub fn frame_of(line: Line, number: u64, level: Arc<Level>, options: &Options) -> Result<Frame, Phrase> {
    let (mut others, most) = (line.bodies, Bodies::MOST_OBSTACLES);
    if others.len() > most {
        return Err(phrase!("a frame has at most {most} bodies, not {count}", most, count = others.len()));
    }
    let a = match options.body.as_deref() {
        Some(name) => others
            .iter()
            .position(|body| body.name.as_deref() == Some(name))
            .ok_or_else(|| no_body_named(name))?,
        None => others
            .iter()
            .position(|body| !is_ignored(body, options))
            .ok_or(phrase!("every shape of the line is ignored, so it has no A"))?,
    };
    let a = others.remove(a);
    if a.shape.is_a_tile_map() {
        return Err(OverLimit::TileMapAsA.into());
    }
    let ignored = others.extract_if(.., |body| is_ignored(body, options)).collect();
    let (velocity, hit) = (line.markers.velocity, line.markers.hit);
    Ok(Frame { number, a, others, ignored, level, velocity, hit, follows_a_gap: false })
}
