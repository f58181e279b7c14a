//! Input as data in, edits out. It knows nothing of the window, so it is tested without one.
//!
//! | job | start in | helped by |
//! |---|---|---|
//! | the document, the selection and undo | `state` | `history` |
//! | edits that happen at once | `commands` | `obstacles`, `vertices`, `scenery`, `snap`, `reshape` |
//! | drags and held keys | `pointer`, `keys` | `input`, `gesture`, `handles`, `target` |
//! | tile maps | `painting` | `tile_maps` |
//! | typed numbers, captions and notes | `field`, `notes` | |
//! | pasting | `paste` | `last_paste` |
//! | zoom and pan | `view` | `play_view` |

mod commands;
mod field;
mod gesture;
mod handles;
mod history;
mod input;
mod keys;
mod last_paste;
mod notes;
mod obstacles;
mod painting;
mod paste;
mod play_view;
mod pointer;
mod reshape;
mod scenery;
mod snap;
mod state;
mod target;
#[cfg(test)]
mod tests;
mod tile_maps;
mod vertices;
mod view;

pub use commands::{BasicCommand, Command};
pub use field::Field;
pub use history::Document;
pub use input::{Button, Control, Input, Pace};
pub use last_paste::Paste;
pub use reshape::as_kind;
pub use scenery::SceneryCommand;
pub use state::Editor;
pub use target::{NotePart, Target, Tools};

impl Editor {
    pub fn handle(&mut self, input: Input) {
        match input {
            Input::KeyDown(control, time) => self.key_down(control, time),
            Input::KeyUp(control, time) => self.key_up(control, time),
            Input::Pace(pace) => self.keys.pace = pace,
            Input::Tick(time) => self.repeat_keys(time),
            Input::Press(button, at) => self.press(button, at),
            Input::Pointer(at) => self.point(at),
            Input::Release(button, at) => self.release(button, at),
            Input::DoubleClick(at) => self.double_click(at),
            Input::Wheel { at, notches } => self.wheel(at, notches),
            Input::PointerAway => self.hover = None,
            Input::FocusLost => self.finish_gesture(),
        }
    }
}
