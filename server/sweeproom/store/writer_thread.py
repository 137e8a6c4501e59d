"""The one thread that touches a SQLite store, so that the event loop never waits for the disk."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import TypeVar

T = TypeVar("T")

_Jobs = SimpleQueue[Callable[[], None] | None]


class WriterThread:
    """Runs jobs in order, starting with the first. Unlike an executor, it needs no future."""

    def __init__(self) -> None:
        self._jobs: _Jobs = SimpleQueue()
        self._thread: Thread | None = None

    def post(self, job: Callable[[], None]) -> None:
        """The job must not raise."""
        if self._thread is None:
            self._thread = Thread(
                target=_work, args=[self._jobs], name="sweeproom-store", daemon=True
            )
            self._thread.start()
        self._jobs.put(job)

    def submit(self, function: Callable[[], T]) -> Future[T]:
        """It is skipped if the future is cancelled before it starts."""
        future: Future[T] = Future()

        def job() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(function())
                except BaseException as error:
                    future.set_exception(error)

        self.post(job)
        return future

    def stop(self) -> None:
        """Block until the jobs are done. A later job starts a new thread."""
        if thread := self._thread:
            self._jobs.put(None)
            thread.join()
            self._thread = None


def _work(jobs: _Jobs) -> None:
    while job := jobs.get():
        job()
        del job  # or an idle thread holds on to its data
