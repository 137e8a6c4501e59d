"""What the server words for players, in a form that a page can put into its own language."""

from msgspec import Struct


class Phrase(Struct, frozen=True, omit_defaults=True):
    """One or more whole sentences. `code` is not a closed set."""

    code: str  # a message of the catalogues in client/languages
    values: dict[str, str | int | float] = {}


def phrase(code: str, /, **values: str | int | float) -> Phrase:
    return Phrase(code, values)
