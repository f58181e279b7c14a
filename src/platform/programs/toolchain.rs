//! From a source file to a command that runs it.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::conversation::listen;
use super::functions::Caller;
use super::java;
use super::launch::Launch;
use super::search::{SearchRules, find, find_all, is_store_link, pythons};
use super::words::{abridged, quoting};
use crate::lab::ProgramLanguage;
use crate::language::{Phrase, phrase};
use crate::platform::files::{cannot_read, cannot_write, decode, decode_lossy};

const COMPILE_SECONDS: u64 = 60;

/// Names the real interpreter: a version manager's stand-in is slow to start. Python 2 prints a tuple.
const NAME_PYTHON: &str = "import sys; print('interpreter', sys.executable)";

const CHECK_PYTHON: &str = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// Runs a file with its folder last on the path, not first, so that a classmate's `math.py` hides nothing.
const RUN_PYTHON: &str = "import sys
sys.path[:] = [folder for folder in sys.path if folder] + [sys.argv.pop()]
del sys.argv[0]
__file__ = sys.argv[0]
exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

/// A plain `lua` is often 5.1, which lacks `//` and `goto`.
const LUAS: [&str; 8] = ["lua5.4", "lua54", "lua5.3", "lua53", "lua", "luajit", "lua5.2", "lua5.1"];

pub struct Build<'a> {
    /// Absolute, so that no tool takes it for a flag.
    pub source: &'a Path,
    /// An empty folder that we may write in.
    pub scratch: &'a Path,
    pub stop: &'a AtomicBool,
}

pub struct Built {
    /// Runs the file as a program.
    pub whole: Launch,
    pub caller: Option<Caller>,
}

impl Build<'_> {
    pub fn build(&self, language: ProgramLanguage) -> Result<Built, Phrase> {
        let compiled = match language {
            ProgramLanguage::Python => return self.python(),
            ProgramLanguage::JavaScript => return self.script(language, &["node", "nodejs"]),
            ProgramLanguage::Lua => return self.script(language, &LUAS),
            ProgramLanguage::Java => self.java()?,
            ProgramLanguage::CSharp => self.c_sharp()?,
            ProgramLanguage::Rust => self.rust()?,
            ProgramLanguage::C => self.c_family(language, &["cc", "gcc", "clang"], "program.c", &[])?,
            ProgramLanguage::Cpp => {
                self.c_family(language, &["c++", "g++", "clang++"], "program.cpp", &["-std=c++20"])?
            }
        };
        Ok(Built { whole: compiled.within(self.folder()), caller: None })
    }

    fn folder(&self) -> &Path {
        self.source.parent().unwrap_or(self.scratch)
    }

    fn script(&self, language: ProgramLanguage, interpreters: &[&str]) -> Result<Built, Phrase> {
        let (interpreter, file) = (tool(language, interpreters)?, self.file_for_tools()?);
        let caller = Caller::of(language, &interpreter, &file, self.folder());
        Ok(Built { whole: Launch::of(interpreter).with([file]).within(self.folder()), caller })
    }

    fn python(&self) -> Result<Built, Phrase> {
        let (python, file) = (self.working_python()?, self.file_for_tools()?);
        self.compile(Launch::of(&python).with(["-c", CHECK_PYTHON]).with([&file]))?;
        let caller = Caller::of(ProgramLanguage::Python, &python, &file, self.folder());
        let whole = Launch::of(python).with(["-u", "-B", "-c", RUN_PYTHON]).with([&file, self.folder()]);
        Ok(Built { whole: whole.within(self.folder()), caller })
    }

    /// Windows and macOS both come with a program of Python's name that only offers to install it.
    fn working_python(&self) -> Result<PathBuf, Phrase> {
        let mut first_failure = None;
        for python in pythons(SearchRules::THIS, find_all) {
            let launch = Launch::of(&python).with(["-c", NAME_PYTHON]).within(self.scratch);
            let failure = match listen(&launch, Duration::from_secs(COMPILE_SECONDS), self.stop) {
                Ok(heard) => match heard.text().lines().find_map(|line| line.strip_prefix("interpreter ")) {
                    Some(real) if Path::new(real).is_file() => return Ok(real.into()),
                    Some(_) => return Ok(python),
                    None => quoting(not_python(&python), &heard.words()),
                },
                Err(failure) => failure,
            };
            first_failure.get_or_insert(if is_store_link(&python) { only_a_store_link() } else { failure });
        }
        Err(first_failure
            .unwrap_or_else(|| missing(ProgramLanguage::Python, SearchRules::THIS.names_of_python()[0])))
    }

    fn java(&self) -> Result<Launch, Phrase> {
        let (javac, java) =
            (tool(ProgramLanguage::Java, &["javac"])?, tool(ProgramLanguage::Java, &["java"])?);
        let text = self.text()?;
        let name = java::public_type(&text).unwrap_or("Main".into());
        let (copy, classes) = (self.write(&format!("{name}.java"), &text)?, self.scratch.join("classes"));
        let javac = Launch::of(javac).with(["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-proc:none"]);
        let javac = javac.with(["-cp"]).with([&classes]).with(["-d"]).with([&classes, &copy]);
        // It is tried alone first, so that a classmate's `Math.java` hides nothing.
        if let Err(failure) = self.compile(javac.clone()) {
            let helpers = java::helpers(self.source, &text);
            if helpers.is_empty() {
                return Err(failure);
            }
            let copies = helpers.iter().map(|(name, text)| self.write(&format!("{name}.java"), text));
            self.compile(javac.with(copies.collect::<Result<Vec<_>, _>>()?))?;
        }
        let main = java::main_class(&classes, &name).ok_or(phrase!("no class in it has a main method"))?;
        let java = Launch::of(java).with(["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp"]);
        Ok(java.with([classes]).with([main]))
    }

    fn c_sharp(&self) -> Result<Launch, Phrase> {
        let (Some(mcs), Some(mono)) = (find("mcs"), find("mono")) else { return self.dotnet() };
        let text = self.text()?;
        // A small installation of Mono lacks these, so they are asked for only where they are used.
        let libraries = ["System.Numerics", "System.Drawing"].into_iter().filter(|name| text.contains(name));
        let mcs = Launch::of(mcs).with(["-debug"]).with(libraries.map(|name| format!("-r:{name}")));
        self.compile(mcs.with([self.write("program.cs", &text)?]))?;
        Ok(Launch::of(mono).with(["--debug"]).with([self.scratch.join("program.exe")]))
    }

    fn dotnet(&self) -> Result<Launch, Phrase> {
        const PROJECT: &str = r#"<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
            <OutputType>Exe</OutputType>
            <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
            <ImplicitUsings>enable</ImplicitUsings><UseAppHost>false</UseAppHost>
            <UseSharedCompilation>false</UseSharedCompilation><NuGetAudit>false</NuGetAudit>
            </PropertyGroup></Project>"#;
        let dotnet = find("dotnet").ok_or_else(|| missing(ProgramLanguage::CSharp, "dotnet / mcs + mono"))?;
        self.write("program.cs", &self.text()?)?;
        let (project, built) = (self.write("program.csproj", PROJECT)?, self.scratch.join("built"));
        self.compile(Launch::of(&dotnet).with(["build", "--nologo", "-v:q", "-o"]).with([&built, &project]))?;
        Ok(Launch::of(dotnet).with([built.join("program.dll")]))
    }

    fn rust(&self) -> Result<Launch, Phrase> {
        let program = self.scratch.join("program").with_extension(env::consts::EXE_EXTENSION);
        let rustc = Launch::of(tool(ProgramLanguage::Rust, &["rustc"])?);
        let rustc = rustc.with(["--edition=2024", "--crate-name=program", "-Awarnings", "-o"]);
        self.compile(rustc.with([&program, &self.file_for_tools()?]))?;
        Ok(Launch::of(program))
    }

    fn c_family(
        &self,
        language: ProgramLanguage,
        compilers: &[&str],
        copy: &str,
        flags: &[&str],
    ) -> Result<Launch, Phrase> {
        let program = self.scratch.join("program").with_extension(env::consts::EXE_EXTENSION);
        // A fused multiply and add would round differently from one processor to the next.
        let compiler = Launch::of(tool(language, compilers)?).with(flags).with(["-w", "-ffp-contract=off"]);
        let compiler = compiler.with(["-iquote"]).with([self.folder()]).with(["-o"]).with([&program]);
        self.compile(compiler.with([self.write(copy, &self.text()?)?]).with(["-lm"]))?;
        Ok(Launch::of(program))
    }

    fn bytes(&self) -> Result<Vec<u8>, Phrase> {
        fs::read(self.source).map_err(|error| cannot_read(self.source, &error))
    }

    pub fn text(&self) -> Result<String, Phrase> {
        let bytes = self.bytes()?;
        // A comment in a legacy encoding does no harm, and the compiler reports bad bytes in the code.
        if is_utf16(&bytes) { decode(&bytes) } else { Ok(decode_lossy(&bytes)) }
    }

    /// The source itself, or a copy in UTF-8: few tools read the UTF-16 that PowerShell's `>` writes.
    fn file_for_tools(&self) -> Result<PathBuf, Phrase> {
        if !is_utf16(&self.bytes()?) {
            return Ok(self.source.into());
        }
        self.write(&self.source.file_name().unwrap_or_default().to_string_lossy(), &self.text()?)
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf, Phrase> {
        let path = self.scratch.join(name);
        fs::write(&path, text).map_err(|error| cannot_write(&path, &error))?;
        Ok(path)
    }

    /// Returns what the compiler printed.
    fn compile(&self, compiler: Launch) -> Result<String, Phrase> {
        let patience = Duration::from_secs(COMPILE_SECONDS);
        let heard = listen(&compiler.within(self.scratch), patience, self.stop)?;
        let message = match heard.status {
            Some(status) if status.success() => return Ok(heard.text()),
            Some(_) if ["`main", "'Main'", "_main"].iter().any(|name| heard.text().contains(name)) => {
                phrase!(
                    "it does not compile. If it has only your function, paste that into what `overlap-lab code … --runnable --blank` writes"
                )
            }
            Some(_) => phrase!("it does not compile"),
            None => phrase!("compiling took more than the limit of {COMPILE_SECONDS} s", COMPILE_SECONDS),
        };
        let scratch = format!("{}{}", self.scratch.display(), std::path::MAIN_SEPARATOR);
        Err(quoting(message, &abridged(&heard.text().replace(&scratch, ""))))
    }
}

/// In UTF-16, each letter of the Latin alphabet comes with a zero byte.
fn is_utf16(bytes: &[u8]) -> bool {
    bytes.contains(&0)
}

fn tool(language: ProgramLanguage, names: &[&str]) -> Result<PathBuf, Phrase> {
    names.iter().find_map(|name| find(name)).ok_or_else(|| missing(language, names[0]))
}

fn missing(language: ProgramLanguage, tool: &str) -> Phrase {
    let language = language.name();
    phrase!("a {language} file needs {tool}, which is not installed, or not on the PATH", language, tool)
}

fn not_python(program: &Path) -> Phrase {
    let program = program.display();
    phrase!("a Python file needs Python 3, which {program} did not start", program)
}

fn only_a_store_link() -> Phrase {
    phrase!(
        "a Python file needs Python 3, but the python on the PATH is only a link to the Microsoft Store; install it from there or from python.org"
    )
}
