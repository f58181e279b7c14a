use std::collections::BTreeSet;

use super::exercise::Exercise;
use super::folder::Folder;
use super::kind::CodeKind::{self, Capsule, Circle, Convex, Point, Polygon, Rect, Segment};
use super::listing::listing;
use super::program::{FunctionBody, runnable};
use super::topic::Topic;
use crate::scene::CodeLanguage::{self, CSharp, Cpp, GdScript, Java, JavaScript, Lua, Python, Rust};

fn every_pair() -> impl Iterator<Item = [CodeKind; 2]> {
    CodeKind::ALL.into_iter().flat_map(|a| CodeKind::ALL.map(|b| [a, b]))
}

#[test]
fn a_topic_has_the_same_tags_in_every_language() {
    for topic in Topic::all() {
        let tags = |language| -> BTreeSet<_> {
            listing(topic, language).lines.iter().filter_map(|line| line.tag).collect()
        };
        assert!(tags(Python).len() >= 3, "{topic:?}");
        for language in CodeLanguage::ALL {
            assert_eq!(tags(language), tags(Python), "{topic:?} in {language:?}");
        }
    }
}

#[test]
fn listings_are_narrow_and_show_no_tags() {
    for topic in Topic::all() {
        for language in CodeLanguage::ALL {
            let widest = Folder::of(language).widest_line;
            for line in listing(topic, language).text.replace('\t', "    ").lines() {
                assert!(line.len() <= widest && !line.contains('@'), "{topic:?} in {language:?}: {line}");
            }
        }
    }
}

#[test]
fn the_lines_are_the_whole_main_function_and_no_more() {
    let lines = listing(Topic::RectCircle, Python).lines;
    assert_eq!(lines[0].text, "def rect_circle(x, y, w, h, cx, cy, r):");
    let tags: Vec<_> = lines.iter().map(|line| line.tag.unwrap_or("-")).collect();
    assert_eq!(tags, ["-", "clamp", "clamp", "measure", "compare"]);
    for topic in Topic::all() {
        let braces = [JavaScript, Java, CSharp, Rust, Cpp].map(|language| (language, "}"));
        for (language, last) in braces.into_iter().chain([(Lua, "end")]) {
            let lines = listing(topic, language).lines;
            let end = lines.iter().position(|line| line.text == last);
            assert_eq!(end, Some(lines.len() - 1), "{topic:?} in {language:?}");
        }
    }
}

#[test]
fn a_pair_finds_its_listing_in_either_order_or_else_the_nearest() {
    assert_eq!(Topic::of([Circle, Rect]), Some(Topic::RectCircle));
    assert_eq!(Topic::of([Convex, Point]), Some(Topic::PointPolygon));
    assert_eq!(Topic::of([Polygon, Polygon]), None);
    assert_eq!(Topic::nearest([Point, Circle]), Topic::CircleCircle);
    assert_eq!(Topic::nearest([Point, Segment]), Topic::SegmentCircle);
    assert_eq!(Topic::nearest([Circle, Capsule]), Topic::SegmentCircle);
    assert_eq!(Topic::nearest([Rect, Convex]), Topic::ConvexConvex);
    for [a, b] in every_pair() {
        assert_eq!(Topic::nearest([a, b]), Topic::nearest([b, a]));
    }
}

#[test]
fn swapped_kinds_are_read_as_given_and_passed_as_the_listing_takes_them() {
    let program = runnable(Exercise::Overlap([Circle, Rect]), Python, FunctionBody::Listing).unwrap();
    assert!(program.contains("        cx, cy, r = a\n        x, y, w, h = b\n"), "{program}");
    assert!(program.contains("answer = rect_circle(x, y, w, h, cx, cy, r)"), "{program}");
}

#[test]
fn every_pair_has_a_blank_program_with_every_slot_filled() {
    for kinds in every_pair() {
        for language in CodeLanguage::with_starters() {
            let program = runnable(Exercise::Overlap(kinds), language, FunctionBody::Blank).unwrap();
            assert!(program.contains("Write your test here") && !program.contains('$'), "{program}");
        }
    }
}

#[test]
fn helpers_are_left_out_and_counted_wherever_they_stand() {
    for language in CodeLanguage::ALL {
        let counts = [Topic::CircleCircle, Topic::Slide, Topic::RayRect, Topic::SegmentSegment]
            .map(|topic| listing(topic, language).helpers);
        assert_eq!(counts, [0, 1, 1, 2], "{language:?}");
    }
    assert_eq!(listing(Topic::RectCircle, Lua).lines[0].text, "function rectCircle(x, y, w, h, cx, cy, r)");
    assert_eq!(listing(Topic::Slide, Cpp).lines[0].text, "Point slide(");
}

#[test]
fn gdscript_is_copied_with_tabs_and_shown_with_spaces() {
    let listing = listing(Topic::RectRect, GdScript);
    assert!(listing.text.contains("\n\treturn on_x and on_y\n"));
    assert_eq!(listing.lines.last().unwrap().text, "    return on_x and on_y");
}

#[test]
fn a_move_has_a_program_with_every_slot_filled() {
    for language in CodeLanguage::with_starters() {
        let [blank, whole] = [FunctionBody::Blank, FunctionBody::Listing]
            .map(|body| runnable(Exercise::Move, language, body).unwrap());
        assert!(blank.contains("Write your move here") && whole.contains("skin"), "{language:?}");
        assert!(![blank, whole].concat().contains("$NAME"), "{language:?}");
    }
}
