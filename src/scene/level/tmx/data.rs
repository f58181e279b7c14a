//! A layer's data is measured before the `tiled` crate sees it, since that unpacks without a limit.

use std::io::{self, Read};

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use roxmltree::Node;

use super::xml::{attribute, children, damaged_by};
use crate::language::{Phrase, excerpt, phrase};

const BYTES_A_CELL: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    /// An element for each tile, as in old maps. The crate does not read those, so they are copied as CSV.
    Elements,
    Csv,
    Base64,
    Zlib,
    Gzip,
}

impl Encoding {
    pub fn of(data: Node) -> Result<Self, Phrase> {
        let named = |name| data.attribute(name).filter(|value| !value.is_empty());
        match (named("encoding"), named("compression")) {
            (None, None) => Ok(Self::Elements),
            (Some("csv"), None) => Ok(Self::Csv),
            (Some("base64"), None) => Ok(Self::Base64),
            (Some("base64"), Some("zlib")) => Ok(Self::Zlib),
            (Some("base64"), Some("gzip")) => Ok(Self::Gzip),
            (encoding, compression) => Err(phrase!(
                "the encoding \"{encoding}\" is not read; in Tiled's Map Properties, set Tile Layer Format to CSV, zlib or gzip, and save",
                encoding = excerpt(&Vec::from_iter(encoding.into_iter().chain(compression)).join(", "))
            )),
        }
    }

    pub fn attributes(self) -> String {
        match self {
            Self::Elements | Self::Csv => attribute("encoding", "csv"),
            Self::Base64 => attribute("encoding", "base64"),
            Self::Zlib => attribute("encoding", "base64") + &attribute("compression", "zlib"),
            Self::Gzip => attribute("encoding", "base64") + &attribute("compression", "gzip"),
        }
    }

    /// The text of a `<data>` or a `<chunk>`, if it holds exactly this many cells.
    pub fn checked_text(self, holder: Node, cells: usize, layer: &str) -> Result<String, Phrase> {
        let layer = excerpt(layer);
        let mut text: String =
            holder.children().filter(Node::is_text).filter_map(|node| node.text()).collect();
        if self == Self::Elements {
            text = Vec::from_iter(children(holder, "tile").map(|tile| tile.attribute("gid").unwrap_or("0")))
                .join(",");
        }
        let found = if matches!(self, Self::Elements | Self::Csv) {
            text = text.trim().trim_end_matches(',').into();
            let fields = || text.split_terminator(',').map(str::trim);
            if let Some(field) = fields().find(|field| field.parse::<u32>().is_err()).map(excerpt) {
                return Err(damaged_by(phrase!(
                    "layer \"{layer}\" has \"{field}\" for a tile's number",
                    layer,
                    field
                )));
            }
            fields().count()
        } else {
            text.retain(|c| !c.is_whitespace());
            let bytes = self.unpacked_length(&text, cells * BYTES_A_CELL).map_err(|cause| {
                damaged_by(phrase!(
                    "layer \"{layer}\" cannot be unpacked ({cause})",
                    layer,
                    cause = excerpt(&cause.to_string())
                ))
            })?;
            if bytes > cells * BYTES_A_CELL { cells + 1 } else { bytes / BYTES_A_CELL }
        };
        if found > cells {
            Err(damaged_by(phrase!(
                "layer \"{layer}\" unpacks to more than the {cells} cells of its size",
                layer,
                cells
            )))
        } else if found < cells {
            Err(damaged_by(phrase!(
                "layer \"{layer}\" has {found} of its {cells} cells",
                layer,
                found,
                cells
            )))
        } else {
            Ok(text)
        }
    }

    /// It stops at one byte more than `expected`.
    fn unpacked_length(self, text: &str, expected: usize) -> io::Result<usize> {
        let packed = base64::engine::general_purpose::STANDARD.decode(text).map_err(io::Error::other)?;
        let unpacked: &mut dyn Read = match self {
            Self::Zlib => &mut ZlibDecoder::new(&packed[..]),
            Self::Gzip => &mut GzDecoder::new(&packed[..]),
            _ => return Ok(packed.len()),
        };
        io::copy(&mut unpacked.take(expected as u64 + 1), &mut io::sink()).map(|length| length as usize)
    }
}
