//! `replay` with no window.

use std::io::{self, Write};
use std::process::{Command, Stdio, exit};
use std::{env, fs};

use serde_json::{Value, json};

use crate::processes::{eventually, this_test};
use crate::sandbox::Sandbox;

const IS_THE_GAME: &str = "OVERLAP_LAB_TEST_IS_THE_GAME";

/// The ball goes right by 40 a frame. It ends frame 20 at x = 810, and starts frame 21 at 840, beyond the wall.
fn log(frames: usize) -> String {
    let frame = |number| format!("frame {number} ball rect {} 0 10 10\n", 40 * number);
    format!("Loading\nlevel wall rect 820 -200 4 400\n{}", String::from_iter((0..frames).map(frame)))
}

fn with_a_log(frames: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", log(frames));
    sandbox
}

fn outcome(mut command: Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    (output.status.code().unwrap(), out, errors)
}

fn replay(sandbox: &Sandbox, arguments: &str) -> (i32, String, String) {
    outcome(sandbox.command(&Vec::from_iter(["replay"].into_iter().chain(arguments.split(' ')))))
}

fn objects(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The game is the current test, run again.
fn following_this_test(sandbox: &Sandbox, flag: &str) -> Command {
    let mut lab = sandbox.command(&["replay", flag, "--"]);
    lab.args(this_test()).env(IS_THE_GAME, "1").stdin(Stdio::null());
    lab
}

fn if_it_is_the_game(play: impl FnOnce() -> i32) {
    if env::var_os(IS_THE_GAME).is_some() {
        println!();
        exit(play());
    }
}

#[test]
fn a_report_names_the_frame_and_its_step_can_be_checked() {
    let sandbox = with_a_log(40);
    let (status, out, _) = replay(&sandbox, "game.txt --report");
    assert!(status == 1 && out.contains("21 · tunnelled") && out.contains("Cure: "), "{out}");
    assert!(out.contains("1 fault in 40 frames."), "{out}");
    let (status, out, _) = replay(&sandbox, "game.txt --json");
    let [fault, counts] = &objects(&out)[..] else { panic!("{out}") };
    assert_eq!((status, counts), (1, &json!({"frames": 40, "faults": 1})));
    assert_eq!(
        [&fault["fault"], &fault["last_frame"], &fault["obstacle"]],
        [&json!("tunnelled"), &json!(21), &json!("wall")]
    );
    assert_eq!(sandbox.json_lines(&["check", "--json", fault["pair"].as_str().unwrap()])[0]["time"], 0.25);
}

#[test]
fn the_status_is_0_with_no_fault_and_2_with_no_verdict() {
    let sandbox = with_a_log(40);
    assert_eq!(
        replay(&sandbox, "game.txt --report --ignore coin --ignore wall"),
        (0, "No fault in 40 frames.\n".into(), "".into())
    );
    sandbox.write("quiet.log", "Loading\n");
    for (arguments, cause) in [
        ("quiet.log --report", "print(f"),
        ("absent.log --json", "no such file"),
        ("game.txt --report --engine nonesuch", "--engine"),
        ("game.txt --report --body nobody", "nobody"),
        ("game.txt -o a.jpg", "the formats are"),
        ("game.txt -o a.gif --frames 0-600", "600 frames"),
        ("game.txt -o a.gif --frames 90-99", "its last is frame 39"),
        ("game.txt -o a.gif --ignore wall", "--frames FROM-TO"),
        ("--report -- ./no-such-game", "cannot start"),
    ] {
        let (status, _, errors) = replay(&sandbox, arguments);
        assert!(status == 2 && errors.contains(cause), "{arguments}: {status} {errors}");
    }
    assert_eq!(sandbox.names_in(""), ["game.txt", "quiet.log"]);
}

#[test]
fn every_way_of_saving_a_log_gives_the_same_report() {
    let sandbox = with_a_log(40);
    let (text, expected) = (log(40), replay(&sandbox, "game.txt --json"));
    let powershell = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    for bytes in [
        powershell.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [b"\xbe\xd8\xd0\xce\n", text.as_bytes()].concat(),
        format!("{}\n{text}frame 40 ball rect 16", "x".repeat(600_000)).into_bytes(),
    ] {
        sandbox.write("saved.txt", bytes);
        assert_eq!(replay(&sandbox, "saved.txt --json"), expected);
        let mut piped = sandbox.command(&["replay", "-", "--json"]);
        piped.stdin(fs::File::open(sandbox.path("saved.txt")).unwrap());
        assert_eq!(outcome(piped), expected);
    }
}

#[test]
fn unreadable_lines_are_told_by_number_and_counted() {
    let sandbox = Sandbox::new();
    let spoilt = |number| (10..40).contains(&number);
    let lines = (1..).zip(log(50).lines()).map(|(number, line)| if spoilt(number) { line.replace(" 0 10", " nan 10") } else { line.into() } + "\n").collect::<String>();
    sandbox.write("game.log", lines);
    let (status, out, errors) = replay(&sandbox, "game.log --json");
    assert_eq!((status, objects(&out)), (0, vec![json!({"frames": 20, "faults": 0, "unreadable": 30})]));
    assert!(
        errors.contains("line 10:") && errors.contains("25 more") && !errors.contains("line 15:"),
        "{errors}"
    );
}

#[test]
fn a_level_comes_from_a_file() {
    let sandbox = Sandbox::new();
    sandbox.write("game.log", log(40).replace("level wall rect 820 -200 4 400\n", ""));
    sandbox.write("level.toml", "version = 3\na = 'point 0 0'\nb = 'rect 820 -200 4 400'");
    assert_eq!(
        [replay(&sandbox, "game.log --json").0, replay(&sandbox, "game.log --json --level level.toml").0],
        [0, 1]
    );
}

#[test]
fn a_fault_becomes_a_picture_a_film_and_a_page() {
    let sandbox = with_a_log(60);
    for name in ["a.png", "a.svg"] {
        assert_eq!(sandbox.output(&["replay", "game.txt", "-o", name]).trim(), name);
        assert!(sandbox.output(&["scene", name]).contains("rect 840 0 10 10"));
    }
    for (arguments, count) in [("game.txt -o a.gif", 29), ("game.txt -o a.gif --frames 3-7", 5)] {
        assert_eq!(replay(&sandbox, arguments).0, 0);
        let film = gif::Decoder::new(io::Cursor::new(sandbox.read("a.gif"))).unwrap();
        let delays = Vec::from_iter(film.into_iter().map(|frame| frame.unwrap().delay));
        assert!(delays.len() == count && delays[count - 1] >= 150, "{delays:?}");
    }
    assert_eq!(replay(&sandbox, "game.txt -o a.html").0, 0);
    assert_eq!(
        String::from_utf8(sandbox.read("a.html")).unwrap().matches("<overlap-figure scene=\"version").count(),
        2
    );
}

#[test]
fn other_commands_point_to_replay() {
    let sandbox = with_a_log(40);
    for arguments in
        [&["check", "game.txt"][..], &["check", "--file", "game.txt"], &["render", "game.txt", "-o", "a.png"]]
    {
        assert!(sandbox.refusal(arguments).contains("overlap-lab replay game.txt"), "{arguments:?}");
    }
}

#[test]
fn a_game_keeps_its_input_and_its_output_is_passed_on_but_not_into_the_json() {
    if_it_is_the_game(|| {
        io::copy(&mut io::stdin(), &mut io::stdout()).unwrap();
        eprintln!("out of lives");
        3
    });
    let sandbox = with_a_log(40);
    let [report, json] = ["--report", "--json"].map(|flag| {
        let mut lab = following_this_test(&sandbox, flag);
        lab.stdin(fs::File::open(sandbox.path("game.txt")).unwrap());
        outcome(lab)
    });
    assert!(report.1.split_once(&log(40)).unwrap().1.contains("tunnelled"), "{report:?}");
    assert!(report.2.contains("out of lives") && report.2.contains("exit status 3"), "{report:?}");
    assert_eq!((json.0, &objects(&json.1)[1]), (1, &json!({"frames": 40, "faults": 1})));
    assert!(json.2.contains(&format!("{}out of lives", log(40))), "{json:?}");
}

#[test]
fn a_game_goes_on_while_the_labs_own_output_is_blocked() {
    if_it_is_the_game(|| {
        io::stdout().write_all(log(20_000).as_bytes()).unwrap();
        fs::write("finished", "").map_or(1, |()| 0)
    });
    let sandbox = Sandbox::new();
    let mut lab = following_this_test(&sandbox, "--report");
    let lab = lab.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert!(eventually(|| sandbox.path("finished").exists()));
    let out = String::from_utf8(lab.wait_with_output().unwrap().stdout).unwrap();
    assert!(out.contains(&log(20_000)) && out.contains("1 fault in 20000 frames."));
}

#[test]
#[cfg(unix)]
fn after_an_interrupt_the_summary_is_still_printed() {
    use rustix::process::{Pid, Signal, kill_process};

    if_it_is_the_game(|| {
        print!("{}", log(40));
        fs::write("playing", "").unwrap();
        std::thread::sleep(std::time::Duration::from_secs(90));
        0
    });
    let sandbox = Sandbox::new();
    let mut lab = following_this_test(&sandbox, "--report");
    let lab = lab.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert!(eventually(|| sandbox.path("playing").exists()));
    // A test that runs in the background ignores SIGINT, and the lab treats the two alike.
    kill_process(Pid::from_child(&lab), Signal::TERM).unwrap();
    let out = String::from_utf8(lab.wait_with_output().unwrap().stdout).unwrap();
    assert!(out.contains("1 fault in 40 frames."), "{out}");
}

#[test]
fn a_games_source_is_never_read_as_its_log() {
    let sandbox = Sandbox::new();
    sandbox
        .write("game.py", "ball = pygame.Rect(9, 9, 16, 16)\nball = pygame.Rect(1, 1, 16, 16)\nplay(ball)\n");
    let (status, out, errors) = replay(&sandbox, "game.py --report");
    assert_eq!((status, out.as_str()), (2, ""));
    assert!(errors.contains("not a log") && errors.contains("replay -- python game.py"), "{errors}");
    assert!(replay(&sandbox, "--report -- game.py").2.contains("replay -- python game.py"));
    assert!(sandbox.refusal(&["scene", "game.py"]).contains("replay -- python game.py"));
}
