"""Taking each ended round to the daily table, to its players' histories and to the site's hook."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from sweeproom.engine.followups import TryLater
from sweeproom.identity import IdentityId
from sweeproom.modes.daily.tables import DailyTables
from sweeproom.modes.rounds.history.archive import Archive
from sweeproom.modes.rounds.history.games import game_of, result_id
from sweeproom.modes.rounds.history.reports import read_report
from sweeproom.modes.rounds.history.round_hook import summary_for_site
from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.players.directory import NoPlayer, Players
from sweeproom.protocol.replies import EndedRound, Tally
from sweeproom.refusal import Refusal
from sweeproom.workers.hooks import Hook, HookFailed

logger = logging.getLogger("sweeproom")

HOOK_SECONDS = 30.0


class Results:
    def __init__(
        self,
        archive: Archive,
        players: Players,
        daily: DailyTables,
        on_round_end: Callable[..., object] | None,
    ) -> None:
        self._archive, self._players, self._daily = archive, players, daily
        self._hook = Hook("on_round_end", on_round_end, HOOK_SECONDS) if on_round_end else None

    async def report(self, room: str, mark: bytes) -> None:
        """The `Work` for a room's mark."""
        report = read_report(mark)
        work = [self._daily.withdraw(room, report.lineup)] if report.lineup else []
        for record in report.ended:
            work += [self._daily.finish(room, record), self._add_games(room, record)]
        with self._players.expecting(
            id for each in report.ended for id in each.identities.values()
        ):
            failures = await _failures(work)
        failures += await _failures(self._call_hook(room, record) for record in report.ended)
        for failure in failures:
            if not (isinstance(failure, Refusal) and failure.code == "no_round"):
                raise failure
            logger.error("A round cannot be reported, as its room has lost it or been deleted.")

    async def _add_games(self, room: str, record: RoundRecord) -> None:
        async def add(id: IdentityId, ended: EndedRound, tally: Tally) -> None:
            game, achieved = game_of(room, record, ended, tally)
            with suppress(NoPlayer):
                await self._players.add_games(id, [game], achieved)

        if record.identities:
            ended = (await self._archive.summarize(room, record)).ended
            # Someone who has had several seats is known by the one that did the most.
            by_moves = sorted(ended.players, key=lambda tally: tally.moves)
            own = {record.identities.get(tally.id): tally for tally in by_moves}
            adding = (add(id, ended, tally) for id, tally in own.items() if id is not None)
            for failure in await _failures(adding):
                raise failure

    async def _call_hook(self, room: str, record: RoundRecord) -> None:
        if self._hook:
            ended = await self._archive.ended_round(room, record)
            try:
                await self._hook.call(
                    room, summary_for_site(result_id(room, record), ended, record)
                )
            except HookFailed:
                raise TryLater from None


async def _failures(work: Iterable[Awaitable[None]]) -> list[BaseException]:
    """One that fails holds up no other."""
    return list(filter(None, await asyncio.gather(*work, return_exceptions=True)))
