"""The catalogues, and the places that use their messages."""

import ast
import re

from sweeproom.web.http.catalogues import MESSAGE_IN_MARKUP, MESSAGE_IN_SCRIPT, Catalogue, parts_of
from sweeproom.web.http.client_files import client_files
from tests.support.boards import ROOT

PACKAGE = ROOT / "server" / "sweeproom"
CATALOGUES = {
    language: Catalogue.read(source) for language, source in client_files().languages.items()
}
ENGLISH = CATALOGUES["en"]
# Without their comments.
SOURCES = {
    **{
        name: body.decode()
        for name, body in client_files().bodies.items()
        if name.endswith((".js", ".html", ".css")) and "swagger-ui" not in name
    },
    **{f"gate/{path.name}": path.read_text() for path in PACKAGE.glob("web/gate/*.html")},
}


def ids_in_pages():
    yield from MESSAGE_IN_MARKUP.findall((PACKAGE / "web/gate/pages.py").read_text())
    for source in SOURCES.values():
        yield from MESSAGE_IN_MARKUP.findall(source)
        yield from (id for _, id in MESSAGE_IN_SCRIPT.findall(source))


def phrases_of_the_server():
    """Each code, with the names of the values that it is given."""
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "phrase":
                assert isinstance(node.args[0], ast.Constant), f"{path}: write the code out"
                yield node.args[0].value, {keyword.arg for keyword in node.keywords}


def tags_of(pattern):
    texts = (part for part in parts_of(pattern) if isinstance(part, str))
    return {tag for text in texts for tag in re.findall(r"<(/?\w+)>", text)}
