//! Shapes as programs state and print them. Text becomes tokens, tokens become a tree, and one table says what
//! the calls in the tree mean. Nothing is evaluated: what is not understood is refused.
//!
//! | step | start in | helped by |
//! |---|---|---|
//! | 1. tokens to a tree | `tree` | |
//! | 2. where each shape starts and ends | `finder` | `head`, `extent`, `no_kind` |
//! | 3. what its name means | `libraries` | `types`, `choice` |
//! | 4. a role for each number | `shape` | `labels`, `arguments`, `named`, `field_names`, `vectors`, `given` |
//! | 5. the numbers to a shape | `assembly` | `turning` |
//! | 6. later statements that change it | `changes` | `surroundings` |

mod arguments;
mod assembly;
mod changes;
mod choice;
mod extent;
mod field_names;
mod finder;
mod given;
mod head;
mod labels;
mod libraries;
mod named;
mod no_kind;
mod shape;
mod surroundings;
mod tree;
mod turning;
mod types;
mod vectors;

pub use field_names::is_geometric;
pub use finder::find_all;
