"""Runs the lab, and each language's own tools."""

import os
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

DESCRIPTIONS = {
    file.parent.name: tomllib.loads(file.read_text())
    for file in sorted(Path(__file__).resolve().parents[2].glob("assets/code/*/language.toml"))
}
EXTENSIONS = {language: description["extensions"][0] for language, description in DESCRIPTIONS.items()}
WITH_STARTERS = [language for language, description in DESCRIPTIONS.items() if "starter" in description]
LAB = os.environ.get("OVERLAP_LAB_UNDER_TEST", "target/debug/overlap-lab")
TIMEOUT_SECONDS = 170


def run(*command, text="", folder=None):
    done = subprocess.run(
        command, input=text, cwd=folder, capture_output=True, text=True, timeout=TIMEOUT_SECONDS, check=False
    )
    assert done.returncode == 0, f"{' '.join(map(str, command))}\n{done.stdout[-4000:]}{done.stderr[-4000:]}"
    return done.stdout


@contextmanager
def conversation(*command: object) -> Iterator[Callable[[str], str]]:
    """Starts a program, and gives a function that sends it a line and returns its answer."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as program:

        def ask(line: str) -> str:
            print(line, file=program.stdin, flush=True)
            answer = program.stdout.readline()
            assert answer, f"no answer to {line}"
            return answer

        deadline = Timer(TIMEOUT_SECONDS, program.kill)
        deadline.start()
        try:
            yield ask
        finally:
            deadline.cancel()


def lab(*arguments, text=""):
    return run(LAB, *arguments, text=text)


def command_for(file):
    """Compiles the file if its language needs that."""
    built = file.with_suffix(f"{file.suffix}.exe")
    if file.suffix == ".cs":
        run("mcs", f"-out:{built}", file)
        return ["mono", built]
    if file.suffix == ".rs":
        run("rustc", "--edition=2021", "-o", built, file)
        return [built]
    if file.suffix == ".cpp":
        run("g++", "-std=c++17", "-o", built, file)
        return [built]
    if file.suffix == ".gd":
        return [sys.executable, Path(__file__).resolve().with_name("godot.py"), file]
    return [{".py": sys.executable, ".js": "node", ".java": "java", ".lua": "lua5.4"}[file.suffix], file]
