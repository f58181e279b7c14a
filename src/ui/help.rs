//! The list of keys.

use egui::{Id, Modal, Ui};

use super::Pass;
use crate::desktop::actions::Action;
use crate::desktop::app::{Dialog, Mode};
use crate::language::Phrase;

const fn row(keys: &'static str, english: &'static str, chinese: &'static str) -> [Phrase; 2] {
    [Phrase::fixed(keys, keys), Phrase::fixed(english, chinese)]
}

const fn mouse(english: [&'static str; 2], chinese: [&'static str; 2]) -> [Phrase; 2] {
    [Phrase::fixed(english[0], chinese[0]), Phrase::fixed(english[1], chinese[1])]
}

static LESSON_KEYS: &[[Phrase; 2]] = &[
    row("← ↑ ↓ →", "move the selected shape", "移动选中的图形"),
    row("A D, S W", "narrower, wider; shorter, taller", "变窄、变宽；变矮、变高"),
    row("[ ]", "turn it", "旋转"),
    row("Shift, Alt", "faster, finer", "更快、更精细"),
    row("Tab", "select the other shape", "选中另一个图形"),
    row("T, X", "snap to touch; swap A and B", "贴合；交换 A 和 B"),
    row("Insert, Delete", "add or remove a polygon's vertex", "添加或删除多边形的顶点"),
    mouse(["drag", "move a shape, or reshape it by a handle"], ["拖动", "移动图形，或用控制点变形"]),
    mouse(["drag on nothing", "draw segment A anew"], ["在空白处拖动", "重画线段 A"]),
    mouse(["double-click", "remove a polygon's vertex"], ["双击", "删除多边形的顶点"]),
    mouse(["wheel, + −, F", "zoom; fit the shapes"], ["滚轮, + −, F", "缩放；适应图形"]),
    mouse(["right drag, Ctrl+arrows", "pan"], ["右键拖动, Ctrl+方向键", "平移"]),
    mouse(["Space", "play or pause A's move"], ["空格", "播放或暂停 A 的移动"]),
    row("R, Ctrl+Z, Ctrl+Y", "reset the lesson, undo, redo", "重置课程、撤销、重做"),
    row(
        "Ctrl+C, Ctrl+V",
        "copy the pair; paste a shape, pair or scene",
        "复制图形对；粘贴图形、图形对或场景",
    ),
    row("Ctrl+S, Ctrl+O, Ctrl+E", "save, open, export", "保存、打开、导出"),
];

static GAME_KEYS: &[[Phrase; 2]] = &[
    row("← →, A D", "steer", "控制方向"),
    mouse(["hold the mouse", "steer towards it"], ["按住鼠标", "朝指针的方向移动"]),
    mouse(
        ["Space, Enter; ↑ ↓", "pause, or press a button; choose one"],
        ["空格, Enter; ↑ ↓", "暂停或按下按钮；选择按钮"],
    ),
    row("< >  (, .)", "a tick back, a tick forward", "后退一帧、前进一帧"),
    row("M", "slow motion", "慢动作"),
    row("H", "hit boxes", "碰撞框"),
    row("G", "autopilot", "自动游玩"),
    mouse(["click while paused", "choose a thing"], ["暂停时点击", "选中一个物体"]),
    row("L", "open Bob and that thing in the lab", "在实验室中打开鲍勃和那个物体"),
];

static COMMON_KEYS: &[[Phrase; 2]] = &[
    row("F12, P", "save a picture at once", "立即保存图片"),
    row("F6, Esc", "into the panel, where Tab walks; back out", "进入面板（用 Tab 切换控件）；返回"),
    row("Ctrl+B", "hide or show the panel", "隐藏或显示面板"),
    row("1 … 8", "lessons", "切换课程"),
    row("?, F1", "this list", "显示本帮助"),
];

impl Pass<'_> {
    /// A dialog over the whole window. A click outside it closes it.
    pub(super) fn modal(&mut self, ui: &Ui, title: &str, contents: impl FnOnce(&mut Self, &mut Ui)) {
        let frame = egui::Frame::popup(ui.style()).inner_margin(18).corner_radius(8);
        let width = (ui.ctx().content_rect().width() - 70.0).min(520.0);
        let shown = Modal::new(Id::unique(title))
            .frame(frame)
            .backdrop_color(egui::Color32::from_black_alpha(70))
            .show(ui.ctx(), |ui| {
                ui.set_width(width);
                ui.label(self.bold(title).size(15.0));
                ui.add_space(4.0);
                contents(self, ui);
            });
        if shown.backdrop_response.clicked() {
            self.app.dialog = Dialog::None;
        }
    }

    pub(super) fn help(&mut self, ui: &Ui) {
        let own = if self.app.mode == Mode::Game { GAME_KEYS } else { LESSON_KEYS };
        let rows: Vec<_> = own.iter().chain(COMMON_KEYS).collect();
        // The rows close up in a low window, so that the keyboard never has to scroll them.
        let pitch = ((ui.ctx().content_rect().height() - 130.0) / rows.len() as f32).min(23.0);
        self.modal(ui, &self.say("Keys and mouse", "按键和鼠标"), |pass, ui| {
            for [keys, meaning] in rows {
                let (line, _) =
                    ui.allocate_exact_size([ui.available_width(), pitch - 6.0].into(), egui::Sense::hover());
                let keys = if cfg!(target_os = "macos") {
                    keys.get(pass.language).replace("Ctrl", "Cmd")
                } else {
                    keys.get(pass.language).into()
                };
                for (text, indent, tint) in [
                    (keys.as_str(), 0.0, pass.palette.ink),
                    (meaning.get(pass.language), 190.0, pass.palette.muted),
                ] {
                    let font = egui::FontId::proportional(13f32.min(pitch - 2.0));
                    ui.painter().text(
                        line.left_center() + egui::vec2(indent, 0.0),
                        egui::Align2::LEFT_CENTER,
                        text,
                        font,
                        super::painter::colour(tint),
                    );
                }
            }
            ui.add_space(4.0);
            pass.button(ui, "Close", "关闭", Action::ToggleHelp);
        });
    }
}
