"""A recording's text, written, read and checked."""

from __future__ import annotations

import json
from collections import namedtuple

from picofair import FPS, panels, scores
from picofair.console import own_name
from picofair.dice import SEEDS
from picofair.game import BUTTONS
from picofair.games import GAMES
from picofair_portable.errors import PicofairError
from picofair_portable.games import GAME_INFOS
from picofair_portable.link.wire import json_string
from picofair_portable.messages import message, sentences, show
from picofair_portable.parsing import quoted, whole
from picofair_portable.stage.readout import is_printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.types import Options
    from picofair_portable.emulator.types import PlaybackProgress
    from picofair_portable.types import Message

TITLE = "picofair recording"
VERSION = 4  # goes up when a built-in game is redrawn too
MOST_BYTES = 1024 * 1024
MOST_FRAMES = 3600 * FPS
END = "end"
# Any game may have any of these, as a student's can be built on one of ours.
OPTIONS = {key: read for info in GAME_INFOS for key, read in info.options.items()}
OPTIONS["wiring"] = list  # a script's changes to the pins, which are checked as it starts
_HEADER = ("game", "seed", "panel")
_OPTIONAL = ("best", "edition")  # version 2 says which version's pictures its board drew
# The built-in games that each version drew anew.
_REDRAWN = {2: ("lander", "dogs", "chase"), 3: ("chase", "derby")}
# These came with version 2, in which a game of your own could still take their place.
_CHALLENGES = ("voyage", "derby", "escape")
_KINDS = ("press", "release", "type", "knob", "turn", "picture", "finish", "stop")

# Its `kind` is one of those, as docs/playing.md lists them. A picture's value may be None.
Step = namedtuple("Step", "frame kind value")
# It is not `whole` if the file was cut short. `version` is that of the board that played it.
Recording = namedtuple("Recording", "game seed panel options best steps whole version")


def one_line(text: str) -> str:
    """Return a game's last words as they are recorded."""
    return " ".join("".join(letter if is_printable(letter) else " " for letter in text).split())


def header(game: str, seed: int, panel: str, options: Options) -> list[str]:
    lines = [f"{TITLE} {VERSION}", f"game {game}", f"seed {seed}", f"panel {panel}"]
    given = [key for key in sorted(OPTIONS) if key in options]
    return lines + [" ".join([key] + [str(value) for value in options[key]]) for key in given]


def line(frame: int, kind: str, value: str | int | None) -> str:
    text = "" if value is None else str(value)
    return f"{frame} {kind} {json_string(text) if kind == 'type' else one_line(text)}".rstrip()


def check_size(count: int) -> None:
    if count > MOST_BYTES:
        raise _refusal(message("a recording may be at most 1 MB"))


def game_to_play(recording: Recording, own: list[str]) -> str | None:
    """Return which game a recording is of: one of your `own`, a built-in one, or None."""
    game: str = recording.game
    if game in own:
        return game
    if recording.version < 3 and game.lower() in _CHALLENGES:  # yours has another name now
        new = own_name(game)
        renamed = sorted(name for name in own if new in (name, name.rpartition("-")[0]))
        if renamed or recording.version == 1:
            return renamed[0] if renamed else None
    return game if game in dict(GAMES) else None


def verdict(recording: Recording, progress: PlaybackProgress) -> Message:
    """Return how a replay went."""
    seconds = f"{progress['frames'] / FPS:.1f}"
    if progress["difference"]:
        return sentences(message("This differs from what was recorded."), progress["difference"])
    if not recording.whole:
        return message("The recording is cut short, at {seconds} s.", seconds=seconds)
    if progress["result"] is None:
        return message("The player stopped at {seconds} s, as recorded.", seconds=seconds)
    return message("This is just as it was recorded.")


def notice(recording: Recording, progress: PlaybackProgress) -> str:
    """Return the line that a view shows beside a replay."""
    if progress["left"] is None:
        return show(message("Replay"))
    again = message("Press any button to see it again.")
    return show(sentences(verdict(recording, progress), again))


def parse(text: str) -> Recording:
    rows = text.splitlines()
    lines = [(number, row.split()) for number, row in enumerate(rows, 1) if row.strip()]
    lines = [(number, words) for number, words in lines if not words[0].startswith("#")]
    version = _version(lines.pop(0)[1] if lines else [])
    is_whole = bool(lines) and lines[-1][1] == [END]
    if is_whole or not text.endswith(("\n", "\r")):  # half a line could pass for another
        lines = lines[:-1]
    values: dict[str, Any] = {}
    steps: list[Step] = []
    for number, words in lines:
        try:
            is_heading = words[0] in _HEADER or words[0] in OPTIONS or words[0] in _OPTIONAL
            if is_heading and not steps and words[0] not in values:
                values[words[0]] = _header_value(words[0], words[1:])
            else:
                steps.append(_step(rows[number - 1], steps[-1] if steps else None))
        except PicofairError as error:
            raise _refusal(message("line {line}: {cause}", line=number, cause=str(error)))
    if missing := [key for key in _HEADER if key not in values]:
        if is_whole or steps:
            raise _refusal(message("it has no line for the {key}", key=missing[0]))
        raise _refusal(message("it is cut short before the {key}", key=missing[0]))
    options = {key: values[key] for key in OPTIONS if key in values}
    game, seed, panel = (values[key] for key in _HEADER)
    if version == 2:
        version = values.get("edition", 1)
    if _is_redrawn(game, version):  # then it is held to its ending alone
        steps = [
            Step(step.frame, step.kind, None) if step.kind == "picture" else step for step in steps
        ]
    return Recording(game, seed, panel, options, values.get("best", 0), steps, is_whole, version)


def _is_redrawn(game: str, version: int) -> bool:
    """Has a game been redrawn since that version? One of your own may be built on any of ours."""
    redrawn = [name for since, names in _REDRAWN.items() if since > version for name in names]
    return bool(redrawn) and (game in redrawn or game not in dict(GAMES))


def _refusal(cause: Message) -> PicofairError:
    return PicofairError(show(cause))


def _version(words: list[str]) -> int:
    if len(words) != 3 or " ".join(words[:2]) != TITLE:
        raise _refusal(
            message("this is not a recording: those are UTF-8, and begin '{title}'", title=TITLE)
        )
    if words[2] not in map(str, range(1, VERSION + 1)):
        raise _refusal(
            message(
                "it is version {version}, and this Picofair reads up to {newest}",
                version=quoted(words[2]),
                newest=VERSION,
            )
        )
    return int(words[2])


def _header_value(key: str, words: list[str]) -> object:
    text = " ".join(words)
    if key == "seed":
        return whole(text, "the seed", 0, SEEDS - 1)
    if key == "best":
        return whole(text, "the best score", -scores.MOST, scores.MOST)
    if key == "edition":
        return whole(text, "the edition", 1, 2)
    if key == "panel" and not panels.is_kind(text):
        raise _refusal(
            message(
                "{given} is not a kind of panel, such as {kind}",
                given=quoted(text),
                kind=panels.KINDS[0],
            )
        )
    if key == "game" and not scores.is_word(text):
        raise _refusal(message("{given} is not a game's name", given=quoted(text)))
    return OPTIONS[key](words) if key in OPTIONS else text


def _step(row: str, before: Step | None) -> Step:
    words = row.split()
    kind, value = "".join(words[1:2]), " ".join(words[2:])
    if kind not in _KINDS or (kind == "knob" and (before or words[0] != "0")):
        raise _refusal(message("cannot read {given}", given=quoted(" ".join(words))))
    frame = whole(words[0], "the frame", before.frame if before else 0)
    if frame > MOST_FRAMES:
        raise _refusal(
            message("a recording may last at most an hour, or {most} frames", most=MOST_FRAMES)
        )
    if before and before.kind in ("finish", "stop"):
        raise _refusal(message("only '{end}' can follow a {kind}", end=END, kind=before.kind))
    if kind in ("press", "release") and value not in BUTTONS:
        raise _refusal(
            message(
                "the buttons are {buttons}, not {given}",
                buttons=", ".join(BUTTONS),
                given=quoted(value),
            )
        )
    if kind in ("knob", "turn"):
        return Step(frame, kind, whole(value, "the knob", 0, 100))
    if kind == "type":
        return Step(frame, kind, _typed_line(row.partition(kind)[2].strip()))
    return Step(frame, kind, one_line(value))


def _typed_line(text: str) -> str:
    try:
        if text.startswith('"'):
            return str(json.loads(text))
    except ValueError:
        pass
    raise _refusal(message("a typed line goes in double quotes, not {given}", given=quoted(text)))
