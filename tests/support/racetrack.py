"""An offline room that is set up for a race, with a clock that the test moves."""

from msgspec import to_builtins

from sweeproom.modes.race import ranks
from sweeproom.rooms.requests import Due
from tests.support.hosted import HostedRoom, Person
from tests.support.races import SEEDED, safe_cells


class Racetrack(HostedRoom):
    def __init__(self, players=2, options=None, **settings):
        settings = SEEDED | settings
        super().__init__(None, settings, **options or {})
        self.players = [self.connect(Person(token=self.token), "Ada")]
        self.players += [self.connect(Person(), f"Racer {n + 2}") for n in range(players - 1)]

    @property
    def race(self):
        return to_builtins(ranks.standings(self.state))

    @property
    def series(self):
        return self.race["series"]

    def wait(self, seconds):
        """As a room does, it takes a turn only when its mode says that one is due."""
        end = self.now + round(seconds * 1000)
        while (at := self._due_at()) is not None and at <= end:
            self.now = max(self.now, at)
            self.turn(Due())
            assert self._due_at() != at
        self.now = end

    def open(self):
        assert self.players[0].ask("start")["phase"] == "countdown"
        self.wait(3)
        return self.players

    def dig(self, player, cells=None):
        """So many safe cells, or all."""
        layout, team = self.state.round.minefield.layout(), self.state.race.team_of[player.id]
        for _ in range(self.state.setup.cells if cells is None else cells):
            if safe := safe_cells(layout, self.state.race.teams[team].game.view):
                player.reveal(*safe[0])

    def blow_up(self, player):
        row, col = divmod("".join(self.state.round.minefield.layout()).index("M"), 6)
        player.reveal(row, col)

    def finish_in_order(self, *players):
        for player in players:
            self.wait(1)
            self.dig(player)

    def _due_at(self):
        return self.boards.modes[self.state.mode].due_at(self.state, self.presence)
