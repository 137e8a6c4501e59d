"""Going over an ended round's events: its layout, its final figures, and who did what."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sweeproom.modes.rounds import views
from sweeproom.modes.rounds.events import Began, Ended, Hinted, Laid, Moved, Opened, Raced, Started
from sweeproom.modes.rounds.history.flag_tally import FlagTally
from sweeproom.modes.rounds.history.round_log import events_of, no_round
from sweeproom.modes.rounds.state import RoundRecord, RoundsState
from sweeproom.protocol.race import Standing
from sweeproom.protocol.replies import EndedRound, MineHit, Tally
from sweeproom.rules.board import grid
from sweeproom.rules.board.bbbv import bbbv_by_row, without
from sweeproom.rules.board.grid import EXPLODED, FLAG, Cell, Run
from sweeproom.rules.board.round import Round
from sweeproom.solver.post_mortem import UNEXAMINED, Hits, Verdict, wrong_flag
from sweeproom.store.interface import Record

MOST_HITS = 1000  # in a post-mortem

# What Python takes for each, at most, besides the cells themselves.
_SUMMARY_BYTES, _ROW_BYTES, _RUN_BYTES, _STRUCT_BYTES = 2000, 70, 200, 600


class Summary(NamedTuple):
    ended: EndedRound
    unexamined: list[Hits]  # for the solver, by board: each hit whose cause is still `unknown`

    def with_verdicts(self, verdicts: Sequence[Verdict]) -> "Summary":
        unused = iter(verdicts)
        hits = [
            replace(hit, **next(unused)._asdict()) if hit.cause == UNEXAMINED.cause else hit
            for hit in self.ended.post_mortem
        ]
        return Summary(replace(self.ended, post_mortem=hits), [])

    def size(self) -> int:
        """The bytes of memory that it holds, or a little more."""
        ended = self.ended
        return (
            _SUMMARY_BYTES
            + ended.rows * (ended.cols + _ROW_BYTES)
            + (len(ended.cells) * _RUN_BYTES + ended.rows * ended.cols if ended.cells else 0)
            + len(ended.players) * _STRUCT_BYTES
            + (len(ended.post_mortem) + len(ended.standings or ())) * 2 * _STRUCT_BYTES
            + sum(hits.size for hits in self.unexamined)
        )


class _Board:
    """One team's, or the only one, as its moves are gone over."""

    def __init__(self, game: Round, seq: int, seats: Iterable[str], team: str | None) -> None:
        self.game, self.seq, self.team = game, seq, team
        self.flags = FlagTally(seats, game.cols)
        self.hits: list[MineHit] = []
        self.unexamined = Hits(game.rows, game.cols)


class Summarizer:
    """Fed the round's entries in order, and then finished. Both yield after each small step."""

    summary: Summary
    _state: RoundsState
    _opened_at_start: list[Run]
    _free: list[Run]  # those, and a race's opening
    _start: Cell | None  # a cell that is safe to open first
    _boards: dict[str | None, _Board]  # by team, the best first

    def __init__(self, record: RoundRecord) -> None:
        self._hits = 0
        self._record = record
        self._standings: list[Standing] | None = None
        self._tallies = {
            id: Tally(id, *mover, 0, 0, 0, 0, 0) for id, mover in record.movers.items()
        }

    def feed(self, entries: Sequence[Record]) -> Iterator[None]:
        for entry in entries:
            for event in events_of(self._record, entry):
                yield
                if isinstance(event, Began):
                    self._begin(event, entry.head.number)
                elif isinstance(event, Laid | Started) and event.bitmap:
                    self._state.round.lay(event.bitmap)
                elif isinstance(event, Moved):
                    self._count(event)
                elif isinstance(event, Hinted):
                    self._tallies[event.cause.by].hints += 1
                elif isinstance(event, Opened):
                    yield from self._open(event)
                elif isinstance(event, Ended):
                    self._standings = event.standings

    def finish(self) -> Iterator[None]:
        state, minefield = self._state, self._state.round.minefield
        assert minefield, "a round that was played has been laid"
        boards = self._boards.values()
        for board in boards:
            yield from board.flags.count_into(self._tallies, minefield)
        bbbv = bbbv_left = yield from _bbbv(minefield.faces)
        if self._free:
            bbbv_left = yield from _bbbv(without(minefield.faces, self._free))
        state.record, state.round = self._record, next(iter(boards)).game
        fields = views.round_fields(state)
        fields["status"] = self._record.result
        self._place_players()
        ended = EndedRound(
            **fields,
            board=minefield.layout(),
            cells=self._opened_at_start,
            bbbv=bbbv,
            bbbv_left=bbbv_left,
            players=list(self._tallies.values()),
            post_mortem=[hit for board in boards for hit in board.hits],
            start=self._start,
            standings=self._standings,
            unranked=self._record.unranked,
        )
        self.summary = Summary(ended, [board.unexamined for board in boards if board.unexamined])

    def _place_players(self) -> None:
        for tally in self._tallies.values():
            tally.status = self._record.result if self._standings is None else "lost"
        for team in self._standings or ():
            for tally in filter(None, map(self._tallies.get, team.players)):
                tally.rank = team.rank
                if team.is_winner:
                    tally.status = "won"
                elif self._record.result == "abandoned" and team.status == "playing":
                    tally.status = "abandoned"

    def _begin(self, began: Began, entry: int) -> None:
        self._state = RoundsState.founded(began, entry)
        self._opened_at_start = self._free = began.cells
        self._start = began.setup.start
        board = _Board(self._state.round, began.seq, self._tallies, None)
        board.unexamined.open(began.cells)
        self._boards = {None: board}

    def _open(self, opened: Opened) -> Iterator[None]:
        """A race's opening is nobody's move."""
        self._start, self._boards = (opened.row, opened.col), {}
        self._free = [*self._free, *opened.outcome.cells]
        for team, seq in self._record.teams.items():
            board = _Board(self._state.round.copy(), seq + 1, self._tallies, team)
            board.game.apply(opened.outcome)
            board.unexamined.open(opened.outcome.cells)
            self._boards[team] = board
            yield

    def _count(self, move: Moved) -> None:
        board = self._boards.get(move.team if isinstance(move, Raced) else None)
        if board is None or move.seq != board.seq + 1:  # the store has lost a move
            raise no_round(self._record.number)
        board.seq = move.seq
        game, tally, cells = board.game, self._tallies[move.cause.by], move.outcome.cells
        if move.action == "flag" and cells[0][2] == FLAG:
            board.flags.add(move.cause.by, move.row, move.col)
        elif move.action == "flag":
            board.flags.remove(move.row, move.col)
        elif move.action == "reveal" and not (self._start or self._state.setup.given):
            self._start = (move.row, move.col)
        tally.moves += 1
        tally.opened += game.left - move.outcome.left
        for mine in grid.find(cells, EXPLODED):
            tally.mines_hit += 1
            if self._hits < MOST_HITS:
                self._note_hit(board, move, mine)
        game.apply(move.outcome)
        if move.action != "flag" and not game.over and self._hits < MOST_HITS:
            board.unexamined.open(cells)

    def _note_hit(self, board: _Board, move: Moved, mine: Cell) -> None:
        game = board.game
        assert game.minefield, "a round that was played has been laid"
        if not (verdict := wrong_flag(game.view, game.minefield.faces, mine)):
            board.unexamined.add(mine)
        why = (verdict or UNEXAMINED)._asdict()
        placer = board.flags.placer(verdict.cell) if verdict and verdict.cell else None
        hit = MineHit(move.seq, move.cause.by, *mine, **why, flagged_by=placer)
        board.hits.append(replace(hit, team=board.team) if board.team else hit)
        self._hits += 1


def _bbbv(faces: Iterable[str]) -> Generator[None, None, int]:
    total = 0
    for share in bbbv_by_row(faces):
        total += share
        yield
    return total
