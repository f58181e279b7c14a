//! Finds the scene that a name, a pair, a scene file or one of our pictures stands for, or the level in a file.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use super::level::level_in;
use super::log::{holds_a_log, is_for_replay};
use super::paths::has_extension;
use crate::language::{Phrase, excerpt, nearest_word, phrase};
use crate::lessons::course;
use crate::lessons::course::Opened;
use crate::platform::files::{cannot_read, decode, decode_lossy, within};
use crate::render::export::{SCENE_ELEMENT, SCENE_KEYWORD};
use crate::render::views::Format;
use crate::scene::Scene;
use crate::scene::level::Level;
use crate::scene::notation::Reader;

const LARGEST_PICTURE: usize = 64 << 20;

/// What a file holds. A level becomes a scene once it is settled which of its cells are solid.
pub enum Content {
    Scene(Box<Opened>),
    Level(Level),
}

impl Content {
    fn of(opened: Opened) -> Self {
        Self::Scene(Box::new(opened))
    }
}

/// An argument that holds a `|` was meant as a pair, even if it cannot be read.
pub fn is_a_pair(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    !argument.is_file() && (text.contains(Reader::BARS) || Reader::default().pair(&text).is_ok())
}

/// A built-in name means the same in every folder, so it wins over a file or folder of that name.
pub fn shadow_warning(argument: &Path) -> Option<Phrase> {
    let name = argument.to_string_lossy();
    (course::named(&name).is_some() && argument.exists())
        .then(|| phrase!("{name} is taken as the preset; write ./{name} for the file or folder here", name))
}

pub fn open(argument: &Path, reader: &mut Reader) -> Result<Content, Phrase> {
    let text = argument.to_string_lossy();
    if let Some(preset) = course::named(&text) {
        return Ok(Content::of(Opened::of_preset(preset)));
    }
    if is_a_pair(argument) {
        return Ok(Content::of(Opened::of(
            Scene::of_notation(reader.pair(&text)?).with_y_axis(reader.y_axis()),
        )));
    }
    if !argument.exists() && Reader::default().shape(&text).is_ok() {
        return Err(Reader::not_a_pair(&text));
    }
    if !argument.exists() && !text.contains(['.', '/', '\\']) {
        let (typed, nearest) =
            (excerpt(&text), nearest_word(&text, course::presets().map(|preset| preset.name)));
        return Err(phrase!(
            "\"{typed}\" is not a lesson, a pair or a file; the nearest lesson is {nearest}, and `overlap-lab lessons` lists them all",
            typed,
            nearest
        ));
    }
    read_file(argument, reader)
}

/// For a file that can only be a scene or a picture of one.
pub fn open_file(path: &Path, reader: &mut Reader) -> Result<Opened, Phrase> {
    match read_file(path, reader)? {
        Content::Scene(opened) => Ok(*opened),
        Content::Level(_) => Err(within(path, phrase!("this is a level, and not a scene"))),
    }
}

pub fn read_file(path: &Path, reader: &mut Reader) -> Result<Content, Phrase> {
    if holds_a_log(path) {
        return Err(is_for_replay(path));
    }
    let format = Format::of(path);
    let may_be_a_level = format.is_none() && !has_extension(path, "toml");
    let (limit, too_large) = match format {
        Some(_) => (LARGEST_PICTURE, phrase!("the picture is larger than the limit of 64 MB")),
        None if may_be_a_level => (Level::LARGEST_FILE, Level::too_large()),
        None => (Scene::LARGEST_FILE, Scene::too_large()),
    };
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| cannot_read(path, &error))?;
    let mut content = || {
        if bytes.len() > limit {
            return Err(too_large.clone());
        }
        if may_be_a_level
            && !is_a_picture(&bytes)
            && let Some(level) = level_in(&bytes, path)?
        {
            return Ok(Content::Level(level));
        }
        let scene = match format {
            None if bytes.len() > Scene::LARGEST_FILE => Err(Scene::too_large()),
            Some(Format::Html) => scene_in(&bytes, None, reader).map_err(|_| not_a_picture()),
            _ => scene_in(&bytes, format, reader),
        };
        Ok(Content::of(Opened::of_file(scene?, path)))
    };
    content().map_err(|cause| within(path, cause))
}

fn is_a_picture(bytes: &[u8]) -> bool {
    [&b"\x89PNG"[..], b"GIF8", b"\xFF\xD8\xFF"].iter().any(|start| bytes.starts_with(start))
}

/// The bytes decide the format. The extension matters only when they show no picture.
pub fn scene_in(bytes: &[u8], named_as: Option<Format>, reader: &mut Reader) -> Result<Scene, Phrase> {
    let is_markup = bytes.iter().find(|&&byte| byte.is_ascii_graphic()) == Some(&b'<');
    let text = if bytes.starts_with(b"\x89PNG") {
        in_png(bytes)?
    } else if is_a_picture(bytes) {
        return Err(no_scene());
    } else if is_markup {
        in_svg(bytes)?
    } else if named_as.is_some() {
        return Err(phrase!("this is not a PNG or SVG picture"));
    } else {
        decode(bytes)?
    };
    Scene::from_toml(&text, reader)
}

fn not_a_picture() -> Phrase {
    phrase!("a web page cannot be opened as a scene; open the .toml, .png or .svg file instead")
}

fn no_scene() -> Phrase {
    phrase!(
        "this picture holds no scene; only a PNG or SVG figure written by Overlap Lab does, and optimisers may strip it"
    )
}

fn damaged(cause: impl ToString) -> Phrase {
    let cause = excerpt(&cause.to_string());
    phrase!("the picture is damaged ({cause})", cause)
}

fn in_png(bytes: &[u8]) -> Result<String, Phrase> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_iccp_chunk(true);
    let mut png = decoder.read_info().map_err(damaged)?;
    let scene_chunk =
        |info: &png::Info| info.utf8_text.iter().find(|chunk| chunk.keyword == SCENE_KEYWORD).cloned();
    if scene_chunk(png.info()).is_none() {
        // Some tools move text to after the pixels.
        png.finish().map_err(damaged)?;
    }
    let mut chunk = scene_chunk(png.info()).ok_or_else(no_scene)?;
    chunk.decompress_text_with_limit(Scene::LARGEST_FILE).map_err(|_| Scene::too_large())?;
    chunk.get_text().map_err(damaged)
}

/// Only the scene's own element is parsed, so a huge or odd drawing costs nothing.
fn in_svg(bytes: &[u8]) -> Result<String, Phrase> {
    let svg = decode_lossy(bytes);
    let start = ['<', ':']
        .iter()
        .find_map(|before| svg.find(&format!("{before}{SCENE_ELEMENT}")))
        .ok_or_else(no_scene)?;
    let content = svg[start..].split_once('>').and_then(|(_, rest)| rest.split_once('<'));
    let (content, _) = content.ok_or_else(|| damaged("the scene is cut short"))?;
    if content.len() > 6 * Scene::LARGEST_FILE {
        return Err(Scene::too_large());
    }
    let element = format!("<scene>{content}</scene>");
    let document = roxmltree::Document::parse(&element).map_err(damaged)?;
    Ok(document.root_element().text().unwrap_or_default().into())
}
