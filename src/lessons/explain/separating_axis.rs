//! Explains the separating-axis test, one axis at a time.

use super::explanation::{Explanation, Reply, Step};
use super::marks::{AxisShown, Mark, Projection};
use super::names::Names;
use super::numbers::{amount, measure, relation};
use super::terms::Term;
use crate::geometry::{Convexity, Point, Shape, Which, convex_hull};
use crate::language::{Phrase, Quantity, formula, phrase};
use crate::overlap::edges;
use crate::overlap::separating_axis::SeparatingAxis;
use crate::overlap::shadows::{self, Shadow, Shadows};
use crate::scene::Depth;

/// More axes than this are counted but not listed.
const MOST_LISTED: usize = 4;
const MOST_EDGES_DRAWN: usize = 12;

/// The result of all the axes together.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Separated,
    Meeting,
    /// No axis has a gap, and yet the shapes are apart, because this one is concave.
    Fooled(Which),
}

pub fn convex(names: &Names, record: &SeparatingAxis) -> Explanation {
    let axes = shadows::on_every_axis(&names.a.core(), &names.b.core());
    tell(names, &axes, if record.holds() { Outcome::Meeting } else { Outcome::Separated })
}

/// For shapes that the general rule found apart. A reader would try the separating-axis test on a turned
/// rect, so against a concave polygon this shows what that test would have answered.
pub fn concave_and_apart(names: &Names) -> Option<Explanation> {
    let concave = Which::BOTH.into_iter().find(|&which| !names.shape(which).is_convex())?;
    let other = names.shape(concave.other());
    if !matches!((other, other.convexity()), (Shape::TurnedRect(_), Some(Convexity::Convex(_)))) {
        return None;
    }
    let axes = shadows::on_every_axis(&names.a.core(), &names.b.core());
    Some(tell(
        names,
        &axes,
        if axes.iter().any(has_gap) { Outcome::Separated } else { Outcome::Fooled(concave) },
    ))
}

fn has_gap(shadows: &Shadows) -> bool {
    shadows.gap() > 0.0
}

/// The first axis with a gap, where the test stops, or else the first with the least overlap.
fn deciding(axes: &[Shadows]) -> usize {
    let overlap = |index: &usize| -axes[*index].gap();
    let least = || (0..axes.len()).min_by(|one, other| overlap(one).total_cmp(&overlap(other)));
    axes.iter().position(has_gap).or_else(least).unwrap_or(0)
}

fn tell(names: &Names, axes: &[Shadows], outcome: Outcome) -> Explanation {
    let deciding = deciding(axes);
    let axis =
        AxisShown { index: names.axis.map_or(deciding, |index| index % axes.len()), count: axes.len() };
    let shadows = axes[axis.index];
    let extent = extent(&shadows, outcome == Outcome::Meeting && axis.index == deciding);
    let projection = Projection {
        axis,
        shadows,
        flanks: flanks(names, &shadows),
        extent: extent.clone(),
        summary: summary(outcome),
    };
    let drop_lines = Mark::DropLines(Box::new(projection.clone()));
    let projection = Mark::Projection(Box::new(projection));
    let reply = Reply { is_yes: !has_gap(&shadows), reason: Quantity::Gap.mark(extent) };
    let mut steps = vec![
        count_axes(names, axes).using([normal(&shadows)]),
        project_shapes(names, axis, &shadows)
            .drawing([projection.clone()])
            .using([Term::projection_of_shapes(drop_lines)]),
        Step::question(phrase!("Do the shadows meet?"), reply).pointing_at([projection]),
        every_axis(axes, deciding),
    ];
    if let Outcome::Fooled(concave) = outcome {
        let hull = convex_hull(&names.shape(concave).core());
        let concave = names.called(concave);
        steps.push(Step {
            title: phrase!("Is {concave} convex?", concave),
            reply: Some(Reply::no(phrase!("test edge by edge"))),
            // The convex hull has the same shadows, so the test cannot tell it from the shape.
            marks: edges(&hull).map(|edge| Mark::guide(edge.start, edge.end)).collect(),
            ..Step::default()
        });
    }
    Explanation {
        verdict: outcome == Outcome::Meeting,
        sentence: sentence(names, axes, deciding, outcome),
        steps,
    }
}

/// An axis points either way, but a normal points out of its shape.
fn normal(shadows: &Shadows) -> Term {
    let own = if shadows.edge_of == Which::A { shadows.a } else { shadows.b };
    let [low, edge, high] = [own.low, shadows.edge.start, own.high].map(|vertex| shadows.place_of(vertex));
    let outwards = if high - edge <= edge - low { shadows.normal } else { -shadows.normal };
    Term::normal_of_edge(shadows.edge, outwards.to_f64().unit())
}

fn flanks(names: &Names, shadows: &Shadows) -> [Point; 2] {
    let (start, vertices) = (shadows.edge.start, [names.a.core(), names.b.core()].concat());
    let sideways = |vertex: &&Point| shadows.normal.cross(start.to(**vertex));
    [vertices.iter().min_by_key(sideways), vertices.iter().max_by_key(sideways)]
        .map(|flank| *flank.unwrap_or(&start))
}

fn sentence(names: &Names, axes: &[Shadows], deciding: usize, outcome: Outcome) -> Phrase {
    let (number, owner) = (deciding + 1, names.called(axes[deciding].edge_of));
    match outcome {
        Outcome::Separated => phrase!(
            "The shadows have a {gap} on axis {number}, from an edge of {owner}, so a line fits between the shapes.",
            gap = Quantity::Gap.mark(phrase!("gap")),
            number,
            owner
        ),
        Outcome::Meeting if axes[deciding].gap() == 0.0 => phrase!(
            "No axis has a gap, and on axis {number} the shadows just touch, so the shapes do too.",
            number
        ),
        Outcome::Meeting if names.depth == Depth::Hidden => phrase!("No axis has a gap, so the shapes meet."),
        Outcome::Meeting => phrase!(
            "No axis has a gap, so the shapes meet. The shortest way out is along axis {number}.",
            number
        ),
        Outcome::Fooled(concave) => {
            let concave = names.called(concave);
            phrase!(
                "No axis has a gap, yet they are apart: {concave} is concave, and a shadow hides its hollow.",
                concave
            )
        }
    }
}

fn summary(outcome: Outcome) -> Option<Phrase> {
    match outcome {
        Outcome::Separated => Some(phrase!("a gap on one axis separates them")),
        Outcome::Fooled(_) => Some(phrase!("no axis has a gap, yet they are apart")),
        Outcome::Meeting => None,
    }
}

fn count_axes(names: &Names, axes: &[Shadows]) -> Step {
    let all = axes.len();
    let of_a = axes.iter().filter(|shadows| shadows.edge_of == Which::A).count();
    let (of_b, [a, b]) = (all - of_a, names.both_called());
    Step::new(
        phrase!(
            "Each edge's {normal} is an axis to try; parallel ones count once",
            normal = Quantity::Normal.mark(phrase!("normal"))
        ),
        phrase!("{of_a} ({a}) + {of_b} ({b}) = {all}\u{A0}axes", of_a, a, of_b, b, all),
    )
    .pointing_at(axes.iter().take(MOST_EDGES_DRAWN).map(|shadows| Mark::Edge(shadows.edge)))
}

fn project_shapes(names: &Names, axis: AxisShown, shadows: &Shadows) -> Step {
    let number = axis.index + 1;
    let interval = |which: Which, shadow: Shadow| {
        let ends = [shadow.low, shadow.high].map(|vertex| shadows.place_of(vertex));
        let [low, high] = ends.map(measure);
        let (name, sign) = (names.called(which), relation(&ends));
        Quantity::Of(which).mark(formula!(
            "{name}\u{A0}{sign}\u{A0}[{low},\u{A0}{high}]",
            name,
            sign,
            low,
            high
        ))
    };
    let title = phrase!("Project both onto axis {number}: where does each shadow start and end?", number);
    Step::new(
        title,
        formula!("{a}, {b}", a = interval(Which::A, shadows.a), b = interval(Which::B, shadows.b)),
    )
}

fn extent(shadows: &Shadows, is_least: bool) -> Phrase {
    let length = amount(shadows.gap().abs());
    if has_gap(shadows) {
        phrase!("gap {length}", length)
    } else if shadows.gap() == 0.0 {
        phrase!("they just touch")
    } else if is_least {
        phrase!("least overlap {length}", length)
    } else {
        phrase!("overlap {length}", length)
    }
}

fn every_axis(axes: &[Shadows], deciding: usize) -> Step {
    let with_gap: Vec<_> = (1..=axes.len()).filter(|number| has_gap(&axes[number - 1])).collect();
    let (count, number) = (with_gap.len(), deciding + 1);
    let reason = match count {
        0 => phrase!("they overlap least on axis {number}", number),
        1 => phrase!("not on axis {number}", number),
        2..=MOST_LISTED => {
            let numbers = with_gap.iter().map(|number| Phrase::verbatim(number.to_string()));
            let numbers =
                numbers.reduce(|list, item| phrase!("{list}, {item}", list, item)).unwrap_or_default();
            phrase!("not on axes {numbers}", numbers)
        }
        _ => phrase!("not on {count} of them", count),
    };
    Step::question(phrase!("Do they meet on every axis?"), Reply { is_yes: count == 0, reason })
        .pointing_at([Mark::Edge(axes[deciding].edge)])
}

#[cfg(test)]
mod tests {
    use crate::language::Language;
    use crate::lessons::course;
    use crate::lessons::explain::{Analysis, AxisShown, Selection};
    use crate::motion::Effort;
    use crate::scene::Scene;
    use crate::testing::bodies;

    fn on_axis(text: &str, axis: Option<usize>) -> Analysis {
        Analysis::following(
            &Scene::of(bodies(text)),
            Selection { axis, ..Selection::default() },
            Effort::Full,
        )
    }

    fn workings(analysis: &Analysis) -> Vec<String> {
        let steps = analysis.explanation.steps.iter();
        steps.map(|step| step.working(Language::ENGLISH).replace('\u{A0}', " ")).collect()
    }

    /// The long side lies on 3x + 4y = 120, which is 24 from the origin. The corner (32, 21) is at 36.
    const BY_THE_LONG_SIDE: &str = "rect 32 21 10 10 | polygon 0 0 40 0 0 30";

    #[test]
    fn the_first_axis_with_a_gap_is_shown_and_parallel_axes_count_once() {
        let analysis = on_axis(BY_THE_LONG_SIDE, None);
        assert_eq!(analysis.axis(), Some(AxisShown { index: 2, count: 3 }));
        assert_eq!(
            workings(&analysis),
            ["2 (A) + 1 (B) = 3 axes", "A = [36, 50], B = [0, 24]", "No: gap 12.", "No: not on axis 3."]
        );
    }

    #[test]
    fn a_chosen_axis_wraps_round_and_leaves_the_verdict_alone() {
        let analysis = on_axis(BY_THE_LONG_SIDE, Some(4));
        assert_eq!(analysis.axis(), Some(AxisShown { index: 1, count: 3 }));
        assert_eq!(workings(&analysis)[2], "Yes: overlap 8.");
        assert!(!analysis.verdict());
    }

    #[test]
    fn a_touch_is_distinguished_from_a_tiny_gap() {
        let extent =
            |x| workings(&on_axis(&format!("rect {x} 15 9 9 | polygon 0 0 40 0 0 30"), None))[2].clone();
        assert_eq!(extent("20"), "Yes: they just touch.");
        assert_eq!(extent("20.00000001"), "No: gap 0.000000006.");
        assert_eq!(extent("19.99999999"), "Yes: least overlap 0.000000006.");
    }

    #[test]
    fn rects_at_one_angle_share_their_two_axes() {
        let analysis = on_axis("rect 0 0 200 110 angle 20 | rect 300 7 33 71 angle 110", None);
        assert_eq!(analysis.axis().map(|axis| axis.count), Some(2));
    }

    #[test]
    fn each_preset_is_explained_in_at_most_five_steps() {
        for (name, verdict, words) in [
            ("sat", false, "a gap on axis 2"),
            ("sat-overlap", true, "No axis has a gap, so"),
            ("sat-boxes", false, "a gap on axis"),
            ("sat-other-axis", false, "a gap on axis"),
            ("sat-concave", false, "No axis has a gap, yet"),
        ] {
            let explanation = Analysis::of(&course::named(name).unwrap().scene()).explanation;
            assert_eq!(explanation.verdict, verdict, "{name}");
            assert!(explanation.sentence.english.contains(words) && explanation.steps.len() <= 5, "{name}");
        }
    }
}
