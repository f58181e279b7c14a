//! Joins the frames of one fault. Its words and its scene are made once, when it begins.

use super::finding::{Finding, Verdict};
use super::recent::Recent;
use super::scene::scene_of;
use super::words::{Words, obstacle_name};
use crate::diagnose::log::fault::{Fault, FaultKind};
use crate::geometry::YAxis;

#[derive(Default)]
pub struct Runs {
    /// At most one of each kind.
    open: Vec<Fault>,
    finished: Vec<Fault>,
}

impl Runs {
    pub fn is_open(&self, kind: FaultKind) -> bool {
        self.open.iter().any(|fault| fault.kind == kind)
    }

    pub fn take(&mut self, kind: FaultKind, verdict: Verdict, recent: Recent, y_axis: YAxis) {
        match (verdict, self.open.iter().position(|fault| fault.kind == kind)) {
            (Verdict::Sound, Some(index)) => self.finished.push(self.open.remove(index)),
            (Verdict::GoesOn | Verdict::Begins(_), Some(index)) => {
                let (fault, now) = (&mut self.open[index], recent.now());
                fault.frames = *fault.frames.start()..=now.frame.number;
                fault.places = *fault.places.start()..=now.place;
            }
            (Verdict::Begins(finding), None) => self.open.push(fault_of(kind, &finding, recent, y_axis)),
            _ => {}
        }
    }

    pub fn end_all(&mut self) {
        self.finished.append(&mut self.open);
    }

    pub fn take_finished(&mut self) -> Vec<Fault> {
        in_order(std::mem::take(&mut self.finished))
    }

    pub fn ongoing(&self) -> Vec<Fault> {
        in_order(self.open.clone())
    }
}

fn in_order(mut faults: Vec<Fault>) -> Vec<Fault> {
    faults.sort_by_key(|fault| *fault.places.start());
    faults
}

fn fault_of(kind: FaultKind, finding: &Finding, recent: Recent, y_axis: YAxis) -> Fault {
    let now = recent.now();
    let Words { what, cause, cure, code, label } = Words::of(finding, recent, y_axis);
    Fault {
        kind,
        frames: now.frame.number.saturating_sub(finding.earlier_frames)..=now.frame.number,
        places: now.place - finding.earlier_frames..=now.place,
        obstacle: obstacle_name(now, &finding.obstacle),
        step: scene_of(finding, recent, y_axis),
        what,
        cause,
        cure,
        code,
        label,
    }
}
