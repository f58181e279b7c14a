//! Edited scenes that have not been saved, a plain scene file each.
//!
//! A file is only ever written by the run that named it, so no running copy can displace another's work.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::file::{Store, Stored, not_kept};
use crate::export::open_file;
use crate::files::{create_folder, has_extension, write_atomically};
use crate::lab::Unsaved;
use crate::language::Phrase;
use crate::notation::Reader;
use crate::scene::Scene;

const FOLDER: &str = "unsaved";
const MOST_LISTED: usize = 12;

impl Store {
    fn unsaved_folder(&self) -> Result<PathBuf, Phrase> {
        Ok(self.folder()?.join(FOLDER))
    }

    /// Also makes it the last scene. Returns anything that the user should be told.
    pub fn keep_unsaved(&self, name: &str, scene: &Scene) -> Option<Phrase> {
        if let Err(cause) = self.write_unsaved(name, scene) {
            return Some(not_kept(cause));
        }
        self.update(|_| scene.clone()).trouble
    }

    fn write_unsaved(&self, name: &str, scene: &Scene) -> Result<(), Phrase> {
        let folder = self.unsaved_folder()?;
        create_folder(&folder)?;
        write_atomically(&folder.join(format!("{name}.toml")), |out| {
            out.write_all(scene.to_toml().as_bytes())
        })
    }

    /// Drops the entry of a scene that has been saved, and recent ones that hold the same.
    pub fn forget_unsaved(&self, name: &str, saved: &Scene) {
        let Ok(folder) = self.folder() else { return };
        let own = folder.join(FOLDER).join(format!("{name}.toml"));
        let last_kept = read(&own);
        // One that cannot be removed is only offered again.
        fs::remove_file(own).ok();
        let recent = self.unsaved_files().into_iter().take(MOST_LISTED).map(|(path, _)| path);
        for path in recent.filter(|path| read(path).as_ref() == Some(saved)) {
            fs::remove_file(path).ok();
        }
        let last = folder.join(Scene::FILE);
        if read(&last).is_some_and(|last| last == *saved || Some(last) == last_kept) {
            fs::remove_file(last).ok();
        }
    }

    /// Version 1 kept only the last scene. It joins the others before anything can replace it.
    pub fn adopt_last_scene(&self, name: &str) -> Option<Phrase> {
        let last = self.load::<Scene>();
        match last.value {
            Some(scene)
                if !self.unsaved_files().iter().any(|(path, _)| read(path).as_ref() == Some(&scene)) =>
            {
                self.write_unsaved(name, &scene).err().map(not_kept)
            }
            _ => last.trouble,
        }
    }

    /// The recent ones, newest first. Older ones stay in the folder, and open like any scene file.
    pub fn unsaved(&self) -> Vec<Unsaved> {
        let mut list: Vec<Unsaved> = Vec::new();
        // With a folder that cannot be written, the last scene could not be adopted.
        let last =
            self.folder().ok().map(|folder| folder.join(Scene::FILE)).filter(|_| !self.has_unsaved_folder());
        for (path, written) in self.unsaved_files().into_iter().chain(last.and_then(dated)) {
            if let Some(scene) = read(&path).filter(|scene| list.iter().all(|listed| listed.scene != *scene))
            {
                list.push(Unsaved { scene, age: written.elapsed().unwrap_or_default() });
            }
            if list.len() == MOST_LISTED {
                break;
            }
        }
        list
    }

    fn has_unsaved_folder(&self) -> bool {
        self.unsaved_folder().is_ok_and(|folder| folder.is_dir())
    }

    fn unsaved_files(&self) -> Vec<(PathBuf, SystemTime)> {
        let entries = self.unsaved_folder().ok().and_then(|folder| fs::read_dir(folder).ok());
        let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<_> = paths.filter(|path| has_extension(path, "toml")).filter_map(dated).collect();
        files.sort_by_key(|(path, written)| Reverse((*written, path.clone())));
        files
    }
}

fn dated(path: PathBuf) -> Option<(PathBuf, SystemTime)> {
    let written = fs::metadata(&path).and_then(|file| file.modified()).ok()?;
    Some((path, written))
}

fn read(path: &Path) -> Option<Scene> {
    open_file(path, &mut Reader::default()).ok().map(|opened| opened.scene)
}
