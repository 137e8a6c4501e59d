"""A race that three digs win, for tests that watch it from a browser."""

BOARD = ["HHHMH", "HHHMH", "HHHMH"]
OPENED = ["002HH", "003HH", "002HH"]


async def race(server, **settings):
    usual = {"mode": "race", "start": [0, 0], "lives": 2, "countdown": 0, "freeze": 0}
    return await server.room(BOARD, **{**usual, **settings})


async def start(host, *racers):
    await host.send("start")
    for racer in (host, *racers):
        await racer.expect("update")


async def clear(racer):
    for row in range(3):
        await racer.reveal(row, 4)


async def skip(server, seconds, tab):
    """Move the server's clock on. A page reads it afresh when its network changes."""
    server.controls.advance(seconds)
    await tab.page.evaluate("dispatchEvent(new Event('online'))")
