"""Runs a GDScript driver under Godot 3, as a program that answers a line at a time: `godot.py FILE`.

The listings are for Godot 4, which Debian lacks, so the few words that differ are rewritten first.
The driver has `func answer(parts)`. It gets the numbers between a line's bars, and returns a list of numbers.
Godot 3 cannot read standard input, so the numbers go through a connection on this machine.
"""

import re
import socket
import struct
import subprocess
import sys
from pathlib import Path

START_SECONDS = 30
FOR_GODOT_3 = {
    r"\b(abs|sign|clamp|floor|ceil)[fi]\(": r"\1(",
    r"\bArray\[\w+\]": "Array",
    r"\bPacked(Vector2|String)Array\b": r"Pool\1Array",
    r"\bfor (\w+): \w+ in\b": r"for \1 in",
    r" := ": " = ",
}
# Godot 3's own min and max round to 32 bits, and Godot 4's do not.
LOOP = """
func minf(a, b):
\treturn a if a < b else b

func maxf(a, b):
\treturn a if a > b else b

func _init():
\tvar peer = StreamPeerTCP.new()
\tpeer.connect_to_host("127.0.0.1", PORT)
\twhile peer.get_status() == peer.STATUS_CONNECTING:
\t\tOS.delay_msec(1)
\tpeer.set_no_delay(true)
\tvar count = peer.get_32()
\twhile count > 0 and peer.get_status() == peer.STATUS_CONNECTED:
\t\tvar parts = []
\t\tfor _part in count:
\t\t\tparts.append([])
\t\t\tfor _number in peer.get_32():
\t\t\t\tparts[-1].append(peer.get_double())
\t\tvar numbers = answer(parts)
\t\tpeer.put_32(numbers.size())
\t\tfor number in numbers:
\t\t\tpeer.put_double(number)
\t\tcount = peer.get_32()
\tquit()
"""


def packed(line: str) -> bytes:
    parts = [[float(word) for word in part.split() if not word.isalpha()] for part in line.split("|")]
    return struct.pack("<i", len(parts)) + b"".join(struct.pack(f"<i{len(n)}d", len(n), *n) for n in parts)


def relay(connection: socket.socket) -> None:
    with connection, connection.makefile("rb") as answers:
        for line in sys.stdin:
            connection.sendall(packed(line))
            (count,) = struct.unpack("<i", answers.read(4))
            print(*(f"{number:.17g}" for number in struct.unpack(f"<{count}d", answers.read(8 * count))), flush=True)


def main(driver: Path) -> None:
    source = driver.read_text()
    for pattern, replacement in FOR_GODOT_3.items():
        source = re.sub(pattern, replacement, source)
    with socket.create_server(("127.0.0.1", 0)) as server:
        script = driver.with_suffix(".3.gd")
        script.write_text(f"extends SceneTree\n{source}{LOOP.replace('PORT', str(server.getsockname()[1]))}")
        # Godot keeps its own files under HOME.
        command = ["env", f"HOME={script.parent}", "LANG=en", "godot3-server", "--quiet", "--script", script.name]
        with subprocess.Popen(command, cwd=script.parent, stdin=subprocess.DEVNULL, stdout=sys.stderr) as godot:
            try:
                server.settimeout(START_SECONDS)
                relay(server.accept()[0])
            finally:
                godot.kill()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
