"""Outside programs for the arena to play. The first argument says how this one behaves."""

import json
import os
import random
import shlex
import subprocess
import sys
import time
from pathlib import Path


def command(*arguments):
    words = [sys.executable, "-S", __file__, *map(str, arguments)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def answer(move):
    print(json.dumps({"move": move}), flush=True)


def play(manner, argument=None):
    rng = random.Random(1)  # its state lasts from move to move
    for line in sys.stdin:
        request = json.loads(line)
        if manner == "log":
            with Path(argument).open("a") as log:
                print(json.dumps(request | {"pid": os.getpid()}), file=log)
        elif manner == "say":
            print(argument, flush=True)
            continue
        elif manner == "crash":  # given a folder, only in a match's first pair
            if argument and request["view"]["dealer"]:
                hang(argument)
            raise RuntimeError("out of \x1b[31mideas")
        elif manner == "flood":
            while True:
                print("x" * 1000, end="")
        elif manner == "chatter":
            print("thinking " * 20_000, file=sys.stderr)
        elif manner == "wait":  # until the gate opens, having said who is waiting
            (Path(argument) / str(os.getppid())).touch()
            while not (Path(argument) / "open").exists():
                time.sleep(0.05)
        elif manner == "spin":
            start = time.process_time()
            while time.process_time() < start + float(argument):
                pass
        answer(rng.choice(request["moves"]))


def hang(folder):
    """Neither read nor answer, and have a child that does the same."""
    child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(300)"])
    for pid in os.getpid(), child.pid:
        (Path(folder) / f"{pid}.pid").touch()
    time.sleep(300)


if __name__ == "__main__":
    if sys.argv[1] == "hang":
        hang(sys.argv[2])
    else:
        play(*sys.argv[1:])
