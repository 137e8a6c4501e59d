"""The browser client's files, as they are served."""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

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
    bodies: dict[str, bytes]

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
    digest = hashlib.sha256()
    for name, body in bodies.items():
        digest.update(f"{name} {len(body)} ".encode() + body)
    return ClientFiles(digest.hexdigest()[:12], bodies)


def _minified(name: str, body: bytes) -> bytes:
    """Comments and spaces are a third of what a browser would fetch. Each line keeps its number."""
    suffix = posixpath.splitext(name)[1]
    if suffix not in _COMMENTS or name.startswith(_VENDORED):
        return body
    body = _COMMENTS[suffix].sub(lambda comment: b"\n" * comment[0].count(b"\n"), body)
    return _SPACES[suffix].sub(rb"\1", body)
