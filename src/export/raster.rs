//! The SVG as pixels, and those as PNG.

use std::io::{self, Write};

use resvg::{tiny_skia, usvg};

use super::svg;
use crate::geometry::Offset;
use crate::language::{Phrase, excerpt, phrase};
use crate::picture::Picture;

pub const SCENE_KEYWORD: &str = "overlap-lab scene";

/// Pixels of the file to each pixel of the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale(f64);

impl Scale {
    pub const ONE: Self = Self(1.0);
    pub const DOUBLE: Self = Self(2.0);
    pub const USUAL: [Self; 4] = [Self::ONE, Self::DOUBLE, Self(3.0), Self(4.0)];

    pub fn read(text: &str) -> Result<Self, Phrase> {
        let factor = text.trim().trim_end_matches(['x', 'X', '×']).parse().ok();
        factor.filter(|&factor: &f64| factor > 0.0 && factor.is_finite()).map(Self).ok_or_else(|| {
            let text = excerpt(text);
            phrase!(
                "the scale must be a number above zero, such as 2 or 1.5, not \"{text}\"",
                "缩放倍数应为大于零的数，如 2 或 1.5，而不是“{text}”"
            )
        })
    }

    pub fn factor(self) -> f64 {
        self.0
    }

    /// The width and height of a page at this scale, if that is within the limits.
    pub fn pixels(self, page: Offset) -> Result<[u32; 2], Phrase> {
        let [width, height] = [page.x, page.y].map(|side| (side * self.0).round().max(1.0));
        if width.max(height) > 16_384.0 || width * height > 64e6 {
            let size = excerpt(&format!("{width}×{height}"));
            return Err(phrase!(
                "the picture would be {size} pixels; the limit is 16384 a side and 64 megapixels",
                "图片将有 {size} 像素；上限是每边 16384 像素、总共 6400 万像素"
            ));
        }
        Ok([width as u32, height as u32])
    }
}

pub struct Pixels {
    pub width: u32,
    pub height: u32,
    /// Not premultiplied.
    pub rgba: Vec<u8>,
}

impl Pixels {
    pub fn of(picture: &Picture, scale: Scale) -> io::Result<Self> {
        let [width, height] =
            scale.pixels(picture.size).map_err(|refusal| io::Error::other(refusal.english))?;
        let tree = usvg::Tree::from_str(
            &svg::write(picture, Scale::ONE, None),
            &Default::default(),
            &Default::default(),
        )
        .map_err(io::Error::other)?;
        let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
        let stretch = tiny_skia::Transform::from_scale(
            width as f32 / tree.size().width(),
            height as f32 / tree.size().height(),
        );
        resvg::render(&tree, stretch, &mut pixmap.as_mut());
        Ok(Self { width, height, rgba: pixmap.take_demultiplied() })
    }

    pub fn write_png(&self, scene: Option<String>, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        // Flat drawings pack best when each row is told by the one above.
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        encoder.set_filter(png::Filter::Up);
        if let Some(scene) = scene {
            encoder.add_itxt_chunk(SCENE_KEYWORD.into(), scene).map_err(unwrapped)?;
        }
        let mut writer = encoder.write_header().map_err(unwrapped)?;
        writer.write_image_data(&self.rgba).and_then(|()| writer.finish()).map_err(unwrapped)
    }
}

/// Keeps a full disk recognisable as one.
fn unwrapped(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
