//! The one table of keys. It serves the routing, the help and the menus.

use std::sync::LazyLock;

use super::binding::{Action, Binding, KeyNames, Scope, Trigger};
use super::figure::FigureMessage;
use super::key::{Key, Modifiers};
use super::message::{GameAction, Message, ReplayAction};
use crate::geometry::{Kind, Vec2};
use crate::jumper::Steer;
use crate::lab::editor::{BasicCommand, Command, Control};
use crate::language::{Phrase, phrase};
use crate::lessons::course::{ListDirection, Page};
use crate::render::views::Direction;

pub fn bindings(page: Page) -> impl Iterator<Item = &'static Binding> {
    static TABLE: LazyLock<Vec<Binding>> = LazyLock::new(|| {
        [replay_keys(), lesson_keys(), game_keys(), common_keys()].into_iter().flatten().collect()
    });
    let on_the_page = move || TABLE.iter().filter(move |binding| binding.scope.holds_on(page));
    on_the_page().filter(move |binding| {
        let replacing = || {
            on_the_page().take_while(|other| other.scope == Scope::Replay).flat_map(|other| &other.actions)
        };
        let is_replaced = |(trigger, _): &(Trigger, Action)| replacing().any(|(other, _)| other == trigger);
        binding.scope != Scope::Lesson || !binding.actions.iter().any(is_replaced)
    })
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

/// The name of the key that sends a message, for a menu or a tooltip.
pub fn key_for(page: Page, message: &Message, names: KeyNames) -> Option<String> {
    bindings(page).find_map(|binding| binding.trigger_for(message)).map(|trigger| trigger.name(names))
}

fn lesson_keys() -> Vec<Binding> {
    use Action::{Hold, Repeat, Send};
    use Control::*;
    use Key::Of;
    use Trigger::{Ctrl, CtrlShift, Plain, Typed};
    let row = |text| Binding::new(Scope::Lesson, text);
    let edit = |command| Send(Message::Edit(command));
    let tile = |direction| Repeat(Message::Edit(Command::Duplicate(direction)));
    let pan = |x, y| Repeat(Message::Edit(Command::Pan(Vec2::new(x, y) * 0.1)));
    vec![
        row(phrase!("move the selected shape"))
            .on(Plain(Key::Left), Hold(Left))
            .on(Plain(Key::Up), Hold(Up))
            .on(Plain(Key::Down), Hold(Down))
            .on(Plain(Key::Right), Hold(Right)),
        row(phrase!("taller, narrower, shorter, wider"))
            .on(Plain(Of('W')), Hold(Taller))
            .on(Plain(Of('A')), Hold(Narrower))
            .on(Plain(Of('S')), Hold(Shorter))
            .on(Plain(Of('D')), Hold(Wider)),
        row(phrase!("turn it")).on(Plain(Of('[')), Hold(TurnLeft)).on(Plain(Of(']')), Hold(TurnRight)),
        row(phrase!("faster, finer")).by(Phrase::verbatim("Shift, Alt")),
        row(phrase!("move a shape, or reshape it by a handle")).by(phrase!("drag")),
        row(phrase!("select the next shape")).on(Plain(Key::Tab), Send(BasicCommand::SelectNext.into())),
        row(phrase!("snap to touch; swap A and B"))
            .on(Plain(Of('T')), edit(Command::Snap))
            .on(Plain(Of('X')), edit(Command::Swap)),
        row(phrase!("add or remove a polygon's vertex"))
            .on(Plain(Key::Insert), edit(Command::AddVertex))
            .on(Plain(Key::Delete), edit(Command::Delete)),
        row(phrase!("remove a polygon's vertex")).by(phrase!(context = "a vertex", "double-click it")),
        row(phrase!("add, duplicate or remove an obstacle"))
            .on(Plain(Of('N')), edit(Command::AddObstacle(Kind::Rect)))
            .on(Ctrl(Of('D')), tile(Direction::Right))
            .on(Plain(Key::Backspace), edit(Command::RemoveObstacle)),
        row(phrase!("lay flush copies that way"))
            .by(phrase!("drag ⊕"))
            .on(CtrlShift(Key::Left), tile(Direction::Left))
            .on(CtrlShift(Key::Up), tile(Direction::Up))
            .on(CtrlShift(Key::Down), tile(Direction::Down))
            .on(CtrlShift(Key::Right), tile(Direction::Right)),
        row(phrase!("step through the axes, or the room's ticks"))
            .on(Plain(Of(',')), Repeat(FigureMessage::Step(ListDirection::Previous).into()))
            .on(Plain(Of('.')), Repeat(FigureMessage::Step(ListDirection::Next).into())),
        row(phrase!("draw segment A anew")).by(phrase!("drag on nothing")),
        row(phrase!("paint or erase cells")).by(phrase!("drag on a tile map")),
        row(phrase!("zoom; fit the shapes"))
            .by(phrase!("wheel"))
            .on(Typed('+'), edit(Command::Zoom(2.0)))
            .on(Typed('='), edit(Command::Zoom(2.0)))
            .on(Typed('-'), edit(Command::Zoom(0.5)))
            .on(Plain(Of('F')), edit(Command::Fit)),
        row(phrase!("pan"))
            .by(phrase!("right drag"))
            .on(Ctrl(Key::Left), pan(1.0, 0.0))
            .on(Ctrl(Key::Up), pan(0.0, 1.0))
            .on(Ctrl(Key::Down), pan(0.0, -1.0))
            .on(Ctrl(Key::Right), pan(-1.0, 0.0)),
        row(phrase!("play or pause A's move")).on(Plain(Key::Space), Send(FigureMessage::PlayOrPause.into())),
        row(phrase!("hide or reveal the answer")).on(Plain(Of('H')), Send(BasicCommand::ToggleAnswer.into())),
        row(phrase!("add a note that points at the pointer")).on(Ctrl(Of('N')), Send(Message::AddNote)),
        row(phrase!("retype a note")).by(phrase!(context = "a note", "double-click it")),
        row(phrase!("reset to the preset or file")).on(Plain(Of('R')), Send(BasicCommand::Reset.into())),
        row(phrase!("undo, redo"))
            .on(Ctrl(Of('Z')), Repeat(Message::Edit(Command::Undo)))
            .on(Ctrl(Of('Y')), Repeat(Message::Edit(Command::Redo)))
            .on(CtrlShift(Of('Z')), Repeat(Message::Edit(Command::Redo))),
        row(phrase!("copy the pair; paste a shape, pair or scene"))
            .on(Ctrl(Of('C')), Send(Message::CopyPair))
            .on(Ctrl(Of('V')), Send(Message::Paste)),
    ]
}

fn replay_keys() -> Vec<Binding> {
    use ListDirection::{Next, Previous};
    use ReplayAction::{Follow, PlayOrPause, Step, StepToAFault};
    use Trigger::Plain;
    let row = |text| Binding::new(Scope::Replay, text);
    let (once, repeat) =
        (|action| Action::Send(Message::Replay(action)), |action| Action::Repeat(Message::Replay(action)));
    vec![
        row(phrase!("play or pause the log")).on(Plain(Key::Space), once(PlayOrPause)),
        row(phrase!("a frame back, a frame forward"))
            .on(Plain(Key::Left), repeat(Step(Previous)))
            .on(Plain(Key::Right), repeat(Step(Next)))
            .on(Plain(Key::Of(',')), repeat(Step(Previous)))
            .on(Plain(Key::Of('.')), repeat(Step(Next))),
        row(phrase!("the next fault; the one before"))
            .on(Plain(Key::Of('N')), once(StepToAFault(Next)))
            .on(Plain(Key::Of('B')), once(StepToAFault(Previous))),
        row(phrase!("the newest frame")).on(Plain(Key::Of('L')), once(Follow)),
    ]
}

fn game_keys() -> Vec<Binding> {
    use Key::Of;
    use Trigger::Plain;
    let row = |text| Binding::new(Scope::Game, text);
    let game = |action| Action::Send(Message::Game(action));
    vec![
        row(phrase!("steer"))
            .on(Plain(Key::Left), Action::Steer(Steer::Left))
            .on(Plain(Key::Right), Action::Steer(Steer::Right))
            .on(Plain(Of('A')), Action::Steer(Steer::Left))
            .on(Plain(Of('D')), Action::Steer(Steer::Right)),
        row(phrase!("steer towards it")).by(phrase!("hold the mouse")),
        row(phrase!("pause, or press a button"))
            .on(Plain(Key::Space), game(GameAction::Confirm))
            .on(Plain(Key::Enter), game(GameAction::Confirm)),
        row(phrase!("choose a button"))
            .on(Plain(Key::Up), game(GameAction::PreviousButton))
            .on(Plain(Key::Down), game(GameAction::NextButton)),
        row(phrase!("hit boxes")).on(Plain(Of('H')), game(GameAction::ToggleOverlay)),
        row(phrase!("a tick back, a tick forward"))
            .on(Plain(Of(',')), Action::Repeat(Message::Game(GameAction::StepBack)))
            .on(Plain(Of('.')), Action::Repeat(Message::Game(GameAction::StepForward))),
        row(phrase!("slow motion")).on(Plain(Of('M')), game(GameAction::NextSpeed)),
        row(phrase!("autopilot")).on(Plain(Of('G')), game(GameAction::ToggleAutopilot)),
        row(phrase!("swept landings, against tunnelling")).on(Plain(Of('T')), game(GameAction::ToggleSweep)),
        row(phrase!("choose a thing")).by(phrase!("click while paused")),
        row(phrase!("open Bob and that thing in the lab")).on(Plain(Of('L')), game(GameAction::OpenInLab)),
    ]
}

fn common_keys() -> Vec<Binding> {
    use Action::Send;
    use Key::{Function, Of};
    use Trigger::{Ctrl, CtrlShift, Plain, Typed};
    let row = |text| Binding::new(Scope::Anywhere, text);
    let mut lessons = Binding::new(Scope::Both, phrase!("lessons; their gallery"));
    for (digit, page) in ('1'..='9').zip(Page::numbered()) {
        lessons = lessons.on(Typed(digit), Send(Message::Show(page)));
    }
    vec![
        row(phrase!("save; save under another name"))
            .on(Ctrl(Of('S')), Send(Message::Save))
            .on(CtrlShift(Of('S')), Send(Message::SaveAs)),
        row(phrase!("open a file; an unsaved scene"))
            .on(Ctrl(Of('O')), Send(Message::Open))
            .on(CtrlShift(Of('O')), Send(Message::ListUnsaved)),
        row(phrase!("export; open or close Why"))
            .on(Ctrl(Of('E')), Send(Message::ToggleExport))
            .on(Ctrl(Of('B')), Send(Message::ToggleWhy)),
        row(phrase!("save a picture at once"))
            .on(Plain(Function(12)), Send(Message::QuickSave))
            .on(Plain(Of('P')), Send(Message::QuickSave)),
        row(phrase!("to the controls, where Tab walks; back out"))
            .on(Plain(Function(6)), Send(Message::SwitchFocus))
            .on(Plain(Key::Escape), Send(Message::Escape)),
        lessons.on(Ctrl(Of('L')), Send(Message::ToggleGallery)),
        Binding::new(Scope::Both, phrase!("the next preset, and on into the next lesson"))
            .on(Plain(Key::PageDown), Send(Message::Walk(ListDirection::Next))),
        Binding::new(Scope::Both, phrase!("the one before"))
            .on(Plain(Key::PageUp), Send(Message::Walk(ListDirection::Previous))),
        row(phrase!("this list"))
            .on(Typed('?'), Send(Message::ToggleHelp))
            .on(Plain(Function(1)), Send(Message::ToggleHelp)),
    ]
}
