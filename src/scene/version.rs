//! Which version of the scene format a file names.

/// The `version` key as it was read, if there was one.
///
/// A scene is written as the oldest version that can hold it, whatever this says. So it is no part of what the
/// scene is, and any two are equal.
#[derive(Clone, Copy, Debug)]
pub struct StatedVersion(pub Option<u32>);

impl StatedVersion {
    /// What to write for contents that need `version`. Only the first can go without saying.
    pub fn for_contents_of(self, version: u32) -> Option<u32> {
        (self.0.is_some() || version > 1).then_some(version)
    }
}

impl PartialEq for StatedVersion {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
