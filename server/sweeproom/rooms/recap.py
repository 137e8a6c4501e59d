"""Going over an ended round's events: its layout, its final figures, and who did what."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from sweeproom.game import grid
from sweeproom.game.bbbv import bbbv
from sweeproom.game.grid import EXPLODED, FLAG, Cell, Run
from sweeproom.protocol.outgoing import EndedRound, MineHit, Tally
from sweeproom.rooms import records, views
from sweeproom.rooms.events import Began, Event, Hinted, Laid, Moved
from sweeproom.rooms.state import Chapter, RoomState
from sweeproom.solver.post_mortem import UNEXAMINED, Verdict, wrong_flag
from sweeproom.store.interface import Record

MOST_HITS = 1000  # in a post-mortem


def events_of(chapter: Chapter, entry: Record) -> Iterator[Event]:
    """The round's own events. Its first and last entries may hold other rounds' too."""
    inside = entry.head.number > chapter.first_entry
    for event in records.read_entry(entry.data):
        if isinstance(event, Began):
            inside = event.round == chapter.number
        if inside:
            yield event


class Recap:
    """Fed the round's entries in order, and then finished."""

    summary: EndedRound
    _state: RoomState
    _opened_at_start: list[Run]

    def __init__(self, chapter: Chapter) -> None:
        self._start: Cell | None = None  # a cell that is safe to open first
        self.last_seq = chapter.first_seq
        self.bookmarks: list[tuple[int, int]] = []  # a seq, and the entry to read on from
        # For the solver: a place in the post-mortem, and the view before that move.
        self.unexamined: dict[int, tuple[list[str], Cell]] = {}
        self._hits: list[MineHit] = []
        self._chapter = chapter
        self._flagged: dict[str, set[Cell]] = defaultdict(set)
        self._last_flagger: dict[Cell, str] = {}
        self._tallies = {
            id: Tally(id, *mover, 0, 0, 0, 0, 0) for id, mover in chapter.movers.items()
        }

    def feed(self, entries: Sequence[Record]) -> None:
        self.bookmarks.append((self.last_seq, entries[0].head.number))
        for entry in entries:
            for event in events_of(self._chapter, entry):
                if isinstance(event, Began):
                    self._state = RoomState.founded(event, entry.head.number)
                    self._opened_at_start, self._start = event.cells, event.setup.start
                elif isinstance(event, Laid):
                    self._state.round.lay(event.bitmap)
                elif isinstance(event, Moved):
                    self._count(event)
                elif isinstance(event, Hinted):
                    self._tallies[event.cause.by].hints += 1

    def finish(self) -> None:
        state, minefield = self._state, self._state.round.minefield
        assert minefield, "a round that was played has been laid"
        for seat, cells in self._flagged.items():
            wrong = sum(minefield.faces[row][col] != EXPLODED for row, col in cells)
            self._tallies[seat].flags, self._tallies[seat].wrong_flags = len(cells), wrong
        state.chapter = self._chapter
        fields = views.round_fields(state)
        fields["status"] = self._chapter.result
        self.summary = EndedRound(
            **fields,
            board=minefield.layout(),
            cells=self._opened_at_start,
            bbbv=bbbv(minefield),
            players=list(self._tallies.values()),
            post_mortem=self._hits,
            start=self._start,
        )
        del self._state, self._flagged, self._last_flagger

    def conclude(self, verdicts: Sequence[Verdict]) -> None:
        for place, verdict in zip(self.unexamined, verdicts, strict=True):
            self._hits[place] = replace(self._hits[place], **verdict._asdict())
        self.unexamined = {}

    def _count(self, move: Moved) -> None:
        game, tally = self._state.round, self._tallies[move.cause.by]
        if move.action == "flag" and move.outcome.cells[0][2] == FLAG:
            self._flagged[move.cause.by].add((move.row, move.col))
            self._last_flagger[move.row, move.col] = move.cause.by
        elif move.action == "reveal" and not (self._start or self._state.setup.given):
            self._start = (move.row, move.col)
        tally.opened += game.left - move.outcome.left
        for mine in grid.find(move.outcome.cells, EXPLODED):
            tally.mines_hit += 1
            if len(self._hits) < MOST_HITS:
                self._note_hit(move, mine)
        game.apply(move.outcome)
        self.last_seq = move.seq

    def _note_hit(self, move: Moved, mine: Cell) -> None:
        game = self._state.round
        assert game.minefield, "a round that was played has been laid"
        if not (verdict := wrong_flag(game.view, game.minefield.faces, mine)):
            self.unexamined[len(self._hits)] = (game.view.copy(), mine)
        why = (verdict or UNEXAMINED)._asdict()
        flagger = self._last_flagger[verdict.cell] if verdict and verdict.cell else None
        self._hits.append(MineHit(move.seq, move.cause.by, *mine, **why, flagged_by=flagger))
