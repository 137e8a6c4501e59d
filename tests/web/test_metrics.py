import signal

import pytest
from prometheus_client.parser import text_string_to_metric_families

pytestmark = pytest.mark.anyio


async def test_metrics_count_play_and_name_no_room(serve):
    server = serve()
    room = await server.room(id="secret-room")
    ada = await room.join()
    await ada.flag(0, 0)
    await ada.flag(0, 0)
    await ada.flag(99, 0)
    await room.post("flag", row=99, col=0)
    await ada.ask("restart")

    text = (await server.http("GET", "/metrics")).text
    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
    value = {(s.name.removeprefix("sweeproom_"), *s.labels.values()): s.value for s in samples}
    assert (value["rooms",], value["connections",], value["moves_total",]) == (1, 1, 2)
    assert (value["move_seconds_count",], value["commit_seconds_count",]) == (2, 3)
    assert value["refusals_total", "out_of_bounds"] == 2
    assert ("loop_lag_seconds_count",) in value
    assert "secret" not in text


async def test_the_log_holds_no_token_name_chat_or_board(process):
    await process.start()
    room = await process.room(["HH", "MM"])
    ada = await room.host(name="Ada")
    await ada.ask("chat", text="hello")
    await ada.reveal(1, 0)
    await (await room.knock("wrong-token")).last_words()
    await process.stop(signal.SIGTERM)
    assert process.log == ""
    assert process.child.stdout.read().count("\n") == 2  # the rest of the banner
