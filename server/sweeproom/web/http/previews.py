"""What a chat app shows for a pasted link, and what a page must know to hand one out.

Every private room has the same preview, as does one that is closed or does not exist.
"""

import asyncio
import re
from contextlib import suppress
from html import escape
from typing import NamedTuple

from starlette.requests import Request

from sweeproom.protocol.visible import without_controls
from sweeproom.refusal import Refusal
from sweeproom.rooms import queries
from sweeproom.web.context import Context
from sweeproom.web.http.room_requests import Address, ask

_PATIENCE = 2.0  # seconds, after which a page goes without its room's title
_TITLE = re.compile("<title>(.*?)</title>")
_DESCRIPTION = re.compile('<meta name="description" content="(.*?)">')


class Preview(NamedTuple):
    base_url: str
    link: str
    is_public: bool  # whether `base_url` is `--public-url`, or only the one that was asked for
    has_password: bool
    title: str = ""  # in place of the page's own

    def add_to(self, page: bytes) -> bytes:
        text = page.decode()
        own = _TITLE.search(text)
        title = escape(self.title) or (own[1] if own else "Sweeproom")
        tags = (
            '<meta property="og:type" content="website">'
            f'<meta property="og:url" content="{escape(self.link)}">'
            f'<meta property="og:title" content="{title}">'
            f'<meta property="og:image" content="{escape(self.base_url)}/static/preview.png">'
            '<meta name="twitter:card" content="summary_large_image">'
        )
        if description := _DESCRIPTION.search(text):
            tags += f'<meta property="og:description" content="{description[1]}">'
        if self.is_public:
            tags += f'<meta name="public-url" content="{escape(self.base_url)}/">'
        if self.has_password:
            tags += '<meta name="password" content="needed">'
        return text.replace("</title>", f"</title>{tags}", 1).encode()


async def preview_of(request: Request) -> Preview:
    context = Context.of(request)
    base = context.base_url(request)
    access = bool(context.options.public_url), bool(context.options.password)
    if not request.path_params:
        return Preview(base, f"{base}/", *access)
    title = context.services.blocked_words.cleaned(without_controls(await _title(request, context)))
    return Preview(base, Address.of(request).link(base), *access, title)


async def _title(request: Request, context: Context) -> str:
    address = Address.of(request)
    if "upgrade-insecure-requests" in request.headers:  # a browser, which must not wait for this
        return context.services.lobby.title_of(address.prefix + address.id)
    with suppress(Refusal, TimeoutError):
        async with asyncio.timeout(_PATIENCE):
            return await ask(request, queries.title)
    return ""
