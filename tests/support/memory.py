"""Measuring what Python allocates."""

import gc
import tracemalloc
from contextlib import contextmanager


@contextmanager
def traced():
    """Gives a function for the bytes in use now, and at most so far."""

    def measure():
        gc.collect()
        return tracemalloc.get_traced_memory()

    tracemalloc.start()
    try:
        yield measure
    finally:
        tracemalloc.stop()


def held_by(files):
    """Inside `traced`: the bytes in use that were allocated in files that match this pattern."""
    snapshot = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, files)])
    return sum(trace.size for trace in snapshot.traces)
