//! A move as a looping GIF. Each frame holds only the pixels that change.

use std::io::{self, Write};

use super::colour_table::{ColourTable, UNCHANGED};
use super::raster::Pixels;
use crate::render::views::{Cel, Figure, Format, Moment, Scale};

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
    let pixels_at = |moment: Moment| Pixels::of(&Figure { moment, ..figure }.draw(), scale);
    let sampled = film.iter().rev().step_by(film.len().div_ceil(SAMPLED).max(1));
    let table = ColourTable::of(figure.style.theme.palette(), sampled.map(|cel| pixels_at(cel.moment)))?;
    let [width, height] =
        figure.pixels(scale, Format::Gif).map_err(|refusal| io::Error::other(refusal.english.clone()))?;
    let mut encoder =
        gif::Encoder::new(out, width as u16, height as u16, &table.bytes()).map_err(unwrapped)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(unwrapped)?;
    let mut screen = Screen::blank(width as usize, height as usize, table);
    for (index, &Cel { moment, hundredths }) in film.iter().enumerate() {
        let frame = gif::Frame { delay: hundredths, ..screen.change_to(pixels_at(moment)?) };
        encoder.write_frame(&frame).map_err(unwrapped)?;
        report(Progress { done: index + 1, total: film.len() });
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
