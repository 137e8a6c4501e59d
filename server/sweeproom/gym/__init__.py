"""A Gymnasium environment. Importing this registers it as `Minesweeper-v0`."""

try:
    import gymnasium
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        'This needs Gymnasium. Run `pip install ".[gym]"` in a clone of Sweeproom.',
        name=missing.name,
    ) from None

from sweeproom.gym.env import HIDDEN, MINE, MinesweeperEnv

__all__ = ["HIDDEN", "MINE", "MinesweeperEnv"]

gymnasium.register("Minesweeper-v0", entry_point="sweeproom.gym:MinesweeperEnv")
