"""Sizes as people read them."""

from sweeproom.options import KIB, MIB

_UNITS = {"GiB": KIB * MIB, "MiB": MIB, "KiB": KIB}


def readable_size(size: int) -> str:
    """Rounded down, so that whatever keeps to a limit as it is shown also keeps to the limit."""
    for name, unit in _UNITS.items():
        if size >= unit:
            return f"{size * 10 // unit / 10:g} {name}"
    return f"{size} bytes"
