"""Why a call failed, in plain words."""

from pydantic import ValidationError

from sweeproom import errors
from sweeproom.mcp.joining import NoSeat
from sweeproom.mcp.quoting import quote
from sweeproom.mcp.seat import RefusedWithNews

# The first that fits.
_MEANINGS: dict[type[Exception], str] = {
    errors.Kicked: "You have been removed from the room, and have no seat there.",
    errors.NoRoom: "There is no such room. The link is wrong, or the room is gone.",
    errors.PasswordNeeded: (
        "That server wants a password. Only the user can give it, by starting `sweeproom mcp` "
        "with that server in SWEEPROOM_SERVER and its password in SWEEPROOM_PASSWORD."
    ),
    errors.RoundOver: "This board is over.",
    errors.TooEarly: "You cannot move yet. `wait` returns when that changes.",
    errors.Refused: "The server refused that.",
    TimeoutError: "The server did not answer in time. What you sent may yet land, so `look`.",
    errors.Disconnected: "The server cannot be reached. Try again later.",
}


def explain(error: BaseException | None) -> tuple[list[str], list[str]] | None:
    """Our lines and the quotes, or None if the fault is our own."""
    match error:
        case ValidationError():
            return [f"Wrong `{each['loc'][0]}`: {each['msg']}." for each in error.errors()], []
        case NoSeat() if cause := explain(error.__cause__):
            return [str(error), "The link that the user gave failed.", *cause[0]], cause[1]
        case RefusedWithNews(args=(news, quotes)) if cause := explain(error.__cause__):
            return [*cause[0], *news], [*cause[1], *quotes]
        case ValueError():
            return [str(error)], []
    for kind, meaning in _MEANINGS.items():
        if isinstance(error, kind):  # its message is the server's, and may hold a player's words
            return [meaning], [quote("the reason", str(error))] if str(error) else []
    return None
