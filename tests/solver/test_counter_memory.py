import gc
import tracemalloc

import pytest

from sweeproom.solver import parts
from sweeproom.solver.position import Position
from sweeproom.solver.rules import apply_singles


def strip(length, shift):
    """One part, with `length` numbers. Each shift makes it a new one."""
    numbers = "H" * (shift + 1) + "2" * length + "H"
    position = Position(["H" * len(numbers), numbers, "H" * len(numbers)], None)
    apply_singles(position)
    return position


@pytest.mark.parametrize("length", [3, 40])
@pytest.mark.slow
def test_remembered_parts_are_bounded_in_bytes(monkeypatch, length):
    monkeypatch.setattr(parts, "KEPT_BYTES", most := 50_000)
    counter = parts.Counter()
    positions = [strip(length, shift) for shift in range(60)]
    tracemalloc.start()
    try:
        for position in positions:
            assert counter.parts(position)[0]
        gc.collect()
        with_counter, size = tracemalloc.get_traced_memory()[0], counter.size
        del counter
        gc.collect()
        freed = with_counter - tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert 0 < freed <= size < 2 * most
