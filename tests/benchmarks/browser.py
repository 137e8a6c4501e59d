"""How fast the page draws a 1000×1000 board."""

import asyncio
import time
from statistics import median, quantiles

from playwright.async_api import async_playwright

from tests.support.servers import run_server
from tests.support.tabs import LAPTOP, PHONE, Tab, launch_chromium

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


async def measure(server, tab):
    floods = []
    for seed in range(5):
        room = await server.room(rows=1000, cols=1000, mines=10_000, seed=seed)
        await tab.join(room)
        await tab.page.evaluate("document.getElementById('zoom-fit').click()")
        start = time.perf_counter()
        await room.post("reveal", row=500, col=500)
        await tab.page.wait_for_function("() => cleared.textContent === '99%'")
        await tab.drawn()
        floods.append(1000 * (time.perf_counter() - start))
    print(f"  flood, from request to screen: median {median(floods):.0f} ms")

    room = await server.room(rows=1000, cols=1000, mines=90_000, seed=2)
    await room.post("reveal", row=500, col=500)
    await tab.join(room)
    await tab.page.evaluate("document.getElementById('zoom-fit').click()")
    cell = 0
    while cell < (cell := (await tab.geometry())["cell"]):
        costs = await pan(tab)
        typical, slow = median(costs), quantiles(costs, n=20)[-1]
        print(f"  cells of {cell:5.2f} px: median {typical:4.1f} ms, p95 {slow:4.1f} ms")
        await tab.page.evaluate("document.getElementById('zoom-in').click()")


async def main():
    with run_server(store="memory://", no_rate_limits=True) as server:
        async with async_playwright() as playwright:
            browser = await launch_chromium(playwright)
            for name, device in [("1280×800 at 1×", LAPTOP), ("390×844 at 3×", PHONE)]:
                print(name)
                context = await browser.new_context(**device)
                await context.add_init_script(TIMER)
                await measure(server, Tab(await context.new_page()))
                await context.close()


def page(runs, peers):
    asyncio.run(main())
