"""How fast the page draws a world, from single cells out to the map."""

import asyncio

from tests.benchmarks.browser import DEVICES, browser_and_servers, pan_at_each_zoom, timed_tabs
from tests.support.world_tabs import SIDE, KnownWorld, WorldTab, rings

RADIUS = 7  # sectors


async def cleared_world(server):
    world = await KnownWorld.create(server)
    await world.clear(await world.join(), rings(RADIUS))
    await server.hang_up()
    return world


async def zoom_out(tab):
    """Undo `pan` first, so that every zoom begins in cleared land."""
    mouse = tab.page.mouse
    for _ in range(4):
        await mouse.move(20, 300)
        await mouse.down()
        await mouse.move(20 + 16 * 15, 300 + 12 * 15)
        await mouse.up()
    await tab["zoom-out"].dispatch_event("click")


async def pans(worlds, tabs):
    start = -RADIUS * SIDE // 2
    for name, tab in tabs.items():
        await tab.enter(worlds[name], at=(start, start))
        for _ in range(3):
            await tab["zoom-in"].dispatch_event("click")
    await pan_at_each_zoom(tabs, zoom_out)


async def main(others):
    async with browser_and_servers(others) as (browser, servers):
        worlds = {name: await cleared_world(server) for name, server in servers.items()}
        for name, device in DEVICES.items():
            print(f"A world, {name}")
            calm = {**device, "reduced_motion": "reduce"}
            async with timed_tabs(browser, servers, calm, WorldTab) as tabs:
                await pans(worlds, tabs)


def world_page(runs, others):
    asyncio.run(main(others))
