//! Adding, tiling and removing obstacles.

use super::{Editor, reshape};
use crate::geometry::{Bodies, Kind, Number, Point, Rect, Shape, ShapeId, Vec2, Vector, YAxis};
use crate::language::{Phrase, phrase};
use crate::motion::{Contact, contact};
use crate::overlap::overlaps;
use crate::render::views::Direction;

impl Editor {
    /// The obstacle that commands about two shapes mean: the selected one, or else the nearest to A.
    pub(super) fn obstacle_at_hand(&self) -> usize {
        let bodies = self.bodies();
        match self.selected() {
            ShapeId::Obstacle(number) => number,
            ShapeId::A if bodies.has_one_obstacle() => 0,
            ShapeId::A => {
                let gap = |obstacle| match contact(bodies.a(), obstacle) {
                    Contact::Apart { distance, .. } => distance,
                    Contact::Nothing => f64::INFINITY,
                    _ => 0.0,
                };
                let gaps = bodies.obstacles().map(gap).enumerate();
                gaps.min_by(|(_, one), (_, other)| one.total_cmp(other)).map_or(0, |(number, _)| number)
            }
        }
    }

    pub fn can_swap(&self) -> bool {
        !self.bodies().has_a_tile_map()
            || !self.shape(ShapeId::Obstacle(self.obstacle_at_hand())).is_a_tile_map()
    }

    pub(super) fn select_next(&mut self) {
        let next = match self.selected() {
            ShapeId::A => ShapeId::B,
            ShapeId::Obstacle(number) => ShapeId::Obstacle(number + 1),
        };
        self.choose(if self.bodies().has(next) { next } else { ShapeId::A });
    }

    pub(super) fn append(&mut self, shape: Shape) -> Result<(), Phrase> {
        self.try_to(|bodies| {
            bodies.add_obstacle(shape);
            Ok(())
        })?;
        self.choose(ShapeId::Obstacle(self.bodies().obstacle_count() - 1));
        Ok(())
    }

    /// In the free place that is nearest to the middle of the view, or else in the middle.
    pub(super) fn add_obstacle(&mut self, kind: Kind) -> Result<(), Phrase> {
        let camera = self.camera();
        let (framing, grid_step) = (camera.framing, camera.grid_step());
        let side = Number::nearest(framing.size.x * 0.075).rounded_to(grid_step).max(Number::SMALLEST);
        let square_at = |place: Vec2| {
            let corner = framing.centre.moved((place * side.to_f64()).nearest_vector());
            let [x, y] = [corner.x, corner.y].map(|number| number.rounded_to(grid_step).within_limit());
            Rect { corner: Point::new(x, y), size: Vector::new(side, side) }
        };
        let mut places: Vec<Vec2> = (-4..=4)
            .flat_map(|x| {
                (-2..=2).map(move |y| Vec2::new(1.5 * f64::from(x) - 0.5, 1.5 * f64::from(y) - 0.5))
            })
            .collect();
        places.sort_by(|one, other| one.length().total_cmp(&other.length()));
        let is_clear_of = |shape: &Shape, square: Rect| match shape {
            Shape::Tiles(_) => !overlaps(&Shape::Rect(square), shape),
            _ => !shape.bounds().meets(square.bounds()),
        };
        let is_free = |&square: &Rect| self.bodies().ids().all(|id| is_clear_of(self.shape(id), square));
        let square =
            places.iter().map(|&place| square_at(place)).find(is_free).unwrap_or(square_at(places[0]));
        self.append(reshape::as_kind(&Shape::Rect(square), kind, grid_step))
    }

    /// Lays a copy of the selected shape flush beside it, past any copies that are there already.
    pub(super) fn duplicate(&mut self, direction: Direction) -> Result<(), Phrase> {
        let pitch = self.tile_pitch(self.shape(self.selected()), direction);
        let mut copy = self.shape(self.selected()).clone();
        loop {
            if copy.move_within_limit(pitch) != pitch {
                return Err(reshape::out_of_range());
            }
            copy = copy.moved(pitch);
            if self.bodies().obstacles().all(|obstacle| *obstacle != copy) {
                return self.append(copy);
            }
        }
    }

    /// Makes the scene `before` with a row of copies beside one obstacle, as long as the limits allow.
    pub(super) fn lay_row(&mut self, before: &Bodies, of: ShapeId, direction: Direction, count: usize) {
        let (mut bodies, mut tile) = (before.clone(), before.shape(of).clone());
        let pitch = self.tile_pitch(&tile, direction);
        self.selected = of;
        for _ in 0..count.min(Bodies::MOST_OBSTACLES) {
            tile = tile.moved(tile.move_within_limit(pitch));
            if bodies.obstacles().all(|obstacle| *obstacle != tile) {
                bodies.add_obstacle(tile.clone());
                if let Err(limit) = bodies.check_limits() {
                    self.limit_met = Some(limit.into());
                    bodies.remove_obstacle(bodies.obstacle_count() - 1);
                    break;
                }
                self.selected = ShapeId::Obstacle(bodies.obstacle_count() - 1);
            }
        }
        self.adjust(|scene| scene.bodies = bodies);
    }

    /// From a shape to its flush copy. A turned rect's follows its own sides, and a shape with no
    /// thickness keeps a little way off.
    pub(super) fn tile_pitch(&self, shape: &Shape, direction: Direction) -> Vector {
        let size = shape.unturned_rect().map_or_else(|| shape.bounds(), Rect::bounds);
        let (across, up) = match shape {
            Shape::TurnedRect(turned) => {
                (turned.corners[0].to(turned.corners[1]), turned.corners[0].to(turned.corners[3]))
            }
            _ => (Vector::new(size.x.length(), Number::ZERO), Vector::new(Number::ZERO, size.y.length())),
        };
        let apart = self.camera().grid_step().times_ratio(40, 1);
        let across = if across == Vector::ZERO { Vector::new(apart, Number::ZERO) } else { across };
        let up = if up == Vector::ZERO { Vector::new(Number::ZERO, apart) } else { up };
        let up = if self.document.scene.y_axis() == YAxis::Up { up } else { -up };
        match direction {
            Direction::Left => -across,
            Direction::Right => across,
            Direction::Up => up,
            Direction::Down => -up,
        }
    }

    pub(super) fn remove_obstacle(&mut self) -> Result<(), Phrase> {
        match self.selected() {
            ShapeId::A => Err(phrase!("Select the obstacle to remove (Tab)")),
            _ if self.bodies().has_one_obstacle() => Err(phrase!("A scene keeps at least one obstacle")),
            ShapeId::Obstacle(number) => {
                self.adjust(|scene| scene.bodies.remove_obstacle(number));
                self.selected = ShapeId::Obstacle(number.saturating_sub(1));
                Ok(())
            }
        }
    }

    /// Part of a gesture, as the name is typed.
    pub fn type_name(&mut self, name: &str) -> Result<(), Phrase> {
        let id = self.selected();
        self.try_to(|bodies| Ok(bodies.set_name(id, name)?))
    }
}
