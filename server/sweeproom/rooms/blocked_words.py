"""The words that the operator keeps out of what strangers see."""

import re
import unicodedata
from pathlib import Path

# These scripts put no spaces between words, so each of their characters stands for one.
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
# So does an emoji, and a sign that stands in for a letter, or "a$$" would block "a".
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+|\d+|[^\w\s!-~]|[$@!+*]")
_CAMEL_HUMP = re.compile("(?<=[a-z])(?=[A-Z])")
_COMMENT = re.compile(r"^\s*#.*", re.MULTILINE)


class BlockedWords:
    """A word matches whole, so that "class" is not blocked for a part of it."""

    def __init__(self, path: str) -> None:
        entries = re.split(r"[\n,;\t]", _COMMENT.sub("", _read(path))) if path else []
        self._phrases = {words for entry in entries if (words := _words(entry))}
        self._lengths = set(map(len, self._phrases))

    def cleaned(self, text: str, instead: str = "") -> str:
        return instead if self._phrases and self._blocks(text) else text

    def _blocks(self, text: str) -> bool:
        return any(
            words[start : start + length] in self._phrases
            for words in {_words(text), _words(_CAMEL_HUMP.sub(" ", text))}
            for length in self._lengths
            for start in range(len(words))
        )


def _words(text: str) -> tuple[str, ...]:
    """Without case, accents, styled letters or invisible characters."""
    parts = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(char for char in parts if unicodedata.category(char) not in ("Mn", "Cf"))
    return tuple(_WORD.findall(plain))


def _read(path: str) -> str:
    try:
        return Path(path).expanduser().read_text("utf-8-sig")
    except OSError as error:
        cause = f"cannot be read: {error.strerror}"
    except UnicodeError:
        cause = "is not UTF-8 text. Save it as UTF-8"
    raise ValueError(f"Bad option: `blocked_words` {path!r} {cause}.")
