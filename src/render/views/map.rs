//! The map of wrong positions, and its legend.

use super::figure::Figure;
use super::sheet::Sheet;
use super::sheet::panel::{Layout, Panel, spaces};
use super::style::Background;
use crate::geometry::Vec2;
use crate::language::phrase;
use crate::lessons::explain::{called, percent};
use crate::lessons::methods::Region;
use crate::render::picture::{Area, Corner, Face, Font, Item, ring_edges, scan, wrap};

const OPACITY: f64 = 0.4;

fn shade_misses(sheet: &mut Sheet, rings: Vec<Vec<Vec2>>) {
    sheet.picture.rings(rings, sheet.palette.warning.faded(OPACITY).fill());
}

/// Drawn with lines as well as colour, so that the two kinds of fault differ in grey print.
fn shade_false_alarms(sheet: &mut Sheet, rings: Vec<Vec<Vec2>>) {
    let mut rules = Vec::new();
    scan::stretches(&rings, 5.0, |y, ends| rules.push(ends.map(|end| Vec2::new(end.x, y))));
    let colour = sheet.palette.false_alarm;
    sheet.picture.rings(rings, colour.faded(OPACITY / 2.0).fill());
    sheet.picture.lines(rules, colour.faded(OPACITY).stroke(1.0));
}

pub fn draw_regions(sheet: &mut Sheet, figure: &Figure) {
    let Some(map) = figure.analysis.map() else { return };
    let on_page = |region: &Region| Vec::from_iter(region.iter().map(|ring| sheet.ring_on_page(ring)));
    let [misses, false_alarms] = [&map.misses, &map.false_alarms].map(on_page);
    sheet.labels.avoid_faint(misses.iter().chain(&false_alarms).flat_map(|ring| ring_edges(ring)));
    shade_misses(sheet, misses);
    shade_false_alarms(sheet, false_alarms);
    sheet.dot(map.anchor, 3.0, sheet.palette.ink);
}

/// Fades the map, or the tiles, behind text. The patch is drawn just above them, so it hides nothing of the shapes.
pub fn clear_shading(sheet: &mut Sheet, areas: &[Area]) {
    let palette = sheet.palette;
    let is_shading = |item: &Item| match item {
        Item::Rings { paint, .. } => *paint == palette.warning.faded(OPACITY).fill(),
        Item::Lines { stroke, .. } => stroke.colour == palette.false_alarm.faded(OPACITY),
        _ => false,
    };
    let corners: Vec<_> = areas.iter().flat_map(|area| area.corners()).collect();
    if sheet.style.background == Background::Paper
        && let Some(above) =
            sheet.above_the_tiles.or(sheet.picture.items.iter().rposition(is_shading).map(|last| last + 1))
        && let Some(patch) = Area::around(&corners)
    {
        let (rings, paint) = (vec![patch.rounded(5.0)], palette.paper.faded(0.85).fill());
        sheet.picture.items.insert(above, Item::Rings { rings, paint });
    }
}

/// What a line of the legend has before it.
#[derive(Clone, Copy, PartialEq)]
enum Swatch {
    Misses,
    FalseAlarms,
}

struct Line {
    text: String,
    /// The top left of its row.
    at: Vec2,
    indent: f64,
    swatch: Option<Swatch>,
}

/// The heading and the two entries, broken into lines no wider than `width`.
fn set_legend(texts: &[String; 3], font: Font, width: f64, space: Area, corner: Corner) -> Layout<Vec<Line>> {
    let (pitch, mut lines) = (1.5 * font.size, Vec::new());
    for (text, mut swatch) in texts.iter().zip([None, Some(Swatch::Misses), Some(Swatch::FalseAlarms)]) {
        let indent = if swatch.is_some() { pitch } else { 0.0 };
        for text in wrap(text, font, width.min(space.size().x) - indent) {
            let at = Vec2::new(0.0, lines.len() as f64 * pitch);
            lines.push(Line { text, at, indent, swatch: swatch.take() });
        }
    }
    let size_of = |line: &Line| Vec2::new(line.indent + font.width(&line.text), pitch);
    let widest = lines.iter().map(|line| size_of(line).x).fold(0.0, f64::max);
    let origin = corner.of(space, Vec2::new(widest, lines.len() as f64 * pitch)).min;
    for line in &mut lines {
        line.at = line.at + origin;
    }
    let covers = lines.iter().map(|line| Area::sized(line.at, size_of(line)).grown(3.0)).collect();
    Layout { content: lines, covers }
}

pub fn draw_legend(sheet: &mut Sheet, figure: &Figure) {
    let Some(map) = figure.analysis.map() else { return };
    let misses = map
        .missed_fraction
        .map(percent)
        .map_or(phrase!("misses"), |fraction| phrase!("misses: {fraction} of true overlaps", fraction));
    let false_alarms = map.false_alarm_fraction.map(percent).map_or(phrase!("false alarms"), |fraction| {
        phrase!("false alarms: {fraction} of its \"true\" answers", fraction)
    });
    let b = called(&figure.scene.bodies, figure.analysis.followed());
    let heading = if let Some(program) = figure.analysis.program() {
        let name = &program.name;
        if map.misses.is_empty() && map.false_alarms.is_empty() {
            phrase!("{name} was right wherever {b}'s centre was tried:", name, b)
        } else {
            phrase!("Where {b}'s centre fools {name}, roughly, by area:", b, name)
        }
    } else if map.is_rough {
        phrase!("Where {b}'s centre fools it, roughly, by area:", b)
    } else {
        phrase!("Where {b}'s centre fools it, by area:", b)
    };
    let texts = [heading, misses, false_alarms].map(|text| text.get(sheet.style.language).to_string());
    let (spaces, font) = (
        spaces(sheet.camera.frame),
        Face::Sans.at(((sheet.style.width + 1.5 * sheet.style.headroom) / 44.0).clamp(8.0, 12.5)),
    );
    let column = 11.0 * font.size;
    let panel = Panel {
        corners: &[Corner::TopLeft, Corner::BottomLeft, Corner::TopRight, Corner::BottomRight],
        least_size: Vec2::new(column, 6.0 * font.size),
    };
    let widths = [sheet.style.width, 1.5 * column, column, (0.17 * sheet.style.width).max(6.0 * font.size)];
    let layouts = |corner| {
        let in_each_space = |width| spaces.map(|space| set_legend(&texts, font, width, space, corner));
        widths.into_iter().flat_map(in_each_space).collect()
    };
    let Some(layout) = panel.place(&mut sheet.labels, figure, layouts) else { return };
    clear_shading(sheet, &layout.covers);
    for Line { text, at, indent, swatch } in layout.content {
        let square = Area::sized(at + Vec2::new(0.0, 0.24 * font.size), Vec2::new(font.size, font.size));
        match swatch {
            None => {}
            Some(Swatch::Misses) => shade_misses(sheet, vec![square.corners().to_vec()]),
            Some(Swatch::FalseAlarms) => shade_false_alarms(sheet, vec![square.corners().to_vec()]),
        }
        sheet.picture.text(text, at + Vec2::new(indent, 1.1 * font.size), font, sheet.palette.ink);
    }
}
