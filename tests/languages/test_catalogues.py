"""Each language has the English catalogue's messages, and their values."""

import json
import re
import shutil
import subprocess

import pytest

from sweeproom.web.http.catalogues import Catalogue, parts_of, values_of
from sweeproom.web.http.client_files import catalogue_of, client_files
from tests.support.catalogues import CATALOGUES, ENGLISH, tags_of

SHIPPED = {"en", "es", "fr", "de", "pt-BR", "ru", "ja", "ko", "zh-Hans", "ar"}
PLURALS = {"zero", "one", "two", "few", "many", "other"}
# The forms that a language's whole numbers up to 200 take.
_FORMS = """const rules = new Intl.PluralRules(process.argv[1]);
console.log(JSON.stringify(Array.from({length: 201}, (_, n) => rules.select(n))));"""

each_language = pytest.mark.parametrize("catalogue", CATALOGUES.values(), ids=CATALOGUES)


def choices_of(pattern):
    return [part for part in parts_of(pattern) if isinstance(part, dict) and "of" in part]


def named_cases(pattern):
    """Those that the code chooses by name, as opposed to by the language's grammar."""
    cases = {(choice["$"], key) for choice in choices_of(pattern) for key in choice["of"]}
    return {(name, key) for name, key in cases if key not in {*PLURALS, "you", "*"} and key >= "A"}


def test_the_languages_that_the_docs_promise_are_there():
    assert CATALOGUES.keys() >= SHIPPED


@each_language
def test_no_message_is_missing_or_left_over(catalogue):
    assert catalogue.keys() ^ ENGLISH.keys() == set()


@each_language
@pytest.mark.parametrize("feature", [values_of, tags_of, named_cases])
def test_each_message_has_what_the_english_has(catalogue, feature):
    differences = {
        id: feature(pattern) ^ feature(ENGLISH[id])
        for id, pattern in catalogue.items()
        if id in ENGLISH
    }
    assert {id: differ for id, differ in differences.items() if differ} == {}


@each_language
def test_tags_are_closed_in_order(catalogue):
    def is_balanced(pattern):
        parts = [pattern] if isinstance(pattern, str) else pattern
        tags = "".join(re.findall(r"</?\w+>", "".join(p for p in parts if isinstance(p, str))))
        while (fewer := re.sub(r"<(\w+)></\1>", "", tags)) != tags:
            tags = fewer
        cases = [case for p in parts if isinstance(p, dict) for case in p.get("of", {}).values()]
        return not tags and all(map(is_balanced, cases))

    assert [id for id, pattern in catalogue.items() if not is_balanced(pattern)] == []


@pytest.mark.skipif(not shutil.which("node"), reason="Install Node.js.")
@each_language
def test_a_plural_names_only_forms_that_its_language_has(catalogue):
    command = ["node", "-e", _FORMS, catalogue["language-locale"]]
    forms = set(json.loads(subprocess.run(command, capture_output=True, check=True).stdout))
    assert catalogue["language-direction"] in {"ltr", "rtl"}
    assert [
        id
        for id, pattern in catalogue.items()
        for choice in choices_of(pattern)
        if "type" not in choice and choice["of"].keys() & PLURALS - forms - {"other"}
    ] == []


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"a = A\nb = { $open\nc = C\n", "From line 2: Expected"),
        (b"a = A\r\nb = { $open\r\nc = C\r\n", "From line 2: Expected"),
        (b"a = A\na = B\n", "In a: It is given twice."),
        (b"a = { b }\n", "In a: Braces may hold a $value"),
        (b"-term = A\n", "In term: Terms and attributes are not supported."),
        (b"language-locale = nl_NL\n", "In language-locale: It must be a tag"),
        (b"you = { $name }\n", "In you: The English has no $name."),
        ("you = Tú\n".encode("cp1252"), "'utf-8' codec can't decode byte 0xfa"),
    ],
)
def test_a_faulty_file_is_logged_and_gives_way_to_english(monkeypatch, caplog, source, cause):
    monkeypatch.setitem(client_files().languages, "xx", source)
    assert catalogue_of.__wrapped__("xx") == ENGLISH
    assert f"xx.ftl is faulty, so its pages are in English. {cause}" in caplog.text


def test_a_missing_message_is_in_english():
    assert ENGLISH.translated_by(Catalogue.read(b"you = Jij")) == {**ENGLISH, "you": "Jij"}


def test_a_file_saved_on_windows_reads_like_any_other():
    source = "a = A\nb = { $n ->\n  [one] B\n *[other] Bs\n}\nc = Two\n  lines\n"
    saved = source.replace("\n", "\r\n").encode("utf-8-sig")
    assert Catalogue.read(saved) == Catalogue.read(source.encode())
    assert Catalogue.read(saved)["c"] == "Two lines"


def test_a_message_cannot_end_an_attribute_or_a_template():
    catalogue = Catalogue.read(b'a = "<b>`$x`</b><script>\\')
    assert catalogue.into_markup("{{a}}") == "&quot;<b>&#96;&#36;x&#96;</b>&lt;script&gt;&#92;"
