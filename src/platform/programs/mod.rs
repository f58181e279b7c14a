//! Runs a user's program with their own toolchain. It has their rights: this is no sandbox.
//!
//! | job | start in | helped by |
//! |---|---|---|
//! | a program that is ready to answer pairs | `program` | |
//! | its trial, within a time limit | `trial` | |
//! | a file that only defines functions | `functions` | |
//! | from a source file to a command | `toolchain` | `search`, `java`, `launch` |
//! | one run, within limits of time and output | `conversation` | `child` |
//! | a run that answers as a game goes on | `dialogue` | |
//! | a game that is replayed | `game` | `child` |
//! | leaving no files behind after a signal | `interrupt` | |
//! | showing the program's own output | `words` | |

mod child;
mod conversation;
mod dialogue;
mod functions;
mod game;
mod interrupt;
mod java;
mod launch;
mod program;
mod search;
mod toolchain;
mod trial;
mod words;

pub use dialogue::Dialogue;
pub use game::{Game, Stream};
pub use interrupt::put_off_signals_during;
pub use program::Program;
pub use trial::{Terms, test};
pub use words::printable;
