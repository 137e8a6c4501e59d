"""A command-line flag and an environment variable for each server option."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import click
from msgspec import inspect

from sweeproom.options import Options


class _Flag(click.Option):
    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        # For a service named sweeproom, Kubernetes sets SWEEPROOM_PORT=tcp://ADDRESS:PORT.
        value = super().resolve_envvar_value(ctx)
        is_service_link = self.name == "port" and re.match("(tcp|udp|sctp)://", value or "")
        return None if is_service_link else value


def flag(name: str, **attributes: Any) -> click.Option:
    return _Flag(
        [f"--{name.replace('_', '-')}"],
        envvar=f"SWEEPROOM_{name.upper()}",
        show_default=bool(attributes["default"]),
        **attributes,
    )


def option_flags() -> Iterator[click.Option]:
    struct = inspect.type_info(Options)
    assert isinstance(struct, inspect.StructType)
    for field in struct.fields:
        assert isinstance(field.type, inspect.Metadata)
        help = (field.type.extra_json_schema or {})["description"]
        yield flag(field.name, default=field.default, help=help, **_kind(field.type.type))


class _Listed(click.types.StringParamType):
    def split_envvar_value(self, rv: str) -> Sequence[str]:
        return re.findall(r"[^,\s]+", rv)


def _kind(kind: inspect.Type) -> dict[str, Any]:
    match kind:
        case inspect.BoolType():
            return {"is_flag": True}
        case inspect.IntType():
            return {"type": click.IntRange(kind.ge, kind.le), "metavar": "N"}
        case inspect.FloatType():
            return {"type": click.FloatRange(kind.gt, min_open=True), "metavar": "N"}
        case inspect.VarTupleType():
            return {"type": _Listed(), "multiple": True}
        case _:
            return {"type": str}
