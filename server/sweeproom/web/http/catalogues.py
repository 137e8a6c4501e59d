"""A language's messages: read from its Fluent file, and written into the client's files.

A page has no catalogue to load, since each of its files comes with the messages that it uses.
"""

import html
import json
import re
from collections.abc import Iterator
from typing import Any, Self, cast

from fluent.syntax import FluentParser, ast

# Text, or a list of text and values. `client/shared/words.js` fills it in.
Pattern = str | list[str | dict[str, Any]]

MESSAGE_IN_SCRIPT = re.compile(r'(?<![\w$])(?<!\w\.)((?:t|rich)\(\s*)"([a-z][\w-]*)"')
PHRASES_IN_SCRIPT = re.compile(r'(?<![\w$.])(learn\()"([a-z]+)"')
MESSAGE_IN_MARKUP = re.compile(r"\{\{([a-z][a-z0-9-]*)\}\}")

_LOCALE = re.compile("[a-z]{2,3}(-[A-Za-z0-9]{1,8})*")
_ESCAPED_TAG = re.compile("&lt;(/?(?:b|em|kbd|small))&gt;")
_IN_TEMPLATES = str.maketrans({mark: f"&#{ord(mark)};" for mark in "`$\\"})
_LETTER_OR_TAG = re.compile(r"</?\w+>|[A-Za-z]")
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)


class Catalogue(dict[str, Pattern]):
    @classmethod
    def read(cls, file: bytes) -> Self:
        catalogue, source = cls(), file.decode("utf-8-sig")
        for entry in FluentParser(with_spans=False).parse(source).body:
            if isinstance(entry, ast.Junk):
                line = source.partition(entry.content or "")[0].count("\n") + 1
                raise ValueError(f"From line {line}: {entry.annotations[0].message}")
            if isinstance(entry, ast.Message | ast.Term):
                try:
                    catalogue._add(entry)
                except ValueError as error:
                    raise ValueError(f"In {entry.id.name}: {error}") from None
        return catalogue

    def _add(self, entry: ast.Message | ast.Term) -> None:
        if isinstance(entry, ast.Term) or entry.attributes or not entry.value:
            raise ValueError("Terms and attributes are not supported.")
        if entry.id.name in self:
            raise ValueError("It is given twice.")
        self[entry.id.name] = _pattern(entry.value)

    def translated_by(self, other: "Catalogue") -> "Catalogue":
        for id, pattern in other.items():
            if id in self and (unknown := values_of(pattern) - values_of(self[id])):
                raise ValueError(f"In {id}: The English has no ${min(unknown)}.")
        if not _LOCALE.fullmatch(str(other.get("language-locale", "en"))):
            raise ValueError("In language-locale: It must be a tag such as nl or nl-BE.")
        return Catalogue(self | other)

    def accented(self) -> "Catalogue":
        """A pseudo-language. Any plain letter on its pages has bypassed the catalogue."""
        messages = {id: _accented(pattern) for id, pattern in self.items()}
        # Greek has English's plurals, and no Latin letters in its dates and lists.
        return Catalogue(messages | {"language-locale": "el", "language-direction": "ltr"})

    def into_markup(self, markup: str) -> str:
        """Safe as an element's text, as an attribute, and within a script's template."""

        def escaped(found: re.Match[str]) -> str:
            text = html.escape(cast(str, self[found[1]])).translate(_IN_TEMPLATES)
            return _ESCAPED_TAG.sub(r"<\1>", text)

        return MESSAGE_IN_MARKUP.sub(escaped, markup)

    def into_script(self, script: str) -> str:
        def phrases(found: re.Match[str]) -> str:
            codes = (code for code in self if code.startswith(f"{found[2]}_"))
            return found[1] + _json({code: self[code] for code in codes})

        script = PHRASES_IN_SCRIPT.sub(phrases, self.into_markup(script))
        return MESSAGE_IN_SCRIPT.sub(lambda found: found[1] + _json(self[found[2]]), script)


def parts_of(pattern: Pattern) -> Iterator[str | dict[str, Any]]:
    """Those within its choices too."""
    for part in [pattern] if isinstance(pattern, str) else pattern:
        yield part
        for case in () if isinstance(part, str) else part.get("of", {}).values():
            yield from parts_of(case)


def values_of(pattern: Pattern) -> set[str]:
    return {part["$"] for part in parts_of(pattern) if isinstance(part, dict)}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _pattern(pattern: ast.Pattern) -> Pattern:
    parts = [_part(element) for element in pattern.elements]
    texts = [part for part in parts if isinstance(part, str)]
    return "".join(texts) if texts == parts else parts


def _part(node: ast.SyntaxNode) -> str | dict[str, Any]:
    match node:
        case ast.TextElement():
            return node.value.replace("\n", " ")
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.Placeable():
            return _part(node.expression)
        case ast.SelectExpression():
            cases = {_key(case.key): _pattern(case.value) for case in node.variants}
            usual = next(_key(case.key) for case in node.variants if case.default)
            cases["*"] = cases.pop(usual)
            return {**_value(node.selector), "of": cases}
    return _value(node)


def _value(node: ast.SyntaxNode) -> dict[str, Any]:
    match node:
        case ast.VariableReference():
            return {"$": node.id.name}
        case ast.FunctionReference(
            id=ast.Identifier(name="NUMBER"), arguments=ast.CallArguments(positional=[number])
        ):
            options = {named.name.name: named.value.parse() for named in node.arguments.named}
            return {**_value(number), **{name: given["value"] for name, given in options.items()}}
    raise ValueError("Braces may hold a $value, NUMBER($value), a string, or a choice by a value.")


def _key(key: ast.Identifier | ast.NumberLiteral) -> str:
    return key.name if isinstance(key, ast.Identifier) else key.value


def _accented(pattern: Pattern) -> Pattern:
    if isinstance(pattern, str):
        return _LETTER_OR_TAG.sub(
            lambda found: found[0] if found[0][1:] else found[0].translate(_ACCENTED), pattern
        )
    return [_accented_part(part) for part in pattern]


def _accented_part(part: str | dict[str, Any]) -> str | dict[str, Any]:
    if isinstance(part, str):
        return cast(str, _accented(part))
    cases = {key: _accented(case) for key, case in part.get("of", {}).items()}
    return {**part, "of": cases} if cases else part
