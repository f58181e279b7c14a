//! Turns each folder of assets/code into Rust, so that the program parses nothing when it runs.
//! src/scene/code_language.rs and src/lessons/listings/folder.rs declare the types and include the tables.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use toml::de::{DeTable, DeValue};

const FOLDER: &str = "assets/code";

type Fallible<T> = Result<T, Box<dyn Error>>;

/// A language's place in the menus, and its row in each table as Rust source.
struct Rows {
    order: u32,
    variant: String,
    description: String,
    style: String,
    starter: String,
    log: String,
}

pub fn write_tables(out: &Path) -> Fallible<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut languages = Vec::new();
    for folder in entries(Path::new(FOLDER))?.iter().filter(|entry| entry.is_dir()) {
        let file = folder.join("language.toml");
        languages.push(rows(folder, &file).map_err(|error| format!("{}: {error}", file.display()))?);
    }
    languages.sort_by_key(|rows| rows.order);

    let count = languages.len();
    let column = |cell: fn(&Rows) -> String| languages.iter().map(cell).collect::<Vec<_>>().join(",\n");
    let variants = column(|rows| rows.variant.clone());
    let all = column(|rows| format!("Self::{}", rows.variant));
    let descriptions = column(|rows| rows.description.clone());
    let names = format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n\
         pub enum CodeLanguage {{ {variants} }}\n\
         impl CodeLanguage {{ pub const ALL: [Self; {count}] = [{all}]; }}\n\
         static DESCRIPTIONS: [Description; {count}] = [{descriptions}];"
    );
    // The starters and the lines to print have tables of their own, so that the page's script can leave them out.
    let (styles, starters) = (column(|rows| rows.style.clone()), column(|rows| rows.starter.clone()));
    let logs = column(|rows| rows.log.clone());
    let folders = format!(
        "static FOLDERS: [Folder; {count}] = [{styles}];\n\
         static STARTERS: [Option<Starter>; {count}] = [{starters}];\n\
         static LINES_TO_PRINT: [&str; {count}] = [{logs}];"
    );
    fs::write(out.join("code_languages.rs"), names)?;
    Ok(fs::write(out.join("code_folders.rs"), folders)?)
}

fn rows(folder: &Path, file: &Path) -> Fallible<Rows> {
    let source = fs::read_to_string(file)?;
    let root = DeValue::Table(DeTable::parse(&source)?.into_inner());
    let keyword = folder.file_name().unwrap_or_default().to_string_lossy();
    let (name, comment, keywords) = (text(&root, "name")?, text(&root, "comment")?, text(&root, "keywords")?);
    let (aliases, extensions) = (texts(&root, "aliases")?, texts(&root, "extensions")?);
    let listings = listings(folder, extensions.first().ok_or("`extensions` is empty")?)?;
    let widest_line = number(&root, "widest_line")?;
    let starter = root.get("starter").map(|table| starter(folder, table.get_ref())).transpose()?;
    let has_starter = starter.is_some();
    Ok(Rows {
        order: number(&root, "order")?,
        variant: text(&root, "variant")?.into(),
        description: format!(
            "Description {{ keyword: {keyword:?}, name: {name:?}, aliases: &{aliases:?}, \
             extensions: &{extensions:?}, comment: {comment:?}, has_starter: {has_starter} }}"
        ),
        style: format!(
            "Folder {{ keywords: {keywords:?}, #[cfg(test)] widest_line: {widest_line}, listings: &{listings:?} }}"
        ),
        starter: starter.map_or("None".into(), |starter| format!("Some({starter})")),
        log: format!("{:?}", read(&folder.join("log.txt"))?),
    })
}

/// The name and the text of each file that has this extension.
fn listings(folder: &Path, extension: &str) -> Fallible<Vec<(String, String)>> {
    let mut files = entries(folder)?;
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    let name = |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    files.iter().map(|file| Ok((name(file), read(file)?))).collect()
}

fn starter(folder: &Path, table: &DeValue) -> Fallible<String> {
    let passing = |key| -> Fallible<String> {
        let [parameters, passed, unpacked] =
            ["parameters", "passed", "unpacked"].map(|name| text(value(table, key)?, name));
        Ok(format!(
            "Passing {{ parameters: {:?}, passed: {:?}, unpacked: {:?} }}",
            parameters?, passed?, unpacked?
        ))
    };
    let templates = |prefix| -> Fallible<String> {
        let [blank, answering] =
            ["blank", "loop"].map(|name| read(&folder.join(format!("{prefix}{name}.txt"))));
        Ok(format!("Templates {{ blank: {:?}, answering: {:?} }}", blank?, answering?))
    };
    let (naming, mover) = (text(table, "naming")?, text(table, "mover")?);
    let (numbers, polygon) = (passing("numbers")?, passing("polygon")?);
    let (overlap, moving) = (templates("")?, templates("move_")?);
    Ok(format!(
        "Starter {{ naming: Naming::{naming}, mover: {mover:?}, numbers: {numbers}, polygon: {polygon}, \
         overlap: {overlap}, moving: {moving} }}"
    ))
}

fn entries(folder: &Path) -> Fallible<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Fallible<Vec<_>>>()?;
    entries.sort();
    Ok(entries)
}

/// Git on Windows may have changed the ends of the lines.
fn read(file: &Path) -> Fallible<String> {
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    Ok(text.replace("\r\n", "\n"))
}

fn value<'a>(table: &'a DeValue<'a>, key: &str) -> Fallible<&'a DeValue<'a>> {
    Ok(table.get(key).ok_or(format!("`{key}` is missing"))?.get_ref())
}

fn text<'a>(table: &'a DeValue<'a>, key: &str) -> Fallible<&'a str> {
    Ok(value(table, key)?.as_str().ok_or(format!("`{key}` must be a string"))?)
}

fn texts<'a>(table: &'a DeValue<'a>, key: &str) -> Fallible<Vec<&'a str>> {
    let items = value(table, key)?.as_array();
    let texts = items.and_then(|items| items.iter().map(|item| item.get_ref().as_str()).collect());
    Ok(texts.ok_or(format!("`{key}` must be a list of strings"))?)
}

fn number(table: &DeValue, key: &str) -> Fallible<u32> {
    Ok(value(table, key)?.as_integer().ok_or(format!("`{key}` must be a whole number"))?.as_str().parse()?)
}
