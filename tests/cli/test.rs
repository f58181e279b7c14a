//! `test`, with no toolchain but Rust's.

use std::path::PathBuf;
use std::{env, fs};

use serde_json::Value;

use crate::sandbox::Sandbox;

const LAB: &str = env!("CARGO_BIN_EXE_overlap-lab");

/// A sound test of two rects, which first does `mischief` with their eight numbers `n`.
fn program(mischief: &str) -> String {
    format!(
        r#"fn main() {{
            for line in std::io::stdin().lines() {{
                let n: Vec<f64> = line.unwrap().split(' ').filter_map(|word| word.parse().ok()).collect();
                {mischief}
                println!("{{}}", n[0] < n[4] + n[6] && n[4] < n[0] + n[2] && n[1] < n[5] + n[7] && n[5] < n[1] + n[3]);
            }}
        }}"#
    )
}

/// The exit status, and both streams.
fn run(sandbox: &Sandbox, arguments: &[&str]) -> (i32, String) {
    let output = sandbox.command(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
fn the_exact_test_passes_strictly_with_no_claim_of_proof() {
    let said =
        Sandbox::new().output(&["test", "rect", "circle", "--strict", "--", LAB, "check", "--file", "-"]);
    assert_says(&said, &["No failure in", "not proof", "Touching counts as true"]);
}

#[test]
fn a_failure_is_given_as_json_and_saved_as_a_scene() {
    let sandbox = Sandbox::new();
    let bounds = ["--", LAB, "check", "--file", "-", "--method", "bounds"];
    let run = sandbox.run(&[&["test", "rect", "circle", "--json", "--save", "out"], &bounds[..]].concat());
    let report: Value = serde_json::from_str(&run.out).unwrap();
    let fault = &report["faults"][0];
    assert!(!run.succeeded && report["passed"] == false && report["touching"] == true);
    assert!(fault["kind"] == "logic" && fault["expected"] == false && fault["got"] == true);
    assert_says(fault["hint"].as_str().unwrap(), &["bounding box"]);
    let pair = fault["pair"].as_str().unwrap();
    assert_eq!(sandbox.output(&["check", pair]), "false\n");
    let saved = sandbox.output(&["scene", "out/overlap-lab-logic-001.toml"]);
    assert_says(&saved, &[&sandbox.output(&["scene", pair]), "It says true", "bounding box"]);
}

#[test]
fn with_rustc_a_class_is_marked_to_the_end_whatever_its_programs_do() {
    let sandbox = Sandbox::new();
    let class = [
        ("crash.rs", r#"if n[2] == 7.0 { panic!("\x1b[31mseven\x1b[0m wide") }"#),
        ("endless.rs", "while n[2] == 7.0 { std::thread::park() }"),
        ("few.rs", r#"if n[2] == 7.0 { println!("None"); continue }"#),
        ("$(good) one;.rs", ""),
    ];
    for (name, mischief) in class {
        sandbox.write(name, program(mischief));
    }
    let (status, said) =
        run(&sandbox, &[&["test", "rect", "rect"][..], &class.map(|(name, _)| name)].concat());
    assert_eq!(status, 1, "{said}");
    assert_says(
        &said,
        &["seven wide", "limit of 5 s", "too few answers", "None", "See it: overlap-lab \"rect "],
    );
    assert!(!said.contains('\x1b'));
    let table = said.lines().skip_while(|line| !line.starts_with("result")).skip(1);
    let rows =
        [("failed", "crash"), ("failed", "timeout"), ("failed", "crash"), ("passed", "$(good) one;.rs")];
    assert_eq!(
        table.zip(rows).filter(|(row, (result, part))| row.starts_with(result) && row.contains(part)).count(),
        4
    );
}

#[test]
fn with_rustc_a_program_that_cannot_be_judged_gets_the_cause_and_status_2() {
    let sandbox = Sandbox::new();
    for (source, parts) in [
        (program("oops();"), ["does not compile", "oops"]),
        (program(r#"println!("1");"#), ["more answers than", "stray print"]),
        (program(r#"loop { eprintln!("{}", "again ".repeat(999)) }"#), ["limit of 1 MB", "again again"]),
        (r#"fn main() { panic!("no sprite") }"#.into(), ["fails as it starts", "no sprite"]),
    ] {
        sandbox.write("mine.rs", source);
        let (status, said) = run(&sandbox, &["test", "rect", "rect", "mine.rs"]);
        assert_eq!(status, 2, "{said}");
        assert_says(&said, &parts);
    }
}

#[test]
fn with_rustc_the_time_limit_is_named_and_is_never_a_pass() {
    let sandbox = Sandbox::new();
    let wait = "std::thread::sleep(std::time::Duration::from_millis(30));";
    sandbox.write("slow.rs", program(wait));
    sandbox.write("wrong.rs", program(wait).replace("n[0] < n[4] + n[6] &&", "n[0] > 1e9 &&"));
    let (status, said) = run(&sandbox, &["test", "rect", "rect", "slow.rs", "wrong.rs", "--time-limit", "3"]);
    assert_eq!(status, 2, "{said}");
    assert_says(&said, &["slow.rs: not tested: the trial reached its time limit of 3 s", "\nnot tested  "]);
    assert_says(&said, &["wrong.rs: Failed", "cut short at its time limit of 3 s", "failure (logic)"]);
    assert!(!said.contains("timeout"), "{said}");
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn with_rustc_a_source_in_utf16_runs_or_the_cause_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("marked.rs", utf16(&program("")));
    sandbox.write("bare.rs", &utf16(&program(""))[2..]);
    let (_, said) = run(&sandbox, &["test", "rect", "rect", "marked.rs", "bare.rs"]);
    assert_says(&said, &["marked.rs: No failure in", "bare.rs: not tested", "save it as UTF-8"]);
}

#[test]
fn with_rustc_movers_are_marked_and_a_fault_is_saved_as_a_scene_that_renders() {
    let sandbox = Sandbox::new();
    sandbox.write("slide.rs", sandbox.output(&["code", "move", "--in", "rust", "--runnable"]));
    sandbox.write(
        "ghost.rs",
        r#"fn main() {
            for line in std::io::stdin().lines() {
                let n: Vec<f64> = line.unwrap().split(' ').filter_map(|word| word.parse().ok()).collect();
                println!("{} {}", n[0] + n[n.len() - 2], n[1] + n[n.len() - 1]);
            }
        }"#,
    );
    let (status, said) = run(&sandbox, &["test", "move", "slide.rs", "ghost.rs", "--save", "out"]);
    assert_eq!(status, 1, "{said}");
    assert_says(&said, &["slide.rs: No failure in", "failure (inside)"]);
    let table = Vec::from_iter(said.lines().skip_while(|line| !line.starts_with("result")).take(3));
    assert_eq!([table[1].find("slide.rs"), table[2].find("ghost.rs")], [table[0].find("program"); 2]);
    assert!(!table[0].contains("touching"));
    sandbox.output(&["render", "out/ghost-inside-001.toml", "-o", "fault.svg"]);
    assert_says(&String::from_utf8(sandbox.read("fault.svg")).unwrap(), &["ghost.rs"]);

    let report: Value =
        serde_json::from_str(&sandbox.run(&["test", "move", "ghost.rs", "--json"]).out).unwrap();
    let fault = &report["faults"][0];
    let words = fault["pair"].as_str().unwrap().split(' ');
    let n = Vec::from_iter(words.filter_map(|word| word.parse::<f64>().ok()));
    assert_eq!(fault["got"], serde_json::json!([n[0] + n[n.len() - 2], n[1] + n[n.len() - 1]]));
    assert!(fault["kind"] == "inside" && fault["expected"] != fault["got"] && report["touching"].is_null());
}

#[test]
#[ignore = "needs a JDK"]
fn with_a_compiler_java_runs_the_starters_main_and_finds_a_helper_but_no_classmates_class() {
    let sandbox = Sandbox::new();
    let starter = sandbox.output(&["code", "rect", "rect", "--in", "java", "--runnable"]);
    let demo =
        "public class Demo { public static void main(String[] args) { System.out.println(Helper.ONE); } }";
    sandbox.write("a/Demo.java", format!("{starter}{demo}"));
    sandbox.write("a/Helper.java", utf16("class Helper { static final int ONE = Deeper.ONE; }"));
    sandbox.write("a/Deeper.java", "class Deeper { static final int ONE = 1; }");
    sandbox.write("a/Broken.java", "class Broken {");
    sandbox.write("b/mine.java", starter);
    sandbox.write("b/Math.java", "class Math {}");
    let (status, said) = run(&sandbox, &["test", "rect", "rect", "a/Demo.java", "b/mine.java"]);
    assert_eq!(status, 0, "{said}");
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn with_a_compiler_c_and_cpp_run_with_a_header_beside_them() {
    let sandbox = Sandbox::new();
    sandbox.write("spans.h", "#define SPANS(a, aw, b, bw) (a < b + bw && b < a + aw)");
    let source = r#"#include <stdio.h>
        #include "spans.h"
        int main(void) {
            double x, y, w, h, X, Y, W, H;
            while (scanf(" rect %lf %lf %lf %lf | rect %lf %lf %lf %lf", &x, &y, &w, &h, &X, &Y, &W, &H) == 8)
                printf("%d\n", SPANS(x, w, X, W) && SPANS(y, h, Y, H));
        }"#;
    sandbox.write("mine.c", source);
    sandbox.write("mine.cc", utf16(source));
    let (status, said) = run(&sandbox, &["test", "rect", "rect", "mine.c", "mine.cc"]);
    assert_eq!(status, 0, "{said}");
}

#[test]
fn what_is_missing_or_mistyped_is_named() {
    let sandbox = Sandbox::new();
    for name in ["mine.js", "mine.cpp", "mine.lua"] {
        sandbox.write(name, "");
    }
    for (arguments, cause) in [
        (&["rect", "mine.js"][..], "needs node"),
        (&["rect", "absent.py"], "absent.py"),
        (&["rect", "mine.go"], "its command after --"),
        (&["rect", "mine.gd"], "only inside Godot"),
        (&["rect", "mine.cpp"], "needs c++"),
        (&["rect", "mine.lua"], "needs lua5.4"),
        (&["rect", "--", "no-such-program"], "cannot start no-such-program"),
        (&["box", "mine.js"], "the kinds are point"),
        (&["rect", "mine.js", "--seed", "x"], "--seed"),
        (&["rect", "mine.js", "--time-limit", "0"], "--time-limit"),
    ] {
        let output = sandbox.command(&["test", "rect"]).args(arguments).env("PATH", "").output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_says(&String::from_utf8_lossy(&output.stderr), &[cause]);
    }
}

/// A program that is no Python, as `folder/name` on the PATH. It refuses `-c`.
fn false_python(sandbox: &Sandbox, folder: &str, name: &str) -> PathBuf {
    fs::create_dir(sandbox.path(folder)).unwrap();
    let path = sandbox.path(folder).join(name).with_extension(env::consts::EXE_EXTENSION);
    #[cfg(unix)]
    std::os::unix::fs::symlink(LAB, path).unwrap();
    #[cfg(windows)]
    fs::copy(LAB, path).unwrap();
    sandbox.path(folder)
}

#[test]
fn a_python_that_is_none_is_named_and_the_file_is_not_blamed() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.py", "");
    for (folder, cause) in [("WindowsApps", "only a link to the Microsoft Store"), ("old", "did not start")] {
        let mut lab = sandbox.command(&["test", "rect", "rect", "mine.py"]);
        let output = lab.env("PATH", false_python(&sandbox, folder, "python")).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_says(&String::from_utf8_lossy(&output.stderr), &["needs Python 3", cause]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_class_in_python_is_marked_though_the_stores_link_is_first_on_the_path() {
    let sandbox = Sandbox::new();
    let sound = sandbox.output(&["code", "rect", "rect", "--in", "python", "--runnable"]);
    sandbox.write("作业/小 明.py", sound);
    sandbox.write("crash.py", "import sys\nfor line in sys.stdin: raise ValueError('坏了')");
    sandbox.write("endless.py", "import sys, time\nfor line in sys.stdin: time.sleep(99)");
    sandbox.write("typo.py", "def (");
    let mut folders = vec![false_python(&sandbox, "WindowsApps", "python")];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    let mut lab =
        sandbox.command(&["test", "rect", "rect", "作业/小 明.py", "crash.py", "endless.py", "typo.py"]);
    let output = lab.env("PATH", env::join_paths(folders).unwrap()).output().unwrap();
    assert_says(
        &String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        &[
            "小 明.py: No failure in",
            "failure (crash)",
            "limit of 5 s",
            "ValueError: 坏了",
            "typo.py: not tested: it does not compile",
        ],
    );
}

#[test]
fn with_rustc_a_folder_stands_for_the_programs_in_it() {
    let sandbox = Sandbox::new();
    for name in ["class/10.rs", "class/9.rs", "class/._9.rs", "class/notes.txt", "class/lib/other.rs"] {
        sandbox.write(name, program(""));
    }
    let marked = sandbox.json_lines(&["test", "rect", "rect", "class", "--json"]);
    let names = Vec::from_iter(marked.iter().map(|one| one["program"].as_str().unwrap().replace('\\', "/")));
    assert_eq!(names, ["class/9.rs", "class/10.rs"]);
    let (status, said) = run(&sandbox, &["test", "rect", "rect", "."]);
    assert!(status == 2 && said.contains("no file that can be run"), "{said}");
}

#[test]
fn with_rustc_a_classs_failures_are_not_buried_under_its_warnings() {
    let sandbox = Sandbox::new();
    sandbox.write("right.rs", program(""));
    sandbox.write("wrong.rs", program("").replace(" && n[1] < n[5] + n[7] && n[5] < n[1] + n[3]", ""));
    let (status, said) = run(&sandbox, &["test", "rect", "rect", "wrong.rs", "right.rs"]);
    assert_eq!(status, 1, "{said}");
    assert_says(&said, &["failure (logic)", "Warnings: degenerate", "Passed: 1 of 2"]);
    assert_says(&said, &["Failed: 1\n  wrong.rs: It answers as if it looked only at x."]);
    let row = said.lines().find(|line| line.starts_with("passed")).unwrap();
    assert!(!said.contains("warning (") && !row.contains("degenerate"), "{said}");

    assert_says(&run(&sandbox, &["test", "rect", "rect", "right.rs"]).1, &["warning (degenerate)"]);
    let (_, strictly) = run(&sandbox, &["test", "rect", "rect", "wrong.rs", "right.rs", "--strict"]);
    assert_says(&strictly, &["warning (degenerate)", "Passed: 0 of 2", "Failed: 2"]);
}
