//! What each method answers, and the kinds of fault in a wrong answer.

use std::borrow::Borrow;

use super::tutorial::TutorialTest;
use crate::geometry::Shape;
use crate::language::Phrase;
use crate::motion::{Contact, contact};
use crate::overlap::overlaps;
use crate::scene::{Method, no_tutorial_test};

/// Why a method's answer differs from the exact one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Logic,
    Convention,
    Rounding,
}

impl Method {
    /// `None` for a pair of kinds that the method does not know.
    #[inline]
    pub fn verdict(self, a: &Shape, b: &Shape) -> Option<bool> {
        match self {
            Self::Exact => Some(overlaps(a, b)),
            Self::Tutorial => TutorialTest::as_posted().verdict(a, b),
            Self::Bounds => Some(a.bounds().meets(b.bounds())),
        }
    }

    /// The verdicts on a batch of pairs, in order, or why there are none.
    #[inline]
    pub fn verdicts(
        self,
        pairs: impl IntoIterator<Item = (impl Borrow<Shape>, impl Borrow<Shape>)>,
    ) -> Result<Vec<bool>, Phrase> {
        let pairs = pairs.into_iter();
        let mut verdicts = Vec::with_capacity(pairs.size_hint().0);
        for (a, b) in pairs {
            let (a, b) = (a.borrow(), b.borrow());
            verdicts.push(self.verdict(a, b).ok_or_else(|| no_tutorial_test(a, b))?);
        }
        Ok(verdicts)
    }

    /// How far apart two boxes can be and still get a "true", where no coordinate exceeds `largest`.
    pub(super) fn slack(self, largest: f64) -> f64 {
        match self {
            Self::Exact | Self::Bounds => 0.0,
            // A few roundings, each within half a unit in the last place.
            Self::Tutorial => 4.0 * f64::from(f32::EPSILON) * largest,
        }
    }

    /// `None` where the method is right.
    pub fn fault(self, a: &Shape, b: &Shape) -> Option<Fault> {
        if self == Self::Exact {
            return None;
        }
        let verdict = self.verdict(a, b)?;
        if verdict == overlaps(a, b) {
            return None;
        }
        // The tutorial's logic never raises a false alarm, so one can only come from rounding.
        Some(if self == Self::Bounds {
            Fault::Logic
        } else if verdict || TutorialTest::without_rounding(a).verdict(a, b)? {
            Fault::Rounding
        } else if matches!(contact(a, b), Contact::Touching { .. })
            && TutorialTest::counting_touches(a).verdict(a, b)?
        {
            Fault::Convention
        } else {
            Fault::Logic
        })
    }
}
