"""The last warnings of the server's log, for the operator's page."""

import logging
from collections import deque

from sweeproom import clock
from sweeproom.protocol.admin import LogLine

_KEPT = 50


class RecentWarnings(logging.Filter):
    """A filter, as a handler would stop Python from printing them when no other is set up."""

    def __init__(self) -> None:
        self.lines = deque[LogLine](maxlen=_KEPT)

    def open(self) -> None:
        logging.getLogger("sweeproom").addFilter(self)

    def close(self) -> None:
        logging.getLogger("sweeproom").removeFilter(self)

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING:
            self.lines.append(LogLine(clock.now(), record.getMessage()))
        return True
