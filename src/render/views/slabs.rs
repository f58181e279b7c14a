//! A rect's two slabs, and a chart of the times t at which a ray is in each.

use super::figure::Figure;
use super::labels::Label;
use super::sheet::Sheet;
use super::sheet::panel::{Panel, tall_space};
use crate::geometry::{Axis, Point, Segment, Vec2};
use crate::language::{Phrase, Quantity, phrase};
use crate::lessons::explain::measure;
use crate::motion::Fraction;
use crate::motion::slab::{Passage, Slab, Slabs, Stay};
use crate::render::picture::{Area, Colour, Corner, Face, Font};

const SMALL: Font = Face::Sans.at(11.5);
const CHART: Vec2 = Vec2::new(250.0, 88.0);
/// Where t = 0 and t = 1 lie, from the chart's left side.
const TRACK: [f64; 2] = [60.0, 236.0];
const ROW_HEIGHT: f64 = 27.0;

fn name_of(slab: &Slab) -> Phrase {
    let axis = slab.axis.letter();
    phrase!("{axis} slab", axis)
}

/// Under the shapes.
pub fn draw_bands(sheet: &mut Sheet, slabs: &Slabs) {
    let frame = sheet.reach();
    for slab in [slabs.x, slabs.y] {
        let colour = sheet.palette.quantity(Quantity::Along(slab.axis));
        let [one, other] = [slab.between.low, slab.between.high]
            .map(|side| frame.nearest_to(sheet.camera.to_page(Point::new(side, side))));
        let sides = [one, other].map(|at| match slab.axis {
            Axis::X => [Vec2::new(at.x, frame.min.y), Vec2::new(at.x, frame.max.y)],
            Axis::Y => [Vec2::new(frame.min.x, at.y), Vec2::new(frame.max.x, at.y)],
        });
        let band = Area::between(sides[0][0], sides[1][1]);
        sheet.picture.area(band, colour.faded(0.06).fill());
        sheet.picture.dashes(sides, colour.faded(0.7).stroke(1.1));
        sheet.labels.avoid(sides);
        let (anchor, towards) = match slab.axis {
            Axis::X => (Vec2::new(band.centre().x, sheet.camera.frame.max.y - 24.0), Vec2::new(0.0, -1.0)),
            Axis::Y => (Vec2::new(sheet.camera.frame.max.x - 2.0, band.centre().y), Vec2::new(-1.0, 0.0)),
        };
        let text = name_of(&slab).get(sheet.style.language).into();
        sheet.labels.add(Label { text, font: SMALL, colour, anchor, towards });
    }
}

/// Rings where the ray enters and leaves each slab.
pub fn draw_crossings(sheet: &mut Sheet, ray: Segment, slabs: &Slabs) {
    for slab in [slabs.x, slabs.y] {
        let Passage::Through(stay) = slab.passage else { continue };
        for time in [stay.entry, stay.exit].into_iter().filter(|&time| is_on_the_ray(time)) {
            if let Some(at) = sheet.on_page(time.along(ray).nearest_point()) {
                sheet.picture.circle(
                    at,
                    3.5,
                    sheet.palette.quantity(Quantity::Along(slab.axis)).outline(1.6).on(sheet.palette.paper),
                );
            }
        }
    }
}

fn is_on_the_ray(time: Fraction) -> bool {
    (Fraction::START..=Fraction::END).contains(&time)
}

/// It is left out where it would hide a shape.
pub fn draw_chart(sheet: &mut Sheet, figure: &Figure, slabs: &Slabs) {
    let (frame, palette) = (sheet.camera.frame, sheet.palette);
    if frame.size().x < 2.1 * CHART.x || frame.size().y < 3.3 * CHART.y {
        return;
    }
    let space = tall_space(frame);
    // The bottom right is kept for the readout.
    let panel =
        Panel { corners: &[Corner::TopLeft, Corner::TopRight, Corner::BottomLeft], least_size: CHART };
    let Some(corner) = panel.empty_corner(figure, space) else { return };
    let chart = corner.of(space, CHART);
    if sheet.labels.is_taken(chart) {
        return;
    }
    sheet.picture.ring(chart.rounded(5.0), palette.border.outline(1.0).on(palette.paper.faded(0.92)));
    sheet.labels.reserve(chart);
    let mut start = chart.min + Vec2::new(0.0, 21.0);
    for slab in [slabs.x, slabs.y] {
        draw_row(sheet, start, &name_of(&slab), slab.stay(), palette.quantity(Quantity::Along(slab.axis)));
        start.y += ROW_HEIGHT;
    }
    draw_row(sheet, start, &phrase!("both"), slabs.in_both(), palette.ink);
}

fn draw_row(sheet: &mut Sheet, start: Vec2, title: &Phrase, stay: Option<Stay>, colour: Colour) {
    let (palette, language, y) = (sheet.palette, sheet.style.language, start.y);
    let [left, right] = TRACK.map(|offset| start.x + offset);
    let at = |time: f64| Vec2::new(left + time * (right - left), y);
    sheet.picture.text(title.get(language), Vec2::new(start.x + 10.0, y + 3.0), SMALL, colour);
    sheet.picture.lines([[at(0.0), at(1.0)]], palette.border.stroke(5.0));
    let (text, middle) = match stay.filter(|stay| stay.entry <= stay.exit) {
        Some(stay) => {
            let [entry, exit] = [stay.entry, stay.exit].map(Fraction::to_f64);
            // A graze enters and leaves at the same t, and must still show.
            let least = Vec2::new(1.0, 0.0);
            sheet.picture.lines([[at(entry) - least, at(exit) + least]], colour.stroke(5.0));
            let [from, to] = [entry, exit].map(measure);
            (phrase!("{from} to {to}", from, to), entry.midpoint(exit))
        }
        None => (phrase!("never"), 0.5),
    };
    let text = text.get(language);
    let half = SMALL.width(text) / 2.0;
    let x = at(middle).x.max(left + half).min(right - half);
    sheet.picture.centred_text(text, Vec2::new(x, y - 11.0), SMALL, colour);
}
