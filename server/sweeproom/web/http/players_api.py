"""The routes by which someone becomes a player, and sees and changes what is kept of them."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import timedelta
from functools import partial

import msgspec
from msgspec import UNSET
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from sweeproom import clock
from sweeproom.identity import Identity, KeyHolder, stored_id
from sweeproom.phrases import phrase
from sweeproom.players import history, keys, spreadsheet
from sweeproom.players.directory import Players
from sweeproom.players.profile import Achieved, Bests, Preferred, Profile
from sweeproom.protocol import players as wire
from sweeproom.protocol.decoding import read_body, read_name
from sweeproom.protocol.frames import encode
from sweeproom.protocol.lobby import Redemption
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats.bans import barred_from_server
from sweeproom.rooms.seats.callers import fitted_name
from sweeproom.rules.board import days
from sweeproom.web.callers import caller_of, identity_of, is_from_another_site, sent_key
from sweeproom.web.context import Context
from sweeproom.web.gate.access import set_cookie
from sweeproom.web.http import codes
from sweeproom.web.http.bodies import optional_body, small_body
from sweeproom.web.http.responses import json_response
from sweeproom.web.http.room_requests import Address
from sweeproom.web.http.rounds_api import LONGEST_PAGE, whole_number
from sweeproom.workers.thread import billed

COOKIE_SECONDS = 400 * 86_400  # browsers keep none for longer
DAYS_SHOWN = 400
_CARRIED_DAYS = 1000  # anyone may claim a streak, and each day of it is kept
_MOST_NESTED = 200  # so that `prefs` can always be sent back

# The first of each that a `User-Agent` has. Most also name those after their own.
_BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Chrom": "Chrome", "Safari": "Safari"}
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")

_Own = Callable[[Request, Players, Identity], Awaitable[Response]]


def _own(handler: _Own) -> Callable[[Request], Awaitable[Response]]:
    """For a route that is about its caller."""

    async def route(request: Request) -> Response:
        context, identity = Context.admitting(request), await identity_of(request, is_strict=True)
        if not identity or (is_from_another_site(request) and context.options.identify):
            raise Refusal(
                "unidentified",
                "This server does not know you as a player.",
                advice=f"Send a key from `POST /api/players` in the `{wire.KEY_HEADER}` header.",
            )
        async with context.registry.using_store():
            await context.services.players.settled(identity)
            return await handler(request, context.services.players, identity)

    return route


async def create_player(request: Request) -> Response:
    context = Context.admitting(request)
    name = read_body(wire.NewPlayer, await optional_body(request)).name
    caller, players = await caller_of(request), context.services.players
    async with context.registry.using_store():
        if identity := caller.identity:  # as for a page that has lost its storage, not its cookie
            id, _ = await players.find(stored_id(identity))
            known = wire.PlayerKey(id, fitted_name(identity) or wire.UNNAMED)
            return await _renewing(request, json_response(encode(known)))
        if caller.is_barred:
            raise barred_from_server()
        caller.limits.spend("new players")
        made = await keys.create(players, name and read_name(name), _device_name(request))
    return await _handing_over(request, made, 201)


async def show_me(request: Request, players: Players, identity: Identity) -> Response:
    id, profile = await players.find(stored_id(identity))
    if isinstance(identity, KeyHolder):
        players.note_visit(identity)
    base = Context.of(request).base_url(request)
    has_streak = profile.days and clock.now() < days.end_of_next(profile.days[-1])
    records = [record for by_preset in profile.stats.values() for record in by_preset.values()]
    rooms = {Address.stored_as(room): at for room, at in reversed(profile.rooms.items())}
    me = wire.Me(
        id=id,
        name=profile.name if profile.keys else fitted_name(identity) or wire.UNNAMED,
        identified=not isinstance(identity, KeyHolder),
        played=sum(record.played for record in records),
        won=sum(record.won for record in records),
        streak=profile.last_streak if has_streak else 0,
        longest_streak=profile.longest_streak,
        days=profile.days[-DAYS_SHOWN:],
        bests=profile.bests,
        stats=profile.stats,
        prefs=msgspec.json.decode(profile.prefs),
        rooms=[wire.VisitedRoom(to.id, to.kind, to.link(base), at) for to, at in rooms.items()],
    )
    return await _renewing(request, json_response(encode(me)))


async def change_me(request: Request, players: Players, identity: Identity) -> Response:
    asked = read_body(wire.MeChange, await small_body(request))
    prefs = b"" if asked.prefs is UNSET else _checked_prefs(asked.prefs)
    Context.of(request).limits(request).spend("chat lines")
    if asked.name is not UNSET:
        await players.rename(_holder(identity, "Your name comes from"), read_name(asked.name))
    if prefs:
        await players.update(
            stored_id(identity), lambda own: [] if prefs == own.prefs else [Preferred(prefs)]
        )
    return await show_me(request, players, identity)


async def carry_over(request: Request, players: Players, identity: Identity) -> Response:
    asked = read_body(wire.Records, await small_body(request))
    Context.of(request).limits(request).spend("chat lines")
    last, dates = asked.won_on, []
    if last and not 0 < days.start_of(str(last)) <= clock.now():
        raise Refusal("bad_message", "`won_on` must be a date that has come.", field="won_on")
    if last:
        earliest = days.day_of(clock.now() - _CARRIED_DAYS * 86_400_000)
        dates = [
            day for back in range(asked.streak) if (day := str(last - timedelta(back))) > earliest
        ]

    def decide(profile: Profile) -> list[Achieved]:
        bests: Bests = {preset: kinds for preset, kinds in asked.bests.items() if kinds}
        new = sorted(set(dates).difference(profile.days))
        return [Achieved(bests, new)] if bests or new else []

    await players.update(stored_id(identity), decide)
    return await show_me(request, players, identity)


async def delete_me(request: Request, players: Players, identity: Identity) -> Response:
    await players.delete(stored_id(identity))
    return await _renewing(request, Response(status_code=204), seconds=0)


async def list_games(request: Request, players: Players, identity: Identity) -> Response:
    query = request.query_params
    limit = whole_number("limit", query.get("limit") or str(history.USUAL_LIMIT), least=1)
    if not re.fullmatch("([0-9a-f]{28})?", before := query.get("before", "")):
        raise Refusal(
            "bad_message", "`before` must be a game's `id`, as `next` is.", field="before"
        )
    page = await players.games(stored_id(identity), before, min(limit, LONGEST_PAGE))
    return json_response(encode(page))


async def export_games(request: Request, players: Players, identity: Identity) -> Response:
    limits, id = Context.of(request).limits(request), stored_id(identity)
    limits.check_work()
    first = await players.games(id, "", history.GAMES_IN_A_PAGE)

    async def pieces(page: wire.GamesPage) -> AsyncIterator[str]:
        """A failure cuts the download short, so it cannot pass for the whole."""
        yield spreadsheet.heading()
        while True:
            yield billed(partial(spreadsheet.rows_of, page.games), limits)
            if page.next is None:
                return
            page = await players.games(id, page.next, history.GAMES_IN_A_PAGE)
            await asyncio.sleep(0)  # the memory store never waits

    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": 'attachment; filename="sweeproom-games.csv"',
        "X-Content-Type-Options": "nosniff",
    }
    return StreamingResponse(pieces(first), headers=headers, media_type="text/csv")


async def offer_link(request: Request, players: Players, identity: Identity) -> Response:
    holder, link = _holder(identity), codes.short(f"{codes.base_url(request)}/me#link=")
    codes.charge(request)
    return await codes.offer(link, *await keys.offer(players, holder))


async def redeem_link(request: Request) -> Response:
    context = Context.of(request)
    codes.charge(request)
    code = read_body(Redemption, await small_body(request)).code
    await caller_of(request)  # or a banned player would bring the ban to another
    identity = await identity_of(request, is_strict=True)
    holder = _holder(identity) if identity else None
    async with context.registry.using_store():
        linked = await keys.redeem(context.services.players, code, _device_name(request), holder)
    return await _handing_over(request, linked, 200)


async def list_devices(request: Request, players: Players, identity: Identity) -> Response:
    _, profile = await players.find(stored_id(identity))
    devices = [
        wire.Device(id, each.name, each.created_at, each.seen_at, id == _holder(identity).device)
        for id, each in sorted(profile.devices.items(), key=lambda item: item[1].created_at)
    ]
    return json_response(encode(wire.Devices(devices)))


async def end_device(request: Request, players: Players, identity: Identity) -> Response:
    await keys.unlink(players, _holder(identity), request.path_params["device"])
    return Response(status_code=204)


async def _me(request: Request) -> Response:
    handler = {"PATCH": change_me, "DELETE": delete_me}.get(request.method, show_me)
    return await _own(handler)(request)


ROUTES = [
    Route("/api/players", create_player, methods=["POST"]),
    Route("/api/me", _me, methods=["GET", "PATCH", "DELETE"]),
    Route("/api/me/records", _own(carry_over), methods=["POST"]),
    Route("/api/me/games", _own(list_games)),
    Route("/api/me/games.csv", _own(export_games)),
    Route("/api/me/links", _own(offer_link), methods=["POST"]),
    Route("/api/me/links/redeem", redeem_link, methods=["POST"]),
    Route("/api/me/devices", _own(list_devices)),
    Route("/api/me/devices/{device}", _own(end_device), methods=["DELETE"]),
]


def _holder(identity: Identity, what: str = "Your devices follow") -> KeyHolder:
    if not isinstance(identity, KeyHolder):
        raise Refusal("forbidden", f"{what} your login on this site.", phrase("player_has_login"))
    return identity


def _checked_prefs(prefs: dict[str, object]) -> bytes:
    data = msgspec.json.encode(prefs)
    if len(data) > wire.MOST_PREFS_BYTES or data.count(b"[") + data.count(b"{") > _MOST_NESTED:
        raise Refusal(
            "too_large",
            f"`prefs` may hold at most {wire.MOST_PREFS_BYTES:,} bytes of JSON, with "
            f"{_MOST_NESTED} arrays and objects. Nothing has been changed.",
            field="prefs",
        )
    return data


def _device_name(request: Request) -> str:
    """In words of our own, so that nothing that a client sent is shown to another."""
    agent = request.headers.get("user-agent", "")
    browser = next((name for mark, name in _BROWSERS.items() if mark in agent), None)
    system = next((name for name in _SYSTEMS if name in agent), None)
    return f"{browser} on {system}" if browser and system else browser or "Terminal or script"


async def _handing_over(request: Request, player: wire.PlayerKey, status: int) -> Response:
    """A page's key goes in a cookie, which no script on the page can read."""
    if "origin" not in request.headers or is_from_another_site(request) or sent_key(request):
        return json_response(encode(player), status)
    request.scope["sweeproom.key"], player.key = player.key, None
    return await _renewing(request, json_response(encode(player), status))


async def _renewing(
    request: Request, response: Response, seconds: int = COOKIE_SECONDS
) -> Response:
    if (key := request.scope.get("sweeproom.key")) and not sent_key(request):
        name = await Context.of(request).cookies.player_cookie_name()
        set_cookie(request, response, name, key if seconds else "", seconds)
    return response
