"""Calling an embedder's function, which may be plain or async, and may raise or hang."""

import asyncio
import contextvars
import inspect
import logging
from collections.abc import Callable
from concurrent.futures import Future
from threading import BoundedSemaphore, Thread

logger = logging.getLogger("sweeproom")

MOST_THREADS = 64  # for each hook
_RETRY_SECONDS = 0.02


class HookFailed(Exception):
    """The log has the cause."""


class Hook:
    def __init__(self, name: str, function: Callable[..., object], seconds: float) -> None:
        self._name = name
        self._function = function
        self._seconds = seconds
        self._threads = BoundedSemaphore(MOST_THREADS)

    async def call(self, *arguments: object) -> object:
        """Raises HookFailed."""
        deadline = asyncio.timeout(self._seconds)
        result: object
        try:
            async with deadline:
                if inspect.iscoroutinefunction(self._function):
                    result = self._function(*arguments)
                else:
                    result = await self._call_on_thread(arguments)
                return await result if inspect.isawaitable(result) else result
        except (Exception, SystemExit):
            if deadline.expired():
                logger.error("`%s` did not return in %g s.", self._name, self._seconds)
            else:
                logger.exception("`%s` raised an exception.", self._name)
            raise HookFailed from None

    async def _call_on_thread(self, arguments: tuple[object, ...]) -> object:
        """Not on a pool: the interpreter would wait at exit for a call that hangs there."""
        while not self._threads.acquire(blocking=False):
            await asyncio.sleep(_RETRY_SECONDS)
        future: Future[object] = Future()
        future.set_running_or_notify_cancel()

        def run() -> None:
            try:
                future.set_result(self._function(*arguments))
            except StopIteration:  # no asyncio future can carry it
                future.set_exception(RuntimeError("StopIteration"))
            except BaseException as error:
                future.set_exception(error)
            finally:
                self._threads.release()

        context = contextvars.copy_context()
        Thread(target=context.run, args=[run], name="sweeproom-hook", daemon=True).start()
        return await asyncio.wrap_future(future)
