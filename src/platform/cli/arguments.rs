//! The commands and flags, with their help.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::language::{Language, Phrase, phrase};

const EXAMPLES: &str = r#"  overlap-lab
  overlap-lab segments
  overlap-lab check "rect 0.7 0 0.1 1" "point 0.8 1"
  overlap-lab check --explain "rect 140 90 190 110 | circle 400 240 100"
  overlap-lab check "circle 100 240 10" "rect 420 140 10 200" "move 600 0"
  overlap-lab check "rect 40 40 20 24" "move 0 90" --level level.txt --solid X
  overlap-lab check --json --file pairs.txt
  overlap-lab code rect circle --in python
  overlap-lab code log --in lua
  overlap-lab code segment rect --runnable --blank -o Mine.java
  overlap-lab render rect-circle-corner -o corner.png --scale 2
  overlap-lab render my-scenes -o figures --format svg
  overlap-lab render my-scenes -o worksheet --answer hidden
  overlap-lab render my-scenes -o post.html
  overlap-lab render my-scenes -o blog --format embed
  overlap-lab lessons -o course.html
  overlap-lab test rect circle mine.py
  overlap-lab test segment segment homework/*.java --save failures
  overlap-lab test rect rect -- ./my-program
  overlap-lab replay -- python game.py
  overlap-lab replay game.log --report --ignore coin
  overlap-lab replay game.log -o fault.gif
  overlap-lab jumper --autoplay"#;

/// Exits after `--help`, `--version` or a usage error.
pub fn read(usual: Language) -> Result<ArgMatches, clap::Error> {
    // The help is built before the arguments are parsed, so its language is looked for first.
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into()).collect();
    let words = words.split(|word| word == "--").next().unwrap_or_default();
    let after_flag = words.windows(2).find(|bodies| bodies[0] == "--lang").map(|bodies| bodies[1].as_str());
    let named = after_flag.or_else(|| words.iter().find_map(|word| word.strip_prefix("--lang=")));
    Help(named.and_then(Language::from_tag).unwrap_or(usual)).program().try_get_matches()
}

/// Whether the arguments only ask for the window, even if they have a mistake.
pub fn are_for_the_window() -> bool {
    let program = Help(Language::default()).program();
    let is_for_a_terminal = |word: std::ffi::OsString| {
        word == "--headless" || word != "jumper" && program.find_subcommand(&word).is_some()
    };
    !std::env::args_os().skip(1).any(is_for_a_terminal)
}

pub fn what_to_print() -> Phrase {
    let (in_python, plain) =
        (r#"print(f"ball={ball} paddle={paddle}")"#, "ball circle 320 200 8 | paddle rect 280 440 80 12");
    phrase!(
        "Print one line in each frame, with the moving body first and then what it may hit. In pygame:\n  {in_python}\nFrom any other language, print a line such as:\n  {plain}",
        in_python,
        plain
    )
}

struct Help(Language);

impl Help {
    fn text(&self, text: Phrase) -> String {
        text.get(self.0).into()
    }

    fn option(&self, name: &'static str, value: &'static str, text: Phrase) -> Arg {
        Arg::new(name).long(name).value_name(value).allow_negative_numbers(true).help(self.text(text))
    }

    fn switch(&self, name: &'static str, text: Phrase) -> Arg {
        Arg::new(name).long(name).action(ArgAction::SetTrue).help(self.text(text))
    }

    fn scene(&self) -> Arg {
        Arg::new("scene").value_name("SCENE").value_parser(value_parser!(PathBuf)).help(self.text(phrase!(
            "A lesson's name, a pair, a .toml scene, a level's file, or a .png or .svg written by this program"
        )))
    }

    fn ways_to_read(&self) -> [Arg; 4] {
        [
            self.option("engine", "NAME", phrase!("The library that pasted shapes are from, such as pygame, android, bevy, p5 or love")),
            self.option("rects", "xywh|ltrb|centre", phrase!("How to read a bare Rect(…): a corner and a size, two corners, or a centre and a size")),
            self.option("circles", "radius|diameter", phrase!("How to read the third number of a bare circle(…)")),
            self.option("y-axis", "up|down", phrase!("Which way y points, and so which side is the top [default: as in the scene, or in the pasted shapes' library, or else up]")),
        ]
    }

    fn ways_to_read_a_level(&self) -> [Arg; 4] {
        let list =
            |name, text| self.option(name, "KINDS", text).allow_hyphen_values(true).action(ArgAction::Append);
        [
            self.option("cell", "N", phrase!("The size of a cell in rows of text, or WxH [default: 32]")),
            list("solid", phrase!("The solid kinds of cell, as in 'X#' or 1,2,10-20 or all")),
            list("one-way", phrase!("The one-way kinds of cell, likewise")),
            self.option(
                "layer",
                "NAME",
                phrase!("A layer of a Tiled map, or one of a text's levels; it may be given again"),
            )
            .action(ArgAction::Append),
        ]
        .map(|flag| flag.help_heading("Levels"))
    }

    /// `level::surroundings` reads these.
    fn level_to_add(&self) -> impl Iterator<Item = Arg> {
        let level = self.option(
            "level",
            "FILE",
            phrase!("Add the obstacles of a level or a scene: rows of text, a .csv, a Tiled .tmx or a .toml"),
        );
        [level.value_parser(value_parser!(PathBuf)).help_heading("Levels")]
            .into_iter()
            .chain(self.ways_to_read_a_level())
    }

    fn notation_and_examples(&self, about: &str) -> String {
        let forms = crate::geometry::Kind::ALL.map(|kind| format!("  {}\n", kind.form())).concat();
        let shapes = self.text(phrase!("Shapes (filled; touching counts as true):"));
        let examples: Vec<_> = EXAMPLES.lines().filter(|line| line.contains(about)).collect();
        format!("{shapes}\n{forms}\n{}\n{}", self.text(phrase!("Examples:")), examples.join("\n"))
    }

    fn program(&self) -> Command {
        Command::new("overlap-lab")
            .version(env!("CARGO_PKG_VERSION"))
            .about(self.text(
                phrase!("Learn and teach exact 2D collision detection. With no command, opens the window."),
            ))
            .after_help(self.notation_and_examples(""))
            .arg(self.scene().value_name("SCENE|FOLDER").help(self.text(
                phrase!("A lesson's name, a pair, a .toml scene, a level's file, a .png or .svg written by this program, or a folder of scenes"),
            )))
            .arg(
                self.option(
                    "lang",
                    "en|zh",
                    phrase!("The language of the window, messages and figures"),
                )
                .global(true),
            )
            .args(self.ways_to_read())
            .args(self.ways_to_read_a_level())
            .subcommand(self.check())
            .subcommand(self.code())
            .subcommand(self.render())
            .subcommand(
                Command::new("scene")
                    .about(self.text(phrase!("Print a scene as TOML")))
                    .arg(self.scene().required(true))
                    .args(self.ways_to_read())
                    .args(self.ways_to_read_a_level()),
            )
            .subcommand(self.lessons())
            .subcommand(self.test())
            .subcommand(self.replay())
            .subcommand(self.jumper())
    }

    fn lessons(&self) -> Command {
        let output =
            self.option("output", "FILE.html", phrase!("Write the course as one web page with live figures"));
        Command::new("lessons")
            .about(self.text(phrase!("List the presets, or write the course as a web page")))
            .arg(output.short('o').value_parser(value_parser!(PathBuf)))
    }

    fn test(&self) -> Command {
        let words = Arg::new("words").value_name("KIND KIND FILE").num_args(1..).required(true);
        let command = Arg::new("command").value_name("COMMAND").num_args(1..).last(true);
        let protocol = self.text(
            phrase!("The program reads a pair a line, such as \"rect 0 0 4 2 | circle 5 1 2\", and prints true or false for each.\n\
             For move, it reads \"rect 0 0 4 4 | rect 0 9 20 2 | move 3 8\", and prints the first rect's new corner, such as \"3 5\".\n\
             A Python, JavaScript or Lua file needs only the function: the lab calls it.\n\
             This is no sandbox: it runs with your rights, so read homework before you mark it.\n\
             Exit status: 0 if all passed, 1 if one failed, 2 if one could not be tested."),
        );
        Command::new("test")
            .about(self.text(phrase!("Find where your own collision function is wrong")))
            .after_help(format!("{protocol}\n\n{}", self.notation_and_examples("lab test")))
            .override_usage("overlap-lab test [OPTIONS] KIND KIND FILE...\n       overlap-lab test [OPTIONS] move FILE...\n       overlap-lab test [OPTIONS] KIND KIND|move -- COMMAND...")
            .arg(words.value_parser(value_parser!(PathBuf)).help(self.text(phrase!(
                "Two of point, segment, circle, rect, capsule, polygon and convex, or move; then files or a folder of them, run with your own toolchain"
            ))))
            .arg(
                command
                    .value_parser(value_parser!(OsString))
                    .help(self.text(phrase!("Any program, with its arguments"))),
            )
            .arg(self.switch("json", phrase!("Print an object a program")))
            .arg(self.option("function", "NAME", phrase!("The function to call in a Python, JavaScript or Lua file")).conflicts_with("command"))
            .arg(self.switch("strict", phrase!("Let warnings fail too")))
            .arg(self.option("time-limit", "SECONDS", phrase!("The most time for each program's trial [default: 60]")))
            .arg(self.option("seed", "N", phrase!("Try other cases [default: 0]")))
            .arg(
                self.option("save", "FOLDER", phrase!("Write each fault as a scene"))
                    .value_parser(value_parser!(PathBuf)),
            )
            .arg(self.switch("open", phrase!("Show the program's faults in the window")))
    }

    fn replay(&self) -> Command {
        let examples: Vec<_> = EXAMPLES.lines().filter(|line| line.contains("lab replay")).collect();
        let status = self.text(phrase!(
            "Exit status of a report: 0 for no fault, 1 for some, 2 if there was no frame or it could not be read."
        ));
        let (log, command) = (Arg::new("log").value_name("LOG"), Arg::new("command").value_name("COMMAND"));
        let output = self.option(
            "output",
            "FILE",
            phrase!("Write the first fault as a .png, .svg, .gif or .html file, with no window"),
        );
        Command::new("replay")
            .about(self.text(phrase!("Find the frame in which your game's collisions go wrong")))
            .override_usage(
                "overlap-lab replay [OPTIONS] LOG\n       overlap-lab replay [OPTIONS] -- COMMAND...",
            )
            .after_help(format!(
                "{}\n\n{status}\n\n{}\n{}",
                self.text(what_to_print()),
                self.text(phrase!("Examples:")),
                examples.join("\n")
            ))
            .arg(
                log.value_parser(value_parser!(PathBuf))
                    .required_unless_present("command")
                    .conflicts_with("command")
                    .help(self.text(phrase!("A file with a line for each frame; - is standard input"))),
            )
            .arg(
                command
                    .num_args(1..)
                    .last(true)
                    .value_parser(value_parser!(OsString))
                    .help(self.text(phrase!("A game to run and follow, with its arguments"))),
            )
            .arg(self.switch("report", phrase!("Print the faults, with no window")))
            .arg(self.switch("json", phrase!("Print an object a fault, and then the counts")))
            .arg(output.short('o').value_parser(value_parser!(PathBuf)))
            .arg(
                self.option("frames", "FROM-TO", phrase!("Write these frames in place of the first fault"))
                    .requires("output"),
            )
            .arg(self.option("body", "NAME", phrase!("The body whose faults are found [default: the first]")))
            .arg(
                self.option(
                    "ignore",
                    "NAME",
                    phrase!("A body that it may pass through, such as a coin; it may be given again"),
                )
                .action(ArgAction::Append),
            )
            .args(self.ways_to_read())
            .args(self.level_to_add())
    }

    fn jumper(&self) -> Command {
        Command::new("jumper")
            .about(self.text(phrase!("Play the jumping game, with its collision checks on show")))
            .arg(self.option("seed", "N", phrase!("The same seed and inputs give the same game")))
            .arg(self.option("fps", "N", phrase!("Ticks a second, from 5 to 240 [default: 60]")))
            .arg(self.switch(
                "swept",
                phrase!("Look for landings all along each tick's move, so that none is missed"),
            ))
            .arg(self.switch("autoplay", phrase!("Let the autopilot steer")))
            .arg(
                self.switch(
                    "headless",
                    phrase!("Play one level with no window, and print its events as JSON"),
                ),
            )
            .arg(
                self.option("seconds", "N", phrase!("The most game time to play headless [default: 600]"))
                    .requires("headless"),
            )
            .arg(
                self.switch("log", phrase!("Print a log for `replay`, in place of the events"))
                    .requires("headless"),
            )
    }

    fn check(&self) -> Command {
        let shapes = Arg::new("shapes")
            .value_name("SHAPE")
            .num_args(1..)
            .allow_negative_numbers(true)
            .required_unless_present("file");
        Command::new("check")
            .about(
                self.text(
                    phrase!("Say whether two shapes meet: true or false"),
                ),
            )
            .after_help(self.notation_and_examples("check"))
            .arg(shapes.help(self.text(
                phrase!("A shape, one or more obstacles and perhaps \"move DX DY\", or the whole pair with | between its parts"),
            )))
            .arg(
                self.option(
                    "file",
                    "FILE",
                    phrase!("Read a pair a line; - is standard input"),
                )
                .value_parser(value_parser!(PathBuf))
                .conflicts_with("shapes"),
            )
            .arg(self.option(
                "method",
                "exact|tutorial|bounds",
                phrase!("Which test answers [default: exact]"),
            ))
            .arg(self.option(
                "response",
                "push|axes|slide|bounce|flip",
                phrase!("What A does when its move is stopped; see it with --json or --explain"),
            ))
            .arg(self.option("restitution", "E", phrase!("How much of its speed into a surface a bounce keeps, from 0 to 1 [default: 1]")))
            .args(self.ways_to_read())
            .args(self.level_to_add())
            .arg(self.switch("explain", phrase!("Also say why, step by step")))
            .arg(self.switch(
                "json",
                phrase!("Print an object a line, with the gap or depth"),
            ))
    }

    fn code(&self) -> Command {
        let examples: Vec<_> = EXAMPLES.lines().filter(|line| line.contains("lab code")).collect();
        let output =
            self.option("output", "FILE", phrase!("Write a new file, in the language that its name ends in"));
        Command::new("code")
            .about(self.text(
                phrase!("Print a collision test as source code; alone, list them all"),
            ))
            .after_help(format!("{}\n{}", self.text(phrase!("Examples:")), examples.join("\n")))
            .arg(Arg::new("what").value_name("KIND").num_args(1..).help(self.text(
                phrase!("Two of point, segment, circle, rect, capsule, polygon and convex; or a recipe, such as slide or bounce"),
            )))
            .arg(self.option(
                "in",
                "LANGUAGE",
                phrase!("javascript, python, java, csharp, rust, cpp, lua or gdscript"),
            ))
            .arg(output.short('o').value_parser(value_parser!(PathBuf)))
            .arg(self.switch("runnable", phrase!("Add a loop that answers `test`")))
            .arg(self.switch(
                "blank",
                phrase!("The same, with the function's body left to write; for any two kinds, or for move"),
            ))
    }

    fn render(&self) -> Command {
        let output = self.option(
            "output",
            "PATH",
            phrase!("A .png, .svg or .gif file, an .html page for all the scenes, or a folder"),
        );
        Command::new("render")
            .about(self.text(
                phrase!("Write pictures or live web figures of scenes, or of folders of them; needs no display"),
            ))
            .after_help(self.notation_and_examples("render"))
            .arg(self.scene().num_args(1..).required(true))
            .arg(output.short('o').value_parser(value_parser!(PathBuf)).required(true))
            .arg(self.option(
                "format",
                "png|svg|gif|html|embed",
                phrase!("For a folder; html is a page each, and embed a snippet each for your own page [default: png]"),
            ))
            .arg(self.option(
                "scale",
                "N",
                phrase!("800 × N pixels wide [default: 1]"),
            ))
            .arg(self.option("theme", "light|dark", phrase!("In place of the scene's theme")))
            .arg(self.option(
                "show",
                "LAYERS",
                phrase!("In place of the scene's layers, as in grid,labels,explanation"),
            ))
            .arg(self.option(
                "answer",
                "shown|hidden",
                phrase!("In place of the scene's choice: hidden for a worksheet, shown for its key"),
            ))
            .args(self.ways_to_read())
            .args(self.ways_to_read_a_level())
            .arg(self.switch("transparent", phrase!("Leave out the background")))
    }
}
