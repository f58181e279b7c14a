//! A move: what a game sees, and what really happens.

use super::explanation::{Explanation, Step};
use super::marks::Mark;
use super::numbers::measure;
use super::pair::explain;
use crate::geometry::{Pair, YAxis};
use crate::language::{Phrase, phrase};
use crate::methods::Method;
use crate::scene::Sweep;

const NEVER: Phrase =
    Phrase::fixed("A never meets B, at any moment of its move.", "在整个移动过程中，A 始终碰不到 B。");
const AT_THE_START: Phrase =
    Phrase::fixed("A meets B before it has moved at all.", "A 还没移动就已经碰到了 B。");

fn share(time: f64) -> String {
    if time > 0.0 && time < 0.0005 { measure(time) } else { format!("{time:.3}") }
}

pub fn frames_verdict(sweep: &Sweep) -> Phrase {
    match sweep.first_hit().map(|sample| share(sample.time)) {
        Some(time) => phrase!("frames: hit at t ≈ {time}", "逐帧：t ≈ {time} 时命中"),
        None => Phrase::fixed("frames: miss", "逐帧：未命中"),
    }
}

pub fn sweep_verdict(sweep: &Sweep) -> Phrase {
    match sweep.first_contact.map(share) {
        Some(time) => phrase!("sweep: hit at t ≈ {time}", "扫掠：t ≈ {time} 时命中"),
        None => Phrase::fixed("sweep: miss", "扫掠：未命中"),
    }
}

pub fn explain_sweep(pair: &Pair, sweep: &Sweep) -> Explanation {
    let sentence = match (sweep.first_contact, sweep.first_hit()) {
        (None, _) => NEVER,
        (Some(time), None) => unseen(sweep, time),
        (Some(0.0), Some(_)) => AT_THE_START,
        (Some(_), Some(_)) => Phrase::fixed(
            "A meets B on the way, and one of the game's frames sees it.",
            "A 在途中碰到了 B，游戏也有一帧看到了。",
        ),
    };
    let centre = pair.a.bounds().centre();
    let places = sweep.samples.iter().map(|sample| centre.moved(sample.travelled));
    let (length, frames) = (sweep.motion.measured().length(), sweep.frames);
    let [whole, step] = [length, length / f64::from(frames)].map(measure);
    let is_exact = whole.parse() == Ok(length) && step.parse() == Ok(length / f64::from(frames));
    let stride = format!("{whole} / {frames} {} {step}", if is_exact { '=' } else { '≈' });
    let first_step = places.clone().zip(places.clone().skip(1)).next().map(|(from, to)| Mark::line(from, to));
    let sampling = Step {
        title: Phrase::fixed("A game tests only where A is at each frame", "游戏只检测 A 在每一帧所在的位置"),
        formula: count_of_hits(sweep),
        ..Step::default()
    };
    let steps = vec![
        Step::new(Phrase::fixed("How far A goes in one frame", "A 每一帧走多远"), stride)
            .pointing_at(first_step),
        sampling.ticked(sweep.first_hit().is_some()).pointing_at(places.take(60).map(|at| Mark::dot(at, ""))),
        sweeping(pair, sweep.first_contact),
    ];
    Explanation { verdict: sweep.first_contact.is_some(), sentence, steps }
}

/// When a contact that no frame sees takes place.
fn unseen(sweep: &Sweep, contact: f64) -> Phrase {
    if sweep.samples.iter().all(|sample| contact < sample.time) {
        Phrase::fixed(
            "A meets B before the first frame, so a game that looks once a frame never sees it.",
            "A 在第一帧之前就碰到了 B，所以每帧只看一次的游戏发现不了。",
        )
    } else if sweep.samples.iter().all(|sample| sample.time < 1.0 && sample.time <= contact) {
        Phrase::fixed(
            "A meets B after the last frame, so no frame of this move sees it.",
            "A 在最后一帧之后才碰到 B，所以这次移动中没有一帧能看到。",
        )
    } else {
        Phrase::fixed(
            "A meets B between two frames, so a game that looks once a frame never sees it.",
            "A 在两帧之间碰到了 B，所以每帧只看一次的游戏发现不了。",
        )
    }
}

/// The start is not one of the frames, so that their number is the scene's at every phase.
fn count_of_hits(sweep: &Sweep) -> Phrase {
    let (hits, frames) =
        (sweep.samples.iter().filter(|sample| sample.hit && sample.time > 0.0).count(), sweep.frames);
    let count = phrase!("{hits} of {frames} frames hit", "{frames} 帧中有 {hits} 帧命中");
    if sweep.first_hit().is_some_and(|sample| sample.time == 0.0) {
        phrase!("the start hits; {count}", "起点命中；{count}", count)
    } else {
        count
    }
}

/// The move alone, with no game looking on.
pub fn explain_first_contact(pair: &Pair, first_contact: Option<f64>) -> Explanation {
    let mut explanation = explain(pair, Method::Exact, YAxis::Up);
    if explanation.verdict {
        return Explanation { sentence: AT_THE_START, ..explanation };
    }
    explanation.steps.push(sweeping(pair, first_contact));
    let sentence = first_contact.map(share).map_or(NEVER, |time| {
        phrase!(
            "A starts clear of B, and first meets it at t ≈ {time} of its move.",
            "A 起初与 B 相离，在移动到 t ≈ {time} 时首次碰到 B。"
        )
    });
    Explanation { verdict: first_contact.is_some(), sentence, ..explanation }
}

fn sweeping(pair: &Pair, first_contact: Option<f64>) -> Step {
    let title = Phrase::fixed(
        "Sweep: does any vertex's path reach an edge of the other shape?",
        "扫掠：是否有顶点的轨迹碰到对方的边？",
    );
    let formula = match first_contact.map(measure) {
        Some(time) => phrase!("first contact at t ≈ {time}", "t ≈ {time} 时首次接触"),
        None => Phrase::fixed("contact for some t in [0, 1]", "在 [0, 1] 内的某个 t 接触"),
    };
    let paths = pair
        .a
        .core()
        .into_iter()
        .take(12)
        .map(|vertex| Mark::guide(vertex, vertex.moved(pair.motion.unwrap_or_default())));
    Step { title, formula, ..Step::default() }.ticked(first_contact.is_some()).pointing_at(paths)
}
