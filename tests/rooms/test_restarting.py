import asyncio

import pytest

pytestmark = pytest.mark.anyio

WALL = ["HH", "MM", "HH", "HH"]


async def test_a_given_board_comes_back_with_its_start(server):
    ada = await (await server.room(WALL, start=[3, 0])).join()
    assert (ada.board, ada.figures["status"]) == (["HH", "HH", "22", "00"], "ready")
    await ada.reveal(1, 0)
    again = await ada.ask("restart", round=1)
    assert (again["type"], again["round"], again["seq"], again["by"]) == ("round", 2, 2, ada.id)
    assert (again["started_at"], again["ended_at"], again["lives"]) == (None, None, 1)
    assert ada.board == ["HH", "HH", "22", "00"]
    assert (await ada.reveal(1, 0))["status"] == "lost"


async def test_two_agains_start_one_round(server):
    room = await server.room(WALL)
    players = [await room.join(), await room.join()]
    replies = await asyncio.gather(*(player.ask("restart", round=1) for player in players))
    assert sorted(reply.get("code", "round") for reply in replies) == ["round", "stale"]
    assert (await room.look())["round"] == 2


async def test_omitted_settings_are_kept_and_a_new_source_clears_start(server):
    host = await (await server.room(WALL, start=[3, 0], lives=3, hints=False)).host()
    kept = await host.ask("restart", settings={"lives": None})
    assert (kept["rows"], kept["left"], kept["lives"]) == (4, 2, None)
    fresh = await host.ask("restart", settings={"preset": "expert"})
    assert (fresh["rows"], fresh["cols"], fresh["mines"], fresh["cells"]) == (16, 30, 99, [])
    assert fresh["settings"] == {
        "lives": None,
        "no_guess": False,
        "hints": False,
        "given": False,
        "seeded": False,
        "mode": "coop",
        "teams": None,
        "countdown": 3,
        "freeze": 5,
        "time_limit": None,
        "open_view": False,
        "daily": None,
        "practice": False,
        "cutoff": None,
        "series": None,
        "chosen_by": None,
    }


async def test_a_new_source_clears_the_seed(server):
    async def opening(settings):
        host = await (await server.room(rows=40, cols=40, mines=40, seed=1)).host()
        await host.ask("restart", settings=settings)
        return (await host.reveal(20, 20))["cells"]

    assert await opening({"lives": 2}) == await opening({"lives": 3})
    same_size = {"rows": 40, "cols": 40, "mines": 40}
    assert await opening(same_size) != await opening(same_size)


async def test_bad_settings_leave_the_round_alone(server):
    room = await server.room(WALL)
    host = await room.host()
    await host.reveal(0, 0)
    before = await room.look()
    assert (await host.ask("restart", settings={"lives": 0}))["code"] == "bad_settings"
    assert (await host.ask("restart", settings={"board": ["M"]}))["code"] == "bad_board"
    assert await room.look() == before


async def test_while_the_host_is_here_others_may_only_play_again(server):
    room = await server.room(WALL)
    host, ada = await room.host(), await room.join()
    assert (await ada.ask("restart", settings={"lives": 2}))["code"] == "forbidden"
    await ada.reveal(0, 0)
    assert (await ada.ask("restart"))["code"] == "forbidden"
    await ada.reveal(1, 0)
    assert (await ada.ask("restart", settings={}))["round"] == 2
    await ada.reveal(0, 0)
    assert (await host.ask("restart"))["round"] == 3


@pytest.mark.parametrize("for_good", [False, True])
async def test_when_the_host_goes_mid_round_another_player_can_restart(server, for_good):
    room = await server.room(WALL)
    host, ada = await room.host(), await room.join()
    await host.reveal(0, 0)
    await (host.send("leave") if for_good else host.socket.close())
    assert (await ada.expect("player"))["player"]["online"] is False
    assert (await ada.ask("restart", settings={"lives": 2}))["lives"] == 2


async def test_a_new_start_cannot_be_used_to_probe_the_board_in_play(server):
    ada = await (await server.room(WALL)).join()
    mine, safe = [await ada.ask("restart", settings={"start": [row, 0]}) for row in (1, 3)]
    assert (mine["code"], mine["message"]) == ("bad_settings", safe["message"])
    assert (await ada.ask("restart", settings={"board": WALL, "start": [0, 0]}))["left"] == 5
    await ada.reveal(1, 0)
    assert (await ada.ask("restart", settings={"start": [3, 0]}))["left"] == 2
