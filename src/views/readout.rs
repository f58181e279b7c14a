//! The verdict at the bottom right, with what qualifies it.

use super::figure::Figure;
use super::sheet::Sheet;
use super::style::Style;
use crate::explain::{
    ProgramAnswer, called, describe_contact, describe_fault, describe_journey, describe_way_out,
    frames_verdict, sweep_verdict,
};
use crate::geometry::{ShapeId, Vec2};
use crate::language::{Phrase, phrase};
use crate::methods::{Method, Standing};
use crate::picture::{Area, Colour, Face, Font};

const VERDICT: Font = Face::Bold.at(34.0);
const DETAIL: Font = Face::Sans.at(13.0);
const STRONG: Font = Face::Bold.at(13.0);
const SPACE: f64 = 12.0;

struct Piece {
    text: String,
    font: Font,
    colour: Colour,
}

/// Below 1 on a narrow page, where the readout would otherwise reach over the shapes.
fn roominess(sheet: &Sheet) -> f64 {
    (sheet.style.width / Style::FIGURE_WIDTH).clamp(0.6, 1.0)
}

/// Among several obstacles, it says whose gap it is. A ray has its hit told instead.
fn gap(figure: &Figure) -> Phrase {
    if let Some(cast) = &figure.analysis.ray {
        return cast.summary.clone();
    }
    let (pair, analysis) = (&figure.scene.pair, figure.analysis);
    if let Some(way_out) = describe_way_out(pair, &analysis.contact, analysis.way_out) {
        return way_out;
    }
    let summary = analysis.explanation.projection().and_then(|projection| projection.summary.clone());
    let gap = summary.unwrap_or_else(|| describe_contact(&analysis.contact));
    if pair.more.is_empty() {
        return gap;
    }
    let b = called(pair, ShapeId::Obstacle(figure.analysis.obstacle));
    phrase!("{b}: {gap}", "{b}：{gap}", gap)
}

/// From the bottom up; the pieces of a row stand side by side.
fn rows(sheet: &Sheet, figure: &Figure) -> Vec<Vec<Piece>> {
    let (analysis, palette) = (figure.analysis, sheet.palette);
    let piece =
        |text: Phrase, font, colour| Piece { text: text.get(sheet.style.language).into(), font, colour };
    let verdict = analysis.verdict();
    let large = Font { size: VERDICT.size * roominess(sheet), ..VERDICT };
    if let Some(ProgramAnswer { name, standing, correction }) = &analysis.program {
        let (word, colour, detail) = match (standing, correction) {
            (Standing::Current(_), Some(correction)) => (
                verdict.to_string(),
                palette.verdict(verdict),
                piece(correction.clone(), STRONG, palette.warning),
            ),
            (Standing::Current(_), None) => {
                (verdict.to_string(), palette.verdict(verdict), piece(gap(figure), DETAIL, palette.measure))
            }
            _ => (
                "…".into(),
                palette.muted,
                piece(Phrase::fixed("no answer for these yet", "还没有对应的回答"), DETAIL, palette.muted),
            ),
        };
        let answer = vec![
            piece(phrase!("{name}:", "{name}："), DETAIL, palette.ink),
            piece(Phrase::verbatim(word), large, colour),
        ];
        return vec![answer, vec![detail]];
    }
    let mut rows = vec![vec![piece(Phrase::verbatim(verdict.to_string()), large, palette.verdict(verdict))]];
    if figure.scene.method() != Method::Exact {
        let method = figure.scene.method().name();
        rows[0].insert(0, piece(phrase!("{method} method:", "{method}方法：", method), DETAIL, palette.ink));
    }
    rows.push(match (&analysis.journey, &analysis.sweep) {
        (Some(journey), _) => vec![piece(describe_journey(journey), DETAIL, palette.measure)],
        (None, Some(sweep)) => vec![
            piece(frames_verdict(sweep, analysis.hit), STRONG, palette.verdict(sweep.first_hit().is_some())),
            piece(sweep_verdict(&figure.scene.pair, sweep, analysis.hit), STRONG, palette.verdict(verdict)),
        ],
        (None, None) => vec![piece(gap(figure), DETAIL, palette.measure)],
    });
    if let Some(fault) = analysis.fault {
        rows.push(vec![piece(describe_fault(fault, verdict), STRONG, palette.warning)]);
    }
    rows
}

pub fn draw(sheet: &mut Sheet, figure: &Figure) {
    let frame = sheet.camera.frame;
    let mut placed = Vec::new();
    // The right margin leaves room for the intervals' bars.
    let margin = (frame.size().x / 22.0).min(36.0);
    let mut baseline = frame.max.y - (frame.size().y / 16.0).min(30.0);
    for row in rows(sheet, figure) {
        let natural = row.iter().map(|piece| piece.font.width(&piece.text) + SPACE).sum::<f64>();
        let shrink = ((frame.size().x - margin) / natural).min(frame.size().y / 150.0).min(1.0);
        let (mut right, mut tallest) = (frame.max.x - margin, 0f64);
        for mut piece in row.into_iter().rev() {
            piece.font.size *= shrink;
            let (width, size) = (piece.font.width(&piece.text), piece.font.size);
            let area = Area::between(
                Vec2::new(right - width, baseline - 0.8 * size),
                Vec2::new(right, baseline + 2.0),
            );
            placed.push((piece, area.grown(4.0), Vec2::new(right - width, baseline)));
            (right, tallest) = (right - width - SPACE * shrink, tallest.max(size));
        }
        baseline -= 0.76 * tallest + 9.0 * shrink * roominess(sheet);
    }
    for &(_, area, _) in &placed {
        sheet.plate(area);
        sheet.labels.reserve(area);
    }
    for (piece, _, at) in placed {
        sheet.picture.text(piece.text, at, piece.font, piece.colour);
    }
}
