"""Players' names, shown so that nobody can pass for somebody else."""

import re
import unicodedata
from functools import lru_cache
from typing import TYPE_CHECKING

from sweeproom.wording.text import printable

if TYPE_CHECKING:
    from sweeproom.sdk.room import Room

HOST_MARK = "♛"

_LIKE_THE_MARK = re.compile("[♔♕♚♛👑🜲\U0001fa00-\U0001fa53]")
# Letters of other scripts, and digits, that pass for Latin ones.
_LATIN = str.maketrans(
    "авсԁеһніјкморԛѕтухѡαβεζηικμνορτυχ01i|",  # noqa: RUF001
    "abcdehhljkmopqstyxwabezhlkmnoptyxolll",
)
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_SEAT_NUMBER = re.compile(r"[p#]?([0-9]+)")
_MOST_LISTED = 8
_OUR_OWN_WORDS = ("You", "Someone", "Host", "Admin", "Notice", "")


def without_mark(text: str) -> str:
    """A player's text, printable and with nothing that looks like the host's mark."""
    return _LIKE_THE_MARK.sub("\ufffd", printable(text))


def number_of(seat: str) -> str:
    return f"#{seat.removeprefix('p')}"


def label(room: "Room", seat: str, name: str | None = None) -> str:
    """The name, after the host's mark, and with the seat's number if it could be misread.

    `name` is one that the seat had earlier, as in a line of chat.
    """
    if name is None:
        if seat not in room.players:
            return "Someone"
        name = room.players[seat].name
    shown = without_mark(name)
    if _could_be_misread(room, seat, name):
        shown = f"{shown} {number_of(seat)}"
    return f"{HOST_MARK} {shown}" if seat == room.host else shown


def name_of(room: "Room", seat: str, name: str | None = None) -> str:
    return "You" if seat == room.you.id else label(room, seat, name)


def listed(names: list[str]) -> str:
    return ", ".join(names[:_MOST_LISTED]) + " and others" * (len(names) > _MOST_LISTED)


def seat_named(room: "Room", words: str, or_gone: bool = False) -> str:
    """The id of the one seat that a number or a name stands for.

    With `or_gone`, a name that nobody here has may be that of a line in the chat.
    """
    if number := _SEAT_NUMBER.fullmatch(words):
        return f"p{number[1]}"  # even if it is also a name, so that no name can shield a seat
    if words.startswith("#") and words[1:] in room.players:  # the guest and the admin
        return words[1:]
    alike = _named_like(words, {seat.id: seat.name for seat in room.players.values()})
    if or_gone and not alike:
        alike = _named_like(words, {line.by: line.name for line in room.chat_log})
    if len(alike) > 1:
        numbers = " or ".join(number_of(seat) for seat, _ in alike[:10])
        raise ValueError(f"More than one name looks like that. Give a number: {numbers}.")
    if alike and "#" not in words and alike[0][1].casefold() == words.casefold():
        return alike[0][0]
    raise ValueError(f"Nobody here is called {words!r}. `who` lists the seats and their numbers.")


def _named_like(words: str, names: dict[str, str]) -> list[tuple[str, str]]:
    return [(seat, name) for seat, name in names.items() if _skeleton(name) == _skeleton(words)]


def _could_be_misread(room: "Room", seat: str, name: str) -> bool:
    # A colon would let a name pass for another's with a line of chat after it.
    if re.search("[#:]", unicodedata.normalize("NFKD", name)) or _SEAT_NUMBER.fullmatch(name):
        return True
    others = (other.name for other in room.players.values() if other.id != seat)
    return _skeleton(name) in map(_skeleton, (*_OUR_OWN_WORDS, *others))


@lru_cache(maxsize=4096)
def _skeleton(name: str) -> str:
    """What is left of a name once case, accents, spacing and a copied seat number are gone."""
    plain = re.sub(r"#\d+\s*$", "", unicodedata.normalize("NFKD", name).lower())
    return "".join(
        char
        for char in plain
        if unicodedata.category(char)[0] not in "MCZP" and char not in _BLANK_LETTERS
    ).translate(_LATIN)
