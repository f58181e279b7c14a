//! Editing a tile map.

use super::bench::{Bench, CTRL};
use crate::geometry::{Axis, Kind, Number, ShapeId, Tile, Vec2};
use crate::lab::editor::{Button, Command, Field, Input, SceneryCommand};
use crate::lab::*;
use crate::render::views::{Direction, Handle};

/// The first row lies from y = 400 down to 300, and the first column from x = 100 to 200.
const MAP: &str = "tiles 100 400 100 -100 .... .... XXXX";

fn on_the_map() -> Bench {
    Bench::on_scene(&format!("rect 130 230 40 40 | {MAP}"))
}

fn click(bench: &mut Bench, at: [f64; 2]) {
    bench.drag(at, at);
}

fn with_the_map_chosen() -> Bench {
    let mut bench = on_the_map();
    click(&mut bench, [450.0, 350.0]);
    bench
}

fn map_of(bench: &Bench) -> String {
    bench.lab.scene().bodies.first_obstacle().to_string()
}

fn large_map(side: usize) -> String {
    format!("point -9 -9 | tiles 0 480 0.9 -0.9{}", format!(" {}", ".".repeat(side)).repeat(side))
}

#[test]
fn a_fast_drag_paints_every_cell_on_its_way_and_is_one_step_of_undo() {
    let mut bench = on_the_map();
    // It crosses y = 300 at x = 250.
    bench.drag([110.0, 370.0], [430.0, 210.0]);
    assert_eq!(map_of(&bench), "tiles 100 400 100 -100 XX.. .XXX XXXX");
    assert_eq!(bench.kept_pairs(), [bench.pair()]);
    bench.edit(Command::Undo);
    assert_eq!((map_of(&bench).as_str(), bench.lab.editor().can_undo()), (MAP, false));
}

#[test]
fn a_stroke_along_a_grid_line_paints_one_row() {
    let mut bench = on_the_map();
    bench.drag([300.0, 300.0], [450.0, 300.0]);
    assert_eq!(map_of(&bench), "tiles 100 400 100 -100 .... ..XX XXXX");
}

#[test]
fn a_stroke_erases_only_if_it_starts_on_a_cell_of_the_brushs_kind() {
    let mut bench = on_the_map();
    bench.edit(Command::SetBrush(Tile::OneWay));
    bench.drag([250.0, 150.0], [350.0, 150.0]);
    assert!(map_of(&bench).ends_with("X--X"));
    bench.drag([350.0, 150.0], [750.0, 150.0]);
    assert!(map_of(&bench).ends_with(".... X-.."));
}

#[test]
fn a_click_chooses_the_map_and_the_next_one_paints() {
    let mut bench = with_the_map_chosen();
    assert_eq!((map_of(&bench).as_str(), bench.lab.editor().chosen()), (MAP, Some(ShapeId::B)));
    click(&mut bench, [450.0, 350.0]);
    assert!(map_of(&bench).ends_with("...X .... XXXX"));
    click(&mut bench, [750.0, 350.0]);
    assert_eq!(bench.lab.editor().chosen(), None);
}

#[test]
fn a_is_still_dragged_and_the_view_still_panned_over_a_map() {
    let mut bench = with_the_map_chosen();
    bench.drag([150.0, 250.0], [350.0, 260.0]);
    let [from, to] = [250.0, 300.0].map(|x| Vec2::new(x, 130.0));
    for input in [Input::Press(Button::Pan, from), Input::Release(Button::Pan, to)] {
        bench.send(Message::Canvas(input));
    }
    assert_eq!(bench.pair(), format!("rect 330 240 40 40 | {MAP}"));
    assert_eq!(bench.lab.scene().view.unwrap().corner.x, Number::whole(-50));
}

#[test]
fn a_segment_is_drawn_anew_from_an_empty_cell_until_the_map_is_chosen() {
    let mut bench = Bench::on_scene(&format!("segment 0 0 9 9 | {MAP}"));
    bench.drag([150.0, 350.0], [250.0, 350.0]);
    click(&mut bench, [450.0, 350.0]);
    bench.drag([150.0, 250.0], [250.0, 250.0]);
    assert_eq!(bench.pair(), "segment 150 350 250 350 | tiles 100 400 100 -100 .... XX.. XXXX");
}

#[test]
fn only_a_chosen_map_grows_and_its_cells_stay_where_they_are() {
    let mut bench = on_the_map();
    bench.drag([450.0, 350.0], [650.0, 350.0]);
    assert!(map_of(&bench).ends_with(" ...X .... XXXX"));
    click(&mut bench, [350.0, 250.0]);
    click(&mut bench, [50.0, 450.0]);
    assert_eq!(map_of(&bench), "tiles 0 500 100 -100 X.... ....X ..... .XXXX");
    assert_eq!(bench.trouble(), "");
}

#[test]
fn a_row_of_copies_that_stops_at_the_limit_says_so() {
    let mut bench = Bench::on_scene("point 9 9 | rect 100 200 2 40 | point 700 9");
    bench.edit(Command::Select(ShapeId::B));
    let handles = bench.lab.editor().handles();
    let (_, at) = handles.iter().find(|(target, _)| target.handle == Handle::Tile(Direction::Right)).unwrap();
    let from = bench.lab.editor().camera().to_plane(*at);
    bench.drag([from.x.to_f64(), from.y.to_f64()], [790.0, 220.0]);
    assert_eq!(bench.lab.scene().bodies.obstacle_count(), 200);
    assert!(bench.trouble().contains("200"), "{}", bench.trouble());
}

#[test]
fn the_largest_map_does_not_grow_and_undo_keeps_within_its_memory() {
    let mut bench = Bench::on_scene(&large_map(500));
    bench.edit(Command::Select(ShapeId::B));
    bench.drag([449.0, 100.0], [600.0, 100.0]);
    let map = bench.lab.scene().bodies.tile_maps().next().unwrap().1;
    assert_eq!((map.grid().columns, map.filled_count()), (500, 2));
    assert!(bench.trouble().starts_with("The map cannot grow") && bench.trouble().contains("250000 cells"));
    for x in 100..400 {
        click(&mut bench, [f64::from(x), 200.0]);
    }
    let mut steps = 0;
    while bench.lab.editor().can_undo() {
        bench.edit(Command::Undo);
        steps += 1;
    }
    // 64 MB holds 268 copies of 250,000 cells.
    assert!((260..=268).contains(&steps), "{steps}");
}

#[test]
fn nothing_is_autosaved_until_the_stroke_ends() {
    let mut bench = with_the_map_chosen();
    let [from, to] = [250.0, 350.0].map(|x| Vec2::new(x, 130.0));
    for input in [Input::Press(Button::Edit, from), Input::Pointer(to)] {
        bench.send(Message::Canvas(input));
    }
    assert!(map_of(&bench).contains(".XX.") && bench.kept.is_empty());
    bench.send(Message::Canvas(Input::Release(Button::Edit, to)));
    assert_eq!(bench.kept.len(), 1);
}

#[test]
fn its_numbers_are_typed_and_a_bad_one_is_refused_with_its_cause() {
    let mut bench = with_the_map_chosen();
    let [columns, rows] = [Axis::X, Axis::Y].map(|axis| Field::Count(ShapeId::B, axis));
    let [x, width] = [0, 2].map(|index| Field::Shape(ShapeId::B, index));
    for (field, text, cause) in [
        (x, "7", ""),
        (width, "16", ""),
        (columns, "2", ""),
        (rows, "4", ""),
        (width, "0", "cannot be zero"),
        (width, "900000000", "out of range"),
        (rows, "0", "1 or more"),
        (rows, "2.5", "whole number"),
        (rows, "1000000000", "the limit is 250000"),
    ] {
        bench.edit(Command::Type(field, text.into()));
        assert!(bench.trouble().contains(cause) && bench.trouble().is_empty() == cause.is_empty(), "{text}");
    }
    assert_eq!(map_of(&bench), "tiles 7 400 16 -100 .. .. XX ..");
}

#[test]
fn a_scrub_that_turns_round_brings_back_the_cells_that_it_cut() {
    let mut bench = with_the_map_chosen();
    for count in [1, 5] {
        bench.send(FigureMessage::Scrub(Field::Count(ShapeId::B, Axis::X), Number::whole(count)).into());
    }
    assert!(map_of(&bench).ends_with("XXXX."));
}

#[test]
fn a_map_is_moved_by_its_corner_or_the_arrows_and_is_duplicated_copied_and_deleted() {
    let mut bench = with_the_map_chosen();
    bench.drag([100.0, 400.0], [110.0, 420.0]);
    bench.tap(Key::Right);
    bench.chord(CTRL, Key::Of('D'));
    bench.chord(CTRL, Key::Of('C'));
    let [first, copy] = [111.5, 511.5].map(|x| format!("tiles {x} 420 100 -100 .... .... XXXX"));
    assert_eq!(bench.clipboard, format!("rect 130 230 40 40 | {first} | {copy}"));
    bench.tap(Key::Delete);
    assert_eq!(bench.pair(), format!("rect 130 230 40 40 | {first}"));
}

#[test]
fn what_cannot_be_done_to_a_map_says_why_and_changes_nothing() {
    let key = |letter| Message::Key {
        key: Key::Of(letter),
        stroke: Stroke::Down,
        modifiers: Modifiers::default(),
        time: 0.0,
    };
    for (message, cause) in [
        (key('X'), "cannot be A"),
        (key('['), "does not turn"),
        (key('D'), "resized by its numbers"),
        (Message::Edit(Command::SetKind(ShapeId::B, Kind::Circle)), "keeps its kind"),
        (Message::Edit(Command::Scenery(SceneryCommand::MakeOfTheSelectedObstacle)), "cannot be scenery"),
        (Message::Edit(Command::Delete), "at least one obstacle"),
    ] {
        let mut bench = with_the_map_chosen();
        bench.send(message);
        assert!(bench.trouble().contains(cause), "{cause}: {}", bench.trouble());
        assert_eq!(bench.pair(), on_the_map().pair());
    }
}

#[test]
fn a_snaps_onto_the_nearest_cell_or_out_of_all_the_cells() {
    for (a, rows, snapped) in [
        ("rect 130 230 40 40", "XXXX", "rect 130 200 40 40"),
        ("rect 195 170 10 10", "XXXX", "rect 195 200 10 10"),
        ("circle 200 180 10", "X--X", "circle 200 210 10"),
    ] {
        let mut bench = Bench::on_scene(&format!("{a} | tiles 100 200 100 -100 {rows}"));
        bench.edit(Command::Select(ShapeId::B));
        bench.edit(Command::Snap);
        assert_eq!(bench.pair(), format!("{snapped} | tiles 100 200 100 -100 {rows}"));
    }
    let mut bench = Bench::on_scene("point 0 0 | tiles 100 200 100 -100 ..");
    bench.edit(Command::Snap);
    assert!(bench.trouble().contains("no filled cell"));
}

#[test]
fn a_starter_map_is_laid_round_a_with_its_floor_below_on_the_screen() {
    for (is_down, start) in [(false, "tiles 32 352 32 -32 "), (true, "tiles 32 -96 32 32 ")] {
        let mut bench = Bench::on_scene("rect 100 100 20 50 | point 400 400");
        if is_down {
            bench.edit(Command::ToggleYAxis);
        }
        bench.edit(Command::AddObstacle(Kind::Tiles));
        let (scene, id) = (bench.lab.scene(), ShapeId::Obstacle(1));
        assert!(scene.bodies.shape(id).to_string().starts_with(start), "{}", bench.pair());
        assert!(scene.framing().holds(scene.bodies.shape(id).bounds()) && !bench.lab.analysis().verdict());
        assert_eq!(bench.lab.editor().chosen(), Some(id));
    }
}
