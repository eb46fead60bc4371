"""Picofair's page in Chromium, as its users handle it."""

import contextlib
import shutil

from playwright.sync_api import expect, sync_playwright

CHROMEBOOK = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 664}
SIDEWAYS = {"width": 750, "height": 342}
_PATIENCE_MS = 60_000  # however loaded the computer
_DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""

expect.set_options(timeout=_PATIENCE_MS)


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


class Tab:
    """`tab["id"]` is an element. `trouble` holds the page's errors, and its uses of the network."""

    def __init__(self, context, address):
        self.page = page = context.new_page()
        self.trouble = []
        own = (address.partition("#")[0], "data:", "blob:")
        page.set_default_timeout(_PATIENCE_MS)
        page.on("pageerror", self.trouble.append)
        page.on("request", lambda it: it.url.startswith(own) or self.trouble.append(it.url))
        page.goto(address)
        expect(self["title"]).not_to_have_text("Starting…")

    def __getitem__(self, name):
        return self.page.locator(f"#{name}")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def go(self, mode):
        self.page.get_by_role("link", name=mode).click()
        expect(self.page.locator("body")).to_have_attribute("data-mode", mode.lower())

    def write(self, text):
        """Replace all that is in the editor."""
        self.page.locator(".cm-content").click()
        self.press("Control+a")
        self.page.keyboard.insert_text(text)

    def type(self, text, pause_ms):
        """Type as a person copies: key by key, setting each indent, and pausing at a line's end."""
        for line in text.splitlines():
            self.page.keyboard.type(line.strip() and line)
            self.page.wait_for_timeout(pause_ms if line.strip() else 0)
            self.press("Enter", "Shift+Home")  # what comes next replaces the offered indent

    def strike(self, key, code, **modifiers):
        """A key as another layout, or Caps Lock, reports it."""
        event = {"key": key, "code": code, "bubbles": True, **modifiers}
        self.page.locator(":focus").dispatch_event("keydown", event)

    def stored(self, folder):
        """What the browser itself holds in a folder such as "files/"."""
        prefix, everything = f"picofair/{folder}", self.page.evaluate("({ ...localStorage })")
        return {k.removeprefix(prefix): it for k, it in everything.items() if k.startswith(prefix)}

    def pick(self, chooser, files):
        """Give a file chooser these files, which are {name: bytes}."""
        picked = [{"name": it, "mimeType": "", "buffer": data} for it, data in files.items()]
        self[chooser].set_input_files(picked)

    def drop(self, name, data):
        """Drag a file onto the page."""
        self.page.evaluate(_DROP, [name, list(data)])

    def download(self, button="download"):
        """The name and the bytes of the file that this button gives."""
        with self.page.expect_download() as coming:
            self[button].click()
        return coming.value.suggested_filename, coming.value.path().read_bytes()
