import re

import pytest

pytestmark = pytest.mark.anyio


def language_of(page):
    return re.search(r'<html lang="([\w-]+)"', page.text)[1]


@pytest.mark.parametrize(
    ("accepted", "cookie", "query", "language"),
    [
        ("", "", "", "en"),
        ("de-AT,de;q=0.9,en;q=0.8", "", "", "de"),
        ("nl, en;q=0.5, FR;q=0.7", "", "", "fr"),
        ("ja;q=0, *", "", "", "en"),
        ("pt-PT", "", "", "pt-BR"),
        ("zh-CN", "", "", "zh-Hans"),
        (";q=,,;q=x, ko;q=1.", "", "", "ko"),
        ("de", "ru", "", "ru"),
        ("de", "ru", "?lang=ar", "ar"),
        ("de", "", "?lang=pt_br", "pt-BR"),
        ("de", "ru", "?lang=xx", "ru"),
        ("de", "ru; sweeproom_link_language=ja", "", "ja"),
        pytest.param("x," * 200 + "de", "", "", "en", id="too long a list"),
        ("de", "", "?lang=../<nl>", "de"),
        ("en-XA", "", "", "en"),
    ],
)
async def test_the_link_comes_first_then_the_picker_then_the_browser(
    serve, accepted, cookie, query, language
):
    headers = {"Accept-Language": accepted, "Cookie": f"sweeproom_language={cookie}"}
    page = await serve().http("GET", f"/r/den{query}", headers=headers)
    assert language_of(page) == language
    assert {"Accept-Language", "Cookie"} <= set(page.headers["vary"].split(", "))


async def test_a_file_is_in_the_language_of_its_folder_whoever_asks(serve):
    server = serve()
    german, english = [await server.http("GET", f"/?lang={lang}") for lang in ("de", "en")]
    assert german.headers["etag"] != english.headers["etag"]
    for page, word in [(german, '"Sprache"'), (english, '"Language"')]:
        (folder,) = set(re.findall(r'"static/([^/"]+)', page.text))
        path = f"/static/{folder}/shared/language.js"
        assert word in (await server.http("GET", path, headers={"Accept-Language": "fr"})).text


async def test_the_pages_before_a_password_and_a_login_are_translated(serve):
    locked = await serve(password="sesame").http("GET", "/r/den", headers={"Accept-Language": "de"})
    assert (locked.status_code, language_of(locked)) == (401, "de")
    assert "Passwort" in locked.text

    page = await serve(identify=lambda connection: None).http("GET", "/?lang=ar")
    assert (page.status_code, language_of(page)) == (401, "ar")
    assert 'dir="rtl"' in page.text
    assert "Log in" not in page.text
