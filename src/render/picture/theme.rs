//! Colours.

use crate::geometry::{Axis, Which};
use crate::language::{Emphasis, Quantity};
use crate::scene::{SceneryColour, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        Self { rgb: [(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8], alpha: 255 }
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self { alpha: (f64::from(self.alpha) * opacity).round() as u8, ..self }
    }
}

#[derive(Debug)]
pub struct Palette {
    /// Red and blue mean the verdict and nothing else.
    hit: Colour,
    miss: Colour,
    pub paper: Colour,
    pub backdrop: Colour,
    pub grid: Colour,
    pub border: Colour,
    pub ink: Colour,
    pub muted: Colour,
    /// Radii, gaps, and the end of a response.
    pub measure: Colour,
    pub highlight: Colour,
    /// Wrong answers, and misses on the map.
    pub warning: Colour,
    pub false_alarm: Colour,
    /// In listings. It is neutral, since hues there stand for quantities.
    pub keyword: Colour,
    /// Behind the step or the line of code that is lit.
    pub tint: Colour,
    /// The quantities have these hues, and `measure`.
    amber: Colour,
    violet: Colour,
    magenta: Colour,
}

impl Palette {
    pub fn verdict(&self, verdict: bool) -> Colour {
        if verdict { self.hit } else { self.miss }
    }

    /// Few hues differ enough from red and blue, so quantities that seldom meet share one.
    pub fn quantity(&self, quantity: Quantity) -> Colour {
        match quantity {
            Quantity::Along(Axis::X)
            | Quantity::Of(Which::A)
            | Quantity::Stride
            | Quantity::AcrossTheNormal => self.amber,
            Quantity::Along(Axis::Y) | Quantity::Of(Which::B) | Quantity::AlongTheNormal => self.violet,
            Quantity::Radius | Quantity::Gap | Quantity::Travel => self.measure,
            Quantity::Normal | Quantity::MinimumTranslation => self.magenta,
        }
    }

    pub fn scenery(&self, colour: SceneryColour) -> Colour {
        match colour {
            SceneryColour::Grey => self.muted,
            SceneryColour::Amber => self.amber,
            SceneryColour::Green => self.measure,
            SceneryColour::Violet => self.violet,
            SceneryColour::Pink => self.magenta,
        }
    }

    /// `None` if the words keep the colour of those round them.
    pub fn emphasis(&self, emphasis: Emphasis) -> Option<Colour> {
        match emphasis {
            Emphasis::Strong => None,
            Emphasis::Quantity(quantity) => Some(self.quantity(quantity)),
            Emphasis::Verdict(verdict) => Some(self.verdict(verdict)),
        }
    }

    pub fn hues_of_quantities(&self) -> [Colour; 4] {
        [self.amber, self.violet, self.measure, self.magenta]
    }
}

impl Theme {
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
        }
    }
}

static LIGHT: Palette = Palette {
    hit: Colour::hex(0xD92B2B),
    miss: Colour::hex(0x1F5FD9),
    paper: Colour::hex(0xFFFFFF),
    backdrop: Colour::hex(0xF3F4F6),
    grid: Colour::hex(0xECEEF2),
    border: Colour::hex(0xD9DDE3),
    ink: Colour::hex(0x1E232E),
    muted: Colour::hex(0x667085),
    measure: Colour::hex(0x087A5C),
    highlight: Colour::hex(0xFFC933),
    warning: Colour::hex(0xB86200),
    false_alarm: Colour::hex(0x8E44AD),
    keyword: Colour::hex(0x566076),
    tint: Colour::hex(0xF1EDFB),
    amber: Colour::hex(0xA85400),
    violet: Colour::hex(0x7440C8),
    magenta: Colour::hex(0xB4238C),
};

static DARK: Palette = Palette {
    hit: Colour::hex(0xFF6B6B),
    miss: Colour::hex(0x6BA3FF),
    paper: Colour::hex(0x1A1E26),
    backdrop: Colour::hex(0x111419),
    grid: Colour::hex(0x262B36),
    border: Colour::hex(0x3A4150),
    ink: Colour::hex(0xE7EAF0),
    muted: Colour::hex(0x9AA3B5),
    measure: Colour::hex(0x45D1A8),
    highlight: Colour::hex(0xB88A00),
    warning: Colour::hex(0xFFAE42),
    false_alarm: Colour::hex(0xC792EA),
    keyword: Colour::hex(0xAEB7C9),
    tint: Colour::hex(0x2C2A42),
    amber: Colour::hex(0xFFB454),
    violet: Colour::hex(0xBE9BFF),
    magenta: Colour::hex(0xF58AD8),
};

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(one: Colour, other: Colour) -> f64 {
        let luminance = |colour: Colour| {
            let linear =
                |part: f64| if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
            let [red, green, blue] = colour.rgb.map(|byte| linear(f64::from(byte) / 255.0));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
    }

    #[test]
    fn every_quantity_can_be_read_on_every_background() {
        for palette in [&LIGHT, &DARK] {
            for hue in palette.hues_of_quantities() {
                for background in [palette.paper, palette.backdrop, palette.tint] {
                    assert!(contrast(hue, background) >= 4.5, "{hue:?} on {background:?}");
                }
            }
        }
    }
}
