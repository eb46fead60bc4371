"""A board's events, as the page keeps them in a run (rewind/run.ts), and a run as a recording."""

from __future__ import annotations

from picofair_portable.emulator.playback import NOT_GAMES, checksum
from picofair_portable.messages import message, show
from picofair_portable.projects.naming import menu_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.emulator.types import Event, RecordedRun
    from picofair_portable.page.types import RunEvent

__all__ = ["as_recording", "menu_names"]


def run_events(events: list[Event]) -> list[RunEvent]:
    """Return the link's events, whose pictures are in hex, as a run keeps them."""
    kept: list[RunEvent] = []
    for kind, *values in events:
        if kind == "start":
            game, seed, options, panel, is_demo = values
            is_game = not (game in NOT_GAMES or is_demo)
            kept.append(("start", game, seed, options, panel) if is_game else ("leave", game))
        elif kind == "picture":
            frame, pixels = values
            picture: RunEvent = ("picture", frame, checksum(bytes.fromhex(pixels)))
            if picture not in kept[-1:]:
                kept.append(picture)
        elif kind != "error":
            kept.append(tuple([kind] + values))
    return kept


def as_recording(run: RecordedRun, panel: str) -> str:
    """Return the text of a recording of this run."""
    from picofair_portable import recording  # most visits never need it

    lines = recording.header(run["game"], run["seed"], panel, run["options"])
    lines += [f"best {run['best']}"] if run["best"] else []
    lines += [recording.line(frame, kind, value) for frame, kind, value in run["steps"]]
    return "\n".join(lines + [recording.END, ""])


def unknown_game(game: str) -> str:
    """Return the error for a recording of a game that is not here."""
    return show(
        message("'{game}' is not a built-in game. Open its file in Write first.", game=game)
    )


def menu_names(stems: list[str]) -> list[str]:
    return [menu_name(stem) for stem in stems]
