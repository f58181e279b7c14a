//! A figure in words, for a reader who cannot see it.

use super::figure::Figure;
use super::presentation::Presentation;
use super::readout_details::{Detail, details};
use super::shown::Shown;
use crate::geometry::{Grid, Number, Shape, ShapeId, Vec2, Vector, YAxis};
use crate::language::{Phrase, on_one_line, phrase};
use crate::lessons::explain::{called, describe_fault, shown_name};
use crate::scene::{AnswerAge, Keyword, Look, Method, Scene};

/// Any further obstacles are only counted.
const MOST_DESCRIBED: usize = 6;

impl Figure<'_> {
    /// One paragraph: the shapes, the move, the answer unless it is hidden, the notes and the caption.
    pub fn alt_text(&self) -> Phrase {
        let scene = self.scene;
        let followed = if self.presentation() == Presentation::Question { 0 } else { self.analysis.obstacle };
        let mut sentences = shapes(scene, followed);
        sentences.extend(
            scene.bodies.movers().take(MOST_DESCRIBED).filter_map(|(id, by)| motion(scene, id, by, followed)),
        );
        sentences.extend(self.answer());
        for text in scene.notes.iter().filter_map(|note| visible(&note.text)) {
            sentences.push(phrase!("Note: “{text}”.", text));
        }
        if let Some(caption) = scene.caption.as_deref().and_then(visible) {
            sentences.push(phrase!("Caption: {caption}", caption));
        }
        joined(&sentences)
    }

    /// The caption, or else one sentence.
    pub fn title(&self) -> Phrase {
        if let Some(caption) = self.scene.caption.as_deref().and_then(visible) {
            return Phrase::verbatim(caption);
        }
        if self.presentation() != Presentation::Question && !self.is_plain() {
            return Shown::of(self).figure().analysis.explanation.sentence.clone();
        }
        let scene = self.scene;
        let [a, b] = [ShapeId::A, ShapeId::B].map(|id| name_or_letter(scene, id));
        if scene.bodies.has_one_obstacle() {
            phrase!("Does {a} meet {b}?", a, b)
        } else {
            phrase!("Does {a} meet any obstacle?", a)
        }
    }

    /// The verdict and its reason, or nothing if they are hidden.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn answer_in_words(&self) -> Phrase {
        joined(&self.answer())
    }

    fn answer(&self) -> Vec<Phrase> {
        match self.presentation() {
            Presentation::Question => Vec::new(),
            Presentation::Whole => verdict(self),
            Presentation::Pass => {
                let scene = self.scene;
                let a = name_or_letter(scene, ShapeId::A);
                let on_the_way = match self.analysis.meets[..] {
                    [] => phrase!("On the way, {a} meets nothing.", a),
                    [only] if only == self.analysis.obstacle => {
                        let b = name_or_letter(scene, ShapeId::Obstacle(only));
                        phrase!("On the way, {a} meets {b}.", a, b)
                    }
                    ref met => {
                        let count = met.len();
                        phrase!("On the way, {a} meets {count} of them.", a, count)
                    }
                };
                vec![
                    on_the_way,
                    at_this_stop(self.stop().fraction, Shown::of(self).figure().analysis.verdict()),
                ]
            }
        }
    }
}

fn at_this_stop(fraction: f64, verdict: bool) -> Phrase {
    let percent = (100.0 * fraction).round();
    if percent == 0.0 {
        phrase!("At the start, the answer is {verdict}.", verdict)
    } else {
        phrase!("At {percent}% of the way, the answer is {verdict}.", percent, verdict)
    }
}

fn joined(sentences: &[Phrase]) -> Phrase {
    let join = |before: Phrase, after: Phrase| phrase!("{before} {after}", before, after);
    sentences.iter().cloned().reduce(join).unwrap_or_default()
}

fn verdict(figure: &Figure) -> Vec<Phrase> {
    let Figure { scene, analysis, .. } = *figure;
    let (verdict, method) = (analysis.verdict(), scene.method().name());
    let mut sentences = if figure.is_plain() {
        let as_a_sentence = |detail: Detail| phrase!("{words}.", words = detail.words).capitalised();
        details(figure).into_iter().map(as_a_sentence).collect()
    } else {
        vec![analysis.explanation.sentence.clone()]
    };
    let mut wrong = analysis.fault().map(|fault| describe_fault(fault, verdict));
    if let Some(program) = analysis.program() {
        let name = &program.name;
        if let AnswerAge::Current(said) = program.age {
            sentences.push(phrase!("The program {name} answers {said}.", name, said));
        }
        wrong = program.correction.clone();
    } else if scene.method() == Method::Exact {
        sentences.push(phrase!("The answer is {verdict}.", verdict));
    } else {
        sentences.push(phrase!("The {method} method answers {verdict}.", method, verdict));
    }
    sentences.extend(wrong.map(|words| phrase!("{words}.", words)));
    sentences
}

/// Positions are described by the shapes' centres, which do not reveal the answer.
fn shapes(scene: &Scene, followed: usize) -> Vec<Phrase> {
    let bodies = &scene.bodies;
    let (a, shape) = (name_or_letter(scene, ShapeId::A), described(bodies.a()));
    let mut sentences = vec![phrase!("{a} is {shape}.", a = as_subject(scene, ShapeId::A), shape)];
    let mut numbers: Vec<_> = (0..bodies.obstacle_count()).collect();
    numbers.sort_by_key(|&number| {
        (number != followed, !is_labelled(scene, ShapeId::Obstacle(number), followed))
    });
    for &number in numbers.iter().take(MOST_DESCRIBED) {
        let id = ShapeId::Obstacle(number);
        let subject = subject_or_another(scene, id, followed);
        let way = bodies.a().bounds().centre().to(bodies.shape(id).bounds().centre()).to_f64();
        let place = match Bearing::of(way, scene.y_axis()) {
            Some(Bearing { place, .. }) => phrase!("centred {place} {a}", place, a),
            None => phrase!("with the same centre as {a}", a),
        };
        let shape = described(bodies.shape(id));
        sentences.push(phrase!("{subject} is {shape}, {place}.", subject, shape, place));
    }
    if numbers.len() > MOST_DESCRIBED {
        let count = numbers.len();
        sentences.push(phrase!("There are {count} obstacles in all.", count));
    }
    sentences
}

fn is_labelled(scene: &Scene, id: ShapeId, followed: usize) -> bool {
    [ShapeId::A, ShapeId::Obstacle(followed)].contains(&id) || shown_name(&scene.bodies, id).is_some()
}

fn subject_or_another(scene: &Scene, id: ShapeId, followed: usize) -> Phrase {
    if is_labelled(scene, id, followed) { as_subject(scene, id) } else { phrase!("Another obstacle") }
}

fn described(shape: &Shape) -> Phrase {
    if let Shape::Tiles(map) = shape {
        let (Grid { first_cell, columns, rows }, filled) = (map.grid(), map.filled_count());
        let (width, height) = (first_cell.size.x.abs(), first_cell.size.y.abs());
        return phrase!(
            "a grid of {columns} by {rows} cells, each {width} by {height}, with {filled} filled",
            columns,
            rows,
            width,
            height,
            filled
        );
    }
    if let Some(rect) = shape.unturned_rect() {
        let (width, height, angle) = (rect.size.x.abs(), rect.size.y.abs(), shape.angle());
        return if angle == Number::ZERO {
            phrase!("a {width} by {height} rectangle", width, height)
        } else {
            phrase!("a {width} by {height} rectangle turned {angle}°", width, height, angle)
        };
    }
    let (kind, radius, count) = (shape.kind().name(), shape.radius(), shape.core().len());
    match shape {
        Shape::Circle(_) | Shape::Capsule(_) => {
            phrase!("a {kind} of radius {radius}", kind, radius)
        }
        Shape::Polygon(_) => phrase!("a polygon with {count} vertices", count),
        Shape::Segment(_) => phrase!("a line segment"),
        _ => phrase!("a {kind}", kind),
    }
}

fn motion(scene: &Scene, id: ShapeId, motion: Vector, followed: usize) -> Option<Phrase> {
    let a = subject_or_another(scene, id, followed);
    let (heading, x, y) = (Bearing::of(motion.to_f64(), scene.y_axis())?.heading, motion.x, motion.y);
    let moves = phrase!("{a} moves {heading}, by ({x}, {y})", a, heading, x, y);
    Some(match scene.response.map(Keyword::word) {
        Some(word) => phrase!("{moves}, with the response “{word}”.", moves, word),
        None => phrase!("{moves}.", moves),
    })
}

/// The nearest of eight directions on the page.
struct Bearing {
    place: Phrase,
    heading: Phrase,
}

impl Bearing {
    fn of(way: Vec2, y_axis: YAxis) -> Option<Self> {
        const ALL: [Bearing; 8] = [
            Bearing { place: phrase!("to the right of"), heading: phrase!(context = "direction", "right") },
            Bearing { place: phrase!("above and to the right of"), heading: phrase!("up and right") },
            Bearing { place: phrase!("above"), heading: phrase!("up") },
            Bearing { place: phrase!("above and to the left of"), heading: phrase!("up and left") },
            Bearing { place: phrase!("to the left of"), heading: phrase!(context = "direction", "left") },
            Bearing { place: phrase!("below and to the left of"), heading: phrase!("down and left") },
            Bearing { place: phrase!("below"), heading: phrase!("down") },
            Bearing { place: phrase!("below and to the right of"), heading: phrase!("down and right") },
        ];
        if way == Vec2::default() {
            return None;
        }
        let up = if y_axis == YAxis::Up { way.y } else { -way.y };
        let eighths = (libm::atan2(up, way.x) / std::f64::consts::FRAC_PI_4).round().rem_euclid(8.0);
        ALL.into_iter().nth(eighths as usize)
    }
}

/// The whole name, which a label may have had to cut short.
fn name_or_letter(scene: &Scene, id: ShapeId) -> Phrase {
    match (scene.bodies.name(id).and_then(visible), scene.look(), id) {
        (Some(name), ..) => Phrase::verbatim(name),
        (None, Look::Full, _) => called(&scene.bodies, id),
        (None, Look::Plain, ShapeId::A) => phrase!("the first shape"),
        (None, ..) if scene.bodies.shape(id).is_a_tile_map() => phrase!("the map"),
        (None, Look::Plain, _) => phrase!("the second shape"),
    }
}

/// The same, to start a sentence. An author's name keeps its spelling.
fn as_subject(scene: &Scene, id: ShapeId) -> Phrase {
    let name = name_or_letter(scene, id);
    if shown_name(&scene.bodies, id).is_some() { name } else { name.capitalised() }
}

/// `None` if the text has no visible characters.
fn visible(text: &str) -> Option<String> {
    Some(on_one_line(text)).filter(|line| !line.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;
    use crate::lessons::explain::Analysis;
    use crate::render::views::style::Style;
    use crate::scene::Theme;
    use crate::scene::notation::Reader;
    use crate::testing::bodies;

    fn alt_text(scene: &Scene) -> Phrase {
        Figure::new(scene, &Analysis::of(scene), Style::new(Theme::Light, Language::ENGLISH)).alt_text()
    }

    fn of_file(text: &str) -> Phrase {
        alt_text(&Scene::from_toml(&format!("version = 2\n{text}"), &mut Reader::default()).unwrap())
    }

    const CORNER: &str = "a = 'rect 140 90 190 110'\nb = 'circle 400 240 100'\n";

    #[test]
    fn it_tells_the_shapes_their_places_the_notes_and_the_caption() {
        let text = of_file(&format!(
            "{CORNER}names = ['crate', 'ball']\nanswer = 'hidden'\ncaption = 'Guess'\n[[note]]\ntext = \"look\\nhere\"\nat = '9 9'"
        ));
        assert_eq!(
            text.english,
            "crate is a 190 by 110 rectangle. ball is a circle of radius 100, centred above and to the right of crate. \
             Note: “look here”. Caption: Guess"
        );
        assert_eq!(
            text.get(crate::testing::chinese()),
            "crate 是一个 190×110 的矩形。ball 是一个半径为 100 的圆，中心在 crate 的右上方。批注：“look here”。图注：Guess"
        );
    }

    #[test]
    fn it_gives_the_answer_of_the_method_or_of_the_pass() {
        assert!(of_file(CORNER).english.ends_with("The answer is true."));
        let miss = "a = 'rect 0 0 10 10'\nb = 'circle 14 14 5'\n";
        assert!(of_file(miss).english.ends_with("The answer is false."));
        let by_bounds = of_file(&format!("{miss}method = 'bounds'")).english.clone();
        assert!(by_bounds.contains("answers true. Wrong: the exact verdict is false"), "{by_bounds}");
        let pass = of_file(&format!("{miss}move = '30 30'\nanimation = 'pass'")).english.clone();
        assert!(pass.ends_with("On the way, A meets B. At the start, the answer is false."), "{pass}");
    }

    #[test]
    fn up_and_down_are_those_of_the_page() {
        let text = of_file(&format!("{CORNER}y_axis = 'down'\nmove = '0 -40'")).english.clone();
        assert!(text.contains("below and to the right of A. A moves up, by (0, -40)."), "{text}");
    }

    #[test]
    fn a_crowd_is_counted_and_a_name_in_it_is_kept() {
        let mut scene = Scene::of(bodies(&format!("point 0 0{}", " | circle -90 0 5".repeat(200))));
        scene.bodies.set_name(ShapeId::Obstacle(150), "door").unwrap();
        let text = alt_text(&scene).english.clone();
        assert!(text.contains("door is a circle of radius 5, centred to the left of A."), "{text}");
        assert!(text.contains("200 obstacles in all") && text.len() < 700, "{text}");
    }
}
