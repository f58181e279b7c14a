//! The caption, the explanation and the code, set below the drawing.

use super::code::CodeBlock;
use super::figure::Figure;
use super::shown::Shown;
use super::style::Style;
use crate::geometry::Vec2;
use crate::language::Phrase;
use crate::lessons::explain::{CodeFit, Explanation, Trace};
use crate::lessons::listings::listing;
use crate::render::picture::{Colour, Face, Font, Picture};
use crate::scene::Layer;

const MARGIN: f64 = 24.0;
const BADGE_RADIUS: f64 = 9.0;
const INDENT: f64 = 28.0;
const CAPTION: Font = Face::Sans.at(16.0);
const SENTENCE: Font = Face::Bold.at(14.5);
const NUMBER: Font = Face::Sans.at(11.0);
const STEP: Font = Face::Sans.at(13.0);
const FORMULA: Font = Face::Mono.at(13.0);

/// The height of the caption with the explanation, and the height of the code.
#[derive(Clone, Copy, Debug, Default)]
pub struct Heights {
    words: f64,
    code: f64,
}

pub struct SetBand {
    /// Its size is that of the band alone.
    pub picture: Picture,
    pub heights: Heights,
}

struct Band {
    picture: Picture,
    top: f64,
    style: Style,
}

impl Band {
    fn paragraph(&mut self, words: &Phrase, left: f64, font: Font, colour: Colour) {
        let set = self.style.paragraph(words, font, colour, (self.picture.size.x - left - MARGIN).max(60.0));
        let corner = Vec2::new(left, self.top + self.picture.size.y);
        set.draw(&mut self.picture, corner);
        self.space(set.size().y);
    }

    /// The working stands beside the titles if all of it fits there, and under them if not.
    fn steps(&mut self, explanation: &Explanation) {
        let (style, palette) = (self.style, self.style.theme.palette());
        let width = |words: &Phrase, font| style.paragraph(words, font, palette.ink, f64::INFINITY).size().x;
        let steps = || explanation.steps.iter().enumerate();
        let answer = |index| explanation.answer_of(index).unwrap_or_default();
        let column =
            MARGIN + INDENT + steps().map(|(_, step)| width(&step.title, STEP)).fold(0.0, f64::max) + 24.0;
        let fits_beside = steps().all(|(index, step)| {
            column + width(&step.formula, FORMULA).max(width(&answer(index), STEP)) < style.width - MARGIN
        });
        for (index, step) in steps() {
            let start = self.picture.size.y;
            let badge = Vec2::new(MARGIN + BADGE_RADIUS, self.top + start + BADGE_RADIUS + 0.5);
            self.picture.circle(badge, BADGE_RADIUS, palette.grid.fill());
            self.picture.centred_text(&(index + 1).to_string(), badge, NUMBER, palette.ink);
            self.paragraph(&step.title, MARGIN + INDENT, STEP, palette.ink);
            let left = if fits_beside { column } else { MARGIN + INDENT };
            if fits_beside {
                self.picture.size.y = start;
            }
            self.paragraph(&step.formula, left, FORMULA, palette.ink);
            self.paragraph(&answer(index), left, STEP, palette.ink);
            self.space(8.0);
        }
    }

    fn code(&mut self, figure: &Figure, fit: &CodeFit) {
        let style = figure.style;
        if let Some(remark) = &fit.remark {
            self.paragraph(remark, MARGIN, STEP, style.theme.palette().muted);
        }
        self.space(4.0);
        let language = figure.scene.code.unwrap_or_default();
        let (lines, lit) =
            (&listing(fit.topic, language).lines, fit.trace.as_ref().and_then(Trace::deciding));
        let corner = Vec2::new(MARGIN, self.top + self.picture.size.y);
        let set = CodeBlock { topic: fit.topic, lines, language, lit, style }
            .set_in_a_figure(corner, style.width - 2.0 * MARGIN);
        self.picture.items.extend(set.picture.items);
        self.space(set.picture.size.y + 10.0);
    }

    fn space(&mut self, height: f64) {
        self.picture.size.y += height;
    }

    /// Returns the new height.
    fn fill_to(&mut self, height: f64) -> f64 {
        self.picture.size.y = self.picture.size.y.max(height);
        self.picture.size.y
    }
}

impl Shown<'_> {
    /// The band alone, at a width of its own.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn band(&self, width: f64) -> Picture {
        self.inked(set_at_width(self, width, 0.0, Heights::default()).picture)
    }
}

/// The band's items, starting at `top`. No part is shorter than in `least`.
pub fn set(shown: &Shown, top: f64, least: Heights) -> SetBand {
    set_at_width(shown, shown.figure().style.width, top, least)
}

fn set_at_width(shown: &Shown, width: f64, top: f64, least: Heights) -> SetBand {
    let (figure, code) = (shown.figure(), shown.code());
    let figure = &Figure { style: Style { width, ..figure.style }, ..figure };
    let (style, palette) = (figure.style, figure.style.theme.palette());
    let caption = figure.scene.caption.as_deref().map(str::trim).filter(|caption| !caption.is_empty());
    let explanation = figure.scene.draws(Layer::Explanation).then_some(&figure.analysis.explanation);
    let mut band = Band { picture: Picture::new(Vec2::new(style.width, 0.0)), top, style };
    if caption.is_none() && explanation.is_none() && code.is_none() {
        return SetBand { picture: band.picture, heights: least };
    }
    band.picture
        .lines([[Vec2::new(0.0, top + 0.5), Vec2::new(style.width, top + 0.5)]], palette.border.stroke(1.0));
    band.space(14.0);
    if let Some(caption) = caption {
        band.paragraph(&Phrase::verbatim(caption.to_string()), MARGIN, CAPTION, palette.ink);
        band.space(6.0);
    }
    if let Some(explanation) = explanation {
        band.paragraph(&explanation.sentence, MARGIN, SENTENCE, palette.ink);
        band.space(10.0);
        band.steps(explanation);
    }
    let words = band.fill_to(least.words);
    if let Some(fit) = &code {
        band.code(figure, fit);
    }
    let heights = Heights { words, code: band.fill_to(words + least.code) - words };
    band.space(8.0);
    SetBand { picture: band.picture, heights }
}
