"""A board's events, as the page keeps them in a run (rewind/run.ts), and a run as a recording."""

from __future__ import annotations

from picofair_portable.emulator.playback import NOT_GAMES, checksum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def noted(events: list[list[Any]]) -> list[list[Any]]:
    """Pictures come in hex, and go as checksums. A start that is not of a game is a "leave"."""
    found: list[list[Any]] = []
    for event in events:
        if event[0] == "start" and (event[1] in NOT_GAMES or event[5]):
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


def unopened(game: str) -> dict[str, str]:
    return {"refusal": f"'{game}' is not a built-in game: open its file in Write first"}


def menu_names(stems: list[str]) -> list[str]:
    from picofair_portable.projects.naming import menu_name

    return [menu_name(it) for it in stems]
