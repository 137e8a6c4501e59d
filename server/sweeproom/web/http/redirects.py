"""Leading a link that is nearly right to its page.

Each location is relative, so it holds under any sub-path, even one that a proxy has stripped.
"""

import re

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Match

from sweeproom.engine.ids import ROOM_ID

# A link in a sentence picks up the full stop, bracket or quote that follows it.
_PAGE_AND_PUNCTUATION = re.compile(
    rf"(/r/{ROOM_ID.pattern}/rounds/[0-9]+|/[rw]/{ROOM_ID.pattern}(?:/screen)?|/docs)[\W_]*"
)


def to_clean_path(request: Request) -> Response | None:
    """A redirect, if the path is a route's but for its last slash or its trailing punctuation."""
    root = request.scope.get("root_path", "")
    path = request.scope["path"].removeprefix(root)
    if not path:
        return _redirect(request, f"./{root.rpartition('/')[2]}/")
    page = _PAGE_AND_PUNCTUATION.fullmatch(path)
    clean = page[1] if page else path.rstrip("/")
    if clean == path or not _is_route(request, root + clean):
        return None
    return _redirect(request, _up(request, path.removeprefix(clean)) + clean.rpartition("/")[2])


def relative_root(request: Request) -> str:
    """The app's root, with its slash, as seen from the request's own address."""
    return _up(request, request.scope["path"].removeprefix(request.scope.get("root_path", ""))[1:])


def slashes_in(request: Request, rest: str) -> int:
    """In the `rest` of its path, as a browser counts them: an encoded slash is not one."""
    return rest.count("/") - (request.scope.get("raw_path") or b"").lower().count(b"%2f")


def _up(request: Request, rest: str) -> str:
    return "../" * slashes_in(request, rest) or "./"


def _is_route(request: Request, path: str) -> bool:
    scope = {**request.scope, "path": path}
    return any(route.matches(scope)[0] is not Match.NONE for route in request.app.routes)


def _redirect(request: Request, location: str) -> Response:
    query = request.scope["query_string"].decode("latin-1")
    return RedirectResponse(f"{location}?{query}" if query else location)
