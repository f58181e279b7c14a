//! The lines between two frames.

use std::collections::VecDeque;

const MOST_BYTES: usize = 16 * 1024;
const LONGEST_LINE: usize = 2 * 1024;

/// Keeps the newest, since a crash ends with its cause. A saved log needs its `level` line and the lines that say
/// how to read it, so the newest line of each such sort is kept whole.
#[derive(Default)]
pub struct OtherLines {
    lines: VecDeque<(Sort, String)>,
    /// Of the prose.
    bytes: usize,
    has_dropped_some: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Prose,
    Level,
    Banner,
    YAxis,
}

impl OtherLines {
    pub fn push(&mut self, sort: Sort, text: &str) {
        if sort != Sort::Prose {
            self.lines.retain(|(other, _)| *other != sort);
            return self.lines.push_back((sort, format!("{text}\n")));
        }
        let kept = &text[..text.floor_char_boundary(LONGEST_LINE)];
        let line = format!("{kept}{}\n", if kept.len() < text.len() { "…" } else { "" });
        self.bytes += line.len();
        self.lines.push_back((sort, line));
        while self.bytes > MOST_BYTES
            && let Some(oldest) = self.lines.iter().position(|(sort, _)| *sort == Sort::Prose)
            && let Some((_, line)) = self.lines.remove(oldest)
        {
            (self.bytes, self.has_dropped_some) = (self.bytes - line.len(), true);
        }
    }

    pub fn text(&self) -> String {
        let dropped = self.has_dropped_some.then_some("…\n");
        dropped.into_iter().chain(self.lines.iter().map(|(_, line)| line.as_str())).collect()
    }
}
