use proptest::prelude::*;

use super::*;
use crate::geometry::YAxis;
use crate::overlap::overlaps;
use crate::scene::Scene;
use crate::scene::level::read_cell_size;
use crate::testing::seeded;

const CAVE: &str = "#....#\n#.--.#\n#P..c#\nXXXXXX\n";

fn guessed(text: &str) -> Scene {
    let level = level(text).unwrap();
    level.scene(&Request::default().or_guessed(&level).unwrap()).unwrap()
}

#[test]
fn several_kinds_are_listed_with_their_counts() {
    assert_refused(read(CAVE), "# (6), X (6), - (2), P (1), c (1). Say which are solid, as in --solid '#'");
    assert_refused(read("1,2,2\n5,0,2\n"), "2 (3), 1 (1), 5 (1)");
}

#[test]
fn kinds_are_named_by_characters_numbers_or_ranges() {
    let request =
        Request { one_way: Some("-".into()), cell_size: read_cell_size("16x8").ok(), ..solid("X#") };
    assert_eq!(read_with(CAVE, &request).unwrap(), "tiles 0 0 16 8 X....X X.--.X X....X XXXXXX");
    for (list, rows) in
        [("1,5", "X.. X.."), ("2-5", ".XX X.X"), ("all", "XXX X.X"), ("0", "... .X."), ("5,9", "... X..")]
    {
        assert_eq!(
            read_with("1,2,2\n5,0,2\n", &solid(list)),
            Ok(format!("tiles 0 0 32 32 {rows}")),
            "{list}"
        );
    }
    let one_way = Request { one_way: Some("=".into()), ..Request::default() };
    assert_eq!(read_with(".==.\n####\n", &one_way).unwrap(), "tiles 0 0 32 32 .--. XXXX");
    assert_refused(read_with(CAVE, &solid("W")), "no cell is \"W\"");
    assert_refused(read_with("1,2,2\n5,0,2\n", &solid("1,two")), "\"two\" is not a number");
}

#[test]
fn the_window_guesses_walls_platforms_and_sky() {
    assert_eq!(obstacles_in(&guessed(CAVE).bodies), "tiles 0 0 32 32 X....X X.--.X X....X XXXXXX");
    assert_eq!(obstacles_in(&guessed("----\n-o--\nXXXX\n").bodies), "tiles 0 0 32 32 .... .... XXXX");
    assert_eq!(obstacles_in(&guessed("9,9,9\n9,9,4\n3,3,4\n").bodies), "tiles 0 0 32 32 ... ..X XXX");
}

#[test]
fn a_starts_at_the_players_mark_or_else_on_a_floor() {
    let scene = guessed(CAVE);
    assert_eq!((scene.bodies.a().to_string().as_str(), scene.y_axis()), ("rect 38 70 20 24", YAxis::Down));
    assert_eq!(guessed("...\n...\n...\n..X\n").bodies.a().to_string(), "rect 70 70 20 24");
    assert_eq!(guessed("XX\nXX\n").bodies.a().to_string(), "rect 22 -26 20 24");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_is_free_and_all_is_in_view(rows in prop::collection::vec("X[X.]{3,30}", 2..20)) {
        let scene = guessed(&rows.join("\n"));
        prop_assert!(!overlaps(scene.bodies.a(), scene.bodies.first_obstacle()));
        prop_assert!(scene.framing().holds(scene.extent()));
    }
}
