"""Debian's Firefox and WebKit, which Playwright cannot drive, as one kind of window.

Debian has no geckodriver, so Firefox is spoken to in WebDriver BiDi, and WebKit in classic
WebDriver. The two protocols describe input in the same way.
"""

import asyncio
import base64
import itertools
import json
import os
import re
import signal
import subprocess
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2
from websockets.asyncio.client import connect

from tests.support.players import PATIENCE
from tests.support.services import free_port, program

LEFT, RIGHT = 0, 2
ENTER, ARROW_RIGHT, ARROW_DOWN = "\ue007", "\ue014", "\ue015"

_SLOWEST_COMMAND = 3 * PATIENCE  # starting a browser on a loaded machine
_FIREFOX_PREFERENCES = {
    # With no names to look up, a service that is missing below still reaches nobody.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "telemetry.fog.test.localhost_port": -1,
    # These only cost time.
    "browser.startup.page": 0,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


class CommandFailed(Exception):
    """The browser refused a command, or a script threw or was cut short by a navigation."""


class Window:
    """A browser with a fresh profile, whose page has this size in CSS pixels."""

    def __init__(self, width=1280, height=800):
        self.size = (width, height)
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        async with self._stack:
            self._home = Path(
                self._stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            )
            await self._launch()
            self._stack = self._stack.pop_all()
        return self

    async def __aexit__(self, *error):
        await self._stack.aclose()

    @property
    def log(self):
        return (self._home / "log").read_text(errors="replace")

    async def evaluate(self, function, *arguments):
        """Call a JavaScript function, which may be async, with JSON in and out."""
        call = f"Promise.resolve(({function})(...{json.dumps(arguments)}))"
        return json.loads(await self._await(f"{call}.then((it) => JSON.stringify(it ?? null))"))

    async def click(self, x, y, button=LEFT):
        actions = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": button},
            {"type": "pointerUp", "button": button},
        ]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        await self._perform({**mouse, "actions": actions})

    async def type(self, keys):
        """Press each key in turn. WebKit's driver types capitals as small letters."""
        actions = [{"type": type, "value": key} for key in keys for type in ("keyDown", "keyUp")]
        await self._perform({"type": "key", "id": "keyboard", "actions": actions})

    async def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(await self._capture()))

    def _spawn(self, *command, **variables):
        """Start a program away from the user's files, proxy, desktop and message buses."""
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self._home),
            "TMPDIR": str(self._home),
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
            **variables,
        }
        with (self._home / "log").open("a") as log:
            child = subprocess.Popen(
                command, env=environment, stdout=log, stderr=log, process_group=0
            )
        self._stack.callback(_end_group, child)
        return child

    async def _logged(self, child, pattern):
        async with asyncio.timeout(_SLOWEST_COMMAND):
            while not (found := re.search(pattern, self.log, re.MULTILINE)):
                assert child.poll() is None, self.log
                await asyncio.sleep(0.02)
        return found[1]


def _end_group(child):
    with suppress(ProcessLookupError):
        os.killpg(child.pid, signal.SIGTERM)  # lets Xvfb remove its socket
    with suppress(subprocess.TimeoutExpired):
        child.wait(2)
    with suppress(ProcessLookupError):
        os.killpg(child.pid, signal.SIGKILL)
    child.wait()


class Firefox(Window):
    async def goto(self, url):
        await self._in_tab("browsingContext.navigate", url=url, wait="complete")

    async def reload(self):
        await self._in_tab("browsingContext.reload", wait="complete")

    async def _launch(self):
        command = [program("firefox", "firefox-esr"), "--headless", "--no-remote"]
        lines = [f'user_pref("{k}", {json.dumps(v)});\n' for k, v in _FIREFOX_PREFERENCES.items()]
        (self._home / "user.js").write_text("".join(lines))
        child = self._spawn(
            *command,
            f"--profile={self._home}",
            "--remote-debugging-port=0",
            MOZ_DISABLE_NONLOCAL_CONNECTIONS="1",
            MOZ_CRASHREPORTER_DISABLE="1",
        )
        url = await self._logged(child, r"WebDriver BiDi listening on (\S+)\n")
        options = {"max_size": None, "ping_interval": None, "open_timeout": _SLOWEST_COMMAND}
        self._socket = await self._stack.enter_async_context(
            connect(f"{url}/session", proxy=None, **options)
        )
        self._ids = itertools.count(1)
        await self._ask("session.new", capabilities={})
        self._tab = (await self._ask("browsingContext.create", type="tab"))["context"]
        width, height = self.size
        await self._in_tab(
            "browsingContext.setViewport", viewport={"width": width, "height": height}
        )

    async def _await(self, promise):
        reply = await self._ask(
            "script.evaluate", expression=promise, target={"context": self._tab}, awaitPromise=True
        )
        if reply["type"] != "success":
            raise CommandFailed(reply["exceptionDetails"]["text"])
        return reply["result"]["value"]

    async def _perform(self, source):
        await self._in_tab("input.performActions", actions=[source])

    async def _capture(self):
        return (await self._in_tab("browsingContext.captureScreenshot"))["data"]

    async def _in_tab(self, method, **params):
        return await self._ask(method, context=self._tab, **params)

    async def _ask(self, method, **params):
        command = {"id": next(self._ids), "method": method, "params": params}
        await self._socket.send(json.dumps(command))
        async with asyncio.timeout(_SLOWEST_COMMAND):
            message = json.loads(await self._socket.recv())  # no events were subscribed to
        if message["type"] != "success":
            raise CommandFailed(f"{method}: {message['message']}")
        return message["result"]


class WebKit(Window):
    """WebKitGTK's MiniBrowser, on a virtual screen. It has no updates or telemetry to turn off.

    Its toolbar keeps the window at least about 450 pixels wide.
    """

    async def goto(self, url):
        await self._navigate("/url", url=url)

    async def reload(self):
        await self._navigate("/refresh")

    async def _launch(self):
        driver = program("WebKitWebDriver", "webkit2gtk-driver")
        width, height = self.size
        room = f"{max(width, 800) + 200}x{height + 200}x24"  # the toolbar needs some too
        screen = self._spawn(program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", room)
        display, port = await self._logged(screen, r"^(\d+)\n"), free_port()
        child = self._spawn(driver, "--host=127.0.0.1", f"--port={port}", DISPLAY=f":{display}")
        self._url = f"http://127.0.0.1:{port}"
        self._http = await self._stack.enter_async_context(
            httpx2.AsyncClient(trust_env=False, timeout=_SLOWEST_COMMAND)
        )
        async with asyncio.timeout(_SLOWEST_COMMAND):
            while not await self._is_listening():
                assert child.poll() is None, self.log
                await asyncio.sleep(0.02)

        session = await self._ask("POST", "/session", capabilities={})
        self._url += f"/session/{session['sessionId']}"
        frame = await self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        await self._ask("POST", "/window/rect", width=width + frame[0], height=height + frame[1])

    async def _navigate(self, path, **body):
        """The driver may answer before the new page has loaded, so wait for that here."""
        await self.evaluate("() => { window.leaving = true; }")
        await self._ask("POST", path, **body)
        async with asyncio.timeout(_SLOWEST_COMMAND):
            while not await self._has_arrived():
                await asyncio.sleep(0.02)

    async def _has_arrived(self):
        with suppress(CommandFailed):
            return await self.evaluate("() => !window.leaving && document.readyState == 'complete'")

    async def _is_listening(self):
        with suppress(httpx2.ConnectError):
            return await self._ask("GET", "/status")

    async def _await(self, promise):
        return await self._ask("POST", "/execute/sync", script=f"return {promise}", args=[])

    async def _perform(self, source):
        await self._ask("POST", "/actions", actions=[source])

    async def _capture(self):
        return await self._ask("GET", "/screenshot")

    async def _ask(self, method, path, **body):
        body = body if method == "POST" else None
        response = await self._http.request(method, self._url + path, json=body)
        if not response.is_success:
            raise CommandFailed(f"{path}: {response.text}\n{self.log}")
        return response.json()["value"]
