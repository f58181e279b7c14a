//! Web pages and snippets. An XML parser reads the elements back, since it is stricter than a browser.

use roxmltree::Document;

use crate::Sandbox;

const HOSTILE: &str = "</script></title><!-- \"a\" 'b' &amp; {{ c }} {% d %} | 圆";

#[derive(Debug, PartialEq)]
struct Figure {
    scene: String,
    address: String,
    alt_text: String,
}

fn scene_at(x: u32) -> String {
    format!("version = 3\na = \"point {x} 0\"\nb = \"circle 400 240 100\"\n")
}

/// Up to the script, which is the same in every page.
fn markup(sandbox: &Sandbox, name: &str) -> String {
    let text = String::from_utf8(sandbox.read(name)).unwrap();
    text.split("<script>").next().unwrap().into()
}

fn figures_in(sandbox: &Sandbox, name: &str) -> Vec<Figure> {
    let read = |rest: &str| {
        let (inside, _) = rest.split_once("</overlap-figure>").unwrap();
        let element = format!("<figure {inside}</figure>");
        let document = Document::parse(&element).unwrap();
        let (figure, image) = (document.root_element(), document.root_element().first_child().unwrap());
        Figure {
            scene: figure.attribute("scene").unwrap().into(),
            address: image.attribute("src").unwrap().into(),
            alt_text: image.attribute("alt").unwrap().into(),
        }
    };
    markup(sandbox, name).split("<overlap-figure ").skip(1).map(read).collect()
}

#[test]
fn a_page_has_its_good_scenes_in_the_order_that_people_expect() {
    let sandbox = Sandbox::new();
    for x in [10, 2] {
        sandbox.write(&format!("post/{x}.toml"), scene_at(x));
    }
    sandbox.write("post/5.toml", "a = 1");
    let run = sandbox.run(&["render", "post", "point 1 0 | circle 400 240 100", "-o", "post.html"]);
    assert!(!run.succeeded && run.errors.contains("5.toml") && run.out == "post.html\n", "{}", run.errors);
    let figures = figures_in(&sandbox, "post.html");
    assert_eq!(Vec::from_iter(figures.iter().map(|figure| figure.scene.clone())), [2, 10, 1].map(scene_at));
    // This is "<svg x" in base 64.
    assert!(figures.iter().all(|figure| figure.address.starts_with("data:image/svg+xml;base64,PHN2ZyB4")));
    let page = String::from_utf8(sandbox.read("post.html")).unwrap();
    assert_eq!(page.matches(include_str!("../../assets/web/overlap-figure.js")).count(), 1);
}

#[test]
fn with_no_good_scene_nothing_is_written_and_an_old_page_stays() {
    let sandbox = Sandbox::new();
    sandbox.write("old.html", "mine");
    sandbox.refusal(&["render", "missing.toml", "-o", "old.html"]);
    sandbox.refusal(&["render", "missing.toml", "-o", ".", "--format", "embed"]);
    assert!(sandbox.names_in(".") == ["old.html"] && sandbox.read("old.html") == b"mine");
}

#[test]
fn the_flags_of_a_picture_reach_the_live_scene_or_are_refused() {
    let sandbox = Sandbox::new();
    let render = ["render", "rects", "-o", "out", "--format", "html"];
    let flags = ["--theme", "dark", "--lang", "zh", "--show", "grid", "--answer", "hidden"];
    sandbox.output(&[&render[..], &flags].concat());
    let scene = figures_in(&sandbox, "out/question-4-1.html").remove(0).scene;
    for line in ["theme = \"dark\"", "lang = \"zh\"", "show = [\"grid\"]", "answer = \"hidden\""] {
        assert!(scene.contains(line), "{scene}");
    }
    assert!(markup(&sandbox, "out/question-4-1.html").contains("<html lang=\"zh"));
    for flag in ["--scale=2", "--transparent"] {
        assert!(sandbox.refusal(&[&render[..], &[flag]].concat()).contains("is for pictures"));
    }
    assert!(sandbox.refusal(&["render", "rects", "-o", "a.html", "--format", "embed"]).contains("a folder"));
    assert!(sandbox.refusal(&["scene", "out/question-4-1.html"]).contains("a web page cannot be opened"));
}

#[test]
fn embed_writes_a_picture_and_a_snippet_for_each_scene_and_one_script() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&["render", "rects", "segments", "-o", "out", "--format", "embed"]);
    let names = ["overlap-figure.js", "rects.html", "rects.svg", "segments.html", "segments.svg"];
    assert!(run.succeeded && sandbox.names_in("out") == names && run.out.lines().count() == 5);
    assert_eq!(run.errors.matches("<script src=\"overlap-figure.js\" defer></script>").count(), 1);
    let snippet = markup(&sandbox, "out/rects.html");
    assert!(snippet.starts_with("<overlap-figure scene=\"") && snippet.lines().count() == 1);
    assert!(
        snippet.contains("\"><img src=\"rects.svg\" alt=\"") && snippet.ends_with("\" /></overlap-figure>\n")
    );
    assert_eq!(figures_in(&sandbox, "out/rects.html")[0].scene, sandbox.output(&["scene", "out/rects.svg"]));
}

#[test]
fn no_file_of_a_page_or_a_snippet_replaces_an_input_or_another_scenes() {
    let sandbox = Sandbox::new();
    for (input, output, format) in [
        ("a.svg", ".", "embed"),
        ("a.html", ".", "embed"),
        ("overlap-figure.js", ".", "embed"),
        ("b.html", "b.html", "html"),
    ] {
        sandbox.output(&["render", "rects", "-o", "first.svg"]);
        let picture = sandbox.read("first.svg");
        sandbox.write(input, &picture);
        let message = sandbox.refusal(&["render", input, "-o", output, "--format", format]);
        assert!(message.contains("would be overwritten") && sandbox.read(input) == picture, "{message}");
    }
    sandbox.write("old/c.toml", scene_at(1));
    sandbox.write("new/C.toml", scene_at(2));
    assert!(sandbox.refusal(&["render", "old", "new", "-o", "out", "--format", "embed"]).contains("already"));
    assert_eq!(sandbox.output(&["scene", "out/c.svg"]), scene_at(1));
}

#[test]
fn a_users_words_stay_text_in_pages_and_snippets() {
    let sandbox = Sandbox::new();
    let text = format!("\"{}\"", HOSTILE.replace('"', "\\\""));
    let words = format!("caption = {text}\nnames = [{text}, \"\"]\n[[note]]\ntext = {text}\nat = \"9 9\"\n");
    sandbox.write("a.toml", scene_at(1) + &words);
    sandbox.output(&["render", "a.toml", "-o", "page.html"]);
    sandbox.output(&["render", "a.toml", "-o", ".", "--format", "embed"]);
    sandbox.output(&["render", "a.toml", "a.toml", "-o", "{{ b }} &amp; {% c.html"]);
    for name in ["page.html", "a.html", "{{ b }} &amp; {% c.html"] {
        let (figure, markup) = (figures_in(&sandbox, name).remove(0), markup(&sandbox, name));
        assert_eq!(figure.scene, sandbox.output(&["scene", "a.toml"]));
        assert!(figure.alt_text.matches(HOSTILE).count() >= 3, "{}", figure.alt_text);
        assert!(!["</script", "<!--", "{{", "{%"].iter().any(|danger| markup.contains(danger)), "{name}");
        assert!(markup.matches("</title>").count() <= 1);
    }
}

#[test]
#[cfg(unix)]
fn a_files_name_is_only_a_name_in_its_snippet() {
    let sandbox = Sandbox::new();
    sandbox.write("in/c:a #1?%20\"{{\n.v2.toml", scene_at(1));
    sandbox.output(&["render", "in", "-o", "out", "--format", "embed"]);
    let address = figures_in(&sandbox, "out/c:a #1?%20\"{{\n.v2.html").remove(0).address;
    assert_eq!(address, "c%3Aa%20%231%3F%2520%22%7B%7B%0A.v2.svg");
    assert!(sandbox.path("out/c:a #1?%20\"{{\n.v2.svg").exists());
}

#[test]
fn the_course_has_the_lessons_of_the_menus_each_with_a_link_and_a_still_form() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.output(&["lessons", "-o", "course.html", "--lang", "zh"]), "course.html\n");
    let page = markup(&sandbox, "course.html");
    let sections: Vec<_> =
        page.split("<section id=\"").skip(1).filter_map(|rest| rest.split_once('"')).collect();
    assert_eq!(
        Vec::from_iter(sections.iter().map(|(name, _)| *name)).join(" "),
        "rect-circle segments segment-rect rects circles any-pair sat rays tunnelling response bounce tiles find-the-bug your-game"
    );
    for (name, section) in sections {
        assert!(page.contains(&format!("<li><a href=\"#{name}\"")));
        let own = match name {
            "find-the-bug" => ["lesson=\"find-the-bug-hunt".into(), "<details>".into()],
            "your-game" => ["frame 0 player".into(), "print(".into()],
            _ => [format!("lesson=\"{name}"), "def ".into()],
        };
        assert!(own.iter().all(|part| section.contains(part)), "{name}");
        assert!(
            ["<img src=\"data:", "class=\"question\"", "目录"].iter().all(|part| section.contains(part)),
            "{name}"
        );
    }
    assert!(sandbox.refusal(&["lessons", "-o", "course.pdf"]).contains("one .html file"));
}

#[test]
fn a_worksheet_and_its_key_are_numbered_pictures_with_nothing_to_press() {
    let sandbox = Sandbox::new();
    let page = |answer| {
        sandbox.output(&["render", "circles", "rects", "--answer", answer, "-o", "quiz.html"]);
        std::fs::read_to_string(sandbox.path("quiz.html")).unwrap()
    };
    let (sheet, key) = (page("hidden"), page("shown"));
    assert!([&sheet, &key].iter().all(|page| page.contains("<b>1</b>") && page.contains("<b>2</b>")));
    assert!(!sheet.contains("<script>") && !key.contains("<script>"));
    assert_eq!([&sheet, &key].map(|page| page.contains("The answer is")), [false, true]);
}
