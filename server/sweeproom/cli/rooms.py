"""`sweeproom rooms`: the operator's view of a running server."""

import json
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote, urlencode

import click

from sweeproom.cli.boards import plain_errors
from sweeproom.wording.text import printable

if TYPE_CHECKING:
    from sweeproom.protocol.admin import Ban
    from sweeproom.protocol.replies import ListedRoom
    from sweeproom.protocol.world import ListedWorld

T = TypeVar("T")

_PAGE = 500
_SECONDS = 60
_WORLD = "world:"
_ROW = "{:<40}  {:>6}  {:<10}  {:>9}  {}"


class _Admin:
    def __init__(self, server: str, admin_token: str) -> None:
        if not (admin_token.isascii() and admin_token.isprintable()):
            raise click.ClickException("An admin token is printable ASCII. Check for a line break.")
        self._server = server.rstrip("/")
        self._headers = {"Authorization": f"Bearer {admin_token}"}

    def call(
        self,
        method: str,
        path: str,
        reply: type[T],
        body: object = None,
        if_no_route: T | None = None,
    ) -> T:
        from sweeproom.errors import Refused
        from sweeproom.sdk.http import fetch

        data = None if body is None else json.dumps(body).encode()
        with plain_errors():
            try:
                return fetch(self._server + path, reply, _SECONDS, self._headers, data, method)
            except Refused as error:
                has_no_route = error.code == "not_found" and not error.field
                if has_no_route and if_no_route:
                    return if_no_route
                if has_no_route or error.code in ("password_needed", "unidentified"):
                    error.advice = "Check --server and the token. It needs `serve --admin-token`."
                if error.code == "bad_token":
                    raise click.ClickException("That is not this server's admin token.") from None
                raise


def _connecting(command: Callable[..., None]) -> Callable[..., None]:
    server = click.option(
        "--server", default="http://127.0.0.1:8000", envvar="SWEEPROOM_SERVER", show_default=True
    )
    token = click.option(
        "--admin-token", required=True, envvar="SWEEPROOM_ADMIN_TOKEN", show_envvar=True
    )
    return server(token(command))


def _room_id(context: click.Context, parameter: click.Parameter, room: str) -> str:
    if "/" in room:
        raise click.BadParameter("give the room's id, which is the last part of its link.")
    return room


@click.group()
def rooms() -> None:
    """List, show or delete a server's rooms, ban people from it, or send everyone a notice."""


@rooms.command("list")
@_connecting
@click.option("--search", default="", metavar="TEXT", help="Only those whose id contains this.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON line for each room.")
def list_rooms(server: str, admin_token: str, search: str, as_json: bool) -> None:
    """Print every room, in order of id, and then every world, as world:ID."""
    import msgspec

    from sweeproom.protocol.replies import RoomsPage

    admin = _Admin(server, admin_token)
    after: str | None = ""
    while after is not None:
        query = urlencode({"q": search, "after": after, "limit": _PAGE})
        page = admin.call("GET", f"/api/admin/rooms?{query}", RoomsPage)
        if not (after or as_json):
            click.echo(_ROW.format("ID", "ONLINE", "STATUS", "SIZE", "VISITED (UTC)"))
        for room in page.rooms:
            click.echo(json.dumps(msgspec.to_builtins(room)) if as_json else _row(room))
        after = page.next
    for world in _worlds(admin, search):
        click.echo(json.dumps(msgspec.to_builtins(world)) if as_json else _world_row(world))


@rooms.command()
@_connecting
@click.argument("room", callback=_room_id)
@click.option("--json", "as_json", is_flag=True, help="Print all of it, with the board.")
def show(server: str, admin_token: str, room: str, as_json: bool) -> None:
    """Print a room's round and seats, or the totals and best scores of world:ID."""
    path = f"/api/{_path_of(room)}"
    view: dict[str, Any] = _Admin(server, admin_token).call("GET", path, dict)
    if as_json:
        click.echo(json.dumps(view))
        return
    if room.startswith(_WORLD):
        figures = "{opened:,} cells open, {cleared:,} sectors cleared, {online:,} online"
        click.echo(printable(f"{room}: {figures.format_map(view)}"))
        for seat in view["top"]:
            click.echo(printable("{id:<6}  {score:>11,}  {name}".format_map(seat)))
        return
    figures = "round {round}, {status}, {rows}x{cols}, {mines:,} mines, {left:,} to open"
    click.echo(printable(f"{room}: {figures.format_map(view)}"))
    if race := view.get("race"):
        click.echo(printable(f"Race: {race['phase']}"))
        for team in race["teams"]:
            figures = "{team:<6}  {status}, {left:,} to open".format_map(team)
            click.echo(printable(f"  {figures}: {' '.join(team['players']) or 'nobody'}"))
    for seat in view["players"]:
        marks = ", ".join([seat["role"], *(key for key, value in seat.items() if value is True)])
        # The name last, so that it cannot pass for any of the rest.
        click.echo(printable(f"{seat['id']:<6}  {marks:<28}  {seat['name']}"))


@rooms.command()
@_connecting
@click.argument("room", callback=_room_id)
def delete(server: str, admin_token: str, room: str) -> None:
    """Delete a room, or world:ID, for good, and disconnect its players."""
    path = f"/api/admin/{_path_of(room)}"
    _Admin(server, admin_token).call("DELETE", path, type(None))
    click.echo(printable(f"Deleted {room}."))


@rooms.command()
@_connecting
@click.argument("text")
def notice(server: str, admin_token: str, text: str) -> None:
    """Show TEXT to everyone who is connected."""
    _Admin(server, admin_token).call("POST", "/api/admin/notice", dict, {"text": text})
    click.echo("Sent.")


@rooms.command()
@_connecting
@click.argument("who", nargs=-1, metavar="ROOM SEAT | PLAYER")
def ban(server: str, admin_token: str, who: tuple[str, ...]) -> None:
    """Ban from the whole server whoever has SEAT in ROOM or world:ID, or the PLAYER of that id."""
    from sweeproom.protocol.admin import Ban

    match who:
        case [player]:
            body = {"player": player}
        case [room, seat]:
            kind = "world" if room.startswith(_WORLD) else "room"
            body = {kind: room.removeprefix(_WORLD), "seat": seat}
        case _:
            raise click.UsageError("Give a ROOM and a SEAT, or a PLAYER.")
    click.echo(_ban_row(_Admin(server, admin_token).call("POST", "/api/admin/bans", Ban, body)))


@rooms.command()
@_connecting
def bans(server: str, admin_token: str) -> None:
    """Print the server's bans, the latest first: id, time in UTC, reach and name."""
    from sweeproom.protocol.admin import Bans

    for each in _Admin(server, admin_token).call("GET", "/api/admin/bans", Bans).bans:
        click.echo(_ban_row(each))


@rooms.command()
@_connecting
@click.argument("id")
def lift(server: str, admin_token: str, id: str) -> None:
    """Lift the server's ban of this ID."""
    _Admin(server, admin_token).call("DELETE", f"/api/admin/bans/{quote(id, safe='')}", type(None))
    click.echo("Lifted.")


def _path_of(room: str) -> str:
    kind = "worlds" if room.startswith(_WORLD) else "rooms"
    return f"{kind}/{quote(room.removeprefix(_WORLD), safe='')}"


def _worlds(admin: _Admin, search: str) -> Iterator["ListedWorld"]:
    from sweeproom.protocol.world import WorldsPage

    after: str | None = ""
    none = WorldsPage([], None)  # what a server from before worlds has
    while after is not None:
        query = urlencode({"q": search, "after": after, "limit": _PAGE})
        page = admin.call("GET", f"/api/admin/worlds?{query}", WorldsPage, if_no_route=none)
        for world in page.worlds:
            world.id = _WORLD + world.id
            yield world
        after = page.next


def _row(room: "ListedRoom") -> str:
    size, visited = f"{room.rows}x{room.cols}", _minute(room.visited_at)
    return printable(_ROW.format(room.id, room.online, room.status or "unreadable", size, visited))


def _world_row(world: "ListedWorld") -> str:
    status, size = ("unreadable", "") if world.opened is None else ("endless", f"{world.opened:,}")
    return printable(_ROW.format(world.id, world.online, status, size, _minute(world.visited_at)))


def _ban_row(ban: "Ban") -> str:
    reach = " and ".join(["player"] * bool(ban.player) + ["address"] * ban.address)
    return printable(f"{ban.id}  {_minute(ban.at)}  {reach:<18}  {ban.name}")


def _minute(time: int) -> str:
    return f"{datetime.fromtimestamp(time / 1000, UTC):%Y-%m-%d %H:%M}"
