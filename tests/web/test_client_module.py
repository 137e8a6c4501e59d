"""The module that the page plays through, run by Node, which has no DOM."""

import asyncio
import json
import shutil

import pytest

from tests.support.players import PATIENCE

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.skipif(not shutil.which("node"), reason="Install Node.js (apt install nodejs)."),
]

WALL = ["HH", "MM", "HH", "HH"]
# A module from a `data:` address can import no file, so this also shows that it stands alone.
_PRELUDE = """
const [server, id] = process.argv.slice(1);
const source = await (await fetch(`${server}static/sweeproom.js`)).text();
const {Connection, Moves} = await import(`data:text/javascript,${encodeURIComponent(source)}`);
const next = (room, type) => new Promise((resolve) => room.on([type], resolve));
const rowsOf = (room) => String.fromCharCode(...room.cells).match(/../g);
const print = (...values) => console.log(JSON.stringify(values));
async function join() {
    const room = new Connection(server, `ws/${id}`), notices = [];
    const moves = new Moves(room, (words) => notices.push(words));
    room.link.connect();
    await next(room, "welcome");
    return {room, moves, notices};
}
"""


async def run_in_node(server, room, script):
    """What it printed. Node exits by itself only if the module has left no timer running."""
    flags = ["--experimental-websocket", "--input-type=module", "--eval", _PRELUDE + script]
    node = await asyncio.create_subprocess_exec(
        "node", *flags, f"{server.url}/", room.id, stdout=asyncio.subprocess.PIPE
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
        print(rowsOf(bo.room), bo.notices, bo.moves.unanswered);
        for (const {room} of [ada, bo]) room.link.end();
    """
    board, notices, unanswered = await run_in_node(server, room, script)
    assert board == (await room.look())["board"] == ["HH", "HH", "22", "00"]
    assert (notices, unanswered) == (["A teammate has just changed that cell."], 0)


async def test_it_returns_to_its_seat_and_sends_the_move_that_it_made_meanwhile(serve):
    server = serve()
    room = await server.room(WALL)
    script = """
        const sockets = [];
        globalThis.WebSocket = class extends WebSocket {
            constructor(...given) { sockets.push(super(...given)); }
        };
        const {room, moves} = await join(), seat = room.you;
        sockets[0].close(4000);
        await new Promise((done) => room.onLink(() => room.link.state === "online" || done()));
        moves.dig(moves.aim([3, 0]));
        const waiting = moves.unanswered, update = await next(room, "update");
        print(waiting, update.by === seat, sockets.length, rowsOf(room));
        room.link.end();
    """
    assert await run_in_node(server, room, script) == [1, True, 2, ["HH", "HH", "22", "00"]]
