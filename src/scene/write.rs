//! A scene as TOML.

use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::{Keyword, Note, Scene, Scenery, SceneryColour};
use crate::geometry::{Bodies, Body, Bounds, Point, ShapeId};
use crate::scene::MapRun;

/// A key, with its value as TOML unless it is left out.
pub(super) type Entry = (&'static str, Option<String>);
/// The keys of a note or of a piece of scenery.
pub(super) type Table = [Entry; 3];

impl Scene {
    pub fn to_toml(&self) -> String {
        let mut text = lines(self.entries());
        for (name, tables) in self.tables() {
            for table in tables {
                text += &format!("\n[[{name}]]\n{}", lines(table));
            }
        }
        text
    }

    pub(super) fn tables(&self) -> [(&'static str, Vec<Table>); 2] {
        [
            ("scenery", self.scenery.iter().map(Scenery::entries).collect()),
            ("note", self.notes.iter().map(Note::entries).collect()),
        ]
    }

    /// Every other key in its usual order.
    pub(super) fn entries(&self) -> [Entry; 30] {
        let obstacles = || self.bodies.ids().skip(1).map(|id| obstacle_value(self.bodies.body(id)));
        let word = |word: &str| format!("\"{word}\"");
        let answer = self.program.as_ref().and_then(|said| said.answer.as_ref());
        let map = self.program.as_ref().and_then(|said| said.map.as_ref());
        let corners = |window: Bounds| {
            format!("\"{} {} {} {}\"", window.x.low, window.y.low, window.x.high, window.y.high)
        };
        [
            ("version", Some(Self::VERSION.to_string())),
            ("a", Some(word(&self.bodies.a().to_string()))),
            ("b", obstacles().next()),
            ("more", list(obstacles().skip(1))),
            ("names", list(self.bodies.names().iter().map(|name| quoted(name)))),
            ("vertices", vertex_names(&self.bodies)),
            ("query", self.query.map(|query| word(query.word()))),
            ("caption", self.caption.as_deref().map(quoted)),
            ("method", self.method.map(|method| word(method.word()))),
            (
                "view",
                self.view.map(|v| format!("\"{} {} {} {}\"", v.corner.x, v.corner.y, v.size.x, v.size.y)),
            ),
            ("y_axis", self.y_axis.map(|axis| word(axis.word()))),
            (
                "show",
                self.show.map(|show| format!("{:?}", show.iter().map(Keyword::word).collect::<Vec<_>>())),
            ),
            ("code", self.code.map(|language| word(language.word()))),
            ("theme", self.theme.map(|theme| word(theme.word()))),
            ("lang", self.language.map(|language| word(language.word()))),
            ("move", self.bodies.motion_of(ShapeId::A).map(|by| format!("\"{} {}\"", by.x, by.y))),
            ("response", self.response.map(|response| word(response.word()))),
            ("restitution", self.restitution.map(|restitution| restitution.to_string())),
            ("animation", self.animation.map(|animation| word(animation.word()))),
            ("answer", self.answer.map(|answer| word(answer.word()))),
            ("look", self.look.map(|look| word(look.word()))),
            ("depth", self.depth.map(|depth| word(depth.word()))),
            ("frames", self.frames.map(|frames| frames.to_string())),
            ("phase", self.phase.map(|phase| phase.to_string())),
            ("program", self.program.as_ref().map(|said| quoted(&said.name))),
            ("program_pair", answer.map(|answer| word(&answer.pair.to_string()))),
            ("program_verdict", answer.map(|answer| answer.verdict.to_string())),
            ("program_map_pair", map.map(|map| word(&map.pair.to_string()))),
            ("program_map_window", map.map(|map| corners(map.window))),
            (
                "program_map",
                map.and_then(|map| list(map.rows.iter().map(|row| word(&MapRun::write_row(row))))),
            ),
        ]
    }
}

impl Note {
    fn entries(&self) -> Table {
        let point = |point: Point| format!("\"{} {}\"", point.x, point.y);
        let text = (!self.is_only_an_arrow()).then(|| quoted(&self.text));
        [("text", text), ("at", Some(point(self.at))), ("to", self.to.map(point))]
    }
}

impl Scenery {
    fn entries(&self) -> Table {
        [
            ("shape", Some(quoted(&self.shape.to_string()))),
            ("colour", (self.colour != SceneryColour::default()).then(|| quoted(self.colour.word()))),
            ("dashed", self.is_dashed.then(|| true.to_string())),
        ]
    }
}

/// A tile map has a line for each row, so that it looks like the level.
pub(super) fn obstacle_value(body: &Body) -> String {
    if body.shape.is_a_tile_map() { format!("\"\"\"\n{body:#}\n\"\"\"") } else { quoted(&body.to_string()) }
}

/// A list for each body, up to the last that has any.
fn vertex_names(bodies: &Bodies) -> Option<String> {
    let mut lists = Vec::from_iter(bodies.ids().map(|id| &bodies.body(id).vertex_names));
    while lists.pop_if(|names| names.is_empty()).is_some() {}
    list(lists.into_iter().map(|names| list(names.iter().map(|name| quoted(name))).unwrap_or("[]".into())))
}

fn lines(entries: impl IntoIterator<Item = Entry>) -> String {
    entries.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?))).collect()
}

/// `None` if it is empty. A long list has an item on each line, to be easy to edit.
fn list(items: impl Iterator<Item = String>) -> Option<String> {
    const LONGEST_ON_ONE_LINE: usize = 90;
    let items: Vec<_> = items.collect();
    match items.join(", ") {
        line if line.is_empty() => None,
        line if line.len() <= LONGEST_ON_ONE_LINE => Some(format!("[{line}]")),
        _ => Some(format!("[\n  {},\n]", items.join(",\n  "))),
    }
}

/// A one-line TOML string. Characters that TOML allows and XML would change are escaped too, so it can sit in an SVG.
pub fn quoted(text: &str) -> String {
    let for_xml = |c: char| match c {
        '\u{80}'..='\u{9F}' | '\u{FFFE}' | '\u{FFFF}' => format!("\\u{:04X}", c as u32),
        _ => c.to_string(),
    };
    TomlStringBuilder::new(text).as_basic().to_toml_value().chars().map(for_xml).collect()
}
