//! The pages of the course, in the order of the gallery.

use super::Lesson;
use super::contents::{Contents, Task};
use crate::language::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Lesson(Lesson),
    Game,
}

impl Page {
    /// In the order of their number keys.
    pub fn numbered() -> impl Iterator<Item = Self> {
        Lesson::ALL
            .into_iter()
            .filter(|lesson| lesson.number().is_some())
            .map(Self::Lesson)
            .chain([Self::Game])
    }

    fn contents(self) -> &'static Contents {
        match self {
            Self::Lesson(lesson) => lesson.contents(),
            Self::Game => &super::game::CONTENTS,
        }
    }

    pub fn title(self) -> &'static Phrase {
        &self.contents().title
    }

    pub fn idea(self) -> &'static Phrase {
        &self.contents().idea
    }

    pub fn name(self) -> &'static str {
        self.contents().name
    }

    pub fn tasks(self) -> &'static [Task] {
        self.contents().tasks
    }

    /// Its neighbour in the gallery, read from first to last.
    pub fn beside(self, way: ListDirection) -> Option<Self> {
        let all: Vec<Self> = CHAPTERS.iter().flat_map(|chapter| chapter.pages).copied().collect();
        way.beside(&all, &self).copied()
    }
}

pub struct Chapter {
    pub title: Phrase,
    pub pages: &'static [Page],
}

pub static CHAPTERS: [Chapter; 3] = [
    Chapter {
        title: phrase!("Do they overlap?"),
        pages: &[
            Page::Lesson(Lesson::RectCircle),
            Page::Lesson(Lesson::Segments),
            Page::Lesson(Lesson::SegmentRect),
            Page::Lesson(Lesson::Rects),
            Page::Lesson(Lesson::Circles),
            Page::Lesson(Lesson::AnyPair),
            Page::Lesson(Lesson::Sat),
        ],
    },
    Chapter {
        title: phrase!("What happens when they move?"),
        pages: &[
            Page::Lesson(Lesson::Rays),
            Page::Lesson(Lesson::Tunnelling),
            Page::Lesson(Lesson::Response),
            Page::Lesson(Lesson::Bounce),
            Page::Lesson(Lesson::Tiles),
            Page::Game,
        ],
    },
    Chapter {
        title: phrase!("Where is the bug?"),
        pages: &[
            Page::Lesson(Lesson::FindTheBug),
            Page::Lesson(Lesson::YourCode),
            Page::Lesson(Lesson::YourGame),
        ],
    },
];

/// Through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListDirection {
    Previous,
    Next,
}

impl ListDirection {
    pub fn beside<'a, T: PartialEq>(self, list: &'a [T], item: &T) -> Option<&'a T> {
        let index = list.iter().position(|other| other == item)?;
        list.get(if self == Self::Next { index + 1 } else { index.checked_sub(1)? })
    }

    /// Where a walk this way comes into a list.
    pub fn entry<T>(self, list: &[T]) -> Option<&T> {
        if self == Self::Next { list.first() } else { list.last() }
    }
}
