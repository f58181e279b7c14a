"""Puts each language's lines to print into a game whose player falls through the floor, and replays what it prints."""

import json
import shutil
import subprocess
from pathlib import Path

from toolchains import EXTENSIONS, LAB, command_for, lab, run

# ONCE and EACH stand for the two parts of the listing. The floor is 2 thick, and a step is 30.
GAMES = {
    "python": """import types, pygame
walls, vx, vy = [pygame.Rect(500, 0, 9, 9), pygame.Rect(0, 80, 99, 2)], 0, 30
ONCE
for frame in range(6):
    player = types.SimpleNamespace(rect=pygame.Rect(20, 30 * frame, 10, 10))
    EACH""",
    "javascript": """const walls = [{x: 500, y: 0, width: 9, height: 9}, {x: 0, y: 80, width: 99, height: 2}];
ONCE
for (let frame = 0; frame < 6; frame++) {
const vx = 0, vy = 30, player = {x: 20.5, y: 30 * frame, width: 10, height: 10};
EACH
}""",
    "lua": """local walls, vx, vy = {{x = 500, y = 0, w = 9, h = 9}, {x = 0, y = 80, w = 99, h = 2}}, 0, 30
ONCE
for frame = 0, 5 do
local player = {x = 20.5, y = 30 * frame, w = 10, h = 10}
EACH
end""",
    "java": """import java.awt.Rectangle; import java.util.List; import java.util.function.Function;
class Game { public static void main(String[] arguments) {
var walls = List.of(new Rectangle(500, 0, 9, 9), new Rectangle(0, 80, 99, 2));
ONCE
for (int frame = 0, vx = 0, vy = 30; frame < 6; frame++) {
var player = new Rectangle(20, 30 * frame, 10, 10);
EACH
}}}""",
    "csharp": """using System; using System.Linq;
class Rectangle { public float X, Y, Width = 10, Height = 10; }
class Game { static void Main() {
var walls = new[] { new Rectangle { X = 500 }, new Rectangle { Y = 80, Width = 99, Height = 2 } };
ONCE
for (int frame = 0, vx = 0, vy = 30; frame < 6; frame++) {
var player = new Rectangle { X = 20.5f, Y = 30 * frame };
EACH
}}}""",
    "rust": """struct Rect { x: f32, y: f32, w: f32, h: f32 }
fn main() {
let walls = [Rect { x: 500.0, y: 0.0, w: 9.0, h: 9.0 }, Rect { x: 0.0, y: 80.0, w: 99.0, h: 2.0 }];
ONCE
for frame in 0..6 {
let (vx, vy, player) = (0, 30, Rect { x: 20.5, y: 30.0 * frame as f32, w: 10.0, h: 10.0 });
EACH
}}""",
    "cpp": """#include <iostream>
struct Rect { float x, y, w, h; };
int main() {
Rect walls[] = {{500, 0, 9, 9}, {0, 80, 99, 2}};
ONCE
for (int frame = 0, vx = 0, vy = 30; frame < 6; frame++) {
Rect player{20.5f, 30.0f * frame, 10, 10};
EACH
}}""",
}


def check(language, folder):
    once, each = lab("code", "log", "--in", language).rsplit("\n\n", 1)
    if language == "python":
        each = each.replace("\n", "\n    ")
    file = folder / f"Game.{EXTENSIONS[language]}"
    file.write_text(GAMES[language].replace("ONCE", once).replace("EACH", each))
    # pygame is installed beside the linters.
    is_python = language == "python"
    log = run(*([Path(shutil.which("ruff")).with_name("python"), file] if is_python else command_for(file)))
    report = subprocess.run([LAB, "replay", "-", "--json"], input=log, capture_output=True, text=True, check=False)
    *faults, counts = map(json.loads, report.stdout.splitlines())
    assert [(fault["fault"], fault["frame"]) for fault in faults] == [("tunnelled", 3)], report
    assert counts["frames"] == 6 and not report.stderr, report
