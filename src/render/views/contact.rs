//! The gap, the touch or the minimum translation between A and the followed obstacle.

use super::figure::Figure;
use super::gap;
use super::sheet::Sheet;
use crate::geometry::{Bodies, Point, Segment, Vec2, Vector};
use crate::language::{Quantity, phrase};
use crate::motion::{Contact, MinimumTranslation, shared_stretch};
use crate::render::picture::Area;
use crate::scene::Depth;

pub fn draw(sheet: &mut Sheet, figure: &Figure, bodies: &Bodies) {
    let analysis = figure.analysis;
    if figure.scene.depth() == Depth::Hidden {
        if !matches!(analysis.contact, Contact::Overlapping { .. }) {
            draw_contact(sheet, &analysis.contact, bodies);
        }
    } else if analysis.minimum_translation_in_words(&figure.scene.bodies).is_none() {
        draw_contact(sheet, &analysis.contact, bodies);
    } else if let MinimumTranslation::Found { on_grid, .. } = analysis.minimum_translation
        && on_grid != Vector::ZERO
    {
        sheet.dashed(&bodies.a().moved(on_grid), sheet.palette.quantity(Quantity::MinimumTranslation));
        draw_minimum_translation(sheet, bodies.a().bounds().centre(), on_grid);
    }
}

fn draw_minimum_translation(sheet: &mut Sheet, from: Point, way: Vector) {
    let (tip, colour) = (from.moved(way), sheet.palette.quantity(Quantity::MinimumTranslation));
    sheet.arrow(Segment::new(from, tip), colour.stroke(2.2));
    let towards = sheet.camera.pixels(way.to_f64());
    sheet.remark(&phrase!("way out"), sheet.camera.to_page(tip), towards, colour);
}

fn draw_contact(sheet: &mut Sheet, contact: &Contact, bodies: &Bodies) {
    // No step measures the contact, so it has no hue.
    let colour = sheet.palette.muted;
    match *contact {
        Contact::Apart { on_a, on_b, .. } => {
            let gap = Segment::new(on_a.nearest_point(), on_b.nearest_point());
            let line = sheet.camera.line(gap, sheet.reach());
            if let Some(line) = line {
                gap::draw_line(sheet, line);
            }
            for end in gap.ends() {
                sheet.dot(end, 3.0, colour);
            }
        }
        Contact::Touching { at } => match shared_stretch(bodies.a(), bodies.first_obstacle()) {
            Some(stretch) => {
                let line = sheet.camera.line(stretch, sheet.reach());
                sheet.picture.lines(line, colour.faded(0.4).stroke(10.0));
                sheet.labels.avoid(line);
                for end in stretch.ends() {
                    ring_of_contact(sheet, end);
                }
            }
            None => ring_of_contact(sheet, at.nearest_point()),
        },
        // Two segments have no useful penetration depth, and the arrow would look like a third segment.
        Contact::Overlapping { .. } if bodies.a().is_thin() && bodies.first_obstacle().is_thin() => {}
        Contact::Overlapping { push, deepest, .. } => {
            draw_minimum_translation(sheet, deepest.nearest_point(), push.nearest_vector());
        }
        Contact::Meeting | Contact::Nothing => {}
    }
}

fn ring_of_contact(sheet: &mut Sheet, at: Point) {
    if let Some(at) = sheet.on_page(at) {
        sheet.picture.circle(at, 9.0, sheet.palette.muted.outline(2.0));
        sheet.labels.reserve(Area::centred(at, Vec2::new(17.0, 17.0)));
    }
}
