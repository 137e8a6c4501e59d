"""A name or a chat line must show as something."""

import pytest

from sweeproom.protocol.visible import is_visible

pytestmark = pytest.mark.anyio

BLANK = [
    *" \u200b\u200d\u2060\ufeff\u00ad\u202e\x00\x1b\u3164\u115f\uffa0\u2800\u0301\ufe0f\u034f",
    "\U000e0041\U000e0002",
    "\u200b \u3164\u0301",
]
VISIBLE = ["a", ".", "e\u0301", "\u200bA", "👩\u200d🚀", "\U0001fae9", "민", "\u2801", "कि"]


def test_what_counts_as_visible():
    assert [text for text in BLANK + VISIBLE if is_visible(text)] == VISIBLE


async def test_blank_text_is_refused_wherever_it_comes_in(server):
    room = await server.room()
    ada = await room.join(name="Ada")
    for text in ("\u200b", "\u3164 \u2800"):
        for reply in (await ada.ask("chat", text=text), await ada.ask("rename", name=text)):
            assert (reply["code"], "not blank" in reply["message"]) == ("bad_message", True)
        assert (await room.post("chat", text=text)).status_code == 400
        assert await (await room.knock(name=text)).last_words() == ("bad_message", 4400)
    assert [seat["name"] for seat in (await room.look())["players"]] == ["Player 1", "Ada"]


async def test_blank_text_that_an_earlier_version_stored_still_loads(serve, monkeypatch):
    server = serve(idle_seconds=0.01)
    room = await server.room()
    with monkeypatch.context() as earlier:
        earlier.setattr("sweeproom.protocol.decoding.is_visible", lambda text: True)
        ada = await room.join(name="\u200b")
        await ada.ask("chat", text="\u3164")
    await server.hang_up()
    await server.until_metric("rooms", 0)
    welcome = (await room.join(ada.token)).welcome
    assert (welcome["you"]["name"], welcome["chat"][0]["text"]) == ("\u200b", "\u3164")
