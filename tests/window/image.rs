//! Screenshots and PNG files, as pixels.

use std::ops::Range;
use std::path::Path;

pub type Rgb = [u8; 3];

pub const RED: Rgb = [0xD9, 0x2B, 0x2B];
pub const BLUE: Rgb = [0x1F, 0x5F, 0xD9];

#[derive(PartialEq)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

pub fn difference(one: Rgb, other: Rgb) -> u8 {
    (0..3).map(|channel| one[channel].abs_diff(other[channel])).max().unwrap()
}

impl Image {
    pub fn of_png(path: &Path) -> Self {
        let bytes = std::io::Cursor::new(std::fs::read(path).unwrap());
        let mut png = png::Decoder::new(bytes).read_info().unwrap();
        let mut rgba = vec![0; png.output_buffer_size().unwrap()];
        let width = png.next_frame(&mut rgba).unwrap().width as usize;
        Self { width, pixels: rgba.chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect() }
    }

    pub fn part(&self, columns: Range<usize>, rows: Range<usize>) -> Self {
        let pixels =
            rows.flat_map(|row| &self.pixels[row * self.width..][columns.clone()]).copied().collect();
        Self { width: columns.len(), pixels }
    }

    pub fn count(&self, colour: Rgb) -> usize {
        self.pixels.iter().filter(|&&pixel| difference(pixel, colour) < 12).count()
    }
}
