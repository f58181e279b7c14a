//! The scene that a level makes.

use super::choices::Choices;
use super::contents::{Cells, Contents, Level, Mark};
use super::start::free_place;
use crate::geometry::{Bodies, Body, Number, Point, Rect, Shape, ShapeId, Tile, TileMap, Vector, YAxis};
use crate::language::{Phrase, phrase};
use crate::scene::{Scene, fitted, view_of};

impl Level {
    /// The maps come first, then the objects. A stands in a free place, y points down, and all is in view.
    pub fn scene(&self, choices: &Choices) -> Result<Scene, Phrase> {
        let obstacles = self.obstacles(choices)?;
        let [first, rest @ ..] = &obstacles[..] else {
            return Err(phrase!("a scene needs an obstacle, so at least one layer must be chosen"));
        };
        let mut bodies = Bodies::of(Shape::Point(Point::default()).into(), first.clone());
        rest.iter().for_each(|obstacle| bodies.add_obstacle(obstacle.clone()));
        bodies.check_limits()?;
        let a = free_place(&bodies, choices.cell_size, self.start_under(choices));
        *bodies.shape_mut(ShapeId::A) = a;
        let scene = Scene { y_axis: Some(YAxis::Down), ..Scene::of(bodies) };
        Ok(Scene { view: Some(view_of(fitted(scene.extent(), scene.framing()))), ..scene })
    }

    pub fn notes_under(&self, choices: &Choices) -> Vec<Phrase> {
        let of_layers = choices.layers.iter().flat_map(|&layer| &self.layers[layer].notes);
        let kinds = self.kinds(&choices.layers);
        let has_cells = self.chosen_cells(choices).next().is_some();
        let is_empty = has_cells && kinds.iter().all(|kind| choices.tile(kind.mark) == Tile::Empty);
        let emptiness = is_empty.then_some(phrase!("no cell is solid"));
        self.notes.iter().chain(of_layers).cloned().chain(emptiness).collect()
    }

    fn chosen_cells(&self, choices: &Choices) -> impl Iterator<Item = &Cells> {
        choices.layers.iter().filter_map(|&layer| self.layers[layer].cells())
    }

    fn obstacles(&self, choices: &Choices) -> Result<Vec<Body>, Phrase> {
        // Layers on one grid make one map, so their cells count once.
        let mut grids: Vec<(Point, Vec<Vec<Tile>>)> = Vec::new();
        for cells in self.chosen_cells(choices) {
            let tile = |mark: &Option<Mark>| mark.map_or(Tile::Empty, |mark| choices.tile(mark));
            let rows = Vec::from_iter(cells.rows().map(|row| Vec::from_iter(row.iter().map(tile))));
            let is_the_same_grid = |(corner, other): &&mut (Point, Vec<Vec<Tile>>)| {
                (*corner, other.len(), other[0].len()) == (cells.corner, rows.len(), cells.columns)
            };
            match grids.iter_mut().find(is_the_same_grid) {
                Some((_, merged)) => {
                    for (old, &new) in merged.iter_mut().flatten().zip(rows.iter().flatten()) {
                        *old = if *old == Tile::Solid || new == Tile::Empty { *old } else { new };
                    }
                }
                None => grids.push((cells.corner, rows)),
            }
        }
        let mut obstacles = Vec::new();
        for (corner, rows) in grids {
            obstacles
                .push(Shape::Tiles(TileMap::new(Rect { corner, size: choices.cell_size }, &rows)?).into());
        }
        for &layer in &choices.layers {
            if let Contents::Shapes(shapes) = &self.layers[layer].contents {
                obstacles.extend(shapes.iter().cloned());
            }
        }
        Ok(obstacles)
    }

    /// The file's own start, or the middle of the one cell that is marked `P` or `@`.
    fn start_under(&self, choices: &Choices) -> Option<Point> {
        let in_cells = |cells: &Cells| {
            let lone = ['P', '@', 'p']
                .map(Mark::Letter)
                .into_iter()
                .find(|mark| cells.counts().get(mark) == Some(&1))?;
            let place = cells.marks().iter().position(|&mark| mark == Some(lone))?;
            let middle = |side: Number, index: usize| side.times_ratio(2 * index as i64 + 1, 2);
            let size = choices.cell_size;
            Some(cells.corner.moved(Vector::new(
                middle(size.x, place % cells.columns),
                middle(size.y, place / cells.columns),
            )))
        };
        self.start.or_else(|| self.chosen_cells(choices).find_map(in_cells))
    }
}
