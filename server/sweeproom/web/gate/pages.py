"""What a person sees in place of a page that they may not have yet."""

import asyncio
import base64
import hashlib
import re
from functools import cache
from importlib.resources import files
from urllib.parse import quote, urlsplit

from starlette.datastructures import URL
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from sweeproom.protocol.codes import HTTP_STATUS
from sweeproom.refusal import Refusal
from sweeproom.web.context import Context
from sweeproom.web.http.client_files import client_files, translated
from sweeproom.web.http.languages import language_of
from sweeproom.web.http.redirects import slashes_in
from sweeproom.web.http.responses import challenge_for

_PAGES = re.compile(r"/?|/[rw]/.*|/docs|/me|/admin")
_NOT_PAGES = ("/api/", "/ws/", "/static/")
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


async def instead_of(request: Request, path: str, refusal: Refusal) -> Response | None:
    """None unless the request is for a page. `path` is within the app."""
    wants_html = "text/html" in request.headers.get("accept", "")
    is_page = _PAGES.fullmatch(path) or (wants_html and not path.startswith(_NOT_PAGES))
    if request.method not in ("GET", "HEAD") or not is_page:
        return None
    context = Context.of(request)
    context.metrics.refusals.labels(refusal.code).inc()
    if refusal.code == "unidentified" and (login := context.options.login_url):
        url = URL(login).include_query_params(next=_public_path(request, context, path))
        return RedirectResponse(url, 303, _HEADERS)

    if refusal.code in ("password_needed", "rate_limited"):
        # The form finds the app's root by going up from its own address, whatever a proxy strips.
        depth = 0 if path == "/" else slashes_in(request, path)
        content = _file("password.html").replace("{depth}", str(depth))
    elif refusal.code == "unidentified":
        content = "<p>{{gate-log-in}}</p>"
    else:
        content = "<p>{{gate-login-failed}}</p>"
    page = await asyncio.to_thread(_page, request, content)  # a catalogue may have to be parsed
    headers = {**_HEADERS, **challenge_for(refusal.code), "Content-Security-Policy": _policy()}
    return HTMLResponse(page, HTTP_STATUS[refusal.code], headers)


def _page(request: Request, content: str) -> bytes:
    page = _file("page.html").replace("{content}", content)
    return translated("page.html", page.encode(), language_of(request, client_files().languages))


def _public_path(request: Request, context: Context, path: str) -> str:
    root = urlsplit(context.options.public_url).path or quote(request.scope.get("root_path", ""))
    # With one slash in front, as two would lead a login to another site.
    whole = "/" + (root.rstrip("/") + quote(path)).lstrip("/")
    query = request.scope["query_string"].decode("latin-1")
    return f"{whole}?{query}" if query else whole


@cache
def _file(name: str) -> str:
    return files("sweeproom.web.gate").joinpath(name).read_text("utf-8")


@cache
def _policy() -> str:
    """The style and the script are inline, since /static/ is behind the gate too."""

    def source(file: str, tag: str) -> str:
        text = _file(file).partition(f"<{tag}>")[2].partition(f"</{tag}>")[0]
        return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; script-src {source('password.html', 'script')}; "
        f"style-src {source('page.html', 'style')}; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
