"""Reading what clients send, and saying what is wrong with it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, get_args

import msgspec

from sweeproom.protocol.incoming import Chat, Message, MessageId, Name, Rename
from sweeproom.protocol.settings import NewRoom, Settings
from sweeproom.protocol.visible import is_visible
from sweeproom.protocol.world import ClientMessage
from sweeproom.refusal import Refusal
from sweeproom.rules.board.setup import SeriesSettings

T = TypeVar("T")

# msgspec raises the last two for bytes that are not UTF-8 and for deep nesting.
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
# For a message that only the other of a room and a world takes.
_INSTEAD = {
    "Invalid value 'board' at `type`": "A world has no edge, so it has no `board`. "
    "Send `view` for a part of it, or use `GET /api/worlds/{world}/cells`.",
    "Invalid value 'view' at `type`": "Only a world has a `view`. In a room, send `board`.",
}


class _JustId(msgspec.Struct):
    id: MessageId | None = None


class _JustType(msgspec.Struct):
    type: str


_ids = msgspec.json.Decoder(_JustId)


def message_reader(messages: object) -> Callable[[str | bytes], Any]:
    decode = msgspec.json.Decoder(messages).decode

    def read(data: str | bytes) -> Any:
        try:
            message = decode(data)
        except _UNREADABLE as error:
            raise _unreadable(error, messages, data) from None
        if type(message) is Chat and not is_visible(message.text):
            raise _blank("text")
        if type(message) is Rename and not is_visible(message.name):
            raise _blank("name")
        return message

    return read


read_message: Callable[[str | bytes], Message] = message_reader(Message)
read_world_message: Callable[[str | bytes], ClientMessage] = message_reader(ClientMessage)


def read_new_room(data: bytes) -> NewRoom:
    return read_body(NewRoom, data)


def read_body(kind: type[T], data: bytes) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except _UNREADABLE as error:
        raise _unreadable(error, kind, data) from None


def read_name(name: str) -> str:
    with suppress(msgspec.ValidationError):
        if is_visible(msgspec.convert(name, Name)):
            return name
    raise Refusal("bad_message", "A name must be 1 to 32 characters, not blank.", field="name")


def salvage_id(data: str | bytes) -> MessageId | None:
    """The `id` of a refused message, so that its sender still gets the one reply it waits for."""
    try:
        return _ids.decode(data).id
    except _UNREADABLE:
        return None


def _unreadable(error: Exception, expected: object, data: str | bytes) -> Refusal:
    return Refusal("bad_message", _explain(error, expected, data))


def _blank(field: str) -> Refusal:
    message = f"That {field} would show as nothing. Use one that is not blank."
    return Refusal("bad_message", message, field=field)


def _explain(error: Exception, expected: object, data: str | bytes) -> str:
    if isinstance(error, RecursionError):
        return "The JSON is nested too deeply. Send one flat object."
    if isinstance(error, UnicodeError):
        return "The text is not UTF-8. Send one JSON object, encoded as UTF-8."
    # The cause may quote the sender's own text, which can be of any length.
    cause = str(error)[:200].replace(" - at `$.", " at `")
    cause = cause.replace(r"Expected `str` matching regex '\\S'", "Expected text that is not blank")
    if not isinstance(error, msgspec.ValidationError):
        return f"{cause}. Send one JSON object."
    if cause.startswith("Object contains unknown field"):
        return f"{cause}. The fields are {', '.join(_fields(cause, expected, data))}."
    if cause in _INSTEAD:
        return _INSTEAD[cause]
    if "`type`" in cause:
        return f"{cause}. Give `type` as one of {', '.join(_types(expected))}."
    return f"{cause}. Correct that and send it again."


def _fields(cause: str, expected: object, data: str | bytes) -> tuple[str, ...]:
    if cause.endswith("series`"):
        return SeriesSettings.__struct_fields__
    if isinstance(expected, type) and issubclass(expected, msgspec.Struct):
        return expected.__struct_fields__
    if cause.endswith(" at `settings`"):
        return Settings.__struct_fields__
    try:
        tag = msgspec.json.decode(data, type=_JustType).type
        return ("type", *_types(expected)[tag].__struct_fields__)
    except (*_UNREADABLE, KeyError):
        return ("those in the docs",)


def _types(messages: object) -> dict[str, type[msgspec.Struct]]:
    return {kind.__struct_config__.tag: kind for kind in get_args(messages)}
