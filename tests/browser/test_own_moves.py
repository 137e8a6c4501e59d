"""Ways to chord, flagging by a number, and question marks, in rooms and in worlds."""

import sqlite3
from contextlib import closing
from itertools import product

import pytest
from playwright.async_api import expect

from tests.support.players import until
from tests.support.relay import relay
from tests.support.servers import run_controlled
from tests.support.tabs import PHONE
from tests.support.world_tabs import KnownWorld

pytestmark = pytest.mark.anyio

WALL = ["2HH", "MMH", "HHH", "HHH"]
CORNER = ["22H", "MMH", "HHH", "HHH"]  # the first 2 proves both mines, and the second neither
BIG = [line.ljust(200, "H") for line in [*WALL, *[""] * 196]]
# Whether the middle of a cell holds any ink, which on a hidden one is a question mark.
HAS_INK = """({x, y, width}) => {
    const canvas = document.getElementById("canvas"), at = canvas.getBoundingClientRect();
    const box = [x - at.x + width / 4, y - at.y + width / 4, width / 2, width / 2];
    const {data} = canvas.getContext("2d").getImageData(...box.map((n) => n * devicePixelRatio));
    return data.some((blue, i) => i % 4 === 2 && blue < 90);
}"""


@pytest.fixture
def server(serve):
    return serve(run_controlled, no_rate_limits=True)


def played(tab):
    return [(move["type"], move["row"], move["col"]) for move in tab.moves]


async def has_played(tab, moves):
    """A page shows a flag before the browser tells us that it was sent."""
    await until(lambda: len(tab.moves) >= len(moves))
    assert played(tab) == moves


def around(cell):
    return [near for near in product(*(range(n - 1, n + 2) for n in cell)) if near != cell]


async def slide_with_the_right(tab, start, end):
    await tab.page.mouse.move(*await tab.settled(await tab.at(*start)))
    await tab.page.mouse.down(button="right")
    await tab.page.mouse.move(*await tab.at(*end), steps=4)


async def has_question(tab, *cell):
    return await tab.page.evaluate(HAS_INK, await tab.box(*cell))


async def test_by_buttons_a_click_does_not_chord_but_a_tap_and_the_keys_do(server, tab):
    room, ada = await server.room(WALL), await tab(has_touch=True)
    await ada.prefer(chording="buttons")
    await ada.join(room)
    await ada.click(0, 0)
    await ada.click(3, 0, button="right")
    await ada.click(0, 0, button="middle")
    await ada.page.keyboard.press("Space")
    await ada.page.mouse.down()
    await ada.page.mouse.down(button="right")
    await ada.page.mouse.up()
    await ada.page.mouse.up(button="right")
    await ada.tap(0, 0)
    await ada.click(0, 1)
    await until(lambda: ("reveal", 0, 1) in played(ada))
    await has_played(ada, [("flag", 3, 0), *[("chord", 0, 0)] * 4, ("reveal", 0, 1)])


@pytest.mark.parametrize(("chording", "first_up"), [("click", "left"), ("buttons", "right")])
async def test_the_click_and_a_half_does_not_pan(server, tab, chording, first_up):
    room, ada = await server.room(BIG), await tab()
    await room.post("flag", room.token, row=1, col=0)
    await ada.prefer(chording=chording)
    await ada.join(room)
    await ada["minimap"].click(position={"x": 1, "y": 1})
    before, mouse = await ada.geometry(), ada.page.mouse
    await slide_with_the_right(ada, (1, 1), (0, 0))
    await mouse.down()
    await mouse.up(button=first_up)
    await mouse.move(*await ada.at(3, 3), steps=3)
    await mouse.up(button="right" if first_up == "left" else "left")
    await ada.shows(["22H", "FFH"])
    assert (played(ada), await ada.geometry()) == ([("flag", 1, 1), ("chord", 0, 0)], before)


@pytest.mark.parametrize("chording", ["click", "buttons"])
async def test_in_a_world_a_slide_flags_only_with_a_click_on_a_number(server, visitor, chording):
    world, ada = await KnownWorld.create(server), await visitor()
    board = await world.board(world.opening[0] - 22, world.opening[1] - 22, 45, 45)
    mine, one = next(
        (mine, near)
        for mine in await world.in_reach(world.opening, mine=True)
        for near in around(mine)
        if board[near] == "1" and [board[each] for each in around(near)].count("H") > 1
    )
    hidden = next(near for near in around(one) if board[near] == "H" and near != mine)
    await ada.prefer(chording=chording)
    await ada.enter(world, at=mine)
    await ada.agrees_with(world, radius=1)
    before, mouse = await ada.geometry(), ada.page.mouse
    for end, clicks in [(one, False), (hidden, True), (one, True)]:
        await slide_with_the_right(ada, mine, end)
        if clicks:
            await mouse.down()
            await mouse.up()
        await mouse.up(button="right")
    await ada.page.wait_for_function("() => +document.getElementById('score').textContent > 1")
    assert (played(ada), await ada.geometry()) == ([("flag", *mine), ("chord", *one)], before)


async def test_in_a_world_the_shortest_slide_is_a_click_and_a_half(server, visitor):
    world, ada = await KnownWorld.create(server), await visitor()
    board = await world.board(world.opening[0] - 22, world.opening[1] - 22, 45, 45)
    mines = await world.in_reach(world.opening, mine=True)
    row, col = next((row, col) for row, col in mines if board[row, col + 1].isdigit())
    await ada.enter(world, at=(row, col))
    await ada.agrees_with(world, radius=1)
    number, mouse = await ada.box(row, col + 1), ada.page.mouse
    await mouse.move(*await ada.settled((number["x"] - 2, number["y"] + 9)))
    await mouse.down(button="right")
    await mouse.move(number["x"] + 2, number["y"] + 9)
    await mouse.down()
    await mouse.up()
    await has_played(ada, [("flag", row, col), ("chord", row, col + 1)])


async def test_a_number_flags_nothing_by_default(server, tab):
    ada = await (await tab()).join(await server.room(CORNER))
    await ada.click(0, 0)
    await expect(ada["voice-own"]).to_contain_text("This 2 has 0 flags around it")
    await has_played(ada, [("chord", 0, 0)])


async def test_a_number_flags_only_what_it_proves_and_takes_no_flag_off(server, tab):
    room, ada = await server.room(CORNER), await tab()
    await ada.prefer(flag_by_number=True)
    await ada.join(room)
    bo = await room.join()
    await ada.click(0, 1)  # it has four hidden neighbours
    await ada.page.mouse.move(*await ada.at(0, 0))
    await ada.page.mouse.down()
    await ada.shows(["22H", "FFH"])
    await bo.flag(1, 0)
    await expect(ada["mines"]).to_have_text("1")
    await ada.page.mouse.up()
    await ada.click(0, 0)
    await until(lambda: len(ada.moves) == 4)
    await has_played(ada, [("chord", 0, 1), ("flag", 1, 0), ("flag", 1, 1), ("chord", 0, 0)])
    await expect(ada["mines"]).to_have_text("0")


async def test_a_number_counts_an_exploded_mine_and_a_wrong_flag_as_unopened(server, tab):
    room, ada = await server.room(CORNER, lives=3), await tab()
    bo = await room.join()
    await bo.reveal(1, 0)
    await bo.flag(0, 2)
    await bo.flag(1, 2)
    await ada.prefer(flag_by_number=True, chording="buttons")
    await ada.join(room)
    await ada.click(0, 1)
    await ada.click(0, 0)
    await expect(ada["voice-own"]).not_to_be_empty()
    await until(lambda: ada.moves)
    await has_played(ada, [("flag", 1, 1)])


async def test_flagging_by_a_number_has_the_guards_against_lag(server, tab):
    room, ada = await server.room(["2HH", *CORNER[1:]]), await tab()
    await ada.prefer(flag_by_number=True)
    await ada.join(room)
    bo = await room.join()
    for cell in [(0, 2), (1, 2)]:
        await bo.reveal(*cell)
    await ada.stop_time()
    await bo.reveal(0, 1)
    await expect(ada["left"]).to_have_text("6")
    await ada.click(0, 1)  # meant as a dig
    await expect(ada["toast"]).to_contain_text("A teammate has just changed that cell")
    assert ada.moves == []

    await ada.let_pass(601)
    await ada.page.mouse.down()
    await room.post("restart", room.token)
    await expect(ada["left"]).to_have_text("9")
    await ada.page.mouse.up()
    await expect(ada["toast"]).to_contain_text("It was for the round before")
    assert (await room.look())["flags"] == 0


async def open_around_a_number(world, digger):
    """Until its hidden neighbours are two or more mines."""
    safe = await world.in_reach(world.opening, mine=False)
    number = next(cell for cell in safe if sum(world.is_mine(*n) for n in around(cell)) > 1)
    mines = [near for near in around(number) if world.is_mine(*near)]
    for cell in [number, *around(number)]:
        if cell not in mines:
            await digger.reveal(*cell)
    return number, mines


async def proving(server, visitor, url=None, **settings):
    """Ada looks at a number that proves its mines."""
    world = await KnownWorld.create(server, freeze=600, **settings)
    bo = await world.join(name="Bo")
    number, mines = await open_around_a_number(world, bo)
    ada = await visitor()
    await ada.prefer(flag_by_number=True)
    await ada.enter(world, at=number, url=url and f"{url}/w/{world.id}")
    await ada.agrees_with(world, radius=1)
    return world, ada, bo, number, mines


async def test_in_a_world_a_teammate_who_is_first_costs_nothing(server, visitor):
    world, ada, bo, number, mines = await proving(server, visitor)
    await ada.page.mouse.move(*await ada.settled(await ada.at(*number)))
    await ada.page.mouse.down()
    await bo.flag(*mines[0])
    await ada.page.mouse.up()
    await expect(ada["score"]).to_have_text(f"{len(mines) - 1}")
    await ada.agrees_with(world, radius=1)
    await has_played(ada, [("flag", *mine) for mine in mines])
    await expect(ada["freeze"]).to_be_hidden()


async def test_in_a_world_flags_behind_a_mistake_are_only_not_played(server, visitor):
    async with relay(server) as network:
        world, ada, _, number, mines = await proving(server, visitor, network.url)
        ada.expects_outage = True
        wrong = (await world.in_reach(number, mine=False))[0]
        network.swallow("up")
        await ada.click(*wrong, button="right")
        await ada.click(*number)
        await until(lambda: len(ada.moves) == 1 + len(mines))
        network.cut()
        await expect(ada["log"].get_by_text("A mistake had frozen you")).to_have_count(len(mines))
        sent = len(ada.moves)
        await ada.click(*number)
        await expect(ada["voice-freeze"]).to_contain_text("more")
        assert len(ada.moves) == sent


async def test_in_a_world_flags_by_a_number_outlast_a_lost_connection(server, visitor):
    async with relay(server) as network:
        _, ada, bo, number, mines = await proving(server, visitor, network.url)
        await ada.cut_off(network)
        await ada.click(*number)
        await bo.flag(*mines[0])
        await ada.page.unroute_all()
        await expect(ada["score"]).to_have_text(f"{len(mines) - 1}")
        await expect(ada["freeze"]).to_be_hidden()


async def test_flags_by_a_number_never_reach_another_world_of_the_same_name(serve, visitor):
    server, other = serve(no_rate_limits=True), serve(no_rate_limits=True)
    await KnownWorld.create(other, seed=2, id="commons")
    async with relay(server) as network:
        _, ada, _, number, mines = await proving(server, visitor, network.url, id="commons")
        await ada.cut_off(network)
        await ada.click(*number)
        network.lead_to(other)
        await ada.page.unroute_all()
        await expect(ada["log"].get_by_text("was not played")).to_have_count(len(mines))
        assert ada.moves == []


async def test_in_a_world_an_older_backup_costs_nothing(serve, visitor, tmp_path):
    store, backup = tmp_path / "store.db", tmp_path / "backup.db"
    server = serve(no_rate_limits=True, store=str(store))
    async with relay(server) as network:
        world, ada = await KnownWorld.create(server, freeze=600), await visitor()
        await ada.prefer(flag_by_number=True)
        await ada.enter(world, url=f"{network.url}/w/{world.id}")
        with closing(sqlite3.connect(store)) as live, closing(sqlite3.connect(backup)) as copy:
            live.backup(copy)
        number, mines = await open_around_a_number(world, await world.join())
        await ada.page.evaluate("(place) => location.hash = place", f"{number[0]},{number[1]}")
        await expect(ada["place"]).to_have_text(f"{number[0]}, {number[1]}")
        await ada.agrees_with(world, radius=1)
        await ada.cut_off(network)
        await ada.let_pass(601)
        await ada.click(*number)
        world.server = serve(no_rate_limits=True, store=str(backup))
        network.lead_to(world.server)
        await ada.page.unroute_all()
        await until(lambda: len(ada.moves) == len(mines))
        await expect(ada["score"]).not_to_have_text("0")
        await ada.agrees_with(world, radius=1)
        await expect(ada["freeze"]).to_be_hidden()


async def test_in_a_world_a_sector_that_has_not_arrived_proves_nothing(server, visitor):
    ada = await visitor()
    await ada.prefer(flag_by_number=True)
    await ada.enter(await KnownWorld.create(server))
    counts = await ada.page.evaluate("""async () => {
        const script = document.querySelector("script").src;
        const load = (path) => import(new URL(`../${path}.js`, script));
        const [{World}, {WorldMoves}, {OwnMoves}] =
            await Promise.all(["world/world", "world/moves", "room/own-moves"].map(load));
        const room = new World(), moves = new WorldMoves(room, () => {});
        const count = () => OwnMoves.prototype.minesAround
            .call({mode: {room, moves, flagsAreFinal: true}}, [1, 15])?.length ?? 0;
        const sector = (col) => ({row: 0, col, rows: 16, cols: 16});
        room.land.paint([[0, 14, "1H"], [1, 14, "11"], [2, 14, "00"]], sector(0));
        const before = count();
        room.land.paint([[0, 16, "1"], [1, 16, "1"], [2, 16, "0"]], sector(16));
        return [before, count()];
    }""")
    assert counts == [0, 1]


async def test_question_marks_go_round_are_never_sent_and_change_no_rule(server, tab):
    room, ada = await server.room(WALL), await tab()
    await ada.prefer(question_marks=True)
    await ada.join(room)
    for face in "F?HF":
        await ada.click(1, 0, button="right")
        await ada.shows([face], top=1)  # a face that is none of the board's own reads as "?"
    await ada.click(1, 1, button="right")
    await until(lambda: len(ada.moves) == 4)
    assert [move["on"] for move in ada.moves] == [True, False, True, True]

    await ada.page.mouse.move(*await ada.at(0, 1))
    await ada.page.keyboard.press("q")
    await expect(ada["voice-own"]).to_contain_text("question mark, row 1, column 2")
    await ada.page.reload()
    await ada.connected()
    await ada.shows(["2?H"])
    assert await has_question(ada, 0, 1)
    await ada.click(0, 0)
    await ada.shows(["22H"])
    assert played(ada)[4:] == [("chord", 0, 0)]


async def test_question_marks_go_with_anyones_move_and_with_the_round(server, tab):
    room, ada = await server.room(WALL), await tab(**PHONE)
    await ada.prefer(question_marks=True)
    await ada.join(room)
    bo = await room.join()
    await ada.press(ada["tools"].get_by_label("Question mark"))
    for col in range(3):
        await ada.tap(2, col)
    await ada.shows(["???"], top=2)
    await bo.flag(2, 0)
    await bo.flag(2, 0, on=False)
    await bo.reveal(2, 1)
    await ada.shows(["H2?"], top=2)
    await bo.flag(2, 0)
    await ada.shows(["F2?"], top=2)
    await ada.stop_time()
    await ada.let_pass(1000)
    await ada.tap(2, 0)
    await room.post("restart", room.token)
    await ada.shows(["HHH"], top=2)
    assert ada.moves == []


async def test_in_a_world_a_question_mark_never_makes_a_flag(server, visitor):
    world, ada = await KnownWorld.create(server), await visitor()
    safe = (await world.in_reach(world.opening, mine=False))[0]
    await ada.prefer(question_marks=True)
    await ada.enter(world, at=safe)
    await ada.agrees_with(world, radius=1)
    await ada.press(ada["tools"].get_by_label("Question mark"))
    for button, is_marked in [("left", True), ("left", False), ("left", True), ("right", False)]:
        await ada.click(*safe, button=button)
        assert await has_question(ada, *safe) == is_marked
    await ada.page.keyboard.press("q")
    await ada.page.reload()
    await ada.connected()
    await ada.settled(await ada.at(*safe))
    assert await has_question(ada, *safe)
    await expect(ada["tools"].get_by_label("Question mark")).to_be_checked()
    assert ada.moves == []

    await ada.press(ada["tools"].get_by_label("Dig"))
    await ada.click(*safe)
    await expect(ada["score"]).not_to_have_text("0")
    await ada.agrees_with(world, radius=1)
