//! Stepping through presets, lessons, axes and ticks.

use super::page::{Page, Way};
use super::state::Lab;
use crate::editor::Command;
use crate::explain::AxisShown;
use crate::language::Phrase;

impl Lab {
    pub(super) fn walk(&mut self, way: Way) -> Result<(), Phrase> {
        let presets = self.lesson.presets();
        let within_the_lesson = match self.editor().preset() {
            _ if self.page == Page::Game => None,
            Some(preset) => way.beside(presets, preset),
            None => way.entry(presets),
        };
        let preset = match (within_the_lesson, self.page.beside(way)) {
            (Some(preset), _) => Some(preset),
            (None, None) => None,
            (None, Some(page)) => {
                self.show(page);
                way.entry(self.lesson.presets()).filter(|_| page != Page::Game)
            }
        };
        preset.map_or(Ok(()), |preset| self.edit(Command::Preset(preset)))
    }

    pub(super) fn step(&mut self, way: Way) {
        let scene = self.editor().scene();
        if let Some(room) = &mut self.room {
            match way {
                Way::Back => room.step_back(),
                Way::On => room.step_on(&scene),
            }
        } else if let Some(AxisShown { index, count }) = self.analysis().axis {
            self.axis = Some((index + if way == Way::On { 1 } else { count - 1 }) % count);
        }
    }
}
