//! `render` destroys nothing, and leaves no litter when it cannot finish.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::Sandbox;

#[test]
fn an_output_that_is_an_input_is_refused_by_any_path() {
    let sandbox = Sandbox::new();
    sandbox.output(&["render", "rect-circle", "-o", "z.png", "--transparent"]);
    let original = sandbox.read("z.png");
    fs::create_dir(sandbox.path("sub")).unwrap();
    let refuses = |input, output| {
        let message = sandbox.refusal(&["render", input, "-o", output]);
        assert!(message.contains("would be overwritten"), "{message}");
        assert!(sandbox.read("z.png") == original);
    };
    for output in [".", "z.png", "sub/../z.png"] {
        refuses("z.png", output);
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("z.png", sandbox.path("soft.png")).unwrap();
        std::os::unix::fs::symlink(".", sandbox.path("here")).unwrap();
        fs::hard_link(sandbox.path("z.png"), sandbox.path("hard.png")).unwrap();
        for output in ["soft.png", "here", "hard.png"] {
            refuses("z.png", output);
        }
        refuses("soft.png", "z.png");
    }
    sandbox.output(&["render", "z.png", "-o", ".", "--format", "svg"]);
}

#[test]
fn an_interrupted_gif_leaves_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("out/long.toml", "a = 'circle 9 9 9'\nb = 'point 99 9'\nmove = '600 0'\nframes = 1000");
    let mut command = sandbox.command(&["render", "out/long.toml", "-o", "out/long.gif", "--scale", "2"]);
    let mut render = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = String::new();
    BufReader::new(render.stderr.as_mut().unwrap()).read_line(&mut progress).unwrap();
    render.kill().unwrap();
    render.wait().unwrap();
    assert!(progress.contains("frame"), "{progress}");
    assert_eq!(sandbox.names_in("out"), ["long.toml"]);
}

#[test]
#[cfg(target_os = "linux")]
fn too_little_memory_gets_a_message_and_leaves_nothing() {
    let sandbox = Sandbox::new();
    // The picture itself takes 221 MB, so the larger limits are met only in the midst of drawing.
    for (kilobytes, name) in [(200_000, "big.png"), (290_000, "big.png"), (500_000, "big.gif")] {
        let script =
            format!("ulimit -v {kilobytes}; exec \"$0\" render tunnelling --scale 12 --lang en -o {name}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_overlap-lab")]).current_dir(sandbox.path("."));
        let run = shell.env("OVERLAP_LAB_HOME", sandbox.settings.path()).output().unwrap();
        let message = String::from_utf8_lossy(&run.stderr);
        assert!(run.status.code() == Some(1) && message.contains("not enough memory"), "{message}");
        assert!(sandbox.names_in(".").is_empty());
    }
}
