//! Answers as JSON, an object a line, with the fields in a fixed order.

use std::fmt::Display;
use std::io::{self, Write};

use serde_json::{Value, json};

use crate::geometry::{Cell, Vec2, Vector, YAxis};
use crate::language::Language;
use crate::lessons::explain::{Findings, side_on_screen};
use crate::motion::{Contact, Hit, MinimumTranslation, Travel};

pub fn write_object(out: &mut impl Write, fields: &[(&str, impl Display)]) -> io::Result<()> {
    for (index, (name, value)) in fields.iter().enumerate() {
        write!(out, "{}\"{name}\":{value}", if index == 0 { '{' } else { ',' })?;
    }
    writeln!(out, "}}")
}

pub fn write_error(out: &mut impl Write, message: &str) -> io::Result<()> {
    write_object(out, &[("error", json!(message))])
}

pub fn write_answer(out: &mut impl Write, findings: &Findings, y_axis: YAxis) -> io::Result<()> {
    write_object(out, &fields_of(findings, y_axis))
}

pub fn write_explained_answer(
    out: &mut impl Write,
    findings: &Findings,
    y_axis: YAxis,
    language: Language,
) -> io::Result<()> {
    let explanation = findings.explanation(y_axis);
    let steps: Vec<_> = explanation.steps.iter().map(|step| step.on_one_line(language)).collect();
    let mut fields = fields_of(findings, y_axis);
    fields.extend([
        ("sentence", json!(explanation.sentence.get(language)).to_string()),
        ("steps", json!(steps).to_string()),
    ]);
    write_object(out, &fields)
}

/// Adding zero turns −0 into 0.
fn xy(offset: Vec2) -> [f64; 2] {
    [offset.x + 0.0, offset.y + 0.0]
}

/// With every decimal. An `f64` would round a long move that stops just short of a wall onto that wall.
fn exact_xy(way: Vector) -> String {
    let [x, y] = [way.x, way.y]
        .map(|number| number.to_string())
        .map(|text| if text.contains('.') { text } else { text + ".0" });
    format!("[{x},{y}]")
}

fn hit_object(hit: Hit, y_axis: YAxis) -> Value {
    let mut object = json!({
        "obstacle": hit.obstacle,
        "time": hit.time,
        "point": xy(hit.point.to_f64()),
        "normal": hit.normal.map(xy),
        "side": hit.side.map(|side| side_on_screen(side, y_axis).keyword()),
    });
    if let Some(cell) = hit.cell {
        object["cell"] = json!(column_and_row(cell));
    }
    object
}

fn column_and_row(cell: Cell) -> [usize; 2] {
    [cell.column, cell.row]
}

fn fields_of(findings: &Findings, y_axis: YAxis) -> Vec<(&'static str, String)> {
    let (relation, distance, closest, depth, push) = match findings.contact() {
        Contact::Apart { distance, on_a, on_b } => {
            ("apart", distance, Some([xy(on_a.to_f64()), xy(on_b.to_f64())]), None, None)
        }
        Contact::Touching { .. } => ("touching", 0.0, None, Some(0.0), Some([0.0, 0.0])),
        Contact::Overlapping { depth, push, .. } => ("overlapping", 0.0, None, Some(depth), Some(xy(push))),
        // JSON has no infinity, and writes null for it.
        Contact::Nothing => ("apart", f64::INFINITY, None, None, None),
        Contact::Meeting => ("meeting", 0.0, None, None, None),
    };
    let mut fields = vec![
        ("a", json!(findings.bodies.a().to_string())),
        ("b", json!(findings.b().to_string())),
        ("overlap", json!(findings.verdict())),
        ("relation", json!(relation)),
        ("distance", json!(distance)),
        ("closest", json!(closest)),
        ("depth", json!(depth)),
        ("push", json!(push)),
        ("time", json!(findings.first_contact())),
        ("meets", json!(findings.meets())),
    ];
    if let Some((number, cells)) = findings.cells_met() {
        fields.push(("cells", json!(Vec::from_iter(cells.into_iter().map(column_and_row)))));
        if findings.bodies.tile_maps().count() > 1 {
            fields.push(("map", json!(number)));
        }
    }
    if findings.bodies.ids().any(|id| findings.bodies.name(id).is_some()) {
        fields
            .push(("names", json!(Vec::from_iter(findings.bodies.ids().map(|id| findings.bodies.name(id))))));
    }
    if findings.bodies.obstacle_count() > 1 {
        fields.push(("obstacle", json!(findings.obstacle())));
    }
    if findings.bodies.still_segment().is_some() || findings.bodies.motion().is_some() {
        fields.push(("hit", json!(findings.hit().map(|hit| hit_object(hit, y_axis)))));
    }
    // `check` has already refused a pair whose search was given up.
    let minimum_translation = if let MinimumTranslation::Found { exact, .. } = findings.minimum_translation()
    {
        Some(xy(exact))
    } else {
        None
    };
    fields.push(("way_out", json!(minimum_translation)));
    let fields = fields.into_iter().map(|(name, value)| (name, value.to_string()));
    fields.chain(findings.travel().into_iter().flat_map(fields_of_travel)).collect()
}

fn fields_of_travel(travel: &Travel) -> Vec<(&'static str, String)> {
    let path = Vec::from_iter(travel.path().map(exact_xy)).join(",");
    let mut fields = vec![("travel", exact_xy(travel.total())), ("path", format!("[{path}]"))];
    fields.extend(travel.velocity.map(|velocity| ("velocity", exact_xy(velocity))));
    fields
}
