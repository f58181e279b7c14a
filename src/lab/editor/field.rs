//! The numbers and the caption of a scene, as the panel types and scrubs them.

use super::{Editor, reshape, tile_maps};
use crate::geometry::{Axis, Number, Shape, ShapeId, Vector};
use crate::language::{Phrase, phrase};
use crate::scene::notation::Reader;
use crate::scene::{Scene, view_of};

const LONGEST_TYPED_CAPTION: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    /// By its place among the shape's written numbers.
    Shape(ShapeId, usize),
    Angle(ShapeId),
    /// Of a tile map's columns, or its rows.
    Count(ShapeId, Axis),
    Motion(ShapeId, Axis),
    Restitution,
    Frames,
    Phase,
    /// x, y, width or height.
    View(usize),
}

fn view_numbers(scene: &Scene) -> [Number; 4] {
    let view = scene.view.unwrap_or_else(|| view_of(scene.framing()));
    [view.corner.x, view.corner.y, view.size.x, view.size.y]
}

impl Field {
    /// `None` if the scene has no such number.
    pub fn value(self, scene: &Scene) -> Option<Number> {
        match self {
            Self::Shape(id, _) | Self::Angle(id) | Self::Count(id, _) if !scene.bodies.has(id) => None,
            Self::Shape(id, index) => scene.bodies.shape(id).numbers().get(index).copied(),
            Self::Angle(id) => scene.bodies.shape(id).unturned_rect().map(|_| scene.bodies.shape(id).angle()),
            Self::Count(id, axis) => {
                Some(Number::whole(tile_maps::count(scene.bodies.shape(id).tile_map()?, axis) as i64))
            }
            Self::Motion(id, Axis::X) => scene.bodies.motion_of(id).map(|motion| motion.x),
            Self::Motion(id, Axis::Y) => scene.bodies.motion_of(id).map(|motion| motion.y),
            Self::Restitution => Some(scene.restitution()),
            Self::Frames => Some(Number::whole(scene.sampling().frames.into())),
            Self::Phase => Some(scene.sampling().phase),
            Self::View(index) => view_numbers(scene).get(index).copied(),
        }
    }

    /// The scene with this number in it, or what is wrong with the number.
    pub fn typed_into(self, scene: &Scene, text: &str, reader: &mut Reader) -> Result<Scene, Phrase> {
        self.put_into(scene, reader.number(text)?)
    }

    fn put_into(self, scene: &Scene, value: Number) -> Result<Scene, Phrase> {
        let mut scene = scene.clone();
        match self {
            _ if self.value(&scene).is_none() => {}
            Self::Shape(id, index) => {
                *scene.bodies.shape_mut(id) = reshape::with_number(scene.bodies.shape(id), index, value)?
            }
            Self::Angle(id) => {
                *scene.bodies.shape_mut(id) = reshape::with_angle(scene.bodies.shape(id), value)
            }
            Self::Count(id, axis) => {
                if let Shape::Tiles(map) = scene.bodies.shape_mut(id) {
                    *map = tile_maps::with_count(map, axis, value)?;
                }
                scene.bodies.check_limits()?;
            }
            Self::Motion(id, axis) => {
                let old = scene.bodies.motion_of(id).unwrap_or_default();
                let new =
                    if axis == Axis::X { Vector { x: value, ..old } } else { Vector { y: value, ..old } };
                scene.bodies.set_motion_of(id, Some(new));
            }
            Self::Restitution => {
                scene.restitution = Some(Scene::read_fraction(&value.to_string(), &mut Reader::plain())?)
            }
            Self::Frames => scene.frames = Some(Scene::read_frames(&value.to_string())?),
            Self::Phase => {
                scene.phase = Some(Scene::read_fraction(&value.to_string(), &mut Reader::plain())?)
            }
            Self::View(index) => {
                let mut numbers = view_numbers(&scene);
                numbers[index] = value;
                let text = numbers.map(|number| number.to_string()).join(" ");
                scene.view = Some(Scene::read_view(&text, &mut Reader::plain())?);
            }
        }
        Ok(scene)
    }
}

impl Editor {
    /// Past the end of what is allowed, the value rests at zero or stays as it was.
    pub fn scrub(&mut self, field: Field, value: Number) {
        let (mut shown, value) = (self.scene(), value.within_limit());
        // The cells that a scrub has cut off come back when it turns round.
        if let (Field::Count(..), Some(before)) = (field, self.history.before_gesture()) {
            shown.bodies = before.scene.bodies.clone();
        }
        if let Ok(scene) =
            field.put_into(&shown, value).or_else(|_| field.put_into(&shown, value.max(Number::ZERO)))
        {
            self.adjust(|old| *old = scene);
        }
    }

    /// Text that is too long is refused whole: cutting it could take the end of what was there.
    pub fn type_caption(&mut self, text: String) -> Result<(), Phrase> {
        let is_shorter = self.document.scene.caption.as_ref().is_some_and(|old| text.len() < old.len());
        if text.chars().count() > LONGEST_TYPED_CAPTION && !is_shorter {
            return Err(phrase!(
                "The caption is unchanged: that would take it past the limit of {LONGEST_TYPED_CAPTION} characters",
                LONGEST_TYPED_CAPTION
            ));
        }
        self.adjust(|scene| scene.caption = Some(text).filter(|text| !text.is_empty()));
        Ok(())
    }
}
