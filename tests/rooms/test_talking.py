import pytest

from tests.support.stores import lose_next_reply

pytestmark = pytest.mark.anyio


async def test_a_newcomer_gets_the_last_fifty_lines(server):
    room = await server.room()
    ada = await room.join()
    for line in range(53):
        await ada.send("chat", text=str(line))
    await ada.catch_up()
    assert [said["text"] for said in (await room.join()).welcome["chat"]] == [
        str(line) for line in range(3, 53)
    ]


async def test_text_stays_text(server):
    text = '<img src=x onerror="1">\x1b[2J\n\u202e💣'
    room = await server.room()
    ada = await room.join(name=text)
    said = await ada.ask("chat", text=text)
    assert said["name"] == said["text"] == text
    assert "\x1b" not in "".join(ada.frames)


async def test_a_point_reaches_everyone_and_changes_nothing(server):
    room = await server.room()
    ada, bo = await room.join(), await room.join()
    point = await ada.ask("point", row=2, col=3)
    assert point == {"type": "point", "by": ada.id, "row": 2, "col": 3, "id": point["id"]}
    assert await bo.catch_up() == [point]
    assert (await ada.ask("point", row=2, col=16))["code"] == "out_of_bounds"
    assert (await room.look())["seq"] == 0


async def test_cursors_go_to_those_who_ask_and_end_on_the_latest(server):
    room = await server.room()
    ada, bo = await room.join(), await room.join(cursors=1)
    for col in range(16):
        await ada.send("cursor", row=1, col=col)
    while (await bo.expect("cursors"))["cursors"] != [[ada.id, 1, 15]]:
        pass
    assert "cursors" not in [message["type"] for message in await ada.catch_up()]


async def test_a_pong_goes_to_its_sender_alone(server):
    room = await server.room()
    ada, bo = await room.join(), await room.join()
    await ada.send("ping")
    assert (await ada.expect("pong"))["now"] >= bo.welcome["now"]
    assert await bo.catch_up() == []


async def test_a_line_sent_once_is_not_said_again(server):
    room = await server.room()
    ada, bo = await room.join(), await room.join()

    async def say(player, **fields):
        return (await room.post("chat", player.token, text="hello", **fields)).json()["type"]

    assert [await say(ada, id="a", once=True) for _ in range(2)] == ["chat", "ack"]
    assert await say(bo, id="a", once=True) == await say(ada, id="a") == "chat"
    assert [await say(ada, once=True) for _ in range(2)] == ["chat", "chat"]
    assert len((await room.join()).welcome["chat"]) == 5


async def test_once_holds_on_another_node(two_nodes):
    line = {"text": "hello", "id": 1, "once": True}
    replies = [await room.post("chat", room.token, **line) for room in await two_nodes()]
    assert [reply.json()["type"] for reply in replies] == ["chat", "ack"]


async def test_once_holds_for_a_line_that_landed_though_the_store_failed(serve):
    server = serve()
    ada = await (await server.room()).join()
    lose_next_reply(server)
    for _ in range(2):
        await ada.send("chat", text="hello", id="a", once=True)
        while (await ada.next()).get("id") != "a":
            pass
    heard = [(message["type"], message.get("id")) for message in ada.heard[1:]]
    assert heard == [("error", "a"), ("chat", None), ("ack", "a")]
