"""The browser client's files, as they are served."""

import hashlib
import logging
import posixpath
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sweeproom.web.http.catalogues import Catalogue
from sweeproom.web.http.languages import ENGLISH, PSEUDO

logger = logging.getLogger("sweeproom")

MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".txt": "text/plain",
    ".svg": "image/svg+xml",
}

_PACKAGE = Path(__file__).parents[2]
_VENDORED = "docs/swagger-ui/"
# These are no parser, so a test has the TypeScript compiler confirm that no code is lost.
_COMMENTS = {
    ".js": re.compile(rb"(?:^ *|(?<=[;,{]) )// .*|^ *//$|/\*\*\s(?s:.*?)\*/", re.MULTILINE),
    ".css": re.compile(rb"/\*(?s:.*?)\*/"),
}
_SPACES = {
    # The group is kept: a string, or the rest of a line from a template or a slash.
    ".js": re.compile(
        rb"""("(?:\\.|[^"\\])*"|(?:`[^`]*`[^`\n]*)+|[/'].*)|(?<![\w$+-]) +| +(?![\w$+"-])""",
    ),
    ".css": re.compile(rb"""(".*")|(?<=[\n,:;{]) +| +(?=[{}])"""),
}
_IMPORT = re.compile(rb'^(?:import|export)\b[^;]*?from "(\.[^"]+)";$', re.MULTILINE)


class ClientFiles(NamedTuple):
    version: str  # a hash of all of them, as modules name each other by relative paths
    bodies: dict[str, bytes]  # with the ids of their messages
    languages: dict[str, bytes]  # each one's catalogue, which is parsed only if it is asked for

    def folder_of(self, language: str) -> str:
        """Under /static/. A module finds the others by relative paths, so in its own language."""
        return hashlib.sha256(f"{self.version} {language}".encode()).hexdigest()[:12]

    def language_in(self, folder: str) -> str | None:
        return next(
            (own for own in (*self.languages, PSEUDO) if self.folder_of(own) == folder), None
        )

    def modules_of(self, *entries: str) -> list[str]:
        """These modules and all that they import, the nearest first."""
        modules = list(entries)
        for module in modules:
            for path in _IMPORT.findall(self.bodies[module]):
                imported = posixpath.normpath(f"{module}/../{path.decode()}")
                if imported not in modules:
                    modules.append(imported)
        return modules

    def as_one_module(self, entry: str) -> bytes:
        """With what it imports put before it. No two of them may declare the same name."""
        return b"".join(
            _IMPORT.sub(b"", self.bodies[name]) for name in self.modules_of(entry)[::-1]
        )


@cache
def client_files() -> ClientFiles:
    """All are read at once, so that one that is edited later is not served under the old hash."""
    # A wheel carries the client inside the package; a checkout has it at the top.
    root = _PACKAGE / "static" if (_PACKAGE / "static").is_dir() else _PACKAGE.parents[1] / "client"
    paths = (path for path in root.rglob("*") if path.suffix in MEDIA_TYPES and path.is_file())
    names = sorted(path.relative_to(root).as_posix() for path in paths)
    bodies = {name: _minified(name, (root / name).read_bytes()) for name in names}
    languages = {path.stem: path.read_bytes() for path in sorted(root.glob("languages/*.ftl"))}
    digest = hashlib.sha256(repr(languages).encode())
    for name, body in bodies.items():
        digest.update(f"{name} {len(body)} ".encode() + body)
    return ClientFiles(digest.hexdigest(), bodies, languages)


@cache
def catalogue_of(language: str) -> Catalogue:
    """A message that it lacks is in English, and so are all those of a faulty file."""
    if language == PSEUDO:
        return catalogue_of(ENGLISH).accented()
    source = client_files().languages[language]
    if language == ENGLISH:
        return Catalogue.read(source)
    english = catalogue_of(ENGLISH)
    try:
        return english.translated_by(Catalogue.read(source))
    except ValueError as error:
        logger.error("%s.ftl is faulty, so its pages are in English. %s", language, error)
        return english


def translated(name: str, body: bytes, language: str) -> bytes:
    if not name.endswith((".js", ".html")) or name.startswith(_VENDORED):
        return body
    catalogue, text = catalogue_of(language), body.decode()
    if name.endswith(".js"):
        return catalogue.into_script(text).encode()
    known = " ".join(client_files().languages)
    root = f'<html lang="{language}" dir="{{{{language-direction}}}}" data-languages="{known}">'
    return catalogue.into_markup(text.replace("<html>", root, 1)).encode()


def _minified(name: str, body: bytes) -> bytes:
    """Comments and spaces are a third of what a browser would fetch. Each line keeps its number."""
    suffix = posixpath.splitext(name)[1]
    if suffix not in _COMMENTS or name.startswith(_VENDORED):
        return body
    body = _COMMENTS[suffix].sub(lambda comment: b"\n" * comment[0].count(b"\n"), body)
    return _SPACES[suffix].sub(rb"\1", body)
