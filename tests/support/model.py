"""The rules once more, cell by cell and sharing no code with the engine."""


class Model:
    def __init__(self, board, lives=1):
        self.rows, self.cols = len(board), len(board[0])
        self.cells = {(r, c): "H" for r in range(self.rows) for c in range(self.cols)}
        self.mines = {(r, c) for r, c in self.cells if board[r][c] == "M"}
        self.lives = lives
        self.status = "ready"

    @property
    def view(self):
        return ["".join(self.cells[r, c] for c in range(self.cols)) for r in range(self.rows)]

    @property
    def flags(self):
        return sum(cell == "F" for cell in self.cells.values())

    @property
    def left(self):
        return sum(at not in self.mines and not cell.isdigit() for at, cell in self.cells.items())

    def neighbours(self, row, col):
        near = [(row + r, col + c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
        return [at for at in near if at in self.cells]

    def flag(self, row, col, on=True):
        if self.cells[row, col] in "HF":
            self.cells[row, col] = "F" if on else "H"

    def reveal(self, row, col):
        self._open([(row, col)])

    def chord(self, row, col):
        near = self.neighbours(row, col)
        if self.cells[row, col] == str(sum(self.cells[at] in "FX" for at in near)):
            self._open(near)

    def _open(self, targets):
        todo = [at for at in targets if self.cells[at] == "H"]
        if not todo:
            return
        hit = any(at in self.mines for at in todo)
        while todo:
            at = todo.pop()
            if self.cells[at] != "H":
                continue
            count = sum(near in self.mines for near in self.neighbours(*at))
            self.cells[at] = "X" if at in self.mines else str(count)
            if self.cells[at] == "0":
                todo += self.neighbours(*at)

        if hit and self.lives is not None:
            self.lives -= 1
        self.status = "lost" if self.lives == 0 else "playing" if self.left else "won"
        for at, cell in self.cells.items():
            if self.status != "playing" and cell == "H" and at in self.mines:
                self.cells[at] = "M" if self.status == "lost" else "F"
            elif self.status == "lost" and cell == "F" and at not in self.mines:
                self.cells[at] = "W"


def random_board(random, rows, cols, density):
    board = [["M" if random.random() < density else "H" for _ in range(cols)] for _ in range(rows)]
    board[random.randrange(rows)][random.randrange(cols)] = "H"
    return ["".join(line) for line in board]


def maze(rows, cols):
    """One corridor, winding up and down from the left to the right."""
    board = [["H"] * cols for _ in range(rows)]
    for turn, col in enumerate(range(3, cols - 3, 4)):
        for row in range(3, rows) if turn % 2 else range(rows - 3):
            board[row][col] = "M"
    return ["".join(line) for line in board]
