//! Trials of functions as people write them: `sound`, on `ints`, `faulty`, `nearly_right` and `stopping`.

mod faulty;
mod floats;
mod ints;
mod nearly_right;
mod sound;
mod stopping;
mod subjects;
