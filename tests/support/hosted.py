"""An offline room that people reach by socket or HTTP, and that restarts from its stored bytes."""

import json
from functools import partial
from typing import NamedTuple

from sweeproom.engine.codec import pack
from sweeproom.engine.presence import Presence
from sweeproom.identity import Identity
from sweeproom.limits.rates import ClientLimits, RateLimits
from sweeproom.modes.rounds.codec import codec
from sweeproom.protocol.decoding import read_message
from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Error
from sweeproom.refusal import Refusal
from sweeproom.rooms.requests import HttpMessage, Join, Query
from sweeproom.rooms.seats.callers import Caller
from sweeproom.store.interface import BEFORE_FIRST, Record, Stored
from tests.support.turns import OfflineRoom, Player


class Answer:
    """A future that needs no event loop."""

    def done(self):
        return False

    def set_result(self, value):
        value = Error.of(value) if isinstance(value, Refusal) else value
        self.json = json.loads(value if isinstance(value, bytes) else encode(value))


class Person(NamedTuple):
    address: str = ""
    token: str | None = None
    identity: Identity | None = None
    admin: bool = False


class HostedRoom(OfflineRoom):
    def __init__(self, board="HHHHH\nMMMMM\nHHHHH", settings=None, **options):
        super().__init__(board, {"no_rate_limits": True, **options}, **settings or {})
        self.now = 0
        self._rates = RateLimits(self.services.options)
        self._snapshot, self.log = codec.write_snapshot(self.state, []), []

    def turn(self, *requests):
        turn = super().turn(*requests)
        if turn.events:
            self.log.append(pack(turn.events))
        return turn

    def restart(self, snapshot=False):
        if snapshot:
            self._snapshot, self.log = codec.write_snapshot(self.state, []), []
        head = BEFORE_FIRST.next()
        saved = Record(head, self._snapshot)
        tail = [Record(head := head.next(), data) for data in self.log]
        self.state, recency = codec.restore(Stored(saved, tail))
        self.presence = Presence({}, dict.fromkeys(recency, 0), since=self.now)

    def connect(self, person, name=None, watch=False):
        player = Player(self)
        player.limits, player.admin = self._caller(person).limits, person.admin
        self.turn(Join(player, self._caller(person)._replace(limits=player.limits), name, watch))
        if not player.ending:
            player.welcome = player.heard[0]
            player.id = player.welcome["you"]["id"]
            player.person = person._replace(token=player.welcome["you"]["token"] or None)
        return player

    def post(self, person, type, **fields):
        message = read_message(json.dumps({"type": type, "id": 1, **fields}))
        self.turn(HttpMessage(answer := Answer(), self._caller(person), message))
        return answer.json

    def get(self, query, person, **arguments):
        self.turn(Query(answer := Answer(), self._caller(person), partial(query, **arguments)))
        return answer.json

    def _caller(self, person):
        limits = ClientLimits(self._rates, person.address)
        return Caller(limits, person.token, person.identity, person.admin)
