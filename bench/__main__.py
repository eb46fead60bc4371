"""Prints each measure beside its target: on the emulated RP2040, or with --port on a real Pico."""

import argparse
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from bench import desktop, growth, target
from picofair import panels
from picofair_desktop.errors import PicofairError

Row = tuple[str, str, str, bool]  # measure, target, figure, whether the target holds
PEER = Path(sys.prefix, "peers", "max7219", "__init__.py")  # where `make bench` installs it


def latency(board: Any) -> Iterator[Row]:
    times = target.run(board, "latency", PRESSES=100)["times_us"]
    figure = f"{times[-1] / 1000:.2f} ms (median {times[50] / 1000:.2f})"
    yield "thrust to first LED, worst of 100, mirror attached", "5 ms", figure, times[-1] <= 5000


def drivers(board: Any) -> Iterator[Row]:
    result = target.run(board, "drivers", PEER=PEER.read_text(encoding="utf-8"))
    for chip, peer, goal in (("max7219", "micropython-max7219", 5), ("ws2812", "neopixel", 10)):
        ours, theirs = result[f"{chip}_us"], result[f"{chip}_peer_us"]
        figure = f"{theirs / ours:.1f} times ({ours} µs against {theirs})"
        yield f"{chip.upper()} frame against {peer}", f"{goal} times", figure, theirs >= goal * ours


def allocation(board: Any) -> Iterator[Row]:
    for panel in ("max7219-32x8", "ws2812-16x16", "max7219-8x8"):
        result = target.run(board, "allocation", PANEL=panel, MAPPING=panels.usual_mapping(panel))
        scene = max(result, key=result.get)
        figure = f"{result[scene]} bytes" + (f" ({scene})" if result[scene] else "")
        yield f"allocated between steps, {panel}", "0 bytes", figure, not result[scene]


def frames(board: Any, kinds: tuple[str, ...]) -> Iterator[Row]:
    for panel in kinds:
        result = target.run(board, "frames", PANEL=panel, MAPPING=panels.usual_mapping(panel))
        menu = result.pop("menu")
        scene = max(result, key=result.get)
        figure = f"{result[scene] / 1000:.1f} ms ({scene}; the menu's is {menu / 1000:.1f})"
        yield f"longest frame in a game, {panel}", "16 ms", figure, result[scene] <= 16000


def frames_max7219(board: Any) -> Iterator[Row]:
    return frames(board, panels.KINDS[:3])


def frames_ws2812(board: Any) -> Iterator[Row]:
    return frames(board, panels.KINDS[3:])


def start_up(board: Any) -> Iterator[Row]:
    result = target.run(board, "start_up")
    heap, logo, menu = result["heap"] / 1024, result["logo_us"] / 1000, result["menu_us"] / 1000
    yield "heap with all three games", "50 KB", f"{heap:.1f} KB", heap <= 50
    yield "power-on to first picture", "300 ms", f"{logo:.0f} ms (menu at {menu:.0f})", logo <= 300


def mirror(board: Any) -> Iterator[Row]:
    events: list[list[Any]] = []
    board.listener = events.append
    seconds = target.run(board, "mirror")["seconds"]
    board.listener = None
    began = next(at for at, event in enumerate(events) if event[:2] == ["start", "counter"])
    seen = {event[2] for event in events[began:] if event[0] == "picture" and event[1] > 0}
    rate = len(seen) / seconds
    yield "mirror", "30 frames/s", f"{rate:.0f} frames/s", rate >= 30


def on_desktop() -> Iterator[Row]:
    speed = desktop.slowest_virtual_board()
    yield "virtual board, slowest game and panel", "200 times", f"{speed:.0f} times", speed >= 200
    percent, display = desktop.idle_window()
    yield "window, idle in the menu", "10% of a core", f"{percent:.1f}% on {display}", percent < 10
    for job in (growth.track, growth.recording, growth.gif):
        output, time, memory = growth.ratios(job)
        figure = f"time {time:.1f} times, memory {memory:.1f}"
        holds = max(time, memory) <= 1.2 * output  # a fifth is allowed for the clock's noise
        yield f"ten times the {job.__name__}", f"the output's {output:.1f} times", figure, holds


ON_CHIP: dict[str, Callable[[Any], Iterator[Row]]] = {
    it.__name__: it
    for it in (latency, drivers, allocation, frames_max7219, frames_ws2812, start_up, mirror)
}


def measure(name: str, port: str | None) -> list[Row]:
    with target.connect(port) as board:
        return list(ON_CHIP[name](board))


def main() -> None:
    names = [*ON_CHIP, "desktop"]
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("--port", help="a flashed Pico with the default wiring")
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    args = parser.parse_args()
    on_chip = [name for name in args.only if name in ON_CHIP]
    print("| Measure | Target | Figure | Holds |\n|-|-|-|-|", flush=True)
    with ProcessPoolExecutor(1 if args.port else None) as pool:
        for rows in pool.map(measure, on_chip, [args.port] * len(on_chip)):
            report(rows)
    if "desktop" in args.only:  # last, when the computer is quiet
        report(list(on_desktop()))


def report(rows: list[Row]) -> None:
    for name, goal, figure, holds in rows:
        print(f"| {name} | {goal} | {figure} | {'yes' if holds else 'NO'} |", flush=True)


if __name__ == "__main__":
    try:
        main()
    except PicofairError as error:
        sys.exit(f"bench: {error}")
