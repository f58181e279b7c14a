//! Tests a Python, JavaScript or Lua file that only defines functions.
//!
//! | job | file |
//! |---|---|
//! | which function to call, and how; start here | `choice` |
//! | the calls that suit a function's parameters | `calls` |
//! | what a parameter's name says | `names` |
//! | whether a function clearly has another job | `jobs` |
//! | trying a call on two easy questions | `probe` |
//! | running the scripts of assets/callers | `caller` |

mod caller;
mod calls;
mod choice;
mod jobs;
mod names;
mod probe;

pub use caller::Caller;
pub use choice::{choose, function_to_test};
