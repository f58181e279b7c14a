use super::Concept;
use crate::geometry::{Shape, YAxis};
use crate::language::Language;
use crate::lessons::course;
use crate::lessons::explain::{Analysis, Findings, Mark};
use crate::scene::{Method, Scene};
use crate::testing::{bodies, cases};

const CONCEPTS: [Concept; 6] = [
    Concept::Clamp,
    Concept::CrossProduct,
    Concept::Normal,
    Concept::Projection,
    Concept::Core,
    Concept::BroadPhase,
];

#[test]
fn each_term_is_offered_with_a_mark_at_the_step_that_first_uses_its_word() {
    let mut scenes: Vec<_> = course::presets().map(|preset| preset.scene()).collect();
    let known = cases(include_str!("../../../../tests/cases/pairs.txt"));
    scenes.extend(known.into_iter().step_by(7).map(|case| Scene::of(bodies(case.input))));
    let mut seen = Vec::new();
    for scene in scenes {
        let printed = Findings::of(&scene.bodies, scene.method()).explanation(YAxis::Up);
        for explanation in [Analysis::of(&scene).explanation, printed] {
            let terms = explanation.terms();
            for (concept, language) in
                CONCEPTS.into_iter().flat_map(|one| Language::ALL.map(|other| (one, other)))
            {
                let uses = |text: &str| concept.place_in(text, language).is_some();
                let first_use = explanation.steps.iter().position(|step| uses(&step.on_one_line(language)));
                let offered = terms.iter().find(|(_, term)| term.concept == concept);
                assert_eq!(offered.map(|(step, _)| *step), first_use, "{concept:?} in {}", scene.bodies);
                if let Some((_, term)) = offered {
                    assert!(
                        !term.marks.is_empty() && uses(term.definition.get(language)),
                        "{}",
                        scene.bodies
                    );
                    seen.push(concept);
                }
            }
        }
    }
    assert!(CONCEPTS.iter().all(|concept| seen.contains(concept)));
}

fn marks_of(concept: Concept, text: &str) -> Vec<Mark> {
    let explanation = Findings::of(&bodies(text), Method::Exact).explanation(YAxis::Up);
    explanation.terms().into_iter().find(|(_, term)| term.concept == concept).unwrap().1.marks.clone()
}

fn arrows(marks: Vec<Mark>) -> Vec<String> {
    let ends = |mark| if let Mark::Arrow(along) = mark { Some(along) } else { None };
    marks.into_iter().filter_map(ends).map(|along| Shape::Segment(along).to_string()).collect()
}

#[test]
fn a_clamp_is_shown_by_its_moves_along_x_and_y() {
    let moves = |text| arrows(marks_of(Concept::Clamp, text));
    assert_eq!(moves("rect 0 0 4 4 | circle 9 7 1"), ["segment 9 7 4 7", "segment 4 7 4 4"]);
    assert_eq!(moves("rect 0 0 4 4 | circle 2 7 1"), ["segment 2 7 2 4"]);
}

#[test]
fn a_point_is_projected_onto_the_line_even_beyond_the_end() {
    assert_eq!(
        arrows(marks_of(Concept::Projection, "segment 0 0 2 2 | circle 10 0 1")),
        ["segment 10 0 5 5"]
    );
}

#[test]
fn the_normal_of_an_edge_points_out_of_its_shape_in_either_winding() {
    // The long side of this triangle lies on 3x + 4y = −120, and faces the rect.
    for triangle in ["0 0 -40 0 0 -30", "0 -30 -40 0 0 0"] {
        let marks = marks_of(Concept::Normal, &format!("rect -42 -31 10 10 | polygon {triangle}"));
        let Mark::Normal { at, direction } = marks[1] else { panic!("{marks:?}") };
        assert_eq!(Shape::Point(at).to_string(), "point -20 -15");
        assert!((direction.x + 0.6).abs() < 1e-9 && (direction.y + 0.8).abs() < 1e-9);
    }
}

#[test]
fn the_first_lesson_has_three_steps_and_one_term() {
    let explanation = Analysis::of(&course::named("rect-circle").unwrap().scene()).explanation;
    assert_eq!((explanation.steps.len(), explanation.terms().len()), (3, 1));
}
