"""Holds the recipes of games to `check --json`, and to long games in 32-bit floats.

The games are played with the Python listing. Every language then gets the exact cases, and a sample of the games'
calls, in one process. A call is a line of lists of numbers, with bars between them. A grid's rows are character codes.
"""

import math
import random
import runpy
from pathlib import Path
from string import Template

import game_cases
import games
from game_cases import Case
from recipes import spaced
from toolchains import EXTENSIONS, command_for, lab, run

SAMPLED_CALLS = 2000
# The grids that are far from the origin are too long to send with every call.
LONGEST_GRID = 2000


def arguments(count, first=0):
    return ", ".join(f"n[{i + first}]" for i in range(count))


N3, N4, N6, N8 = map(arguments, [3, 4, 6, 8])
CALLS = {
    "push-out": {
        "python": "push_out(*n)",
        "javascript": "pushOut(...n)",
        "java": f"var p = PushOut.of({N8}); show(p.x, p.y);",
        "csharp": f"var p = PushOut.Of({N8}); Show(p.X, p.Y);",
        "rust": "push_out(groups(&n)[0], groups(&n)[1])",
        "cpp": f"auto p = pushOut({N8}); show(p.x, p.y);",
        "lua": "pushOut(table.unpack(n))",
        "gdscript": f"push_out({N8})",
    },
    "sweep": {
        "python": "[sweep(groups(lists[0], 2), groups(lists[1], 2), *n)]",
        "javascript": "[sweep(groups(lists[0], 2), groups(lists[1], 2), ...n)]",
        "java": f"show(Sweep.time(groups(lists[0], 2), groups(lists[1], 2), {N3}));",
        "csharp": f"Show(Sweep.Time(Groups(lists[0], 2), Groups(lists[1], 2), {N3}));",
        "rust": "sweep(&groups(&lists[0]), &groups(&lists[1]), n[0], [n[1], n[2]])",
        "cpp": f"if (auto t = sweep(groups<Point>(lists[0]), groups<Point>(lists[1]), {N3})) show(*t);",
        "lua": "sweep(groups(lists[1], 2), groups(lists[2], 2), table.unpack(n))",
        "gdscript": f"sweep(points(lists[0]), points(lists[1]), {N3})",
    },
    "bounce": {
        "python": "bounce(*n, groups(lists[0], 4))",
        "javascript": "bounce(...n, groups(lists[0], 4))",
        "java": f"var b = Bounce.move({N6}, groups(lists[0], 4)); show(b.x, b.y, b.dx, b.dy);",
        "csharp": f"var b = Bounce.Move({N6}, Groups(lists[0], 4)); Show(b.X, b.Y, b.Dx, b.Dy);",
        "rust": f"bounce([{N3}], [n[3], n[4]], n[5], &groups(&lists[0])).concat()",
        "cpp": f"auto b = bounce({N6}, groups<Rect>(lists[0])); show(b.x, b.y, b.dx, b.dy);",
        "lua": f"bounce({arguments(6, 1)}, groups(lists[1], 4))",
        "gdscript": f"bounce({N6}, rects(lists[0]))",
    },
    "move-in-tiles": {
        "python": "move_in_tiles(*n[:6], grid(lists), n[6])",
        "javascript": f"moveInTiles({N6}, grid(lists), n[6])",
        "java": f"var p = MoveInTiles.move({N6}, grid(lists), n[6]); show(p.x, p.y);",
        "csharp": f"var p = MoveInTiles.Move({N6}, Grid(lists), n[6]); Show(p.X, p.Y);",
        "rust": f"move_in_tiles([{N4}], [n[4], n[5]], &grid, n[6])",
        "cpp": f"auto p = moveInTiles({N6}, grid(lists), n[6]); show(p.x, p.y);",
        "lua": f"moveInTiles({arguments(6, 1)}, grid(lists), n[7])",
        "gdscript": f"move_in_tiles({N6}, rows(lists), n[6])",
    },
    "ray-tiles": {
        "python": "ray_tiles(*n[:4], grid(lists), n[4]) or []",
        "javascript": f"rayTiles({N4}, grid(lists), n[4])",
        "java": f"var h = RayTiles.cast({N4}, grid(lists), n[4]);"
        " if (h.found) show(h.t, h.column, h.row, h.nx, h.ny);",
        "csharp": f"var h = RayTiles.Cast({N4}, Grid(lists), n[4]);"
        " if (h.Found) Show(h.T, h.Column, h.Row, h.Nx, h.Ny);",
        "rust": f"ray_tiles([{N4}], &grid, n[4])"
        ".map_or(vec![], |(t, cell, normal)| [&[t][..], &cell.map(f64::from), &normal.map(f64::from)].concat())",
        "cpp": f"if (auto h = rayTiles({N4}, grid(lists), n[4])) show(h->t, h->column, h->row, h->nx, h->ny);",
        "lua": f"rayTiles({arguments(4, 1)}, grid(lists), n[5])",
        "gdscript": f"ray_tiles({N4}, rows(lists), n[4])",
    },
}


def driver_for(recipe, language, folder):
    driver = Template((Path(__file__).parent / "game_drivers" / f"{language}.txt").read_text())
    file = folder / f"driver.{EXTENSIONS[language]}"
    file.write_text(driver.substitute(LISTING=lab("code", recipe, "--in", language), CALL=CALLS[recipe][language]))
    return file


def finite(numbers):
    """A sweep that never touches gives infinity in some languages, and nothing in others."""
    return [number for number in numbers if number != math.inf]


def played(name, driver):
    """Plays the games, and gives a sample of their calls."""
    python, calls = runpy.run_path(driver), []
    # Here a grid is passed as its rows of text.
    python["answer"].__globals__["grid"] = lambda rows: rows

    def recipe(numbers, *lists):
        calls.append(Case(numbers, lists, [finite(python["answer"](numbers, lists))]))
        return calls[-1].right[0]

    try:
        getattr(games, name)(recipe)
    except AssertionError as error:
        raise AssertionError(f"{error}: {str(calls[-1])[:2000]}") from error
    short = [call for call in calls if len(call.lists) < LONGEST_GRID and sum(map(len, call.lists)) < LONGEST_GRID]
    return random.Random(14).sample(short, SAMPLED_CALLS)


def line_of(case):
    return "|".join(spaced(part.encode() if isinstance(part, str) else part) for part in [case.numbers, *case.lists])


def agrees(answer, right):
    # GDScript returns a Vector2, which has 32 bits.
    close = [math.isclose(a, b, rel_tol=1e-7, abs_tol=1e-5) for a, b in zip(answer, right)]
    return len(answer) == len(right) and all(close)


def check(recipe, folder):
    name = recipe.replace("-", "_")
    cases = list(getattr(game_cases, name)())
    assert len(cases) > 1000, f"only {len(cases)} cases"
    cases += played(name, driver_for(recipe, "python", folder))
    text, faults = "".join(f"{line_of(case)}\n" for case in cases), []
    for language in EXTENSIONS:
        answers = run(*command_for(driver_for(recipe, language, folder)), text=text).splitlines()
        assert len(answers) == len(cases), f"{language} gave {len(answers)} answers to {len(cases)} cases"
        wrong = [
            f"{case} gave [{answer}]"
            for case, answer in zip(cases, answers)
            if not any(agrees(finite(map(float, answer.split())), right) for right in case.right)
        ]
        faults += [f"{language} is wrong in {len(wrong)} of {len(cases)} cases", *wrong[:3]] * bool(wrong)
    assert not faults, "\n".join(faults)
