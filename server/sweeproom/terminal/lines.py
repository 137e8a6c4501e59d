"""Playing by lines, for pipes and scripts."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator, Awaitable
from contextlib import suppress

from sweeproom.errors import Refused
from sweeproom.places import place
from sweeproom.sdk.room import Room
from sweeproom.terminal.text import explained, printable, score

_USAGE = "Write `ROW COL` to dig, `f`, `u` or `c` before that, `h`, `n`, `say TEXT` or `q`."


async def play_lines(room: Room) -> bool:
    """Print the grid after each line. Whether every line was played."""
    _show(room)
    all_played, number = True, 0
    async for line in _input():
        number += 1
        words = line.replace(",", " ").lower().split()
        if words in (["q"], ["quit"]):
            break
        if not words or words[0].startswith("#"):
            continue
        try:
            await _move(room, line, words)
        except (Refused, ValueError) as error:
            print(f"Line {number}: {explained(error)}", file=sys.stderr)
            all_played = False
        else:
            _show(room)
    return all_played


def _move(room: Room, line: str, words: list[str]) -> Awaitable[object]:
    if words[0] == "say":
        return room.chat(line.strip()[len("say") :].strip())
    if words in (["h"], ["hint"]):
        return _print_hint(room)
    if words in (["n"], ["new"]):
        return room.restart()
    try:
        row, col = map(int, words[-2:])
    except ValueError:
        raise ValueError(_USAGE) from None
    match words[:-2]:
        case [] | ["r" | "reveal"]:
            return room.reveal(row, col)
        case ["f" | "flag"]:
            return room.flag(row, col)
        case ["u" | "unflag"]:
            return room.flag(row, col, on=False)
        case ["c" | "chord"]:
            return room.chord(row, col)
    raise ValueError(_USAGE)


async def _print_hint(room: Room) -> None:
    hint = await room.hint()
    note = f"(That counts from 0. On screen it is {place((hint.row, hint.col))}.)"
    # Scripts read the line's start for the cell and its end for the move, so the note goes between.
    reasons, stop, move = hint.text.rpartition(". ")
    text = f"{reasons}. {note} {move}" if stop else f"{note} {move}"
    print(printable(f"Row {hint.row}, column {hint.col}: {text}"))


def _show(room: Room) -> None:
    print(f"{room.board}\n{room.status}: {score(room)}\n", flush=True)


async def _input() -> AsyncIterator[str]:
    # On a daemon thread, so that the socket is read meanwhile and Ctrl-C need not wait for a line.
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes] = asyncio.Queue()
    wanted = threading.Semaphore(0)

    def read() -> None:
        with suppress(RuntimeError), open(sys.stdin.fileno(), "rb", 0, closefd=False) as source:
            while wanted.acquire():
                loop.call_soon_threadsafe(lines.put_nowait, source.readline(4096))

    threading.Thread(target=read, daemon=True).start()
    while True:
        wanted.release()
        if not (line := await lines.get()):
            return
        yield line.decode("utf-8-sig", errors="replace")
