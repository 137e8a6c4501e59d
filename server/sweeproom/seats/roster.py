"""The seats, the lock and the chat, and how each event changes them."""

from typing import assert_never

from msgspec import Struct, field

from sweeproom.seats.events import Locked, Said, Seat, Seated, SeatEvent, Unseated

HOST = "p1"
GUEST = "guest"
CHAT_KEPT = 50


class Roster(Struct, kw_only=True):
    """The base of a room's state. Its fields are replaced, never changed, so copies share them."""

    seats: dict[str, Seat] = field(default_factory=dict)
    seats_made: int = 0
    locked: bool = False
    chat: tuple[Said, ...] = ()

    def apply_to_seats(self, event: SeatEvent) -> None:
        match event:
            case Seated(seat=seat):
                if seat.id not in self.seats and seat.id != GUEST:
                    self.seats_made += 1
                self.seats = {**self.seats, seat.id: seat}
            case Unseated(seat=gone):
                self.seats = {id: seat for id, seat in self.seats.items() if id != gone.id}
            case Locked():
                self.locked = event.on
            case Said():
                self.chat = (*self.chat, event)[-CHAT_KEPT:]
            case _:
                assert_never(event)
