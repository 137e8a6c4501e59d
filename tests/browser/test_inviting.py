import pytest
from playwright.async_api import expect

from tests.support.tabs import SMALL_PHONE

pytestmark = pytest.mark.anyio

SHARE_SHEET = "navigator.share = async (what) => { window.shared = what }"
CLIPBOARD = "navigator.clipboard.writeText = async (text) => { window.copied = text }"


async def made(server, kind):
    return (await server.http("POST", f"/api/{kind}", json={})).json()


async def as_host(ada, game):
    await ada.page.goto(f"{game['url']}#host={game['token']}")
    await ada.connected()
    return ada


async def is_drawn(image):
    return await image.evaluate("(image) => image.decode().then(() => image.naturalWidth > 0)")


@pytest.mark.parametrize("kind", ["rooms", "worlds"])
async def test_a_host_shares_a_game_lists_it_and_moves_to_another_device(server, tab, kind):
    game = await made(server, kind)
    phone = await tab(**SMALL_PHONE)
    await phone.page.add_init_script(SHARE_SHEET)
    await as_host(phone, game)
    await phone.button("Invite").tap()
    assert await is_drawn(phone["invite"].get_by_role("img"))
    await phone.press(phone.button("Share"))
    assert await phone.page.evaluate("shared.url") == game["url"]
    await phone.page.get_by_label("List it").check()
    await phone["title"].fill("Come in")
    await phone.audit()
    await phone.press(phone.button("Done"))

    await phone.press(phone["open-panel"])
    await phone.choose("you", "Move to another device")
    assert await is_drawn(phone["menu"].get_by_role("img"))
    link = await phone["seat-link"].input_value()
    assert game["token"] not in link
    (entry,) = (await server.http("GET", "/api/lobby")).json()["rooms"]
    assert (entry["url"], entry["title"]) == (game["url"], "Come in")

    laptop = await tab()
    await laptop.page.goto(link)
    await expect(phone["ended-title"]).to_have_text("Your seat has moved")
    await laptop.connected()
    assert "seat=" not in laptop.page.url
    await laptop.page.reload()
    await expect(laptop["players"].get_by_role("listitem")).to_contain_text(["you · host"])
    await expect(laptop["here"]).to_have_text("1 here")

    phone.expects_outage = True
    await phone.page.goto(link)
    await expect(phone["menu-title"]).to_have_text("Your seat did not move")
    await phone.button("Go in without it").tap()
    await expect(laptop["here"]).to_have_text("2 here")


@pytest.mark.parametrize(("kind", "has_visited"), [("rooms", False), ("worlds", True)])
async def test_a_seat_that_moves_keeps_its_name(server, tab, kind, has_visited):
    game, laptop = await made(server, kind), await tab()
    cy = await as_host(await tab(), game)
    await cy.rename("Cy")
    if has_visited:
        await laptop.page.goto(game["url"])
        await laptop.connected()
        await laptop.page.goto("about:blank")
    await cy.choose("you", "Move to another device")
    await laptop.page.goto(await cy["seat-link"].input_value())
    await expect(laptop["name"]).to_have_value("Cy")
    await laptop.page.reload()
    await expect(laptop["name"]).to_have_value("Cy")


async def test_a_device_that_was_away_learns_that_its_seat_has_moved(server, tab):
    room = await server.room()
    ada = await (await tab()).join(room, host=True)
    await ada.choose("you", "Move to another device")
    code = (await ada["seat-link"].input_value()).rpartition("=")[2]
    await ada.page.goto("about:blank")
    await server.http("POST", f"/api/rooms/{room.id}/transfers/redeem", json={"code": code})
    await ada.page.goto(room.url)
    await expect(ada["ended-title"]).to_have_text("Your seat has moved")
    assert len((await room.look())["players"]) == 1
    await ada.button("Reload").click()
    await ada.connected()


@pytest.mark.parametrize("kind", ["rooms", "worlds"])
async def test_every_link_that_is_handed_out_is_the_public_one(serve, tab, kind):
    server = serve(public_url="https://mines.example/play")
    game, ada = await made(server, kind), await tab()
    await ada.page.add_init_script(CLIPBOARD)
    await ada.page.goto(game["url"].replace("https://mines.example/play", server.url))
    await ada.connected()
    await ada.button("Invite").click()
    await expect(ada["invite-link"]).to_have_value(game["url"])
    await expect(ada["invite-local"]).to_be_hidden()
    await ada.press(ada.button("Done"))
    if kind == "worlds":
        await ada.press(ada["place"])
        await expect(ada["toast"]).to_contain_text("Copied a link")
        assert (await ada.page.evaluate("copied")).startswith(f"{game['url']}#")
    await ada.choose("you", "Move to another device")
    assert (await ada["seat-link"].input_value()).startswith(f"{game['url']}#seat=")


async def test_the_invitation_says_that_a_password_is_needed(serve, tab):
    server, header = serve(password="open sesame"), {"X-Sweeproom-Password": "open sesame"}
    game = (await server.http("POST", "/api/rooms", headers=header, json={})).json()
    ada = await tab()
    await ada.page.request.post(f"{server.url}/api/password", data={"password": "open sesame"})
    await as_host(ada, game)
    await ada.button("Invite").click()
    await expect(ada["invite-effect"]).to_have_text(
        "Anyone with this link and the server's password can play."
    )


@pytest.mark.parametrize("may_copy", [True, False])
async def test_a_link_to_a_place_is_copied_over_plain_http(server, tab, may_copy):
    url, ada = (await made(server, "worlds"))["url"].replace("127.0.0.1", "lan.test"), await tab()
    await ada.page.goto(f"{url}#7,-9")
    await ada.connected()
    if not may_copy:
        await ada.page.evaluate("void (document.execCommand = () => false)")
    await ada["place"].click()
    if may_copy:
        await ada["talk"].press("Control+v")
    else:
        await expect(ada["menu"]).to_contain_text("Copy the link by hand.")
    await expect(ada["talk" if may_copy else "place-link"]).to_have_value(f"{url}#7,-9")


@pytest.mark.parametrize(("kind", "closed"), [("worlds", False), ("rooms", True)])
async def test_the_invitation_opens_the_big_screen(server, tab, kind, closed):
    game, ada = await made(server, kind), await tab()
    await as_host(ada, game)
    if closed:
        lock = {"type": "lock", "on": True, "closed": True}
        await server.http("POST", f"/api/rooms/{game['id']}/moves", game["token"], json=lock)
        await expect(ada["here"]).to_contain_text("closed")
    await ada.button("Invite").click()
    async with ada.page.context.expect_page():
        await ada.press(ada["big-screen"])
    await expect(ada["here"]).to_contain_text("2 here")
    await expect(ada["players"]).to_contain_text("Big screen")
