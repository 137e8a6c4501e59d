"""Going over an ended round's events: its layout, its final figures, and who did what."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sweeproom.game import grid
from sweeproom.game.bbbv import bbbv_by_row
from sweeproom.game.grid import EXPLODED, FLAG, Cell, Run
from sweeproom.protocol.outgoing import EndedRound, MineHit, Tally
from sweeproom.rooms.history.flag_tally import FlagTally
from sweeproom.rooms.history.round_log import events_of, no_round
from sweeproom.rooms.model import views
from sweeproom.rooms.model.events import Began, Hinted, Laid, Moved
from sweeproom.rooms.model.state import RoomState, RoundRecord
from sweeproom.solver.post_mortem import UNEXAMINED, Hits, Verdict, wrong_flag
from sweeproom.store.interface import Record

MOST_HITS = 1000  # in a post-mortem

# What Python takes for each, at most, besides the cells themselves.
_SUMMARY_BYTES, _ROW_BYTES, _RUN_BYTES, _STRUCT_BYTES = 2000, 70, 200, 600


class Summary(NamedTuple):
    ended: EndedRound
    unexamined: Hits | None  # for the solver: each hit whose cause is still `unknown`

    def with_verdicts(self, verdicts: Sequence[Verdict]) -> "Summary":
        unused = iter(verdicts)
        hits = [
            replace(hit, **next(unused)._asdict()) if hit.cause == UNEXAMINED.cause else hit
            for hit in self.ended.post_mortem
        ]
        return Summary(replace(self.ended, post_mortem=hits), None)

    def size(self) -> int:
        """The bytes of memory that it holds, or a little more."""
        ended = self.ended
        return (
            _SUMMARY_BYTES
            + ended.rows * (ended.cols + _ROW_BYTES)
            + (len(ended.cells) * _RUN_BYTES + ended.rows * ended.cols if ended.cells else 0)
            + (len(ended.players) + len(ended.post_mortem)) * _STRUCT_BYTES
            + (self.unexamined.size if self.unexamined else 0)
        )


class Summarizer:
    """Fed the round's entries in order, and then finished. Both yield after each small step."""

    summary: Summary
    _state: RoomState
    _opened_at_start: list[Run]
    _start: Cell | None  # a cell that is safe to open first
    _flags: FlagTally
    _unexamined: Hits

    def __init__(self, record: RoundRecord) -> None:
        self._hits: list[MineHit] = []
        self._record = record
        self._tallies = {
            id: Tally(id, *mover, 0, 0, 0, 0, 0) for id, mover in record.movers.items()
        }

    def feed(self, entries: Sequence[Record]) -> Iterator[None]:
        for entry in entries:
            for event in events_of(self._record, entry):
                yield
                if isinstance(event, Began):
                    self._begin(event, entry.head.number)
                elif isinstance(event, Laid):
                    self._state.round.lay(event.bitmap)
                elif isinstance(event, Moved):
                    if event.seq != self._state.seq + 1:  # the store has lost a move
                        raise no_round(self._record.number)
                    self._state.seq = event.seq
                    self._count(event)
                elif isinstance(event, Hinted):
                    self._tallies[event.cause.by].hints += 1

    def finish(self) -> Iterator[None]:
        state, minefield = self._state, self._state.round.minefield
        assert minefield, "a round that was played has been laid"
        for seat, tally in self._tallies.items():
            tally.flags, tally.wrong_flags = self._flags.count(seat, minefield)
            yield
        bbbv = 0
        for share in bbbv_by_row(minefield):
            bbbv += share
            yield
        state.record = self._record
        fields = views.round_fields(state)
        fields["status"] = self._record.result
        ended = EndedRound(
            **fields,
            board=minefield.layout(),
            cells=self._opened_at_start,
            bbbv=bbbv,
            players=list(self._tallies.values()),
            post_mortem=self._hits,
            start=self._start,
        )
        self.summary = Summary(ended, self._unexamined or None)

    def _begin(self, began: Began, entry: int) -> None:
        self._state = RoomState.founded(began, entry)
        self._opened_at_start, self._start = began.cells, began.setup.start
        self._flags = FlagTally(self._tallies, began.setup.cols)
        self._unexamined = Hits(began.setup.rows, began.setup.cols)
        self._unexamined.open(began.cells)

    def _count(self, move: Moved) -> None:
        game, tally, cells = self._state.round, self._tallies[move.cause.by], move.outcome.cells
        if move.action == "flag" and cells[0][2] == FLAG:
            self._flags.add(move.cause.by, move.row, move.col)
        elif move.action == "reveal" and not (self._start or self._state.setup.given):
            self._start = (move.row, move.col)
        tally.moves += 1
        tally.opened += game.left - move.outcome.left
        for mine in grid.find(cells, EXPLODED):
            tally.mines_hit += 1
            if len(self._hits) < MOST_HITS:
                self._note_hit(move, mine)
        game.apply(move.outcome)
        if move.action != "flag" and not game.over and len(self._hits) < MOST_HITS:
            self._unexamined.open(cells)

    def _note_hit(self, move: Moved, mine: Cell) -> None:
        game = self._state.round
        assert game.minefield, "a round that was played has been laid"
        if not (verdict := wrong_flag(game.view, game.minefield.faces, mine)):
            self._unexamined.add(mine)
        why = (verdict or UNEXAMINED)._asdict()
        placer = self._flags.placer(verdict.cell) if verdict and verdict.cell else None
        self._hits.append(MineHit(move.seq, move.cause.by, *mine, **why, flagged_by=placer))
