"""Writes the licences of the crates in this system's build to the file that is named."""

import json
import subprocess
import sys
from pathlib import Path

NOTICES = ("licen", "copying", "copyright", "notice", "unlicense")


def cargo(*words):
    return subprocess.check_output(["cargo", *words, "--locked"], encoding="utf-8")


tree = cargo("tree", "--edges", "normal", "--prefix", "none")
used = {tuple(line.split()[:2]) for line in tree.splitlines()}
crates = json.loads(cargo("metadata", "--format-version", "1"))["packages"]

with open(sys.argv[1], "w", encoding="utf-8") as out:
    for crate in crates:
        name, version = crate["name"], crate["version"]
        if crate["source"] is None or (name, f"v{version}") not in used:
            continue
        print(f"==== {name} {version}: {crate['license']}", file=out)
        print(f"Source: https://crates.io/crates/{name}/{version}\n", file=out)
        for path in sorted(Path(crate["manifest_path"]).parent.rglob("*")):
            if path.is_file() and path.name.lower().startswith(NOTICES):
                print(path.read_text(encoding="utf-8", errors="replace"), file=out)
