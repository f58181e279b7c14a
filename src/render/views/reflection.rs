//! The first hit of a bounce: the normal, the two angles, and the move split along the normal and across it.

use super::figure::Figure;
use super::sheet::Sheet;
use crate::geometry::Vec2;
use crate::language::{Phrase, Quantity, phrase};
use crate::lessons::explain::Reflection;
use crate::scene::Layer;

/// In pixels. A shorter arm has no space for the marks.
const SHORTEST_ARM: f64 = 50.0;
const LONGEST_ARM: f64 = 210.0;
const SHORTEST_LABELLED_PART: f64 = 14.0;

pub fn draw(sheet: &mut Sheet, figure: &Figure, reflection: &Reflection) {
    let at = sheet.camera.to_page(reflection.at);
    let [normal, before, after] =
        [reflection.normal, reflection.before, reflection.after].map(|way| sheet.camera.pixels(way));
    // Both arms stand for the same time, so their parts can be compared.
    let time = reflection.time_to_spare.min(LONGEST_ARM / before.length());
    let (normal, before, after) = (normal.unit(), before * time, after * time);
    if !figure.scene.layers().has(Layer::Construction)
        || before.length() < SHORTEST_ARM
        || !sheet.camera.frame.contains(at)
    {
        return;
    }
    if figure.scene.draws(Layer::Construction) {
        draw_split(sheet, at, -before, normal, [phrase!("along n"), phrase!("across n")]);
        let restitution = figure.scene.restitution();
        let reversed = if restitution.to_f64() == 1.0 {
            phrase!("reversed")
        } else {
            phrase!("reversed × {restitution}", restitution)
        };
        draw_split(sheet, at, after, normal, [reversed, phrase!(context = "a part of a move", "kept")]);
    }
    let (colour, tip) = (sheet.palette.quantity(Quantity::Normal), at + normal * (0.8 * before.length()));
    sheet.picture.dashes([[at, tip]], colour.stroke(1.5));
    sheet.labels.avoid([[at, tip]]);
    sheet.remark(&phrase!("normal n"), tip, normal, colour);
    for arm in [-before, after].into_iter().filter(|arm| arm.length() > 1.0) {
        draw_angle(sheet, at, [normal, arm.unit()], (0.42 * before.length()).min(70.0));
    }
}

/// Two sides of a right triangle, whose third is the arm. They go round the outside, which leaves space for the angles.
fn draw_split(sheet: &mut Sheet, at: Vec2, arm: Vec2, normal: Vec2, [along, across]: [Phrase; 2]) {
    let corner = at + arm - normal * arm.dot(normal);
    for (line, quantity, words, towards) in [
        ([corner, at + arm], Quantity::AlongTheNormal, along, corner - at),
        ([at, corner], Quantity::AcrossTheNormal, across, normal),
    ] {
        let (colour, length) = (sheet.palette.quantity(quantity), (line[1] - line[0]).length());
        if length >= SHORTEST_LABELLED_PART {
            sheet.picture.lines([line], colour.stroke(2.8));
            sheet.labels.avoid([line]);
            let towards = if towards.length() < 1.0 { normal.perpendicular() } else { towards };
            sheet.remark(&words, line[0] + (line[1] - line[0]) * 0.62, towards, colour);
        }
    }
}

fn draw_angle(sheet: &mut Sheet, at: Vec2, [from, to]: [Vec2; 2], radius: f64) {
    const PIECES: u8 = 12;
    let angle = libm::atan2(from.cross(to), from.dot(to));
    if angle.abs().to_degrees() < 0.5 {
        return;
    }
    let on_the_arc = |piece: u8| at + from.turned(angle * f64::from(piece) / f64::from(PIECES)) * radius;
    let arc = Vec::from_iter((0..PIECES).map(|piece| [on_the_arc(piece), on_the_arc(piece + 1)]));
    sheet.picture.lines(arc.iter().copied(), sheet.palette.ink.stroke(1.3));
    sheet.labels.avoid(arc);
    let (degrees, middle) = (format!("{:.0}°", angle.abs().to_degrees()), on_the_arc(PIECES / 2));
    sheet.remark(&Phrase::verbatim(degrees), middle, middle - at, sheet.palette.ink);
}
