import pytest

from sweeproom.web.sizes import readable_size


@pytest.mark.parametrize(
    ("size", "text"),
    [(1000, "1000 bytes"), (16384, "16 KiB"), (3_000_000, "2.8 MiB"), (2**31, "2 GiB")],
)
def test_a_size_is_rounded_down(size, text):
    assert readable_size(size) == text


@pytest.mark.anyio
async def test_limits_are_given_as_people_read_them(serve):
    server = serve(max_body_bytes=2048)
    refused = await server.http("POST", "/api/boards", content=b"0" * 2049)
    assert (refused.json()["code"], "2 KiB" in refused.json()["message"]) == ("too_large", True)
    ada = await (await server.room()).join()
    await ada.socket.send("x" * 20_000)
    assert "16 KiB" in (await ada.next())["message"]
