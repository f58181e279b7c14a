//! Runs a script of assets/callers, which loads the user's file and does the task in `OVERLAP_LAB_TASK`.
//!
//! | task | reads | prints |
//! |---|---|---|
//! | `list` | | `lab: function NAME \| PARAMETERS \| NAMES THAT IT USES;…` |
//! | `probe` | lines of `CALL: QUESTION` | `lab: ` and what came of each |
//! | a call, such as `hit verdict a.whole b.x b.y` | questions | answers |

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use crate::diagnose::trial::Patience;
use crate::lab::ProgramLanguage;
use crate::language::{Phrase, phrase};
use crate::platform::programs::conversation::{FULL_PATIENCE, Heard, Limits, converse};
use crate::platform::programs::launch::Launch;
use crate::platform::programs::words::quoting;

const FIELDS: &str = include_str!("../../../../assets/callers/fields.txt");

/// Keeps the file's folder off the path while the script imports what it needs.
const START_PYTHON: &str =
    "import os, sys; sys.path[:] = filter(None, sys.path); exec(os.environ['OVERLAP_LAB_CALLER'])";

#[derive(Clone, Debug)]
pub struct Function {
    /// A method's is `Class.method`.
    pub name: String,
    pub parameters: Vec<String>,
    /// How many of the parameters have no default.
    pub required: usize,
    uses: Vec<String>,
}

impl Function {
    pub fn read(text: &str) -> Option<Self> {
        let [name, parameters, uses] = text.strip_prefix("function ")?.split('|').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self {
            name: name.trim().into(),
            parameters: parameters.split_whitespace().map(|word| word.trim_end_matches('=').into()).collect(),
            required: parameters.split_whitespace().filter(|word| !word.ends_with('=')).count(),
            uses: uses.split_whitespace().map(String::from).collect(),
        })
    }

    pub fn short_name(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }

    /// Directly, or through others of `all`.
    pub fn calls(&self, other: &Self, all: &[Self]) -> bool {
        let (mut reached, mut unread) = (BTreeSet::from([self.short_name()]), vec![self]);
        while let Some(function) = unread.pop() {
            let is_used = |next: &&Self| function.uses.iter().any(|name| name == next.short_name());
            unread.extend(all.iter().filter(is_used).filter(|next| reached.insert(next.short_name())));
        }
        self.short_name() != other.short_name() && reached.contains(other.short_name())
    }

    pub fn signature(&self) -> String {
        format!("{}({})", self.name, self.parameters.join(", "))
    }
}

pub struct Caller(Launch);

impl Caller {
    /// `None` for a language that has no script.
    pub fn of(language: ProgramLanguage, interpreter: &Path, file: &Path, folder: &Path) -> Option<Self> {
        let launch = Launch::of(interpreter);
        let launch = match language {
            ProgramLanguage::Python => launch
                .with(["-u", "-B", "-c", START_PYTHON])
                .setting("OVERLAP_LAB_CALLER", include_str!("../../../../assets/callers/caller.py")),
            ProgramLanguage::JavaScript => {
                launch.with(["-e", include_str!("../../../../assets/callers/caller.cjs")])
            }
            // Lua takes an argument that starts with a comment for a flag.
            ProgramLanguage::Lua => {
                launch.with(["-e", concat!(" ", include_str!("../../../../assets/callers/caller.lua"))])
            }
            _ => return None,
        };
        let fields = Vec::from_iter(FIELDS.lines().filter(|line| !line.starts_with('#'))).join("\n");
        let launch = launch.setting("OVERLAP_LAB_FILE", file).setting("OVERLAP_LAB_FIELDS", fields);
        // A game's file may open its window as it is loaded.
        Some(Self(
            launch.setting("SDL_VIDEODRIVER", "dummy").setting("SDL_AUDIODRIVER", "dummy").within(folder),
        ))
    }

    pub fn doing(&self, task: &str) -> Launch {
        self.0.clone().setting("OVERLAP_LAB_TASK", task)
    }

    pub fn ask(&self, task: &str, lines: &[String], stop: &AtomicBool) -> Result<Heard<String>, Phrase> {
        let reply_in = |line: &str| Some(line.strip_prefix("lab:")?.trim().to_owned());
        let limits = Limits { patience: FULL_PATIENCE, end: Some(Instant::now() + 2 * FULL_PATIENCE) };
        converse(&self.doing(task), lines, reply_in, limits, stop)
    }

    pub fn functions(&self, stop: &AtomicBool) -> Result<Vec<Function>, Phrase> {
        let (heard, seconds) = (self.ask("list", &[], stop)?, Patience::FULL_SECONDS);
        let message = match (heard.answers.first(), heard.status) {
            (Some(list), _) => return Ok(list.split(';').filter_map(Function::read).collect()),
            (None, Some(_)) => phrase!(
                "the file fails as it is loaded; if it needs the rest of a game, put the function in a file of its own"
            ),
            (None, None) => phrase!(
                "loading the file took more than the limit of {seconds} s; put the function in a file without the game's loop",
                seconds
            ),
        };
        Err(quoting(message, &heard.words()))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReadsInput {
    Yes,
    /// A demo may ask its user for a line, as a loop asks the lab.
    Perhaps,
    No,
}

pub fn reads_input(source: &str, language: ProgramLanguage) -> ReadsInput {
    let (comment, signs, weak_signs): (_, &[_], &[_]) = match language {
        ProgramLanguage::Python => ("#", &["stdin", "fileinput", "open(0"], &["input()"]),
        ProgramLanguage::Lua => ("--", &["stdin", "io.lines()"], &["io.read"]),
        _ => ("//", &["stdin", "Sync(0"], &[]),
    };
    let code = String::from_iter(source.lines().filter_map(|line| line.split(comment).next()));
    let has = |signs: &[&str]| signs.iter().any(|sign| code.contains(sign));
    match (has(signs), has(weak_signs)) {
        (true, _) => ReadsInput::Yes,
        (_, true) => ReadsInput::Perhaps,
        _ => ReadsInput::No,
    }
}
