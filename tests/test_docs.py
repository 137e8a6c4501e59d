"""The docs and the code say the same."""

import asyncio
import doctest
import re
import subprocess
import sys

import msgspec
import pytest

from sweeproom.options import Options
from tests.support.boards import ROOT


def samples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def test_every_option_is_listed_with_its_default():
    table = dict(re.findall(r"\| `--([\w-]+)` \|([^|]*)", (ROOT / "docs/hosting.md").read_text()))
    for option in msgspec.structs.fields(Options):
        listed = table[option.name.replace("_", "-")].strip()
        if type(option.default) is int:
            assert listed == str(option.default), option.name


def test_the_python_page():
    mounting, *sessions = samples("docs/python.md", "python")
    exec(mounting, {})
    for session in sessions:
        test = doctest.DocTestParser().get_doctest(session, {}, "python.md", None, 0)
        assert doctest.DocTestRunner().run(test) == (0, session.count(">>>"))


@pytest.mark.anyio
async def test_the_curl_and_socket_samples(serve):
    server = serve()

    async def run(*command):
        here = [part.replace("127.0.0.1:8000", server.url.split("/")[2]) for part in command]
        return await asyncio.to_thread(subprocess.check_output, here, text=True)

    assert '"board":["' in await run("sh", "-ec", samples("README.md", "sh")[1])
    assert '"id":1' in await run(sys.executable, "-c", samples("docs/protocol.md", "python")[0])
