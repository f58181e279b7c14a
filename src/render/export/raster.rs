//! A picture's pixels, and those as PNG.

use std::io::{self, Write};

use super::paint::paint;
use crate::render::picture::Picture;
use crate::render::views::Scale;

pub const SCENE_KEYWORD: &str = "overlap-lab scene";

pub struct Pixels {
    pub width: u32,
    pub height: u32,
    /// Not premultiplied.
    pub rgba: Vec<u8>,
}

impl Pixels {
    pub fn of(picture: &Picture, scale: Scale) -> io::Result<Self> {
        let [width, height] =
            scale.pixels(picture.size).map_err(|refusal| io::Error::other(refusal.english.clone()))?;
        check_memory_for(width as usize * height as usize)?;
        let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
        paint(picture, &mut pixmap);
        Ok(Self { width, height, rgba: pixmap.take_demultiplied() })
    }

    pub fn write_png(&self, scene: Option<String>, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        // Flat drawings compress best when each row is stored as its difference from the row above.
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        encoder.set_filter(png::Filter::Up);
        if let Some(scene) = scene {
            encoder.add_itxt_chunk(SCENE_KEYWORD.into(), scene).map_err(unwrapped)?;
        }
        let mut writer = encoder.write_header().map_err(unwrapped)?;
        writer.write_image_data(&self.rgba).and_then(|()| writer.finish()).map_err(unwrapped)
    }
}

/// The rasteriser aborts the program if an allocation fails, so try to allocate that much first.
fn check_memory_for(pixels: usize) -> io::Result<()> {
    // The picture takes 4 bytes a pixel, and a clip's mask 1. Packing a GIF's frame may take 3 more.
    const BYTES_A_PIXEL: usize = 8;
    const TO_SPARE: usize = 8 << 20;
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(pixels * BYTES_A_PIXEL + TO_SPARE).map_err(|_| io::ErrorKind::OutOfMemory)?;
    // An allocation that is never used may be optimised away.
    std::hint::black_box(&trial);
    Ok(())
}

/// Returns the I/O error inside, so that the caller can still recognise a full disk.
fn unwrapped(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
