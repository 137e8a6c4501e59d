"""Boards as observations, and cells as actions."""

from operator import index
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from sweeproom.gym.backends import Live, Offline, Sight
from sweeproom.rules.board import grid
from sweeproom.rules.board.round import OVER
from sweeproom.sdk.links import RoomLink

HIDDEN, MINE = 9, 10  # after the numbers

Cells = NDArray[np.int8]
Info = dict[str, Any]

# A flag is hidden like any other cell, as an agent that was trained offline has never met one.
_OBSERVED = grid.byte_table(
    {ord(face): chr(int(face)) for face in grid.NUMBERS}
    | {ord(grid.EXPLODED): chr(MINE), ord(grid.MINE): chr(MINE)},
    otherwise=chr(HIDDEN),
)
_IS_HIDDEN = grid.byte_table({ord(grid.HIDDEN): "\1"}, otherwise="\0")
_IS_FLAG = grid.byte_table({ord(grid.FLAG): "\1"}, otherwise="\0")


class MinesweeperEnv(gymnasium.Env[Cells, SupportsIndex]):
    """It takes the settings of a `Game`, or else a `link` with `wait` and `connect`'s options."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self, *, render_mode: str | None = None, link: RoomLink | str | None = None, **options: Any
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'`render_mode` must be "ansi", "human" or None, not {render_mode!r}.')
        self.render_mode = render_mode
        self._backend = Offline(**options) if link is None else Live(link, **options)
        self.room = self._backend.room if isinstance(self._backend, Live) else None
        self._size = rows, cols = self._backend.size
        self.observation_space = spaces.Box(0, MINE, self._size, np.int8)
        self.action_space = spaces.Discrete(rows * cols)
        self._sight: Sight | None = None
        self._wasted = 0

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Cells, Info]:
        super().reset(seed=seed)
        if options:
            raise ValueError("`reset` takes no options. Give settings to `gymnasium.make`.")
        self._wasted = 0
        if seed is None:
            seed = self.np_random.bit_generator.random_raw()
        return self._observe(self._backend.begin(seed))

    def step(self, action: SupportsIndex) -> tuple[Cells, float, bool, bool, Info]:
        seen, (rows, cols) = self._sight, self._size
        if seen is None or seen.status in OVER or seen.cut_short:
            raise gymnasium.error.ResetNeeded("No episode is in play. Call `reset` first.")
        cells = rows * cols
        if not 0 <= (cell := index(action)) < cells:
            raise ValueError(f"An action is row * {cols} + col, from 0 to {cells - 1}, not {cell}.")
        row, col = divmod(cell, cols)
        sight = self._backend.reveal(row, col, seen)

        # From the boards and not from the reply, which a dropped connection may lose.
        if seen.board[row][col] not in grid.HIDDEN + grid.FLAG:
            # Without a price and an end, an agent could stay safe by opening one cell for ever.
            self._wasted += 1
            reward = -1 / cells
        elif sight.board[row][col] == grid.EXPLODED:
            reward = -1.0
        else:
            reward = (seen.left - sight.left) / (cells - sight.mines)
        terminated = sight.status in OVER
        truncated = not terminated and (sight.cut_short or self._wasted >= cells)
        observation, info = self._observe(sight)
        return observation, reward, terminated, truncated, info

    def render(self) -> Any:
        if self._sight is None or self.render_mode is None:
            return None
        text = "\n".join(self._sight.board)
        return text if self.render_mode == "ansi" else print(text, end="\n\n")

    def close(self) -> None:
        self._backend.close()

    def _observe(self, sight: Sight) -> tuple[Cells, Info]:
        self._sight = sight
        faces = bytearray("".join(sight.board), "ascii")
        # Teammates' flags are left alone, unless a wrong one is all that stands before the win.
        only_flags = ord(grid.HIDDEN) not in faces and sight.status not in OVER
        info = {
            "action_mask": np.frombuffer(
                faces.translate(_IS_FLAG if only_flags else _IS_HIDDEN), np.int8
            ),
            "status": sight.status,
            "mines": sight.mines,
            "left": sight.left,
        }
        if self.render_mode == "human":
            self.render()
        return np.ndarray(self._size, np.int8, faces.translate(_OBSERVED)), info
