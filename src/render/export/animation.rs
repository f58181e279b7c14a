//! A move, or the frames of a game, as a looping GIF. Each frame holds only the pixels that change.

use std::io::{self, Write};

use super::colour_table::{ColourTable, UNCHANGED};
use super::raster::Pixels;
use crate::lessons::explain::Analysis;
use crate::render::views::{Figure, Scale, Style};
use crate::scene::Scene;

/// The colours are chosen from about this many of the pictures.
const SAMPLED: usize = 5;

#[derive(Clone, Copy)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

pub fn write(
    figure: Figure,
    scale: Scale,
    out: &mut dyn Write,
    report: &mut dyn FnMut(Progress),
) -> io::Result<()> {
    let analysis = &figure.analysis_for_a_film();
    let figure = Figure { analysis, ..figure };
    let film = figure.film();
    let draw = |index: usize| Figure { moment: film[index].moment, ..figure }.draw();
    let delays = Vec::from_iter(film.iter().map(|cel| cel.hundredths));
    encode(&delays, |index| Pixels::of(&draw(index), scale), figure.style, out, report)
}

/// A picture for each of a game's frames, at about an eighth of the game's speed.
pub fn write_scenes(
    scenes: &[Scene],
    style: Style,
    scale: Scale,
    out: &mut dyn Write,
    report: &mut dyn FnMut(Progress),
) -> io::Result<()> {
    let has_words = |index: usize| scenes[index].notes.iter().any(|note| !note.text.is_empty());
    let delays = Vec::from_iter((0..scenes.len()).map(|index| match index {
        _ if index + 1 == scenes.len() => 200,
        // There must be time to read a note that has just appeared.
        _ if has_words(index) && (index == 0 || !has_words(index - 1)) => 150,
        0 => 50,
        _ => 13,
    }));
    let draw = |scene| Figure::new(scene, &Analysis::of(scene), style).draw();
    let size = scenes.first().map(draw).ok_or(io::ErrorKind::InvalidInput)?.size;
    let pixels_at = |index: usize| {
        let mut picture = draw(&scenes[index]);
        picture.size = size;
        Pixels::of(&picture, scale)
    };
    encode(&delays, pixels_at, style, out, report)
}

/// The delays are in hundredths of a second, one for each picture. The pictures are all of one size.
fn encode(
    delays: &[u16],
    pixels_at: impl Fn(usize) -> io::Result<Pixels>,
    style: Style,
    out: &mut dyn Write,
    report: &mut dyn FnMut(Progress),
) -> io::Result<()> {
    let total = delays.len();
    let sampled = (0..total).rev().step_by(total.div_ceil(SAMPLED).max(1));
    let table = ColourTable::of(style.theme.palette(), sampled.map(&pixels_at))?;
    let first = pixels_at(0)?;
    let (width, height) = (first.width, first.height);
    let mut encoder =
        gif::Encoder::new(out, width as u16, height as u16, &table.bytes()).map_err(unwrapped)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(unwrapped)?;
    let mut screen = Screen::blank(width as usize, height as usize, table);
    let pictures = [Ok(first)].into_iter().chain((1..total).map(&pixels_at));
    for ((done, &delay), pixels) in (1..).zip(delays).zip(pictures) {
        encoder.write_frame(&gif::Frame { delay, ..screen.change_to(pixels?) }).map_err(unwrapped)?;
        report(Progress { done, total });
    }
    encoder.into_inner().map(drop).map_err(unwrapped)
}

/// What a viewer shows after the frames so far.
struct Screen {
    width: usize,
    table: ColourTable,
    rgba: Vec<u8>,
    indices: Vec<u8>,
}

impl Screen {
    fn blank(width: usize, height: usize, table: ColourTable) -> Self {
        Self { width, table, rgba: Vec::new(), indices: vec![UNCHANGED; width * height] }
    }

    /// The smallest rectangle that holds every change.
    fn change_to(&mut self, pixels: Pixels) -> gif::Frame<'static> {
        let (before, width) = (self.indices.clone(), self.width);
        let (mut left, mut right, mut top, mut bottom) = (usize::MAX, 0, usize::MAX, 0);
        for (y, row) in pixels.rgba.chunks(4 * width).enumerate() {
            if self.rgba.get(4 * y * width..4 * (y + 1) * width) == Some(row) {
                continue;
            }
            let (old, new) = (&before[y * width..][..width], &mut self.indices[y * width..][..width]);
            self.table.look_up(row.as_chunks().0, new);
            let differs = |&x: &usize| old[x] != new[x];
            if let (Some(first), Some(last)) = ((0..width).find(differs), (0..width).rfind(differs)) {
                (left, right, top, bottom) = (left.min(first), right.max(last), top.min(y), y);
            }
        }
        self.rgba = pixels.rgba;
        // If nothing changed, the frame is a single pixel.
        let (left, top) = (left.min(right), top.min(bottom));
        let mut buffer = Vec::with_capacity((right + 1 - left) * (bottom + 1 - top));
        for y in top..=bottom {
            let row = y * width + left..=y * width + right;
            append_changes(&before[row.clone()], &self.indices[row], &mut buffer);
        }
        gif::Frame {
            left: left as u16,
            top: top as u16,
            width: (right + 1 - left) as u16,
            height: (bottom + 1 - top) as u16,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: buffer.into(),
            ..gif::Frame::default()
        }
    }
}

/// Runs of one colour compress best, so an unchanged pixel is still written if it continues a run.
fn append_changes(old: &[u8], new: &[u8], buffer: &mut Vec<u8>) {
    let mut last = UNCHANGED;
    for (&old, &new) in old.iter().zip(new) {
        last = if new != old || new == last { new } else { UNCHANGED };
        buffer.push(last);
    }
}

fn unwrapped(error: gif::EncodingError) -> io::Error {
    if let gif::EncodingError::Io(error) = error { error } else { io::Error::other(error) }
}
