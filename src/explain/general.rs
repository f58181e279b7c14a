//! The general rule, told by the step that settled it.

use super::explanation::{Explanation, Step};
use super::marks::Mark;
use super::marks::along;
use super::names::Names;
use super::round;
use super::segments::Sides;
use crate::geometry::{Number, Segment, Shape, Which};
use crate::language::{Phrase, phrase};
use crate::overlap::{Finding, Ray, Step as Recorded, Traced};

/// More crossings than this are counted but not drawn.
const MOST_CROSSINGS_DRAWN: usize = 9;

pub fn general(names: &Names, record: &Traced) -> Explanation {
    let found_at = record.steps.iter().position(|step| matches!(step, Recorded::Found(_)));
    let (rays, [Recorded::Found(finding), deciding @ ..]) = record.steps.split_at(found_at.unwrap_or(0))
    else {
        unreachable!("the general rule says what it found")
    };
    let has_radius = names.a.radius() + names.b.radius() > Number::ZERO;
    let mut reasons = Vec::from_iter(has_radius.then(|| cores(names)));
    let ray_owners =
        Which::BOTH.into_iter().filter(|which| names.shape(which.other()).with_core(|core| core.len() > 2));
    let ray_reasons = rays.iter().zip(ray_owners).filter_map(|(step, owner)| match step {
        Recorded::Ray(ray) => Some(crossings(names, ray, owner)),
        _ => None,
    });
    let sentence = match (*finding, deciding) {
        (Finding::Crossing, _) => {
            let (sides, _) = Sides::split(deciding);
            reasons.extend(sides.reasons(names));
            let edges = deciding.iter().step_by(2).filter_map(|step| {
                if let Recorded::Side(side) = step { Some(Mark::Edge(side.line)) } else { None }
            });
            reasons.push(sides.conclusion(names, record.verdict).drawing(edges));
            Phrase::fixed("An edge of A crosses an edge of B.", "A 的一条边与 B 的一条边相交。")
        }
        (Finding::Inside(inner), _) => {
            reasons.extend(ray_reasons);
            let outer = inner.other();
            phrase!(
                "No edges meet, but a ray from {inner} crosses {outer}'s boundary an odd number of times, so {inner} is inside.",
                "没有边相交，但从 {inner} 出发的射线穿过 {outer} 的边界奇数次，所以 {inner} 在里面。"
            )
        }
        (Finding::Within(vertex_of) | Finding::Nothing(vertex_of), [Recorded::Projection(projected), ..]) => {
            reasons.extend(ray_reasons);
            let mut steps = round::vertex_to_edge(names, vertex_of, deciding);
            steps[0].marks.insert(0, Mark::Edge(projected.edge));
            reasons.extend(steps);
            let vertex = names.name(vertex_of, projected.point);
            let edge = edge_name(names, vertex_of.other(), projected.edge);
            match (record.verdict, has_radius) {
                (true, true) => phrase!(
                    "{vertex} is within the summed radii of {edge}.",
                    "{vertex} 到{edge} 的距离不超过半径之和。",
                    edge
                ),
                (true, false) => {
                    phrase!("{vertex} lies exactly on {edge}.", "{vertex} 恰好落在{edge} 上。", edge)
                }
                (false, _) => phrase!(
                    "No edges cross and neither shape is inside the other; even {vertex}, which comes closest, does not reach {edge}.",
                    "没有边相交，谁也不在谁的里面；连最接近的 {vertex} 也够不到{edge}。",
                    edge
                ),
            }
        }
        _ => unreachable!("a vertex is projected onto an edge"),
    };
    Explanation { verdict: record.verdict, sentence, steps: reasons }
}

fn edge_name(names: &Names, which: Which, edge: Segment) -> Phrase {
    let [start, end] = names.end_names(which, edge);
    if edge.start == edge.end {
        phrase!("the point {start}", "点 {start}")
    } else {
        phrase!("the edge {start}{end}", "边 {start}{end}")
    }
}

fn cores(names: &Names) -> Step {
    let spines = [names.a, names.b].into_iter().filter_map(|shape| match shape {
        Shape::Capsule(capsule) => Some(Mark::guide(capsule.spine.start, capsule.spine.end)),
        _ => None,
    });
    let title =
        Phrase::fixed("Shrink each shape to its core, and add the radii", "把图形缩成它的骨架，再把半径相加");
    Step { title, ..round::summed_radii(names) }.drawing(spines).pointing_at(round::radii(names))
}

fn crossings(names: &Names, ray: &Ray, owner: Which) -> Step {
    let (vertex, ring, count) = (names.name(owner, ray.from), owner.other(), ray.crossed.len());
    let dots = ray.crossed.iter().take(MOST_CROSSINGS_DRAWN).map(|edge| {
        Mark::dot(along(*edge, (ray.from.y - edge.start.y).to_f64() / edge.direction().y.to_f64()), "")
    });
    let marks = [Mark::Ray(ray.from), names.dot(owner, ray.from)].into_iter().chain(dots);
    let reason = Step {
        title: phrase!(
            "Is {vertex} inside {ring}? Count the edges that a ray from it crosses",
            "{vertex} 在 {ring} 里面吗？数一数从它出发的射线穿过几条边"
        ),
        formula: if ray.holds {
            phrase!("{count}: odd, so inside", "{count} 条：奇数，在里面")
        } else {
            phrase!("{count}: even, so outside", "{count} 条：偶数，在外面")
        },
        ..Step::default()
    }
    .ticked(ray.holds);
    // A ray that crosses nothing is no news.
    if count == 0 { reason.pointing_at(marks) } else { reason.drawing(marks) }
}
