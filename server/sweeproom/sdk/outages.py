"""Telling a bot's owner when it has no server."""

import math
from collections.abc import Callable
from typing import Any

from sweeproom.sdk.client import Client


async def report_outages(seat: Client[Any], report: Callable[[str], None]) -> None:
    while True:
        await seat.wait_until(lambda: seat.connection_error, math.inf)
        report("The server is not answering. Trying again until it is back.")
        await seat.wait_until(lambda: seat.connected, math.inf)
        report("The server is back.")
