//! The panel's controls for what A does after a hit, and for the room that it is played in.

use egui::{RichText, Ui};

use super::pass::Pass;
use crate::editor::Command;
use crate::lab::{Activity, Message, Room, Way};
use crate::language::Phrase;
use crate::response::Response;

impl Pass<'_> {
    pub(super) fn responses(&mut self, ui: &mut Ui) {
        let choices = [None, Some(Response::Push), Some(Response::Axes), Some(Response::Slide)];
        // In the room, something has to stop the player.
        let choices = if self.lab.room().is_some() { &choices[1..] } else { &choices };
        let name = |response: Option<Response>| response.map_or(Phrase::fixed("none", "无"), Response::name);
        let chosen = self.choice(ui, &self.say("response", "响应"), choices, self.lab.scene().response, name);
        self.memory.messages.extend(chosen.map(|response| Message::Edit(Command::SetResponse(response))));
    }

    pub(super) fn room_controls(&mut self, ui: &mut Ui, room: &Room) {
        ui.horizontal_wrapped(|ui| {
            let is_paused = room.activity() == Activity::Paused;
            let label = if is_paused { self.say("Play", "继续") } else { self.say("Pause", "暂停") };
            if ui.add(self.chip(label, false).min_size([62.0, 0.0].into())).clicked() {
                self.send(Message::PlayOrPause);
            }
            self.button_if(ui, room.can_step_back().then_some(Message::Step(Way::Back)), "‹ tick", "‹ 一帧");
            self.button(ui, "tick ›", "一帧 ›", Message::Step(Way::On));
        });
    }

    /// In place of the steps, which would change sixty times a second.
    pub(super) fn room_in_play(&mut self, ui: &mut Ui, room: &Room) {
        let text = self.say(
            "← → walk, and ↑ jumps. Walk right along the floor with push, and then with slide. Space pauses, and explains the last tick.",
            "← → 行走，↑ 跳跃。先用“推出”沿地面向右走，再换成“滑动”试试。按空格暂停，查看上一帧的解释。",
        );
        ui.label(RichText::new(text).size(14.0).line_height(Some(19.0)));
        if room.has_snagged() {
            let text = self.say(
                "Snagged! Gravity sank the player into the next tile, and the shortest way out of that was sideways.",
                "卡住了！重力让玩家陷进了下一块地砖，而离开它的最短方向是侧向。",
            );
            ui.label(self.tinted(text, self.palette.warning));
        }
    }
}
