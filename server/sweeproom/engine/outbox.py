"""What a turn has to say, held back until its events are stored."""

from asyncio import Future
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from sweeproom.engine.presence import EVERYONE, Member, Topic
from sweeproom.protocol.bundle import Bundle
from sweeproom.refusal import Refusal

T = TypeVar("T")


_NONE: frozenset[Topic] = frozenset()


class Subscriptions:
    """Who hears each topic. It is filled on first use, so a room with few topics pays nothing."""

    __slots__ = ("_by_topic", "_members", "_topics")

    def __init__(self) -> None:
        self._members: Collection[Member] = ()
        self._topics: dict[Member, frozenset[Topic]] = {}
        self._by_topic: dict[Topic, set[Member]] = {}

    def among(self, members: Collection[Member]) -> dict[Topic, set[Member]]:
        """`members` is never changed in place, so the same object means the same members."""
        if members is not self._members:
            self._members, present = members, set(members)
            for gone in self._topics.keys() - present:
                self._move(gone, self._topics.pop(gone), _NONE)
            for new in present - self._topics.keys():
                self._topics[new] = _NONE
                self.refresh(new)
        return self._by_topic

    def refresh(self, member: Member) -> None:
        """Its `topics` have changed."""
        if member in self._topics:
            self._move(member, self._topics[member], member.topics)
            self._topics[member] = member.topics

    def _move(self, member: Member, old: frozenset[Topic], new: frozenset[Topic]) -> None:
        for topic in old - new:
            self._by_topic[topic].remove(member)
            if not self._by_topic[topic]:
                del self._by_topic[topic]
        for topic in new - old:
            self._by_topic.setdefault(topic, set()).add(member)


class AnyOf(frozenset[Topic]):
    """To publish to several topics. A member who has more than one of them hears it once."""


@dataclass(slots=True)
class _Private:
    """For a member who hears something other than exactly what is published."""

    run: int = 0  # with `place`, how far into the published messages these reach
    place: int = 0
    messages: list[bytes] = field(default_factory=list)
    ending: Callable[[], None] | None = None
    topics: frozenset[Topic] | None = None  # if they have changed


class Outbox:
    """Takes encoded messages. Members who hear the same ones share a bundle, framed once.

    Each member hears its topics' messages and its own in one write, in the order they were put in.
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

    def subscribe(self, member: Member, topics: frozenset[Topic]) -> None:
        """Replace a member's topics, from this point of the turn on."""
        self._up_to_date(member).topics = topics

    def topics_of(self, member: Member) -> frozenset[Topic]:
        """As of this point of the turn."""
        private = self._private.get(member)
        return private.topics if private and private.topics is not None else member.topics

    def tell(self, member: Member, messages: Sequence[bytes]) -> None:
        self._up_to_date(member).messages += messages

    def close(self, member: Member, code: int) -> None:
        self._up_to_date(member).ending = partial(member.close, code)

    def turn_away(self, member: Member, refusal: Refusal, code: int | None = None) -> None:
        self._up_to_date(member).ending = partial(member.turn_away, refusal, code)

    def answer(self, future: Future[T], value: T) -> None:
        self._answers.append((future, value))

    def deliver(self, members: Collection[Member], index: Subscriptions | None = None) -> None:
        """With an `index`, the cost follows the number who hear, and not that of `members`."""
        runs = self._runs
        if len(runs) == 1 and type(runs[0][0]) is str:  # a topic that most members have
            topic, messages = runs[0]
            bundle = Bundle(messages)
            if self._private:
                members = [member for member in members if member not in self._private]
            for member in members:
                if topic is EVERYONE or topic in member.topics:
                    member.send(bundle)
        elif runs:
            self._send_by_topic((index or Subscriptions()).among(members))
        for member, private in self._private.items():
            if not private.ending:
                self._up_to_date(member)
            if private.topics is not None:
                member.topics = private.topics
                if index:
                    index.refresh(member)
            if private.messages:
                member.send(Bundle(private.messages))
            if private.ending:
                private.ending()
        for future, value in self._answers:
            if not future.done():  # its caller may have hung up
                future.set_result(value)

    def _send_by_topic(self, subscribers: dict[Topic, set[Member]]) -> None:
        heard: dict[Member, tuple[int, ...]] = {}  # the numbers of runs
        for number, (topic, _) in enumerate(self._runs):
            members: Collection[Member] = subscribers.get(topic, ())
            if type(topic) is AnyOf:
                members = {member for each in topic for member in subscribers.get(each, ())}
            for member in members:
                heard[member] = (*heard.get(member, ()), number)
        bundles: dict[tuple[int, ...], Bundle] = {}
        for member, numbers in heard.items():
            if member not in self._private:
                if numbers not in bundles:
                    bundles[numbers] = Bundle([m for n in numbers for m in self._runs[n][1]])
                member.send(bundles[numbers])

    def _up_to_date(self, member: Member) -> _Private:
        """The member's own messages, with all that has been published to it so far."""
        private = self._private.setdefault(member, _Private())
        topics = member.topics if private.topics is None else private.topics
        for topic, messages in self._runs[private.run :]:
            if topic in topics or (type(topic) is AnyOf and not topic.isdisjoint(topics)):
                private.messages += messages[private.place :]
            private.place = 0
        private.run, private.place = self._end()
        return private

    def _end(self) -> tuple[int, int]:
        return (len(self._runs) - 1, len(self._runs[-1][1])) if self._runs else (0, 0)
