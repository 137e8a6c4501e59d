"""The bot when the host slows the chat, mutes it or makes it watch."""

import pytest

from sweeproom import connect, create_room, events
from tests.cli.test_bot import TOSS
from tests.cli.test_bot_manners import EASY, next_of, playing
from tests.support.players import until

pytestmark = pytest.mark.anyio


async def test_slow_chat_does_not_hold_up_its_play(sweeproom_server):
    link = await create_room(sweeproom_server.url, slow=3600, **EASY)
    async with connect(link) as ada, connect(link) as seat:
        await seat.chat("That was my line for the hour.")
        async with playing(seat) as reports:
            await until(lambda: reports)
            await ada.reveal(0, 0)
            await ada.wait_until(lambda: ada.status == "won")


async def test_a_line_that_came_too_soon_is_said_later(sweeproom_server):
    link = await create_room(sweeproom_server.url, slow=0.3, **TOSS)
    async with connect(link) as ada, connect(link) as seat:
        await seat.chat("Hello.")
        async with playing(seat):
            await ada.wait_until(lambda: ada.chat_log and "50% risk" in ada.chat_log[-1].text)


async def test_muted_it_keeps_its_advice_until_it_may_talk(sweeproom_server):
    link = await create_room(sweeproom_server.url, **TOSS)
    async with connect(link) as ada, connect(link) as seat:
        await ada.mute(seat.you)
        async with playing(seat) as reports:
            await until(lambda: "Nothing is certain. Waiting for a teammate to guess." in reports)
            assert "The host muted the bot. It plays on without a word." in reports
            await ada.mute(seat.you, False)
            assert "50% risk" in (await next_of(ada, events.Chat)).text


@pytest.mark.parametrize("settings", [EASY, TOSS], ids=["at the opening", "while it advises"])
async def test_made_a_spectator_it_waits_to_be_admitted(sweeproom_server, settings):
    link = await create_room(sweeproom_server.url, **settings)
    async with connect(link) as ada, connect(link) as seat, playing(seat) as reports:
        await next_of(ada, events.Chat)
        await ada.set_role("spectator", seat.you)
        await until(lambda: reports[-1].startswith("The bot is now a spectator."))
        await ada.restart(**EASY)
        await ada.reveal(0, 0)
        await ada.set_role("player", seat.you)
        await ada.wait_until(lambda: ada.status == "won")
