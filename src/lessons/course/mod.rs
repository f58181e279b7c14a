//! The lessons. Each has a folder, with its presets as scene files and everything else in mod.rs:
//! the idea, the task, the remarks, and the tests that say when a task is done or a remark is true.
//!
//! | file | holds |
//! |---|---|
//! | `lesson`, `page` | the list of lessons, and the chapters, which also have the `game` |
//! | `contents`, `preset` | what a lesson is made of |
//! | `claims` | tests of a scene that several lessons use |
//! | `names` | the names of the presets' shapes, in each language |
//! | `opened` | a scene, with the preset or file that it came from |

mod any_pair;
mod bounce;
mod circles;
mod find_the_bug;
mod rays;
mod rect_circle;
mod rects;
mod response;
mod sat;
mod segment_rect;
mod segments;
mod tiles;
mod tunnelling;
mod your_code;
mod your_game;

mod claims;
mod contents;
mod game;
mod lesson;
mod names;
mod opened;
mod page;
mod preset;

pub use contents::{Goal, Task};
pub use lesson::{Lesson, named, presets};
pub use names::translate_names;
pub use opened::Opened;
pub use page::{CHAPTERS, Chapter, ListDirection, Page};
pub use preset::{Play, Preset, Role};
pub use your_game::SHORT_LOG;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::ShapeId;
    use crate::scene::{Method, Scene};
    use crate::testing::bodies;

    #[test]
    fn every_remark_is_true_of_its_preset_and_goes_when_the_scene_changes() {
        for preset in presets().filter(|preset| preset.remark.is_some() && preset.role != Role::Hunt) {
            let mut scene = preset.scene();
            assert!(preset.remark_for(&scene).is_some(), "{}", preset.name);
            if scene.bodies.motion().is_some() {
                scene.bodies.set_motion(None);
            } else if scene.bodies.has_a_tile_map() {
                *scene.bodies.shape_mut(ShapeId::A) = crate::testing::shape("segment -9 -9 -9 -5");
            } else {
                let is_exact = scene.method() == Method::Exact;
                scene.method = Some(if is_exact { Method::Bounds } else { Method::Exact });
                scene.drop_what_does_not_apply();
            }
            assert_eq!(preset.remark_for(&scene), None, "{}", preset.name);
            let unrelated =
                Scene { bodies: bodies("rect 0 0 9 9 | point 20 1 | move 1 0"), ..preset.scene() };
            assert_eq!(preset.remark_for(&unrelated), None, "{}", preset.name);
        }
    }

    #[test]
    fn no_presets_name_stays_english_in_chinese() {
        for preset in presets() {
            let mut bodies = preset.scene().bodies;
            translate_names(&mut bodies, crate::testing::chinese());
            assert!(bodies.names().iter().all(|name| name.is_empty() || !name.is_ascii()), "{}", preset.name);
        }
    }

    #[test]
    fn pairs_that_separating_axes_decide_open_in_that_lesson() {
        let home = |text| Lesson::home_of(&Scene::of(bodies(text)));
        assert_eq!(home("rect 0 0 5 5 angle 9 | rect 1 5 5 5"), Lesson::Sat);
        assert_eq!(home("polygon 0 0 4 0 0 4 | rect 1 5 5 5 angle 9"), Lesson::Sat);
        assert_eq!(home("rect 0 0 5 5 angle 9 | circle 1 5 5"), Lesson::AnyPair);
        assert_eq!(home("rect 0 0 5 5 | rect 1 5 5 5"), Lesson::Rects);
    }

    #[test]
    fn a_remark_on_tunnelling_follows_the_frames() {
        let shows = |name, frames| {
            let preset = named(name).unwrap();
            preset.remark_for(&Scene { frames: Some(frames), ..preset.scene() }).is_some()
        };
        assert_eq!([5, 40].map(|frames| shows("tunnelling", frames)), [true, false]);
        assert_eq!([19, 21].map(|frames| shows("tunnelling-enough-frames", frames)), [false, true]);
        assert!(!shows("tunnelling-lucky", 40) && !shows("tunnelling-corner", 400));
    }

    #[test]
    fn a_remark_on_a_bug_outlasts_only_the_edits_that_keep_the_bug() {
        let shows = |name, text| {
            let preset = named(name).unwrap();
            preset.remark_for(&Scene { bodies: bodies(text), ..preset.scene() }).is_some()
        };
        assert!(shows("find-the-bug-touching", "rect 0 0 5 5 | rect 1 5 5 5"));
        assert!(!shows("find-the-bug-touching", "rect 0 0 5 5 | rect 1 4 5 5"));
        assert!(!shows("find-the-bug-inside", "rect 250 140 300 200 | circle 245 170 20"));
        assert!(!shows("find-the-bug-diagonal", "segment 100 240 700 240 | rect 250 140 300 200"));
        assert!(!shows("find-the-bug-rounding", "rect 0 0 300 1 | point 300.000000001 1"));
    }
}
