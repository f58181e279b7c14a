//! `lessons`: a list of the presets, or the course as a page.

use std::io::Write;
use std::path::PathBuf;

use clap::ArgMatches;

use super::console::{Console, Failure};
use super::destination::is_a_page;
use crate::language::phrase;
use crate::lessons::course::{Lesson, Page, presets};
use crate::platform::course::course;
use crate::platform::files::write_atomically;

pub fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let Some(path) = matches.get_one::<PathBuf>("output") else { return list(console) };
    let shown = path.display();
    if !is_a_page(path) {
        return Err(phrase!(
            "cannot write {shown}: the course is one .html file, such as course.html",
            shown
        )
        .into());
    }
    write_atomically(path, |out| out.write_all(course(console.language).as_bytes()))?;
    Ok(writeln!(console.out, "{shown}")?)
}

fn list(console: &mut Console) -> Result<(), Failure> {
    let width = presets().map(|preset| preset.name.len()).max().unwrap_or(0);
    for lesson in Lesson::ALL {
        let number = lesson.number().map_or("-".into(), |number| number.to_string());
        for preset in lesson.presets() {
            let [lesson, title] =
                [Page::Lesson(lesson).title(), &preset.title].map(|text| text.get(console.language));
            writeln!(console.out, "{:width$}  {number} {lesson}: {title}", preset.name)?;
        }
    }
    Ok(())
}
