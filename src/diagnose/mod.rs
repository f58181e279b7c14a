//! Finds where a user's own code is wrong. It runs nothing: the answers are handed to it.
//!
//! | part | holds |
//! |---|---|
//! | `step` | judges one step of a moving shape, whoever made it |
//! | `log` | reads the frames that a game prints, and finds those in which it went wrong |
//! | `trial` | tries a function on many cases, shrinks each failure, and names its likely cause |

pub mod log;
mod step;
pub mod trial;
