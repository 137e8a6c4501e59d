"""What the terminal remembers from run to run, above all which player it is on each server."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from sweeproom import errors
from sweeproom.sdk.api import create_player
from sweeproom.sdk.profile import BlockingProfile
from sweeproom.terminal.seat_file import KeptKey, SeatFile
from sweeproom.wording.text import printable

T = TypeVar("T")

RETRIED = 3  # how many tokens or keys that were refused before get another try


class Memory:
    """A seat file whose faults stop no game. The first is told, and the file is then left alone."""

    def __init__(self) -> None:
        self.file = SeatFile()
        self.is_broken = False

    def attempt(self, action: Callable[..., T], *arguments: object) -> T | None:
        try:
            return None if self.is_broken else action(*arguments)
        except OSError as error:
            self.is_broken = True
            warn(f"Seats cannot be remembered in {self.file.path}: {error.strerror or error}.")
            return None

    def close(self) -> None:
        self.file.close()

    def find_key(self, server: str, password: str | None) -> str | None:
        """The key that was last used at this address, unless the server there refuses it."""
        server = server.rstrip("/")
        keys = [kept for kept in self.attempt(self.file.keys) or [] if kept.server == server]
        for kept in sorted(keys, key=lambda kept: kept.refused)[: 1 + RETRIED]:
            try:
                BlockingProfile(server, kept.key, password=password).devices()
            except errors.Unidentified:
                if not kept.refused:
                    warn(f"{server} no longer knows this terminal's player.")
                    self.note_refusal(kept)
                continue
            except errors.SweeproomError:
                return kept.key  # the request that needs it will say what is wrong
            self.attempt(self.file.keep_key, replace(kept, refused=False))
            return kept.key
        return None

    def ensure_key(self, server: str, password: str | None) -> str | None:
        """Makes a player if there is none. None if none can be made, or none could be kept."""
        key = self.find_key(server, password)
        if not (key or self.is_broken):
            with suppress(errors.SweeproomError):
                key = create_player(server, password=password).key
            if key:
                self.attempt(self.file.keep_key, KeptKey(server.rstrip("/"), key))
        return key

    def note_refusal(self, kept: KeptKey) -> None:
        """The key is not forgotten: the server may be on another store for a while."""
        self.attempt(self.file.keep_key, replace(kept, refused=True))


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)
