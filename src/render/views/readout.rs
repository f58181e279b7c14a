//! The verdict and its details, at the bottom right unless a shape is there.

use super::figure::Figure;
use super::gap;
use super::map::clear_shading;
use super::readout_details::{Detail, details};
use super::sheet::Sheet;
use super::sheet::panel::{Layout, Panel, spaces};
use super::style::Style;
use crate::geometry::Vec2;
use crate::language::{Phrase, phrase};
use crate::lessons::explain::{ProgramVerdict, describe_fault};
use crate::render::picture::{Area, Colour, Corner, Face, Font, wrap};
use crate::scene::{AnswerAge, Method};

const VERDICT: Font = Face::Bold.at(42.0);
const DETAIL: Font = Face::Sans.at(13.0);
const STRONG: Font = Face::Bold.at(13.0);
const SPACE: f64 = 12.0;

#[derive(Clone)]
struct Piece {
    text: String,
    font: Font,
    colour: Colour,
}

/// Below 1 on a narrow page, where the readout would otherwise reach over the shapes.
fn readout_scale(sheet: &Sheet) -> f64 {
    (sheet.style.width / Style::FIGURE_WIDTH).clamp(0.6, 1.0)
}

/// From the bottom up; the pieces of a row stand side by side.
fn rows(sheet: &Sheet, figure: &Figure) -> Vec<Vec<Piece>> {
    let (analysis, palette) = (figure.analysis, sheet.palette);
    let piece = |text: Phrase, font: Font, colour| {
        let font = Font { size: font.size * sheet.labels.text_scale(), ..font };
        Piece { text: text.get(sheet.style.language).into(), font, colour }
    };
    let verdict = analysis.verdict();
    let large = Font { size: VERDICT.size * readout_scale(sheet), ..VERDICT };
    let mut detail_row = Vec::new();
    if gap::labelled(figure).is_none() {
        detail_row.extend(details(figure).into_iter().map(|Detail { words, verdict }| match verdict {
            Some(verdict) => piece(words, STRONG, palette.verdict(verdict)),
            None => piece(words, DETAIL, palette.muted),
        }));
    }
    if let Some(ProgramVerdict { name, age, correction }) = analysis.program() {
        let (mut word, mut colour) = (verdict.to_string(), palette.verdict(verdict));
        if !matches!(age, AnswerAge::Current(_)) {
            (word, colour) = ("…".into(), palette.muted);
            detail_row = vec![piece(phrase!("no answer for these yet"), DETAIL, palette.muted)];
        } else if let Some(correction) = correction {
            detail_row = vec![piece(correction.clone(), STRONG, palette.warning)];
        }
        let answer = vec![
            piece(phrase!("{name}:", name), DETAIL, palette.ink),
            piece(Phrase::verbatim(word), large, colour),
        ];
        return vec![answer, detail_row];
    }
    let mut rows = vec![vec![piece(Phrase::verbatim(verdict.to_string()), large, palette.verdict(verdict))]];
    if figure.scene.method() != Method::Exact {
        let method = figure.scene.method().name();
        rows[0].insert(0, piece(phrase!("{method} method:", method), DETAIL, palette.ink));
    }
    rows.push(detail_row);
    if let Some(fault) = analysis.fault() {
        rows.push(vec![piece(describe_fault(fault, verdict), STRONG, palette.warning)]);
    }
    rows
}

fn width_of(row: &[Piece]) -> f64 {
    row.iter().map(|piece| piece.font.width(&piece.text) + SPACE).sum::<f64>() - SPACE
}

/// A row that is too wide becomes a row for each line of each piece.
fn wrapped(rows: &[Vec<Piece>], width: f64) -> Vec<Vec<Piece>> {
    let mut narrow = Vec::new();
    for row in rows.iter().filter(|row| !row.is_empty()) {
        if width_of(row) <= width {
            narrow.push(row.clone());
            continue;
        }
        for piece in row.iter().rev() {
            // A number stays on one line with its sign.
            let glued = piece.text.replace("≈ ", "≈\u{A0}").replace("= ", "=\u{A0}");
            for line in wrap(&glued, piece.font, width).into_iter().rev() {
                narrow.push(vec![Piece { text: line.replace('\u{A0}', " "), ..piece.clone() }]);
            }
        }
    }
    narrow
}

struct Placed {
    piece: Piece,
    /// The left end of its baseline.
    at: Vec2,
}

/// Aligned with the corner's side, and shrunk if the space is not tall enough.
fn set(rows: Vec<Vec<Piece>>, space: Area, corner: Corner) -> Layout<Vec<Placed>> {
    let tallest = |row: &[Piece]| row.iter().map(|piece| piece.font.size).fold(0.0, f64::max);
    let pitch = |row: &[Piece]| 0.76 * tallest(row) + (0.6 * tallest(row)).min(9.0);
    let height: f64 = rows.iter().map(|row| pitch(row)).sum();
    let shrink = (0.6 * space.size().y / height).clamp(0.1, 1.0);
    let mut baseline = corner.of(space, Vec2::new(0.0, (height - 8.0) * shrink)).max.y;
    let mut layout = Layout { content: Vec::new(), covers: Vec::new() };
    for row in rows {
        let mut at = Vec2::new(corner.of(space, Vec2::new(width_of(&row) * shrink, 0.0)).min.x, baseline);
        baseline -= pitch(&row) * shrink;
        for mut piece in row {
            piece.font.size *= shrink;
            let (width, size) = (piece.font.width(&piece.text), piece.font.size);
            let area = Area::between(at - Vec2::new(0.0, 0.8 * size), at + Vec2::new(width, 2.0));
            layout.covers.push(area.grown(4.0));
            layout.content.push(Placed { piece, at });
            at.x += width + SPACE * shrink;
        }
    }
    layout
}

pub fn draw(sheet: &mut Sheet, figure: &Figure) {
    let (frame, rows) = (sheet.camera.frame, rows(sheet, figure));
    let (spaces, narrowest) = (spaces(frame), (0.18 * frame.size().x).max(100.0));
    let may_be_wrong = figure.scene.method() != Method::Exact || figure.analysis.program().is_some();
    let panel = Panel {
        corners: &[Corner::BottomRight, Corner::TopRight, Corner::BottomLeft, Corner::TopLeft],
        least_size: Vec2::new(narrowest, if may_be_wrong { 90.0 } else { 50.0 } * readout_scale(sheet)),
    };
    let layouts = |corner| {
        let mut layouts = Vec::new();
        for width in [frame.size().x, 1.6 * narrowest, narrowest] {
            for space in spaces {
                layouts.push(set(wrapped(&rows, width.min(space.size().x)), space, corner));
            }
        }
        layouts
    };
    let Some(layout) = panel.place(&mut sheet.labels, figure, layouts) else { return };
    clear_shading(sheet, &layout.covers);
    for Placed { piece, at } in layout.content {
        sheet.picture.text(piece.text, at, piece.font, piece.colour);
    }
}
