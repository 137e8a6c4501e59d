"""Requests that offer another protocol, and WebSocket handshakes that are out of the ordinary."""

import asyncio
import json
import re
import socket

import pytest

from sweeproom.serve.server import listen
from tests.support.raw import H2C, UPGRADE, raw, to_the_end
from tests.support.servers import run_mounted

pytestmark = pytest.mark.anyio

EXPERT = b'{"id":"%b","preset":"expert"}'


def offering(id, protocol=b"h2c", connection=b"Upgrade"):
    body = EXPERT % id
    return (
        b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nConnection: %b\r\nUpgrade: %b\r\n"
        b"Content-Length: %d\r\n\r\n%b" % (connection, protocol, len(body), body)
    )


async def mines_in(server, id):
    return (await server.http("GET", f"/api/rooms/{id}")).json()["mines"]


async def in_chunks(body):
    yield body[:5]
    yield body[5:]


async def test_a_body_survives_an_offer_of_h2c(serve, caplog):
    server = serve()
    padded = EXPERT % b"long" + b" " * 300_000
    for body in (EXPERT % b"short", in_chunks(EXPERT % b"chunked"), padded):
        await server.http("POST", "/api/rooms", headers=H2C, content=body)
    assert [await mines_in(server, id) for id in ("short", "chunked", "long")] == [99] * 3
    assert (await server.http("GET", "/healthz", headers=H2C)).status_code == 200
    assert [record for record in caplog.records if record.levelname == "WARNING"] == []


@pytest.mark.parametrize("piece", [1, 1000])
async def test_a_connection_goes_on_after_declined_offers(serve, piece):
    server = serve()
    stream = offering(b"one") + offering(b"two", b"websocket")
    stream += offering(b"three", b"TLS/1.0", b"Upgrade, close")
    async with raw(server) as (reader, writer):
        for start in range(0, len(stream), piece):
            writer.write(stream[start : start + piece])
            await asyncio.sleep(0)
        assert re.findall(rb"HTTP/1.1 (\d+)", await to_the_end(reader)) == [b"201"] * 3
    assert [await mines_in(server, id) for id in ("one", "two", "three")] == [99] * 3


async def test_a_body_that_another_server_dropped_is_not_taken_for_the_defaults(serve):
    server = serve(run_mounted)
    async with raw(server, offering(b"one").replace(b"/api", b"/games/mines/api")) as (reader, _):
        assert (await reader.readline()).startswith(b"HTTP/1.1 400")
        assert b"`Upgrade` header" in await reader.readuntil(b"}")


async def test_a_socket_takes_headers_as_long_as_any_other_request_does(serve):
    server = serve()
    room = await server.room()
    headers = {"Cookie": "a=" + "b" * 20_000, "X-Access-Token": "c" * 9000}
    headers |= {f"X-{number}": "d" for number in range(200)}
    headers["Authorization"] = f"Bearer {room.token}"
    host = await server.connect(room.id, additional_headers=headers)
    assert (await host.next())["type"] == "welcome"
    assert (await host.ask("lock"))["type"] != "error"


@pytest.mark.parametrize(
    "lines", [b"Connection: Upgrade\r\nConnection: keep-alive", b"Connection: keep-alive, upgrade"]
)
async def test_upgrade_may_be_in_any_connection_header(serve, lines):
    server = serve()
    opening = (UPGRADE % (await server.room()).id.encode()).replace(b"Connection: Upgrade", lines)
    async with raw(server, opening) as (reader, _):
        assert (await reader.readline()).startswith(b"HTTP/1.1 101")


async def test_a_refused_version_is_told_the_right_one(serve):
    async with raw(serve(), (UPGRADE % b"abc").replace(b"Version: 13", b"Version: 8")) as (
        reader,
        _,
    ):
        head, body = (await to_the_end(reader)).split(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 400")
    assert b"sec-websocket-version: 13" in head.split(b"\r\n")
    assert json.loads(body)["code"] == "bad_message"


async def test_a_plain_request_to_the_socket_is_told_to_upgrade(server):
    response = await server.http("GET", "/ws/abc", headers={"Accept": "text/html"})
    assert (response.status_code, response.json()["code"]) == (426, "upgrade_required")
    assert response.headers["upgrade"] == "websocket"


async def test_the_operator_hears_once_of_a_proxy_that_drops_upgrade(serve, caplog):
    server = serve()
    await server.http("GET", "/ws/secret")
    assert "proxy" not in caplog.text
    for _ in range(2):
        await server.http("GET", "/ws/secret", headers={"Sec-WebSocket-Key": "A" * 22 + "=="})
    assert caplog.text.count("Have the proxy pass both on") == 1
    assert "secret" not in caplog.text


@pytest.mark.parametrize("text", [b'{"type":"chat","text":"\xff"}', [b'"\xe2\x82', b'"']])
async def test_text_that_is_not_utf8_closes_with_1007(serve, text):
    room = await serve().room()
    ada = await room.join()
    await ada.send("flag", row=0, col=0)
    await ada.socket.send(text, text=True)
    assert (await ada.last_words())[1] == 1007
    assert (await room.look())["board"][0][0] == "F"


async def test_a_character_may_be_split_between_fragments(serve):
    ada = await (await serve().room()).join()
    await ada.socket.send([b'{"type":"chat","text":"\xe2\x82', b'\xac"}'], text=True)
    assert (await ada.next())["text"] == "€"


def test_small_writes_are_not_held_back_without_uvloop():
    async def accept_one():
        delays = asyncio.get_running_loop().create_future()

        def accepted(_, writer):
            sock = writer.get_extra_info("socket")
            delays.set_result(not sock.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
            writer.close()

        listener = listen("127.0.0.1", 0)
        async with await asyncio.start_server(accepted, sock=listener):
            with socket.create_connection(listener.getsockname()):
                return await delays

    assert asyncio.run(accept_one()) is False
