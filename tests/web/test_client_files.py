import re
import subprocess

import pytest

from sweeproom.web.http.client_files import client_files
from tests.support.boards import ROOT

pytestmark = pytest.mark.anyio

TSC = ROOT / "tests/node_modules/.bin/tsc"


async def test_only_this_versions_hash_is_served_and_kept_for_good(serve):
    server = serve()
    page = await server.http("GET", "/r/any-room")
    (version,) = set(re.findall(r'"\.\./static/([^/"]+)', page.text))
    hashed, plain, other = [
        await server.http("GET", f"/static/{folder}icon.svg")
        for folder in (f"{version}/", "", "0123456789ab/")
    ]
    assert hashed.content == plain.content
    assert "immutable" in hashed.headers["cache-control"]
    assert page.headers["cache-control"] == plain.headers["cache-control"] == "no-cache"
    assert (other.status_code, other.headers["cache-control"]) == (404, "no-store")


@pytest.mark.slow
@pytest.mark.skipif(not TSC.exists(), reason="Install Node.js and npm, to fetch TypeScript.")
def test_scripts_lose_their_comments_and_spaces_and_nothing_else(tmp_path):
    bodies = client_files().bodies
    names = [name for name in bodies if name.endswith(".js") and "swagger-ui" not in name]
    for name in names:
        written = (ROOT / "client" / name).read_bytes()
        assert bodies[name].count(b"\n") == written.count(b"\n")
        assert b"@param" not in bodies[name]
        for folder, body in [("written", written), ("served", bodies[name])]:
            (tmp_path / folder / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / folder / name).write_bytes(body)

    def compiled(folder):
        flags = ["--allowJs", "--noCheck", "--removeComments", "--target", "esnext"]
        subprocess.run([TSC, *flags, "--outDir", "out", *names], cwd=tmp_path / folder, check=True)
        return {name: (tmp_path / folder / "out" / name).read_text() for name in names}

    assert compiled("served") == compiled("written")
