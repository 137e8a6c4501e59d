"""Requests that wait for slow work, such as the solver's or a page, while their room plays on."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from sweeproom.engine.inbox import Inbox
from sweeproom.engine.presence import Member
from sweeproom.engine.store_health import StoreHealth
from sweeproom.refusal import MustWait, Refusal
from sweeproom.rooms.requests import Request

logger = logging.getLogger("sweeproom")

_FAULT = Refusal("unavailable", "The room met a fault in the server. Try again.")


class Job:
    """A request that waits, with those that are held behind it."""

    def __init__(self, request: Request, need: MustWait, is_paid: bool) -> None:
        self.request, self.need, self.is_paid = request, need, is_paid
        self.lets_pass = need.lets_pass
        self.held: list[Request] = []


class JobQueue:
    def __init__(self, inbox: Inbox[Request], store_health: StoreHealth) -> None:
        self._inbox = inbox
        self._store_health = store_health
        self.running: dict[Job, asyncio.Task[None]] = {}
        self._behind: dict[Member, Job] = {}  # so that a socket's replies keep their order
        self._blocking: Job | None = None

    def start(self, job: Job, work: Callable[[Job], Awaitable[object]]) -> None:
        """The request is then decided again, with what `work` returns or refuses as `result`."""
        job.request.paid |= job.is_paid
        if job.need.keeps_order and (sender := getattr(job.request, "member", None)):
            self._behind[sender] = job
        if job.need.blocks:
            self._blocking = job
        self.running[job] = asyncio.create_task(self._run(job, work))

    def let_pass(self, job: Job, messages: tuple[type, ...]) -> None:
        """From now on these do not wait for the job either."""
        job.lets_pass += messages
        passing = [request for request in job.held if _is(request, messages)]
        job.held = [request for request in job.held if not _is(request, messages)]
        self._inbox.put_first(passing)

    def take(self, most: int) -> list[Request]:
        """The next batch, less what must be held."""
        waiting_since, batch = self._inbox.waiting_since, self._inbox.take(most)
        through: list[Request] = []
        for place, request in enumerate(batch):
            sender = getattr(request, "member", None)
            if (job := self._holder_of(request, sender)) is None:
                through.append(request)
            elif through and sender not in self._behind:
                # Its sender's earlier ones may be put back, and must not end up behind it.
                self._inbox.put_back(batch[place:], waiting_since)
                break
            else:
                job.held.append(request)
                if sender:
                    self._behind[sender] = job
        return through

    def cancel(self) -> list[Request]:
        """Give up, and hand back every request that has had no answer."""
        for task in self.running.values():
            task.cancel()
        return [request for job in self.running for request in (job.request, *job.held)]

    def _holder_of(self, request: Request, sender: Member | None) -> Job | None:
        if sender and (job := self._behind.get(sender)) and not _is(request, job.lets_pass):
            return job
        job = self._blocking
        return job if job and _is(request, job.need.blocks) else None

    async def _run(self, job: Job, work: Callable[[Job], Awaitable[object]]) -> None:
        try:
            with self._store_health.refusing():
                job.request.result = await work(job)
        except Refusal as refusal:
            job.request.result = refusal.with_traceback(None)
        except Exception:  # whatever it is, the request must have its answer
            logger.exception("The work that a request was waiting for met a fault.")
            job.request.result = _FAULT
        del self.running[job]
        requests = [job.request, *job.held]
        if job is self._blocking:
            self._blocking = None
        self._behind = {sender: its for sender, its in self._behind.items() if its is not job}
        self._inbox.put_first(requests)


def _is(request: Request, messages: tuple[type, ...]) -> bool:
    return isinstance(getattr(request, "message", request), messages)
