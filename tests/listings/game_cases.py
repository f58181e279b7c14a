"""Seeded cases for the recipes of games, with the answers of `check --json`.

Whole numbers give every kind of contact and tie. Fractions give the general case.
"""

import math
import random
from dataclasses import dataclass

from recipes import exact, is_inside, numbers, spaced

CASES = 600


def fractions(rng, count, low, high):
    """In 64ths, which fit in Godot's 32-bit vectors, and are coarser than any recipe's skin."""
    return [rng.randint(64 * low, 64 * high) / 64 for _ in range(count)]


DRAWS = [numbers, fractions] * CASES


@dataclass
class Case:
    """A recipe's arguments, and every answer that is right. A miss is an empty answer."""

    numbers: list
    # Walls, the corners of shapes, or the rows of a grid.
    lists: list
    right: list


def flat(lists):
    return [item for items in lists for item in items]


def push_out():
    rng = random.Random(4)
    boxes = [[draw(rng, 2, -3, 3) + draw(rng, 2, 1, 5) for _ in "ab"] for draw in DRAWS]
    for (a, b), result in zip(boxes, exact(f"rect {spaced(a)} | rect {spaced(b)}" for a, b in boxes)):
        push = result["push"] or [0, 0]
        ways = [[b[0] - a[0] - a[2], 0], [b[0] + b[2] - a[0], 0], [0, b[1] - a[1] - a[3]], [0, b[1] + b[3] - a[1]]]
        # Of two ways that are equally short, either will do.
        yield Case(a + b, [], [push, *(way for way in ways if any(push) and math.hypot(*way) == math.hypot(*push))])


def any_shape(rng, draw):
    """Its notation, its corners and its radius."""
    x, y = draw(rng, 2, -5, 5)
    w, h, r = draw(rng, 3, 1, 3)
    dart = [x, y, x + 2 * w, y + h, x, y + 2 * h, x + w, y + h]
    return rng.choice([
        (f"point {x} {y}", [x, y], 0),
        (f"circle {x} {y} {r}", [x, y], r),
        (f"segment {x} {y} {x + w} {y - h}", [x, y, x + w, y - h], 0),
        (f"capsule {x} {y} {x + w} {y + h} {r}", [x, y, x + w, y + h], r),
        (f"rect {x} {y} {w} {h}", [x, y, x + w, y, x + w, y + h, x, y + h], 0),
        (f"polygon {spaced(dart)}", dart, 0),
    ])


def sweep():
    rng = random.Random(5)
    scenes = [(any_shape(rng, draw), any_shape(rng, draw), draw(rng, 2, -12, 12)) for draw in DRAWS * 2]
    for (a, b, move), result in zip(scenes, exact(f"{a[0]} | {b[0]} | move {spaced(move)}" for a, b, move in scenes)):
        if result["distance"] > 0.002:
            right = [] if result["time"] is None else [result["time"]]
            yield Case([a[2] + b[2], *move], [a[1], b[1]], [right])


def distance(x, y, wall):
    return math.hypot(*(max(wall[i] - p, 0, p - wall[i] - wall[i + 2]) for i, p in enumerate([x, y])))


def bounce():
    rng = random.Random(6)
    for restitution in (1, 0.5, 0):
        scenes = []
        for draw in DRAWS[:CASES]:
            x, y, r = draw(rng, 2, -3, 3) + draw(rng, 1, 1, 2)
            walls = [draw(rng, 2, -8, 6) + draw(rng, 2, 1, 4) for _ in range(6)]
            scenes.append(([x, y, r], draw(rng, 2, -9, 9), [wall for wall in walls if distance(x, y, wall) >= r]))
        # Onto a floor of tiles, exactly on a seam too, and into the corner of a room.
        room = [[i, -1, 1, 1] for i in range(-9, 4)] + [[4, i, 1, 1] for i in range(-1, 6)]
        scenes += [([0, 3, 1], [along, -4], room[::order]) for along in range(-8, 9) for order in (1, -1)]
        scenes = [scene for scene in scenes if scene[2]]
        lines = (
            " | ".join([f"circle {spaced(ball)}", *(f"rect {spaced(wall)}" for wall in walls), f"move {spaced(move)}"])
            for ball, move, walls in scenes
        )
        results = exact(lines, "--response", "bounce", "--restitution", str(restitution))
        for (ball, move, walls), result in zip(scenes, results):
            end = [start + way for start, way in zip(ball, result["travel"])]
            # Rounding decides whether a hit at the very end has turned the velocity yet.
            ends_on_a_wall = restitution > 0 and any(distance(*end, wall) < ball[2] + 1e-6 for wall in walls)
            if ends_on_a_wall or not has_plain_hits(ball, walls, result["path"]):
                continue
            yield Case([*ball, *move, restitution], [flat(walls)], [end + result["velocity"]])


def has_plain_hits(ball, walls, path):
    """Each hit is on one surface, or in a square corner. At any other two, the order changes the answer."""
    x, y, r = ball
    # Each bounce off a corner magnifies rounding, the lab's too.
    if len(path) > 8:
        return False
    for dx, dy in path:
        at = x + dx, y + dy
        near = [wall for wall in walls if distance(*at, wall) < r + 0.002]
        ways = {
            tuple(round(p - min(max(p, wall[i]), wall[i] + wall[i + 2]), 4) for i, p in enumerate(at)) for wall in near
        }
        # Within a skin of a side's end, the recipe gives the side's normal.
        if any(0 < abs(part) < 0.002 for part in flat(ways)):
            return False
        is_a_square_corner = len(ways) == 2 and {way.index(0) for way in ways if 0 in way} == {0, 1}
        if len(ways) > 1 and not is_a_square_corner:
            return False
    return True


def any_grid(rng):
    return ["".join(rng.choices(".X-", [7, 2, 1], k=rng.randint(4, 6))) for _ in range(6)]


def cells(grid, size, kinds="X"):
    return [
        [c * size, r * size, size, size] for r, row in enumerate(grid) for c, kind in enumerate(row) if kind in kinds
    ]


def tiles(grid, size):
    return f"tiles 0 0 {size} {size} {' '.join(grid)}"


def move_in_tiles():
    rng = random.Random(7)
    scenes = []
    for draw in DRAWS * 2:
        grid, size, reach = any_grid(rng), rng.choice([2, 3]), rng.choice([4, 12, 300])
        box, move = draw(rng, 2, -2, 14) + draw(rng, 2, 1, 4), draw(rng, 2, -reach, reach)
        if not any(is_inside(box, cell) for cell in cells(grid, size)):
            scenes.append((box, move, grid, size))
    lines = (f"rect {spaced(box)} | {tiles(grid, size)} | move {spaced(move)}" for box, move, grid, size in scenes)
    for (box, move, grid, size), result in zip(scenes, exact(lines, "--response", "axes")):
        yield Case([*box, *move, size], grid, [[start + way for start, way in zip(box, result["travel"])]])


def ray_tiles():
    rng = random.Random(8)
    scenes = [(draw(rng, 4, -2, 14), any_grid(rng), rng.choice([2, 3])) for draw in DRAWS]
    # A ray that only touches a cell may answer as one that is a hair to either side.
    nudges = [(x * i, y * j) for x, y in [(1e-8, 37e-8), (37e-8, 1e-8)] for i in (1, -1) for j in (1, -1)]

    def line(ray, grid, size, nudge):
        return f"segment {' '.join(f'{p + nudge[i % 2]:.9f}' for i, p in enumerate(ray))} | {tiles(grid, size)}"

    def answers(hit):
        if hit is None:
            return [[]]
        normals = [hit["normal"] or [0, 0]] + [[0, 0]] * (hit["time"] < 1e-6)
        return [[hit["time"], *hit["cell"], *normal] for normal in normals]

    results = exact(line(*scene, nudge) for scene in scenes for nudge in nudges)
    for ray, grid, size in scenes:
        yield Case([*ray, size], grid, flat(answers(next(results)["hit"]) for _ in nudges))
