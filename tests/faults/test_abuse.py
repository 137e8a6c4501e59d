"""Clients that stop reading, flood, idle or never finish cost only themselves."""

import asyncio
import signal
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from websockets.frames import Frame, Opcode

from sweeproom.serve import ws_protocol
from tests.support.memory import held_by, traced
from tests.support.players import PATIENCE, until
from tests.support.raw import UPGRADE, narrow_socket, raw, to_the_end
from tests.support.servers import Forwarded, run_mounted, run_server, run_stock

pytestmark = pytest.mark.anyio

MILLION = {"rows": 1000, "cols": 1000, "mines": 1}
BOTH_PATHS = pytest.mark.parametrize("run", [run_server, run_stock])


def drops(reason):
    return f'drops_total{{reason="{reason}"}}'


async def deaf_player(room):
    player = await room.server.connect(room.id, sock=narrow_socket(room.server), compression=None)
    await player.next()
    player.socket.transport.pause_reading()
    return player


async def flood_until_gone(ada, count=1):
    """Play on, a megabyte a round, until others have been dropped."""
    for _ in range(60):
        await ada.reveal(0, 0)
        await ada.ask("restart")
        gone = [m for m in ada.heard if m["type"] == "player" and not m["player"]["online"]]
        if len(gone) >= count:
            return
    pytest.fail("nobody was dropped")


async def test_a_client_that_stops_reading_a_quiet_room_is_dropped(serve):
    server = serve(silence_seconds=1)
    room = await server.room()
    ada, deaf = await room.join(), await deaf_player(room)
    assert [(await ada.expect("player"))["player"]["online"] for _ in range(2)] == [True, False]
    assert (await ada.ask("ping"))["type"] == "pong"
    assert await server.metric(drops("silent")) == 1
    deaf.socket.transport.resume_reading()
    assert await deaf.last_words() == (None, None)


@pytest.mark.parametrize("run", [run_server, run_stock, run_mounted])
async def test_a_client_that_falls_far_behind_is_dropped_and_delays_nobody(serve, run):
    room = await serve(run, max_backlog_bytes=2**21, no_rate_limits=True).room(**MILLION)
    ada = await room.join()
    await deaf_player(room)
    await flood_until_gone(ada)


async def test_backlogs_share_one_ceiling_and_a_broadcast_counts_once(serve):
    server = serve(max_backlog_bytes=2**30, max_total_backlog_bytes=6 * 2**20, no_rate_limits=True)
    room = await server.room(**MILLION)
    ada = await room.join()
    for _ in range(10):
        await deaf_player(room)
    while await server.metric("backlog_bytes") < 2 * 2**20:
        await ada.reveal(0, 0)
        await ada.ask("restart")
    assert await server.metric(drops("backlog")) is None
    await flood_until_gone(ada, count=9)
    await server.hang_up()
    await server.until_metric("backlog_bytes", 0)


async def test_a_slow_phone_fetching_a_big_welcome_is_not_dropped(serve):
    server = serve(silence_seconds=1, max_backlog_bytes=10_000)
    room = await server.room(**MILLION)
    await room.post("reveal", row=0, col=0)
    phone = await server.connect(room.id, sock=narrow_socket(server))
    transport, protocol = phone.socket.transport, phone.socket
    deliver = protocol.data_received

    def trickle(data):  # 400 KB a second, so the welcome outlasts the silence limit twice over
        deliver(data)
        transport.pause_reading()
        asyncio.get_running_loop().call_later(len(data) / 400_000, transport.resume_reading)

    protocol.data_received = trickle
    hearing = asyncio.ensure_future(phone.next())
    await room.post("chat", text="more behind it")
    assert len((await hearing)["cells"]) >= 1000
    assert (await phone.ask("ping"))["type"] == "pong"


async def test_pings_from_a_client_that_never_reads_are_a_backlog_too(serve):
    server = serve(max_backlog_bytes=100_000)
    room = await server.room()
    pings = Frame(Opcode.PING, b"x" * 125).serialize(mask=True) * 1000
    async with raw(server, UPGRADE % room.id.encode()) as (reader, writer):
        await reader.readuntil(b"welcome")
        with suppress(ConnectionError):
            for _ in range(400):
                writer.write(pings)
                await writer.drain()
    assert await server.metric(drops("backlog")) == 1


@pytest.mark.parametrize("message", [b'{"type":"flag","row":0,"col":0,"id":1}', b"garbage", b""])
@BOTH_PATHS
async def test_a_flood_is_read_only_as_fast_as_it_is_answered(serve, run, message):
    server = serve(run, no_rate_limits=True)
    room = await server.room()
    ada = await room.join()
    inbox, longest = server.context.registry.rooms[room.id].inbox, 0
    async with raw(server, UPGRADE % room.id.encode()) as (reader, writer):
        await reader.readuntil(b"welcome")
        writer.write(Frame(Opcode.TEXT, message).serialize(mask=True) * 200_000)
        for col in range(16):
            assert (await ada.flag(1, col))["type"] == "update"
            longest = max(longest, len(inbox))
    assert longest < 700


@pytest.mark.parametrize(
    "opening",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost: x\r\n",
        b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9000\r\n\r\n{",
    ],
)
@BOTH_PATHS
async def test_a_request_that_never_ends_is_dropped_even_if_it_drips(serve, run, opening):
    server = serve(run, request_seconds=0.2)
    async with raw(server, opening) as (reader, writer):
        ending = asyncio.ensure_future(to_the_end(reader))
        while not ending.done():
            writer.write(b"a" if opening else b"")
            await asyncio.wait([ending], timeout=0.05)
        assert ending.result() == b""
    assert await server.metric(drops("slow_request")) == 1


@BOTH_PATHS
async def test_responses_that_are_never_read_are_dropped(serve, run):
    server = serve(run, request_seconds=0.2)
    room = await server.room(**MILLION)
    async with raw(
        server, b"GET /api/rooms/%b HTTP/1.1\r\nHost: x\r\n\r\n" % room.id.encode() * 12
    ):
        await server.until_metric(drops("slow_request"), 1)
    await server.until_metric("backlog_bytes", 0)


@pytest.mark.parametrize(
    "opening",
    [
        b"GET / HTTP/1.1\r\nX: " + b"a" * 70_000,
        b"GET /api/rooms/abc HTTP/1.1\r\nHost: x\r\n\r\n" * 100,
        b"POST /api/rooms HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n"
        + b"a:b\r\n" * 99_000,
        b"\x16\x03\x01 not HTTP",
    ],
    ids=["endless header", "deep pipeline", "endless trailers", "not HTTP"],
)
async def test_a_malformed_request_gets_an_error(serve, opening):
    async with raw(serve(), opening) as (reader, _):
        assert b'"code":"bad_message"' in await reader.readuntil(b"}")


async def test_what_a_refused_client_goes_on_sending_is_not_parsed(serve, monkeypatch):
    parsed, next_frame = [], ws_protocol.next_frame
    monkeypatch.setattr(
        ws_protocol, "next_frame", lambda *all: parsed.append(1) or next_frame(*all)
    )
    async with raw(serve(), UPGRADE % b"nowhere") as (reader, writer):
        await reader.readuntil(b"no_room")
        writer.write(Frame(Opcode.TEXT, b"").serialize(mask=True) * 100_000)
        await to_the_end(reader)
    assert len(parsed) < 1000


async def test_empty_fragments_take_no_memory_and_a_padded_length_is_a_length(serve):
    server = serve()
    ada = await (await server.room()).join()
    fragments = [Frame(Opcode.TEXT, b"{", fin=False), *[Frame(Opcode.CONT, b"", fin=False)] * 5000]
    data = b"".join(frame.serialize(mask=True) for frame in fragments)
    with traced():
        ada.socket.transport.write(data)
        await (await ada.socket.ping())
        assert held_by("*/uvicorn/*") < 4 * len(fragments)  # a list would take 8 bytes for each

    request = b"POST /api/rooms HTTP/1.1\r\nContent-Length: %b2\r\n\r\n{}" % (b"0" * 5000)
    async with raw(server, request) as (reader, _):
        assert b" 201 " in await reader.readline()


@BOTH_PATHS
async def test_idle_sockets_make_way_for_players(serve, run):
    server = serve(run, max_waiting_connections=5)
    room = await server.room()
    ada = await room.join()
    idlers = [narrow_socket(server) for _ in range(50)]
    try:
        async with asyncio.timeout(PATIENCE):
            while (await server.metric(drops("crowded_out")) or 0) < 45:
                pass
        await room.join()
        assert (await ada.flag(0, 0))["type"] == "update"
    finally:
        for idler in idlers:
            idler.close()


@pytest.mark.parametrize(
    ("option", "ending"),
    [
        ("max_connections", ("unavailable", 1013)),
        ("max_address_connections", ("rate_limited", 4429)),
    ],
)
async def test_connections_are_bounded(serve, option, ending):
    server = serve(**{option: 2})
    room, other = await server.room(), await server.room()
    ada, bo = await room.join(), await room.join()
    assert await (await other.knock()).last_words() == ending
    await bo.socket.close()
    await server.until_metric("connections", 1)
    await other.join()
    assert (await ada.ask("ping"))["type"] == "pong"


async def test_loaded_cells_are_bounded_and_empty_rooms_make_way(serve):
    server = serve(max_loaded_cells=2_300_000, no_rate_limits=True)
    first, second, third = [await server.room(**MILLION) for _ in range(3)]
    ada, _ = await first.join(), await second.join()
    assert await (await third.knock()).last_words() == ("unavailable", 1013)
    small = await (await server.room()).join()
    assert (await small.ask("restart", settings=MILLION))["code"] == "unavailable"

    await ada.socket.close()
    async with asyncio.timeout(PATIENCE):  # until the first room has seen her go
        while (reply := await small.ask("restart", settings=MILLION))["type"] == "error":
            pass
    assert reply["rows"] == 1000
    await server.until_metric("rooms", 2)  # the other two have players
    assert await server.metric("loaded_cells") == 2_000_000


async def test_big_uploads_are_bounded_and_small_requests_go_on(serve):
    server = serve(max_body_bytes=100_000, no_rate_limits=True)
    head = b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 100000\r\n\r\n"
    stalled = [narrow_socket(server) for _ in range(8)]
    for sock in stalled:
        sock.sendall(head + b" " * 99_000)
    await server.until_metric("upload_bytes", 8 * 99_000)
    assert (await server.http("POST", "/api/rooms", content=b" " * 99_000)).status_code == 503
    await server.room()
    for sock in stalled:
        sock.close()
    await server.until_metric("upload_bytes", 0)


async def test_one_address_has_half_of_the_uploads(serve):
    server = serve(max_body_bytes=100_000)
    head = b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 100000\r\n\r\n"
    with ExitStack() as stack:
        for _ in range(4):
            stack.enter_context(narrow_socket(server)).sendall(head + b" " * 99_000)
        await server.until_metric("upload_bytes", 4 * 99_000)
        for who, status in ((server, 503), (Forwarded(server, "192.0.2.1"), 201)):
            assert (
                await who.http("POST", "/api/rooms", content=b" " * 99_000)
            ).status_code == status


async def test_a_body_of_too_many_values_is_refused_before_it_is_parsed(serve):
    body = b'{"board":[' + b"[]," * 100_000 + b"[]]}"
    error = (await serve().http("POST", "/api/rooms", content=body)).json()
    assert (error["code"], "too many values" in error["message"]) == ("bad_board", True)


@pytest.mark.skipif(sys.platform != "linux", reason="Reading another process's limit needs Linux.")
async def test_the_open_file_limit_is_raised_as_far_as_it_goes(process):
    import resource

    limited = 'ulimit -Sn 256 && ulimit -Hn 1000 && exec "$@"'
    process.command = ["sh", "-c", limited, "sh", *process.command]
    await process.start()
    assert resource.prlimit(process.child.pid, resource.RLIMIT_NOFILE) == (1000, 1000)
    assert {"1000", "686"} <= set(process.log.split())  # the limit, and the connections that fit


@pytest.mark.skipif(sys.platform != "linux", reason="Measuring another process needs /proc.")
async def test_a_soak_ends_with_flat_memory_and_open_files(process):
    await process.start("--no-rate-limits", "--idle-seconds", "0.05", "--max-seats", "20")
    descriptors = Path(f"/proc/{process.child.pid}/fd")
    rooms = [await process.room(preset="expert") for _ in range(8)]

    async def churn(room):
        for visit in range(40):
            player = await room.join(cursors=1, batch=1)
            await player.reveal(8, 8)
            await player.send("cursor", row=1, col=1)
            await player.ask("chat", text="x" * 400)
            await player.ask("restart")
            if visit % 2:
                await player.socket.close()
            player.socket.transport.abort()

    async def settle():
        await asyncio.gather(*map(churn, rooms))
        await process.hang_up()
        await process.until_metric("rooms", 0)
        text = (await process.http("GET", "/metrics")).text
        figures = dict(line.split() for line in text.splitlines() if not line.startswith("#"))
        return {name: float(value) for name, value in figures.items()}

    for _ in range(2):
        warm = await settle()
    files = len(list(descriptors.iterdir()))
    for _ in range(4):
        after = await settle()
    assert (
        after["process_resident_memory_bytes"] - warm["process_resident_memory_bytes"] < 3 * 2**20
    )
    assert after["sweeproom_tasks"] == warm["sweeproom_tasks"]
    assert after["sweeproom_connections"] == after["sweeproom_loaded_cells"] == 0
    await until(lambda: len(list(descriptors.iterdir())) <= files)
    assert await process.stop(signal.SIGTERM) == 0
    assert process.log == ""
