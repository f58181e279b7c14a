//! The shapes of a scene: A, and the obstacles that it is tested against.

use std::fmt;

use super::{Segment, Shape, TileMap, Vector, Which};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Body {
    pub shape: Shape,
    /// Empty if it has none.
    pub name: String,
    /// All the bodies make their moves over the same time.
    pub motion: Option<Vector>,
    /// For the points of its core, in order. It may stop before the last, and an empty name is none.
    pub vertex_names: Vec<String>,
}

/// A comes first, and then one or more obstacles. The obstacles are not tested against each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bodies(Vec<Body>);

/// One shape among A and all its obstacles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShapeId {
    A,
    Obstacle(usize),
}

impl ShapeId {
    pub const B: Self = Self::Obstacle(0);

    /// A comes first.
    fn position(self) -> usize {
        match self {
            Self::A => 0,
            Self::Obstacle(number) => number + 1,
        }
    }
}

impl From<Which> for ShapeId {
    fn from(which: Which) -> Self {
        if which == Which::A { Self::A } else { Self::B }
    }
}

/// Which limit was exceeded, and the count that exceeded it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverLimit {
    Obstacles(usize),
    Vertices(usize),
    /// Of all the tile maps together.
    Cells(usize),
    TileMapAsA,
    NameLength,
}

impl From<Shape> for Body {
    fn from(shape: Shape) -> Self {
        Self { shape, name: String::new(), motion: None, vertex_names: Vec::new() }
    }
}

impl Body {
    pub fn vertex_name(&self, index: usize) -> Option<&str> {
        self.vertex_names.get(index).map(String::as_str).filter(|name| !name.is_empty())
    }

    pub fn set_vertex_name(&mut self, index: usize, name: &str) -> Result<(), OverLimit> {
        check_name(name)?;
        self.vertex_names.resize(self.vertex_names.len().max(index + 1), String::new());
        self.vertex_names[index] = name.into();
        self.trim_vertex_names();
        Ok(())
    }

    /// Drops the names of points that the shape does not have, and the empty names at the end.
    pub fn trim_vertex_names(&mut self) {
        self.vertex_names.truncate(self.shape.vertex_count());
        while self.vertex_names.pop_if(|name| name.is_empty()).is_some() {}
    }
}

/// In the notation, which holds no names.
impl fmt::Display for Body {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.shape.fmt(out)?;
        self.motion.map_or(Ok(()), |by| write!(out, " moving {} {}", by.x, by.y))
    }
}

impl Bodies {
    pub const MOST_OBSTACLES: usize = 200;
    /// The limit for all the obstacles together.
    pub const MOST_VERTICES: usize = 4000;
    /// In characters.
    pub const LONGEST_NAME: usize = 200;

    pub fn new(a: Shape, obstacle: Shape) -> Self {
        Self::of(a.into(), obstacle.into())
    }

    pub fn of(a: Body, obstacle: Body) -> Self {
        Self(vec![a, obstacle])
    }

    pub fn a(&self) -> &Shape {
        &self.0[0].shape
    }

    /// The obstacle that is called B.
    pub fn first_obstacle(&self) -> &Shape {
        self.shape(ShapeId::B)
    }

    /// A's move, which is zero if it has none but an obstacle moves.
    pub fn motion(&self) -> Option<Vector> {
        self.0[0].motion.or_else(|| self.has_moving_obstacles().then_some(Vector::ZERO))
    }

    pub fn motion_of(&self, id: ShapeId) -> Option<Vector> {
        self.0.get(id.position())?.motion
    }

    pub fn set_motion_of(&mut self, id: ShapeId, motion: Option<Vector>) {
        self.0[id.position()].motion = motion;
    }

    /// Each body whose move is not zero, with that move.
    pub fn movers(&self) -> impl Iterator<Item = (ShapeId, Vector)> {
        self.ids().filter_map(|id| Some((id, self.motion_of(id).filter(|&motion| motion != Vector::ZERO)?)))
    }

    pub fn has_moving_obstacles(&self) -> bool {
        self.movers().any(|(id, _)| id != ShapeId::A)
    }

    /// A's move as this obstacle sees it. Whether and when the two meet depends on nothing else.
    pub fn relative_motion(&self, obstacle: usize) -> Vector {
        self.0[0].motion.unwrap_or_default() - self.motion_of(ShapeId::Obstacle(obstacle)).unwrap_or_default()
    }

    /// A with that move, and the obstacle standing still as B.
    pub fn as_seen_from(&self, obstacle: usize) -> Self {
        let mut pair = self.against(obstacle).moving(Some(self.relative_motion(obstacle)));
        pair.set_motion_of(ShapeId::B, None);
        pair
    }

    pub fn set_motion(&mut self, motion: Option<Vector>) {
        self.0[0].motion = motion;
    }

    pub fn moving(mut self, motion: Option<Vector>) -> Self {
        self.set_motion(motion);
        self
    }

    /// A, if it is a segment with no move. Only such a shape can be cast as a ray.
    pub fn still_segment(&self) -> Option<Segment> {
        if let (Shape::Segment(segment), None) = (self.a(), self.motion()) { Some(*segment) } else { None }
    }

    /// A, and then the obstacles.
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> + Clone {
        self.0.iter().map(|body| &body.shape)
    }

    pub fn obstacles(&self) -> impl Iterator<Item = &Shape> + Clone {
        self.shapes().skip(1)
    }

    /// Each with its number as an obstacle.
    pub fn tile_maps(&self) -> impl Iterator<Item = (usize, &TileMap)> {
        self.obstacles().enumerate().filter_map(|(number, shape)| Some((number, shape.tile_map()?)))
    }

    pub fn has_a_tile_map(&self) -> bool {
        self.tile_maps().next().is_some()
    }

    pub fn obstacle_count(&self) -> usize {
        self.0.len() - 1
    }

    pub fn has_one_obstacle(&self) -> bool {
        self.obstacle_count() == 1
    }

    pub fn has_several_obstacles(&self) -> bool {
        self.obstacle_count() > 1
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = ShapeId> + Clone + use<> {
        std::iter::once(ShapeId::A).chain((0..self.obstacle_count()).map(ShapeId::Obstacle))
    }

    pub fn has(&self, id: ShapeId) -> bool {
        id.position() < self.0.len()
    }

    pub fn body(&self, id: ShapeId) -> &Body {
        &self.0[id.position()]
    }

    pub fn body_mut(&mut self, id: ShapeId) -> &mut Body {
        &mut self.0[id.position()]
    }

    pub fn shape(&self, id: impl Into<ShapeId>) -> &Shape {
        &self.0[id.into().position()].shape
    }

    pub fn shape_mut(&mut self, id: impl Into<ShapeId>) -> &mut Shape {
        &mut self.0[id.into().position()].shape
    }

    pub fn name(&self, id: impl Into<ShapeId>) -> Option<&str> {
        self.0.get(id.into().position()).map(|body| body.name.as_str()).filter(|name| !name.is_empty())
    }

    /// The names in order, up to the last body that has one.
    pub fn names(&self) -> Vec<&str> {
        let count = self.0.iter().rposition(|body| !body.name.is_empty()).map_or(0, |last| last + 1);
        self.0[..count].iter().map(|body| body.name.as_str()).collect()
    }

    /// An empty name removes the old one.
    pub fn set_name(&mut self, id: ShapeId, name: &str) -> Result<(), OverLimit> {
        check_name(name)?;
        self.0[id.position()].name = name.into();
        Ok(())
    }

    /// A, and this one obstacle as B.
    pub fn against(&self, obstacle: usize) -> Self {
        Self(vec![self.0[0].clone(), self.0[ShapeId::Obstacle(obstacle).position()].clone()])
    }

    /// A and an obstacle change places, each with its name. If only A moves, the move stays with whichever is A.
    pub fn swap(&mut self, obstacle: usize) {
        let id = ShapeId::Obstacle(obstacle);
        if self.motion_of(id).is_none() {
            let motion = self.0[0].motion.take();
            self.set_motion_of(id, motion);
        }
        self.0.swap(0, id.position());
    }

    pub fn add_obstacle(&mut self, obstacle: impl Into<Body>) {
        self.0.push(obstacle.into());
    }

    /// Does nothing if it is the only obstacle.
    pub fn remove_obstacle(&mut self, obstacle: usize) {
        if self.has_several_obstacles() {
            self.0.remove(ShapeId::Obstacle(obstacle).position());
        }
    }

    pub fn check_obstacle_count(count: usize) -> Result<(), OverLimit> {
        if count > Self::MOST_OBSTACLES { Err(OverLimit::Obstacles(count)) } else { Ok(()) }
    }

    pub fn check_limits(&self) -> Result<(), OverLimit> {
        Self::check_obstacle_count(self.obstacle_count())?;
        if self.a().is_a_tile_map() {
            return Err(OverLimit::TileMapAsA);
        }
        let cells: usize = self.tile_maps().map(|(_, map)| map.grid().all().count()).sum();
        if cells > TileMap::MOST_CELLS {
            return Err(OverLimit::Cells(cells));
        }
        let count: usize = self.obstacles().map(Shape::vertex_count).sum();
        if count > Self::MOST_VERTICES { Err(OverLimit::Vertices(count)) } else { Ok(()) }
    }
}

fn check_name(name: &str) -> Result<(), OverLimit> {
    if name.chars().count() > Bodies::LONGEST_NAME { Err(OverLimit::NameLength) } else { Ok(()) }
}

impl fmt::Display for Bodies {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.a())?;
        for obstacle in &self.0[1..] {
            write!(out, " | {obstacle}")?;
        }
        self.0[0].motion.map_or(Ok(()), |by| write!(out, " | move {} {}", by.x, by.y))
    }
}
