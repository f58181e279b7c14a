//! A dotted line between the nearest points of two shapes that are apart, and its label in the plain look.

use super::figure::Figure;
use super::labels::Label;
use super::sheet::Sheet;
use crate::geometry::{Segment, Vec2, Which};
use crate::lessons::explain::describe_gap;
use crate::motion::Contact;
use crate::overlap::overlaps;
use crate::render::picture::{Face, Font, scan};
use crate::scene::Layer;

const FONT: Font = Face::Bold.at(12.5);

/// The line on the page and the distance, if this figure labels its gap. If not, the readout gives the gap.
pub fn labelled(figure: &Figure) -> Option<([Vec2; 2], f64)> {
    let (scene, analysis, camera) = (figure.scene, figure.analysis, figure.camera());
    let Contact::Apart { distance, on_a, on_b } = analysis.contact else { return None };
    let stands_still = analysis.sweep().is_none() && analysis.ray().is_none();
    // A gap to one obstacle would be misread while A meets another.
    let meets_another = || scene.bodies.obstacles().any(|obstacle| overlaps(scene.bodies.a(), obstacle));
    let has_words = scene.draws(Layer::Readout) && scene.draws(Layer::Labels);
    // Among cells there is seldom a free place beside the gap.
    if scene.bodies.has_a_tile_map() || !figure.is_plain() || !stands_still || !has_words || meets_another() {
        return None;
    }
    Some((camera.line(Segment::new(on_a.nearest_point(), on_b.nearest_point()), camera.frame)?, distance))
}

pub fn draw_line(sheet: &mut Sheet, line: [Vec2; 2]) {
    sheet.picture.dots(line, sheet.palette.muted.stroke(1.5));
    sheet.labels.avoid([line]);
}

pub fn draw(sheet: &mut Sheet, figure: &Figure) {
    let Some((line @ [from, to], distance)) = labelled(figure) else { return };
    draw_line(sheet, line);
    // Beside a short gap, the nearest free place may be inside a shape, where the label would seem to name it.
    for which in Which::BOTH {
        let outline = sheet.outline(figure.scene.bodies.shape(figure.id_of(which)));
        sheet.labels.avoid(scan::hatching(&outline.ring, FONT.size));
    }
    let across = if from == to { Vec2::new(0.0, 1.0) } else { (to - from).perpendicular() };
    sheet.labels.add(Label {
        text: describe_gap(distance).get(sheet.style.language).into(),
        font: FONT,
        colour: sheet.palette.muted,
        anchor: from.midpoint(to),
        towards: if across.x + across.y < 0.0 { -across } else { across },
    });
}
