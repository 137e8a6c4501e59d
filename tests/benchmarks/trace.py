"""The files that one move enters, from the socket's bytes to the broadcast."""

import json
import time
from itertools import groupby
from pathlib import Path

from tests.benchmarks.targets import Sweeproom, frame, read_until

# The server, leaving the files of its calls in a file each time it frames a broadcast.
_TRACED = """
import pathlib, sys, threading
from sweeproom.cli import main

out, calls = pathlib.Path(sys.argv.pop(1)), []
def note(frame, event, _):
    _, ours, file = frame.f_code.co_filename.rpartition("/server/sweeproom/")
    if event == "call" and ours:
        if frame.f_code.co_name == "data_received":
            calls.clear()
        if file != "metrics.py" or frame.f_code.co_name != "watch_loop":
            calls.append(file)
        if frame.f_code.co_name == "serialize":
            out.write_text(" ".join(calls))
sys.setprofile(note)
threading.setprofile(note)
main()
"""
_BOARD = ["HHHHHHHH", "MMMMMMMM", "HHHHHHHH", "HHHHHHHH"]


def trace(runs, others):
    print("A move of one cell: the files entered, the returns to one that was left, and the calls")
    for kind in [Sweeproom, *(other for other in others if other.has_rules)]:

        class Traced(kind):
            def command(self):
                python, _, _, *arguments = super().command()
                return [python, "-c", _TRACED, f"{self.folder.name}/trace", *arguments]

        with Traced() as server:
            for mode in ("coop", "race", "world"):
                _move_twice(server, mode)
                calls = Path(server.folder.name, "trace").read_text().split()
                files, visits = len(set(calls)), len(list(groupby(calls)))
                print(f"  {kind.name:12}{mode:6}{files:3}{visits - files:4}{len(calls):5}")


def _move_twice(server, mode):
    """The first move has more to do, such as starting the clock."""

    def ask(until, **message):
        sock.sendall(frame(json.dumps(message).encode()))
        return read_until(sock, b'"type":"%b"' % until)

    if mode == "world":
        made = server.http("POST", "/api/worlds", {"id": mode, "seed": 7})
    else:
        race = {"countdown": 0} if mode == "race" else {}
        made = server.http("POST", "/api/rooms", {"id": mode, "mode": mode, "board": _BOARD} | race)
    path = "/ws/worlds/world" if mode == "world" else f"/ws/{mode}"
    with server.upgrade(path, b'"welcome"', f"Authorization: Bearer {made['token']}\r\n") as sock:
        if mode == "race":
            ask(b"update", type="start")
        for col in range(2):
            move = {"type": "reveal", "row": 0, "col": col}
            if mode == "world":
                hint = server.http("POST", "/api/worlds/world/moves", {"type": "hint"})
                type = "reveal" if hint["kind"] == "safe" else "flag"
                move = {"type": type, "row": hint["row"], "col": hint["col"]}
                time.sleep(0.5)  # so that no sector is being laid ahead meanwhile
            ask(b"update", **move)
