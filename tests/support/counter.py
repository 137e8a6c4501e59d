"""A whole mode, which the source knows nothing of: a number that players add to."""

import msgspec

from sweeproom.engine.codec import Fact, pack, unpack
from sweeproom.engine.presence import EVERYONE
from sweeproom.protocol.decoding import message_reader
from sweeproom.protocol.frames import encode
from sweeproom.protocol.incoming import CommonMessage, Numbered
from sweeproom.protocol.outgoing import Ack
from sweeproom.rooms.codec import RoomCodec
from sweeproom.rooms.mode import Mode, RoomState
from sweeproom.rooms.room import RoomKind, Runtime
from sweeproom.rooms.seats.events import SeatEvent


class Add(Numbered):
    amount: int


class Added(Fact, frozen=True, tag=200):
    amount: int = 0


class Count(RoomState, kw_only=True):
    total: int = 0

    def apply(self, event, entry):
        if isinstance(event, Added):
            self.total += event.amount
        else:
            super().apply(event, entry)


class Counter(Mode):
    def decide(self, state, message, play):
        if not isinstance(message, Add):
            return self.decide_common(state, message, play)
        return [Added(play.cause, message.amount)] if message.amount else []

    def announce(self, turn, event):
        told = {"type": "total", "id": event.cause.id, "total": turn.state.total}
        return turn.publish(EVERYONE, told)

    def welcome(self, turn, member, fields):
        return [encode({"type": "hello", "total": turn.state.total, **fields})]

    def ack(self, state, play):
        return Ack(state.seq, play.cause.id)

    def listed_as(self, state):
        return "counter", "playing"


class Codec(RoomCodec):
    def founded(self, first, entry):
        return Count()

    def write_snapshot(self, state, recency):
        return pack((state, recency))

    def read_snapshot(self, snapshot):
        return unpack(snapshot.data, msgspec.msgpack.Decoder(tuple[Count, list[str]]))


COUNTERS = RoomKind(
    prefix="counter:",
    socket_path="/ws/counters/{id}",
    read_message=message_reader(Add | CommonMessage),
    codec=Codec(Added | SeatEvent),
    runtime=lambda room: Runtime(room, {"": Counter()}),
)
