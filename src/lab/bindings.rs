//! The one table of keys. It serves the routing, the help and the hints.

use std::sync::LazyLock;

use super::binding::{Action, Binding, Scope, Trigger};
use super::key::{Key, Modifiers};
use super::message::{GameAction, Message};
use super::page::{Page, Way};
use super::state::Lab;
use crate::editor::{Command, Control, Direction, Tools};
use crate::geometry::{Kind, Vec2};
use crate::jumper::Steer;
use crate::language::Language;

pub fn bindings(page: Page) -> impl Iterator<Item = &'static Binding> {
    static TABLE: LazyLock<Vec<Binding>> =
        LazyLock::new(|| [lesson_keys(), game_keys(), common_keys()].into_iter().flatten().collect());
    TABLE.iter().filter(move |binding| binding.scope.holds_on(page))
}

pub(super) fn action_for(page: Page, trigger: Trigger) -> Option<(Scope, &'static Action)> {
    bindings(page).find_map(|binding| {
        let (_, action) = binding.actions.iter().find(|(bound, _)| *bound == trigger)?;
        Some((binding.scope, action))
    })
}

/// What a key does even while a text field has the focus.
pub fn message_anywhere(page: Page, key: Key, modifiers: Modifiers) -> Option<&'static Message> {
    let mut triggers = Trigger::of(key, modifiers).into_iter().filter(|trigger| !trigger.types());
    let (scope, action) = triggers.find_map(|trigger| action_for(page, trigger))?;
    action.message().filter(|_| scope == Scope::Anywhere)
}

/// The name of the key that sends a message, for a button's tooltip.
pub fn key_for(page: Page, message: &Message, language: Language) -> Option<String> {
    bindings(page).find_map(|binding| binding.trigger_for(message)).map(|trigger| trigger.name(language))
}

/// For the bar at the bottom, the most useful first. The last is the way to all the others.
pub fn hints(lab: &Lab, language: Language) -> Vec<String> {
    let mut hinted: Vec<&Binding> = bindings(lab.page())
        .filter(|binding| binding.is_relevant.is_none_or(|is_relevant| is_relevant(lab)))
        .collect();
    hinted[1..].sort_by_key(|binding| binding.is_relevant.is_none());
    let hint = |binding: &Binding| {
        Some(format!("{}  {}", binding.main_keys(language), binding.hint.as_ref()?.get(language)))
    };
    hinted.into_iter().filter_map(hint).collect()
}

fn lesson_keys() -> Vec<Binding> {
    use Action::{Hold, Repeat, Send};
    use Control::*;
    use Key::Of;
    use Trigger::{Ctrl, CtrlShift, Plain, Typed};
    let row = |english, chinese| Binding::new(Scope::Lesson, english, chinese);
    let edit = |command| Send(Message::Edit(command));
    let tile = |direction| Repeat(Message::Edit(Command::Duplicate(direction)));
    let pan = |x, y| Repeat(Message::Edit(Command::Pan(Vec2::new(x, y) * 0.1)));
    vec![
        row("move the selected shape", "移动选中的图形")
            .on(Plain(Key::Left), Hold(Left))
            .on(Plain(Key::Up), Hold(Up))
            .on(Plain(Key::Down), Hold(Down))
            .on(Plain(Key::Right), Hold(Right))
            .hinted("move", "移动"),
        row("taller, narrower, shorter, wider", "变高、变窄、变矮、变宽")
            .on(Plain(Of('W')), Hold(Taller))
            .on(Plain(Of('A')), Hold(Narrower))
            .on(Plain(Of('S')), Hold(Shorter))
            .on(Plain(Of('D')), Hold(Wider))
            .hinted("resize", "改变大小"),
        row("turn it", "旋转")
            .on(Plain(Of('[')), Hold(TurnLeft))
            .on(Plain(Of(']')), Hold(TurnRight))
            .hinted("turn", "旋转")
            .when(|lab| lab.editor().tools() == Tools::All),
        row("faster, finer", "更快、更精细").by("Shift, Alt", "Shift, Alt"),
        row("move a shape, or reshape it by a handle", "移动图形，或用控制点变形")
            .by("drag", "拖动")
            .hinted("move or reshape", "移动或变形"),
        row("select the next shape", "选中下一个图形")
            .on(Plain(Key::Tab), edit(Command::SelectNext))
            .hinted("next shape", "换一个图形"),
        row("snap to touch; swap A and B", "贴合；交换 A 和 B")
            .on(Plain(Of('T')), edit(Command::Snap))
            .on(Plain(Of('X')), edit(Command::Swap)),
        row("add or remove a polygon's vertex", "添加或删除多边形的顶点")
            .on(Plain(Key::Insert), edit(Command::AddVertex))
            .on(Plain(Key::Delete), edit(Command::Delete)),
        row("remove a polygon's vertex", "删除多边形的顶点").by("double-click it", "双击顶点"),
        row("add, duplicate or remove an obstacle", "添加、复制或删除障碍物")
            .on(Plain(Of('N')), edit(Command::AddObstacle(Kind::Rect)))
            .on(Ctrl(Of('D')), tile(Direction::Right))
            .on(Plain(Key::Backspace), edit(Command::RemoveObstacle)),
        row("lay flush copies that way", "朝那个方向铺设紧贴的副本")
            .by("drag ⊕", "拖动 ⊕")
            .on(CtrlShift(Key::Left), tile(Direction::Left))
            .on(CtrlShift(Key::Up), tile(Direction::Up))
            .on(CtrlShift(Key::Down), tile(Direction::Down))
            .on(CtrlShift(Key::Right), tile(Direction::Right)),
        row("step through the axes, or the room's ticks", "逐个查看分离轴，或房间里的每一帧")
            .on(Plain(Of(',')), Repeat(Message::Step(Way::Back)))
            .on(Plain(Of('.')), Repeat(Message::Step(Way::On)))
            .hinted("step", "逐个查看")
            .when(|lab| lab.analysis().axis.is_some() || lab.room().is_some()),
        row("draw segment A anew", "重画线段 A").by("drag on nothing", "在空白处拖动"),
        row("zoom; fit the shapes", "缩放；适应图形")
            .by("wheel", "滚轮")
            .on(Typed('+'), edit(Command::Zoom(2.0)))
            .on(Typed('='), edit(Command::Zoom(2.0)))
            .on(Typed('-'), edit(Command::Zoom(0.5)))
            .on(Plain(Of('F')), edit(Command::Fit)),
        row("pan", "平移")
            .by("right drag", "右键拖动")
            .on(Ctrl(Key::Left), pan(1.0, 0.0))
            .on(Ctrl(Key::Up), pan(0.0, 1.0))
            .on(Ctrl(Key::Down), pan(0.0, -1.0))
            .on(Ctrl(Key::Right), pan(-1.0, 0.0)),
        row("play or pause A's move", "播放或暂停 A 的移动")
            .on(Plain(Key::Space), Send(Message::PlayOrPause))
            .hinted("play, pause", "播放、暂停")
            .when(|lab| lab.scene().pair.motion.is_some() || lab.room().is_some()),
        row("hide or reveal the answer", "隐藏或揭晓答案").on(Plain(Of('H')), edit(Command::ToggleAnswer)),
        row("add a note that points at the pointer", "添加指向指针的批注")
            .on(Ctrl(Of('N')), Send(Message::AddNote)),
        row("retype a note", "修改批注的文字").by("double-click it", "双击批注"),
        row("reset to the preset or file", "重置为预设或文件")
            .on(Plain(Of('R')), edit(Command::Reset))
            .hinted("reset", "重置"),
        row("undo, redo", "撤销、重做")
            .on(Ctrl(Of('Z')), Repeat(Message::Edit(Command::Undo)))
            .on(Ctrl(Of('Y')), Repeat(Message::Edit(Command::Redo)))
            .on(CtrlShift(Of('Z')), Repeat(Message::Edit(Command::Redo))),
        row("copy the pair; paste a shape, pair or scene", "复制图形对；粘贴图形、图形对或场景")
            .on(Ctrl(Of('C')), Send(Message::CopyPair))
            .on(Ctrl(Of('V')), Send(Message::Paste)),
    ]
}

fn game_keys() -> Vec<Binding> {
    use Key::Of;
    use Trigger::Plain;
    let row = |english, chinese| Binding::new(Scope::Game, english, chinese);
    let game = |action| Action::Send(Message::Game(action));
    vec![
        row("steer", "控制方向")
            .on(Plain(Key::Left), Action::Steer(Steer::Left))
            .on(Plain(Key::Right), Action::Steer(Steer::Right))
            .on(Plain(Of('A')), Action::Steer(Steer::Left))
            .on(Plain(Of('D')), Action::Steer(Steer::Right))
            .hinted("steer", "控制方向"),
        row("steer towards it", "朝指针的方向移动").by("hold the mouse", "按住鼠标"),
        row("pause, or press a button", "暂停或按下按钮")
            .on(Plain(Key::Space), game(GameAction::Confirm))
            .on(Plain(Key::Enter), game(GameAction::Confirm))
            .hinted("pause", "暂停"),
        row("choose a button", "选择按钮")
            .on(Plain(Key::Up), game(GameAction::PreviousButton))
            .on(Plain(Key::Down), game(GameAction::NextButton)),
        row("hit boxes", "碰撞框")
            .on(Plain(Of('H')), game(GameAction::ToggleOverlay))
            .hinted("hit boxes", "碰撞框"),
        row("a tick back, a tick forward", "后退一帧、前进一帧")
            .on(Plain(Of(',')), Action::Repeat(Message::Game(GameAction::StepBack)))
            .on(Plain(Of('.')), Action::Repeat(Message::Game(GameAction::StepForward)))
            .hinted("a tick back, forward", "后退、前进一帧"),
        row("slow motion", "慢动作").on(Plain(Of('M')), game(GameAction::NextSpeed)),
        row("autopilot", "自动游玩")
            .on(Plain(Of('G')), game(GameAction::ToggleAutopilot))
            .hinted("autopilot", "自动游玩"),
        row("swept landings, against tunnelling", "扫掠落地，防止穿透")
            .on(Plain(Of('T')), game(GameAction::ToggleSweep)),
        row("choose a thing", "选中一个物体").by("click while paused", "暂停时点击"),
        row("open Bob and that thing in the lab", "在实验室中打开鲍勃和那个物体")
            .on(Plain(Of('L')), game(GameAction::OpenInLab)),
    ]
}

fn common_keys() -> Vec<Binding> {
    use Action::Send;
    use Key::{Function, Of};
    use Trigger::{Ctrl, CtrlShift, Plain, Typed};
    let row = |english, chinese| Binding::new(Scope::Anywhere, english, chinese);
    let mut lessons = Binding::new(Scope::Both, "lessons", "切换课程");
    for (digit, page) in ('1'..='9').zip(Page::numbered()) {
        lessons = lessons.on(Typed(digit), Send(Message::Show(page)));
    }
    vec![
        row("save; save under another name", "保存；另存为")
            .on(Ctrl(Of('S')), Send(Message::Save))
            .on(CtrlShift(Of('S')), Send(Message::SaveAs)),
        row("open a file; an unsaved scene", "打开文件；未保存的场景")
            .on(Ctrl(Of('O')), Send(Message::Open))
            .on(CtrlShift(Of('O')), Send(Message::ListUnsaved)),
        row("export; hide or show the panel", "导出；隐藏或显示面板")
            .on(Ctrl(Of('E')), Send(Message::ToggleExport))
            .on(Ctrl(Of('B')), Send(Message::TogglePanel)),
        row("save a picture at once", "立即保存图片")
            .on(Plain(Function(12)), Send(Message::QuickSave))
            .on(Plain(Of('P')), Send(Message::QuickSave))
            .hinted("save picture", "保存图片"),
        row("into the panel, where Tab walks; back out", "进入面板（用 Tab 切换控件）；返回")
            .on(Plain(Function(6)), Send(Message::SwitchFocus))
            .on(Plain(Key::Escape), Send(Message::Escape)),
        lessons,
        Binding::new(Scope::Both, "the next preset, and on into the next lesson", "下一个情形，直到下一课")
            .on(Plain(Key::PageDown), Send(Message::Walk(Way::On)))
            .hinted("next", "下一个"),
        Binding::new(Scope::Both, "the one before", "上一个")
            .on(Plain(Key::PageUp), Send(Message::Walk(Way::Back))),
        row("this list", "显示本帮助")
            .on(Typed('?'), Send(Message::ToggleHelp))
            .on(Plain(Function(1)), Send(Message::ToggleHelp))
            .hinted("all keys", "全部按键"),
    ]
}
