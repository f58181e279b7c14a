"""Measures how many wrong functions `test` catches, by mutating the Python listings.

A random search, which shares nothing with the lab's cases, decides which mutants are wrong.
It compares each with its listing, in exact integers and fractions.
"""

import argparse
import ast
import difflib
import json
import math
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

from mutations import mutants
from toolchains import LAB, lab

PAIRS = [
    "point rect",
    "rect rect",
    "circle circle",
    "rect circle",
    "segment segment",
    "segment rect",
    "segment circle",
    "point polygon",
    "convex convex",
]
SEARCHED = 30_000
NUDGE = Fraction(1, 10**6)

Exact = int | Fraction
Shape = tuple[str, Sequence[Exact]]
Function = Callable[..., Any]


def ring(random: Random, kind: str, reach: int) -> list[int]:
    """Vertices in order round the origin, so that the ring does not cross itself."""
    while True:
        points = [(random.randint(-reach, reach), random.randint(-reach, reach)) for _ in range(random.randint(3, 9))]
        points.sort(key=lambda point: math.atan2(point[1], point[0]))
        while kind == "convex" and len(points) > 3 and min(turns(points)) <= 0:
            del points[turns(points).index(min(turns(points)))]
        goes_round = all(ax * by > ay * bx for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1]))
        if goes_round and 0 not in turns(points):
            first = random.randrange(len(points))
            points = (points[first:] + points[:first])[:: random.choice([1, -1])]
            return [number for point in points for number in point]


def turns(points: list[tuple[int, int]]) -> list[int]:
    corners = zip(points[-1:] + points[:-1], points, points[1:] + points[:1])
    return [(bx - ax) * (cy - by) - (by - ay) * (cx - bx) for (ax, ay), (bx, by), (cx, cy) in corners]


def moved(shape: Shape, x: Exact, y: Exact) -> Shape:
    kind, numbers = shape
    count = 2 if kind in ("rect", "circle") else len(numbers)
    return kind, [number + (x, y)[index % 2] if index < count else number for index, number in enumerate(numbers)]


def random_shape(random: Random, kind: str, reach: int, is_degenerate: bool) -> Shape:
    numbers = [0, 0]
    if kind in ("polygon", "convex"):
        numbers = ring(random, kind, reach)
    elif kind == "circle":
        numbers += [0 if is_degenerate else random.randint(1, reach)]
    elif kind == "rect":
        numbers += [random.randint(-reach, 1) if is_degenerate else random.randint(1, 2 * reach) for _ in "wh"]
    elif kind == "segment":
        numbers += [0, 0]
        while not is_degenerate and not any(numbers):
            numbers[2:] = [random.randint(-2 * reach, 2 * reach) * (random.random() < 0.85) for _ in "xy"]
    return moved((kind, numbers), random.randint(-reach, reach), random.randint(-reach, reach))


def arguments(shapes: list[Shape]) -> list[Any]:
    found: list[Any] = []
    for kind, numbers in shapes:
        found += [list(zip(numbers[::2], numbers[1::2]))] if kind in ("polygon", "convex") else numbers
    return found


@dataclass
class Sample:
    shapes: list[Shape]
    is_degenerate: bool
    listing: Function

    @cached_property
    def arguments(self) -> list[Any]:
        return arguments(self.shapes)

    @cached_property
    def answer(self) -> bool:
        return bool(self.listing(*self.arguments))

    @cached_property
    def only_touches(self) -> bool:
        a, b = self.shapes
        nudged = (moved(a, x * NUDGE, y * NUDGE) for x in (-1, 0, 1) for y in (-1, 0, 1))
        return self.answer and not all(self.listing(*arguments([near, b])) for near in nudged)


def random_sample(random: Random, kinds: list[str], listing: Function) -> Sample:
    reach, is_degenerate = random.choice([1, 2, 3, 6, 20, 100, 600]), random.random() < 0.1
    x, y = (random.randint(-reach, reach) * random.choice([0, 1, 3]) for _ in "xy")
    shapes = [random_shape(random, kind, reach, is_degenerate and random.random() < 0.7) for kind in kinds]
    shapes = [moved(shape, x, y) for shape in shapes]
    if random.random() < 0.03:
        shapes = [(kind, [Fraction(number, 10) for number in numbers]) for kind, numbers in shapes]
    return Sample(shapes, is_degenerate, listing)


def loaded(program: str, name: str) -> Function:
    defined: dict[str, Any] = {"__name__": "mutant"}
    exec(program, defined)
    function: Function = defined[name]
    return function


def nature(mutant: Function, samples: list[Sample]) -> str:
    found = "same"
    for sample in samples:
        try:
            if bool(mutant(*sample.arguments)) == sample.answer:
                continue
            if sample.is_degenerate or sample.only_touches:
                found = "edge cases"
                continue
        except (ArithmeticError, LookupError, NameError, TypeError, ValueError):
            if sample.is_degenerate:
                found = "edge cases"
                continue
        return "wrong"
    return found


def fails(what: str, program: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "mutant.py"
        # A trial starts its program many times, so the start is made as cheap as it can be.
        file.write_text(program.replace("flush=True", "flush=False"))
        command = [LAB, "test", *what.split(), "--json", "--", sys.executable, "-I", "-S", str(file)]
        done = subprocess.run(command, capture_output=True, check=False)
    result = json.loads(done.stdout)
    assert result["error"] is None, result
    return not result["passed"]


def show(label: str, program: str, mutant: str) -> None:
    lines = difflib.ndiff(ast.unparse(ast.parse(program)).splitlines(), mutant.splitlines())
    print(f"{label}:", *(f"{line[0]} {line[1:].strip()}" for line in lines if line[0] in "+-"), sep="\n  ", flush=True)


def measure(what: str, most: int | None) -> Counter[str]:
    """No search judges a move, since many answers are sound. So every mutant of `slide` that passes is shown."""
    random, counts = Random(what), Counter[str]()
    listed = "slide" if what == "move" else what
    listing = ast.parse(lab("code", *listed.split(), "--in", "python"))
    functions = [node.name for node in listing.body if isinstance(node, ast.FunctionDef)]
    program = lab("code", *listed.split(), "--in", "python", "--runnable")
    chosen = mutants(program, set(functions))
    chosen = random.sample(chosen, min(most or len(chosen), len(chosen)))
    original = loaded(program, functions[0])
    samples = [] if what == "move" else [random_sample(random, what.split(), original) for _ in range(SEARCHED)]
    for mutant in chosen:
        kind = nature(loaded(mutant, functions[0]), samples) if samples else "unjudged"
        has_failed = fails(what, mutant)
        counts.update([kind, f"{kind}, failed"] if has_failed else [kind])
        if has_failed != (kind in ("wrong", "unjudged")):
            show(f"{what}: {kind}, but {'failed' if has_failed else 'passed'}", program, mutant)
    print(f"{what}: {dict(sorted(counts.items()))}", flush=True)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listings", nargs="*", default=PAIRS, help='such as "rect circle", or "move"')
    parser.add_argument("--most", type=int, help="try a seeded sample of this many mutants of each listing")
    options = parser.parse_args()
    total = sum((measure(what, options.most) for what in options.listings), Counter[str]())
    print(f"in all: {dict(sorted(total.items()))}")
    sys.exit(total["wrong, failed"] < total["wrong"] or total["same, failed"] > 0)


if __name__ == "__main__":
    main()
