//! The grid, whose spacing and numbers follow the zoom.

use super::sheet::Sheet;
use crate::geometry::{Axis, Number, Point, Vec2};
use crate::render::picture::{Camera, Face, Font};
use crate::scene::Look;

const FONT: Font = Face::Sans.at(11.0);

/// The least of 1, 2, 5, 10, … billionths that is at least `pixels` apart on the page.
fn spacing(camera: &Camera, pixels: f64) -> Number {
    let steps =
        (0..=18).flat_map(|power| [1, 2, 5].map(|digit| Number::from_billionths(digit * 10i64.pow(power))));
    steps.clone().find(|step| step.to_f64() * camera.scale >= pixels).or(steps.last()).unwrap_or(Number::ONE)
}

/// The multiples of `step` within the frame, each with its place on the page.
fn multiples(camera: &Camera, axis: Axis, step: Number) -> impl Iterator<Item = (Number, Vec2)> {
    const MOST: i128 = 300;
    let side = if axis == Axis::X { camera.framing.size.x } else { camera.framing.size.y };
    let centre = camera.framing.centre;
    let [middle, half, step] =
        [centre.on(axis), Number::nearest(side / 2.0), step].map(|n| i128::from(n.billionths()));
    let (first, last) = ((middle - half).div_euclid(step) + 1, (middle + half - 1).div_euclid(step));
    (first..=last.min(first + MOST)).map(move |index| {
        let value = Number::from_billionths((index * step) as i64);
        (
            value,
            camera.to_page(if axis == Axis::X {
                Point::new(value, centre.y)
            } else {
                Point::new(centre.x, value)
            }),
        )
    })
}

fn line_spacing(camera: &Camera) -> Number {
    spacing(camera, (camera.frame.size().x / 20.0).max(22.0))
}

pub fn draw_lines(sheet: &mut Sheet, look: Look) {
    let (camera, frame) = (sheet.camera, sheet.camera.frame);
    let step = line_spacing(&camera);
    let vertical = multiples(&camera, Axis::X, step)
        .map(|(value, at)| (value, [frame.min.y, frame.max.y].map(|y| Vec2::new(at.x, y))));
    let horizontal = multiples(&camera, Axis::Y, step)
        .map(|(value, at)| (value, [frame.min.x, frame.max.x].map(|x| Vec2::new(x, at.y))));
    // With no numbers beside them, the axes would only be two stray lines.
    let (axes, others): (Vec<_>, Vec<_>) =
        vertical.chain(horizontal).partition(|&(value, _)| value == Number::ZERO && look == Look::Full);
    let colour = sheet.palette.grid.faded(if look == Look::Plain { 0.7 } else { 1.0 });
    sheet.picture.lines(others.into_iter().map(|(_, line)| line), colour.stroke(1.0));
    sheet.picture.lines(axes.into_iter().map(|(_, line)| line), sheet.palette.border.stroke(1.5));
}

pub fn draw_numbers(sheet: &mut Sheet) {
    let (camera, frame) = (sheet.camera, sheet.camera.frame);
    let lines = line_spacing(&camera);
    let widest = multiples(&camera, Axis::X, lines)
        .map(|(value, _)| FONT.width(&value.to_string()))
        .fold(0.0, f64::max);
    for (axis, space) in [(Axis::X, (widest + 16.0).max(64.0)), (Axis::Y, 64.0)] {
        // Numbers stand on lines, so their spacing must be a multiple of the lines'.
        let candidates = [space, space * 2.0, space * 4.0].map(|pixels| spacing(&camera, pixels));
        let step =
            candidates.into_iter().find(|step| step.billionths() % lines.billionths() == 0).unwrap_or(lines);
        for (value, at) in multiples(&camera, axis, step) {
            let (text, size) = (value.to_string(), FONT.extent(&value.to_string()));
            let centre = if axis == Axis::X {
                Vec2::new(at.x, frame.max.y - 11.0)
            } else {
                Vec2::new(6.0 + size.x / 2.0, at.y)
            };
            sheet.grid_number(&text, centre, FONT, sheet.palette.muted.faded(0.85), 0.0);
        }
    }
}
