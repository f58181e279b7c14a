//! The live figure: a `FigureState` that a web page asks in words, and that answers in JSON.
//!
//! The script in the `web` folder passes on input and paints the answers. It knows no geometry and no wording.
//!
//! | job | start in | helped by |
//! |---|---|---|
//! | the figures of a page | `figures` | `exports`, `json` |
//! | what the page asks of one | `live` | `request`, `keys` |
//! | the picture of one frame | `view` | `layout`, `free_corner`, `drawing` |
//! | the buttons and text round it | `tools`, `panel`, `code` | `block` |

mod block;
mod code;
mod drawing;
#[cfg(target_arch = "wasm32")]
mod exports;
mod figures;
mod free_corner;
mod json;
mod keys;
mod layout;
mod live;
mod panel;
mod request;
#[cfg(test)]
mod tests;
mod tools;
mod view;
