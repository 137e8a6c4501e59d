import gzip
import re

import pytest
from playwright.async_api import expect

from tests.support.catalogues import CATALOGUES
from tests.support.race_tabs import race
from tests.support.races import until_phase
from tests.support.tabs import SMALL_PHONE
from tests.support.tour import TOURS, arrive

pytestmark = pytest.mark.anyio

# All that can be seen or heard, though hidden for now, less what is the same in any language.
WORDS = """() => [document.title, ...[...document.querySelectorAll("body, body *")]
    .filter((each) => !each.closest("noscript, script, code, kbd, option[lang]"))
    .filter((each) => !each.closest("#link-stem, #exports"))
    .flatMap((element) => [
        ...[...element.childNodes].map((node) => node instanceof Text ? node.data : ""),
        ...["title", "aria-label", "aria-valuetext", "alt", "placeholder"]
            .map((name) => element.getAttribute(name) ?? ""),
        ...["::before", "::after"].map((part) => getComputedStyle(element, part).content)
            .filter((content) => content.startsWith('"')),
    ])]"""
# Names of products and of formats, and links.
UNTRANSLATED = re.compile(r"Sweeproom|Chrome|Linux|stars|rows, mine, tatham|http\S+|\S*/r/\S+")
# The text that leaves the window, its control, or a box that hides the rest. Names may be cut.
CUT_OFF = """() => {
    const cut = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        const own = node.parentElement, range = new Range();
        if (!node.data.trim() || !own.checkVisibility({visibilityProperty: true})) continue;
        if (own.closest(".unseen, bdi, #board, #link-stem, textarea")) continue;
        range.selectNode(node);
        const text = range.getBoundingClientRect();
        const slack = parseFloat(getComputedStyle(own).fontSize) / 3; // a font may outgrow its line
        let [across, down] = [true, true];
        for (let box = own; box && (across || down); box = box.parentElement) {
            const {overflowX, overflowY} = getComputedStyle(box);
            const {left, right, top, bottom, width} = box.getBoundingClientRect();
            if (width <= 1 && overflowX === "hidden") break; // for screen readers alone
            const isControl = box.matches("button, .switch label, a.primary");
            const isWindow = box === document.documentElement;
            across &&= overflowX !== "auto" || box.matches("dialog");
            down &&= overflowY !== "auto";
            const isWider = across && (text.left < left - 1 || text.right > right + 1);
            const isTaller = down && (text.top < top - slack || text.bottom > bottom + slack);
            if (isWider && (overflowX !== "visible" || isControl || isWindow)) cut.push(node.data);
            if (isTaller && (overflowY === "hidden" || isControl)) cut.push(node.data);
            if (box.matches("dialog")) break;
        }
    }
    const pen = document.createElement("canvas").getContext("2d");
    for (const select of document.querySelectorAll("select")) {
        const {font, paddingLeft, paddingRight} = getComputedStyle(select), arrow = 16;
        const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
        pen.font = font;
        for (const {text} of select.checkVisibility() ? select.options : []) {
            if (pen.measureText(text).width > room - arrow + 1) cut.push(text);
        }
    }
    return [...new Set(cut)];
}"""

# A made-up name's length would be a matter of chance.
SAME_NAME = """if (location.host) localStorage["sweeproom:/name"] ??= '"Gentle Heron"'"""
CUT_OFF_NOTICES = f"""async (notices) => {{
    const script = document.querySelector("script").src;
    const {{toast}} = await import(new URL("../room/notices.js", script));
    return notices.flatMap((text) => (toast(text), ({CUT_OFF})()));
}}"""


@pytest.fixture
def server(serve):
    return serve(no_rate_limits=True)


@pytest.fixture
def phone_in(tab, server):
    async def open_phone(language):
        ada = await tab(**SMALL_PHONE, reduced_motion="reduce")
        cookie = {"name": "sweeproom_language", "value": language, "url": server.url}
        await ada.page.context.add_cookies([cookie])
        return ada

    return open_phone


@pytest.mark.parametrize("tour", TOURS)
async def test_no_text_bypasses_the_catalogue(server, phone_in, tour):
    ada, plain = await phone_in("en-XA"), set()
    async for _ in tour(server, ada):
        texts = await ada.page.evaluate(WORDS)
        plain |= {text for text in texts if re.search("[A-Za-z]{2}", UNTRANSLATED.sub("", text))}
    assert not plain, str(sorted(plain))


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("language", CATALOGUES)
async def test_nothing_is_cut_off_on_a_small_phone(server, phone_in, tour, language):
    ada, cut = await phone_in(language), {}
    await ada.page.add_init_script(SAME_NAME)
    async for screen in tour(server, ada):
        await ada.drawn()
        cut[screen] = await ada.page.evaluate(CUT_OFF)
    assert not any(cut.values()), str({screen: texts for screen, texts in cut.items() if texts})


@pytest.mark.parametrize("language", CATALOGUES)
async def test_every_notice_fits_above_a_small_phones_board(server, phone_in, language):
    ada = await phone_in(language)
    await arrive(ada, (await server.room()).url)
    notices = [
        text
        for id, text in CATALOGUES[language].items()
        if isinstance(text, str) and re.match("(news|move|press|refusal)-|(refused|race|host)_", id)
    ]
    assert len(notices) > 50
    assert await ada.page.evaluate(CUT_OFF_NOTICES, notices) == []


async def test_a_notice_shrinks_only_when_it_would_lose_a_line(server, phone_in):
    room, ada = await race(server, freeze=600, teams=2), await phone_in("de")
    await arrive(ada, f"{room.url}#host={room.token}")
    await room.post("lock", room.token, on=True)
    await (await room.join(name="Bo")).ask("ask")
    await expect(ada["toast"].get_by_role("button")).to_have_count(2)
    await ada.drawn()
    await expect(ada["toast"]).to_have_css("font-size", "13px")

    await room.post("lock", room.token, on=False)
    cy = await room.join(name="Munterer Maulwurf")
    await cy.ask("team", team="t1")
    await room.post("start", room.token)
    await until_phase(cy, "running")
    await cy.reveal(0, 3)
    await expect(ada["freeze"]).to_be_visible()
    await expect(ada["toast"]).to_have_css("font-size", "11px")
    assert await ada.page.evaluate(CUT_OFF) == []


@pytest.mark.parametrize("language", CATALOGUES)
async def test_a_rooms_first_load_is_small_and_in_one_language(server, phone_in, language):
    room, ada, responses = await server.room(), await phone_in(language), []
    ada.page.on("response", lambda response: responses.append(response))
    await arrive(ada, room.url)
    assert sum([len(gzip.compress(await response.body())) for response in responses]) <= 60_000
    assert len({*re.findall(r"/static/(\w+)/", " ".join(each.url for each in responses))}) == 1


async def test_each_person_in_a_room_reads_their_own_language(server, tab):
    room = await server.room(["HHH", "MMH"], lives=2)
    ada, bo = await tab(locale="de-AT"), await tab(locale="ja")
    for each in (ada, bo):
        await arrive(each, room.url)
    await expect(ada["players"]).to_contain_text(re.compile("[ァ-ヶ]"))  # a made-up name
    await bo.click(1, 0)
    await expect(ada["log"]).to_contain_text("Zeile 2, Spalte 1")
    await expect(bo["log"]).to_contain_text("地雷")
    await ada.press(ada["ask"])
    await expect(ada["hint"]).to_contain_text("Feld")
    await expect(bo["hint"]).to_contain_text("マス")


async def test_a_links_language_holds_but_is_not_passed_on(server, tab):
    ada = await tab(locale="fr")
    await ada.page.goto(f"{server.url}/?lang=de")
    await expect(ada.page).to_have_url(f"{server.url}/")
    room = await server.room()
    await arrive(ada, room.url)
    await expect(ada.page.locator("html")).to_have_attribute("lang", "de")
    await arrive(ada, f"{room.url}?lang=es")
    await expect(ada.page).to_have_url(room.url)
    await expect(ada.page.locator("html")).to_have_attribute("lang", "es")


async def test_a_link_does_not_erase_what_was_picked(server, phone_in):
    ada = await phone_in("fr")
    await ada.page.goto(f"{server.url}/?lang=de")
    await expect(ada.page).to_have_url(f"{server.url}/")
    await ada.page.context.clear_cookies(name="sweeproom_link_language")  # as closing it would
    await ada.page.reload()
    await expect(ada.page.locator("html")).to_have_attribute("lang", "fr")


async def test_the_picker_changes_the_language_and_keeps_the_seat(server, tab):
    room, ada = await server.room(), await tab(locale="fr")
    await arrive(ada, f"{room.url}?lang=ko")
    await expect(ada.page).to_have_url(room.url)
    seats = (await room.look())["players"]
    for choice, language in [({"label": "Русский"}, "ru"), ({"value": ""}, "fr")]:
        await ada.press(ada["open-controls"])
        await ada.page.locator("select:has(option[lang])").select_option(**choice)
        await expect(ada.page.locator("html")).to_have_attribute("lang", language)
        await expect(ada.page.locator("body")).to_have_attribute("data-link", "online")
    assert (await room.look())["players"] == seats


async def test_arabic_mirrors_the_page_and_not_the_board(server, tab):
    room, ada = await server.room(["HHH", "MMH"], lives=2), await tab(locale="ar")
    await arrive(ada, room.url)
    panel, board = await ada["panel"].bounding_box(), await ada["board"].bounding_box()
    assert panel["x"] < board["x"]
    await ada.click(0, 2)
    await ada.shows(["HH1", "HHH"])
    await ada.page.keyboard.press("ArrowRight")
    await ada.page.keyboard.press("ArrowLeft")
    await ada.page.keyboard.press("f")
    await ada.shows(["HF1", "HHH"])
    ring, cell = await ada["focus"].bounding_box(), await ada.box(0, 1)
    assert abs(ring["x"] - cell["x"]) < cell["width"] / 4
    await ada.audit()


async def test_the_password_page_has_its_own_picker(serve, tab):
    server, ada = serve(password="sesame"), await tab()
    ada.expects_outage = True
    await ada.page.goto(server.url)
    await ada.page.get_by_role("link", name="Deutsch").click()
    await expect(ada.page.locator("html")).to_have_attribute("lang", "de")
    for password, problem in [("guess", CATALOGUES["de"]["gate-wrong"]), ("sesame", None)]:
        await ada["password"].fill(password)
        await ada["password"].press("Enter")
        await expect(ada["problem"] if problem else ada["start"]).to_have_text(problem or "Spielen")
