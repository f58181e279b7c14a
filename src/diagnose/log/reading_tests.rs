//! What is read from a log, whatever the judge makes of it.

use super::frame::{Frame, Named, Options};
use super::{News, Reading, is_a_log};
use crate::geometry::YAxis;
use crate::scene::notation::{Conventions, LineReader, RectNumbers};

const SAMPLES: [(&str, usize); 5] = [
    (include_str!("../../../tests/cases/logs/jitter-at-10.txt"), 2),
    (include_str!("../../../tests/cases/logs/phantom-at-65.txt"), 2),
    (include_str!("../../../tests/cases/logs/snag-at-3.txt"), 1),
    (include_str!("../../../tests/cases/logs/sound.txt"), 1),
    (include_str!("../../../tests/cases/logs/tunnelled-at-23.txt"), 1),
];

fn read(text: &str) -> News {
    Reading::of_text(text, Options::default())
}

fn frames(news: &News, options: &Options) -> Vec<Frame> {
    news.entries.iter().map(|entry| entry.frame(options).unwrap()).collect()
}

fn told(body: &Named) -> String {
    format!("{} {}", body.name.as_deref().unwrap_or("-"), body.shape)
}

fn account(frame: &Frame) -> String {
    let bodies = [&frame.a].into_iter().chain(&frame.others).map(told);
    let velocity = frame.velocity.map(|velocity| format!("v {} {}", velocity.x, velocity.y));
    let parts = Vec::from_iter(bodies.chain(velocity).chain(frame.hit.map(|hit| hit.to_string())));
    format!("{}: {}", frame.number, parts.join(", "))
}

fn accounts(text: &str) -> Vec<String> {
    frames(&read(text), &Options::default()).iter().map(account).collect()
}

fn causes(news: &News) -> Vec<String> {
    news.unreadable.iter().map(|cause| cause.english.to_string()).collect()
}

#[test]
fn a_frame_is_read_in_every_form() {
    let whole = "12: hero rect 1 2 3 4, crate rect 5 6 7 8, v 1 -4, false";
    let cases = [
        ("frame 12 hero=<rect(1, 2, 3, 4)> crate=<rect(5, 6, 7, 8)> vel=[1, -4] hit=False", whole),
        ("frame 12 hero rect 1 2 3 4 | crate rect 5 6 7 8 | velocity 1 -4 | hit false", whole),
        ("frame 12 hero rect 1 2 3 4 crate rect 5 6 7 8 velocity 1 -4 hit 0", whole),
        ("frame\t12\thero\trect\t1\t2\t3\t4\tcrate\trect\t5\t6\t7\t8\tvel\t1\t-4\thit\tnil", whole),
        ("frame 12 hero <rect(1, 2, 3, 4)> crate <rect(5, 6, 7, 8)> vel <Vector2(1, -4)> hit False", whole),
        (
            "[frame 12] hero: <rect(1, 2, 3, 4)>, vel: (1, -4), crate: <rect(5, 6, 7, 8)>, hit: no, score: 7",
            whole,
        ),
        (
            "frame=12 hero=FRect(1.0, 2.0, 3.0, 4.0) crate=FRect(5, 6, 7, 8) hero.vel=Vector2(1, -4) hit=None",
            whole,
        ),
        (
            "frame 12 hero: { x: 1, y: 2, width: 3, height: 4 } crate: { x: 5, y: 6, w: 7, h: 8 } velocity: { x: 1, y: -4 } hit: false",
            whole,
        ),
        (
            r#"{"level":"info","frame":12,"hero":{"x":1,"y":2,"w":3,"h":4},"crate":{"x":5,"y":6,"w":7,"h":8},"vel":[1,-4],"hit":false}"#,
            whole,
        ),
        (
            "2026-01-02 12:00:01,123 | DEBUG | game.py:40 | frame 12 hero rect 1 2 3 4 | crate rect 5 6 7 8 | vel 1 -4 | hit no | score 3",
            whole,
        ),
        ("INFO:root:frame 12 hero=<rect(1, 2, 3, 4)> crate=<rect(5, 6, 7, 8)> vel=[1, -4] hit=False", whole),
        (
            "\u{FEFF}\x1b[32m[12:00:01]\x1b[0m frame 12 hero rect 1 2 3 4 | crate rect 5 6 7 8 | vel 1 -4 | hit false\r",
            whole,
        ),
        (
            "frame 12 hero Rect { x: 1.0, y: 2.0, w: 3.0, h: 4.0 } crate Rect { x: 5.0, y: 6.0, w: 7.0, h: 8.0 } vel Vec2(1.0, -4.0) hit false",
            whole,
        ),
        (
            "frame 12 hero=[P: (1.0, 2.0), S: (3, 4)] crate=[P: (5, 6), S: (7, 8)] vel=(1.0, -4.0) hit=false",
            whole,
        ),
        ("frame 12 hero rect 1 2 3 4 score 5 crate rect 5 6 7 8 lives 3 vel 1 -4 hit 0", whole),
        ("hero { x: 1, y: 2, r: 3 } walls [ { x: 5, y: 6, r: 7 } ]", "0: hero circle 1 2 3, - circle 5 6 7"),
        (
            "hero=<rect(1, 2, 3, 4)> walls=[<rect(5, 6, 7, 8)>, <rect(9, 6, 7, 8)>] hp=3",
            "0: hero rect 1 2 3 4, - rect 5 6 7 8, - rect 9 6 7 8",
        ),
        ("ball circle 1.5 2 3 vel=5", "0: ball circle 1.5 2 3"),
        ("frame 3 hero=<rect(1, 2, 3, 4)> accel=<Vector2(0, 1)> dist=inf", "3: hero rect 1 2 3 4"),
        ("rect 1 2 3 4 | point 5 6 | move 1 2", "0: - rect 1 2 3 4, - point 5 6, v 1 2"),
    ];
    let wrong = cases.map(|(line, wanted)| (line, accounts(&format!("{line}\n")), wanted));
    let wrong = Vec::from_iter(wrong.iter().filter(|(_, got, wanted)| got != &[*wanted]));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_samples_are_logs_and_every_frame_is_read() {
    for (text, bodies) in SAMPLES {
        let news = read(text);
        assert!(is_a_log(text) && news.unreadable.is_empty(), "{:?}", causes(&news));
        assert_eq!(news.entries.len(), text.lines().filter(|line| line.starts_with("frame")).count());
        assert!(
            news.entries.iter().all(|entry| usize::from(entry.body_count) == bodies && !entry.follows_a_gap)
        );
    }
    assert_eq!(read(SAMPLES[0].0).y_axis, YAxis::Down);
    assert_eq!(told(&read(SAMPLES[4].0).entries[0].level.bodies[0]), "wall rect 0 734 640 6");
}

#[test]
fn a_line_reads_the_same_after_others_like_it() {
    let forms = [
        "a rect X 2 W 4 | b circle 5 X 7",
        "12:00:X a=<rect(X, 2, W, 4)>",
        "a=pygame.Rect(X, 2, W, 4)",
        "a=Bodies.rectangle(X, 2, W, 4)",
        "a rect 1 2 W 4 angle X",
        "a={x: X, y: 2, w: W, h: 4, z: 0}",
        "a polygon 0 0 X 0 5 W",
        "a circle X 0 W moving X 1",
    ];
    for form in forms {
        let mut reader = LineReader::under(Conventions::default());
        for (x, w) in
            [("1", "3"), ("2", "3"), ("3", "9"), ("-4.75", "2.5"), ("0", "-3"), ("1e-3", "0"), ("1e30", "1")]
        {
            let text = form.replace('X', x).replace('W', w);
            let (quick, slow) = (reader.read(&text), LineReader::under(Conventions::default()).read(&text));
            assert_eq!(
                (quick.bodies, quick.markers, quick.refusal),
                (slow.bodies, slow.markers, slow.refusal),
                "{text}"
            );
        }
    }
}

#[test]
fn a_games_other_output_is_kept_and_is_no_error() {
    let prose = "pygame 2.6.1 (SDL 2.28.4, Python 3.12.1)\nHello from the pygame community. https://www.pygame.org/contribute.html\n\
        Loading circle sprites\nLoaded 12 tiles 3 sounds\nScore: 10 | lives 3\nlevel 2 complete\nframe 3 took 16 ms\n\
        Window size 800 600\nPlayer hit 1 enemy\nTraceback (most recent call last):\n  File \"game.py\", line 12, in <module>\n    wall = pygame.Rect(0, 0, 9, 9)\n\nHigh scores: 30, 20, 10\n";
    for frames in [
        ["frame 0 hero rect 1 2 3 4", "frame 1 hero rect 2 2 3 4"],
        ["hero rect 1 2 3 4", "hero rect 2 2 3 4"],
    ] {
        let news = read(&format!(
            "{prose}{}\n{prose}clicked at Vector2(3, 4)\n{}\n\x1b[31mboom\x1b[0m",
            frames[0], frames[1]
        ));
        assert_eq!((causes(&news), news.entries.len()), (vec![], 2));
        assert_eq!((&*news.entries[0].before, news.entries[1].follows_a_gap), (prose, false));
        assert_eq!(news.last_words, "boom\n");
    }
}

#[test]
fn a_frame_that_cannot_be_read_is_told_and_leaves_a_gap() {
    let cases = [
        ("hero rect NaN 2 3 4", "NaN"),
        ("frame 1 hero=<FRect(nan, nan, 3, 4)>", "nan"),
        ("frame 1 hero rect 1 2 3 4 | b { x: undefined, y: undefined, r: 3 }", "undefined"),
        ("frame 1 hero rect 1 2 3", "4"),
        ("frame 1 hero rect 1 2 3 4 | velocity -nan 0", "nan"),
        ("frame 1 hero rect 1 2e30 3 4", "out of range"),
        ("frame 1 hero=None wall=<rect(1, 2, 3, 4)>", "\"hero\""),
        ("frame 1 hero=None", "\"hero\""),
        ("level wall rect 1 2 3", "4"),
        ("frame 1 hero rect 1 2 3 4 rectt 1 2 3 4", ""),
        ("frame 1 hero rect 1 2 3 4 scale 2", "scale"),
        ("frame 1 hero rect 1 2 3 4 | wall rectt 1 2 3 4", "rectt"),
    ];
    for (line, word) in cases {
        let news = read(&format!("frame 0 hero rect 1 2 3 4\n{line}\nframe 1 hero rect 1 2 3 4\n"));
        let causes = causes(&news);
        assert!(
            matches!(&causes[..], [cause] if cause.starts_with("line 2:") && cause.contains(word)),
            "{line}: {causes:?}"
        );
        assert_eq!(Vec::from_iter(news.entries.iter().map(|entry| entry.follows_a_gap)), [false, true]);
    }
    let crowd = |count| read(&format!("{}\n", vec!["circle 0 0 1"; count].join(" | ")));
    assert_eq!((crowd(200).entries.len(), crowd(201).unreadable.len()), (1, 1));
}

#[test]
fn a_last_line_that_is_cut_off_is_no_frame_and_no_error() {
    for (first, last) in [
        ("frame 0 hero rect 1 2 30 48 | w rect 5 6 7 80", "frame 1 hero rect 2 2 30 48 | w rect 5 6 7 80"),
        ("hero=<rect(1, 2, 30, 48)> vel=[1, 4]", "hero=<rect(2, 2, 30, 48)> vel=[1, 4]"),
    ] {
        for length in 1..=last.len() {
            let news = read(&format!("{first}\n{}", &last[..length]));
            assert_eq!(
                (news.entries.len(), causes(&news)),
                (1 + length / last.len(), vec![]),
                "{}",
                &last[..length]
            );
        }
    }
}

#[test]
fn a_bare_rect_is_not_guessed() {
    let log = "hero=Rect(1, 2, 30, 40)\nhero=Rect(2, 2, 30, 40)\n";
    let news = read(log);
    assert_eq!((news.entries.len(), news.unreadable.len(), news.more_unreadable), (0, 1, 1));
    assert!(causes(&news)[0].contains("--rects"));
    assert_eq!(
        accounts(&format!("pygame-ce 2.5.2 (SDL 2.30.8, Python 3.12.1)\n{log}"))[1],
        "1: hero rect 2 2 30 40"
    );
    assert_eq!(accounts(&format!("level Rect(0, 400, 640, 32)\n{log}"))[1], "1: hero rect 2 2 30 40");
    let conventions = Conventions { rects: Some(RectNumbers::TwoCorners), ..Conventions::default() };
    let options = Options { conventions, ..Options::default() };
    assert_eq!(
        account(&frames(&Reading::of_text(log, options.clone()), &options)[1]),
        "1: hero rect 2 2 28 38"
    );
}

#[test]
fn levels_and_options_choose_the_bodies() {
    let wall = Named { name: None, shape: "rect 0 0 1 1".parse().unwrap() };
    let options = Options {
        body: Some("hero".into()),
        ignored: vec!["coin".into()],
        level: vec![wall],
        ..Options::default()
    };
    let frame = "coin circle 0 0 1 | e circle 1 1 1 | hero circle 2 2 1\n";
    let log = format!(
        "y-axis down\n12:00:01 level [<rect(1, 2, 3, 4)>, <rect(5, 6, 7, 8)>]\n{frame}12:00:02 level [<rect(1, 2, 3, 4)>, <rect(5, 6, 7, 8)>]\n{frame}\
         level map tiles 0 0 8 8 X.X --X | coin circle 0 0 1\n{frame}level\n{frame}e circle 1 1 1\n"
    );
    let news = Reading::of_text(&log, options.clone());
    let frames = frames(&news, &options);
    let levels = Vec::from_iter(frames.iter().map(|frame| (frame.level.bodies.len(), frame.follows_a_gap)));
    assert_eq!(levels, [(3, false), (3, false), (2, true), (1, true)]);
    assert_eq!(told(&frames[2].level.bodies[1]), "map tiles 0 0 8 8 X.X --X");
    assert_eq!(
        (account(&frames[0]).as_str(), frames[0].ignored.len()),
        ("0: hero circle 2 2 1, e circle 1 1 1", 1)
    );
    assert_eq!(causes(&news), ["line 10: A is \"hero\", but the line has no shape of that name"]);
}

#[test]
fn a_line_for_each_body_is_told() {
    let news = read(&"hero rect 1 2 3 4\nenemy rect 5 6 7 8\n".repeat(2));
    assert!(causes(&news)[0].starts_with("line 3: \"hero\" and \"enemy\" take turns"));
}

#[test]
fn endless_output_takes_no_more_memory() {
    let news = read(&format!("level w rect 0 0 1 1\n{}", "hero rect NaN 0 0 0\n".repeat(3000)));
    assert_eq!((news.unreadable.len(), news.more_unreadable), (20, 2980));
    assert!(news.last_words.len() < 17_000 && news.last_words.contains("level w"));
}

#[test]
fn a_paste_is_a_log_only_if_it_is_refused_as_one() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |path: std::path::PathBuf| std::fs::read_to_string(path).unwrap_or_default();
    for file in std::fs::read_dir(folder.join("tests/cases")).unwrap() {
        for case in read(file.unwrap().path()).lines() {
            let Some((paste, result)) = case.rsplit_once("  # ") else { continue };
            assert_eq!(is_a_log(&paste.replace("\\n", "\n")), result.ends_with("… log"), "{case}");
        }
    }
    let scene = "[[obstacle]]\nshape = \"rect 0 0 1 1\"\n[[obstacle]]\nshape = \"rect 2 0 1 1\"\n";
    assert!(!is_a_log(scene) && !is_a_log("XXXX\nX..X\nXXXX\n") && !is_a_log("1,1,1,1\n1,0,0,1\n1,1,1,1\n"));
}
