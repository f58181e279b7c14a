use proptest::prelude::*;

use super::*;
use crate::testing::{cases, seeded};

const ROOM: &str = "tiles 0 0 32 32 X...X X.X.X XXXXX";

const FORMS_OF_THE_ROOM: [&str; 42] = [
    "X   X\nX X X\nXXXXX\n",
    "#...#\n#.#.#\n#####",
    "墙　　　墙\n墙　墙　墙\n墙墙墙墙墙\n",
    "10001\n10101\n11111\n",
    "Level 1: the cave\n\nX...X\nX.X.X\nXXXXX\n\n",
    "# first room\n#...#\n#.#.#\n#####\nby Ana\n",
    "第一关\nX...X\nX.X.X\nXXXXX\n",
    "5 3\nX...X\nX.X.X\nXXXXX\n",
    "\tX...X\n\tX.X.X\n\tXXXXX\n",
    "# . . . #\n# . # . #\n# # # # #\n",
    "X...X\n\nX.X.X\n\nXXXXX\n",
    "level = [\n    'X   X',\n    'X X X',  # a pillar\n    'XXXXX',\n]\ntile_size = 32\n",
    "'X   X',\n'X X X',\n'XXXXX']",
    "[\"#   #\", \"# # #\", \"#####\"]",
    "“X   X”,\n“X X X”,\n“XXXXX”",
    "const MAP: [&str; 3] = [\n    \"X...X\", // top\n    \"X.X.X\",\n    \"XXXXX\",\n];",
    "map += L\"#...#\";\nmap += L\"#.#.#\";\nmap += L\"#####\";",
    "void f() { if (a) {\nstd::string m;\nm += \"#...#\";\nm += \"#.#.#\";\nm += \"#####\"; } }",
    "map[0] = \"#...#\";\nmap[1] = \"#.#.#\";\nmap[2] = \"#####\";",
    "grid = [list(\"#...#\"),\n  list(\"#.#.#\"),\n  list(\"#####\")]",
    "String map = \"#...#\\n\" +\n  \"#.#.#\\n\" +\n  \"#####\\n\";",
    "level = \"\"\"\n    #...#\n    #.#.#\n    #####\n    \"\"\"",
    "let plan = `\n#...#\n#.#.#\n#####`;",
    "local map = [[\n#...#\n#.#.#\n#####\n]]",
    "char[][] m = {{'#',' ',' ',' ','#'},\n{'#',' ','#',' ','#'},\n{'#','#','#','#','#'}};",
    "1,0,0,0,1\n1,0,1,0,1\n1,1,1,1,1\n",
    "１，0，0，0，1\n1，0，1，0，1\n1，1，1，1，1\n",
    "7;-1;-1;-1;7;\n7;-1;7;-1;7;\n7;7;7;7;7;\n",
    "My level\t\t\t\t\n\t\t\t\t\n1\t0\t0\t0\t1\n1\t0\t1\t0\t1\n1\t1\t1\t1\t1\n",
    "\"1\",\"0\",\"0\",\"0\",\"1\"\n\"1\",\"0\",\"1\",\"0\",\"1\"\n\"1\",\"1\",\"1\",\"1\",\"1\"\n",
    "X,,,,X\nX,,X,,X\nX,X,X,X,X\n",
    "5 3\n12  0  0  0 12\n12  0 12  0 12\n12 12 12 12 12\n",
    "1.0e+00 0.0e+00 0.0e+00 0.0e+00 1.0e+00\n1.0 0.0 1.0 0.0 1.0\n1. 1. 1. 1. 1.\n",
    ",0,1,2,3,4\n0,1,0,0,0,1\n1,1,0,1,0,1\n2,1,1,1,1,1\n",
    "A,B,C,D,E\n1,0,0,0,1\n1,0,1,0,1\n1,1,1,1,1\n",
    "3,-1,-1,-1,-2147483645\n3,-1,1073741827,-1,3\n3,3,3,3,3\n",
    "[[1, 0, 0, 0, 1], [1, 0, 1, 0, 1], [1, 1, 1, 1, 1]]",
    "[[1 0 0 0 1]\n [1 0 1 0 1]\n [1 1 1 1 1]]",
    "int map[3][5] = {\n  {1,0,0,0,1}, /* top */\n  {1,0,1,0,1},\n  {1,1,1,1,1},\n};",
    "int map[] = {1,0,0,0,1,\n  1,0,1,0,1,\n  1,1,1,1,1};",
    "let map = vec![\n  vec![1,0,0,0,1],\n  vec![1,0,1,0,1],\n  vec![1,1,1,1,1],\n];",
    "{\"name\": \"cave\", \"tiles\": [[1,0,0,0,1],[1,0,1,0,1],[1,1,1,1,1]]}",
];

#[test]
fn every_form_of_a_room_gives_the_same_map_from_a_file_and_from_a_paste() {
    let is_wrong = |text: &&str| {
        let pasted = Level::of_paste(&format!("\u{FEFF}{}", text.replace('\n', "\r\n")));
        read(text).as_deref() != Ok(ROOM) || pasted.ok().flatten() != level(text).ok()
    };
    let wrong = Vec::from_iter(FORMS_OF_THE_ROOM.into_iter().filter(is_wrong).map(|text| (text, read(text))));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn short_rows_and_empty_lines_are_empty_cells() {
    assert_eq!(read("  X\n\nXXXX\n").unwrap(), "tiles 0 0 32 32 ..X. .... XXXX");
    assert_eq!(read("['', '  X', 'XXXX']").unwrap(), "tiles 0 0 32 32 .... ..X. XXXX");
    assert_eq!(read(",,,\n,,1,\n1,1,1,1\n").unwrap(), "tiles 0 0 32 32 .... ..X. XXXX");
    assert_eq!(read("1,1,1\n1\n1,0,1\n").unwrap(), "tiles 0 0 32 32 XXX X.. X.X");
    assert!(notes("1,1,1\n1\n1,0,1\n").contains("row 1 has 1 of 3 cells"));
}

#[test]
fn commas_brackets_digits_and_letters_that_spell_a_word_may_be_cells() {
    for (text, list, rows) in [
        ("#####\n#,,,#\n#,,,#\n#####\n", "#", "XXXXX X...X X...X XXXXX"),
        ("------\n--[]--\n[]---X\nXXXXXX\n", "X[]", "...... ..XX.. XX...X XXXXXX"),
        ("11111\n1   1\n1 2 1\n11111\n", "1", "XXXXX X...X X...X XXXXX"),
        ("#####\n#key#\n#####\n", "#", "XXXXX X...X XXXXX"),
        ("XX\n PEC X\nXXXXXXX\n", "X", "XX..... .....X. XXXXXXX"),
        ("wwwww\nwgrbw\nwwwww\n", "w", "XXXXX X...X XXXXX"),
    ] {
        assert_eq!(read_with(text, &solid(list)), Ok(format!("tiles 0 0 32 32 {rows}")), "{text}");
    }
}

#[test]
fn what_is_passed_over_is_told() {
    assert_eq!(notes("The cave\nX..X\nXXXX\n"), "line 1 was passed over: The cave");
    assert_eq!(notes("level = [\n'X..X',\n'XXXX',\n]\n"), "");
    assert!(notes("1,0,1\n1,1,1\n\n1,0,1\n").contains("line 3 is no row"));
    assert!(notes("-1,0,1\n1,1,1\n").contains("0 is the first tile"));
}

#[test]
fn damage_is_named_with_its_line() {
    assert_refused(read("1,0,1,1\n1,oops,0,1\n1,1,1,1\n"), "line 2: \"oops\" is no cell");
    assert_refused(read("[[1,0,1,1],\n[1,0.5,0,1],\n[1,1,1,1]]"), "line 2: \"0.5\" is no cell");
    assert_refused(read("#REF!,0,1,1\n1,0,0,1\n1,1,1,1\n"), "line 1: \"#REF!\" is no cell");
    assert_refused(read("XXXXXX\nX\tX\nXXXXXX\n"), "line 2: a tab");
    assert_refused(read(&format!("{}\n", "X".repeat(501)).repeat(500)), "501 by 500 cells");
}

#[test]
fn a_file_with_several_levels_needs_a_choice() {
    let code = "COLOURS = [(255, 0, 0), (0, 0, 255)]\ncave = ['X..X',\n'XXXX']\nsky = ['....',\n'.XX.']\n";
    assert_refused(read(code), ": \"cave\", \"sky\". Choose with --layer");
    assert_eq!(read_with(code, &layers(&["sky"])).unwrap(), "tiles 0 0 32 32 .... .XX.");
    let collection = "; 1\n\n####\n#  #\n\n; 2\n\n#  #\n####\n";
    assert_eq!(read_with(collection, &layers(&["2"])).unwrap(), "tiles 0 0 32 32 X..X XXXX");
    let nested = "levels = [\n[[1,0,1],\n[1,1,1]],\n[[0,0,0],\n[1,1,1]]]";
    assert_eq!(read_with(nested, &layers(&["2"])).unwrap(), "tiles 0 0 32 32 ... XXX");
}

#[test]
fn a_file_in_the_notation_keeps_its_place_and_size() {
    assert_eq!(read("tiles 5 6 7 8\nX-X\nXXX\n").unwrap(), "tiles 5 6 7 8 X-X XXX");
}

#[test]
fn the_files_of_other_editors_are_named() {
    assert_refused(read("{\"levels\": [{\"layerInstances\": []}]}"), "LDtk");
    assert_refused(
        read("{\"layers\": [], \"orientation\": \"orthogonal\", \"tilewidth\": 8}"),
        "save the map as .tmx",
    );
    assert_refused(read("<?xml version=\"1.0\"?>\n<tileset name=\"a\"/>"), "a Tiled tileset");
}

#[test]
fn shapes_and_words_are_not_taken_for_a_level() {
    let own = [
        "rect 0 0 10 10\nrect 0 0 10 10",
        "rect 1 2 3\nrect 1 2 4\nrect 1 2 5",
        "0 0 10 10\n0 0 10 20",
        "[[0, 0], [1, 0], [1, 1], [0, 1]]",
        "[[0, 0, 32, 32], [32, 0, 32, 32], [64, 0, 32, 32]]",
        "[Rect(0, 0, 1, 1),\n Rect(1, 0, 1, 1),\n Rect(1, 1, 1, 1)]",
        "polygon 0 0 1 0\n1 1 0 1\n0 0 0 1",
        "x = 1\ny = 1\nw = 1\nh = 1",
        "x: 10\ny: 10\nr: 10",
        "(0, 0)\n(1, 1)\n(0, 1)",
        "tiles 0 0 32 32\nX..X\nXXXX",
        "a = \"point 0 0\"\nb = \"\"\"\ntiles 0 0 1 1\nX..X\nXXXX\"\"\"",
        "Hello there.\nThis is no level.\nNor is this.",
        "colours = ['red', 'red', 'red']\nrect 1 2 3",
        "names = ['walk_left', 'walk_right', 'walk_up']",
    ];
    let files = [
        include_str!("../../../../tests/cases/pastes.txt"),
        include_str!("../../../../tests/cases/libraries.txt"),
        include_str!("../../../../tests/cases/refusals.txt"),
    ];
    let known =
        files.into_iter().flat_map(cases).map(|case| case.input.replace("\\n", "\n").replace(" | ", "\n"));
    let taken =
        Vec::from_iter(known.chain(own.map(String::from)).filter(|text| Level::of_paste(text) != Ok(None)));
    assert!(taken.is_empty(), "{taken:#?}");
}

#[test]
fn a_row_that_code_works_out_is_refused_and_not_left_out() {
    let rest = "[1,0,0,1],\n[1,0,0,1],\n[1,1,1,1]]";
    for row in ["[1]*4", "[1] + [0, 0] + [1]", "[1 for _ in range(4)]"] {
        assert_refused(read(&format!("size = 2 * 16\nlevel = [\n{row},\n{rest}")), "line 3 works a row out");
    }
    assert_refused(read("level = [\n'#' * 4,\n'#  #',\n'#  #',\n'####']"), "line 2 works a row out");
    assert!(read(&format!("size = [2 * 16]\nlevel = [{rest}")).is_ok());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_edit_of_a_level_causes_a_panic(
        text in prop::sample::select(&FORMS_OF_THE_ROOM[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, "[\\]\\[{}\"'`,;:=#\\\\ \t\n01X墙　-]{0,3}"), 1..5),
    ) {
        let mut letters = Vec::from_iter(text.chars());
        for (place, length, new) in edits {
            let start = place.index(letters.len() + 1);
            letters.splice(start..(start + length).min(letters.len()), new.chars());
        }
        if let Ok(level) = level(&String::from_iter(letters)) {
            prop_assert!(Request::default().or_guessed(&level).is_ok());
        }
    }
}
