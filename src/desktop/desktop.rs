//! The clipboard, file dialogs, and work that is too slow for a frame.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::thread::{self, JoinHandle};

use macroquad::input::{KeyCode, is_key_down};

use super::app::Notice;
use crate::export::Pixels;
use crate::language::{Phrase, phrase};

#[derive(Default)]
pub struct Desktop {
    /// X11 serves what was copied only while this lives.
    clipboard: Option<arboard::Clipboard>,
    to_copy: Option<String>,
    jobs: Vec<JoinHandle<Notice>>,
}

fn no_clipboard(error: arboard::Error) -> Phrase {
    match error {
        arboard::Error::ContentNotAvailable => {
            Phrase::fixed("the clipboard holds no text", "剪贴板里没有文本")
        }
        _ => phrase!("the clipboard cannot be used: {error}", "无法使用剪贴板：{error}"),
    }
}

impl Desktop {
    fn clipboard(&mut self) -> Result<&mut arboard::Clipboard, Phrase> {
        let clipboard =
            self.clipboard.take().map_or_else(arboard::Clipboard::new, Ok).map_err(no_clipboard)?;
        Ok(self.clipboard.insert(clipboard))
    }

    pub fn copy(&mut self, text: String) {
        self.to_copy = Some(text);
    }

    pub fn paste(&mut self) -> Result<String, Phrase> {
        self.to_copy.clone().map_or_else(|| self.clipboard()?.get_text().map_err(no_clipboard), Ok)
    }

    pub fn copy_picture(
        &mut self,
        draw: impl FnOnce() -> Result<Pixels, Phrase> + Send + 'static,
    ) -> Result<(), Phrase> {
        self.clipboard()?;
        self.start(move || {
            let Pixels { width, height, rgba } = draw()?;
            let image =
                arboard::ImageData { width: width as usize, height: height as usize, bytes: rgba.into() };
            arboard::Clipboard::new()
                .and_then(|mut clipboard| clipboard.set_image(image))
                .map_err(no_clipboard)?;
            Ok(Notice::Done(Phrase::fixed("Copied the picture", "已复制图片")))
        });
        Ok(())
    }

    pub fn start(&mut self, job: impl FnOnce() -> Result<Notice, Phrase> + Send + 'static) {
        self.jobs.push(thread::spawn(|| job().unwrap_or_else(Notice::Trouble)));
    }

    pub fn is_working(&self) -> bool {
        !self.jobs.is_empty() || self.to_copy.is_some()
    }

    /// What a job that has ended has to say.
    pub fn poll(&mut self) -> Option<Notice> {
        // macroquad's own UI blanks the clipboard on every frame that Ctrl+C or Ctrl+X is down.
        if let Some(text) = self.to_copy.take_if(|_| !is_key_down(KeyCode::C) && !is_key_down(KeyCode::X))
            && let Err(trouble) =
                self.clipboard().and_then(|clipboard| clipboard.set_text(text).map_err(no_clipboard))
        {
            return Some(Notice::Trouble(trouble));
        }
        let finished = self.jobs.iter().position(JoinHandle::is_finished)?;
        let failed = Notice::Trouble(Phrase::fixed("the picture could not be made", "无法生成图片"));
        Some(self.jobs.remove(finished).join().unwrap_or(failed))
    }
}

impl Drop for Desktop {
    /// A picture that is being saved is finished, even if the window closes.
    fn drop(&mut self) {
        self.jobs.drain(..).for_each(|job| drop(job.join()));
    }
}

/// Shows the system's dialog without holding up the window. It answers `None` both for Cancel
/// and where there is no such dialog.
pub fn choose_file(
    show: impl FnOnce(rfd::FileDialog) -> Option<PathBuf> + Send + 'static,
) -> Receiver<Option<PathBuf>> {
    let (sender, receiver) = channel();
    thread::spawn(move || sender.send(show(rfd::FileDialog::new())));
    receiver
}

/// Where a quick save tries: the current folder, then Pictures.
pub fn quick_save_folders() -> Vec<PathBuf> {
    let pictures = directories::UserDirs::new()
        .map(|user| user.picture_dir().map_or_else(|| user.home_dir().join("Pictures"), Into::into));
    std::env::current_dir().into_iter().chain(pictures).collect()
}
