//! The map of wrong positions, and its legend.

use super::construction::dot;
use super::figure::Figure;
use super::sheet::Sheet;
use crate::explain::{called, percent};
use crate::geometry::{ShapeId, Vec2};
use crate::language::{Phrase, phrase};
use crate::methods::Region;
use crate::picture::{Area, Face, scan};

const OPACITY: f64 = 0.4;

fn shade_misses(sheet: &mut Sheet, rings: Vec<Vec<Vec2>>) {
    sheet.picture.rings(rings, sheet.palette.warning.faded(OPACITY).fill());
}

/// Ruled as well as coloured, so the two kinds stay apart in grey.
fn shade_false_alarms(sheet: &mut Sheet, rings: Vec<Vec<Vec2>>) {
    let mut rules = Vec::new();
    scan::stretches(&rings, 5.0, |y, ends| rules.push(ends.map(|end| Vec2::new(end.x, y))));
    let colour = sheet.palette.false_alarm;
    sheet.picture.rings(rings, colour.faded(OPACITY / 2.0).fill());
    sheet.picture.lines(rules, colour.faded(OPACITY).stroke(1.0));
}

pub fn draw_regions(sheet: &mut Sheet, figure: &Figure) {
    let Some(map) = &figure.analysis.map else { return };
    let (camera, reach) = (sheet.camera, sheet.reach());
    let on_page = |region: &Region| {
        region
            .iter()
            .map(|ring| reach.clip_ring(ring.iter().map(|&point| camera.to_page(point)).collect()))
            .collect()
    };
    shade_misses(sheet, on_page(&map.misses));
    shade_false_alarms(sheet, on_page(&map.false_alarms));
    dot(sheet, map.anchor, 3.0, sheet.palette.ink);
}

pub fn draw_legend(sheet: &mut Sheet, figure: &Figure) {
    let Some(map) = &figure.analysis.map else { return };
    let misses = map.missed_share.map(percent).map_or(Phrase::fixed("misses", "漏报"), |share| {
        phrase!("misses: {share} of true overlaps", "漏报：占真正重叠的 {share}")
    });
    let false_alarms =
        map.false_alarm_share.map(percent).map_or(Phrase::fixed("false alarms", "误报"), |share| {
            phrase!("false alarms: {share} of its \"true\" answers", "误报：占判为 true 的 {share}")
        });
    let b = called(&figure.scene.pair, ShapeId::Obstacle(figure.analysis.obstacle));
    let heading = if let Some(program) = &figure.analysis.program {
        let name = &program.name;
        if map.misses.is_empty() && map.false_alarms.is_empty() {
            phrase!(
                "{name} was right wherever {b}'s centre was tried:",
                "{b} 的中心在试过的位置上，{name} 都判对了："
            )
        } else {
            phrase!(
                "Where {b}'s centre fools {name}, roughly, by area:",
                "{b} 的中心在这些地方会让 {name} 判错（按面积粗略估计）："
            )
        }
    } else if map.is_rough {
        phrase!(
            "Where {b}'s centre fools it, roughly, by area:",
            "{b} 的中心在这些地方会判错（按面积粗略估计）：",
        )
    } else {
        phrase!("Where {b}'s centre fools it, by area:", "{b} 的中心在这些地方会判错（按面积）：")
    };
    let lines = [heading, misses, false_alarms];
    let lines = lines.map(|line| line.get(sheet.style.language).to_string());
    // A long name makes the heading wider than a narrow page.
    let fitting = 0.92 * sheet.style.width / Face::Sans.at(1.0).width(&lines[0]);
    let font = Face::Sans.at((sheet.style.width / 40.0).min(12.5).min(fitting));
    let pitch = 1.5 * font.size;
    let width = lines.iter().map(|line| font.width(line)).fold(0.0, f64::max) + pitch;
    let corner =
        Vec2::new(sheet.style.width / 20.0, (sheet.camera.frame.size().y / 7.0 - 28.0).clamp(6.0, 40.0));
    let legend = Area::sized(corner, Vec2::new(width, 3.0 * pitch)).grown(5.0);
    sheet.plate(legend);
    sheet.labels.reserve(legend);
    for (row, line) in lines.into_iter().enumerate() {
        let at = corner + Vec2::new(0.0, row as f64 * pitch);
        let swatch =
            vec![Area::sized(at + Vec2::new(0.0, 3.0), Vec2::new(font.size, font.size)).corners().to_vec()];
        match row {
            0 => {}
            1 => shade_misses(sheet, swatch),
            _ => shade_false_alarms(sheet, swatch),
        }
        sheet.picture.text(
            line,
            at + Vec2::new(if row == 0 { 0.0 } else { pitch }, 1.1 * font.size),
            font,
            sheet.palette.ink,
        );
    }
}
