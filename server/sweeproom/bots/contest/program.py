"""One run of a bot's command, with whatever processes it starts."""

import asyncio
import codecs
import os
import signal
import subprocess
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Self, cast

_GRACE_SECONDS = 1.0  # between being asked to stop and being killed
_LINES_KEPT = 8
_LONGEST_LINE = 1000
# It leads the bot's process group, and kills the group when its input closes. The system closes
# that however the contest ends, so even a contest that is killed leaves nothing behind.
_GUARD = ("/bin/sh", "-c", "trap '' TERM; read line; kill -KILL 0")


class Program(asyncio.SubprocessProtocol):
    """Each line of its output and errors goes to `on_line`, and the last stay in `last_lines`."""

    def __init__(self, on_line: Callable[[str], None]) -> None:
        self.exited = asyncio.Event()
        self.last_lines: deque[str] = deque(maxlen=_LINES_KEPT)
        self._on_line = on_line
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._unfinished = ""
        self._output_ended = asyncio.Event()
        self._guard = subprocess.Popen(
            _GUARD, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, process_group=0
        )

    @classmethod
    async def start(
        cls, command: Sequence[str], env: Mapping[str, str], on_line: Callable[[str], None]
    ) -> Self:
        program = cls(on_line)
        try:
            await asyncio.get_running_loop().subprocess_exec(
                lambda: program,
                *command,
                stdin=subprocess.DEVNULL,
                stderr=subprocess.STDOUT,
                env=env,
                process_group=program._guard.pid,
            )
        except BaseException:
            program._kill()
            raise
        return program

    @property
    def exit_code(self) -> int | None:
        """Negative for a signal, and None while it runs."""
        return self._transport.get_returncode()

    async def stop(self) -> None:
        try:
            self._signal(signal.SIGTERM)
            await _within_grace(self.exited)
        finally:
            self._kill()
            await _within_grace(self._output_ended)
            self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.SubprocessTransport, transport)

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        *lines, rest = (self._unfinished + self._decoder.decode(data)).split("\n")
        self._unfinished = rest[:_LONGEST_LINE]
        for line in lines:
            self._take_line(line)

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        if self._unfinished:
            self._take_line(self._unfinished)

    def process_exited(self) -> None:
        self.exited.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self._output_ended.set()

    def _take_line(self, line: str) -> None:
        self.last_lines.append(line[:_LONGEST_LINE].rstrip().expandtabs())
        self._on_line(self.last_lines[-1])

    def _kill(self) -> None:
        self._signal(signal.SIGKILL)
        self._guard.communicate()

    def _signal(self, number: int) -> None:
        # Until the guard has been waited for, no other group can have its id.
        if self._guard.returncode is None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._guard.pid, number)


async def _within_grace(event: asyncio.Event) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), _GRACE_SECONDS)
