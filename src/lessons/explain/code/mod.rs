//! Which listing fits a scene, and the numbers that its tagged lines come to there.
//!
//! | job | files |
//! |---|---|
//! | picks the listing | `fit`, `recipe_fit` |
//! | a line with its numbers | `line` |
//! | what its variables hold | `variables` |
//! | the numbers of each listing | `pairs`, `polygons`, `recipes`, `moves`, `tiles` |

mod fit;
mod line;
mod moves;
mod pairs;
mod polygons;
mod recipe_fit;
mod recipes;
#[cfg(test)]
mod tests;
mod tiles;
mod variables;

pub use fit::CodeFit;
pub use line::{LiveLine, Trace};
pub use variables::quantity_of_variable;
