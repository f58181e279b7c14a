//! Inside and missed: the two faults of the frames that A spends in an obstacle.

use crate::diagnose::log::judge::finding::{Detail, Verdict};
use crate::diagnose::log::judge::recent::Recent;
use crate::diagnose::log::judge::seen::{Near, Seen, Source};
use crate::diagnose::step::sign;
use crate::geometry::{Axis, Number, Vector};

const FRAMES_INSIDE: u64 = 4;

/// The frames in a row, up to this one, in which A is in some obstacle.
#[derive(Default)]
pub struct Stay {
    earlier_frames: u64,
    /// The step that brought A in.
    entry: Vector,
    /// A ball that has bounced may need several frames to get out.
    is_leaving: bool,
    /// Those in which A was not leaving, and the game gave no verdict.
    idle_frames: u64,
    /// How many times the game has said hit.
    hits: u64,
    began_with_a_hit: bool,
    pub has_jitter: bool,
}

impl Stay {
    pub fn after(stay: Option<Self>, recent: Recent) -> Option<Self> {
        let now = recent.now();
        now.holder()?;
        let step = now.step.unwrap_or_default();
        let mut stay = match stay {
            Some(stay) => Self { earlier_frames: stay.earlier_frames + 1, ..stay },
            None => Self { entry: step, ..Self::default() },
        };
        let has_turned = |axis| sign(step.on(axis)) * sign(stay.entry.on(axis)) < 0;
        let is_eased_out =
            || stay.entry == Vector::ZERO && recent.before().is_some_and(|before| sunk(now) < sunk(before));
        stay.is_leaving = has_turned(Axis::X) || has_turned(Axis::Y) || is_eased_out();
        stay.idle_frames += u64::from(!stay.is_leaving && now.frame.hit.is_none());
        if now.frame.hit == Some(true) {
            stay.hits += 1;
            stay.began_with_a_hit |= stay.earlier_frames <= 1;
        }
        Some(stay)
    }

    pub fn inside(&self, recent: Recent, is_open: bool) -> Option<Verdict> {
        if is_open {
            return Some(Verdict::GoesOn);
        }
        let holder =
            recent.now().holder().filter(|_| self.idle_frames >= FRAMES_INSIDE && !self.has_jitter)?;
        Some(Verdict::begins(self.earlier_frames, holder, Detail::Inside))
    }

    pub fn missed(&self, recent: Recent) -> Option<Verdict> {
        let (now, next) = (recent.now(), recent.next());
        // Some games say hit only as it begins, or only while A is on its way in.
        let is_known = self.began_with_a_hit && (self.hits == 1 || self.is_leaving);
        if now.frame.hit != Some(false) || is_known {
            return None;
        }
        let Some(next) = next else { return Some(Verdict::GoesOn) };
        // The game may have tested before it moved the obstacle, or have answered by taking it away.
        let is_plain_to_see = |near: &&Near| {
            let is_still_there = match near.source {
                Source::Level(_) => true,
                Source::Other(index) => next.track_from(index).is_some(),
            };
            let was_in = |step: Vector| step == Vector::ZERO || now.is_in(&near.shape.moved(-step));
            near.has_a_in_it && is_still_there && near.step.is_some_and(was_in)
        };
        let holder = now.near.iter().find(is_plain_to_see).filter(|_| next.frame.hit == Some(false));
        Some(holder.map_or(Verdict::Undecided, |holder| Verdict::begins(0, holder, Detail::Missed)))
    }
}

/// How deep A's box is in the obstacle's.
fn sunk(seen: &Seen) -> Option<Number> {
    let (a, b) = (seen.bounds, seen.holder()?.bounds);
    [a.x.high - b.x.low, b.x.high - a.x.low, a.y.high - b.y.low, b.y.high - a.y.low].into_iter().min()
}
