"""Serving the browser client."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

_PACKAGE = Path(__file__).parents[1]
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    # Browsers ask each time whether a file has changed, so an upgrade never mixes two versions.
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",  # a room's link is its key
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


class _File(NamedTuple):
    media_type: str
    etag: str
    plain: bytes
    gzipped: bytes


async def front_page(request: Request) -> Response:
    return _serve(request, "index.html")


async def room_page(request: Request) -> Response:
    return _serve(request, "room.html")


async def static_file(request: Request) -> Response:
    return _serve(request, request.path_params["path"])


def _serve(request: Request, name: str) -> Response:
    file = _files().get(name)
    if file is None:
        raise HTTPException(404)
    headers = {**_HEADERS, "ETag": file.etag}
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.gzipped, 200, {**headers, "Content-Encoding": "gzip"}, file.media_type)
    return Response(file.plain, 200, headers, file.media_type)


@cache
def _files() -> dict[str, _File]:
    # A wheel carries the client inside the package; a checkout has it at the top.
    root = _PACKAGE / "static" if (_PACKAGE / "static").is_dir() else _PACKAGE.parents[1] / "client"
    files = {}
    for path in root.rglob("*"):
        if media_type := _MEDIA_TYPES.get(path.suffix):
            body = path.read_bytes()
            # By content, since the files of every wheel carry the same date.
            etag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
            name = path.relative_to(root).as_posix()
            files[name] = _File(media_type, etag, body, gzip.compress(body))
    return files
