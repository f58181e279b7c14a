//! A scene from TOML, with messages that name the line.

use toml::de::{DeTable, DeValue};

use super::entries::{Entries, boolean, entries, list, not_toml, numerals, string, version, whole};
use super::write::quoted;
use super::{Keyword, Layer, Layers, Sampling, Scene, check_for_a_response};
use crate::geometry::{Bodies, Body, Bounds, Kind, Number, Pair, Point, Rect, ShapeId, Vector};
use crate::language::{Phrase, excerpt, on_line, phrase};
use crate::scene::notation::Reader;
use crate::scene::{MapRun, Method, ProgramAnswer, ProgramMap, ProgramSaid, StatedQuery, of_obstacle};

const KEYS: [&str; 32] = [
    "version",
    "a",
    "b",
    "more",
    "names",
    "vertices",
    "query",
    "caption",
    "method",
    "view",
    "y_axis",
    "show",
    "theme",
    "lang",
    "move",
    "frames",
    "phase",
    "response",
    "restitution",
    "program",
    "program_pair",
    "program_verdict",
    "program_map_pair",
    "program_map_window",
    "program_map",
    "code",
    "animation",
    "answer",
    "look",
    "depth",
    "scenery",
    "note",
];

impl Entries<'_> {
    fn bodies(&self, reader: &mut Reader) -> Result<Bodies, Phrase> {
        let has_more = self.by_key.contains_key("more");
        let mut shape = |key, id| {
            let shape = self.read(key, |value| {
                let shape = string(value).and_then(|text| reader.body(text));
                shape.map_err(|cause| if has_more { about(id, cause) } else { cause })
            });
            shape?.ok_or_else(|| {
                phrase!("the key {key} is missing; a scene needs two shapes, as in {key} = \"circle 400 240 100\"", key)
            })
        };
        let mut bodies = Bodies::of(shape("a", ShapeId::A)?, shape("b", ShapeId::B)?);
        self.read("more", |value| Ok(Bodies::check_obstacle_count(1 + list(value)?.len())?))?;
        self.each("more", |index, item| {
            let shape = string(item).and_then(|text| reader.body(text));
            bodies.add_obstacle(shape.map_err(|cause| of_obstacle(index + 1, cause))?);
            Ok(())
        })?;
        let blamed = if has_more && !bodies.a().is_a_tile_map() { "more" } else { "a" };
        self.read(blamed, |_| Ok(bodies.check_limits()?))?;
        let ids: Vec<_> = bodies.ids().collect();
        self.read("names", |value| check_name_count(list(value)?.len(), ids.len()))?;
        self.each("names", |index, item| {
            let id = ids[index];
            string(item).and_then(|name| Ok(bodies.set_name(id, name)?)).map_err(|cause| about(id, cause))
        })?;
        self.read("vertices", |value| check_name_count(list(value)?.len(), ids.len()))?;
        self.each("vertices", |index, names| {
            name_vertices(bodies.body_mut(ids[index]), names).map_err(|cause| about(ids[index], cause))
        })?;
        let own = bodies.motion_of(ShapeId::A);
        let motion = self.read("move", |value| {
            if own.is_some() { Err(Reader::two_moves()) } else { reader.motion(&numerals(value)?) }
        })?;
        Ok(bodies.moving(own.or(motion)))
    }

    fn query(&self, bodies: &Bodies, method: Method) -> Result<Option<StatedQuery>, Phrase> {
        let stated = self.read("query", |value| {
            let query = StatedQuery::from_word(string(value)?)?;
            query.accepts(bodies, method).map(|()| query)
        })?;
        // Versions 1 and 2 had no such key. There, a segment was a ray if it had a name or several obstacles.
        let was_a_ray = self.read("version", version)?.unwrap_or(1) < 3
            && (bodies.has_several_obstacles() || bodies.name(ShapeId::A).is_some())
            && StatedQuery::Ray.accepts(bodies, method).is_ok();
        Ok(stated.or(was_a_ray.then_some(StatedQuery::Ray)))
    }

    fn program(&self, reader: &mut Reader) -> Result<Option<ProgramSaid>, Phrase> {
        let mut question = |key| {
            self.read(key, |value| {
                Pair::of(&reader.pair(string(value)?)?).ok_or(phrase!("expected two shapes and no move"))
            })
        };
        let (asked, mapped) = (question("program_pair")?, question("program_map_pair")?);
        let verdict = self.read("program_verdict", boolean)?;
        let window = self.read("program_map_window", |value| {
            reader.list(&numerals(value)?, Kind::Segment, "X1 Y1 X2 Y2")
        })?;
        let mut rows = Vec::new();
        self.each("program_map", |_, row| string(row).and_then(MapRun::read_row).map(|row| rows.push(row)))?;
        for keys in [
            &["program_pair", "program_verdict"][..],
            &["program_map_pair", "program_map_window", "program_map"],
        ] {
            let needed = keys.iter().chain(&["program"]).find(|key| !self.by_key.contains_key(*key));
            if let Some((given, needed)) = keys.iter().find(|key| self.by_key.contains_key(*key)).zip(needed)
            {
                self.read(given, |_| Err::<(), _>(phrase!("it needs the key {needed} too", needed)))?;
            }
        }
        let answer = asked.zip(verdict).map(|(pair, verdict)| ProgramAnswer { pair, verdict });
        let map = mapped.zip(window).filter(|_| !rows.is_empty()).map(|(pair, [x1, y1, x2, y2])| {
            ProgramMap { pair, window: Bounds::between(Point::new(x1, y1), Point::new(x2, y2)), rows }
        });
        self.read("program", |value| Ok(ProgramSaid { name: caption(value)?, answer, map }))
    }
}

impl Scene {
    pub fn from_toml(text: &str, reader: &mut Reader) -> Result<Self, Phrase> {
        if text.len() > Self::LARGEST_FILE + 1 {
            return Err(Self::too_large());
        }
        if let Some(index) = text.lines().position(|line| line.len() > Reader::LONGEST_LINE) {
            return Err(on_line(index + 1, Reader::line_too_long()));
        }
        let text = without_fence(text);
        let table = DeTable::parse(text).map_err(|error| not_toml(text, &error))?;
        let entries = entries(text, table.get_ref(), &KEYS)?;
        let bodies = entries.bodies(reader)?;
        let method = entries.read("method", |value| {
            let method = Method::from_word(string(value)?)?;
            method.accepts(&bodies).map(|()| method)
        })?;
        entries.read("response", |_| check_for_a_response(&bodies))?;
        Ok(Self {
            query: entries.query(&bodies, method.unwrap_or_default())?,
            bodies,
            caption: entries.read("caption", caption)?,
            method,
            view: entries.read("view", |value| Self::read_view(&numerals(value)?, reader))?,
            y_axis: entries.choice("y_axis")?,
            show: entries.read("show", layers)?,
            code: entries.choice("code")?,
            theme: entries.choice("theme")?,
            language: entries.choice("lang")?,
            frames: entries.read("frames", |value| Self::read_frames(&numerals(value)?))?,
            program: entries.program(reader)?,
            response: entries.choice("response")?,
            animation: entries.choice("animation")?,
            answer: entries.choice("answer")?,
            look: entries.choice("look")?,
            depth: entries.choice("depth")?,
            restitution: entries
                .read("restitution", |value| Self::read_fraction(&numerals(value)?, reader))?,
            scenery: entries.scenery(&KEYS, reader)?,
            notes: entries.notes(&KEYS, reader)?,
            phase: entries.read("phase", |value| Self::read_fraction(&numerals(value)?, reader))?,
        })
    }

    pub fn read_view(text: &str, reader: &mut Reader) -> Result<Rect, Phrase> {
        let [x, y, width, height] = reader.list(text, Kind::Rect, "X Y W H")?;
        if width <= Number::ZERO || height <= Number::ZERO {
            return Err(phrase!("the width and height must be above zero"));
        }
        Ok(Rect { corner: Point::new(x, y), size: Vector::new(width, height) })
    }

    pub fn read_frames(text: &str) -> Result<u32, Phrase> {
        let most = Sampling::MOST_FRAMES;
        whole(text).filter(|frames| (1..=most).contains(frames)).ok_or_else(|| {
            let text = excerpt(text);
            phrase!("expected a whole number from 1 to the limit of {most} frames, not {text}", most, text)
        })
    }

    /// A phase or a restitution.
    pub fn read_fraction(text: &str, reader: &mut Reader) -> Result<Number, Phrase> {
        match reader.number(text)? {
            share if (Number::ZERO..=Number::ONE).contains(&share) => Ok(share),
            share => Err(phrase!("expected a number from 0 to 1, not {share}", share)),
        }
    }
}

/// What stands inside a chat's or a Markdown page's code fence, with its lines still numbered as before.
pub(super) fn without_fence(text: &str) -> &str {
    let fenced = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    fenced.map_or(text, |inside| &inside[inside.find('\n').unwrap_or(0)..])
}

fn about(id: ShapeId, cause: Phrase) -> Phrase {
    match id {
        ShapeId::A => cause,
        ShapeId::Obstacle(number) => of_obstacle(number, cause),
    }
}

fn check_name_count(names: usize, shapes: usize) -> Result<(), Phrase> {
    if names > shapes {
        return Err(phrase!(
            "there are {names} names for {shapes} shapes; they name a, b, and then each of more",
            names,
            shapes
        ));
    }
    Ok(())
}

fn name_vertices(body: &mut Body, names: &DeValue) -> Result<(), Phrase> {
    let (names, points) = (list(names)?, body.shape.vertex_count());
    if names.len() > points {
        return Err(phrase!(
            "there are {names} names for a shape of {points} points",
            names = names.len(),
            points
        ));
    }
    names
        .iter()
        .enumerate()
        .try_for_each(|(index, name)| Ok(body.set_vertex_name(index, string(name.get_ref())?)?))
}

fn layers(value: &DeValue) -> Result<Layers, Phrase> {
    match value {
        DeValue::Array(items) => items.iter().map(|item| Layer::from_word(string(item.get_ref())?)).collect(),
        _ => Layers::from_list(string(value)?),
    }
}

fn caption(value: &DeValue) -> Result<String, Phrase> {
    // It is written back on one line, which must be readable again.
    match string(value)? {
        text if quoted(text).len() + "caption = ".len() > Reader::LONGEST_LINE => {
            Err(Reader::line_too_long())
        }
        text => Ok(text.into()),
    }
}
