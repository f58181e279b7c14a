use crate::scene::Scene;
use crate::scene::notation::Reader;

const SHAPES: &str = "a = \"point 100 100\"\nb = \"circle 400 240 100\"\n";

fn read(rest: &str) -> Result<Scene, String> {
    Scene::from_toml(&format!("{SHAPES}{rest}"), &mut Reader::default())
        .map_err(|refusal| refusal.english.to_string())
}

#[test]
fn notes_come_back_whole_whatever_they_say() {
    let rest = r#"animation = "pass"
answer = "hidden"

[[note]]
text = "\"]] <b>&amp; 接缝\n[[note]] \\"
at = "200 300.000000001"
to = "-160 160"

[[note]]
text = "no arrow"
at = "1 2"
"#;
    let scene = read(rest).unwrap();
    assert_eq!(scene.notes[0].text, "\"]] <b>&amp; 接缝\n[[note]] \\");
    assert_eq!(scene.to_toml(), format!("version = 3\n{SHAPES}{rest}"));
}

#[test]
fn a_bad_note_is_refused_with_its_line() {
    let note = "[[note]]\ntext = \"x\"\nat = \"1 2\"\n";
    for (rest, expected) in [
        ("[[note]]\ntext = \"x\"".into(), "line 3: this [[note]] needs the key at"),
        (format!("{note}[[note]]\nat = \"1 2\""), "line 6: this [[note]] needs the key text"),
        (format!("{note}too = \"1 2\""), "line 6: unknown key \"too\"; the nearest is \"to\""),
        (format!("{note}to = \"1\""), "line 6: to: "),
        (format!("{note}caption = \"late\""), "line 6: caption: move it above the first [[note]]"),
        ("[note]\ntext = \"x\"".into(), "line 3: note: each starts with a line [[note]]"),
        ("note = \"x\"".into(), "line 3: note: each starts with a line [[note]]"),
        (format!("[[note]]\nat = \"1 2\"\ntext = \"{}\"", "x".repeat(201)), "limit of 200 characters"),
        (note.repeat(51), "51 notes are more than the limit of 50"),
    ] {
        let refusal = read(&rest).unwrap_err();
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn a_scene_with_no_view_is_framed_to_hold_its_notes() {
    let scene = read("[[note]]\ntext = \"far\"\nat = \"2000 -900\"").unwrap();
    assert!(scene.framing().holds(crate::geometry::Bounds::at(scene.notes[0].at)));
}

#[test]
fn saving_keeps_each_notes_comments_and_puts_new_keys_above_the_notes() {
    let typed = format!(
        "version = 3\n{SHAPES}# dark for slides\ntheme = \"dark\"\n\n# first\n[[note]]\ntext = 'one'\nat = [1, 2]\n\n\
         # second\n[[note]]\ntext = 'two' # short\nat = [3, 4]\nto = [5, 6]\n"
    );
    let mut scene = Scene::from_toml(&typed, &mut Reader::default()).unwrap();
    let first = scene.notes.remove(0);
    (scene.notes[0].text, scene.notes[0].to, scene.theme) = ("2".into(), None, None);
    scene.notes.push(crate::scene::Note {
        text: "three".into(),
        at: scene.bodies.a().bounds().centre(),
        ..first
    });
    scene.frames = Some(3);
    let expected = format!(
        "version = 3\n{SHAPES}frames = 3\n# dark for slides\n\n# second\n[[note]]\ntext = \"2\" # short\nat = [3, 4]\n\n\
         [[note]]\ntext = \"three\"\nat = \"100 100\"\n"
    );
    assert_eq!(scene.to_toml_over(&typed), expected);
}
