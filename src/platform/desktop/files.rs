//! The effects that read or write the user's files.

use std::fs;
use std::path::{Path, PathBuf};

use crate::lab::{ChosenLevel, Destination, Found, Outcome, OwnLesson, Replace, Shot, ShotOf};
use crate::language::{Phrase, phrase};
use crate::platform::files::{
    Content, create_folder, decode, holds_a_log, open_file, read_file, save_script, scene_files_in,
    sort_as_people_do, within, write_atomically,
};
use crate::render::export::{Export, SCRIPT, SCRIPT_NAME, picture_beside};
use crate::render::views::Format;
use crate::scene::Scene;
use crate::scene::level::{Level, Request};
use crate::scene::notation::Reader;

pub fn locate(typed: &Path) -> Outcome {
    let path = match (typed.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => std::path::absolute(typed).unwrap_or_else(|_| typed.into()),
    };
    let found = match fs::metadata(&path) {
        Ok(there) if there.is_dir() => Found::Folder,
        Ok(_) => Found::File,
        // The folder does not exist yet, and the file will go inside it.
        Err(_) if path.to_string_lossy().ends_with(std::path::is_separator) => Found::Folder,
        Err(_) if would_replace_a_neighbour(&path) => Found::Neighbour,
        Err(_) => Found::Nothing,
    };
    Outcome::Located(path, found)
}

/// The snippets of a folder share the script, so our own copy of it may be replaced without asking.
fn would_replace_a_neighbour(snippet: &Path) -> bool {
    let script = snippet.with_file_name(SCRIPT_NAME);
    let is_ours = || script.is_file() && fs::read(&script).is_ok_and(|bytes| bytes == SCRIPT.as_bytes());
    Format::of(snippet) == Some(Format::Html)
        && (picture_beside(snippet).exists() || script.exists() && !is_ours())
}

pub fn open(path: &Path) -> Result<Outcome, Phrase> {
    if holds_a_log(path) {
        return Ok(Outcome::LogFound(path.into()));
    }
    let mut reader = Reader::default();
    let opened = match read_file(path, &mut reader)? {
        Content::Scene(opened) => opened,
        Content::Level(level) => {
            return Ok(Outcome::LevelOpened(Box::new(guess_at(level, path, &Request::default())?)));
        }
    };
    Ok(Outcome::Opened {
        opened,
        warning: reader.rounding.into_iter().chain(reader.notes).take(3).reduce(Phrase::above),
    })
}

/// What the request leaves open is guessed, since the window shows the guess and lets the user change it.
pub fn guess_at(level: Level, path: &Path, request: &Request) -> Result<ChosenLevel, Phrase> {
    let chosen = request
        .or_guessed(&level)
        .and_then(|choices| ChosenLevel::new(level.into(), choices, Some(path.into())));
    chosen.map_err(|cause| within(path, cause))
}

pub fn open_folder(folder: &Path) -> Result<(OwnLesson, Option<Phrase>), Phrase> {
    open_as_lesson(folder, scene_files_in(folder)?)
}

/// A scene that cannot be read is left out, and the warning says why.
pub fn open_as_lesson(folder: &Path, mut files: Vec<PathBuf>) -> Result<(OwnLesson, Option<Phrase>), Phrase> {
    let (count, most) = (files.len(), OwnLesson::MOST_SCENES);
    if count > most {
        let cause = phrase!("{count} scenes are more than a lesson's limit of {most}", count, most);
        return Err(within(folder, cause));
    }
    sort_as_people_do(&mut files);
    let (mut scenes, mut troubles) = (Vec::new(), Vec::new());
    for file in files {
        let mut reader = Reader::default();
        let file = std::path::absolute(&file).unwrap_or(file);
        let opened = read_file(&file, &mut reader).and_then(|content| match content {
            Content::Scene(opened) => Ok(*opened),
            Content::Level(level) => {
                if Request::default().settled(&level).is_err() {
                    troubles.push(within(
                        &file,
                        phrase!("what is solid was guessed; open it by itself to choose"),
                    ));
                }
                guess_at(level, &file, &Request::default()).map(|chosen| chosen.opened)
            }
        });
        match opened {
            Ok(opened) => scenes.push(opened),
            Err(cause) => troubles.push(phrase!("Left out: {cause}", cause)),
        }
        troubles.extend(reader.rounding);
    }
    let more = troubles.len().saturating_sub(3);
    troubles.truncate(3);
    troubles.extend((more > 0).then(|| phrase!("…and {more} more", more)));
    let warning = troubles.into_iter().reduce(Phrase::above);
    if scenes.is_empty() {
        return Err(warning.unwrap_or_default());
    }
    let whole = fs::canonicalize(folder).unwrap_or(folder.into());
    let title = whole.file_name().unwrap_or(whole.as_os_str()).display().to_string();
    Ok((OwnLesson { title, scenes }, warning))
}

/// A scene that goes back into its own file keeps the file's comments and order.
pub fn save_scene(path: PathBuf, scene: &Scene, replace: &Replace) -> Result<Outcome, Phrase> {
    let on_disk = open_file(&path, &mut Reader::default()).ok().map(|opened| opened.scene);
    if let Replace::Only(expected) = replace
        && path.exists()
        && on_disk.as_ref() != Some(expected)
    {
        return Ok(Outcome::FileChanged(path));
    }
    let is_its_own = matches!(replace, Replace::Only(_));
    let old_text = is_its_own.then(|| decode(&fs::read(&path).ok()?).ok()).flatten();
    let text = old_text.map_or_else(|| scene.to_toml(), |old| scene.to_toml_over(&old));
    create_folder_for(&path)?;
    write_atomically(&path, |out| out.write_all(text.as_bytes()))?;
    Ok(Outcome::SceneSaved(path, Box::new(scene.clone())))
}

pub fn write_starter(path: PathBuf, text: &str) -> Result<Outcome, Phrase> {
    create_folder_for(&path)?;
    write_atomically(&path, |out| out.write_all(text.as_bytes()))?;
    Ok(Outcome::StarterWritten(path))
}

pub fn save_log(path: &Path, text: &str) -> Result<Outcome, Phrase> {
    create_folder_for(path)?;
    write_atomically(path, |out| out.write_all(text.as_bytes()))?;
    let path = path.display();
    Ok(Outcome::Done(phrase!("Saved {path}", path)))
}

/// A typed path has no New Folder button.
fn create_folder_for(file: &Path) -> Result<(), Phrase> {
    create_folder(file.parent().unwrap_or(Path::new("")))
}

pub fn export(Shot { subject, scale, format }: Shot) -> Result<Export, Phrase> {
    match subject {
        ShotOf::Figure { scene, analysis, style, moment } => {
            Export::of_analysed(*scene, analysis, style, moment, scale, format)
        }
        ShotOf::Film(scenes, style) => Export::of_film(scenes, style, scale),
        ShotOf::Game(picture) => Export::of_picture(picture, scale),
    }
}

pub fn save_picture(shot: Shot, destination: Destination) -> Result<Outcome, Phrase> {
    let format = shot.format;
    let export = export(shot)?;
    let path = match destination {
        Destination::File(path) => {
            create_folder_for(&path)?;
            export.save(&path, &mut |_| {})?;
            if format == Format::Embed {
                save_script(&path.with_file_name(SCRIPT_NAME))?;
            }
            path
        }
        Destination::NewName(stem) => export.save_quickly(&quick_save_folders(), &stem)?,
    };
    let path = path.display();
    match export.warning() {
        Some(warning) => Err(phrase!("Saved {path}, but {warning}", path, warning)),
        None => Ok(Outcome::Done(phrase!("Saved {path}", path))),
    }
}

/// Where a quick save tries: the current folder, then Pictures.
fn quick_save_folders() -> Vec<PathBuf> {
    let pictures = directories::UserDirs::new()
        .map(|user| user.picture_dir().map_or_else(|| user.home_dir().join("Pictures"), Into::into));
    std::env::current_dir().into_iter().chain(pictures).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::{Effect, ExportChoice, FirstScreen, Lab, Message, Start};
    use crate::lessons::course;
    use crate::lessons::course::Opened;

    fn exporting_a_snippet() -> Lab {
        let opened = Opened::of_preset(course::named("rects").unwrap());
        let mut lab = Lab::new(FirstScreen::Scene(Box::new(opened)), Start::default());
        lab.update(Message::ChooseForExport(ExportChoice::Format(Format::Embed)));
        lab.update(Message::SavePicture);
        lab
    }

    /// Returns whether anything was saved.
    fn carry_out(lab: &mut Lab, message: Message) -> bool {
        match lab.update(message).pop() {
            Some(Effect::Locate(path)) => carry_out(lab, Message::Outcome(locate(&path))),
            Some(Effect::SavePicture(shot, destination)) => save_picture(shot, destination).is_ok(),
            _ => false,
        }
    }

    fn chosen(path: PathBuf) -> Message {
        Message::Outcome(Outcome::FileChosen(path))
    }

    #[test]
    fn a_snippet_replaces_none_of_its_three_files_unasked() {
        for name in ["a.html", "a.svg", SCRIPT_NAME] {
            let (folder, mut lab) = (tempfile::tempdir().unwrap(), exporting_a_snippet());
            let mine = folder.path().join(name);
            fs::write(&mine, "mine").unwrap();
            assert!(!carry_out(&mut lab, chosen(folder.path().join("a.html"))), "{name}");
            assert_eq!(fs::read_to_string(&mine).unwrap(), "mine");
            assert!(carry_out(&mut lab, Message::EnterPath), "{name}");
            assert_ne!(fs::read_to_string(&mine).unwrap(), "mine");
        }
    }

    #[test]
    fn snippets_share_the_script_with_no_question() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["a.html", "b"] {
            assert!(carry_out(&mut exporting_a_snippet(), chosen(folder.path().join(name))));
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);
        assert!(fs::read_to_string(folder.path().join("b.html")).unwrap().contains("<img src=\"b.svg\""));
    }
}
