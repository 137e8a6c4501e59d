"""The JavaScript client against a real server, in Node."""

import asyncio
from contextlib import asynccontextmanager
from time import monotonic

import pytest

import sweeproom
from tests.support.node import MODULE, needs_node_22, node
from tests.support.servers import run_controlled, run_mounted

pytestmark = [pytest.mark.anyio, needs_node_22]

_PRELUDE = """
const [module, server] = process.argv.slice(1);
const {connect, createRoom} = await import(module);
const board = ["HH", "MM", "HH", "HH"];
const print = (...values) => console.log(JSON.stringify(values));
const told = () => new Promise((resolve) => process.stdin.once("data", resolve));
const why = (call) => call.then(() => "no error", (error) => error.code ?? error.message);
"""


@asynccontextmanager
async def script(server, code, module=MODULE):
    async with node(
        "--input-type=module", "--eval", _PRELUDE + code, module, server.url
    ) as running:
        yield running


async def printed(server, code, **arguments):
    async with script(server, code, **arguments) as running:
        return await running.printed()


async def test_the_served_module_stands_alone_and_plays_behind_a_password_and_a_sub_path(
    serve, tmp_path
):
    server = serve(run_mounted, password="ö (1), 5%")
    response = await server.http("GET", "/sweeproom.js")
    assert response.headers["access-control-allow-origin"] == "*"
    assert response.num_bytes_downloaded <= 8000
    (tmp_path / "sweeproom.mjs").write_bytes(response.content)
    code = """
        const password = "ö (1), 5%", link = await createRoom(server, {board, password});
        const made = await fetch(`${server}/api/players`,
            {method: "POST", body: '{"name": "Bo"}', headers: {"X-Sweeproom-Password": password}});
        const player = (await made.json()).key;
        const ada = await connect(link, {password}), bo = await connect(link, {password, player});
        const cy = await connect(`${link}?watch=1`, {password});
        await bo.reveal(3, 0);
        const moved = await connect((await ada.api("transfers", {})).url, {password});
        print(moved.board, moved.isHost, bo.isHost, bo.known, bo.you.name, cy.you.role,
            await why(connect(link)), await why(createRoom(server, {password: "no"})),
            await why(ada.waitUntil(() => false)));
        for (const room of [bo, cy, moved]) room.close();
    """
    assert await printed(server, code, module=(tmp_path / "sweeproom.mjs").as_uri()) == [
        *(["HH", "HH", "22", "00"], True, False, True, "Bo", "spectator"),
        *("password_needed", "password_needed", "seat_moved"),
    ]


async def test_a_call_outlasts_a_restart_and_times_out_while_the_server_is_down(serve):
    server = serve(run_controlled)
    code = """
        const link = await createRoom(server, {board}), room = await connect(link);
        const once = await connect(link, {reconnect: false});
        const hasty = await connect(link, {timeout: 3});
        print(room.you.id);
        await told();
        await room.waitUntil(() => !room.connected);
        const move = room.reveal(3, 0);
        print(await why(once.waitUntil(() => false)), await why(hasty.chat("Hello?")),
            await why(connect(link)), await why(createRoom(server)));
        hasty.close();
        print((await move).by, room.board, room.isHost);
        room.close();
    """
    async with script(server, code) as running:
        [seat] = await running.printed()
        server.controls.stop()
        running.tell("stopped")
        stopped, *errors = await running.printed()
        assert stopped in ("unavailable", "disconnected")  # if the server's last words were lost
        assert errors == ["timeout", "disconnected", "unreachable"]
        server.controls.start()
        assert await running.printed() == [seat, ["HH", "HH", "22", "00"], True]


async def test_in_both_clients_a_freeze_that_runs_out_while_cut_off_holds_no_later_move_back(
    serve, monkeypatch
):
    server = serve(run_controlled)
    race = {"mode": "race", "countdown": 0, "lives": 2, "freeze": 600, "start": [3, 0]}
    link = await sweeproom.create_room(server.url, board=["HH", "MM", "HH", "HH"], **race)
    code = f"""
        const room = await connect("{link}");
        print();
        await room.waitUntil(() => room.mayMove);
        print((await room.reveal(1, 0)).lives);
        await room.waitUntil(() => !room.connected);
        const {{now}} = Date;
        Date.now = () => now() + 601_000;
        const move = room.reveal(0, 0);
        print();
        print((await move).type);
        room.close();
    """
    async with sweeproom.connect(link) as room, script(server, code) as running:
        await running.printed()
        await room.start()
        await room.wait_to_move()
        assert [(await room.reveal(1, 0)).lives] == await running.printed() == [1]
        server.controls.stop()
        server.controls.advance(601)
        await room.wait_until(lambda: not room.connected)
        monkeypatch.setattr("sweeproom.sdk.seat_mirror.monotonic", lambda: monotonic() + 601)
        move = asyncio.create_task(room.reveal(0, 0))
        await running.printed()
        server.controls.start()
        assert [(await move).type] == await running.printed() == ["update"]


async def test_a_final_error_ends_every_call_and_lets_node_exit(serve):
    code = """
        const link = await createRoom(server, {board});
        const [ada, bo, cy] = [await connect(link), await connect(link), await connect(link)];
        const waiting = why(bo.waitUntil(() => bo.over, Infinity));
        const admin = await connect(link, {token: "an-admin-token"});
        await admin.api("moves", {type: "kick", player: bo.you.id});
        await cy.send("leave");
        const ends = [await waiting, await why(bo.ping()), await why(cy.waitUntil(() => false))];
        await fetch(`${server}/api/admin/rooms/${link.id}`,
            {method: "DELETE", headers: {Authorization: "Bearer an-admin-token"}});
        print(...ends, await why(ada.waitUntil(() => false)), await why(connect(link)));
    """
    assert await printed(serve(admin_token="an-admin-token"), code) == [
        *("kicked", "kicked", "disconnected", "no_room", "no_room")
    ]


async def test_a_mistake_is_named_and_leaves_the_room_working(serve):
    mistakes = {
        'connect("demo")': "is not a room's link",
        "connect(`${server}/w/demo`)": "a world's link",
        'connect(link, {nmae: "Ada"})': 'no option "nmae"',
        'connect(link, "Ada")': "must be an object",
        'connect(link, {watch: "no"})': '"watch" must be a boolean',
        "connect(link, {timeout: NaN})": '"timeout" must be a number',
        'connect(link, {token: "stale"})': "bad_token",
        'connect(link, {name: " "})': "bad_message",
        "connect(`${link}?token=secret`)": '"token" must be an option',
        'connect("localhost/r/demo#seat=secret")': "is not a room's link",
        'createRoom("http://me:secret@localhost")': "hold no login",
        "createRoom(server, null)": "must be an object",
        'createRoom("localhost:8000")': "must start with http",
        "createRoom(`${server}/r/demo`)": "not_found",
        "createRoom(server, {lifes: 3})": "bad_",
        'room.on("updaet", print)': 'no event "updaet"',
        'room.on("update")': "must be a function",
        "room.waitUntil(room.over)": "must be a function",
        "room.waitUntil(async () => false)": "must not be async",
        "room.waitUntil(() => room.over, 0)": "timeout",
        "room.reveal(9, 9)": "out_of_bounds",
        "room.reveal([3, 0])": "bad_message",
        "room.reveal(3n, 0n)": "BigInt",
        "room.reveal(3, 0, {round: 2})": "stale",
        'room.send("dig")': "bad_message",
        'room.send("cursor", {row: 0, col: 0})': "no reply",
    }
    code = f"""
        const link = await createRoom(server, {{board}}), room = await connect(link), logged = [];
        console.error = (error) => logged.push(error.message);
        room.on("update", () => {{ throw Error("sync"); }});
        room.on("update", async () => {{ throw Error("async"); }});
        const errors = [{", ".join(f"await why((async () => {each})())" for each in mistakes)}];
        await room.reveal(3, 0);
        await room.ping();
        print(errors, logged, room.left);
        room.close();
    """
    errors, logged, left = await printed(serve(), code)
    for (mistake, words), error in zip(mistakes.items(), errors, strict=True):
        assert words in error, mistake
    assert (logged, left) == (["sync", "async"], 2)
    assert "secret" not in str(errors)


async def test_a_room_can_be_logged_an_error_shows_its_caller_and_half_an_emoji_is_sent(serve):
    code = """
        const {inspect} = await import("node:util");
        const room = await connect(await createRoom(server, {board}));
        async function blunder() { await room.reveal(9, 9); }
        const {stack} = await blunder().catch((error) => error);
        const {text} = await room.chat("😀😀".slice(0, 3));
        print(inspect(room, {depth: null}).includes(room.token), stack.includes("blunder"), text);
        room.close();
    """
    assert await printed(serve(), code) == [False, True, "😀?"]


async def test_a_big_board_and_a_long_queue_of_moves_get_through(serve):
    code = """
        const room = await connect(await createRoom(server));
        await room.restart({board: Array(200).fill("M".padEnd(200, "H"))});
        const cells = Array.from({length: 2000}, (_, n) => [Math.floor(n / 200), n % 200]);
        const replies = await Promise.all(cells.map((cell) => room.flag(...cell)));
        print(room.rows, room.flags, replies.at(-1).seq - replies[0].seq);
        room.close();
    """
    assert await printed(serve(no_rate_limits=True), code) == [200, 2000, 1999]
