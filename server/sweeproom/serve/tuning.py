"""Process-wide settings for `sweeproom serve`. An app inside someone else's process leaves them."""

import gc
import logging
import sys

from sweeproom.limits.connections import ConnectionLimits

logger = logging.getLogger("sweeproom")

_SPARE_FILES = 64


def tune_interpreter() -> None:
    # While the worker thread is busy, each hand-over of the GIL waits this long, and not 5 ms.
    sys.setswitchinterval(0.0005)
    # A full collection stops every room, so it should skip what start-up made.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)  # above what is in flight under load, which dies young anyway


def fit_open_files(connections: ConnectionLimits) -> None:
    """Raise the open-file limit to what the connection limits need, or else lower those to fit."""
    if sys.platform == "win32":
        return
    import resource

    wanted = connections.max_connections + connections.max_waiting + _SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    while files > soft:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
            soft = files
        except (OSError, ValueError):  # macOS has a lower ceiling than the one that it reports
            files //= 2
    if soft < wanted:
        connections.max_waiting = min(connections.max_waiting, soft // 4)
        connections.max_connections = min(
            connections.max_connections, soft - connections.max_waiting - _SPARE_FILES
        )
        logger.warning(
            "The open-file limit of %d leaves room for %d connections. `ulimit -Hn` raises it.",
            soft,
            connections.max_connections,
        )
