"""Reading a room's ended rounds."""

import asyncio

from sweeproom import errors, events
from sweeproom.protocol.replies import MovesPage, RoundList
from sweeproom.sdk.hosting import given
from sweeproom.sdk.mirror import Mirror
from sweeproom.sdk.session import Session

_PAGE = 1000


class History(Session, Mirror):
    """Where `round` is left out, it is the last one that ended."""

    async def ended_rounds(self) -> list[events.ListedRound]:
        """Those that the server still keeps, oldest first."""
        return (await self._get(("rounds",), RoundList)).rounds

    async def summary(self, round: int | None = None) -> events.EndedRound:
        """A round's mines, what each player did, and why each mine went off."""
        return await self._get(("rounds", await self._number(round)), events.EndedRound)

    async def moves(
        self, round: int | None = None, *, team: str | None = None
    ) -> list[events.Update]:
        """All of a round's moves, in order. Of a race, one `team`'s: by default the best's."""
        path = ("rounds", await self._number(round), "moves")
        moves: list[events.Update] = []
        after: int | None = 0
        while after is not None:
            try:
                page = await self._get(
                    path, MovesPage, after=after, limit=_PAGE, **given(team=team)
                )
            except errors.RateLimited as error:
                # Starting again would meet the same limit at the same page.
                if not moves or not error.retry_after or error.retry_after > self._timeout:
                    raise
                await asyncio.sleep(error.retry_after)
            else:
                moves += page.moves
                after = page.next
        return moves

    async def board_file(
        self, round: int | None = None, format: str = "rows", *, opened: bool = False
    ) -> bytes:
        """A round's board as a file. With `opened`, it begins as the round did."""
        path = ("rounds", await self._number(round), "board")
        return await self._get(path, bytes, format=format, opened=int(opened))

    async def _number(self, round: int | None) -> int:
        if round is not None:
            return round
        if self.over and self._phase in (None, "over"):
            return self.round
        try:
            ended = await self.ended_rounds()
        except errors.Refused as error:
            if error.code == "not_found":  # an earlier server has no list
                return max(self.round - 1, 1)
            raise
        if not ended:
            raise errors.NoRound("no_round", "No round has ended in this room yet.")
        return ended[-1].round
