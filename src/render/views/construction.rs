//! The explanation's marks, and their labels.

mod terms;

use super::contact;
use super::figure::Figure;
use super::labels::Label;
use super::projection;
use super::sheet::Sheet;
use crate::geometry::{Axis, Interval, Number, Point, Vec2, Which};
use crate::language::Quantity;
use crate::lessons::explain::Mark;
use crate::render::picture::{Area, Face, Font, Item, Outline, Palette, Stroke, ring_edges};
use crate::scene::{Layer, Method};

const NAME: Font = Face::Bold.at(14.0);
const QUANTITY: Font = Face::Bold.at(13.0);
const NOTE: Font = Face::Sans.at(12.5);

pub fn draw(sheet: &mut Sheet, figure: &Figure) {
    let (steps, bodies) = (&figure.analysis.explanation.steps, &figure.followed_pair());
    let mut marks: Vec<&Mark> = figure.pointed_marks.iter().collect();
    if let Some(step) = figure.highlight.and_then(|index| steps.get(index)) {
        marks.extend(step.marks.iter().chain(&step.details));
    }
    for mark in &marks {
        glow(sheet, mark);
    }
    if figure.scene.draws(Layer::Construction) {
        marks.splice(0..0, steps.iter().flat_map(|step| &step.marks));
        // Beside a gap between shadows, the gap between the shapes would only confuse.
        let is_told_by_shadows = figure.analysis.axis().is_some() && !figure.analysis.explanation.verdict;
        if figure.analysis.sweep().is_none()
            && !is_told_by_shadows
            && figure.analysis.ray().is_none()
            && figure.scene.method() == Method::Exact
        {
            contact::draw(sheet, figure, bodies);
        }
    }
    // Dots lie on top of lines, and their names get the first choice of place.
    let is_dot = |mark: &&&Mark| matches!(mark, Mark::Dot { .. });
    let middle = sheet.camera.to_page(bodies.a().bounds().union(bodies.first_obstacle().bounds()).centre());
    let dots_first: Vec<_> =
        marks.iter().filter(is_dot).chain(marks.iter().filter(|mark| !is_dot(mark))).collect();
    for (index, mark) in dots_first.iter().enumerate() {
        if !dots_first[..index].contains(mark) {
            label(sheet, mark, figure, middle);
        }
    }
    // A quantity's line lies over a plain one, as dx does over the distance when dy is zero.
    marks.sort_by_key(|mark| matches!(mark, Mark::Length { .. }));
    for (index, mark) in marks.iter().enumerate().filter(|(_, mark)| !is_dot(mark)) {
        if !marks[..index].contains(mark) {
            draw_lines(sheet, mark, figure);
        }
    }
    for mark in &marks {
        if let Mark::Dot { at, .. } = mark {
            sheet.dot(*at, 4.0, sheet.palette.ink);
        }
    }
}

/// The straight pieces that a mark is made of, on the page.
fn pieces(sheet: &Sheet, mark: &Mark) -> Vec<[Vec2; 2]> {
    let (camera, reach) = (&sheet.camera, sheet.reach());
    let ring = |core: &[Point], radius| ring_edges(&Outline::of(core, radius, camera, reach).ring).collect();
    match *mark {
        Mark::Dot { .. } | Mark::Note { .. } => Vec::new(),
        Mark::Line { along, .. }
        | Mark::Length { along, .. }
        | Mark::Heading { along, .. }
        | Mark::Guide(along)
        | Mark::Edge(along)
        | Mark::Arrow(along) => Vec::from_iter(camera.line(along, reach)),
        Mark::Extension(along) => Vec::from_iter(camera.endless_line(along)),
        Mark::Ray(from) => {
            let from = camera.to_page(from);
            Vec::from_iter(reach.clip_line([from, Vec2::new(reach.max.x.max(from.x), from.y)]))
        }
        Mark::Span { axis, interval, of } => Vec::from_iter(reach.clip_line(bar(sheet, axis, interval, of))),
        Mark::Area(bounds) | Mark::Box(bounds) => ring(&bounds.corners(), Number::ZERO),
        Mark::Ring { centre, radius } => ring(&[centre], radius),
        Mark::Projection(ref projection) => projection::shadows(sheet, projection),
        Mark::DropLines(ref projection) => terms::drop_lines(sheet, projection),
        Mark::Normal { at, direction } => Vec::from_iter(terms::normal(sheet, at, direction)),
        Mark::PositiveSide(_) | Mark::Parallelogram(_) => Vec::new(),
    }
}

/// Intervals lie along the top and right of the frame, clear of the grid's numbers.
fn bar(sheet: &Sheet, axis: Axis, interval: Interval, of: Which) -> [Vec2; 2] {
    let inset = if of == Which::A { 14.0 } else { 26.0 };
    [interval.low, interval.high].map(|value| {
        let at = sheet.camera.to_page(Point::new(value, value));
        if axis == Axis::X {
            Vec2::new(at.x, inset)
        } else {
            Vec2::new(sheet.camera.frame.max.x - inset, at.y)
        }
    })
}

fn draw_lines(sheet: &mut Sheet, mark: &Mark, figure: &Figure) {
    let (lines, palette) = (pieces(sheet, mark), sheet.palette);
    sheet.labels.avoid(lines.iter().copied());
    match *mark {
        Mark::Dot { .. } | Mark::Note { .. } | Mark::PositiveSide(_) | Mark::Parallelogram(_) => {}
        Mark::Arrow(_) | Mark::Normal { .. } | Mark::DropLines(_) => {
            let is_a_normal = matches!(mark, Mark::Normal { .. });
            let colour = if is_a_normal { palette.quantity(Quantity::Normal) } else { palette.ink };
            for line in lines.into_iter().filter(|&[from, tip]| (tip - from).length() > 1.0) {
                sheet.picture.arrow(line, colour.stroke(1.8));
            }
        }
        Mark::Projection(ref projection) => {
            projection::draw(sheet, projection, Which::BOTH.map(|of| figure.label_of(figure.id_of(of))))
        }
        Mark::Line { .. } => sheet.picture.lines(lines, palette.ink.stroke(1.6)),
        Mark::Length { quantity, .. } => sheet.picture.lines(lines, palette.quantity(quantity).stroke(2.8)),
        Mark::Heading { of, .. } => {
            // Off the middle, where two segments often cross.
            for [from, to] in lines.into_iter().filter(|&[from, to]| (to - from).length() > 40.0) {
                let tip = from + (to - from) * 0.72;
                let head = [tip - (to - from).unit() * 15.0, tip];
                sheet.picture.arrow(head, palette.quantity(Quantity::Of(of)).stroke(4.0));
                sheet.labels.reserve(Area::centred(head[0].midpoint(tip), Vec2::new(12.0, 12.0)));
            }
        }
        Mark::Edge(_) => sheet.picture.lines(lines, palette.ink.faded(0.28).stroke(8.0)),
        Mark::Ray(_) => sheet.picture.dashes(lines, palette.ink.stroke(1.4)),
        Mark::Guide(_) | Mark::Extension(_) | Mark::Box(_) | Mark::Ring { .. } => {
            sheet.picture.dashes(lines, palette.muted.stroke(1.3))
        }
        Mark::Area(_) => sheet
            .picture
            .ring(Vec::from_iter(lines.iter().map(|line| line[0])), palette.ink.faded(0.16).fill()),
        Mark::Span { axis, of, .. } => {
            let inward = if axis == Axis::X { Vec2::new(0.0, 1.0) } else { Vec2::new(-1.0, 0.0) };
            let ends = || lines.iter().flatten().copied();
            let corners = figure
                .scene
                .bodies
                .shape(figure.id_of(of))
                .bounds()
                .corners()
                .map(|corner| sheet.camera.to_page(corner));
            let to_the_shape =
                |end: Vec2| corners.iter().map(|&corner| (corner - end).dot(inward)).fold(f64::MAX, f64::min);
            let guides: Vec<_> = ends()
                .filter_map(|end| sheet.reach().clip_line([end, end + inward * to_the_shape(end)]))
                .collect();
            sheet.labels.avoid_faint(guides.iter().copied());
            sheet.picture.dashes(guides, guide(palette));
            let colour = palette.quantity(Quantity::Along(axis));
            sheet
                .picture
                .lines(ends().map(|end| [end - inward * 4.5, end + inward * 4.5]), colour.stroke(1.6));
            sheet.picture.lines(lines, colour.stroke(3.0));
        }
    }
}

fn glow(sheet: &mut Sheet, mark: &Mark) {
    // A yellow glow would hide the hue of a quantity.
    let colour = match *mark {
        Mark::Length { quantity, .. } => sheet.palette.quantity(quantity).faded(0.28),
        Mark::Span { axis, .. } => sheet.palette.quantity(Quantity::Along(axis)).faded(0.28),
        Mark::Heading { of, .. } => sheet.palette.quantity(Quantity::Of(of)).faded(0.28),
        _ => sheet.palette.highlight.faded(0.75),
    };
    let wash = sheet.palette.highlight.faded(0.25).fill();
    match mark {
        Mark::Dot { at, .. } => sheet.dot(*at, 10.0, colour),
        Mark::Ring { centre, radius } => Outline::of(&[*centre], *radius, &sheet.camera, sheet.reach())
            .draw(&mut sheet.picture, colour.outline(6.0)),
        Mark::PositiveSide(line) => sheet.picture.ring(terms::positive_side(sheet, *line), wash),
        Mark::Parallelogram(corners) => sheet.picture.ring(sheet.ring_on_page(corners), wash),
        _ => sheet.picture.lines(pieces(sheet, mark), colour.stroke(8.0)),
    }
}

fn label(sheet: &mut Sheet, mark: &Mark, figure: &Figure, middle: Vec2) {
    let (camera, ink) = (sheet.camera, sheet.palette.ink);
    let beside = |at: Point, text: &str, font, colour, towards| Label {
        text: text.into(),
        font,
        colour,
        anchor: camera.to_page(at),
        towards,
    };
    let label = match (mark, &pieces(sheet, mark)[..]) {
        (Mark::Dot { at, label }, _) => {
            let font = if label.chars().count() > 5 { NOTE } else { NAME };
            beside(
                *at,
                label,
                font,
                ink,
                Vec2::new(if camera.to_page(*at).x < middle.x { -1.0 } else { 1.0 }, -1.0),
            )
        }
        (Mark::Note { at, text, quantity }, _) => {
            let colour = quantity.map_or(sheet.palette.muted, |quantity| sheet.palette.quantity(quantity));
            beside(*at, text.get(sheet.style.language), NOTE, colour, Vec2::new(0.0, 1.0))
        }
        (Mark::Line { label, .. } | Mark::Length { label, .. }, &[[from, to]])
            if (to - from).length() > 6.0 =>
        {
            let across = (to - from).perpendicular();
            let towards = if across.x + across.y < 0.0 { -across } else { across };
            let (font, colour) = match *mark {
                Mark::Length { quantity, .. } => (QUANTITY, sheet.palette.quantity(quantity)),
                _ => (NOTE, ink),
            };
            Label { text: label.clone(), font, colour, anchor: from.midpoint(to), towards }
        }
        (Mark::Span { axis, of, .. }, &[[from, to]]) => {
            let Some([from, to]) = camera.frame.grown(-4.0).clip_line([from, to]) else { return };
            let (end, other_end) = if *of == Which::A { (from, to) } else { (to, from) };
            let inward = if *axis == Axis::X { Vec2::new(0.0, 1.0) } else { Vec2::new(-1.0, 0.0) };
            let outward = if end == other_end { inward.perpendicular() } else { end - other_end };
            let (text, font) = (figure.label_of(figure.id_of(*of)), Face::Bold.at(11.0));
            let colour = sheet.palette.quantity(Quantity::Along(*axis));
            // A long name does not fit beside one vertical bar. The guides show which shape the bar belongs to.
            if *axis == Axis::Y && font.width(&text) > 24.0 {
                return;
            }
            // If one end is outside the frame, the name goes at the other end, or in the middle.
            let choices = [(end, outward), (other_end, -outward), (from.midpoint(to), inward)]
                .map(|(anchor, towards)| Label { text: text.clone(), font, colour, anchor, towards });
            return sheet.labels.add_one_of(choices.into());
        }
        _ => return,
    };
    sheet.labels.add(label);
}

/// From a span on an axis to its shape.
fn guide(palette: &Palette) -> Stroke {
    palette.muted.faded(0.45).stroke(1.0)
}

/// Erases a guide where text had to be placed across it.
pub fn clear_guides(sheet: &mut Sheet) {
    for item in &mut sheet.picture.items {
        if let Item::Lines { lines, stroke } = item
            && *stroke == guide(sheet.palette)
        {
            lines.retain(|&[from, to]| !sheet.labels.is_taken_by_words(Area::between(from, to)));
        }
    }
}
