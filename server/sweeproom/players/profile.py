"""All that is kept of one player, and how each event changes it.

This is stored format: `Positional` says how it may change.
"""

from collections import Counter
from datetime import date
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from sweeproom.engine.codec import Positional
from sweeproom.protocol.players import UNNAMED, Best, BestKind, Game, Record

ROOMS_KEPT = 20

Bests = dict[str, dict[BestKind, Best]]


class Device(Positional, frozen=True):
    name: str
    created_at: int
    seen_at: int


class Created(Positional, frozen=True, tag=1):
    at: int


class Named(Positional, frozen=True, tag=2):
    name: str


class Preferred(Positional, frozen=True, tag=3):
    prefs: bytes  # JSON


class Offered(Positional, frozen=True, tag=4):
    """A code that will link another device."""

    code_hash: bytes
    expires_at: int


class Linked(Positional, frozen=True, tag=5):
    """A new key, which spends any code."""

    id: str
    device: Device
    key_hash: bytes


class Unlinked(Positional, frozen=True, tag=6):
    id: str


class Seen(Positional, frozen=True, tag=7):
    at: int
    device: str
    room: str  # as the store knows it, or empty


class Played(Positional, frozen=True, tag=8):
    games: list[Game]


class Achieved(Positional, frozen=True, tag=9):
    """Times that may be bests, and the dates of daily boards that were cleared."""

    bests: Bests
    days: list[str]


class Tried(Positional, frozen=True, tag=10):
    """Where the daily tables know the player, so that a deletion can find it."""

    day: str
    entrant: str


class Merged(Positional, frozen=True, tag=11):
    into: str  # empty if that has been called off


class Absorbed(Positional, frozen=True, tag=12):
    """What other players had, besides their games."""

    ids: list[str]
    devices: dict[str, Device]
    keys: dict[bytes, str]
    rooms: dict[str, int]
    tries: set[tuple[str, str]]


class Deleted(Positional, frozen=True, tag=14):
    pass


Event = (
    Created
    | Named
    | Preferred
    | Offered
    | Linked
    | Unlinked
    | Seen
    | Played
    | Achieved
    | Tried
    | Merged
    | Absorbed
    | Deleted
)


class Profile(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Stored by name."""

    since: int = 0  # when they were made; for a login, when its history was deleted
    name: str = UNNAMED
    prefs: bytes = b"{}"
    devices: dict[str, Device] = {}
    keys: dict[bytes, str] = {}  # the device of each, by hash
    offer: Offered | None = None
    seen_at: int = 0
    rooms: dict[str, int] = {}  # when they came, the latest last
    stats: dict[str, dict[str, Record]] = {}
    bests: Bests = {}
    days: list[str] = []  # in order
    last_streak: int = 0  # the days in a row that end with the last
    longest_streak: int = 0
    tries: set[tuple[str, str]] = set()
    aliases: list[str] = []
    merged_into: str = ""
    is_deleted: bool = False
    # `history.py` explains these.
    unfiled: list[Game] = []
    page_starts: list[str] = []
    last_filed: str = ""

    def size(self) -> int:
        small = len(self.page_starts) + len(self.days) + len(self.tries) + len(self.aliases)
        return len(self.unfiled) + len(self.keys) + len(self.prefs) // 400 + small // 5

    def apply(self, event: Event) -> None:
        match event:
            case Created():
                self.since = self.seen_at = event.at
            case Named():
                self.name = event.name
            case Preferred():
                self.prefs = event.prefs
            case Offered():
                self.offer = event
            case Linked():
                self.devices[event.id], self.keys[event.key_hash] = event.device, event.id
                self.offer = None
            case Unlinked():
                del self.devices[event.id]
                self.keys = {key: id for key, id in self.keys.items() if id != event.id}
                self.offer = None  # or that device could let itself back in
            case Seen():
                self._see(event)
            case Played():
                self._count(event.games)
            case Achieved():
                self._achieve(event)
            case Tried():
                self.tries.add((event.day, event.entrant))
            case Merged():
                self.merged_into = event.into
            case Absorbed():
                self.aliases = list(dict.fromkeys([*self.aliases, *event.ids]))
                self.devices, self.keys = event.devices | self.devices, event.keys | self.keys
                self.tries |= event.tries
                self._visit(event.rooms)
            case Deleted():
                self.is_deleted = True
            case _:
                assert_never(event)

    def _see(self, event: Seen) -> None:
        self.seen_at = event.at
        if device := self.devices.get(event.device):
            self.devices[event.device] = replace(device, seen_at=event.at)
        if event.room:
            self._visit({event.room: event.at})

    def _visit(self, rooms: dict[str, int]) -> None:
        latest = self.rooms | {id: max(at, self.rooms.get(id, 0)) for id, at in rooms.items()}
        self.rooms = dict(sorted(latest.items(), key=lambda visit: visit[1])[-ROOMS_KEPT:])

    def _count(self, games: list[Game]) -> None:
        self.unfiled += games
        self._visit({game.room: game.ended_at for game in games})
        for game in games:
            by_preset = self.stats.setdefault(game.mode, {})
            before = by_preset.get(game.preset, Record())
            by_preset[game.preset] = Record(before.played + 1, before.won + (game.status == "won"))

    def _achieve(self, event: Achieved) -> None:
        if event.days:
            self.days = sorted({*self.days, *event.days})
            # Days in a row all have the same lead over their place in the list.
            leads = Counter(date.fromisoformat(d).toordinal() - n for n, d in enumerate(self.days))
            self.last_streak, self.longest_streak = leads[max(leads)], max(leads.values())
        for preset, bests in event.bests.items():
            for kind, best in bests.items():
                own = self.bests.setdefault(preset, {})
                if kind not in own:
                    own[kind] = best
                elif best.time < own[kind].time:
                    own[kind] = replace(best, beat=own[kind].time)
