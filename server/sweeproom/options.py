"""Every server option, once. The command line's flags and their help come from here."""

import os
import re
from typing import Annotated, Any
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct

from sweeproom.rules.board.setup import MAX_SIDE

KIB = 1024
MIB = 1024 * KIB
SECRETS = ("password", "create_password", "admin_token", "store")  # a Redis address may hold one

_Days = Annotated[float, Meta(gt=0)]


def _says(description: str, **limits: Any) -> Meta:
    return Meta(description=description, **limits)


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    store: Annotated[
        str, _says("A SQLite file, redis://… or memory://. The default is in your data folder.")
    ] = ""
    public_url: Annotated[
        str, _says("The address that players use, if a proxy is in front. It may have a sub-path.")
    ] = ""
    trusted_proxy: Annotated[
        tuple[str, ...],
        _says("A proxy's address, network or name. By default, one on loopback is believed."),
    ] = ()
    allow_origin: Annotated[
        tuple[str, ...], _says("Another site whose pages may use this server, or * for all.")
    ] = ()

    # Who may come in.
    password: Annotated[str, _says("Needed for everything but /healthz and /readyz.")] = ""
    create_password: Annotated[str, _says("Needed to create a room, but not to join one.")] = ""
    admin_token: Annotated[
        str, _says("Turns on /admin, /api/admin and `sweeproom rooms`, and has a host's powers.")
    ] = ""
    wrong_passwords_per_minute: Annotated[
        int, _says("Wrong tries per address, even with --no-rate-limits.", ge=1)
    ] = 20
    no_lobby: Annotated[bool, _says("Show no room in the lobby, even if its host lists it.")] = (
        False
    )
    no_daily_table: Annotated[bool, _says("Keep the daily board, and hide its table.")] = False
    blocked_words: Annotated[
        str, _says("A file of words to keep out of the lobby's titles and the daily table's names.")
    ] = ""
    audit_log: Annotated[
        str, _says("A file for creations, deletions, kicks, bans, new hosts and wrong passwords.")
    ] = ""

    # Sizes, which bound memory.
    max_cells: Annotated[int, _says("Cells on a board.", ge=10, le=MAX_SIDE**2)] = 1_000_000
    max_loaded_cells: Annotated[
        int, _says("Cells in memory, at about 2 bytes each. An address gets a quarter.", ge=10_000)
    ] = 200_000_000
    max_connections: Annotated[int, _says("WebSocket clients in all rooms.", ge=1)] = 15_000
    max_waiting_connections: Annotated[
        int, _says("Sockets that are in no room; past it, the oldest is dropped.", ge=1)
    ] = 4096
    max_room_connections: Annotated[int, _says("Connections to one room.", ge=1)] = 1000
    max_seats: Annotated[
        int, _says("Seats in a room; past it, the one longest away is dropped.", ge=2)
    ] = 2000
    max_message_bytes: Annotated[int, _says("Size of a WebSocket message.", ge=256)] = 16 * KIB
    max_body_bytes: Annotated[int, _says("Size of an HTTP body.", ge=256)] = 16 * MIB
    max_backlog_bytes: Annotated[
        int, _says("Unsent bytes for a client before it is dropped.", ge=KIB)
    ] = 8 * MIB
    max_total_backlog_bytes: Annotated[
        int, _says("Unsent bytes for all clients before the furthest behind is dropped.", ge=KIB)
    ] = 512 * MIB

    # Rates. An address may spend a whole minute's allowance at once, as a classroom does.
    no_rate_limits: Annotated[
        bool, _says("Lift every per-connection and per-address limit, for bots and load tests.")
    ] = False
    max_address_connections: Annotated[int, _says("WebSocket clients per address.", ge=1)] = 2000
    message_rate: Annotated[int, _says("Messages read per second per connection.", ge=1)] = 200
    message_burst: Annotated[int, _says("Messages a connection may send at once.", ge=1)] = 400
    chats_per_minute: Annotated[int, _says("Chat lines and renames per address.", ge=1)] = 600
    hints_per_minute: Annotated[int, _says("Hints per address.", ge=1)] = 600
    restarts_per_minute: Annotated[int, _says("Restarts per address.", ge=1)] = 600
    seats_per_minute: Annotated[int, _says("New seats per address.", ge=1)] = 600
    codes_per_minute: Annotated[
        int, _says("QR codes, seat codes and link codes per address.", ge=1)
    ] = 120
    players_per_minute: Annotated[int, _says("New players per address.", ge=1)] = 120
    rooms_per_minute: Annotated[int, _says("New rooms per address.", ge=1)] = 120
    cells_per_minute: Annotated[int, _says("Board cells created per address.", ge=1)] = 50_000_000
    viewed_cells_per_minute: Annotated[
        int, _says("Cells of a world viewed, and tiles of its map, per address.", ge=1)
    ] = 50_000_000
    sectors_per_minute: Annotated[
        int, _says("Sectors of a world entered first per address.", ge=1)
    ] = 3000
    work_per_minute: Annotated[
        int, _says("Milliseconds of heavy work, as on big boards and replays, per address.", ge=1)
    ] = 6000

    # The solver, for hints, no-guess boards and post-mortems.
    solver_processes: Annotated[
        int, _says("Solver processes. With one, a huge no-guess board holds up hints.", ge=1)
    ] = 2
    solver_seconds: Annotated[
        float, _says("How long a solver job may wait and run before it is given up.", gt=0)
    ] = 20

    # Lifetimes.
    request_seconds: Annotated[
        float, _says("How long an HTTP client may make no headway before it is dropped.", gt=0)
    ] = 10
    silence_seconds: Annotated[
        float,
        _says("How long a WebSocket client may stop reading before it is dropped.", gt=0),
    ] = 29
    idle_seconds: Annotated[
        float, _says("How long an empty room stays in memory, ready for a quick return.", gt=0)
    ] = 60
    keep_days: Annotated[
        _Days | None,
        _says("Delete a room that nobody has visited for so long. By default, played ones stay."),
    ] = None
    keep_world_days: Annotated[_Days | None, _says("The same, for a world.")] = None
    keep_rounds: Annotated[int, _says("Played rounds whose moves a room keeps.", ge=0)] = 20

    def __repr__(self) -> str:
        shown = (f"{name}={value!r}" for name, value in self.__rich_repr__())
        return f"{type(self).__name__}({', '.join(shown)})"

    def __rich_repr__(self) -> list[tuple[str, Any]]:
        values = msgspec.structs.asdict(self).items()
        return [(name, "***" if value and name in SECRETS else value) for name, value in values]


class AppOptions(Options, frozen=True, kw_only=True):
    """With those that only a program can give, which have no flag."""

    identify: Any = None
    login_url: str | None = None
    on_round_end: Any = None


def read_options(values: dict[str, Any]) -> AppOptions:
    """Check options given by name. Raises ValueError naming the one at fault."""
    for name in ("store", "audit_log", "blocked_words"):
        if isinstance(values.get(name), os.PathLike):
            values = {**values, name: os.fspath(values[name])}
    for name in SECRETS:
        if values.get(name) == "":  # as from a variable that was never set
            raise ValueError(f"Bad option: `{name}` is empty. Give it a value, or leave it out.")
    try:
        options = msgspec.convert(values, AppOptions)
    except msgspec.ValidationError as error:
        raise ValueError(f"Bad option: {str(error).replace('$.', '')}.") from None
    if options.max_loaded_cells < 2 * options.max_cells:
        raise ValueError("Bad option: `max_loaded_cells` must be at least twice `max_cells`.")
    if options.public_url:
        _check_url("public_url", options.public_url)
    for origin in options.allow_origin:
        if origin != "*":
            _check_url("allow_origin", origin)
    _check_secrets(options)
    _check_hooks(options)
    return options


def _check_secrets(options: Options) -> None:
    """Each must fit in a header. No message quotes one."""
    for name in ("password", "create_password"):
        password = getattr(options, name)
        if not password.isprintable() or password != password.strip() or len(password) > 256:
            raise ValueError(
                f"Bad option: `{name}` must be at most 256 printable characters, "
                "with no space at either end."
            )
    if not re.fullmatch("[!-~]*", options.admin_token):
        raise ValueError("Bad option: `admin_token` must be printable ASCII, with no spaces.")


def _check_hooks(options: AppOptions) -> None:
    for name in ("identify", "on_round_end"):
        if not ((hook := getattr(options, name)) is None or callable(hook)):
            raise ValueError(f"Bad option: `{name}` must be a function.")
    if options.login_url and not options.identify:
        raise ValueError("Bad option: `login_url` needs `identify`, to say who is logged in.")


def _check_url(name: str, url: str) -> None:
    if not _is_site(url):
        raise ValueError(f"Bad option: `{name}` must look like https://example.org, not {url!r}.")


def _is_site(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    # A list or a wildcard would match no page's origin.
    is_one = not re.search(r"[,*\s]", parts.netloc)
    is_bare = not (parts.query or parts.fragment)
    return parts.scheme in ("http", "https") and has_host and is_one and is_bare
