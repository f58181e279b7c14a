//! Opening a game's level, and reading it again under other choices.

use super::chosen_level::ChosenLevel;
use super::state::Lab;
use crate::geometry::ShapeId;
use crate::language::Phrase;
use crate::lessons::course::Opened;
use crate::scene::Scene;
use crate::scene::level::{Change, Level, Request};

impl Lab {
    pub(super) fn paste_level(&mut self, level: Level) -> Result<(), Phrase> {
        let choices = Request::default().or_guessed(&level)?;
        self.level_opened(ChosenLevel::new(level.into(), choices, None)?);
        Ok(())
    }

    pub(super) fn level_opened(&mut self, chosen: ChosenLevel) {
        self.file_opened(chosen.opened.clone(), None);
        self.show_how_it_was_read(chosen);
    }

    pub(super) fn show_how_it_was_read(&mut self, chosen: ChosenLevel) {
        self.workspace_mut().set_level(chosen);
        (self.is_showing_level, self.is_exporting) = (true, false);
    }

    /// The obstacles are read afresh, as one step of undo. What else the user has changed stays.
    pub(super) fn change_level(&mut self, change: Change) -> Result<(), Phrase> {
        let Some(old) = self.level() else { return Ok(()) };
        let choices = old.level.changed(&old.choices, change);
        if choices == old.choices {
            return Ok(());
        }
        let new = ChosenLevel::new(old.level.clone(), choices, old.opened.file.clone())?;
        let (now, fresh) = (self.editor().scene(), &new.opened.scene);
        let is_the_same_place =
            (&new.choices.layers, new.choices.cell_size) == (&old.choices.layers, old.choices.cell_size);
        let mut bodies = fresh.bodies.clone();
        if is_the_same_place && now.bodies.body(ShapeId::A) != old.opened.scene.bodies.body(ShapeId::A) {
            *bodies.body_mut(ShapeId::A) = now.bodies.body(ShapeId::A).clone();
        }
        let mut scene = Scene { bodies, view: if is_the_same_place { now.view } else { fresh.view }, ..now };
        scene.drop_what_does_not_apply();
        self.open(Opened { scene, ..new.opened.clone() });
        self.show_how_it_was_read(new);
        Ok(())
    }
}
