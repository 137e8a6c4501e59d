"""The part of a store's fixture that is about players: histories, merges, bans and a mark."""

from sweeproom.store.interface import StoreError
from tests.support.histories import fill, games
from tests.support.people import BOARD, new_player


async def players_of(server, admin):
    """Each one's key, with what the server then said of them."""
    names = ("Ada", "Merged", "Muted", "Banned", "Waiting")
    people = [await new_player(server, name, f"10.0.0.{n}") for n, name in enumerate(names)]
    ada, merged, muted, banned, waiting = people
    await fill(server, ada.id, games(300))
    await ada.http("PATCH", "/api/me", json={"prefs": {"muted": True}})
    await merged.win()
    room = await merged.room(BOARD, id="moderated", listed=True)
    await ada.link(merged)

    host, pest, other = [await each.join(room) for each in (merged, muted, banned)]
    await host.ask("mute", player=pest.id)
    await pest.ask("leave")
    await room.on(server).post("rules", admin, listed=False)
    await server.http("POST", "/api/admin/bans", admin, json={"room": room.id, "seat": other.id})

    await ada.http("POST", "/api/worlds", json={"id": "scored", "seed": 1})
    path = "/api/worlds/scored/moves"
    hint = (await ada.http("POST", path, json={"type": "hint"})).json()
    move = "reveal" if hint["kind"] == "safe" else "flag"
    await ada.http("POST", path, json={"type": move, "row": hint["row"], "col": hint["col"]})
    await ada.http("POST", path, json={"type": "leave"})

    async def fail(*arguments):
        raise StoreError("This leaves the result as a mark.")

    server.context.services.players.add_games = fail
    await waiting.win()
    facts = []
    for each in people:
        me = {
            name: value
            for name, value in (await each.me()).items()
            if name not in ("streak", "rooms")
        }
        facts.append({"key": each.key, "me": me, "games": [g["id"] for g in await each.games()]})
    return facts
