"""Node processes on one Redis, with nginx in front if a test wants it."""

import asyncio

from tests.support.processes import Process
from tests.support.services import Nginx, free_port


class Cluster:
    def __init__(self, redis, folder, stack):
        self.redis, self._folder, self._stack = redis, folder, stack
        self.nodes = [Process(redis.url, folder / f"node{number}.log") for number in range(3)]
        self.fronts = []
        self.flags = ()
        for node in self.nodes:
            stack.callback(node.kill)

    async def start(self, *flags, nodes=3):
        self.flags = flags or ("--no-rate-limits",)
        await asyncio.gather(*(node.start(*self.flags) for node in self.nodes[:nodes]))
        return self.nodes[:nodes]

    def nginx(self, changes=None):
        """It may come first, so that nodes can be told its address."""
        for node in self.nodes:
            node.port = node.port or free_port()
        self.proxy = self._stack.enter_context(Nginx(self._folder / "nginx", self.nodes, changes))
        self.fronts.append(self.proxy.front)
        return self.proxy.front

    async def busy(self):
        """The nodes that have players."""
        return [node for node in self.nodes if await node.metric("connections")]
