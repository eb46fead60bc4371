"""The page's measures, in Chromium with its CPU slowed. `python -m bench.web` prints them."""

import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from picofair import FPS
from picofair.games import GAMES
from picofair_desktop import examples
from picofair_desktop.web import builder
from rigs.browser import CHROMEBOOK, chromium

_SLOWER = 4
_TRIES = 5
_PLAY_S = 5
_LONG_S = 300
_SEEKS = 20
_SCRIPTS = {
    "a script that sleeps": """from picofair import *
def draw(x):
    screen.fill(OFF)
    screen.number(x, 30, 1)
    screen.pixel(x % 32, 7, GREEN)
    sleep(0.01)
for x in range(10**6):
    draw(x + pressed(THRUST))
""",
    "a script that polls": """from picofair import *
while True:
    screen.fill(GREEN if held(THRUST) else OFF)
""",
}
# Chromium slows only the page's own thread. To slow a worker, it sits out the rest of its time.
_SLOW_WORKERS = """
const waiting = `let began;
addEventListener("message", () => { began = performance.now(); });
const post = postMessage;
self.postMessage = (reply) => {
  const end = began + SLOWER * (performance.now() - began);
  while (performance.now() < end);
  post(reply);
};`;
window.Blob = class extends Blob {
  constructor(parts, how) {
    super(how?.type === "text/javascript" ? [waiting, ...parts] : parts, how);
  }
};
// A frame counts if the board has moved on since the one before.
let moved = false;
window.shown = 0;
window.Worker = class extends Worker {
  constructor(script) {
    super(script);
    this.addEventListener("message", ({ data }) => { moved ||= !!data.value?.view; });
  }
};
// With `hurry`, a frame seems to take that many milliseconds more.
let ahead = 0;
const request = requestAnimationFrame;
window.hurry = 0;
window.requestAnimationFrame = (run) => request((now) => run(now + ahead));
requestAnimationFrame(function count() {
  ahead += window.hurry;
  window.shown += moved;
  moved = false;
  requestAnimationFrame(count);
});
"""
_SEEK = """async (frame) => {
  const [slider, began] = [document.getElementById("frames"), performance.now()];
  slider.value = frame;
  slider.dispatchEvent(new Event("input"));
  while (!where.textContent.startsWith(`Frame ${frame},`)) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""


def measure() -> Iterator[tuple[str, str, str, bool]]:
    """Yield each measure, its target, its figure, and whether the target holds."""
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "picofair.html")
        size = path.write_bytes(builder.build()) / 1e6
        yield "page, size", "3 MB", f"{size:.1f} MB", size <= 3
        for workers in (1, _SLOWER):
            yield from _speeds(browser, path, workers)


def _speeds(browser: Browser, path: Path, workers: int) -> Iterator[tuple[str, str, str, bool]]:
    name = "page" if workers == 1 else "page and workers"
    start = statistics.median(_opening(browser, path, workers) for _ in range(_TRIES))
    yield f"{name} slowed, opening to playable", "2 s", f"{start:.1f} s", start <= 2
    with _new_page(browser, workers) as page:
        page.goto(path.as_uri())
        rate, game = min((_frame_rate(page, name), name) for name, _ in GAMES)
        figure = f"{rate:.0f} ({game})"
        yield f"{name} slowed, slowest game", "60 frames a second", figure, round(rate) >= 60
        page.get_by_role("link", name="Write").click()
        for kind, text in _SCRIPTS.items():
            rate = _script_frame_rate(page, text)
            yield f"{name} slowed, {kind}", "60 frames a second", f"{rate:.0f}", round(rate) >= 60
        _write(page, examples.source(examples.NEW))
        run = max(_running(page) for _ in range(_TRIES))
        yield f"{name} slowed, Run to first picture", "0.5 s", f"{run:.2f} s", run <= 0.5
        seek = _seeking(page)
        yield f"{name} slowed, any frame of five minutes", "0.5 s", f"{seek:.2f} s", seek <= 0.5


def _new_page(browser: Browser, workers: int) -> Page:
    page = browser.new_page(viewport=CHROMEBOOK)
    page.add_init_script(_SLOW_WORKERS.replace("SLOWER", str(workers)))
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWER})
    return page


def _opening(browser: Browser, path: Path, workers: int) -> float:
    with _new_page(browser, workers) as page:
        page.goto(path.as_uri(), wait_until="commit")
        _wait_for(page, "readout", "Menu")
        return float(page.evaluate("performance.now()")) / 1000


def _frame_rate(page: Page, game: str) -> float:
    _wait_for(page, "readout", "Menu")
    while f"[{game}]" not in (page.text_content("#readout") or ""):
        page.keyboard.press("ArrowRight")
        time.sleep(0.5)
    page.keyboard.press("Space")
    return _rate_while_tapping(page)


def _script_frame_rate(page: Page, text: str) -> float:
    _write(page, text)
    page.keyboard.press("Control+Enter")
    _wait_for(page, "title", "my_game")
    return _rate_while_tapping(page)


def _rate_while_tapping(page: Page) -> float:
    """Return the frames a second while thrust is tapped twice a second, and go to the menu."""
    time.sleep(1)
    clock = "[shown, performance.now() / 1000]"
    before, began = page.evaluate(clock)
    for _ in range(2 * _PLAY_S):
        page.keyboard.press("Space")
        time.sleep(0.5)
    after, ended = page.evaluate(clock)
    page.keyboard.press("m")
    return float((after - before) / (ended - began))


def _running(page: Page) -> float:
    page.click("#menu")
    _wait_for(page, "readout", "Menu")
    time.sleep(2)  # an edit
    began = time.perf_counter()
    page.keyboard.press("Control+Enter")
    _wait_for(page, "title", "my_game")
    return time.perf_counter() - began


def _seeking(page: Page) -> float:
    """Return the longest wait, over some frames, from a move of the timeline to its fields."""
    _write(page, Path(__file__).with_name("student.py").read_text("utf-8"))
    page.keyboard.press("Control+Enter")
    page.evaluate("hurry = 250")
    time.sleep(2)
    while int(page.get_attribute("#frames", "max") or 0) < _LONG_S * FPS:
        page.keyboard.press("Space")
        time.sleep(0.2)
    page.keyboard.press("p")
    _wait_for(page, "where", "at its end")
    waits = []
    for frame in random.Random(1).sample(range(_LONG_S * FPS), _SEEKS):
        waits.append(page.evaluate(_SEEK, frame))
    return float(max(waits)) / 1000


def _write(page: Page, text: str) -> None:
    page.click(".cm-content")
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def _wait_for(page: Page, part: str, text: str) -> None:
    page.wait_for_function(f"() => window.{part}?.textContent.includes({text!r})")


if __name__ == "__main__":
    for name, goal, figure, holds in measure():
        print(f"| {name} | {goal} | {figure} | {'yes' if holds else 'NO'} |", flush=True)
