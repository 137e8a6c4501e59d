"""A player's keys, one for each device, and the codes that link another.

A key and a code both begin with the player's id, so neither needs an index.
"""

import re
import secrets

from sweeproom import clock
from sweeproom.identity import KeyHolder, hash_of, new_player_id, new_token
from sweeproom.phrases import phrase
from sweeproom.players.directory import NoPlayer, Players
from sweeproom.players.profile import (
    Created,
    Device,
    Event,
    Linked,
    Named,
    Offered,
    Profile,
    Unlinked,
)
from sweeproom.protocol.players import UNNAMED, PlayerKey
from sweeproom.refusal import Refusal

CODE_SECONDS = 300
MOST_KEYS = 100
MOST_ALIASES = 1000

_FRESH_SECONDS = 2.0  # should another node's notice of a change be lost
_SECRET = re.compile(r"(p-[0-9a-f]{20})-[A-Za-z0-9_-]{32}")


async def create(players: Players, name: str | None, device: str) -> PlayerKey:
    id, now = new_player_id(), clock.now()
    key, linked = _new_key(id, _new_device_id(), Device(device, now, now))
    await players.logs.update(id, lambda _: [Created(now), Named(name or UNNAMED), linked])
    return PlayerKey(id, name or UNNAMED, key)


async def holder_of(players: Players, key: str, *, is_strict: bool = False) -> KeyHolder:
    """Raises NoPlayer. Unless `is_strict`, another node may have ended the key a moment ago."""
    if not (parts := _SECRET.fullmatch(key)):
        raise NoPlayer
    try:
        id, profile = await players.find(parts[1], 0 if is_strict else _FRESH_SECONDS)
        is_merging = parts[1] not in (id, *profile.aliases)
        keys = (await players.logs.read(parts[1])).keys if is_merging else profile.keys
        if device := keys.get(hash_of(key)):
            return holding(id, profile, device)
        raise NoPlayer
    except NoPlayer:
        if is_strict:
            raise
    return await holder_of(players, key, is_strict=True)  # another node may have just made it


def holding(id: str, profile: Profile, device: str) -> KeyHolder:
    return KeyHolder(id, profile.name, False, device, profile.since, tuple(profile.aliases))


async def offer(players: Players, holder: KeyHolder) -> tuple[str, int]:
    """A code that links another device, and when it expires."""
    code, expires_at = f"{holder.id}-{new_token()}", clock.now() + 1000 * CODE_SECONDS
    await players.update(holder.id, lambda _: [Offered(hash_of(code), expires_at)])
    return code, expires_at


async def redeem(players: Players, code: str, device: str, holder: KeyHolder | None) -> PlayerKey:
    """The `holder` is merged in. Their old key goes on working, in case the reply is lost."""
    now, own = clock.now(), (await players.find(holder.id))[1] if holder else Profile()
    if not (parts := _SECRET.fullmatch(code := code.strip())):
        raise _bad_code()
    id = holder.device if holder else _new_device_id()
    key, linked = _new_key(parts[1], id, own.devices.get(id) or Device(device, now, now))

    def decide(profile: Profile) -> list[Event]:
        offer = profile.offer
        if not offer or offer.code_hash != hash_of(code) or now >= offer.expires_at:
            raise _bad_code()
        if len(profile.keys | own.keys) >= MOST_KEYS:
            raise Refusal(
                "forbidden",
                f"A player has at most {MOST_KEYS} keys. Unlink a device.",
                phrase("player_most_keys", count=MOST_KEYS),
            )
        if holder and len({*profile.aliases, *own.aliases}) >= MOST_ALIASES:
            raise Refusal(
                "forbidden",
                f"At most {MOST_ALIASES:,} players can be merged into one.",
                phrase("player_most_merged", count=MOST_ALIASES),
            )
        return [linked]

    try:
        await players.update(parts[1], decide)
    except NoPlayer:
        raise _bad_code() from None
    if holder:
        await players.merge(str(holder.id), into=parts[1])
    home, profile = await players.find(parts[1])
    return PlayerKey(home, profile.name, key)


async def unlink(players: Players, holder: KeyHolder, device: str) -> None:
    def decide(profile: Profile) -> list[Event]:
        if device not in profile.devices:
            raise Refusal(
                "not_found", "You have no such device. It may have been unlinked already."
            )
        if len(profile.devices) == 1:
            raise Refusal(
                "forbidden",
                "That is your only device, so your games would be lost. Link another first.",
                phrase("player_only_device"),
                advice="`DELETE /api/me` deletes the player.",
            )
        return [Unlinked(device)]

    await players.update(holder.id, decide)
    await players.logs.announce(str(holder.id))


def _new_key(player: str, id: str, device: Device) -> tuple[str, Linked]:
    key = f"{player}-{new_token()}"
    return key, Linked(id, device, hash_of(key))


def _new_device_id() -> str:
    return secrets.token_hex(6)


def _bad_code() -> Refusal:
    return Refusal(
        "bad_token",
        "That code is wrong, used or too old. Make a new one on a device that has your games.",
        field="code",
    )
