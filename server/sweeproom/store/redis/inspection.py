"""What is checked as a Redis store opens: whether it can be used, and whether it may lose rooms."""

import logging
import re
from collections.abc import Iterator
from contextlib import suppress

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
_SETTINGS = ("appendonly", "appendfsync", "no-appendfsync-on-rewrite", "maxmemory-policy")


async def inspect(address: Address, connection: AbstractConnection, only_to_read: bool) -> None:
    settings = await _settings(connection)
    if int(settings.get("redis_version", "7").partition(".")[0]) < 7:
        raise StoreError(f"The store {address} is older than Redis 7. Upgrade it, or use Valkey.")
    if settings.get("cluster_enabled") == "1":
        raise StoreError(f"The store {address} is a Redis Cluster. Name a standalone server.")
    if only_to_read or address.is_relaxed:
        return
    if risks := "".join(f"\n- {risk}" for risk in _risks(settings)):
        raise StoreError(
            f"The store {address} could lose rooms.{risks}\n"
            "To accept the risk instead, add ?durability=relaxed to the store's address."
        )
    if not all(name in settings for name in _SETTINGS):
        logger.warning(
            "The store %s hides its settings. Check for `appendonly yes`, `appendfsync always` and "
            "`maxmemory-policy noeviction`. If it lacks the first, see docs/cluster.md: adding it "
            "to the config file can start Redis empty.",
            address,
        )


async def _settings(connection: AbstractConnection) -> dict[str, str]:
    """Those that can be read. Hosted servers often forbid CONFIG, and an ACL may forbid INFO."""
    settings: dict[str, str] = {}
    with suppress(ResponseError):
        info = await command(connection, "INFO")
        settings.update(re.findall(r"(\w+):(.*)\r", info.decode(errors="replace")))
    with suppress(ResponseError):
        config = await command(connection, "CONFIG", "GET", *_SETTINGS)
        settings.update((name.decode(), value.decode()) for name, value in pairs(config))
    return settings


def _risks(settings: dict[str, str]) -> Iterator[str]:
    if settings.get("aof_enabled") == "0" or settings.get("appendonly") == "no":
        yield f"A restart loses all since the last dump. {_TURN_ON_THE_LOG}"
    elif settings.get("appendfsync", "always") != "always":
        yield f"A crash loses the last moves. {_set('appendfsync always')}"
    if settings.get("no-appendfsync-on-rewrite") == "yes":
        yield f"A crash in a rewrite loses the last moves. {_set('no-appendfsync-on-rewrite no')}"
    # Rooms have no expiry time in Redis, so the volatile policies spare them.
    if settings.get("maxmemory-policy", settings.get("maxmemory_policy", "")).startswith("allkeys"):
        yield f"When it is full, it evicts rooms. {_set('maxmemory-policy noeviction')}"


def _set(setting: str) -> str:
    return f"Run `CONFIG SET {setting}`, and then `CONFIG REWRITE`."
