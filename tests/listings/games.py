"""Long games in which every stored number is rounded to 32 bits. Nothing may sink, stick, snag or escape.

Each game is given a recipe as a function of its numbers and its lists. No rule here uses a recipe's own method.
"""

import math
import random

from game_cases import cells, distance, flat
from walks import ROUNDING, WORLDS, stored

GAMES = 120
FRAMES = 250


def any_world(rng):
    """The size of a tile, a place in the world, and how far rounding may move a face there."""
    unit, reach = rng.choice(WORLDS)
    x, y = (round(rng.uniform(-reach, reach), 1) for _ in "xy")
    return unit, x, y, 4 * ROUNDING * (max(abs(x), abs(y)) + 12 * unit)


def push_out(recipe):
    """A box is pressed into the corner of a room, and sometimes walks away along the floor."""
    rng = random.Random(9)
    for _ in range(GAMES):
        unit, left, floor, slack = any_world(rng)
        size = stored([unit * rng.uniform(0.3, 2) for _ in "wh"])
        walls = [[left - unit, floor - unit, 99 * unit, unit], [left - unit, floor, unit, 9 * unit]]
        place = stored([left + unit, floor + unit])
        for _ in range(FRAMES):
            step = [unit * rng.uniform(-0.1, 0.08), -unit * 10 ** rng.uniform(-7, -1)]
            place = aim = stored([p + d for p, d in zip(place, step)])
            for wall in walls:
                place = stored([p + d for p, d in zip(place, recipe([*place, *size, *stored(wall)]))])
            assert math.dist(place, [max(aim[0], left), max(aim[1], floor)]) <= 2 * slack, "it sinks or snags"


def sweep(recipe):
    """A bullet is stopped on a wall with no thickness, and must not pass through with its next step."""
    rng = random.Random(10)
    for _ in range(GAMES * 20):
        unit, x, y, slack = any_world(rng)
        r, lean = rng.choice([0, 0.3 * unit]), rng.uniform(-2, 2) * unit
        wall = stored([x + 3 * unit - lean, y - 5 * unit, x + 3 * unit + lean, y + 5 * unit])
        place, move = stored([x, y]), stored([9 * unit, rng.uniform(-4, 4) * unit])
        (time,) = recipe([r, *move], place, wall)
        place = stored([p + d * time for p, d in zip(place, move)])
        assert recipe([r, *move], place, wall) == [0], "it escapes"


def between(p, d, low, high, restitution):
    """A bounce on one axis: the place and the velocity after one frame."""
    time = 1
    while d and not low <= p + d * time <= high:
        wall = high if d > 0 else low
        if (p + d * time - wall) * d <= 0:
            break
        used = max((wall - p) / d, 0)
        p, d, time = p + d * used, -d * restitution, time - used
    return p + d * time, d


def bounce(recipe):
    """A ball flies, falls and rolls in a room of tiles: an empty room, a corridor, or a room with a step."""
    rng = random.Random(11)
    for game in range(GAMES):
        kind = ["room", "room", "corridor", "step"][game % 4]
        unit, left, floor, slack = any_world(rng)
        r, tile = round(unit * rng.uniform(0.15, 1), 2), round(unit * rng.uniform(1.5, 2), 2)
        width, height = 5 * tile, 2 * r if kind == "corridor" else 6 * unit
        # Tiles of different thickness are flush in decimals, but not in floats.
        walls = [[left + i * tile, floor - (thick := unit * rng.uniform(0.1, 3)), tile, thick] for i in range(5)]
        walls += [[left, floor + height, width, unit], [left - unit, floor, unit, height]]
        walls += [[left + width, floor, unit / 10, height]]
        walls += [[left, floor, 2 * tile, 3 * unit]] * (kind == "step")
        rng.shuffle(walls)
        walls = [stored(wall) for wall in walls]
        limits = [(left + r, left + width - r), (floor + r, floor + height - r)]
        e, gravity = rng.choice([(1, 0), (1, 0), (0.5, unit / 50), (0, unit / 50), (0, unit / 10_000)])
        speed = unit * 10 ** rng.uniform(-1.5, 1.3 if kind == "room" else -0.5)
        # Some balls drop straight onto a seam.
        run = 0 if game % 8 == 0 else speed
        state = [left + tile, floor + height - r, run, -speed * 10 ** rng.uniform(-3, 0) - (speed - run)]
        for _ in range(FRAMES):
            x, y, dx, dy = stored([*state[:3], state[3] - gravity])
            state = recipe([x, y, *stored([r]), dx, dy, e], flat(walls))
            skin = max(0.001, abs(x) * 1e-6, abs(y) * 1e-6)
            assert all(distance(*state[:2], wall) > r - skin - slack for wall in walls), "it sinks"
            assert all(low - r < p < high + r for p, (low, high) in zip(state, limits)), "it escapes"
            if kind == "step":
                assert e < 1 or math.isclose(math.hypot(*state[2:]), math.hypot(dx, dy)), "its speed changes"
                is_still = math.dist(state[:2], [x, y]) < 1e-9
                assert not is_still or math.hypot(*state[2:]) < 1e-6, "it sticks"
                continue
            for i, (p, d) in enumerate([(x, dx), (y, dy)][: 1 if kind == "corridor" else 2]):
                place, velocity = between(p, d, *limits[i], e)
                # Each bounce on the way is off by the rounding of its wall.
                error = 2 * slack * (2 + abs(d) / unit)
                assert abs(state[i] - place) <= error, "it snags"
                is_at_a_wall = min(abs(place - limit) for limit in limits[i]) <= error
                assert is_at_a_wall or math.isclose(state[2 + i], velocity, abs_tol=1e-9), "a seam turns it"


def any_level(rng):
    """A closed room, which may be far along the grid, with its cell size and its first column and row."""
    size = stored([rng.choice([1, 0.16, 0.7, 16, 32, 50.5])])[0]
    column, row = rng.choice([(0, 0), (0, 0), (60, 30), (60, 30), (4990, 0), (0, 4990)])
    inner = ["X" + "".join(rng.choices(".X-", [8, 2, 1], k=8)) + "X" for _ in range(5)]
    room = ["X" * 10, "X........X", "X........X", *inner, "X" * 10]
    return room, ["."] * row + ["." * column + line for line in room], size, column, row


def placed(room, size, column, row, kinds):
    return [[x + column * size, y + row * size, w, h] for x, y, w, h in cells(room, size, kinds)]


def overlap(low, high, cell, axis):
    return min(high, cell[axis] + cell[2]) - max(low, cell[axis])


def move_in_tiles(recipe):
    """A player runs, jumps, creeps and dashes. Each leg must be clear, and may end early only at an open face."""
    rng = random.Random(12)
    for _ in range(GAMES):
        room, grid, size, column, row = any_level(rng)
        solid, one_way = (placed(room, size, column, row, kind) for kind in "X-")
        box = stored([size * rng.choice([1, 1, 2, rng.uniform(0.1, 1.9)]) for _ in "wh"])
        place, skin = stored([(column + 1) * size, (row + 1) * size]), size / 1000
        for frame in range(FRAMES):
            if frame % 5 == 0:
                # Steps of about a skin are those that leave the box on the brink of a cell.
                speeds = [0, skin, skin, skin * rng.uniform(0, 3), size * rng.random(), size, size * 40]
                step = stored([rng.choice(speeds) * rng.choice(signs) for signs in ([1, -1], [1, 1, -1])])
            end = recipe([*place, *box, *step, size], *grid)
            for i, across in [(0, place[1]), (1, end[0])]:
                low, high = min(place[i], end[i]), max(place[i], end[i]) + box[i]
                faces = [cell for cell in one_way if i == 1 and place[1] + box[1] <= cell[1] + 2 * skin]
                beside = [(cell, overlap(across, across + box[1 - i], cell, 1 - i)) for cell in solid + faces]
                depth = max(min(shared, overlap(low, high, cell, i)) for cell, shared in beside)
                assert depth <= 2 * skin, "it sinks or escapes"
                if abs(end[i] - place[i] - step[i]) > 2 * skin:
                    stops = [
                        cell[i] - box[i] if step[i] > 0 else cell[i] + size
                        for cell, shared in beside
                        if shared > skin * 0.99
                    ]
                    assert any(abs(end[i] - stop) < skin / 100 for stop in stops), "it snags"
            place = stored(end)


def ray_tiles(recipe):
    """A bullet flies in steps until it hits, and feet that rest on a cell find it."""
    rng = random.Random(13)
    for _ in range(GAMES * 10):
        room, grid, size, column, row = any_level(rng)
        solid = placed(room, size, column, row, "X")
        place = stored([(column + rng.choice([2, 4.5])) * size, (row + 2) * size])
        # A diagonal goes through the very corners of cells.
        step = [size * rng.choice([-0.5, 0.5, rng.uniform(0.1, 3), -rng.uniform(0.1, 3)]) for _ in "xy"]
        while not recipe([*place, *(end := stored([p + d for p, d in zip(place, step)])), size], *grid):
            for share in (0.25, 0.5, 0.75, 1):
                at = [a + (b - a) * share for a, b in zip(place, end)]
                inside = (all(1e-9 < at[i] - cell[i] < size - 1e-9 for i in (0, 1)) for cell in solid)
                assert not any(inside), "it escapes"
            place = end
        x, y, *_ = rng.choice(placed(room[3:], size, column, row + 3, "X-"))
        assert recipe([*stored([x + size / 2, y, x + size / 2, y + size / 10]), size], *grid), "it misses the ground"
