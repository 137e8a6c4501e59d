"""A room with no server, store or event loop: each request is one turn, adopted at once."""

import json

from sweeproom.engine.codec import Cause
from sweeproom.engine.presence import EVERYONE, Presence
from sweeproom.limits.rates import ClientLimits, RateLimits
from sweeproom.modes.boards import BoardRooms
from sweeproom.modes.rounds.settings import DEFAULT, resolve
from sweeproom.modes.rounds.state import RoundsState, mode_of
from sweeproom.options import Options
from sweeproom.protocol.decoding import read_message
from sweeproom.protocol.settings import Settings
from sweeproom.rooms.requests import Disconnect, Join, SocketMessage
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.events import Seated
from sweeproom.rooms.seats.seating import new_seat
from sweeproom.rooms.services import RoomServices
from sweeproom.rooms.turn import Turn
from sweeproom.store.memory import MemoryStore


class Listener:
    """A member that keeps what it is sent."""

    identity = None

    def __init__(self, *topics):
        self.topics = frozenset(topics or [EVERYONE])
        self.bundles = []
        self.ending = None

    @property
    def heard(self):
        return [json.loads(message) for bundle in self.bundles for message in bundle.messages]

    def send(self, bundle):
        self.bundles.append(bundle)

    def close(self, code):
        self.ending = code

    def turn_away(self, refusal, code=None):
        self.ending = refusal.code


class Player(Listener):
    admin = False

    def __init__(self, room):
        super().__init__()
        self.room = room
        self.limits = room.limits

    def request(self, type, **fields):
        return SocketMessage(self, read_message(json.dumps({"type": type, "id": 1, **fields})))

    def ask(self, type, **fields):
        """Send a message, and return its reply."""
        self.room.turn(self.request(type, **fields))
        return self.heard[-1]

    def reveal(self, row, col, **fields):
        return self.ask("reveal", row=row, col=col, **fields)

    def flag(self, row, col, **fields):
        return self.ask("flag", row=row, col=col, **fields)

    def disconnect(self):
        self.room.turn(Disconnect(self))


class OfflineRoom:
    """`board` is drawn as text, a row to a line."""

    on_thread, skips_optional = True, False

    def __init__(self, board=None, options=None, **settings):
        options = Options(**options or {})
        if board:
            settings["board"] = [line.replace(" ", "") for line in board.strip().splitlines()]
        self.services = RoomServices(MemoryStore(), options)
        self.boards = BoardRooms(self.services)
        setup = resolve(Settings(**settings), DEFAULT, options.max_cells)
        host, self.token = new_seat(1, None, "player")
        cause = Cause(host.id, 0)
        began = self.boards.modes[mode_of(setup)].begin(None, setup, cause, options)
        self.state = RoundsState.founded(began, entry=1)
        self.state.apply(Seated(cause, host), entry=1)
        self.entries = 1
        self.now = 0
        self.presence = Presence({}, {})
        self.limits = ClientLimits(RateLimits(options), "")

    @property
    def board(self):
        return self.state.round.view

    def draft(self, *requests):
        """Decide a turn, and leave the room as it is."""
        entry, modes = self.entries + 1, self.boards.modes
        turn = Turn("room", self.services, modes, self.state, self.presence, entry, self.now)
        turn.on_thread, turn.skips_optional = self.on_thread, self.skips_optional
        for request in requests:
            turn.decide([request])
        return turn

    def turn(self, *requests):
        turn = self.draft(*requests)
        self.state, self.presence = turn.state, turn.presence
        self.entries += bool(turn.events)
        self.services.addresses.add(turn.notes)
        turn.outbox.deliver(turn.presence.seat_of)
        return turn

    def join(self, token=None, name=None, watch=False):
        self.turn(Join(player := Player(self), Caller(self.limits, token), name, watch))
        return player

    def host(self):
        return self.join(self.token)
