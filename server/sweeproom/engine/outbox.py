"""What a turn has to say, held back until its events are stored."""

from asyncio import Future
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from sweeproom.engine.member import Member, Topic
from sweeproom.protocol.bundle import Bundle
from sweeproom.refusal import Refusal

T = TypeVar("T")


@dataclass(slots=True)
class _Private:
    """For a member who hears something other than exactly what is published."""

    run: int = 0  # with `place`, how far into the published messages these reach
    place: int = 0
    messages: list[bytes] = field(default_factory=list)
    ending: Callable[[], None] | None = None


class Outbox:
    """Takes encoded messages. A topic's subscribers share one bundle of them, framed once.

    Each member hears its topics' messages and its own in the order in which they were put in.
    """

    __slots__ = ("_answers", "_private", "_runs")

    def __init__(self) -> None:
        self._runs: list[tuple[Topic, list[bytes]]] = []  # a new one at each change of topic
        self._private: dict[Member, _Private] = {}
        self._answers: list[tuple[Future[Any], object]] = []

    def publish(self, topic: Topic, messages: Sequence[bytes]) -> None:
        if self._runs and self._runs[-1][0] == topic:
            self._runs[-1][1].extend(messages)
        else:
            self._runs.append((topic, [*messages]))

    def admit(self, member: Member) -> None:
        """A newcomer hears nothing that was published before this."""
        self._private[member] = _Private(*self._end())

    def tell(self, member: Member, messages: Sequence[bytes]) -> None:
        self._up_to_date(member).messages += messages

    def close(self, member: Member, code: int) -> None:
        self._up_to_date(member).ending = partial(member.close, code)

    def turn_away(self, member: Member, refusal: Refusal, code: int | None = None) -> None:
        self._up_to_date(member).ending = partial(member.turn_away, refusal, code)

    def answer(self, future: Future[T], value: T) -> None:
        self._answers.append((future, value))

    def deliver(self, members: Collection[Member]) -> None:
        if self._private:
            members = [member for member in members if member not in self._private]
        for topic, messages in self._runs:
            bundle = Bundle(messages)
            for member in members:
                if topic in member.topics:
                    member.send(bundle)
        for member, private in self._private.items():
            if not private.ending:
                self._up_to_date(member)
            if private.messages:
                member.send(Bundle(private.messages))
            if private.ending:
                private.ending()
        for future, value in self._answers:
            if not future.done():  # its caller may have hung up
                future.set_result(value)

    def _up_to_date(self, member: Member) -> _Private:
        """The member's own messages, with all that has been published to it so far."""
        private = self._private.setdefault(member, _Private())
        for topic, messages in self._runs[private.run :]:
            if topic in member.topics:
                private.messages += messages[private.place :]
            private.place = 0
        private.run, private.place = self._end()
        return private

    def _end(self) -> tuple[int, int]:
        return (len(self._runs) - 1, len(self._runs[-1][1])) if self._runs else (0, 0)
