//! Movers as people write them, in floats, with none of the lab's geometry.

use super::{MoveQuestion, examine_moves};
use crate::diagnose::trial::FaultKind::{self, Fast, Fractions, Inside, Snag, Thrown, Tunnelled};
use crate::diagnose::trial::{Patience, Question, Report, Run, Strictness, TestedFunction};
use crate::geometry::Vec2;
use crate::language::Phrase;

/// The corner, and then the size.
type Body = [f64; 4];
type Mover = fn(Body, [f64; 2], &[Body]) -> Body;

impl TestedFunction<MoveQuestion> for Mover {
    fn run(&mut self, questions: &[MoveQuestion], _: Patience) -> Result<Run<Vec2>, Phrase> {
        let answer = |question: &MoveQuestion| {
            let numbers =
                Vec::from_iter(question.line().split(' ').filter_map(|word| word.parse::<f64>().ok()));
            let (rects, motion) = numbers.as_chunks::<4>();
            let [x, y, ..] = self(rects[0], [motion[0], motion[1]], &rects[1..]);
            Vec2::new(x, y)
        };
        Ok(Run { answers: questions.iter().map(answer).collect(), ..Run::default() })
    }
}

fn report_on(mut mover: Mover, seed: u64) -> Report {
    examine_moves(&mut mover, seed, &mut |_| {}).unwrap()
}

fn depth(a: Body, wall: Body, axis: usize) -> f64 {
    (a[axis] + a[axis + 2] - wall[axis]).min(wall[axis] + wall[axis + 2] - a[axis])
}

fn overlap(a: Body, wall: Body) -> bool {
    depth(a, wall, 0) > 0.0 && depth(a, wall, 1) > 0.0
}

fn is_blocked(a: Body, walls: &[Body]) -> bool {
    walls.iter().any(|&wall| overlap(a, wall))
}

fn moved(a: Body, [dx, dy]: [f64; 2]) -> Body {
    [a[0] + dx, a[1] + dy, a[2], a[3]]
}

/// Against the face that a move in this direction meets.
fn against(mut a: Body, wall: Body, axis: usize, step: f64, skin: f64) -> Body {
    if step != 0.0 {
        a[axis] =
            if step > 0.0 { wall[axis] - a[axis + 2] - skin } else { wall[axis] + wall[axis + 2] + skin };
    }
    a
}

fn by_axes(
    mut a: Body,
    motion: [f64; 2],
    walls: &[Body],
    order: [usize; 2],
    stop: impl Fn(Body, Body, usize) -> Body,
) -> Body {
    for axis in order {
        a[axis] += motion[axis];
        a = walls.iter().fold(a, |a, &wall| stop(a, wall, axis));
    }
    a
}

fn with_a_skin(a: Body, motion: [f64; 2], walls: &[Body], order: [usize; 2], skin: f64) -> Body {
    by_axes(a, motion, walls, order, |a, wall, axis| {
        if overlap(a, wall) { against(a, wall, axis, motion[axis], skin) } else { a }
    })
}

fn x_first(a: Body, motion: [f64; 2], walls: &[Body]) -> Body {
    with_a_skin(a, motion, walls, [0, 1], 0.0)
}

fn pixel_by_pixel(mut a: Body, motion: [f64; 2], walls: &[Body]) -> Body {
    for axis in [0, 1] {
        let mut left = motion[axis];
        while left != 0.0 {
            let (mut next, step) = (a, left.clamp(-1.0, 1.0));
            next[axis] += step;
            if is_blocked(next, walls) {
                break;
            }
            (a, left) = (next, left - step);
        }
    }
    a
}

fn in_small_steps(a: Body, motion: [f64; 2], walls: &[Body]) -> Body {
    (0..256).fold(a, |a, _| x_first(a, motion.map(|part| part / 256.0), walls))
}

/// The time, the axis and the wall of the first hit. A tie goes to the wall whose face A is squarely on.
fn sweep(a: Body, motion: [f64; 2], walls: &[Body]) -> Option<(f64, usize, Body)> {
    let hit = |&wall: &Body| {
        let [x, y] = [0, 1].map(|axis| {
            let ends = [wall[axis] - a[axis + 2] - a[axis], wall[axis] + wall[axis + 2] - a[axis]];
            match motion[axis] {
                0.0 if ends[0] < -1e-9 && ends[1] > 1e-9 => [f64::MIN, f64::MAX],
                0.0 => [f64::MAX, f64::MIN],
                step => [(ends[0] / step).min(ends[1] / step), (ends[0] / step).max(ends[1] / step)],
            }
        });
        let enter = x[0].max(y[0]);
        let rank = enter + if (x[0] - y[0]).abs() < 1e-9 { 1e-6 } else { 0.0 };
        (enter > -1e-9 && enter < 1.0 && enter + 1e-9 < x[1].min(y[1])).then_some((
            rank,
            enter,
            usize::from(y[0] > x[0]),
            wall,
        ))
    };
    walls
        .iter()
        .filter_map(hit)
        .min_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, time, axis, wall)| (time, axis, wall))
}

fn slide(mut a: Body, mut motion: [f64; 2], walls: &[Body], hits: usize) -> Body {
    for _ in 0..hits {
        let Some((time, axis, wall)) = sweep(a, motion, walls) else { break };
        a = against(moved(a, motion.map(|part| part * time)), wall, axis, motion[axis], 0.0);
        motion = motion.map(|part| part * (1.0 - time));
        motion[axis] = 0.0;
    }
    moved(a, motion)
}

#[test]
fn every_sound_way_passes_whatever_the_seed() {
    let movers: [(Mover, &[FaultKind]); 8] = [
        (|a, motion, walls| slide(a, motion, walls, 3), &[]),
        (pixel_by_pixel, &[]),
        (in_small_steps, &[]),
        (x_first, &[Fast]),
        (|a, motion, walls| with_a_skin(a, motion, walls, [1, 0], 0.0), &[Fast]),
        (|a, motion, walls| with_a_skin(a, motion, walls, [0, 1], 0.01), &[Fast]),
        (|a, motion, walls| with_a_skin(a, motion, walls, [0, 1], 1.0), &[Fast]),
        // As with a pygame.Rect.
        (|a, motion, walls| x_first(a.map(f64::trunc), motion.map(f64::trunc), walls), &[Fractions, Fast]),
    ];
    for (index, (mover, warnings)) in movers.into_iter().enumerate() {
        for seed in [0, 1 + index as u64] {
            let report = report_on(mover, seed);
            let kinds = Vec::from_iter(report.faults.iter().map(|fault| fault.kind));
            assert_eq!(kinds, warnings, "mover {index}: {:?}", told(&report));
            assert!(report.passed(Strictness::Lenient) && report.cases > 3000, "{}", report.cases);
        }
    }
}

fn told(report: &Report) -> Vec<String> {
    report.faults.iter().map(|fault| format!("{}: {}", fault.bodies, fault.sentence.english)).collect()
}

fn is_caught(kind: FaultKind, hint: &str, mover: Mover) {
    let report = report_on(mover, 0);
    let fault = report
        .faults
        .iter()
        .find(|fault| fault.kind == kind)
        .unwrap_or_else(|| panic!("{:?}", told(&report)));
    let question = MoveQuestion::of(&fault.bodies).unwrap();
    let is_small = question.numbers().iter().all(|number| number.to_f64().abs() <= 32.0);
    assert!(!report.passed(Strictness::Lenient) && question.walls.len() <= 2 && is_small, "{}", fault.bodies);
    let given = fault.hint.as_ref().map_or("", |hint| &hint.english);
    assert!(given.contains(hint), "{given}; {:?}", told(&report));
}

macro_rules! faulty {
    ($($name:ident: $kind:expr, $hint:literal, $mover:expr;)*) => {
        $(#[test] fn $name() { is_caught($kind, $hint, $mover) })*
    };
}

faulty! {
    a_blank_starter_is_caught: Inside, "never looks", |a, motion, _| moved(a, motion);
    taking_back_the_whole_move_is_caught: Snag, "gives up the whole move",
        |a, motion, walls| if is_blocked(moved(a, motion), walls) { a } else { moved(a, motion) };
    taking_back_an_axis_is_caught: Snag, "stops short", |a, motion, walls| {
        [[motion[0], 0.0], [0.0, motion[1]]].into_iter().fold(a, |a, step| if is_blocked(moved(a, step), walls) { a } else { moved(a, step) })
    };
    stopping_dead_is_caught: Snag, "stops dead",
        |a, motion, walls| moved(a, motion.map(|part| part * sweep(a, motion, walls).map_or(1.0, |hit| hit.0)));
    a_slide_that_sweeps_only_once_is_caught: Inside, "rest of the move", |a, motion, walls| slide(a, motion, walls, 1);
    the_shortest_way_out_of_each_tile_is_caught: Snag, "shortest way", |a, motion, walls| {
        walls.iter().fold(moved(a, motion), |a, &wall| {
            let axis = usize::from(depth(a, wall, 1) <= depth(a, wall, 0));
            let inwards = 2.0 * (wall[axis] - a[axis]) + wall[axis + 2] - a[axis + 2];
            if overlap(a, wall) { against(a, wall, axis, inwards, 0.0) } else { a }
        })
    };
    resolving_x_after_both_moves_is_caught: Thrown, "guess which one hit", |a, motion, walls| {
        walls.iter().fold(moved(a, motion), |a, &wall| {
            let axis = usize::from(motion[0] == 0.0);
            if overlap(a, wall) { against(a, wall, axis, motion[axis], 0.0) } else { a }
        })
    };
    testing_both_axes_from_the_start_is_caught: Inside, "both axes from the start", |a, motion, walls| {
        [x_first(a, [motion[0], 0.0], walls)[0], x_first(a, [0.0, motion[1]], walls)[1], a[2], a[3]]
    };
    touching_taken_for_a_hit_is_caught: Thrown, "with < and not", |a, motion, walls| {
        by_axes(a, motion, walls, [0, 1], |a, wall, axis| {
            if depth(a, wall, 0) >= 0.0 && depth(a, wall, 1) >= 0.0 { against(a, wall, axis, motion[axis], 0.0) } else { a }
        })
    };
    the_wrong_face_when_going_up_is_caught: Tunnelled, "smaller y", |a, motion, walls| {
        by_axes(a, motion, walls, [0, 1], |a, wall, axis| {
            if overlap(a, wall) { against(a, wall, axis, [motion[0], 1.0][axis], 0.0) } else { a }
        })
    };
    a_width_for_a_height_is_caught: Inside, "not square", |a, motion, walls| x_first([a[0], a[1], a[2], a[2]], motion, &Vec::from_iter(walls.iter().map(|wall| [wall[0], wall[1], wall[3], wall[3]])));
    losing_the_smallest_moves_is_caught: Snag, "",
        |a, motion, walls| if motion == [1.0, 0.0] { a } else { x_first(a, motion, walls) };
    stopping_at_the_first_wall_in_the_list_is_caught: Inside, "several walls", |mut a, motion, walls| {
        for axis in [0, 1] {
            a[axis] += motion[axis];
            a = walls.iter().find(|&&wall| overlap(a, wall)).map_or(a, |&wall| against(a, wall, axis, motion[axis], 0.0));
        }
        a
    };
    no_number_is_caught: Thrown, "", |a, motion, walls| if motion[0] == 0.0 { [f64::NAN; 4] } else { x_first(a, motion, walls) };
}

#[test]
fn an_answer_may_be_a_tuple_and_other_output_is_none() {
    for line in ["3 -4.5", "(3.0, -4.5)", "[3,-4.5]", "3\t-45e-1"] {
        assert_eq!(MoveQuestion::answer_in(line), Some(Vec2::new(3.0, -4.5)), "{line}");
    }
    assert_eq!(["", "3", "3 4 5", "at 3 4"].map(MoveQuestion::answer_in), [None; 4]);
}
