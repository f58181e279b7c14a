//! Follows a game's log, for the window and for the command line. A running game never waits for the lab.
//!
//! ```text
//! game ─▶ a thread that only reads ─┬▶ Backlog ─▶ follow ─▶ News
//!                                   └▶ Backlog ─▶ the lab's own output
//! ```
//!
//! | job | files |
//! |---|---|
//! | from a source to news, in batches; start here | `follow` |
//! | the threads that read, and pass a game's output on | `source` |
//! | what has been read and not yet used | `backlog` |

mod backlog;
mod follow;
mod source;

pub use follow::follow;
pub use source::PassOn;
