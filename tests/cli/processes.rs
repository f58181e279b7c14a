//! Nothing that `test` or `replay` starts or makes outlives it.

use std::env;
use std::fs::{self, File};
use std::process::{Child, Command, Stdio, exit};
use std::thread::{self, sleep};
use std::time::Duration;

use crate::sandbox::Sandbox;

const ROLE: &str = "OVERLAP_LAB_TEST_ROLE";

pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..3000).any(|_| {
        sleep(Duration::from_millis(10));
        holds()
    })
}

/// The command that runs the current test again. With a role it plays the pupil's program, and needs no toolchain.
pub fn this_test() -> [String; 4] {
    let (program, name) = (env::current_exe().unwrap(), thread::current().name().unwrap().to_owned());
    [program.display().to_string(), "--exact".into(), "--nocapture".into(), name]
}

/// A process holds a lock for as long as it lives, and marks that it has come so far.
#[expect(clippy::zombie_processes, reason = "the grandchild is left behind on purpose")]
fn play_role_if_given() {
    let Ok(role) = env::var(ROLE) else { return };
    let lock = File::create(format!("{role}.lock")).unwrap();
    lock.lock_shared().unwrap();
    if role != "grandchild" {
        let [program, arguments @ ..] = this_test();
        let mut grandchild = Command::new(program);
        grandchild.args(arguments).env(ROLE, "grandchild");
        grandchild.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| fs::exists("grandchild.ready").unwrap()));
    }
    fs::write(format!("{role}.ready"), "").unwrap();
    if role != "leaver" {
        sleep(Duration::from_secs(90));
    }
    exit(0);
}

fn lab_testing(role: &str, sandbox: &Sandbox) -> Child {
    lab_running(&["test", "rect", "rect", "--"], role, sandbox)
}

fn lab_running(arguments: &[&str], role: &str, sandbox: &Sandbox) -> Child {
    let mut lab = sandbox.command(arguments);
    lab.args(this_test()).env(ROLE, role).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

fn is_alive(role: &str, sandbox: &Sandbox) -> bool {
    File::open(sandbox.path(&format!("{role}.lock"))).unwrap().try_lock().is_err()
}

#[test]
fn no_child_or_grandchild_outlives_a_lab_that_is_killed() {
    play_role_if_given();
    for arguments in [&["test", "rect", "rect", "--"][..], &["replay", "--report", "--"]] {
        let sandbox = Sandbox::new();
        let mut lab = lab_running(arguments, "child", &sandbox);
        assert!(eventually(|| sandbox.path("child.ready").exists()));
        assert!(is_alive("child", &sandbox) && is_alive("grandchild", &sandbox));
        lab.kill().unwrap();
        lab.wait().unwrap();
        for role in ["child", "grandchild"] {
            assert!(eventually(|| !is_alive(role, &sandbox)), "the {role} lives on");
        }
    }
}

#[test]
fn a_grandchild_whose_parent_has_left_is_ended() {
    play_role_if_given();
    let sandbox = Sandbox::new();
    lab_testing("leaver", &sandbox).wait().unwrap();
    assert!(sandbox.path("leaver.ready").exists());
    assert!(eventually(|| !is_alive("grandchild", &sandbox)));
}

#[cfg(unix)]
mod signals {
    use std::os::unix::process::{CommandExt, ExitStatusExt};

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// Starts a test that never ends, sends the signals, and returns the one that ended the lab.
    fn ended_by(signals: &[Signal], on_hangup: libc::sighandler_t) -> Option<i32> {
        let sandbox = Sandbox::new();
        sandbox.write(
            "mine.rs",
            r#"fn main() { std::fs::write("ready", "").unwrap(); loop { std::thread::park() } }"#,
        );
        fs::create_dir(sandbox.path("temporary")).unwrap();
        let mut lab = sandbox.command(&["test", "rect", "rect", "mine.rs"]);
        // SAFETY: these are two system calls. Tests that run in the background inherit ignored signals.
        unsafe {
            lab.pre_exec(move || {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                libc::signal(libc::SIGHUP, on_hangup);
                Ok(())
            });
        }
        let mut lab = lab.env("TMPDIR", sandbox.path("temporary")).spawn().unwrap();
        assert!(eventually(|| sandbox.path("ready").exists()));
        for &signal in signals {
            assert_eq!(sandbox.names_in("temporary").len(), 1);
            kill_process(Pid::from_child(&lab), signal).unwrap();
            sleep(Duration::from_millis(200));
        }
        let status = lab.wait().unwrap();
        assert!(sandbox.names_in("temporary").is_empty());
        status.signal()
    }

    #[test]
    fn each_ends_the_lab_and_leaves_no_compiled_files() {
        for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
            assert_eq!(ended_by(&[signal], libc::SIG_DFL), Some(signal.as_raw()));
        }
    }

    #[test]
    fn under_nohup_a_hangup_is_ignored() {
        assert_eq!(ended_by(&[Signal::HUP, Signal::TERM], libc::SIG_IGN), Some(libc::SIGTERM));
    }
}
