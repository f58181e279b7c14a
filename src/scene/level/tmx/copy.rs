//! A copy of a map that holds only its layers and objects, with every size checked.
//!
//! The `tiled` crate fails on a missing tileset and on the tilesets of old maps, and it trusts every size.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use roxmltree::Node;

use super::data::Encoding;
use super::objects::out_of_range;
use super::xml::{attribute, children, damaged_by, parse, whole};
use crate::geometry::{Bodies, TileMap};
use crate::language::{Phrase, excerpt, phrase};
use crate::scene::level::contents::{Level, Mark, Neighbours};
use crate::scene::level::rows::check_cells_in_all;

const MOST_OBJECTS: usize = 50_000;
/// Tilesets and templates.
const MOST_NEIGHBOURS: usize = 200;
/// In cells. It keeps the crate's sums within 32 bits.
const FURTHEST_CHUNK: u32 = 100_000_000;

pub struct Copy {
    pub xml: String,
    /// The tiles that have collision shapes of their own.
    pub shaped_tiles: BTreeSet<Mark>,
    pub notes: Vec<Phrase>,
}

/// What an object says of itself, or has from its template.
#[derive(Clone, Default)]
struct Object {
    attributes: HashMap<&'static str, String>,
    /// The element for its shape. A rect has none.
    shape: Option<String>,
}

struct Copier<'a> {
    xml: String,
    is_infinite: bool,
    neighbours: Neighbours<'a>,
    /// By their paths. `None` if the file cannot be read.
    templates: HashMap<String, Option<Object>>,
    layers: usize,
    cells: usize,
    objects: usize,
}

pub fn of(text: &str, neighbours: Neighbours) -> Result<Copy, Phrase> {
    let document = parse(text)?;
    let map = document.root_element();
    if let Some(orientation) = map.attribute("orientation").filter(|&name| name != "orthogonal").map(excerpt)
    {
        return Err(phrase!(
            "the Tiled map is {orientation}, and only an orthogonal one is read; to see its cells as squares, export it as CSV and open that",
            orientation
        ));
    }
    let [width, height]: [u32; 2] = [whole(map, "tilewidth")?, whole(map, "tileheight")?];
    let is_infinite = map.attribute("infinite") == Some("1");
    let xml = format!(
        r#"<map version="1.0" orientation="orthogonal" width="1" height="1" tilewidth="{width}" tileheight="{height}" infinite="{}"><tileset firstgid="1" tilecount="0" columns="1" tilewidth="1" tileheight="1"></tileset>"#,
        u8::from(is_infinite)
    );
    let mut copier =
        Copier { xml, is_infinite, neighbours, templates: HashMap::new(), layers: 0, cells: 0, objects: 0 };
    copier.layers_in(map)?;
    let missing =
        copier.templates.iter().filter(|(_, template)| template.is_none()).map(|(path, _)| path).min();
    let notes = Vec::from_iter(missing.map(|path| {
        phrase!("the template {path} cannot be read, so its objects are left out; put it back, or export the map with its templates detached", path = excerpt(path))
    }));
    Ok(Copy { xml: copier.xml + "</map>", shaped_tiles: shaped_tiles(map, neighbours), notes })
}

/// A tileset that is missing does no harm.
fn shaped_tiles(map: Node, neighbours: Neighbours) -> BTreeSet<Mark> {
    let mut all = BTreeSet::new();
    for tileset in children(map, "tileset").take(MOST_NEIGHBOURS) {
        let first: u32 = whole(tileset, "firstgid").unwrap_or(1);
        let text = tileset.attribute("source").and_then(|path| neighbours(Path::new(path)));
        let external = text.as_deref().and_then(|text| parse(text).ok());
        let tiles = children(external.as_ref().map_or(tileset, |document| document.root_element()), "tile");
        let shaped = tiles.filter(|tile| tile.descendants().any(|node| node.has_tag_name("object")));
        let numbers = shaped.filter_map(|tile| whole::<u32>(tile, "id").ok());
        all.extend(numbers.map(|id| Mark::of_number(i64::from(first) + i64::from(id))));
    }
    all
}

impl Copier<'_> {
    fn layers_in(&mut self, parent: Node) -> Result<(), Phrase> {
        for layer in parent.children() {
            let tag @ ("layer" | "objectgroup" | "group") = layer.tag_name().name() else { continue };
            self.layers += 1;
            if self.layers > Level::MOST_LAYERS {
                return Err(Level::too_many_layers());
            }
            self.xml += &format!("<{tag}");
            for name in ["name", "offsetx", "offsety"] {
                self.xml.extend(layer.attribute(name).map(|value| attribute(name, &excerpt(value))));
            }
            if tag == "layer" {
                self.tiles_in(layer)?;
            } else {
                self.xml += ">";
                self.layers_in(layer)?;
                children(layer, "object").try_for_each(|object| self.object(object))?;
            }
            self.xml += &format!("</{tag}>");
        }
        Ok(())
    }

    fn tiles_in(&mut self, layer: Node) -> Result<(), Phrase> {
        let name = layer.attribute("name").unwrap_or_default();
        let data = children(layer, "data")
            .next()
            .ok_or_else(|| damaged_by(phrase!("layer \"{layer}\" has no data", layer = excerpt(name))))?;
        let encoding = Encoding::of(data)?;
        if !self.is_infinite {
            let (size, cells) = self.size_of(layer)?;
            let text = encoding.checked_text(data, cells, name)?;
            self.xml += &format!("{size}><data{}>{text}</data>", encoding.attributes());
            return Ok(());
        }
        self.xml += &format!(r#" width="1" height="1"><data{}>"#, encoding.attributes());
        for chunk in children(data, "chunk") {
            let [x, y]: [i32; 2] = [whole(chunk, "x")?, whole(chunk, "y")?];
            if x.unsigned_abs().max(y.unsigned_abs()) > FURTHEST_CHUNK {
                return Err(out_of_range());
            }
            let (size, cells) = self.size_of(chunk)?;
            self.xml += &format!(
                r#"<chunk x="{x}" y="{y}"{size}>{}</chunk>"#,
                encoding.checked_text(chunk, cells, name)?
            );
        }
        self.xml += "</data>";
        Ok(())
    }

    /// The attributes of a layer's or a chunk's size, and its count of cells.
    fn size_of(&mut self, holder: Node) -> Result<(String, usize), Phrase> {
        let [columns, rows]: [usize; 2] = [whole(holder, "width")?, whole(holder, "height")?];
        TileMap::check_size(columns, rows)?;
        // The crate keeps an infinite layer in whole squares, however little of each is used.
        let side = if self.is_infinite { tiled::ChunkData::WIDTH as usize } else { 1 };
        self.cells += columns.next_multiple_of(side) * rows.next_multiple_of(side);
        check_cells_in_all(self.cells)?;
        Ok((format!(r#" width="{columns}" height="{rows}""#), columns * rows))
    }

    fn object(&mut self, node: Node) -> Result<(), Phrase> {
        self.objects += 1;
        if self.objects > MOST_OBJECTS || self.xml.len() > 2 * Level::LARGEST_FILE {
            return Err(phrase!(
                "the Tiled map has too many objects to be read; a scene may have {most} obstacles",
                most = Bodies::MOST_OBSTACLES
            ));
        }
        let Some(template) =
            node.attribute("template").map_or(Some(Object::default()), |path| self.template(path))
        else {
            return Ok(());
        };
        let Object { attributes, shape } = template.overridden_by(node);
        self.xml += "<object";
        self.xml.extend(attributes.iter().map(|(name, value)| attribute(name, value)));
        self.xml += &format!(">{}</object>", shape.unwrap_or_default());
        Ok(())
    }

    fn template(&mut self, path: &str) -> Option<Object> {
        let may_read = self.templates.len() < MOST_NEIGHBOURS;
        let read = || {
            let text = may_read.then(|| (self.neighbours)(Path::new(path)))??;
            let document = parse(&text).ok()?;
            children(document.root_element(), "object")
                .next()
                .map(|object| Object::default().overridden_by(object))
        };
        self.templates.entry(path.into()).or_insert_with(read).clone()
    }
}

impl Object {
    fn overridden_by(mut self, node: Node) -> Self {
        for name in ["name", "type", "class", "x", "y", "width", "height", "rotation", "gid"] {
            self.attributes.extend(node.attribute(name).map(|value| (name, excerpt(value))));
        }
        let shape = node.children().find_map(|child| match child.tag_name().name() {
            tag @ ("ellipse" | "capsule" | "point") => Some(format!("<{tag}/>")),
            "text" => Some("<text>text</text>".into()),
            tag @ ("polygon" | "polyline") => {
                let points = Vec::from_iter(child.attribute("points")?.split_whitespace()).join(" ");
                Some(format!(
                    "<{tag}{}/>",
                    attribute("points", if points.is_empty() { "0,0" } else { &points })
                ))
            }
            _ => None,
        });
        Self { shape: shape.or(self.shape), ..self }
    }
}
