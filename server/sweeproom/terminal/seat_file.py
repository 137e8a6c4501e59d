"""The file in which the terminal keeps its seats' tokens and its players' keys."""

import errno
import hashlib
import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec.structs import replace
from platformdirs import user_state_path

_PATIENCE = 5.0
_WRITING = 0  # the byte of the lock file that stands for the file itself


class KeptSeat(msgspec.Struct, frozen=True, omit_defaults=True):
    room: str  # its link
    token: str
    name: str | None = None  # as given by --name
    host: bool = False
    watch: bool = False  # it was taken to watch, and still does
    guest: bool = False  # it is not the terminal's player's
    refused: bool = False  # by the server that was last at this address


class KeptKey(msgspec.Struct, frozen=True, omit_defaults=True):
    server: str
    key: str
    refused: bool = False

    def __repr__(self) -> str:
        return f"KeptKey(server={self.server!r})"


class _Contents(msgspec.Struct):
    """In each list, the last used comes first."""

    seats: list[KeptSeat]
    players: list[KeptKey] = []


class SeatFile:
    """Any number of processes may share it. Every method may raise `OSError`."""

    def __init__(self) -> None:
        usual = user_state_path("sweeproom", appauthor=False) / "seats.json"
        self.path = Path(os.path.realpath(os.environ.get("SWEEPROOM_SEATS") or usual))
        self._locks: int | None = None

    def read(self) -> list[KeptSeat]:
        return self._read().seats

    def keep(self, seat: KeptSeat) -> None:
        self._change(lambda kept: replace(kept, seats=[seat, *_without(kept, seat.token).seats]))

    def keys(self) -> list[KeptKey]:
        return self._read().players

    def keep_key(self, key: KeptKey) -> None:
        self._change(lambda kept: replace(kept, players=[key, *_without(kept, key.key).players]))

    def forget(self, secret: str) -> None:
        """A token or a key."""
        self._change(lambda kept: _without(kept, secret))

    def occupy(self, token: str) -> bool:
        """Keep other terminals off a seat until `close`. False if one of them is in it."""
        return self._lock(1 + int.from_bytes(hashlib.sha256(os.fsencode(token)).digest()[:4]) // 4)

    def close(self) -> None:
        if self._locks is not None:
            os.close(self._locks)
            self._locks = None

    def _read(self) -> _Contents:
        if not self.path.exists():
            return _Contents([])
        if not self.path.is_file():
            raise OSError("it is not a file")
        try:
            data = self.path.read_bytes()
            return msgspec.json.decode(data, type=_Contents) if data.strip() else _Contents([])
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise OSError("it is not a list of seats. Mend it or move it away") from None

    def _change(self, change: Callable[[_Contents], _Contents]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not self._lock(_WRITING):
            if time.monotonic() > deadline:
                raise OSError("another terminal keeps it locked")
            time.sleep(0.01)
        try:
            self._write(msgspec.json.format(msgspec.json.encode(change(self._read()))))
        finally:
            self._lock(_WRITING, on=False)

    def _write(self, data: bytes) -> None:
        # `mkstemp` makes a file that only its owner can read.
        fd, draft = tempfile.mkstemp(dir=self.path.parent, prefix=f"{self.path.name}.")
        try:
            with os.fdopen(fd, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(fd)
            Path(draft).replace(self.path)
        finally:
            Path(draft).unlink(missing_ok=True)

    def _lock(self, byte: int, on: bool = True) -> bool:
        """The system frees a process's locks however it ends, so none is ever stale."""
        if self._locks is None:
            self.read()  # so that nothing is made beside a file that is not ours
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._locks = os.open(f"{self.path}.lock", os.O_RDWR | os.O_CREAT, 0o600)
        try:
            if sys.platform == "win32":
                import msvcrt

                os.lseek(self._locks, byte, os.SEEK_SET)
                msvcrt.locking(self._locks, msvcrt.LK_NBLCK if on else msvcrt.LK_UNLCK, 1)
            else:
                import fcntl

                mode = fcntl.LOCK_EX | fcntl.LOCK_NB if on else fcntl.LOCK_UN
                fcntl.lockf(self._locks, mode, 1, byte)
        except OSError as error:
            if error.errno in (errno.EACCES, errno.EAGAIN):
                return False
            raise
        return True


def _without(kept: _Contents, secret: str) -> _Contents:
    seats = [seat for seat in kept.seats if seat.token != secret]
    return _Contents(seats, [player for player in kept.players if player.key != secret])
