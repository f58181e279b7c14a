//! The broad phase: obstacles are asked for by area, and only those near A are tested.

use std::borrow::Cow;

use super::{Bodies, Bounds, Capsule, Cell, Shape, ShapeId, Tile, TileMap, Vector};

/// Ordered by number, and within a tile map row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ObstacleId {
    /// Counted from 0.
    pub number: usize,
    pub cell: Option<Cell>,
}

/// One shape to test. A tile map gives a rect for each of its filled cells.
#[derive(Clone, Debug)]
pub struct Obstacle<'a> {
    pub id: ObstacleId,
    pub shape: Cow<'a, Shape>,
    pub is_one_way: bool,
}

impl<'a> Obstacle<'a> {
    pub fn whole(number: usize, shape: &'a Shape) -> Self {
        Self { id: ObstacleId { number, cell: None }, shape: Cow::Borrowed(shape), is_one_way: false }
    }

    fn of_cell(number: usize, map: &TileMap, cell: Cell) -> Self {
        let (id, is_one_way) = (ObstacleId { number, cell: Some(cell) }, map.tile(cell) == Tile::OneWay);
        Self { id, shape: Cow::Owned(map.shape_of(cell)), is_one_way }
    }
}

/// Each method gives the obstacles in the order of their ids.
pub trait Obstacles {
    /// `None` after the last.
    fn obstacle(&self, number: usize) -> Option<&Shape>;

    /// Those whose bounding boxes meet the area.
    fn near(&self, area: Bounds) -> Vec<Obstacle<'_>> {
        self.along(area, Vector::ZERO)
    }

    /// Those that a box may meet during a move.
    fn along(&self, start: Bounds, motion: Vector) -> Vec<Obstacle<'_>> {
        let (area, mut found) = (start.swept(motion), Vec::new());
        for (number, shape) in numbered(self).filter(|(_, shape)| area.meets(shape.bounds())) {
            match shape {
                Shape::Tiles(map) => found
                    .extend(map.filled_along(start, motion).map(|cell| Obstacle::of_cell(number, map, cell))),
                _ => found.push(Obstacle::whole(number, shape)),
            }
        }
        found
    }

    /// The solid obstacles near an area, when only their union matters. A large map's cells are merged into blocks.
    fn solids_near(&self, area: Bounds) -> Vec<Obstacle<'_>> {
        let mut found = Vec::new();
        for (number, shape) in numbered(self).filter(|(_, shape)| area.meets(shape.bounds())) {
            match shape {
                Shape::Tiles(map) if map.filled_count() > Bodies::MOST_OBSTACLES => {
                    for (block, tile) in map.blocks() {
                        let bounds = map.grid().bounds_of(block);
                        if *tile == Tile::Solid && area.meets(bounds) {
                            let id = ObstacleId { number, cell: block.cells().next() };
                            let shape = Cow::Owned(Shape::covering(bounds));
                            found.push(Obstacle { id, shape, is_one_way: false });
                        }
                    }
                }
                Shape::Tiles(map) => {
                    let cells = map.filled_along(area, Vector::ZERO);
                    let solid = cells.filter(|&cell| map.tile(cell) == Tile::Solid);
                    found.extend(solid.map(|cell| Obstacle::of_cell(number, map, cell)));
                }
                _ => found.push(Obstacle::whole(number, shape)),
            }
        }
        found
    }
}

impl TileMap {
    pub(crate) fn shape_of(&self, cell: Cell) -> Shape {
        Shape::Rect(self.grid().rect_of(cell))
    }

    /// The filled cells that may meet a shape. A long slanting segment meets few of the cells under its box.
    pub(crate) fn filled_near(&self, shape: &Shape) -> impl Iterator<Item = Cell> + Clone + use<'_> {
        let (start, motion) = match *shape {
            Shape::Segment(spine) | Shape::Capsule(Capsule { spine, .. }) => {
                (Bounds::at(spine.start).grown(shape.radius()), spine.direction())
            }
            _ => (shape.bounds(), Vector::ZERO),
        };
        self.filled_along(start, motion)
    }
}

fn numbered(obstacles: &(impl Obstacles + ?Sized)) -> impl Iterator<Item = (usize, &Shape)> {
    (0..).map_while(|number| Some((number, obstacles.obstacle(number)?)))
}

impl Obstacles for Shape {
    fn obstacle(&self, number: usize) -> Option<&Shape> {
        (number == 0).then_some(self)
    }
}

impl Obstacles for Bodies {
    fn obstacle(&self, number: usize) -> Option<&Shape> {
        let id = ShapeId::Obstacle(number);
        self.has(id).then(|| self.shape(id))
    }
}

#[cfg(test)]
impl Obstacles for Vec<Shape> {
    fn obstacle(&self, number: usize) -> Option<&Shape> {
        self.get(number)
    }
}
