"""Clears a world through its socket, holding it to its guarantee. It uses none of Sweeproom."""

import json
from collections import Counter, defaultdict
from random import Random

from websockets.sync.client import connect

from tests.support.logician import Logician

AT_ONCE = 6  # sectors, whose moves are sent together
PATIENCE = 60


def sector_of(cell):
    return cell[0] // 16, cell[1] // 16


def clear_outwards(ws_url, sectors, seed):
    """Clear so many sectors, each drawn at random from those beside a cleared one."""
    with connect(f"{ws_url}?batch=1", proxy=None, compression=None, max_queue=None) as socket:
        pioneer = Pioneer(socket, Random(seed))
        pioneer.ask([{"type": "view", "row": -128, "col": -128, "rows": 256, "cols": 256}])
        while len(pioneer.cleared) < sectors:
            pioneer.advance()
    return pioneer


class Pioneer:
    """The world's only player, so the replies to its moves tell it everything."""

    def __init__(self, socket, random):
        self.socket, self.random = socket, random
        self.logician = Logician()
        self.shown = {}
        self.safe = defaultdict(set)  # by sector: proved safe, and not yet open
        self.cleared = set()
        self.guaranteed = {(0, 0)}  # and not yet cleared
        self.working = set()
        self.moves = 0

    @property
    def faces(self):
        return Counter(self.shown.values())

    def advance(self):
        self.working -= self.cleared
        waiting = sorted(self.guaranteed - self.working)
        wanted = min(AT_ONCE - len(self.working), len(waiting))
        self.working.update(self.random.sample(waiting, wanted))
        for cell in self.logician.think():
            if not self.logician.is_mine[cell]:
                self.safe[sector_of(cell)].add(cell)

        moves = []
        for sector in sorted(self.working):
            cells = sorted(cell for cell in self.safe.pop(sector, ()) if cell not in self.shown)
            assert cells, f"Sector {sector} needs a guess:\n{self.picture(sector)}"
            moves += [{"type": "reveal", "row": row, "col": col} for row, col in cells]
        self.moves += len(moves)
        self.ask(moves)

    def ask(self, messages):
        for id, message in enumerate(messages):
            self.socket.send(json.dumps({**message, "id": id}))
        unanswered, more = len(messages), False
        while unanswered or more:
            for message in json.loads(self.socket.recv(PATIENCE)):
                assert message["type"] != "error", message
                unanswered -= "id" in message
                more = message.get("more", False)
                self.hear(message)

    def hear(self, message):
        for row, left, faces in message.get("cells", ()):
            for col, face in enumerate(faces, left):
                self.see((row, col), face)
        for row, col in message.get("cleared", ()):
            self.cleared.add((row, col))
            self.guaranteed |= {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
            self.guaranteed -= self.cleared

    def see(self, cell, face):
        assert face != "X", f"{cell} was a mine:\n{self.picture(sector_of(cell))}"
        if cell in self.shown:
            assert self.shown[cell] == face, f"{cell} has changed"
            return
        self.shown[cell] = face
        if face == "F":
            self.logician.learn(cell, True)
        else:
            self.logician.read(cell, int(face))

    def picture(self, sector):
        rows, cols = (range(16 * at - 2, 16 * at + 18) for at in sector)
        return "\n".join("".join(self.shown.get((r, c), ".") for c in cols) for r in rows)
