//! What a level holds, before anyone has said which cells are solid.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use crate::geometry::{Body, Number, Point, Vector};
use crate::language::{Phrase, phrase};

/// Gives the text of a file that a map names by a path from its own folder, such as a tileset.
pub type Neighbours<'a> = &'a dyn Fn(&Path) -> Option<String>;

#[derive(Debug, PartialEq)]
pub struct Level {
    pub form: Form,
    /// There is at least one. In a text they are separate levels, and only one is chosen.
    pub layers: Vec<Layer>,
    /// `None` for rows of text, which state no size.
    pub cell_size: Option<Vector>,
    /// Where the file says that the player starts.
    pub start: Option<Point>,
    /// What was passed over.
    pub notes: Vec<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Characters,
    Numbers,
    Tiled,
    /// The lab's own `tiles X Y W H ROW …`.
    Notation,
}

#[derive(Debug, PartialEq)]
pub struct Layer {
    pub name: String,
    pub contents: Contents,
    /// They matter only if the layer is chosen.
    pub notes: Vec<Phrase>,
}

#[derive(Debug, PartialEq)]
pub enum Contents {
    Cells(Cells),
    Shapes(Vec<Body>),
}

#[derive(Debug, PartialEq)]
pub struct Cells {
    pub corner: Point,
    pub columns: usize,
    /// Row by row.
    marks: Vec<Option<Mark>>,
    counts: BTreeMap<Mark, usize>,
}

/// What is written in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    Number(i32),
    Letter(char),
}

/// All the cells that have one mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellKind {
    pub mark: Mark,
    pub count: usize,
}

impl Level {
    pub const LARGEST_FILE: usize = 16 << 20;
    pub const USUAL_CELL: Vector = Vector::new(Number::whole(32), Number::whole(32));
    pub(super) const MOST_LAYERS: usize = 1000;

    pub fn too_large() -> Phrase {
        phrase!("the file is larger than the limit of 1 MB for a scene, and of 16 MB for a level")
    }

    pub(super) fn too_many_layers() -> Phrase {
        phrase!("there are more than {most} layers or levels in one file", most = Self::MOST_LAYERS)
    }
}

impl Form {
    pub fn name(self) -> Phrase {
        match self {
            Self::Characters => phrase!("rows of characters"),
            Self::Numbers => phrase!("rows of numbers"),
            Self::Tiled => phrase!("a Tiled map"),
            Self::Notation => phrase!("the plain notation"),
        }
    }
}

impl Layer {
    pub fn cells(&self) -> Option<&Cells> {
        if let Contents::Cells(cells) = &self.contents { Some(cells) } else { None }
    }

    pub fn size(&self) -> Phrase {
        match &self.contents {
            Contents::Cells(cells) => {
                phrase!("{columns} × {rows} cells", columns = cells.columns, rows = cells.rows().len())
            }
            Contents::Shapes(shapes) if shapes.len() == 1 => phrase!("1 shape"),
            Contents::Shapes(shapes) => phrase!("{count} shapes", count = shapes.len()),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        match &self.contents {
            Contents::Cells(cells) => cells.counts.is_empty(),
            Contents::Shapes(shapes) => shapes.is_empty(),
        }
    }
}

impl Cells {
    pub(super) fn new(corner: Point, columns: usize, marks: Vec<Option<Mark>>) -> Self {
        let mut counts = BTreeMap::new();
        marks.iter().flatten().for_each(|&mark| *counts.entry(mark).or_default() += 1);
        Self { corner, columns, marks, counts }
    }

    pub(super) fn rows(&self) -> impl ExactSizeIterator<Item = &[Option<Mark>]> {
        self.marks.chunks(self.columns)
    }

    pub(super) fn marks(&self) -> &[Option<Mark>] {
        &self.marks
    }

    pub(super) fn counts(&self) -> &BTreeMap<Mark, usize> {
        &self.counts
    }
}

impl Mark {
    /// Tiled keeps a tile's flips in the top four bits of its number, in its CSV files too.
    const TILE_BITS: i64 = 0x0FFF_FFFF;

    /// `None` for a space.
    pub(super) fn of_letter(letter: char) -> Option<Self> {
        (!letter.is_whitespace()).then_some(Self::Letter(letter))
    }

    pub(super) fn of_number(number: i64) -> Self {
        Self::Number(if number.abs() > Self::TILE_BITS { number & Self::TILE_BITS } else { number } as i32)
    }

    /// It is empty, unless the user says otherwise.
    pub fn is_blank(self) -> bool {
        matches!(self, Self::Number(0 | -1) | Self::Letter('.'))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Letter(letter) if letter.is_control() => letter.escape_unicode().fmt(out),
            Self::Letter(letter) => letter.fmt(out),
        }
    }
}
