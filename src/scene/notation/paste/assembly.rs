//! Makes a shape from the values that were found. Anything that could change it is applied or refused.

use super::given::{Entry, Given, Transform};
use super::turning::{centroid, half, turned, within_range};
use crate::geometry::{Kind, Number, Point, Shape, Vector, convex_hull};
use crate::language::{Phrase, excerpt, phrase};
use crate::scene::notation::digits;
use crate::scene::notation::form::Role::{self, *};
use crate::scene::notation::form::{Form, Pivot, Quirk, Unit};
use crate::scene::notation::messages::cannot_apply;
use crate::scene::notation::plain;

/// Printed edges and sizes are rounded one by one, so they may differ by this much.
const LEEWAY: Number = Number::thousandths(11);

pub struct Assembly<'g, 'a> {
    pub given: &'g Given<'a>,
    pub form: Option<&'g Form>,
    /// Whether a type of whole numbers has lost a fraction.
    pub was_cut: bool,
    pub became_convex: bool,
    pub rounding: &'g mut Option<Phrase>,
    pub used: Vec<Role>,
}

/// The kind that fields alone describe.
pub fn kind_of(given: &Given) -> Kind {
    let has_any = |roles: &[Role]| roles.iter().any(|&role| given.has(role));
    let is_round = has_any(&[Radius, Diameter]);
    if has_any(&[Vertices, Xs]) {
        Kind::Polygon
    } else if has_any(&[Width, Height, HalfWidth, HalfHeight, Left, Right]) {
        Kind::Rect
    } else if let Some(first) = given.entry(X1) {
        match first.word {
            _ if is_round => Kind::Capsule,
            // Boxes count their corners from zero, and lines from one.
            "x0" | "X0" => Kind::Rect,
            _ => Kind::Segment,
        }
    } else if is_round {
        Kind::Circle
    } else {
        Kind::Point
    }
}

fn missing(name: &str) -> Phrase {
    phrase!("{name} is missing", name)
}

fn contradiction(entry: Entry) -> Phrase {
    let word = excerpt(entry.word);
    phrase!("\"{word}\" contradicts the other fields", word)
}

impl Assembly<'_, '_> {
    pub fn shape(&mut self, kind: Kind) -> Result<Shape, Phrase> {
        let numbers = match kind {
            Kind::Point => self.centre()?.to_vec(),
            Kind::Segment => self.ends()?,
            Kind::Circle => [&self.centre()?[..], &[self.radius()?]].concat(),
            Kind::Capsule => [self.ends()?, vec![self.radius()?]].concat(),
            Kind::Polygon => self.vertices()?,
            Kind::Rect | Kind::Tiles => {
                let [x, width] =
                    self.span([X, Left, Right, CentreX, Width, HalfWidth, X1, X2], ["x", "w"])?;
                let [y, height] =
                    self.span([Y, Top, Bottom, CentreY, Height, HalfHeight, Y1, Y2], ["y", "h"])?;
                vec![x, y, width, height]
            }
        };
        let mut shape = within_range(Shape::from_numbers(kind, &numbers)?)?;
        if self.form.is_some_and(|form| form.has(Quirk::Convex)) && !shape.is_convex() {
            let hull = Vec::from_iter(
                convex_hull(&shape.core()).into_iter().flat_map(|vertex| [vertex.x, vertex.y]),
            );
            (shape, self.became_convex) = (Shape::from_numbers(kind, &hull)?, true);
        }
        let mut shape = within_range(self.placed(shape)?)?;
        for step in self.given.steps.iter().rev() {
            shape = within_range(match *step {
                Transform::Translate([x, y]) => shape.moved(Vector::new(self.number(x)?, self.number(y)?)),
                Transform::Rotate { degrees, about: [x, y] } => {
                    turned(&shape, self.number(degrees)?, Point::new(self.number(x)?, self.number(y)?))
                }
            })?;
        }
        match self.given.entries.iter().find(|entry| !self.used.contains(&entry.role)) {
            Some(unused) => Err(cannot_apply(unused.word)),
            None => Ok(shape),
        }
    }

    fn number(&mut self, numeral: &str) -> Result<Number, Phrase> {
        let number = digits::read_noting(numeral, self.rounding)?;
        if !self.form.is_some_and(|form| form.has(Quirk::Whole)) {
            return Ok(number);
        }
        let whole = Number::whole(number.billionths() / Number::ONE.billionths());
        self.was_cut |= whole != number;
        Ok(whole)
    }

    fn take(&mut self, role: Role) -> Result<Option<Number>, Phrase> {
        self.used.push(role);
        self.given.entry(role).map(|entry| self.number(entry.numeral)).transpose()
    }

    /// A field that repeats what other fields have said must agree with them.
    fn check(&mut self, role: Role, allowed: &[Number]) -> Result<(), Phrase> {
        match (self.take(role)?, self.given.entry(role)) {
            (Some(found), Some(entry)) if allowed.iter().all(|&value| (found - value).abs() > LEEWAY) => {
                Err(contradiction(entry))
            }
            _ => Ok(()),
        }
    }

    fn centre(&mut self) -> Result<[Number; 2], Phrase> {
        let mut axis = |plain, centre, name| -> Result<Number, Phrase> {
            let value = self.take(centre)?.or(self.take(plain)?).ok_or_else(|| missing(name))?;
            self.check(plain, &[value]).map(|()| value)
        };
        Ok([axis(X, CentreX, "x")?, axis(Y, CentreY, "y")?])
    }

    fn radius(&mut self) -> Result<Number, Phrase> {
        let radius = self.take(Radius)?.or(self.take(Diameter)?.map(half)).ok_or_else(|| missing("r"))?;
        self.check(Diameter, &[radius + radius]).map(|()| radius)
    }

    fn ends(&mut self) -> Result<Vec<Number>, Phrase> {
        if self.given.has(Vertices) {
            return self.given.vertices.iter().map(|numeral| self.number(numeral)).collect();
        }
        let named = [(X1, "x1"), (Y1, "y1"), (X2, "x2"), (Y2, "y2")];
        named.into_iter().map(|(role, name)| self.take(role)?.ok_or_else(|| missing(name))).collect()
    }

    /// A rect's start and size along one axis, from any two things that fix them.
    fn span(&mut self, roles: [Role; 8], [start_name, size_name]: [&str; 2]) -> Result<[Number; 2], Phrase> {
        let [position, low, high, centre, size, half_size, first, second] = roles;
        let start = self.take(position)?.or(self.take(low)?).or(self.take(first)?);
        let (end, middle) = (self.take(high)?.or(self.take(second)?), self.take(centre)?);
        let mut reach = self.take(half_size)?;
        if self.form.is_some_and(|form| form.takes.contains(&Radius)) {
            reach = reach.or(self.take(Radius)?);
        }
        let length = self.take(size)?.or(self.take(Side)?).or(reach.map(|reach| reach + reach));
        let [start, length] = match (start, length, end, middle) {
            // `position` beside a half size is the centre.
            (Some(middle), Some(length), None, None) if reach.is_some() && self.given.has(position) => {
                return Ok([middle - half(length), length]);
            }
            (Some(start), Some(length), ..) => [start, length],
            (Some(start), None, Some(end), _) if self.given.has(first) => {
                [start.min(end), (end - start).abs()]
            }
            (Some(start), None, Some(end), _) => [start, end - start],
            (None, Some(length), _, Some(middle)) => [middle - half(length), length],
            (None, Some(length), Some(end), None) => [end - length, length],
            (None, ..) => return Err(missing(start_name)),
            _ => return Err(missing(size_name)),
        };
        // With y up, the top is the far edge.
        let edges = [start, start + length];
        let is_free = low == Top || length < Number::ZERO;
        self.check(low, if is_free { &edges } else { &edges[..1] })?;
        let is_flipped = self.take(low)?.is_some_and(|low| (low - start).abs() > LEEWAY);
        self.check(high, if is_flipped { &edges[..1] } else { &edges[1..] })?;
        self.check(first, &edges)?;
        self.check(second, &edges)?;
        self.check(centre, &[start + half(length)])?;
        self.check(half_size, &[half(length)])?;
        Ok([start, length])
    }

    fn vertices(&mut self) -> Result<Vec<Number>, Phrase> {
        let Given { xs, ys, vertices, .. } = self.given;
        if xs.len() != ys.len() {
            let (xs, ys) = (xs.len(), ys.len());
            return Err(phrase!("it has {xs} values of x, but {ys} of y", xs, ys));
        }
        let numerals = vertices.iter().chain(xs.iter().zip(ys).flat_map(|(x, y)| [x, y]));
        let mut numbers = numerals.map(|numeral| self.number(numeral)).collect::<Result<Vec<_>, _>>()?;
        if let (Some(count), Some(entry)) = (self.take(Count)?, self.given.entry(Count)) {
            let used = (0..=numbers.len() / 2).find(|&used| Number::whole(used as i64) == count);
            numbers.truncate(2 * used.ok_or_else(|| contradiction(entry))?);
        }
        Ok(numbers)
    }

    /// In degrees. Libraries differ on the unit, so an angle with no known unit is refused.
    fn angle(&mut self, kind: Kind) -> Result<Number, Phrase> {
        self.used.push(Angle);
        if let Some(degrees) = self.given.degrees {
            return Ok(degrees);
        }
        let Some(Entry { numeral, word, .. }) = self.given.entry(Angle) else { return Ok(Number::ZERO) };
        let said = format!("{word} {numeral}").to_lowercase();
        let has_a_unit = ["deg", "rad"].iter().any(|unit| numeral.to_lowercase().ends_with(unit));
        let numeral = if has_a_unit { &numeral[..numeral.len() - 3] } else { numeral };
        let unit = match self.form.and_then(|form| form.turn) {
            _ if said.contains("deg") => Unit::Degrees,
            _ if said.contains("rad") => Unit::Radians,
            Some((Unit::ByName, _)) if said.starts_with("angle") => Unit::Degrees,
            Some((unit, _)) => unit,
            None if matches!(kind, Kind::Circle | Kind::Point) || self.number(numeral)? == Number::ZERO => {
                return Ok(Number::ZERO);
            }
            None => {
                let word = excerpt(word);
                return Err(phrase!(
                    "libraries differ on the unit and pivot of \"{word}\"; put it after the shape, as in rect X Y W H angle 30 or angle 0.5 rad",
                    word
                ));
            }
        };
        if unit == Unit::Degrees { self.number(numeral) } else { plain::radians_as_degrees(numeral) }
    }

    /// Applies a position, an origin and an angle.
    fn placed(&mut self, shape: Shape) -> Result<Shape, Phrase> {
        let degrees = self.angle(shape.kind())?;
        let pivot = self.form.and_then(|form| form.turn).map(|(_, pivot)| pivot);
        let origin = [self.take(OriginX)?, self.take(OriginY)?];
        let refused_origin =
            self.given.entry(OriginX).or(self.given.entry(OriginY)).map(|entry| cannot_apply(entry.word));
        let [origin_x, origin_y] = origin.map(Option::unwrap_or_default);
        match (&shape, pivot) {
            (Shape::Rect(rect), Some(Pivot::Position)) => {
                Ok(turned(&shape.moved(Vector::new(-origin_x, -origin_y)), degrees, rect.corner))
            }
            (Shape::Rect(rect), Some(Pivot::FractionalOrigin)) if origin != [None; 2] => {
                if origin.iter().flatten().any(|fraction| fraction.abs() > Number::ONE) {
                    return Err(cannot_apply("origin"));
                }
                let shift = |size: Number, fraction: Option<Number>| {
                    fraction.map_or(Number::ZERO, |fraction| {
                        half(size) - size.times_ratio(fraction.billionths(), Number::ONE.billionths())
                    })
                };
                let position = rect.corner.moved(rect.size.times_ratio(1, 2));
                let shift = Vector::new(shift(rect.size.x, origin[0]), shift(rect.size.y, origin[1]));
                Ok(turned(&shape.moved(shift), degrees, position))
            }
            _ if [origin_x, origin_y] != [Number::ZERO; 2] || pivot.is_some() && origin != [None; 2] => {
                Err(refused_origin.unwrap_or_else(|| cannot_apply("origin")))
            }
            (Shape::Rect(rect), _) => Ok(rect.at_angle(degrees)),
            (Shape::Polygon(polygon), _) => {
                let at =
                    if self.given.has(X) || self.given.has(Y) { self.centre()? } else { [Number::ZERO; 2] };
                let about = if pivot == Some(Pivot::Centroid) {
                    centroid(&polygon.vertices)
                } else {
                    Point::default()
                };
                Ok(turned(&shape, degrees, about).moved(about.to(Point::new(at[0], at[1]))))
            }
            (Shape::Segment(_) | Shape::Capsule(_), _) if degrees != Number::ZERO => {
                Err(cannot_apply("angle"))
            }
            _ => Ok(shape),
        }
    }
}
