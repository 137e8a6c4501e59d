"""Races with teammates, a slow or dead network, and sleep."""

import asyncio
import ssl
import subprocess
import time

import pytest
from playwright.async_api import expect

from tests.support.players import until
from tests.support.relay import relay

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]


async def test_a_click_on_a_cell_that_has_just_changed_is_no_unflag_or_chord(server, tab):
    room = await server.room(WALL)
    ada, bo = await (await tab()).join(room), await room.join()
    await ada.stop_time()
    await bo.flag(1, 0)
    await bo.flag(1, 1)
    await bo.reveal(0, 0)
    await expect(ada["cleared"]).to_have_text("10%")
    await ada.click(1, 0, button="right")
    await ada.click(0, 0)
    assert ada.moves == []

    await ada.let_pass(601)
    await ada.click(0, 0)
    await expect(ada["cleared"]).to_have_text("20%")


async def test_a_click_just_after_a_teammates_opening_is_still_meant_as_one(server, tab):
    room = await server.room(rows=9, cols=9, mines=60)
    ada, bo = await (await tab()).join(room), await room.join()
    await ada.stop_time()
    await bo.reveal(0, 0)
    await expect(ada["cleared"]).not_to_have_text("0%")
    await ada.click(8, 8)
    await expect(ada["toast"]).to_contain_text("Someone else opened the board first")
    assert (await room.look())["seq"] == 1


async def test_a_cell_that_opens_under_a_held_press_is_not_chorded(server, tab):
    room = await server.room(WALL)
    ada, bo = await (await tab()).join(room), await room.join()
    await ada.page.mouse.move(*await ada.at(0, 0))
    await ada.page.mouse.down()
    await bo.reveal(0, 0)
    await ada.shows(["2HH"])
    await ada.page.mouse.up()
    await until(lambda: ada.moves)
    assert [move["type"] for move in ada.moves] == ["reveal"]


@pytest.mark.parametrize(
    ("lost", "meanwhile", "resent", "board"),
    [
        ("up", None, True, ["2HH", "FHH"]),
        ("down", None, False, ["2HH", "FHH"]),
        ("up", "restart", False, ["HHH", "HHH"]),
    ],
)
async def test_unanswered_moves_go_again_only_if_they_still_make_sense(
    server, tab, lost, meanwhile, resent, board
):
    room, ada = await server.room(WALL), await tab()
    bo = await room.join()
    ada.expects_outage = True
    async with relay(server) as network:
        await ada.join(room, url=f"{network.url}/r/{room.id}")
        network.swallow(lost)
        await ada.click(0, 0)
        await ada.click(1, 0, button="right")
        await ada.shows(["PHH", "FHH"])  # at once, with no answer
        while lost == "down" and bo.figures["seq"] < 2:
            await bo.next()
        if meanwhile:
            await bo.ask(meanwhile)
        network.cut()
        await ada.shows(board)
        assert len(ada.moves) == (4 if resent else 2)


async def test_after_a_sleep_a_dead_link_is_noticed_and_the_seat_comes_back(server, tab):
    room, ada = await server.room(WALL), await tab()
    ada.expects_outage = True
    await ada.page.clock.install()
    async with relay(server) as network:
        await ada.join(room, url=f"{network.url}/r/{room.id}")
        network.swallow("up", "down")  # the socket looks open, and is not
        await room.post("reveal", row=3, col=0)
        await ada.page.clock.fast_forward("05:00")
        await until(lambda: ada.sent[-1] == {"type": "ping"})
        await ada.page.clock.fast_forward("00:07")
        await ada.shows(["HHH", "HHH", "221", "000"])
        await expect(ada["clock"]).to_contain_text("0:0")  # the server's time, not this machine's
        assert [seat["id"] for seat in (await room.look())["players"]] == ["p1", "p2", "guest"]


@pytest.mark.parametrize("event", ["online", "visibilitychange"])
async def test_it_reconnects_at_once_when_the_tab_or_the_network_wakes(server, tab, event):
    room, ada = await server.room(WALL), await tab()
    ada.expects_outage = True
    await ada.page.clock.install()
    async with relay(server) as network:
        await ada.join(room, url=f"{network.url}/r/{room.id}")
        await ada.page.clock.pause_at(time.time() + 5)  # no retry timer can fire
        network.cut()
        await expect(ada["link"]).to_have_text("Reconnecting…")
        await ada.page.evaluate(f"document.dispatchEvent(new Event('{event}', {{bubbles: true}}))")
        await expect(ada["link"]).to_have_text("Connected")


async def test_a_token_that_no_longer_works_gives_way_to_a_new_seat(server, tab):
    room = await server.room(WALL)
    await room.post("leave", room.token)
    ada = await (await tab()).join(room, host=True)
    await ada.click(0, 0)
    await ada.shows(["2HH"])


async def test_after_five_restarts_two_timers_agree_and_run_at_normal_speed(server, tab):
    room, ada, bo = await server.room(WALL), await tab(), await tab()
    await bo.page.clock.set_system_time(time.time() + 3600)
    script = await room.join()
    for player in (ada, bo):
        await player.join(room)
    for _ in range(5):
        await script.reveal(0, 0)
        await script.ask("restart")
    await expect(ada["log"]).to_contain_text("started round 6")
    started_at = (await script.reveal(0, 0))["at"] / 1000

    async def seconds(player):
        earliest = time.time() - started_at
        shown = int((await player["clock"].text_content()).partition(":")[2])
        assert earliest - 2 <= shown <= time.time() - started_at + 0.5
        return shown

    while min([await seconds(ada), await seconds(bo)]) < 3:
        await ada.drawn()


async def test_behind_tls_and_a_sub_path(serve, tab, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=lan.test"]
    try:
        await asyncio.to_thread(
            subprocess.run,
            [*request, "-keyout", key, "-out", certificate],
            check=True,
            capture_output=True,
        )
    except FileNotFoundError:
        pytest.skip("Install OpenSSL (apt install openssl).")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    ada = await tab(ignore_https_errors=True)
    async with relay(serve(public_url="https://lan.test/mines"), context) as network:
        front = f"https://lan.test:{network.port}/mines/"
        await ada.page.goto(front)
        await ada.button("Beginner").click()
        await ada.connected()
        await ada.click(4, 4)
        await ada.shows(["0"], top=4, left=4)
        await ada.button("Invite").click()
        await expect(ada["invite"]).to_be_visible()
        assert (await ada["invite-link"].input_value()).startswith("https://lan.test/mines/r/")
