"""What is checked as a Redis store opens: whether it can be used, and whether it may lose rooms."""

import logging
import re
from collections.abc import Iterator

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ResponseError

from sweeproom.store.interface import StoreError
from sweeproom.store.redis.address import Address, command, pairs

logger = logging.getLogger("sweeproom")

_TURN_ON_THE_LOG = (
    "Set `appendonly yes` while it runs, because a restart with that newly in its config file "
    "starts it empty. Run `CONFIG SET appendonly yes appendfsync always`, wait until "
    "`INFO persistence` shows aof_rewrite_in_progress:0, aof_rewrite_scheduled:0 and "
    "aof_last_bgrewrite_status:ok, and then run `CONFIG REWRITE`."
)


async def inspect(address: Address, connection: AbstractConnection, only_to_read: bool) -> None:
    settings = await _settings(connection)
    if int(settings.get("redis_version", "7").partition(".")[0]) < 7:
        raise StoreError(f"The store {address} is older than Redis 7. Upgrade it, or use Valkey.")
    if settings.get("cluster_enabled") == "1":
        raise StoreError(f"The store {address} is a Redis Cluster. Name a standalone server.")
    if only_to_read:
        return
    for risk in _risks(settings):
        logger.warning("The store %s %s", address, risk)


async def _settings(connection: AbstractConnection) -> dict[str, str]:
    """Those that can be read. Hosted servers often forbid CONFIG, and an ACL may forbid INFO."""
    settings: dict[str, str] = {}
    try:
        info = await command(connection, "INFO")
        settings.update(re.findall(r"(\w+):(.*)\r", info.decode(errors="replace")))
        config = await command(connection, "CONFIG", "GET", "*appendfsync*")
        settings.update((name.decode(), value.decode()) for name, value in pairs(config))
    except ResponseError:
        pass
    return settings


def _risks(settings: dict[str, str]) -> Iterator[str]:
    if settings.get("aof_enabled") == "0":
        yield f"loses rooms when it restarts. {_TURN_ON_THE_LOG}"
    elif "appendfsync" not in settings:
        yield (
            "hides its settings. Check for `appendonly yes` and `appendfsync always`. If it lacks "
            "the first, see docs/cluster.md: adding it to the config file can start Redis empty."
        )
    elif settings["appendfsync"] != "always":
        yield "can lose its last moves in a crash. Set `appendfsync always`."
    elif settings.get("no-appendfsync-on-rewrite") == "yes":
        yield "can lose its last moves in a crash. Set `no-appendfsync-on-rewrite no`."
    # Rooms have no expiry time in Redis, so the volatile policies spare them.
    if settings.get("maxmemory_policy", "").startswith("allkeys"):
        yield "evicts rooms when it is full. Set `maxmemory-policy noeviction`."
