"""A plain solver for a board with no edge. It imports nothing of Sweeproom, and never guesses."""

from itertools import product

STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def neighbours(cell):
    return [(cell[0] + r, cell[1] + c) for r, c in STEPS]


def cells_of(sector):
    return list(product(*(range(16 * at, 16 * at + 16) for at in sector)))


class Logician:
    """Is told numbers and mines, and counts. What it proves goes into `is_mine`."""

    def __init__(self):
        self.is_mine = {}
        self.clues = {}  # number -> [its undecided neighbours, the mines among them]
        self.touching = {}  # undecided cell -> the numbers beside it
        self.changed = set()

    def learn(self, cell, is_mine):
        if cell in self.is_mine:
            assert self.is_mine[cell] == is_mine, f"{cell} contradicts the numbers"
            return
        self.is_mine[cell] = is_mine
        for number in self.touching.pop(cell, ()):
            clue = self.clues[number]
            clue[0].remove(cell)
            clue[1] -= is_mine
            self.changed.add(number)

    def read(self, cell, number):
        self.learn(cell, False)
        undecided = set()
        for other in neighbours(cell):
            if other in self.is_mine:
                number -= self.is_mine[other]
            else:
                undecided.add(other)
                self.touching.setdefault(other, []).append(cell)
        self.clues[cell] = [undecided, number]
        self.changed.add(cell)

    def think(self):
        """All cells that are newly proved, safe or not."""
        proved = []
        while self.changed:
            number = self.changed.pop()
            mines, safe = self.conclude(number)
            for cell in [*mines, *safe]:
                self.learn(cell, cell in mines)
                proved.append(cell)
                self.changed.add(number)
        return proved

    def conclude(self, number):
        cells, mines = self.clues[number]
        assert 0 <= mines <= len(cells), f"the number at {number} is wrong"
        if mines == 0:
            return set(), set(cells)
        if mines == len(cells):
            return set(cells), set()
        for other in {other for cell in cells for other in self.touching[cell]}:
            theirs, their_mines = self.clues[other]
            if theirs != cells:
                if mines - their_mines == len(cells - theirs):
                    return cells - theirs, theirs - cells
                if their_mines - mines == len(theirs - cells):
                    return theirs - cells, cells - theirs
        return set(), set()
