//! `render`: scenes to pictures, with no display.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::ArgMatches;

use super::console::{Console, Failure};
use super::flags::{chosen, flag_value};
use crate::export::{Export, Progress, is_a_pair, open, shadow_warning};
use crate::files::{FileIdentity, create_folder, expand_wildcards, has_extension, scene_files_in, within};
use crate::language::{Language, Phrase, excerpt, phrase};
use crate::notation::Reader;
use crate::picture::Theme;
use crate::scene::{Answer, Keyword, Layers, Opened, lessons};
use crate::views::{Background, Format, Scale, Style};

enum Destination {
    File(PathBuf),
    Folder(PathBuf),
}

struct Job {
    destination: Destination,
    format: Format,
    scale: Scale,
    theme: Option<Theme>,
    language: Option<Language>,
    show: Option<Layers>,
    answer: Option<Answer>,
    background: Background,
    /// Each file name that is taken, in lower case as some disks have it, and by which scene.
    written: HashMap<String, PathBuf>,
    /// The scenes that are files, which no picture may replace.
    inputs: HashSet<FileIdentity>,
    last_report: Instant,
}

pub fn run(matches: &ArgMatches, language: Option<Language>, console: &mut Console) -> Result<(), Failure> {
    let mut outcome = Ok(());
    let mut scenes = Vec::new();
    for argument in &arguments(matches) {
        console.warn(shadow_warning(argument));
        match scenes_in(argument) {
            Ok(found) => scenes.extend(found),
            Err(error) => outcome = reported(console, error),
        }
    }
    let output = matches.get_one::<PathBuf>("output").cloned().unwrap_or_default();
    let (destination, format) = destination(output, chosen(matches, "format")?, scenes.len())?;
    let mut job = Job {
        destination,
        format,
        scale: flag_value(matches, "scale", Scale::read)?.unwrap_or(Scale::ONE),
        theme: chosen(matches, "theme")?,
        language,
        show: flag_value(matches, "show", Layers::from_list)?,
        answer: chosen(matches, "answer")?,
        background: if matches.get_flag("transparent") { Background::Transparent } else { Background::Paper },
        written: HashMap::new(),
        inputs: scenes.iter().filter_map(|path| FileIdentity::of(path)).collect(),
        last_report: Instant::now(),
    };
    for (index, argument) in scenes.iter().enumerate() {
        match job.render(argument, console) {
            // The pictures are the result; a reader who has stopped listening to their names stops nothing.
            Ok(path) => {
                writeln!(console.out, "{}", path.display()).ok();
            }
            Err(error) => outcome = reported(console, error),
        }
        let (done, total) = (index + 1, scenes.len());
        if done < total {
            report_now_and_then(&mut job.last_report, console, || {
                phrase!("{done}/{total} scenes", "{done}/{total} 个场景")
            });
        }
    }
    outcome
}

fn arguments(matches: &ArgMatches) -> Vec<PathBuf> {
    let typed = matches.get_many::<PathBuf>("scene").into_iter().flatten();
    typed
        .flat_map(|typed| if is_a_pair(typed) { vec![typed.clone()] } else { expand_wildcards(typed) })
        .collect()
}

fn reported(console: &mut Console, error: Phrase) -> Result<(), Failure> {
    console.report(error);
    Err(Failure::Reported)
}

fn report_now_and_then(last: &mut Instant, console: &mut Console, progress: impl FnOnce() -> Phrase) {
    if last.elapsed() >= Duration::from_millis(700) {
        console.tell(&progress());
        *last = Instant::now();
    }
}

/// A folder stands for the scene files in it.
fn scenes_in(argument: &Path) -> Result<Vec<PathBuf>, Phrase> {
    if !argument.is_dir() || lessons::named(&argument.to_string_lossy()).is_some() {
        return Ok(vec![argument.into()]);
    }
    scene_files_in(argument)
}

fn destination(path: PathBuf, asked: Option<Format>, scenes: usize) -> Result<(Destination, Format), Phrase> {
    const OTHER_FILES: [&str; 11] =
        ["jpg", "jpeg", "webp", "bmp", "tif", "tiff", "pdf", "eps", "avif", "toml", "txt"];
    let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
    let shown = path.display();
    let named = if is_folder { None } else { Format::of(&path) };
    match (named, asked) {
        (Some(_), _) if scenes > 1 => Err(phrase!(
            "{scenes} scenes cannot share the one file {shown}; give a folder after -o",
            "{scenes} 个场景不能写进同一个文件 {shown}；请在 -o 后给出文件夹"
        )),
        (Some(format), Some(asked)) if format != asked => {
            let asked = asked.word();
            Err(phrase!(
                "--format {asked} contradicts the name {shown}",
                "--format {asked} 与文件名 {shown} 矛盾"
            ))
        }
        (Some(format), _) => Ok((Destination::File(path), format)),
        (None, _) if !is_folder && OTHER_FILES.iter().any(|extension| has_extension(&path, extension)) => {
            Err(phrase!(
                "cannot write {shown}: the formats are .png, .svg and .gif",
                "无法写入 {shown}：支持的格式是 .png、.svg 和 .gif"
            ))
        }
        (None, _) => Ok((Destination::Folder(path), asked.unwrap_or_default())),
    }
}

impl Job {
    fn render(&mut self, argument: &Path, console: &mut Console) -> Result<PathBuf, Phrase> {
        let mut reader = Reader::default();
        let Opened { mut scene, stem, preset, .. } = open(argument, &mut reader)?;
        let about = |cause| within(Path::new(&excerpt_of_pair(argument)), cause);
        console.warn(reader.rounding.map(about));
        reader.notes.into_iter().for_each(|note| console.note(about(note)));
        let path = self.path_for(argument, &stem).map_err(about)?;
        // These are choices about the figure, so the picture remembers them when it is reopened.
        (scene.theme, scene.show) = (self.theme.or(scene.theme), self.show.or(scene.show));
        scene.language = self.language.or(scene.language);
        if let Some(answer) = self.answer.filter(|&answer| answer != scene.answer()) {
            scene.answer = Some(answer);
        }
        let language = scene.language.unwrap_or(console.language);
        if preset.is_some() {
            lessons::translate_names(&mut scene.pair, language);
        }
        let style =
            Style { background: self.background, ..Style::new(scene.theme.unwrap_or_default(), language) };
        let export = Export::of_scene(scene, style, self.scale, self.format).map_err(about)?;
        console.warn(export.warning().map(about));
        if let Destination::Folder(folder) = &self.destination {
            create_folder(folder)?;
        }
        export.save(&path, &mut |Progress { done, total }| {
            report_now_and_then(&mut self.last_report, console, || {
                phrase!("{stem}: frame {done}/{total}", "{stem}：第 {done}/{total} 帧")
            });
        })?;
        self.written.insert(name_key(&path), argument.into());
        Ok(path)
    }

    fn path_for(&self, argument: &Path, stem: &str) -> Result<PathBuf, Phrase> {
        let path = match &self.destination {
            Destination::File(path) => path.clone(),
            Destination::Folder(folder) => self.path_in(folder, argument, stem),
        };
        let shown = path.display();
        if let Some(other) = self.written.get(&name_key(&path)).map(|other| excerpt_of_pair(other)) {
            Err(phrase!(
                "{shown} has already been written from {other}; rename one of the two",
                "{shown} 已由 {other} 写出；请给其中一个改名"
            ))
        } else if FileIdentity::of(&path).is_some_and(|file| self.inputs.contains(&file)) {
            Err(phrase!(
                "{shown} is itself one of the scenes, and would be overwritten; give another place after -o",
                "{shown} 本身也是输入的场景之一，会被覆盖；请在 -o 后给出别的位置"
            ))
        } else {
            Ok(path)
        }
    }

    fn path_in(&self, folder: &Path, argument: &Path, stem: &str) -> PathBuf {
        let named = |stem: &str| folder.join(format!("{stem}.{}", self.format.word()));
        let mut path = named(stem);
        // A pair has no name of its own to keep, so pairs are numbered.
        let mut number = 1;
        while is_a_pair(argument) && self.written.contains_key(&name_key(&path)) {
            number += 1;
            path = named(&format!("{stem}-{number}"));
        }
        path
    }
}

fn name_key(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A path is shown whole; a pair may be very long.
fn excerpt_of_pair(argument: &Path) -> String {
    if is_a_pair(argument) { excerpt(&argument.to_string_lossy()) } else { argument.display().to_string() }
}
