from sweeproom.engine.outbox import AnyOf, Outbox, Subscriptions
from tests.support.turns import Listener


def test_a_topics_subscribers_share_one_bundle():
    red, also_red, blue, outbox = Listener("red"), Listener("red"), Listener("blue"), Outbox()
    outbox.publish("red", [b"1"])
    outbox.publish("red", [b"2"])
    outbox.deliver([red, also_red, blue])
    assert (red.heard, blue.heard) == ([1, 2], [])
    assert red.bundles[0] is also_red.bundles[0]


def test_each_member_hears_its_own_in_order():
    both, told, late, gone = Listener("a", "b"), Listener("a"), Listener("a", "b"), Listener("a")
    outbox = Outbox()
    outbox.publish("a", [b"1"])
    outbox.tell(told, [b"2"])
    outbox.admit(late)
    outbox.publish("a", [b"3"])
    outbox.close(gone, 1000)
    outbox.publish("b", [b"4"])
    outbox.tell(told, [b"5"])
    outbox.publish("a", [b"6"])
    outbox.deliver([both, told, late])
    assert (both.heard, told.heard, late.heard) == ([1, 3, 4, 6], [1, 2, 3, 5, 6], [3, 4, 6])
    assert (gone.heard, gone.ending) == ([1, 3], 1000)


def test_with_an_index_each_member_gets_one_write_and_each_message_once():
    left, both, also_both, right = (Listener(*topics) for topics in ("l", "lr", "lr", "r"))
    members, index, outbox = [left, both, also_both, right], Subscriptions(), Outbox()
    outbox.publish("l", [b"1"])
    outbox.publish(AnyOf("lr"), [b"2"])
    outbox.subscribe(left, frozenset("r"))
    outbox.publish("l", [b"3"])
    outbox.publish("r", [b"4"])
    outbox.deliver(members, index)
    assert (left.heard, both.heard, right.heard) == ([1, 2, 4], [1, 2, 3, 4], [2, 4])
    assert [len(member.bundles) for member in members] == [1, 1, 1, 1]
    assert both.bundles[0] is also_both.bundles[0]

    outbox = Outbox()
    outbox.publish("l", [b"5"])
    outbox.deliver([left, both], index)
    assert (left.heard[-1], both.heard[-1], also_both.heard[-1]) == (4, 5, 4)
