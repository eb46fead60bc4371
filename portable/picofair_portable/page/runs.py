"""A board's events, as the page keeps them in a run (rewind/run.ts), and a run as a recording."""

from __future__ import annotations

from picofair.console import RESERVED
from picofair.games import GAMES
from picofair_portable.emulator.playback import checksum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NOT_GAMES = [it for it in RESERVED if it not in dict(GAMES)]


def noted(events: list[list[Any]]) -> list[list[Any]]:
    """Pictures come in hex, and go as checksums. A start that is not of a game is a "leave"."""
    found: list[list[Any]] = []
    for event in events:
        if event[0] == "start" and (event[1] in _NOT_GAMES or event[5]):
            found.append(["leave", event[1]])
        elif event[0] == "picture":
            picture = ["picture", event[1], checksum(bytes.fromhex(event[2]))]
            found += [picture] if found[-1:] != [picture] else []
        elif event[0] != "error":
            found.append(event)
    return found


def text(run: dict[str, Any]) -> str:
    from picofair_portable import recording  # most visits never need it

    lines = recording.header(run["game"], run["seed"], run["panel"], run["options"])
    lines += [f"best {run['best']}"] if run["best"] else []
    lines += [recording.line(*it) for it in run["steps"]]
    return "\n".join(lines + [recording.END, ""])


def menu_names(stems: list[str]) -> list[str]:
    from picofair_portable.student.naming import menu_name

    return [menu_name(it) for it in stems]
