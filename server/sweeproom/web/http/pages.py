"""Serving the browser client."""

import asyncio
import base64
import gzip
import hashlib
from collections.abc import Awaitable, Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from sweeproom.web.http.previews import Preview, preview_of
from sweeproom.web.http.redirects import to_clean_path

_PACKAGE = Path(__file__).parents[2]
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".txt": "text/plain",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_DATA_POLICY = _POLICY.replace("img-src", "img-src data:")  # as for a seat's QR code
_SWAGGER_POLICY = _DATA_POLICY.replace("style-src", "style-src 'unsafe-inline'")
# A proxy that strips /mines passes on both /mines and /mines/ as /, so only the browser can tell
# that the slash is missing. The script is inline because without the slash no file can be found.
_ADD_SLASH = (
    b'if (!location.pathname.endsWith("/")) '
    b'location.replace(location.href.replace(/[?#]|$/, "/$&"));'
)
_ADD_SLASH_HASH = base64.b64encode(hashlib.sha256(_ADD_SLASH).digest()).decode()
_POLICIES = {
    "docs.html": _SWAGGER_POLICY,
    "room.html": _DATA_POLICY,
    "world.html": _DATA_POLICY,
    "index.html": _POLICY.replace(
        "script-src 'self'", f"script-src 'self' 'sha256-{_ADD_SLASH_HASH}'"
    ),
}
_HEADERS = {
    # Browsers ask each time whether a file has changed, so an upgrade never mixes two versions.
    "Cache-Control": "no-cache",
    "Referrer-Policy": "no-referrer",  # a room's link is its key
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


class _File(NamedTuple):
    media_type: str
    etag: str
    plain: bytes
    gzipped: bytes


_loaded: dict[str, _File] = {}


def page(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def serve(request: Request) -> Response:
        return await _serve(request, name)

    return serve


async def front_page(request: Request) -> Response:
    return await _serve(request, "index.html", await preview_of(request))


async def room_page(request: Request) -> Response:
    return to_clean_path(request) or await _serve(request, "room.html", await preview_of(request))


async def world_page(request: Request) -> Response:
    return to_clean_path(request) or await _serve(request, "world.html", await preview_of(request))


async def static_file(request: Request) -> Response:
    return await _serve(request, request.path_params["path"])


async def _serve(request: Request, name: str, preview: Preview | None = None) -> Response:
    if name not in _paths():
        raise HTTPException(404)
    if name not in _loaded:
        _loaded[name] = await asyncio.to_thread(_load, _paths()[name])
    file = _previewed(name, preview) if preview else _loaded[name]
    headers = {
        **_HEADERS,
        "Content-Security-Policy": _POLICIES.get(name, _POLICY),
        "ETag": file.etag,
    }
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.gzipped, 200, {**headers, "Content-Encoding": "gzip"}, file.media_type)
    return Response(file.plain, 200, headers, file.media_type)


@cache
def _paths() -> dict[str, Path]:
    # A wheel carries the client inside the package; a checkout has it at the top.
    root = _PACKAGE / "static" if (_PACKAGE / "static").is_dir() else _PACKAGE.parents[1] / "client"
    served = (path for path in root.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {path.relative_to(root).as_posix(): path for path in served}


def _load(path: Path) -> _File:
    body = path.read_bytes()
    if path == _paths()["index.html"]:
        body = body.replace(b"</title>", b"</title><script>%b</script>" % _ADD_SLASH, 1)
    return _file(_MEDIA_TYPES[path.suffix], body)


@lru_cache(64)
def _previewed(name: str, preview: Preview) -> _File:
    page = _loaded[name]
    return _file(page.media_type, preview.add_to(page.plain))


def _file(media_type: str, body: bytes) -> _File:
    # By content, since the files of every wheel carry the same date.
    etag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
    return _File(media_type, etag, body, gzip.compress(body))
