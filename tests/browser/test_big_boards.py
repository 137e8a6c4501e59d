"""Finding the work and each other on a board that does not fit."""

from itertools import combinations

import pytest
from playwright.async_api import expect

from tests.support.tabs import SMALL_PHONE, overlap

pytestmark = pytest.mark.anyio

BIG = {"rows": 300, "cols": 300, "mines": 15_000}
# Whether the minimap has a colour at this fraction of its height and width.
HAS_COLOUR = """([name, down, across]) => {
    const map = document.querySelector("#minimap canvas");
    const [x, y] = [across * map.width, down * map.height];
    const seen = map.getContext("2d").getImageData(x, y, 1, 1).data;
    const hex = getComputedStyle(document.body).getPropertyValue(name).trim();
    return [1, 3, 5].every((at, i) => Math.abs(parseInt(hex.slice(at, at + 2), 16) - seen[i]) < 24);
}"""

CURSOR_IS_AT = """([x, y]) => {
    const box = document.querySelector(".cursor")?.getBoundingClientRect();
    return box?.x === x && box.y === y;
}"""


def field(mines, size=200):
    return ["".join("HM"[(row, col) in mines] for col in range(size)) for row in range(size)]


async def on_the_minimap(ada, colour, row, col, size):
    place = [colour, (row + 0.5) / size, (col + 0.5) / size]
    await ada.page.wait_for_function(HAS_COLOUR, arg=place)


async def test_next_leads_to_every_safe_cell_that_the_flood_left(server, tab):
    beside_a_mine, far_corner, walled_in = (0, 0), (199, 199), (100, 30)
    wall = {(row, col) for row in (99, 100, 101) for col in (29, 30, 31)} - {walled_in}
    room = await server.room(field({(0, 1), (199, 198), (50, 50), *wall}), start=[150, 100])
    ada = await (await tab(**SMALL_PHONE)).join(room)
    await expect(ada["left"]).to_have_text("3")

    found = set()
    for _ in range(2):
        await ada.press(ada["next"])
        found |= {cell for cell in (beside_a_mine, far_corner) if await ada.sees(*cell)}
    assert found == {beside_a_mine, far_corner}
    for row, col in (beside_a_mine, far_corner):
        await room.post("reveal", row=row, col=col)
    await expect(ada["left"]).to_have_text("1")
    await ada.press(ada["next"])
    assert await ada.sees(*walled_in)
    await on_the_minimap(ada, "--unfinished", *walled_in, 200)


async def test_a_wrong_flag_is_an_unfinished_place(server, tab):
    room = await server.room(field({(5, 5)}))
    await room.post("flag", row=170, col=40)
    await room.post("reveal", row=100, col=100)
    ada = await (await tab()).join(room)
    assert await ada.sees(170, 40)
    await on_the_minimap(ada, "--unfinished", 169.5, 39.5, 200)


async def test_a_late_joiner_lands_by_a_teammate_and_sees_the_others(server, tab):
    room = await server.room(field({(20, 21)}, 300))  # no flood, so the work is at Cy's cell
    bo, cy = await room.join(name="Bo"), await room.join(name="Cy")
    await bo.send("cursor", row=280, col=200)
    await bo.catch_up()
    await cy.reveal(20, 20)
    ada = await tab()
    await ada.page.clock.install()
    await ada.join(room)
    assert await ada.sees(20, 20)
    await ada.page.clock.fast_forward("02:00")
    await expect(ada.page.locator(".cursor.away")).to_have_text("\u2068Bo\u2069")
    await on_the_minimap(ada, "--seat1", 280, 200, 300)


async def test_someone_who_has_only_looked_can_be_found(server, tab):
    room = await server.room(**BIG)
    bo = await room.join(cursors=1)
    ada = await (await tab(**SMALL_PHONE)).join(room)
    assert (await bo.expect("cursors"))["cursors"] == [["p3", 150, 150]]
    await ada["minimap"].tap(position={"x": 9, "y": 9})
    [[_, row, col]] = (await bo.expect("cursors"))["cursors"]
    assert max(row, col) < 50


async def test_arrows_hide_neither_each_other_nor_the_minimap(server, tab):
    room = await server.room(**BIG)
    ada = await (await tab(**SMALL_PHONE)).join(room)
    for _ in range(5):
        await (await room.join()).send("cursor", row=299, col=299)
    await expect(ada.page.locator(".away")).to_have_count(5)
    boxes = [await each.bounding_box() for each in await ada.page.locator(".away, #minimap").all()]
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))


async def test_a_name_hides_no_number(server, tab):
    room = await server.room(preset="intermediate", seed=1)
    ada, bo = await (await tab()).join(room), await room.join(name="Bartholomew")
    await bo.reveal(8, 8)
    cells = [(row, col) for row in range(16) for col in range(16)]
    numbers = [(row, col) for row, col in cells if bo.board[row][col] in "12345678"]
    boxes = [await ada.box(*cell) for cell in numbers]
    tag, named = ada.page.locator(".cursor span"), 0
    for row, col in numbers[:12]:
        await bo.send("cursor", row=row, col=col)
        await ada.page.wait_for_function(CURSOR_IS_AT, arg=await ada.at(row, col))
        if box := await tag.bounding_box():
            named += 1
            inside = {"x": box["x"] + 2, "y": box["y"] + 2}
            inside |= {"width": box["width"] - 4, "height": box["height"] - 4}
            assert not any(overlap(inside, number) for number in boxes)
    assert named


async def test_a_replay_follows_the_move(server, tab):
    room = await server.room(field({(5, 5), (5, 6)}))
    for action, row, col in [("flag", 190, 190), ("reveal", 5, 5)]:
        await room.post(action, row=row, col=col)
    ada = await tab()
    await ada.page.goto(f"{room.url}/rounds/1")
    await expect(ada["step"]).to_contain_text("row 6, column 6")
    assert await ada.sees(5, 5)
    await ada["scrub"].press("ArrowLeft")
    assert await ada.sees(190, 190)


async def test_every_cell_is_right_after_pans_both_ways_and_a_move_out_of_view(server, tab):
    room = await server.room(rows=100, cols=100, mines=900, seed=1)
    await room.post("reveal", row=50, col=50)
    ada = await (await tab(viewport={"width": 500, "height": 600})).join(room)
    mouse = ada.page.mouse

    async def drag_and_compare(across, down):
        await mouse.move(250 - across / 2, 330 - down / 2)
        await mouse.down()
        await mouse.move(250 + across / 2, 330 + down / 2, steps=3)
        await mouse.up()
        at, box = await ada.geometry(), await ada["board"].bounding_box()
        top, left = (int((box[edge] - at[edge]) // at["cell"]) + 1 for edge in "yx")
        rows, cols = (int(box[side] // at["cell"]) - 1 for side in ("height", "width"))
        board = (await room.look())["board"]
        await ada.shows([line[left : left + cols] for line in board[top : top + rows]], top, left)
        return [(r, c) for r in range(top, top + rows) for c in range(left, left + cols)]

    await drag_and_compare(47, 31)
    seen = await drag_and_compare(-133, 71)
    still_seen = await drag_and_compare(200, -170)
    board = (await room.look())["board"]
    row, col = next((r, c) for r, c in seen if (r, c) not in still_seen and board[r][c] == "H")
    await room.post("flag", row=row, col=col, on=True)
    await expect(ada["mines"]).to_have_text("899")
    assert (row, col) in await drag_and_compare(-200, 170)
