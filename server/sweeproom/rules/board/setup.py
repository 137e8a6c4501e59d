"""How each round of a room is set up, and which set-ups can be played."""

from msgspec import Struct
from msgspec.structs import replace

from sweeproom.phrases import Phrase, phrase
from sweeproom.plurals import counted
from sweeproom.refusal import Refusal
from sweeproom.rules.board import grid
from sweeproom.rules.board.flood import open_cells
from sweeproom.rules.board.grid import EXPLODED, HIDDEN, MINE, NUMBERS, Cell
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.random_mines import OPENING
from sweeproom.rules.board.round import Round

MAX_SIDE = 4096
MOST_SOLO = 100  # racers

# Rows, columns and mines.
PRESETS = {"beginner": (9, 9, 10), "intermediate": (16, 16, 40), "expert": (16, 30, 99)}

# For no-guess boards: up to so many cells, at most this many of each hundred may be mines.
NO_GUESS_LIMITS = ((2500, 40), (1_000_000, 25))


class SeriesSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """`races` is null for a ladder with no end.

    `pause` is the seconds until the next race starts by itself, or null if the host starts each.
    `final` is how many of the best teams play one more race, or 0.
    """

    races: int | None = 5
    pause: float | None = None
    final: int = 0


class Setup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Stored as it is, by field name."""

    rows: int
    cols: int
    mines: int
    given: list[str] | None = None  # rows of M, X, H and digits; None for a random board
    start: Cell | None = None
    lives: int | None = 1
    seed: str | None = None
    no_guess: bool = False
    hints: bool = True
    chosen_by: str | None = None  # the seat that chose the seed or the given board
    mode: str = "coop"
    # For a race. The times are in seconds.
    teams: int | None = None  # None if each player races alone
    countdown: float = 3
    freeze: float = 5
    time_limit: float | None = None
    cutoff: float | None = None  # what the others have, once a team has cleared its board
    open_view: bool = False
    series: SeriesSettings | None = None
    daily: str | None = None  # the day whose board this is. Then `seed` is the server's secret.
    practice: bool = False  # a win on the daily board will not enter its table
    attempt: str = ""  # tells one try at the daily board from all others, until it has opened

    @property
    def cells(self) -> int:
        return self.rows * self.cols

    def with_random_board(self) -> "Setup":
        """Of the same size and mines."""
        return replace(self, given=None, start=None, seed=None, chosen_by=None)

    @property
    def seeded(self) -> bool:
        """Whether someone chose a seed that counts. It does nothing to a given board."""
        return self.seed is not None and self.given is None and self.daily is None


def bad_setting(
    field: str | None, message: str, cause: Phrase | None, advice: str | None = None
) -> Refusal:
    """A page shows `message` to a player, so the names of fields belong in `advice`.

    `cause` is None only where no form of the page can send such settings.
    """
    return Refusal("bad_settings", message, *filter(None, [cause]), field=field, advice=advice)


def check_size(rows: int, cols: int, max_cells: int) -> None:
    size = f"The board is {_size(rows, cols)}"
    for field, side in (("rows", rows), ("cols", cols)):
        if not 1 <= side <= MAX_SIDE:
            raise bad_setting(
                field,
                f"{size}, but each side must be from 1 to {MAX_SIDE}.",
                phrase("settings_side", rows=rows, cols=cols, most=MAX_SIDE),
            )
    if rows * cols > max_cells:
        most = counted(max_cells, "cell")
        raise bad_setting(
            "rows",
            f"{size}, but this server allows at most {most}.",
            phrase("settings_cells", rows=rows, cols=cols, most=max_cells),
        )


def first_view(setup: Setup) -> list[str]:
    """What players see as a round begins. Refuses a set-up that cannot be played.

    A given board's numbers have been checked as it was read.
    """
    if setup.lives is not None and setup.lives < 1:
        raise bad_setting(
            "lives",
            "A team needs at least 1 life.",
            None,
            "Give `lives` as 1 or more, or null for unlimited.",
        )
    if setup.given is None:
        _check_random(setup)
        return grid.blank(setup.rows, setup.cols)

    if setup.no_guess:
        raise bad_setting(
            "no_guess",
            "A board of your own is played as it is, so it cannot be made no-guess.",
            None,
            "With a given `board`, leave `no_guess` out.",
        )
    minefield = Minefield.from_rows(setup.given)
    view = [line.replace(MINE, HIDDEN) for line in setup.given]
    if setup.start:
        _open_start(view, minefield, *setup.start)
    if not Round.begin(view, setup.mines, setup.lives).left:
        cause = " once its start is open" if setup.start else ""
        raise Refusal(
            "bad_board",
            f"The board has no safe cell left to open{cause}.",
            phrase("settings_all_open"),
        )
    return view


def _size(rows: int, cols: int) -> str:
    return f"{counted(rows, 'row')} by {counted(cols, 'column')}"


def _check_random(setup: Setup) -> None:
    size = _size(setup.rows, setup.cols)
    most = setup.rows * setup.cols - OPENING
    if most < 1:
        raise bad_setting(
            "rows",
            f"A random board needs more than {OPENING} cells, but this one is {size}.",
            phrase("settings_small", cells=OPENING),
        )
    if not 1 <= setup.mines <= most:
        allowed = f"from 1 to {most:,} mines" if most > 1 else "exactly 1 mine"
        raise bad_setting(
            "mines",
            f"A board of {size} takes {allowed}, not {setup.mines:,}: "
            f"the opening keeps {OPENING} cells clear.",
            phrase("settings_mines", most=most, cells=OPENING),
        )
    if setup.start:
        raise bad_setting(
            "start",
            "A random board starts wherever it is first opened, so its start cannot be set.",
            None,
            "`start` goes with a given `board`; leave it out here.",
        )
    if setup.no_guess:
        _check_no_guess(setup)


def _check_no_guess(setup: Setup) -> None:
    for cells, percent in NO_GUESS_LIMITS:
        if setup.cells <= cells:
            if setup.mines > (most := setup.cells * percent // 100):
                raise bad_setting(
                    "mines",
                    f"A no-guess board of {_size(setup.rows, setup.cols)} takes at most {most:,} "
                    f"mines ({percent}%), not {setup.mines:,}. Use fewer, or allow guesses.",
                    phrase("settings_no_guess_mines", most=most, share=percent / 100),
                )
            return
    raise bad_setting(
        "rows",
        f"A no-guess board has at most {cells:,} cells. Make it smaller, or allow guesses.",
        phrase("settings_no_guess_cells", most=cells),
    )


def _open_start(view: list[str], minefield: Minefield, row: int, col: int) -> None:
    if not (0 <= row < minefield.rows and 0 <= col < minefield.cols):
        size = _size(minefield.rows, minefield.cols)
        raise bad_setting(
            "start",
            f"The start is off a board of {size}.",
            None,
            f"`start` is [{row}, {col}]: a row and a column, each counted from 0.",
        )
    if minefield.faces[row][col] == EXPLODED:
        raise bad_setting(
            "start",
            "The start is a mine. Choose a safe cell.",
            phrase("settings_start_mine"),
            f"`start` is [{row}, {col}].",
        )
    if view[row][col] not in NUMBERS:
        grid.paint(view, open_cells(minefield, view, [(row, col)]))
