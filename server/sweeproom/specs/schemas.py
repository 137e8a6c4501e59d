"""JSON Schemas for the structs, in the form from which generators make good types."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec.structs import FieldInfo

from sweeproom.specs.names import ALIASES, UNIONS, is_request, name_of

Json = dict[str, Any]

_PATH = "#/components/schemas/"
_NULL = {"type": "null"}


def ref(kind: Any) -> Json:
    return {"$ref": _PATH + name_of(kind)}


@cache
def schemas_for(*kinds: Any) -> Json:
    """By name, for these structs and unions and for all that they refer to."""
    schemas: Json = {}
    for kind in kinds:
        if kind in UNIONS:
            schemas[name_of(kind)] = _union(kind)
        for root in get_args(kind) or [kind]:
            schemas |= _with_parts(root)
    used = json.dumps(schemas)
    schemas |= {name: schema for name, schema in _aliases().items() if f'{_PATH}{name}"' in used}
    return {name: schemas[name] | {"title": name} for name in sorted(schemas)}


def _union(messages: Any) -> Json:
    structs = get_args(messages)
    mapping = {struct.__struct_config__.tag: ref(struct)["$ref"] for struct in structs}
    discriminator = {"propertyName": "type", "mapping": mapping}
    return {"oneOf": list(map(ref, structs)), "discriminator": discriminator}


@cache
def _with_parts(root: type[msgspec.Struct]) -> Json:
    """A part of a request has a schema of its own, as the same struct in a reply is complete."""
    in_request = is_request(root)
    prefix = "Send" if in_request else ""
    _, plain = msgspec.json.schema_components([root], ref_template=_PATH + prefix + "{name}")
    schemas = {name: _with_aliases(plain[name]) for name in plain.keys() & {"Phrase"}}  # no struct
    for struct in _structs_in(root):
        name = name_of(root) if struct is root else prefix + struct.__name__
        schemas[name] = _object(struct, plain[struct.__name__], in_request)
    return schemas


def _structs_in(kind: Any) -> Iterator[type[msgspec.Struct]]:
    parts = get_args(kind)
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        yield kind
        parts = tuple(field.type for field in msgspec.structs.fields(kind))
    for part in parts:
        yield from _structs_in(part)


def _object(struct: type[msgspec.Struct], plain: Json, in_request: bool) -> Json:
    """msgspec describes what it would read. For a reply, this describes what it writes."""
    config, properties, required = struct.__struct_config__, {}, []
    if config.tag:
        properties["type"], required = {"type": "string", "const": config.tag}, ["type"]
    for field in msgspec.structs.fields(struct):
        schema = dict(plain["properties"][field.name])
        schema.pop("default", None)  # generators take a field that has one to be always there
        if field.required or not (in_request or config.omit_defaults or _may_be_unset(field)):
            required.append(field.name)
        elif field.default is None and not in_request:
            schema = _without_null(schema)  # it is left out instead
        elif isinstance(field.default, str | int | float):
            default = f"The default is `{json.dumps(field.default)}`."
            schema["description"] = f"{schema.get('description', '')} {default}".lstrip()
        properties[field.name] = _with_aliases(schema)
    described = plain | {"properties": properties, "required": required}
    if not in_request:
        described.pop("additionalProperties", None)  # a later server may add fields
    return described


def _may_be_unset(field: FieldInfo) -> bool:
    return msgspec.UnsetType in get_args(field.type)


def _without_null(schema: Json) -> Json:
    choices = [choice for choice in schema.pop("anyOf") if choice != _NULL]
    return schema | (choices[0] if len(choices) == 1 else {"anyOf": choices})


def _with_aliases(schema: Any) -> Any:
    if isinstance(schema, list):
        return list(map(_with_aliases, schema))
    if not isinstance(schema, dict):
        return schema
    if "enum" in schema:
        schema = {"type": "string", **schema}
    if schema.get("type") == "object":  # or generators take it to be empty
        schema = {"additionalProperties": True, **schema}
    notes = {key: schema[key] for key in schema.keys() & {"description"}}
    for name, alias in _aliases().items():
        if schema == alias | notes:
            return {"$ref": _PATH + name} | notes
    return {key: _with_aliases(value) for key, value in schema.items()}


@cache
def _aliases() -> Json:
    # msgspec gives a set of strings no `type`.
    return {name: {"type": "string"} | msgspec.json.schema(kind) for name, kind in ALIASES.items()}


def for_draft_7(schema: Any) -> Any:
    """AsyncAPI's dialect spells a tuple the older way, and lacks OpenAPI's `discriminator`."""
    if isinstance(schema, list):
        return [for_draft_7(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if "prefixItems" in schema:
        schema = {**schema, "items": schema["prefixItems"], "additionalItems": False}
    dropped = ("prefixItems", "discriminator")
    return {key: for_draft_7(value) for key, value in schema.items() if key not in dropped}
