"""Server processes that start at once, for a test that kills a hundred. Each has a hook.

This module, run as a program, imports the server once, and forks one for each line of its input.
"""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from sweeproom.options import read_options
from sweeproom.serve.server import Server, listen
from sweeproom.store.redis import store  # noqa: F401 (or each fork would import it)
from sweeproom.web.context import Context
from tests.support.servers import Address


class Forked(Address):
    def __init__(self, url, pid):
        super().__init__(url)
        self.pid = pid

    def kill(self):
        if self.pid:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
        self.pid = None


@contextmanager
def forking(calls):
    """Gives a function that starts a server. `on_round_end` adds its room and id to `calls`."""
    command, started = [sys.executable, "-m", __name__, str(calls)], []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as parent:

        async def start(**options):
            dead = [each.was for each in started if not each.pid]
            print(json.dumps([dead, options]), file=parent.stdin, flush=True)
            started.append(Forked(*json.loads(await asyncio.to_thread(parent.stdout.readline))))
            started[-1].was = started[-1].pid
            return started[-1]

        try:
            yield start
        finally:
            for each in started:
                each.kill()


def _serve(options):
    async def note(room, summary):
        with Path(sys.argv[1]).open("a") as calls:
            calls.write(f"{room} {summary.id}\n")

    with listen("127.0.0.1", 0) as listener:
        ready = json.dumps([f"http://127.0.0.1:{listener.getsockname()[1]}", os.getpid()])
        context = Context(read_options({**options, "on_round_end": note}))
        Server(context, listener, lambda: print(ready, flush=True)).run()


if __name__ == "__main__":
    for line in sys.stdin:
        dead, options = json.loads(line)
        for pid in dead:  # so that it has let go of the store
            with suppress(ChildProcessError):
                os.waitpid(pid, 0)
        if not os.fork():
            try:
                _serve(options)
            finally:
                print("null", flush=True)
                os._exit(1)
