"""Picofair's page in Chromium or Firefox, as its users handle it."""

import contextlib
import shutil
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Error, expect, sync_playwright

CHROMEBOOK = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 664}
SIDEWAYS = {"width": 750, "height": 342}
_PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
PATIENCE_MS = 60_000  # however loaded the computer
# Each window would load its address bar's pages, which cost half as much as ours. This list takes
# the place of Playwright's, and so has those of its features that touch the network or input.
_LEAN = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled,"
    "HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose"
)
_SAVED = tempfile.TemporaryDirectory()  # by Firefox, whose driver tells of no download of a blob
_DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
PASTE = """(text) => document.activeElement.dispatchEvent(
  Object.assign(new Event("paste", { bubbles: true }), { clipboardData: { getData: () => text } }),
)"""
_STRIKE = '(it) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", it))'
_PICK = """(input, files) => {
  const picked = new DataTransfer();
  for (const [name, bytes] of files) picked.items.add(new File([Uint8Array.from(bytes)], name));
  input.files = picked.files;
  input.dispatchEvent(new Event("change"));
}"""

expect.set_options(timeout=PATIENCE_MS)


def find(kind):
    return next(filter(None, map(shutil.which, _PROGRAMS[kind])), None)


def launch(playwright, kind):
    """The computer's own. A stock Firefox is driven through WebDriver BiDi."""
    firefox = {"channel": "moz-firefox", "downloads_path": _SAVED.name}
    how = firefox if kind == "firefox" else {"args": [_LEAN]}
    return getattr(playwright, kind).launch(executable_path=find(kind), **how)


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright, "chromium")


class Tab:
    """`tab["id"]` is an element. `trouble` holds the page's errors, and its uses of the network."""

    def __init__(self, context, address):
        self.page = page = context.new_page()
        self.trouble = []
        self.is_firefox = context.browser.browser_type.name == "firefox"
        own = (address.partition("#")[0], "data:", "blob:")
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda it: self.trouble.append(it))
        page.on("request", lambda it: it.url.startswith(own) or self.trouble.append(it.url))
        page.goto(address)
        expect(self["title"]).not_to_have_text("Starting…")

    def __getitem__(self, name):
        return self.page.locator(f"#{name}")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tap(self, name):
        """Firefox's driver has no finger, so there it is the mouse."""
        self[name].click() if self.is_firefox else self[name].tap()

    def go(self, mode):
        self.page.get_by_role("link", name=mode).click()
        expect(self.page.locator("body")).to_have_attribute("data-mode", mode.lower())

    def write(self, text):
        """Replace all that is in the editor."""
        self.page.locator(".cm-content").click()
        self.press("Control+a")
        self.paste(text)

    def paste(self, text):
        self.page.evaluate(PASTE, text)

    def type(self, text, pause_ms):
        """Type as a person copies: key by key, setting each indent, and pausing at a line's end."""
        for line in text.splitlines():
            self.page.keyboard.type(line.strip() and line)
            self.page.wait_for_timeout(pause_ms if line.strip() else 0)
            self.press("Enter", "Shift+Home")  # what comes next replaces the offered indent

    def strike(self, key, code, **modifiers):
        """A key as another layout, or Caps Lock, reports it."""
        event = {"key": key, "code": code, "bubbles": True, "cancelable": True, **modifiers}
        self.page.evaluate(_STRIKE, event)

    def stored(self, folder):
        """What the browser itself holds in a folder such as "files/"."""
        prefix, everything = f"picofair/{folder}", self.page.evaluate("({ ...localStorage })")
        return {k.removeprefix(prefix): it for k, it in everything.items() if k.startswith(prefix)}

    def pick(self, chooser, files):
        """Give a file chooser these files, which are {name: bytes}."""
        picked = [{"name": it, "mimeType": "", "buffer": data} for it, data in files.items()]
        self[chooser].set_input_files(picked)

    def pick_folder(self, chooser, folder):
        """Firefox's driver cannot, so there the files come named by their paths."""
        if not self.is_firefox:
            return self[chooser].set_input_files(folder)
        paths = [it for it in sorted(folder.rglob("*")) if it.is_file()]
        files = [[it.relative_to(folder.parent).as_posix(), list(it.read_bytes())] for it in paths]
        return self[chooser].evaluate(_PICK, files)

    def crash(self):
        """Firefox's driver cannot, so there the tab is closed with no word to the page."""
        if self.is_firefox:
            return self.page.close()
        with self.page.expect_event("crash"), contextlib.suppress(Error):
            return self.page.goto("chrome://crash")

    def drop(self, name, data):
        """Drag a file onto the page."""
        self.page.evaluate(_DROP, [name, list(data)])

    def download(self, button="download"):
        """The name and the bytes of the file that this button gives."""
        return self.saved_by((self[button] if isinstance(button, str) else button).click)

    def saved_by(self, action):
        if self.is_firefox:
            for path in Path(_SAVED.name).iterdir():
                path.unlink()
            action()
            return self._take_saved()
        with self.page.expect_download() as coming:
            action()
        return coming.value.suggested_filename, coming.value.path().read_bytes()

    def _take_saved(self):
        """An empty file holds its name until a .part takes its place."""
        end = time.monotonic() + PATIENCE_MS / 1000
        while time.monotonic() < end:
            for path in Path(_SAVED.name).iterdir():
                if path.suffix != ".part" and (data := path.read_bytes()):
                    return path.name, data
            self.page.wait_for_timeout(50)
        raise AssertionError("nothing was downloaded")
