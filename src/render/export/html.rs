//! Live figures as HTML: a snippet for someone's page, and a page that needs no other file.

use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::markdown::as_address;
use crate::language::Language;
use crate::render::views::Figure;
use crate::scene::Scene;

pub const SCRIPT: &str = include_str!("../../../assets/web/overlap-figure.js");
pub const SCRIPT_NAME: &str = "overlap-figure.js";
const STYLE_SHEET: &str = include_str!("../../../assets/web/page.css");

/// Characters with a meaning in HTML, in a Markdown link, table or formula, or in a Jekyll or Hugo template.
const MARKUP: &str = "'`\\|${}[]\u{2028}\u{2029}";

/// One line that reads back as `text`, in an element or in a quoted attribute.
pub fn escaped(text: &str) -> String {
    let mut html = String::new();
    for character in text.chars() {
        match character {
            '&' => html += "&amp;",
            '<' => html += "&lt;",
            '>' => html += "&gt;",
            '"' => html += "&quot;",
            // The controls above ASCII stay as they are: a browser reads their numbers as Windows-1252.
            _ if character.is_ascii_control() || MARKUP.contains(character) => {
                html += &format!("&#{};", u32::from(character));
            }
            _ => html.push(character),
        }
    }
    html
}

/// The script tag, which a page with snippets needs once.
pub fn script_line() -> String {
    format!(r#"<script src="{SCRIPT_NAME}" defer></script>"#)
}

/// The path of the picture that is written beside a snippet's file.
pub fn picture_beside(snippet: &Path) -> PathBuf {
    snippet.with_file_name(picture_name(snippet))
}

fn picture_name(snippet: &Path) -> String {
    snippet.with_extension("svg").file_name().unwrap_or_default().to_string_lossy().into()
}

/// `file` is where the snippet is kept, which names its picture. MDX needs every element to be closed.
pub fn snippet(figure: &Figure, file: &Path) -> String {
    let address = as_address(&picture_name(file));
    element(figure, &format!(r#"<img src="{address}" alt="{}" />"#, alt_text(figure)))
}

/// A live figure that holds its own picture.
pub fn whole_figure(figure: &Figure, svg: &str) -> String {
    let (language, element) = (figure.style.language.code(), element(figure, &image(figure, svg)));
    format!("<figure lang=\"{language}\">{element}</figure>\n")
}

fn element(figure: &Figure, image: &str) -> String {
    // A scene's own language overrides the page's, so it must be the one that the picture is in.
    let language = figure.scene.language.and(Some(figure.style.language));
    let scene = Scene { language, ..figure.scene.clone() }.to_toml();
    format!(r#"<overlap-figure scene="{}">{image}</overlap-figure>"#, escaped(&scene))
}

pub fn image(figure: &Figure, svg: &str) -> String {
    let size = figure.size();
    format!(
        r#"<img src="{}" width="{:.0}" height="{:.0}" alt="{}" />"#,
        data_address("image/svg+xml", svg.as_bytes()),
        size.x,
        size.y,
        alt_text(figure)
    )
}

fn alt_text(figure: &Figure) -> String {
    escaped(figure.alt_text().get(figure.style.language))
}

pub fn page_of_figures(title: &str, language: Language, figures: &str) -> String {
    page(title, language, "", &format!("<main class=\"figures\">\n{figures}</main>\n{}", script(SCRIPT)))
}

pub fn page_of_questions(title: &str, language: Language, pictures: impl Iterator<Item = String>) -> String {
    let numbered = String::from_iter(
        (1..).zip(pictures).map(|(number, html)| format!("<div><b>{number}</b>{html}</div>\n")),
    );
    page(
        title,
        language,
        "",
        &format!("<main class=\"questions\">\n<h1>{}</h1>\n{numbered}</main>", escaped(title)),
    )
}

/// It should come last in a page, so that the pictures show at once.
pub fn script(source: &str) -> String {
    format!("<script>\n{source}</script>")
}

/// `style` adds to the style sheet that every page has. The empty icon stops a browser from asking for one.
pub fn page(title: &str, language: Language, style: &str, body: &str) -> String {
    let (title, language) = (escaped(title), language.code());
    format!(
        r#"<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
{STYLE_SHEET}{style}</style>
</head>
<body>
{body}
</body>
</html>
"#
    )
}

/// An address that holds its file.
pub fn data_address(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Options, Parser};

    use super::*;
    use crate::lessons::explain::Analysis;
    use crate::render::views::Style;
    use crate::scene::Theme;
    use crate::testing::bodies;

    #[test]
    fn nothing_in_the_script_ends_its_element_early() {
        let script = SCRIPT.to_lowercase();
        assert!(!script.contains("</script") && !script.contains("<!--"));
    }

    #[test]
    fn controls_and_templates_become_references_that_a_browser_reads_back() {
        assert_eq!(escaped("{{a}}{%\r\n\u{85}圆"), "&#123;&#123;a&#125;&#125;&#123;%&#13;&#10;\u{85}圆");
    }

    #[test]
    fn markdown_passes_a_snippet_on_untouched_even_in_a_table() {
        let caption = Some("*a* `b` $c$ | [d](e) \\\n\n# f <g> \"h\"".into());
        let scene = Scene { caption, ..Scene::of(bodies("rect 0 0 9 9 | point 1 1")) };
        let analysis = Analysis::of(&scene);
        let figure = Figure::new(&scene, &analysis, Style::new(Theme::Light, Language::ENGLISH));
        let snippet = snippet(&figure, Path::new("_a_ *b*.html"));
        for post in [format!("{snippet}\n"), format!("| |\n|-|\n|{snippet}|\n")] {
            let mut passed_on = String::new();
            for event in Parser::new_ext(&post, Options::all()) {
                if let Event::InlineHtml(html) | Event::Html(html) = event {
                    passed_on += &html;
                }
            }
            assert_eq!(passed_on, snippet);
        }
    }

    #[test]
    fn a_live_figure_speaks_the_language_of_its_picture() {
        let scene = Scene { language: Some(Language::ENGLISH), ..Scene::of(bodies("point 0 0 | point 1 1")) };
        let analysis = Analysis::of(&scene);
        let figure = Figure::new(&scene, &analysis, Style::new(Theme::Light, crate::testing::chinese()));
        assert!(snippet(&figure, Path::new("a.html")).contains("lang = &quot;zh&quot;"));
    }
}
