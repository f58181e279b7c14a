//! A move as a looping GIF: a frame for each of the game's looks, written one at a time.

use std::collections::HashMap;
use std::io::{self, Write};

use super::Pixels;
use crate::views::{Figure, Moment, Scale};

/// In hundredths of a second.
const WHOLE_MOVE: usize = 240;
const FINAL_PAUSE: u16 = 150;
/// A response has no frames of its own, so its path is cut into this many steps.
const STEPS_OF_A_PATH: u32 = 30;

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
    let times: Vec<f64> = if figure.analysis.journey.is_some() {
        (0..=STEPS_OF_A_PATH).map(|step| f64::from(step) / f64::from(STEPS_OF_A_PATH)).collect()
    } else {
        figure.analysis.sweep.iter().flat_map(|sweep| &sweep.samples).map(|sample| sample.time).collect()
    };
    let [width, height] = scale.pixels(figure.size()).map_err(|refusal| io::Error::other(refusal.english))?;
    let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &[]).map_err(unwrapped)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(unwrapped)?;
    // Browsers slow down anything faster than 2.
    let delay = (WHOLE_MOVE / times.len().max(1)).clamp(2, 60) as u16;
    let mut shown: Option<Pixels> = None;
    for (index, &time) in times.iter().enumerate() {
        let is_last = index + 1 == times.len();
        let moment = if is_last && time < 1.0 { Moment::Whole } else { Moment::At(time) };
        let pixels = Pixels::of(&Figure { moment, ..figure }.draw(), scale)?;
        let frame = gif::Frame {
            delay: if is_last { FINAL_PAUSE } else { delay },
            ..changed_rows(&pixels, shown.as_ref())
        };
        encoder.write_frame(&frame).map_err(unwrapped)?;
        shown = Some(pixels);
        report(Progress { done: index + 1, total: times.len() });
    }
    encoder.into_inner().map(drop).map_err(unwrapped)
}

/// The rows that differ from the frame before, in their own palette.
fn changed_rows(pixels: &Pixels, before: Option<&Pixels>) -> gif::Frame<'static> {
    let row_length = 4 * pixels.width as usize;
    let bytes_of = |row: usize| row * row_length..(row + 1) * row_length;
    let differs =
        |&row: &usize| before.is_none_or(|before| before.rgba[bytes_of(row)] != pixels.rgba[bytes_of(row)]);
    let top = (0..pixels.height as usize).find(differs).unwrap_or(0);
    let bottom = (top..pixels.height as usize).rfind(differs).unwrap_or(top);
    let colours = pixels.rgba[bytes_of(top).start..bytes_of(bottom).end].as_chunks().0;
    let palette = commonest(colours);
    let mut known: HashMap<[u8; 4], u8> = HashMap::new();
    let mut indices = Vec::with_capacity(colours.len());
    for run in colours.chunk_by(|one, next| one == next) {
        let index = *known.entry(run[0]).or_insert_with(|| nearest(&palette, run[0]));
        indices.resize(indices.len() + run.len(), index);
    }
    gif::Frame {
        top: top as u16,
        width: pixels.width as u16,
        height: (bottom + 1 - top) as u16,
        dispose: gif::DisposalMethod::Keep,
        palette: Some(palette.iter().flat_map(|colour| &colour[..3]).copied().collect()),
        buffer: indices.into(),
        ..gif::Frame::default()
    }
}

/// Flat colours are the commonest, so they stay exact, and nothing is dithered.
fn commonest(colours: &[[u8; 4]]) -> Vec<[u8; 4]> {
    let mut counts: HashMap<[u8; 4], usize> = HashMap::new();
    for run in colours.chunk_by(|one, next| one == next) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut ranked: Vec<_> = counts.into_iter().collect();
    ranked.sort_unstable_by_key(|&(colour, count)| (std::cmp::Reverse(count), colour));
    let mut palette: Vec<[u8; 4]> = Vec::new();
    for (rank, (colour, _)) in ranked.into_iter().enumerate() {
        // Past the flat colours, a place goes only to an edge shade that is unlike those before it.
        if palette.len() < 256 && (rank < 64 || palette.iter().all(|&other| difference(other, colour) > 60)) {
            palette.push(colour);
        }
    }
    palette
}

fn difference(one: [u8; 4], other: [u8; 4]) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel])).pow(2)).sum()
}

fn nearest(palette: &[[u8; 4]], colour: [u8; 4]) -> u8 {
    (0..palette.len()).min_by_key(|&index| difference(palette[index], colour)).unwrap_or(0) as u8
}

fn unwrapped(error: gif::EncodingError) -> io::Error {
    if let gif::EncodingError::Io(error) = error { error } else { io::Error::other(error) }
}
