"""Runs the lab, and each language's own tools."""

import os
import subprocess
import sys

EXTENSIONS = {"javascript": "js", "python": "py", "java": "java", "csharp": "cs", "rust": "rs"}
LAB = os.environ.get("OVERLAP_LAB_UNDER_TEST", "target/debug/overlap-lab")


def run(*command, text="", folder=None):
    done = subprocess.run(command, input=text, cwd=folder, capture_output=True, text=True, timeout=170, check=False)
    assert done.returncode == 0, f"{' '.join(map(str, command))}\n{done.stdout[-4000:]}{done.stderr[-4000:]}"
    return done.stdout


def lab(*arguments, text=""):
    return run(LAB, *arguments, text=text)


def command_for(file):
    """Compiles the file if its language needs that."""
    built = file.with_suffix(f"{file.suffix}.exe")
    if file.suffix == ".cs":
        run("mcs", f"-out:{built}", file)
        return ["mono", built]
    if file.suffix == ".rs":
        run("rustc", "-o", built, file)
        return [built]
    return [{".py": sys.executable, ".js": "node", ".java": "java"}[file.suffix], file]
