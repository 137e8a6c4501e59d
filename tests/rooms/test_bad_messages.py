import json

import pytest

pytestmark = pytest.mark.anyio

BAD = [
    ("hello", "malformed"),
    ("", "truncated"),
    ("[]", "Expected `object`"),
    (b'{"type":"ping"}', "binary frame"),
    ("{}", "`type`"),
    ('{"type":"dig"}', "'dig'"),
    ('{"type":"reveal","row":0}', "missing required field `col`"),
    ('{"type":"reveal","row":0,"col":0,"x":1}', "unknown field `x`. The fields are type, id, row"),
    ('{"type":"reveal","row":true,"col":0}', "got `bool` at `row`"),
    ('{"type":"reveal","row":1.5,"col":0}', "got `float` at `row`"),
    ('{"type":"reveal","row":"3","col":0}', "got `str` at `row`"),
    ('{"type":"reveal","col":0,"row":%s}' % ("9" * 5000), "range"),
    ('{"type":"chord","row":0,"col":0,"marks":[[1]]}', "`marks[0]`"),
    ('{"type":"ping","id":1.5}', "`id`"),
    ('{"type":"ping","id":9007199254740993}', "`id`"),
    ('{"type":"ping","id":"%s"}' % ("x" * 33), "`id`"),
    ('{"type":"chat","text":" "}', "not blank"),
    ('{"type":"chat","text":"\\ud800 and more"}', "surrogate"),
    ('{"type":"chat","text":"%s"}' % ("x" * 501), "500"),
    ('{"type":"rename","name":"%s"}' % ("x" * 33), "32"),
    ('{"type":"restart","settings":{"colour":1}}', "unknown field `colour`"),
    ('{"type":"restart","settings":{"board":%s}}' % ("[" * 8000 + "]" * 8000), ""),
    ('{"type":"ping","%s":1}' % ("x" * 9000), "unknown field"),
]


async def test_each_gets_an_error_and_changes_nothing(server):
    room = await server.room()
    ada, bo = await room.join(), await room.join()
    before = await room.look()
    await ada.catch_up()
    for frame, cause in BAD:
        await ada.socket.send(frame)
        error = await ada.next()
        # Some Pythons can parse the deeply nested board, and then find that it is no board.
        assert error["code"] == "bad_message" or (not cause and error["code"] == "bad_board")
        assert cause in error["message"]
        assert len(error["message"]) < 400
    assert await room.look() == before
    assert await bo.catch_up() == []


async def test_a_refused_message_keeps_its_id(server):
    ada = await (await server.room()).join()
    assert (await ada.ask("dig"))["code"] == "bad_message"
    assert (await ada.ask("cursor", row=0, col=0))["code"] == "bad_message"


async def test_errors_come_in_the_contracts_order(server):
    room = await server.room(["MH"])
    ada, sam = await room.join(), await room.join(watch=1)
    await ada.reveal(0, 0)
    wrong = {"round": 7, "first": True}
    assert (await sam.reveal("9", 0, **wrong))["code"] == "bad_message"
    assert (await sam.reveal(9, 0, **wrong))["code"] == "forbidden"
    assert (await ada.reveal(9, 0, **wrong))["code"] == "stale"
    assert (await ada.reveal(-1, 0, first=True))["code"] == "out_of_bounds"
    assert (await ada.reveal(10**30, 0, first=True))["code"] == "out_of_bounds"
    assert (await ada.reveal(0, 1, first=True))["code"] == "round_over"


@pytest.mark.parametrize("size", [16 * 1024 + 1, 900_000])
async def test_an_oversized_message_closes_with_1009(server, size):
    room = await server.room()
    ada = await room.join()
    await ada.socket.send(json.dumps({"type": "ping"}).ljust(16 * 1024))
    assert (await ada.next())["type"] == "pong"
    await ada.socket.send("x" * size)
    assert await ada.last_words() == ("too_large", 1009)
    assert (await room.join(ada.token)).id == ada.id


async def test_a_fragmented_message_is_one_message(server):
    ada = await (await server.room()).join()
    await ada.socket.send(['{"type":', '"ping",', '"id":5}'])
    assert (await ada.next())["id"] == 5


async def test_text_that_is_not_utf8(serve):
    ada = await (await serve().room()).join()
    await ada.socket.send(b'{"type":"chat","text":"\xff"}', text=True)
    assert "UTF-8" in (await ada.next())["message"]
