//! Keeps unsaved scenes on disk, off the window's thread.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use crate::lab::UnsavedName;
use crate::language::Phrase;
use crate::scene::Scene;
use crate::store::Store;

enum Task {
    Keep(UnsavedName, Scene),
    Forget(UnsavedName, Scene),
    /// Answers when all that came before is done.
    Reply(Sender<()>),
}

pub struct Autosave {
    tasks: Sender<Task>,
    troubles: Receiver<Phrase>,
}

impl Autosave {
    /// `run` tells this run's files from every other's.
    pub fn new(store: Store, run: String) -> Self {
        let ((tasks, inbox), (outbox, troubles)) = (channel(), channel());
        thread::spawn(move || work(&store, &run, &inbox, &outbox));
        Self { tasks, troubles }
    }

    pub fn keep(&self, name: UnsavedName, scene: Scene) {
        self.tasks.send(Task::Keep(name, scene)).ok();
    }

    pub fn forget(&self, name: UnsavedName, scene: Scene) {
        self.tasks.send(Task::Forget(name, scene)).ok();
    }

    pub fn wait(&self) {
        let (reply, replied) = channel();
        self.tasks.send(Task::Reply(reply)).ok();
        replied.recv().ok();
    }

    pub fn trouble(&self) -> Option<Phrase> {
        self.troubles.try_recv().ok()
    }
}

fn work(store: &Store, run: &str, inbox: &Receiver<Task>, troubles: &Sender<Phrase>) {
    let file_name = |name: UnsavedName| format!("{run}-{}-{}", name.lesson as usize, name.serial);
    let mut has_told = false;
    while let Ok(first) = inbox.recv() {
        let mut waiting = [first].into_iter().chain(inbox.try_iter()).peekable();
        while let Some(task) = waiting.next() {
            match task {
                // A scrub makes a scene each frame, and only the newest matters.
                Task::Keep(name, _) if matches!(waiting.peek(), Some(Task::Keep(next, _)) if *next == name) =>
                    {}
                Task::Keep(name, scene) => {
                    let trouble = store.keep_unsaved(&file_name(name), &scene);
                    // A folder that cannot be written is worth saying once, not after every edit.
                    let is_news = !std::mem::replace(&mut has_told, trouble.is_some());
                    if let Some(trouble) = trouble.filter(|_| is_news) {
                        troubles.send(trouble).ok();
                    }
                }
                Task::Forget(name, scene) => store.forget_unsaved(&file_name(name), &scene),
                Task::Reply(reply) => {
                    reply.send(()).ok();
                }
            }
        }
    }
}
