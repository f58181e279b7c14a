//! A tile map: the division that finds the cells to test, and how many tests it saves.

use super::cells::{CellsTested, Search};
use super::explanation::{Explanation, Reply, Step};
use super::marks::Mark;
use super::names::{Names, cell_called};
use super::numbers::unbroken;
use super::terms::Term;
use crate::geometry::{
    Axis, Block, Bounds, Cell, Grid, Number, ObstacleId, Point, Segment, Shape, Tile, TileMap, Which,
};
use crate::language::{Phrase, Quantity, phrase};

/// A longer walk is told by its first cells and its last.
const MOST_CELLS_TOLD: usize = 7;
const MOST_POINTED_AT: usize = 60;

/// The followed obstacle, when it is a tile map.
#[derive(Clone, Copy)]
pub struct BroadPhase<'a> {
    pub names: Names<'a>,
    pub map: &'a TileMap,
    pub cells: &'a CellsTested,
}

impl BroadPhase<'_> {
    /// For an A that stands still.
    pub fn explain(self) -> Explanation {
        let (a, verdict) = (self.names.called(Which::A), !self.cells.met.is_empty());
        let met = match self.cells.met[..] {
            [] => phrase!("{a} meets no cell", a),
            [only] => phrase!("{a} meets {cell}", a, cell = cell_called(only)),
            [first, ref rest @ ..] => {
                phrase!("{a} meets {cell} and {count} more", a, cell = cell_called(first), count = rest.len())
            }
        };
        let (tests, all) = (self.cells.tested(self.map).count(), self.map.filled_count());
        let sentence = match tests {
            _ if all == 0 => phrase!("{met}, since the map is empty.", met),
            0 => phrase!("{met}. None of the {all} filled cells had to be tested.", met, all),
            _ => phrase!("{met}. Of the {all} filled cells, {tests} had to be tested.", met, tests, all),
        };
        let narrow_phase = Step::question(
            phrase!("Does any of those tests say true?"),
            Reply { is_yes: verdict, reason: met },
        );
        let mut steps = self.steps();
        steps.push(narrow_phase.pointing_at(self.tested()));
        steps.extend(self.one_way_cells().next().map(|cell| {
            let formula = phrase!("it counts as an overlap, but nothing is pushed out of it");
            Step::new(phrase!("The one-way {cell}", cell = cell_called(cell)), formula)
                .pointing_at(self.boxes([cell]))
        }));
        Explanation { verdict, sentence, steps }
    }

    /// The steps that come before any exact test.
    pub fn steps(self) -> Vec<Step> {
        let grid = self.map.grid();
        let mut steps = match &self.cells.search {
            Search::UnderABox(area) => self.under_a_box(*area),
            Search::AlongARay(ray, walk) => self.along_a_ray(*ray, walk),
            Search::AlongAPath => Vec::new(),
        };
        let looked_at: usize = self.cells.looked_at.iter().map(Block::count).sum();
        let (tests, all) = (self.cells.tested(self.map).count(), self.map.filled_count());
        let title = if steps.is_empty() {
            phrase!("Broad phase: test only the filled cells near the path")
        } else {
            phrase!("Test only the filled ones")
        };
        let formula = phrase!(
            "cells looked at: {looked_at} of {cells}; tests: {tests}, in place of {all}",
            looked_at,
            cells = grid.all().count(),
            tests,
            all
        );
        steps.push(Step::new(title, formula).pointing_at(self.tested()));
        steps[0].terms.push(Term::broad_phase(self.looked_at()));
        steps
    }

    /// For a move or a ray that meets a one-way cell. `stops` holds all that stop it or push it back.
    pub fn one_way_step(self, stops: &[ObstacleId]) -> Option<Step> {
        let is_a_stop = |cell| stops.contains(&ObstacleId { number: self.cells.obstacle, cell: Some(cell) });
        let cell = self.one_way_cells().min_by_key(|&cell| !is_a_stop(cell))?;
        let reply = Reply::either(
            is_a_stop(cell),
            phrase!("it starts wholly on the side of the thick edge, and comes onto that edge"),
            phrase!(
                "such a cell stops only what starts wholly on the side of its thick edge, and comes onto that edge"
            ),
        );
        let title = phrase!(
            "Does the one-way {cell} stop {a}?",
            cell = cell_called(cell),
            a = self.names.called(Which::A)
        );
        let ends = [cell.column, cell.column + 1].map(|column| self.map.grid().corner(column, cell.row));
        Some(Step::question(title, reply).pointing_at([Mark::Edge(Segment::new(ends[0], ends[1]))]))
    }

    fn one_way_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.met.iter().copied().filter(|&cell| self.map.tile(cell) == Tile::OneWay)
    }

    /// Outside the map no cell is looked at, so A's own box stands in.
    fn looked_at(self) -> Vec<Mark> {
        let blocks = self.cells.looked_at.iter().filter(|block| block.count() > 0).take(MOST_POINTED_AT);
        let marks = Vec::from_iter(blocks.map(|block| Mark::Box(self.map.grid().bounds_of(block))));
        if marks.is_empty() { vec![Mark::Box(self.names.a.bounds())] } else { marks }
    }

    fn tested(self) -> Vec<Mark> {
        let marks = self.boxes(self.cells.tested(self.map));
        if marks.is_empty() { self.looked_at() } else { marks }
    }

    fn boxes(self, cells: impl IntoIterator<Item = Cell>) -> Vec<Mark> {
        cells
            .into_iter()
            .take(MOST_POINTED_AT)
            .map(|cell| Mark::Box(self.map.grid().rect_of(cell).bounds()))
            .collect()
    }

    fn under_a_box(self, area: Bounds) -> Vec<Step> {
        let (grid, a) = (self.map.grid(), self.names.called(Which::A));
        let columns = Quantity::X.mark(phrase!("columns"));
        let first_title = if area == self.names.a.bounds() {
            phrase!("Broad phase: divide to find the {columns} under the box round {a}", columns, a)
        } else {
            phrase!("Broad phase: divide to find the {columns} under the box round the move", columns)
        };
        let second_title = phrase!("Likewise the {rows}", rows = Quantity::Y.mark(phrase!("rows")));
        let step = |axis, title| {
            let [from, to] = ends(grid, area, axis).map(|end| division(grid, axis, end));
            let formula = if from == to { from } else { phrase!("{from} to {to}", from, to) };
            Step::new(title, formula).pointing_at(ends(grid, area, axis).map(|end| edge_at(area, axis, end)))
        };
        let mut steps = vec![step(Axis::X, first_title), step(Axis::Y, second_title)];
        if !matches!(self.names.a, Shape::Rect(_)) || area != self.names.a.bounds() {
            steps[0].marks.push(Mark::Box(area));
        }
        // The far edge is the one that games get wrong, so it is told if there is a choice.
        let edges = [1, 0].into_iter().flat_map(|end| [Axis::X, Axis::Y].map(|axis| (axis, end)));
        steps.extend(edges.filter_map(|(axis, end)| self.on_a_line(area, axis, end)).next());
        steps
    }

    /// `end` is 0 for the edge of the box that is nearer to the first cell, and 1 for the far edge.
    fn on_a_line(self, area: Bounds, axis: Axis, end: usize) -> Option<Step> {
        let (grid, [near, far]) = (self.map.grid(), ends(self.map.grid(), area, axis));
        let is_the_far_edge = end == 1 && near != far;
        let at = [near, far][end];
        let line = Some(grid.divide(axis, at)).filter(|quotient| quotient.is_exact)?.floor;
        let touched = if is_the_far_edge { line } else { line - 1 };
        if !(0..grid.count(axis) as i128).contains(&touched) || grid.under(area).count() == 0 {
            return None;
        }
        let touched = Quantity::Along(axis).mark(match axis {
            Axis::X => phrase!("column\u{A0}{touched}", touched),
            Axis::Y => phrase!("row\u{A0}{touched}", touched),
        });
        let formula = if is_the_far_edge {
            let cure = unbroken(&format!("ceil({}) − 1 = {}", quotient(grid, axis, at), line - 1));
            phrase!(
                "the box only touches {touched}. That counts here. To leave it out, use {cure}",
                touched,
                cure
            )
        } else {
            phrase!("the box also touches {touched}, and that counts here", touched)
        };
        Some(
            Step::new(phrase!("An edge lies exactly on a line of the grid"), formula)
                .pointing_at([edge_at(area, axis, at)]),
        )
    }

    fn along_a_ray(self, ray: Segment, walk: &[Cell]) -> Vec<Step> {
        let [column, row] =
            [Axis::X, Axis::Y].map(|axis| division(self.map.grid(), axis, ray.start.on(axis)));
        let start = Step::new(
            phrase!("Broad phase: divide to find the cell where the ray starts"),
            phrase!("column {column}, row {row}", column, row),
        );
        let mut told: Vec<_> =
            walk.iter().map(|cell| format!("({},\u{A0}{})", cell.column, cell.row)).collect();
        if told.len() > MOST_CELLS_TOLD {
            told.splice(MOST_CELLS_TOLD - 3..told.len() - 2, ["…".into()]);
        }
        let formula = if walk.is_empty() {
            phrase!("it never enters the map")
        } else {
            Phrase::verbatim(told.join(" → "))
        };
        let stepping =
            Step::new(phrase!("Step to the next cell, across the line that the ray reaches first"), formula);
        vec![
            start.pointing_at([Mark::dot(ray.start, "")]),
            stepping.pointing_at(self.boxes(walk.iter().copied())),
        ]
    }
}

/// The two edges of a box, in the order of the columns or the rows.
fn ends(grid: Grid, area: Bounds, axis: Axis) -> [Number; 2] {
    let [low, high] = [area.low().on(axis), area.high().on(axis)];
    if grid.cell_size(axis) > Number::ZERO { [low, high] } else { [high, low] }
}

fn edge_at(area: Bounds, axis: Axis, at: Number) -> Mark {
    let [from, to] = [area.low(), area.high()]
        .map(|corner| if axis == Axis::X { Point { x: at, ..corner } } else { Point { y: at, ..corner } });
    Mark::Edge(Segment::new(from, to))
}

/// `140 / 32`, or `(140 − 16) / 32` for a map that does not begin at 0.
fn quotient(grid: Grid, axis: Axis, at: Number) -> String {
    let (start, size) = (grid.line(axis, 0), grid.cell_size(axis));
    match start {
        Number::ZERO => format!("{at} / {size}"),
        _ if start < Number::ZERO => format!("({at} + {}) / {size}", start.abs()),
        _ => format!("({at} − {start}) / {size}"),
    }
}

fn division(grid: Grid, axis: Axis, at: Number) -> Phrase {
    let left = unbroken(&format!("floor({}) = ", quotient(grid, axis, at)));
    phrase!(
        "{left}{index}",
        left,
        index = Quantity::Along(axis).mark(grid.divide(axis, at).floor.to_string())
    )
}

#[cfg(test)]
mod tests {
    use crate::geometry::YAxis;
    use crate::language::Language;
    use crate::lessons::explain::Findings;
    use crate::motion::Response;
    use crate::scene::Method;
    use crate::testing::bodies;

    const ROOM: &str = "tiles 0 0 32 32 X....X X.--.X X....X XXXXXX";

    fn told(text: &str) -> String {
        let explanation = Findings::of(&bodies(text), Method::Exact).explanation(YAxis::Down);
        let steps = explanation.steps.iter().map(|step| step.on_one_line(Language::ENGLISH));
        steps.fold(explanation.sentence.english.replace('\u{A0}', " "), |all, step| all + "\n" + &step)
    }

    #[test]
    fn the_division_and_the_count_of_tests_are_told() {
        let text = told(&format!("rect 40 70 40 30 | {ROOM}"));
        for words in [
            "A meets cell (1, 3) and 1 more. Of the 14 filled cells, 2 had to be tested.",
            "floor(40 / 32) = 1 to floor(80 / 32) = 2",
            "floor(70 / 32) = 2 to floor(100 / 32) = 3",
            "cells looked at: 4 of 24; tests: 2, in place of 14",
        ] {
            assert!(text.contains(words), "{words}\n{text}");
        }
        assert!(!text.contains("exactly on a line"));
        assert!(told("point -5 3 | tiles -16 1 8 8 XX").contains("floor((-5 + 16) / 8) = 1"));
    }

    #[test]
    fn an_edge_on_a_line_is_told_with_the_cure_for_the_far_edge_alone() {
        let right = told(&format!("rect 140 70 20 20 | {ROOM}"));
        assert!(
            right.contains("only touches column 5") && right.contains("ceil(160 / 32) − 1 = 4"),
            "{right}"
        );
        let left = told(&format!("rect 32 70 20 20 | {ROOM}"));
        assert!(left.contains("also touches column 0") && !left.contains("ceil"), "{left}");
        assert!(told("point 10 5 | tiles 0 0 10 10 X.").contains("also touches column 0"));
    }

    #[test]
    fn a_ray_walks_from_cell_to_cell_until_it_hits() {
        let file = format!("version = 3\nquery = 'ray'\na = 'segment 140 70 20 110'\nb = '{ROOM}'");
        let scene = crate::scene::Scene::from_toml(&file, &mut Default::default()).unwrap();
        let steps = crate::lessons::explain::Analysis::of(&scene).explanation.steps;
        // It reaches y = 96, the floor, at x = 62.
        assert_eq!(
            steps[1].working(Language::ENGLISH).replace('\u{A0}', ""),
            "(4,2) → (3,2) → (2,2) → (1,2) → (1,3)"
        );
    }

    #[test]
    fn a_move_is_told_why_a_one_way_cell_stops_it_or_not() {
        assert!(told(&format!("rect 70 4 20 20 | {ROOM} | move 0 30")).contains("cell (2, 1) stop A? Yes"));
        for response in [Response::Slide, Response::Push] {
            let lands = bodies("rect 0 4 5 5 | tiles 0 0 10 10 .X -X | move 6 4");
            let told = Findings::of(&lands, Method::Exact)
                .responding(Some(response.into()))
                .explanation(YAxis::Down);
            assert!(told.steps.last().unwrap().is_answered_yes(), "{response:?}");
        }
        let jump = told(&format!("rect 70 70 20 20 | {ROOM} | move 0 -60"));
        assert!(jump.contains("cell (2, 1) stop A? No") && jump.contains("passes a one-way cell"), "{jump}");
    }
}
