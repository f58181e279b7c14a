//! Tile maps, and the broad phase.

use super::contents::{Contents, Goal, Task};
use super::preset::{Play, Role, preset};
use crate::geometry::{Axis, Shape, Tile, TileMap};
use crate::language::phrase;
use crate::motion::{Contact, Effort, cast_ray, cells_met_along, contact, first_hit};
use crate::overlap::cells_met;
use crate::scene::Scene;

pub(super) static CONTENTS: Contents = Contents {
    name: "tiles",
    title: phrase!("Tile maps"),
    idea: phrase!(
        "A game never tests every wall. It divides by the size of a cell to find the few cells under A, and tests only those: this is the broad phase, and it costs the same in a level of any size."
    ),
    tasks: &[Task {
        text: phrase!("Drag the player into a corner, until it meets three cells at once."),
        goal: Goal::InTheScene(|_, analysis| analysis.cells.iter().any(|cells| cells.met.len() >= 3)),
    }],
    is_for_beginners: false,
    presets: &[
        preset!("tiles", phrase!("the cells under A")).on_the_cover(),
        preset!(
            "tiles-ray",
            phrase!("a ray"),
            is_a_ray_that_a_cell_stops,
            phrase!(
                "The box round a ray holds too many cells, so the ray walks. The first filled cell that it enters is the hit, and nothing beyond is looked at. This is known as DDA."
            )
        ),
        preset!(
            "tiles-slip",
            phrase!("slip by one"),
            touches_a_wall_on_a_line,
            phrase!(
                "The right edge lies on a line, so rounding down gives the wall's column. A game that takes that cell for a hit sticks to the wall, and cannot fall or jump along it. The left edge has no such trouble."
            )
        ),
        preset!(
            "tiles-one-way",
            phrase!("a one-way platform"),
            passes_a_one_way_cell,
            phrase!(
                "The player meets the cell, so the verdict is true, yet nothing stops it. A one-way cell asks where the move began: from above, the player would land."
            )
        ),
        preset!("tiles-play", phrase!("play")).with_role(Role::Room(Play::Platformer)),
    ],
};

fn map_of(scene: &Scene) -> Option<&TileMap> {
    scene.bodies.first_obstacle().tile_map()
}

fn is_a_ray_that_a_cell_stops(scene: &Scene) -> bool {
    let hit = scene.query().ray().and_then(|ray| cast_ray(ray, &scene.bodies));
    hit.is_some_and(|hit| hit.cell.is_some())
}

fn touches_a_wall_on_a_line(scene: &Scene) -> bool {
    let (a @ Shape::Rect(_), Some(map)) = (scene.bodies.a(), map_of(scene)) else { return false };
    let right = map.grid().divide(Axis::X, a.bounds().x.high);
    right.is_exact
        && scene.bodies.motion().is_none()
        && matches!(contact(a, scene.bodies.first_obstacle()), Contact::Touching { .. })
        && cells_met(a, map).any(|cell| cell.column as i128 == right.floor && map.tile(cell) == Tile::Solid)
}

fn passes_a_one_way_cell(scene: &Scene) -> bool {
    let (a, Some(map), Some(motion)) = (scene.bodies.a(), map_of(scene), scene.bodies.motion()) else {
        return false;
    };
    first_hit(a, &scene.bodies, motion, Effort::WithinAFrame).is_none()
        && cells_met_along(a, map, motion).iter().any(|&cell| map.tile(cell) == Tile::OneWay)
}
