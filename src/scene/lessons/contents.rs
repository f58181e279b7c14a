//! The table of lessons and their presets.

use std::sync::OnceLock;

use super::claims;
use super::preset::{Contents, Preset, Remark};
use crate::language::Phrase;
use crate::scene::Scene;

macro_rules! preset {
    ($name:literal, $english:literal, $chinese:literal) => {
        preset!($name, $english, $chinese, None)
    };
    ($name:literal, $english:literal, $chinese:literal, claims::$is_true_of:ident, $english_remark:literal, $chinese_remark:literal) => {
        preset!(
            $name,
            $english,
            $chinese,
            Some(Remark {
                text: Phrase::fixed($english_remark, $chinese_remark),
                is_true_of: claims::$is_true_of
            })
        )
    };
    ($name:literal, $english:literal, $chinese:literal, $remark:expr) => {
        Preset {
            name: $name,
            title: Phrase::fixed($english, $chinese),
            remark: $remark,
            source: include_str!(concat!("../../../assets/lessons/", $name, ".toml")),
            parsed: {
                static PARSED: OnceLock<Scene> = OnceLock::new();
                &PARSED
            },
        }
    };
}

/// In the order of `Lesson`.
pub(super) static CONTENTS: [Contents; 12] = [
    Contents {
        title: Phrase::fixed("Rect · circle", "矩形·圆"),
        idea: Phrase::fixed(
            "A circle meets a rectangle if the rectangle's nearest point, P, is within the radius of the centre, C. So a test of two whole shapes comes down to one distance.",
            "只要矩形上离圆心 C 最近的点 P 在半径之内，圆就与矩形相遇。于是两个图形的检测，变成了只量一个距离。",
        ),
        presets: &[
            preset!("rect-circle", "start", "初始"),
            preset!("rect-circle-miss", "miss", "相离"),
            preset!("rect-circle-side", "side", "侧边"),
            preset!("rect-circle-top", "top", "上边"),
            preset!("rect-circle-corner", "corner", "角"),
            preset!("rect-circle-corner-near-miss", "corner near-miss", "擦角而过"),
            preset!("rect-circle-inside", "inside", "在内部"),
            preset!("rect-circle-touch", "exact touch", "恰好相切"),
            preset!(
                "rect-circle-regions",
                "nine regions",
                "九个区域",
                claims::shows_nine_regions,
                "They meet when B's centre is in the rounded rect. Its region decides what is nearest: a corner, a side, or the inside.",
                "B 的中心落在圆角矩形里，两者就相遇。它所在的区域决定最近的是角、边，还是内部。"
            ),
        ],
    },
    Contents {
        title: Phrase::fixed("Segments", "线段"),
        idea: Phrase::fixed(
            "Two segments cross if each has its ends on opposite sides of the other's line. Asking which side needs no slope and no division, so upright segments are no special case.",
            "如果每条线段的两个端点都分居另一条所在直线的两侧，两条线段就相交。判断在哪一侧不用斜率，也不用除法，所以竖直的线段不必特殊处理。",
        ),
        presets: &[
            preset!("segments", "start", "初始"),
            preset!("segments-crossing", "crossing", "相交"),
            preset!("segments-near-miss", "falls short", "差一点"),
            preset!("segments-t", "a T", "T 形"),
            preset!("segments-shared-end", "shared end", "共端点"),
            preset!("segments-parallel", "parallel", "平行"),
            preset!("segments-collinear", "collinear", "共线重叠"),
            preset!("segments-collinear-apart", "collinear, apart", "共线相离"),
        ],
    },
    Contents {
        title: Phrase::fixed("Segment · rect", "线段·矩形"),
        idea: Phrase::fixed(
            "A segment meets a rectangle if an end is inside, or if it crosses a side. A harder test is often just two easier ones put together.",
            "只要有一个端点在矩形内，或者与某条边相交，线段就与矩形相遇。较难的检测，往往只是两个简单检测的组合。",
        ),
        presets: &[
            preset!("segment-rect", "start", "初始"),
            preset!("segment-rect-miss", "miss", "相离"),
            preset!("segment-rect-end-inside", "an end inside", "端点在内"),
            preset!("segment-rect-through", "straight through", "穿过"),
            preset!("segment-rect-inside", "wholly inside", "完全在内"),
            preset!("segment-rect-corner", "grazes a corner", "擦过一角"),
        ],
    },
    Contents {
        title: Phrase::fixed("Rects", "矩形"),
        idea: Phrase::fixed(
            "Seen along x, a rectangle is only an interval, and so it is along y. Two rectangles meet if their intervals overlap on both, and a gap on either parts them.",
            "沿 x 看，矩形只是一个区间；沿 y 看也一样。两个方向的区间都重叠，矩形才相遇；任一方向有间隙，它们就相离。",
        ),
        presets: &[
            preset!("rects", "start", "初始"),
            preset!("rects-overlap", "overlap", "重叠"),
            preset!("rects-x-only", "x only", "仅 x 重叠"),
            preset!("rects-touch", "edges touch", "边相接"),
            preset!("rects-inside", "inside", "在内部"),
            preset!("rects-button", "a button's hit test", "按钮点击"),
        ],
    },
    Contents {
        title: Phrase::fixed("Any pair", "任意图形"),
        idea: Phrase::fixed(
            "Every shape here is a core, which is a point, a line or a polygon, thickened by a radius. Two shapes meet if their cores are no further apart than their radii together.",
            "这里的每个图形都是一个骨架（点、线段或多边形）向外加厚一个半径。两个骨架的距离不超过半径之和，图形就相遇。",
        ),
        presets: &[
            preset!("any-pair", "start", "初始"),
            preset!("any-pair-hollow", "in the hollow", "在凹处"),
            preset!("any-pair-crossing", "edges cross", "边相交"),
            preset!("any-pair-inside", "inside", "在内部"),
            preset!("any-pair-star", "a star's hole", "星形的空心"),
            preset!("any-pair-capsules", "capsules", "胶囊"),
            preset!("any-pair-circles", "circles", "两个圆"),
            preset!("any-pair-segment-circle", "segment · circle", "线段·圆"),
        ],
    },
    Contents {
        title: Phrase::fixed("Find the bug", "找错"),
        idea: Phrase::fixed(
            "A test can pass every case that its author tried, and still be wrong. Its faults hide where nobody looked: near corners, inside, and exactly on a line.",
            "一个检测方法即使通过了作者试过的所有情形，也仍可能是错的。错误藏在没人看过的地方：角的附近、图形内部，以及恰好在线上。",
        ),
        presets: &[
            preset!(
                "find-the-bug-hunt",
                "hunt",
                "找一找",
                claims::shows_the_tutorials_map,
                "The shade is everywhere that it is wrong. Cause: it measures between the two centres, where each axis needs its own distance. Fix: clamp the circle's centre to the rect, and measure from there.",
                "阴影就是它出错的全部位置。原因：它量的是两个中心的距离，而每个轴应各算各的。改法：把圆心限制在矩形范围内，再从那里量距离。"
            ),
            preset!(
                "find-the-bug",
                "across a side",
                "跨过侧边",
                claims::centres_mislead,
                "This is the test of a libGDX blog tutorial. Cause: it measures between the two centres, where each axis needs its own distance. Fix: clamp the circle's centre to the rect, and measure from there.",
                "这是一篇 libGDX 博客教程里的检测方法。原因：它量的是两个中心的距离，而每个轴应各算各的。改法：把圆心限制在矩形范围内，再从那里量距离。"
            ),
            preset!(
                "find-the-bug-inside",
                "wholly inside",
                "完全在内",
                claims::centre_inside_is_missed,
                "Cause: near a corner the centres are far apart, and no corner is in the circle. Fix: clamp the centre; inside the rect that distance is zero.",
                "原因：靠近角时两个中心相距很远，而角又不在圆内。改法：把圆心限制在矩形范围内；圆心在内部时距离为零。"
            ),
            preset!(
                "find-the-bug-plus",
                "plus sign",
                "十字",
                claims::level_segment_is_missed,
                "Cause: a level segment's ends have the same y, and nothing lies strictly between equal values. Fix: compare sides with cross products.",
                "原因：水平线段两端的 y 相等，没有数严格介于两个相等的数之间。改法：用叉积判断端点在哪一侧。"
            ),
            preset!(
                "find-the-bug-through",
                "straight through",
                "直穿",
                claims::level_segment_through_rect_is_missed,
                "Cause: against each upright side this is the plus sign again. Fix: test the sides with cross products.",
                "原因：对每条竖边来说，这又是一个十字。改法：用叉积检测各边。"
            ),
            preset!(
                "find-the-bug-diagonal",
                "diagonal",
                "对角线",
                claims::diagonal_is_missed,
                "Cause: the diagonal meets the sides only at their ends, which strict tests leave out. Fix: use ≤, so that ends count.",
                "原因：对角线只在各边的端点处与边相交，而严格不等式排除了端点。改法：改用 ≤，把端点算进去。"
            ),
            preset!(
                "find-the-bug-collinear",
                "equal slopes",
                "斜率相同",
                claims::equal_slopes_are_missed,
                "Cause: equal slopes divide by zero, and every comparison with the result fails. Fix: on one line, compare the intervals.",
                "原因：斜率相同导致除以零，结果参与的比较全都不成立。改法：共线时改为比较区间。"
            ),
            preset!(
                "find-the-bug-touching",
                "touching",
                "相接",
                claims::touching_rects_are_missed,
                "Cause: it uses <, so touching does not count, though its point test uses ≤. Fix: choose one convention and keep it in every test.",
                "原因：它用的是 <，相接不算重叠，而它的点检测却用 ≤。改法：选定一种约定，所有检测都照此执行。"
            ),
            preset!(
                "find-the-bug-rounding",
                "rounding",
                "舍入",
                claims::quoted_sum_is_rounded,
                "Cause: f32 cannot hold these decimals, and 100.2 + 200.4 comes out below 300.6. Fix: use whole or fixed-point numbers, or a stated tolerance.",
                "原因：f32 存不下这些小数，100.2 + 200.4 算出来小于 300.6。改法：使用整数或定点数，或者明确给出容差。"
            ),
            preset!(
                "find-the-bug-small-rect",
                "the tutorial's sizes",
                "教程的尺寸",
                claims::has_the_tutorials_sizes,
                "At the tutorial's own sizes the wrong positions are thin slivers, which is how the fault stayed hidden. The fix is the same: clamp the centre.",
                "在教程原本的尺寸下，出错的位置只是几条细缝，所以这个错误一直没被发现。改法相同：把圆心限制在矩形范围内。"
            ),
            preset!(
                "find-the-bug-bounds",
                "bounding boxes",
                "包围盒",
                claims::boxes_raise_a_false_alarm,
                "Cause: a bounding box holds corners that its shape does not. Fix: use boxes only to rule pairs out, then run the exact test.",
                "原因：包围盒的角并不属于图形。改法：包围盒只用来排除，剩下的再做精确检测。"
            ),
        ],
    },
    Contents {
        title: Phrase::fixed("Tunnelling", "穿透"),
        idea: Phrase::fixed(
            "A game looks only once a frame, so a fast shape can step over a thin one unseen. A sweep tests the whole way between the frames, and cannot miss.",
            "游戏每帧只看一次，所以很快的图形可能一步跨过很薄的图形而不被发现。扫掠检测的是两帧之间的整段路程，因此不会漏掉。",
        ),
        presets: &[
            preset!(
                "tunnelling",
                "thin wall",
                "薄墙",
                claims::steps_over_the_wall,
                "Each frame carries A further than the wall and A are wide, so it can step right over. Try more frames, or another phase.",
                "每一帧 A 走过的距离比墙和 A 加起来还宽，所以可能一步跨过去。试试更多的帧，或者换个相位。"
            ),
            preset!(
                "tunnelling-lucky",
                "lucky phase",
                "碰巧命中",
                claims::a_quarter_frame_makes_the_hit,
                "The same speed, a quarter of a frame later, and the game sees the hit. That is why the bug comes and goes.",
                "速度不变，只是晚了四分之一帧，游戏就看到了碰撞。所以这个错误时有时无。"
            ),
            preset!(
                "tunnelling-enough-frames",
                "enough frames",
                "足够多的帧",
                claims::steps_are_within_thirty,
                "A step no longer than the wall plus A, 30 here, cannot miss head-on at any phase.",
                "只要每步不超过墙加 A 的宽度（这里是 30），正面相撞在任何相位都不会漏掉。"
            ),
            preset!(
                "tunnelling-corner",
                "clips a corner",
                "擦过一角",
                claims::slips_past_a_thick_wall,
                "A thick wall is no cure: near a corner every wall is thin.",
                "把墙加厚也没用：在角附近，任何墙都很薄。"
            ),
            preset!("tunnelling-miss", "a true miss", "真的没碰到"),
        ],
    },
    Contents {
        title: Phrase::fixed("Circles", "圆与圆"),
        idea: Phrase::fixed(
            "Two circles meet if their centres are no further apart than their radii together. Comparing the squares gives the same answer, with no square root.",
            "圆心的距离不超过半径之和，两个圆就相遇。比较两边的平方，结论相同，还省去了开方。",
        ),
        presets: &[
            preset!("circles", "start", "初始"),
            preset!("circles-overlap", "overlap", "重叠"),
            preset!(
                "circles-touch",
                "exact touch",
                "恰好相切",
                claims::circles_touch_at_3_4_5,
                "dx, dy and the sum of the radii make a 3-4-5 triangle, so the squares are exactly equal. Touching counts.",
                "dx、dy 与半径之和构成 3-4-5 直角三角形，所以两边的平方恰好相等。相切也算重叠。"
            ),
            preset!(
                "circles-inside",
                "inside",
                "在内部",
                claims::one_circle_is_inside,
                "The outlines never cross, yet no special case is needed: the centres are close enough.",
                "两条轮廓并不相交，但不必特殊处理：两个圆心已经足够近。"
            ),
            preset!(
                "circles-boxes",
                "only the boxes meet",
                "仅包围盒相交",
                claims::only_the_circles_boxes_meet,
                "dx and dy are each within the sum of the radii, so the bounding boxes meet. The distance is not, so the circles miss.",
                "dx 和 dy 都不超过半径之和，所以包围盒相交；但距离超过了，所以两圆相离。"
            ),
            preset!(
                "circles-regions",
                "a point and a circle",
                "点与大圆",
                claims::shows_a_grown_circle,
                "Give B's radius to A, and B is only a point. The test asks whether that point is in the bigger circle.",
                "把 B 的半径加给 A，B 就只剩一个点。检测问的就是这个点在不在大圆里。"
            ),
        ],
    },
    Contents {
        title: Phrase::fixed("Separating axes", "分离轴"),
        idea: Phrase::fixed(
            "If two convex shapes are apart, a light from some direction casts shadows with a gap between them. Only the directions of their edges need trying: one gap proves a miss, and none a hit.",
            "两个凸形如果相离，总能从某个方向照出两道不相连的影子。只需试它们各条边的方向：有一个间隙就是相离，都没有就是相遇。",
        ),
        presets: &[
            preset!("sat", "apart", "相离"),
            preset!("sat-overlap", "overlap", "重叠"),
            preset!(
                "sat-boxes",
                "only the boxes meet",
                "仅包围盒相遇",
                claims::only_a_slanted_axis_parts_them,
                "The shadows meet on x and on y, so bounding boxes would say true.",
                "x 轴和 y 轴上的投影都相遇，所以包围盒会误报 true。"
            ),
            preset!(
                "sat-other-axis",
                "needs B's axis",
                "需要 B 的轴",
                claims::only_an_axis_of_b_parts_them,
                "None of the first shape's axes has a gap. Always try the edges of both.",
                "第一个图形的轴上都没有间隙。两个图形的边都要试。"
            ),
            preset!(
                "sat-concave",
                "concave fools it",
                "凹形会骗过它",
                claims::a_hollow_hides_the_gap,
                "Fix: cut a concave shape into convex pieces, and test each.",
                "改法：把凹形切成几个凸块，逐块检测。"
            ),
        ],
    },
    Contents {
        title: Phrase::fixed("Rays", "射线"),
        idea: Phrase::fixed(
            "A ray asks what a line of sight or a bullet reaches first. Each obstacle says how far along it is entered, and the least of those is the hit.",
            "射线要问的是：视线或子弹最先碰到什么。每个障碍物给出射线走到多远时进入它，其中最近的就是命中点。",
        ),
        presets: &[
            preset!(
                "rays",
                "blocked",
                "被挡住",
                claims::a_rect_blocks,
                "A slab is the endless band between two opposite sides. The ray is in the rect while it is in both.",
                "条带是两条对边之间无限长的区域。射线同时在两个条带内，就是在矩形内。"
            ),
            preset!(
                "rays-seen",
                "seen",
                "看得见",
                claims::slabs_are_passed_in_turn,
                "The ray leaves one slab before it enters the other, so it is never in both.",
                "射线先离开一个条带，才进入另一个，所以从不同时在两者之内。"
            ),
            preset!(
                "rays-inside",
                "starts inside",
                "起点在内",
                claims::starts_inside,
                "The entries lie behind the start. Code that wants an entry above 0 sees through this wall.",
                "进入的位置都在起点的后方。要求进入时 t 大于 0 的代码会看穿这堵墙。"
            ),
            preset!(
                "rays-graze",
                "a graze",
                "擦过一角",
                claims::grazes_a_corner,
                "Entry and exit are equal. Touching counts here; with < the guard would see past the corner.",
                "进入和离开的 t 相等。这里相接也算命中；如果用 <，守卫就能擦着角看过去。"
            ),
            preset!(
                "rays-parallel",
                "parallel to a side",
                "平行于一边",
                claims::is_parallel_to_a_slab,
                "A parallel ray would divide by zero. Ask whether it starts within that slab.",
                "射线与条带平行时会除以零。这时改问起点是否在条带内。"
            ),
            preset!("rays-shapes", "round and turned", "圆的和斜的"),
        ],
    },
    Contents {
        title: Phrase::fixed("After the hit", "碰撞之后"),
        idea: Phrase::fixed(
            "Knowing that shapes meet is half the job; a game must also say where the mover ends up. Stop it at the first hit, drop the part of the move that goes into the surface, and it slides.",
            "知道图形相遇只是一半，游戏还得决定移动的物体停在哪里。让它停在第一次碰撞处，去掉朝向表面的那部分移动，它就会沿表面滑行。",
        ),
        presets: &[
            preset!(
                "response",
                "land and slide",
                "落地滑行",
                claims::slides_after_a_hit,
                "No seam stops a slide: the move is swept against all the obstacles as one.",
                "接缝挡不住滑动：扫掠时所有障碍物被当作一个整体。"
            ),
            preset!(
                "response-seam",
                "snag on a seam",
                "卡在接缝",
                claims::is_pushed_back_by_a_seam,
                "The shortest way out of the next tile is backwards, so a flat floor acts as a wall.",
                "离开下一块砖的最短方向是向后，于是平地成了一堵墙。"
            ),
            preset!(
                "response-side",
                "which side?",
                "哪一边？",
                claims::lands_far_from_the_centre,
                "The centres are further apart in x than in y, yet this is a landing. Ask the normal.",
                "两个中心在 x 上比在 y 上离得远，但这是落地。要看法线。"
            ),
            preset!(
                "response-corner",
                "into a corner",
                "进入夹角",
                claims::runs_out_of_hits,
                "Each surface turns the rest into the other, so the loop needs a limit.",
                "两个表面把剩余的移动互相推给对方，所以循环要有次数上限。"
            ),
            preset!(
                "response-slope",
                "a slope",
                "斜坡",
                claims::axes_stick_on_a_slope,
                "One axis at a time cannot climb: a slope blocks both. A slide goes up it.",
                "逐轴移动爬不了坡：斜坡把两个轴都挡住了。滑动则能上去。"
            ),
            preset!(
                "response-thin-wall",
                "thin wall",
                "薄墙",
                claims::is_pushed_out_of_the_far_side,
                "Past the middle of the wall, the shortest way out is on the far side.",
                "越过墙的中线后，最短的脱离方向在墙的另一边。"
            ),
            preset!("response-play", "play", "试玩"),
        ],
    },
    Contents {
        title: Phrase::fixed("Your code", "你的代码"),
        idea: Phrase::fixed(
            "The lab asks your own function about thousands of pairs, and compares each answer with the exact one. It shrinks a wrong answer to the smallest case, which often shows the cause.",
            "实验室会拿几千对图形去问你的函数，并把每个回答与精确结果比较。答错的情形会被缩到最小，原因往往一眼可见。",
        ),
        presets: &[preset!("your-code", "start", "初始")],
    },
];
