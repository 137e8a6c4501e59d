"""Which language a visitor reads."""

import re
from collections.abc import Collection

from starlette.requests import Request

ENGLISH = "en"
PSEUDO = "en-XA"  # English with accents, for finding text that is not translated

# The page sets them, for a link that was followed earlier and for the picker.
_COOKIES = "sweeproom_link_language", "sweeproom_language"
_MOST_READ = 256  # characters of a header, which anyone can make long
_ACCEPTED = re.compile(r"([A-Za-z][\w-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?")


def language_of(request: Request, known: Collection[str]) -> str:
    """By the link, or else by the picker, or else by the browser."""
    header = request.headers.get("accept-language", "")[:_MOST_READ]
    weights = [(float(weight or 1), tag) for tag, weight in _ACCEPTED.findall(header)]
    accepted = [tag for weight, tag in sorted(weights, key=lambda pair: -pair[0]) if weight]
    chosen = [request.query_params.get("lang"), *map(request.cookies.get, _COOKIES)]
    if next(filter(None, chosen), None) == PSEUDO:
        return PSEUDO
    return next(filter(None, (_nearest(tag, known) for tag in chosen + accepted if tag)), ENGLISH)


def _nearest(tag: str, known: Collection[str]) -> str | None:
    """Another region's or script's version of a language is better than none."""
    tag = tag.lower().replace("_", "-")
    kin = [own for own in known if own.partition("-")[0] == tag.partition("-")[0]]
    exact = [own for own in kin if f"{tag}-".startswith(f"{own.lower()}-")]
    return max(exact, key=len) if exact else next(iter(kin), None)
