//! The choices as the command line gives them. What they leave open is asked for, or else guessed for the window.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::choices::Choices;
use super::contents::{CellKind, Form, Level, Mark};
use crate::geometry::{Number, Tile, Vector};
use crate::language::{Phrase, excerpt, phrase};
use crate::scene::notation::Reader;

/// A message lists no more kinds or layers than this.
const MOST_LISTED: usize = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub cell_size: Option<Vector>,
    /// Characters, as in `X#`, or numbers and ranges, as in `1,2,10-20`, or `all`.
    pub solid: Option<String>,
    pub one_way: Option<String>,
    pub layers: Vec<String>,
}

/// `16`, or `16x24` for a cell that is not square.
pub fn read_cell_size(text: &str) -> Result<Vector, Phrase> {
    let (width, height) = text.split_once(['x', '×']).unwrap_or((text, text));
    let size = Vector::new(Reader::plain().number(width)?, Reader::plain().number(height)?);
    if size.x.min(size.y) <= Number::ZERO {
        return Err(phrase!("a cell's size must be more than 0"));
    }
    Ok(size)
}

impl Request {
    /// Fails if the verdict would rest on a guess, and says which flag settles it.
    pub fn settled(&self, level: &Level) -> Result<Choices, Phrase> {
        let layers = self.named_layers(level)?.or_else(|| level.obvious_layers()).ok_or_else(|| {
            phrase!(
                "there are several layers or levels: {layers}. Choose with --layer NAME",
                layers = layers_of(level)
            )
        })?;
        let tiles =
            self.named_tiles(level, &layers)?.ok_or_else(|| which_are_solid(&level.filled_kinds(&layers)))?;
        Ok(self.choices(level, layers, tiles))
    }

    /// For the window, which shows the guess.
    pub fn or_guessed(&self, level: &Level) -> Result<Choices, Phrase> {
        let with = |layers: BTreeSet<usize>| -> Result<Choices, Phrase> {
            let tiles = match self.named_tiles(level, &layers)? {
                Some(tiles) => tiles,
                None => level
                    .guessed_tiles(&layers)
                    .into_iter()
                    .chain(self.one_way_tiles(level, &layers)?)
                    .collect(),
            };
            let choices = self.choices(level, layers, tiles);
            level.scene(&choices).map(|_| choices)
        };
        if let Some(layers) = self.named_layers(level)? {
            return with(layers);
        }
        // All the objects together may be too many, and one layer still opens.
        let mut attempts = level.likely_layers().take(MOST_LISTED).map(with);
        let first = attempts.next().unwrap_or_else(|| Err(Level::none_found()));
        first.or_else(|cause| attempts.find_map(Result::ok).ok_or(cause))
    }

    /// What the user should be told of a level that was opened with these choices, and no window.
    pub fn notes(&self, level: &Level, choices: &Choices) -> Vec<Phrase> {
        let mut notes = level.notes_under(choices);
        if self.cell_size.is_some_and(|size| size != choices.cell_size) {
            notes.push(phrase!("--cell was passed over, since the map has its own cell size"));
        }
        let mut left_out = (0..)
            .zip(&level.layers)
            .filter(|(place, layer)| layer.cells().is_none() && !choices.layers.contains(place));
        if let Some((_, layer)) = left_out.next() {
            let name = excerpt(&layer.name);
            notes.push(phrase!(
                "the objects of \"{name}\" are left out; give --layer again to add them",
                name
            ));
        }
        notes
    }

    fn choices(&self, level: &Level, layers: BTreeSet<usize>, tiles: BTreeMap<Mark, Tile>) -> Choices {
        Choices { layers, tiles, cell_size: level.cell_size.or(self.cell_size).unwrap_or(Level::USUAL_CELL) }
    }

    /// A layer is named by its name, by its group's, or by its place from 1.
    fn named_layers(&self, level: &Level) -> Result<Option<BTreeSet<usize>>, Phrase> {
        let mut all = BTreeSet::new();
        for name in &self.layers {
            let places = |is_meant: &dyn Fn(usize, &str) -> bool| {
                Vec::from_iter(
                    (0..level.layers.len()).filter(|&place| is_meant(place, &level.layers[place].name)),
                )
            };
            let lower = name.to_lowercase();
            let ways = [
                places(&|_, own| own == name),
                places(&|_, own| {
                    own.to_lowercase() == lower || own.to_lowercase().split('/').any(|part| part == lower)
                }),
                places(&|place, _| name.parse() == Ok(place + 1)),
            ];
            all.extend(ways.into_iter().find(|places| !places.is_empty()).ok_or_else(|| {
                let (name, layers) = (excerpt(name), layers_of(level));
                phrase!(
                    "no layer with cells or shapes is called \"{name}\"; there are {layers}",
                    name,
                    layers
                )
            })?);
        }
        if all.len() > 1 && level.form != Form::Tiled {
            return Err(phrase!("a text's levels open one at a time; give one place, as in --layer 2"));
        }
        Ok((!all.is_empty()).then_some(all))
    }

    fn one_way_tiles(&self, level: &Level, layers: &BTreeSet<usize>) -> Result<BTreeMap<Mark, Tile>, Phrase> {
        let marks =
            self.one_way.as_ref().map(|list| marks_in("one-way", list, &level.kinds(layers))).transpose()?;
        Ok(marks.into_iter().flatten().map(|mark| (mark, Tile::OneWay)).collect())
    }

    /// `None` if several kinds are left, and nothing says which of them are solid.
    fn named_tiles(
        &self,
        level: &Level,
        layers: &BTreeSet<usize>,
    ) -> Result<Option<BTreeMap<Mark, Tile>>, Phrase> {
        let one_way = self.one_way_tiles(level, layers)?;
        let mut others = Vec::from_iter(level.filled_kinds(layers).iter().map(|kind| kind.mark));
        others.retain(|mark| !one_way.contains_key(mark));
        let solid = match &self.solid {
            Some(list) => marks_in("solid", list, &level.kinds(layers))?,
            None if others.len() <= 1 => others,
            None => return Ok(None),
        };
        Ok(Some(solid.into_iter().map(|mark| (mark, Tile::Solid)).chain(one_way).collect()))
    }
}

/// A list may serve several levels, so only one that names none of this level's kinds is a mistake.
fn marks_in(flag: &str, list: &str, kinds: &[CellKind]) -> Result<Vec<Mark>, Phrase> {
    let is_a_kind = |mark: Mark| kinds.iter().any(|kind| kind.mark == mark);
    let has_numbers = kinds.iter().any(|kind| matches!(kind.mark, Mark::Number(_)));
    let has_letters = kinds.iter().any(|kind| matches!(kind.mark, Mark::Letter(_)) && !kind.mark.is_blank());
    let (mut ranges, mut letters) = (Vec::new(), String::new());
    for part in list.split([',', ' ']).filter(|part| !part.is_empty() && list != "all") {
        match range_in(part) {
            Some(range) if has_numbers => ranges.push(range),
            None if has_numbers && !has_letters && part != "." => {
                let part = excerpt(part);
                return Err(phrase!(
                    "--{flag}: \"{part}\" is not a number or a range, such as 5 or 10-20",
                    flag,
                    part
                ));
            }
            _ => letters.push_str(part),
        }
    }
    if is_a_kind(Mark::Letter(',')) && list.contains(',') {
        letters.push(',');
    }
    let is_named = |mark: &Mark| match *mark {
        _ if list == "all" => !mark.is_blank(),
        Mark::Number(number) => ranges.iter().any(|range| range.contains(&number)),
        Mark::Letter(letter) => letters.contains(letter),
    };
    let marks = Vec::from_iter(kinds.iter().map(|kind| kind.mark).filter(is_named));
    if marks.is_empty() && !kinds.is_empty() {
        let (list, kinds) = (excerpt(list), listed(kinds));
        return Err(phrase!("--{flag}: no cell is \"{list}\"; there are {kinds}", flag, list, kinds));
    }
    Ok(marks)
}

fn range_in(text: &str) -> Option<RangeInclusive<i32>> {
    let (from, to) = text.split_once('-').filter(|(from, _)| !from.is_empty()).unwrap_or((text, text));
    Some(from.parse().ok()?..=to.parse().ok()?)
}

fn which_are_solid(kinds: &[CellKind]) -> Phrase {
    let example = match kinds[0].mark {
        Mark::Letter('\'') => "\"'\"".into(),
        letter @ Mark::Letter(_) => format!("'{letter}'"),
        number => format!("{number},{}", kinds[1].mark),
    };
    phrase!(
        "there are several kinds of cell: {kinds}. Say which are solid, as in --solid {example} or --solid all",
        kinds = listed(kinds),
        example
    )
}

fn listed(kinds: &[CellKind]) -> String {
    first_few(kinds.iter().map(|kind| format!("{} ({})", kind.mark, kind.count)))
}

fn layers_of(level: &Level) -> String {
    first_few(level.layers.iter().map(|layer| format!("\"{}\"", excerpt(&layer.name))))
}

fn first_few(items: impl ExactSizeIterator<Item = String>) -> String {
    let end = if items.len() > MOST_LISTED { ", …" } else { "" };
    Vec::from_iter(items.take(MOST_LISTED)).join(", ") + end
}
