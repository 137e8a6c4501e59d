"""What a turn has to say, held back until its events are stored."""

from asyncio import Future
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from sweeproom.metrics import Metrics
from sweeproom.protocol.codes import close_code
from sweeproom.protocol.frames import Bundle, encode, split
from sweeproom.protocol.outgoing import Error, Message
from sweeproom.refusal import Refusal
from sweeproom.rooms.requests import Answer, Member


@dataclass(slots=True)
class _Direct:
    """For a member who hears something other than exactly the broadcasts."""

    heard: int  # how many of the broadcasts are accounted for
    messages: list[bytes] = field(default_factory=list)
    close_code: int | None = None


class Outbox:
    """Most members hear only the broadcasts, and share one bundle of them."""

    __slots__ = ("_answers", "_broadcasts", "_letters", "_refused")

    def __init__(self) -> None:
        self._broadcasts: list[bytes] = []
        self._letters: dict[Member, _Direct] = {}
        self._answers: list[tuple[Future[Any], object]] = []
        self._refused: list[str] = []

    def broadcast(self, message: Message) -> None:
        self._broadcasts += split(message)

    def admit(self, member: Member) -> None:
        """A newcomer hears nothing that was broadcast before this."""
        self._letters[member] = _Direct(heard=len(self._broadcasts))

    def tell(self, member: Member, message: Message) -> None:
        if isinstance(message, Error):
            self._refused.append(message.code)
        self._letter(member).messages += split(message)

    def close(self, member: Member, code: int) -> None:
        self._letter(member).close_code = code

    def turn_away(self, member: Member, refusal: Refusal, code: int | None = None) -> None:
        self.tell(member, Error.of(refusal))
        self.close(member, code or close_code(refusal.code))

    def answer(self, answer: Answer, reply: object) -> None:
        self.hand_over(answer, reply if isinstance(reply, Error) else encode(reply))

    def hand_over(self, answer: Future[Any], value: object) -> None:
        self._answers.append((answer, value))

    def deliver(self, members: Iterable[Member], metrics: Metrics) -> None:
        for code in self._refused:  # those over HTTP are counted with their responses
            metrics.refusals.labels(code).inc()
        if self._broadcasts:
            bundle = Bundle(self._broadcasts)
            for member in members:
                if member not in self._letters:
                    member.send(bundle)
        for member, letter in self._letters.items():
            if letter.close_code is None:
                self._letter(member)
            if letter.messages:
                member.send(Bundle(letter.messages))
            if letter.close_code is not None:
                member.close(letter.close_code)
        for answer, reply in self._answers:
            if not answer.done():  # its caller may have hung up
                answer.set_result(reply)

    def _letter(self, member: Member) -> _Direct:
        """The member's letter, brought up to date with the broadcasts so far."""
        letter = self._letters.setdefault(member, _Direct(heard=0))
        letter.messages += self._broadcasts[letter.heard :]
        letter.heard = len(self._broadcasts)
        return letter
