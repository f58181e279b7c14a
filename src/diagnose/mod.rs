//! Finds where a user's own code is wrong. It runs nothing: the answers are handed to it.
//!
//! | part | holds |
//! |---|---|
//! | `step` | judges one step of a moving shape, whoever made it |
//! | `trial` | tries a function on many cases, shrinks each failure, and names its likely cause |

mod step;
pub mod trial;
