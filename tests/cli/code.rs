//! The `code` command. tests/listings runs what it prints.

use crate::sandbox::Sandbox;

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn everything_that_is_listed_prints_in_every_language() {
    let sandbox = Sandbox::new();
    let list = sandbox.output(&["code"]);
    assert_eq!(list.lines().count(), 16);
    for name in list.lines().filter_map(|line| line.split("  ").next()) {
        for (language, keyword) in [
            ("javascript", "function "),
            ("python", "def "),
            ("java", "    static "),
            ("csharp", "public static "),
            ("rust", "pub fn "),
            ("cpp", ") {\n    "),
            ("lua", "\nend\n"),
            ("gdscript", "\nfunc "),
        ] {
            let text = sandbox.output(&words(&format!("code {name} --in {language}")));
            assert!(text.contains(keyword), "{name} in {language}: {text}");
        }
    }
}

#[test]
fn a_pair_may_be_swapped_or_spelled_like_a_lesson() {
    let sandbox = Sandbox::new();
    for pair in ["rect circle", "circle rect", "Rect-Circle"] {
        let text = sandbox.output(&words(&format!("code {pair} --in python")));
        assert!(text.contains("def rect_circle(") && !text.contains("stdin"), "{text}");
    }
}

#[test]
fn runnable_adds_a_loop_and_blank_leaves_the_body_out() {
    let sandbox = Sandbox::new();
    let whole = sandbox.output(&words("code rect circle --in python --runnable"));
    assert!(whole.contains("clamp(cx") && whole.contains("sys.stdin"));
    let blank = sandbox.output(&words("code rect circle --in python --runnable --blank"));
    assert!(!blank.contains("clamp") && blank.contains("sys.stdin"));
    assert_eq!(sandbox.output(&words("code rect circle --in python --blank")), blank);
}

#[test]
fn a_refusal_says_what_would_work() {
    let sandbox = Sandbox::new();
    for (command, advice) in [
        ("code point circle --in rust", "the nearest is `circle circle`"),
        ("code capsule rect --in rust --runnable", "--runnable --blank"),
        ("code point circle --in rust --lang zh", "最接近的是 `circle circle`"),
        ("code rect cirle --in rust", "the nearest is \"circle\""),
        ("code slid --in rust", "the nearest is \"slide\""),
        ("code rect --in rust", "two kinds"),
        ("code rect rect rect --in rust", "two kinds"),
        ("code --runnable --in rust", "two kinds"),
        ("code rect rect", "--in: javascript, python, java, csharp, rust"),
        ("code rect rect --in pyton", "the nearest is \"python\""),
        ("code ray-rect --in rust --runnable", "`test` does not try `ray-rect`"),
        ("code rect rect --in gdscript --runnable", "GDScript has only listings"),
        ("code move --in gdscript --blank", "GDScript has only listings"),
        ("code rect rect -o hit.txt", "name a language"),
        ("code rect rect --in lua -o hit.py", "--in asks for Lua, but the file's name asks for Python"),
        ("code -o hit.py", "two kinds"),
    ] {
        let message = sandbox.refusal(&words(command));
        assert!(message.contains(advice), "{command}: {message}");
    }
}

#[test]
fn a_language_has_its_short_name_too() {
    let sandbox = Sandbox::new();
    let printed = |language| sandbox.output(&["code", "rect", "rect", "--in", language]);
    for (short, long) in [("js", "javascript"), ("PY", "python"), ("cs", "csharp"), ("c++", "cpp")] {
        assert_eq!(printed(short), printed(long));
    }
}

#[test]
fn move_is_the_slide_or_else_a_starter() {
    let sandbox = Sandbox::new();
    let printed = |line| sandbox.output(&words(line));
    assert_eq!(printed("code move --in py"), printed("code slide --in py"));
    assert!(printed("code move --in py --runnable").contains("x, y = slide(x, y, w, h, dx, dy, walls)"));
    assert!(printed("code move --in py --runnable --blank").contains("def move(x, y, w, h, dx, dy, walls):"));
}

#[test]
fn a_file_takes_its_language_from_its_name_and_is_never_overwritten() {
    let (sandbox, folder) = (Sandbox::new(), tempfile::tempdir().unwrap());
    let file = folder.path().join("hit.LUA");
    let name = file.to_str().unwrap();
    let expected = sandbox.output(&words("code rect circle --in lua"));
    sandbox.output(&["code", "rect", "circle", "-o", name]);
    assert!(sandbox.refusal(&["code", "slide", "-o", name]).contains("exists already"));
    assert_eq!(std::fs::read(&file).unwrap(), expected.as_bytes());
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
