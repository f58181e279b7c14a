use std::io::Write;

use base64::Engine;

use super::*;

const MAP: &str = "tiles 0 0 16 8 ..X XXX";
const CSV: &str = "<data encoding='csv'>\n0,0,5,\n2147483653,1610612741,5\n</data>";

fn map(attributes: &str, contents: &str) -> String {
    format!(
        "<?xml version='1.0'?>\n<map version='1.10' width='3' height='2' tilewidth='16' tileheight='8' {attributes}>\
         <tileset firstgid='1' source='missing.tsx'/><tileset firstgid='4' source='gone.tsx'/>{contents}</map>"
    )
}

fn layer(name: &str, data: &str) -> String {
    format!("<layer name='{name}' width='3' height='2'>{data}</layer>")
}

fn with_data(data: &str) -> Result<String, String> {
    read(&map("", &layer("walls", data)))
}

fn objects(objects: &str) -> String {
    map("", &format!("<objectgroup name='things'>{objects}</objectgroup>"))
}

/// Python's struct, zlib and gzip packed these.
#[test]
fn every_encoding_gives_the_same_map_with_flips_and_no_tileset() {
    for data in [
        CSV,
        "<data encoding='base64'>\n AAAAAAAAAAAFAAAABQAAgAUAAGAFAAAA\n</data>",
        "<data encoding='base64' compression='zlib'>eJxjYIAAVghuAOIEEBsAB0AA9Q==</data>",
        "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NggABWCG4A4gQQGwBy6WLBGAAAAA==</data>",
        "<data><tile/><tile gid='0'/><tile gid='5'/><tile gid='2147483653'/><tile gid='5'/><tile gid='5'/></data>",
    ] {
        assert_eq!(read_with(&map("", &layer("walls", data)), &solid("5")).as_deref(), Ok(MAP), "{data}");
    }
}

#[test]
fn an_infinite_layer_is_cut_down_to_its_tiles() {
    let chunks = "<data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>0,1</chunk>\
                  <chunk x='0' y='0' width='2' height='2'>0,0,0,1</chunk></data>";
    assert_eq!(read(&map("infinite='1'", &layer("a", chunks))).unwrap(), "tiles -16 -8 16 8 X.. ... ..X");
    let far_apart = chunks.replace("x='0' y='0'", "x='9000' y='9000'");
    assert_refused(read(&map("infinite='1'", &layer("a", &far_apart))), "9003 by 9003 cells");
}

#[test]
fn layers_are_chosen_by_name_and_moved_by_their_groups() {
    let top = layer("Sky &amp; sun", "<data encoding='csv'>5,0,0,0,0,0</data>");
    let moved = layer("Collision", CSV).replace("<layer", "<layer offsetx='0.5' visible='0'");
    let text = map(
        "",
        &format!("{top}{}<group name='g' offsetx='10' offsety='-3'>{moved}</group>", layer("Ground", CSV)),
    );
    assert_refused(read(&text), "\"Sky & sun\", \"Ground\", \"g/Collision\"");
    assert_eq!(read_with(&text, &layers(&["collision"])).unwrap(), "tiles 10.5 -3 16 8 ..X XXX");
    assert_eq!(read_with(&text, &layers(&["Sky & sun", "Ground"])).unwrap(), "tiles 0 0 16 8 X.X XXX");
    assert_refused(read_with(&text, &layers(&["roof"])), "is called \"roof\"");
    assert_eq!(Request::default().or_guessed(&level(&text).unwrap()).unwrap().layers, [2].into());
}

#[test]
fn objects_become_obstacles_and_turn_about_their_first_corner() {
    for (object, shape) in [
        ("<object x='0.1' y='2' width='30' height='4'/>", "rect 0.1 2 30 4"),
        ("<object x='10' y='20' width='6' height='6'><ellipse/></object>", "circle 13 23 3"),
        ("<object x='10' y='20' width='6' height='6' rotation='90'><ellipse/></object>", "circle 7 23 3"),
        ("<object x='10' y='20'><polygon points='0,0 8,0 0,-4'/></object>", "polygon 10 20 18 20 10 16"),
        (
            "<object x='10' y='20' rotation='90'><polygon points='0,0 8,0 0,-4'/></object>",
            "polygon 10 20 10 28 14 20",
        ),
        ("<object x='0' y='0' width='10' height='4'><capsule/></object>", "capsule 2 2 8 2 2"),
    ] {
        assert_eq!(read(&objects(object)).as_deref(), Ok(shape));
    }
    let turned = read(&objects("<object x='10' y='20' width='30' height='4' rotation='90'/>")).unwrap();
    assert_eq!(crate::testing::shape(&turned).bounds(), crate::testing::shape("rect 6 20 4 30").bounds());
}

#[test]
fn what_is_not_read_is_named() {
    let text = objects(
        "<object x='0' y='90' width='99' height='9'/><object width='6' height='9'><ellipse/></object>\
         <object gid='5' width='6' height='6'/><object><polyline points='0,0 5,5'/></object>\
         <object template='box.tx'/><object name='Player' x='40' y='50'><point/></object>",
    );
    for word in ["ovals", "polylines", "placed as objects", "box.tx"] {
        assert!(notes(&text).contains(word), "{word}");
    }
    let level = level(&text).unwrap();
    let scene = level.scene(&Request::default().settled(&level).unwrap()).unwrap();
    assert_eq!(scene.bodies.to_string(), "rect 35 47.5 10 6 | rect 0 90 99 9");
    assert_refused(read(&map("orientation='isometric'", "")), "is isometric");
    assert_refused(
        with_data("<data encoding='base64' compression='zstd'>AA==</data>"),
        "\"base64, zstd\" is not read",
    );
}

#[test]
fn templates_and_tilesets_beside_the_map_are_read() {
    let text = map(
        "",
        &(layer("walls", CSV)
            + "<objectgroup><object template='box.tx' x='5' y='6' height='9'/></objectgroup>"),
    );
    let neighbours = |path: &std::path::Path| match path.to_str()? {
        "box.tx" => Some("<template><object template='box.tx' width='7' height='8'/></template>".into()),
        "gone.tsx" => {
            Some("<tileset><tile id='1'><objectgroup><object/></objectgroup></tile></tileset>".into())
        }
        _ => None,
    };
    let level = Level::of_file(&text, &neighbours).unwrap().unwrap();
    let choices = Request::default().settled(&level).unwrap();
    assert_eq!(obstacles_in(&level.scene(&choices).unwrap().bodies), format!("{MAP} | rect 5 6 7 9"));
    assert!(level.notes_under(&choices)[0].english.contains("a tile such as 5 fills its whole cell"));
}

#[test]
fn damage_is_named() {
    let whole = map("", &layer("walls", CSV));
    assert_refused(read(&whole[..whole.len() - 30]), "cut short");
    assert_refused(with_data("<data encoding='csv'>1,1,1</data>"), "has 3 of its 6 cells");
    assert_refused(with_data("<data encoding='csv'>1,1,x,1,1,1</data>"), "has \"x\" for a tile's number");
    assert_refused(with_data("<data encoding='base64' compression='zlib'>AAAA</data>"), "cannot be unpacked");
    assert_refused(read(&whole.replace("tilewidth='16'", "tilewidth='0'")), "cannot be zero");
    assert_refused(read(&objects("<object x='1e30' width='1' height='1'/>")), "out of range");
    assert_refused(read(&map("", &"<group>".repeat(100_000))), "nested more than 64 deep");
}

#[test]
fn a_layer_counts_by_its_unpacked_size() {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(&vec![1; 1_000_000]).unwrap();
    let packed = base64::engine::general_purpose::STANDARD.encode(packer.finish().unwrap());
    let small = layer("walls", &format!("<data encoding='base64' compression='zlib'>{packed}</data>"));
    let sized = |size: &str| small.replace("width='3' height='2'", size);
    assert_refused(read(&map("", &small)), "unpacks to more than the 6 cells");
    assert_refused(read(&map("", &sized("width='99999' height='99999'"))), "99999 by 99999 cells");
    assert_refused(
        read(&map("", &sized("width='500' height='500'").repeat(17))),
        "more than 4000000 cells in all",
    );
}
