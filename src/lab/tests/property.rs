use proptest::prelude::*;
use proptest::sample::select;

use super::bench::Bench;
use crate::geometry::{Axis, Bodies, Kind, ShapeId, Tile, Vec2};
use crate::jumper::{Speed, TickRate};
use crate::lab::editor::{BasicCommand, Button, Command, Field, Input, SceneryCommand};
use crate::lab::*;
use crate::lessons::course;
use crate::lessons::course::{ListDirection, Page, Play};
use crate::render::views::{Format, Moment};
use crate::scene::{Keyword, Layer, Method, Note, Scene, Theme};
use crate::testing::{any_shape, extreme_number, grid_number, seeded};

fn any_key() -> impl Strategy<Value = Message> {
    use Key::*;
    let mut keys = vec![
        Left, Right, Up, Down, Space, Enter, Tab, Escape, Insert, Delete, Backspace, PageUp, PageDown, Other,
    ];
    keys.extend("WASDN[]TXRFZYCVOEBPHGML,.".chars().map(Of).chain([1, 6, 12].map(Function)));
    let strokes = select(vec![Stroke::Down, Stroke::Down, Stroke::Up, Stroke::Repeat]);
    let held = (prop::bool::weighted(0.2), prop::bool::weighted(0.1), prop::bool::weighted(0.3));
    (select(keys), strokes, held, 0.0..9.0).prop_map(|(key, stroke, (shift, alt, command), time)| {
        Message::Key { key, stroke, modifiers: Modifiers { shift, alt, command }, time }
    })
}

fn any_pointing() -> impl Strategy<Value = Message> {
    let place = || (-2..18, -2..12).prop_map(|(x, y)| Vec2::new(50.0 * f64::from(x), 40.0 * f64::from(y)));
    let button = || select(vec![Button::Edit, Button::Edit, Button::Pan]);
    prop_oneof![
        (button(), place()).prop_map(|(button, at)| Input::Press(button, at)),
        (button(), place()).prop_map(|(button, at)| Input::Release(button, at)),
        place().prop_map(Input::Pointer),
        place().prop_map(Input::DoubleClick),
        (place(), -9.0..9.0).prop_map(|(at, notches)| Input::Wheel { at, notches }),
        Just(Input::FocusLost),
    ]
    .prop_map(Message::Canvas)
}

fn any_edit() -> impl Strategy<Value = Message> {
    let which = || select(vec![ShapeId::A, ShapeId::B, ShapeId::Obstacle(2)]);
    let field = || {
        prop_oneof![
            (which(), 0..9usize).prop_map(|(which, index)| Field::Shape(which, index)),
            which().prop_map(Field::Angle),
            (which(), select(vec![Axis::X, Axis::Y])).prop_map(|(which, axis)| Field::Count(which, axis)),
            (0..5usize).prop_map(Field::View),
            (which(), select(vec![Axis::X, Axis::Y])).prop_map(|(which, axis)| Field::Motion(which, axis)),
            select(vec![Field::Frames, Field::Phase, Field::Restitution]),
        ]
    };
    let number = || prop_oneof![grid_number(), extreme_number()];
    let command = prop_oneof![
        (which(), select(Kind::ALL.to_vec())).prop_map(|(which, kind)| Command::SetKind(which, kind)),
        (field(), number()).prop_map(|(field, number)| Command::Type(field, number.to_string())),
        any_shape().prop_map(|shape| Command::Paste(shape.to_string(), Default::default())),
        (any_shape(), any_shape())
            .prop_map(|(a, b)| Command::Paste(format!("{a} | {b}"), Default::default())),
        select(Method::ALL.to_vec()).prop_map(Command::SetMethod),
        select(Layer::CHOICES).prop_map(Command::ToggleLayer),
        select(vec![Command::ToggleMotion, Command::ToggleYAxis, Command::Undo]),
        select(vec![
            SceneryCommand::MakeOfTheSelectedObstacle,
            SceneryCommand::MakeAnObstacle(0),
            SceneryCommand::Remove(1)
        ])
        .prop_map(Command::Scenery),
    ];
    let basic = prop_oneof![
        2 => select(course::presets().collect::<Vec<_>>()).prop_map(BasicCommand::Preset),
        1 => select(crate::motion::Response::CHOICES).prop_map(|response| BasicCommand::SetResponse(Some(response))),
        1 => Just(BasicCommand::Reset),
    ];
    prop_oneof![
        5 => command.prop_map(Message::Edit),
        1 => basic.prop_map(Message::from),
        1 => (field(), number()).prop_map(|(field, number)| FigureMessage::Scrub(field, number).into()),
        1 => ".{0,4}".prop_map(Message::Caption),
        1 => ".{0,4}".prop_map(Message::Name),
        1 => (0..5usize, ".{0,4}").prop_map(|(index, name)| Message::VertexName(index, name)),
        2 => ".{0,4}".prop_map(Message::NoteText),
    ]
}

fn any_use_of_a_map() -> impl Strategy<Value = Message> {
    let number = || prop_oneof![3 => grid_number(), 1 => extreme_number()];
    let rows = prop::collection::vec("[X.-]{1,6}", 1..6).prop_map(|rows| rows.join(" "));
    let pair =
        (any_shape(), [number(), number(), number(), number()], rows).prop_map(|(a, [x, y, w, h], rows)| {
            Command::Paste(format!("{a} | tiles {x} {y} {w} {h} {rows}"), Default::default())
        });
    let commands = vec![
        Command::AddObstacle(Kind::Tiles),
        Command::Select(ShapeId::B),
        Command::SetBrush(Tile::OneWay),
        Command::Snap,
    ];
    let ways = vec![None, Some(Play::Platformer), Some(Play::FromAbove)];
    prop_oneof![
        pair.prop_map(Message::Edit),
        select(commands).prop_map(Message::Edit),
        select(ways).prop_map(|play| FigureMessage::PlayInTheMap(play).into()),
        (0.0..9.0).prop_map(Message::Tick),
    ]
}

fn any_other() -> impl Strategy<Value = Message> {
    use Message::*;
    let mut all =
        vec![EndGesture, Escape, Escape, Open, Save, SaveAs, SavePicture, EnterPath, EnterPath, ListUnsaved];
    all.extend([
        AddNote,
        AddArrow,
        Reopen(0),
        Reopen(3),
        CopyScene,
        Paste,
        FigureMessage::PlayOrPause.into(),
        FigureMessage::ShowMoment(Moment::At(0.3)).into(),
        FigureMessage::PageSize(crate::render::picture::PageSize::of_width(300.0)).into(),
    ]);
    all.extend([Set(Setting::Language(crate::testing::chinese())), Set(Setting::Theme(Theme::Dark))]);
    all.extend([ChooseForExport(ExportChoice::Format(Format::Gif)), Outcome(self::Outcome::ChoiceCancelled)]);
    all.extend(["", "a", "a.toml", "..", "/", "b.png"].map(|path| TypePath(path.into())));
    all.extend("1234578?+-".chars().map(Character));
    all.extend([
        ChooseProgram,
        WriteStarter(crate::scene::CodeLanguage::Rust),
        Outcome(self::Outcome::StarterWritten("a.rs".into())),
    ]);
    all.extend(
        [TrialAction::StepFault(ListDirection::Previous), TrialAction::ShowFault(1), TrialAction::Stop]
            .map(Trial),
    );
    let game = [GameAction::OpenThing(9999), GameAction::OpenLastMiss, GameAction::SetSpeed(Speed::Tenth)];
    all.extend(game.into_iter().chain(TickRate::new(5).map(GameAction::SetRate)).map(Game));
    prop_oneof![4 => select(all), 1 => (0.0..9.0).prop_map(Tick)]
}

/// All that a scene holds but for how it is shown.
fn work_in(scene: &Scene) -> (Bodies, Option<String>, Vec<Note>) {
    let notes = scene.notes.iter().filter(|note| !note.text.trim().is_empty()).cloned().collect();
    (scene.bodies.clone(), scene.caption.clone(), notes)
}

/// From a preset, a file or the list of unsaved scenes, with no help from undo.
fn can_be_got_back(scene: &Scene, bench: &Bench, once_on_disk: &[Scene]) -> bool {
    let presets = course::presets().map(|preset| preset.scene());
    let kept = bench.kept.iter().map(|(_, scene)| scene.clone());
    presets.chain(kept).chain(once_on_disk.iter().cloned()).any(|other| work_in(&other) == work_in(scene))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_messages_leave_the_lab_standing_and_every_edited_scene_within_reach(
        messages in prop::collection::vec(prop_oneof![any_key(), any_pointing(), any_edit(), any_use_of_a_map(), any_other()], 0..80)
    ) {
        let mut bench = Bench::on("rect-circle");
        // Files and the game's boxes: the user may overwrite the one, and never edited the other.
        let mut given = Vec::new();
        for message in messages.into_iter().chain([Message::Quit]) {
            let place = |lab: &Lab| (lab.lesson(), lab.editor().serial());
            let (before, was_at, was_in_game) = (bench.lab.editor().scene(), place(&bench.lab), bench.lab.page() == Page::Game);
            let (is_last, is_reopening) = (message == Message::Quit, matches!(message, Message::Reopen(_) | Message::Game(_)));
            bench.send(message);
            given.extend(bench.files.values().cloned());
            let has_left = place(&bench.lab) != was_at;
            if has_left && (was_in_game || is_reopening) {
                given.push(bench.lab.scene().clone());
            }
            if has_left || is_last {
                prop_assert!(can_be_got_back(&before, &bench, &given), "{}", before.bodies);
            }
        }
        prop_assert!(bench.lab.figure().size().x > 0.0);
    }
}
