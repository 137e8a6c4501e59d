"""A login or an admin's power that the site has taken away ends on open sockets too."""

import asyncio
import threading

import pytest

from sweeproom import Identity
from tests.support.players import until
from tests.support.servers import Forwarded, run_controlled, run_mounted, run_server
from tests.support.worlds import World

pytestmark = pytest.mark.anyio


class Site:
    def __init__(self):
        self.users = {name: Identity(name, name) for name in ("hal", "bo")}
        self.users["sue"] = Identity("sue", "sue", admin=True)
        self.calls = 0
        self.answers = threading.Event()
        self.answers.set()

    def identify(self, connection):
        self.calls += 1
        self.answers.wait()
        return self.users[connection.headers["x-user"]]


@pytest.fixture
def site():
    return Site()


@pytest.fixture(params=["room", "world"])
def seated(request, serve, site):
    """The server, and sockets for a host, an admin and a player."""

    async def start(run):
        server = serve(run, identify=site.identify)
        hal, sue, bo = (Forwarded(server, **{"X-User": name}) for name in ("hal", "sue", "bo"))
        game = await (World.create(hal) if request.param == "world" else hal.room())
        return server, *[await game.on(each).join() for each in (hal, sue, bo)]

    return start


@pytest.mark.parametrize("now", [None, Identity("someone-else", "bo")])
async def test_a_revoked_login_loses_its_socket_within_a_minute(seated, site, now):
    server, hal, _, bo = await seated(run_controlled)
    site.users["bo"] = now
    await asyncio.to_thread(server.controls.advance, 50)
    assert await bo.last_words() == ("unidentified", 4401)
    while (await hal.expect("player"))["player"]["online"]:
        pass
    assert (await hal.ask("ping"))["type"] == "pong"


async def test_a_login_that_the_site_cannot_check_must_connect_again(seated, site, caplog):
    server, _, _, bo = await seated(run_controlled)
    del site.users["bo"]
    await asyncio.to_thread(server.controls.advance, 50)
    assert await bo.last_words() == ("unavailable", 1013)
    caplog.clear()


async def test_an_idle_admin_is_shown_to_have_lost_the_powers(seated, site):
    server, hal, sue, _ = await seated(run_controlled)
    await hal.catch_up()
    site.users["sue"] = Identity("sue", "Susan")
    await asyncio.to_thread(server.controls.advance, 50)
    seat = (await hal.expect("player"))["player"]
    assert (seat["name"], "admin" in seat) == ("Susan", False)
    assert (await hal.ask("kick", player=sue.id))["removed"]


@pytest.mark.parametrize("run", [run_server, run_mounted])
async def test_the_site_is_asked_before_each_use_of_a_power(seated, site, run):
    _, _, sue, bo = await seated(run)
    assert (await sue.ask("mute", player=bo.id))["player"]["muted"]
    site.users["sue"] = Identity("sue", "sue")
    assert (await sue.ask("kick", player=bo.id))["code"] == "forbidden"
    calls = site.calls
    await sue.ask("chat", text="no longer an admin, so not asked about")
    await bo.flag(0, 0)
    assert site.calls == calls


async def test_a_revoked_admins_last_message_is_dropped(seated, site):
    _, hal, sue, bo = await seated(run_server)
    site.users["sue"] = None
    await sue.send("kick", player=bo.id)
    assert await sue.last_words() == ("unidentified", 4401)
    assert not any(message.get("removed") for message in await hal.catch_up())


async def test_messages_wait_in_order_behind_a_power_even_if_their_sender_goes(seated, site):
    _, hal, sue, _ = await seated(run_server)
    await hal.catch_up()
    site.answers.clear()
    calls = site.calls
    await sue.send("lock")
    await sue.send("point", row=0, col=0)
    await sue.send("chat", text="bye")
    await until(lambda: site.calls > calls)
    await sue.socket.close()
    assert await hal.catch_up() == []
    site.answers.set()
    assert [(await hal.next())["type"] for _ in range(4)] == ["room", "point", "chat", "player"]
