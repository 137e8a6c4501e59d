"""`sweeproom serve` as a real process, to be signalled, killed and started again."""

import asyncio
import re
import subprocess
import sys

from tests.support.players import PATIENCE
from tests.support.servers import Address

COMMAND = [sys.executable, "-m", "sweeproom"]


def run(*arguments, **options):
    """Run the command to its end."""
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **options)


class Process(Address):
    def __init__(self, store, log):
        super().__init__()
        self.command = COMMAND
        self.store = store
        self.port = 0
        self.child = None
        self._log = log

    @property
    def log(self):
        return self._log.read_text()

    async def start(self, *flags, env=None):
        """Start, on the same port as last time."""
        command = [*self.command, "serve", "--port", str(self.port), "--store", self.store, *flags]
        with self._log.open("a") as log:
            self.child = subprocess.Popen(
                command,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=env,
                cwd=self._log.parent,
            )
        self.banner = await asyncio.to_thread(self.child.stdout.readline)
        link = re.search(r"(http://127\.0\.0\.1:(\d+))/", self.banner)
        assert link, self.log
        self.url, self.port = link[1], int(link[2])
        return self

    async def stop(self, signal, within=PATIENCE):
        self.child.send_signal(signal)
        return await asyncio.to_thread(self.child.wait, within)

    def kill(self):
        if self.child:
            self.child.kill()
            self.child.communicate()
            self.child = None
