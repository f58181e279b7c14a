//! Turns each gettext file in assets/translations into a table that `phrase!` reads as it is compiled.
//! It makes tables of the programming languages in assets/code too.
//! It also tells the source whether this is a release build, and gives a Windows program its icon.

#[path = "build/code_folders.rs"]
mod code_folders;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

const FOLDER: &str = "assets/translations";
const ICON: &str = "assets/icon/overlap-lab.ico";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rustc-check-cfg=cfg(release_build)");
    if env::var("PROFILE")? == "release" {
        println!("cargo::rustc-cfg=release_build");
    }
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        embed_icon();
    }
    code_folders::write_tables(Path::new(&env::var("OUT_DIR")?))?;
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut files =
        fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<PathBuf>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "po"));
    files.sort();
    let mut tables = String::new();
    for file in &files {
        let code = file.file_stem().unwrap_or_default().to_string_lossy();
        writeln!(tables, "Catalogue {{ code: {code:?}, entries: &{:?} }},", entries(file)?)?;
    }
    let source = format!("pub const CATALOGUES: [Catalogue; {}] = [{tables}];", files.len());
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogues.rs"), source)?)
}

/// The resource compiler comes with the linker. The program is of use without an icon, so a failure only warns.
fn embed_icon() {
    println!("cargo::rerun-if-changed={ICON}");
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(ICON).set("ProductName", "Overlap Lab").set("FileDescription", "Overlap Lab");
    if let Err(error) = resource.compile() {
        println!("cargo::warning=the .exe has no icon, since the resource compiler did not run: {error}");
    }
}

/// The English, its context and the translation, sorted for a binary search. Unfinished ones are left out.
fn entries(file: &Path) -> Result<Vec<[String; 3]>, String> {
    let catalogue = polib::po_file::parse(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let finished = catalogue.messages().filter(|message| message.is_translated() && !message.is_fuzzy());
    let mut entries: Vec<[String; 3]> = finished
        .map(|message| {
            [message.msgid(), message.msgctxt().unwrap_or_default(), message.msgstr().unwrap_or_default()]
        })
        .map(|entry| entry.map(String::from))
        .collect();
    entries.sort();
    Ok(entries)
}
