"""Where seats come from, for a ban or a world's freeze.

This is kept only in memory, because no hash hides an IPv4 address from someone who has the store.
Nodes tell each other, so it lasts for as long as any of them runs.
"""

from collections.abc import Mapping
from itertools import islice

import msgspec

from sweeproom.store.interface import Peers

MOST_NOTES = 50_000

Notes = dict[str, str | int]

_TOPIC = b"addresses"
_notes = msgspec.msgpack.Decoder(Notes)


def seat_key(room: str, seat: str) -> str:
    """Its note is the seat's last visitor, as `limits/visitors.py` describes one."""
    return f"{room} {seat}"


def freeze_key(world: str, address: str) -> str:
    """Its note is the time until which the address's new seats are frozen."""
    return f"{world} frozen {address}"


class AddressBook:
    """Only the event loop changes `notes`. Past the limit, the oldest are forgotten."""

    def __init__(self, peers: Peers | None) -> None:
        self.notes: Notes = {}
        self._peers = peers
        if peers:
            peers.on_broadcast(_TOPIC, self._hear)

    def ask_peers(self) -> None:
        if self._peers:
            self._peers.broadcast(_TOPIC, b"")

    def add(self, notes: Mapping[str, str | int]) -> None:
        self._tell_peers({key: note for key, note in notes.items() if self.notes.get(key) != note})
        self._keep(notes)

    def _hear(self, data: bytes) -> None:
        if data:
            self._keep(_notes.decode(data))
        else:
            self._tell_peers(self.notes)

    def _tell_peers(self, notes: Notes) -> None:
        if self._peers and notes:
            self._peers.broadcast(_TOPIC, msgspec.msgpack.encode(notes))

    def _keep(self, notes: Mapping[str, str | int]) -> None:
        for key, note in notes.items():
            self.notes.pop(key, None)
            self.notes[key] = note
        if len(self.notes) > MOST_NOTES:  # many at once, as a dict is slow to find its oldest
            self.notes = dict(
                islice(self.notes.items(), len(self.notes) - MOST_NOTES * 9 // 10, None)
            )
