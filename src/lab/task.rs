//! The one thing to try on each page, and whether it has been done.

use super::page::Page;
use crate::explain::Analysis;
use crate::geometry::Shape;
use crate::language::Phrase;
use crate::overlap::overlaps;
use crate::scene::Scene;
use crate::scene::lessons::{Lesson, one_circle_is_inside};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TaskState {
    #[default]
    Open,
    Done,
}

/// What has to come about.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    InTheScene(fn(&Scene, &Analysis) -> bool),
    SnagInTheRoom,
    MissedLanding,
}

pub struct Task {
    /// It follows the word "Try".
    pub text: Phrase,
    pub(super) goal: Goal,
}

impl Task {
    pub fn of(page: Page) -> Self {
        let task = |goal, english, chinese| Self { text: Phrase::fixed(english, chinese), goal };
        let in_scene = |holds, english, chinese| task(Goal::InTheScene(holds), english, chinese);
        let Page::Lesson(lesson) = page else {
            return task(
                Goal::MissedLanding,
                "lower the ticks a second until Bob falls through a platform.",
                "调低每秒的帧数，直到鲍勃从平台上穿过去。",
            );
        };
        match lesson {
            Lesson::RectCircle => in_scene(
                shapes_meet,
                "move the rectangle, with the arrow keys or by dragging, until P is in the circle.",
                "用方向键或拖动来移动矩形，直到 P 进入圆内。",
            ),
            Lesson::Circles => in_scene(
                |scene, _| one_circle_is_inside(scene),
                "drag one circle wholly inside the other. Do they still meet?",
                "把一个圆整个拖进另一个圆里。它们还算相遇吗？",
            ),
            Lesson::Segments => in_scene(
                shapes_meet,
                "drag an end until the segments cross.",
                "拖动一个端点，直到两条线段相交。",
            ),
            Lesson::SegmentRect => in_scene(
                passes_through,
                "send the segment through the rectangle, with neither end inside.",
                "让线段穿过矩形，而两个端点都在矩形外。",
            ),
            Lesson::Rects => in_scene(
                meet_on_x_alone,
                "make them overlap on x and yet stay apart.",
                "让它们在 x 上重叠，却仍然相离。",
            ),
            Lesson::AnyPair => in_scene(
                only_the_rim_meets,
                "make the capsule meet the polygon while its core stays outside.",
                "让胶囊碰到多边形，而它的骨架留在外面。",
            ),
            Lesson::Sat => in_scene(
                shapes_meet,
                "push the crate in until no axis shows a gap.",
                "把箱子推过去，直到每条轴上都没有间隙。",
            ),
            Lesson::Rays => in_scene(
                |_, analysis| analysis.ray.is_some() && !analysis.verdict(),
                "drag an end or the walls until the guard sees the player.",
                "拖动端点或墙，直到守卫看得见玩家。",
            ),
            Lesson::Tunnelling => in_scene(
                |_, analysis| analysis.sweep.as_ref().is_some_and(|sweep| sweep.first_hit().is_some()),
                "shorten the arrow, or change the frames, until a frame catches the wall.",
                "缩短箭头或调整帧数，直到有一帧碰到墙。",
            ),
            Lesson::Response => task(
                Goal::SnagInTheRoom,
                "choose “play”, and walk right with “push” until a seam stops you.",
                "选“试玩”，用“推出”向右走，直到被接缝卡住。",
            ),
            Lesson::FindTheBug => in_scene(
                |_, analysis| analysis.fault.is_some(),
                "drag the circle round the rectangle until the colour is wrong.",
                "绕着矩形拖动圆，直到颜色出错。",
            ),
            Lesson::YourCode => in_scene(
                |scene, _| scene.program.as_ref().is_some_and(|said| said.answer.is_some()),
                "write a starter, and let your own function colour the shapes.",
                "生成起步代码，让你自己的函数来给图形上色。",
            ),
        }
    }
}

fn shapes_meet(_: &Scene, analysis: &Analysis) -> bool {
    analysis.verdict()
}

fn passes_through(scene: &Scene, analysis: &Analysis) -> bool {
    let ((Shape::Segment(segment), other) | (other, Shape::Segment(segment))) =
        (&scene.pair.a, &scene.pair.b)
    else {
        return false;
    };
    analysis.verdict() && [segment.start, segment.end].iter().all(|&end| !overlaps(other, &Shape::Point(end)))
}

fn meet_on_x_alone(scene: &Scene, analysis: &Analysis) -> bool {
    let [a, b] = [&scene.pair.a, &scene.pair.b].map(|shape| shape.bounds().x);
    a.meets(b) && !analysis.verdict()
}

fn only_the_rim_meets(scene: &Scene, analysis: &Analysis) -> bool {
    let ((Shape::Capsule(capsule), other) | (other, Shape::Capsule(capsule))) =
        (&scene.pair.a, &scene.pair.b)
    else {
        return false;
    };
    analysis.verdict() && !overlaps(&Shape::Segment(capsule.spine), other)
}
