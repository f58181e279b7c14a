use super::bench::Bench;
use crate::geometry::{Tile, YAxis};
use crate::lab::editor::Command;
use crate::lab::*;
use crate::scene::level::{Change, Level, Request};

const CAVE: &str = "level = [\n'X....X',\n'XP.c.X',\n'XXXXXX',\n]";
const AS_READ: &str = "rect 38 38 20 24 | tiles 0 0 32 32 X....X X....X XXXXXX";

fn paste(bench: &mut Bench, text: &str) {
    bench.clipboard = text.into();
    bench.send(Message::Paste);
}

#[test]
fn a_pasted_level_shows_how_it_was_read_and_loses_no_work() {
    let mut bench = Bench::on("rects");
    paste(&mut bench, "rect 1 2 3 4 | rect 5 6 7 8");
    paste(&mut bench, CAVE);
    assert_eq!((bench.pair().as_str(), bench.lab.scene().y_axis()), (AS_READ, YAxis::Down));
    assert_eq!(bench.lab.side(), SidePanel::Level);
    assert_eq!(bench.kept_pairs(), ["rect 1 2 3 4 | rect 5 6 7 8"]);
    bench.send(Message::Escape);
    assert_eq!(bench.lab.side(), SidePanel::Nothing);
}

#[test]
fn a_choice_keeps_the_users_a_and_undo_takes_it_back() {
    let mut bench = Bench::on("rects");
    paste(&mut bench, CAVE);
    let before = bench.lab.level().unwrap().clone();
    paste(&mut bench, "circle 80 20 5");
    bench.send(Message::ChangeLevel(Change::AllTiles(Tile::OneWay)));
    assert_eq!(bench.pair(), "circle 80 20 5 | tiles 0 0 32 32 -....- --.-.- ------");
    bench.edit(Command::Undo);
    assert_eq!(bench.pair(), AS_READ.replace("rect 38 38 20 24", "circle 80 20 5"));
    assert_eq!(bench.lab.level(), Some(&before));
}

#[test]
fn save_never_replaces_the_levels_file() {
    let level = Level::of_paste(CAVE).unwrap().unwrap();
    let choices = Request::default().or_guessed(&level).unwrap();
    let chosen = ChosenLevel::new(level.into(), choices, Some("cave.txt".into())).unwrap();
    let mut bench = Bench::new(FirstScreen::Level(Box::new(chosen)));
    bench.send(Message::Save);
    assert!(bench.files.is_empty());
    assert!(bench.prompt().unwrap().suggestion.ends_with("cave.toml"));
    bench.enter_path("cave.txt");
    assert_eq!((bench.files.len(), bench.file("cave.txt.toml").as_str()), (1, AS_READ));
}
