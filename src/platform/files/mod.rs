//! Reading text as editors save it, and writing files so that nothing is lost.
//!
//! | job | start in | helped by |
//! |---|---|---|
//! | the scene or the level that an argument or a file stands for | `open` | `level`, `log`, `text` |
//! | the files in a folder, or those that match `*` | `folder`, `wildcards` | `paths` |
//! | writing a file whole or not at all | `write` | |
//! | saving a picture, a page or a snippet | `save` | |
//! | saying what went wrong | `messages` | |

mod folder;
mod level;
mod log;
mod messages;
mod open;
mod paths;
mod save;
mod text;
mod wildcards;
mod write;

pub use folder::{programs_in, scene_files_in, sort_as_people_do};
pub use level::LEVEL_EXTENSIONS;
pub use log::{holds_a_log, how_to_follow_a_game, is_for_replay};
pub use messages::{cannot_read, cannot_write, within};
#[cfg(any(test, feature = "internals"))]
pub use open::scene_in;
pub use open::{Content, is_a_pair, open, open_file, read_file, shadow_warning};
pub use paths::{FileIdentity, has_extension, is_source_code};
pub use save::save_script;
pub use text::{Lines, decode, decode_lossy};
pub use wildcards::expand_wildcards;
pub use write::{create_folder, write_atomically, write_new, write_under_new_name};
