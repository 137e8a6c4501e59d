import pytest

from tests.rooms.test_agreement import scrubbed

pytestmark = pytest.mark.anyio

# Opened at the left, each row's mines can be told; the far end is a toss.
LANE = ["HHMHHHHM", "HHMHHHHH"]
TWO_ENDS = ["HHMHHHHHHMHH", "HHMHHHHHHMHH"]


def place(hint):
    return hint["kind"], hint["row"], hint["col"]


async def test_the_whole_team_hears_a_hint_with_its_reasons(server):
    room = await server.room(LANE, start=[0, 0])
    ada, bo = await room.join(), await room.join()
    await ada.flag(0, 2)
    hint = await ada.ask("hint")
    assert (place(hint), hint["risk"], hint["by"], hint["as_of"]) == (("mine", 1, 2), 1, ada.id, 1)
    assert sorted(hint["because"])[1] == [0, 2]
    assert "needs 1 more mine" in hint["text"]
    assert await bo.expect("hint") == hint
    assert (await room.look())["seq"] == 1


async def test_a_hint_is_near_the_askers_last_move(server):
    room = await server.room(TWO_ENDS)
    ada, bo = await room.join(), await room.join()
    await ada.reveal(0, 0)
    await bo.reveal(0, 11)
    assert place(await ada.ask("hint")) == ("mine", 0, 2)
    assert place(await bo.ask("hint")) == ("mine", 0, 9)


async def test_a_wrong_flag_is_pointed_out_first(server):
    ada = await (await server.room(["X1HHHM"])).join()
    await ada.flag(0, 2)
    hint = await ada.ask("hint")
    assert (place(hint), hint["text"][:19]) == (("safe", 0, 2), "This flag is wrong.")


async def test_with_nothing_certain_it_says_so(server):
    hint = (await (await server.room(["HHHM", "HHHH"], start=[0, 0])).post("hint")).json()
    assert (hint["kind"], hint["risk"], hint["exact"]) == ("guess", 0.5, True)
    assert hint["text"].startswith("Nothing is certain")


async def test_following_hints_clears_a_no_guess_board(server):
    room = await server.room(preset="beginner", no_guess=True, seed=2)
    ada, asked = await room.join(), 0
    while ada.figures["status"] != "won":
        hint, asked = await ada.ask("hint"), asked + 1
        move = {"safe": ada.reveal, "mine": ada.flag}[hint["kind"]]
        assert (await move(hint["row"], hint["col"]))["type"] == "update"
    assert (await ada.ask("hint"))["code"] == "round_over"
    ended = (await server.http("GET", f"/api/rooms/{room.id}/rounds/1")).json()
    assert [player["hints"] for player in ended["players"]] == [asked]


async def test_boards_that_look_the_same_give_the_same_hints(server):
    told = []
    for board in (LANE, ["HHMHHHHH", "HHMMHHHH"]):
        ada = await (await server.room(board, start=[0, 0])).join()
        told.append([])
        for row in (0, 1):
            told[-1].append(scrubbed(await ada.ask("hint")))
            await ada.flag(row, 2)
        told[-1].append(scrubbed(await ada.ask("hint")))
    assert told[0] == told[1]
    assert [hint["kind"] for hint in told[0]] == ["mine", "mine", "guess"]


async def test_a_move_made_while_the_solver_thinks_is_not_offered(server, solver_gate):
    ada = await (await server.room(LANE, start=[0, 0])).join()
    first = await ada.ask("hint")
    solver_gate.clear()
    await ada.send("hint")
    await ada.send("flag", row=first["row"], col=first["col"])
    assert (await ada.next())["type"] == "update"
    solver_gate.set()
    assert place(await ada.next()) == ("mine", 1 - first["row"], 2)


async def test_who_may_ask(server):
    room = await server.room(hints=False)
    host, watcher = await room.host(), await room.join(watch=1)
    refusal = await host.ask("hint")
    assert (refusal["code"], "hints" in refusal["message"].lower()) == ("forbidden", True)
    await host.ask("restart", settings={"hints": True})
    assert (await watcher.ask("hint"))["code"] == "forbidden"
    assert (await host.ask("hint"))["kind"] == "safe"


async def test_hints_are_rationed(store_address, serve):
    server = serve(store=store_address, hints_per_minute=2)
    ada = await (await server.room(LANE, start=[0, 0])).join()
    replies = [await ada.ask("hint") for _ in range(3)]
    assert [reply.get("code") for reply in replies] == [None, None, "rate_limited"]
