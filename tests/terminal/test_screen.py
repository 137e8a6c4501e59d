"""The full-screen game, in a real pseudo-terminal, read through a terminal emulator."""

import asyncio
import os
import subprocess
from contextlib import asynccontextmanager, suppress

import pyte
import pytest

from sweeproom import connect, create_room, errors
from tests.support.players import until
from tests.support.processes import COMMAND

pytestmark = pytest.mark.anyio
termios = pytest.importorskip("termios", reason="A pseudo-terminal needs Unix.")

WALL = ["HHH", "MMH", "HHH", "HHH"]
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")


class Terminal:
    def __init__(self, fd):
        self.fd, self.screen, self.raw = fd, pyte.Screen(80, 24), b""
        self._stream = pyte.ByteStream(self.screen)

    def read(self):
        with suppress(OSError):
            data = os.read(self.fd, 65536)
            self.raw += data
            self._stream.feed(data)

    def type(self, keys):
        os.write(self.fd, keys.encode())

    def click(self, row, col, button=0):
        x, y = (80 - 9) // 2 + 3 * col + 2, row + 3
        self.type(f"\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m")

    async def shows(self, text):
        try:
            await until(lambda: text in "\n".join(self.screen.display))
        except TimeoutError:
            pytest.fail(f"no {text!r} in:\n" + "\n".join(self.screen.display))


@asynccontextmanager
async def play(*arguments):
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    env = os.environ | {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1", "PYTHONUTF8": "1"}
    command = [*COMMAND, "play", *map(str, arguments)]
    terminal, loop = Terminal(ours), asyncio.get_running_loop()
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as child:
        terminal.child = child
        loop.add_reader(ours, terminal.read)
        try:
            await terminal.shows("q quit")
            yield terminal
        finally:
            child.kill()
            loop.remove_reader(ours)
            os.close(ours)
            os.close(theirs)


async def test_sharing_a_room_with_a_socket_client(sweeproom_server):
    link = await create_room(sweeproom_server.url, board=WALL)
    async with connect(link, name="Bo\x1b[31m") as bo, play(link, "--name", "Ada") as ada:
        ada.type(DOWN + LEFT + " ")
        await bo.wait_until(lambda: bo.board[3] == "000")
        await bo.reveal(0, 0)
        await ada.shows("(2) ■  ■")

        ada.click(1, 0, button=2)
        ada.click(1, 1, button=2)
        await bo.wait_until(lambda: bo.flags == 2)
        ada.type(DOWN + " ")  # a chord
        await bo.wait_until(lambda: bo.board[1] == "FF1")
        ada.type("tquite so\r")
        await bo.wait_until(lambda: [chat.text for chat in bo.chat_log] == ["quite so"])
        await bo.chat("\x1b]0;owned\x07\u202ehi")
        await ada.shows("Bo\ufffd[31m: \ufffd]0;owned\ufffd\ufffdhi")
        assert b"\x1b]0;owned" not in ada.raw

        ada.click(0, 1)
        ada.click(0, 2)
        await ada.shows("Board cleared!")
        await bo.kick("p2")
        await ada.shows("The host removed you")
        assert await asyncio.to_thread(ada.child.wait) == 1


async def test_alone_on_a_big_board_it_scrolls_and_asks_before_a_restart(tmp_path):
    board = ["H" * 200] * 99 + ["H" * 197 + "MHM"]
    (tmp_path / "big.txt").write_text("\n".join(board))
    async with play("--board", tmp_path / "big.txt") as ada:
        ada.type("J" * 5 + "L" * 10 + LEFT + " ")
        await ada.shows("■ [2] ■")
        await ada.shows("row 100, column 199")
        ada.type("n")
        await ada.shows("Press n again")
        ada.type("n")
        await ada.shows("You started round 2.")
        ada.type("q")
        assert await asyncio.to_thread(ada.child.wait) == 0
    assert b"Traceback" not in ada.raw


async def test_a_hint_is_explained_and_marked(sweeproom_server):
    link = await create_room(sweeproom_server.url, board=WALL, start=(3, 0))
    async with connect(link, name="Bo") as bo, play(link) as ada:
        ada.type("?")
        await ada.shows("Flag it.")
        await bo.hint()
        await ada.shows("Bo got a hint for row 2, column 2")
        ada.type(DOWN)
        await ada.shows(">■<")
        await ada.shows("Press g to go there, then f to flag it.")
        ada.type("g")
        await ada.shows("Press f to flag it.")


async def test_a_hint_goes_with_its_words_once_it_may_be_false(sweeproom_server):
    link = await create_room(sweeproom_server.url, preset="intermediate", no_guess=True, seed=4)
    async with connect(str(link), name="Bo") as bo, play(f"{link}.") as ada:
        await ada.shows("Seeded by the room's creator.  Bo")
        ada.type("?")
        await ada.shows("Press space to dig it.")
        await bo.reveal(3, 2)
        await bo.point(0, 0)
        await ada.shows("Bo pointed at row 1, column 1.")
        shown = "\n".join(ada.screen.display)
        assert [part for part in ("always safe", ">■<", "Press", "Player 1") if part in shown] == []


async def test_it_says_that_a_board_is_being_laid_and_that_it_failed(serve):
    server = serve(solver_seconds=2)
    link = await create_room(server.url, rows=1000, cols=1000, mines=250_000, no_guess=True)
    async with connect(link, name="Bo") as bo, play(link) as ada:
        dig = asyncio.ensure_future(bo.reveal(5, 5))
        await bo.wait_until(lambda: bo.laying == {"p1"})
        await ada.shows("Laying the board")
        with pytest.raises(errors.NoGuessFailed):
            await dig
        await ada.shows("No board that needs no guess was found for Bo's first dig.")
        await bo.wait_until(lambda: not bo.laying)
