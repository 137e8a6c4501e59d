"""Serving the browser client."""

import asyncio
import base64
import gzip
import hashlib
import re
from collections.abc import Awaitable, Callable
from functools import lru_cache
from pathlib import PurePath
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from sweeproom.refusal import Refusal
from sweeproom.web.context import Context
from sweeproom.web.http.client_files import MEDIA_TYPES, ClientFiles, client_files, translated
from sweeproom.web.http.languages import ENGLISH, language_of
from sweeproom.web.http.previews import Preview, preview_of
from sweeproom.web.http.redirects import to_clean_path

MODULE_PATH = "/sweeproom.js"

_STANDALONE = "standalone"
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
    "me.html": _DATA_POLICY,
    "index.html": _POLICY.replace(
        "script-src 'self'", f"script-src 'self' 'sha256-{_ADD_SLASH_HASH}'"
    ),
}
_HEADERS = {
    "Referrer-Policy": "no-referrer",  # a room's link is its key
    "X-Content-Type-Options": "nosniff",
}
# Private, so that a shared cache does not hand out what is behind a password or a login.
_FOR_GOOD = "private, max-age=31536000, immutable"
_STATIC_LINK = re.compile(rb'((?:src|href)="(?:\.\./)*static/)')
_MODULE = re.compile(rb'(?:"module" src|"modulepreload" href)="((?:\.\./)*static/)(.+?)"')
# `<!--world-->…<!--/-->` is for that mode alone. Any other comment is for no page.
_SECTION = re.compile(rb"<!--(\w+)-->(.*?)<!--/-->|<!-- .*? -->", re.DOTALL)


class _File(NamedTuple):
    media_type: str
    etag: str
    plain: bytes
    gzipped: bytes


_loaded: dict[tuple[str, str, str], _File] = {}


def page(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def serve(request: Request) -> Response:
        return await _serve(request, name)

    return serve


async def front_page(request: Request) -> Response:
    return await _serve(request, "index.html", await preview_of(request))


async def room_page(request: Request, mode: str = "rounds", name: str = "room.html") -> Response:
    redirect = to_clean_path(request)
    return redirect or await _serve(request, name, await preview_of(request), mode)


async def world_page(request: Request) -> Response:
    return await room_page(request, "world")


async def screen_page(request: Request) -> Response:
    return await room_page(request, "", "screen.html")


async def admin_page(request: Request) -> Response:
    if not Context.of(request).options.admin_token:
        raise Refusal("not_found", "This server has no --admin-token, so it has no admin page.")
    return await _serve(request, "admin.html", language=ENGLISH)


async def public_module(request: Request) -> Response:
    """Any origin may import it. Whether that origin may then play is up to `--allow-origin`."""
    response = await _serve(request, "sweeproom.js", mode=_STANDALONE, language=ENGLISH)
    response.headers["Access-Control-Allow-Origin"] = "*"
    return response


async def static_file(request: Request) -> Response:
    """Another version's hash finds nothing, so a tab that outlives an upgrade never mixes two."""
    path: str = request.path_params["path"]
    files = await _files()
    folder, _, within = path.partition("/")
    language = files.language_in(folder)
    name = within if language else path
    if name not in files.bodies:
        raise HTTPException(404)
    response = await _serve(request, name, language=language or ENGLISH)
    if language:
        response.headers["Cache-Control"] = _FOR_GOOD
    return response


async def _files() -> ClientFiles:
    return client_files() if _loaded else await asyncio.to_thread(client_files)


async def _serve(
    request: Request, name: str, preview: Preview | None = None, mode: str = "", language: str = ""
) -> Response:
    """Without a `language`, it is in the visitor's."""
    key = name, mode, language or language_of(request, (await _files()).languages)
    if key not in _loaded:
        _loaded[key] = await asyncio.to_thread(_load, *key)
    file = _previewed(key, preview) if preview else _loaded[key]
    headers = {
        **_HEADERS,
        "Vary": "Accept-Encoding" if language else "Accept-Encoding, Accept-Language, Cookie",
        "Cache-Control": "no-cache",
        "Content-Security-Policy": _POLICIES.get(name, _POLICY),
        "ETag": file.etag,
    }
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.gzipped, 200, {**headers, "Content-Encoding": "gzip"}, file.media_type)
    return Response(file.plain, 200, headers, file.media_type)


def _load(name: str, mode: str, language: str) -> _File:
    files = client_files()
    body = files.as_one_module(name) if mode == _STANDALONE else files.bodies[name]
    if name.endswith(".html"):
        body = _SECTION.sub(lambda part: part[2] if part[1] == mode.encode() else b"", body)
        body = body.replace(b"</head>", _preloads(body) + b"</head>", 1)
        body = _STATIC_LINK.sub(rb"\g<1>%b/" % files.folder_of(language).encode(), body)
    if name == "index.html":
        body = body.replace(b"</title>", b"</title><script>%b</script>" % _ADD_SLASH, 1)
    return _file(MEDIA_TYPES[PurePath(name).suffix], translated(name, body, language))


def _preloads(html: bytes) -> bytes:
    """Otherwise a browser learns of each level of imports only when the one above has come."""
    named = {name.decode(): folder for folder, name in _MODULE.findall(html)}
    folder = next(iter(named.values()), b"")
    imported = client_files().modules_of(*named)[len(named) :]
    link = b'<link rel="modulepreload" href="%b%b">'
    return b"".join(link % (folder, name.encode()) for name in imported)


@lru_cache(64)
def _previewed(key: tuple[str, str, str], preview: Preview) -> _File:
    page = _loaded[key]
    return _file(page.media_type, preview.add_to(page.plain))


def _file(media_type: str, body: bytes) -> _File:
    # By content, since the files of every wheel carry the same date.
    etag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
    return _File(media_type, etag, body, gzip.compress(body))
