"""A recording's text, read and checked."""

from __future__ import annotations

from collections import namedtuple

from picofair import FPS, panels
from picofair.console import RESERVED
from picofair.dice import SEEDS
from picofair.game import BUTTONS
from picofair.games import GAMES
from picofair.scores import is_word
from picofair_portable.errors import PicofairError
from picofair_portable.games import HOMES
from picofair_portable.parsing import quoted, whole
from picofair_portable.stage.readout import is_printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TITLE = "picofair recording"
VERSION = 2
MOST_BYTES = 1024 * 1024
MOST_FRAMES = 3600 * FPS
END = "end"
# Any game may have any of these, as a student's can be built on one of ours.
OPTIONS = {key: read for home in HOMES for key, read in home.options.items()}
_HEADER = ("game", "seed", "panel")

# A press or release of a button, a picture's checksum, the finish, or a stop before it.
Step = namedtuple("Step", "frame kind value")
# It is not `whole` if the file was cut short. `edition` is that of the built-in games' pictures.
Recording = namedtuple("Recording", "game seed panel options steps whole edition")


def one_line(text: str) -> str:
    """A game's last words as they are recorded."""
    return " ".join("".join(it if is_printable(it) else " " for it in text).split())


def check_size(count: int) -> None:
    if count > MOST_BYTES:
        raise PicofairError("a recording may be at most 1 MB")


def is_built_in(recording: Recording) -> bool:
    """The first edition had fewer games, so one of its recordings may be of a student's `derby`."""
    return recording.game in dict(GAMES) and (recording.edition > 1 or recording.game in RESERVED)


def verdict(recording: Recording, progress: dict[str, Any]) -> str:
    """How a replay went, from its `Playback.progress`."""
    seconds = progress["frames"] / FPS
    if progress["difference"]:
        return f"This differs from what was recorded: {progress['difference']}"
    if not recording.whole:
        return f"The recording is cut short, at {seconds:.1f} s"
    if progress["result"] is None:
        return f"The player stopped at {seconds:.1f} s, as recorded"
    return "This is just as it was recorded"


def notice(recording: Recording, progress: dict[str, Any]) -> str:
    """What a view says beside a replay."""
    if progress["left"] is None:
        return "Replay"
    return f"{verdict(recording, progress)}. Press any button to see it again"


def parse(text: str) -> Recording:
    lines = [(at, line.split()) for at, line in enumerate(text.splitlines(), 1) if line.strip()]
    lines = [(at, words) for at, words in lines if not words[0].startswith("#")]
    _check_title(lines.pop(0)[1] if lines else [])
    is_whole = bool(lines) and lines[-1][1] == [END]
    if is_whole or not text.endswith(("\n", "\r")):  # half a line could pass for another
        lines = lines[:-1]
    values: dict[str, Any] = {}
    steps: list[Step] = []
    for at, words in lines:
        try:
            is_heading = words[0] in _HEADER or words[0] in OPTIONS or words[0] == "edition"
            if is_heading and not steps and words[0] not in values:
                values[words[0]] = _header_value(words[0], words[1:])
            else:
                steps.append(_step(words, steps[-1] if steps else None))
        except PicofairError as error:
            raise PicofairError(f"line {at}: {error}")
    if missing := [key for key in _HEADER if key not in values]:
        cause = "it has no line for" if is_whole or steps else "it is cut short before"
        raise PicofairError(f"{cause} the {missing[0]}")
    options = {key: values[key] for key in OPTIONS if key in values}
    game, seed, panel = (values[key] for key in _HEADER)
    return Recording(game, seed, panel, options, steps, is_whole, values.get("edition", 1))


def _check_title(words: list[str]) -> None:
    if len(words) != 3 or " ".join(words[:2]) != TITLE:
        raise PicofairError(f"this is not a recording: those are UTF-8, and begin '{TITLE}'")
    if words[2] not in map(str, range(1, VERSION + 1)):
        version = quoted(words[2])
        raise PicofairError(f"it is version {version}, and this Picofair reads up to {VERSION}")


def _header_value(key: str, words: list[str]) -> object:
    text = " ".join(words)
    if key == "seed":
        return whole(text, "the seed", 0, SEEDS - 1)
    if key == "edition":
        return whole(text, "the edition", 1, 9999)
    if key == "panel" and not panels.is_kind(text):
        raise PicofairError(f"{quoted(text)} is not a kind of panel, such as {panels.KINDS[0]}")
    if key == "game" and not is_word(text):
        raise PicofairError(f"{quoted(text)} is not a game's name")
    return OPTIONS[key](words) if key in OPTIONS else text


def _step(words: list[str], before: Step | None) -> Step:
    kind, value = "".join(words[1:2]), " ".join(words[2:])
    if kind not in ("press", "release", "picture", "finish", "stop"):
        raise PicofairError(f"cannot read {quoted(' '.join(words))}")
    frame = whole(words[0], "the frame", before.frame if before else 0)
    if frame > MOST_FRAMES:
        raise PicofairError(f"a recording may last at most an hour, or {MOST_FRAMES} frames")
    if before and before.kind in ("finish", "stop"):
        raise PicofairError(f"only '{END}' can follow a {before.kind}")
    if kind in ("press", "release") and value not in BUTTONS:
        raise PicofairError(f"the buttons are {', '.join(BUTTONS)}, not {quoted(value)}")
    return Step(frame, kind, one_line(value))
