"""The code and the English catalogue agree."""

import json
import re
import shutil
import subprocess

import pytest

from sweeproom.web.http.catalogues import MESSAGE_IN_MARKUP, PHRASES_IN_SCRIPT, values_of
from tests.support.boards import ROOT
from tests.support.catalogues import (
    ENGLISH,
    SOURCES,
    ids_in_pages,
    phrases_of_the_server,
    tags_of,
)

TSC = ROOT / "tests/node_modules/.bin/tsc"
PHRASES = list(phrases_of_the_server())
USED = {*ids_in_pages(), *(code for code, _ in PHRASES), "language-direction"}


def test_no_message_is_missing():
    assert USED - ENGLISH.keys() == set()


def test_no_message_is_unused():
    assert ENGLISH.keys() - USED == set()


def test_the_server_gives_each_phrase_its_values():
    assert [(code, given) for code, given in PHRASES if given != values_of(ENGLISH[code])] == []


def test_some_page_learns_each_topic_of_phrases():
    learnt = {topic for text in SOURCES.values() for _, topic in PHRASES_IN_SCRIPT.findall(text)}
    assert learnt == {code.partition("_")[0] for code, _ in PHRASES}


def test_a_message_in_markup_takes_no_values():
    ids = {id for source in SOURCES.values() for id in MESSAGE_IN_MARKUP.findall(source)}
    assert [id for id in ids if not isinstance(ENGLISH[id], str)] == []


def test_only_markup_and_rich_text_have_tags():
    ids = {id for text in SOURCES.values() for id in re.findall(r'\bt\(\s*"([\w-]+)"', text)}
    assert [id for id in ids if tags_of(ENGLISH[id])] == []


@pytest.mark.slow
@pytest.mark.skipif(not TSC.exists(), reason="Install Node.js and npm, to fetch TypeScript.")
def test_the_page_writes_out_each_id_and_gives_it_its_values(tmp_path):
    def arguments(pattern):
        values = [f"{name}: string | number | boolean | Node" for name in values_of(pattern)]
        tags = [f"{tag}?: Element" for tag in tags_of(pattern) if "/" not in tag]
        fields = "; ".join(values + tags)
        return f"[values{'' if values else '?'}: {{{fields}}}]" if fields else "[]"

    client = shutil.copytree(ROOT / "client", tmp_path / "client")
    lines = [f"{json.dumps(id)}: {arguments(pattern)};" for id, pattern in ENGLISH.items()]
    (client / "shared/catalogue.d.ts").write_text(f"interface Catalogue {{{''.join(lines)}}}")
    command = [TSC, "--checkJs", "--project", "jsconfig.json"]
    checked = subprocess.run(command, cwd=client, capture_output=True, text=True)
    assert (checked.stdout, checked.returncode) == ("", 0)
