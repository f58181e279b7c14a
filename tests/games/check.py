"""Plays each game with each of its switches, and holds `replay` to the answers.

A sound game must get no alarm. A faulty one prints "planted at N" when its bug first bites, and stops soon after.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
LAB = os.environ["OVERLAP_LAB_UNDER_TEST"]
FRAMES = 10_000
FRAMES_EITHER_WAY = 2
INTERPRETERS = {".py": sys.executable, ".js": "node", ".lua": "lua5.4"}
SWITCHES = {
    "platformer.py": "sound sound-hit sound-friction sound-slow tunnelled inside jitter snag",
    "breakout.py": "sound sound-pushed sound-late sound-silent jitter missed",
    "pinball.js": "sound sound-gap sound-uneven sound-silent tunnelled phantom",
    "runner.lua": "sound sound-hills sound-early sound-respawn inside missed phantom",
}


class Play(NamedTuple):
    game: str
    switch: str
    seed: int


def complaint(play: Play) -> str | None:
    game = HERE / play.game
    command = [INTERPRETERS[game.suffix], str(game), play.switch, str(play.seed), str(FRAMES)]
    log = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, timeout=60).stdout
    report = subprocess.run([LAB, "replay", "-", "--json"], input=log, capture_output=True, text=True, timeout=60)
    if report.returncode not in (0, 1) or report.stderr:
        return f"the log was not read: {report.stderr[:300]}"
    *faults, counts = map(json.loads, report.stdout.splitlines())
    found = [(fault["fault"], fault["frame"]) for fault in faults]
    if play.switch.startswith("sound"):
        is_right = counts == {"frames": FRAMES, "faults": 0}
        return None if is_right else f"{counts}, first {found[:5]}"
    planted = re.search(r"^planted at (\d+)$", log, re.MULTILINE)
    if not planted:
        return "the bug never bit"
    if found and found[0][0] == play.switch and abs(found[0][1] - int(planted[1])) <= FRAMES_EITHER_WAY:
        return None
    return f"{planted[0]}, but found {found[:5]}"


def main() -> int:
    seeds = [int(seed) for seed in sys.argv[1:]] or [1]
    plays = [Play(game, switch, seed) for game in SWITCHES for switch in SWITCHES[game].split() for seed in seeds]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = [(play, why) for play, why in zip(plays, pool.map(complaint, plays)) if why]
    for play, why in failures:
        print(*play, "-", why)
    print(f"{len(plays) - len(failures)} of {len(plays)} plays were judged rightly")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
