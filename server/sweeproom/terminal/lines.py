"""Playing by lines, for pipes and scripts."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator, Awaitable
from contextlib import suppress

from sweeproom import events
from sweeproom.errors import Refused, SweeproomError
from sweeproom.places import place
from sweeproom.sdk.room import Room
from sweeproom.sdk.tasks import all_of, first_of
from sweeproom.terminal.commands import is_command, run_command, say
from sweeproom.terminal.daily import Tries
from sweeproom.terminal.news import News
from sweeproom.terminal.reports import ends_with_a_blast, post_mortem
from sweeproom.terminal.series import series_of
from sweeproom.wording.rounds import score
from sweeproom.wording.text import explained, printable

_USAGE = "Write `ROW COL` to dig, `f`, `u` or `c` before that, `h`, `n`, `say TEXT`, `help` or `q`."


async def play_lines(room: Room) -> bool:
    """Print the grid after each line. Whether every line was played."""
    _show(room)
    reporter, tries = _Reporter(room), Tries(room, _tell)
    await tries.refresh()  # before a first line can start the try
    listener = asyncio.create_task(all_of(reporter.listen(), tries.follow()))
    try:
        return await _play(room, reporter)
    finally:
        listener.cancel()


class _Reporter:
    """News goes to standard error, since scripts read the grids on standard output."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._news = News(room, table_rows=10)
        self._busy = asyncio.Lock()
        _tell(self._news.on_arrival())

    async def listen(self) -> None:
        room = self._room
        with suppress(SweeproomError):  # the next line meets it too
            async for event in room:
                _tell(self._news.of(event))
                if isinstance(event, events.Update) and ends_with_a_blast(room, event):
                    async with self._busy:
                        with suppress(SweeproomError):  # `results` would say why
                            _tell(post_mortem(room, await room.summary(room.round)))

    async def catch_up(self) -> None:
        """Let it finish with what has arrived, or the end of the input would cut it short."""
        await asyncio.sleep(0)
        async with self._busy:
            pass


async def _play(room: Room, reporter: _Reporter) -> bool:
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
        await reporter.catch_up()
        if words in (["leave"], ["/leave"]):
            break
    return all_played


def _move(room: Room, line: str, words: list[str]) -> Awaitable[object]:
    if words[0] == "say":
        return say(room, line.strip()[len("say") :].strip())
    if is_command(line):
        return _print_answer(room, line)
    if words in (["h"], ["hint"]):
        return _print_hint(room)
    if words in (["w"], ["wait"]):
        return _wait(room)
    if words == ["wait", "move"]:
        return room.wait_to_move()
    if words == ["wait", "series"]:
        series_of(room)
        return room.wait_for_series()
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


async def _wait(room: Room) -> None:
    """For a race's opening or a freeze's end; with no board to play, for the finish."""
    if not room.race:
        return
    number = await room.wait_for_opening()
    if room.over or room.standing is None:
        await room.wait_for_finish(round=number)
    else:
        await first_of(room.wait_to_move(), room.wait_for_finish(round=number))


async def _print_answer(room: Room, command: str) -> None:
    for line in await run_command(room, command):
        print(line)


async def _print_hint(room: Room) -> None:
    hint = await room.hint()
    note = f"(That counts from 0. On screen it is {place((hint.row, hint.col))}.)"
    # Scripts read the line's start for the cell and its end for the move, so the note goes between.
    reasons, stop, move = hint.text.rpartition(". ")
    text = f"{reasons}. {note} {move}" if stop else f"{note} {move}"
    print(printable(f"Row {hint.row}, column {hint.col}: {text}"))


def _tell(lines: list[str]) -> None:
    for line in lines:
        print(line, file=sys.stderr)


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
