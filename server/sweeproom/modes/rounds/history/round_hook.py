"""Telling the site that Sweeproom is mounted in how each round ended."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy

from msgspec import Struct
from msgspec.structs import asdict, replace

from sweeproom.identity import Identity
from sweeproom.modes.rounds.events import Event
from sweeproom.modes.rounds.history.archive import Archive
from sweeproom.modes.rounds.state import RoundRecord, RoundsState
from sweeproom.protocol.replies import EndedRound, Tally
from sweeproom.refusal import Refusal
from sweeproom.workers.hooks import Hook, HookFailed

logger = logging.getLogger("sweeproom")

HOOK_SECONDS = 30.0
MOST_PENDING = 1000
_CLOSING_SECONDS = 0.5


class RoundPlayer(Tally, kw_only=True):
    identity: Identity | None


class RoundSummary(EndedRound, kw_only=True):
    """What `on_round_end` gets. It must never go on the wire."""

    players: list[RoundPlayer]  # type: ignore[assignment]


class RoundEndHook:
    """An `Observer`. Each call has a task of its own, so no room waits for it."""

    def __init__(self, function: Callable[..., object], archive: Archive) -> None:
        self._hook = Hook("on_round_end", function, HOOK_SECONDS)
        self._archive = archive
        self._pending: set[asyncio.Task[None]] = set()

    def on_stored(self, room: str, state: RoundsState, entry: int, events: Sequence[Event]) -> None:
        for record in (*state.past, state.record):
            if record.last_entry != entry:
                continue
            if len(self._pending) >= MOST_PENDING:
                logger.error("`on_round_end` missed a round: %d calls are waiting.", MOST_PENDING)
                continue
            task = asyncio.create_task(self._report(room, record))
            self._pending.add(task)
            task.add_done_callback(self._pending.discard)

    async def close(self) -> None:
        if self._pending:
            _, late = await asyncio.wait(self._pending, timeout=_CLOSING_SECONDS)
            for task in late:
                task.cancel()
            if late:
                logger.warning("The stop cut short %d of the calls of `on_round_end`.", len(late))

    async def _report(self, room: str, record: RoundRecord) -> None:
        try:
            ended = await self._archive.ended_round(room, record)
        except Refusal as refusal:
            logger.error("`on_round_end` missed a round, which could not be read. %s", refusal)
            return
        with suppress(HookFailed):
            await self._hook.call(room, _summary(ended, record))


def _summary(ended: EndedRound, record: RoundRecord) -> RoundSummary:
    """It shares nothing that can change with `ended`, which is cached for players."""
    fields = asdict(ended)
    for name, value in fields.items():
        if isinstance(value, Struct):
            fields[name] = replace(value)
        elif isinstance(value, list):
            fields[name] = value.copy()
    fields["post_mortem"] = [replace(hit) for hit in ended.post_mortem]
    fields["standings"] = deepcopy(ended.standings)
    fields["players"] = [
        RoundPlayer(**asdict(tally), identity=record.identity_of(tally.id))
        for tally in ended.players
    ]
    return RoundSummary(**fields)
