"""Files that only define functions, as people write them, and the scripts of assets/callers that call them."""

import json
import subprocess
from functools import partial
from pathlib import Path

from toolchains import LAB, TIMEOUT_SECONDS, lab, run

HERE = Path(__file__).resolve().parent
CALLERS = HERE.parents[1] / "assets" / "callers"


def samples():
    """Each is headed `=== FILE | ARGUMENTS OF TEST | RESULT | WORDS OF THE FUNCTION'S NAME OR OF THE ERROR`."""
    for sample in (HERE / "functions.txt").read_text(encoding="utf-8").split("=== ")[1:]:
        heading, source = sample.split("\n", 1)
        yield *heading.split(" | "), source


def mark(file, arguments):
    command = [LAB, "test", "--json", *arguments.split(), file]
    done = subprocess.run(command, capture_output=True, timeout=TIMEOUT_SECONDS, check=False)
    return ["passed", "failed", "not tested"][done.returncode], json.loads(done.stdout)


def check_samples(ending, folder):
    chosen = [sample for sample in samples() if sample[0].endswith(ending)]
    assert chosen, ending
    for name, *_, source in chosen:
        (folder / name).write_text(source, encoding="utf-8")
    wrong = []
    for name, arguments, expected, words, _ in chosen:
        result, report = mark(folder / name, arguments)
        if result != expected or words not in (report["error"] or report["function"] or "its own loop"):
            wrong.append(f"{name}: {result}: {report}")
    assert not wrong, "\n".join(wrong)


def check_listings(language, extension, folder):
    """A listing has helpers and no loop. It is saved as PowerShell's `>` saves it."""
    for what in ["rect circle", "segment rect", "segment circle", "point polygon", "convex convex", "slide"]:
        file = folder / f"listing.{extension}"
        file.write_text(lab("code", *what.split(), "--in", language), encoding="utf-16")
        result, report = mark(file, what.replace("slide", "move"))
        assert result == "passed", report


def lint(folder):
    python = CALLERS / "caller.py"
    rules = ["--select", "E,F,W,B,I,ANN0,ANN2", "--line-length", "120", "--target-version=py39"]
    run("ruff", "check", "--isolated", "--no-cache", *rules, python)
    run("mypy", "--strict", "--cache-dir", folder, python)
    configuration = ["--config", HERE / "eslint.config.cjs", "--global", "require,Buffer"]
    run("eslint", "--max-warnings", "0", *configuration, "caller.cjs", folder=CALLERS)
    run("luacheck", "--std", "min", CALLERS / "caller.lua")


CHECKS = {"lint callers": lint}
for language, extension in [("python", "py"), ("javascript", "js"), ("lua", "lua")]:
    CHECKS[f"functions {language}"] = partial(check_samples, extension)
    CHECKS[f"functions listed {language}"] = partial(check_listings, language, extension)
