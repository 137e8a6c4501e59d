"""The routes by which the operator bans people from the whole server."""

import re
import reprlib
from contextlib import suppress
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sweeproom.identity import IdentityId, is_login, player_id
from sweeproom.modes.endless.events import PREFIX
from sweeproom.players.directory import NoPlayer
from sweeproom.protocol.admin import Ban, Bans, NewBan
from sweeproom.protocol.decoding import read_body
from sweeproom.protocol.frames import encode
from sweeproom.refusal import Refusal
from sweeproom.rooms import queries
from sweeproom.web.context import Context
from sweeproom.web.http.admin_api import for_operator
from sweeproom.web.http.bodies import small_body
from sweeproom.web.http.responses import json_response
from sweeproom.web.http.room_requests import Address, ask


async def list_or_add(request: Request) -> Response:
    context = for_operator(request)
    async with context.registry.using_store():
        if request.method != "POST":
            known = await context.services.bans.current(max_age=0)
            return json_response(
                encode(Bans([ban.shown() for ban in reversed(known.bans.values())]))
            )
        ban = await _add(request, context, read_body(NewBan, await small_body(request)))
    context.services.audit.write(
        "server_ban", ban=ban.id, name=ban.name, player=ban.player, **context.asker(request)
    )
    return json_response(encode(ban), 201)


async def lift(request: Request) -> Response:
    context, id = for_operator(request), request.path_params["ban"]
    async with context.registry.using_store():
        await context.services.bans.lift(id)
    context.services.audit.write("server_unban", ban=id, **context.asker(request))
    return Response(status_code=204)


ROUTES = [
    Route("/api/admin/bans", list_or_add, methods=["GET", "POST"]),
    Route("/api/admin/bans/{ban}", lift, methods=["DELETE"]),
]


async def _add(request: Request, context: Context, asked: NewBan) -> Ban:
    bans, operator = context.services.bans, context.limits(request).visitor
    match asked:
        case NewBan(player=str(player), room=None, world=None, seat=None):
            name, ids = await _player_named(context, player.strip())
            return await bans.add(name, ids, "", operator)
        case NewBan(seat=str(id), player=None) if (asked.room is None) != (asked.world is None):
            room = Address("", asked.room) if asked.room else Address(PREFIX, asked.world or "")
            seat, visitor = await ask(request, partial(queries.holder_of, seat=id), room)
            ids = [] if seat.identity is None else await _ids_of(context, seat.identity)
            ban = await bans.add(seat.name, ids, visitor, operator)
            await ask(request, partial(queries.expel, seat=seat), room)
            return ban
    raise Refusal("bad_message", "Give a `seat` with its `room` or `world`, or else a `player`.")


async def _player_named(context: Context, id: str) -> tuple[str, list[str]]:
    """By a player's own id, or by that of a login, which may never have played."""
    if is_login(id) and context.options.identify and id:
        return id, [id if re.fullmatch("l-[0-9a-f]{20}", id) else player_id(id)]
    with suppress(NoPlayer):
        if not is_login(id):
            return (await context.services.players.find(id))[1].name, await _ids_of(context, id)
    raise Refusal("not_found", f"There is no player {reprlib.repr(id)}.", field="player")


async def _ids_of(context: Context, id: IdentityId) -> list[str]:
    try:
        home, profile = await context.services.players.find(id)
    except NoPlayer:  # they have been deleted, but their seats' tokens still work
        return [player_id(id)]
    return [home, *profile.aliases]
