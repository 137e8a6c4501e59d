"""Nothing that a world sends depends on an unopened cell."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from sweeproom.engine.codec import pack
from sweeproom.modes.endless.codec import codec
from sweeproom.modes.endless.events import Founded, Moved
from sweeproom.store import store_at
from sweeproom.store.interface import Whole
from tests.support.servers import run_server
from tests.support.worlds import SETTINGS, World

pytestmark = pytest.mark.anyio


async def test_two_worlds_that_show_the_same_say_the_same(tmp_path):
    true, false = str(tmp_path / "true.db"), str(tmp_path / "false.db")
    with run_server(store=true, no_rate_limits=True) as server:
        ada = await (await World.create(server, id="twin")).join()
        await ada.play(rings=4)
        await server.hang_up()
    await copy_with_other_mines(true, false)

    transcripts = []
    for store in (true, false):
        with run_server(store=store, no_rate_limits=True) as server:
            transcripts.append(await all_that_can_be_asked(World(server, "twin"), ada))
            await server.hang_up()
    (said, revealed), (other_said, other_revealed) = transcripts
    assert said == other_said
    assert revealed != other_revealed  # so they did differ
    assert {message.get("type") for message in said} >= {"hint", "spawn", "view", "ack", "error"}
    assert SETTINGS.key.hex() not in json.dumps(said)
    assert '"seed"' not in json.dumps(said)


async def copy_with_other_mines(source, target):
    """The log holds the shown cells as they are, so the key and every mine can change."""
    random = Random(1)

    def scrambled(outcome):
        return replace(outcome, laid=[(at, b"\0" + random.randbytes(40)) for at, _ in outcome.laid])

    def changed(event):
        if isinstance(event, Founded):
            settings = replace(event.settings, key=b"another")
            return replace(event, settings=settings, opening=scrambled(event.opening))
        return (
            replace(event, outcome=scrambled(event.outcome)) if isinstance(event, Moved) else event
        )

    stores = store_at(source), store_at(target)
    for store in stores:
        await store.open()
    snapshot, tail = await stores[0].load("world:twin")
    assert snapshot is None
    entries = [
        entry._replace(data=pack(list(map(changed, codec.read_entry(entry.data)))))
        for entry in tail
    ]
    assert await stores[1].install("world:twin", Whole(None, entries, 2**42), None)
    for store in stores:
        await store.close()


async def all_that_can_be_asked(world, earlier):
    ada = await world.join(earlier.token)
    for row in range(-20, 40, 10):
        await ada.view(row, -row, 20, 30)
        for type in ("hint", "spawn"):
            await ada.ask(type)
    for cell in list(ada.cells)[::7]:
        await ada.flag(*cell)
        await ada.reveal(cell[0] + 100, cell[1])
    said = [{k: v for k, v in m.items() if k not in ("id", "now")} for m in ada.heard]
    said += [await world.get(), await world.get("/cells")]
    said += [await world.get("/map", scale=scale) for scale in (1, 2, 64)]
    return said, (await ada.reveal(*ada.in_reach()[0]))["cells"] + [
        (await ada.flag(*cell)).get("cells") for cell in ada.in_reach()[:9]
    ]
