"""Work that goes from callback to callback, on behalf of a task that sleeps meanwhile."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVarTuple

Arguments = TypeVarTuple("Arguments")


class CallbackChain:
    """A callback costs much less than waking a task, so the task wakes only to await or to fail.

    Each step does one of four things last: it calls the next step, has the event loop `resume`
    with one, `defer`s one to the task, or calls `end`.
    """

    _deferred: asyncio.Future[Callable[[], Awaitable[None]] | None]

    async def run(self, first: Callable[[], None]) -> None:
        """Returns at `end`, and raises what any step raises."""
        loop = asyncio.get_running_loop()
        self._deferred = loop.create_future()
        try:
            first()
            while step := await self._deferred:
                self._deferred = loop.create_future()
                await step()
        finally:
            self._deferred.cancel()

    def resume(self, step: Callable[[*Arguments], None], *arguments: *Arguments) -> None:
        """Take a step from a callback, unless the task has been cancelled since."""
        if not self._deferred.done():
            try:
                step(*arguments)
            except Exception as error:
                self._deferred.set_exception(error)

    def defer(self, step: Callable[[*Arguments], Awaitable[None]], *arguments: *Arguments) -> None:
        self._deferred.set_result(partial(step, *arguments))

    def end(self) -> None:
        self._deferred.set_result(None)
