//! The map of where a user's program is wrong, as a scene file holds it.

use crate::geometry::{Bounds, Pair};
use crate::language::{Phrase, excerpt, phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct ProgramMap {
    pub pair: Pair,
    /// The places of B's centre that were tried.
    pub window: Bounds,
    /// From the lowest y.
    pub rows: Vec<Vec<MapRun>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapRun {
    pub cell: MapCell,
    pub steps: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapCell {
    RightlyFalse,
    RightlyTrue,
    Miss,
    FalseAlarm,
}

const LETTERS: [(MapCell, char); 4] = [
    (MapCell::RightlyFalse, '.'),
    (MapCell::RightlyTrue, 't'),
    (MapCell::Miss, 'm'),
    (MapCell::FalseAlarm, 'f'),
];

impl MapRun {
    /// As in `120. 14f 200t`.
    pub fn write_row(row: &[Self]) -> String {
        let letter = |run: &Self| {
            LETTERS.iter().find(|(cell, _)| *cell == run.cell).map_or('.', |&(_, letter)| letter)
        };
        row.iter().map(|run| format!("{}{}", run.steps, letter(run))).collect::<Vec<_>>().join(" ")
    }

    pub fn read_row(text: &str) -> Result<Vec<Self>, Phrase> {
        let read = |word: &str| {
            let (cell, count) =
                LETTERS.iter().find_map(|&(cell, letter)| Some((cell, word.strip_suffix(letter)?)))?;
            Some(Self { cell, steps: count.parse().ok().filter(|&steps| steps > 0)? })
        };
        let row: Option<Vec<Self>> = text.split_whitespace().map(read).collect();
        row.filter(|row| (1..=1000).contains(&row.len())).ok_or_else(|| {
            let text = excerpt(text);
            phrase!("expected a row of the map such as \"120. 14f 200t\", not \"{text}\"", text)
        })
    }
}
