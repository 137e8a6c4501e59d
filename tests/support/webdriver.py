"""Debian's Firefox and WebKit, which Playwright cannot drive, as one kind of window.

Each driver's path is given, so Selenium Manager, which downloads and sends statistics, never runs.
"""

import asyncio
import json
import os
import shutil
import subprocess
from contextlib import ExitStack, asynccontextmanager
from tempfile import TemporaryDirectory

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.mouse_button import MouseButton
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.players import PATIENCE
from tests.support.services import program

_WIDTH, _HEIGHT = 1280, 800  # of the page, in CSS pixels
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


class Window:
    """Selenium blocks, so each command runs on a thread and the test's own clients play on."""

    def __init__(self, driver):
        self._driver = driver

    async def goto(self, url):
        await asyncio.to_thread(self._navigate, self._driver.get, url)

    async def reload(self):
        await asyncio.to_thread(self._navigate, self._driver.refresh)

    async def evaluate(self, function, *arguments):
        """Call a JavaScript function, which may be async, with JSON in and out."""
        call = f"Promise.resolve(({function})(...{json.dumps(arguments)}))"
        script = f"return {call}.then((it) => JSON.stringify(it ?? null))"
        if (result := await asyncio.to_thread(self._driver.execute_script, script)) is None:
            raise WebDriverException("A navigation cut the script short.")
        return json.loads(result)

    async def click(self, x, y, button=MouseButton.LEFT):
        actions = ActionBuilder(self._driver, duration=0)
        pointer = actions.pointer_action.move_to_location(round(x), round(y))
        pointer.pointer_down(button).pointer_up(button)
        await asyncio.to_thread(actions.perform)

    async def type(self, keys):
        """Press each key in turn. WebKit's driver types capitals as small letters."""
        await asyncio.to_thread(webdriver.ActionChains(self._driver).send_keys(keys).perform)

    async def screenshot(self, path):
        await asyncio.to_thread(self._driver.save_screenshot, path)

    def _navigate(self, command, *arguments):
        """WebKit's driver may answer before the new page has loaded, so wait for that here."""
        self._driver.execute_script("window.leaving = true")
        command(*arguments)
        has_arrived = "return !window.leaving && document.readyState == 'complete'"
        wait = WebDriverWait(self._driver, PATIENCE, 0.02, [WebDriverException])
        wait.until(lambda driver: driver.execute_script(has_arrived))


@asynccontextmanager
async def open_window(browser):
    """`browser` is `firefox` or `webkit`. It gets a fresh profile."""
    with ExitStack() as stack:
        home = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        # Away from the user's files, proxy, desktop and message buses.
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": home,
            "TMPDIR": home,
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
        }
        stack.enter_context(pytest.MonkeyPatch.context()).setenv("no_proxy", "localhost")
        driver = stack.enter_context(browser(environment, stack))
        wider, taller = driver.execute_script(
            "return [outerWidth - innerWidth, outerHeight - innerHeight]"
        )
        driver.set_window_size(_WIDTH + wider, _HEIGHT + taller)
        yield Window(driver)


def firefox(environment, stack):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("--headless")
    options.preferences.update(_FIREFOX_PREFERENCES)
    if not (driver := shutil.which("geckodriver")):
        pytest.skip("Put geckodriver on the PATH, from conda-forge or Mozilla.")
    offline = {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
    service = webdriver.FirefoxService(
        driver, env=environment | offline, log_output=subprocess.STDOUT
    )
    return webdriver.Firefox(options, service)


def webkit(environment, stack):
    """WebKitGTK's MiniBrowser, on a virtual screen. It has no updates or telemetry to turn off."""
    driver = program("WebKitWebDriver", "webkit2gtk-driver")
    size = f"{_WIDTH + 200}x{_HEIGHT + 200}x24"  # the toolbar needs some room too
    command = [program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", size]
    screen = stack.enter_context(
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
    )
    stack.callback(screen.terminate)
    display = {"DISPLAY": f":{int(screen.stdout.readline())}"}
    service = webdriver.WebKitGTKService(
        driver, env=environment | display, log_output=subprocess.STDOUT
    )
    return webdriver.WebKitGTK(service=service)
