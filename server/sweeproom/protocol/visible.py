"""What shows of a name or a chat line, and what would disturb the text around it."""

import re
import unicodedata

# Controls, formats, surrogates, spaces, and marks, which need another character to sit on.
# Not the unassigned: they include emoji that are newer than this Python.
_BLANK_CATEGORIES = ("Cc", "Cf", "Cs", "Z", "M")
_BLANK_CHARACTERS = re.compile(
    "[\u115f\u1160\u3164\uffa0"  # Hangul fillers
    "\u2800\ufffc\U00013441\U00013442\U0001d159"  # blank Braille, object, hieroglyphs and note
    "\u2065\ufff0-\ufff8\U000e0000-\U000e0fff"  # reserved by Unicode for what is not drawn
    "\ufdd0-\ufdef\ufffe\uffff]"  # noncharacters
)
# Controls, and the invisible marks that reorder or break a line.
_CONTROL_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINER = "\u200d"  # holds some emoji together


def without_controls(text: str, instead: str = "") -> str:
    return "".join(
        instead if unicodedata.category(char) in _CONTROL_CATEGORIES and char != _JOINER else char
        for char in text
    )


def is_visible(text: str) -> bool:
    return not all(map(_is_blank, text))


def _is_blank(character: str) -> bool:
    category = unicodedata.category(character)
    return category.startswith(_BLANK_CATEGORIES) or bool(_BLANK_CHARACTERS.match(character))
