//! How a shape is handed to a function, in each language.

use super::folder::{Passing, Starter};
use super::kind::CodeKind;

pub struct Argument {
    kind: CodeKind,
    /// The list of numbers that the loop has read: `a` or `b`.
    list: &'static str,
    /// A name for each number, or one for all of a polygon.
    names: Vec<String>,
}

impl Argument {
    pub fn both(kinds: [CodeKind; 2]) -> [Self; 2] {
        let [a, b] = kinds.map(usual_names);
        let names_clash = a.iter().any(|name| b.contains(name));
        [(kinds[0], "a", "first"), (kinds[1], "b", "second")].map(|(kind, list, ordinal)| {
            let name = |usual: &&str| match *usual {
                _ if !names_clash => usual.to_string(),
                "polygon" => ordinal.into(),
                _ => format!("{list}{}", usual.trim_start_matches(['c', 'p'])),
            };
            Self { kind, list, names: usual_names(kind).iter().map(name).collect() }
        })
    }

    fn is_polygon(&self) -> bool {
        matches!(self.kind, CodeKind::Polygon | CodeKind::Convex)
    }

    /// What the names mean, for a comment.
    pub fn note(&self) -> String {
        let meaning = match self.kind {
            CodeKind::Point => "a point",
            CodeKind::Segment => "a segment's two ends",
            CodeKind::Circle => "a circle's centre and radius",
            CodeKind::Rect => "a rect's corner and size",
            CodeKind::Capsule => "a capsule's two ends and radius",
            CodeKind::Polygon => "a polygon's vertices in order, each an x and a y",
            CodeKind::Convex => "a convex polygon's vertices in either winding, each an x and a y",
        };
        format!("{}: {meaning}.", self.names.join(", "))
    }

    pub fn parameters(&self, starter: &Starter) -> String {
        self.filled(self.passing(starter).parameters)
    }

    pub fn passed(&self, starter: &Starter) -> String {
        self.filled(self.passing(starter).passed)
    }

    /// The statements that give the list's numbers their names.
    pub fn unpacking(&self, starter: &Starter) -> String {
        self.filled(self.passing(starter).unpacked)
    }

    fn passing<'a>(&self, starter: &'a Starter) -> &'a Passing {
        if self.is_polygon() { &starter.polygon } else { &starter.numbers }
    }

    /// What stands in `$EACH{…}` is written once for each name, with commas between.
    fn filled(&self, pattern: &str) -> String {
        let one = |text: &str, index: usize| {
            text.replace("$NAME", &self.names[index])
                .replace("$LIST", self.list)
                .replace("$COUNT", &self.names.len().to_string())
                .replace("$FROM_0", &index.to_string())
                .replace("$FROM_1", &(index + 1).to_string())
        };
        let parts =
            pattern.split_once("$EACH{").and_then(|(before, rest)| Some((before, rest.split_once('}')?)));
        let Some((before, (repeated, after))) = parts else { return one(pattern, 0) };
        let each: Vec<_> = (0..self.names.len()).map(|index| one(repeated, index)).collect();
        one(before, 0) + &each.join(", ") + &self.filled(after)
    }
}

fn usual_names(kind: CodeKind) -> &'static [&'static str] {
    match kind {
        CodeKind::Point => &["px", "py"],
        CodeKind::Segment => &["x1", "y1", "x2", "y2"],
        CodeKind::Circle => &["cx", "cy", "r"],
        CodeKind::Rect => &["x", "y", "w", "h"],
        CodeKind::Capsule => &["x1", "y1", "x2", "y2", "r"],
        CodeKind::Polygon | CodeKind::Convex => &["polygon"],
    }
}
