//! The display list as SVG. Text is written as outlines, so it looks the same without our fonts.

use std::collections::BTreeSet;

use skrifa::instance::Size;
use skrifa::outline::pen::SvgPen;
use skrifa::{GlyphId, MetadataProvider};

use crate::geometry::Vec2;
use crate::render::picture::fonts::FontFile;
use crate::render::picture::{Colour, Font, Item, Paint, Picture, Stroke, fonts};
use crate::render::views::{Figure, Scale};

pub const SCENE_ELEMENT: &str = "overlap-lab-scene";

/// `picture` is the figure as it is drawn.
pub fn of_figure(figure: &Figure, picture: &Picture, scale: Scale) -> String {
    let (title, alt_text, language) = (figure.title(), figure.alt_text(), figure.style.language);
    // What the figure says about itself, to screen readers and to this program.
    let about = format!(
        " xml:lang=\"{}\">\n<title>{}</title>\n<desc>{}</desc>\n<metadata><{SCENE_ELEMENT} xmlns=\"urn:overlap-lab\">{}</{SCENE_ELEMENT}></metadata>\n",
        language.code(),
        escaped(title.get(language)),
        escaped(alt_text.get(language)),
        escaped(&figure.scene.to_toml())
    );
    start_tag(picture, scale) + &about + &drawing(picture)
}

/// A picture with no scene in it.
pub fn of_picture(picture: &Picture) -> String {
    start_tag(picture, Scale::ONE) + ">\n" + &drawing(picture)
}

/// It is left open for more attributes.
fn start_tag(picture: &Picture, scale: Scale) -> String {
    let outer = picture.size * scale.factor();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{}" height="{}" viewBox="0 0 {}" role="img""#,
        short(outer.x),
        short(outer.y),
        pair(picture.size)
    )
}

fn drawing(picture: &Picture) -> String {
    let mut glyphs = BTreeSet::new();
    let body: String = picture.items.iter().map(|item| element(item, &mut glyphs) + "\n").collect();
    let outlines: String = glyphs.into_iter().map(|(font, id)| glyph_outline(font, id)).collect();
    // Each clip closes the previous group, so the body starts with a group that is already open.
    format!(
        "<defs>\n{outlines}</defs>\n<g fill-rule=\"evenodd\" stroke-linejoin=\"round\"><g>\n{body}</g></g>\n</svg>\n"
    )
}

fn element(item: &Item, glyphs: &mut BTreeSet<(FontFile, GlyphId)>) -> String {
    match item {
        Item::Rings { rings, paint } => {
            let ring = |ring: &Vec<Vec2>| {
                format!("M{}Z", ring.iter().map(|&point| pair(point)).collect::<Vec<_>>().join(" "))
            };
            format!(r#"<path d="{}"{}/>"#, rings.iter().map(ring).collect::<String>(), painted(*paint))
        }
        Item::Circle { centre, radius, paint } => {
            format!(
                r#"<circle cx="{}" cy="{}" r="{}"{}/>"#,
                short(centre.x),
                short(centre.y),
                short(*radius),
                painted(*paint)
            )
        }
        Item::Lines { lines, stroke } => {
            let path: String =
                lines.iter().map(|&[from, to]| format!("M{} {}", pair(from), pair(to))).collect();
            format!(r#"<path d="{path}"{}/>"#, painted(Paint { fill: None, stroke: Some(*stroke) }))
        }
        Item::Text { text, at, font, colour } => text_element(text, *at, *font, *colour, glyphs),
        Item::Clip(None) => "</g><g>".into(),
        Item::Clip(Some(area)) => {
            // The id comes from the area, so that figures inlined in one page cannot use each other's clips.
            let id = format!("clip {} {}", pair(area.min), pair(area.max)).replace(' ', "_");
            let [x, y, width, height] = [area.min.x, area.min.y, area.size().x, area.size().y].map(short);
            format!(
                r#"</g><clipPath id="{id}"><rect x="{x}" y="{y}" width="{width}" height="{height}"/></clipPath><g clip-path="url(#{id})">"#
            )
        }
    }
}

/// Glyphs are defined on an em of this many units.
const EM: f64 = 1000.0;

fn text_element(
    text: &str,
    at: Vec2,
    font: Font,
    colour: Colour,
    glyphs: &mut BTreeSet<(FontFile, GlyphId)>,
) -> String {
    let size = (font.size * 100.0).round() / (100.0 * EM);
    let mut group = format!(
        r#"<g transform="matrix({size} 0 0 -{size} {})" fill-rule="nonzero"{}>"#,
        pair(at),
        coloured("fill", colour)
    );
    for glyph in fonts::set(text, font.face).glyphs {
        glyphs.insert((glyph.font, glyph.id));
        let raised =
            if glyph.at.y == 0.0 { String::new() } else { format!(r#" y="{:.0}""#, -glyph.at.y * EM) };
        group += &format!(
            r##"<use xlink:href="#{:?}{}" x="{:.0}"{raised}/>"##,
            glyph.font,
            glyph.id.to_u32(),
            glyph.at.x * EM
        );
    }
    group + "</g>"
}

fn glyph_outline(font: FontFile, id: GlyphId) -> String {
    let mut pen = SvgPen::with_precision(0);
    if let Some(glyph) = font.loaded().file.outline_glyphs().get(id) {
        glyph.draw(Size::new(EM as f32), &mut pen).expect("a bundled glyph can be drawn");
    }
    format!("<path id=\"{font:?}{}\" d=\"{pen}\"/>\n", id.to_u32())
}

fn painted(paint: Paint) -> String {
    let fill = paint.fill.map_or(r#" fill="none""#.into(), |colour| coloured("fill", colour));
    let stroke = |Stroke { width, colour }| {
        format!(r#"{} stroke-width="{}""#, coloured("stroke", colour), short(width))
    };
    fill + &paint.stroke.map(stroke).unwrap_or_default()
}

fn coloured(property: &str, Colour { rgb: [red, green, blue], alpha }: Colour) -> String {
    let opacity = if alpha == 255 {
        String::new()
    } else {
        format!(r#" {property}-opacity="{:.3}""#, f64::from(alpha) / 255.0)
    };
    format!(r##" {property}="#{red:02X}{green:02X}{blue:02X}"{opacity}"##)
}

/// To a hundredth of a pixel; adding zero turns −0 into 0.
fn short(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}

fn pair(offset: Vec2) -> String {
    format!("{} {}", short(offset.x), short(offset.y))
}

fn escaped(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() && c != '\n' || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_forbidden, " ")
}
