"""Passwords, a site's logins and the admin token, through the client and the commands."""

import asyncio
import os

import pytest
from websockets.asyncio.server import serve as serve_sockets

from sweeproom import Identity, connect, create_room, errors, events
from tests.sdk.test_links_and_proxies import proxy
from tests.support.processes import run
from tests.support.servers import run_controlled

pytestmark = pytest.mark.anyio

SECRET = "open sésame ☃"
ADMIN = "an-admin-token-that-is-long-enough"
BIG = ["H" * 200] * 199 + ["M" * 200]  # too big for a frame


async def reconnect(server, room):
    server.controls.drop_connections()
    await anext(event async for event in room if isinstance(event, events.Welcome))


async def test_a_password_goes_with_every_request(serve):
    server = serve(run_controlled, password=SECRET)
    with pytest.raises(errors.PasswordNeeded):
        await create_room(server.url)
    link = await create_room(server.url, password=SECRET)
    with pytest.raises(errors.PasswordNeeded):
        async with connect(link, password="wrong"):
            pass
    async with connect(link, password=SECRET) as ada:
        await reconnect(server, ada)
        await ada.restart(board=BIG)
        await ada.reveal(199, 0)
        assert (await ada.summary()).status == "lost"


async def test_the_commands_take_a_password(serve):
    server = serve(password=SECRET)
    assert "SWEEPROOM_PASSWORD" in run("new", "--server", server.url).stderr
    easy = ("--preset", "beginner", "--no-guess")
    link = run("new", "--server", server.url, "--password", SECRET, *easy).stdout.strip()
    env = os.environ | {"SWEEPROOM_PASSWORD": SECRET}
    assert "Round 1: won." in run("bot", link, "--fast", "--rounds", 1, env=env).stdout
    assert "won: mines 0" in run("play", link, input="", env=env).stdout


@pytest.mark.parametrize("header", ["Cookie", "authorization"])
async def test_a_login_holds_the_seat_and_its_end_stops_the_reconnecting(serve, header):
    users = {"Bearer ada": Identity(id="1", name="Ada")}
    server = serve(run_controlled, identify=lambda visit: users.get(visit.headers.get(header)))
    with pytest.raises(errors.Unidentified):
        await create_room(server.url)
    headers = {header: "Bearer ada"}
    link = await create_room(server.url, headers=headers)
    async with connect(link, headers=headers) as ada:
        await reconnect(server, ada)
        await ada.restart(board=BIG)
        assert (ada.you.name, ada.identified, ada.is_host) == ("Ada", True, True)
        users.clear()
        server.controls.drop_connections()
        with pytest.raises(errors.Unidentified):
            await ada.wait_until(lambda: False)


async def test_an_admin_keeps_seat_and_powers_over_a_reconnect_and_hears_notices(serve):
    server = serve(run_controlled, admin_token=ADMIN)
    link = await create_room(server.url)
    async with connect(link, token=ADMIN) as admin:
        seat = admin.you.id
        await reconnect(server, admin)
        await admin.lock(closed=True)
        await admin.restart(board=BIG)
        assert (admin.you.id, admin.you.admin, admin.is_host) == (seat, True, False)
        await server.http("POST", "/api/admin/notice", ADMIN, json={"text": "Back soon"})
        notice = await anext(event async for event in admin if isinstance(event, events.Notice))
        assert (notice.text, admin.notice) == ("Back soon", notice)


async def test_no_secret_follows_a_redirect_to_another_server():
    seen = []

    def note(connection, request):
        seen.append(str(request.headers))
        return connection.respond(404, "")

    async with serve_sockets(None, "127.0.0.1", 0, process_request=note) as other:
        target = f"ws://127.0.0.1:{other.sockets[0].getsockname()[1]}/ws/demo"
        secrets = {"headers": {"X-Key": "hush", "Authorization": "hush"}, "password": "hush"}
        with (
            proxy(lambda path: (307, b"", ("Location", target))) as url,
            pytest.raises(errors.Disconnected),
        ):
            async with connect(f"{url}/r/demo", token="hush", **secrets):
                pass
    assert ["hush" in headers for headers in seen] == [False]


@pytest.mark.parametrize("status", [302, 307])
async def test_no_secret_follows_an_http_redirect(status):
    seen = []

    async def note(reader, writer):
        seen.append(await reader.readuntil(b"\r\n\r\n"))
        writer.write(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(note, "127.0.0.1", 0) as other:
        target = f"http://127.0.0.1:{other.sockets[0].getsockname()[1]}/api"
        secrets = {"headers": {"X-Key": "hush", "Cookie": "hush"}, "password": "hush"}
        with (
            proxy(lambda path: (status, b"", ("Location", target))) as url,
            pytest.raises(errors.Disconnected, match=f"by way of {target}"),
        ):
            await create_room(url, seed="hush", **secrets)
    [request] = seen
    assert request.startswith(b"GET ")
    assert b"hush" not in request
    assert b"content-length" not in request.lower()


async def test_a_password_may_be_pasted_with_a_space_after_it(serve):
    await create_room(serve(password=SECRET).url, password=f"{SECRET} ")


async def test_a_secret_that_cannot_be_sent_is_not_quoted(sweeproom_server):
    with pytest.raises(ValueError, match="A password cannot contain a line break") as caught:
        await create_room(sweeproom_server.url, password="hush\n")
    assert "hush" not in str(caught.value)
