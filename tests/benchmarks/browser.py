"""How fast a room's page loads, and draws a 1000×1000 board."""

import asyncio
import time
from collections import defaultdict
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from statistics import median, quantiles

from playwright.async_api import async_playwright

from tests.benchmarks.targets import Sweeproom
from tests.support.servers import Address
from tests.support.tabs import LAPTOP, PHONE, Tab, launch_chromium

DEVICES = {"1280×800 at 1×": LAPTOP, "390×844 at 3×": PHONE}
SLOW_LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
# From the start of the navigation to the frame after the one that drew the board.
ARRIVAL = """window.arrival = new Promise((done) => {
    const look = () => requestAnimationFrame(() => {
        const isDrawn = document.getElementById("board")?.style.getPropertyValue("--cell");
        if (isDrawn && document.body.dataset.link === "online") done(performance.now());
        else look();
    });
    look();
})"""
# Times each animation frame that drew. Reading a pixel back makes the canvas finish its work.
TIMER = """{
    window.costs = [];
    const request = requestAnimationFrame, clear = CanvasRenderingContext2D.prototype.clearRect;
    let drew;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
        drew = this;
        clear.apply(this, box);
    };
    window.requestAnimationFrame = (callback) => request((now) => {
        const start = performance.now();
        drew = null;
        callback(now);
        if (drew) costs.push((drew.getImageData(0, 0, 1, 1), performance.now() - start));
    });
}"""


async def pan(tab):
    width, mouse = tab.page.viewport_size["width"], tab.page.mouse
    await tab.page.evaluate("costs.length = 0")
    for _ in range(4):
        await mouse.move(width * 0.7, 560)
        await mouse.down()
        for step in range(1, 16):
            await mouse.move(width * 0.7 - 16 * step, 560 - 12 * step)
            await tab.drawn()
        await mouse.up()
    return await tab.page.evaluate("costs")


@asynccontextmanager
async def browser_and_servers(others):
    """This checkout's server and those of earlier commits, by name, each in its own process."""
    with ExitStack() as stack:
        servers = {}
        for kind in [Sweeproom, *(other for other in others if other.has_rules)]:
            target = stack.enter_context(type("InMemory", (kind,), {"store": "memory://"})())
            servers[kind.name] = Address(f"http://127.0.0.1:{target.port}")
        async with async_playwright() as playwright:
            yield await launch_chromium(playwright), servers


@asynccontextmanager
async def timed_tabs(browser, servers, device, kind=Tab):
    """A tab for each server, in a window of its own, as one behind another is slowed down."""
    async with AsyncExitStack() as stack:
        tabs = {}
        for name in servers:
            context = await stack.enter_async_context(await browser.new_context(**device))
            await context.add_init_script(TIMER)
            tabs[name] = kind(await context.new_page())
        yield tabs


def report(label, figures):
    """Milliseconds for each server, and the ratio of this checkout's to the next one's."""
    ours, *theirs = figures.values()
    each = ", ".join(f"{name} {figure:.1f} ms" for name, figure in figures.items())
    print(f"  {label}: {each}" + (f" ({ours / theirs[0]:.2f}×)" if theirs else ""))


def report_medians(label, samples):
    report(label, {name: median(times) for name, times in samples.items()})


async def visits(browser, servers, runs):
    first, second = defaultdict(list), defaultdict(list)
    for _ in range(runs):
        for name, server in servers.items():
            async with await browser.new_context(**LAPTOP) as context:
                await context.add_init_script(ARRIVAL)
                for times in (first, second):
                    room, page = await server.room(), await context.new_page()
                    session = await context.new_cdp_session(page)
                    await session.send("Network.enable")
                    await session.send("Network.emulateNetworkConditions", SLOW_LINK)
                    await page.goto(room.url, wait_until="commit")
                    times[name].append(await page.evaluate("arrival"))
                    await page.close()
    report_medians("a first visit", first)
    report_medians("a second visit", second)


async def floods(servers, tabs):
    times = defaultdict(list)
    for seed in range(5):
        for name, tab in tabs.items():
            room = await servers[name].room(rows=1000, cols=1000, mines=10_000, seed=seed)
            await tab.join(room)
            await tab.page.evaluate("document.getElementById('zoom-fit').click()")
            start = time.perf_counter()
            await room.post("reveal", row=500, col=500)
            await tab.page.wait_for_function("() => cleared.textContent === '99%'")
            await tab.drawn()
            times[name].append(1000 * (time.perf_counter() - start))
            await tab.page.goto("about:blank")  # so that it does no work in another's turn
    report_medians("a flood, from request to screen", times)


async def pan_at_each_zoom(tabs, zoom):
    """`zoom` takes a tab one step on, until its cells no longer change their size."""
    medians, tails, cell = defaultdict(list), defaultdict(list), None
    while cell != (cell := (await tabs[Sweeproom.name].geometry())["cell"]):
        for name, tab in tabs.items():
            costs = await pan(tab)
            medians[name].append(median(costs))
            tails[name].append(quantiles(costs, n=20)[-1])
            await zoom(tab)
        report(f"cells of {cell:5.2f} px, p95", {name: tails[name][-1] for name in tabs})
    report("a frame at the slowest zoom, median", {name: max(medians[name]) for name in tabs})
    report("a frame at the slowest zoom, p95", {name: max(tails[name]) for name in tabs})


async def pans(servers, tabs):
    for name, tab in tabs.items():
        room = await servers[name].room(rows=1000, cols=1000, mines=90_000, seed=2)
        await room.post("reveal", row=500, col=500)
        await tab.join(room)
        await tab["zoom-fit"].dispatch_event("click")
    await pan_at_each_zoom(tabs, lambda tab: tab["zoom-in"].dispatch_event("click"))


async def main(runs, others):
    async with browser_and_servers(others) as (browser, servers):
        print("A room, at 150 ms and 1.6 Mbit/s")
        await visits(browser, servers, runs)
        for name, device in DEVICES.items():
            print(f"A board of 1000×1000, {name}")
            async with timed_tabs(browser, servers, device) as tabs:
                await floods(servers, tabs)
                await pans(servers, tabs)


def page(runs, others):
    asyncio.run(main(runs, others))
