"""How fast the page draws a world, from single cells out to the map."""

import asyncio
from statistics import median, quantiles

from playwright.async_api import async_playwright

from tests.benchmarks.browser import TIMER, pan
from tests.support.servers import run_server
from tests.support.tabs import LAPTOP, PHONE, launch_chromium
from tests.support.world_tabs import SIDE, KnownWorld, WorldTab, rings

RADIUS = 7  # sectors


async def pan_back(tab):
    """Undo `pan`, so that every zoom begins in cleared land."""
    mouse = tab.page.mouse
    for _ in range(4):
        await mouse.move(20, 300)
        await mouse.down()
        await mouse.move(20 + 16 * 15, 300 + 12 * 15)
        await mouse.up()


async def measure(world, tab):
    start = -RADIUS * SIDE // 2
    await tab.enter(world, at=(start, start))
    for _ in range(3):
        await tab["zoom-in"].dispatch_event("click")
    cell = float("inf")
    while cell > (cell := (await tab.geometry())["cell"]):
        costs = await pan(tab)
        typical, slow = median(costs), quantiles(costs, n=20)[-1]
        print(f"  cells of {cell:5.2f} px: median {typical:4.1f} ms, p95 {slow:4.1f} ms")
        await pan_back(tab)
        await tab["zoom-out"].dispatch_event("click")


async def main():
    with run_server(store="memory://", no_rate_limits=True) as server:
        world = await KnownWorld.create(server)
        await world.clear(await world.join(), rings(RADIUS))
        async with async_playwright() as playwright:
            browser = await launch_chromium(playwright)
            for name, device in [("1280×800 at 1×", LAPTOP), ("390×844 at 3×", PHONE)]:
                print(f"A world, {name}")
                context = await browser.new_context(**device, reduced_motion="reduce")
                await context.add_init_script(TIMER)
                await measure(world, WorldTab(await context.new_page()))
                await context.close()
        await server.hang_up()


def world_page(runs, peers):
    asyncio.run(main())
