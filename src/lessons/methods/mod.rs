//! Popular inexact collision tests, and where they disagree with `overlap`.
//!
//! | job | files |
//! |---|---|
//! | each method's verdict and its fault; start here | `method` |
//! | the tutorial's tests, in floats | `tutorial`, `record`, `real` |
//! | the map of where a method is wrong | `map`, `scanner`, `region` |
//! | the same map for a user's program | `program_map` |

mod map;
mod method;
mod program_map;
mod real;
pub mod record;
mod region;
mod scanner;
#[cfg(test)]
mod tests;
pub mod tutorial;

pub use map::Map;
pub use method::Fault;
pub use region::Region;
