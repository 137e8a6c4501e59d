"""The seats, chat and rules of a room or a world, as the server has described them."""

from time import monotonic

from sweeproom import events

RULES = ("host", "locked", "closed", "strict", "slow", "bans", "listed", "title")
_CHAT_KEPT = 50


class SeatMirror:
    """Containers are replaced, never changed, so another thread may read them at any time."""

    id: str
    you: events.Seat
    token: str
    host: str
    locked: bool
    closed: bool
    strict: bool
    slow: float
    bans: int
    listed: bool
    title: str
    identified: bool  # whether our name comes from a site's login
    known: bool  # whether we came as a player, by a key or a login
    players: dict[str, events.Seat]
    chat_log: list[events.Chat]
    notice: events.Notice | None = None  # the latest from the operator
    _clock_offset = 0.0

    @property
    def is_host(self) -> bool:
        return self.you.id == self.host

    @property
    def now(self) -> int:
        """The server's time, from the last welcome or pong. It lags by that message's journey."""
        return int(monotonic() * 1000 + self._clock_offset)

    def _apply(self, message: object) -> None:
        match message:
            case events.Player(player=seat):
                players = {**self.players, seat.id: seat}
                if message.removed:
                    del players[seat.id]
                self.players, self.you = players, seat if seat.id == self.you.id else self.you
                if message.purged:
                    self.chat_log = [chat for chat in self.chat_log if chat.by != seat.id]
            case events.Notice():
                self.notice = message
            case events.Pong():
                self._set_clock(message.now)
            case events.Lock():
                self._set_rules(message)
            case events.Chat():
                self.chat_log = [*self.chat_log, message][-_CHAT_KEPT:]

    def _take_seat(self, id: str, welcome: events.Welcome | events.WorldWelcome) -> None:
        you = welcome.you
        self.id, self.token, self.chat_log = id, you.token, welcome.chat
        self.you = events.Seat(*(getattr(you, f) for f in events.Seat.__struct_fields__))
        self.identified, self.known = you.identified, you.known
        self.players = {seat.id: seat for seat in welcome.players}
        self._set_rules(welcome)
        self._set_clock(welcome.now)

    def _set_clock(self, now: int) -> None:
        self._clock_offset = now - monotonic() * 1000

    def _set_rules(self, message: events.Welcome | events.WorldWelcome | events.Lock) -> None:
        for name in RULES:
            setattr(self, name, getattr(message, name))
