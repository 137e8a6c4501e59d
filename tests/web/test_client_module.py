"""The page's connection and its moves, run by Node, which has no DOM."""

import asyncio
import json
import shutil

import pytest

from tests.support.boards import ROOT
from tests.support.players import PATIENCE

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.skipif(not shutil.which("node"), reason="Install Node.js (apt install nodejs)."),
]

CLIENT = (ROOT / "client").as_uri()
WALL = ["HH", "MM", "HH", "HH"]
_PRELUDE = """
const [server, id, client] = process.argv.slice(1);
const {Connection} = await import(`${client}/shared/connection.js`);
const {Moves} = await import(`${client}/room/moves.js`);
const next = (room, type) => new Promise((resolve) => room.on(type, resolve));
const print = (...values) => console.log(JSON.stringify(values));
async function join() {
    const room = new Connection(server, `ws/${id}`), notices = [];
    room.keepUnsent = () => () => {};
    const moves = new Moves(room, (words) => notices.push(words));
    room.socket.connect();
    await next(room, "welcome");
    return {room, moves, notices};
}
"""


async def run_in_node(server, room, script):
    """What it printed. Node exits by itself only if the module has left no timer running."""
    flags = ["--experimental-websocket", "--input-type=module", "--eval", _PRELUDE + script]
    node = await asyncio.create_subprocess_exec(
        "node", *flags, f"{server.url}/", room.id, CLIENT, stdout=asyncio.subprocess.PIPE
    )
    try:
        output, _ = await asyncio.wait_for(node.communicate(), PATIENCE)
    finally:
        if node.returncode is None:
            node.kill()
            await node.wait()
    assert node.returncode == 0
    return json.loads(output)


async def test_it_mirrors_a_move_and_holds_back_one_that_a_teammate_has_overtaken(serve):
    server = serve()
    room = await server.room(WALL)
    script = """
        performance.now = () => 0;
        const [ada, bo] = [await join(), await join()];
        ada.moves.dig(ada.moves.aim([3, 0]));
        await next(bo.room, "update");
        bo.moves.dig(bo.moves.aim([2, 0]));
        print(bo.room.board, bo.notices, bo.moves.unanswered);
        for (const {room} of [ada, bo]) room.socket.end();
    """
    board, notices, unanswered = await run_in_node(server, room, script)
    assert board == (await room.look())["board"] == ["HH", "HH", "22", "00"]
    assert (notices, unanswered) == (["move-just-changed"], 0)  # only a server words it


async def test_it_returns_to_its_seat_and_sends_the_move_that_it_made_meanwhile(serve):
    server = serve()
    room = await server.room(WALL)
    script = """
        const sockets = [];
        globalThis.WebSocket = class extends WebSocket {
            constructor(...given) { sockets.push(super(...given)); }
        };
        const {room, moves} = await join(), seat = room.you.id;
        sockets[0].close(4000);
        await new Promise((done) => room.on("connection", () => room.connected || done()));
        moves.dig(moves.aim([3, 0]));
        const waiting = moves.unanswered, update = await next(room, "update");
        print(waiting, update.by === seat, sockets.length, room.board);
        room.socket.end();
    """
    assert await run_in_node(server, room, script) == [1, True, 2, ["HH", "HH", "22", "00"]]
