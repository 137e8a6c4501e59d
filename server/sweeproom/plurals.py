"""Numbers in messages."""


def counted(number: int, noun: str) -> str:
    """`1 row`, `2 rows`, `1,000,000 cells`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
