//! What the window is showing.

/// A part of a lesson's panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Why,
    Code,
    Figure,
}

/// What the right-hand side shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SidePanel {
    Why,
    Export,
    /// How a level was read.
    Level,
    Nothing,
}
