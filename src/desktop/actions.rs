//! What keys and buttons ask for.

use std::path::{Path, PathBuf};

use super::app::{App, Dialog, Mode, Notice, Playback, Side};
use super::desktop::quick_save_folders;
use super::play::GameAction;
use crate::editor::{Command, Input};
use crate::export::{Export, open_file};
use crate::files::write_atomically;
use crate::language::{Language, Phrase, excerpt, phrase};
use crate::notation::Reader;
use crate::picture::Theme;
use crate::scene::lessons::LESSONS;
use crate::scene::{Keyword, Opened};
use crate::store::{Settings, TextSize};
use crate::ui::{PathDialog, Purpose};
use crate::views::{Format, Moment, Scale};

#[derive(Clone, Debug)]
pub enum Action {
    Edit(Command),
    Game(GameAction),
    ShowTab(usize),
    ToggleHelp,
    ToggleExport,
    TogglePanel,
    PlayOrPause,
    CopyPair,
    CopyScene,
    CopyPicture,
    Paste,
    QuickSave,
    AskWhatToOpen,
    AskWhereToSave,
    AskWhereToExport,
    Open(PathBuf),
    Save(PathBuf),
    Export(PathBuf),
    ReopenLast,
    SetLanguage(Language),
    SetTheme(Theme),
    SetTextSize(TextSize),
}

impl App {
    pub fn perform(&mut self, action: Action) {
        if let Err(trouble) = self.attempt(action) {
            self.notice = Some(Notice::Trouble(trouble));
        }
    }

    pub fn attempt(&mut self, action: Action) -> Result<(), Phrase> {
        match action {
            Action::Game(action) => self.act_in_game(action)?,
            Action::Edit(_) if self.mode == Mode::Game => {}
            Action::ToggleExport | Action::AskWhereToSave if self.mode == Mode::Game => {
                return Err(Phrase::fixed(
                    "The game is not a scene. F12 saves a picture of it, and L opens its boxes in the lab.",
                    "游戏不是场景。按 F12 可保存画面，按 L 可在实验室中打开碰撞框。",
                ));
            }
            Action::Edit(command) => self.notice = self.editor_mut().run(command)?.map(Notice::Done),
            Action::ShowTab(index) => self.show_tab(index),
            Action::ToggleHelp => {
                self.open_dialog(if self.dialog.is_modal() { Dialog::None } else { Dialog::Help })
            }
            Action::ToggleExport => {
                self.side = if self.side == Side::Export { Side::Panel } else { Side::Export }
            }
            Action::TogglePanel => {
                self.side = if self.side == Side::Nothing { Side::Panel } else { Side::Nothing }
            }
            Action::PlayOrPause => {
                self.playback = match self.playback {
                    Playback::Playing(share) => Playback::Paused(Moment::At(share)),
                    Playback::Paused(Moment::At(share)) => Playback::Playing(share),
                    Playback::Paused(Moment::Whole) => Playback::Playing(0.0),
                };
            }
            Action::CopyPair => self.copy(self.editor().scene().pair.to_string()),
            Action::CopyScene => self.copy(self.editor().scene().to_toml()),
            Action::CopyPicture => {
                let prepare = self.picture(self.export.scale, Format::Png);
                self.desktop.copy_picture(|| {
                    prepare()?.pixels().map_err(|error| Phrase::verbatim(error.to_string()))
                })?;
            }
            Action::Paste => {
                let text = self.desktop.paste()?;
                self.attempt(Action::Edit(Command::Paste(text)))?;
            }
            Action::QuickSave => {
                let stem = self.stem();
                self.save_picture(Scale::DOUBLE, Format::Png, move |export| {
                    export.save_quickly(&quick_save_folders(), &stem)
                });
            }
            Action::AskWhatToOpen => self.ask_for_path(Purpose::Open, "toml"),
            Action::AskWhereToSave => self.ask_for_path(Purpose::Save, "toml"),
            Action::AskWhereToExport => self.ask_for_path(Purpose::Export, self.export.format.word()),
            Action::Open(path) => {
                let mut reader = Reader::default();
                self.show(open_file(&path, &mut reader)?);
                self.notice = reader.rounding.map(Notice::Done);
            }
            Action::Save(path) => {
                write_atomically(&path, |out| out.write_all(self.editor().scene().to_toml().as_bytes()))?;
                self.notice = Some(Notice::Done(saved(&path)));
                self.workspaces[self.lesson].path = Some(path);
            }
            Action::Export(path) => {
                let format = Format::of(&path).unwrap_or(self.export.format);
                self.save_picture(self.export.scale, format, move |export| {
                    export.save(&path, &mut |_| {}).map(|()| path)
                });
            }
            Action::ReopenLast => {
                self.notice = None;
                if let Some(scene) = self.last_scene.clone() {
                    self.show(Opened::of(scene));
                }
            }
            Action::SetLanguage(language) => {
                (self.named_language, self.usual_language) = (None, language);
                self.editor_mut().change(|scene| scene.language = scene.language.and(Some(language)));
                self.remember(|settings| settings.language = Some(language))?;
            }
            Action::SetTheme(theme) => {
                self.editor_mut().change(|scene| scene.theme = scene.theme.and(Some(theme)));
                self.remember(|settings| settings.theme = theme)?;
            }
            Action::SetTextSize(size) => self.remember(|settings| settings.text_size = size)?,
        }
        Ok(())
    }

    /// The change holds for this run even if it cannot be kept.
    pub(super) fn remember(&mut self, change: impl Fn(&mut Settings)) -> Result<(), Phrase> {
        change(&mut self.settings);
        let outcome = self.store.update(|stored: Option<Settings>| {
            let mut settings = stored.unwrap_or_default();
            change(&mut settings);
            settings
        });
        outcome.trouble.map_or(Ok(()), Err)
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        self.input(Input::FocusLost);
        self.dialog = dialog;
    }

    fn copy(&mut self, text: String) {
        let shown = excerpt(&text);
        self.notice = Some(Notice::Done(phrase!("Copied: {shown}", "已复制：{shown}")));
        self.desktop.copy(text);
    }

    /// What files from this lesson are called.
    fn stem(&self) -> String {
        if self.mode == Mode::Game {
            return "jumper".into();
        }
        let of_file = self.workspaces[self.lesson].path.as_deref().and_then(Path::file_stem);
        of_file.map_or(LESSONS[self.lesson].presets[0].name.into(), |stem| stem.to_string_lossy().into())
    }

    fn ask_for_path(&mut self, purpose: Purpose, extension: &'static str) {
        let beside = self.workspaces[self.lesson]
            .path
            .clone()
            .unwrap_or_else(|| std::env::current_dir().unwrap_or_default().join(self.stem() + ".toml"));
        self.open_dialog(Dialog::Path(PathDialog::new(purpose, beside.with_extension(extension))));
    }

    /// Takes what is needed now, and leaves the drawing to whichever thread calls the result.
    fn picture(&self, scale: Scale, format: Format) -> Box<dyn FnOnce() -> Result<Export, Phrase> + Send> {
        if self.mode == Mode::Game {
            let picture = self.game_view().draw();
            return Box::new(move || Export::of_picture(picture, scale));
        }
        let (mut scene, style) = (self.editor().scene(), self.figure_style());
        if self.side == Side::Export {
            (scene.theme, scene.language) =
                (self.export.theme.or(scene.theme), self.export.language.or(scene.language));
        }
        Box::new(move || Export::of_scene(scene, style, scale, format))
    }

    fn save_picture(
        &mut self,
        scale: Scale,
        format: Format,
        save: impl FnOnce(&Export) -> Result<PathBuf, Phrase> + Send + 'static,
    ) {
        let prepare = self.picture(scale, format);
        self.notice = Some(Notice::Done(Phrase::fixed("Saving…", "正在保存……")));
        self.desktop.start(move || {
            let export = prepare()?;
            let saved = saved(&save(&export)?);
            Ok(match export.warning() {
                Some(warning) => {
                    Notice::Trouble(phrase!("{saved}, but {warning}", "{saved}，但{warning}", saved, warning))
                }
                None => Notice::Done(saved),
            })
        });
    }
}

fn saved(path: &Path) -> Phrase {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let path = path.display();
    phrase!("Saved {path}", "已保存 {path}")
}
