"""What the server words for players, in a form that a page can put into its own language."""

from typing import NotRequired, TypedDict


# A plain dict, so that a solver's hint stays something that `json` can write.
class Phrase(TypedDict):
    """One or more whole sentences. `code` is not a closed set."""

    code: str  # a message of the catalogues in client/languages
    values: NotRequired[dict[str, str | int | float]]


def phrase(code: str, /, **values: str | int | float) -> Phrase:
    return Phrase(code=code, values=values) if values else Phrase(code=code)
