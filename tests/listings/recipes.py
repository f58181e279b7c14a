"""Compares the recipes with `hit` and `travel` of `check --json`."""

import json
import math
import random
from pathlib import Path
from string import Template

from toolchains import EXTENSIONS, command_for, lab, run

CASES = 1500
EIGHT = ", ".join(f"n[{i}]" for i in range(8))
SIX = ", ".join(f"n[{i}]" for i in range(6))
LUA_SIX = ", ".join(f"n[{i + 1}]" for i in range(6))
CALLS = {
    "ray-rect": {
        "python": "ray_rect(*n)",
        "javascript": "rayRect(...n)",
        "java": f'var h = RayRect.cast({EIGHT}); if (h.found) System.out.print(h.t + " " + h.nx + " " + h.ny);',
        "csharp": f"var h = RayRect.Cast({EIGHT});" + 'Console.WriteLine(h.Found ? $"{h.T} {h.Nx} {h.Ny}" : "");',
        "cpp": f"if (auto h = rayRect({EIGHT})) std::cout << h->t << ' ' << h->nx << ' ' << h->ny;",
        "lua": f"rayRect({LUA_SIX}, n[7], n[8])",
        "gdscript": f"ray_rect({EIGHT})",
        "rust": "ray_rect(four(&n), four(&n[4..])).map_or(vec![], |(t, [x, y])| vec![t, x, y])",
    },
    "slide": {
        "python": "slide(*n[:6], walls)",
        "javascript": "slide(...n.slice(0, 6), walls)",
        "java": f'var end = Slide.move({SIX}, walls); System.out.print(end.x + " " + end.y);',
        "csharp": f'var end = Slide.Move({SIX}, walls); Console.WriteLine(end.X + " " + end.Y);',
        "cpp": "std::vector<Rect> walls;"
        "for (auto w = n.begin() + 6; w != n.end(); w += 4) walls.push_back({w[0], w[1], w[2], w[3]});"
        f"auto [x, y] = slide({SIX}, walls); std::cout << x << ' ' << y;",
        "lua": f"slide({LUA_SIX}, walls)",
        "gdscript": f"slide({SIX}, walls)",
        "rust": "slide(four(&n), [n[4], n[5]], &walls)",
    },
}


def spaced(numbers):
    return " ".join(map(str, numbers))


def close(these, those, tolerance=1e-6):
    return len(these) == len(those) and all(math.isclose(a, b, abs_tol=tolerance) for a, b in zip(these, those))


def exact(pairs, *flags):
    return map(json.loads, lab("check", "--json", "--file", "-", *flags, text="\n".join(pairs)).splitlines())


def numbers(rng, count, low, high):
    """Whole numbers, where every kind of contact occurs."""
    return [rng.randint(low, high) for _ in range(count)]


def fractions(rng, count, low, high):
    return [round(rng.uniform(low, high), 6) for _ in range(count)]


def ray_cases():
    """Each case is a recipe's arguments, and the answers that are right."""
    rng = random.Random(1)
    rays = [draw(rng, 4, -4, 4) + draw(rng, 4, -3, 3) for draw in [numbers, numbers, fractions] * CASES]
    for n, result in zip(rays, exact(f"segment {spaced(n[:4])} | rect {spaced(n[4:])}" for n in rays)):
        hit = result["hit"]
        if hit is None:
            yield n, [[]]
            continue
        normals = [hit["normal"] or [0, 0]]
        x, y, w, h = n[4:]
        at_x, at_y = hit["point"]
        if any(close([at_x, at_y], [cx, cy]) for cx in (x, x + w) for cy in (y, y + h)):
            # At a corner, either side's normal will do if it opposes the ray.
            moves = [n[2] - n[0], n[3] - n[1]]
            normals += [m for m in ([1, 0], [-1, 0], [0, 1], [0, -1]) if m[0] * moves[0] + m[1] * moves[1] < 0]
        yield n, [[hit["time"], *normal] for normal in normals]


def is_inside(box, wall):
    return all(wall[i] - box[i + 2] < box[i] < wall[i] + wall[i + 2] for i in (0, 1))


def slide_cases():
    rng = random.Random(2)
    scenes = []
    for draw in [numbers, fractions] * CASES:
        box, *walls = (draw(rng, 2, -4, 4) + draw(rng, 2, 1, 3) for _ in range(7))
        scenes.append((box, draw(rng, 2, -8, 8), [wall for wall in walls if not is_inside(box, wall)]))
    # Landing on a floor of tiles, or against a wall of them, exactly on a seam too.
    for along in range(-8, 9):
        for order in (1, -1):
            scenes.append(([0, 3, 1, 1], [along, -4], [[i, 0, 1, 1] for i in range(-9, 10)][::order]))
            scenes.append(([3, 0, 1, 1], [-4, along], [[0, i, 1, 1] for i in range(-9, 10)][::order]))
    scenes = [scene for scene in scenes if scene[2]]
    pairs = (
        " | ".join([f"rect {spaced(rect)}" for rect in [box, *walls]] + [f"move {spaced(move)}"])
        for box, move, walls in scenes
    )
    for (box, move, walls), result in zip(scenes, exact(pairs, "--response", "slide")):
        if result["hit"] and meets_corner_to_corner(box, move, walls, result["hit"]["time"]):
            continue
        end = [start + way for start, way in zip(box, result["travel"])]
        yield box + move + [number for wall in walls for number in wall], [end]


def meets_corner_to_corner(box, move, walls, time):
    """There a box may slide either way, unless another wall's face decides."""
    at = [box[i] + move[i] * time for i in (0, 1)]
    corners = faces = 0
    for wall in walls:
        ahead = [wall[i] - box[i + 2] if move[i] > 0 else wall[i] + wall[i + 2] for i in (0, 1)]
        reached = [move[i] != 0 and close([at[i]], [ahead[i]]) for i in (0, 1)]
        beside = [wall[i] - box[i + 2] + 1e-6 < at[i] < wall[i] + wall[i + 2] - 1e-6 for i in (0, 1)]
        corners += all(reached)
        faces += (reached[0] and beside[1]) or (reached[1] and beside[0])
    return corners and not faces


def driver_for(recipe: str, language: str, folder: Path) -> Path:
    """Writes a program that answers each line of arguments as soon as it has read it."""
    driver = Template((Path(__file__).parent / "drivers" / f"{language}.txt").read_text())
    file = folder / f"{recipe.replace('-', '_')}_driver.{EXTENSIONS[language]}"
    file.write_text(driver.substitute(LISTING=lab("code", recipe, "--in", language), CALL=CALLS[recipe][language]))
    return file


def compare(recipe, language, cases, folder):
    file = driver_for(recipe, language, folder)
    answers = run(*command_for(file), text="".join(f"{spaced(n)}\n" for n, _ in cases)).splitlines()
    assert len(answers) == len(cases) > CASES, f"{len(answers)} answers to {len(cases)} cases"
    # A Rect2 and a Vector2 have 32 bits.
    tolerance = 1e-5 if (recipe, language) == ("slide", "gdscript") else 1e-6
    wrong = [
        f"{spaced(n)}: expected {right}, got [{answer}]"
        for (n, right), answer in zip(cases, answers)
        if not any(close([float(word) for word in answer.split()], one, tolerance) for one in right)
    ]
    assert not wrong, "\n".join([f"{len(wrong)} of {len(cases)} are wrong", *wrong[:8]])
