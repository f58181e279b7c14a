"""Calls a function of a Python file for `overlap-lab test`. See src/platform/programs/functions."""

from __future__ import annotations

import ast
import contextlib
import io
import numbers
import os
import re
import sys
import traceback
import types
from collections.abc import Callable, Iterator
from typing import Any

FILE = os.environ["OVERLAP_LAB_FILE"]
RECT_METHODS = r"\.(collide(rect|point|list|listall)|clip|clipline|contains|inflate|move|move_ip|union)\("
FIELDS = {
    (kind, name): value.split()
    for row in os.environ["OVERLAP_LAB_FIELDS"].splitlines()
    for kinds, names, value in [row.split("|")]
    for kind in kinds.split()
    for name in names.split()
}
# The types of pygame take the place of ours in a file that uses them.
TYPES: dict[str, Any] = {}


class NoSuchField(AttributeError):
    pass


def plain(name: str) -> str:
    return name.lower().replace("_", "")


def tidy(number: float) -> float:
    return int(number) if number == int(number) else number


class Fields:
    """Lets a sequence of numbers answer to names, as attributes and as keys."""

    kind = ""

    def __getattr__(self: Any, name: str) -> Any:
        if name in (self.kind, "hitbox") or (self.kind == "polygon" and name in ("points", "vertices", "verts")):
            return self
        value = FIELDS.get((self.kind, plain(name)))
        if value is None:
            raise NoSuchField(f"the lab's {self.kind} has no {name}")
        if not value[0].isdigit():
            return shape("point", [getattr(self, part) for part in value])
        return self[int(value[0])] + (tidy(self[int(value[1])] * float(value[2])) if value[1:] else 0)

    def __setattr__(self: Any, name: str, new: Any) -> None:
        value = FIELDS.get((self.kind, plain(name)))
        if value is None:
            super().__setattr__(name, new)
        elif not value[0].isdigit():
            setattr(self, value[0], new[0])
            setattr(self, value[1], new[1])
        else:
            self[int(value[0])] = new - (tidy(self[int(value[1])] * float(value[2])) if value[1:] else 0)

    def __getitem__(self, key: Any) -> Any:
        return getattr(self, key) if isinstance(key, str) else super().__getitem__(key)  # type: ignore[misc]

    def __setitem__(self, key: Any, new: Any) -> None:
        if isinstance(key, str):
            setattr(self, key, new)
        else:
            super().__setitem__(key, new)  # type: ignore[misc]

    def get(self, key: str, default: Any = None) -> Any:
        return getattr(self, key, default)

    def copy(self: Any) -> Any:
        return shape(self.kind, list(self))


class Arithmetic:
    def __add__(self: Any, other: Any) -> Any:
        return shape("point", [self[0] + other[0], self[1] + other[1]])

    def __sub__(self: Any, other: Any) -> Any:
        return shape("point", [self[0] - other[0], self[1] - other[1]])

    def __mul__(self: Any, factor: float) -> Any:
        return shape("point", [self[0] * factor, self[1] * factor])

    def __eq__(self: Any, other: Any) -> bool:
        return isinstance(other, (list, tuple)) and list(self) == list(other)

    def __ne__(self, other: Any) -> bool:
        return not self == other

    def __hash__(self: Any) -> int:
        return hash(tuple(self))

    __iadd__, __imul__, __rmul__ = __add__, __mul__, __mul__


def define(kind: str, *bases: type) -> None:
    TYPES[kind] = type(kind, (Fields, *bases), {"kind": kind})


def shape(kind: str, values: list[Any]) -> Any:
    return TYPES[kind](values)


def define_types(source: str) -> None:
    for kind in ("rect", "circle", "segment", "capsule", "polygon", "list"):
        define(kind, list)
    for kind in ("point", "move"):
        define(kind, Arithmetic, list)
    TYPES["exact rect"] = TYPES["rect"]
    uses_rects = re.search(RECT_METHODS, source)
    if uses_rects or "pygame" in sys.modules:
        with contextlib.suppress(ImportError):
            import pygame

            define("point", pygame.Vector2)
            define("move", pygame.Vector2)
            # A Rect cuts fractions, so a function that needs none of its methods gets our own.
            if uses_rects:
                define("rect", getattr(pygame, "FRect", pygame.Rect) if "FRect" in source else pygame.Rect)


def load(source: bytes) -> dict[str, Any]:
    tree = ast.parse(source, FILE)
    # A game's `while running:` would never end.
    tree.body = [part for part in tree.body if not isinstance(part, ast.While) or isinstance(part.test, ast.Compare)]
    module = sys.modules["tested"] = types.ModuleType("tested")
    module.__file__ = FILE
    with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(SystemExit, EOFError):
        exec(compile(tree, FILE, "exec", dont_inherit=True), vars(module))
    return vars(module)


def functions_in(names: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in names.items():
        value = getattr(value, "__func__", value) if isinstance(value, staticmethod) else value
        if isinstance(value, type) and value.__module__ == "tested" and not prefix:
            yield from functions_in(dict(vars(value)), f"{name}.")
        elif callable(value) and not isinstance(value, type) and not name.startswith("__"):
            if getattr(value, "__module__", None) == "tested" and hasattr(unwrapped(value), "__code__"):
                yield prefix + name, value


def unwrapped(function: Any) -> Any:
    return unwrapped(function.__wrapped__) if hasattr(function, "__wrapped__") else function


def names_used(code: types.CodeType) -> list[str]:
    inner = [name for part in code.co_consts if isinstance(part, types.CodeType) for name in names_used(part)]
    return [*code.co_names, *inner]


def describe(name: str, function: Any) -> str:
    code = function.__code__
    required = code.co_argcount - len(function.__defaults__ or ())
    parameters = [word + "=" * (at >= required) for at, word in enumerate(code.co_varnames[: code.co_argcount])]
    return f"function {name} | {' '.join(parameters)} | {' '.join(names_used(code))}"


def argument(word: str, parts: list[tuple[str, list[float]]]) -> Any:
    if word == "walls":
        return [shape(*part) for part in parts[1:-1]]
    which, field = word.split(".")
    kind, values = parts[0 if which == "a" else -1]
    points = [shape("point", values[at : at + 2]) for at in range(0, len(values) - 1, 2)]
    if field == "nested":
        return shape("list", [*points, *values[2 * len(points) :]])
    if field == "numbers":
        return shape("list", values)
    if kind == "rect" and field != "whole":
        # A pygame.Rect would cut the fractions before the function saw them.
        kind = "exact rect"
    whole = shape(kind, points if kind == "polygon" else values)
    return whole if field == "whole" else getattr(whole, field)


def corner(result: Any) -> str:
    if isinstance(result, dict):
        result = [result.get("x"), result.get("y")]
    elif hasattr(result, "x") and hasattr(result, "y"):
        result = [result.x, result.y]
    if not hasattr(result, "__getitem__") or isinstance(result, str) or len(result) < 2:
        return "nothing"
    if isinstance(result[0], numbers.Real) and isinstance(result[1], numbers.Real):
        return f"{float(result[0])} {float(result[1])}"
    return corner(result[0])


def verdict(result: Any, is_probe: bool) -> str:
    if isinstance(result, (tuple, list)) and result and isinstance(result[0], bool):
        result = result[0]
    if is_probe and result is None:
        return "nothing"
    if is_probe and result and not (isinstance(result, numbers.Real) and result == 1) and str(result) != "True":
        return "something"
    return "true" if result else "false"


def answer(functions: dict[str, Callable[..., Any]], call: str, line: str, is_probe: bool = False) -> str:
    name, reading, *words = call.split()
    parts = [(kind, [tidy(float(word)) for word in rest]) for kind, *rest in map(str.split, line.split("|"))]
    arguments = [argument(word, parts) for word in words]
    result = functions[name](*arguments)
    if reading == "changed":
        return corner(next(one for word, one in zip(words, arguments) if word in ("a.whole", "a.pos")))
    return corner(result) if reading == "corner" else verdict(result, is_probe)


def main() -> None:
    questions, answers = sys.stdin, sys.stdout
    sys.stdin, sys.stdout = io.StringIO(), sys.stderr
    # The file's folder comes last, so that a classmate's `math.py` hides nothing.
    sys.path.append(os.getcwd())
    sys.argv = [FILE]
    with open(FILE, "rb") as file:
        source = file.read()
    functions = dict(functions_in(load(source)))
    define_types(source.decode(errors="replace"))
    task = os.environ["OVERLAP_LAB_TASK"]
    if task == "list":
        found = [describe(name, unwrapped(function)) for name, function in functions.items()]
        print("lab:", ";".join(found), file=answers, flush=True)
    elif task == "probe":
        for line in questions:
            call, question = line.split(":")
            try:
                said = answer(functions, call, question, is_probe=True)
            except Exception as error:
                cause = " ".join(traceback.format_exception_only(type(error), error)[-1].split())
                said = f"lacks {error}" if isinstance(error, NoSuchField) else f"error {cause}"
            print("lab:", said, file=answers, flush=True)
    else:
        for line in questions:
            print(answer(functions, task, line), file=answers, flush=True)


main()
