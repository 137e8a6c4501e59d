"""Getting a seat, losing it, and who is sent the user's secrets."""

import asyncio

import pytest

from sweeproom import connect, create_player, create_room
from sweeproom.mcp import seat
from sweeproom.sdk.profile import Profile
from tests.support.language_models import invite_in, model_on

pytestmark = pytest.mark.anyio


async def test_a_mistake_is_told_in_plain_words(sweeproom_server):
    async with model_on(sweeproom_server, f"{sweeproom_server.url}/r/gone") as model:
        text = await model.fails("reveal", 0, 0)
        assert "You have no seat" in text
        assert "There is no such room" in text
        assert "An invite link looks like" in await model.fails("join", link="hello")
        assert "The server refused" in await model.fails("create_room", rows=5)

        await model("create_room", preset="beginner")
        assert "rows 0 to 8, columns 0 to 8" in await model.fails("reveal", 9, -1)
        assert await model.fails("reveal", 1) == "Wrong `col`: Field required."
        assert "Wrong `row`" in await model.fails("reveal", True, 1)
        assert "takes only row, col, on" in await model.fails("flag", 1, 1, off=True)
        assert "Give both" in await model.fails("look", 1)
        assert "not a race" in await model.fails("join", start=True)


async def test_it_holds_one_seat_however_often_it_joins(sweeproom_server):
    link = await create_room(sweeproom_server.url)
    async with connect(link) as ada, model_on(sweeproom_server, link) as model:
        await asyncio.gather(*(model("join", link=link.url, name="Robin") for _ in range(3)))
        await model.fails("join", link=f"{sweeproom_server.url}/r/gone")
        await model("chat", text="Still here")
        await ada.ping()
        assert [(each.id, each.name) for each in ada.players.values()][1:] == [("p2", "Robin")]

        assert "endless world" in await model("create_room", mode="world")
        await ada.wait_until(lambda: list(ada.players) == ["p1"])


async def test_a_link_to_the_present_room_is_read_whole(sweeproom_server):
    link = await create_room(sweeproom_server.url)
    async with connect(link) as ada, model_on(sweeproom_server, f"{link}?watch=1") as model:
        assert "You are p2, only watching." in await model("look")
        assert "You are p2.\n" in await model("join")
        assert "You are p2, only watching." in await model("join", link=f"{link}?watch=1")
        moved = await ada.transfer()
        for _ in range(2):  # the code works only once
            assert "You are p1, the host." in await model("join", link=moved.url)


@pytest.mark.parametrize("name", ["Ada", None])
async def test_a_players_name_is_left_alone(sweeproom_server, name):
    player = await create_player(sweeproom_server.url, name=name)
    link = await create_room(sweeproom_server.url)
    async with model_on(sweeproom_server, player=player.key) as model:
        for _ in range(2):  # on connecting, and once seated
            text = await model("join", link=link.url, name="Robin")
            assert "whose name stays" in text
            assert f'is named: "{name or "Player 2"}"' in text
    assert (await Profile(sweeproom_server.url, player.key).me()).name == player.name


async def test_it_asks_to_play_in_a_locked_room_and_is_told_of_a_kick(sweeproom_server):
    async with connect(await create_room(sweeproom_server.url)) as ada:
        await ada.lock()
        async with model_on(sweeproom_server, ada.link) as model:
            assert "only watching. You have asked to play" in await model("look")
            await ada.set_role("player", "p2")
            assert "You are p2." in await model("wait")

            waiting = asyncio.create_task(model.fails("wait"))
            await ada.kick("p2")
            assert "You have been removed" in await waiting
            assert "You have been removed" in await model.fails("look")


async def test_a_lost_server_is_an_error_until_it_is_back(sweeproom_server, monkeypatch):
    link = await create_room(sweeproom_server.url)
    async with connect(link) as ada, model_on(sweeproom_server, link) as model:
        await model("look")
        with monkeypatch.context() as patch:
            patch.setattr(seat, "GRACE", 0)
            await asyncio.to_thread(sweeproom_server.stop)
            await ada.wait_until(lambda: not ada.connected)
            assert "cannot be reached" in await model.fails("wait", seconds=0)
            assert "cannot be reached" in await model.fails("reveal", 0, 0)
            assert "cannot be reached" in await model.fails("create_room")
        monkeypatch.setattr(seat, "GRACE", 30)
        sweeproom_server.start()
        assert "p2.\nRound 1, 16 rows by 16 columns, is ready" in await model("look")


async def test_secrets_go_only_to_the_users_server_and_never_to_the_model(serve):
    home = serve(password="sesame", public_url="https://sweep.example/")
    same_password, keyless = serve(password="sesame"), serve()
    key = (await create_player(home.url, password="sesame")).key
    async with model_on(home, password="sesame", player=key) as model:
        text = await model("create_room")
        assert invite_in(text).startswith("https://sweep.example/r/")

        elsewhere = await create_room(same_password.url, password="sesame")
        text += await model.fails("join", link=elsewhere.url)
        assert "wants a password" in text
        # It would refuse a key that it does not know.
        open_room = await create_room(keyless.url)
        text += await model("join", link=open_room.url.replace("//", "//ada:sesame@"))
        assert key not in text
        assert "sesame" not in text
