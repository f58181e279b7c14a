//! Keeps the last edited scene on disk, off the window's thread.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use crate::language::Phrase;
use crate::scene::Scene;
use crate::store::Store;

pub struct Autosave {
    /// `None` ends the worker.
    scenes: Sender<Option<Scene>>,
    troubles: Receiver<Phrase>,
    worker: Option<JoinHandle<()>>,
}

impl Autosave {
    pub fn new(store: Store) -> Self {
        let ((scenes, inbox), (outbox, troubles)) = (channel::<Option<Scene>>(), channel());
        let worker = thread::spawn(move || {
            let mut told = None;
            while let Ok(first) = inbox.recv() {
                let waiting: Vec<_> = [first].into_iter().chain(inbox.try_iter()).collect();
                let newest = waiting.iter().flatten().last();
                let trouble = newest.and_then(|scene| store.update(|_| scene.clone()).trouble);
                // A folder that cannot be written is worth saying once, not after every edit.
                if let Some(trouble) = trouble.filter(|trouble| told.as_ref() != Some(trouble)) {
                    outbox.send(told.insert(trouble).clone()).ok();
                }
                if waiting.contains(&None) {
                    break;
                }
            }
        });
        Self { scenes, troubles, worker: Some(worker) }
    }

    pub fn keep(&self, scene: Scene) {
        self.scenes.send(Some(scene)).ok();
    }

    pub fn trouble(&self) -> Option<Phrase> {
        self.troubles.try_recv().ok()
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.scenes.send(None).ok();
        self.worker.take().map(JoinHandle::join);
    }
}
