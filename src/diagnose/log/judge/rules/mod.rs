//! A rule for each fault. Where a sound game could print the same frames, a rule stays silent.

mod jitter;
mod phantom;
mod snag;
mod stay;
mod tunnelled;

use super::finding::Verdict;
use super::recent::Recent;
use crate::diagnose::log::fault::FaultKind;
use snag::Stand;
use stay::Stay;

/// What the rules remember from further back than the recent frames.
#[derive(Default)]
pub struct Rules {
    stay: Option<Stay>,
    /// Along x, and along y.
    stands: [Stand; 2],
}

impl Rules {
    /// It is called once for each frame, before the verdicts.
    pub fn follow(&mut self, recent: Recent) {
        self.stay = Stay::after(self.stay.take(), recent);
        snag::follow(&mut self.stands, recent.now());
    }

    /// `is_open` says that a fault of this kind is going on.
    pub fn verdict(&mut self, kind: FaultKind, recent: Recent, is_open: bool) -> Verdict {
        let verdict = match kind {
            FaultKind::Tunnelled => tunnelled::verdict(recent),
            FaultKind::Inside => self.stay.as_ref().and_then(|stay| stay.inside(recent, is_open)),
            FaultKind::Missed => self.stay.as_ref().and_then(|stay| stay.missed(recent)),
            FaultKind::Snag => snag::verdict(&self.stands, recent.now(), is_open),
            FaultKind::Phantom => phantom::verdict(recent, is_open),
            FaultKind::Jitter => jitter::verdict(recent).inspect(|_| {
                self.stay.iter_mut().for_each(|stay| stay.has_jitter = true);
            }),
        };
        verdict.unwrap_or(Verdict::Sound)
    }
}
