"""Taking seats' addresses out of what earlier releases stored, once for each store.

It works on bare MessagePack, so that each record keeps its format and all else that it holds.
"""

import logging
from contextlib import suppress

import msgspec

from sweeproom.engine.codec import UnreadableRoom, pack, unpack
from sweeproom.store.copy import rewrite_room
from sweeproom.store.interface import Damaged, Store, StoreError, prefix_of

logger = logging.getLogger("sweeproom")

_LOCATED, _WORLD_MOVED, _ADDRESS_OF_A_MOVE = 13, 101, 8  # two tags, and a field's place
_SEATED = ("", "world:")  # the prefixes of the logs that had seats

_untyped = msgspec.msgpack.Decoder()


async def remove_addresses(store: Store) -> None:
    """Each room changes all at once, so after a failure or a stop the next start goes on."""
    try:
        if await store.meta("addresses_removed"):
            return
        if rooms := {
            id: at for id, at in (await store.rooms()).items() if prefix_of(id) in _SEATED
        }:
            logger.info("Removing players' addresses from the store. This is done once.")
            for room, visited_at in rooms.items():
                with suppress(Damaged, UnreadableRoom):
                    await rewrite_room(room, visited_at, store, _without_addresses)
            await store.compact()
        await store.set_meta("addresses_removed", b"yes")
    except StoreError as error:
        logger.warning("The store may still hold players' addresses. %s", error)


def _without_addresses(data: bytes) -> bytes:
    """Packing it again also drops any trailer, which held nothing else."""
    record = unpack(data, _untyped)
    if isinstance(record, dict):
        record.get("roster", record).pop("addresses", None)
        record.get("frozen_addresses", {}).clear()
    else:
        record = [event for event in record if event[0] != _LOCATED]
        for event in record:
            if event[0] == _WORLD_MOVED:
                event[_ADDRESS_OF_A_MOVE] = None
    return data[:1] + pack(record)[1:]
