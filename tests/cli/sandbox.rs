//! Runs the binary in a folder of its own, with its own settings.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub struct Sandbox {
    folder: tempfile::TempDir,
    pub settings: tempfile::TempDir,
}

pub struct Run {
    pub succeeded: bool,
    pub out: String,
    pub errors: String,
}

impl Sandbox {
    pub fn new() -> Self {
        let settings = tempfile::tempdir().unwrap();
        // On Windows and macOS no variable sets the locale.
        fs::write(settings.path().join("settings.toml"), "version = 1\nlang = 'en'").unwrap();
        Self { folder: tempfile::tempdir().unwrap(), settings }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).expect(name)
    }

    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_overlap-lab"));
        command.args(arguments).current_dir(self.folder.path()).env("OVERLAP_LAB_HOME", self.settings.path());
        command.env("LANGUAGE", "en").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        let output = self.command(arguments).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!errors.contains("panicked"), "{errors}");
        Run { succeeded: output.status.success(), out, errors }
    }

    /// The standard output of a run that must succeed.
    pub fn output(&self, arguments: &[&str]) -> String {
        let run = self.run(arguments);
        assert!(run.succeeded, "{arguments:?}: {}", run.errors);
        run.out
    }

    /// The standard error of a run that must fail.
    pub fn refusal(&self, arguments: &[&str]) -> String {
        let run = self.run(arguments);
        assert!(!run.succeeded, "{arguments:?}: {}", run.out);
        run.errors
    }

    pub fn json_lines(&self, arguments: &[&str]) -> Vec<serde_json::Value> {
        self.output(arguments).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
