//! A command that can be started again and again.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::words::printable;
use crate::language::{Phrase, phrase};

#[derive(Clone, Debug)]
pub struct Launch {
    program: OsString,
    arguments: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    folder: Option<PathBuf>,
}

impl Launch {
    pub fn of(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), arguments: Vec::new(), environment: Vec::new(), folder: None }
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn setting(mut self, variable: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.push((variable, value.into()));
        self
    }

    pub fn within(self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).env("NO_COLOR", "1").env("PYGAME_HIDE_SUPPORT_PROMPT", "1");
        command.env("PYTHONIOENCODING", "utf-8").env("RUST_BACKTRACE", "0").envs(self.environment.clone());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    pub fn cannot_start(&self, error: &io::Error) -> Phrase {
        let name = printable(&self.program.to_string_lossy());
        if error.kind() == io::ErrorKind::NotFound {
            return phrase!("cannot start {name}: it is not installed, or not on the PATH", name);
        }
        phrase!("cannot start {name}: {error}", name, error)
    }
}
