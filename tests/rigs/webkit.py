"""Picofair's page in WebKit, Safari's engine. Playwright cannot drive a stock one; Selenium can."""

import contextlib
import os
import re
import shutil

from pyvirtualdisplay import Display
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import element_to_be_clickable
from selenium.webdriver.support.wait import WebDriverWait

from rigs.browser import CHROMEBOOK, PASTE, PATIENCE_MS

PROGRAMS = ("WebKitWebDriver", "Xvfb")
_NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));"""


@contextlib.contextmanager
def webkit(home):
    """WebKitGTK on a screen of its own, as it has no headless mode. It writes only in `home`."""
    with Display(size=(1600, 1000), manage_global_env=False) as screen:
        folders = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("CACHE", "CONFIG", "DATA")}
        environment = os.environ | folders | {"DISPLAY": screen.new_display_var}
        environment["GDK_BACKEND"] = "x11"
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # slow with no graphics card
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.set_window_size(**CHROMEBOOK)
            yield driver


class Tab:
    """`tab["id"]` is an element."""

    def __init__(self, driver, address):
        self.driver = driver
        driver.get("about:blank")  # or an address that differs only after its # would load nothing
        driver.get(address)
        self._started()

    def __getitem__(self, name):
        return self.find(f"#{name}")

    def find(self, selector):
        return self._waiting().until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def click(self, selector):
        self._waiting().until(element_to_be_clickable((By.CSS_SELECTOR, selector))).click()

    def reload(self):
        assert self.errors() == []
        self.driver.refresh()
        self._started()

    def errors(self):
        """Those that the page has left uncaught since it loaded."""
        return self.driver.execute_script("return errors")

    def expect(self, selector, pattern):
        """Wait until an element's text has a match for this."""
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        self.wait_for(script, selector, until=lambda text: re.search(pattern, text))

    def wait_for(self, script, *arguments, until=bool):
        def run():
            return self.driver.execute_script(script, *arguments)

        with contextlib.suppress(TimeoutException):
            return self._waiting().until(lambda _: until(run()))
        raise AssertionError(f"{script} {arguments} still gives {run()!r}")

    def press(self, key, control=False):
        keys = ActionChains(self.driver)
        if control:
            keys.key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL)
        else:
            keys.send_keys(key)
        keys.perform()

    def write(self, text):
        """Replace all that is in the editor."""
        self.find(".cm-content").click()
        self.press("a", control=True)
        self.driver.execute_script(f"({PASTE})(arguments[0])", text)

    def _started(self):
        self.driver.execute_script(_NOTE_ERRORS)
        self.expect("#title", "^(?!Starting…)")

    def _waiting(self):
        return WebDriverWait(self.driver, PATIENCE_MS / 1000, poll_frequency=0.05)
