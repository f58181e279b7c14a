//! `render`: scenes to pictures and web pages, with no display.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::ArgMatches;

use super::console::{Console, Failure};
use super::destination::{Destination, destination, is_a_page};
use super::flags::{chosen, flag_value};
use super::level;
use super::remarks::{conventions, open_with_no_guess};
use crate::geometry::YAxis;
use crate::lab::file_stem;
use crate::language::{Language, Phrase, excerpt, phrase};
use crate::lessons::course;
use crate::lessons::course::Opened;
use crate::platform::files::{
    FileIdentity, create_folder, expand_wildcards, is_a_pair, save_script, scene_files_in, shadow_warning,
    sort_as_people_do, within, write_atomically,
};
use crate::render::export::{
    Export, Progress, QUESTION_WIDTH, SCRIPT_NAME, page, picture_beside, script_line, worksheet,
};
use crate::render::views::{Background, Format, Scale, Style};
use crate::scene::level::Request;
use crate::scene::notation::{Conventions, Reader};
use crate::scene::{Answer, Layers, Theme};

struct Job {
    destination: Destination,
    format: Format,
    scale: Scale,
    theme: Option<Theme>,
    language: Option<Language>,
    show: Option<Layers>,
    answer: Option<Answer>,
    conventions: Conventions,
    /// For the scenes that are levels.
    request: Request,
    y_axis: Option<YAxis>,
    background: Background,
    /// Which scene has taken each file name. The names are in lower case, because some disks ignore case.
    written: HashMap<String, PathBuf>,
    /// The scenes that are files, which no picture may replace.
    inputs: HashSet<FileIdentity>,
    /// The figures of a page, which is written last.
    gathered: Vec<Export>,
    last_report: Instant,
}

pub fn run(matches: &ArgMatches, language: Option<Language>, console: &mut Console) -> Result<(), Failure> {
    let output = matches.get_one::<PathBuf>("output").cloned().unwrap_or_default();
    let mut outcome = Ok(());
    let mut scenes = Vec::new();
    for argument in &arguments(matches) {
        console.warn(shadow_warning(argument));
        match scenes_in(argument) {
            Ok(mut found) => {
                if is_a_page(&output) {
                    sort_as_people_do(&mut found);
                }
                scenes.extend(found);
            }
            Err(error) => outcome = reported(console, error),
        }
    }
    let (destination, format) = destination(output, chosen(matches, "format")?, scenes.len())?;
    if format.is_live() {
        refuse_flags_for_pictures(matches)?;
    }
    let mut job = Job {
        destination,
        format,
        scale: flag_value(matches, "scale", Scale::read)?.unwrap_or(Scale::ONE),
        theme: chosen(matches, "theme")?,
        language,
        show: flag_value(matches, "show", Layers::from_list)?,
        answer: chosen(matches, "answer")?,
        conventions: conventions(matches)?,
        request: level::request(matches)?,
        y_axis: chosen(matches, "y-axis")?,
        background: if matches.get_flag("transparent") { Background::Transparent } else { Background::Paper },
        written: HashMap::new(),
        inputs: scenes.iter().filter_map(|path| FileIdentity::of(path)).collect(),
        gathered: Vec::new(),
        last_report: Instant::now(),
    };
    if let Some(shared) = job.shared_file() {
        job.check_that_it_is_free(&shared)?;
    }
    for (index, argument) in scenes.iter().enumerate() {
        if let Err(error) = job.render(argument, console) {
            outcome = reported(console, error);
        }
        let (done, total) = (index + 1, scenes.len());
        if done < total {
            report_now_and_then(&mut job.last_report, console, || {
                phrase!("{done}/{total} scenes", done, total)
            });
        }
    }
    job.write_shared_file(console)?;
    outcome
}

fn refuse_flags_for_pictures(matches: &ArgMatches) -> Result<(), Phrase> {
    if matches.contains_id("scale") {
        Err(phrase!("--scale is for pictures; a live figure fits its column, and is sharp on any screen"))
    } else if matches.get_flag("transparent") {
        Err(phrase!(
            "--transparent is for pictures; a live figure has a background, light or dark as its page is"
        ))
    } else {
        Ok(())
    }
}

/// The files are what matters, so they are still written after standard output has been closed.
fn announce(path: &Path, console: &mut Console) {
    writeln!(console.out, "{}", path.display()).ok();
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
    if !argument.is_dir() || course::named(&argument.to_string_lossy()).is_some() {
        return Ok(vec![argument.into()]);
    }
    scene_files_in(argument)
}

impl Job {
    fn render(&mut self, argument: &Path, console: &mut Console) -> Result<(), Phrase> {
        let mut reader = Reader::under(self.conventions);
        let opened =
            level::settle(open_with_no_guess(argument, &mut reader)?, argument, &self.request, &mut reader)?;
        let stem = file_stem(&opened, self.answer.unwrap_or(opened.scene.answer()));
        let Opened { mut scene, preset, .. } = opened;
        let about = |cause| within(Path::new(&excerpt_of_pair(argument)), cause);
        console.warn(reader.rounding.map(about));
        reader.notes.into_iter().for_each(|note| console.note(about(note)));
        let path = self.path_for(argument, &stem).map_err(about)?;
        // These are choices about the figure, so the picture remembers them when it is reopened.
        (scene.theme, scene.show) = (self.theme.or(scene.theme), self.show.or(scene.show));
        scene = scene.with_y_axis(self.y_axis);
        scene.language = self.language.or(scene.language);
        if let Some(answer) = self.answer.filter(|&answer| answer != scene.answer()) {
            scene.answer = Some(answer);
        }
        let language = scene.language.unwrap_or(console.language);
        if preset.is_some() {
            course::translate_names(&mut scene.bodies, language);
        }
        let mut style =
            Style { background: self.background, ..Style::new(scene.theme.unwrap_or_default(), language) };
        if self.answer.is_some() && matches!(self.destination, Destination::Page(_)) {
            // The still of a pass would answer for its start, and not for the move that was asked about.
            (style.width, scene.animation) = (QUESTION_WIDTH, None);
        }
        let export = Export::of_scene(scene, style, self.scale, self.format).map_err(about)?;
        console.warn(export.warning().map(about));
        match &self.destination {
            Destination::File(_) => {}
            Destination::Folder(folder) => create_folder(folder)?,
            Destination::Page(_) => {
                self.gathered.push(export);
                return Ok(());
            }
        }
        export.save(&path, &mut |Progress { done, total }| {
            report_now_and_then(&mut self.last_report, console, || {
                phrase!("{stem}: frame {done}/{total}", stem, done, total)
            });
        })?;
        for file in self.files_of(&path) {
            self.written.insert(name_key(&file), argument.into());
            announce(&file, console);
        }
        Ok(())
    }

    /// All that is written for the scene whose file this is.
    fn files_of(&self, path: &Path) -> Vec<PathBuf> {
        if self.format == Format::Embed { vec![picture_beside(path), path.into()] } else { vec![path.into()] }
    }

    /// The page, or the script of the snippets.
    fn shared_file(&self) -> Option<PathBuf> {
        match &self.destination {
            Destination::Page(path) => Some(path.clone()),
            Destination::Folder(folder) if self.format == Format::Embed => Some(folder.join(SCRIPT_NAME)),
            _ => None,
        }
    }

    /// If no scene could be read, an existing file is left as it is.
    fn write_shared_file(&self, console: &mut Console) -> Result<(), Phrase> {
        let Some(path) = self.shared_file() else { return Ok(()) };
        if !self.gathered.is_empty() {
            let title = path.file_stem().unwrap_or_default().to_string_lossy();
            let html = if self.answer.is_some() {
                worksheet(&self.gathered, &title)
            } else {
                page(&self.gathered, &title)
            };
            write_atomically(&path, |out| out.write_all(html.as_bytes()))?;
            announce(&path, console);
        } else if !self.written.is_empty() {
            save_script(&path)?;
            announce(&path, console);
            let line = script_line();
            console.note(phrase!("add this line to your page, once: {line}", line));
        }
        Ok(())
    }

    fn path_for(&self, argument: &Path, stem: &str) -> Result<PathBuf, Phrase> {
        let path = match &self.destination {
            Destination::File(path) | Destination::Page(path) => path.clone(),
            Destination::Folder(folder) => self.path_in(folder, argument, stem),
        };
        for file in self.files_of(&path) {
            self.check_that_it_is_free(&file)?;
        }
        Ok(path)
    }

    fn check_that_it_is_free(&self, path: &Path) -> Result<(), Phrase> {
        let shown = path.display();
        if let Some(other) = self.written.get(&name_key(path)).map(|other| excerpt_of_pair(other)) {
            Err(phrase!("{shown} has already been written from {other}; rename one of the two", shown, other))
        } else if FileIdentity::of(path).is_some_and(|file| self.inputs.contains(&file)) {
            Err(phrase!(
                "{shown} is itself one of the scenes, and would be overwritten; give another place after -o",
                shown
            ))
        } else {
            Ok(())
        }
    }

    fn path_in(&self, folder: &Path, argument: &Path, stem: &str) -> PathBuf {
        let named = |stem: &str| folder.join(format!("{stem}.{}", self.format.extension()));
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
