//! An axis of the separating-axis test: the edge that it comes from, both shadows, and their gap or overlap.

use super::labels::Label;
use super::sheet::Sheet;
use super::style::Style;
use crate::geometry::{Point, Vec2, Which};
use crate::language::{Quantity, phrase};
use crate::lessons::explain::Projection;
use crate::render::picture::{Area, Face, Font};

const NOTE: Font = Face::Sans.at(13.0);
const NAME: Font = Face::Bold.at(11.0);
/// From the shapes to the axis, where there is space.
const CLEARANCE: f64 = 44.0;
/// How far the axis runs on past the shadows.
const OVERRUN: f64 = 80.0;
/// Shadows that overlap lie this far to either side of the axis, so that both show.
const SPREAD: f64 = 5.5;
const PLACES_TRIED: u32 = 32;

/// An axis is only a direction, so it can be drawn anywhere on the page.
#[derive(Clone, Copy)]
struct AxisLine {
    along: Vec2,
    /// Its distance from the page's origin.
    offset: f64,
}

impl AxisLine {
    fn across(self) -> Vec2 {
        self.along.perpendicular()
    }

    fn at(self, place: f64) -> Vec2 {
        self.along * place + self.across() * self.offset
    }

    fn foot_of(self, point: Vec2) -> Vec2 {
        self.at(self.along.dot(point))
    }

    fn shifted(self, by: f64) -> Self {
        Self { offset: self.offset + by, ..self }
    }
}

struct Layout {
    axis: AxisLine,
    /// The vertices that project to the ends of A's shadow, and of B's.
    ends: [[Vec2; 2]; 2],
    shadows: [[Vec2; 2]; 2],
    /// Both shadows, from end to end.
    whole: [Vec2; 2],
    /// From the shapes to the axis.
    outwards: Vec2,
}

impl Layout {
    fn of(sheet: &Sheet, projection: &Projection) -> Self {
        let (camera, projected) = (&sheet.camera, &projection.shadows);
        let along = camera.pixels(projected.normal.to_f64()).unit();
        let ends =
            [projected.a, projected.b].map(|shadow| [shadow.low, shadow.high].map(|end| camera.to_page(end)));
        let length = span(ends.as_flattened().iter().map(|vertex| vertex.dot(along)));
        let breadth =
            span(projection.flanks.iter().map(|&flank| camera.to_page(flank).dot(along.perpendicular())));
        let axis = best_line(camera.frame, along, length, breadth);
        let spread = if projected.gap() < 0.0 { SPREAD } else { 0.0 };
        let shadow = |ends: [Vec2; 2], shift| ends.map(|vertex| axis.shifted(shift).foot_of(vertex));
        let side = (axis.offset - breadth[0].midpoint(breadth[1])).signum();
        Self {
            axis,
            ends,
            shadows: [shadow(ends[0], -spread * side), shadow(ends[1], spread * side)],
            whole: length.map(|place| axis.at(place)),
            outwards: axis.across() * side,
        }
    }
}

/// The least and the greatest.
fn span(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(value), high.max(value)])
}

/// Beside the shapes if it can be, with its shadows on the page and clear of the readout.
fn best_line(frame: Area, along: Vec2, length: [f64; 2], [near, far]: [f64; 2]) -> AxisLine {
    let scale = (frame.size().x / Style::FIGURE_WIDTH).min(1.0);
    let (inner, wanted) = (frame.grown(-24.0 * scale), CLEARANCE * scale);
    let readout = Area::between(frame.max, frame.max - Vec2::new(290.0, 105.0) * scale.max(0.5));
    let length_in = |area: Area, line| area.clip_line(line).map_or(0.0, |[from, to]| (to - from).length());
    let cost = |axis: &AxisLine| {
        let shadows = length.map(|place| axis.at(place));
        let hidden = length_in(readout, shadows) - length_in(inner, shadows);
        let clearance = (near - axis.offset).max(axis.offset - far);
        // Of two equally good places, prefer the lower: it looks like the ground under the shadows.
        3.0 * hidden + (clearance - wanted).abs() - 0.02 * shadows[0].midpoint(shadows[1]).y
    };
    let [first, last] = span(inner.corners().iter().map(|corner| corner.dot(along.perpendicular())));
    let over_the_page =
        (0..=PLACES_TRIED).map(|step| first + (last - first) * f64::from(step) / f64::from(PLACES_TRIED));
    let lines = over_the_page.chain([near - wanted, far + wanted]).map(|offset| AxisLine { along, offset });
    lines.min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or(AxisLine { along, offset: first })
}

/// The two shadows, on the page.
pub fn shadows(sheet: &Sheet, projection: &Projection) -> Vec<[Vec2; 2]> {
    Layout::of(sheet, projection)
        .shadows
        .into_iter()
        .filter_map(|line| sheet.reach().clip_line(line))
        .collect()
}

/// `names` are those of A and B.
pub fn draw(sheet: &mut Sheet, projection: &Projection, names: [String; 2]) {
    let (layout, palette, reach) = (Layout::of(sheet, projection), sheet.palette, sheet.reach());
    let Layout { axis, outwards, whole: [first, last], .. } = layout;
    let foot = |vertex: Point| axis.foot_of(sheet.camera.to_page(vertex));
    let extent = reach.clip_line(projection.shadows.facing_ends().ends().map(foot));
    let line =
        sheet.camera.frame.grown(-8.0).clip_line([first - axis.along * OVERRUN, last + axis.along * OVERRUN]);
    let ends = layout.ends.as_flattened().iter().zip(layout.shadows.as_flattened());
    let guides: Vec<_> = ends.filter_map(|(&vertex, &end)| reach.clip_line([vertex, end])).collect();
    let shadows: Vec<_> = layout.shadows.into_iter().filter_map(|shadow| reach.clip_line(shadow)).collect();

    sheet.labels.avoid(guides.iter().chain(&shadows).chain(&line).copied());
    sheet.picture.dashes(guides, palette.muted.faded(0.6).stroke(1.0));
    sheet.picture.lines(line, palette.muted.stroke(1.2));
    sheet.picture.lines(sheet.camera.line(projection.shadows.edge, reach), palette.ink.stroke(4.0));
    for (of, text) in Which::BOTH.into_iter().zip(names) {
        let Some([from, to]) = reach.clip_line(layout.shadows[of as usize]) else { continue };
        let colour = palette.quantity(Quantity::Of(of));
        sheet.picture.lines([[from, to]], colour.stroke(4.5));
        // Its name goes towards the outer end, away from where the shadows overlap.
        let is_first = (from - first).length() <= (to - last).length();
        let fractions = if is_first { [0.3, 0.1, 0.5] } else { [0.7, 0.9, 0.5] };
        let label = |fraction| Label {
            text: text.clone(),
            font: NAME,
            colour,
            anchor: from + (to - from) * fraction,
            towards: outwards,
        };
        sheet.labels.add_one_of(fractions.map(label).into());
    }
    let gap_colour = palette.quantity(Quantity::Gap);
    sheet.picture.lines(extent, gap_colour.stroke(5.0));

    let language = sheet.style.language;
    if let Some([from, to]) = extent {
        if (to - from).length() < 4.0 {
            sheet.picture.circle(from.midpoint(to), 4.0, gap_colour.fill());
        }
        let (text, anchor) = (projection.extent.get(language).into(), from.midpoint(to) + outwards * SPREAD);
        sheet.labels.add(Label { text, font: NOTE, colour: gap_colour, anchor, towards: outwards });
    }
    if let Some([from, to]) = line {
        let (number, count) = (projection.axis.index + 1, projection.axis.count);
        let text = phrase!("axis {number} of {count}", number, count).get(language).into();
        // The upper end is the further from the readout.
        let (end, other) = if (from.y, to.x) < (to.y, from.x) { (from, to) } else { (to, from) };
        let anchor = end + (other - end).unit() * 24.0;
        sheet.labels.add(Label { text, font: NOTE, colour: palette.muted, anchor, towards: outwards });
    }
}
