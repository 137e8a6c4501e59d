"""The rules of Minesweeper: no I/O, no clock and no global randomness."""
