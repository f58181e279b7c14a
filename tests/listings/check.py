"""Checks all that `overlap-lab code` prints. Start it with `run`; any arguments choose the checks by name."""

import json
import os
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from string import Template

import functions
import game_recipes
import logs
import recipes
import walks
from toolchains import EXTENSIONS, LAB, WITH_STARTERS, command_for, conversation, lab, run

HERE = Path(__file__).resolve().parent
RECIPES = {"ray-rect": recipes.ray_cases, "slide": recipes.slide_cases}
LISTINGS = [line.split("  ")[0] for line in lab("code").splitlines()]
PAIRS = [name for name in LISTINGS if name not in RECIPES and name not in game_recipes.CALLS]
# Every kind, and each way in which two kinds' names clash.
BLANKS = [
    "point 1 2 | rect 3 4 5 6",
    "circle 1 2 3 | capsule 1 2 3 4 5",
    "segment 1 2 3 4 | segment -1 0.5 3 4",
    "convex 0 0 1 0 0 1 | polygon 0 0 2 0 2 2 0 2",
]


def printed(folder, language, what, *flags):
    file = folder / f"{re.sub('[ -]', '_', what)}.{EXTENSIONS[language]}"
    lab("code", *what.split(), "-o", file, *flags)
    return file


def kinds_of(pair):
    return " ".join(shape.split()[0] for shape in pair.split("|"))


def assert_exact(output, count):
    results = [json.loads(line) for line in output.splitlines()]
    assert len(results) == count, output
    for result in results:
        # As `--strict`, except that floats may round.
        assert result["touching"] is True and all(fault["kind"] == "rounding" for fault in result["faults"]), result


def check_pair(what, languages, folder):
    files = [printed(folder, language, what, "--runnable") for language in languages]
    assert_exact(run(LAB, "test", *what.split(), *files, "--json"), len(files))


def check_pair_in_engines(what, folder):
    """Under Godot, and under LuaJIT, which LÖVE uses."""
    a, b = what.split()
    driver, template = folder / "driver.gd", Template((HERE / "drivers" / "gdscript_pair.txt").read_text())
    driver.write_text(template.substitute(LISTING=lab("code", a, b, "--in", "gdscript"), A=a, B=b))
    for command in [command_for(driver), ["luajit", printed(folder, "lua", what, "--runnable")]]:
        assert_exact(run(LAB, "test", a, b, "--json", "--time-limit", "160", "--", *command), 1)


def check_move(language, folder):
    run(LAB, "test", "move", "--strict", printed(folder, language, "move", "--runnable"))


def check_blanks(language, folder):
    for pair in BLANKS:
        file = printed(folder, language, kinds_of(pair), "--runnable", "--blank")
        # Each answer must come before the next line is sent.
        with conversation(*command_for(file)) as ask:
            answers = [ask(pair.replace("convex", "polygon")).lower() for _ in range(2)]
        assert answers == ["false\n"] * 2, answers
    with conversation(*command_for(printed(folder, language, "move", "--runnable", "--blank"))) as ask:
        for walls in ["rect 9 9 1 1", "rect 9 9 1 1 | rect -9 9 2 2"]:
            answer = ask(f"rect 1000000.25 2 3 4 | {walls} | move 0.125 -7")
            assert [float(word) for word in answer.split()] == [1000000.375, -5], answer


def check_recipe(recipe, folder):
    cases = list(RECIPES[recipe]())
    for language in EXTENSIONS:
        recipes.compare(recipe, language, cases, folder)


def lint(language, folder):
    """Every listing, and a program of each form."""
    (folder / "whole").mkdir()
    listings = [printed(folder, language, what) for what in LISTINGS]
    forms = [("polygon point", "--runnable"), ("slide", "--runnable"), ("rect circle", "--blank"), ("move", "--blank")]
    programs = [printed(folder / "whole", language, *form) for form in forms if language in WITH_STARTERS]
    alone = [[program] for program in programs]
    if language == "python":
        run("ruff", "check", "--isolated", "--no-cache", "--select", "E,F,W,B,I", "--target-version=py39", folder)
        run("ruff", "check", "--isolated", "--no-cache", "--select", "E,F,W", "--line-length", "120", HERE)
    elif language == "javascript":
        run("eslint", "--max-warnings", "0", "--config", HERE / "eslint.config.cjs", ".", folder=folder)
    elif language == "java":
        for files in [listings, *alone]:
            run("javac", "-Xlint:all", "-Werror", "-d", folder, *files)
    elif language == "csharp":
        for files in [listings, *alone]:
            run("mcs", "-warn:4", "-warnaserror", "-target:library", f"-out:{folder}/lint.dll", *files)
    elif language == "cpp":
        compiler = ["g++", "-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only"]
        run(*compiler, *listings, *programs[:2])
        # A blank function uses none of its arguments.
        run(*compiler, "-Wno-unused-parameter", *programs[2:])
        checks = "--enable=warning,style,performance,portability"
        # It takes a field for unused if only the caller reads it, and prefers an algorithm to any loop.
        ignored = ["--suppress=unusedStructMember", "--suppress=useStlAlgorithm"]
        run("cppcheck", "--quiet", "--std=c++17", checks, *ignored, "--error-exitcode=1", *listings, *programs[:2])
    elif language == "lua":
        # The main function is a global, for others to call. A blank one uses none of its arguments.
        luacheck = ["luacheck", "--no-config", "--std=min", "--allow-defined-top", "--ignore=131"]
        run(*luacheck, "--", *listings, *programs[:2])
        run(*luacheck, "--no-unused-args", "--", *programs[2:])
    elif language == "gdscript":
        run("gdlint", *listings, folder=folder)
    else:
        assert language == "rust", f"{language} has no linter"
        run("rustfmt", "--check", *HERE.glob("../../assets/code/rust/*.rs"))
        library = folder / "lib.rs"
        library.write_text("".join(f"pub mod {file.stem};\n" for file in listings))
        for arguments in [["--crate-type=lib", library], *alone]:
            run("clippy-driver", "--edition=2021", "-Dwarnings", "--emit=metadata", "--out-dir", folder, *arguments)


def passes(name, check):
    with tempfile.TemporaryDirectory() as folder:
        try:
            check(Path(folder))
        except AssertionError as error:
            print(f"FAILED {name}: {error}", flush=True)
            return False
    print(f"ok {name}", flush=True)
    return True


def main():
    assert PAIRS, "`code` lists no pairs"
    checks = {f"recipe {recipe}": partial(check_recipe, recipe) for recipe in RECIPES}
    checks |= {f"recipe {recipe}": partial(game_recipes.check, recipe) for recipe in game_recipes.CALLS}
    checks |= {f"walks {language}": partial(walks.check, language) for language in EXTENSIONS}
    checks |= {f"pair {what}": partial(check_pair, what, WITH_STARTERS) for what in PAIRS}
    checks |= {f"engines {what}": partial(check_pair_in_engines, what) for what in PAIRS}
    checks |= {f"move {language}": partial(check_move, language) for language in WITH_STARTERS}
    checks |= {f"swapped {what}": partial(check_pair, what, ["python"]) for what in ["circle rect", "convex point"]}
    checks["mutants"] = lambda _: run(sys.executable, "-B", HERE / "mutants.py", "rect circle", "--most", "20")
    checks |= {f"blank {language}": partial(check_blanks, language) for language in WITH_STARTERS}
    checks |= {f"lint {language}": partial(lint, language) for language in EXTENSIONS}
    checks |= {f"log {language}": partial(logs.check, language) for language in logs.GAMES}
    checks |= functions.CHECKS
    chosen = [name for name in checks if any(word in name for word in sys.argv[1:] or [""])]
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        passed = list(pool.map(lambda name: passes(name, checks[name]), chosen))
    sys.exit(0 if passed and all(passed) else 1)


main()
