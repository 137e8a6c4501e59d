"""A command-line flag and an environment variable for each server option."""

import os
import re
from collections.abc import Iterator, Sequence
from typing import Any

import click
from msgspec import inspect

from sweeproom.options import SECRETS, Options

_USUAL = (
    *("host", "port", "store", "public-url", "password", "create-password", "admin-token"),
    *("keep-days", "trusted-proxy", "allow-origin", "help"),
)
_OTHERS = ("audit-log", "blocked-words", "no-daily-table", "no-lobby", "no-rate-limits")


class _Flag(click.Option):
    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        value = super().resolve_envvar_value(ctx)
        # click takes an empty variable for one that is not set, which would mean no password.
        if self.name in SECRETS and os.environ.get(str(self.envvar)) == "":
            raise click.ClickException(f"{self.envvar} is empty. Give it a value, or unset it.")
        # For a service named sweeproom, Kubernetes sets SWEEPROOM_PORT=tcp://ADDRESS:PORT.
        is_service_link = self.name == "port" and re.match("(tcp|udp|sctp)://", value or "")
        return None if is_service_link else value


class CommandWithLimits(click.Command):
    """Its help has the options that most people need first, and the limits apart."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        params = self.get_params(ctx)
        rows = {max(p.opts, key=len)[2:]: row for p in params if (row := p.get_help_record(ctx))}
        limits = [name for name in rows if name not in (*_USUAL, *_OTHERS)]
        for title, names in (("Options", _USUAL), ("Other options", _OTHERS), ("Limits", limits)):
            with formatter.section(title):
                formatter.write_dl([rows[name] for name in names])


def flag(name: str, **attributes: Any) -> click.Option:
    return _Flag(
        [f"--{name.replace('_', '-')}"],
        envvar=f"SWEEPROOM_{name.upper()}",
        show_default=bool(attributes["default"]),
        **attributes,
    )


def option_flags() -> Iterator[click.Option]:
    """A text that is not given is None, so that an empty one can be told from it."""
    struct = inspect.type_info(Options)
    assert isinstance(struct, inspect.StructType)
    for field in struct.fields:
        assert isinstance(field.type, inspect.Metadata)
        help = (field.type.extra_json_schema or {})["description"]
        default = None if field.default == "" else field.default
        yield flag(field.name, default=default, help=help, **_kind(field.type.type))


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
        case inspect.UnionType():
            return _kind(kind.types[0])
        case _:
            return {"type": str}
