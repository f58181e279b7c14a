//! Playing in a tile map.

use super::bench::Bench;
use crate::geometry::{Number, Vec2};
use crate::lab::editor::{BasicCommand, Button, Command, Input};
use crate::lab::*;
use crate::lessons::course::Play;
use crate::motion::Response;

const ROWS: &str = "X......X X......X X......X X......X X--....X X......X X......X XXXXXXXX";

/// With y up. The walls' faces are at x = 32 and 224, the floor's top at y = 32, and the platform's at 128.
fn level() -> String {
    format!("rect 40 32 20 24 | tiles 0 256 32 -32 {ROWS}")
}

fn playing(play: Play, bodies: &str) -> Bench {
    let mut bench = Bench::on_scene(bodies);
    bench.send(FigureMessage::PlayInTheMap(Some(play)).into());
    bench
}

fn a_of(bench: &Bench) -> String {
    bench.lab.scene().bodies.a().to_string()
}

fn corner_of_a(bench: &Bench) -> [f64; 2] {
    let corner = bench.lab.scene().bodies.a().bounds().low();
    [corner.x, corner.y].map(Number::to_f64)
}

fn respond(bench: &mut Bench, response: Response) {
    bench.edit_basic(BasicCommand::SetResponse(Some(response)));
}

#[test]
fn under_each_sound_response_the_player_walks_to_the_wall_and_rests_and_the_scene_is_untouched() {
    for response in [Response::Axes, Response::Slide, Response::Bounce] {
        let mut bench = playing(Play::Platformer, &level());
        let before = bench.lab.editor().scene();
        respond(&mut bench, response);
        bench.hold(Key::Of('D'), 2.0);
        bench.tap(Key::Up);
        bench.tap(Key::Of('['));
        bench.edit(Command::Zoom(2.0));
        bench.wait(3.0);
        assert_eq!(
            (a_of(&bench).as_str(), bench.lab.is_moving()),
            ("rect 204 32 20 24", false),
            "{response:?}"
        );
        bench.send(FigureMessage::PlayInTheMap(None).into());
        assert_eq!((bench.lab.editor().scene(), bench.pair()), (before, level()));
        assert!(bench.kept.is_empty() && !bench.lab.editor().can_undo());
    }
}

#[test]
fn with_push_the_player_snags_on_a_seam_between_cells() {
    let mut bench = playing(Play::Platformer, &level().replace("rect 40", "rect 200"));
    respond(&mut bench, Response::Push);
    bench.hold(Key::Left, 1.0);
    assert!(corner_of_a(&bench) == [192.0, 32.0] && bench.lab.figure_state().trouble().is_some());
}

#[test]
fn a_one_way_platform_is_jumped_through_and_stood_on_at_any_size_and_with_either_y_axis() {
    for (start, cell, is_down, end) in [
        ("rect 40 32 20 24", "0 256 32 -32", false, "rect 40 128 20 24"),
        ("rect 40 32 20 24", "0 256 32 -32", true, "rect 40 128 20 24"),
        ("rect 40 200 20 24", "0 0 32 32", true, "rect 40 104 20 24"),
        ("rect 40 200 20 24", "0 0 32 32", false, "rect 40 104 20 24"),
        ("rect 1.2 1 0.5 0.75", "0 8 1 -1", false, "rect 1.2 4 0.5 0.75"),
    ] {
        for response in [Response::Push, Response::Axes, Response::Slide, Response::Bounce] {
            let mut bench = playing(Play::Platformer, &format!("{start} | tiles {cell} {ROWS}"));
            if is_down {
                bench.edit(Command::ToggleYAxis);
            }
            respond(&mut bench, response);
            bench.tap(Key::Up);
            bench.wait(3.0);
            assert_eq!(a_of(&bench), end, "{cell} {response:?}");
        }
    }
}

#[test]
fn with_bounce_a_fall_rebounds() {
    let mut bench = playing(Play::Platformer, &level().replace("rect 40 32", "rect 150 200"));
    respond(&mut bench, Response::Bounce);
    let heights = [(); 20].map(|()| {
        bench.wait(0.05);
        corner_of_a(&bench)[1]
    });
    assert!(heights.windows(2).any(|two| two[1] > two[0] + 5.0), "{heights:?}");
}

#[test]
fn from_above_a_walks_every_way_and_with_bounce_comes_back_off_a_wall() {
    let mut bench = playing(Play::FromAbove, &level());
    bench.hold(Key::Right, 2.0);
    bench.hold(Key::Up, 0.5);
    bench.wait(0.5);
    let [x, y] = corner_of_a(&bench);
    assert!(x == 204.0 && (148.0..=156.0).contains(&y) && !bench.lab.is_moving(), "{x} {y}");
    bench.hold(Key::Down, 2.0);
    assert_eq!(corner_of_a(&bench), [204.0, 32.0]);
    respond(&mut bench, Response::Bounce);
    bench.hold(Key::Left, 0.4);
    bench.wait(3.0);
    assert!((60.0..200.0).contains(&corner_of_a(&bench)[0]) && !bench.lab.is_moving(), "{}", a_of(&bench));
}

#[test]
fn a_player_that_falls_out_of_the_map_comes_back() {
    let mut bench = playing(Play::Platformer, "rect 4 32 20 24 | tiles 0 32 32 -32 X.");
    bench.hold(Key::Right, 0.3);
    assert!(corner_of_a(&bench)[1] < 0.0);
    bench.wait(2.0);
    assert_eq!((a_of(&bench).as_str(), bench.lab.is_moving()), ("rect 4 32 20 24", false));
}

#[test]
fn the_view_comes_close_and_follows_a_and_painting_lands_under_the_pointer() {
    let (air, floor) = (".".repeat(400), "X".repeat(400));
    let mut bench = Bench::on_scene(&format!("rect 40 32 20 24 | tiles 0 96 32 -32 {air} {air} {floor}"));
    bench.edit(Command::Fit);
    let fitted = bench.lab.scene().view;
    bench.send(FigureMessage::PlayInTheMap(Some(Play::Platformer)).into());
    for _ in 0..10 {
        bench.hold(Key::Right, 1.0);
        let scene = bench.lab.scene();
        assert!(scene.framing().holds(scene.bodies.a().bounds()) && scene.framing().size.x == 1024.0);
    }
    assert!(corner_of_a(&bench)[0] > 2400.0);
    // The drawn figure's own camera says where the cells of columns 70 and 71 are.
    let [from, to] = [70, 71].map(|column| {
        let map = bench.lab.scene().bodies.tile_maps().next().unwrap().1;
        bench.lab.figure().camera().to_page(map.grid().corner(column, 0)) + Vec2::new(9.0, 9.0)
    });
    for input in [Input::Press(Button::Edit, from), Input::Release(Button::Edit, to)] {
        bench.send(Message::Canvas(input));
    }
    bench.send(FigureMessage::PlayInTheMap(None).into());
    assert!(bench.pair().contains(&format!(" {}XX.", ".".repeat(70))));
    assert_eq!(bench.lab.scene().view, fitted);
}

#[test]
fn the_player_can_be_carried_and_a_reset_puts_it_back_but_keeps_the_painted_cells() {
    // The view has scrolled to show the whole level.
    let drag = |bench: &mut Bench, from: [f64; 2], to: [f64; 2]| {
        let corner = bench.lab.scene().view.unwrap().corner;
        let [from, to] = [from, to].map(|[x, y]| [x - corner.x.to_f64(), y - corner.y.to_f64()]);
        bench.drag(from, to);
    };
    let mut bench = playing(Play::Platformer, &level());
    drag(&mut bench, [50.0, 44.0], [60.0, 200.0]);
    bench.wait(1.0);
    assert_eq!((a_of(&bench).as_str(), bench.kept.len()), ("rect 50 128 20 24", 0));
    let mut bench = playing(Play::Platformer, &level());
    drag(&mut bench, [150.0, 240.0], [170.0, 240.0]);
    bench.hold(Key::Right, 0.2);
    bench.tap(Key::Of('R'));
    assert!(
        bench.pair().starts_with("rect 40 32 20 24 | tiles 0 256 32 -32 X...XX.X")
            && bench.lab.room().is_some()
    );
}

#[test]
fn a_pause_explains_the_last_tick_and_another_scene_ends_the_game() {
    let mut bench = playing(Play::Platformer, &level());
    bench.tap(Key::Right);
    bench.wait(0.5);
    bench.tap(Key::Space);
    assert!(bench.pair().ends_with("move 4 -6") && bench.lab.analysis().journey().is_some());
    bench.edit(Command::Paste(level(), Default::default()));
    assert!(bench.lab.room().is_none() && bench.pair() == level());
}
