//! What can be done with the chosen shape.

use egui::{Id, TextEdit, Ui};

use super::controls::Controls;
use super::style::CONTROL_HEIGHT;
use crate::geometry::{Kind, ShapeId};
use crate::lab::Message;
use crate::lab::editor::{Command, SceneryCommand};
use crate::language::{Phrase, excerpt, phrase};
use crate::motion::Response;
use crate::render::views::Direction;
use crate::scene::{Keyword, StatedQuery};

const WIDTH: f32 = 350.0;
const MOST_VERTEX_FIELDS: usize = 4;
const LONGEST_NAME_ON_A_BUTTON: usize = 12;

impl Controls<'_> {
    pub(super) fn shape_menu(&mut self, ui: &mut Ui, id: ShapeId) {
        ui.set_width(WIDTH);
        let bodies = &self.lab.scene().bodies;
        let is_a_map = bodies.shape(id).is_a_tile_map();
        self.menu_block(ui, |controls, ui| {
            controls.name_field(ui);
            if !is_a_map {
                let (label, kind) = (controls.say(phrase!("kind")), bodies.shape(id).kind());
                let kind = controls.choice(ui, &label, &Kind::ALL, kind, Kind::name);
                controls.memory.messages.extend(kind.map(|kind| Message::Edit(Command::SetKind(id, kind))));
                controls.vertex_name_fields(ui, id);
            }
            if controls.lab.room().is_none() {
                controls.choices_of_motion(ui, id);
            }
        });
        ui.separator();
        let can_be_removed = bodies.has_several_obstacles() && id != ShapeId::A;
        for (text, command, is_possible) in [
            (phrase!("Snap to touch"), Command::Snap, true),
            (phrase!("Swap A and B"), Command::Swap, self.lab.editor().can_swap()),
            (phrase!("Lay a flush copy"), Command::Duplicate(Direction::Right), true),
            (
                phrase!("Make it scenery"),
                Command::Scenery(SceneryCommand::MakeOfTheSelectedObstacle),
                can_be_removed && !is_a_map,
            ),
            (phrase!("Remove this obstacle"), Command::RemoveObstacle, can_be_removed),
        ] {
            self.menu_item_if(ui, text, Message::Edit(command), is_possible);
        }
        ui.separator();
        self.menu_block(ui, |controls, ui| {
            let kinds = Vec::from_iter(Kind::ALL.into_iter().chain([Kind::Tiles]).map(Some));
            let name = |kind: Option<Kind>| kind.map(Kind::name).unwrap_or_default();
            let added = controls.choice(ui, &controls.say(phrase!("add")), &kinds, None, name).flatten();
            if let Some(kind) = added {
                controls.send(Message::Edit(Command::AddObstacle(kind)));
                egui::Popup::close_all(ui.ctx());
            }
            controls.selector(ui, id);
        });
    }

    fn choices_of_motion(&mut self, ui: &mut Ui, id: ShapeId) {
        let scene = self.lab.scene();
        if id == ShapeId::A && StatedQuery::Ray.accepts(&scene.bodies, scene.method()).is_ok() {
            let (label, current) = (self.say(phrase!("test A as")), scene.query.unwrap_or_default());
            let chosen = self.choice(ui, &label, StatedQuery::CHOICES, current, StatedQuery::name);
            self.memory.messages.extend(chosen.map(|query| Message::Edit(Command::SetQuery(query))));
        }
        let moves = scene.bodies.motion_of(id).is_some();
        let label = if id == ShapeId::A { phrase!("A moves") } else { phrase!("it moves") };
        if self.tick_box(ui, &self.say(label), moves) {
            self.send(Message::Edit(Command::ToggleMotion));
        }
        if moves && id == ShapeId::A && !scene.bodies.has_moving_obstacles() {
            let choices =
                Vec::from_iter([None].into_iter().chain(Response::CHOICES.iter().copied().map(Some)));
            self.choose_a_response(ui, &self.say(phrase!("response")), &choices);
        }
        if moves {
            self.animations(ui);
        }
    }

    /// For a shape that is out of view, or under another.
    fn selector(&mut self, ui: &mut Ui, chosen: ShapeId) {
        let (ids, label) = (Vec::from_iter(self.lab.scene().bodies.ids()), self.say(phrase!("select")));
        let names = Vec::from_iter(ids.iter().map(|&id| Phrase::verbatim(self.short_name(id))));
        let (indices, chosen) = (Vec::from_iter(0..ids.len()), ids.iter().position(|&id| id == chosen));
        if let Some(index) =
            self.choice(ui, &label, &indices, chosen.unwrap_or(0), |index| names[index].clone())
        {
            self.send(Message::Edit(Command::Select(ids[index])));
        }
    }

    fn short_name(&self, id: ShapeId) -> String {
        let bodies = &self.lab.scene().bodies;
        match (bodies.name(id).map(excerpt), id) {
            (Some(name), _) if name.chars().count() > LONGEST_NAME_ON_A_BUTTON => {
                name.chars().take(LONGEST_NAME_ON_A_BUTTON - 1).chain(['…']).collect()
            }
            (Some(name), _) => name,
            (None, ShapeId::A) => "A".into(),
            (None, _) if bodies.has_one_obstacle() => "B".into(),
            (None, ShapeId::Obstacle(number)) => number.to_string(),
        }
    }

    fn name_field(&mut self, ui: &mut Ui) {
        let name = self.lab.scene().bodies.name(self.lab.editor().selected()).unwrap_or_default();
        ui.horizontal(|ui| {
            self.row_label(ui, &self.say(phrase!("name")));
            let typed = self.text_field(ui, Id::unique("name"), name, ui.available_width());
            self.memory.messages.extend(typed.map(Message::Name));
        });
    }

    /// With many vertices, the row starts at the selected one.
    fn vertex_name_fields(&mut self, ui: &mut Ui, id: ShapeId) {
        let body = self.lab.scene().bodies.body(id);
        let count = body.shape.vertex_count();
        let first = self.lab.editor().selected_vertex(id).min(count.saturating_sub(MOST_VERTEX_FIELDS));
        ui.horizontal(|ui| {
            self.row_label(ui, &self.say(phrase!("points")));
            for index in (first..count).take(MOST_VERTEX_FIELDS) {
                ui.label(self.muted((index + 1).to_string()));
                let typed = self.text_field(
                    ui,
                    Id::unique(("vertex", index)),
                    body.vertex_name(index).unwrap_or_default(),
                    if count > 2 { 46.0 } else { 100.0 },
                );
                self.memory.messages.extend(typed.map(|name| Message::VertexName(index, name)));
            }
        });
    }

    /// Gives the text, if it has just been changed. All the typing is one step of undo.
    fn text_field(&mut self, ui: &mut Ui, id: Id, text: &str, width: f32) -> Option<String> {
        let mut text = text.to_string();
        let edit = TextEdit::singleline(&mut text).id(id).align(egui::Align2::LEFT_CENTER);
        let response = ui.add_sized([width, CONTROL_HEIGHT], edit.margin(egui::vec2(6.0, 2.0)));
        if response.lost_focus() {
            self.send(Message::EndGesture);
        }
        response.changed().then_some(text)
    }
}
