"""Who hears each topic, for an actor that has many."""

from collections.abc import Collection

from sweeproom.engine.member import Member, Topic

_NONE: frozenset[Topic] = frozenset()


class Subscriptions:
    """An index of members' `topics`. It is filled on first use, so a co-op room pays nothing."""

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
