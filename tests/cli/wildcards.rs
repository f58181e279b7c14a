//! Windows' shells pass `*` on as it is. Elsewhere, one that arrives was quoted.

use crate::sandbox::Sandbox;

const SCENE: &str = "a = 'point 1 1'\nb = 'circle 0 0 2'";

#[test]
#[cfg(windows)]
fn render_and_test_expand_them_in_files_and_nowhere_else() {
    let sandbox = Sandbox::new();
    for name in
        ["a.toml", "乙.TOML", "._a.toml", "class/ann/mine.js", "class/bo/mine.js", "class/cy/notes.txt"]
    {
        sandbox.write(name, SCENE);
    }
    sandbox.output(&["render", "*.toml", "-o", "out", "--format", "svg"]);
    assert_eq!(sandbox.names_in("out"), ["a.svg", "乙.svg"]);
    assert!(sandbox.refusal(&["render", "*.png", "-o", "out"]).contains("*.png: no file matches"));

    let programs = |arguments: &[&str]| {
        let output = sandbox.run(&[&["test", "rect", "rect", "--json"], arguments].concat()).out;
        let reports = output.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        reports.map(|report| report["program"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(programs(&[r"class\*\mine.js"]), [r"class\ann\mine.js", r"class\bo\mine.js"]);
    assert_eq!(programs(&["--", "no-such-program", "*.toml"]), ["no-such-program *.toml"]);
}

#[test]
#[cfg(unix)]
fn a_star_that_arrives_is_part_of_a_name() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", SCENE);
    sandbox.write("*.toml", SCENE);
    sandbox.output(&["render", "*.toml", "-o", "out", "--format", "svg"]);
    assert_eq!(sandbox.names_in("out"), ["*.svg"]);
}
