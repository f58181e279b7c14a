//! Answers as JSON, an object a line, with the fields in a fixed order.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::explain::Explanation;
use crate::geometry::{Pair, Vec2};
use crate::language::Language;
use crate::overlap::{Contact, contact};

pub struct Answer<'a> {
    pub pair: &'a Pair,
    pub verdict: bool,
    pub time: Option<f64>,
    pub explanation: Option<Explanation>,
    pub language: Language,
}

pub fn write_object(out: &mut impl Write, fields: &[(&str, Value)]) -> io::Result<()> {
    for (index, (name, value)) in fields.iter().enumerate() {
        write!(out, "{}\"{name}\":{value}", if index == 0 { '{' } else { ',' })?;
    }
    writeln!(out, "}}")
}

pub fn write_error(out: &mut impl Write, message: &str) -> io::Result<()> {
    write_object(out, &[("error", json!(message))])
}

pub fn write_answer(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    // Adding zero turns −0 into 0.
    let xy = |offset: Vec2| [offset.x + 0.0, offset.y + 0.0];
    let (relation, distance, closest, depth, push) = match contact(&answer.pair.a, &answer.pair.b) {
        Contact::Apart { distance, on_a, on_b } => {
            ("apart", distance, Some([xy(on_a.measured()), xy(on_b.measured())]), None, None)
        }
        Contact::Touching { .. } => ("touching", 0.0, None, Some(0.0), Some([0.0, 0.0])),
        Contact::Overlapping { depth, push, .. } => ("overlapping", 0.0, None, Some(depth), Some(xy(push))),
        Contact::Meeting => ("meeting", 0.0, None, None, None),
    };
    let mut fields = vec![
        ("a", json!(answer.pair.a.to_string())),
        ("b", json!(answer.pair.b.to_string())),
        ("overlap", json!(answer.verdict)),
        ("relation", json!(relation)),
        ("distance", json!(distance)),
        ("closest", json!(closest)),
        ("depth", json!(depth)),
        ("push", json!(push)),
        ("time", json!(answer.time)),
    ];
    if let Some(explanation) = &answer.explanation {
        let steps: Vec<_> =
            explanation.steps.iter().map(|reason| reason.on_one_line(answer.language)).collect();
        fields.extend([
            ("sentence", json!(explanation.sentence.get(answer.language))),
            ("steps", json!(steps)),
        ]);
    }
    write_object(out, &fields)
}
